// How JavaScript names the core types, and tests for them.
#pragma once

#include <string_view>

#include <tempest/backends/scripted/print/shapes.hpp>
#include <tempest/emit/precedence.hpp>

namespace tempest::js {

struct type_row {
  type_kind kind;
  std::string_view name{};  ///< Its arguments follow in angle brackets. Empty for an array.
  std::string_view test{};
  prec level = prec::comparison;  ///< Of the test.
  std::string_view opposite{};    ///< A comparison that is plainer than `!` before the test.
};

inline constexpr type_row type_rows[] = {
    {type_kind::none, "any"},
    {type_kind::invalid, "any"},
    {type_kind::void_, "void"},
    {type_kind::never, "never"},
    {type_kind::boolean, "boolean", R"(typeof $-0 === "boolean")"},
    {type_kind::int32, "number", "`Number`.isInteger($0)", prec::primary},
    {type_kind::int64, "bigint", R"(typeof $-0 === "bigint")"},
    {type_kind::float64, "number", R"(typeof $-0 === "number")"},
    {type_kind::string, "string", R"(typeof $-0 === "string")"},
    {type_kind::any, "unknown"},
    {type_kind::empty, "`temper`.Empty", "$<0 === `temper`.empty()"},
    {type_kind::string_index, "number", "$<0 >= 0", prec::comparison, "$<0 < 0"},
    {type_kind::no_string_index, "number", "$<0 < 0"},
    {type_kind::string_index_option, "number", "`Number`.isInteger($0)", prec::primary},
    {type_kind::string_builder, "string[]", "`Array`.isArray($0)", prec::primary},
    {type_kind::bit_vector, "`temper`.BitVector", "$<0 instanceof `temper`.BitVector"},
    {type_kind::console, "`temper`.Console", "$<0 === `console`"},
    {type_kind::date, "`Date`", "$<0 instanceof `Date`"},
    {type_kind::http_reply, "`temper`.HttpReply"},
    {type_kind::int8, "number"},
    {type_kind::int16, "number"},
    {type_kind::uint8, "number"},
    {type_kind::uint16, "number"},
    {type_kind::uint32, "number"},
    {type_kind::uint64, "bigint"},
    {type_kind::float32, "number"},
    {type_kind::bytes, "`Uint8Array`", "$<0 instanceof `Uint8Array`"},
    {type_kind::bytes_builder, "`temper`.BytesBuilder", "$<0 instanceof `temper`.BytesBuilder"},
    {type_kind::list, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::listed, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::list_builder, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::map, "`ReadonlyMap`", "$<0 instanceof `Map`"},
    {type_kind::mapped, "`ReadonlyMap`", "$<0 instanceof `Map`"},
    {type_kind::map_builder, "`Map`", "$<0 instanceof `Map`"},
    {type_kind::pair, "`temper`.Pair", "$<0 instanceof `temper`.Pair"},
    {type_kind::queue, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::promise, "`Promise`", "$<0 instanceof `Promise`"},
    {type_kind::promise_builder, "`temper`.PromiseBuilder", "$<0 instanceof `temper`.PromiseBuilder"},
    {type_kind::generator, "`Generator`"},
    {type_kind::safe_generator, "`Generator`"},
    {type_kind::generator_result, "`IteratorResult`"},
    {type_kind::value_result, "`IteratorYieldResult`", "!$.0.done", prec::unary, "$.0.done === true"},
    {type_kind::done_result, "`IteratorReturnResult`<void>", "$.0.done === true"},
    {type_kind::set, "`Set`", "$<0 instanceof `Set`"},
    {type_kind::array, ""},
    {type_kind::pointer, ""},
    {type_kind::cell, "`temper`.Cell", "$<0 instanceof `temper`.Cell"},
};

static_assert(scripted::covers_core_types(type_rows));

constexpr type_row row_of(type_kind kind) {
  if (kind == type_kind::function) return {kind, "", R"(typeof $-0 === "function")"};
  return is_core(kind) ? type_rows[index_of(kind)] : type_row{kind};
}

/// Whether TypeScript's type has a second argument, for what a generator returns.
constexpr bool has_return_argument(type_kind kind) {
  return kind == type_kind::generator || kind == type_kind::safe_generator || kind == type_kind::generator_result;
}

}  // namespace tempest::js
