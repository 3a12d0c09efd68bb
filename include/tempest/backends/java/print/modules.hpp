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
    documentation(contents.module);
    open_class();
    if (!contents.imports.empty()) {
      to_.put("static");
      short_body([&] { call_with_classes("`Core`.load", contents.imports); });
      to_.out.blank_lines();
    }
    write_statics(contents);
    close_class();
  }

  /// `loaded` are the modules that it runs.
  void write_main(std::span<symbol const> loaded) {
    open_class();
    write_private_constructor();
    to_.out.blank_lines();
    to_.fill("public static void main(`String`[] arguments)");
    short_body([&] { run_modules(loaded); });
    close_class();
  }

  /// `class_order` is its place among the library's test classes, or 0 if it is the only one.
  void write_tests(module_contents const& contents, std::span<symbol const> loaded, word class_order) {
    if (class_order != 0) write_order(class_order);
    to_.fill("@`TestMethodOrder`(`MethodOrderer`.OrderAnnotation.class)");
    to_.line();
    open_class();
    to_.put("static");
    short_body([&] { run_modules(loaded); });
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

  /// Calls the runtime's function with the modules' classes.
  void call_with_classes(std::string_view function, std::span<symbol const> modules) {
    to_.fill(function);
    to_.separated("(", modules.size(), ")", [&](std::size_t index) {
      to_.write_class(to_.file.holder(modules[index], module_part::product));
      to_.put(".class");
    });
  }

  void run_modules(std::span<symbol const> modules) {
    to_.fill("`Core`.initSimpleLogging();");
    to_.line();
    call_with_classes("`Core`.run", modules);
  }

  void write_statics(module_contents const& contents) {
    std::vector<symbol> variables = contents.variables;
    for (symbol const nominal : ir_.definition_of(contents.module).members) {
      if (ir_[nominal].is(flags::connected)) continue;
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (ir_[member].role == role::variable && part_of(ir_, member) == contents.part) variables.push_back(member);
      }
    }
    to_.top_level(variables, contents.top_level);
    if (contents.is_product()) write_private_constructor();
    for (symbol const id : contents.functions) callable(id, ir_[id].is(flags::exported) ? "public static " : "static ");
  }

  void write_order(word order) {
    to_.fill("@`Order`(");
    to_.number(order);
    to_.line(')');
  }

  void write_test(symbol id, word order) {
    documentation(id);
    to_.fill("@`Test`");
    to_.line();
    write_order(order);
    to_.put("void ", ir_.spelling(id), "()");
    short_body([&] {
      to_.fill("`Core`.test(() -> ");
      to_.function_body(id);
      to_.put(')');
    });
  }
};

}  // namespace tempest::java
