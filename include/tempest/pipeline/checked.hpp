// The way from a store that nobody has vouched for to a `program`.
#pragma once

#include <utility>

#include <tempest/ir/validate.hpp>
#include <tempest/pipeline/program.hpp>
#include <tempest/pipeline/target_ids.hpp>

namespace tempest {

namespace detail {

template <class Fact>
void verify_fact(store& ir) {
  if constexpr (requires { Fact::verify(ir); }) Fact::verify(ir);
}

/// Whether the program is valid, has only these kinds, and bears out these facts. What is not so is reported.
template <class... Facts>
bool conforms(store& ir, kind_mask const& kinds, set<Facts...> /*facts*/, program_stage stage) {
  std::size_t const before = ir.problems.error_count();
  if (validate(ir, kinds, stage)) (verify_fact<Facts>(ir), ...);
  return ir.problems.error_count() == before;
}

}  // namespace detail

/// Validates `ir` as a program of this dialect. After a fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> checked(store ir) {
  using members = typename Dialect::members;
  constexpr program_stage stage =
      mp::mp_empty<facts_in<members>>::value ? program_stage::source : program_stage::lowered;
  if (!detail::conforms(ir, mask_of(kinds_in<members>{}), facts_in<members>{}, stage)) ir.libraries.clear();
  warn_of_misspelt_targets(ir);
  return program<Dialect>::adopt(std::move(ir));
}

}  // namespace tempest
