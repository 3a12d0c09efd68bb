// Writes what both headers and sources have: comments, signatures, structs and their `typedef`s.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/print/sections.hpp>
#include <tempest/backends/c/print/translator.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::c {

/// A function that may fail returns whether it did not, and gives its result through `out`.
inline constexpr doc_tags fallible_tags{.result = {"@param[out] out {1}"}, .failure = {"@retval false {1}"}};

inline void write_documentation(translator& code, symbol id) {
  store const& ir = code.ir;
  if (ir[id].role == role::field && ir[id].is(flags::private_)) return write_comment(code.out, "Private.", doc_style);
  doc_comment doc = doc_of(ir, id);
  if (std::string_view const written = ir.attribute_of(id, native::signature_key); !written.empty()) {
    doc.prose.append(doc.prose.empty() ? "" : "\n\n").append("In Temper: ").append(written);
  }
  bool const may_fail = is_callable_member(ir[id].role) && native::may_fail(ir, id);
  write_doc_comment(code.out, ir, doc, doc_style, may_fail ? fallible_tags : doc_tags{}, "");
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
    machine_parameter const& each = parameters[index];
    if (code.ir[each.of].kind == type_kind::array) return code.write_array_declarator(each.of, each.spelling);
    code.write_declarator(each.of, each.is_out ? "*" : "");
    code.put(each.spelling);
  });
}

/// The line that declares a function, a variable or a field.
inline void write_declaration(translator& code, symbol id) {
  if (is_callable_member(code.ir[id].role)) {
    write_signature(code, id, code.ir.spelling(id));
  } else {
    code.write_variable(id);
  }
  code.line(';');
}

inline void write_fields(translator& code, symbol class_symbol) {
  for (symbol const field : native::layout_of(code.ir, class_symbol).fields) {
    if (code.ir[class_symbol].is(linked)) write_documentation(code, field);
    write_declaration(code, field);
  }
}

/// A class's fields, or the table of an interface's methods. Not for a type that is held by value.
inline void write_struct(translator& code, symbol nominal) {
  store const& ir = code.ir;
  if (ir[nominal].role == role::class_) {
    code.put("struct ", nominal, ' ');
    write_in_braces(code, "};", [&] {
      code.line("temper_object header;");
      write_fields(code, nominal);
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

inline void write_cases(translator& code, symbol enum_class) {
  for (symbol const each : code.ir.definition_of(enum_class).members) {
    write_documentation(code, each);
    code.line(each, " = ", std::to_string(value_of_case(code.ir, each)), ',');
  }
}

/// Defines an enum or a struct once, after those that it holds, if it `is_own(symbol)` to this file.
template <class IsOwn>
void define_scalar(translator& code, type of, IsOwn const& is_own) {
  store const& ir = code.ir;
  symbol const nominal = ir[of].declared;
  bool const needs_definition = is_enum(ir, of) || ir[nominal].is(native::as_struct);
  if (!needs_definition || !is_own(nominal) || !code.defined_scalars.insert(nominal)) return;
  for (symbol const field : fields_of(ir, nominal)) define_scalar(code, ir[field].type, is_own);
  code.out.blank_lines();
  write_documentation(code, nominal);
  code.put(is_enum(ir, of) ? "typedef enum " : "typedef struct ", nominal, ' ');
  write_in_braces(code, "} " + std::string(ir.spelling(nominal)) + ';',
                  [&] { (is_enum(ir, of) ? write_cases : write_fields)(code, nominal); });
}

/// Gives the text so far, after the host's lines that it needs, and a `typedef` for each type that it mentions and that
/// `is_own(symbol)` to this file.
template <class IsOwn>
std::string take_with_typedefs(translator& code, IsOwn const& is_own) {
  std::string const rest = code.out.take();
  std::vector<symbol> const mentioned = code.mentions.nominals();
  for (symbol const nominal : mentioned) {
    if (is_own(nominal) && !native::is_scalar(code.ir, code.ir[nominal].type))
      code.line("typedef struct ", nominal, ' ', nominal, ';');
  }
  for (symbol const nominal : mentioned) define_scalar(code, code.ir[nominal].type, is_own);
  return join_sections({code.mentions.host_lines(), code.out.take(), rest});
}

}  // namespace tempest::c
