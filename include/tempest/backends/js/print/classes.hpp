// Classes, and interfaces, which are classes too.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/js/print/declarations.hpp>
#include <tempest/backends/js/print/inheritance.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::js {

class class_writer {
 public:
  class_writer(translator& to, symbol nominal)
      : to_(to),
        ir_(to.ir),
        plan_(to.plans.plan_of(nominal)),
        type_parameters_(ir_[ir_.definition_of(nominal).type_parameters]) {}

  void write() {
    to_.nominal = plan_.nominal;
    write_header();
    to_.out.open_block();
    if (plan_.is_class && is_error()) write_error_name();
    if (plan_.has_debug_form) write_description();
    for (symbol const field : plan_.fields) declare_field(field);
    if (plan_.has_working_constructor) write_method(plan_.constructor);
    if (has_by_name_constructor(ir_, plan_)) write_by_name_constructor();
    for (symbol const member : plan_.members) write_member(member);
    for (inherited_default const& each : plan_.defaults) {
      if (needs_forwarding(ir_, plan_, each)) write_forwarder(each.member);
    }
    to_.close_block();
    to_.line('}');
    to_.nominal = symbol::none;
  }

 private:
  std::string_view written_doc(symbol id) const { return ir_[ir_.definition_of(id).doc]; }

  bool is_error() const { return ir_[plan_.nominal].is(flags::error); }

  void write_error_name() {
    to_.put("static { this.prototype.name = ");
    to_.string(ir_.spelling(plan_.nominal));
    to_.line("; }");
  }

  /// The runtime gives the class `toJSON`, and what `console.log` shows.
  void write_description() {
    to_.fill("static { `temper`.describe(this, ");
    to_.string(ir_.spelling(plan_.nominal));
    to_.separated(", [", plan_.shown.size(), "]",
                  [&](std::size_t index) { to_.string(ir_.spelling(plan_.shown[index])); });
    to_.line("); }");
  }

  /// The type with `any` for each function type in it. TypeScript 7 refuses those in an `@extends` tag.
  type without_function_types(type of) const {
    type_shape shape = ir_[of];
    if (shape.kind == type_kind::function) return type::invalid;
    if (!present(shape.arguments)) return of;
    std::vector<type> arguments;
    for (type const each : ir_[shape.arguments]) arguments.push_back(without_function_types(each));
    shape.arguments = ir_.types.sequence(arguments);
    return ir_.types.intern(shape);
  }

  /// Whether it is an interface that leaves another library's abstract member as it is.
  bool leaves_foreign_member() const {
    if (plan_.is_class) return false;
    auto const is_foreign = [&](inherited_member const& entry) {
      return !present(entry.implementation) && !to_.file->is_in_library(ir_[entry.member].owner);
    };
    return plan_.is_abridged || std::ranges::any_of(plan_.inherited, is_foreign);
  }

  void write_header() {
    type const base = plain_base(ir_, plan_);
    std::string const prose = doc_of(ir_, plan_.nominal).prose;
    bool const tags_base = present(ir_[base].arguments);
    if (to_.is_typed || (!plan_.is_generic && !tags_base)) {
      write_comment(to_.out, prose, doc_comment_style);
    } else {
      to_.line("/**");
      write_comment(to_.out, prose, doc_lines);
      to_.write_template_tags(type_parameters_);
      if (tags_base) to_.line(" * @extends {", without_function_types(base), '}');
      to_.line(" */");
    }
    if (!to_.is_typed && leaves_foreign_member())
      to_.line("// @ts-ignore: JavaScript cannot declare a class abstract.");
    to_.write_export(plan_.nominal);
    to_.put(!plan_.is_class && to_.is_typed ? "abstract class " : "class ", plan_.nominal);
    to_.write_type_parameters(type_parameters_);
    if (present(base)) {
      to_.put(" extends ", ir_[base].declared);
      to_.write_type_arguments(ir_[base].arguments);
    } else if (!plan_.supertypes.empty()) {
      to_.fill(" extends `temper`.type");
      to_.separated("(", plan_.supertypes.size(), ")",
                    [&](std::size_t index) { to_.put(ir_[plan_.supertypes[index]].declared); });
    } else if (is_error()) {
      to_.fill(" extends `temper`.Bubble");
    }
    to_.put(" {");
  }

  /// JavaScript's constructor declares a plain field.
  void declare_field(symbol field) {
    declaration const& declared = ir_[field];
    bool const is_private = declared.is(flags::private_), is_plain = !is_private && !declared.is(hashed);
    if (is_plain && !to_.is_typed) return;
    to_.write_variable_doc(is_plain || is_private ? written_doc(field) : "", declared.type);
    if (to_.is_typed && !declared.is(flags::mutable_)) to_.put("readonly ");
    to_.write_member_name(field);
    to_.write_annotation(declared.type);
    to_.line(';');
  }

  void write_member(symbol member) {
    declaration const& declared = ir_[member];
    if (declared.role == role::field) {
      if (!declared.is(flags::private_) && declared.is(hashed)) write_accessors(member);
    } else if (declared.role == role::variable) {
      if (!declared.is(hashed)) write_accessors(member);
    } else if (!would_hide_default(ir_, plan_, member)) {
      write_callable(member);
    }
  }

