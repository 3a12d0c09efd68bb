// Checks that a program is well formed. The rules are in `validation/`.
#pragma once

#include <tempest/ir/traversal.hpp>
#include <tempest/ir/validation/assignment_rules.hpp>
#include <tempest/ir/validation/body_rules.hpp>
#include <tempest/ir/validation/data_rules.hpp>
#include <tempest/ir/validation/enum_rules.hpp>
#include <tempest/ir/validation/error_rules.hpp>
#include <tempest/ir/validation/hierarchy_rules.hpp>
#include <tempest/ir/validation/place_rules.hpp>

namespace tempest {

namespace detail::validation {

/// Calls `visit(symbol)` for each declaration, owners first, with the type parameters of its owner in scope.
template <class Visit>
void for_declarations_in_scope(context& check, Visit const& visit) {
  store const& ir = check.ir;
  for_declarations(ir, [&](symbol declared) {
    check.enter(declared);
    if (ir[declared].role == role::module) {
      check.module = declared;
      ++check.scope;
    }
    bool const sees_owner = is_instance_member(ir[declared].role);
    if (sees_owner) show_type_parameters(check, ir[declared].owner, true);
    visit(declared);
    if (sees_owner) show_type_parameters(check, ir[declared].owner, false);
  });
}

inline void check_definitions(context& check) {
  store const& ir = check.ir;
  body_rules bodies(check);
  assignment_rules assignments(check);
  bool const has_places = check.stage == program_stage::source && (ir.types.composed_kinds() & place_kinds) != 0;
  for_declarations_in_scope(check, [&](symbol declared) {
    role const kind = ir[declared].role;
    std::size_t const faults_before = check.faults;
    show_type_parameters(check, declared, true);
    if (kind == role::module) bodies.check_top_level(declared);
    if (is_callable_member(kind)) bodies.check_function(declared);
    bool const runs = kind == role::module || is_callable_member(kind);
    if (runs && check.stage == program_stage::source && check.faults == faults_before && !bodies.is_cut_short()) {
      if (bodies.has_bare_let()) assignments.check_body(ir.definition_of(declared).body);
    }
    if (check.faults == faults_before && !bodies.is_cut_short() && !check[declared].is_broken) {
      check_errors(check, declared);
      if (has_places) check_places(check, declared);
    }
    if (is_nominal(kind) && !check[declared].is_broken) check_inheritance(check, declared);
    bool const needs_let = kind == role::variable && !ir[ir[declared].owner].is(flags::connected | flags::enum_);
    if (needs_let && !check[declared].is_visible && !bodies.is_cut_short()) {
      check.report("MissingPart", "the variable `{}` has no `let` in its module's body", {declared});
    }
    show_type_parameters(check, declared, false);
  });
}

}  // namespace detail::validation

/// Reports each fault to `ir.problems`, at its node, up to `max_reported_errors`. Returns whether there was none.
/// Any store is safe to check, so long as its ids are its own.
inline bool validate(store& ir, kind_mask const& allowed, program_stage stage = program_stage::source) {
  using namespace detail::validation;
  context check(ir, allowed, stage);
  if (check_ownership(check) && check_supertype_graph(check)) {
    for_declarations_in_scope(check, [&check](symbol declared) { check_declaration(check, declared); });
    for_declarations(ir, [&check](symbol declared) {
      check_data(check, declared);
      check_enum(check, declared);
    });
    check_definitions(check);
  }
  return check.faults == 0;
}

}  // namespace tempest
