// Writes a generator's state machine as an anonymous class, whose fields are the cells that only its step uses.
//
//     let state = cell(0); return generator(fn { ... return value(n); })
//  => return new Generator<Integer>() { private int state; protected boolean step() { ... return giveInt(n); } };
#pragma once

#include <tempest/backends/java/print/statements.hpp>

namespace tempest::java {

inline void translator::generator_class(ref creation, std::span<ref const> fields) {
  put("return new ", ir.type_of(creation), "() {");
  out.open_block();
  for (ref const each : fields) {
    auto const [cell, made] = ir.as<let>(each);
    type const held = ir.types.argument(ir[cell].type);
    put("private ");
    write_type(held, is_primitive(held) ? held : general_slot);
    put(' ', cell);
    for (ref const first : ir[ir.as<operation>(made).operands]) put(" = "), fitted(first, general_slot);
    line(';');
  }
  out.blank_lines();
  fill("@`Override`");
  line();
  put("protected boolean step() {");
  frame const outer =
      std::exchange(frame_, {frame_.function, general_slot, false, frame_.within_top_level, true, true});
  jump_targets const outer_targets = std::exchange(targets, {});
  enclosed(ir.as<lambda>(ir[ir.as<operation>(creation).operands].front()).body);
  targets = outer_targets;
  frame_ = outer;
  out.close_block();
  line("};");
}

inline void translator::step_result(ref result) {
  ref const made = ir.is<upcast>(result) ? ir.as<upcast>(result).value : result;
  if (is_operation(ir, made, op::done_result)) return put("false");
  bool const is_value = is_operation(ir, made, op::value_result_new);
  is_value ? put("give", yield_suffix(ir.types.argument(ir.type_of(made)))) : put("relay");
  separated("(", 1, ")", [&](std::size_t /*index*/) {
    fitted(is_value ? ir[ir.as<operation>(made).operands].front() : result, general_slot);
  });
}

}  // namespace tempest::java
