// The object behind Map and MapBuilder: a hash table that keeps insertion order.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <vector>

#include <tempest/interp/value.hpp>

namespace tempest::interp::detail {

/// Its `size` is the number of keys.
class table : public object {
 public:
  struct entry {
    value key, item;  ///< Both unset once removed.
  };

  entry* find(value key) {
    word const number = slots_.empty() ? 0 : slot_for(key);
    return number == 0 ? nullptr : &entries_[number - 1];
  }

  /// Whether the key is new.
  bool set(value key, value item) {
    if (entries_.size() * 2 >= slots_.size()) rebuild();
    word& number = slot_for(key);
    if (number != 0) {
      entries_[number - 1].item = item;
      return false;
    }
    entries_.push_back({key, item});
    number = count_of(entries_);
    ++size;
    return true;
  }

  void remove(entry& found) {
    found = {};
    if (--size * std::size_t{8} < entries_.size() && entries_.size() > 16) rebuild();
  }

  void assign(table const& other) {
    entries_ = other.entries_;
    slots_ = other.slots_;
    size = other.size;
  }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (entry const& found : entries_) {
      if (found.key.kind != tag::none) visit(found);
    }
  }

  std::size_t bytes() const { return entries_.capacity() * sizeof(entry) + slots_.capacity() * sizeof(word); }

 private:
  static word hash_of(value key) {
    if (key.kind == tag::int32) return static_cast<word>(key.natural() * 0x9E3779B97F4A7C15U >> 32U);
    auto& string = object_in<text>(key, tag::string);
    if (string.hash == 0) string.hash = static_cast<word>(std::hash<std::string_view>{}(string.view()));
    return string.hash;
  }

  /// The slot that has the key, or the empty one where it would go.
  word& slot_for(value key) {
    std::size_t const mask = slots_.size() - 1;
    std::size_t at = hash_of(key) & mask;
    while (slots_[at] != 0 && !are_same(entries_[slots_[at] - 1].key, key)) at = (at + 1) & mask;
    return slots_[at];
  }

  void rebuild() {
    std::erase_if(entries_, [](entry const& found) { return found.key.kind == tag::none; });
    slots_.assign(std::bit_ceil(std::max<std::size_t>(8, entries_.size() * 3)), 0);
    for (word index = 0; index < entries_.size(); ++index) slot_for(entries_[index].key) = index + 1;
  }

  std::vector<entry> entries_;
  std::vector<word> slots_;  ///< Entries' numbers, counted from 1.
};

inline table& table_in(value held) { return object_in<table>(held, tag::map, tag::map_builder); }

}  // namespace tempest::interp::detail
