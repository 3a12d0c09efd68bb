// Enums: TypeScript's own, and in JavaScript a frozen object of numbers.
#pragma once

#include <tempest/backends/js/print/declarations.hpp>
#include <tempest/ir/enums.hpp>

namespace tempest::js {

/// To the checker, a JavaScript enum is a number with a property that no other type has.
inline void open_enum_object(translator& to, symbol enum_class) {
  to.line("/**");
  write_comment(to.out, to.ir[to.ir.definition_of(enum_class).doc], doc_lines);
  to.line(" * @typedef {number & { readonly _enum: \"", enum_class, "\" }} ", enum_class);
  to.line(" */");
  to.out.blank_lines();
  to.put("export const ", enum_class);
  to.fill(" = `Object`.freeze({");
}

inline void write_enum(translator& to, symbol enum_class) {
  store const& ir = to.ir;
  if (to.is_typed) {
    write_comment(to.out, ir[ir.definition_of(enum_class).doc], doc_comment_style);
    to.put(to.file->is_typings() && !ir[enum_class].is(flags::exported) ? "declare enum " : "export enum ", enum_class,
           " {");
  } else {
    open_enum_object(to, enum_class);
  }
  to.out.open_block();
  for (symbol const each : ir.definition_of(enum_class).members) {
    write_comment(to.out, ir[ir.definition_of(each).doc], doc_comment_style);
    to.put(ir.spelling(each));
    if (to.is_typed) {
      to.put(" = ");
    } else {
      to.put(": /** @type {", ir[enum_class].type, "} */ (");
    }
    to.number(value_of_case(ir, each));
    to.line(to.is_typed ? "," : "),");
  }
  to.close_block();
  to.line(to.is_typed ? "}" : "});");
}

/// For a declaration file.
inline void declare_enum(translator& to, symbol enum_class) {
  store const& ir = to.ir;
  bool const is_exported = ir[enum_class].is(flags::exported);
  if (to.kind == flavour::typescript) {
    write_enum(to, enum_class);
    if (!is_exported) to.line("export type { ", enum_class, " };");
    return;
  }
  write_comment(to.out, ir[ir.definition_of(enum_class).doc], doc_comment_style);
  to.line("export type ", enum_class, " = number & { readonly _enum: \"", enum_class, "\" };");
  if (!is_exported) return;
  to.put("export const ", enum_class, ':');
  to.write_block([&] {
    for (symbol const each : ir.definition_of(enum_class).members) {
      write_comment(to.out, ir[ir.definition_of(each).doc], doc_comment_style);
      to.line("readonly ", ir.spelling(each), ": ", enum_class, ';');
    }
  });
  to.line(';');
}

}  // namespace tempest::js
