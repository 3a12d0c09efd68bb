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
    write_comment(to.out, ir[ir.definition_of(enum_class).doc], doc_comment);
    to.put("export enum ", enum_class, " {");
  } else {
    open_enum_object(to, enum_class);
  }
  to.out.open_block();
  for (symbol const each : ir.definition_of(enum_class).members) {
    write_comment(to.out, ir[ir.definition_of(each).doc], doc_comment);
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

}  // namespace tempest::js
