// Checks that a type implements what it inherits, and mends one that does not, so that the IR stays valid.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_overrides {
  interface_chains& chains_;
  reporter& reporter_;
  subtyping& subtyping_;
  member_table& members_;
  declarer& declarer_;
};

class overrides : checker_part, needs_of_overrides {
 public:
  overrides(program_tables& tables, needs_of_overrides const& needs)
      : checker_part(tables), needs_of_overrides(needs) {}

  /// An override may give a subclass, or never null, or throw less. The IR has the inherited signature for it, and its
  /// callers convert.
  void widen(symbol nominal) {
    for (inherited_member const& entry : chains_.unsettled_members(nominal)) {
      symbol const own = members_.declared_in(nominal, ir[entry.member].name).main;
      if (ir[own].role != ir[entry.member].role || facts(own).is_coroutine) continue;
      type const wanted = instantiate(ir, ir[entry.member].type, entry.interface), written = ir[own].type;
      type const result = ir[written].result, wider = ir.types.non_null(ir[wanted].result);
      bool const gives_less = result == ir[wanted].result || result == wider ||
                              (kind_of(result) == type_kind::nominal && is_subtype(ir, result, wider));
      if (!gives_less || ir[written].arguments != ir[wanted].arguments || !subtyping_.fails_within(written, wanted))
        continue;
      type const thrown_above = ir[ir[entry.member].type].thrown;
      ir.definition_of(own).throws = is_error_type(ir, thrown_above) ? thrown_above : type::none;
      if (written == wanted || !members_.widen_signature(own, wanted)) continue;
      if (subtyping_.differ_only_in_errors(written, wanted)) continue;
      reporter_.warn_of_old_form(
          parts_of(own).where,
          formatted("this overrides a member of type {}, which is the type that host code sees", shown(wanted)),
          "give it the same signature");
    }
  }

  /// Asks for the type to be checked with the rest of its module.
  void add_pending(symbol nominal) { pending_.push_back(nominal); }

  /// Called after the module's bodies. Only then is it known which members of an interface have bodies, if that is
  /// declared after its subtypes.
  void check_pending() {
    for (symbol const nominal : std::exchange(pending_, {})) {
      temporarily const place(make.at, ir[nominal].at);
      check_overrides(nominal);
    }
  }

  /// Renames a member that has an error, so that it clashes with and overrides nothing.
  void set_aside(symbol member) {
    ir[member].name = named(std::string(ir.name_of(member)) + "Invalid" + std::to_string(index_of(member)));
    ir[member].flags = ir[member].flags | flags::synthetic;
    ir.respell(member, ir[member].name);
  }

 private:
  void check_overrides(symbol nominal) {
    std::unordered_set<name> broken;
    std::vector<inherited_member> const inherited = chains_.unsettled_members(nominal);
    for (inherited_member const& entry : inherited) {
      name const text = ir[entry.member].name;
      if (!broken.contains(text) && !check_override(nominal, entry)) broken.insert(text);
    }
    if (broken.empty()) return;
    for (symbol const member : ir.definition_of(nominal).members) {
      if (broken.contains(ir[member].name)) set_aside(member);
    }
    std::unordered_set<std::uint64_t> replaced;
    for (inherited_member const& entry : inherited) {
      declaration const& above = ir[entry.member];
      if (!broken.contains(above.name) || !replaced.insert(key_of(above.role, above.name)).second) continue;
      add_stub(nominal, entry.member, instantiate(ir, above.type, entry.interface));
    }
  }

