// The classes that stand for a module: its Global, its Main and its tests.
#pragma once

#include <span>
#include <vector>

#include <tempest/backends/java/print/declarations.hpp>
#include <tempest/emit/module_plan.hpp>

namespace tempest::java {

class module_writer : member_writer {
 public:
  using member_writer::member_writer;

  void write_global(module_contents const& contents) {
    write_documentation(contents.module);
    open_class();
    if (!contents.imports.empty()) {
      to_.put("static");
      write_short_body([&] { write_call_with_classes("`Core`.load", contents.imports); });
      to_.out.blank_lines();
    }
    write_statics(contents);
    if (ir_[contents.module].is(starts_module)) write_start();
    close_class();
  }

  /// `loaded` are the modules that it runs.
  void write_main(std::span<symbol const> loaded) {
    open_class();
    write_private_constructor();
    to_.out.blank_lines();
    to_.fill("public static void main(`String`[] arguments)");
    write_short_body([&] {
      if (ir_.may_have(op_group::process)) {
        to_.fill("`Processes`.setArguments(arguments);");
        to_.line();
      }
      write_module_runs(loaded);
    });
    close_class();
  }

  /// `class_order` is its place among the library's test classes, or 0 if it is the only one.
  void write_tests(module_contents const& contents, std::span<symbol const> loaded, word class_order) {
    if (class_order != 0) write_order(class_order);
    to_.fill("@`TestMethodOrder`(`MethodOrderer`.OrderAnnotation.class)");
    to_.line();
    open_class();
    to_.put("static");
    write_short_body([&] { write_module_runs(loaded); });
    to_.out.blank_lines();
    write_statics(contents);
    word order = 0;
    for (symbol const id : contents.tests) write_test(id, ++order);
    close_class();
  }

 private:
  void open_class() {
    to_.put("public final class ", to_.current.simple, " {");
    to_.out.open_block();
  }

  void close_class() {
    to_.out.close_block();
    to_.line('}');
  }

  void write_private_constructor() {
    to_.out.blank_lines();
    to_.line("private ", to_.current.simple, "() {}");
  }

  void write_start() {
    to_.out.blank_lines();
    to_.line("/** A call of this makes Java run the top level, unless it has run. */");
    to_.line("static void ", start_method, "() {}");
  }

  /// Calls the runtime's function with the modules' classes.
  void write_call_with_classes(std::string_view function, std::span<symbol const> modules) {
    to_.fill(function);
    to_.separated("(", modules.size(), ")", [&](std::size_t index) {
      to_.write_class(to_.file.holder(modules[index], module_part::product));
      to_.put(".class");
    });
  }

  void write_module_runs(std::span<symbol const> modules) {
    to_.fill("`Core`.initSimpleLogging();");
    to_.line();
    write_call_with_classes("`Core`.run", modules);
  }

  void write_statics(module_contents const& contents) {
    write_top_level(contents);
    if (contents.is_product()) write_private_constructor();
    for (symbol const id : contents.functions) {
      write_callable(id, ir_[id].is(flags::exported) ? "public static " : "static ");
    }
  }

  /// The module's own variables, and then the statics of its types.
  std::vector<symbol> variables_of(module_contents const& contents) const {
    std::vector<symbol> variables = contents.variables;
    for (symbol const nominal : ir_.definition_of(contents.module).members) {
      if (ir_[nominal].is(flags::connected | flags::enum_)) continue;
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (ir_[member].role == role::variable && part_of(ir_, member) == contents.part) variables.push_back(member);
      }
    }
    return variables;
  }

  void write_top_level(module_contents const& contents) {
    bool const completes = !contents.is_product() || !ir_[contents.module].is(never_completes);
    std::vector<ref> rest;
    for (ref const step : contents.top_level) {
      let const binding = ir_.is<let>(step) ? ir_.as<let>(step) : let{symbol::none};
      if (ir_[binding.variable].is(is_initialised_in_place)) {
        write_static_field(binding.variable, true, binding.value);
      } else if (ir_[binding.variable].role != role::variable || present(binding.value)) {
        rest.push_back(step);
      }
    }
    for (symbol const variable : variables_of(contents)) {
      if (!ir_[variable].is(is_initialised_in_place)) write_static_field(variable, completes);
    }
    if (!rest.empty()) write_initialiser(rest, completes);
  }

  void write_static_field(symbol variable, bool may_be_final, ref value = ref::none) {
    bool const is_own = ir_[ir_[variable].owner].role == role::module;
    if (is_own) write_javadoc(variable);
    to_.put(is_own && ir_[variable].is(flags::exported) ? "public static " : "static ");
    if (ir_[variable].is(flags::mutable_)) {
      to_.put("volatile ");
    } else if (may_be_final) {
      to_.put("final ");
    }
    to_.write_annotated_type(ir_[variable].type, ir_[variable].type);
    to_.put(' ');
    to_.write_storage_name(variable);
    if (present(value)) to_.write_assigned_value(value);
    to_.line(';');
  }

  /// Java requires that it look as if it could complete.
  void write_initialiser(std::span<ref const> steps, bool completes) {
    to_.out.blank_lines();
    to_.put("static {");
    if (completes) return to_.write_enclosed(steps);
    to_.out.open_block();
    to_.put("if (true) {");
    to_.write_enclosed(steps);
    to_.out.close_block();
    to_.line('}');
  }

  void write_order(word order) {
    to_.fill("@`Order`(");
    to_.number(order);
    to_.line(')');
  }

  void write_test(symbol id, word order) {
    write_documentation(id);
    to_.fill("@`Test`");
    to_.line();
    write_order(order);
    to_.put("void ", ir_.spelling(id), "()");
    write_short_body([&] {
      to_.fill("`Core`.test(() -> ");
      to_.write_function_body(id);
      to_.put(')');
    });
  }
};

}  // namespace tempest::java
