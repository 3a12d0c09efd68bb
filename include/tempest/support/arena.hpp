// Append-only storage whose contents never move and whose copies share what was there before.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest {

/// Runs of words addressed by 32-bit offsets; offset 0 is never handed out.
///
/// A copy shares the pages written so far and appends to pages of its own, so it costs one pointer a page,
/// and any number of threads may copy and read one arena. Words are written only through `std::memcpy`,
/// which lets them be read back as ids of any type.
class arena {
 public:
  arena() = default;
  arena(arena const& other) : pages_(other.pages_), owners_(other.owners_) {}
  arena(arena&&) noexcept = default;
  arena& operator=(arena const& other) { return *this = arena(other); }
  arena& operator=(arena&&) noexcept = default;
  ~arena() = default;

  /// Reserves `count` adjacent words. Fill them through `write` or a `writer` before the arena is next copied.
  word allocate(std::size_t count) {
    if (count > end_ - next_) grow(count);
    word const offset = next_;
    next_ += static_cast<word>(count);
    return offset;
  }

  void write(word offset, void const* data, std::size_t bytes) {
    if (bytes != 0) std::memcpy(address(offset), data, bytes);
  }

  /// Writes words one after another.
  struct writer {
    std::byte* next;

    void put(std::same_as<word> auto... values) {
      std::array const all{values...};
      std::memcpy(next, all.data(), sizeof all);
      next += sizeof all;
    }
  };

  writer writer_at(word offset) { return {address(offset)}; }

  template <class Item = word>
  Item const* at(word offset) const {
    return static_cast<Item const*>(static_cast<void const*>(address(offset)));
  }

  /// Hints that some cache lines, of what was written a little after `offset`, will be read soon.
  void look_ahead([[maybe_unused]] word offset, [[maybe_unused]] word lines) const {
#ifdef __GNUC__
    constexpr std::uintptr_t distance = 4096, line_bytes = 64;
    // An integer, because the address may be beyond the page.
    std::uintptr_t const ahead = reinterpret_cast<std::uintptr_t>(address(offset)) + distance;
#pragma GCC unroll 4
    for (word line = 0; line < lines; ++line) {
      __builtin_prefetch(
          reinterpret_cast<void const*>(ahead + line * line_bytes));  // NOLINT(performance-no-int-to-ptr)
    }
    __asm__ volatile("");  // Or g++ finds that the function has no effect, and drops each call.
#endif
  }

  /// Every offset handed out is below this.
  std::size_t extent() const { return pages_.size() << page_bits; }

 private:
  static constexpr word page_bits = 14, page_words = word{1} << page_bits;
  static constexpr std::size_t max_pages = (std::size_t{1} << (32 - page_bits)) - 1;

  std::byte* address(word offset) const {
    return pages_[offset >> page_bits] + std::size_t{offset & (page_words - 1)} * sizeof(word);
  }

  [[gnu::noinline]] void grow(std::size_t count) {
    std::size_t const skipped = pages_.empty() ? 1 : 0;
    std::size_t const pages = (count + skipped + page_words - 1) >> page_bits, bytes = page_words * sizeof(word);
    if (pages_.size() + pages > max_pages) throw std::length_error("tempest: the program is over 16 GiB");
    std::byte* const start = owners_.emplace_back(new std::byte[pages * bytes]).get();
    next_ = static_cast<word>(extent() + skipped);
    for (std::size_t page = 0; page < pages; ++page) pages_.push_back(start + page * bytes);
    end_ = static_cast<word>(extent());
  }

  std::vector<std::byte*> pages_;
  std::vector<std::shared_ptr<std::byte[]>> owners_;
  word next_ = 0, end_ = 0;
};

}  // namespace tempest
