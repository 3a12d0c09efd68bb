// How Rust spells operations on builders, cells and generators that need no lock.
#pragma once

#include <string_view>

#include <tempest/ir/op_families.hpp>

namespace tempest::rust {

/// An operation on a plain local, where its usual row does not do.
struct plain_row {
  op id;
  std::string_view pattern;
  std::string_view trait = {};  ///< The runtime's trait that has the method.
};

inline constexpr plain_row plain_rows[] = {
    {op::string_builder_append_code_point, "$.p0.push_code_point$($1$)", "StringExt"},
    {op::string_builder_append_between, "$.p0.push_str(`string`::slice$($b1$,$2$,$3$))"},
    {op::string_builder_end, "$.p0.len()"},
    {op::string_builder_clear, "$.p0.clear()"},
    {op::string_builder_to_string, "$.p0.clone()"},
    {op::list_builder_add, "$.p0.push$($1$)"},
    {op::list_builder_insert, "$.p0.insert_at$($1$,$2$)", "VecExt"},
    {op::list_builder_add_all, "$.p0.add_all$($b1$)", "VecExt"},
    {op::list_builder_insert_all, "$.p0.insert_all$($b1$,$2$)", "VecExt"},
    {op::list_builder_set, "$.p0.set$($1$,$2$)", "VecExt"},
    {op::list_builder_remove_last, "$.p0.remove_last()", "VecExt"},
    {op::list_builder_clear, "$.p0.clear()"},
    {op::list_builder_reverse, "$.p0.reverse()"},
    {op::list_builder_sort, "$.p0.sort_with$($f1$)", "VecExt"},
    {op::list_builder_splice, "$.p0.splice_at$($1$,$2$,$b3$)", "VecExt"},
    {op::generator_next_safe, "$.p0.resume_safe()"},
};

/// The same for the local's last use, which gives its contents away.
inline constexpr plain_row final_rows[] = {
    {op::string_builder_to_string, "$.p0"},
    {op::map_to_map, "$.p0.into_map()"},
};

/// The same for an item that is a `running_total`.
inline constexpr plain_row total_rows[] = {{op::list_builder_add, "$.p0.add_last$($1$)", "VecExt"}};

/// The same for an operation that makes a value of a type that stays on its thread.
inline constexpr plain_row local_rows[] = {
    {op::string_builder_new, "`LocalStringBuilder`::default()"},
    {op::bytes_builder_new, "`LocalBytesBuilder`::default()"},
    {op::list_builder_new, "`LocalListBuilder`::<$T>::default()"},
    {op::list_to_builder, "`LocalListBuilder`::new(`list`::to_vec$($b0$).into())"},
    {op::map_builder_new, "`LocalMapBuilder`::<$T, $U>::new()"},
    {op::map_to_builder, "$.p0.to_local_builder()"},
    {op::queue_new, "`LocalQueue`::<$T>::new()"},
    {op::bit_vector_new, "`LocalBitVector`::new$($0$)"},
};

/// The same for the value of a confined local.
inline constexpr plain_row plain_value_rows[] = {
    {op::string_builder_new, "`String`::new()"},    {op::list_builder_new, "`Vec`::<$T>::new()"},
    {op::list_to_builder, "`list`::to_vec$($b0$)"}, {op::map_builder_new, "`Table`::<$T, $U>::new()"},
    {op::map_to_builder, "$.p0.to_table()"},        {op::cell_new, "`LocalCell`::new($t0)"},
    {op::cell_empty, "`LocalCell`::<$T>::empty()"},
};

/// The same for a confined cell that holds a scalar.
inline constexpr plain_row plain_scalar_rows[] = {
    {op::cell_new, "`cell`::Cell::new($t0)"},
    {op::cell_empty, "`cell`::Cell::<$T>::default()"},
};

/// The same for any other cell that holds a scalar.
inline constexpr plain_row scalar_cell_rows[] = {
    {op::cell_new, "`ScalarCell`::new($t0)"},
    {op::cell_empty, "`ScalarCell`::<$T>::empty()"},
};

/// The same for a generator whose step owns its state.
inline constexpr plain_row step_rows[] = {
    {op::generator_new, "`Generator`::from_fn($0)"},
    {op::safe_generator_new, "`SafeGenerator`::from_fn($0)"},
};

}  // namespace tempest::rust
