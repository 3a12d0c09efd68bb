// Java's blocks, and the statements in them that step or make a generator.
//
//     if (is_as item numbers.next()) { ...    => if (numbers.advance()) { int item = numbers.currentInt(); ...
#pragma once

#include <tempest/backends/java/print/generators.hpp>

namespace tempest::java {

/// The test of an `if` statement, perhaps negated, that takes a generator's next value; else none.
inline ref advance_test_of(store const& ir, ref statement) {
  ref test = ir.is<if_>(statement) ? ir.as<if_>(statement).condition : ref::none;
  if (is_operation(ir, test, op::boolean_not)) test = ir[ir.as<operation>(test).operands].front();
  return ir.is<is_as>(test) && ir[ir.as<is_as>(test).variable].is(holds_yielded_value) ? test : ref::none;
}

inline void translator::write_advance(if_ choice, is_as next) {
  ref const source = ir[ir.as<operation>(next.value).operands].front();
  bool const is_guard = !ir.is<is_as>(choice.condition);
  auto const take_value = [&] {
    type const item = ir.types.argument(ir[next.variable].type);
    write_type(item, yield_suffix(item).empty() ? general_slot : item);
    line(' ', next.variable, " = ", source, ".current", yield_suffix(item), "();");
  };
  put(is_guard ? "if (!" : "if (", source, ".advance()) {");
  out.open_block();
  if (!is_guard) take_value();
  statements(choice.then);
  out.close_block();
  if (present(choice.otherwise)) {
    put(lang.else_open);
    indented(choice.otherwise);
  }
  line('}');
  if (is_guard) take_value();
}

inline void translator::statements(ref body) {
  if (!ir.is<block>(body)) return statement(body);
  std::vector<ref> fields;
  for (ref const step : ir[ir.as<block>(body).statements]) {
    if (ir.is<let>(step) && ir[ir.as<let>(step).variable].is(is_generator_field)) {
      fields.push_back(step);
    } else if (ref const test = advance_test_of(ir, step); present(test)) {
      write_advance(ir.as<if_>(step), ir.as<is_as>(test));
    } else if (present(step_of(ir, step))) {
      generator_class(ir.as<return_>(step).value, fields);
    } else {
      statement(step);
    }
  }
}

}  // namespace tempest::java
