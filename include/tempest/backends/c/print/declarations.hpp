// Writes headers and source files as C.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/print/translator.hpp>

namespace tempest::c {

class file_writer {
 public:
  file_writer(store& ir, bool is_flat) : ir_(ir), code_(ir, is_flat), out_(code_.out) {}

  /// The libraries whose declarations the last file mentions, in the program's order.
  std::vector<symbol> libraries() const {
    std::vector<symbol> found;
    for (symbol const id : code_.mentioned) {
      symbol const library = ir_.enclosing(id, role::library);
      if (std::find(found.begin(), found.end(), library) == found.end()) found.push_back(library);
    }
    std::vector<symbol> ordered = ir_.libraries;
    std::erase_if(ordered, [&](symbol library) { return std::count(found.begin(), found.end(), library) == 0; });
    return ordered;
  }

  /// What a library's header declares.
  std::string header(symbol library) {
    code_.start_file();
    for_declarations(ir_, library, [&](symbol id) {
      role const kind = ir_[id].role;
      if (kind <= role::module || kind == role::field || !is_linked(ir_, id)) return;
      out_.blank_lines();
      document(id);
      if (is_nominal(kind)) {
        lay_out(id);
        code_.line("extern const temper_type ", id, descriptor_suffix, ';');
        return;
      }
      kind == role::variable ? (code_.put("extern "), code_.declare(ir_[id].type, ir_.spelling(id))) : signature(id);
      code_.line(';');
    });
    std::string const declarations = out_.take();
    return joined({typedefs([&](symbol id) { return ir_.enclosing(id, role::library) == library; }), declarations});
  }

  /// The definitions of a unit. One that `continues` comes after the last in the same translation unit.
  std::string source(unit const& contents, bool continues = false) {
    code_.start_file();
    if (!continues) code_.texts.clear();
    std::string functions;
    write_functions(contents, functions, [&](symbol function, std::string& text) {
      define(function);
      text.append(text.empty() ? "" : "\n").append(out_.take());
    });
    for (symbol const nominal : contents.layouts) {
      if (!is_linked(ir_, nominal)) out_.blank_lines(), document(nominal), lay_out(nominal);
    }
    out_.blank_lines();
    for (symbol const function : contents.functions) {
      if (!is_linked(ir_, function)) code_.put("static "), signature(function), code_.line(';');
    }
    define_data(contents);
    std::string const rest = out_.take();
    return joined({typedefs([&](symbol id) { return !is_linked(ir_, id); }), rest}, std::move(functions));
  }

  /// The functions whose calls an embedder spells for the target `id`; nothing if there are none.
  std::string host_calls(symbol library, std::string_view id) {
    std::string imports;
    for_declarations(ir_, library, [&](symbol function) {
      if (!ir_[function].is(flags::connected) || host_pattern(ir_, function, id).empty()) return;
      std::string const lines = std::string(ir_.attribute_of(function, "import." + std::string(id))) + '\n';
      if (lines.size() > 1 && imports.find(lines) == std::string::npos) imports += lines;
      bool const fails = native::may_fail(ir_, function), gives = native::result_of(ir_, function) != type::void_;
      out_.blank_lines();
      signature(function);
      code_.put(" {");
      out_.open_block();
      code_.put(!gives ? "" : fails ? "*out = " : "return ");
      code_.host_call(function, id);
      code_.line(';');
      if (fails) code_.line("return true;");
      out_.close_block();
      code_.line('}');
    });
    return joined({imports, out_.take()});
  }

  /// Parts that are not empty, with blank lines between.
  static std::string joined(std::initializer_list<std::string_view> parts) {
    std::string all;
    for (std::string_view const part : parts) {
      if (!part.empty()) all.append(all.empty() ? "" : "\n").append(part);
    }
    return all;
  }

  /// The same, within the room of a last part that may be large.
  static std::string joined(std::initializer_list<std::string_view> parts, std::string last) {
    std::string first = joined(parts);
    if (!first.empty() && !last.empty()) first += '\n';
    return std::move(last.insert(0, first));
  }

 private:
  template <class Wanted>
  std::string typedefs(Wanted const& is_wanted) {
    std::vector<symbol> types = code_.mentioned;
    std::erase_if(types, [&](symbol id) { return !is_nominal(ir_[id].role) || !is_wanted(id); });
    std::sort(types.begin(), types.end());
    for (symbol const id : types) code_.line("typedef struct ", id, ' ', id, ';');
    return out_.take();
  }

  void document(symbol id) {
    std::string text(ir_[ir_.definition_of(id).doc]);
    if (std::string_view const written = ir_.attribute_of(id, native::signature_key); !written.empty()) {
      text.append(text.empty() ? "" : "\n\n").append("In Temper: ").append(written);
    }
    if (ir_[id].role == role::field && ir_[id].is(flags::private_)) text = "Private.";
    write_comment(out_, text, doc_comment);
  }

  // Functions.

  /// Calls `write(type, name)` for each parameter in C, between brackets.
  template <class Write>
  void parameters(symbol function, Write const& write) {
    auto const own = ir_[ir_.definition_of(function).parameters];
    std::size_t const first = has_receiver(ir_, function) ? 1 : 0,
                      count = first + own.size() + (has_out(ir_, function) ? 1 : 0);
    if (count == 0) return code_.put("(void)");
    code_.separated("(", count, ")", [&](std::size_t index) {
      if (index < first) return write(ir_[ir_[function].owner].type, "self");
      if (index - first == own.size()) return write(native::result_of(ir_, function), "*out");
      write(ir_[own[index - first]].type, ir_.spelling(own[index - first]));
    });
  }

