// Which of the IR's optional forms Python has, and how it spells their operations.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/pipeline/own_forms.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::python {

/// Only a dataclass that host code can reach is frozen, and so has a hash.
inline bool is_key(store const& ir, type key) {
  return key == type::bytes || has_exact_parts(ir, key, [&ir](symbol record) { return is_public(ir, record); });
}

/// The other sized numbers keep their values as an Int32, an Int64 or a Float64. Python's sets have no order.
inline constexpr own_forms own = usual_own_forms(bytes_kinds | core_kinds_of({type_kind::uint64}), is_key);

inline constexpr op_row optional_operations[] = {
    {op::error_cause, spell::function("`temper`.cause_of")},
    {op::error_set_cause, spell::function("`temper`.set_cause")},

    {op::float64_to_bits, spell::function("`temper`.float_to_bits")},
    {op::float64_from_bits, spell::function("`temper`.float_from_bits")},
    {op::float64_to_bits32, spell::function("`temper`.float_to_bits32")},
    {op::float64_from_bits32, spell::function("`temper`.float_from_bits32")},
    {op::float64_round32, spell::function("`temper`.round32")},
    {op::float64_quotient, spell::function("`temper`.quotient")},
    {op::float64_equals, spell::infix("==", prec::comparison)},
    {op::float64_below, spell::infix("<", prec::comparison)},
    {op::float64_at_most, spell::infix("<=", prec::comparison)},

    {op::uint64_from_int64, spell::pattern("$-0 & 0xFFFFFFFFFFFFFFFF", prec::bitwise)},
    {op::uint64_to_int64, spell::function("`temper`.int64")},

    {op::bytes_length, spell::function("`len`")},
    {op::bytes_get, spell::function("`temper`.bytes_get")},
    {op::bytes_get16, spell::function("`temper`.bytes_get16")},
    {op::bytes_get32, spell::function("`temper`.bytes_get32")},
    {op::bytes_get64, spell::function("`temper`.bytes_get64")},
    {op::bytes_get_float32, spell::function("`temper`.bytes_get_float32")},
    {op::bytes_get_float64, spell::function("`temper`.bytes_get_float64")},
    {op::bytes_slice, spell::function("`temper`.bytes_slice")},
    {op::bytes_compare, spell::function("`temper`.bytes_compare")},
    {op::bytes_to_string, spell::function("`temper`.bytes_to_string")},
    {op::bytes_from_string, spell::method(".encode")},
    {op::bytes_builder_new, spell::function("`bytearray`")},
    {op::bytes_builder_length, spell::function("`len`")},
    {op::bytes_builder_add, spell::pattern("$.0.append($-1 & 0xFF)")},
    {op::bytes_builder_add16, spell::function("`temper`.bytes_add16")},
    {op::bytes_builder_add32, spell::function("`temper`.bytes_add32")},
    {op::bytes_builder_add64, spell::function("`temper`.bytes_add64")},
    {op::bytes_builder_add_float32, spell::function("`temper`.bytes_add_float32")},
    {op::bytes_builder_add_float64, spell::function("`temper`.bytes_add_float64")},
    {op::bytes_builder_set, spell::function("`temper`.bytes_set")},
    {op::bytes_builder_add_bytes, spell::method(".extend")},
    {op::bytes_builder_to_bytes, spell::function("`bytes`")},

    {op::enum_value, spell::function("`int`")},

    {op::process_arguments, spell::function("`temper`.arguments")},
    {op::process_read_line, spell::function("`temper`.read_line")},
    {op::process_read_rest, spell::function("`temper`.read_rest")},
    {op::process_exit, spell::function("`temper`.exit_process")},
};

}  // namespace tempest::python
