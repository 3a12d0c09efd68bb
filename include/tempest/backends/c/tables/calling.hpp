// The calling convention of C and LLVM IR: `self`, then the parameters, then `out` for the result of a function that
// may fail. Such a function returns whether it succeeded.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/ir/native_values.hpp>

namespace tempest::c {

struct machine_parameter {
  type of;
  std::string_view spelling;
  symbol local = symbol::none;  ///< What the body knows it as, if anything.
  bool is_out = false;          ///< Whether it is the address of such a value.
};

inline bool has_out(store const& ir, symbol function) {
  return native::may_fail(ir, function) && native::result_of(ir, function) != type::void_;
}

inline type machine_result_of(store const& ir, symbol function) {
  return native::may_fail(ir, function) ? type::boolean : native::result_of(ir, function);
}

inline std::vector<machine_parameter> machine_parameters_of(store const& ir, symbol function) {
  definition const& defined = ir.definition_of(function);
  std::vector<machine_parameter> found;
  if (is_overridable(ir[function].role)) found.push_back({ir[ir[function].owner].type, "self", defined.receiver});
  for (symbol const own : ir[defined.parameters]) found.push_back({ir[own].type, ir.spelling(own), own});
  if (has_out(ir, function)) found.push_back({native::result_of(ir, function), "out", symbol::none, true});
  return found;
}

}  // namespace tempest::c
