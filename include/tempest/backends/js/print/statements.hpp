// Variables, stores, and the control flow that the shared writer leaves to its target.
#pragma once

#include <tempest/backends/js/print/expressions.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/ir/parameter_defaults.hpp>

namespace tempest::js {

inline void translator::write_export(symbol id) {
  bool const is_imported = imported.contains(id) || (is_nominal(ir[id].role) && is_taken_in_jsdoc(ir.spelling(id)));
  if (file->exports_all || is_imported || ir[id].is(flags::exported | flags::keep)) put("export ");
}

/// The type to write for a variable, or none.
inline type stated_type(store const& ir, let node) {
  return ir[node.variable].is(annotated) || !present(node.value) ? ir[node.variable].type : type::none;
}

inline void translator::write_declarator(let node) {
  put(ir[node.variable].is(flags::mutable_) ? "let " : "const ", node.variable);
  bool const is_trusted = ir[node.variable].is(assigned_unseen);
  if (is_trusted && is_typed) put('!');
  write_annotation(stated_type(ir, node));
  if (is_trusted && !is_typed) put(" = /** @type {any} */ (undefined)");
  if (present(node.value)) put(" = ", node.value);
}

inline void translator::write_setter(symbol variable) {
  if (!is_typed) line("/** @param {", ir[variable].type, "} $value */");
  put("export function set$", variable, "($value");
  write_annotation(ir[variable].type);
  line(") { ", variable, " = $value; }");
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (auto const given = reused_parameter(ir, node)) return line(given->parameter, " ?\?= ", given->fallback, ';');
  bool const is_of_module = ir[ir[node.variable].owner].role == role::module;
  write_variable_doc(is_of_module ? ir[ir.definition_of(node.variable).doc] : "", stated_type(ir, node));
  if (is_of_module) write_export(node.variable);
  write_declarator(node);
  line(';');
  if (ir[node.variable].is(has_setter)) write_setter(node.variable);
}

/// A `let` comes here only from the header of a `for`.
inline void translator::clause(ref node) {
  if (ir.is<let>(node)) return write_declarator(ir.as<let>(node));
  expression(node);
}

inline void translator::write(assign node, ref at, prec needed) {
  if (!ir[node.variable].is(has_setter) || file->declares(node.variable)) return base::write(node, at, needed);
  file->import_setter(node.variable);
  put("set$", node.variable, '(', node.value, ')');
}

/// A plain field is declared by its first assignment: a declaration would set it to `undefined` first, after which V8
/// would box each number that it holds.
inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  auto const* value = ir[node.values].data();
  for (symbol const field : fields_of(ir, nominal)) {
    if (!is_typed && !ir[field].is(hashed) && !ir[field].is(flags::private_)) {
      bool const is_evident = ir[variable_read_by(ir, *value)].role == role::parameter ||
                              (scripted::is_scalar(ir[field].type) && is_constant(ir, *value));
      write_variable_doc(ir[ir.definition_of(field).doc], is_evident ? type::none : ir[field].type);
    }
    put("this.");
    write_member_name(field);
    line(" = ", *value++, ';');
  }
}

inline void translator::range_header(for_range loop) {
  ref const last = scripted::predecessor(ir, loop.limit);
  put("for (let ", loop.variable, " = ", loop.from, "; ", loop.variable, present(last) ? " <= " : " < ");
  put(bound{present(last) ? last : loop.limit, above(prec::comparison)}, "; ", loop.variable, "++) {");
}

inline void translator::each_header(for_each loop) { put("for (const ", loop.variable, " of ", loop.sequence, ") {"); }

inline void translator::write(step_past node, ref /*at*/, prec /*needed*/) {
  put(node.index, " += ", node.code_point, " > 0xffff ? 2 : 1");
}

/// The handler's first statement declares what is caught: an error type, or AnyValue for every bubble.
inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  auto const steps = ir[ir.as<block>(node.handler).statements];
  symbol const thrown = ir.as<let>(steps.front()).variable;
  put("try {");
  indented(node.body);
  put("} catch (", thrown, ')');
  write_block([&] {
    if (ir[thrown].type == type::any) {
      fill("if (!`temper`.isBubble(");
      put(thrown);
    } else {
      put("if (!(", thrown, " instanceof ", ir[ir[thrown].type].declared);
    }
    line(")) throw ", thrown, ';');
    for (ref const step : steps.subspan(1)) statement(step);
  });
  line();
}

}  // namespace tempest::js
