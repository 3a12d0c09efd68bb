// Maps that keep their keys in the order of insertion.
#ifndef TEMPER_CORE_MAPS_HPP
#define TEMPER_CORE_MAPS_HPP

#include "lists.hpp"

namespace temper {
namespace core {
namespace detail {

inline uint32_t hash_of(int32_t key) { return static_cast<uint32_t>(bits(key) * uint64_t{0x9E3779B97F4A7C15} >> 32U); }

inline uint32_t hash_of(Str const& key) {
  uint32_t hash = 2166136261U;
  for (int32_t index = 0; index < key.end_index(); ++index) hash = (hash ^ byte_at(key, index)) * 16777619U;
  return hash_of(static_cast<int32_t>(hash));
}

/// For Booleans, enums and the other integers.
template <class Key, class = std::enable_if_t<!std::is_class<Key>::value>>
uint32_t hash_of(Key key) {
  auto const wide = static_cast<uint64_t>(key);
  return static_cast<uint32_t>((wide ^ wide >> 32U) * uint64_t{0x9E3779B97F4A7C15} >> 32U);
}

/// For Bytes and value records.
template <class Key>
auto hash_of(Key const& key) -> decltype(key.temper_hash()) {
  return key.temper_hash();
}

}  // namespace detail

/// The hash of a record with these fields.
template <class... Fields>
uint32_t hash_all(Fields const&... fields) {
  uint32_t hash = 0;
  for (uint32_t const part : {0U, detail::hash_of(fields)...}) hash = hash * 31U + part;
  return hash;
}

namespace Mapped {

template <class K, class V>
class Ordered {
 public:
  bool is_builder = false;

  int32_t size() const { return size_; }
  bool has(K const& key) const { return find(key) != 0; }
  V get_or(K const& key, V fallback) const {
    uint32_t const found = find(key);
    if (found != 0) return entries_[found - 1].value;
    return fallback;
  }

  /// Null if the key is absent.
  V const* look_up(K const& key) const {
    uint32_t const found = find(key);
    return found == 0 ? nullptr : &entries_[found - 1].value;
  }

  /// Bubbles if the key is absent.
  V const& get(K const& key) const { return entries_[place_of(key)].value; }

  void set(K key, V value) {
    if (entries_.size() * 2 >= slots_.size()) rebuild();
    uint32_t const hash = detail::hash_of(key);
    uint32_t& slot = slots_[locate(key, hash)];
    if (slot != 0) {
      entries_[slot - 1].value = std::move(value);
      return;
    }
    entries_.push_back({std::move(key), std::move(value), hash, true});
    slot = static_cast<uint32_t>(entries_.size());
    ++size_;
  }

  /// Bubbles if the key is absent.
  V remove(K const& key) {
    Entry& entry = entries_[place_of(key)];
    entry.is_live = false;
    V removed = std::exchange(entry.value, V());
    if (static_cast<size_t>(--size_) * 2 + 8 < entries_.size()) rebuild();
    return removed;
  }

  void clear() {
    size_ = 0;
    slots_.clear();
    entries_.clear();
  }

  /// Calls `visit(key, value)`, which must not change this map.
  template <class Visit>
  void for_each(Visit const& visit) const {
    for (Entry const& entry : entries_) {
      if (entry.is_live) visit(entry.key, entry.value);
    }
  }

 private:
  struct Entry {
    K key;
    V value;
    uint32_t hash;
    bool is_live;
  };

  /// The slot that has the key, or the empty one where it would go.
  size_t locate(K const& key, uint32_t hash) const {
    size_t const mask = slots_.size() - 1;
    size_t slot = hash & mask;
    for (; slots_[slot] != 0; slot = (slot + 1) & mask) {
      Entry const& entry = entries_[slots_[slot] - 1];
      if (entry.hash == hash && entry.is_live && entry.key == key) break;
    }
    return slot;
  }

  uint32_t find(K const& key) const { return size_ == 0 ? 0 : slots_[locate(key, detail::hash_of(key))]; }

  size_t place_of(K const& key) const {
    uint32_t const found = find(key);
    if (found == 0) bubble();
    return found - 1;
  }

  void rebuild() {
    entries_.erase(std::remove_if(entries_.begin(), entries_.end(), [](Entry const& entry) { return !entry.is_live; }),
                   entries_.end());
    size_t count = 8;
    while (count < entries_.size() * 3) count *= 2;
    slots_ = std::vector<uint32_t>(count);
    uint32_t number = 0;
    for (Entry const& entry : entries_) slots_[locate(entry.key, entry.hash)] = ++number;
  }

  std::vector<Entry> entries_;
  std::vector<uint32_t> slots_;  ///< One more than an index into `entries_`, or 0.
  int32_t size_ = 0;
};

}  // namespace Mapped

template <class K, class V>
using Map = std::shared_ptr<Mapped::Ordered<K, V>>;
template <class K, class V>
using MapBuilder = Map<K, V>;

template <class K, class V>
Map<K, V> map_of(List<Pair<K, V>> const& pairs) {
  Map<K, V> made = std::make_shared<Mapped::Ordered<K, V>>();
  for (Pair<K, V> const& entry : *pairs) made->set(entry.key, entry.value);
  return made;
}

template <class K, class V>
MapBuilder<K, V> map_builder(Mapped::Ordered<K, V> entries = {}) {
  entries.is_builder = true;
  return std::make_shared<Mapped::Ordered<K, V>>(std::move(entries));
}

template <class K, class V>
bool is_builder(Map<K, V> const& entries) {
  return entries->is_builder;
}
template <class K, class V>
MapBuilder<K, V> to_builder(Map<K, V> const& entries) {
  return core::map_builder(*entries);
}

template <class K, class V>
Map<K, V> to_map(Map<K, V> const& entries) {
  Map<K, V> made = std::make_shared<Mapped::Ordered<K, V>>(*entries);
  made->is_builder = false;
  return made;
}

template <class R, class K, class V, class Transform>
List<R> to_list_with(Map<K, V> const& entries, Transform const& transform) {
  std::vector<R> results;
  results.reserve(static_cast<size_t>(entries->size()));
  entries->for_each([&](K const& key, V const& value) { results.push_back(transform(key, value)); });
  return detail::frozen(std::move(results));
}

template <class K, class V>
List<K> keys(Map<K, V> const& entries) {
  return core::to_list_with<K>(entries, [](K const& key, V const& /*value*/) { return key; });
}
template <class K, class V>
List<V> values(Map<K, V> const& entries) {
  return core::to_list_with<V>(entries, [](K const& /*key*/, V const& value) { return value; });
}
template <class K, class V>
List<Pair<K, V>> to_list(Map<K, V> const& entries) {
  return core::to_list_with<Pair<K, V>>(entries, &pair<K, V>);
}

}  // namespace core
}  // namespace temper

#endif