  /// False if the type lacks a member that can stand for the inherited one.
  bool check_override(symbol nominal, inherited_member const& entry) {
    declaration const above = ir[entry.member];
    type const wanted = instantiate(ir, above.type, entry.interface);
    member_slot const found = members_.declared_in(nominal, above.name);
    bool const wants_setter = above.role == role::setter;
    symbol const own =
        wants_setter && (!present(found.main) || ir[found.main].role == role::getter) ? found.setter : found.main;
    symbol const member = present(own) ? own : entry.implementation;
    auto const subject = [&] { return formatted("{} of {}", shown(above.name), shown(ir[above.owner].name)); };
    span const where = present(own) && present(facts(own).source) ? parts_of(own).where : parts_of(nominal).where;
    if (!present(member)) {
      if (ir[nominal].role == role::interface) return true;
      reporter_.report(
          "Unimplemented", where,
          formatted("{} does not implement {}{}", shown(ir[nominal].name), wants_setter ? "the setter " : "",
                    subject()),
          present(members_.find_separate(ir[nominal].type, above.name)) ? "a private member overrides nothing" : "");
      return false;
    }
    type actual = member_type(ir, member, ir[nominal].type);
    if (ir[member].role == role::field) {
      actual =
          above.role == role::getter
              ? ir.types.function(types::none, actual, ir[wanted].bubbles != 0, ir[wanted].thrown)
              : ir.types.function(ir.types.sequence({actual}), type::void_, ir[wanted].bubbles != 0, ir[wanted].thrown);
    }
    if (!can_implement(ir[member], above.role)) {
      reporter_.report("BadOverride", where,
                       formatted("this cannot stand for the {} {}", role_names[index_of(above.role)], subject()),
                       wants_setter && ir[member].role == role::field ? "declare it with `var`" : "");
      return false;
    }
    if (actual != wanted || present(ir.definition_of(member).type_parameters)) {
      if (subtyping_.mentions(actual, type::invalid) || subtyping_.mentions(wanted, type::invalid)) return false;
      reporter_.report("BadOverride", where,
                       formatted("{} is {}, but here it is {}", subject(), shown(wanted), shown(actual)),
                       "an override's signature must be identical");
      return false;
    }
    if (present(own) && facts(entry.member).is_narrower) check_written_errors(own, entry, where);
    if (is_less_visible(member, entry.member)) {
      reporter_.report("BadOverride", where, formatted("this is less visible than {}", subject()));
      if (present(own)) ir[own].flags = ir[own].flags - (flags::private_ | flags::protected_);
    }
    if (present(own)) ir[own].flags = ir[own].flags | (above.flags & (flags::equality | flags::ordering));
    return true;
  }

  /// An interface's own override may name a narrower error type than the IR has for it.
  void check_written_errors(symbol own, inherited_member const& entry, span where) {
    type const promised = instantiate(ir, members_.written_signature_of(entry.member), entry.interface);
    if (!present(ir[promised].thrown) || subtyping_.fails_within(members_.written_signature_of(own), promised)) return;
    reporter_.report(
        "BadOverride", where,
        formatted("{} of {} throws only {}", shown(ir[own].name), shown(entry.interface), shown(ir[promised].thrown)));
  }

  bool is_less_visible(symbol member, symbol other) const {
    if (ir[other].is(flags::private_)) return false;
    return ir[member].is(flags::private_) || (ir[member].is(flags::protected_) && !ir[other].is(flags::protected_));
  }

  /// Implements an inherited member with the last error reported.
  void add_stub(symbol nominal, symbol inherited, type signature) {
    symbol const made =
        ir.declare({ir[inherited].role, flags::none, ir[inherited].name, signature, nominal, ir[nominal].at});
    declarer_.give_receiver(made);
    small_vector<symbol> parameters;
    for (symbol const each : ir[ir.definition_of(inherited).parameters]) {
      parameters.push_back(make.fresh(ir.name_of(each), ir.types.argument(signature, count_of(parameters)),
                                      ir[each].flags & flags::optional, role::parameter));
    }
    ir.definition_of(made).parameters = ir.sequence(parameters);
    ir.definition_of(made).body = make.statements(
        {make(error{present(reporter_.last_message()) ? reporter_.last_message() : ir[inherited].name}, type::never)});
  }

  std::vector<symbol> pending_;
};

}  // namespace tempest::temper::detail
