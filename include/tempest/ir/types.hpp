// Types, interned so that comparing two is comparing words.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/ir/ids.hpp>

namespace tempest {

/// The shape of a type. Those up to `bytes_builder` take no arguments and equal their `type` ids.
enum class type_kind : word {
  none,
  invalid,              ///< Of code with a compile error.
  void_,                ///< The result of what gives nothing. No value has it.
  never,                ///< Of a node that does not complete.
  boolean,              ///< True or false.
  int32,                ///< A signed integer of 32 bits.
  int64,                ///< A signed integer of 64 bits.
  float64,              ///< An IEEE 754 double.
  string,               ///< Unicode scalar values.
  any,                  ///< Any value, and null.
  empty,                ///< Has one value.
  string_index,         ///< A place in a string.
  no_string_index,      ///< What a failed search gives.
  string_index_option,  ///< A place in a string, or none.
  string_builder,       ///< A string that grows.
  bit_vector,           ///< Booleans by index, false until set.
  console,              ///< A named log.
  date,                 ///< A day of the Gregorian calendar.
  http_reply,           ///< What `http_send` gives.
  int8,                 ///< A signed integer of 8 bits.
  int16,                ///< A signed integer of 16 bits.
  uint8,                ///< An unsigned integer of 8 bits.
  uint16,               ///< An unsigned integer of 16 bits.
  uint32,               ///< An unsigned integer of 32 bits.
  uint64,               ///< An unsigned integer of 64 bits.
  float32,              ///< An IEEE 754 single.
  bytes,                ///< Bytes that never change.
  bytes_builder,        ///< Bytes that grow.
  list,                 ///< Items that never change.
  listed,               ///< A view of a List or a ListBuilder.
  list_builder,         ///< Items that may change.
  map,                  ///< Entries that never change, in the order of insertion.
  mapped,               ///< A view of a Map or a MapBuilder.
  map_builder,          ///< Entries that may change.
  pair,                 ///< A key and a value.
  queue,                ///< First in, first out.
  promise,              ///< A value that may come later.
  promise_builder,      ///< Completes or breaks its promise.
  generator,            ///< Gives values one at a time, and may bubble.
  safe_generator,       ///< A generator that never bubbles.
  generator_result,     ///< What one step of a generator gives.
  value_result,         ///< A step that gave a value.
  done_result,          ///< The end of a generator.
  set,                  ///< Distinct items that may change, in the order of insertion.
  array,                ///< A fixed number of items that may change, as in `Array<UInt8 4>`.
  pointer,              ///< Stands for a variable, a field or an array's item.
  cell,                 ///< A shared mutable box, made by lowerings.
  nullable,             ///< Its one argument is never itself nullable.
  function,             ///< Its arguments are the parameters' types.
  nominal,              ///< A class or interface, with its type arguments.
  parameter,            ///< A type parameter.
  count,                ///< The length of an array, as its second argument.
};

/// A type that core declares.
struct core_type {
  type_kind kind;
  std::string_view name;
  word arity = 0;
  type_kind supertype = type_kind::none;  ///< It takes the same arguments.
  bool is_mutable = false;                ///< Whether what a value holds can change.
};

inline constexpr core_type core_types[] = {
    {type_kind::none, ""},
    {type_kind::invalid, "Invalid"},
    {type_kind::void_, "Void"},
    {type_kind::never, "Never"},
    {type_kind::boolean, "Boolean"},
    {type_kind::int32, "Int32"},
    {type_kind::int64, "Int64"},
    {type_kind::float64, "Float64"},
    {type_kind::string, "String"},
    {type_kind::any, "AnyValue"},
    {type_kind::empty, "Empty"},
    {type_kind::string_index, "StringIndex", 0, type_kind::string_index_option},
    {type_kind::no_string_index, "NoStringIndex", 0, type_kind::string_index_option},
    {type_kind::string_index_option, "StringIndexOption"},
    {type_kind::string_builder, "StringBuilder", 0, type_kind::none, true},
    {type_kind::bit_vector, "BitVector", 0, type_kind::none, true},
    {type_kind::console, "Console"},
    {type_kind::date, "Date"},
    {type_kind::http_reply, "HttpReply"},
    {type_kind::int8, "Int8"},
    {type_kind::int16, "Int16"},
    {type_kind::uint8, "UInt8"},
    {type_kind::uint16, "UInt16"},
    {type_kind::uint32, "UInt32"},
    {type_kind::uint64, "UInt64"},
    {type_kind::float32, "Float32"},
    {type_kind::bytes, "Bytes"},
    {type_kind::bytes_builder, "BytesBuilder", 0, type_kind::none, true},
    {type_kind::list, "List", 1, type_kind::listed},
    {type_kind::listed, "Listed", 1, type_kind::none, true},
    {type_kind::list_builder, "ListBuilder", 1, type_kind::listed, true},
    {type_kind::map, "Map", 2, type_kind::mapped},
    {type_kind::mapped, "Mapped", 2, type_kind::none, true},
    {type_kind::map_builder, "MapBuilder", 2, type_kind::mapped, true},
    {type_kind::pair, "Pair", 2},
    {type_kind::queue, "Queue", 1, type_kind::none, true},
    {type_kind::promise, "Promise", 1, type_kind::none, true},
    {type_kind::promise_builder, "PromiseBuilder", 1, type_kind::none, true},
    {type_kind::generator, "Generator", 1, type_kind::none, true},
    {type_kind::safe_generator, "SafeGenerator", 1, type_kind::generator, true},
    {type_kind::generator_result, "GeneratorResult", 1},
    {type_kind::value_result, "ValueResult", 1, type_kind::generator_result},
    {type_kind::done_result, "DoneResult", 1, type_kind::generator_result},
    {type_kind::set, "Set", 1, type_kind::none, true},
    {type_kind::array, "Array", 2, type_kind::none, true},
    {type_kind::pointer, "Pointer", 1, type_kind::none, true},
    {type_kind::cell, "Cell", 1, type_kind::none, true},
};

constexpr bool is_core(type_kind kind) { return kind <= type_kind::cell; }
constexpr core_type const& about(type_kind core) { return core_types[index_of(core)]; }

static_assert([] {
  word expected = 0;
  for (core_type const& row : core_types) {
    if (index_of(row.kind) != expected++) return false;
  }
  return expected == index_of(type_kind::nullable) && index_of(last_basic_type) + 1 == index_of(type_kind::list);
}());

/// The core type called `name`, or `none`.
constexpr type_kind core_type_named(std::string_view name) {
  for (core_type const& row : core_types) {
    if (row.name == name) return row.kind;
  }
  return type_kind::none;
}

/// A set of core types, with a bit for each kind.
using core_kinds = std::uint64_t;

constexpr core_kinds core_kinds_of(std::initializer_list<type_kind> kinds) {
  core_kinds bits = 0;
  for (type_kind const kind : kinds) bits |= core_kinds{1} << index_of(kind);
  return bits;
}

constexpr bool contains(core_kinds kinds, type_kind kind) { return (kinds & core_kinds_of({kind})) != 0; }

inline constexpr core_kinds sized_number_kinds =
    core_kinds_of({type_kind::int8, type_kind::int16, type_kind::uint8, type_kind::uint16, type_kind::uint32,
                   type_kind::uint64, type_kind::float32});
inline constexpr core_kinds bytes_kinds = core_kinds_of({type_kind::bytes, type_kind::bytes_builder});
inline constexpr core_kinds place_kinds = core_kinds_of({type_kind::array, type_kind::pointer});

/// Those whose first argument is the type of their keys.
inline constexpr core_kinds keyed_kinds =
    core_kinds_of({type_kind::map, type_kind::mapped, type_kind::map_builder, type_kind::set});

/// An array may be on the stack.
inline constexpr word max_array_length = 65536;

/// The core types that a target need not have.
inline constexpr core_kinds optional_kinds =
    sized_number_kinds | bytes_kinds | place_kinds | core_kinds_of({type_kind::set});

struct type_shape {
  type_kind kind = type_kind::none;
  types arguments = types::none;
  symbol declared = symbol::none;  ///< Of a `nominal` or a `parameter`.
  type result = type::none;        ///< Of a `function`.
  std::uint16_t bubbles = 0;       ///< Whether a `function` may bubble.
  std::uint16_t is_open = 0;       ///< Whether it mentions a type parameter. The table works this out.
  word length = 0;                 ///< Of a `count`.
  /// What a `function` that bubbles throws, or none for anything. Only a front end's checker sets it: see
  /// `temper/finish/error_erasure.hpp`.
  type thrown = type::none;
};

class type_table {
 public:
  type_table() {
    for (word kind = 1; kind <= index_of(last_basic_type); ++kind) intern({type_kind{kind}});
  }

