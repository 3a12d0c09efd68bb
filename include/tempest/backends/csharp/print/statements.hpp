// C#'s statements and functions.
#pragma once

#include <tempest/backends/csharp/passes/constants.hpp>
#include <tempest/backends/csharp/print/expressions.hpp>
#include <tempest/backends/csharp/print/types.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::csharp {

inline void translator::open_brace() {
  if (!out.at_line_start()) line();
  put('{');
  out.open_block();
}

inline void translator::close_brace(std::string_view after) {
  close_block();
  line('}', after);
}

inline void translator::parameter_list(symbol callable, type signature, type self, bool has_defaults,
                                       collection_form form) {
  auto const parameters = ir[ir.definition_of(callable).parameters];
  auto const held = ir.types.arguments(signature);
  std::size_t const first = present(self) ? 1 : 0;
  std::size_t required = parameters.size();
  while (has_defaults && required != 0 && ir[parameters[required - 1]].is(flags::optional)) --required;
  separated("(", first + parameters.size(), ")", [&](std::size_t index) {
    if (index < first) return put(self, " self");
    write_type(held[index - first], form);
    put(' ', parameters[index - first]);
    if (index - first >= required) put(" = ", factory(ir).null(held[index - first]));
  });
}

inline void translator::own_type_arguments(symbol id) {
  std::vector<type> own;
  for (symbol const parameter : ir[ir.definition_of(id).type_parameters]) own.push_back(ir[parameter].type);
  if (!own.empty()) write_type_arguments(id, ir.types.sequence(own));
}

inline void translator::signature(symbol id, collection_form form) {
  if (ir[id].role == role::constructor) {
    put(ir.spelling(ir[id].owner));
  } else {
    put(ir[ir[id].type].result, ' ', ir.spelling(id));
  }
  own_type_arguments(id);
  parameter_list(id, ir[id].type, type::none, true, form);
  constraints(id);
}

inline void translator::function(symbol id) {
  symbol const outer = std::exchange(current_function, id);
  open_type_parameters(id);
  signature(id, {});
  function_body(id, ir.definition_of(id).body);
  close_type_parameters(id);
  current_function = outer;
}

/// An `IList` is no `IReadOnlyList`, and with one overload for each, a `List` or an array could not choose.
inline void translator::overloads(symbol id, std::string_view modifiers) {
  constexpr collection_form forms[] = {
      {"`IList`", "`IDictionary`"}, {"`List`", "`Dictionary`"}, {"[]", "`Dictionary`"}};
  auto const held = ir.types.arguments(ir[id].type);
  auto const takes = [&](type_kind kind) {
    return std::ranges::any_of(held, [&](type each) { return ir[each].kind == kind; });
  };
  std::size_t const count = takes(type_kind::listed) ? 3 : takes(type_kind::mapped) ? 2 : 0;
  if (count == 0 || !ir[id].is(trait::exposed)) return;
  file.uses_runtime = true;
  open_type_parameters(id);
  for (collection_form const form : std::span(forms, count)) {
    out.blank_lines();
    put(modifiers);
    signature(id, form);
    put(mark::open, " =>", mark::gap);
    ir[id].role == role::method ? put("this.", ir.spelling(id)) : put(id);
    own_type_arguments(id);
    separated("(", held.size(), ")", [&](std::size_t index) {
      type_kind const kind = ir[held[index]].kind;
      put(ir[ir.definition_of(id).parameters][index], kind == type_kind::listed   ? ".AsListed()"
                                                      : kind == type_kind::mapped ? ".AsMapped()"
                                                                                  : "");
    });
    line(';', mark::close);
  }
  close_type_parameters(id);
}

inline ref translator::short_body(ref body) const {
  ref const only = sole_expression(body);
  return ir.has(only, effects::closes) ? ref::none : only;
}

