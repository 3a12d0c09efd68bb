// Variables and control flow.
#pragma once

#include <tempest/analysis/attempts.hpp>
#include <tempest/backends/js/expressions.hpp>
#include <tempest/backends/js/operations.hpp>
#include <tempest/backends/scripted/integers.hpp>
#include <tempest/ir/hierarchy.hpp>

namespace tempest::js {

inline void translator::note_constants(std::span<ref const> steps) {
  ranges_.note_constants(steps);
  for (ref const step : steps) {
    if (!ir.is<let>(step)) continue;
    auto const [variable, value] = ir.as<let>(step);
    if (!ir[variable].is(flags::mutable_) && may_be_literal(value)) literals_.insert(variable);
  }
}

inline void translator::top_level(symbol module, std::span<ref const> steps) {
  start_body(ir.definition_of(module).body);
  branch_scope const scope = open_branch();
  sequence(steps);
}

// Variables.

/// Whether the checker would otherwise give the variable another type, or none.
inline bool translator::needs_annotation(let node) const {
  declaration const& declared = ir[node.variable];
  if (!present(node.value)) return true;
  bool const is_generic =
      !is_typed && ((ir.is<call>(node.value) && present(ir.as<call>(node.value).type_arguments)) ||
                    (ir.is<call_method>(node.value) && present(ir.as<call_method>(node.value).type_arguments)) ||
                    (ir.is<new_>(node.value) && present(ir[declared.type].arguments)));
  if (is_generic || !is_exact(node.value)) return true;
  bool const is_call = ir.is<call, call_method, new_, lambda>(node.value);
  if (declared.is(flags::mutable_) && !is_call && !detail::is_scalar(declared.type)) return true;
  // Within a loop, what is known of a nullable variable can depend on the very type that is being inferred.
  bool is_circular = false;
  walk(ir, loops_ != 0 ? node.value : ref::none, search::for_effects(effects::reads_var),
       [&](ref part) { is_circular = is_circular || (ir.is<get>(part) && ir.types.is_nullable(ir.type_of(part))); });
  return is_circular;
}

/// Writes `let n2 = n ?? 5` as `n ??= 5`, if nothing else reads the parameter or has its name.
inline bool translator::applies_default(let node) {
  if (!ir.is<coalesce>(node.value) || loops_ != 0 || ir[node.variable].is(flags::mutable_)) return false;
  auto const [given, fallback] = ir.as<coalesce>(node.value);
  symbol const parameter = ir.is<get>(given) ? first_symbol(ir, given) : symbol::none;
  if (!ir[parameter].is(flags::optional) || ir[parameter].name != ir[node.variable].name) return false;
  word mentions = 0;
  walk(ir, body_, search::everything(), [&](ref part) {
    mentions += local_used_by(ir, part) == parameter ? 1U : 0U;
    for_bindings(ir, part, [&](symbol other) {
      mentions += other != parameter && other != node.variable && ir.spelled(other) == ir.spelled(parameter) ? 1U : 0U;
    });
  });
  if (mentions != 1) return false;
  ir.respell(node.variable, ir.spelled(parameter));
  line(parameter, " ?\?= ", fallback, ';');
  return true;
}

/// The checker would narrow an annotated variable to its first value, so a null or a case gets a cast instead.
inline void translator::declarator(let node, bool is_in_header) {
  declaration const& declared = ir[node.variable];
  bool const is_of_module = declared.role == role::variable && ir[declared.owner].role == role::module;
  bool const annotates = needs_annotation(node);
  bool const casts =
      annotates && present(node.value) &&
      ((is_in_header && !is_typed) || (ir.is<upcast>(node.value) && is_sum(ir, ir[declared.type].declared)) ||
       (ir.types.is_nullable(declared.type) &&
        (ir.is<null_literal>(node.value) || (ir.is<get, get_field>(node.value) && !is_exact(node.value)))));
  if (!is_in_header)
    variable_doc(is_of_module ? ir[ir.definition_of(node.variable).doc] : "",
                 annotates && !casts ? declared.type : type::none);
  if (is_of_module) export_prefix(node.variable);
  put(declared.is(flags::mutable_) || !present(node.value) ? "let " : "const ", node.variable);
  if (annotates && !casts) annotation(declared.type);
  if (!present(node.value)) return;
  put(" = ");
  if (ir[declared.type].kind == type_kind::list && must_freeze(node.value) &&
      frozen.stays_in(node.variable, file->module()))
    unfrozen_ = node.value;
  casts ? cast(node.value, declared.type, prec::lowest) : expression(node.value);
  ranges_.pass(node.variable, node.value);
  if (!declared.is(flags::mutable_) && detail::is_scalar(declared.type) && !annotates && may_be_literal(node.value))
    literals_.insert(node.variable);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (applies_default(node)) return;
  declarator(node, false);
  line(';');
  if (!links.assigned.contains(node.variable)) return;
  if (!is_typed) line("/** @param {", ir[node.variable].type, "} $value */");
  put("export function set$", node.variable, "($value");
  annotation(ir[node.variable].type);
  line(") { ", node.variable, " = $value; }");
}

/// ` = value`, or ` += rest` or `++` if the value starts from the `place` that gets it.
inline void translator::stored_value(ref place, ref value) {
  if (ir.is<null_literal>(value)) {
    symbol const stored = ir.is<get>(place) ? first_symbol(ir, place) : ir.as<get_field>(place).field;
    if (!is_local_value(ir[stored].role) || ir.has(body_, effects::closes)) nulled_.insert(stored);
  }
  if (!ir.is<operation>(value)) return put(" = ", value);
  auto const [id, operands] = ir.as<operation>(value);
  op_spelling const& how = operations[index_of(id)].how;
  if (!how.compounds || !is_same_place(ir, place, ir[operands].front()) || needs_wrapping(value))
    return put(" = ", value);
  ref const right = ir[operands].back();
  if (how.level == prec::additive && ir.is<int32_literal>(right) && ir.as<int32_literal>(right).value == 1)
    return put(how.text, how.text);
  put(' ', how.text, "= ");
  detail::takes_overflow(id) ? unwrapped(right, prec::lowest) : expression(right);
}

inline void translator::write(assign node, ref at, prec /*needed*/) {
  declaration const& declared = ir[node.variable];
  if (declared.role == role::variable && ir[declared.owner].role == role::module && !file->declares(node.variable)) {
    if (!file->is_in_library(node.variable)) {
      ir.problems.error("Unsupported", {ir.position_of(at)}, "this target cannot assign another library's variable",
                        "export a function that assigns it");
    }
    file->import_setter(node.variable);
    return put("set$", node.variable, '(', node.value, ')');
  }
  put(node.variable);
  ref const first = ir.is<operation>(node.value) && present(ir.as<operation>(node.value).operands)
                        ? ir[ir.as<operation>(node.value).operands].front()
                        : ref::none;
  stored_value(is_read_of(ir, first, node.variable) ? first : factory(ir).read(node.variable), node.value);
  ranges_.pass(node.variable, node.value);
}

inline void translator::write(set_field node, ref /*at*/, prec /*needed*/) {
  ref const place = ir.add(get_field{node.object, node.field}, ir[node.field].type);
  put(place);
  stored_value(place, node.value);
}

/// A plain field is declared by its first assignment: a declaration would set it to `undefined` first, after which V8
/// would box each number that it holds.
inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  auto const* value = ir[node.values].data();
  for (symbol const field : ir.definition_of(nominal).members) {
    if (ir[field].role != role::field) continue;
    if (!is_typed && !is_hashed(field) && !ir[field].is(flags::private_)) {
      bool const is_evident = (ir.is<get>(*value) && ir[first_symbol(ir, *value)].role == role::parameter) ||
                              (detail::is_scalar(ir[field].type) && is_constant(ir, *value));
      variable_doc(ir[ir.definition_of(field).doc], is_evident ? type::none : ir[field].type);
    }
    put("this.");
    member_name(field);
    line(" = ", *value++, ';');
  }
}

