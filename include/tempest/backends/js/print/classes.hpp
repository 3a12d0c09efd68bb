// Classes, and interfaces, which are classes too.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/backends/js/print/functions.hpp>
#include <tempest/backends/scripted/shapes.hpp>

namespace tempest::js {

class class_writer {
 public:
  class_writer(translator& to, symbol nominal)
      : to_(to),
        ir_(to.ir),
        nominal_(nominal),
        defined_(to.ir.definition_of(nominal)),
        inherited_(to.chains.unsettled_members(nominal)) {
    for (inherited_member const& entry : inherited_) namesakes_.emplace(ir_[entry.member].name, &entry);
  }

  void write() {
    to_.nominal = nominal_;
    header();
    to_.out.open_block();
    symbol const constructor = own_member(ir_, nominal_, role::constructor);
    bool const allows_plain = to_.is_typed || !reads_another(constructor);
    for (symbol const member : defined_.members) {
      if (ir_[member].role == role::field) declare_field(member, allows_plain);
    }
    if (scripted::does_anything(ir_, constructor)) {
      method(constructor);
      by_name_constructor(constructor);
    }
    for (symbol const member : defined_.members) write_member(member);
    for (inherited_member const& entry : inherited_) {
      if (needs_forwarding(entry)) forward(entry.member);
    }
    to_.close_block();
    to_.line('}');
    to_.nominal = symbol::none;
  }

 private:
  /// The type with `any` for each function type in it. TypeScript 7 refuses those in an `@extends` tag.
  type without_function_types(type of) const {
    type_shape shape = ir_[of];
    if (shape.kind == type_kind::function) return type::invalid;
    if (!present(shape.arguments)) return of;
    std::vector<type> arguments;
    for (type const each : ir_[shape.arguments]) arguments.push_back(without_function_types(each));
    shape.arguments = to_.ir.types.sequence(arguments);
    return to_.ir.types.intern(shape);
  }

  /// A class would inherit its base's statics, which the checker then compares with its own.
  bool has_plain_base() const {
    auto const supertypes = ir_[defined_.supertypes];
    if (supertypes.size() != 1) return false;
    auto const is_static = [&](symbol member) { return !is_instance_member(ir_[member].role); };
    auto const& above = ir_.definition_of(ir_[supertypes.front()].declared).members;
    return std::none_of(above.begin(), above.end(), is_static);
  }

  void header() {
    auto const supertypes = ir_[defined_.supertypes];
    auto const type_parameters = ir_[defined_.type_parameters];
    bool const is_interface = ir_[nominal_].role == role::interface, extends_one = has_plain_base();
    bool const tags_base = extends_one && present(ir_[supertypes.front()].arguments);
    if (to_.is_typed || (type_parameters.empty() && !tags_base)) {
      write_comment(to_.out, ir_[defined_.doc], doc_comment);
    } else {
      to_.line("/**");
      write_comment(to_.out, ir_[defined_.doc], doc_lines);
      to_.template_tags(type_parameters);
      if (tags_base) to_.line(" * @extends {", without_function_types(supertypes.front()), '}');
      to_.line(" */");
    }
    to_.export_prefix(nominal_);
    to_.put(is_interface && to_.is_typed ? "abstract class " : "class ", nominal_);
    to_.type_parameter_list(type_parameters);
    if (extends_one) {
      to_.put(" extends ", ir_[supertypes.front()].declared);
      to_.write_type_arguments(ir_[supertypes.front()].arguments);
    } else if (!supertypes.empty()) {
      to_.fill(" extends `temper`.type");
      to_.separated("(", supertypes.size(), ")", [&](std::size_t index) { to_.put(ir_[supertypes[index]].declared); });
    }
    to_.put(" {");
  }

  /// Whether it reads a field of another instance, which the checker would take for an undeclared one of its own.
  bool reads_another(symbol constructor) const {
    definition const& defined = ir_.definition_of(constructor);
    bool reads = false;
    walk(ir_, defined.body, search::everything(), [&](ref node) {
      if (!ir_.is<get_field>(node)) return;
      auto const [object, field] = ir_.as<get_field>(node);
      reads = reads || (ir_[field].owner == nominal_ && !is_read_of(ir_, object, defined.receiver));
    });
    return reads;
  }

  /// A field that host code can see, or that implements an interface's property, stands behind accessors.
  void declare_field(symbol field, bool allows_plain) {
    declaration const& declared = ir_[field];
    bool const is_private = declared.is(flags::private_);
    if (allows_plain && !is_private && !to_.exposed.has(field) && !namesakes_.contains(declared.name))
      to_.plain_fields.insert(field);
    if (!to_.is_typed && !is_private && !to_.is_hashed(field)) return;
    bool const has_accessors = !is_private && to_.is_hashed(field);
    to_.variable_doc(has_accessors ? "" : ir_[ir_.definition_of(field).doc], declared.type);
    if (to_.is_typed && !declared.is(flags::mutable_)) to_.put("readonly ");
    to_.member_name(field);
    to_.annotation(declared.type);
    to_.line(';');
  }

  void write_member(symbol member) {
    declaration const& declared = ir_[member];
    if (declared.role == role::field) {
      if (!declared.is(flags::private_) && to_.is_hashed(member)) accessors(member);
    } else if (declared.role == role::variable) {
      if (!to_.is_hashed(member)) accessors(member);
    } else if (declared.role != role::constructor && !(is_abstract(ir_, member) && inherits_default(member))) {
      method(member);
    }
  }

