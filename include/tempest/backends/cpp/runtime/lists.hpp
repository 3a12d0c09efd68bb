// Lists, queues and bit vectors. An operation with a callback takes a list that the callback cannot change.
#ifndef TEMPER_CORE_LISTS_HPP
#define TEMPER_CORE_LISTS_HPP

#include <algorithm>
#include <deque>
#include <numeric>

#include "list_types.hpp"
#include "strings.hpp"

namespace temper {
namespace core {

template <class T>
using Queue = std::shared_ptr<std::deque<T>>;
using BitVector = std::shared_ptr<std::vector<bool>>;

namespace detail {

template <class T>
List<T> frozen(std::vector<T> items) {
  return List<T>(Adopt(), std::make_shared<std::vector<T>>(std::move(items)));
}

template <class T>
ListBuilder<T> thawed(std::vector<T> items) {
  std::shared_ptr<void> const owner(nullptr, BuilderItems<T>{std::move(items)});
  BuilderItems<T>* const holder = std::get_deleter<BuilderItems<T>>(owner);
  if (holder == nullptr) panic("the runtime needs run-time type information");
  return ListBuilder<T>(Adopt(), std::shared_ptr<std::vector<T>>(owner, &holder->items));
}

inline int32_t clamped(int32_t index, int32_t length) { return max(0, min(index, length)); }

}  // namespace detail

template <class T>
List<T> list(std::initializer_list<T> items) {
  return List<T>(items);
}
/// It starts with room for 64 bytes, which saves the first few reallocations.
template <class T>
ListBuilder<T> list_builder() {
  std::vector<T> items;
  items.reserve(1 + 63 / sizeof(T));
  return detail::thawed(std::move(items));
}
template <class T>
List<T> to_list(ListView<T> const& items) {
  return detail::frozen(*items);
}
/// For a builder that is not used again, and so can itself become the list.
template <class T>
List<T> take_list(ListBuilder<T> const& items) {
  if (auto* const holder = std::get_deleter<detail::BuilderItems<T>>(items.temper_pointer())) holder->is_frozen = true;
  return core::narrow<List<T>>(items);
}
template <class T>
ListBuilder<T> to_builder(ListView<T> const& items) {
  return detail::thawed(*items);
}
template <class T>
int32_t length(ListView<T> const& items) {
  return static_cast<int32_t>(items->size());
}

template <class T>
typename std::vector<T>::const_reference at(ListView<T> const& items, int32_t index) {
  std::vector<T> const& all = *items;
  return all[detail::checked(index, all.size())];
}

template <class T>
T get_or(ListView<T> const& items, int32_t index, Exactly<T> fallback) {
  if (static_cast<size_t>(index) < items->size()) return core::at(items, index);
  return fallback;
}

template <class T>
List<T> slice(ListView<T> const& items, int32_t begin, int32_t end) {
  end = detail::clamped(end, core::length(items));
  return detail::frozen(std::vector<T>(items->begin() + detail::clamped(begin, end), items->begin() + end));
}

/// A list's items, for a range-for that keeps them alive.
template <class T>
struct Items {
  ListView<T> items;

