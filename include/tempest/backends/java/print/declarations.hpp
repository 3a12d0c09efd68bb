// Java's methods, classes and interfaces.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/backends/java/print/generators.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::java {

/// Writes the members of the class that the translator is in.
class member_writer {
 public:
  explicit member_writer(translator& to) : to_(to), ir_(to.ir) {}

  void write_documentation(symbol id) {
    to_.out.blank_lines();
    doc_comment const doc = doc_of(ir_, id);
    symbol const thrown = ir_[ir_.definition_of(id).throws].declared;
    write_doc_comment(to_.out, ir_, doc, javadoc, {}, present(thrown) ? ir_.spelling(thrown) : "temper.core.Bubble");
  }

  /// A function, constructor, method or accessor, and its overloads.
  void write_callable(symbol id, std::string_view modifiers) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    std::string_view const name = member_name(ir_, id, ir_[id].role);
    bool const is_declared_only = is_abstract(ir_, id), is_renamed = ir_[id].is(is_default_to_string);
    write_documentation(id);
    if (is_renamed) {
      to_.fill("@`Override` `String` toString();");
      to_.line();
      to_.out.blank_lines();
    } else if (ir_[id].is(overrides) || (name == "toString" && parameters.empty())) {
      write_override();
    }
    bool const is_in_class = ir_[ir_[id].owner].is(flags::error);
    write_signature(id,
                    !is_declared_only ? modifiers
                    : is_in_class     ? "public abstract "
                                      : "",
                    is_renamed ? default_to_string : name, ir_[id].type, parameters.size());
    to_.put(is_declared_only ? ';' : ' ');
    if (!is_declared_only) to_.write_function_body(id);
    to_.line();
    write_overloads(id, modifiers, ir_[id].type);
  }

 protected:
  static constexpr std::string_view default_to_string = "toStringDefault";

  void write_override() {
    to_.fill("@`Override`");
    to_.line();
  }

  /// With the first `count` parameters. `actual` is its function type where it is being written.
  void write_signature(symbol id, std::string_view modifiers, std::string_view name, type actual, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    type const slots = slots_of(ir_, id);
    to_.put(modifiers);
    to_.write_type_parameters(id);
    if (present(ir_.definition_of(id).type_parameters)) to_.put(' ');
    if (ir_[id].role != role::constructor) {
      to_.write_annotated_type(ir_[actual].result, ir_[slots].result);
      to_.put(' ');
    }
    to_.put(name);
    to_.separated("(", count, ")", [&](std::size_t index) {
      to_.write_annotated_type(ir_.types.arguments(actual)[index], ir_.types.arguments(slots)[index]);
      to_.put(' ', parameters[index]);
    });
    if (present(ir_.definition_of(id).throws)) to_.put(" throws ", ir_.definition_of(id).throws);
  }

  /// A body of the one statement that `statement()` writes.
  template <class Statement>
  void write_short_body(Statement const& statement) {
    to_.put(" {");
    to_.out.open_block();
    statement();
    to_.line(';');
    to_.out.close_block();
    to_.line('}');
  }

  /// Passes the first `count` parameters on, and null for the rest.
  void write_forwarded_arguments(symbol id, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    to_.separated("(", parameters.size(), ")",
                  [&](std::size_t index) { to_.put(index < count ? ir_.spelling(parameters[index]) : "null"); });
  }

  void write_overloads(symbol id, std::string_view modifiers, type actual) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    if (!ir_[id].is(has_overloads)) return;
    for (std::size_t count = parameters.size(); count > 0 && ir_[parameters[count - 1]].is(flags::optional); --count) {
      write_overload(id, modifiers, actual, count - 1);
    }
  }

  translator& to_;
  store const& ir_;

 private:
  void write_overload(symbol id, std::string_view modifiers, type actual, std::size_t count) {
    std::string_view const name = member_name(ir_, id, ir_[id].role);
    to_.out.blank_lines();
    write_signature(id, modifiers, name, actual, count);
    write_short_body([&] {
      to_.put(ir_[ir_[id].type].result == type::void_ ? "" : "return ",
              ir_[id].role == role::constructor ? "this" : name);
      write_forwarded_arguments(id, count);
    });
  }
};

class type_writer : member_writer {
 public:
  type_writer(translator& to, symbol nominal) : member_writer(to), plan_(to.classes.plan_of(nominal)) {}

  void write() {
    if (is_data(ir_, plan_.nominal)) return write_data();
    if (is_enum(ir_, plan_.nominal)) return write_enum();
    bool const has_builder = present(plan_.constructor) && is_public(ir_, plan_.constructor) &&
                             ir_[ir_.definition_of(plan_.constructor).parameters].size() >= 2;
    if (has_builder) to_.file.add_member(builder_name());
    write_heading(plan_.is_class ? "final class " : is_java_class() ? "abstract class " : "interface ");
    write_bases();
    to_.put(" {");
    to_.out.open_block();
    for (symbol const field : plan_.fields) write_field(field);
    if (present(plan_.constructor)) write_callable(plan_.constructor, access_of(plan_.constructor));
    for (symbol const member : plan_.members) write_member(member);
    for (inherited_default const& each : plan_.defaults) write_default(each);
    if (plan_.bases.size() > 1) {
      for (member_slot const& slot : plan_.slots) write_inherited_overloads(slot);
    }
    if (plan_.is_class && present(plan_.equality)) write_equals();
    if (plan_.has_debug_form && !present(plan_.to_string) && !ir_[plan_.nominal].is(flags::error)) write_debug_form();
    if (has_builder) write_builder();
    to_.out.close_block();
    to_.line('}');
  }

