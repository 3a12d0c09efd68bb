// Reports the uses of variables that have no values yet. Where only running can tell, the IR has the read panic.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline bool checker::is_set_once(symbol variable) {
  if (!ir[variable].is(flags::mutable_)) return true;
  symbol_facts const& known = facts(variable);
  return !ir[variable].is(flags::synthetic) && !(known.deferred ? known.rewritten : known.written);
}

/// Whether it is a local, outside the function at hand, that may have no value where that function is made.
inline bool checker::is_unset_outer_local(symbol variable) {
  symbol_facts const& known = facts(variable);
  return known.deferred && known.level != 0 && known.level < frame_.level && !flow_.is_assigned(variable);
}

/// Whether the function literal, which has just been checked, uses such a local.
inline bool checker::captures_unset_local(ref literal) {
  if (!captures_unset_locals_) return false;
  temporarily const inside(frame_.level, frame_.level + 1);
  bool found = false;
  walk(ir, literal, search::everything(),
       [&](ref node) { found = found || (ir.is<get, assign>(node) && is_unset_outer_local(first_symbol(ir, node))); });
  return found;
}

/// Called once all the module's bodies are whole.
inline void checker::check_early_uses() {
  if (!captures_unset_locals_ && !may_use_variables_early_) return;
  for_declarations(ir, module_->declared, [this](symbol owner) {
    ref const body = ir.definition_of(owner).body;
    bool const is_top_level = owner == module_->declared;
    if (!present(body) || !(is_top_level || (captures_unset_locals_ && ir.has(body, effects::closes)))) return;
    early_uses const uses = early_use_finder_.find_in(owner, first_symbol_);
    for (auto const& [node, use] : uses) report_early_use(node, use);
    if (!uses.empty()) ir.definition_of(owner).body = with_early_uses_refused(body, uses);
  });
}

inline void checker::report_early_use(ref node, early_use use) {
  if (use.how == risk::unknown) return;
  symbol const variable = first_symbol(ir, node);
  std::string const subject = shown(ir[variable].name);
  span const where{ir.position_of(node)};
  if (ir[variable].role != role::variable) {
    report("ReadBeforeAssignment", {ir.position_of(use.cause)}, "this may read " + subject + " before it has a value",
           "give " + subject + " its value first");
  } else if (use.cause == node && facts(variable).deferred) {
    report("ReadBeforeAssignment", where, subject + " may not have been assigned");
  } else if (use.cause == node || use.how == risk::certain) {
    report("ReadBeforeAssignment", where, subject + " is used before it has a value",
           facts(variable).deferred ? "assign it before the call that leads here" : "its value depends on this code");
  } else {
    ir.problems.warn("ReadBeforeAssignment", where, subject + " may be used before it has a value",
                     facts(variable).deferred ? "assign it on every path before the call that can lead here"
                                              : "its value depends on a call that can lead here");
  }
}

/// The body with an `error` for each use of a module's variable that is sure to come too early.
inline ref checker::with_early_uses_refused(ref body, early_uses const& uses) {
  return rewrite(ir, body, search::everything(), [&](ref node) {
    auto const found = uses.find(node);
    if (found == uses.end() || found->second.cause != node || found->second.how == risk::unknown) return node;
    declaration const& variable = ir[first_symbol(ir, node)];
    if (variable.role != role::variable) return node;
    name const message = named(shown(variable.name) + " is used before it has a value");
    return ir.add(error{message}, ir.type_of(node), ir.position_of(node));
  });
}

}  // namespace tempest::temper::detail
