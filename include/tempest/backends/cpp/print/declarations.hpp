// C++'s functions, variables, classes and interfaces.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/cpp/print/statements.hpp>

namespace tempest::cpp {

class declaration_writer {
 public:
  /// `init` is the function that runs the module's top level, or empty if that has nothing to do.
  declaration_writer(translator& to, std::string_view init) : to_(to), ir_(to.ir), init_(init) {}

  void documentation(symbol id) {
    if (!present(ir_.definition_of(id).doc)) return;
    to_.out.blank_lines();
    write_comment(to_.out, ir_[ir_.definition_of(id).doc], doc_comment);
  }

  /// A function's declaration, after `lead`.
  void prototype(symbol id, std::string_view lead) {
    documentation(id);
    template_line(id);
    to_.put(lead);
    signature(id, false);
    to_.line(to_.members.overrides(id) ? " override" : "", is_abstract(ir_, id) ? " = 0;" : ";");
    if (present(ir_.definition_of(id).doc)) to_.out.blank_lines();
  }

  void definition(symbol id) {
    to_.out.blank_lines();
    to_.begin_body(id, ir_.definition_of(id).body);
    if (is_instance_member(ir_[id].role)) template_line(ir_[id].owner);
    template_line(id);
    if (ir_[id].role == role::test) to_.put("static ");
    signature(id, true);
    braced([&] {
      if (is_entry(id)) run_top_level();
      to_.function_statements();
    });
  }

  /// `core::Global<T> name`, or as it is named from outside its type.
  void storage(symbol variable, bool is_qualified) {
    to_.put(ir_[variable].is(flags::mutable_) ? "core::Var<" : "core::Global<", ir_[variable].type, "> ");
    if (is_qualified) scope_of(variable);
    to_.storage_name(variable);
    to_.line(';');
  }

  void accessor_prototype(symbol variable, std::string_view lead) {
    documentation(variable);
    to_.put(lead);
    accessor_signature(variable, false);
    to_.line(';');
  }

  void accessor_definition(symbol variable) {
    to_.out.blank_lines();
    accessor_signature(variable, true);
    braced([&] {
      bool const is_constant = to_.is_constant_variable(variable);
      if (!is_constant) run_top_level();
      to_.put("return ");
      to_.storage_name(variable);
      to_.line(is_constant ? ";" : ".get();");
    });
  }

  void forward_declaration(symbol nominal) {
    std::string_view const name = ir_.spelling(nominal);
    if (!ir_[nominal].is(flags::connected)) {
      template_line(nominal, has_statics(nominal) ? " = void" : "");
      return to_.line("struct ", name, ';');
    }
    std::string const host = host_spelling(ir_, names, nominal);
    to_.line("namespace _connected {");
    template_line(nominal, " = void");
    to_.line("struct ", host, ';');
    to_.line('}');
    documentation(nominal);
    template_line(nominal, " = void");
    to_.put("using ", name, " = _connected::", host);
    to_.write_type_arguments(ir_[ir_[nominal].type].arguments);
    to_.line(';');
  }

 protected:
  template <class Body>
  void braced(Body const& body, std::string_view close = "}") {
    to_.put(" {");
    to_.out.open_block();
    body();
    to_.out.close_block();
    to_.line(close);
  }

  void template_line(symbol generic, std::string_view fallback = "") {
    auto const parameters = ir_[ir_.definition_of(generic).type_parameters];
    for (symbol const& parameter : parameters) {
      to_.put(&parameter == parameters.data() ? "template <class " : ", class ", parameter, fallback);
    }
    if (!parameters.empty()) to_.line('>');
  }

  bool has_statics(symbol nominal) const {
    return std::ranges::any_of(ir_.definition_of(nominal).members,
                               [&](symbol member) { return !is_instance_member(ir_[member].role); });
  }

  translator& to_;
  store& ir_;

 private:
  /// Whether host code might call it before the top level has run.
  bool is_entry(symbol id) const {
    bool const needs_no_object = ir_[id].role == role::function || ir_[id].role == role::constructor;
    return needs_no_object && is_public(ir_, id);
  }

  void run_top_level() {
    if (!init_.empty()) to_.line(init_, "();");
  }

  /// `Type::`, for a member's definition. A template's statics belong to `Type<>`.
  void scope_of(symbol member) {
    symbol const owner = ir_[member].owner;
    if (!is_nominal(ir_[owner].role)) return;
    types const arguments = ir_[ir_[owner].type].arguments;
    to_.put(ir_.spelling(owner));
    is_instance_member(ir_[member].role) ? to_.write_type_arguments(arguments)
                                         : to_.put(present(arguments) ? "<>" : "");
    to_.put("::");
  }

