// Java's statements and function bodies.
#pragma once

#include <tempest/backends/java/print/operations.hpp>

namespace tempest::java {

inline void translator::write_host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id)) {
    file.add_host_import(ir.attribute_of(id, "import.java"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put(module_class(current.package, "Connected"), '.', host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::write_function_body(symbol id) {
  frame_ = {.function = id};
  put('{');
  out.open_block();
  if (ir[id].is(starts_module)) {
    write_class(file.holder(ir.enclosing(id, role::module), module_part::product));
    line('.', start_method, "();");
  }
  for (symbol const parameter : ir[ir.definition_of(id).parameters]) write_guard(parameter, ir.spelling(parameter));
  if (ref const body = ir.definition_of(id).body; present(body)) {
    statements(body);
  } else {
    write_host_body(id);
  }
  out.close_block();
  put('}');
  frame_ = {};
}

inline void translator::write_guard(symbol guarded, std::string_view variable) {
  if (!ir[guarded].is(trait::copied)) return;
  type const held = ir.types.non_null(ir[guarded].type);
  word const depth = collection_depth(ir, held);
  put(variable);
  fill(" = `Owned`.copy(");
  line(variable, depth == 1 ? "" : ", " + std::to_string(depth), ");");
}

inline void translator::write_enclosed(std::span<ref const> steps) {
  out.open_block();
  write_statements(steps);
  out.close_block();
  line('}');
}

/// Of the expressions, only a call may stand as a statement.
inline void translator::clause(ref node) {
  bool const is_operator = ir.is<operation>(node) && !is_spelled_as_call(spelling_of(ir.as<operation>(node)));
  if ((is_operator || ir.is<by_runtime>(node)) && ir.type_of(node) != type::void_) {
    return fill("`Core`.ignore($0)", node);
  }
  expression(node);
}

inline void translator::each_header(for_each loop) {
  type const item = ir[loop.variable].type;
  put("for (");
  write_type(item, is_function(ir, item) ? general_slot : item);
  put(' ', loop.variable, " : ");
  fill(ir.type_of(loop.sequence) == type::string ? "`Strings`.codePoints($0)) {" : "$0) {", loop.sequence);
}

inline void translator::write_assigned_value(ref value) {
  put(" = ");
  write_typed(value);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  type const declared = ir[node.variable].type;
  if (ir[node.variable].role != role::variable) put(declared, ' ');
  put(node.variable);
  if (present(node.value)) return write_assigned_value(node.value);
  put(" = ", narrow_keyword(declared).empty() ? primitive_of(declared).zero : "0");
}

inline void translator::write(assign node, ref at, prec needed) {
  if (is_primitive(ir[node.variable].type)) return base::write(node, at, needed);
  put(node.variable);
  write_assigned_value(node.value);
}

inline void translator::write(set_field node, ref at, prec needed) {
  if (is_primitive(ir[node.field].type)) return base::write(node, at, needed);
  assigned_field(node, at);
  write_assigned_value(node.value);
}

inline void translator::write(atomic_update node, ref /*at*/, prec /*needed*/) {
  put("synchronized (");
  write_class(file.holder_of(node.variable));
  put(".class) {");
  out.open_block();
  put(node.variable);
  write_updated_value(node);
  line(';');
  out.close_block();
  line('}');
}

inline void translator::write_updated_value(atomic_update node) {
  if (ir.is<operation>(node.value)) {
    auto const update = ir.as<operation>(node.value);
    op_spelling const& how = spelling_of(update);
    if (how.compounds && is_read_of(ir, ir[update.operands].front(), node.variable)) {
      return put(' ', how.text, "= ", ir[update.operands].back());
    }
  }
  write_assigned_value(node.value);
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::size_t index = 0;
  for (symbol const member : fields_of(ir, ir[frame_.function].owner)) {
    ref const value = ir[node.values][index++];
    // A frame's fields start blank, as Java's do, and may be too many to assign.
    if (ir[member].is(flags::synthetic) && ir[member].is(flags::mutable_) && ir.is<null_literal>(value)) continue;
    put("this.", ir.spelling(member));
    write_assigned_value(value);
    line(';');
  }
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  put("return");
  if (!present(node.value)) return;
  put(' ');
  if (frame_.is_step) return write_step_result(node.value);
  write_typed(node.value);
}

/// Names the function or the top level that is being written, for a message.
inline std::string translator::place_name() const {
  symbol const function = frame_.function;
  if (!present(function)) return fmt::format("the top level of {}", current.package);
  if (ir[function].role == role::constructor) return fmt::format("new {}", current.simple);
  std::string_view const own = member_name(ir, function, ir[function].role);
  return is_nominal(ir[ir[function].owner].role) ? fmt::format("{}.{}", current.simple, own) : std::string(own);
}

/// A plain bubble has no stack trace, so its message says where it comes from.
inline void translator::write(bubble node, ref at, prec needed) {
  if (present(node.error)) return base::write(node, at, needed);
  fill("throw new `Bubble`(");
  string(place_name() + " failed");
  put(')');
}

inline void translator::write(switch_ node, ref /*at*/, prec /*needed*/) {
  opener(lang.switch_open, node.subject);
  out.open_block();
  for (ref const arm : ir[node.cases]) expression(arm);
  if (present(node.otherwise)) {
    put("default -> {");
    enclosed(node.otherwise);
  }
  out.close_block();
  line('}');
}

inline void translator::write(case_ node, ref /*at*/, prec /*needed*/) {
  put("case ");
  items(node.values);
  put(" -> {");
  enclosed(node.body);
}

/// The handler starts with the `let` of what it catches, from `caught_names` or `caught_bubbles`.
inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  auto const steps = ir[ir.as<block>(node.handler).statements];
  put(lang.try_open);
  indented(node.body);
  symbol const caught = ir.as<let>(steps.front()).variable;
  put("} catch (");
  if (is_basic(ir[caught].type)) {
    use("Bubble");
  } else {
    put(ir[caught].type);
  }
  put(' ', caught, ") {");
  write_enclosed(steps.subspan(1));
}

}  // namespace tempest::java
