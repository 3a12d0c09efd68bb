// Lua's types, functions, tests and lambdas.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include <tempest/backends/lua/print/guards.hpp>
#include <tempest/backends/lua/print/protocols.hpp>

namespace tempest::lua {

// What a module declares.

inline void translator::start_declaration(symbol id) {
  out.blank_lines();
  write_doc(out, doc_of(ir, id).prose);
}

inline void translator::write_nominal(symbol id) {
  start_declaration(id);
  if (is_enum(ir, id)) return write_enum(id);
  class_plan const plan = plans_.own_plan_of(id);
  notes_.write_class(plan);
  if (ir[id].is(flags::connected)) return;
  out.blank_lines();  // Otherwise the annotation would describe the type's own table.
  put(file_.start_definition(id) ? "local " : "", id);
  fill(" = `temper`.type$(");
  string(notes_.qualified_name(id));
  for (type const above : plan.supertypes) put(',', mark::gap, ir[above].declared);
  if (ir[id].is(flags::error) && plan.supertypes.empty()) fill("$,`temper`.Bubble");
  fill("$)");
  line();
  file_.publish(id);
  if (present(plan.constructor)) write_constructor(plan.constructor);
  for (symbol const member : plan.members) write_member(member);
  write_protocols(plan);
}

inline void translator::write_enum(symbol id) {
  notes_.write_enum(id);
  put(file_.start_definition(id) ? "local " : "", id, " = {");
  out.open_block();
  for (symbol const each : ir.definition_of(id).members) {
    write_doc(out, ir[ir.definition_of(each).doc]);
    put(ir.spelling(each), " = ");
    number(value_of_case(ir, each));
    line(',');
  }
  out.close_block();
  line('}');
  file_.publish(id);
}

inline void translator::write_member(symbol id) {
  definition const& defined = ir.definition_of(id);
  role const kind = ir[id].role;
  if (kind == role::function) return write_function(id);
  if (!present(defined.body)) return;
  start_declaration(id);
  if (is_annotated(ir, id)) {
    notes_.write_signature(id);
  } else {
    notes_.write_throws(id);
  }
  bool const uses_self = ir[defined.receiver].is(trait::read);
  put("function ", ir[id].owner, table_of_members(kind), uses_self ? ':' : '.', ir.spelling(id));
  write_definition(id, !uses_self);
}

/// If Temper code bypasses its guards, `new` has those, and `new_unchecked` the body.
inline void translator::write_constructor(symbol id) {
  definition const& defined = ir.definition_of(id);
  if (!present(defined.body)) return;
  symbol const made = ir[id].owner;
  auto const parameters = ir[defined.parameters];
  start_declaration(id);
  if (is_annotated(ir, id)) notes_.write_signature(id);
  put("function ", made, ".new");
  if (!bypasses_guards(ir, id, ir.enclosing(id, role::library))) return write_definition(id);

  write_parameters(parameters, false);
  out.open_block();
  for (symbol const parameter : parameters) {
    if (is_guarded(ir, parameter)) write_guard(parameter);
  }
  put("return ", made, ".new_unchecked");
  write_parameters(parameters, false);
  line();
  out.close_block();
  line("end");

  out.blank_lines();
  if (is_annotated(ir, id)) notes_.write_bypass_signature(id);
  put("function ", made, ".new_unchecked");
  separated("(", parameters.size(), ")", [&](std::size_t index) { write_name_if_read(parameters[index]); });
  start_body(id);
  write_body(defined.parameters,
             {.body = defined.body, .is_hot = ir[id].is(trait::hot), .skips_guards = true, .constructs = made});
  line();
}

inline void translator::write_function(symbol id) {
  start_declaration(id);
  if (is_annotated(ir, id)) {
    notes_.write_signature(id);
  } else if (ir[id].is(holds_error)) {
    notes_.write_unknown_result(id);
  }
  put(file_.start_definition(id) ? "local function " : "function ", id);
  write_definition(id);
  file_.publish(id);
}

inline void translator::write_test(symbol id) {
  out.blank_lines();
  write_doc(out, ir.name_of(id));
  put("function exports.", ir.spelling(id));
  write_definition(id);
}

// Parameters and bodies.

inline void translator::start_body(symbol owner) {
  has_hot_loops_ = ir[owner].is(trait::has_hot_loops);
  is_cold_ = ir[owner].role == role::test;
  tries_ = 0;
}

/// From the parameters to `end`. With `drops_self`, the receiver is an unused first parameter.
inline void translator::write_definition(symbol id, bool drops_self) {
  definition const& defined = ir.definition_of(id);
  start_body(id);
  write_parameters(ir[defined.parameters], drops_self);
  frame inner{.body = defined.body, .is_hot = ir[id].is(trait::hot)};
  if (ir[id].role == role::constructor) inner.constructs = ir[id].owner;
  if (ir[id].is(trait::result_copied)) inner.copied_result = ir[ir[id].type].result;
  if (present(defined.body)) {
    write_body(defined.parameters, inner);
  } else {
    write_host_body(id);
  }
  line();
}

inline void translator::write_parameters(std::span<symbol const> parameters, bool drops_self) {
  std::size_t const first = drops_self ? 1 : 0;
  separated("(", parameters.size() + first, ")", [&](std::size_t index) {
    if (index < first) return put('_');
    put(parameters[index - first]);
  });
}

/// The parameter's value, with `temper.null` in place of `nil`.
inline void translator::write_without_nil(symbol parameter) {
  type const of = ir[parameter].type;
  if (!has_nil(ir, of)) return put(parameter);
  fill(has_false(ir, of) ? "`temper`.or_null$(" : "");
  put(parameter);
  fill(has_false(ir, of) ? "$)" : " or `temper`.null");
}

/// After the parameters, and up to the `end`.
inline void translator::write_body(symbols parameters, frame inner) {
  auto const has_guard = [&](symbol parameter) { return !inner.skips_guards && is_guarded(ir, parameter); };
  if (steps_of(inner.body).empty() && std::ranges::none_of(ir[parameters], has_guard)) return put(" end");
  frame const outer = std::exchange(frame_, inner);
  out.open_block();
  for (symbol const parameter : ir[parameters]) {
    if (has_guard(parameter)) write_guard(parameter);
    if (has_guard(parameter) || !ir[parameter].is(may_get_nil)) continue;
    put(parameter, " = ");
    write_without_nil(parameter);
    line();
  }
  statements(inner.body);
  out.close_block();
  put("end");
  frame_ = outer;
}

/// Gives one value, however many the host's function does.
inline void translator::write_host_body(symbol id) {
  bool const gives = ir[ir[id].type].result != type::void_;
  out.open_block();
  put(gives ? "return (" : "");
  if (host_call(id)) {
    import_for_host(host_import(ir, id, profile::rules.id));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put("host.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { write_without_nil(parameters[index]); });
  }
  line(gives ? ")" : "");
  out.close_block();
  put("end");
}

// Closures.

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  constexpr word tallest_on_one_line = 3;
  auto const guard = bracket(prec::number, needed);
  auto const steps = steps_of(node.body);
  put("function");
  write_parameters(ir[node.parameters], false);
  ref const value = steps.size() == 1 && ir.is<return_>(steps[0]) ? ir.as<return_>(steps[0]).value : ref::none;
  bool const mends_nil = std::ranges::any_of(ir[node.parameters], [&](symbol id) { return ir[id].is(may_get_nil); });
  if (!present(value) || mends_nil || ir.height_of(without_wrap(ir, value)) > tallest_on_one_line) {
    return write_body(node.parameters, {.body = node.body, .is_hot = true});
  }
  frame const outer = std::exchange(frame_, {.is_hot = true});
  put(mark::open, mark::gap, "return ", value, mark::outward_gap, mark::close, "end");
  frame_ = outer;
}

inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  write_doc(out, ir[ir.definition_of(node.function).doc]);
  put(ir[node.function].is(declared_ahead) ? "function " : "local function ", node.function);
  write_parameters(ir[parameters], false);
  write_body(parameters, {.body = body, .is_hot = true});
  line();
}

}  // namespace tempest::lua