/// What a body gives, if all that it does is to bubble when that is null; else none.
inline ref translator::null_or_bubble(ref body) const {
  auto const steps = ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>();
  if (steps.size() != 2 || !ir.is<let>(steps[0]) || !ir.is<if_>(steps[1])) return ref::none;
  auto const [held, value] = ir.as<let>(steps[0]);
  auto const [condition, then, otherwise] = ir.as<if_>(steps[1]);
  ref const last = sole_part(ir, otherwise), given = ir.is<return_>(last) ? ir.as<return_>(last).value : ref::none;
  bool const fits = ir.is<call, call_method>(value) && !detail::is_generic_null(nulls.of(ir[held].type)) &&
                    ir.is<is_null>(condition) && is_read_of(ir, ir.as<is_null>(condition).value, held) &&
                    ir.is<bubble>(sole_part(ir, then)) && ir.is<non_null>(given) &&
                    is_read_of(ir, unmarked(ir, ir.as<non_null>(given).value), held);
  return fits ? value : ref::none;
}

inline void translator::function_body(symbol id, ref body) {
  if (ref const only = short_body(body); present(only)) {
    return line(mark::open, " =>", mark::gap, only, ';', mark::close);
  }
  if (ref const tried = null_or_bubble(body); present(tried)) {
    put(mark::open, " =>", mark::gap, bound{tried, prec::comparison}, " ?? ");
    fill(lang.bubble);
    return line(';', mark::close);
  }
  bool const outer = std::exchange(is_iterator_, false);
  open_brace();
  if (ir.is<block>(body)) {
    auto steps = ir[ir.as<block>(body).statements];
    if (!steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value)) {
      steps = steps.first(steps.size() - 1);
    }
    for (ref const step : steps) statement(step);
  } else {
    present(body) ? statement(body) : host_body(id);
  }
  close_brace();
  is_iterator_ = outer;
}

inline void translator::write(start_iterator node, ref /*at*/, prec /*needed*/) {
  ref const steps = ir.as<lambda>(node.function).body;
  fill("return `Generators`.Once(");
  line(node.name, "());");
  out.blank_lines();
  put(ir.type_of(steps), ' ', node.name, "()");
  statement(steps);
}

inline void translator::write(coroutine node, ref /*at*/, prec /*needed*/) {
  open_brace();
  // Without a `yield` it would be a plain function, and run at once.
  bool const is_plain = !ir.has(node.body, effects::pauses | effects::returns);
  bool const completes = is_plain && can_complete(ir, node.body);
  if (is_plain && !completes) fill("if (`Core`.Evaluate(false)) { yield break; }"), line();
  is_iterator_ = true;
  statements(node.body);
  is_iterator_ = false;
  if (completes) line("yield break;");
  close_brace();
}

