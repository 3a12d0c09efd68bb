// tempest:if bytes process
// Immutable bytes, and the numbers and text within them.
#ifndef TEMPER_CORE_BYTES_HPP
#define TEMPER_CORE_BYTES_HPP

#include "float_bits.hpp"
#include "maps.hpp"

namespace temper {
namespace core {
namespace detail {

inline size_t checked_byte_count(size_t count) {
  if (count > static_cast<size_t>(std::numeric_limits<int32_t>::max())) panic("there are too many bytes");
  return count;
}

}  // namespace detail

/// Shared, immutable bytes. Copies and slices share their memory, unless they are made of a `view`.
class Bytes {
 public:
  Bytes() = default;
  /// Copies the bytes.
  Bytes(uint8_t const* first, size_t count) : Bytes(Str(reinterpret_cast<char const*>(first), count)) {}
  /// Copies the bytes.
  Bytes(std::vector<uint8_t> const& all) : Bytes(all.data(), all.size()) {}
  /// Takes the vector's memory.
  Bytes(std::vector<uint8_t>&& all) {
    auto const kept = std::make_shared<std::vector<uint8_t>>(std::move(all));
    *this = shared(kept, kept->data(), kept->size());
  }
  /// Shares the string's UTF-8.
  explicit Bytes(Str text) : text_(std::move(text)), data_(text_.data()), size_(text_.end_index()) {}

  Bytes(Bytes const& other) : Bytes(other.part(0, other.size_)) {}
  Bytes(Bytes&& other) noexcept { swap(other); }
  Bytes& operator=(Bytes other) noexcept {
    swap(other);
    return *this;
  }

  /// Bytes that `owner` keeps alive, and that nothing changes.
  static Bytes shared(std::shared_ptr<void const> owner, uint8_t const* first, size_t count) {
    Bytes made;
    if (count == 0) return made;
    made.owner_ = std::move(owner);
    made.data_ = reinterpret_cast<char const*>(first);
    made.size_ = static_cast<int32_t>(detail::checked_byte_count(count));
    return made;
  }

  /// Lends the caller's memory, which must outlast the view. A library copies just the parts that it keeps.
  static Bytes view(uint8_t const* first, size_t count) {
    Bytes made = shared(nullptr, first, count);
    made.is_view_ = true;
    return made;
  }
  static Bytes view(std::vector<uint8_t> const& all) { return view(all.data(), all.size()); }

  uint8_t const* data() const { return reinterpret_cast<uint8_t const*>(data_); }
  size_t size() const { return static_cast<size_t>(size_); }
  bool empty() const { return size_ == 0; }
  uint8_t const* begin() const { return data(); }
  uint8_t const* end() const { return data() + size_; }
  uint8_t operator[](size_t index) const { return data()[index]; }
  std::vector<uint8_t> to_vector() const { return std::vector<uint8_t>(begin(), end()); }

  int32_t length() const { return size_; }

  /// Each offset is first brought within bounds.
  Bytes slice(int32_t from, int32_t to) const {
    to = detail::clamped(to, size_);
    return part(detail::clamped(from, to), to);
  }

  /// By unsigned bytes: -1, 0 or 1.
  int32_t compare(Bytes const& other) const { return as_text().compare(other.as_text()); }
  friend bool operator==(Bytes const& left, Bytes const& right) { return left.as_text() == right.as_text(); }
  friend bool operator!=(Bytes const& left, Bytes const& right) { return !(left == right); }
  uint32_t temper_hash() const { return detail::hash_of(as_text()); }
  void temper_show(Shown& out) const {
    out.text += "Bytes(";
    for (uint8_t const byte : *this) out.text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    out.text += ')';
  }

 private:
  Str as_text() const { return Str::borrowed(data_, size()); }

