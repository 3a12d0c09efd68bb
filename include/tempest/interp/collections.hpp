// The operations on lists, maps, queues and bit vectors that call nothing back, and the steps of a sort.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <tempest/interp/numbers.hpp>

namespace tempest::interp::detail {

inline std::size_t clamped(std::int64_t index, std::size_t length) {
  return index < 0 ? 0 : std::min(static_cast<std::size_t>(index), length);
}

/// `added` may be `items` itself.
inline void insert_all(heap& memory, std::vector<value>& items, std::int64_t at, std::span<value const> added) {
  if (static_cast<std::uint64_t>(at) > items.size()) fail_bounds(at, items.size());
  memory.charge(added.size_bytes());
  std::vector<value> earlier;
  if (added.data() == items.data()) added = earlier = items;
  items.insert(items.begin() + at, added.begin(), added.end());
}

inline value splice(heap& memory, std::vector<value>& items, value const* operands) {
  auto const at = static_cast<std::ptrdiff_t>(clamped(operands[0].bits, items.size()));
  auto const count =
      static_cast<std::ptrdiff_t>(clamped(operands[1].bits, items.size() - static_cast<std::size_t>(at)));
  value const removed = memory.make_sequence(tag::list, {items.begin() + at, items.begin() + at + count});
  insert_all(memory, items, at + count, items_in(operands[2]));
  items.erase(items.begin() + at, items.begin() + at + count);
  return removed;
}

inline value apply_to_list(heap& memory, op id, value first, value const* rest) {
  if (id == op::list_builder_new) return memory.make_sequence(tag::list_builder);
  std::vector<value>& items = items_in(first);
  switch (id) {
    case op::list_get_or: return rest[0].natural() < items.size() ? item_at(first, rest[0].bits) : rest[1];
    case op::list_slice: {
      std::size_t const end = clamped(rest[1].bits, items.size()), begin = clamped(rest[0].bits, end);
      return memory.make_sequence(tag::list, std::span(items).subspan(begin, end - begin));
    }
    case op::list_to_list: return first.kind == tag::list ? first : memory.make_sequence(tag::list, items);
    case op::list_to_builder: return memory.make_sequence(tag::list_builder, items);
    case op::list_builder_insert: insert_all(memory, items, rest[1].bits, {rest, 1}); return {};
    case op::list_builder_add_all: insert_all(memory, items, std::ssize(items), items_in(rest[0])); return {};
    case op::list_builder_insert_all: insert_all(memory, items, rest[1].bits, items_in(rest[0])); return {};
    case op::list_builder_remove_last: {
      value const last = item_at(first, std::ssize(items) - 1);
      items.pop_back();
      return last;
    }
    case op::list_builder_fill: {
      auto const count = static_cast<std::size_t>(std::max(rest[1].int32(), 0));
      memory.charge(count * sizeof(value));
      items.insert(items.end(), count, rest[0]);
      return {};
    }
    case op::list_builder_clear: items.clear(); return {};
    case op::list_builder_reverse: std::reverse(items.begin(), items.end()); return {};
    case op::list_builder_splice: return splice(memory, items, rest);
    default: fail("not an operation on lists");
  }
}

inline void set_entry(heap& memory, table& entries, value key, value item) {
  if (entries.set(key, item)) memory.charge(2 * sizeof(table::entry));
}

inline value map_of_pairs(heap& memory, value pairs) {
  value const made = memory.make_table(tag::map);
  for (value const& pair : items_in(pairs)) {
    set_entry(memory, table_in(made), slot_at(pair, tag::pair, 0), slot_at(pair, tag::pair, 1));
  }
  return made;
}

inline value copy_table(heap& memory, table const& entries, tag kind) {
  memory.charge(entries.bytes());
  value const made = memory.make_table(kind);
  table_in(made).assign(entries);
  return made;
}

/// For `map_keys`, `map_values` and `map_to_list`.
inline value list_entries(heap& memory, table const& entries, op id) {
  value const made = memory.make_sequence(tag::list);
  std::vector<value>& items = items_in(made);
  items.reserve(entries.size);
  entries.for_each([&](table::entry const& entry) {
    memory.append(items, id == op::map_keys     ? entry.key
                         : id == op::map_values ? entry.item
                                                : memory.make_record(tag::pair, 2, std::array{entry.key, entry.item}));
  });
  return made;
}

inline value apply_to_map(heap& memory, op id, value first, value const* rest) {
  if (id == op::map_new) return map_of_pairs(memory, first);
  if (id == op::map_builder_new) return memory.make_table(tag::map_builder);
  table& entries = table_in(first);
  switch (id) {
    case op::map_length: return of_int32(entries.size);
    case op::map_has: return of_boolean(entries.find(rest[0]) != nullptr);
    case op::map_get:
    case op::map_get_or:
    case op::map_builder_remove: {
      table::entry* const found = entries.find(rest[0]);
      if (found == nullptr) return id == op::map_get_or ? rest[1] : bubbled;
      value const item = found->item;
      if (id == op::map_builder_remove) entries.remove(*found);
      return item;
    }
    case op::map_keys:
    case op::map_values:
    case op::map_to_list: return list_entries(memory, entries, id);
    case op::map_to_map: return first.kind == tag::map ? first : copy_table(memory, entries, tag::map);
    case op::map_to_builder: return copy_table(memory, entries, tag::map_builder);
    case op::map_builder_set: set_entry(memory, entries, rest[0], rest[1]); return {};
    case op::map_builder_clear: entries.assign({}); return {};
    default: fail("not an operation on maps");
  }
}

inline value apply_to_queue(heap& memory, op id, value first, value const* rest) {
  if (id == op::queue_new) return memory.make_sequence(tag::queue);
  auto& queue = object_in<sequence>(first, tag::queue);
  if (id == op::queue_is_empty) return of_boolean(queue.items.empty());
  if (id == op::queue_add) {
    memory.append(queue.items, rest[0]);
    return {};
  }
  if (queue.items.empty()) fail_bounds(0, 0);
  value const removed = std::exchange(queue.items[queue.size++], {});
  if (queue.size * std::size_t{2} >= queue.items.size()) {
    queue.items.erase(queue.items.begin(), queue.items.begin() + std::exchange(queue.size, 0));
  }
  return removed;
}

inline value apply_to_bits(heap& memory, op id, value first, value const* rest) {
  if (id == op::bit_vector_new) return memory.make_buffer(tag::bit_vector);
  std::string& bytes = object_in<buffer>(first, tag::bit_vector).bytes;
  std::int32_t const index = rest[0].int32();
  std::size_t const at = static_cast<word>(index) / 8;
  int const bit = 1 << (index & 7);
  bool const was_set = at < bytes.size() && (bytes[at] & bit) != 0;
  if (id == op::bit_vector_get) return of_boolean(was_set);
  if (index < 0) fail_bounds(index, 0);
  if (was_set == (rest[1].bits != 0)) return {};
  if (at >= bytes.size()) {
    memory.charge(at + 1 - bytes.size());
    bytes.resize(at + 1);
  }
  bytes[at] = static_cast<char>(bytes[at] ^ bit);
  return {};
}

/// A bottom-up merge sort that lives in registers and stops for each comparison, so that the machine makes the call.
class sorter {
 public:
  /// `first` and `second` are the call's window, and `verdict` takes its result. `from` ends up sorted.
  enum part : word { from, to, width, left, middle, right, end, verdict, first, second, register_count };