  /// A host class may implement a property by assigning it, which calls the interface's setter.
  void write_callable(symbol member) {
    if (!is_open_property(member)) return write_method(member);
    if (ir_[member].role == role::setter) return;
    write_method(member);
    to_.out.blank_lines();
    to_.put("set ", ir_.spelling(member), "(value)");
    write_short_body([&] {
      to_.fill("`temper`.implement(this, ");
      to_.string(ir_.spelling(member));
      to_.put(", value)");
    });
  }

  /// Whether it is an accessor of a property that is left wholly to host classes. TypeScript emits nothing for those.
  bool is_open_property(symbol member) const {
    if (to_.is_typed || !is_accessor(ir_[member].role) || !ir_[member].is(trait::exposed)) return false;
    auto const is_left = [&](symbol part) {
      return ir_[part].owner == plan_.nominal && is_abstract(ir_, part) && !would_hide_default(ir_, plan_, part);
    };
    member_slot const& slot = plan_.slot_of(member);
    return !ir_[plan_.nominal].is(flags::sealed) && is_left(slot.getter) &&
           (!present(slot.setter) || is_left(slot.setter));
  }

  void write_method(symbol member) {
    signature const shown = to_.signature_of(member);
    role const kind = ir_[member].role;
    bool const has_body = !to_.is_typed || !shown.is_abstract;
    to_.out.blank_lines();
    to_.write_doc_comment(shown);
    to_.put(has_body ? "" : "abstract ", keyword_of(kind));
    if (ir_.is<coroutine>(ir_.definition_of(member).body)) to_.put('*');
    if (kind == role::constructor) {
      to_.put("constructor");
    } else {
      to_.write_member_name(member);
    }
    to_.write_parameters(shown);
    if (has_body) to_.write_body_of(member);
    to_.line(has_body ? "" : ";");
  }

  /// For a field or a static variable.
  void write_accessors(symbol property) {
    declaration const& declared = ir_[property];
    bool const is_static = declared.role == role::variable;
    std::string_view const lead = is_static ? "static " : "";
    auto const write_statement = [&](std::string_view before, std::string_view after) {
      if (is_static) return to_.put(before, property, after);
      to_.put(before, "this.#", ir_.spelling(property), after);
    };
    to_.out.blank_lines();
    write_comment(to_.out, written_doc(property), doc_comment_style);
    if (!to_.is_typed && is_static && written_doc(property).empty()) to_.line("/** @returns {", declared.type, "} */");
    to_.put(lead, "get ", ir_.spelling(property), "()");
    to_.write_annotation(declared.type);
    write_short_body([&] { write_statement("return ", ""); });
    if (!declared.is(flags::mutable_)) return;
    to_.out.blank_lines();
    to_.put(lead, "set ", ir_.spelling(property), "(value");
    to_.write_annotation(declared.type);
    to_.put(')');
    // Temper code cannot mark what it stores through an interface.
    bool const is_trusting = !is_static && !plan_.slot_of(property).inherited.empty();
    write_short_body([&] {
      to_.write_guard(property, "value", is_trusting);
      write_statement("", " = value");
    });
  }

  /// A body of the one statement that `statement()` writes.
  template <class Write>
  void write_short_body(Write const& statement) {
    to_.write_block([&] {
      statement();
      to_.line(';');
    });
    to_.line();
  }

  /// `static new({ width, height })`.
  void write_by_name_constructor() {
    auto const parameters = ir_[ir_.definition_of(plan_.constructor).parameters];
    to_.out.blank_lines();
    if (!to_.is_typed) {
      to_.line("/**");
      to_.write_template_tags(type_parameters_);
      to_.put(" * @param {");
      to_.write_properties_type(plan_.constructor);
      to_.line("} properties");
      to_.line(" * @returns {", plan_.self, '}');
      to_.line(" */");
    }
    to_.put("static new");
    to_.write_type_parameters(type_parameters_);
    to_.put("(properties");
    if (to_.is_typed) {
      to_.put(": ");
      to_.write_properties_type(plan_.constructor);
    }
    to_.put(')');
    to_.write_annotation(plan_.self);
    write_short_body([&] {
      to_.put("return new this");
      to_.separated("(", parameters.size(), ")", [&](std::size_t index) { to_.put("properties.", parameters[index]); });
    });
  }

  void write_forwarder(symbol member) {
    signature shown = to_.signature_of(member);
    shown.shape = signature_in(ir_, plan_, member);
    role const kind = ir_[member].role;
    to_.out.blank_lines();
    to_.write_doc_comment(shown);
    to_.put(keyword_of(kind), ir_.spelling(member));
    to_.write_parameters(shown);
    write_short_body([&] {
      if (ir_[shown.shape].result != type::void_) to_.put("return ");
      if (kind == role::method) {
        to_.put(ir_[member].owner, ".prototype.", ir_.spelling(member), ".call(this");
      } else {
        to_.fill(kind == role::getter ? "`Reflect`.get(" : "`Reflect`.set(");
        to_.put(ir_[member].owner, ".prototype, \"", ir_.spelling(member), '"');
      }
      for (symbol const parameter : shown.parameters) to_.put(", ", parameter);
      to_.put(kind == role::method ? ")" : ", this)");
    });
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  std::span<symbol const> type_parameters_;
};

}  // namespace tempest::js
