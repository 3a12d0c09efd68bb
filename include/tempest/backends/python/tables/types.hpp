// How Python spells the core types.
#pragma once

#include <string_view>

#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::python {

struct type_row {
  type_kind kind;
  std::string_view annotation;
  std::string_view tested_as{};  ///< The class of its values, if that is another.
};

inline constexpr type_row type_rows[] = {
    {type_kind::none, "`Any`"},
    {type_kind::invalid, "`Any`", "`object`"},
    {type_kind::void_, "None"},
    {type_kind::never, "`NoReturn`"},
    {type_kind::boolean, "`bool`"},
    {type_kind::int32, "`int`"},
    {type_kind::int64, "`int`"},
    {type_kind::float64, "`float`"},
    {type_kind::string, "`str`"},
    {type_kind::any, "`object`"},
    {type_kind::empty, "`tuple`[()]", "`tuple`"},
    {type_kind::string_index, "`int`"},
    {type_kind::no_string_index, "`int`"},
    {type_kind::string_index_option, "`int`"},
    {type_kind::string_builder, "`list`[`str`]", "`list`"},
    {type_kind::bit_vector, "`temper`.BitVector"},
    {type_kind::console, "`temper`.LoggingConsole"},
    {type_kind::date, "`datetime`.date"},
    {type_kind::http_reply, "`temper`.HttpReply"},
    {type_kind::int8, "`int`"},
    {type_kind::int16, "`int`"},
    {type_kind::uint8, "`int`"},
    {type_kind::uint16, "`int`"},
    {type_kind::uint32, "`int`"},
    {type_kind::uint64, "`int`"},
    {type_kind::float32, "`float`"},
    {type_kind::bytes, "`bytes`"},
    {type_kind::bytes_builder, "`bytearray`"},
    {type_kind::list, "`Sequence`", "`tuple`"},
    {type_kind::listed, "`Sequence`", "(`tuple`, `list`)"},
    {type_kind::list_builder, "`MutableSequence`", "`list`"},
    {type_kind::map, "`Mapping`", "`MappingProxyType`"},
    {type_kind::mapped, "`Mapping`"},
    {type_kind::map_builder, "`dict`"},
    {type_kind::pair, "`temper`.Pair"},
    {type_kind::queue, "`deque`"},
    {type_kind::promise, "`temper`.TemperFuture"},
    {type_kind::promise_builder, "`temper`.TemperFuture"},
    {type_kind::generator, "`Generator`"},
    {type_kind::safe_generator, "`Generator`"},
    {type_kind::generator_result, "`temper`.GeneratorResult"},
    {type_kind::value_result, "`temper`.ValueResult"},
    {type_kind::done_result, "`temper`.DoneResult"},
    {type_kind::set, ""},
    {type_kind::array, ""},
    {type_kind::pointer, ""},
    {type_kind::cell, "`temper`.Cell"},
};

static_assert(scripted::covers_core_types(type_rows));

}  // namespace tempest::python
