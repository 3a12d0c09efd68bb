// Writes the statements of functions as C, from the structured or the flat form.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <tempest/backends/c/print/expressions.hpp>
#include <tempest/backends/c/tables/calling.hpp>

namespace tempest::c {

class translator : public expression_printer<translator> {
  using base = expression_printer<translator>;

 public:
  translator(store const& nodes, diagnostics& reports, bool is_flat)
      : base(nodes, reports, is_flat ? flat_language : language, operation_table), is_flat_(is_flat) {}

  id_marks<symbol> defined_scalars;  ///< The enums and structs whose definitions have been written.

  /// The lines between its braces.
  void write_body(symbol function) {
    function_ = function;
    ref const body = ir.definition_of(function).body;
    std::span<ref const> steps = ir[ir.as<block>(body).statements];
    if (is_flat_) steps = write_flat_locals(steps);
    for (machine_parameter const& parameter : machine_parameters_of(ir, function)) {
      if (present(parameter.local)) discard_if_unread(parameter.local);
      if (parameter.is_out && !ir.has(body, effects::returns)) line("(void)out;");
    }
    for (ref const step : steps) statement(step);
  }

  // Hooks.

  void statement(ref node) {
    if (ir.is<native::place>(node)) return put(node);
    base::statement(node);
    if (ir.is<let>(node)) discard_if_unread(ir.as<let>(node).variable);
  }

  void clause(ref node) {
    bool const is_value = ir.type_of(node) != type::void_ && ir.type_of(node) != type::never;
    bool const is_pattern = ir.is<native::direct_call>(node) && is_written_in_line(ir, first_symbol(ir, node));
    if (!is_pattern && (!is_value || ir.is<native::direct_call, native::runtime_call>(node))) return put(node);
    put("(void)", bound{node, prec::unary});
  }

  // Kinds.

  using base::write;

  void write(let node, ref /*at*/, prec /*needed*/) {
    type const of = ir[node.variable].type;
    write_variable(node.variable);
    put(" = ");
    if (!native::holds_items(ir, node.variable)) return present(node.value) ? put(node.value) : write_zero(of);
    if (ir[node.variable].is(native::lone_item)) return write_zero(ir.types.argument(of));
    put("{0}");
  }

  void write(native::initialize node, ref /*at*/, prec /*needed*/) { put(node.variable, " = ", node.value); }

  void write(construct node, ref /*at*/, prec /*needed*/) {
    symbol const owner = ir[function_].owner;
    bool const is_struct = ir[owner].is(native::as_struct);
    if (is_struct) {
      if (!is_flat_) line(owner, " self;");
    } else {
      if (!is_flat_) put(ir[owner].type);
      line("self = temper_allocate(&", owner, descriptor_suffix, ");");
    }
    ref const* value = ir[node.values].data();
    for (symbol const field : fields_of(ir, owner)) {
      std::string const place = (is_struct ? "self." : "self->") + std::string(ir.spelling(field));
      if (native::holds_items(ir, field)) {
        line("memcpy(", place, ", ", *value++, ", sizeof ", place, ");");
      } else {
        line(place, " = ", *value++, ';');
      }
    }
  }

  void write(return_ node, ref at, prec needed) {
    if (native::may_fail(ir, function_)) {
      if (is_constructor()) line("*out = self;");
      if (present(node.value)) line("*out = ", node.value, ';');
      put("return true");
    } else if (is_constructor()) {
      put("return self");
    } else {
      base::write(node, at, needed);
    }
  }

  void write(panic node, ref /*at*/, prec /*needed*/) {
    put("temper_panic(");
    write_c_string(ir[present(node.message) ? node.message : ir.plain_panic]);
    put(')');
  }

  void write(native::jump node, ref /*at*/, prec /*needed*/) {
    if (present(node.condition)) put(node.when == truth::yes ? "if (" : "if (!", node.condition, ") ");
    put("goto L", std::to_string(node.to));
  }

  /// It stands to the left of the statements round it.
  void write(native::place node, ref /*at*/, prec /*needed*/) {
    out.close_block();
    put('L', std::to_string(node.number), ":;");
    out.open_block();
  }

  /// A table is no part of a function that is printed: it goes in its class's descriptor.
  void write(native::method_table /*node*/, ref /*at*/, prec /*needed*/) {}

 private:
  bool is_constructor() const { return ir[function_].role == role::constructor; }

  /// Writes the declarations that a flat body starts with, and gives the statements after them.
  std::span<ref const> write_flat_locals(std::span<ref const> steps) {
    if (is_constructor()) {
      type const own_type = ir[ir[function_].owner].type;
      write_declarator(own_type, "self = ");
      write_zero(own_type);
      line(';');
    }
    std::span const locals(steps.begin(), std::ranges::find_if_not(steps, [&](ref step) { return ir.is<let>(step); }));
    for (ref const local : locals) base::statement(local);
    for (ref const local : locals) discard_if_unread(ir.as<let>(local).variable);
    return steps.subspan(locals.size());
  }

  /// Keeps compilers from warning of the variable.
  void discard_if_unread(symbol variable) {
    if (!ir[variable].is(trait::read)) line("(void)", variable, ';');
  }

  bool is_flat_;
  symbol function_ = symbol::none;
};

}  // namespace tempest::c
