// The operations that C# spells in its own way.
#pragma once

#include <cstdint>

#include <tempest/backends/dotnet/tables/operations.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest::csharp {

inline constexpr op_spelling plain_cast = spell::pattern("($R)$-0", prec::unary);
inline constexpr op_spelling wrapping_cast = spell::pattern("unchecked(($R)$-0)");

/// Whether it makes a sized integer from a literal that is within its range, for which `plain_cast` will do.
inline bool casts_fitting_literal(store const& ir, ref node) {
  auto const [id, operands] = ir.as<operation>(node);
  if (group_of(id) != op_group::number_casts) return false;
  ref const value = ir[operands].front();
  if (ir.is<int64_literal>(value)) return ir.as<int64_literal>(value).value.get() >= 0;
  if (!ir.is<int32_literal>(value)) return false;
  number_type const& sized = about_number(ir.type_of(node));
  std::int64_t const count = std::int64_t{1} << sized.bits, least = sized.is_signed ? -count / 2 : 0;
  std::int64_t const literal = ir.as<int32_literal>(value).value;
  return literal >= least && literal < least + count;
}

inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("!=", prec::comparison)},

    {op::int32_not, spell::prefix("~")},
    {op::int32_shl, spell::infix("<<", prec::bitwise)},
    {op::int32_shr, spell::infix(">>", prec::bitwise)},
    {op::int32_ushr, spell::infix(">>>", prec::bitwise)},
    {op::int32_to_int64, spell::pattern("(long)$-0", prec::unary)},
    {op::int32_to_float64, spell::pattern("(double)$-0", prec::unary)},

    {op::int64_not, spell::prefix("~")},
    {op::int64_shl, spell::infix("<<", prec::bitwise)},
    {op::int64_shr, spell::infix(">>", prec::bitwise)},
    {op::int64_ushr, spell::infix(">>>", prec::bitwise)},
    {op::int64_to_int32_unsafe, spell::pattern("unchecked((int)$-0)")},
    {op::int64_to_float64_unsafe, spell::pattern("(double)$-0", prec::unary)},

    {op::float64_ne, spell::pattern("!`Floats`.Equal$($0$,$1$)", prec::unary)},

    {op::string_eq, spell::infix("==", prec::comparison)},
    {op::string_ne, spell::infix("!=", prec::comparison)},

    {op::string_is_empty, spell::pattern("$.r0.Length == 0", prec::comparison)},

    {op::string_builder_new, spell::pattern("new $R()")},
    {op::string_builder_append, spell::method(".Append")},
    {op::string_builder_clear, spell::method(".Clear")},

    {op::list_is_empty, spell::pattern("$.r0.Count == 0", prec::comparison)},
    {op::list_to_builder, spell::pattern("$.l0.ToBuilder()")},
    {op::list_builder_new, spell::pattern("new `ListBuilder`<$T>()")},
    {op::list_builder_set, spell::pattern("$.r0[$1] = $2")},

    {op::pair_new, spell::function("new $R")},
    {op::map_to_builder, spell::pattern("$.l0.ToBuilder()")},
    {op::map_builder_new, spell::pattern("new `MapBuilder`<$T, $U>()")},
    {op::map_builder_set, spell::pattern("$.r0[$1] = $2")},

    {op::queue_new, spell::pattern("new $R()")},
    {op::queue_is_empty, spell::pattern("$.r0.Count == 0", prec::comparison)},

    {op::value_result_new, spell::function("new $R")},
    {op::done_result, spell::pattern("default($R)")},

    {op::promise_builder_complete, spell::method(".TrySetResult")},

    {op::cell_new, spell::function("new $R")},
    {op::cell_empty, spell::pattern("new $R(default!)")},
    {op::cell_set, spell::pattern("$.r0.Value = $1")},

    {op::any_eq, spell::function("`Equality`.AreEqual<$T>")},
    {op::function_alias, spell::function("`Equality`.Alias<$T>")},
    {op::log, spell::function("`Logging`.Log")},
    {op::console_named, spell::function("`Logging`.Consoles.Console")},
    {op::http_send, spell::function("`Http`.Send")},
    {op::http_content_type, spell::pattern("$.r0.ContentType")},
    {op::http_body, spell::pattern("$.r0.Body")},

    {op::error_cause, spell::pattern("$.r0.InnerException as $T", prec::comparison)},
    {op::float64_equals, spell::infix("==", prec::comparison)},
    {op::bytes_builder_new, spell::pattern("new $R()")},
    {op::enum_value, spell::pattern("(int)$-0", prec::unary)},

    // The compiler refuses a constant that wraps, unless it is told.
    {op::int8_from_int32, wrapping_cast},
    {op::int8_to_int32, plain_cast},
    {op::int16_from_int32, wrapping_cast},
    {op::int16_to_int32, plain_cast},
    {op::uint8_from_int32, wrapping_cast},
    {op::uint8_to_int32, plain_cast},
    {op::uint16_from_int32, wrapping_cast},
    {op::uint16_to_int32, plain_cast},
    {op::uint32_from_int32, wrapping_cast},
    {op::uint32_to_int32, wrapping_cast},
    {op::uint64_from_int64, wrapping_cast},
    {op::uint64_to_int64, wrapping_cast},
    {op::float32_from_float64, plain_cast},
    {op::float32_to_float64, plain_cast},
};

}  // namespace tempest::csharp
