// Python's statements and functions.
#pragma once

#include <tempest/backends/python/expressions.hpp>
#include <tempest/backends/python/operations.hpp>
#include <tempest/backends/python/types.hpp>

namespace tempest::python {

// Functions.

inline void translator::start_body(ref body) {
  body_ = body;
  ranges_.start(body);
  narrowed_names_.clear();
  captures_.analyse(ir.has(body, effects::closes) ? body : ref::none);
}

inline void translator::top_level(symbol module, std::span<ref const> steps) {
  start_body(ir.definition_of(module).body);
  frame_ = {.serial = ++frame_count_};
  branch_scope const scope(*this);
  sequence(steps);
  rebound_.clear();
}

inline void translator::function(symbol id, bool has_self) {
  definition const& defined = ir.definition_of(id);
  auto const parameters = ir[defined.parameters];
  bool const constructs = ir[id].role == role::constructor;
  std::size_t const hidden = hiding_builtins.size();
  start_body(defined.body);
  replace_lone_parameters(id, ir[id].type);
  signature(ir.spelling(id), has_self || present(defined.receiver), parameters, constructs, {}, ir[ir[id].type].result);
  if (constructs) {
    for (symbol const parameter : parameters) hiding_builtins.push_back(ir.spelling(parameter));
  }
  function_body(id, parameters, defined.body);
  hiding_builtins.resize(hidden);
}

inline void translator::signature(std::string_view name, bool has_self, std::span<symbol const> parameters,
                                  bool takes_keywords, std::span<symbol const> bound_values, type result) {
  file->use("annotations");
  bool is_first = true;
  auto const item = [&](auto const&... parts) {
    std::exchange(is_first, false) ? put(mark::open, mark::inward) : put(',', mark::gap);
    put(parts...);
  };
  std::size_t required = parameters.size();
  while (required != 0 && ir[parameters[required - 1]].is(flags::optional)) --required;
  put("def ", name, '(');
  if (has_self) item("self");
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    item(parameters[index], ": ", ir[parameters[index]].type, index < required ? "" : " = None");
  }
  if (!parameters.empty() && !takes_keywords) item('/');
  if (!bound_values.empty()) item('*');
  for (symbol const value : bound_values) item(value, ": ", ir[value].type, " = ", value);
  if (!is_first) put(mark::outward_list, mark::close);
  put(") -> ", result, ':');
}

inline void translator::function_body(symbol id, std::span<symbol const> parameters, ref body) {
  frame const outer = std::exchange(frame_, {.depth = frame_.depth + 1, .serial = ++frame_count_});
  std::size_t const bindings = rebound_.size();
  branch_scope const scope(*this);
  for (symbol const parameter : parameters) declare(parameter);
  out.open_block();
  write_docstring(out, ir[ir[id].role == role::test ? ir[id].name : ir.definition_of(id).doc]);
  if (present(body)) {
    outer_variables(body);
    auto steps = ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>(&body, 1);
    if (!steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value)) {
      steps = steps.first(steps.size() - 1);
    }
    sequence(steps);
  } else if (ir[id].is(flags::connected)) {
    host_body(id);
  } else if (out.is_block_empty()) {
    line("...");
  }
  close_block();
  for (; rebound_.size() > bindings; rebound_.pop_back()) bound_in_[rebound_.back().first] = rebound_.back().second;
  frame_ = outer;
}

