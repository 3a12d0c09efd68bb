// Top levels and control flow.
#pragma once

#include <tempest/backends/js/print/expressions.hpp>
#include <tempest/backends/js/print/variables.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::js {

inline void translator::note_constants(std::span<ref const> steps) {
  for (ref const step : steps) {
    if (!ir.is<let>(step)) continue;
    auto const [variable, value] = ir.as<let>(step);
    if (!ir[variable].is(flags::mutable_) && may_be_literal(value)) literals_.insert(variable);
  }
}

inline void translator::top_level(symbol module, std::span<ref const> steps) {
  start_body(module);
  auto const scope = open_branch();
  sequence(steps);
}

inline void translator::sequence(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    bool const may_pair = index + 1 < steps.size() && ir.is<try_>(steps[index + 1]) && ir.is<let>(steps[index]);
    if (may_pair && test_for_null(steps[index], steps[index + 1])) {
      ++index;
    } else if (!ir.is<try_>(steps[index]) || !test_for_null(ref::none, steps[index])) {
      statement(steps[index]);
    }
  }
}

/// Ends the line, and writes the block without its `}`.
inline void translator::suite(ref body, ref condition, bool holds) {
  auto const scope = open_branch();
  if (present(condition)) narrowed_.assume(condition, holds);
  out.open_block();
  sequence(ir[ir.as<block>(body).statements]);
  close_block();
}

inline void translator::loop_suite(ref body, ref condition) {
  ++loops_;
  suite(body, condition);
  --loops_;
}

inline void translator::write(if_ node, ref at, prec needed) {
  if (ir.type_of(at) != type::void_ && ir.type_of(at) != type::never) return conditional(node, at, needed);
  {
    auto const scope = open_branch();
    put("if (");
    for (if_ arm = node;; arm = ir.as<if_>(arm.otherwise)) {
      put(arm.condition, ") {");
      suite(arm.then, arm.condition);
      if (!present(arm.otherwise)) break;
      narrowed_.assume(arm.condition, false);
      if (!ir.is<if_>(arm.otherwise)) {
        put("} else {");
        suite(arm.otherwise);
        break;
      }
      put("} else if (");
    }
    line('}');
  }
  bool const then_leaves = ir.type_of(node.then) == type::never;
  bool const otherwise_leaves = present(node.otherwise) && ir.type_of(node.otherwise) == type::never;
  if (then_leaves != otherwise_leaves && !ir.has(then_leaves ? node.otherwise : node.then, effects::assigns)) {
    narrowed_.assume(node.condition, otherwise_leaves);
  }
}

inline void translator::write(while_ node, ref at, prec /*needed*/) {
  loop_label(at, node.label);
  put("while (", node.condition, ") {");
  loop_suite(node.body, node.condition);
  line('}');
}

inline void translator::write(do_while node, ref at, prec /*needed*/) {
  loop_label(at, node.label);
  put("do {");
  loop_suite(node.body);
  line("} while (", node.condition, ");");
}

inline void translator::write(for_ node, ref at, prec /*needed*/) {
  loop_label(at, node.label);
  put("for (");
  if (present(node.start)) declarator(ir.as<let>(node.start), true);
  put(';');
  if (present(node.condition) && !is_true(node.condition)) put(' ', node.condition);
  put(';');
  {
    auto const scope = open_branch();
    if (present(node.condition)) narrowed_.assume(node.condition, true);
    for (ref const& step : ir[node.steps]) put(&step == ir[node.steps].data() ? " " : ", ", step);
  }
  put(") {");
  loop_suite(node.body, node.condition);
  line('}');
}

inline void translator::write(for_range node, ref at, prec /*needed*/) {
  effects const of_limit = ir.effects_of(node.limit);
  bool const is_steady =
      of_limit == effects::none || (of_limit == effects::reads && !ir.has(node.body, effects::writes));
  loop_label(at, node.label);
  put("for (let ", node.variable, " = ", node.from);
  ref const last = scripted::predecessor(ir, node.limit);
  is_steady ? put("; ", node.variable, present(last) ? " <= " : " < ",
                  bound{present(last) ? last : node.limit, above(prec::comparison)})
            : put(", $end = ", node.limit, "; ", node.variable, " < $end");
  put("; ", node.variable, "++) {");
  loop_suite(node.body);
  line('}');
}

