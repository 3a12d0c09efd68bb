// Which of the IR's optional forms JavaScript has, and how it spells their operations.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::js {

/// A `Map` compares objects by identity, and takes -0 for 0.
inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [](symbol /*record*/) { return false; });
}

/// The other sized numbers are `number`s already, as an Int32 or a Float64.
inline constexpr own_forms own =
    usual_own_forms(bytes_kinds | core_kinds_of({type_kind::uint32, type_kind::uint64, type_kind::set}), is_key);

inline constexpr op_row optional_operations[] = {
    {op::error_cause, spell::function("`temper`.causeOf")},
    {op::error_set_cause, spell::function("`temper`.setCause")},

    {op::float64_to_bits, spell::function("`temper`.floatToBits")},
    {op::float64_from_bits, spell::function("`temper`.floatFromBits")},
    {op::float64_to_bits32, spell::function("`temper`.floatToBits32")},
    {op::float64_from_bits32, spell::function("`temper`.floatFromBits32")},
    {op::float64_round32, spell::function("`Math`.fround")},
    {op::float64_quotient, spell::infix("/", prec::multiplicative)},
    {op::float64_equals, spell::infix("===", prec::comparison)},
    {op::float64_below, spell::infix("<", prec::comparison)},
    {op::float64_at_most, spell::infix("<=", prec::comparison)},

    {op::uint32_from_int32, spell::pattern("$-0 >>> 0", prec::bitwise)},
    {op::uint32_to_int32, spell::pattern("$-0 | 0", prec::bitwise)},
    {op::uint64_from_int64, spell::pattern("`BigInt`.asUintN(64, $0)")},
    {op::uint64_to_int64, spell::pattern("`BigInt`.asIntN(64, $0)")},

    {op::bytes_length, spell::pattern("$.0.length")},
    {op::bytes_get, spell::function("`temper`.getByte")},
    {op::bytes_get16, spell::function("`temper`.getUint16")},
    {op::bytes_get32, spell::function("`temper`.getInt32")},
    {op::bytes_get64, spell::function("`temper`.getInt64")},
    {op::bytes_get_float32, spell::function("`temper`.getFloat32")},
    {op::bytes_get_float64, spell::function("`temper`.getFloat64")},
    {op::bytes_slice, spell::function("`temper`.sliceBytes")},
    {op::bytes_compare, spell::function("`temper`.compareBytes")},
    {op::bytes_from_string, spell::function("`temper`.encodeUtf8")},
    {op::bytes_to_string, spell::function("`temper`.decodeUtf8")},
    {op::bytes_builder_new, spell::function("new `temper`.BytesBuilder")},
    {op::bytes_builder_length, spell::pattern("$.0.length")},
    {op::bytes_builder_add, spell::method(".add")},
    {op::bytes_builder_add16, spell::method(".add16")},
    {op::bytes_builder_add32, spell::method(".add32")},
    {op::bytes_builder_add64, spell::method(".add64")},
    {op::bytes_builder_add_float32, spell::method(".addFloat32")},
    {op::bytes_builder_add_float64, spell::method(".addFloat64")},
    {op::bytes_builder_add_bytes, spell::method(".addAll")},
    {op::bytes_builder_set, spell::method(".set")},
    {op::bytes_builder_to_bytes, spell::method(".toBytes")},

    {op::enum_case, spell::custom},
    // Without the call, the checker would give the value the enum's type.
    {op::enum_value, spell::function("`Number`")},
    {op::enum_eq, spell::infix("===", prec::comparison)},
    {op::enum_ne, spell::infix("!==", prec::comparison)},

    {op::set_new, spell::function("new `Set`")},
    {op::set_length, spell::pattern("$.0.size")},
    {op::set_has, spell::method(".has")},
    {op::set_add, spell::method(".add")},
    {op::set_remove, spell::method(".delete")},
    {op::set_to_list, spell::pattern("[...$0]")},

    {op::process_arguments, spell::function("`temper`.programArguments")},
    {op::process_read_line, spell::function("`temper`.readLine")},
    {op::process_read_rest, spell::function("`temper`.readRest")},
    {op::process_exit, spell::function("`temper`.exit")},
};

}  // namespace tempest::js