inline void translator::host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id)) {
    file->add_host_import(ir.attribute_of(id, "import.py"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put("_connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line();
}

/// `global` and `nonlocal`, for the variables from outside that a function assigns.
inline void translator::outer_variables(ref body) {
  std::vector<std::string_view> names[2];
  assigned_.clear();
  auto const visit = [&](auto const& again, ref node) -> void {
    if (!ir.has(node, effects::assigns | effects::writes) && !ir.is<coroutine>(node)) return;
    if (!ir.is<assign>(node)) return ir.for_children(node, [&](ref child) { again(again, child); });
    symbol const variable = ir.as<assign>(node).variable;
    if (!assigned_.insert(variable)) return;
    if (ir[variable].role != role::variable) {
      word const home = depths_.at(variable);
      if (home != 0 && home <= frame_.depth) names[home == 1 ? 0 : 1].push_back(ir.spelling(variable));
    } else if (ir[variable].is(flags::private_)) {
      names[0].push_back(file->private_static(variable));
    } else if (file->declares(variable)) {
      names[0].push_back(ir.spelling(variable));
    }
  };
  visit(visit, body);
  for (auto const& group : names) {
    if (group.empty()) continue;
    put(&group == names ? "global " : "nonlocal ");
    for (std::string_view const& name : group) put(&name == group.data() ? "" : ", ", name);
    line();
  }
}

/// The turns of a loop share their variables, so a function takes those that it captures by value.
inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  std::vector<symbol> values;
  for (symbol const captured : captures_.of(node.value)) {
    bool const is_own = depths_.at(captured) == frame_.depth + 1;
    if (is_own && captures_.is_declared_in_loop(captured) && !captures_.is_assigned(captured))
      values.push_back(captured);
  }
  word const spacing = frame_.depth == 0 && frame_.loops == 0 ? 2 : 1;
  out.blank_lines(spacing);
  declare(node.function);
  replace_lone_parameters(node.function, ir.type_of(node.value));
  signature(ir.spelling(node.function), false, ir[parameters], false, values, ir[ir.type_of(node.value)].result);
  function_body(node.function, ir[parameters], body);
  out.blank_lines(spacing);
}

inline void translator::write(coroutine node, ref /*at*/, prec /*needed*/) {
  if (!ir.has(node.body, effects::pauses)) line("yield from ()");
  sequence(ir[ir.as<block>(node.body).statements]);
}

// Variables.

/// Returns whether it is the first of its spelling in the function, which is the only one that may be annotated.
inline bool translator::declare(symbol variable) {
  depths_[variable] = frame_.depth + 1;
  word& serial = bound_in_[ir.spelled(variable)];
  if (serial == frame_.serial) return false;
  rebound_.emplace_back(ir.spelled(variable), std::exchange(serial, frame_.serial));
  return true;
}

/// Writes `let n2 = n ?? 5` as `if n is None: n = 5`, if nothing else reads the parameter. Once `n2` is assigned,
/// pyright may fall back on the parameter's nullable type.
inline bool translator::applies_default(let node) {
  if (!ir.is<if_>(node.value) || frame_.loops != 0 || captures_.is_captured(node.variable)) return false;
  auto const [condition, fallback, kept] = ir.as<if_>(node.value);
  if (!ir.is<is_null>(condition) || !ir.is<non_null>(kept) || !ir.is<get>(ir.as<non_null>(kept).value)) return false;
  symbol const parameter = ir.as<get>(ir.as<non_null>(kept).value).variable;
  if (!ir[parameter].is(flags::optional) || !is_read_of(ir, ir.as<is_null>(condition).value, parameter)) return false;
  if (depths_.at(parameter) != frame_.depth + 1 || ir[parameter].name != ir[node.variable].name) return false;
  if (std::exchange(counted_, body_) != body_) uses_.analyse(body_);
  if (uses_.reads(parameter) != 2 || uses_.assignments(node.variable) != 0) return false;
  ir.respell(node.variable, ir.spelled(parameter));
  put("if ", condition, ':');
  out.open_block();
  line(parameter, " = ", fallback);
  out.close_block();
  return true;
}

/// Whether a type checker can see that a variable without a value gets one before it is read.
inline bool translator::is_assigned_soon(symbol variable) const {
  constexpr std::size_t reach = 4;
  auto const next = following_.first(std::min(following_.size(), reach));
  return std::any_of(next.begin(), next.end(), [&](ref step) { return always_assigns(ir, step, variable); }) &&
         !captures_.is_captured(variable);
}

/// Pyright narrows a local to its first value. That is wrong if a closure assigns it, and makes a test needless if it
/// is a nullable constant, or the copy that `?.` or `??` takes of a narrowed place.
inline bool translator::hides_value(let node) const {
  declaration const& declared = ir[node.variable];
  if (captures_.is_captured(node.variable) && captures_.is_assigned(node.variable) &&
      is_constant(ir, unconverted(ir, node.value))) {
    return true;
  }
  if (declared.is(flags::mutable_) || ir.has(node.value, effects::pauses)) return false;
  if (!declared.is(flags::synthetic)) return ir.is<some>(node.value);
  return ir.types.is_nullable(declared.type) && narrowed_names_.contains(place_name(ir, node.value));
}

inline void translator::write(let node, ref at, prec /*needed*/) {
  declaration const& declared = ir[node.variable];
  bool const is_local = declared.role != role::variable;
  bool const is_first =
      is_local ? declare(node.variable) : file->declares(node.variable) || declared.is(flags::private_);
  if (is_local && applies_default(node)) return;
  type_shape const& shape = ir[declared.type];
  bool const is_class = shape.kind == type_kind::nominal && ir[shape.declared].role == role::class_;
  bool const is_evident = (declared.type >= type::boolean && declared.type <= type::string) ||
                          (declared.type >= type::string_index && declared.type <= type::string_index_option) ||
                          (is_class && !present(shape.arguments));
  // Pyright gives up on a long chain of inferences.
  constexpr word longest_inference = 50;
  bool const is_opaque = is_local && present(node.value) && hides_value(node);
  bool const annotates = is_first && (!is_local || !is_evident || !present(node.value) || is_opaque ||
                                      reads_erased_member(ir, node.value) || ++frame_.inferred > longest_inference);
  if (!is_opaque) note_store(at, node.value);
  bool const is_unset = is_local && !present(node.value) && !is_assigned_soon(node.variable);
  if (!annotates && !is_unset && !present(node.value)) return;
  put(node.variable);
  if (annotates) file->use("annotations"), put(": ", declared.type);
  if (is_unset) fill(" = `temper`.UNSET");
  if (is_opaque) fill(" = `temper`.opaque($0)", node.value);
  present(node.value) && !is_opaque ? store_into(node.variable, node.value, false) : line();
  if (!is_local && is_first) write_docstring(out, ir[ir.definition_of(node.variable).doc]);
}

inline void translator::write(assign node, ref at, prec /*needed*/) {
  note_store(at, node.value);
  put(node.variable);
  store_into(node.variable, node.value, true);
}

/// From ` =` on. Within a loop, testing the result for overflow costs less than a call to wrap it.
inline void translator::store_into(symbol variable, ref value, bool may_compound) {
  bool const wraps_later = frame_.loops != 0 && ir[variable].role != role::variable && needs_wrapping(value);
  value_range const result = wraps_later ? ranges_.unwrapped(value) : value_range{};
  stored_value(value, wraps_later, may_compound ? factory(ir).read(variable) : ref::none);
  line();
  ranges_.pass(variable, value);
  if (!wraps_later) return;
  type const integer = ir.type_of(value);
  bool const is_wide = integer == type::int64;
  std::string_view const test = is_wide                       ? ".bit_length() > 63:"
                                : !result.underflows(integer) ? " > 0x7FFFFFFF:"
                                : !result.overflows(integer)  ? " < -0x80000000:"
                                                              : ".bit_length() > 31:";
  put("if ", variable, test);
  out.open_block();
  line(variable, " = (", variable, is_wide ? " + 2**63) % 2**64 - 2**63" : " + 2**31) % 2**32 - 2**31");
  out.close_block();
}

/// ` = value`, or ` += rest` if the value starts from the `place` that gets it.
inline void translator::stored_value(ref value, bool wraps_later, ref place) {
  if (present(place) && ir.is<operation>(value) && (wraps_later || !needs_wrapping(value))) {
    auto const [id, operands] = ir.as<operation>(value);
    op_spelling const& how = operations[index_of(id)].how;
    if (how.compounds && is_same_place(ir, place, ir[operands].front())) {
      put(' ', how.text, "= ");
      op const outer = std::exchange(parent_, id);
      operand('\0', ir[operands].back(), prec::lowest);
      parent_ = outer;
      return;
    }
    if (id == op::string_next && ranges_.is_below_length(ir[operands][1], ir[operands][0]) &&
        is_same_place(ir, place, ir[operands][1])) {
      return put(" += 1");
    }
  }
  put(" = ");
  bare_ = value;
  wraps_later ? unwrapped(value, prec::lowest) : expression(value);
}

inline void translator::write(set_field node, ref at, prec /*needed*/) {
  note_store(at, node.value);
  ref const place = ir.add(get_field{node.object, node.field}, ir.type_of(node.value));
  put(place);
  stored_value(node.value, false, place);
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, nominal);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    line("self.", ir[classes.slot_of(fields[index])], " = ", ir[node.values][index]);
  }
}

