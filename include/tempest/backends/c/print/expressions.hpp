// Writes expressions as C.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/backends/c/print/imports.hpp>
#include <tempest/backends/c/print/types.hpp>
#include <tempest/backends/c/profile.hpp>
#include <tempest/backends/c/tables.hpp>
#include <tempest/backends/c/tables/calling.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::c {

/// One translator writes both the structured and the flat style.
struct either_form : with<profile, native::place, native::jump> {};

template <class Self>
class expression_printer : public body_writer<Self, either_form> {
  using base = body_writer<Self, either_form>;

 public:
  using base::arguments, base::bracket, base::ir, base::put, base::write;
  using base::base;

  type_speller const c_types{ir};
  mention_list mentions{ir};
  id_map<name, std::string_view> text_names;  ///< From the unit that is being written.

  /// A type and what it declares, as in `int32_t count` or `temper_list *items`.
  void write_declarator(type of, std::string_view declared) {
    put(of, c_types.ends_with_star(of) ? "" : " ", declared);
  }

  /// The same for a variable or a field, which may be an array with items of its own.
  void write_variable(symbol id) {
    type const of = ir[id].type;
    if (!native::holds_items(ir, id)) return write_declarator(of, ir.spelling(id));
    if (ir[id].is(native::lone_item)) return write_declarator(ir.types.argument(of), ir.spelling(id));
    write_array_declarator(of, ir.spelling(id));
  }

  void write_array_declarator(type array, std::string_view declared) {
    write_declarator(ir.types.argument(array), declared);
    put('[', std::to_string(ir.types.length_of(array)), ']');
  }

  void write_zero(type of) {
    if (native::is_boxed_by_copy(ir, of)) return put('(', of, "){0}");
    put(zero_of(ir, of));
  }

  /// A literal of C's own, in which no `??` starts a trigraph.
  void write_c_string(std::string_view text) {
    if (text.find("??") == std::string_view::npos) return this->string(text);
    put(in_quotes(text, {.escapes = escape_form::octal_bytes, .backslashed = "?"}));
  }

  /// The address of a type's `temper_type`.
  void write_descriptor(type of) {
    if (ir[of].kind == type_kind::nominal) mentions.add(ir[of].declared);
    put('&', descriptor_name(ir, of));
  }

  // Hooks.

  void write_type(type of) {
    if (present(c_types.struct_of(of))) return put(c_types.struct_of(of), " *");
    if (!c_types.is_declared_scalar(of)) return put(c_types.spelling_of(of));
    if (native::is_place(ir, of)) return put(ir.types.argument(of), " *");
    if (!this->inline_type(of, profile::rules.id)) put(ir[of].declared);
  }

  void import_for_host(std::string_view lines) { mentions.add_host_lines(lines); }

  void reference(symbol id) {
    if (!is_local_value(ir[id].role)) mentions.add(id);
    put(ir.spelling(id));
  }

  void receiver(ref node) {
    ref const inner = native::uncast(ir, node);
    bool const needs_no_cast = c_types.are_same(ir.type_of(inner), ir.type_of(node));
    if (needs_no_cast && ir.template is<get, get_field>(inner)) return put(inner);
    put("((", ir.type_of(node), ')', bound{inner, prec::unary}, ')');
  }

  void custom_operation(operation call, ref node, prec /*needed*/) {
    auto const operands = ir[call.operands];
    switch (call.id) {
      case op::enum_case: mentions.add(ir[ir.type_of(node)].declared); return put(cases_.named_by(node));
      case op::array_get: return write_item(operands[0], operands[1]);
      case op::array_set: write_item(operands[0], operands[1]); return put(" = ", operands[2]);
      default: return write_runtime_call(about(call.id).name, call.operands);
    }
  }

  /// The two sides must be pointers of one type.
  void conditional(if_ node, ref at, prec needed) {
    if (!c_types.is_void_pointer(ir.type_of(at))) return base::conditional(node, at, needed);
    auto const guard = bracket(prec::conditional, needed);
    put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
    write_as_void_pointer(node.then);
    put(mark::gap, ": ");
    write_as_void_pointer(node.otherwise);
    put(mark::close);
  }