  auto begin() const { return items->cbegin(); }
  auto end() const { return items->cend(); }
};

template <class T>
Items<T> each(ListView<T> items) {
  return {std::move(items)};
}

template <class U, class T, class Transform>
List<U> map(ListView<T> const& items, Transform const& transform) {
  std::vector<U> results;
  results.reserve(items->size());
  for (auto&& item : *items) results.push_back(transform(item));
  return detail::frozen(std::move(results));
}

template <class T, class Predicate>
List<T> filter(ListView<T> const& items, Predicate const& is_wanted) {
  std::vector<T> kept;
  for (auto&& item : *items) {
    if (is_wanted(item)) kept.push_back(item);
  }
  return detail::frozen(std::move(kept));
}

template <class U, class T, class Accumulate>
U reduce_from(ListView<T> const& items, Exactly<U> total, int32_t index, Accumulate const& accumulate) {
  for (; index < core::length(items); ++index) total = accumulate(total, core::at(items, index));
  return total;
}

template <class T, class Accumulate>
T reduce(ListView<T> const& items, Accumulate const& accumulate) {
  return core::reduce_from<T>(items, core::at(items, 0), 1, accumulate);
}

template <class T, class Stringify>
Str join(ListView<T> const& items, Str const& separator, Stringify const& stringify) {
  std::string text;
  for (int32_t index = 0; index < core::length(items); ++index) {
    if (index != 0) text.append(separator.data(), separator.size());
    Str const part = stringify(core::at(items, index));
    text.append(part.data(), part.size());
  }
  return text;
}

namespace detail {

/// Each turn makes two choices without a branch, neither of which waits for the other, and no half can run out.
/// False if the ends did not meet, as they may not when `precedes` is no order.
template <class Precedes>
bool merge_from_both_ends(uint32_t const* from, uint32_t* to, size_t size, Precedes const& precedes) {
  size_t const middle = size / 2;
  size_t left = 0, right = middle, left_end = middle, right_end = size;
  auto const either = [](size_t is_first, uint32_t first, uint32_t second) {
    return second ^ ((first ^ second) & (0U - static_cast<uint32_t>(is_first)));
  };
  for (size_t place = 0; place < middle; ++place) {
    size_t const starts_left = precedes(from[left], from[right]) ? 1 : 0;
    size_t const ends_right = precedes(from[left_end - 1], from[right_end - 1]) ? 1 : 0;
    to[place] = either(starts_left, from[left], from[right]);
    to[size - 1 - place] = either(ends_right, from[right_end - 1], from[left_end - 1]);
    left += starts_left;
    right += 1 - starts_left;
    left_end -= 1 - ends_right;
    right_end -= ends_right;
  }
  if (size % 2 == 1) to[middle] = from[left < left_end ? left : right];
  return left <= left_end && right <= right_end;
}

/// Both arrays start with the same indices.
template <class Precedes>
void merge_sort(uint32_t* from, uint32_t* to, size_t size, Precedes const& precedes) {
  size_t const middle = size / 2;
  if (middle > 1) detail::merge_sort(to, from, middle, precedes);
  if (size > 2) detail::merge_sort(to + middle, from + middle, size - middle, precedes);
  if (detail::merge_from_both_ends(from, to, size, precedes)) return;
  std::merge(from, from + middle, from + middle, from + size, to,
             [&](uint32_t second, uint32_t first) { return !precedes(first, second); });
}

}  // namespace detail

/// A merge sort: stable, and safe with a comparison that is no order.
template <class T, class Compare>
List<T> sorted(ListView<T> const& items, Compare const& order) {
  std::vector<T> all = *items, result;
  std::vector<uint32_t> places(all.size());
  std::iota(places.begin(), places.end(), 0U);
  std::vector<uint32_t> spare = places;
  detail::merge_sort(spare.data(), places.data(), all.size(),
                     [&](uint32_t first, uint32_t second) { return order(all[first], all[second]) <= 0; });
  result.reserve(all.size());
  for (uint32_t const place : places) result.push_back(std::move(all[place]));
  return detail::frozen(std::move(result));
}

template <class T, class Compare>
void sort(ListBuilder<T> const& items, Compare const& order) {
  List<T> const result = core::sorted(items, order);
  if (result->size() != items->size()) panic("list changed while sorting");
  items->swap(*result.temper_pointer());
}

template <class T>
void insert(ListBuilder<T> const& items, Exactly<T> item, int32_t index) {
  if (static_cast<size_t>(index) > items->size()) detail::out_of_bounds(index, items->size());
  items->insert(items->begin() + index, std::move(item));
}

template <class T>
void insert_all(ListBuilder<T> const& items, ListView<T> added, int32_t index) {
  if (static_cast<size_t>(index) > items->size()) detail::out_of_bounds(index, items->size());
  if (added == items) added = core::to_list(items);
  items->insert(items->begin() + index, added->begin(), added->end());
}

template <class T>
void add_all(ListBuilder<T> const& items, ListView<T> const& added) {
  core::insert_all(items, added, core::length(items));
}

template <class T>
void set(ListBuilder<T> const& items, int32_t index, Exactly<T> item) {
  (*items)[detail::checked(index, items->size())] = std::move(item);
}

template <class T>
T remove_last(ListBuilder<T> const& items) {
  if (items->empty()) detail::out_of_bounds(-1, 0);
  T last = std::move(items->back());
  items->pop_back();
  return last;
}

template <class T>
void reverse(ListBuilder<T> const& items) {
  std::reverse(items->begin(), items->end());
}

template <class T>
List<T> splice(ListBuilder<T> const& items, int32_t index, int32_t count, ListView<T> const& added) {
  int32_t const begin = detail::clamped(index, core::length(items));
  int32_t const end = begin + detail::clamped(count, core::length(items) - begin);
  List<T> removed = core::slice(items, begin, end);
  core::insert_all(items, added, end);
  items->erase(items->begin() + begin, items->begin() + end);
  return removed;
}

inline List<Str> split(Str const& text, Str const& separator) {
  std::vector<Str> pieces;
  int32_t begin = 0;
  if (separator.empty()) {
    for (; has_index(text, begin); begin = next(text, begin)) pieces.push_back(slice(text, begin, next(text, begin)));
  } else {
    for (int32_t end; (end = index_of(text, separator, begin)) != no_index; begin = end + separator.end_index()) {
      pieces.push_back(slice(text, begin, end));
    }
    pieces.push_back(slice(text, begin, text.end_index()));
  }
  return detail::frozen(std::move(pieces));
}

inline Str from_code_points(ListView<int32_t> const& code_points) {
  std::string text;
  for (int32_t const code_point : *code_points) {
    detail::Encoded const encoded(code_point);
    text.append(encoded.bytes, encoded.size);
  }
  return text;
}

template <class T>
Queue<T> queue() {
  return std::make_shared<std::deque<T>>();
}

template <class T>
T remove_first(Queue<T> const& items) {
  if (items->empty()) detail::out_of_bounds(0, 0);
  T first = std::move(items->front());
  items->pop_front();
  return first;
}

/// It grows as bits are set.
inline BitVector bit_vector(int32_t /*capacity*/) { return std::make_shared<std::vector<bool>>(); }

inline bool get_bit(BitVector const& bits, int32_t index) {
  return static_cast<size_t>(index) < bits->size() && (*bits)[static_cast<size_t>(index)];
}

inline void set_bit(BitVector const& bits, int32_t index, bool value) {
  if (index < 0) detail::out_of_bounds(index, 0);
  if (value == get_bit(bits, index)) return;
  if (static_cast<size_t>(index) >= bits->size()) bits->resize(static_cast<size_t>(index) + 1);
  (*bits)[static_cast<size_t>(index)] = value;
}

}  // namespace core
}  // namespace temper

#endif
