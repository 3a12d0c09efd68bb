// Which of the IR's optional forms Java has, and how it spells their operations.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::java {

inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [](symbol /*record*/) { return true; });
}

/// Java has no unsigned integers.
inline constexpr own_forms own = usual_own_forms(
    bytes_kinds | core_kinds_of({type_kind::int8, type_kind::int16, type_kind::float32, type_kind::set}), is_key);

inline constexpr op_row optional_operations[] = {
    {op::error_cause, spell::function("`Bubble`.causeOf")},
    {op::error_set_cause, spell::function("`Bubble`.setCause")},

    {op::float64_to_bits, spell::function("`Double`.doubleToLongBits")},
    {op::float64_from_bits, spell::function("`Double`.longBitsToDouble")},
    {op::float64_to_bits32, spell::pattern("`Float`.floatToIntBits(`Numbers`.toFloat($0))")},
    {op::float64_from_bits32, spell::pattern("(double) `Float`.intBitsToFloat($0)", prec::unary)},
    {op::float64_round32, spell::pattern("(double) `Numbers`.toFloat($0)", prec::unary)},
    {op::float64_quotient, spell::infix("/", prec::multiplicative)},
    // The operator would compare two boxes by identity.
    {op::float64_equals, spell::function("`Numbers`.isEqual")},
    {op::float64_below, spell::infix("<", prec::comparison)},
    {op::float64_at_most, spell::infix("<=", prec::comparison)},

    // A cast cannot both unbox and narrow.
    {op::int8_from_int32, spell::function("`Numbers`.toByte")},
    {op::int8_to_int32, spell::pattern("(int) $-0", prec::unary)},
    {op::int16_from_int32, spell::function("`Numbers`.toShort")},
    {op::int16_to_int32, spell::pattern("(int) $-0", prec::unary)},
    {op::float32_from_float64, spell::function("`Numbers`.toFloat")},
    {op::float32_to_float64, spell::pattern("(double) $-0", prec::unary)},

    {op::bytes_length, spell::pattern("$.0.length")},
    {op::bytes_get, spell::function("`Bytes`.get")},
    {op::bytes_get16, spell::function("`Bytes`.get16")},
    {op::bytes_get32, spell::function("`Bytes`.get32")},
    {op::bytes_get64, spell::function("`Bytes`.get64")},
    {op::bytes_get_float32, spell::function("`Bytes`.getFloat32")},
    {op::bytes_get_float64, spell::function("`Bytes`.getFloat64")},
    {op::bytes_slice, spell::function("`Bytes`.slice")},
    {op::bytes_compare, spell::function("`Bytes`.compare")},
    {op::bytes_from_string, spell::function("`Bytes`.encode")},
    {op::bytes_to_string, spell::function("`Bytes`.decode")},
    {op::bytes_builder_new, spell::function("new `BytesBuilder`")},
    {op::bytes_builder_length, spell::method(".length")},
    {op::bytes_builder_add, spell::method(".add")},
    {op::bytes_builder_add16, spell::method(".add16")},
    {op::bytes_builder_add32, spell::method(".add32")},
    {op::bytes_builder_add64, spell::method(".add64")},
    {op::bytes_builder_add_float32, spell::method(".addFloat32")},
    {op::bytes_builder_add_float64, spell::method(".addFloat64")},
    {op::bytes_builder_add_bytes, spell::method(".addAll")},
    {op::bytes_builder_set, spell::method(".set")},
    {op::bytes_builder_to_bytes, spell::method(".toBytes")},

    {op::enum_value, spell::method(".getValue")},

    {op::set_new, spell::function("new `LinkedHashSet``{T}`")},
    {op::set_length, spell::method(".size")},
    {op::set_has, spell::method(".contains")},
    {op::set_add, spell::method(".add")},
    {op::set_remove, spell::method(".remove")},
    {op::set_to_list, spell::function("`Maps`.items")},

    {op::process_arguments, spell::function("`Processes`.arguments")},
    {op::process_read_line, spell::function("`Processes`.readLine")},
    {op::process_read_rest, spell::function("`Processes`.readRest")},
    {op::process_exit, spell::function("`Processes`.exit")},
};

}  // namespace tempest::java
