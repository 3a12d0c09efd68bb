// Spells declarations, and the nodes that Perl writes in its own way.
#pragma once

#include <string>
#include <vector>

#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/pipeline/spellings.hpp>

#include "language.hpp"

namespace perl {

class translator : public body_writer<translator, profile> {
 public:
  translator(store const& nodes, diagnostics& reports, symbol library)
      : body_writer(nodes, reports, language, operation_table), classes_(nodes), library_(library) {}

  using body_writer::write;

  void write_module(module_contents const& contents) {
    for (symbol const variable : contents.variables) line("my ", variable, ';');
    for (symbol const nominal : contents.types) write_class(classes_.plan_of(nominal));
    for (symbol const function : contents.functions) write_function(function);
    out.blank_lines();
    for (ref const step : contents.top_level) statement(step);
  }

  // Hooks of the shared writer.

  void reference(symbol id) {
    bool const is_foreign = present(ir[id].owner) && ir.enclosing(id, role::library) != library_;
    if (is_foreign) refuse(ir[id].at, "a use from another library");
    role const kind = ir[id].role;
    if (kind == role::variable || is_local_value(kind)) put('$');
    if (is_nominal(kind)) put("Temper::");
    if (is_nominal(ir[ir[id].owner].role)) put("Temper::", ir.spelling(ir[id].owner), "::");
    put(member_spelling(id));
  }

  void range_header(for_range loop) {
    put("for my ", loop.variable, " (", bound{loop.from, prec::additive}, " .. ", bound{loop.limit, prec::additive},
        " - 1) {");
  }

  void each_header(for_each loop) {
    put("for my ", loop.variable);
    fill(ir.type_of(loop.sequence) == type::string ? " (unpack('W*', $0)) {" : " ($.0->@*) {", loop.sequence);
  }

  // The kinds that Perl spells in its own way.

  void write(let node, ref /*at*/, prec /*needed*/) {
    put(ir[node.variable].role == role::variable ? "" : "my ", node.variable);
    if (present(node.value)) put(" = ", node.value);
  }

  void write(lambda node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::lambda, needed);
    put("sub ");
    write_signature(symbol::none, node.parameters);
    indented(node.body);
    put('}');
  }

  void write(call_value node, ref /*at*/, prec /*needed*/) {
    put(bound{node.callee, prec::primary}, "->");
    arguments(node.arguments);
  }

  void write(function_ref node, ref /*at*/, prec needed) {
    auto const guard = bracket(prec::unary, needed);
    put("\\&", node.function);
  }

  /// `unordered_operands` leaves a list's items alone, so variables are copied before another item can assign them.
  void write(list_literal node, ref /*at*/, prec /*needed*/) {
    auto const values = ir[node.items];
    bool const may_assign = ir.has(node.items, effects::writes);
    separated("[", values.size(), "]", [&](std::size_t index) {
      fill(may_assign && ir.has(values[index], effects::reads | effects::reads_var) ? "copy($0)" : "$0", values[index]);
    });
  }

  void write(string_literal node, ref /*at*/, prec /*needed*/) {
    std::string_view const text = ir[node.value];
    std::string quoted = "\"";
    for (std::size_t next = 0; next < text.size();) {
      word const code = utf8::decode(text, next);
      if (code < ' ' || code > '~') {
        append_number(quoted += "\\x{", code, 16);
        quoted += '}';
      } else {
        if (code == '"' || code == '\\' || code == '$' || code == '@') quoted += '\\';
        quoted += static_cast<char>(code);
      }
    }
    put(quoted, '"');
  }

  void write(break_ node, ref /*at*/, prec /*needed*/) { write_jump("last", node.label, targets.of_break); }
  void write(continue_ node, ref /*at*/, prec /*needed*/) { write_jump("next", node.label, targets.of_continue); }

  void write(new_ node, ref /*at*/, prec /*needed*/) {
    put("create('", ir[node.constructor].owner, '\'');
    for (ref const value : ir[node.arguments]) put(", ", value);
    put(')');
  }

