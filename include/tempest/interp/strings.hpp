// The operations on strings, their indices and their builders. An index is an offset in UTF-8.
#pragma once

#include <algorithm>
#include <charconv>
#include <span>
#include <string>
#include <string_view>

#include <tempest/interp/numbers.hpp>
#include <tempest/support/utf8.hpp>

namespace tempest::interp::detail {

inline std::size_t offset_in(std::string_view bytes, value index) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(index.natural(), bytes.size()));
}

inline std::size_t offset_after(std::string_view bytes, std::size_t at) {
  if (at >= bytes.size()) return bytes.size();
  while (++at < bytes.size() && utf8::is_continuation(bytes[at])) {
  }
  return at;
}

inline std::size_t offset_before(std::string_view bytes, std::size_t at) {
  while (at > 0 && utf8::is_continuation(bytes[--at])) {
  }
  return at;
}

/// An index from another string may fall within a code point, and then stands for that code point's start.
inline std::size_t boundary_in(std::string_view bytes, value index) {
  std::size_t const at = offset_in(bytes, index);
  return at < bytes.size() && utf8::is_continuation(bytes[at]) ? offset_before(bytes, at) : at;
}

inline value wide_code_point_at(std::string_view bytes, value index) {
  if (index.natural() >= bytes.size()) fail_bounds(index.bits, bytes.size());
  std::size_t at = boundary_in(bytes, index);
  return of_int32(utf8::decode(bytes, at));
}

inline value code_point_at(std::string_view bytes, value index) {
  if (index.natural() < bytes.size()) {
    auto const lead = static_cast<unsigned char>(bytes[static_cast<std::size_t>(index.bits)]);
    if (lead < 0x80) return of_int32(lead);
  }
  return wide_code_point_at(bytes, index);
}

inline std::string_view between(std::string_view bytes, value begin, value end) {
  std::size_t const from = boundary_in(bytes, begin);
  return bytes.substr(from, std::max(from, boundary_in(bytes, end)) - from);
}

inline std::size_t step(std::string_view bytes, std::size_t at, std::int64_t by) {
  for (; by > 0 && at < bytes.size(); --by) at = offset_after(bytes, at);
  for (; by < 0 && at > 0; ++by) at = offset_before(bytes, at);
  return at;
}

inline bool has_at_least(std::string_view bytes, std::int32_t count) {
  return count <= 0 || step(bytes, 0, count - 1) < bytes.size();
}

inline value concatenate(heap& memory, std::span<value const> parts) {
  std::size_t size = 0;
  for (value const& part : parts) size += text_in(part).size();
  text& made = memory.make_text(size);
  char* end = made.data();
  for (value const& part : parts) end = std::copy_n(part.address<text>()->data(), part.address<text>()->size, end);
  return of_address(&made, tag::string);
}

inline value split(heap& memory, std::string_view bytes, std::string_view separator) {
  value const pieces = memory.make_sequence(tag::list);
  if (bytes.empty() && separator.empty()) return pieces;
  while (true) {
    std::size_t const end = separator.empty() ? offset_after(bytes, 0) : bytes.find(separator);
    memory.append(items_in(pieces), memory.make_string(bytes.substr(0, end)));
    if (end >= bytes.size()) return pieces;
    bytes.remove_prefix(end + separator.size());
  }
}

inline std::string_view trimmed(std::string_view bytes) {
  constexpr std::string_view blanks = " \t\r\n";
  bytes.remove_prefix(std::min(bytes.find_first_not_of(blanks), bytes.size()));
  return bytes.substr(0, bytes.find_last_not_of(blanks) + 1);
}

inline value parse_integer(std::string_view bytes, std::int32_t radix, tag width) {
  bytes = trimmed(bytes);
  if (bytes.starts_with('+') && !bytes.starts_with("+-")) bytes.remove_prefix(1);
  if (radix < 2 || radix > 36) return bubbled;
  value parsed{0, width};
  auto const [end, problem] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), parsed.bits, radix);
  bool const fits = width == tag::int64 || parsed.bits == parsed.int32();
  return problem == std::errc{} && end == bytes.data() + bytes.size() && fits ? parsed : bubbled;
}