// Control.

inline void translator::sequence(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    following_ = steps.subspan(index + 1);
    statement(steps[index]);
  }
}

inline void translator::clause(ref node) {
  bare_ = node;
  if (ir.is<call_method>(node) && ir[ir.as<call_method>(node).member].role == role::setter) {
    note_store(node, ir[ir.as<call_method>(node).arguments].front());
  }
  // What an operation gives may be spelled without a call, which linters take for a slip.
  if (ir.is<operation>(node) && ir.type_of(node) != type::void_) {
    word const loops = std::exchange(frame_.loops, 0);
    put(is_operation(ir, node, op::float64_div) ? "_ = " : "", node);
    frame_.loops = loops;
  } else {
    expression(node);
  }
}

/// Mypy objects to returning `Any`, and pyright to a cast that it does not need. Both accept an annotation.
inline void translator::write(return_ node, ref at, prec needed) {
  if (!reads_erased_member(ir, node.value)) return base::write(node, at, needed);
  std::string const result = file->claim("result");
  file->use("annotations");
  line(result, ": ", ir.type_of(node.value), " = ", node.value);
  put("return ", result);
}

inline void translator::assume(ref condition, bool holds) {
  ranges_.assume(condition, holds);
  note_narrowing(condition, holds);
}

inline void translator::tested(std::string_view keyword, ref condition) {
  truth_ = condition;
  put(keyword, condition, ':');
  truth_ = ref::none;
}

