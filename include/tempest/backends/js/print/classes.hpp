// Classes, and interfaces, which are classes too.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/js/print/declarations.hpp>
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
    for (symbol const field : plan_.fields) declare_field(field);
    if (plan_.has_working_constructor) {
      write_method(plan_.constructor);
      write_by_name_constructor();
    }
    for (symbol const member : plan_.members) write_member(member);
    for (inherited_default const& each : plan_.defaults) {
      if (needs_forwarding(each)) write_forwarder(each.member);
    }
    to_.close_block();
    to_.line('}');
    to_.nominal = symbol::none;
  }

 private:
  std::string_view doc_of(symbol id) const { return ir_[ir_.definition_of(id).doc]; }

  bool is_error() const { return ir_[plan_.nominal].is(flags::error); }

  void write_error_name() {
    to_.put("static { this.prototype.name = ");
    to_.string(ir_.spelling(plan_.nominal));
    to_.line("; }");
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

  /// The supertype that `extends` can name, or none. A class would inherit its base's statics, which the checker then
  /// compares with its own.
  type plain_base() const {
    if (plan_.supertypes.size() != 1) return type::none;
    auto const is_static = [&](symbol member) { return !is_instance_member(ir_[member].role); };
    type const base = plan_.supertypes.front();
    return std::ranges::any_of(ir_.definition_of(ir_[base].declared).members, is_static) ? type::none : base;
  }

  void write_header() {
    type const base = plain_base();
    bool const tags_base = present(ir_[base].arguments);
    if (to_.is_typed || (!plan_.is_generic && !tags_base)) {
      write_comment(to_.out, doc_of(plan_.nominal), doc_comment);
    } else {
      to_.line("/**");
      write_comment(to_.out, doc_of(plan_.nominal), doc_lines);
      to_.write_template_tags(type_parameters_);
      if (tags_base) to_.line(" * @extends {", without_function_types(base), '}');
      to_.line(" */");
    }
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
    to_.write_variable_doc(is_plain || is_private ? doc_of(field) : "", declared.type);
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
    } else if (!is_abstract(ir_, member) || !inherits_default(member)) {
      write_method(member);
    }
  }

  bool inherits_default(symbol member) const {
    return std::ranges::any_of(plan_.slot_of(member).inherited, [&](inherited_member const& entry) {
      return ir_[entry.member].role == ir_[member].role && present(entry.implementation);
    });
  }

  static std::string_view keyword_of(role kind) {
    if (kind == role::function) return "static ";
    if (!is_accessor(kind)) return "";
    return kind == role::getter ? "get " : "set ";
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
    write_comment(to_.out, doc_of(property), doc_comment);
    if (!to_.is_typed && is_static && doc_of(property).empty()) to_.line("/** @returns {", declared.type, "} */");
    to_.put(lead, "get ", ir_.spelling(property), "()");
    to_.write_annotation(declared.type);
    write_short_body([&] { write_statement("return ", ""); });
    if (!declared.is(flags::mutable_)) return;
    to_.out.blank_lines();
    to_.put(lead, "set ", ir_.spelling(property), "(value");
    to_.write_annotation(declared.type);
    to_.put(')');
    write_short_body([&] { write_statement("", " = value"); });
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
    if (parameters.size() < 2 || !is_public(ir_, plan_.constructor)) return;
    auto const write_properties = [&](std::string_view open, std::string_view close) {
      for (symbol const& parameter : parameters) {
        to_.put(&parameter == parameters.data() ? open : ", ", parameter);
        to_.put(ir_[parameter].is(flags::optional) ? "?: " : ": ", ir_[parameter].type);
      }
      to_.put(close);
    };
    to_.out.blank_lines();
    if (!to_.is_typed) {
      to_.line("/**");
      to_.write_template_tags(type_parameters_);
      write_properties(" * @param {{ ", " }} properties");
      to_.line();
      to_.line(" * @returns {", plan_.self, '}');
      to_.line(" */");
    }
    to_.put("static new");
    to_.write_type_parameters(type_parameters_);
    to_.put("(properties");
    if (to_.is_typed) write_properties(": { ", " }");
    to_.put(')');
    to_.write_annotation(plan_.self);
    write_short_body([&] {
      to_.put("return new this");
      to_.separated("(", parameters.size(), ")", [&](std::size_t index) { to_.put("properties.", parameters[index]); });
    });
  }

  /// Whether the prototypes alone might not lead to this default. One accessor of a property hides both of those
  /// further along, whether it is this type's own or another interface's.
  bool needs_forwarding(inherited_default const& chosen) const {
    declaration const& declared = ir_[chosen.member];
    if (declared.role == role::method) return chosen.is_contested;
    member_slot const& slot = plan_.slot_of(chosen.member);
    symbol const other_half = declared.role == role::getter ? slot.setter : slot.getter;
    auto const is_elsewhere = [&](inherited_member const& entry) { return ir_[entry.member].owner != declared.owner; };
    return ir_[other_half].owner == plan_.nominal ||
           (plan_.supertypes.size() > 1 && std::ranges::any_of(slot.inherited, is_elsewhere));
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
