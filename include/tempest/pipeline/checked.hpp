// The way from a store that nobody has vouched for to a `program`.
#pragma once

#include <utility>

#include <tempest/ir/validate.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest {

namespace detail {

template <class Fact>
void verify_fact(store& ir) {
  if constexpr (requires { Fact::verify(ir); }) Fact::verify(ir);
}

/// Whether the program is valid, has only these kinds, and bears out these facts. What is not so is reported.
template <class... Facts>
bool conforms(store& ir, kind_mask const& kinds, set<Facts...> /*facts*/) {
  std::size_t const before = ir.problems.error_count();
  if (validate(ir, kinds)) (verify_fact<Facts>(ir), ...);
  return ir.problems.error_count() == before;
}

}  // namespace detail

/// Validates `ir` as a program of this dialect. After a fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> checked(store ir) {
  using members = typename Dialect::members;
  if (!detail::conforms(ir, mask_of(kinds_in<members>{}), facts_in<members>{})) ir.libraries.clear();
  return program<Dialect>::adopt(std::move(ir));
}

}  // namespace tempest