 private:
  /// A nested class may not have the name of the class round it.
  std::string_view builder_name() const { return ir_.spelling(plan_.nominal) == "Builder" ? "Builder_" : "Builder"; }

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
    to_.put(ir_[plan_.nominal].is(flags::exported) ? "public " : "", declaring, ir_.spelling(plan_.nominal));
    to_.write_type_parameters(plan_.nominal);
  }

  void write_bases() {
    std::string_view joint = plan_.is_class ? " implements " : " extends ";
    symbol const superclass = error_base_of(ir_, plan_.nominal);
    if (present(superclass)) {
      to_.put(" extends ", superclass);
    } else if (ir_[plan_.nominal].is(flags::error)) {
      to_.fill(" extends `Bubble`");
    }
    for (type const above : plan_.bases) {
      if (ir_[above].declared != superclass) to_.put(std::exchange(joint, ", "), above);
    }
  }

  void write_enum() {
    write_heading("enum ");
    to_.put(" {");
    to_.out.open_block();
    for (symbol const each : plan_.members) {
      write_comment(to_.out, ir_[ir_.definition_of(each).doc], javadoc);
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
    write_heading(plan_.is_class ? "record " : "sealed interface ");
    if (plan_.is_class) {
      to_.separated("(", plan_.fields.size(), ")", [&](std::size_t index) {
        symbol const field = plan_.fields[index];
        to_.write_annotated_type(ir_[field].type, ir_[field].type);
        to_.put(' ', member_name(ir_, field, role::field));
      });
      write_bases();
    } else {
      auto const write_case = [&](std::size_t index) { to_.put(plan_.cases[index]); };
      to_.separated(" permits ", plan_.cases.size(), "", write_case, mark::fill);
    }
    to_.line(" {}");
  }

  void write_field(symbol field) {
    write_comment(to_.out, ir_[ir_.definition_of(field).doc], javadoc);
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

  void write_equals() {
    type const other = ir_.types.non_null(ir_.types.argument(signature_in(ir_, plan_, plan_.equality)));
    to_.out.blank_lines();
    write_override();
    to_.fill("public boolean equals(`Object` other)");
    write_short_body([&] {
      bool const is_declared = ir_[other].kind == type_kind::nominal;
      to_.put("return other instanceof ", is_declared ? ir_[other].declared : plan_.nominal, " && ");
      to_.put(ir_.spelling(plan_.equality));
      to_.fill("(`Core`.cast(other))");
    });
    to_.out.blank_lines();
    write_override();
    to_.put("public int hashCode()");
    write_short_body([&] {
      if (plan_.hashed.empty()) return to_.put("return 0");
      to_.fill("return `Objects`.hash");
      to_.separated("(", plan_.hashed.size(), ")",
                    [&](std::size_t index) { to_.put(ir_.spelling(plan_.hashed[index])); });
    });
  }

  void write_debug_form() {
    to_.out.blank_lines();
    write_override();
    to_.fill("public `String` toString()");
    write_short_body([&] {
      to_.fill("return `Description`.of");
      to_.separated("(", plan_.shown.size() + 1, ")", [&](std::size_t index) {
        if (index == 0) return to_.put("this");
        symbol const member = plan_.shown[index - 1];
        to_.string(ir_.name_of(member));
        if (ir_[member].role == role::field) return to_.put(", ", ir_.spelling(member));
        to_.put(", ", member_name(ir_, member, role::getter), "()");
      });
    });
  }

  void write_builder() {
    auto const parameters = ir_[ir_.definition_of(plan_.constructor).parameters];
    auto const is_required = [&](symbol parameter) { return !ir_[parameter].is(flags::optional); };
    auto const required = static_cast<std::size_t>(std::ranges::count_if(parameters, is_required));
    to_.out.blank_lines();
    to_.line("/** Gives the constructor its arguments by name. */");
    to_.put("public static final class ", builder_name());
    to_.write_type_parameters(plan_.nominal);
    to_.put(" {");
    to_.out.open_block();
    to_.fill("private final `Set`<`String`> $$missing = `Core`.required");
    to_.separated("(", required, ")", [&](std::size_t index) { to_.string(ir_.name_of(parameters[index])); });
    to_.line(';');
    for (symbol const parameter : parameters) to_.line("private ", ir_[parameter].type, ' ', parameter, ';');
    for (symbol const parameter : parameters) write_builder_setter(parameter);
    to_.out.blank_lines();
    to_.put("public ", plan_.self, " build()");
    write_short_body([&] {
      to_.fill("`Core`.checkComplete($$missing);");
      to_.line();
      to_.put("return new ", plan_.self);
      write_forwarded_arguments(plan_.constructor, parameters.size());
    });
    to_.out.close_block();
    to_.line('}');
  }

  void write_builder_setter(symbol parameter) {
    to_.out.blank_lines();
    to_.put("public ", builder_name());
    to_.write_type_arguments(ir_[plan_.self].arguments);
    to_.put(' ', parameter, is_listed(reserved_members, ir_.spelling(parameter)) ? "_(" : "(");
    to_.write_annotated_type(ir_[parameter].type, ir_[parameter].type);
    to_.put(' ', parameter, ')');
    write_short_body([&] {
      to_.line("this.", parameter, " = ", parameter, ';');
      if (!ir_[parameter].is(flags::optional)) {
        to_.put("$missing.remove(");
        to_.string(ir_.name_of(parameter));
        to_.line(");");
      }
      to_.put("return this");
    });
  }

  class_plan plan_;
};

}  // namespace tempest::java
