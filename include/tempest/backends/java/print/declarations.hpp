// Java's classes, interfaces, records and enums.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/java/print/builders.hpp>
#include <tempest/backends/java/print/protocols.hpp>

namespace tempest::java {

class type_writer : member_writer {
 public:
  type_writer(translator& to, symbol nominal) : member_writer(to), plan_(to.classes.plan_of(nominal)) {}

  void write() {
    if (is_data(ir_, plan_.nominal)) return write_data();
    if (is_enum(ir_, plan_.nominal)) return write_enum();
    builder_writer builder(to_, plan_);
    if (builder.is_wanted()) to_.file.add_member(builder.builder_name());
    write_heading(plan_.is_class ? "final class " : is_java_class() ? "abstract class " : "interface ");
    write_bases();
    write_permits();
    to_.put(" {");
    to_.out.open_block();
    for (symbol const field : plan_.fields) write_field(field);
    if (present(plan_.constructor)) write_callable(plan_.constructor, access_of(plan_.constructor));
    for (symbol const member : plan_.members) write_member(member);
    for (inherited_default const& each : plan_.defaults) write_default(each);
    if (plan_.bases.size() > 1) {
      for (member_slot const& slot : plan_.slots) write_inherited_overloads(slot);
    }
    protocol_writer(to_, plan_).write(inherited_modifier());
    if (builder.is_wanted()) builder.write();
    to_.out.close_block();
    to_.line('}');
  }

 private:
  /// The module's class initialises a type's statics, and may use its private members to do so.
  std::string_view access_of(symbol member) const {
    if (ir_[member].is(flags::private_)) return plan_.has_static_variables ? "" : "private ";
    return is_java_class() ? "public " : "";
  }

  /// Only a class can be caught, so an error interface is an abstract one.
  bool is_java_class() const { return plan_.is_class || ir_[plan_.nominal].is(flags::error); }

  /// Of a method that stands for an inherited one.
  std::string_view inherited_modifier() const { return is_java_class() ? "public " : "default "; }

  void write_heading(std::string_view declaring) {
    write_documentation(plan_.nominal);
    if (ir_[plan_.nominal].is(flags::error)) {
      to_.fill("@`SuppressWarnings`(\"serial\")");
      to_.line();
    }
    to_.put(ir_[plan_.nominal].is(flags::exported) ? "public " : "", sealing(), declaring, ir_.spelling(plan_.nominal));
    to_.write_type_parameters(plan_.nominal);
  }

  std::string_view sealing() const {
    if (ir_[plan_.nominal].is(is_sealed)) return "sealed ";
    return !plan_.is_class && count_bases_with(ir_, plan_, is_sealed) != 0 ? "non-sealed " : "";
  }

  void write_permits() {
    if (!ir_[plan_.nominal].is(is_sealed)) return;
    std::vector<symbol> const permitted = permitted_subtypes(ir_, to_.classes, plan_.nominal);
    auto const write_case = [&](std::size_t index) { to_.put(permitted[index]); };
    to_.separated(" permits ", permitted.size(), "", write_case, mark::fill);
  }

  void write_bases() {
    std::string_view joint = is_java_class() ? " implements " : " extends ";
    symbol const superclass = error_base_of(ir_, plan_.nominal);
    if (present(superclass)) {
      to_.put(" extends ", superclass);
    } else if (ir_[plan_.nominal].is(flags::error)) {
      to_.fill(" extends `Bubble`");
    }
    for (type const above : plan_.bases) {
      if (ir_[above].declared != superclass) to_.put(std::exchange(joint, ", "), above);
    }
    if (!ir_[plan_.nominal].is(is_comparable) || count_bases_with(ir_, plan_, is_comparable) != 0) return;
    to_.put(joint);
    to_.fill("`Comparable`<");
    to_.write_type(operand_type(ir_, plan_, natural_ordering(ir_, plan_)), general_slot);
    to_.put('>');
  }

  void write_enum() {
    write_heading("enum ");
    to_.put(" {");
    to_.out.open_block();
    for (symbol const each : plan_.members) {
      write_javadoc(each);
      to_.line(ir_.spelling(each), '(', std::to_string(value_of_case(ir_, each)),
               each == plan_.members.back() ? ");" : "),");
    }
    to_.out.blank_lines();
    to_.line("private final int value;");
    to_.out.blank_lines();
    to_.put(ir_.spelling(plan_.nominal), "(int value)");
    write_short_body([&] { to_.put("this.value = value"); });
    to_.out.blank_lines();
    to_.put("public int getValue()");
    write_short_body([&] { to_.put("return value"); });
    to_.out.close_block();
    to_.line('}');
  }

  /// A record, or the sealed interface of a sum.
  void write_data() {
    write_heading(plan_.is_class ? "record " : "interface ");
    if (plan_.is_class) {
      to_.separated("(", plan_.fields.size(), ")", [&](std::size_t index) {
        symbol const field = plan_.fields[index];
        to_.write_annotated_type(ir_[field].type, ir_[field].type);
        to_.put(' ', member_name(ir_, field, role::field));
      });
    }
    write_bases();
    write_permits();
    bool const copies = has_field_with(trait::copied), has_arrays = has_field_with(may_hold_array);
    if (!copies && !has_arrays) return to_.line(" {}");
    to_.put(" {");
    to_.out.open_block();
    if (copies) write_compact_constructor();
    if (has_arrays) protocol_writer(to_, plan_).write_for_arrays();
    to_.out.close_block();
    to_.line('}');
  }

