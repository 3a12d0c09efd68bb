// The form that `hoist` gives a program, in which statements and expressions are apart.
//
//  1. A body, a branch, an arm, a handler and a loop's body are each a `block` without a value. An `otherwise` may
//     instead be an `if_` statement, and a function's body a `coroutine` round such a block.
//  2. No block stands directly in a block, unless a `landing` follows it.
//  3. An expression holds no statement and is neither Void nor Never. Where a dialect keeps `or_else` and `await`, they
//     count as expressions.
//  4. An expression that stands as a statement is a call, a `new_`, an `await` or an operation with effects.
//  5. Nothing follows a statement of type Never, but a `landing`. A call that never returns is followed by a `panic`.
//  6. A `for_` starts with a `let` that has a value, or with nothing, and its steps are simple statements or
//     extensions.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/rewriting/statements.hpp>
#include <tempest/pipeline/dialect.hpp>

namespace tempest {

namespace detail {

class form_checker {
 public:
  explicit form_checker(store& ir) : ir_(ir) {}

  void check_body(ref node) { check_block(ir_.is<coroutine>(node) ? ir_.as<coroutine>(node).body : node); }

 private:
  void report(ref node, std::string_view what) {
    ir_.problems.error("NotStatementForm", {ir_.position_of(node)},
                       "this `" + std::string(ir_.kind_of(node).tag) + "` " + std::string(what), "run `hoist`");
  }

  void check_block(ref node) {
    if (!present(node)) return;
    if (!ir_.is<block>(node) || present(ir_.as<block>(node).value)) return report(node, "is not a block of statements");
    auto const items = ir_[ir_.as<block>(node).statements];
    for (std::size_t index = 0; index < items.size(); ++index) {
      ref const item = items[index], next = index + 1 < items.size() ? items[index + 1] : ref::none;
      if (ir_.is<block>(item) && !ir_.is<landing>(next)) report(item, "stands directly in another");
      bool const may_follow = ir_.is<landing>(next) || (is_call(ir_, item) && ir_.is<panic>(next));
      if (ir_.type_of(item) == type::never && present(next) && !may_follow) report(next, "cannot be reached");
      check_statement(item);
    }
  }

  void check_statement(ref node) {
    if (ir_.is<block>(node)) return check_block(node);
    if (ir_.is<if_>(node)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(node);
      check_expression(condition);
      check_block(then);
      if (ir_.is<if_>(otherwise)) return check_statement(otherwise);
      return check_block(otherwise);
    }
    if (ir_.is<switch_>(node)) {
      auto const [subject, cases, otherwise] = ir_.as<switch_>(node);
      check_expression(subject);
      for (ref const arm : ir_[cases]) check_block(ir_.as<case_>(arm).body);
      return check_block(otherwise);
    }
    if (ir_.is<try_, labelled>(node)) return ir_.for_children(node, [&](ref side) { check_block(side); });
    if (ir_.is<for_>(node)) return check_for(ir_.as<for_>(node));
    if (is_loop(ir_, node)) {
      ref const repeated = body_of_loop(ir_, node);
      ir_.for_children(node, [&](ref part) {
        if (part != repeated) check_expression(part);
      });
      return check_block(repeated);
    }
    bool const does_something = any(ir_.kind_of(node).does, effects::statement | effects::calls) ||
                                ir_.is<operation>(node) || ir_.kind_id(node) >= first_extension_id;
    if (!does_something || ir_.is<or_else>(node)) return report(node, "is not a statement");
    ir_.for_children(node, [&](ref part) { check_expression(part); });
  }

  void check_for(for_ loop) {
    if (present(loop.start)) check_statement(loop.start);
    check_expression(loop.condition);
    check_block(loop.body);
    for (ref const step : ir_[loop.steps]) {
      if (is_simple_statement(ir_, step) || ir_.kind_id(step) >= first_extension_id) {
        check_statement(step);
      } else {
        report(step, "is not a simple step");
      }
    }
  }

  void check_expression(ref node) {
    if (ir_.is<lambda>(node)) return check_body(ir_.as<lambda>(node).body);
    bool const is_statement = any(ir_.kind_of(node).does, effects::statement) && !ir_.is<or_else, await>(node);
    if (is_statement || ir_.type_of(node) == type::void_ || ir_.type_of(node) == type::never) {
      return report(node, "stands in an expression");
    }
    ir_.for_children(node, [&](ref part) { check_expression(part); });
  }

  store& ir_;
};

}  // namespace detail

struct statement_form : form {
  static void verify(store& ir) {
    for_declarations(ir, [&](symbol owner) { detail::form_checker(ir).check_body(ir.definition_of(owner).body); });
  }
};

}  // namespace tempest