  void signature(symbol id, bool defines) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    bool const is_dispatched =
        to_.members.overrides(id) || (is_instance_member(ir_[id].role) && ir_[ir_[id].owner].role == role::interface);
    to_.put(ir_[id].role == role::constructor ? ir_[ir_[id].owner].type : ir_[ir_[id].type].result, ' ');
    if (defines) scope_of(id);
    to_.own_name(id);
    to_.separated("(", parameters.size(), ")", [&](std::size_t index) {
      symbol const parameter = parameters[index];
      to_.parameter_type(ir_[parameter].type, is_dispatched);
      if (defines) return to_.parameter_name(parameter);
      to_.put(' ', ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? " = nullptr" : "");
    });
    if (to_.members.is_const(id)) to_.put(" const");
  }

  void accessor_signature(symbol variable, bool defines) {
    type const held = ir_[variable].type;
    ir_[variable].is(flags::mutable_) ? to_.put(held, ' ') : to_.put("const ", held, "& ");
    if (defines) scope_of(variable);
    to_.put(ir_.spelling(variable), "()");
  }

  std::string_view init_;
};

/// Writes the definition of a class or interface, once its members' bodies have been written.
class type_writer : declaration_writer {
 public:
  type_writer(translator& to, symbol nominal)
      : declaration_writer(to, ""),
        nominal_(nominal),
        name_(ir_.spelling(nominal)),
        is_class_(ir_[nominal].role == role::class_),
        is_generic_(is_generic(ir_, nominal)),
        fields_(fields_of(ir_, nominal)) {}

  void write() {
    to_.enter_type(nominal_);
    to_.out.blank_lines();
    if (is_generic_ && has_statics(nominal_)) {
      to_.line("template <>");
      to_.put("struct ", name_, "<>");
      braced([&] { sections(false); }, "};");
      to_.out.blank_lines();
    }
    documentation(nominal_);
    template_line(nominal_);
    heading();
    braced([&] { sections(true); }, "};");
    to_.enter_type(symbol::none);
  }

 private:
  void base_name(type above) {
    to_.put(ir_[above].declared);
    to_.write_type_arguments(ir_[above].arguments);
  }

  /// A class is final, so it meets each interface that it names only once.
  void heading() {
    bases_ = to_.members.bases_of(nominal_);
    std::string_view const access = is_class_ ? "public " : "public virtual ";
    to_.put("struct ", name_, is_class_ ? " final : " : " : ");
    if (bases_.empty()) to_.put(access, "core::AnyValueBase");
    for (type const& above : bases_) to_.put(&above == bases_.data() ? "" : ", ", access), base_name(above);
    if (to_.shares_itself.contains(nominal_)) to_.put(", public virtual core::Shared");
  }

  /// The top level gives a type's statics their values, and may use its private members to do so.
  bool is_private(symbol member) const {
    return ir_[member].is(flags::private_) && !has_static_variables_ && !to_.members.overrides(member);
  }

  void sections(bool of_instances) {
    auto const belongs = [&](symbol member) {
      return !is_generic_ || is_instance_member(ir_[member].role) == of_instances;
    };
    bool has_private = false;
    if (of_instances && is_class_) constructor(), destructor();
    for (symbol const member : ir_.definition_of(nominal_).members) {
      if (!belongs(member)) continue;
      is_private(member) ? void(has_private = true) : declare(member);
    }
    if (of_instances) {
      for (inherited_member const& entry : to_.members.contested(nominal_, bases_.size() > 1)) settle(entry);
      field_section(false);
    }
    if (!has_private) return;
    to_.out.close_block();
    to_.line();
    to_.put(" private:");
    to_.out.open_block();
    if (is_generic_) befriend_instances();
    for (symbol const member : ir_.definition_of(nominal_).members) {
      if (belongs(member) && is_private(member)) declare(member);
    }
    if (of_instances) field_section(true);
  }

  void befriend_instances() {
    for (std::size_t index = 0; index < ir_.types.arguments(ir_[nominal_].type).size(); ++index) {
      to_.put(index == 0 ? "template <class" : ", class");
    }
    to_.line("> friend struct ", name_, ';');
  }

  void declare(symbol member) {
    role const kind = ir_[member].role;
    if (kind == role::field) return accessors(member);
    if (kind == role::variable) {
      if (has_accessor(ir_, member)) accessor_prototype(member, "static ");
      to_.put("static ");
      return storage(member, false);
    }
    bool const is_virtual = !is_class_ && !ir_[member].is(flags::private_) && !to_.members.overrides(member);
    prototype(member, kind == role::function || kind == role::constructor ? "static " : is_virtual ? "virtual " : "");
  }