  bool has_field_with(trait wanted) const {
    return std::ranges::any_of(plan_.fields, [&](symbol field) { return ir_[field].is(wanted); });
  }

  void write_compact_constructor() {
    to_.put("public ", ir_.spelling(plan_.nominal), " {");
    to_.out.open_block();
    for (symbol const field : plan_.fields) to_.write_guard(field, member_name(ir_, field, role::field));
    to_.out.close_block();
    to_.line('}');
  }

  void write_field(symbol field) {
    write_javadoc(field);
    to_.put(access_of(field), ir_[field].is(flags::mutable_) ? "" : "final ");
    to_.write_annotated_type(ir_[field].type, ir_[field].type);
    to_.line(' ', ir_.spelling(field), ';');
  }

  void write_member(symbol member) {
    role const kind = ir_[member].role;
    std::string const access(access_of(member));
    if (kind == role::function) return write_callable(member, access + "static ");
    if (kind == role::variable) return write_static_getter(member);
    if (is_overridable(kind)) return write_callable(member, plan_.is_class || !access.empty() ? access : "default ");
    write_accessor(member, role::getter);
    if (ir_[member].is(flags::mutable_)) write_accessor(member, role::setter);
  }

  void write_static_getter(symbol variable) {
    if (ir_[variable].is(flags::private_) || part_of(ir_, variable) != part_of(ir_, plan_.nominal)) return;
    write_documentation(variable);
    to_.put(access_of(variable), "static ");
    to_.write_annotated_type(ir_[variable].type, ir_[variable].type);
    to_.put(' ', member_name(ir_, variable, role::getter), "()");
    write_short_body([&] { to_.put("return ", variable); });
  }

  /// A field has one if it is public or implements an interface's.
  void write_accessor(symbol field, role as) {
    bool const implements = ir_[field].is(overriding_trait(ir_, field, as));
    if (!implements && !is_public(ir_, field)) return;
    type const stored = ir_[field].type, slots = slots_of(ir_, field, as);
    std::string const place = "this." + std::string(ir_.spelling(field));
    to_.out.blank_lines();
    if (implements) write_override();
    if (as == role::getter) {
      type const slot = implements ? ir_[slots].result : stored;
      to_.put("public ");
      to_.write_annotated_type(stored, slot);
      to_.put(' ', member_name(ir_, field, as), "()");
      return write_short_body([&] {
        to_.put("return ");
        to_.write_converted(place, field, stored, slot);
      });
    }
    type const slot = implements ? ir_.types.argument(slots) : stored;
    to_.put("public void ", member_name(ir_, field, as), '(');
    to_.write_annotated_type(stored, slot);
    to_.put(" value)");
    write_short_body([&] {
      to_.write_guard(field, "value");
      to_.put(place, " = ");
      to_.write_converted("value", field, slot, stored);
    });
  }

  /// Forwards to a default if Java would not choose it. `Object.toString` wins over any default.
  void write_default(inherited_default const& chosen) {
    symbol const target = chosen.member;
    member_slot const& slot = plan_.slot_of(target);
    if (ir_[target].is(flags::private_) || slot.part(ir_[target].role) != target) return;
    bool const is_contested = chosen.is_contested && plan_.bases.size() > 1;
    if (!ir_[target].is(is_default_to_string)) {
      std::string_view const called = member_name(ir_, target, ir_[target].role);
      if (is_contested) write_forwarder(called, target, called);
      return;
    }
    auto const is_rival = [&](inherited_member const& entry) {
      return entry.member != target && ir_[entry.member].is(is_default_to_string);
    };
    if (plan_.is_class) write_forwarder("toString", target, default_to_string);
    if (is_contested && std::ranges::any_of(slot.inherited, is_rival)) {
      write_forwarder(default_to_string, target, default_to_string);
    }
  }

  /// The method `declared`, which calls `target` by the name `called`.
  void write_forwarder(std::string_view declared, symbol target, std::string_view called) {
    type const actual = signature_in(ir_, plan_, target);
    std::size_t const count = ir_.types.arguments(actual).size();
    auto const through = std::ranges::find_if(
        plan_.bases, [&](type base) { return present(view_as(ir_, base, type_kind::nominal, ir_[target].owner)); });
    to_.out.blank_lines();
    write_override();
    write_signature(target, inherited_modifier(), declared, actual, count);
    write_short_body([&] {
      to_.put(ir_[actual].result == type::void_ ? "" : "return ");
      if (!ir_[ir_[*through].declared].is(flags::error)) to_.put(ir_[*through].declared, '.');
      to_.put("super.", called);
      write_forwarded_arguments(target, count);
    });
  }

  /// Overloads are default methods, so two interfaces' would conflict.
  void write_inherited_overloads(member_slot const& slot) {
    if (!present(slot.method) || ir_[slot.method].owner == plan_.nominal) return;
    auto const nearest = std::ranges::find_if(slot.inherited, [&](inherited_member const& entry) {
      return ir_[entry.member].role == role::method && ir_[entry.member].is(has_several_roots);
    });
    if (nearest == slot.inherited.end()) return;
    write_overloads(nearest->member, inherited_modifier(), signature_in(ir_, plan_, nearest->member));
  }

  class_plan plan_;
};

}  // namespace tempest::java
