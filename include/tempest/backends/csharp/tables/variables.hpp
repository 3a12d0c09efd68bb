// The field that holds a module's variable, or a type's static. Another thread must see each store whole.
#pragma once

#include <cstdint>
#include <string_view>

#include <tempest/backends/csharp/tables/nulls.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::csharp {

/// Ends the name of the field behind a property whose setter copies its value.
inline constexpr std::string_view copied_field_suffix = "_Own";

enum class field_form : std::uint8_t {
  readonly,
  volatile_,
  wide,     ///< A number that is too wide to be `volatile`.
  guarded,  ///< A struct, behind a property that takes a lock.
};

inline field_form field_form_of(store const& ir, symbol variable) {
  type const held = ir[variable].type;
  if (!ir[variable].is(flags::mutable_)) return field_form::readonly;
  if (held == type::int64 || held == type::float64) return field_form::wide;
  holding const how = holding_of(ir, held);
  bool const is_word = how == holding::reference || how == holding::nullable_reference || held == type::boolean ||
                       held == type::int32 || dotnet::is_index(ir[held].kind);
  return is_word && !is_host_type(ir, held) ? field_form::volatile_ : field_form::guarded;
}

/// Whether a step of a top level is the `let` of a variable, and not of a local.
inline bool declares_variable(store const& ir, ref step) {
  return ir.is<let>(step) && ir[ir.as<let>(step).variable].role == role::variable;
}

/// Whether a variable is given its value by the static constructor, and not where its field is declared.
inline bool is_set_by_constructor(store const& ir, let binding) {
  if (!present(binding.value)) return false;
  return !is_constant(ir, binding.value) || field_form_of(ir, binding.variable) == field_form::guarded;
}

}  // namespace tempest::csharp
