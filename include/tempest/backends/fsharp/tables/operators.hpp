// The operations that F# spells in its own way.
#pragma once

#include <tempest/backends/dotnet/tables/operations.hpp>

namespace tempest::fsharp {

/// How tightly `f x` binds.
inline constexpr prec applied = prec::cast;

/// An operand marked `a` is a curried argument, and one marked `n` is a string or null.
inline constexpr op_row operators[] = {
    {op::boolean_not, spell::pattern("not $a0", applied)},
    {op::boolean_eq, spell::infix("=", prec::comparison)},
    {op::boolean_ne, spell::infix("<>", prec::comparison)},

    {op::int32_not, spell::prefix("~~~")},
    {op::int32_and, spell::infix("&&&", prec::bitwise)},
    {op::int32_or, spell::infix("|||", prec::bitwise)},
    {op::int32_xor, spell::infix("^^^", prec::bitwise)},
    {op::int32_shl, spell::infix("<<<", prec::bitwise)},
    {op::int32_shr, spell::infix(">>>", prec::bitwise)},
    {op::int32_ushr, spell::pattern("int (uint32 $a0 >>> $-1)", applied)},
    {op::int32_eq, spell::infix("=", prec::comparison)},
    {op::int32_ne, spell::infix("<>", prec::comparison)},
    {op::int32_to_int64, spell::pattern("int64 $a0", applied)},
    {op::int32_to_float64, spell::pattern("float $a0", applied)},

    {op::int64_not, spell::prefix("~~~")},
    {op::int64_and, spell::infix("&&&", prec::bitwise)},
    {op::int64_or, spell::infix("|||", prec::bitwise)},
    {op::int64_xor, spell::infix("^^^", prec::bitwise)},
    {op::int64_shl, spell::infix("<<<", prec::bitwise)},
    {op::int64_shr, spell::infix(">>>", prec::bitwise)},
    {op::int64_ushr, spell::pattern("int64 (uint64 $a0 >>> $-1)", applied)},
    {op::int64_eq, spell::infix("=", prec::comparison)},
    {op::int64_ne, spell::infix("<>", prec::comparison)},
    {op::int64_to_int32_unsafe, spell::pattern("int $a0", applied)},
    {op::int64_to_float64_unsafe, spell::pattern("float $a0", applied)},

    {op::float64_ieee_eq, spell::infix("=", prec::comparison)},
    {op::float64_ieee_ne, spell::infix("<>", prec::comparison)},
    {op::float64_ieee_lt, spell::infix("<", prec::comparison)},
    {op::float64_ieee_le, spell::infix("<=", prec::comparison)},
    {op::float64_ne, spell::pattern("not (`Floats`.Equal($0, $1))", applied)},

    {op::string_eq, spell::infix("=", prec::comparison)},
    {op::string_ne, spell::infix("<>", prec::comparison)},
    {op::index_eq, spell::infix("=", prec::comparison)},
    {op::index_ne, spell::infix("<>", prec::comparison)},
    {op::string_is_empty, spell::pattern("$.r0.Length = 0", prec::comparison)},
    {op::string_builder_new, spell::pattern("$R()")},
    {op::string_builder_append, spell::pattern("$.r0.Append$($1$) |> ignore", prec::lambda)},
    {op::string_builder_clear, spell::pattern("$.r0.Clear() |> ignore", prec::lambda)},

    {op::list_is_empty, spell::pattern("$.r0.Count = 0", prec::comparison)},
    {op::list_to_builder, spell::pattern("$.r0.ToBuilder() :?> $R", prec::lambda)},
    {op::list_builder_new, spell::pattern("$R()")},
    {op::list_builder_set, spell::pattern("$.r0[$1] <- $2", prec::lambda)},
    {op::pair_new, spell::function("$R")},
    {op::map_to_builder, spell::pattern("$.r0.ToBuilder() :?> $R", prec::lambda)},
    {op::map_builder_new, spell::pattern("$R()")},
    {op::map_builder_set, spell::pattern("$.r0[$1] <- $2", prec::lambda)},
    {op::queue_new, spell::pattern("$R()")},
    {op::queue_is_empty, spell::pattern("$.r0.Count = 0", prec::comparison)},

    {op::value_result_new, spell::function("$R")},
    {op::done_result, spell::pattern("$R()")},
    {op::promise_builder_complete, spell::pattern("$.r0.TrySetResult($1) |> ignore", prec::lambda)},
    {op::cell_new, spell::pattern("ref $a0", applied)},
    {op::cell_empty, spell::pattern("ref Unchecked.defaultof<$T>", applied)},
    {op::cell_set, spell::pattern("$.r0.Value <- $1", prec::lambda)},

    {op::any_eq, spell::function("`Equality`.AreEqual<$T>")},
    {op::function_alias, spell::function("`Equality`.Alias<$T>")},
    {op::log, spell::custom},
    {op::console_named, spell::function("`Logging`.consoles.Console")},
    {op::http_send, spell::pattern("`Http`.Send$($0$,$1$,$n2$,$n3$,$4$)")},
    {op::http_content_type, spell::pattern("Option.ofObj $.r0.ContentType", applied)},
    {op::http_body, spell::pattern("Option.ofObj $.r0.Body", applied)},

    {op::error_cause, spell::pattern("(match $.r0.InnerException with :? $T as cause -> Some cause | _ -> None)")},
    {op::float64_equals, spell::infix("=", prec::comparison)},
    {op::bytes_builder_new, spell::pattern("$R()")},
    {op::enum_case, spell::custom},
    {op::enum_value, spell::pattern("int $a0", applied)},
    {op::enum_eq, spell::infix("=", prec::comparison)},
    {op::enum_ne, spell::infix("<>", prec::comparison)},

    {op::int8_from_int32, spell::pattern("`sbyte` $a0", applied)},
    {op::int8_to_int32, spell::pattern("int $a0", applied)},
    {op::int16_from_int32, spell::pattern("`int16` $a0", applied)},
    {op::int16_to_int32, spell::pattern("int $a0", applied)},
    {op::uint8_from_int32, spell::pattern("`byte` $a0", applied)},
    {op::uint8_to_int32, spell::pattern("int $a0", applied)},
    {op::uint16_from_int32, spell::pattern("`uint16` $a0", applied)},
    {op::uint16_to_int32, spell::pattern("int $a0", applied)},
    {op::uint32_from_int32, spell::pattern("uint32 $a0", applied)},
    {op::uint32_to_int32, spell::pattern("int $a0", applied)},
    {op::uint64_from_int64, spell::pattern("uint64 $a0", applied)},
    {op::uint64_to_int64, spell::pattern("int64 $a0", applied)},
    {op::float32_from_float64, spell::pattern("`float32` $a0", applied)},
    {op::float32_to_float64, spell::pattern("float $a0", applied)},
};

}  // namespace tempest::fsharp
