// The classes that stand for a module: its Global, its Main and its tests.
#pragma once

#include <span>
#include <vector>

#include <tempest/backends/java/print/declarations.hpp>
#include <tempest/emit/libraries.hpp>

namespace tempest::java {

class module_writer : member_writer {
 public:
  using member_writer::member_writer;

  /// `imported` are the modules that run before it.
  void global(symbol module, module_contents const& contents, std::span<symbol const> imported) {
    documentation(module);
    open();
    if (!imported.empty())
      to_.put("static"), short_body([&] { apply("`Core`.load", imported); }), to_.out.blank_lines();
    statics(module, module_part::product, contents);
    close();
  }

  /// `loaded` are the modules that it runs.
  void main(std::span<symbol const> loaded) {
    open();
    private_constructor();
    to_.out.blank_lines();
    to_.fill("public static void main(`String`[] arguments)");
    short_body([&] { start(loaded); });
    close();
  }

  /// `class_order` is its place among the library's test classes, or 0 if it is the only one.
  void tests(symbol module, module_contents const& contents, std::span<symbol const> loaded, word class_order) {
    if (class_order != 0) write_order(class_order);
    to_.fill("@`TestMethodOrder`(`MethodOrderer`.OrderAnnotation.class)");
    to_.line();
    open();
    to_.put("static");
    short_body([&] { start(loaded); });
    to_.out.blank_lines();
    statics(module, module_part::tests, contents);
    word order = 0;
    for (symbol const id : contents.tests) test(id, ++order);
    close();
  }

 private:
  void open() {
    to_.put("public final class ", to_.current.simple, " {");
    to_.out.open_block();
  }

  void close() {
    to_.out.close_block();
    to_.line('}');
  }

  void private_constructor() {
    to_.out.blank_lines();
    to_.line("private ", to_.current.simple, "() {}");
  }

  /// Calls the runtime's function with the modules' classes.
  void apply(std::string_view function, std::span<symbol const> modules) {
    to_.fill(function);
    to_.separated("(", modules.size(), ")", [&](std::size_t index) {
      to_.write_class(to_.file.holder(modules[index], module_part::product));
      to_.put(".class");
    });
  }

  void start(std::span<symbol const> modules) {
    to_.fill("`Core`.initSimpleLogging();");
    to_.line();
    apply("`Core`.run", modules);
  }

  void statics(symbol module, module_part part, module_contents const& contents) {
    std::vector<symbol> variables = contents.variables;
    for (symbol const nominal : ir_.definition_of(module).members) {
      if (ir_[nominal].is(flags::connected)) continue;
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (ir_[member].role == role::variable && part_of(ir_, member) == part) variables.push_back(member);
      }
    }
    to_.top_level(variables, contents.top_level);
    if (part == module_part::product) private_constructor();
    for (symbol const id : contents.functions) callable(id, ir_[id].is(flags::exported) ? "public static " : "static ");
  }

  void write_order(word order) {
    to_.fill("@`Order`(");
    to_.number(order);
    to_.line(')');
  }

  void test(symbol id, word order) {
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
