// The operations on Bytes and on the bits of floats. Bytes are held as a string is, and their builder as a string's.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <string>
#include <string_view>

#include <tempest/interp/collections.hpp>
#include <tempest/interp/strings.hpp>

namespace tempest::interp::detail {

/// C++ leaves it undefined to convert a double that is beyond the greatest float.
inline float nearest_float(double number) {
  constexpr double overflow = 0x1.ffffffp127;
  constexpr float greatest = std::numeric_limits<float>::max();
  if (!(std::fabs(number) > greatest)) return static_cast<float>(number);
  float const magnitude = std::fabs(number) >= overflow ? std::numeric_limits<float>::infinity() : greatest;
  return number < 0 ? -magnitude : magnitude;
}

inline std::int64_t bits_of(double number) {
  return std::isnan(number) ? 0x7FF8000000000000 : std::bit_cast<std::int64_t>(number);
}
inline std::int32_t bits32_of(double number) {
  return std::isnan(number) ? 0x7FC00000 : std::bit_cast<std::int32_t>(nearest_float(number));
}

inline value apply_to_float_bits(op id, value first, value second) {
  double const left = first.float64(), right = second.float64();
  switch (id) {
    case op::float64_to_bits: return of_int64(bits_of(left));
    case op::float64_from_bits: return of_float64(std::bit_cast<double>(first.bits));
    case op::float64_to_bits32: return of_int32(bits32_of(left));
    case op::float64_from_bits32: return of_float64(std::bit_cast<float>(first.int32()));
    case op::float64_round32: return of_float64(nearest_float(left));
    case op::float64_quotient: return of_float64(left / right);
    case op::float64_equals: return of_boolean(left == right);
    case op::float64_below: return of_boolean(left < right);
    default: return of_boolean(left <= right);
  }
}

/// The message names the first byte that is missing.
inline std::int64_t read_bytes(std::string_view data, std::int64_t offset, std::int64_t size, bool is_big_endian) {
  if (offset < 0 || offset + size > std::ssize(data))
    fail_bounds(offset < 0 ? offset : std::max<std::int64_t>(offset, std::ssize(data)), data.size());
  std::uint64_t bits = 0;
  for (std::int64_t index = 0; index < size; ++index) {
    auto const place = static_cast<std::size_t>(offset + (is_big_endian ? index : size - 1 - index));
    bits = bits << 8U | static_cast<unsigned char>(data[place]);
  }
  return static_cast<std::int64_t>(bits);
}

inline value add_bytes(heap& memory, value builder, std::int64_t bits, std::size_t size, bool is_big_endian) {
  std::string added(size, '\0');
  for (std::size_t index = 0; index < size; ++index)
    added[is_big_endian ? size - 1 - index : index] = static_cast<char>(bits >> (index * 8));
  memory.append(builder_in(builder), added);
  return {};
}

inline value apply_to_bytes_builder(heap& memory, op id, value first, value const* rest) {
  auto const add = [&](std::int64_t bits, std::size_t size) {
    return add_bytes(memory, first, bits, size, size > 1 && rest[1].bits != 0);
  };
  switch (id) {
    case op::bytes_builder_new: return memory.make_buffer(tag::string_builder);
    case op::bytes_builder_length: return of_int32(builder_in(first).size());
    case op::bytes_builder_add: return add(rest[0].bits, 1);
    case op::bytes_builder_add16: return add(rest[0].bits, 2);
    case op::bytes_builder_add32: return add(rest[0].bits, 4);
    case op::bytes_builder_add64: return add(rest[0].bits, 8);
    case op::bytes_builder_add_float32: return add(bits32_of(rest[0].float64()), 4);
    case op::bytes_builder_add_float64: return add(bits_of(rest[0].float64()), 8);
    case op::bytes_builder_add_bytes: memory.append(builder_in(first), text_in(rest[0])); return {};
    case op::bytes_builder_set:
      read_bytes(builder_in(first), rest[0].bits, 1, false);
      builder_in(first)[static_cast<std::size_t>(rest[0].bits)] = static_cast<char>(rest[1].bits);
      return {};
    default: return memory.make_string(builder_in(first));
  }
}

inline value apply_to_bytes(heap& memory, op id, value first, value const* rest) {
  if (id >= op::bytes_builder_new) return apply_to_bytes_builder(memory, id, first, rest);
  std::string_view const data = text_in(first);
  auto const read = [&](std::int64_t size) {
    return read_bytes(data, rest[0].bits, size, size > 1 && rest[1].bits != 0);
  };
  switch (id) {
    case op::bytes_length: return of_int32(data.size());
    case op::bytes_get: return of_int32(read(1));
    case op::bytes_get16: return of_int32(read(2));
    case op::bytes_get32: return of_int32(static_cast<std::int32_t>(read(4)));
    case op::bytes_get64: return of_int64(read(8));
    case op::bytes_get_float32: return of_float64(std::bit_cast<float>(static_cast<std::int32_t>(read(4))));
    case op::bytes_get_float64: return of_float64(std::bit_cast<double>(read(8)));
    case op::bytes_compare: return compared(data.compare(text_in(rest[0])), 0);
    case op::bytes_from_string: return first;
    default: {
      std::size_t const end = clamped(rest[1].bits, data.size()), begin = clamped(rest[0].bits, end);
      std::string_view const slice = data.substr(begin, end - begin);
      bool const is_refused = id == op::bytes_to_string && utf8::find_invalid(slice) != std::string_view::npos;
      return is_refused ? bubbled : memory.make_string(slice);
    }
  }
}

}  // namespace tempest::interp::detail
