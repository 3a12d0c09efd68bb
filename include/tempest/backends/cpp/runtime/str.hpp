// The string type.
#ifndef TEMPER_CORE_STR_HPP
#define TEMPER_CORE_STR_HPP

#include <atomic>
#include <cstring>
#include <new>
#include <ostream>
#include <string>

#include "blocks.hpp"
#include "numbers.hpp"
#include "values.hpp"

namespace temper {
namespace core {

class Piece;

/// Shared, immutable UTF-8. A literal costs no allocation.
class Str {
 public:
  constexpr Str() = default;
  Str(char const* bytes, size_t count) : Str(uninitialized(count)) {
    if (count != 0) std::memcpy(buffer(), bytes, count);
  }
  Str(char const* text) : Str(text, std::strlen(text)) {}
  Str(std::string const& text) : Str(text.data(), text.size()) {}
  Str(std::nullptr_t) = delete;

  Str(Str const& other) noexcept : data_(other.data_), size_(other.size_), is_counted_(other.is_counted_) {
    if (is_counted_) change_count(1);
  }
  Str(Str&& other) noexcept { swap(other); }
  Str& operator=(Str other) noexcept {
    swap(other);
    return *this;
  }
  ~Str() {
    if (is_counted_) drop(data_, size());
  }

  /// Of bytes that last as long as the program.
  static Str borrowed(char const* bytes, size_t count) {
    Str made;
    made.data_ = bytes;
    made.size_ = static_cast<int32_t>(count);
    return made;
  }

  /// Not followed by a zero byte.
  char const* data() const { return data_; }
  size_t size() const { return static_cast<size_t>(size_); }
  bool empty() const { return size_ == 0; }
  /// The index after the last code point.
  int32_t end_index() const { return size_; }
  std::string str() const { return std::string(data_, size()); }
  operator std::string() const { return str(); }

  friend bool operator==(Str const& left, Str const& right) {
    return left.size_ == right.size_ && std::memcmp(left.data_, right.data_, left.size()) == 0;
  }
  friend bool operator!=(Str const& left, Str const& right) { return !(left == right); }
  friend bool operator<(Str const& left, Str const& right) { return left.compare(right) < 0; }
  friend bool operator<=(Str const& left, Str const& right) { return left.compare(right) <= 0; }
  friend bool operator>(Str const& left, Str const& right) { return left.compare(right) > 0; }
  friend bool operator>=(Str const& left, Str const& right) { return left.compare(right) >= 0; }
  friend std::ostream& operator<<(std::ostream& out, Str const& text) { return out.write(text.data_, text.size_); }

  /// By code point: -1, 0 or 1.
  int32_t compare(Str const& other) const {
    int const order = std::memcmp(data_, other.data_, core::min(size(), other.size()));
    return order != 0 ? core::compare(order, 0) : core::compare(size_, other.size_);
  }

 private:
  friend Str concat(std::initializer_list<Piece> parts);

  /// It stands just before the bytes that it counts the owners of.
  using Count = std::atomic<std::ptrdiff_t>;

  static Str uninitialized(size_t count) {
    if (count > static_cast<size_t>(std::numeric_limits<int32_t>::max())) panic("the string is too long");
    char* const block = static_cast<char*>(detail::take_block(sizeof(Count) + count));
    new (block) Count(1);
    Str made = borrowed(block + sizeof(Count), count);
    made.is_counted_ = true;
    return made;
  }

  static Count& count_of(char const* bytes) {
    return *static_cast<Count*>(static_cast<void*>(const_cast<char*>(bytes) - sizeof(Count)));
  }

  /// Gives the count as it was.
  static std::ptrdiff_t change(Count& count, std::ptrdiff_t by) {
    if (!detail::is_alone()) return count.fetch_add(by, std::memory_order_acq_rel);
    std::ptrdiff_t const before = count.load(std::memory_order_relaxed);
    count.store(before + by, std::memory_order_relaxed);
    return before;
  }

  void change_count(std::ptrdiff_t by) const { change(count_of(data_), by); }

  // Inlined, this draws g++'s false warnings of a use after free.
  TEMPER_OUT_OF_LINE static void drop(char const* bytes, size_t count) {
    if (change(count_of(bytes), -1) == 1) detail::give_block(&count_of(bytes), sizeof(Count) + count);
  }

  char* buffer() { return const_cast<char*>(data_); }

  void swap(Str& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(is_counted_, other.is_counted_);
  }

  char const* data_ = "";
  int32_t size_ = 0;
  bool is_counted_ = false;
};

inline namespace literals {

inline Str operator""_s(char const* bytes, size_t count) { return Str::borrowed(bytes, count); }

}  // namespace literals

/// A part of a `concat`: a view of a string or a literal, or an integer's digits.
class Piece {
 public:
  Piece(Str const& text) : data_(text.data()), size_(text.size()) {}
  Piece(char const* text) : data_(text), size_(std::strlen(text)) {}
  Piece(int32_t number) {
    uint32_t rest = detail::bits(number < 0 ? neg(number) : number);
    do {
      digits_[sizeof digits_ - ++size_] = static_cast<char>('0' + rest % 10);
      rest /= 10;
    } while (rest != 0);
    if (number < 0) digits_[sizeof digits_ - ++size_] = '-';
  }

  char const* data() const { return data_ != nullptr ? data_ : digits_ + sizeof digits_ - size_; }
  size_t size() const { return size_; }

 private:
  char const* data_ = nullptr;
  size_t size_ = 0;
  char digits_[16] = {};
};

TEMPER_OUT_OF_LINE inline Str concat(std::initializer_list<Piece> parts) {
  size_t total = 0;
  for (Piece const& part : parts) total += part.size();
  Str made = Str::uninitialized(total);
  char* end = made.buffer();
  for (Piece const& part : parts) {
    std::memcpy(end, part.data(), part.size());
    end += part.size();
  }
  return made;
}

[[noreturn]] inline void fail(Str const& message) { panic(message.str()); }

}  // namespace core
}  // namespace temper

#endif