  // Kinds.

  void write(get node, ref /*at*/, prec needed) {
    if (!is_lone_item(node.variable)) return put(node.variable);
    auto const guard = bracket(prec::unary, needed);
    put('&', node.variable);
  }

  void write(get_field node, ref at, prec needed) {
    if (!ir[ir[node.field].owner].is(native::as_struct)) return base::write(node, at, needed);
    put(bound{node.object, prec::primary}, '.', ir.spelling(node.field));
  }

  void write(string_literal node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put('&', text_names.at(node.value));
  }

  void write(native::only_instance /*node*/, ref at, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put('&', ir[ir.type_of(at)].declared, instance_suffix);
  }

  void write(native::zero /*node*/, ref at, prec /*needed*/) { write_zero(ir.type_of(at)); }
  void write(native::descriptor node, ref /*at*/, prec /*needed*/) { write_descriptor(node.of); }

  void write(native::address node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put('&', node.place);
  }

  void write(native::array node, ref /*at*/, prec /*needed*/) {
    put("(temper_value[]){");
    this->items(node.items);
    put('}');
  }

  void write(native::argument node, ref /*at*/, prec /*needed*/) {
    put(node.arguments, '[', std::to_string(node.index), ']');
  }

  /// C converts to and from `void *` by itself.
  void write(native::convert node, ref at, prec needed) {
    type const from = ir.type_of(node.value), to = ir.type_of(at);
    if (native::is_boxed_by_copy(ir, from)) return write_box(node.value);
    if (native::is_boxed_by_copy(ir, to)) {
      auto const guard = bracket(prec::unary, needed);
      return put("*(", to, " *)temper_box_contents(", node.value, ')');
    }
    if (c_types.are_same(from, to) || c_types.is_void_pointer(from) || c_types.is_void_pointer(to)) {
      return put(bound{node.value, needed});
    }
    auto const guard = bracket(prec::unary, needed);
    put('(', to, ')', bound{node.value, prec::unary});
  }

  void write(native::direct_call node, ref /*at*/, prec needed) {
    if (is_written_in_line(ir, node.callee)) return write_inline_call({node.callee, node.arguments}, needed);
    put(node.callee);
    arguments(node.arguments);
  }

  void write(native::runtime_call node, ref /*at*/, prec /*needed*/) {
    write_runtime_call(ir[node.function], node.arguments);
  }

  void write(self_comparison node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::comparison, needed);
    write_runtime_call(about(op::int64_compare).name, node.operands);
    put(' ', operation_table[index_of(node.id)].how.text, " 0");
  }

 private:
  bool is_lone_item(symbol variable) const {
    return ir[variable].is(native::lone_item) && native::holds_items(ir, variable);
  }

  void write_item(ref array, ref index) {
    if (is_lone_item(variable_read_by(ir, array))) return put(variable_read_by(ir, array));
    put(bound{array, prec::primary}, '[', index, ']');
  }

  void write_box(ref value) {
    put("temper_box_copy(");
    write_descriptor(ir.type_of(value));
    put(", (", ir.type_of(value), "[]){", value, "})");
  }

  /// A pattern cannot fail, even where its function may.
  void write_inline_call(call node, prec needed) {
    bool const may_fail = native::may_fail(ir, node.callee);
    if (may_fail) put('(');
    if (has_out(ir, node.callee)) put(ir.template as<native::address>(ir[node.arguments].back()).place, " = ");
    this->inline_call(node, may_fail ? prec::unary : needed, profile::rules.id);
    if (may_fail) put(", true)");
  }

  void write_runtime_call(std::string_view function, list given) {
    put("temper_", function);
    arguments(given);
  }

  void write_as_void_pointer(ref value) {
    if (!c_types.is_void_pointer(ir.type_of(native::uncast(ir, value)))) put("(temper_value)");
    put(bound{value, prec::unary});
  }

  enum_cases cases_{ir};
};

}  // namespace tempest::c
