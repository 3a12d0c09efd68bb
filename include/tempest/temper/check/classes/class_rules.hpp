// The rules that a whole class must keep: those of immutability, of `@connected`, and of what an export may expose.
#pragma once

#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_class_rules {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  bounds& bounds_;
  private_members& private_members_;
};

class class_rules : checker_part, needs_of_class_rules {
 public:
  class_rules(program_tables& tables, needs_of_class_rules const& needs)
      : checker_part(tables), needs_of_class_rules(needs) {}

  void check_immutability(symbol nominal) {
    if (ir[nominal].role != role::class_) return;
    bool is_deep = false, is_partial = false;
    for (type const above : subtyping_.lineage_of(ir[nominal].type)) {
      is_deep = is_deep || facts(ir[above].declared).is_imu;
      is_partial = is_partial || facts(ir[above].declared).is_partial_imu;
    }
    if (!is_deep && !is_partial) return;
    for (symbol const field : fields_of(ir, nominal)) {
      bool const is_var = ir[field].is(flags::mutable_);
      if (!is_var && bounds_.is_immutable(ir[field].type, !is_deep)) continue;
      reporter_.report(
          "NotImmutable", parts_of(field).where,
          formatted("{} is immutable, so {} cannot be a {}", shown(ir[nominal].name),
                    shown(private_members_.written_name_of(field)), is_var ? "`var`" : shown(ir[field].type)));
    }
  }

  void check_connected_class(symbol nominal) {
    bool some_have_bodies = false, some_lack_bodies = false;
    for (symbol const member : ir.definition_of(nominal).members) {
      if (at(facts(member).source).kind == form::function) {
        bool const has_body = present(parts_of(member).value);
        some_have_bodies = some_have_bodies || has_body;
        some_lack_bodies = some_lack_bodies || !has_body;
      }
      for (symbol const parameter : ir[ir.definition_of(member).parameters]) {
        if (!ir[parameter].is(flags::optional) || !present(facts(parameter).source)) continue;
        reporter_.report("BadDecorator", parts_of(parameter).where,
                         "a `@connected` class cannot have default arguments");
      }
    }
    if (some_have_bodies && some_lack_bodies)
      reporter_.report("BadDecorator", parts_of(nominal).where,
                       "a `@connected` class gives bodies to all its methods or none");
  }

  /// Exports the types that an export's signature mentions. That is an error where the user wrote them there.
  void check_exposure(symbol exported) {
    struct exposed {
      symbol declared_as;
      bool is_written;
    };
    for (std::vector<exposed> pending{{exported, true}}; !pending.empty();) {
      exposed const next = pending.back();
      pending.pop_back();
      symbol const subject = next.declared_as;
      auto const expose = [&](auto const& self, type of, bool is_written) -> void {
        for (type const each : ir.types.arguments(of)) self(self, each, is_written);
        if (present(ir[of].result)) self(self, ir[of].result, is_written);
        if (present(ir[of].thrown)) self(self, ir[of].thrown, is_written);
        symbol const used = ir[of].declared;
        if (kind_of(of) != type_kind::nominal || ir[used].is(flags::exported)) return;
        if (is_written) {
          reporter_.report("UnexportedType", parts_of(subject).where,
                           formatted("{} is public, but its type mentions {}, which is not exported",
                                     shown(parts_of(subject).text), shown(ir[used].name)),
                           formatted("export {}", shown(ir[used].name)));
        }
        ir[used].flags = ir[used].flags | flags::exported;
        pending.push_back({used, false});
      };
      form const kind = at(facts(subject).source).kind;
      bool const is_inferred =
          kind == form::variable ? !present(parts_of(subject).type) : kind != form::function && kind != form::class_;
      expose(expose, ir[subject].type, next.is_written && !is_inferred);
      for (type const above : ir[ir.definition_of(subject).supertypes]) expose(expose, above, false);
      for (symbol const each : heads_.parameters_of(subject)) pending.push_back({each, false});
      for (symbol const member : ir.definition_of(subject).members) {
        if (!ir[member].is(flags::private_)) pending.push_back({member, next.is_written});
      }
    }
  }
};

}  // namespace tempest::temper::detail
