// Writes what both headers and sources have: comments, signatures, structs and their `typedef`s.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/print/sections.hpp>
#include <tempest/backends/c/print/translator.hpp>

namespace tempest::c {

inline void write_documentation(translator& code, symbol id) {
  store const& ir = code.ir;
  std::string text(ir[ir.definition_of(id).doc]);
  if (std::string_view const written = ir.attribute_of(id, native::signature_key); !written.empty()) {
    text.append(text.empty() ? "" : "\n\n").append("In Temper: ").append(written);
  }
  if (ir[id].role == role::field && ir[id].is(flags::private_)) text = "Private.";
  write_comment(code.out, text, doc_comment);
}

/// Ends the line with an opening brace, calls `write_lines()` indented, and writes the line `closing`.
template <class WriteLines>
void write_in_braces(translator& code, std::string_view closing, WriteLines const& write_lines) {
  code.put('{');
  code.out.open_block();
  write_lines();
  code.out.close_block();
  code.line(closing);
}

/// A function's result and parameters, round `declared`.
inline void write_signature(translator& code, symbol function, std::string_view declared) {
  code.write_declarator(machine_result_of(code.ir, function), declared);
  std::vector<machine_parameter> const parameters = machine_parameters_of(code.ir, function);
  if (parameters.empty()) return code.put("(void)");
  code.separated("(", parameters.size(), ")", [&](std::size_t index) {
    code.write_declarator(parameters[index].of, parameters[index].is_out ? "*" : "");
    code.put(parameters[index].spelling);
  });
}

/// The line that declares a function, a variable or a field.
inline void write_declaration(translator& code, symbol id) {
  if (is_callable_member(code.ir[id].role)) {
    write_signature(code, id, code.ir.spelling(id));
  } else {
    code.write_declarator(code.ir[id].type, code.ir.spelling(id));
  }
  code.line(';');
}

/// A class's fields, or the table of an interface's methods.
inline void write_struct(translator& code, symbol nominal) {
  store const& ir = code.ir;
  if (ir[nominal].role == role::class_) {
    code.put("struct ", nominal, ' ');
    write_in_braces(code, "};", [&] {
      code.line("temper_object header;");
      for (symbol const field : native::layout_of(ir, nominal).fields) {
        if (ir[nominal].is(linked)) write_documentation(code, field);
        write_declaration(code, field);
      }
    });
  } else if (std::vector<symbol> const slots = native::slots_of(ir, nominal); !slots.empty()) {
    code.mentions.add(nominal);
    code.put("typedef struct ");
    write_in_braces(code, "} " + std::string(ir.spelling(nominal)).append(table_suffix) + ';', [&] {
      for (symbol const slot : slots) {
        write_signature(code, slot, "(*" + std::string(slot_spelling(ir, slot)) + ')');
        code.line(';');
      }
    });
  }
}

/// Gives the text so far, after a `typedef` for each type that it mentions and that `is_own(symbol)` to this file.
template <class IsOwn>
std::string take_with_typedefs(translator& code, IsOwn const& is_own) {
  std::string const rest = code.out.take();
  for (symbol const nominal : code.mentions.nominals()) {
    if (is_own(nominal)) code.line("typedef struct ", nominal, ' ', nominal, ';');
  }
  return join_sections({code.out.take(), rest});
}

}  // namespace tempest::c
