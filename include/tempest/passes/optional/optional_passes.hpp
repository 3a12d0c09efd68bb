// The passes for the IR's optional types and operations, in their order. Each is skipped for a program that has no
// work for it. Those called `absent_...` lower what the target's `own_forms` leave out.
#pragma once

#include <tempest/passes/optional/absent_causes.hpp>
#include <tempest/passes/optional/absent_enums.hpp>
#include <tempest/passes/optional/absent_errors.hpp>
#include <tempest/passes/optional/absent_numbers.hpp>
#include <tempest/passes/optional/absent_places.hpp>
#include <tempest/passes/optional/derived_values.hpp>
#include <tempest/passes/optional/enum_lookups.hpp>
#include <tempest/passes/optional/keyed_maps.hpp>
#include <tempest/passes/optional/sized_numbers.hpp>
#include <tempest/passes/optional/supplied_operations.hpp>
#include <tempest/passes/optional/thrown_errors.hpp>

namespace tempest {

using optional_passes = set<absent_places, derived_values, keyed_maps, thrown_errors, absent_causes, absent_errors,
                            enum_lookups, absent_enums, sized_numbers, absent_numbers, absent_bytes, absent_float_bits>;

namespace detail {

/// Whether a target with these forms could ever have work for the pass.
template <class Pass>
constexpr bool may_need(own_forms const& own) {
  if (std::is_same_v<Pass, absent_causes>) return !own.causes;
  if (std::is_same_v<Pass, absent_errors>) return !own.errors;
  if (std::is_same_v<Pass, absent_enums>) return !own.enums;
  if (std::is_same_v<Pass, absent_numbers>) return (sized_number_kinds & ~own.types) != 0;
  if (std::is_same_v<Pass, absent_bytes>) return (bytes_kinds & ~own.types) != 0;
  return !std::is_same_v<Pass, absent_float_bits> || !own.float_bits;
}

}  // namespace detail

}  // namespace tempest