inline bool is_json_number(std::string_view rest) {
  auto const take = [&rest](std::string_view any_of) {
    bool const found = !rest.empty() && any_of.find(rest.front()) != std::string_view::npos;
    rest.remove_prefix(found ? 1 : 0);
    return found;
  };
  auto const take_digits = [&rest] {
    std::size_t const count = std::min(rest.find_first_not_of("0123456789"), rest.size());
    rest.remove_prefix(count);
    return count != 0;
  };
  take("-");
  if (!take("0") && !take_digits()) return false;
  if (take(".") && !take_digits()) return false;
  if (!take("eE")) return rest.empty();
  take("+-");
  return take_digits() && rest.empty();
}

inline value parse_float(std::string_view bytes) {
  using limits = std::numeric_limits<double>;
  bytes = trimmed(bytes);
  if (bytes == "NaN") return of_float64(limits::quiet_NaN());
  if (bytes == "Infinity") return of_float64(limits::infinity());
  if (bytes == "-Infinity") return of_float64(-limits::infinity());
  std::optional<double> const number = is_json_number(bytes) ? float_from_text(bytes) : std::nullopt;
  return number ? of_float64(*number) : bubbled;
}

inline bool append_code_point(std::string& bytes, value code) {
  bool const is_valid = utf8::is_scalar(static_cast<char32_t>(code.bits));
  if (is_valid) utf8::append(bytes, static_cast<char32_t>(code.bits));
  return is_valid;
}

inline value from_code_points(heap& memory, std::span<value const> codes) {
  std::string bytes;
  for (value const& code : codes) {
    if (code.kind != tag::int32) fail_type(tag::int32, code.kind);
    if (!append_code_point(bytes, code)) return bubbled;
  }
  return memory.make_string(bytes);
}

inline value apply_to_string(heap& memory, op id, value first, value const* rest) {
  std::string_view const bytes = text_in(first);
  switch (id) {
    case op::string_compare: return compared(bytes.compare(text_in(rest[0])), 0);
    case op::string_end: return of_index(bytes.size());
    case op::string_prev: return of_index(offset_before(bytes, offset_in(bytes, rest[0])));
    case op::string_step: return of_index(step(bytes, offset_in(bytes, rest[0]), rest[1].int32()));
    case op::string_count_between: return of_int32(utf8::count(between(bytes, rest[0], rest[1])));
    case op::string_has_at_least: return of_boolean(has_at_least(between(bytes, rest[0], rest[1]), rest[2].int32()));
    case op::string_slice: return memory.make_string(between(bytes, rest[0], rest[1]));
    case op::string_index_of: {
      std::size_t const found = bytes.find(text_in(rest[0]), offset_in(bytes, rest[1]));
      return found == std::string_view::npos ? no_index : of_index(found);
    }
    case op::string_split: return split(memory, bytes, text_in(rest[0]));
    case op::string_to_int32: return parse_integer(bytes, rest[0].int32(), tag::int32);
    case op::string_to_int64: return parse_integer(bytes, rest[0].int32(), tag::int64);
    case op::string_to_float64: return parse_float(bytes);
    default: fail("not an operation on strings");
  }
}

/// The rest of the operations on text, whose first operand is not a string.
inline value apply_to_text(heap& memory, op id, value first, value const* rest) {
  switch (id) {
    case op::string_from_code_point: return from_code_points(memory, {&first, 1});
    case op::string_from_code_points: return from_code_points(memory, items_in(first));
    case op::index_compare: return compared(first.bits, rest[0].bits);
    case op::string_builder_new: return memory.make_buffer(tag::string_builder);
    case op::string_builder_append: memory.append(builder_in(first), text_in(rest[0])); return {};
    case op::string_builder_append_code_point:
      memory.charge(2);
      return append_code_point(builder_in(first), rest[0]) ? value{} : bubbled;
    case op::string_builder_append_between:
      memory.append(builder_in(first), between(text_in(rest[0]), rest[1], rest[2]));
      return {};
    case op::string_builder_end: return of_index(builder_in(first).size());
    case op::string_builder_clear: builder_in(first).clear(); return {};
    case op::string_builder_to_string: return memory.make_string(builder_in(first));
    default: fail("not an operation on text");
  }
}

}  // namespace tempest::interp::detail
