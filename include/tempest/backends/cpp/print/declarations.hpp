// The declarations and definitions of C++'s functions and variables.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/backends/cpp/print/statements.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::cpp {

class declaration_writer {
 public:
  /// `init` is the function that runs the module's top level, or empty if that has nothing to do.
  declaration_writer(translator& to, std::string_view init) : to_(to), ir_(to.ir), init_(init) {}

  /// A function's declaration, after `lead`.
  void declare_function(symbol id, std::string_view lead) {
    bool const is_documented = write_documentation(id);
    write_template_line(id);
    to_.put(lead);
    write_signature(id, false);
    to_.line(ir_[id].is(overriding) ? " override" : "", is_abstract(ir_, id) ? " = 0;" : ";");
    if (is_documented) to_.out.blank_lines();
  }

  void define_function(symbol id) {
    to_.out.blank_lines();
    to_.begin_body(id);
    if (is_instance_member(ir_[id].role)) write_template_line(ir_[id].owner);
    write_template_line(id);
    if (ir_[id].role == role::test) to_.put("static ");
    write_signature(id, true);
    to_.write_braced([&] {
      if (is_entry(id)) write_init_call();
      to_.write_function_body();
    });
  }

  /// `core::Global<T> name;`, or as it is named from outside its type.
  void write_storage(symbol variable, bool is_qualified) {
    to_.put(ir_[variable].is(flags::mutable_) ? "core::Var<" : "core::Global<", ir_[variable].type, "> ");
    if (is_qualified) write_scope(variable);
    to_.write_storage_name(variable);
    to_.line(';');
  }

  void declare_accessor(symbol variable, std::string_view lead) {
    write_documentation(variable);
    to_.put(lead);
    write_accessor_signature(variable, false);
    to_.line(';');
  }

  void define_accessor(symbol variable) {
    bool const is_stored = !ir_[variable].is(compile_time);
    to_.out.blank_lines();
    write_accessor_signature(variable, true);
    to_.write_braced([&] {
      if (is_stored) write_init_call();
      to_.put("return ");
      to_.write_storage_name(variable);
      to_.line(is_stored ? ".get();" : ";");
    });
  }

  void declare_type(symbol nominal) {
    std::string_view const spelling = ir_.spelling(nominal);
    if (!ir_[nominal].is(flags::connected)) {
      write_template_line(nominal, has_statics(nominal) ? " = void" : "");
      return to_.line("struct ", spelling, ';');
    }
    std::string const host = host_spelling(ir_, names, nominal);
    to_.line("namespace _connected {");
    write_template_line(nominal, " = void");
    to_.line("struct ", host, ';');
    to_.line('}');
    write_documentation(nominal);
    write_template_line(nominal, " = void");
    to_.put("using ", spelling, " = _connected::", host);
    to_.write_type_arguments(ir_[ir_[nominal].type].arguments);
    to_.line(';');
  }

 protected:
  /// Returns whether there is any.
  bool write_documentation(symbol id) {
    doc_comment doc = doc_of(ir_, id);
    symbol const error = ir_[ir_.definition_of(id).throws].declared;
    if (present(error) && doc.failure.empty()) doc.failure = "if it fails";
    if (doc.prose.empty() && !doc.has_tags()) return false;
    to_.out.blank_lines();
    write_doc_comment(to_.out, ir_, doc, doc_style, {}, present(error) ? ir_.spelling(error) : "core::TemperBubble");
    return true;
  }

  /// With their defaults, unless it `defines` the function.
  void write_parameters(symbol id, bool defines) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    bool const is_dispatched =
        ir_[id].is(overriding) || (is_instance_member(ir_[id].role) && ir_[ir_[id].owner].role == role::interface);
    to_.separated("(", parameters.size(), ")", [&](std::size_t index) {
      symbol const parameter = parameters[index];
      if (ir_[parameter].is(viewed)) {
        to_.put("const core::ListView<", ir_.types.argument(ir_.types.non_null(ir_[parameter].type)), ">&");
      } else {
        to_.write_parameter_type(ir_[parameter].type, is_dispatched);
      }
      if (defines) return to_.write_parameter_name(parameter);
      to_.put(' ', ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? " = nullptr" : "");
    });
  }

  void write_template_line(symbol generic, std::string_view fallback = "") {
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
  store const& ir_;

 private:
  /// Whether host code might call it before the top level has run.
  bool is_entry(symbol id) const {
    bool const needs_no_object = ir_[id].role == role::function || ir_[id].role == role::constructor;
    return needs_no_object && is_public(ir_, id);
  }

  void write_init_call() {
    if (!init_.empty()) to_.line(init_, "();");
  }

  /// `Type::`, for a member's definition. A template's statics belong to `Type<>`.
  void write_scope(symbol member) {
    symbol const owner = ir_[member].owner;
    if (!is_nominal(ir_[owner].role)) return;
    to_.put(ir_.spelling(owner));
    if (!is_instance_member(ir_[member].role)) return to_.put(is_generic(ir_, owner) ? "<>::" : "::");
    to_.write_type_arguments(ir_[ir_[owner].type].arguments);
    to_.put("::");
  }

  void write_signature(symbol id, bool defines) {
    to_.put(ir_[id].role == role::constructor ? ir_[ir_[id].owner].type : ir_[ir_[id].type].result, ' ');
    if (defines) write_scope(id);
    to_.write_own_name(id);
    write_parameters(id, defines);
    if (ir_[id].is(const_member)) to_.put(" const");
  }

  void write_accessor_signature(symbol variable, bool defines) {
    bool const gives_copy = ir_[variable].is(flags::mutable_);
    to_.put(gives_copy ? "" : "const ", ir_[variable].type, gives_copy ? " " : "& ");
    if (defines) write_scope(variable);
    to_.put(ir_.spelling(variable), "()");
  }

  std::string_view init_;
};

}  // namespace tempest::cpp