  type_shape const& operator[](type id) const {
    static constexpr type_shape absent;
    return present(id) ? *static_cast<type_shape const*>(static_cast<void const*>(shapes_[index_of(id)].data()))
                       : absent;
  }

  std::span<type const> operator[](types id) const {
    std::string_view const bytes = lists_[index_of(id)];
    return {static_cast<type const*>(static_cast<void const*>(bytes.data())), bytes.size() / sizeof(type)};
  }

  type_kind kind(type id) const { return (*this)[id].kind; }
  std::span<type const> arguments(type id) const { return (*this)[(*this)[id].arguments]; }
  type argument(type id, word index = 0) const { return arguments(id)[index]; }
  bool is_nullable(type id) const { return kind(id) == type_kind::nullable; }
  bool is_generator(type id) const { return kind(id) == type_kind::generator || kind(id) == type_kind::safe_generator; }
  type non_null(type id) const { return is_nullable(id) ? argument(id) : id; }

  /// Ids are below this.
  word size() const { return shapes_.size(); }

  types sequence(std::span<type const> items) {
    std::vector<type> plain;
    if (std::any_of(items.begin(), items.end(), is_marked)) {
      for (type const item : items) plain.push_back(unmarked(item));
      items = plain;
    }
    for (type const item : items) note_part(item);
    return types{lists_.intern(bytes_of(items.data(), items.size()))};
  }
  types sequence(std::initializer_list<type> items) { return sequence(std::span(items.begin(), items.size())); }

