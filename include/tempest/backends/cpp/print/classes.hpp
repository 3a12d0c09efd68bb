// The `struct` of a class or an interface.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/cpp/print/protocols.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::cpp {

/// Its members' bodies must have been written, as they show whether it shares itself.
class class_writer : declaration_writer {
 public:
  class_writer(translator& to, class_plan const& plan)
      : declaration_writer(to, ""), plan_(plan), protocols_(to, plan), name_(ir_.spelling(plan.nominal)) {}

  void write() {
    to_.scope.enter_type(plan_.nominal);
    to_.out.blank_lines();
    if (plan_.is_generic && has_statics(plan_.nominal)) {
      to_.line("template <>");
      to_.put("struct ", name_, "<>");
      to_.write_braced([&] { write_sections(false); }, "};");
      to_.out.blank_lines();
    }
    write_documentation(plan_.nominal);
    write_template_line(plan_.nominal);
    write_heading();
    to_.write_braced([&] { write_sections(true); }, "};");
    to_.scope.leave_type();
  }

 private:
  /// A class is final, so it meets each interface that it names only once.
  void write_heading() {
    std::string_view const access = plan_.is_class ? "public " : "public virtual ";
    to_.put("struct ", name_, plan_.is_class ? " final : " : " : ");
    bool const is_error = ir_[plan_.nominal].is(flags::error);
    if (is_error) to_.import_for_host(errors_include);
    if (plan_.bases.empty()) to_.put(access, is_error ? "core::ErrorBase" : "core::AnyValueBase");
    for (type const& above : plan_.bases) {
      to_.put(&above == plan_.bases.data() ? "" : ", ", access);
      to_.write_struct(above);
    }
    if (is_error && plan_.is_class) to_.put(", public core::Throwable<", name_, '>');
    if (to_.shares_itself.contains(plan_.nominal) || protocols_.needs_owner_of_operand()) {
      to_.put(", public virtual core::Shared");
    }
  }

  /// The top level gives a type's statics their values, and may use its private members to do so.
  bool is_private(symbol member) const {
    return ir_[member].is(flags::private_) && !plan_.has_static_variables && !ir_[member].is(overriding);
  }

  /// A template's statics have a `struct` of their own, for which `of_instances` is false.
  void write_sections(bool of_instances) {
    std::vector<symbol> open, closed;
    for (symbol const member : ir_.definition_of(plan_.nominal).members) {
      if (plan_.is_generic && is_instance_member(ir_[member].role) != of_instances) continue;
      (is_private(member) ? closed : open).push_back(member);
    }
    if (of_instances && plan_.is_class) {
      write_constructor();
      write_destructor();
    }
    for (symbol const member : open) declare_member(member);
    if (of_instances) settle_inherited_members();
    if (ir_[plan_.nominal].is(flags::error) && plan_.bases.empty()) define_message_for_runtime();
    declare_fields(open);
    if (of_instances) protocols_.write();
    if (closed.empty()) return;
    to_.out.close_block();
    to_.line();
    to_.put(" private:");
    to_.out.open_block();
    if (plan_.is_generic) befriend_instances();
    for (symbol const member : closed) declare_member(member);
    declare_fields(closed);
  }

  /// The root of the errors gives `what()` its text.
  void define_message_for_runtime() {
    to_.put("core::Str temper_message() const override { return ");
    to_.write_own_name(member_named(ir_, plan_.nominal, "message"));
    to_.line("(); }");
  }

  void befriend_instances() {
    for (std::size_t index = 0; index < ir_.types.arguments(plan_.self).size(); ++index) {
      to_.put(index == 0 ? "template <class" : ", class");
    }
    to_.line("> friend struct ", name_, ';');
  }

  void declare_member(symbol member) {
    role const kind = ir_[member].role;
    if (kind == role::field) return define_accessors(member);
    if (kind == role::variable) {
      if (has_accessor(ir_, member)) declare_accessor(member, "static ");
      to_.put("static ");
      return write_storage(member, false);
    }
    if (kind == role::function || kind == role::constructor) return declare_function(member, "static ");
    bool const is_virtual = !plan_.is_class && !ir_[member].is(flags::private_) && !ir_[member].is(overriding);
    declare_function(member, is_virtual ? "virtual " : "");
  }

  // Fields.

  std::string new_value_of(symbol stored) const { return derived_spelling(ir_, names, new_value_name, stored); }

