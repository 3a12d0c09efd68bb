// Which of the IR's optional forms C++ has, and how it spells their operations.
#pragma once

#include <string_view>

#include <tempest/emit/op_table.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::cpp {

/// Such a record has `==` and `temper_hash`.
inline bool is_key(store const& ir, type key) {
  return key == type::bytes || has_exact_parts(ir, key, [&](symbol record) { return ir[record].is(flags::value); });
}

inline constexpr own_forms own = usual_own_forms(bytes_kinds | sized_number_kinds, is_key);

// The runtime's headers that `core.hpp` leaves out, so that only their users compile them.
inline constexpr std::string_view errors_include = "#include <temper-core/errors.hpp>",
                                  bytes_include = "#include <temper-core/bytes_builders.hpp>";

/// Empty if `core.hpp` has all that the group needs.
constexpr std::string_view include_for(op_group group) {
  switch (group) {
    case op_group::catching: return errors_include;
    case op_group::float_bits: return "#include <temper-core/float_bits.hpp>";
    case op_group::bytes: return bytes_include;
    case op_group::process: return "#include <temper-core/process.hpp>";
    default: return "";
  }
}

inline constexpr op_row optional_operations[] = {
    {op::caught, spell::custom},
    {op::error_cause, spell::custom},
    {op::error_set_cause, spell::pattern("static_cast<void>($.0->temper_cause = $1)")},

    {op::float64_to_bits, spell::function("core::to_bits")},
    {op::float64_from_bits, spell::function("core::from_bits")},
    {op::float64_to_bits32, spell::function("core::to_bits32")},
    {op::float64_from_bits32, spell::function("core::from_bits32")},
    {op::float64_round32, spell::function("core::round32")},

    {op::int8_from_int32, spell::function("static_cast<int8_t>")},
    {op::int8_to_int32, spell::function("static_cast<int32_t>")},
    {op::int16_from_int32, spell::function("static_cast<int16_t>")},
    {op::int16_to_int32, spell::function("static_cast<int32_t>")},
    {op::uint8_from_int32, spell::function("static_cast<uint8_t>")},
    {op::uint8_to_int32, spell::function("static_cast<int32_t>")},
    {op::uint16_from_int32, spell::function("static_cast<uint16_t>")},
    {op::uint16_to_int32, spell::function("static_cast<int32_t>")},
    {op::uint32_from_int32, spell::function("static_cast<uint32_t>")},
    {op::uint32_to_int32, spell::function("static_cast<int32_t>")},
    {op::uint64_from_int64, spell::function("static_cast<uint64_t>")},
    {op::uint64_to_int64, spell::function("static_cast<int64_t>")},
    {op::float32_from_float64, spell::function("static_cast<float>")},
    {op::float32_to_float64, spell::function("static_cast<double>")},

    {op::bytes_length, spell::method(".length")},
    {op::bytes_get, spell::function("core::get8")},
    {op::bytes_get16, spell::function("core::get16")},
    {op::bytes_get32, spell::function("core::get32")},
    {op::bytes_get64, spell::function("core::get64")},
    {op::bytes_get_float32, spell::function("core::get_float32")},
    {op::bytes_get_float64, spell::function("core::get_float64")},
    {op::bytes_slice, spell::method(".slice")},
    {op::bytes_compare, spell::method(".compare")},
    {op::bytes_from_string, spell::function("core::encode")},
    {op::bytes_to_string, spell::function("core::decode")},
    {op::bytes_builder_new, spell::function("core::bytes_builder")},
    {op::bytes_builder_length, spell::method("->length")},
    {op::bytes_builder_add, spell::method("->add8")},
    {op::bytes_builder_add16, spell::method("->add16")},
    {op::bytes_builder_add32, spell::method("->add32")},
    {op::bytes_builder_add64, spell::method("->add64")},
    {op::bytes_builder_add_float32, spell::method("->add_float32")},
    {op::bytes_builder_add_float64, spell::method("->add_float64")},
    {op::bytes_builder_add_bytes, spell::method("->add_all")},
    {op::bytes_builder_set, spell::method("->set")},
    {op::bytes_builder_to_bytes, spell::method("->to_bytes")},

    {op::enum_value, spell::function("static_cast<int32_t>")},

    {op::process_arguments, spell::function("core::process_arguments")},
    {op::process_read_line, spell::function("core::read_line")},
    {op::process_read_rest, spell::function("core::read_rest")},
    {op::process_exit, spell::function("core::exit_process")},
};

}  // namespace tempest::cpp
