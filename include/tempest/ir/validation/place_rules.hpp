// Keeps each pointer, and each array that a parameter refers to, from outliving what it stands for.
//
// They pass only downward: into a call, or into a local that is never assigned. No closure or generator holds one.
#pragma once

#include <unordered_set>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/validation/type_rules.hpp>

namespace tempest::detail::validation {

class place_rules {
 public:
  explicit place_rules(context& check) : check_(check), ir_(check.ir) {}

  void check_holder(symbol holder) {
    if (!is_place(ir_[holder].type)) return;
    check_.move_to(ir_[holder].at);
    bool const is_pointer = ir_[ir_[holder].type].kind == type_kind::pointer;
    if (ir_[holder].is(flags::mutable_)) report(ir_[holder].type, "be assigned");
    if (is_pointer && !is_local_value(ir_[holder].role)) report(ir_[holder].type, "be kept in a field or a module");
    reachable_.insert(holder);
  }

  void visit(ref node) {
    check_.move_to(ir_.position_of(node));
    if (ir_.is<lambda, coroutine>(node)) return visit_closure(node);
    for_bindings(ir_, node, [this](symbol holder) { check_holder(holder); });
    if (is_place(ir_.type_of(node))) check_value(node);
    ir_.for_children(node, [&](ref part) {
      if (ir_.is<partial_call>(node) && is_place(ir_.type_of(part))) report(ir_.type_of(part), "be kept by a closure");
      visit(part);
    });
  }

 private:
  bool is_place(type of) const { return contains(place_kinds, ir_[of].kind); }

  void report(type of, char const* act) {
    check_.report("Escapes", "a `{}` could outlive what it stands for if it could {}", {of, act},
                  "pass it to a function, or keep it in a local that is not mutable");
  }

  void visit_closure(ref node) {
    std::unordered_set<symbol> outer = std::exchange(reachable_, {});
    bool const was_in_generator = std::exchange(is_in_generator_, ir_.is<coroutine>(node));
    for_bindings(ir_, node, [this](symbol holder) { check_holder(holder); });
    ir_.for_children(node, [this](ref part) { visit(part); });
    is_in_generator_ = was_in_generator;
    reachable_ = std::move(outer);
  }

  void check_value(ref node) {
    type const of = ir_.type_of(node);
    bool const is_made = ir_.is<operation>(node) && group_of(ir_.as<operation>(node).id) == op_group::places;
    if (!is_made && !ir_.is<get, get_field>(node)) return report(of, "be the value of a block or a choice");
    symbol const holder = variable_read_by(ir_, node);
    if (is_local_value(ir_[holder].role) && !reachable_.contains(holder)) {
      report(of, "be kept by a closure or a generator");
    } else if (is_made && is_in_generator_) {
      report(of, "be made in a generator");
    }
  }

  context& check_;
  store const& ir_;
  std::unordered_set<symbol> reachable_;  ///< The holders that the innermost function declares.
  bool is_in_generator_ = false;
};

/// The declaration and its body have passed the other rules.
inline void check_places(context& check, symbol declared) {
  definition const& parts = check.ir.definition_of(declared);
  place_rules rules(check);
  if (check.ir[declared].role == role::field || check.ir[declared].role == role::variable) rules.check_holder(declared);
  for (symbol const parameter : check.ir[parts.parameters]) rules.check_holder(parameter);
  if (present(parts.body)) rules.visit(parts.body);
}

}  // namespace tempest::detail::validation
