// Enums. An enum is a class with the flag `enum_`, whose only members are its cases: static variables of its own type,
// each with a different Int32 as its attribute `value`, and with no `let`.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <unordered_map>

#include <tempest/ir/store.hpp>

namespace tempest {

inline constexpr std::string_view enum_value_key = "value";

inline bool is_enum(store const& ir, symbol id) { return ir[id].role == role::class_ && ir[id].is(flags::enum_); }
inline bool is_enum(store const& ir, type of) {
  return ir[of].kind == type_kind::nominal && is_enum(ir, ir[of].declared);
}
inline bool is_enum_case(store const& ir, symbol id) { return is_enum(ir, ir[id].owner); }

inline bool has_enums(store const& ir) {
  for (symbol const library : ir.libraries) {
    for (symbol const module : ir.definition_of(library).members) {
      auto const& members = ir.definition_of(module).members;
      if (std::ranges::any_of(members, [&ir](symbol member) { return is_enum(ir, member); })) return true;
    }
  }
  return false;
}

/// Absent unless its attribute is an Int32 in decimal.
inline std::optional<std::int32_t> stated_value(store const& ir, symbol enum_case) {
  std::string_view const text = ir.attribute_of(enum_case, enum_value_key);
  std::int32_t value = 0;
  auto const [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  return fault == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

inline std::int32_t value_of_case(store const& ir, symbol enum_case) { return stated_value(ir, enum_case).value_or(0); }

/// Finds cases by their values, looking through each enum once.
class enum_cases {
 public:
  explicit enum_cases(store const& ir) : ir_(ir) {}

  /// None if it has no such case.
  symbol with_value(symbol enum_class, std::int32_t value) {
    auto const [entry, is_new] = cases_.try_emplace(enum_class);
    if (is_new) {
      for (symbol const each : ir_.definition_of(enum_class).members) {
        if (ir_[each].role == role::variable) entry->second.try_emplace(value_of_case(ir_, each), each);
      }
    }
    auto const found = entry->second.find(value);
    return found == entry->second.end() ? symbol::none : found->second;
  }

  /// The case that an `enum_case` operation gives.
  symbol named_by(ref node) {
    ref const value = ir_[ir_.as<operation>(node).operands].front();
    return with_value(ir_[ir_.type_of(node)].declared, ir_.as<int32_literal>(value).value);
  }

 private:
  store const& ir_;
  std::unordered_map<symbol, std::unordered_map<std::int32_t, symbol>> cases_;
};

}  // namespace tempest
