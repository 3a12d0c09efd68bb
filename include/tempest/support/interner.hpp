// Gives equal byte strings equal ids.
#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include <tempest/support/arena.hpp>

namespace tempest {

/// Ids are dense, so they index plain vectors. The empty string is 0. Views stay valid as it grows.
class interner {
 public:
  word intern(std::string_view bytes) {
    if (bytes.empty()) return 0;
    if (entries_.size() * 2 > slots_.size()) rehash();
    word const hash = hash_of(bytes);
    slot& place = slots_[locate(bytes, hash)];
    if (place.id == 0) {
      word const offset = bytes_.allocate((bytes.size() + sizeof(word) - 1) / sizeof(word));
      bytes_.write(offset, bytes.data(), bytes.size());
      place = {hash, count_of(entries_)};
      entries_.emplace_back(bytes_.at<char>(offset), bytes.size());
    }
    return place.id;
  }

  /// The id of `bytes`, or 0 if they were never interned.
  word find(std::string_view bytes) const {
    return slots_.empty() || bytes.empty() ? 0 : slots_[locate(bytes, hash_of(bytes))].id;
  }

  /// The bytes are aligned for words.
  std::string_view operator[](word id) const { return entries_[id]; }
  word size() const { return count_of(entries_); }

 private:
  struct slot {
    word hash = 0, id = 0;
  };

  template <class Number>
  static std::uint64_t load(std::string_view bytes, std::size_t at) {
    Number value = 0;
    std::memcpy(&value, bytes.data() + at, sizeof value);
    return value;
  }

  /// A number that differs between any two texts of one size, from 1 to 8 bytes. Its reads overlap, to need no loop.
  static std::uint64_t packed(std::string_view bytes) {
    std::size_t const size = bytes.size();
    if (size >= 4) return load<std::uint32_t>(bytes, 0) << 32U | load<std::uint32_t>(bytes, size - 4);
    return load<std::uint8_t>(bytes, 0) << 16U | load<std::uint8_t>(bytes, size / 2) << 8U |
           load<std::uint8_t>(bytes, size - 1);
  }

  static bool are_equal(std::string_view left, std::string_view right) {
    if (left.size() != right.size()) return false;
    return left.size() <= sizeof(std::uint64_t) ? packed(left) == packed(right) : left == right;
  }

  /// `bytes` is not empty.
  static word hash_of(std::string_view bytes) {
    std::uint64_t hash = bytes.size();
    auto const mix = [&hash](std::uint64_t chunk) {
      hash = (hash ^ chunk) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32U;
    };
    for (; bytes.size() > sizeof hash; bytes.remove_prefix(sizeof hash)) mix(load<std::uint64_t>(bytes, 0));
    mix(packed(bytes));
    return static_cast<word>(hash * 0x9E3779B97F4A7C15U >> 32U);
  }

  std::size_t locate(std::string_view bytes, word hash) const {
    std::size_t const mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].id != 0 && (slots_[at].hash != hash || !are_equal(entries_[slots_[at].id], bytes)))
      at = (at + 1) & mask;
    return at;
  }

  [[gnu::noinline]] void rehash() {
    std::vector<slot> larger(slots_.empty() ? 512 : slots_.size() * 2);
    std::size_t const mask = larger.size() - 1;
    for (slot const moved : slots_) {
      if (moved.id == 0) continue;
      std::size_t at = moved.hash & mask;
      while (larger[at].id != 0) at = (at + 1) & mask;
      larger[at] = moved;
    }
    slots_ = std::move(larger);
  }

  arena bytes_;
  std::vector<std::string_view> entries_ = std::vector<std::string_view>(1);
  std::vector<slot> slots_;
};

/// Interned UTF-8 text: an identifier, a string literal or a doc comment. `none` is the empty text.
enum class name : word { none };

class name_table {
 public:
  name intern(std::string_view text) { return name{texts_.intern(text)}; }
  name find(std::string_view text) const { return name{texts_.find(text)}; }
  std::string_view operator[](name id) const { return texts_[index_of(id)]; }
  word size() const { return texts_.size(); }

 private:
  interner texts_;
};

}  // namespace tempest
