// Which operations C++ can try without an exception, for `tested_attempts`.
#pragma once

#include <tempest/backends/cpp/tables/operations.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::cpp {

/// A look-up gives a pointer into its map, so the map must outlast the temporaries of the condition.
inline bool can_test(store const& ir, operation attempt) {
  if (attempt.id != op::map_get) return !attempt_pattern(attempt.id).empty();
  ref const map = ir[attempt.operands].front();
  ref const holder = ir.is<get_field>(map) ? ir.as<get_field>(map).object : map;
  declaration const& variable = ir[variable_read_by(ir, holder)];
  return is_read(ir, holder) && (variable.role != role::variable || !variable.is(flags::mutable_));
}

}  // namespace tempest::cpp
