// Which of the IR's optional forms C and LLVM have, and how C spells their operations.
#pragma once

#include <tempest/emit/op_table.hpp>
#include <tempest/passes/native/structs.hpp>
#include <tempest/pipeline/own_forms.hpp>

namespace tempest::c {

inline bool is_number_like(store const& ir, type item) { return native::is_basic_scalar(item) || is_enum(ir, item); }

/// What both have. LLVM IR has no way to pass a struct that is right on every machine, and cannot hold C's text.
inline constexpr own_forms native_forms{.types = sized_number_kinds | bytes_kinds | place_kinds,
                                        .failure_notes = true,
                                        .float_bits = true,
                                        .enums = true,
                                        .is_held_in_place = is_number_like};

inline constexpr own_forms own = [] {
  own_forms forms = native_forms;
  forms.host_code_in_line = true;
  forms.is_held_in_place = native::is_plain_data;
  return forms;
}();

inline constexpr op_row optional_operations[] = {

    {op::int8_from_int32, spell::prefix("(int8_t)")},
    {op::int16_from_int32, spell::prefix("(int16_t)")},
    {op::uint8_from_int32, spell::prefix("(uint8_t)")},
    {op::uint16_from_int32, spell::prefix("(uint16_t)")},
    {op::uint32_from_int32, spell::prefix("(uint32_t)")},
    {op::uint32_to_int32, spell::prefix("(int32_t)")},
    {op::uint64_from_int64, spell::prefix("(uint64_t)")},
    {op::uint64_to_int64, spell::prefix("(int64_t)")},
    {op::float32_from_float64, spell::prefix("(float)")},
    {op::float32_to_float64, spell::prefix("(double)")},

    {op::enum_value, spell::prefix("(int32_t)")},
    {op::enum_eq, spell::infix("==", prec::comparison)},
    {op::enum_ne, spell::infix("!=", prec::comparison)},

    {op::pointer_get, spell::prefix("*")},
    {op::pointer_set, spell::pattern("*$-0 = $1", prec::lowest)},
};

}  // namespace tempest::c
