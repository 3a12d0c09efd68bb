// The `let` by which a function gives an optional parameter its default.
#pragma once

#include <optional>

#include <tempest/ir/shapes.hpp>

namespace tempest {

struct parameter_default {
  symbol parameter;
  ref fallback;
};

/// Takes the value of a `let`, which is `given ?? fallback`, or what `hoist` makes of that for a target without
/// `coalesce`: `if (given == null) { fallback } else { given }`.
inline std::optional<parameter_default> as_parameter_default(store const& ir, ref value) {
  auto const of_optional = [&](ref given, ref fallback) -> std::optional<parameter_default> {
    if (!ir.is<get>(given) || !ir[ir.as<get>(given).variable].is(flags::optional)) return {};
    return parameter_default{ir.as<get>(given).variable, fallback};
  };
  if (ir.is<coalesce>(value)) return of_optional(ir.as<coalesce>(value).value, ir.as<coalesce>(value).fallback);
  if (!ir.is<if_>(value)) return {};
  auto const [condition, fallback, kept] = ir.as<if_>(value);
  if (!ir.is<is_null>(condition) || !ir.is<non_null>(kept)) return {};
  auto const found = of_optional(ir.as<is_null>(condition).value, fallback);
  ref const read = unmarked(ir, ir.as<non_null>(kept).value);
  return found && is_read_of(ir, read, found->parameter) ? found : std::nullopt;
}

/// For a `let` whose variable has `trait::reuses_parameter`; nothing for any other.
inline std::optional<parameter_default> reused_parameter(store const& ir, let binding) {
  if (!ir[binding.variable].is(trait::reuses_parameter)) return {};
  return as_parameter_default(ir, binding.value);
}

}  // namespace tempest
