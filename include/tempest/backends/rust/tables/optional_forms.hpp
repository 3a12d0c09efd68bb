// Which of the IR's optional forms Rust has, and how it spells their operations.
#pragma once

#include <string_view>

#include <tempest/emit/common_rows.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::rust {

inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [&ir](symbol record) { return ir[record].is(flags::value); });
}

inline constexpr own_forms own = usual_own_forms(sized_number_kinds | bytes_kinds, is_key);

/// What each handler that looks at its error calls it. No declaration can have this name.
inline constexpr std::string_view failure_name = "temper_failure";

/// operations.hpp says what the operands' letters mean, and why `as` has so low a precedence.
inline constexpr op_row optional_operations[] = {
    {op::caught, spell::pattern("`thrown_as`::<$R>(temper_failure)")},
    {op::error_cause, spell::pattern("`cause_of`$($b0$)")},
    {op::error_set_cause, spell::pattern("`set_cause`$($b0$,$1$)")},

    {op::float64_to_bits, spell::function("`float64`::to_bits")},
    {op::float64_from_bits, spell::function("`float64`::from_bits")},
    {op::float64_to_bits32, spell::function("`float64`::to_bits32")},
    {op::float64_from_bits32, spell::function("`float64`::from_bits32")},
    {op::float64_round32, spell::function("`float64`::round32")},
    {op::float64_quotient, spell::function("`float64`::quotient")},
    {op::float64_equals, spell::function("`float64`::equals")},
    {op::float64_below, spell::function("`float64`::below")},
    {op::float64_at_most, spell::function("`float64`::at_most")},

    {op::int8_from_int32, spell::pattern("$-t0 as i8", prec::coalesce)},
    {op::int8_to_int32, spell::function("i32::from")},
    {op::int16_from_int32, spell::pattern("$-t0 as i16", prec::coalesce)},
    {op::int16_to_int32, spell::function("i32::from")},
    {op::uint8_from_int32, spell::pattern("$-t0 as u8", prec::coalesce)},
    {op::uint8_to_int32, spell::function("i32::from")},
    {op::uint16_from_int32, spell::pattern("$-t0 as u16", prec::coalesce)},
    {op::uint16_to_int32, spell::function("i32::from")},
    {op::uint32_from_int32, spell::pattern("$-t0 as u32", prec::coalesce)},
    {op::uint32_to_int32, spell::pattern("$-t0 as i32", prec::coalesce)},
    {op::uint64_from_int64, spell::pattern("$-t0 as u64", prec::coalesce)},
    {op::uint64_to_int64, spell::pattern("$-t0 as i64", prec::coalesce)},
    {op::float32_from_float64, spell::pattern("$-t0 as f32", prec::coalesce)},
    {op::float32_to_float64, spell::function("f64::from")},

    {op::bytes_length, spell::pattern("`bytes`::length$($b0$)")},
    {op::bytes_get, spell::pattern("`bytes`::get$($b0$,$1$)")},
    {op::bytes_get16, spell::pattern("`bytes`::get16$($b0$,$1$,$2$)")},
    {op::bytes_get32, spell::pattern("`bytes`::get32$($b0$,$1$,$2$)")},
    {op::bytes_get64, spell::pattern("`bytes`::get64$($b0$,$1$,$2$)")},
    {op::bytes_get_float32, spell::pattern("`bytes`::get_float32$($b0$,$1$,$2$)")},
    {op::bytes_get_float64, spell::pattern("`bytes`::get_float64$($b0$,$1$,$2$)")},
    {op::bytes_slice, spell::pattern("`bytes`::slice$($b0$,$1$,$2$)")},
    {op::bytes_compare, spell::pattern("`compare`$($s0$,$s1$)")},
    {op::bytes_from_string, spell::pattern("$.p0.as_bytes()")},
    {op::bytes_to_string, spell::pattern("`bytes`::to_string$($b0$,$1$,$2$)")},
    {op::bytes_builder_new, spell::pattern("`BytesBuilder`::default()")},
    {op::bytes_builder_length, spell::pattern("`bytes_builder`::length$($b0$)")},
    {op::bytes_builder_add, spell::pattern("`bytes_builder`::add$($b0$,$1$)")},
    {op::bytes_builder_add16, spell::pattern("`bytes_builder`::add16$($b0$,$1$,$2$)")},
    {op::bytes_builder_add32, spell::pattern("`bytes_builder`::add32$($b0$,$1$,$2$)")},
    {op::bytes_builder_add64, spell::pattern("`bytes_builder`::add64$($b0$,$1$,$2$)")},
    {op::bytes_builder_add_float32, spell::pattern("`bytes_builder`::add_float32$($b0$,$1$,$2$)")},
    {op::bytes_builder_add_float64, spell::pattern("`bytes_builder`::add_float64$($b0$,$1$,$2$)")},
    {op::bytes_builder_add_bytes, spell::pattern("`bytes_builder`::add_bytes$($b0$,$b1$)")},
    {op::bytes_builder_set, spell::pattern("`bytes_builder`::set$($b0$,$1$,$2$)")},
    {op::bytes_builder_to_bytes, spell::pattern("`bytes_builder`::to_bytes$($0$)")},

    {op::enum_value, spell::pattern("$-0 as i32", prec::coalesce)},

    {op::process_arguments, spell::function("`process`::arguments")},
    {op::process_read_line, spell::function("`process`::read_line")},
    {op::process_read_rest, spell::function("`process`::read_rest")},
    {op::process_exit, spell::function("`process`::exit")},
};

}  // namespace tempest::rust