  explicit sorter(value* registers) : state_(registers) {}

  void start(heap& memory, value list) {
    for (part const copy : {from, to}) state_[copy] = memory.make_sequence(tag::list, items_in(list));
    for (part const count : {width, left, middle, right, end}) state_[count] = of_int64(count == width ? 1 : 0);
  }

  /// False once it is sorted.
  bool next_comparison() {
    if (is_merging()) take_verdict();
    std::int64_t const size = std::ssize(items_in(state_[from]));
    while (!is_merging()) {
      while (at(left) < at(middle)) take(left);
      while (at(right) < at(end)) take(right);
      if (at(end) == size) {
        std::swap(state_[from], state_[to]);
        at(end) = 0;
        if ((at(width) *= 2) >= size) return false;
      }
      at(left) = at(end);
      at(right) = at(middle) = std::min(at(left) + at(width), size);
      at(end) = std::min(at(middle) + at(width), size);
    }
    state_[first] = item(from, at(left));
    state_[second] = item(from, at(right));
    return true;
  }

 private:
  std::int64_t& at(part count) { return state_[count].bits; }
  value& item(part list, std::int64_t index) { return state_[list].address<sequence>()->items.begin()[index]; }
  bool is_merging() { return at(left) < at(middle) && at(right) < at(end); }

  /// By arithmetic, since the processor cannot predict a branch on it.
  void take_verdict() {
    std::int64_t const takes_left = state_[verdict].bits <= 0 ? 1 : 0, lower = at(left), upper = at(right);
    item(to, lower + upper - at(middle)) = item(from, upper - takes_left * (upper - lower));
    at(left) = lower + takes_left;
    at(right) = upper + 1 - takes_left;
  }

  void take(part side) {
    item(to, at(left) + at(right) - at(middle)) = item(from, at(side));
    ++at(side);
  }

  value* state_;
};

inline void store_sorted(value builder, value sorted) {
  if (items_in(builder).size() != items_in(sorted).size()) fail("list changed while sorting");
  items_in(builder).swap(items_in(sorted));
}

}  // namespace tempest::interp::detail