// Control.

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
  branch_scope const scope = open_branch();
  if (present(condition)) assume(condition, holds);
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
    branch_scope const scope = open_branch();
    put("if (");
    for (if_ arm = node;; arm = ir.as<if_>(arm.otherwise)) {
      put(arm.condition, ") {");
      suite(arm.then, arm.condition);
      if (!present(arm.otherwise)) break;
      assume(arm.condition, false);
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
    assume(node.condition, otherwise_leaves);
  }
}

inline void translator::write(while_ node, ref at, prec /*needed*/) {
  ranges_.enter(at);
  loop_label(at, node.label);
  put("while (", node.condition, ") {");
  loop_suite(node.body, node.condition);
  line('}');
}

inline void translator::write(do_while node, ref at, prec /*needed*/) {
  ranges_.enter(at);
  loop_label(at, node.label);
  put("do {");
  loop_suite(node.body);
  line("} while (", node.condition, ");");
}

inline void translator::write(for_ node, ref at, prec /*needed*/) {
  if (auto const filled = scripted::as_inclusive_filling(ir, node)) {
    return fill("`temper`.fill$($0$,$1$,$+2 + 1$);", *filled), line();
  }
  loop_label(at, node.label);
  put("for (");
  if (present(node.start)) declarator(ir.as<let>(node.start), true);
  ranges_.enter(at);
  put(';');
  if (present(node.condition) && !is_true(node.condition)) put(' ', node.condition);
  put(';');
  {
    branch_scope const scope = open_branch();
    if (present(node.condition)) assume(node.condition, true);
    ranges_.enter(node.body);
    for (ref const& step : ir[node.steps]) put(&step == ir[node.steps].data() ? " " : ", ", step);
  }
  put(") {");
  loop_suite(node.body, node.condition);
  line('}');
}

