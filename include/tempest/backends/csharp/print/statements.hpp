// C#'s statements.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/backends/csharp/print/expressions.hpp>
#include <tempest/backends/csharp/print/types.hpp>
#include <tempest/ir/hierarchy.hpp>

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
  is_iterator_ = true;
  statements(node.body);
  is_iterator_ = false;
  close_brace();
}

inline void translator::write(return_ node, ref at, prec needed) {
  if (is_iterator_) return put("yield break");
  base::write(node, at, needed);
}

inline void translator::catch_header(symbol variable) {
  line('}');
  put("catch (");
  write_caught_class(variable);
  if (ir[variable].is(trait::read)) put(' ', variable);
  line(')');
  put('{');
}

/// Returns whether the local starts as a new object, and has been written. With `var` it would be nullable.
inline bool translator::try_write_new_local(let node) {
  declaration const& declared = ir[node.variable];
  if (ir.is<dotnet::counted_list>(node.value)) {
    put("var ", node.variable, " = new ", node.value);
    return true;
  }
  bool const is_empty = declared.is(concrete) || is_operation(ir, node.value, op::string_builder_new);
  if (!is_empty && !ir.is<new_>(node.value)) return false;
  write_type_of(node.variable);
  put(' ', node.variable, is_empty ? " = new()" : " = new");
  if (!is_empty)
    write_arguments(ir.as<new_>(node.value).arguments, {ir.as<new_>(node.value).constructor, declared.type});
  return true;
}

/// Dropping code that cannot run may leave a local unused, which C# warns of.
inline void translator::statement(ref node) {
  base::statement(node);
  if (!ir.is<let, local_function>(node)) return;
  symbol const local = first_symbol(ir, node);
  if (ir[local].role == role::variable || ir[local].is(trait::read)) return;
  if (ir.is<let>(node)) return line("_ = ", local, ';');
  line("_ = nameof(", local, ");");
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  declaration const& declared = ir[node.variable];
  bool const is_local = declared.role != role::variable;
  if (is_local && try_write_new_local(node)) return;
  if (is_local) put(declared.type, ' ');
  assigned(node.variable);
  if (present(node.value)) return put(" = ", node.value);
  if (is_local && declared.is(trait::assigned_next) && declared.is(trait::read)) return;
  holding const form = holding_of(ir, declared.type);
  put(form == holding::reference || form == holding::parameter || form == holding::twin ? " = default!" : " = default");
}

/// It writes the whole assignment.
inline void translator::write(atomic_sum node, ref at, prec /*needed*/) {
  auto const operands = ir[ir.as<operation>(node.value).operands];
  fill(ir.type_of(at) == type::float64 ? "`Core`.Add(ref " : "`Interlocked`.Add(ref ");
  assigned(ir.as<get>(operands.front()).variable);
  put(", ", operands.back(), ')');
}

inline void translator::write(assign node, ref at, prec needed) {
  if (is_read_of(ir, node.value, node.variable)) return fill("_ = $0", node.value);
  if (ir.is<atomic_sum>(node.value)) return put(node.value);
  if (!is_wide_variable(node.variable)) return base::write(node, at, needed);
  fill("`Volatile`.Write(ref ");
  put(node.variable, ", ", node.value, ')');
}

inline void translator::write(set_field node, ref at, prec needed) {
  type const wrapped = wrapped_in(ir[node.field].type, {node.field, ir.type_of(node.object)});
  if (!present(wrapped)) return base::write(node, at, needed);
  write_member(node.object, node.field);
  put(" = ");
  write_into_optional(wrapped, [&](prec) { put(node.value); });
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, scope);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    symbol const field = fields[index];
    line(file.is_in_sight(ir.spelled(field)) ? "" : "this.", ir.spelling(field),
         ir[field].is(trait::copied) ? copied_field_suffix : "", " = ", ir[node.values][index], ';');
  }
}

/// Only a call or an assignment may stand as a statement.
inline void translator::clause(ref node) {
  bool is_call = ir.type_of(node) == type::void_ || ir.has(node, effects::statement) || ir.is<call_value>(node);
  bool const calls_function = ir.is<call>(node) && !is_written_in_line(ir, ir.as<call>(node).callee);
  if (calls_function || (ir.is<call_method>(node) && ir[ir.as<call_method>(node).member].role == role::method)) {
    is_call = is_call || !ir.types.is_nullable(ir.type_of(node));
  }
  is_call =
      is_call || is_operation(ir, node, op::list_builder_remove_last) || is_operation(ir, node, op::queue_remove_first);
  put(is_call ? "" : "_ = ", node);
}

inline void translator::each_header(for_each node) {
  file.uses_runtime = true;
  put("foreach (", ir[node.variable].type, ' ', node.variable);
  if (ir.type_of(node.sequence) == type::string) return opener(" in $.r0.CodePoints()) {", node.sequence);
  // An iterator cannot hold a span.
  opener(is_iterator_ ? " in $r0) {" : " in $.r0.Items()) {", node.sequence);
}

}  // namespace tempest::csharp
