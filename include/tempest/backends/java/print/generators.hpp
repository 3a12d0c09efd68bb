// The statements that step a generator, and those that make one as an anonymous class.
//
//     if (is_as item numbers.next()) { ...
//  => if (numbers.advance()) { int item = numbers.currentInt(); ...
//
//     let state = cell(0); return generator(fn { ... return value(n); })
//  => return new Generator<Integer>() { private int state; protected boolean step() { ... return giveInt(n); } };
#pragma once

#include <span>
#include <vector>

#include <tempest/backends/java/print/statements.hpp>

namespace tempest::java {

/// The test of an `if` statement, perhaps negated, that takes a generator's next value; else none.
inline ref advance_test_of(store const& ir, ref statement) {
  ref test = ir.is<if_>(statement) ? ir.as<if_>(statement).condition : ref::none;
  if (is_operation(ir, test, op::boolean_not)) test = ir[ir.as<operation>(test).operands].front();
  return ir.is<is_as>(test) && ir[ir.as<is_as>(test).variable].is(holds_yielded_value) ? test : ref::none;
}

inline void translator::write_statements(std::span<ref const> steps) {
  std::vector<ref> fields;
  for (ref const step : steps) {
    if (ir.is<let>(step) && ir[ir.as<let>(step).variable].is(is_generator_field)) {
      fields.push_back(step);
    } else if (ref const test = advance_test_of(ir, step); present(test)) {
      write_advance(ir.as<if_>(step), ir.as<is_as>(test));
    } else if (present(step_of(ir, step))) {
      write_generator_class(step, fields);
    } else {
      statement(step);
    }
  }
}

inline void translator::statements(ref body) {
  if (!ir.is<block>(body)) return statement(body);
  write_statements(ir[ir.as<block>(body).statements]);
}

inline void translator::write_advance(if_ choice, is_as next) {
  ref const source = ir[ir.as<operation>(next.value).operands].front();
  bool const is_guard = !ir.is<is_as>(choice.condition);
  auto const take_value = [&] {
    type const item = ir.types.argument(ir[next.variable].type);
    type const slot = ir[next.variable].is(is_unboxed) ? item : general_slot;
    write_type(item, slot);
    line(' ', next.variable, " = ", source, ".current", primitive_of(slot).suffix, "();");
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

/// `creation` returns the generator, and `fields` declare the cells that only its step uses.
inline void translator::write_generator_class(ref creation, std::span<ref const> fields) {
  put("return new ", ir.type_of(ir.as<return_>(creation).value), "() {");
  out.open_block();
  for (ref const each : fields) {
    auto const [cell, made] = ir.as<let>(each);
    type const item = ir.types.argument(ir[cell].type);
    put("private ");
    write_type(item, is_primitive(item) ? item : general_slot);
    put(' ', cell);
    for (ref const first : ir[ir.as<operation>(made).operands]) write_assigned_value(first);
    line(';');
  }
  out.blank_lines();
  fill("@`Override`");
  line();
  put("protected boolean step() {");
  write_nested(true, [&] { enclosed(ir.as<lambda>(step_of(ir, creation)).body); });
  out.close_block();
  line("};");
}

inline void translator::write_step_result(ref result) {
  ref made = ir.is<upcast>(result) ? ir.as<upcast>(result).value : result;
  if (is_operation(ir, made, op::done_result)) return put("false");
  type slot = general_slot;
  if (ir.is<unboxed>(made)) {
    slot = ir.types.argument(ir.type_of(made));
    made = ir.as<unboxed>(made).value;
  }
  bool const is_value = is_operation(ir, made, op::value_result_new);
  put(is_value ? "give" : "relay", primitive_of(slot).suffix);
  ref const given = is_value ? ir[ir.as<operation>(made).operands].front() : result;
  separated("(", 1, ")", [&](std::size_t /*index*/) { write_typed(given); });
}

}  // namespace tempest::java
