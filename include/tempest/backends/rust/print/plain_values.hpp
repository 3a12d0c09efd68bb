// Enums, and value records, which are structs with no pointer.
#pragma once

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/backends/rust/tables/derives.hpp>

namespace tempest::rust {

inline void translator::write_enum(symbol nominal) {
  begin_item(nominal);
  write_doc(out, ir[ir.definition_of(nominal).doc]);
  line("#[derive(", derives_of(ir, nominal), ")]");
  line("#[repr(i32)]");
  write_visibility(nominal);
  begin_block("enum ", nominal);
  for (symbol const each : ir.definition_of(nominal).members) {
    if (ir[each].role != role::variable) continue;
    write_doc(out, ir[ir.definition_of(each).doc]);
    line(ir.spelling(each), " = ", std::to_string(value_of_case(ir, each)), ',');
  }
  end_block_and_line();
  begin_item(nominal);
  use("enumeration");
  line("!(", nominal, ");");
}

inline void translator::write_value_struct(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  begin_struct(nominal, derives_of(ir, nominal));
  begin_block();
  for (symbol const field : plan.fields) {
    write_doc(out, ir[ir.definition_of(field).doc]);
    write_visibility(nominal);
    line(ir.spelling(field), ": ", ir[field].type, ',');
  }
  end_block_and_line();
  if (!is_key(ir, plan.self)) return;
  begin_item(nominal);
  use("keys");
  line("!(", nominal, ");");
}

}  // namespace tempest::rust
