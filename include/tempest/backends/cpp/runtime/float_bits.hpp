// tempest:if bytes float_bits process
// The bits of floats. Every NaN gives the same bits.
#ifndef TEMPER_CORE_FLOAT_BITS_HPP
#define TEMPER_CORE_FLOAT_BITS_HPP

#include <cstring>

#include "numbers.hpp"

namespace temper {
namespace core {
namespace detail {

template <class To, class From>
To bit_cast(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

}  // namespace detail

inline int64_t to_bits(double number) {
  return std::isnan(number) ? 0x7FF8000000000000 : detail::bit_cast<int64_t>(number);
}
/// Of the nearest `float`.
inline int32_t to_bits32(double number) {
  return std::isnan(number) ? 0x7FC00000 : detail::bit_cast<int32_t>(static_cast<float>(number));
}
inline double from_bits(int64_t bits) { return detail::bit_cast<double>(bits); }
inline double from_bits32(int32_t bits) { return static_cast<double>(detail::bit_cast<float>(bits)); }
inline double round32(double number) { return static_cast<double>(static_cast<float>(number)); }

}  // namespace core
}  // namespace temper

#endif
