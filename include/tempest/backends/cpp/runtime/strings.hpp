// Operations on strings. An index is an offset in UTF-8, and -1 is none.
#ifndef TEMPER_CORE_STRINGS_HPP
#define TEMPER_CORE_STRINGS_HPP

#include <algorithm>

#include "str.hpp"

namespace temper {
namespace core {

constexpr int32_t no_index = -1;

namespace detail {

inline uint32_t byte_at(Str const& text, int32_t index) { return static_cast<unsigned char>(text.data()[index]); }
inline bool continues(Str const& text, int32_t index) { return (byte_at(text, index) & 0xC0U) == 0x80; }
inline int32_t within(Str const& text, int32_t index) {
  return static_cast<int32_t>(min(bits(index), bits(text.end_index())));
}

/// An index from another string may fall within a code point, and then stands for its start.
inline int32_t boundary(Str const& text, int32_t index) {
  index = within(text, index);
  while (index > 0 && index < text.end_index() && continues(text, index)) --index;
  return index;
}

/// A view that must not outlive `text`.
inline Str between(Str const& text, int32_t begin, int32_t end) {
  int32_t const from = boundary(text, begin);
  return Str::borrowed(text.data() + from, static_cast<size_t>(max(from, boundary(text, end)) - from));
}

inline int32_t wide_code_point(Str const& text, int32_t index) {
  index = boundary(text, index);
  uint32_t const lead = byte_at(text, index);
  int rest = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  uint32_t code = lead & (0x3FU >> rest);
  for (; rest > 0 && ++index < text.end_index(); --rest) code = code << 6U | (byte_at(text, index) & 0x3FU);
  return static_cast<int32_t>(code);
}

/// The UTF-8 of one code point. Bubbles unless it is a scalar value.
struct Encoded {
  explicit Encoded(int32_t code_point) {
    uint32_t code = bits(code_point);
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) bubble();
    size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t index = size - 1; index > 0; --index, code >>= 6U)
      bytes[index] = static_cast<char>(0x80U | (code & 0x3FU));
    bytes[0] = static_cast<char>(size == 1 ? code : (0xF00U >> size) | code);
  }

  char bytes[4] = {};
  size_t size = 0;
};

struct EveryByte {
  constexpr EveryByte() {
    for (int code = 0; code < 256; ++code) all[code] = static_cast<char>(code);
  }
  char all[256] = {};
};

/// A copy, which for at most one byte needs no allocation.
inline Str owned(char const* bytes, size_t size) {
  static constexpr EveryByte singles{};
  if (size > 1) return Str(bytes, size);
  return size == 0 ? Str() : Str::borrowed(&singles.all[static_cast<unsigned char>(*bytes)], 1);
}

}  // namespace detail

inline bool has_index(Str const& text, int32_t index) { return detail::bits(index) < detail::bits(text.end_index()); }

inline int32_t at(Str const& text, int32_t index) {
  if (!has_index(text, index)) detail::out_of_bounds(index, text.size());
  uint32_t const lead = detail::byte_at(text, index);
  return lead < 0x80 ? static_cast<int32_t>(lead) : detail::wide_code_point(text, index);
}

inline int32_t next(Str const& text, int32_t index) {
  if (!has_index(text, index)) return text.end_index();
  if (detail::byte_at(text, index++) < 0x80) return index;
  while (index < text.end_index() && detail::continues(text, index)) ++index;
  return index;
}

inline int32_t prev(Str const& text, int32_t index) {
  index = detail::within(text, index);
  return index == 0 ? 0 : detail::boundary(text, index - 1);
}

inline int32_t step(Str const& text, int32_t index, int32_t by) {
  index = detail::within(text, index);
  for (; by > 0 && index < text.end_index(); --by) index = next(text, index);
  for (; by < 0 && index > 0; ++by) index = prev(text, index);
  return index;
}

inline int32_t count_between(Str const& text, int32_t begin, int32_t end) {
  Str const part = detail::between(text, begin, end);
  int32_t count = 0;
  for (int32_t index = 0; index < part.end_index(); ++index) count += detail::continues(part, index) ? 0 : 1;
  return count;
}

inline bool has_at_least(Str const& text, int32_t begin, int32_t end, int32_t count) {
  Str const part = detail::between(text, begin, end);
  return count <= 0 || step(part, 0, count - 1) < part.end_index();
}

inline Str slice(Str const& text, int32_t begin, int32_t end) {
  Str const part = detail::between(text, begin, end);
  return part.size() == text.size() ? text : detail::owned(part.data(), part.size());
}

inline int32_t index_of(Str const& text, Str const& wanted, int32_t from) {
  char const* const end = text.data() + text.size();
  char const* const start = text.data() + detail::within(text, from);
  if (wanted.size() == 1) {
    void const* const byte = std::memchr(start, *wanted.data(), static_cast<size_t>(end - start));
    return byte == nullptr ? no_index : static_cast<int32_t>(static_cast<char const*>(byte) - text.data());
  }
  char const* const found = std::search(start, end, wanted.data(), wanted.data() + wanted.size());
  return found == end && !wanted.empty() ? no_index : static_cast<int32_t>(found - text.data());
}

inline Str from_code_point(int32_t code_point) {
  detail::Encoded const encoded(code_point);
  return detail::owned(encoded.bytes, encoded.size);
}

/// A string's code points, for a range-for.
class CodePoints {
 public:
  struct Cursor {
    Str const& text;
    int32_t index;

    bool operator!=(Cursor const& end) const { return index < end.index; }
    void operator++() { index = next(text, index); }
    int32_t operator*() const { return at(text, index); }
  };

  explicit CodePoints(Str text) : text_(std::move(text)) {}
  Cursor begin() const { return {text_, 0}; }
  Cursor end() const { return {text_, text_.end_index()}; }

 private:
  Str text_;
};

inline CodePoints each(Str text) { return CodePoints(std::move(text)); }

}  // namespace core
}  // namespace temper

#endif