  void write_constructor() {
    std::vector<symbol> const& fields = plan_.fields;
    auto const write_parameter = [&](std::size_t index) {
      if (index == 0) return to_.put("core::Fields");
      to_.put(ir_[fields[index - 1]].type, ' ', new_value_of(fields[index - 1]));
    };
    to_.put(fields.empty() ? "explicit " : "", name_, mark::open);
    to_.separated("(", fields.size() + 1, ")", write_parameter, mark::fill);
    if (!fields.empty()) to_.put(mark::gap, ": ");
    // They are initialised in the order of their declarations, where the private ones come last.
    bool is_first = true;
    for (bool const of_private : {false, true}) {
      for (symbol const stored : fields) {
        if (is_private(stored) != of_private) continue;
        if (!std::exchange(is_first, false)) to_.put(',', mark::fill);
        bool const moves = !is_scalar(ir_, ir_[stored].type);
        to_.put(ir_.spelling(stored), moves ? "(std::move(" : "(", new_value_of(stored), moves ? "))" : ")");
      }
    }
    to_.line(" {}", mark::close);
  }

  void write_destructor() {
    if (std::ranges::none_of(plan_.fields, [&](symbol stored) { return ir_[stored].is(released); })) return;
    to_.put('~', name_, "() override");
    to_.write_braced([&] {
      for (symbol const stored : plan_.fields) {
        if (ir_[stored].is(released)) to_.line("core::release(", ir_.spelling(stored), ");");
      }
    });
  }

  void declare_fields(std::vector<symbol> const& section) {
    bool is_first = true;
    for (symbol const member : section) {
      declaration const& declared = ir_[member];
      if (declared.role != role::field) continue;
      if (std::exchange(is_first, false)) to_.out.blank_lines();
      write_documentation(member);
      if (declared.is(mutable_field)) to_.put("mutable ");
      if (!declared.is(flags::mutable_) && !declared.is(released)) to_.put("const ");
      to_.line(declared.type, ' ', ir_.spelling(member), ';');
    }
  }

  void define_accessors(symbol stored) {
    declaration const& declared = ir_[stored];
    bool const is_for_host = !declared.is(flags::private_) && ir_[plan_.nominal].is(flags::exported | flags::keep);
    if (is_for_host || declared.is(overriding)) {
      to_.line(declared.type, ' ', getter_spelling(ir_, names, stored), "() const",
               declared.is(overriding) ? " override" : "", " { return ", ir_.spelling(stored), "; }");
    }
    bool const overrides = declared.is(overriding_setter);
    if (!overrides && !(is_for_host && declared.is(flags::mutable_))) return;
    std::string const parameter = new_value_of(stored);
    to_.put("void ", setter_spelling(ir_, names, stored), '(');
    to_.write_parameter_type(declared.type, overrides);
    to_.line(' ', parameter, overrides ? ") override { " : ") { ", ir_.spelling(stored), " = ", parameter, "; }");
  }

  // Inherited members.

  /// Declares again each inherited member for which C++ would not find the one that Temper means.
  void settle_inherited_members() {
    if (plan_.is_abridged) return;
    for (member_slot const& slot : plan_.slots) {
      for (role const part : {role::method, role::getter, role::setter}) {
        if (ir_[slot.part(part)].owner != plan_.nominal) settle_if_unclear(slot, part);
      }
    }
  }

  /// It is unclear if several bases declare it, or if its default is not below one of its declarations.
  void settle_if_unclear(member_slot const& slot, role part) {
    bool has_rival = false;
    for (inherited_member const& entry : slot.inherited) {
      declaration const& member = ir_[entry.member];
      if (member.role != part || member.is(flags::private_)) continue;
      symbol const chosen = ir_[entry.implementation].owner;
      bool const is_sidestepped =
          present(chosen) && !present(view_as(ir_, ir_[chosen].type, type_kind::nominal, member.owner));
      if (is_sidestepped || has_rival) return settle(entry);
      has_rival = plan_.bases.size() > 1;
    }
  }

  /// Forwards to the default that Temper chooses, or declares the member abstract once more.
  void settle(inherited_member const& entry) {
    type const actual = signature_in(ir_, plan_, entry.member);
    auto const parameters = ir_.types.arguments(actual);
    auto const write_name = [&](std::size_t index) { to_.put('_', std::to_string(index + 1)); };
    to_.put(ir_[actual].result, ' ');
    to_.write_own_name(entry.member);
    to_.separated("(", parameters.size(), ")", [&](std::size_t index) {
      to_.write_parameter_type(parameters[index], true);
      to_.put(' ');
      write_name(index);
      if (ir_[ir_[ir_.definition_of(entry.member).parameters][index]].is(flags::optional)) to_.put(" = nullptr");
    });
    to_.put(ir_[entry.member].is(const_member) ? " const override" : " override");
    if (!present(entry.implementation)) return to_.line(" = 0;");
    to_.put(" { return ");
    to_.write_struct(supertype_of(ir_, plan_.self, ir_[entry.implementation].owner));
    to_.put("::");
    to_.write_own_name(entry.member);
    to_.separated("(", parameters.size(), "); }", write_name);
    to_.line();
  }

  class_plan const& plan_;
  protocol_writer protocols_;
  std::string_view name_;
};

}  // namespace tempest::cpp