  bool is_released(symbol field) const { return may_start_chain(ir_, nominal_, ir_[field].type); }
  std::string new_value(symbol field) const { return derived_spelling(ir_, names, new_value_name, field); }

  void constructor() {
    to_.put(fields_.empty() ? "explicit " : "", name_, mark::open);
    to_.separated(
        "(", fields_.size() + 1, ")",
        [&](std::size_t index) {
          index == 0 ? to_.put("core::Fields")
                     : to_.put(ir_[fields_[index - 1]].type, ' ', new_value(fields_[index - 1]));
        },
        mark::fill);
    std::vector<symbol> in_order;
    for (bool const of_private : {false, true}) {
      std::copy_if(fields_.begin(), fields_.end(), std::back_inserter(in_order),
                   [&](symbol field) { return is_private(field) == of_private; });
    }
    for (symbol const& field : in_order) {
      &field == in_order.data() ? to_.put(mark::gap, ": ") : to_.put(',', mark::fill);
      bool const moves = !is_scalar(ir_[field].type);
      to_.put(ir_.spelling(field), moves ? "(std::move(" : "(", new_value(field), moves ? "))" : ")");
    }
    to_.line(" {}", mark::close);
  }

  void destructor() {
    if (std::ranges::none_of(fields_, [&](symbol field) { return is_released(field); })) return;
    to_.put('~', name_, "() override");
    braced([&] {
      for (symbol const field : fields_) {
        if (is_released(field)) to_.line("core::release(", ir_.spelling(field), ");");
      }
    });
  }

  void field_section(bool of_private) {
    bool is_first = true;
    for (symbol const field : fields_) {
      if (is_private(field) != of_private) continue;
      if (std::exchange(is_first, false)) to_.out.blank_lines();
      documentation(field);
      if (ir_[field].is(flags::mutable_)) {
        to_.put(to_.members.has_mutable_fields(nominal_) ? "mutable " : "");
      } else if (!is_released(field)) {
        to_.put("const ");
      }
      to_.line(ir_[field].type, ' ', ir_.spelling(field), ';');
    }
  }

  void accessors(symbol field) {
    type const held = ir_[field].type;
    bool const is_wanted = !ir_[field].is(flags::private_) && ir_[nominal_].is(flags::exported | flags::keep);
    if (bool const overrides = to_.members.overrides(field, role::getter); overrides || is_wanted) {
      to_.line(held, ' ', getter_spelling(ir_, names, field), "() const", overrides ? " override" : "", " { return ",
               ir_.spelling(field), "; }");
    }
    bool const overrides = to_.members.overrides(field, role::setter);
    if (!ir_[field].is(flags::mutable_) || (!overrides && !is_wanted)) return;
    to_.put("void ", setter_spelling(ir_, names, field), '(');
    to_.parameter_type(held, overrides);
    to_.line(' ', new_value(field), overrides ? ") override { " : ") { ", ir_.spelling(field), " = ", new_value(field),
             "; }");
  }

  /// Forwards to the default that Temper chooses, or declares the member abstract once more.
  void settle(inherited_member const& entry) {
    type const actual = member_type(ir_, entry.member, ir_[nominal_].type);
    auto const parameters = ir_.types.arguments(actual);
    auto const name = [&](std::size_t index) { to_.put('_'), to_.number(static_cast<std::int64_t>(index) + 1); };
    to_.put(ir_[actual].result, ' ');
    to_.own_name(entry.member);
    to_.separated("(", parameters.size(), ")", [&](std::size_t index) {
      to_.parameter_type(parameters[index], true);
      to_.put(' ');
      name(index);
      if (ir_[ir_[ir_.definition_of(entry.member).parameters][index]].is(flags::optional)) to_.put(" = nullptr");
    });
    to_.put(to_.members.is_const(entry.member) ? " const override" : " override");
    if (!present(entry.implementation)) return to_.line(" = 0;");
    to_.put(" { return ");
    base_name(view_as(ir_, ir_[nominal_].type, type_kind::nominal, ir_[entry.implementation].owner));
    to_.put("::");
    to_.own_name(entry.member);
    to_.separated("(", parameters.size(), "); }", name);
    to_.line();
  }

  symbol nominal_;
  std::string_view name_;
  bool is_class_, is_generic_;
  bool has_static_variables_ = present(own_member(ir_, nominal_, role::variable));
  std::vector<symbol> fields_;
  std::vector<type> bases_;
};

}  // namespace tempest::cpp