  Bytes part(int32_t from, int32_t to) const {
    if (from == to) return {};
    if (is_view_) return Bytes(data() + from, static_cast<size_t>(to - from));
    Bytes made = shared(owner_, data() + from, static_cast<size_t>(to - from));
    made.text_ = text_;
    return made;
  }

  void swap(Bytes& other) noexcept {
    std::swap(text_, other.text_);
    owner_.swap(other.owner_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(is_view_, other.is_view_);
  }

  // Either of the first two may own the memory.
  Str text_;
  std::shared_ptr<void const> owner_;
  char const* data_ = "";
  int32_t size_ = 0;
  bool is_view_ = false;
};

namespace detail {

/// Converts between this machine's byte order and the one named.
template <class Unsigned>
Unsigned in_order(Unsigned number, bool is_big_endian) {
  uint16_t const one = 1;
  bool const is_machine_big_endian = *reinterpret_cast<unsigned char const*>(&one) == 0;
  if (is_big_endian == is_machine_big_endian) return number;
  uint64_t bits = number;
  bits = bits << 32U | bits >> 32U;
  bits = (bits & 0x0000FFFF0000FFFFU) << 16U | (bits >> 16U & 0x0000FFFF0000FFFFU);
  bits = (bits & 0x00FF00FF00FF00FFU) << 8U | (bits >> 8U & 0x00FF00FF00FF00FFU);
  return static_cast<Unsigned>(bits >> (64 - 8 * sizeof number));
}

/// A panic names the first byte that is missing.
template <class Unsigned>
inline Unsigned read_number(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  if (offset < 0 || static_cast<size_t>(offset) + sizeof(Unsigned) > bytes.size()) {
    out_of_bounds(offset < 0 ? offset : max(offset, bytes.length()), bytes.size());
  }
  Unsigned number;
  std::memcpy(&number, bytes.data() + offset, sizeof number);
  return in_order(number, is_big_endian);
}

/// The size of the UTF-8 of one code point that starts at `at`, or 0 if that is not what is there.
inline size_t code_point_size(uint8_t const* at, uint8_t const* end) {
  uint32_t const lead = *at;
  if (lead < 0x80) return 1;
  size_t const size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || static_cast<size_t>(end - at) < size) return 0;
  uint32_t code = lead & (0x7FU >> size);
  for (size_t index = 1; index < size; ++index) {
    if ((at[index] & 0xC0U) != 0x80) return 0;
    code = code << 6U | (at[index] & 0x3FU);
  }
  bool const is_overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
  return is_overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : size;
}

}  // namespace detail

inline int32_t get8(Bytes const& bytes, int32_t offset) { return bytes[detail::checked(offset, bytes.size())]; }
inline int32_t get16(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  return detail::read_number<uint16_t>(bytes, offset, is_big_endian);
}
inline int32_t get32(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  return static_cast<int32_t>(detail::read_number<uint32_t>(bytes, offset, is_big_endian));
}
inline int64_t get64(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  return static_cast<int64_t>(detail::read_number<uint64_t>(bytes, offset, is_big_endian));
}
inline double get_float32(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  return from_bits32(get32(bytes, offset, is_big_endian));
}
inline double get_float64(Bytes const& bytes, int32_t offset, bool is_big_endian) {
  return from_bits(get64(bytes, offset, is_big_endian));
}

inline Bytes encode(Str const& text) { return Bytes(text); }

/// Takes offsets as `slice` does, and bubbles unless that slice is UTF-8.
inline Str decode(Bytes const& bytes, int32_t from, int32_t to) {
  to = detail::clamped(to, bytes.length());
  uint8_t const* const first = bytes.data() + detail::clamped(from, to);
  uint8_t const* const end = bytes.data() + to;
  for (uint8_t const* at = first; at != end;) {
    size_t const size = detail::code_point_size(at, end);
    if (size == 0) bubble();
    at += size;
  }
  return detail::owned(reinterpret_cast<char const*>(first), static_cast<size_t>(end - first));
}

}  // namespace core
}  // namespace temper

#endif
