// The shape of error types, what a function says that it throws, and where `caught` and a cleanup may stand.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/errors.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/ir/validation/type_rules.hpp>

namespace tempest::detail::validation {

/// The rule that a class or interface breaks, or null. Most targets make error types a tree of classes.
inline char const* broken_error_rule(store const& ir, symbol nominal) {
  auto const above = ir[ir.definition_of(nominal).supertypes];
  auto const bases = std::ranges::count_if(above, [&ir](type each) { return is_error_type(ir, each); });
  if (bases == 0)
    return ir[nominal].is(flags::error) && nominal != find_error_root(ir) ? "only std declares Error" : nullptr;
  if (bases > 1) return "an error type extends only one other";
  if (ir[nominal].role == role::interface && above.size() > 1) return "an error interface extends nothing else";
  return present(ir.definition_of(nominal).type_parameters) ? "an error type is not generic" : nullptr;
}

/// A walk over a sound body.
class error_rules {
 public:
  explicit error_rules(context& check) : check_(check), ir_(check.ir) {}

  /// `allowed` is the error type that may leave the node, or none for any.
  void visit(ref node, type allowed, bool is_in_handler) {
    bool const may_throw = present(allowed) && ir_.has(node, effects::bubbles);
    if (!may_throw && !search::for_optional_operations().may_match(ir_, node)) return;
    check_.move_to(ir_.position_of(node));
    if (ir_.is<or_else, try_>(node)) {
      ref const handler = handler_of(ir_, node);
      visit(field<"body", or_else, try_>(ir_, node), caught_type(handler), is_in_handler);
      return visit(handler, allowed, true);
    }
    bool const is_source = check_.stage == program_stage::source;
    if (ir_.is<lambda>(node)) return visit(ir_.as<lambda>(node).body, type::none, is_in_handler && !is_source);
    if (ir_.is<finally_>(node)) check_cleanup(ir_.as<finally_>(node).cleanup);
    if (is_source && !is_in_handler && is_operation(ir_, node, op::caught)) {
      check_.report("Misplaced", "`caught` stands only in the fallback of an `or_else`, outside any lambda there");
    }
    if (type const thrown = may_throw && is_source ? thrown_by(node) : type::none; present(thrown)) {
      if (!check_.is_below(thrown, allowed)) {
        check_.report("UndeclaredError", "this may throw a `{}`, where only a `{}` is expected", {thrown, allowed});
      }
    }
    ir_.for_children(node, [&](ref part) { visit(part, allowed, is_in_handler); });
  }

 private:
  /// None for a handler that takes any failure.
  type caught_type(ref handler) const {
    type found = type::none;
    for_caught(ir_, handler, [&](ref caught) {
      if (present(ir_.definition_of(ir_[ir_.type_of(caught)].declared).supertypes)) found = ir_.type_of(caught);
    });
    return found;
  }

  /// None if the node itself throws nothing, or if it is taken on trust: a function type does not say what it throws,
  /// and so neither can a function that takes one and passes its failures on.
  type thrown_by(ref node) const {
    if (is_throw(ir_, node)) return is_passed_on(ir_, node) ? type::none : ir_.type_of(ir_.as<bubble>(node).error);
    if (!ir_.is<bubble, await>(node) && (!is_fallible(ir_, node) || ir_.is<call_value>(node))) return type::none;
    symbol const root = find_error_root(ir_);
    if (ir_.is<call, call_method, new_>(node)) {
      symbol const callee = ir_.is<call_method>(node) ? ir_.as<call_method>(node).member : first_symbol(ir_, node);
      if (type const declared = ir_.definition_of(callee).throws; present(declared)) return declared;
      auto const taken = ir_.types.arguments(ir_[callee].type);
      auto const may_fail = [this](type each) { return ir_[ir_.types.non_null(each)].bubbles != 0; };
      if (ir_[callee].role == role::local_function || std::ranges::any_of(taken, may_fail)) return type::none;
    }
    std::string_view const core = core_error_of(ir_, node);
    return ir_[core.empty() ? root : member_named(ir_, ir_[root].owner, core)].type;
  }

  void check_cleanup(ref cleanup) {
    std::vector<symbol> labels;
    bool leaves = ir_.has(cleanup, effects::returns | effects::pauses) || looks_at_error(ir_, cleanup);
    walk(ir_, cleanup, search::for_effects(effects::jumps), [&](ref part) {
      if (is_loop(ir_, part) || ir_.is<labelled>(part)) labels.push_back(first_symbol(ir_, part));
      if (ir_.is<break_, continue_>(part)) leaves = leaves || std::ranges::count(labels, first_symbol(ir_, part)) == 0;
    });
    if (leaves) check_.report("Misplaced", "a cleanup cannot return, pause, jump out of itself or use `caught`");
  }

  context& check_;
  store const& ir_;
};

/// The declaration and its body have passed the other rules.
inline void check_errors(context& check, symbol declared) {
  store const& ir = check.ir;
  definition const& parts = ir.definition_of(declared);
  if (char const* const rule = is_nominal(ir[declared].role) ? broken_error_rule(ir, declared) : nullptr) {
    check.report("InvalidError", "`{}` breaks a rule: {}", {declared, rule});
  }
  if (present(parts.throws)) {
    if (!check_type(check, parts.throws)) return;
    if (!is_error_type(ir, parts.throws) || ir[ir[declared].type].bubbles == 0) {
      check.report("InvalidError", "`{}` must bubble, and `{}` must be an error type", {declared, parts.throws});
      return;
    }
  }
  error_rules(check).visit(parts.body, parts.throws, false);
}

}  // namespace tempest::detail::validation
