// Which of the IR's optional forms .NET has, and the operations on them that C# and F# spell alike.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::dotnet {

/// .NET 8 has no set that keeps its order.
constexpr own_forms own_forms_with(decltype(own_forms::is_key) is_key) {
  return usual_own_forms(sized_number_kinds | bytes_kinds, is_key);
}

inline constexpr op_row optional_operations[] = {
    {op::error_set_cause, spell::function("`Core`.SetCause")},

    {op::float64_to_bits, spell::function("`Floats`.ToBits")},
    {op::float64_from_bits, spell::function("`Floats`.FromBits")},
    {op::float64_to_bits32, spell::function("`Floats`.ToBits32")},
    {op::float64_from_bits32, spell::function("`Floats`.FromBits32")},
    {op::float64_round32, spell::function("`Floats`.Round32")},
    {op::float64_quotient, spell::infix("/", prec::multiplicative)},
    {op::float64_below, spell::infix("<", prec::comparison)},
    {op::float64_at_most, spell::infix("<=", prec::comparison)},

    {op::bytes_length, spell::pattern("$.r0.Length")},
    {op::bytes_get, spell::function("`ByteArrays`.Get")},
    {op::bytes_get16, spell::function("`ByteArrays`.Get16")},
    {op::bytes_get32, spell::function("`ByteArrays`.Get32")},
    {op::bytes_get64, spell::function("`ByteArrays`.Get64")},
    {op::bytes_get_float32, spell::function("`ByteArrays`.GetFloat32")},
    {op::bytes_get_float64, spell::function("`ByteArrays`.GetFloat64")},
    {op::bytes_slice, spell::function("`ByteArrays`.Slice")},
    {op::bytes_compare, spell::function("`ByteArrays`.Compare")},
    {op::bytes_from_string, spell::function("`ByteArrays`.Encode")},
    {op::bytes_to_string, spell::function("`ByteArrays`.Decode")},
    {op::bytes_builder_length, spell::pattern("$.r0.Length")},
    {op::bytes_builder_add, spell::method(".Add")},
    {op::bytes_builder_add16, spell::method(".Add16")},
    {op::bytes_builder_add32, spell::method(".Add32")},
    {op::bytes_builder_add64, spell::method(".Add64")},
    {op::bytes_builder_add_float32, spell::method(".AddFloat32")},
    {op::bytes_builder_add_float64, spell::method(".AddFloat64")},
    {op::bytes_builder_add_bytes, spell::method(".AddAll")},
    {op::bytes_builder_set, spell::method(".Set")},
    {op::bytes_builder_to_bytes, spell::method(".ToArray")},

    {op::process_arguments, spell::pattern("`Processes`.Arguments")},
    {op::process_read_line, spell::function("`Processes`.ReadLine")},
    {op::process_read_rest, spell::function("`Processes`.ReadRest")},
    {op::process_exit, spell::function("`Processes`.Exit")},
};

}  // namespace tempest::dotnet
