// Maps that keep their keys in the order of insertion.
#ifndef TEMPER_CORE_MAPS_HPP
#define TEMPER_CORE_MAPS_HPP

#include <map>
#include <unordered_map>

#include "hashes.hpp"
#include "lists.hpp"

namespace temper {
namespace core {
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

  struct Entry {
    K key;
    V value;
    uint32_t hash;
    bool is_live;
  };

  /// For a range `for`.
  class Cursor {
   public:
    Cursor(Entry const* at, Entry const* end) : at_(at), end_(end) { skip_removed(); }

    Entry const& operator*() const { return *at_; }
    bool operator!=(Cursor const& other) const { return at_ != other.at_; }
    void operator++() {
      ++at_;
      skip_removed();
    }

   private:
    void skip_removed() {
      while (at_ != end_ && !at_->is_live) ++at_;
    }

    Entry const* at_;
    Entry const* end_;
  };

  Cursor begin() const { return {entries_.data(), entries_.data() + entries_.size()}; }
  Cursor end() const { return {entries_.data() + entries_.size(), entries_.data() + entries_.size()}; }

 private:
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

/// A map or a builder: Temper's `Mapped`. It copies a standard map that it is made from.
template <class K, class V>
class ReadOnlyMap : public detail::Handle<Mapped::Ordered<K, V>> {
  using Entries = Mapped::Ordered<K, V>;
  using Base = detail::Handle<Entries>;

 public:
  ReadOnlyMap(detail::Adopt mark, std::shared_ptr<Entries> entries) : Base(mark, std::move(entries)) {}
  ReadOnlyMap() : Base({}, detail::no_contents<Entries>()) {}
  ReadOnlyMap(std::nullptr_t) : Base({}, nullptr) {}

  ReadOnlyMap(std::initializer_list<Pair<K, V>> pairs) : Base({}, std::make_shared<Entries>()) {
    for (Pair<K, V> const& each : pairs) add(each.key, each.value);
  }

  template <class Key, class Value, class... Rest, class = detail::IfFits<Key, K>, class = detail::IfFits<Value, V>>
  ReadOnlyMap(std::map<Key, Value, Rest...> const& given) : Base({}, std::make_shared<Entries>()) {
    for (auto const& each : given) add(each.first, each.second);
  }

  /// Keys that have an order are put in it, so that no result depends on the standard library's hashes.
  template <class Key, class Value, class... Rest, class = detail::IfFits<Key, K>, class = detail::IfFits<Value, V>>
  ReadOnlyMap(std::unordered_map<Key, Value, Rest...> const& given) : Base({}, std::make_shared<Entries>()) {
    std::vector<std::pair<Key const, Value> const*> pairs;
    for (auto const& each : given) pairs.push_back(&each);
    sort_by_key(pairs, 0);
    for (auto const* each : pairs) add(each->first, each->second);
  }

  /// Each entry has a `key` and a `value`.
  auto begin() const { return this->get()->begin(); }
  auto end() const { return this->get()->end(); }

 private:
  void add(K key, V value) { this->temper_pointer()->set(std::move(key), std::move(value)); }

  template <class Pairs>
  static auto sort_by_key(Pairs& pairs, int /*preferred*/) -> decltype(void(pairs[0]->first < pairs[0]->first)) {
    std::sort(pairs.begin(), pairs.end(), [](auto left, auto right) { return left->first < right->first; });
  }
  template <class Pairs>
  static void sort_by_key(Pairs& /*pairs*/, long /*otherwise*/) {}
};

template <class K, class V>
Map<K, V> to_map(ReadOnlyMap<K, V> const& entries) {
  auto made = std::make_shared<Mapped::Ordered<K, V>>(*entries);
  made->is_builder = false;
  return Map<K, V>(detail::Adopt(), std::move(made));
}

/// A map that never changes. Made from a builder, it is a copy.
template <class K, class V>
class Map : public ReadOnlyMap<K, V> {
  using Base = ReadOnlyMap<K, V>;

 public:
  using ReadOnlyMap<K, V>::ReadOnlyMap;
  Map() = default;
  Map(Base const& entries) : Base(entries && entries->is_builder ? Base(core::to_map(entries)) : entries) {}
};

/// Made by `map_builder`.
template <class K, class V>
class MapBuilder : public ReadOnlyMap<K, V> {
  using Entries = Mapped::Ordered<K, V>;

 public:
  MapBuilder(detail::Adopt mark, std::shared_ptr<Entries> entries) : ReadOnlyMap<K, V>(mark, std::move(entries)) {}
  MapBuilder(std::nullptr_t = nullptr) : ReadOnlyMap<K, V>(nullptr) {}

  Entries& operator*() const { return *this->temper_pointer(); }
  Entries* operator->() const { return this->temper_pointer().get(); }
};

template <class K, class V>
Map<K, V> map_of(ListView<Pair<K, V>> const& pairs) {
  auto made = std::make_shared<Mapped::Ordered<K, V>>();
  for (Pair<K, V> const& entry : *pairs) made->set(entry.key, entry.value);
  return Map<K, V>(detail::Adopt(), std::move(made));
}

template <class K, class V>
MapBuilder<K, V> map_builder(Mapped::Ordered<K, V> entries = {}) {
  entries.is_builder = true;
  return MapBuilder<K, V>(detail::Adopt(), std::make_shared<Mapped::Ordered<K, V>>(std::move(entries)));
}

template <class K, class V>
bool is_builder(ReadOnlyMap<K, V> const& entries) {
  return entries->is_builder;
}
template <class K, class V>
MapBuilder<K, V> to_builder(ReadOnlyMap<K, V> const& entries) {
  return core::map_builder(*entries);
}

template <class R, class K, class V, class Transform>
List<R> to_list_with(ReadOnlyMap<K, V> const& entries, Transform const& transform) {
  std::vector<R> results;
  results.reserve(static_cast<size_t>(entries->size()));
  entries->for_each([&](K const& key, V const& value) { results.push_back(transform(key, value)); });
  return detail::frozen(std::move(results));
}

template <class K, class V>
List<K> keys(ReadOnlyMap<K, V> const& entries) {
  return core::to_list_with<K>(entries, [](K const& key, V const& /*value*/) { return key; });
}
template <class K, class V>
List<V> values(ReadOnlyMap<K, V> const& entries) {
  return core::to_list_with<V>(entries, [](K const& /*key*/, V const& value) { return value; });
}
template <class K, class V>
List<Pair<K, V>> to_list(ReadOnlyMap<K, V> const& entries) {
  return core::to_list_with<Pair<K, V>>(entries, &pair<K, V>);
}

}  // namespace core
}  // namespace temper

#endif
