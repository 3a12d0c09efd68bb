// Writes the functions and the static data of a unit as C.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/unit.hpp>
#include <tempest/backends/c/print/declarations.hpp>

namespace tempest::c {

class unit_writer {
 public:
  unit_writer(store const& ir, diagnostics& problems, bool is_flat) : ir_(ir), code_(ir, problems, is_flat) {}

  /// A unit that continues another must be written next after it.
  std::string write_unit(unit const& contents) {
    code_.mentions.clear();
    for (static_text const& each : contents.texts) code_.text_names[each.text] = each.spelling;
    std::string functions;
    append_functions(contents.functions, functions, [&](symbol function) {
      define_function(function);
      functions.append(functions.empty() ? "" : "\n").append(code_.out.take());
    });
    declare_statics(contents);
    define_data(contents);
    auto const is_static = [&](symbol id) { return !ir_[id].is(linked); };
    return join_sections({take_with_typedefs(code_, is_static)}, std::move(functions));
  }

  /// The libraries whose declarations the last unit mentions, in the program's order.
  std::vector<symbol> mentioned_libraries() const { return code_.mentions.libraries(); }

 private:
  /// The header has the comment of a declaration that is linked.
  void start_definition(symbol id) {
    if (ir_[id].is(linked)) return;
    write_documentation(code_, id);
    code_.put("static ");
  }

  void define_function(symbol function) {
    start_definition(function);
    write_signature(code_, function, ir_.spelling(function));
    code_.put(' ');
    write_in_braces(code_, "}", [&] {
      if (native::is_slot(ir_, function)) return write_dispatch(function);
      code_.write_body(function);
    });
  }

  void write_dispatch(symbol slot) {
    symbol const interface = ir_[slot].owner;
    code_.line("const ", interface, table_suffix, " *temper_table = temper_methods(self, &", interface,
               descriptor_suffix, ");");
    if (machine_result_of(ir_, slot) != type::void_) code_.put("return ");
    code_.put("temper_table->", slot_spelling(ir_, slot));
    std::vector<machine_parameter> const given = machine_parameters_of(ir_, slot);
    code_.separated("(", given.size(), ")", [&](std::size_t index) { code_.put(given[index].spelling); });
    code_.line(';');
  }

  /// The structs and prototypes that the header lacks.
  void declare_statics(unit const& contents) {
    for (symbol const nominal : contents.layouts) {
      if (ir_[nominal].is(linked) || native::is_scalar(ir_, ir_[nominal].type)) continue;
      code_.out.blank_lines();
      write_documentation(code_, nominal);
      write_struct(code_, nominal);
    }
    code_.out.blank_lines();
    for (symbol const function : contents.functions) {
      if (ir_[function].is(linked)) continue;
      code_.put("static ");
      write_declaration(code_, function);
    }
  }

  void define_data(unit const& contents) {
    for (role const kind : {role::interface, role::class_}) {
      for (symbol const nominal : contents.descriptors) {
        if (ir_[nominal].role == kind) define_descriptor(nominal);
      }
    }
    code_.out.blank_lines();
    for (symbol const id : contents.instances) {
      code_.line("static ", id, ' ', id, instance_suffix, " = {{.type = &", id, descriptor_suffix, "}};");
    }
    for (symbol const variable : contents.variables) {
      start_definition(variable);
      write_declaration(code_, variable);
    }
    code_.out.blank_lines();
    for (static_text const& each : contents.texts) define_text(each.spelling, ir_[each.text]);
  }

  void define_descriptor(symbol nominal) {
    auto const write_name = [&] {
      code_.put(".name = ");
      code_.write_c_string(ir_.name_of(nominal));
    };
    code_.out.blank_lines();
    code_.put(ir_[nominal].is(linked) ? "" : "static ", "const temper_type ", nominal, descriptor_suffix, " = ");
    if (ir_[nominal].role == role::interface) {
      code_.put('{');
      write_name();
      return code_.line("};");
    }
    write_in_braces(code_, "};", [&] {
      write_name();
      code_.line(',');
      if (type const own_type = ir_[nominal].type; native::is_boxed_by_copy(ir_, own_type)) {
        code_.line(".size = sizeof(temper_object) + sizeof(", own_type, "),");
      } else {
        code_.line(".size = sizeof(", nominal, "),");
      }
      if (word const count = native::layout_of(ir_, nominal).references; count != 0) {
        code_.line(".references = ", std::to_string(count), ',');
      }
      if (auto const tables = native::tables_of(ir_, nominal); !tables.empty()) write_tables(tables);
    });
  }

  void write_tables(std::span<ref const> tables) {
    auto const first = ir_.as<native::method_table>(tables.front());
    if (type_shape const& shape = ir_[first.interface]; shape.kind == type_kind::function) {
      return code_.line(shape.bubbles != 0 ? ".try_call = " : ".call = ", ir_[first.functions].front(), ',');
    }
    code_.put(".interfaces = (const temper_interface[])");
    write_in_braces(code_, "},", [&] {
      for (ref const table : tables) write_table(ir_.as<native::method_table>(table));
      code_.line("{NULL, NULL},");
    });
  }

  void write_table(native::method_table table) {
    symbol const interface = ir_[table.interface].declared;
    std::span<symbol const> const functions = ir_[table.functions];
    code_.put("{&", interface, descriptor_suffix, ", ");
    if (functions.empty()) return code_.line("NULL},");
    code_.put("&(const ", interface, table_suffix, ')');
    code_.separated("{", functions.size(), "}", [&](std::size_t index) { code_.put(functions[index]); });
    code_.line("},");
  }

  void define_text(std::string_view called, std::string_view text) {
    constexpr std::size_t longest_literal = 4095;  // That C11 promises.
    if (text.size() <= longest_literal) {
      code_.put("static temper_string ", called, " = TEMPER_STRING(");
      code_.write_c_string(text);
      return code_.line(");");
    }
    code_.put("static const char BYTES_OF_", called, "[] = ");
    auto const write_byte = [&](std::size_t index) {
      std::string spelled = "'\\";
      append_number(spelled, index < text.size() ? static_cast<unsigned char>(text[index]) : 0, 8);
      code_.put(spelled, '\'');
    };
    code_.separated("{", text.size() + 1, "};", write_byte, mark::fill);
    code_.line();
    code_.line("static temper_string ", called, " = TEMPER_STRING(BYTES_OF_", called, ");");
  }

  store const& ir_;
  translator code_;
};

}  // namespace tempest::c
