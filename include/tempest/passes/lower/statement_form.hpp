// The form that `hoist` gives a program, in which statements and expressions are apart.
//
//  1. A body, a branch, an arm, a handler and a loop's body are each a `block` without a value. An `otherwise` may
//     instead be an `if_` statement, and a function's body a `coroutine` round such a block.
//  2. No block stands directly in a block, unless a `landing` follows it.
//  3. An expression holds no statement and is neither Void nor Never. Where a dialect keeps `or_else` and `await`, they
//     count as expressions.
//  4. An expression that stands as a statement is a call, a `new_`, an `await` or an operation with effects.
//  5. Nothing follows a statement of type Never, but a `landing`. A call that never returns is followed by a `panic`.
//  6. A `for_` starts with a `let` that has a value, or with nothing, and its steps are simple statements.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/dialect.hpp>

namespace tempest {

namespace detail {

inline bool is_call(store const& ir, ref node) { return ir.is<call, call_method, call_value, new_>(node); }

/// The statements of a block; none if it is absent.
inline std::span<ref const> statements_of(store const& ir, ref body) {
  return present(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>();
}

/// A choice between blocks, with no empty side that it can do without, and with `else if` where that fits.
inline if_ tidied(factory& make, if_ choice) {
  store const& ir = make.ir;
  if (!ir.is<block>(choice.otherwise)) return choice;
  auto const rest = statements_of(ir, choice.otherwise);
  if (rest.empty()) return {choice.condition, choice.then};
  if (statements_of(ir, choice.then).empty()) return {make.negate(choice.condition), choice.otherwise};
  return rest.size() == 1 && ir.is<if_>(rest.front()) ? if_{choice.condition, choice.then, rest.front()} : choice;
}

/// A statement's parts as those of a block: its own if it is one.
inline void append_flat(store const& ir, std::vector<ref>& statements, ref statement) {
  if (!ir.is<block>(statement)) return statements.push_back(statement);
  auto const items = statements_of(ir, statement);
  statements.insert(statements.end(), items.begin(), items.end());
}

/// Like `map_children`, but in a block, a statement that changes into a block gives way to that block's statements.
template <class Change>
ref map_statements(node_factory& make, ref node, Change&& change) {
  store& ir = make.ir;
  if (!ir.is<block>(node)) return map_children(ir, node, change);
  auto const items = statements_of(ir, node);
  std::vector<ref> statements;
  bool changed = false;
  for (ref const& item : items) {
    ref const after = change(item);
    if (after != item && !std::exchange(changed, true)) statements.assign(items.data(), &item);
    if (changed) after == item ? statements.push_back(item) : append_flat(ir, statements, after);
  }
  make.at = ir.position_of(node);
  return changed ? make.statements(statements) : node;
}

/// Replaces each node that has one of some effects by `change(ref)`, children first, keeping blocks flat.
template <class Change>
ref replace_statements(node_factory& make, ref node, effects wanted, Change&& change) {
  if (!make.ir.has(node, wanted)) return node;
  return change(map_statements(make, node, [&](ref part) { return replace_statements(make, part, wanted, change); }));
}

/// Replaces the body of each declaration and lambda by `change(ref)`, inner ones first.
template <class Change>
void rewrite_functions(store& ir, effects wanted, Change&& change) {
  auto const apply = [&](ref body) { return ir.has(body, wanted) ? change(body) : body; };
  rewrite_bodies(ir, search::for_effects(wanted | effects::closes), [&](symbol /*owner*/, ref body) {
    return apply(rewrite(ir, body, search::for_kinds<lambda>(),
                         [&](ref node) { return ir.is<lambda>(node) ? map_children(ir, node, apply) : node; }));
  });
}

/// Whether it can be the step of a `for_`.
inline bool is_simple_statement(store const& ir, ref node) {
  return is_call(ir, node) || ir.is<assign, set_field, operation>(node);
}

class form_checker {
 public:
  explicit form_checker(store& ir) : ir_(ir) {}

  void body(ref node) { nested(ir_.is<coroutine>(node) ? ir_.as<coroutine>(node).body : node); }

 private:
  void fault(ref node, std::string_view what) {
    ir_.problems.error("NotStatementForm", {ir_.position_of(node)},
                       "this `" + std::string(ir_.kind_of(node).tag) + "` " + std::string(what), "run `hoist`");
  }

  void nested(ref node) {
    if (!present(node)) return;
    if (!ir_.is<block>(node) || present(ir_.as<block>(node).value)) return fault(node, "is not a block of statements");
    auto const items = ir_[ir_.as<block>(node).statements];
    for (std::size_t index = 0; index < items.size(); ++index) {
      ref const item = items[index], next = index + 1 < items.size() ? items[index + 1] : ref::none;
      if (ir_.is<block>(item) && !ir_.is<landing>(next)) fault(item, "stands directly in another");
      bool const may_follow = ir_.is<landing>(next) || (is_call(ir_, item) && ir_.is<panic>(next));
      if (ir_.type_of(item) == type::never && present(next) && !may_follow) fault(next, "cannot be reached");
      statement(item);
    }
  }

  void statement(ref node) {
    if (ir_.is<block>(node)) return nested(node);
    if (ir_.is<if_>(node)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(node);
      expression(condition);
      nested(then);
      return ir_.is<if_>(otherwise) ? statement(otherwise) : nested(otherwise);
    }
    if (ir_.is<switch_>(node)) {
      auto const [subject, cases, otherwise] = ir_.as<switch_>(node);
      expression(subject);
      for (ref const arm : ir_[cases]) nested(ir_.as<case_>(arm).body);
      return nested(otherwise);
    }
    if (ir_.is<try_, labelled>(node)) return ir_.for_children(node, [&](ref side) { nested(side); });
    if (ir_.is<for_>(node)) return counted(ir_.as<for_>(node));
    if (is_loop(ir_, node)) {
      ref const repeated = body_of_loop(ir_, node);
      return ir_.for_children(node, [&](ref part) { part == repeated ? nested(part) : expression(part); });
    }
    bool const does_something = any(ir_.kind_of(node).does, effects::statement | effects::calls) ||
                                ir_.is<operation>(node) || ir_.kind_id(node) >= first_extension_id;
    if (!does_something || ir_.is<or_else>(node)) return fault(node, "is not a statement");
    ir_.for_children(node, [&](ref part) { expression(part); });
  }

  void counted(for_ loop) {
    if (present(loop.start)) statement(loop.start);
    expression(loop.condition);
    nested(loop.body);
    for (ref const step : ir_[loop.steps]) {
      is_simple_statement(ir_, step) ? statement(step) : fault(step, "is not a simple step");
    }
  }

  void expression(ref node) {
    if (ir_.is<lambda>(node)) return body(ir_.as<lambda>(node).body);
    bool const is_statement = any(ir_.kind_of(node).does, effects::statement) && !ir_.is<or_else, await>(node);
    if (is_statement || ir_.type_of(node) == type::void_ || ir_.type_of(node) == type::never) {
      return fault(node, "stands in an expression");
    }
    ir_.for_children(node, [&](ref part) { expression(part); });
  }

  store& ir_;
};

}  // namespace detail

struct statement_form : form {
  static void verify(store& ir) {
    for_declarations(ir, [&](symbol owner) { detail::form_checker(ir).body(ir.definition_of(owner).body); });
  }
};

}  // namespace tempest
