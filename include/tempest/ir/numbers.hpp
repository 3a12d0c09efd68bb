// The ten types of number.
#pragma once

#include <tempest/ir/ids.hpp>
#include <tempest/ir/ops.hpp>

namespace tempest {

struct number_type {
  type id = type::none;
  word bits = 0;
  bool is_signed = false, is_float = false;
  /// Int32, Int64 or Float64: the type that does its arithmetic. A UInt32 or UInt64 is the same bits there.
  type carrier = type::none;
  op from_carrier{}, to_carrier{};  ///< Only of a sized number.

  /// Whether it is not its own carrier.
  constexpr bool is_sized() const { return id != carrier; }
};

inline constexpr number_type number_types[] = {
    {type::int32, 32, true, false, type::int32},
    {type::int64, 64, true, false, type::int64},
    {type::float64, 64, true, true, type::float64},
    {type::int8, 8, true, false, type::int32, op::int8_from_int32, op::int8_to_int32},
    {type::int16, 16, true, false, type::int32, op::int16_from_int32, op::int16_to_int32},
    {type::uint8, 8, false, false, type::int32, op::uint8_from_int32, op::uint8_to_int32},
    {type::uint16, 16, false, false, type::int32, op::uint16_from_int32, op::uint16_to_int32},
    {type::uint32, 32, false, false, type::int32, op::uint32_from_int32, op::uint32_to_int32},
    {type::uint64, 64, false, false, type::int64, op::uint64_from_int64, op::uint64_to_int64},
    {type::float32, 32, true, true, type::float64, op::float32_from_float64, op::float32_to_float64},
};

/// For a type that is no number, a row of no bits.
constexpr number_type about_number(type of) {
  for (number_type const& row : number_types) {
    if (row.id == of) return row;
  }
  return {};
}

constexpr bool is_number(type of) { return about_number(of).bits != 0; }
constexpr bool is_sized_number(type of) { return of >= type::int8 && of <= type::float32; }

/// What a sized number holds after it is given this value of its carrier. A UInt64 has the same bits.
constexpr std::int64_t wrapped_to(number_type const& number, std::int64_t value) {
  word const spare = 64 - number.bits;
  std::uint64_t const high = static_cast<std::uint64_t>(value) << spare;
  return number.is_signed ? static_cast<std::int64_t>(high) >> spare : static_cast<std::int64_t>(high >> spare);
}

}  // namespace tempest