  void signature(symbol function, std::string_view declarator = {}) {
    code_.declare(native::may_fail(ir_, function) ? type::boolean : native::result_of(ir_, function),
                  declarator.empty() ? ir_.spelling(function) : declarator);
    parameters(function, [&](type of, std::string_view called) { code_.declare(of, called); });
  }

  void define(symbol function) {
    if (!is_linked(ir_, function)) document(function), code_.put("static ");
    signature(function);
    code_.put(" {");
    out_.open_block();
    native::is_slot(ir_, function) ? dispatch(function) : code_.function_body(function);
    out_.close_block();
    code_.line('}');
  }

  void dispatch(symbol slot) {
    symbol const interface = ir_[slot].owner;
    code_.line("const ", interface, table_suffix, " *temper_table = temper_methods(self, &", interface,
               descriptor_suffix, ");");
    bool const gives = native::may_fail(ir_, slot) || native::result_of(ir_, slot) != type::void_;
    code_.put(gives ? "return " : "", "temper_table->", slot_spelling(ir_, slot));
    parameters(slot, [&](type /*of*/, std::string_view called) { code_.put(called.substr(called[0] == '*' ? 1 : 0)); });
    code_.line(';');
  }

  // Types and data.

  void lay_out(symbol nominal) {
    if (ir_[nominal].role == role::interface) return lay_out_table(nominal);
    code_.put("struct ", nominal, " {");
    out_.open_block();
    code_.line("temper_object header;");
    for (symbol const field : native::layout_of(ir_, nominal).fields) {
      if (is_linked(ir_, nominal)) document(field);
      code_.declare(ir_[field].type, ir_.spelling(field));
      code_.line(';');
    }
    out_.close_block();
    code_.line("};");
  }

  void lay_out_table(symbol interface) {
    std::vector<symbol> const slots = native::slots_of(ir_, interface);
    if (slots.empty()) return;
    code_.put("typedef struct {");
    out_.open_block();
    for (symbol const slot : slots) {
      signature(slot, "(*" + std::string(slot_spelling(ir_, slot)) + ')');
      code_.line(';');
    }
    out_.close_block();
    code_.line("} ", interface, table_suffix, ';');
  }

  void define_data(unit const& contents) {
    for (role const kind : {role::interface, role::class_}) {
      for (symbol const nominal : contents.descriptors) {
        if (ir_[nominal].role == kind) describe(nominal);
      }
    }
    out_.blank_lines();
    for (symbol const id : contents.instances) {
      code_.line("static ", id, ' ', id, instance_suffix, " = {{.type = &", id, descriptor_suffix, "}};");
    }
    for (symbol const variable : contents.variables) {
      if (!is_linked(ir_, variable)) document(variable), code_.put("static ");
      code_.declare(ir_[variable].type, ir_.spelling(variable));
      code_.line(';');
    }
    out_.blank_lines();
    for (name const text : code_.texts.take()) define_text(code_.texts.name_for(text), ir_[text]);
  }

  void describe(symbol nominal) {
    out_.blank_lines();
    code_.put(is_linked(ir_, nominal) ? "" : "static ", "const temper_type ", nominal, descriptor_suffix, " = {");
    if (ir_[nominal].role == role::interface) {
      code_.put(".name = ");
      code_.c_string(ir_.name_of(nominal));
      return code_.line("};");
    }
    out_.open_block();
    code_.put(".name = ");
    code_.c_string(ir_.name_of(nominal));
    code_.line(',');
    code_.line(".size = sizeof(", nominal, "),");
    if (word const count = native::layout_of(ir_, nominal).references; count != 0) {
      code_.line(".references = ", std::to_string(count), ',');
    }
    if (auto const tables = native::tables_of(ir_, nominal); !tables.empty()) list_tables(tables);
    out_.close_block();
    code_.line("};");
  }

  void list_tables(std::span<ref const> tables) {
    if (auto const [of, functions] = ir_.as<native::method_table>(tables.front());
        ir_[of].kind == type_kind::function) {
      return code_.line(ir_[of].bubbles != 0 ? ".try_call = " : ".call = ", ir_[functions].front(), ',');
    }
    code_.put(".interfaces = (const temper_interface[]){");
    out_.open_block();
    for (ref const table : tables) {
      auto const entry = ir_.as<native::method_table>(table);
      auto const functions = ir_[entry.functions];
      code_.put("{&", code_.descriptor_of(entry.interface), ", ");
      if (functions.empty()) {
        code_.put("NULL");
      } else {
        code_.put("&(const ", ir_[entry.interface].declared, table_suffix, ')');
        code_.separated("{", functions.size(), "}", [&](std::size_t index) { code_.put(functions[index]); });
      }
      code_.line("},");
    }
    code_.line("{NULL, NULL},");
    out_.close_block();
    code_.line("},");
  }

  void define_text(std::string_view called, std::string_view text) {
    constexpr std::size_t longest_literal = 4095;  // That C11 promises.
    if (text.size() <= longest_literal) {
      code_.put("static temper_string ", called, " = TEMPER_STRING(");
      code_.c_string(text);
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

  store& ir_;
  translator code_;
  layout& out_;
};

}  // namespace tempest::c
