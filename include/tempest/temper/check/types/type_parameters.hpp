// Declares the type parameters of types and functions, and resolves their bounds.
#pragma once

#include <algorithm>
#include <cstdint>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/names/core_errors.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_type_parameters {
  frame& frame_;
  reporter& reporter_;
  decorators& decorators_;
  subtyping& subtyping_;
  type_heads& heads_;
  scopes& scopes_;
  declarer& declarer_;
  annotations& annotations_;
  core_errors& core_errors_;
};

class type_parameters : checker_part, needs_of_type_parameters {
 public:
  type_parameters(program_tables& tables, needs_of_type_parameters const& needs)
      : checker_part(tables), needs_of_type_parameters(needs) {}

  void declare(symbol generic, declared const& parts) {
    small_vector<symbol> parameters;
    for (id const each : at(parts.type_parameters)) {
      symbol const made = declarer_.declare(role::type_parameter, parts_of(each), type::none, generic);
      facts(made).source = each;
      facts(made).level = static_cast<std::uint16_t>(is_nominal(ir[generic].role) ? 0 : frame_.level + 1);
      facts(made).is_imu = decorators_.has(parts_of(each), "imu");
      parameters.push_back(made);
    }
    if (!parameters.empty()) ir.set_type_parameters(generic, parameters);
  }

  void bind(symbol generic) {
    for (symbol const each : heads_.parameters_of(generic)) scopes_.bind(ir[each].name, each);
  }

  /// Bounds may mention one another, so what they themselves must meet waits for `bounds::check_pending`.
  void resolve_bounds(symbol generic) {
    auto const waiting = subtyping_.hold_unfinished();
    for (symbol const parameter : heads_.parameters_of(generic)) {
      type_list bounds;
      for (id const written : at(parts_of(parameter).supertypes)) {
        meaning const head = annotations_.denotation_of(annotations_.without_arguments(written), false);
        if (head == builtin::map_key || head == builtin::equatable) {
          facts(parameter).is_equatable = true;
          if (head == builtin::map_key) {
            facts(parameter).is_key = true;
            ir.add_attribute(parameter, "key", "true");
          }
          continue;
        }
        type const bound = annotations_.resolve_value_type(written);
        if (kind_of(bound) == type_kind::nullable || kind_of(bound) == type_kind::function) {
          reporter_.report("BadBound", at(written).where, "a bound must be a class, an interface or a type parameter");
        } else if (present(view_as(ir, bound, type_kind::parameter, parameter))) {
          reporter_.report("BadBound", at(written).where,
                           formatted("{} cannot be its own bound", shown(ir[parameter].name)));
        } else if (bound != type::any && bound != type::invalid) {
          bounds.push_back(bound);
        }
      }
      facts(parameter).is_thrown = follows_throws(parameter, facts(generic).source);
      if (facts(parameter).is_thrown && bounds.empty()) bounds.push_back(core_errors_.use_root());
      ir.definition_of(parameter).supertypes = ir.types.sequence(bounds);
    }
  }

  /// Finds the type parameters that the function's signature has only after `throws`. The IR goes without them.
  void drop_those_only_thrown(symbol function) {
    auto const parameters = heads_.parameters_of(function);
    for (symbol const parameter : parameters) {
      if (!facts(parameter).is_thrown) continue;
      auto const mentions_it = [&](type whole) { return subtyping_.mentions(whole, ir[parameter].type); };
      auto const is_in_bound = [&](symbol other) { return std::ranges::any_of(bounds_of(other), mentions_it); };
      bool const has_plain_bound = bounds_of(parameter).size() == 1 && is_error_type(ir, bounds_of(parameter).front());
      if (!has_plain_bound || mentions_it(ir[function].type) || std::ranges::any_of(parameters, is_in_bound)) continue;
      facts(parameter).is_only_thrown = true;
      all_tables().errors.dropped_parameters.insert(parameter);
      all_tables().errors.are_in_code = true;
    }
  }

 private:
  std::span<type const> bounds_of(symbol parameter) const { return ir[ir.definition_of(parameter).supertypes]; }

  /// Whether the parameter's name follows a `throws` anywhere in the declaration `source`.
  bool follows_throws(symbol parameter, id source) const {
    auto const& thrown = tree().thrown_types;
    // A phrase's parts come just before it.
    for (auto end = std::ranges::lower_bound(thrown, source); end != thrown.begin(); --end) {
      phrase const& each = at(end[-1]);
      if (each.where.begin < at(source).where.begin) break;
      if (each.kind == form::name && each.text(0) == ir[parameter].name) return true;
    }
    return false;
  }
};

}  // namespace tempest::temper::detail
