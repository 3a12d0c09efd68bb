// The meaning of `any_eq` and `function_alias`.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <tempest/interp/image.hpp>

namespace tempest::interp::detail {

/// What a function is compared as. An alias has it in one more slot, after those of its captures.
inline value identity_of(value held) {
  if (held.kind != tag::function) return held;
  record& function = *held.address<record>();
  bool const is_alias = function.size > static_cast<routine const*>(function.shape)->captures.size();
  return is_alias ? function.slots()[function.size - 1] : held;
}

inline value make_alias(heap& memory, value function, value identity) {
  auto& original = object_in<record>(function, tag::function);
  word const captures = count_of(static_cast<routine const*>(original.shape)->captures);
  value const made = memory.make_record(tag::function, captures + 1, {original.slots(), captures}, original.shape);
  made.address<record>()->slots()[captures] = identity_of(identity);
  return made;
}

/// The integer that a number of any type equals, if there is one. -0.0 equals none.
inline std::optional<std::int64_t> whole_number_in(value held) {
  if (held.kind == tag::int32 || held.kind == tag::int64) return held.bits;
  if (held.kind != tag::float64 || !(held.float64() >= -0x1p63 && held.float64() < 0x1p63)) return std::nullopt;
  auto const whole = static_cast<std::int64_t>(held.float64());
  return of_float64(static_cast<double>(whole)).bits == held.bits ? std::optional(whole) : std::nullopt;
}

/// Appends what a List, Map, Pair or ValueResult holds. False for any other value.
inline bool append_contents(value held, std::vector<value>& parts) {
  switch (held.kind) {
    case tag::list: parts.insert(parts.end(), items_in(held).begin(), items_in(held).end()); return true;
    case tag::map:
      table_in(held).for_each([&](table::entry const& entry) { parts.insert(parts.end(), {entry.key, entry.item}); });
      return true;
    case tag::pair:
    case tag::value_result: {
      record& fields = *held.address<record>();
      parts.insert(parts.end(), fields.slots(), fields.slots() + fields.size);
      return true;
    }
    default: return false;
  }
}

inline bool are_equal(value left, value right) {
  std::vector<value> lefts;
  std::vector<value> rights;
  for (;;) {
    if (left.kind != right.kind) {
      std::optional<std::int64_t> const whole = whole_number_in(left);
      if (!whole || whole != whole_number_in(right)) return false;
    } else if (!are_same(identity_of(left), identity_of(right))) {
      if (!append_contents(left, lefts) || !append_contents(right, rights)) return false;
      if (lefts.size() != rights.size()) return false;
    }
    if (lefts.empty()) return true;
    left = lefts.back();
    right = rights.back();
    lefts.pop_back();
    rights.pop_back();
  }
}

}  // namespace tempest::interp::detail
