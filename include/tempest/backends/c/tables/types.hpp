// What the runtime calls the core types.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/ir/store.hpp>

namespace tempest::c {

inline constexpr std::string_view any_pointer = "temper_value";

struct runtime_type {
  std::string_view spelling;      ///< Several types may share one.
  std::string_view descriptor{};  ///< Its `temper_type`.
};

/// For anything but a class or interface.
constexpr runtime_type runtime_type_of(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return {"void"};
    case type_kind::boolean: return {"bool", "temper_boolean_type"};
    case type_kind::int32: return {"int32_t", "temper_int32_type"};
    case type_kind::int64: return {"int64_t", "temper_int64_type"};
    case type_kind::float64: return {"double", "temper_float64_type"};
    case type_kind::int8: return {"int8_t"};
    case type_kind::int16: return {"int16_t"};
    case type_kind::uint8: return {"uint8_t"};
    case type_kind::uint16: return {"uint16_t"};
    case type_kind::uint32: return {"uint32_t"};
    case type_kind::uint64: return {"uint64_t"};
    case type_kind::float32: return {"float"};
    case type_kind::bytes: return {"temper_bytes *", "temper_bytes_type"};
    case type_kind::bytes_builder: return {"temper_bytes_builder *", "temper_bytes_builder_type"};
    case type_kind::string: return {"temper_string *", "temper_string_type"};
    case type_kind::any: return {any_pointer, "temper_any_value_type"};
    case type_kind::empty: return {any_pointer, "temper_empty_type"};
    case type_kind::string_index: return {"temper_index", "temper_string_index_type"};
    case type_kind::no_string_index: return {"temper_index", "temper_no_string_index_type"};
    case type_kind::string_index_option: return {"temper_index", "temper_string_index_option_type"};
    case type_kind::string_builder: return {"temper_string_builder *", "temper_string_builder_type"};
    case type_kind::bit_vector: return {"temper_bit_vector *", "temper_bit_vector_type"};
    case type_kind::console: return {any_pointer, "temper_console_type"};
    case type_kind::date: return {"temper_date *", "temper_date_type"};
    case type_kind::http_reply: return {"temper_http_reply *", "temper_http_reply_type"};
    case type_kind::list: return {"temper_list *", "temper_list_type"};
    case type_kind::listed: return {"temper_list *", "temper_listed_type"};
    case type_kind::list_builder: return {"temper_list *", "temper_list_builder_type"};
    case type_kind::map: return {"temper_map *", "temper_map_type"};
    case type_kind::mapped: return {"temper_map *", "temper_mapped_type"};
    case type_kind::map_builder: return {"temper_map *", "temper_map_builder_type"};
    case type_kind::pair: return {"temper_pair *", "temper_pair_type"};
    case type_kind::queue: return {"temper_queue *", "temper_queue_type"};
    case type_kind::promise: return {"temper_promise *", "temper_promise_type"};
    case type_kind::promise_builder: return {"temper_promise_builder *", "temper_promise_builder_type"};
    case type_kind::generator: return {"temper_generator *", "temper_generator_type"};
    case type_kind::safe_generator: return {"temper_generator *", "temper_safe_generator_type"};
    case type_kind::generator_result: return {any_pointer, "temper_generator_result_type"};
    case type_kind::value_result: return {any_pointer, "temper_value_result_type"};
    case type_kind::done_result: return {any_pointer, "temper_done_result_type"};
    case type_kind::cell: return {"temper_cell *", "temper_cell_type"};
    case type_kind::function: return {"temper_function *", "temper_function_type"};
    default: return {any_pointer};
  }
}

/// The name of any type's `temper_type`.
inline std::string descriptor_name(store const& ir, type of) {
  if (ir[of].kind != type_kind::nominal) return std::string(runtime_type_of(ir[of].kind).descriptor);
  return std::string(ir.spelling(ir[of].declared)).append(descriptor_suffix);
}

}  // namespace tempest::c