inline void translator::host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id)) {
    file.add_host_import(ir.attribute_of(id, "import.csharp"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put(stem_of(ir, ir.enclosing(id, role::module)), "Connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  definition& defined = ir.definition_of(node.function);
  defined.parameters = parameters;
  defined.body = body;
  out.blank_lines();
  write_comment(out, ir[defined.doc], {.prefix = "// "});
  function(node.function);
  out.blank_lines();
}

/// Returns whether the local starts as a new object, and has been written. With `var` it would be nullable.
inline bool translator::writes_new_local(let node) {
  declaration const& declared = ir[node.variable];
  bool const is_concrete = detail::is_new_builder(ir, node.value) && !declared.is(flags::mutable_);
  bool const is_empty = is_concrete || is_operation(ir, node.value, op::string_builder_new);
  if (declared.role == role::variable || !(is_empty || ir.is<new_>(node.value))) return false;
  if (is_concrete) concrete.insert(node.variable);
  is_concrete ? builder_class(declared.type) : put(declared.type);
  put(' ', node.variable, is_empty ? " = new()" : " = new");
  if (!is_empty) call_arguments(ir.as<new_>(node.value).arguments, {first_symbol(ir, node.value), declared.type});
  return true;
}

/// Dropping code that cannot run may leave a local unused, which C# warns of.
inline void translator::statement(ref node) {
  base::statement(node);
  if (!ir.is<let, local_function>(node)) return;
  symbol const local = first_symbol(ir, node);
  if (ir[local].role == role::variable || ir[local].is(trait::read)) return;
  ir.is<let>(node) ? line("_ = ", local, ';') : line("_ = nameof(", local, ");");
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (writes_new_local(node)) return;
  declaration const& declared = ir[node.variable];
  declared.role == role::variable ? assigned(node.variable) : put(declared.type, ' ', node.variable);
  if (present(node.value)) return put(" = ", node.value);
  bool const is_local = declared.role != role::variable;
  if (is_local && declared.is(trait::assigned_next) && declared.is(trait::read)) return;
  holding const form = nulls.of(declared.type);
  put(form == holding::reference || form == holding::parameter || form == holding::twin ? " = default!" : " = default");
}

/// Returns whether the assignment adds to a module's variable or a static, and has been written.
inline bool translator::adds_atomically(assign node) {
  declaration const& declared = ir[node.variable];
  if (declared.role != role::variable || !ir.is<operation>(node.value) || ir[declared.owner].is(flags::connected))
    return false;
  auto const [id, operands] = ir.as<operation>(node.value);
  bool const adds = as_int32(id) == op::int32_add || id == op::float64_add;
  bool const subtracts = as_int32(id) == op::int32_sub || id == op::float64_sub;
  if (!(adds || subtracts) || !is_read_of(ir, ir[operands].front(), node.variable) ||
      ir.has(ir[operands].back(), effects::writes))
    return false;
  type const number = ir.type_of(node.value);
  op const negation = number == type::int32 ? op::int32_neg : number == type::int64 ? op::int64_neg : op::float64_neg;
  fill(number == type::float64 ? "`Core`.Add(ref " : "`Interlocked`.Add(ref ");
  assigned(node.variable);
  put(", ", adds ? ir[operands].back() : factory(ir).apply(negation, {ir[operands].back()}, number), ')');
  return true;
}

inline void translator::write(assign node, ref at, prec needed) {
  if (is_read_of(ir, node.value, node.variable)) return fill("_ = $0", node.value);
  if (adds_atomically(node)) return;
  if (!is_wide_variable(node.variable)) return base::write(node, at, needed);
  fill("`Volatile`.Write(ref ");
  put(node.variable, ", ", node.value, ')');
}

inline void translator::write(set_field node, ref at, prec needed) {
  type const wrapped = wrapped_in(ir[node.field].type, {node.field, ir.type_of(node.object)});
  if (!present(wrapped)) return base::write(node, at, needed);
  member(node.object, node.field);
  put(" = ");
  into_optional(wrapped, [&](prec) { put(node.value); });
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, scope);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    line(file.is_in_sight(ir.spelled(fields[index])) ? "" : "this.", ir.spelling(fields[index]), " = ",
         ir[node.values][index], ';');
  }
}

/// Only a call or an assignment may stand as a statement.
inline void translator::clause(ref node) {
  bool is_call = ir.type_of(node) == type::void_ || ir.has(node, effects::statement) || ir.is<call_value>(node);
  if (ir.is<call>(node) || (ir.is<call_method>(node) && ir[ir.as<call_method>(node).member].role == role::method)) {
    is_call = is_call || !ir.types.is_nullable(ir.type_of(node));
  }
  is_call =
      is_call || is_operation(ir, node, op::list_builder_remove_last) || is_operation(ir, node, op::queue_remove_first);
  put(is_call ? "" : "_ = ", node);
}

inline void translator::header(std::string_view text, ref subject) {
  if (!is_foregone(ir, subject)) return opener(text, subject);
  std::string opaque(text);
  opener(opaque.replace(opaque.find("$0"), 2, "`Core`.Evaluate($0)"), subject);
}

inline void translator::each_header(for_each node) {
  file.uses_runtime = true;
  put("foreach (", ir[node.variable].type, ' ', node.variable);
  if (ir.type_of(node.sequence) == type::string) return opener(" in $.r0.CodePoints()) {", node.sequence);
  // An iterator cannot hold a span.
  opener(is_iterator_ ? " in $r0) {" : " in $.r0.Items()) {", node.sequence);
}

}  // namespace tempest::csharp
