// Values as registers hold them, and the objects that they point to.
//
// Scalars are unboxed. Every value carries a tag, which lets generics be erased and the collector be exact. The tag is
// checked wherever a pointer is followed, so no program can make the interpreter misread memory.
#pragma once

#include <bit>
#include <cmath>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/interp/outcome.hpp>
#include <tempest/ir/types.hpp>

namespace tempest::interp::detail {

/// The kind of a value's own type: `nullable` for null, `nominal` for an instance, `none` for what was never set.
using tag = type_kind;

struct value {
  std::int64_t bits = 0;  ///< An integer, sign-extended; a Float64's bits; or an address.
  tag kind = tag::none;

  constexpr value() = default;
  constexpr value(std::int64_t payload, tag of) : bits(payload), kind(of) {}
  constexpr value(value const&) = default;
  ~value() = default;

  /// Field by field, because one wide load stalls on the two narrow stores that wrote a register.
  constexpr value& operator=(value const& other) {  // NOLINT(modernize-use-equals-default,cert-oop54-cpp)
    bits = other.bits;
    kind = other.kind;
    return *this;
  }

  constexpr std::int32_t int32() const { return static_cast<std::int32_t>(bits); }
  constexpr std::uint64_t natural() const { return static_cast<std::uint64_t>(bits); }
  constexpr double float64() const { return std::bit_cast<double>(bits); }

  template <class Pointee>
  Pointee* address() const {
    return reinterpret_cast<Pointee*>(static_cast<std::intptr_t>(bits));  // NOLINT(performance-no-int-to-ptr)
  }
};

constexpr value of_boolean(bool truth) { return {truth ? 1 : 0, tag::boolean}; }
/// Wraps.
constexpr value of_int32(std::integral auto number) { return {static_cast<std::int32_t>(number), tag::int32}; }
constexpr value of_int64(std::integral auto number) { return {static_cast<std::int64_t>(number), tag::int64}; }
constexpr value of_float64(double number) { return {std::bit_cast<std::int64_t>(number), tag::float64}; }
constexpr value of_index(std::size_t offset) { return {static_cast<std::int64_t>(offset), tag::string_index}; }
inline value of_address(void const* place, tag kind) { return {reinterpret_cast<std::intptr_t>(place), kind}; }

inline constexpr value null_value{0, tag::nullable}, empty_value{0, tag::empty}, done_value{0, tag::done_result},
    no_index{-1, tag::no_string_index};

template <class... Tags>
constexpr std::uint64_t tag_set(Tags... kinds) {
  return (... | (std::uint64_t{1} << index_of(kinds)));
}

constexpr bool is_object(tag kind) {
  constexpr std::uint64_t unboxed =
      tag_set(tag::none, tag::boolean, tag::int32, tag::int64, tag::float64, tag::empty, tag::string_index,
              tag::no_string_index, tag::console, tag::date, tag::done_result, tag::nullable);
  return (unboxed >> index_of(kind) & 1U) == 0;
}

// Failures that end a run. They are thrown only within the interpreter; a bubble is not one.

struct fault {
  status why;
  std::string message;
  std::int32_t exit_status = 0;
};

[[noreturn]] inline void fail(std::string_view message) { throw fault{status::panic, std::string(message)}; }

[[noreturn]] inline void fail_bounds(std::int64_t index, std::size_t length) {
  fail("index " + std::to_string(index) + " out of bounds for length " + std::to_string(length));
}

inline std::string_view describe(tag kind) {
  switch (kind) {
    case tag::none: return "a value that was never set";
    case tag::nullable: return "null";
    case tag::function: return "a function";
    case tag::nominal: return "an object";
    default: return about(kind).name;
  }
}

[[noreturn]] inline void fail_type(std::string_view wanted, std::string_view found) {
  fail("expected " + std::string(wanted) + ", but got " + std::string(found));
}
[[noreturn]] inline void fail_type(tag wanted, tag found) { fail_type(describe(wanted), describe(found)); }

// Objects.

enum class layout : std::uint8_t { free, text, record, sequence, buffer, table };

struct object {
  layout form = layout::free;
  bool marked = false;
  word size = 0;
};

/// A String, whose `size` bytes of UTF-8 follow.
struct text : object {
  word hash = 0;  ///< 0 until it is needed.

  char* data() { return reinterpret_cast<char*>(this + 1); }
  std::string_view view() { return {data(), size}; }
};

/// An instance, function, generator, cell, Pair, ValueResult or HttpReply, whose `size` slots follow.
struct record : object {
  void const* shape = nullptr;  ///< An instance's `class_shape`; a function's or generator's `routine`.

  value* slots() { return reinterpret_cast<value*>(this + 1); }
};

/// A list; a queue, with `size` items already removed; or a promise, with its `promise_state` as `size`.
struct sequence : object {
  std::vector<value> items;
};

/// A StringBuilder or BitVector.
struct buffer : object {
  std::string bytes;
};

template <class Object>
Object& object_in(value held, tag wanted) {
  if (held.kind != wanted) [[unlikely]] {
    fail_type(wanted, held.kind);
  }
  return *held.address<Object>();
}

template <class Object>
Object& object_in(value held, tag wanted, tag or_wanted) {
  if (held.kind != wanted && held.kind != or_wanted) [[unlikely]] {
    fail_type(wanted, held.kind);
  }
  return *held.address<Object>();
}

inline std::string_view text_in(value held) { return object_in<text>(held, tag::string).view(); }
inline std::string& builder_in(value held) { return object_in<buffer>(held, tag::string_builder).bytes; }
inline std::vector<value>& items_in(value held) {
  return object_in<sequence>(held, tag::list, tag::list_builder).items;
}

inline value& item_at(value list, std::int64_t index) {
  std::vector<value>& items = items_in(list);
  if (static_cast<std::uint64_t>(index) >= items.size()) [[unlikely]] {
    fail_bounds(index, items.size());
  }
  return items[static_cast<std::size_t>(index)];
}

inline value& slot_at(value held, tag wanted, word index) {
  auto& found = object_in<record>(held, wanted);
  if (index >= found.size) [[unlikely]] {
    fail("the object is of another class");
  }
  return found.slots()[index];
}

/// Integers in the total order of Float64.
inline std::int64_t rank_of(double number) {
  constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();
  auto const bits = std::bit_cast<std::int64_t>(number);
  return std::isnan(number) ? highest : bits < 0 ? bits ^ highest : bits;
}

inline bool is_below(double left, double right) {
  return left < right || (!(left > right) && rank_of(left) < rank_of(right));
}

/// The meaning of `==` on each core type that has it, and identity on the rest.
inline bool are_same(value left, value right) {
  if (left.kind != right.kind) return false;
  if (left.bits == right.bits) return true;
  if (left.kind == tag::string) return left.address<text>()->view() == right.address<text>()->view();
  return left.kind == tag::float64 && std::isnan(left.float64()) && std::isnan(right.float64());
}

}  // namespace tempest::interp::detail