inline void translator::write(for_range node, ref at, prec /*needed*/) {
  if (auto const filled = scripted::as_filling(ir, node)) return fill("`temper`.fill$($0$,$1$,$2$);", *filled), line();
  effects const of_limit = ir.effects_of(node.limit);
  bool const is_steady =
      of_limit == effects::none || (of_limit == effects::reads && !ir.has(node.body, effects::writes));
  loop_label(at, node.label);
  put("for (let ", node.variable, " = ", node.from);
  ref const last = scripted::predecessor(ir, ranges_, node.limit);
  is_steady ? put("; ", node.variable, present(last) ? " <= " : " < ",
                  bound{present(last) ? last : node.limit, above(prec::comparison)})
            : put(", $end = ", node.limit, "; ", node.variable, " < $end");
  put("; ", node.variable, "++) {");
  branch_scope const scope = open_branch();
  ranges_.count(node);
  ranges_.enter(at);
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
  ranges_.walk_over(node);
  ranges_.enter(at);
  branch_scope const scope = open_branch();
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
  branch_scope const scope = open_branch();
  base::write(node, at, needed);
}

inline void translator::write(switch_ node, ref at, prec needed) {
  branch_scope const scope = open_branch();
  if (may_be_literal(node.subject)) {
    node.subject = ir.add(downcast{node.subject}, ir.type_of(node.subject));
  }
  base::write(node, at, needed);
}

inline void translator::write(case_ node, ref at, prec needed) {
  branch_scope const scope = open_branch();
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
  present(variable) ? put(present(declared) ? "const " : "", variable, " = ") : put("return ");
  fill(twin, ir[ir.as<operation>(source).operands]);
  if (falls_back) put(" ?\? ", bound{value_of(instead), prec::comparison});
  line(';');
  if (present(variable)) ranges_.pass(variable, source);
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
  branch_scope const scope = open_branch();
  sequence(ir[ir.as<block>(node.handler).statements]);
  close_block();
  line('}');
}

}  // namespace tempest::js