  void write(construct node, ref /*at*/, prec /*needed*/) {
    auto const values = ir[node.values];
    for (std::size_t index = 0; index < values.size(); ++index) {
      line("$self->{", ir.spelling(fields_[index]), "} = ", values[index], ';');
    }
  }

  void write(get_field node, ref /*at*/, prec /*needed*/) {
    put(bound{node.object, prec::primary}, "->{", ir.spelling(node.field), '}');
  }

  void write(call_method node, ref /*at*/, prec /*needed*/) {
    put(bound{node.receiver, prec::primary}, "->", member_spelling(node.member));
    arguments(node.arguments);
  }

  void write(is_type node, ref at, prec needed) {
    if (ir[node.target].kind != type_kind::nominal) return refuse(ir.position_of(at), "a test for a core type");
    auto const guard = bracket(prec::comparison, needed);
    put(bound{node.value, prec::primary}, " isa ", ir[node.target].declared);
  }

  void write(float64_literal /*node*/, ref at, prec /*needed*/) { refuse(ir.position_of(at), "a Float64"); }

 private:
  /// `@ISA` serves only tests of types. The plan says which default each call reaches, so Perl need not search.
  void write_class(class_plan const& plan) {
    if (ir[plan.nominal].is(flags::connected)) refuse(ir[plan.nominal].at, "host code");
    out.blank_lines();
    put('@', plan.nominal, "::ISA = qw(");
    for (type const above : plan.bases) put(' ', ir[above].declared);
    line(" );");
    for (inherited_default const& each : plan.defaults) {
      line('*', plan.nominal, "::", member_spelling(each.member), " = \\&", each.member, ';');
    }
    for (symbol const stored : plan.fields) write_accessors(plan.slot_of(stored));
    fields_ = plan.fields;
    if (present(plan.constructor)) write_function(plan.constructor);
    for (symbol const member : plan.members) {
      if (present(ir.definition_of(member).body)) write_function(member);
    }
  }

  /// For a field that an interface knows as a property.
  void write_accessors(member_slot const& slot) {
    if (slot.inherited.empty()) return;
    symbol const stored = slot.getter;
    line("sub ", stored, "($self) { $self->{", ir.spelling(stored), "} }");
    if (slot.setter != stored) return;
    put("sub ", ir[stored].owner, "::", setter_spelling(ir, names, stored));
    line("($self, $value) { $self->{", ir.spelling(stored), "} = $value }");
  }

  void write_function(symbol function) {
    definition const& parts = ir.definition_of(function);
    out.blank_lines();
    out.write_lines(ir.attribute_of(function, "import.perl"));
    write_comment(out, ir[parts.doc], {.prefix = "# "});
    put("sub ", function);
    write_signature(parts.receiver, parts.parameters);
    if (present(parts.body)) return enclosed(parts.body);
    put(' ');
    if (!host_call(function)) refuse(ir[function].at, "host code");
    line(" }");
  }

  void write_signature(symbol self, symbols declared) {
    std::vector<symbol> all(ir[declared].begin(), ir[declared].end());
    if (present(self)) all.insert(all.begin(), self);
    separated("(", all.size(), ") {", [&](std::size_t index) { put(all[index]); });
  }

  std::string member_spelling(symbol id) const {
    return ir[id].role == role::setter ? setter_spelling(ir, names, id) : std::string(ir.spelling(id));
  }

  void write_jump(std::string_view keyword, symbol label, symbol innermost) {
    put(keyword);
    if (label != innermost) put(' ', ir.spelling(label));
  }

  void refuse(position where, std::string const& what) {
    problems.error("Unsupported", {where}, "the Perl back end cannot translate " + what);
  }

  class_planner classes_;
  symbol library_;
  std::vector<symbol> fields_;  ///< Of the class being written.
};

}  // namespace perl