  bool inherits_default(symbol member) const {
    auto const [first, last] = namesakes_.equal_range(ir_[member].name);
    return std::any_of(first, last, [&](auto const& found) {
      return ir_[found.second->member].role == ir_[member].role && present(found.second->implementation);
    });
  }

  static std::string_view keyword_of(role kind) {
    return kind == role::getter ? "get " : kind == role::setter ? "set " : kind == role::function ? "static " : "";
  }

  void method(symbol member) {
    signature const shown = to_.signature_of(member);
    role const kind = ir_[member].role;
    bool const has_body = !to_.is_typed || !shown.is_abstract;
    to_.out.blank_lines();
    to_.doc_comment_of(shown);
    to_.put(has_body ? "" : "abstract ", keyword_of(kind));
    if (ir_.is<coroutine>(ir_.definition_of(member).body) && kind != role::getter) to_.put('*');
    kind == role::constructor ? to_.put("constructor") : to_.member_name(member);
    to_.parameter_list(shown);
    has_body ? to_.function_body(member) : to_.put(';');
    to_.line();
  }

  /// For a field or a static variable.
  void accessors(symbol property) {
    declaration const& declared = ir_[property];
    std::string_view const lead = declared.role == role::variable ? "static " : "";
    auto const place = [&] {
      declared.role == role::variable ? to_.put(property) : to_.put("this.#", ir_.spelling(property));
    };
    to_.out.blank_lines();
    write_comment(to_.out, ir_[ir_.definition_of(property).doc], doc_comment);
    if (!to_.is_typed && declared.role == role::variable && !present(ir_.definition_of(property).doc))
      to_.line("/** @returns {", declared.type, "} */");
    to_.put(lead, "get ", ir_.spelling(property), "()");
    to_.annotation(declared.type);
    braced([&] { to_.put("return "), place(); });
    if (!declared.is(flags::mutable_)) return;
    to_.out.blank_lines();
    to_.put(lead, "set ", ir_.spelling(property), "(value");
    to_.annotation(declared.type);
    to_.put(')');
    braced([&] { place(), to_.put(" = value"); });
  }

  /// A body of one statement.
  template <class Write>
  void braced(Write const& statement) {
    to_.put(" {");
    to_.out.open_block();
    statement();
    to_.line(';');
    to_.close_block();
    to_.line('}');
  }

  /// `static new({ width, height })`.
  void by_name_constructor(symbol constructor) {
    auto const parameters = ir_[ir_.definition_of(constructor).parameters];
    if (parameters.size() < 2 || !is_public(ir_, constructor)) return;
    auto const each = [&](std::string_view open, std::string_view close, bool shows_types) {
      for (symbol const& parameter : parameters) {
        to_.put(&parameter == parameters.data() ? open : ", ", parameter);
        if (shows_types) to_.put(ir_[parameter].is(flags::optional) ? "?: " : ": ", ir_[parameter].type);
      }
      to_.put(close);
    };
    to_.out.blank_lines();
    if (!to_.is_typed) {
      to_.line("/**");
      to_.template_tags(ir_[defined_.type_parameters]);
      each(" * @param {{ ", " }} properties", true);
      to_.line();
      to_.line(" * @returns {", ir_[nominal_].type, '}');
      to_.line(" */");
    }
    to_.put("static new");
    to_.type_parameter_list(ir_[defined_.type_parameters]);
    to_.put("(properties");
    if (to_.is_typed) each(": { ", " }", true);
    to_.put(')');
    to_.annotation(ir_[nominal_].type);
    braced([&] {
      to_.put("return new this");
      to_.separated("(", parameters.size(), ")", [&](std::size_t index) { to_.put("properties.", parameters[index]); });
    });
  }

  /// Whether the prototypes alone might not lead to this default: another interface has the name too, or this type
  /// has the property's other accessor, which hides both.
  bool needs_forwarding(inherited_member const& entry) {
    if (entry.member != entry.implementation) return false;
    declaration const& chosen = ir_[entry.member];
    role const other_half = chosen.role == role::getter ? role::setter : role::getter;
    if (chosen.role != role::method) {
      for (symbol const member : defined_.members) {
        if (ir_[member].name == chosen.name && can_implement(ir_[member], other_half)) return true;
      }
    }
    if (ir_[defined_.supertypes].size() < 2) return false;
    auto const [first, last] = namesakes_.equal_range(chosen.name);
    return std::any_of(first, last, [&](auto const& found) {
      symbol const rival = ir_[found.second->member].owner;
      return !present(view_as(ir_, entry.interface, type_kind::nominal, rival)) ||
             (rival != chosen.owner && chosen.role != role::method);
    });
  }

  void forward(symbol member) {
    signature shown = to_.signature_of(member);
    shown.shape = member_type(ir_, member, ir_[nominal_].type);
    role const kind = ir_[member].role;
    to_.out.blank_lines();
    to_.doc_comment_of(shown);
    to_.put(keyword_of(kind), ir_.spelling(member));
    to_.parameter_list(shown);
    braced([&] {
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
  store& ir_;
  symbol nominal_;
  definition const& defined_;
  std::vector<inherited_member> inherited_;
  std::unordered_multimap<name, inherited_member const*> namesakes_;
};

}  // namespace tempest::js
