// C++'s statements and function bodies.
#pragma once

#include <tempest/backends/cpp/print/calls.hpp>

namespace tempest::cpp {

// Functions.

inline void translator::begin_body(symbol owner) {
  bool const constructs = ir[owner].role == role::constructor;
  frame_ = {owner, constructs, constructs};
}

inline void translator::write_parameter_name(symbol parameter) {
  if (ir[parameter].is(trait::unread) && !ir[parameter].is(trait::changed)) {
    return put(" /*", ir.spelling(parameter), "*/");
  }
  put(' ', ir.spelling(parameter));
}

inline void translator::excuse_unread(symbol local) {
  if (ir[local].is(trait::unread)) line("static_cast<void>(", ir.spelling(local), ");");
}

inline void translator::write_body(symbols parameters, ref body) {
  for (symbol const parameter : ir[parameters]) {
    if (ir[parameter].is(trait::changed)) excuse_unread(parameter);
  }
  statements(body);
}

inline void translator::write_host_call(symbol function) {
  if (ir[ir[function].type].result != type::void_) put("return ");
  if (!host_call(function)) {
    auto const parameters = ir[ir.definition_of(function).parameters];
    put("_connected::", host_spelling(ir, names, function));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::write_function_body() {
  definition const& defined = ir.definition_of(frame_.function);
  if (!present(defined.body)) return write_host_call(frame_.function);
  write_body(defined.parameters, defined.body);
}

inline void translator::write(construct node, ref at, prec /*needed*/) {
  auto const values = ir[node.values];
  bool const is_last = ir[ir.as<block>(ir.definition_of(frame_.function).body).statements].back() == at;
  put(is_last ? "return" : "const auto self =", " std::make_shared<");
  write_struct(ir[scope.nominal()].type);
  auto const write_value = [&](std::size_t index) {
    if (index == 0) return put("core::Fields()");
    write_kept(values[index - 1]);
  };
  separated(">(", values.size() + 1, ");", write_value, mark::fill);
  line();
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  put(frame_.constructs ? "return self" : "return");
  if (!present(node.value)) return;
  put(' ');
  write_fitted(node.value);
}

inline void translator::clause(ref node) {
  bool const is_dropped = ir.is<operation>(node) && ir.type_of(node) != type::void_ &&
                          !any(about(ir.as<operation>(node).id).does, effects::writes);
  if (is_dropped) return put("static_cast<void>(", node, ')');
  expression(node);
}

// Locals.

/// Whether a reader can tell the type of a local from its value, and C++ would deduce the same.
inline bool shows_type(store const& ir, ref value, type of) {
  if (!present(value) || ir.type_of(value) != of) return false;
  if (ir.is<call_method>(value) && ir[ir[ir.as<call_method>(value).member].owner].is(flags::connected)) return false;
  if (ir.is<call, call_method>(value)) return present(ir[of].arguments);
  return ir.is<new_, list_literal, downcast>(value) || (ir.is<operation>(value) && is_pointer(ir, of));
}

/// A closure, a string builder or a cell that needs no pointer.
inline void translator::declare_confined(let node) {
  std::string_view const spelling = ir.spelling(node.variable);
  type const of = ir[node.variable].type;
  if (is_closure(ir, node.value)) {
    put("const auto ", spelling, " = ");
    return write_closure(node.value, true);
  }
  if (of == type::string_builder) return put("std::string ", spelling);
  auto const first = ir[ir.as<operation>(node.value).operands];
  put(ir.types.argument(of), ' ', spelling, first.empty() ? "{}" : " = ");
  if (!first.empty()) write_kept(first.front());
}

inline void translator::declare_local(let node) {
  auto const [variable, value] = node;
  std::string_view const spelling = ir.spelling(variable);
  type const of = ir[variable].type;
  if (ir[variable].is(trait::confined) && ir[of].kind != type_kind::list_builder) return declare_confined(node);
  if (ir[variable].is(trait::borrowed)) return put("const auto& ", spelling, " = ", value);
  if (is_scalar(ir, of)) {
    put(ir[variable].is(flags::mutable_) ? "" : "const ", of, ' ', spelling);
  } else if (shows_type(ir, value, of)) {
    put("auto ", spelling);
  } else {
    put(of, ' ', spelling);
  }
  if (!present(value)) return put("{}");
  put(" = ");
  write_kept(value);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (ir[node.variable].role == role::variable) return write_variable_store(node.variable, node.value);
  declare_local(node);
  if (!ir[node.variable].is(trait::unread)) return;
  line(';');
  put("static_cast<void>(", ir.spelling(node.variable), ')');
}

// Stores.

inline void translator::write_variable_store(symbol variable, ref value) {
  write_storage(variable);
  if (!present(value)) return put(".set(", ir[variable].type, "())");
  put(".set(");
  write_kept(value);
  put(')');
}

inline void translator::write(assign node, ref at, prec needed) {
  if (ir[node.variable].role == role::variable) return write_variable_store(node.variable, node.value);
  if (is_scalar(ir, ir[node.variable].type)) return base::write(node, at, needed);
  put(ir.spelling(node.variable), " = ");
  write_kept(node.value);
}

inline void translator::write(atomic_update node, ref /*at*/, prec /*needed*/) {
  write_storage(node.variable);
  put(".update([&](");
  write_parameter_type(ir[node.variable].type, true);
  put(" old_value) { return ", node.value, "; })");
}

inline void translator::write(set_field node, ref at, prec needed) {
  if (is_scalar(ir, ir[node.field].type)) return base::write(node, at, needed);
  assigned_field(node, at);
  put(" = ");
  write_kept(node.value);
}

// Handlers.

inline void translator::write(try_ node, ref at, prec needed) {
  symbol const caught = caught_variable(ir, node.handler);
  if (!present(caught)) return base::write(node, at, needed);
  opener(lang.try_open);
  indented(node.body);
  put("} catch (const ");
  if (ir[caught].type == type::any) {
    put("core::TemperBubble");
  } else {
    write_struct(ir[caught].type);
  }
  frame_.caught = caught;
  put("& ");
  write_exception_name();
  put(") {");
  enclosed(node.handler);
}

// Loops.

inline void translator::write_loop_body(symbol variable, ref body) {
  write_braced([&] {
    excuse_unread(variable);
    statements(body);
  });
}

inline void translator::write(for_each node, ref /*at*/, prec /*needed*/) {
  if (type const item = ir[node.variable].type; is_scalar(ir, item)) {
    put("for (const ", item, ' ', node.variable, " : ");
  } else {
    put("for (const auto& ", node.variable, " : ");
  }
  fill(ir[node.variable].is(walks_in_place) ? "*$-0)" : "core::each($0))", node.sequence);
  write_loop_body(node.variable, node.body);
}

inline void translator::write(for_range node, ref /*at*/, prec /*needed*/) {
  symbol const counter = node.variable;
  if (ir.effects_of(node.limit) != effects::none) {
    put("for (const int32_t ", counter, " : core::range(", node.from, ", ", node.limit, "))");
    return write_loop_body(counter, node.body);
  }
  put("for (int32_t ", counter, " = ", node.from, "; ", counter, " < ", bound{node.limit, prec::additive}, "; ++",
      counter, ") {");
  enclosed(node.body);
}

}  // namespace tempest::cpp