  type core(type_kind kind, types arguments) { return intern({kind, arguments}); }
  type core(type_kind kind, std::initializer_list<type> arguments) { return core(kind, sequence(arguments)); }
  type nominal(symbol declared, types arguments = types::none) {
    return intern({type_kind::nominal, arguments, declared});
  }
  type parameter(symbol declared) { return intern({type_kind::parameter, types::none, declared}); }
  type function(types parameters, type result, bool bubbles = false, type thrown = type::none) {
    return intern(
        {.kind = type_kind::function, .arguments = parameters, .result = result, .bubbles = bubbles, .thrown = thrown});
  }

  type count(word length) { return intern({.kind = type_kind::count, .length = length}); }
  type array(type item, word length) { return core(type_kind::array, {item, count(length)}); }
  word length_of(type array) const { return (*this)[argument(array, 1)].length; }

  /// The kinds of the types that have arguments, and of the types that are within others or in a sequence.
  core_kinds composed_kinds() const { return composed_kinds_; }

  /// There is one null, so `T??` is `T?`.
  type nullable(type id) {
    return is_nullable(id) || id == type::invalid ? id : intern({type_kind::nullable, sequence({id})});
  }

  type intern(type_shape shape) {
    shape.declared = unmarked(shape.declared);
    shape.result = unmarked(shape.result);
    shape.is_open = shape.kind == type_kind::parameter || (*this)[shape.result].is_open != 0;
    shape.is_open |= (*this)[shape.thrown].is_open;
    for (type const argument : (*this)[shape.arguments]) shape.is_open |= (*this)[argument].is_open;
    if (present(shape.arguments)) composed_kinds_ |= core_kinds_of({shape.kind});
    note_part(shape.result);
    return type{shapes_.intern(bytes_of(&shape, 1))};
  }

 private:
  static_assert(std::has_unique_object_representations_v<type_shape>);

  template <class Item>
  static std::string_view bytes_of(Item const* items, std::size_t count) {
    return {static_cast<char const*>(static_cast<void const*>(items)), count * sizeof(Item)};
  }

  void note_part(type part) {
    if (part <= last_basic_type) composed_kinds_ |= core_kinds{1} << index_of(part);
  }

  interner shapes_, lists_;
  core_kinds composed_kinds_ = 0;
};

}  // namespace tempest