/// `for (const c of text)` would make a string of each character.
inline void translator::write(for_each node, ref at, prec /*needed*/) {
  loop_label(at, node.label);
  if (ir.type_of(node.sequence) != type::string) {
    unfrozen_ = node.sequence;
    put("for (const ", node.variable, " of ");
    exact(node.sequence);
    put(") {");
  } else {
    put("for (let $text = ", node.sequence, ", $at = 0; $at < $text.length; ) {");
  }
  auto const scope = open_branch();
  ++loops_;
  out.open_block();
  if (ir.type_of(node.sequence) == type::string) {
    put("const ", node.variable, " = ");
    use("temper");
    line(".codePointAt($text, $at);");
    line("$at += ", node.variable, " > 0xffff ? 2 : 1;");
  }
  sequence(ir[ir.as<block>(node.body).statements]);
  close_block();
  --loops_;
  line('}');
}

inline void translator::write(labelled node, ref at, prec needed) {
  auto const scope = open_branch();
  base::write(node, at, needed);
}

inline void translator::write(switch_ node, ref at, prec needed) {
  auto const scope = open_branch();
  if (may_be_literal(node.subject)) {
    node.subject = ir.add(downcast{node.subject}, ir.type_of(node.subject));
  }
  base::write(node, at, needed);
}

inline void translator::write(case_ node, ref at, prec needed) {
  auto const scope = open_branch();
  base::write(node, at, needed);
}

/// Throwing costs thousands of cycles, so a `try_` round one operation that has a twin which gives null is a test.
/// `declared` is the `let` before it, or none. Returns whether it wrote both.
inline bool translator::test_for_null(ref declared, ref attempt) {
  auto const [body, handler] = ir.as<try_>(attempt);
  ref const tried = sole_part(ir, body), instead = sole_part(ir, handler);
  auto const value_of = [&](ref step) {
    return ir.is<assign>(step)    ? ir.as<assign>(step).value
           : ir.is<return_>(step) ? ir.as<return_>(step).value
                                  : ref::none;
  };
  ref const source = attempted_operation(ir, {body, handler});
  std::string_view const twin = present(source) ? null_twin(ir.as<operation>(source).id) : "";
  if (twin.empty()) return false;
  if (is_operation(ir, source, op::map_get) && may_be_null(ir, ir.type_of(source))) return false;
  symbol const variable = ir.is<assign>(tried) ? first_symbol(ir, tried) : symbol::none;
  bool const falls_back =
      present(value_of(instead)) &&
      (present(variable) ? ir.is<assign>(instead) && first_symbol(ir, instead) == variable : ir.is<return_>(instead));
  if (present(variable) && ir[variable].role != role::local) return false;
  if (present(declared)) {
    if (first_symbol(ir, declared) != variable || present(ir.as<let>(declared).value)) return false;
    if (std::exchange(counted_, body_) != body_) uses_.analyse(body_);
    if (uses_.assignments(variable) != (falls_back ? 2U : 1U) || ir[variable].type != ir.type_of(source)) return false;
  }
  if (!falls_back && !(present(declared) && ir.type_of(handler) == type::never)) return false;
  note_origin(source);
  if (present(variable)) {
    put(present(declared) ? "const " : "", variable, " = ");
  } else {
    put("return ");
  }
  fill(twin, ir[ir.as<operation>(source).operands]);
  if (falls_back) put(" ?\? ", bound{value_of(instead), prec::comparison});
  line(';');
  if (falls_back) return true;
  put("if (", variable, " == null) {");
  suite(handler);
  line('}');
  return true;
}

inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  put("try {");
  suite(node.body);
  put("} catch ($error) {");
  out.open_block();
  fill("if (!`temper`.isBubble($$error)) throw $$error;");
  line();
  auto const scope = open_branch();
  sequence(ir[ir.as<block>(node.handler).statements]);
  close_block();
  line('}');
}

}  // namespace tempest::js
