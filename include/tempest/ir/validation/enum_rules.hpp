// What the flag `enum_` promises to back ends.
#pragma once

#include <unordered_set>

#include <tempest/ir/enums.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// The rule that an enum breaks, or null.
inline char const* broken_enum_rule(store const& ir, symbol declared) {
  definition const& parts = ir.definition_of(declared);
  if (ir[declared].role != role::class_ || ir[declared].is(flags::record | flags::connected)) {
    return "only a class that is neither a record nor connected is an enum";
  }
  if (present(parts.type_parameters) || present(parts.supertypes)) return "an enum is not generic, and extends nothing";
  if (parts.members.empty()) return "an enum has at least one case";
  std::unordered_set<std::int32_t> values;
  for (symbol const each : parts.members) {
    bool const is_case = ir[each].role == role::variable && ir[each].type == ir[declared].type &&
                         !ir[each].is(flags::mutable_ | flags::private_ | flags::protected_);
    if (!is_case) return "an enum has only public, immutable variables of its own type";
    std::optional<std::int32_t> const value = stated_value(ir, each);
    if (!value || !values.insert(*value).second) return "each case has a different Int32 as its attribute `value`";
  }
  return nullptr;
}

inline void check_enum(context& check, symbol declared) {
  if (!check.ir[declared].is(flags::enum_)) return;
  char const* const rule = broken_enum_rule(check.ir, declared);
  if (rule == nullptr) return;
  check.enter(declared);
  check.report("InvalidEnum", "`{}` breaks a rule: {}", {declared, rule});
  check[declared].is_broken = true;
}

}  // namespace tempest::detail::validation
