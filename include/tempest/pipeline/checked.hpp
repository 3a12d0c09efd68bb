// The way from a store that nobody has vouched for to a `program`.
#pragma once

#include <utility>

#include <tempest/ir/cleanups.hpp>
#include <tempest/ir/validate.hpp>
#include <tempest/pipeline/program.hpp>
#include <tempest/pipeline/target.hpp>
#include <tempest/pipeline/target_ids.hpp>

namespace tempest {

namespace detail {

template <class Fact>
void verify_fact(store& ir, [[maybe_unused]] target_rules const& rules) {
  if constexpr (requires { Fact::verify(ir, rules); }) {
    Fact::verify(ir, rules);
  } else if constexpr (requires { Fact::verify(ir); }) {
    Fact::verify(ir);
  }
}

/// Whether the program bears out these facts. What is not so is reported.
template <class... Facts>
bool bears_out(store& ir, [[maybe_unused]] target_rules const& rules, set<Facts...> /*facts*/) {
  std::size_t const before = ir.problems.error_count();
  (verify_fact<Facts>(ir, rules), ...);
  return ir.problems.error_count() == before;
}

template <class Dialect>
constexpr target_rules rules_of() {
  if constexpr (has_target<Dialect>) return Dialect::rules;
  return {};
}

}  // namespace detail

/// Validates `ir` as a program of this dialect. After a fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> checked(store ir) {
  using members = typename Dialect::members;
  constexpr program_stage stage =
      mp::mp_empty<facts_in<members>>::value ? program_stage::source : program_stage::lowered;
  if constexpr (has_member<Dialect, named>) ir.named_count = ir.symbol_count();
  kind_mask allowed = mask_of(kinds_in<members>{});
  allowed[id_of<finally_>] =
      stage == program_stage::source && mp::mp_empty<mp::mp_set_difference<cleanup_kinds, members>>::value;
  bool const is_valid = validate(ir, allowed, stage);
  if (is_valid) write_out_cleanups(ir);
  if (!is_valid || !detail::bears_out(ir, detail::rules_of<Dialect>(), lasting_facts_in<members>{}))
    ir.libraries.clear();
  warn_of_misspelt_targets(ir);
  return program<Dialect>::adopt(std::move(ir));
}

}  // namespace tempest
