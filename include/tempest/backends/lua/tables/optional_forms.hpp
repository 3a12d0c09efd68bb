// Which of the IR's optional forms Lua has, and how it spells their operations.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::lua {

/// The runtime's maps cannot hold `false`, and before Lua 5.3 an Int64 is a table, which is compared by identity.
inline bool is_key(store const& ir, type key) { return key == type::bytes || key == type::uint32 || is_enum(ir, key); }

/// Lua has no unsigned integers, but every Lua's numbers can hold a UInt32.
inline constexpr own_forms own = usual_own_forms(bytes_kinds | core_kinds_of({type_kind::uint32}), is_key);

inline constexpr op_row optional_operations[] = {
    {op::caught, spell::pattern("`temper`.failure")},
    {op::error_cause, spell::function("`temper`.cause_of")},
    {op::error_set_cause, spell::function("`temper`.set_cause")},

    {op::float64_to_bits, spell::function("`temper`.float_to_bits")},
    {op::float64_from_bits, spell::function("`temper`.float_from_bits")},
    {op::float64_to_bits32, spell::function("`temper`.float_to_bits32")},
    {op::float64_from_bits32, spell::function("`temper`.float_from_bits32")},
    {op::float64_round32, spell::function("`temper`.round32")},

    {op::uint32_from_int32, spell::pattern("$*0 % 0x100000000", prec::multiplicative)},
    {op::uint32_to_int32, spell::function("`temper`.int32")},

    {op::bytes_length, spell::prefix("#")},
    {op::bytes_get, spell::function("`temper`.bytes_get")},
    {op::bytes_get16, spell::function("`temper`.bytes_get16")},
    {op::bytes_get32, spell::function("`temper`.bytes_get32")},
    {op::bytes_get64, spell::function("`temper`.bytes_get64")},
    {op::bytes_get_float32, spell::function("`temper`.bytes_get_float32")},
    {op::bytes_get_float64, spell::function("`temper`.bytes_get_float64")},
    {op::bytes_slice, spell::function("`temper`.bytes_slice")},
    {op::bytes_compare, spell::function("`temper`.string_compare")},
    {op::bytes_from_string, spell::same},
    {op::bytes_to_string, spell::function("`temper`.bytes_to_string")},
    {op::bytes_builder_new, spell::function("`temper`.new_bytes_builder")},
    {op::bytes_builder_length, spell::function("`temper`.bytes_length")},
    {op::bytes_builder_add, spell::function("`temper`.bytes_add")},
    {op::bytes_builder_add16, spell::function("`temper`.bytes_add16")},
    {op::bytes_builder_add32, spell::function("`temper`.bytes_add32")},
    {op::bytes_builder_add64, spell::function("`temper`.bytes_add64")},
    {op::bytes_builder_add_float32, spell::function("`temper`.bytes_add_float32")},
    {op::bytes_builder_add_float64, spell::function("`temper`.bytes_add_float64")},
    {op::bytes_builder_add_bytes, spell::function("`temper`.bytes_add_all")},
    {op::bytes_builder_set, spell::function("`temper`.bytes_set")},
    {op::bytes_builder_to_bytes, spell::function("`temper`.to_bytes")},

    {op::enum_case, spell::custom},
    {op::enum_value, spell::same},
    {op::enum_eq, spell::infix("==", prec::comparison)},
    {op::enum_ne, spell::infix("~=", prec::comparison)},

    {op::process_arguments, spell::function("`temper`.arguments")},
    {op::process_read_line, spell::function("`temper`.read_line")},
    {op::process_read_rest, spell::function("`temper`.read_rest")},
    {op::process_exit, spell::function("`temper`.exit")},
};

}  // namespace tempest::lua