inline void translator::suite(ref body, ref condition, bool holds) {
  branch_scope const scope(*this);
  if (present(condition)) assume(condition, holds);
  out.open_block();
  sequence(ir[ir.as<block>(body).statements]);
  close_block();
}

inline void translator::write(block node, ref /*at*/, prec /*needed*/) { sequence(ir[node.statements]); }

/// Writes a condition and its block, taking in an `if` that is all of the block, and the next branches
/// if they have the same block.
inline void translator::branch(if_& arm, std::string_view keyword) {
  constexpr word most = 16;
  branch_scope const scope(*this);
  for (word count = 0; count < most && !present(arm.otherwise) && ir.is<if_>(sole_if(ir, arm.then)); ++count) {
    if_ const inner = ir.as<if_>(sole_if(ir, arm.then));
    if (present(inner.otherwise)) break;
    arm = {ir.add(and_{arm.condition, inner.condition}, type::boolean), inner.then};
  }
  if_ const first = arm;
  for (word count = 0; count < most && ir.is<if_>(sole_if(ir, arm.otherwise)); ++count) {
    if_ const next = ir.as<if_>(sole_if(ir, arm.otherwise));
    if (!is_same_code(ir, first.then, next.then)) break;
    arm = {ir.add(or_{arm.condition, next.condition}, type::boolean), first.then, next.otherwise};
  }
  tested(keyword, arm.condition);
  if (arm.condition != first.condition) note_narrowing(first.condition, true);
  suite(arm.then, arm.condition);
}

inline void translator::write(if_ node, ref at, prec needed) {
  if (ir.type_of(at) != type::void_ && ir.type_of(at) != type::never) return conditional(node, at, needed);
  bool ends_early = true;
  std::vector<ref> failed;
  {
    branch_scope const scope(*this);
    for (if_ arm = node;; arm = ir.as<if_>(sole_if(ir, arm.otherwise))) {
      branch(arm, failed.empty() ? "if " : "elif ");
      assume(failed.emplace_back(arm.condition), false);
      ends_early = ends_early && ir.type_of(arm.then) == type::never && !ir.has(arm.otherwise, effects::assigns);
      if (ir.is<if_>(sole_if(ir, arm.otherwise))) continue;
      if (present(arm.otherwise)) put("else:"), suite(arm.otherwise);
      break;
    }
  }
  bool const only_then_goes_on = failed.size() == 1 && present(node.otherwise) &&
                                 ir.type_of(node.otherwise) == type::never && !ir.has(node.then, effects::assigns);
  if (only_then_goes_on) note_narrowing(failed.front(), true);
  if (!ends_early) return;
  for (ref const condition : failed) assume(condition, false);
}

inline void translator::write(while_ node, ref at, prec /*needed*/) {
  ranges_.enter(at);
  ++frame_.loops;
  if (std::optional<drain> const loop = as_drain(ir, node)) {
    drain_loop(*loop);
  } else {
    tested("while ", node.condition);
    suite(node.body, node.condition);
  }
  --frame_.loops;
}

inline void translator::drain_loop(drain const& loop) {
  declare(loop.result);
  bare_results_.insert(loop.result);
  put("for ", loop.result);
  fill(" in `temper`.values_of($0):", loop.generator);
  branch_scope const scope(*this);
  out.open_block();
  sequence(loop.body);
  close_block();
}

inline void translator::write(for_range node, ref at, prec /*needed*/) {
  bool const starts_at_zero = ir.is<int32_literal>(node.from) && ir.as<int32_literal>(node.from).value == 0;
  declare(node.variable);
  put("for ", node.variable);
  fill(starts_at_zero ? " in `range`$($1$):" : " in `range`$($0$,$1$):", std::array{node.from, node.limit});
  branch_scope const scope(*this);
  ranges_.count(node);
  loop_suite(at, node.body);
}

inline void translator::write(for_each node, ref at, prec /*needed*/) {
  declare(node.variable);
  put("for ", node.variable);
  fill(ir.type_of(node.sequence) == type::string ? " in `map`(`ord`, $0):" : " in $0:", node.sequence);
  ranges_.walk_over(node);
  loop_suite(at, node.body);
}

inline void translator::loop_suite(ref loop, ref body) {
  ranges_.enter(loop);
  ++frame_.loops;
  suite(body);
  --frame_.loops;
}

inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  put(lang.try_open);
  suite(node.body);
  fill(lang.catch_open);
  suite(node.handler);
}

}  // namespace tempest::python
