// Java's blocks, where neighbouring statements may become one.
//
//     if (shape is Circle) { let circle = shape as Circle; ...     => if (shape instanceof Circle circle) { ...
//     let item = numbers.next(); if (item is ValueResult) { ...    => if (numbers.advance()) { ...
#pragma once

#include <tempest/backends/java/print/generators.hpp>

namespace tempest::java {

/// The `let` that the test of this link of an `if` chain could make, or none. `after` follows the chain.
inline ref translator::binder_of(if_ link, std::span<ref const> after, bool is_first) {
  auto const test = narrowing_test_of(ir, link.condition);
  if (!test || !narrows_to_class(ir, *test) || !is_checked_cast(ir[test->variable].type, test->narrowed)) {
    return ref::none;
  }
  std::span<ref const> scope;
  if (test->if_true) {
    if (ir.is<block>(link.then)) scope = ir[ir.as<block>(link.then).statements];
  } else if (is_first && !present(link.otherwise) && !can_complete(ir, link.then)) {
    scope = after;
  }
  return !scope.empty() && binds_narrowed(ir, scope.front(), *test) ? scope.front() : ref::none;
}

inline void translator::choice(ref at, std::span<ref const> after) {
  if_ link = ir.as<if_>(at);
  // A pattern's variable outlives an `if` whose `else` cannot complete, and its name may be used again there.
  bool const would_leak = !after.empty() && present(link.otherwise) && !can_complete(ir, link.otherwise);
  for (bool is_first = true;; is_first = false, link = ir.as<if_>(link.otherwise)) {
    ref const binder = is_first && would_leak ? ref::none : binder_of(link, after, is_first);
    if (present(binder)) {
      narrowing_test const test = *narrowing_test_of(ir, link.condition);
      symbol const named = ir.as<let>(binder).variable;
      written_.insert(named);
      put(is_first ? "if (" : "} else if (", test.if_true ? "" : "!(", test.variable, " instanceof ");
      write_type(test.narrowed, general_slot);
      put(' ', named, test.if_true ? ") {" : ")) {");
    } else {
      header(is_first ? lang.if_open : lang.else_if_open, link.condition);
    }
    indented(link.then);
    if (!ir.is<if_>(link.otherwise)) break;
  }
  if (present(link.otherwise)) put(lang.else_open), indented(link.otherwise);
  line('}');
}

/// Whether they begin with a generator's next result and a test of it, after which only its value is used.
inline bool translator::is_advance(std::span<ref const> steps) {
  if (steps.size() < 2 || !ir.is<let>(steps[0]) || !ir.is<if_>(steps[1])) return false;
  auto const [result, next] = ir.as<let>(steps[0]);
  if (!is_operation(ir, next, op::generator_next) && !is_operation(ir, next, op::generator_next_safe)) return false;
  ref const source = ir[ir.as<operation>(next).operands].front();
  ref const binder = binder_of(ir.as<if_>(steps[1]), steps.subspan(2), true);
  if (!present(binder) || !ir.is<get>(source) || ir[ir.as<get>(source).variable].is(flags::mutable_) ||
      narrowing_test_of(ir, ir.as<if_>(steps[1]).condition)->variable != result) {
    return false;
  }
  symbol const narrowed = ir.as<let>(binder).variable;
  word reads = 0, values = 0;
  for (ref const step : steps) {
    walk(ir, step, search::everything(), [&](ref node) {
      if (is_read_of(ir, node, result) || is_read_of(ir, node, narrowed)) ++reads;
      if (is_operation(ir, node, op::value_result_value) &&
          is_read_of(ir, ir[ir.as<operation>(node).operands].front(), narrowed)) {
        ++values;
      }
    });
  }
  // The other two reads are the test's and the binder's.
  return reads == values + 2 && !ir[narrowed].is(flags::mutable_);
}

/// For steps that `is_advance`. The value takes the result's name.
inline void translator::advance(std::span<ref const> steps) {
  auto const [result, next] = ir.as<let>(steps[0]);
  if_ const test = ir.as<if_>(steps[1]);
  ref const source = ir[ir.as<operation>(next).operands].front();
  symbol const narrowed = ir.as<let>(binder_of(test, steps.subspan(2), true)).variable;
  bool const is_guard = !narrowing_test_of(ir, test.condition)->if_true;
  written_.insert(narrowed);
  yielded_[narrowed] = result;
  auto const take_value = [&, name = result] {
    type const item = ir.types.argument(ir[narrowed].type);
    write_type(item, yield_suffix(item).empty() ? general_slot : item);
    line(' ', name, " = ", source, ".current", yield_suffix(item), "();");
  };
  put(is_guard ? "if (!" : "if (", source, ".advance()) {");
  out.open_block();
  if (!is_guard) take_value();
  statements(test.then);
  out.close_block();
  if (present(test.otherwise)) put(lang.else_open), indented(test.otherwise);
  line('}');
  if (is_guard) take_value();
}

inline void translator::first_statement(std::span<ref const> steps) {
  ref const step = steps.front();
  if (ir.is<let>(step) && written_.contains(ir.as<let>(step).variable)) return;
  bool const is_choice = ir.is<if_>(step) && (ir.type_of(step) == type::void_ || ir.type_of(step) == type::never);
  is_choice ? choice(step, steps.subspan(1)) : statement(step);
}

inline void translator::statements(ref body) {
  std::span<ref const> steps = ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>(&body, 1);
  ref const last = steps.empty() ? ref::none : steps.back(), step = step_of(last);
  std::vector<ref> fields;
  if (present(step)) {
    steps = steps.first(steps.size() - 1);
    auto const is_cell = [&](ref each) { return declares_plain_cell(ir, each); };
    std::copy_if(std::find_if_not(steps.rbegin(), steps.rend(), is_cell).base(), steps.end(),
                 std::back_inserter(fields), [&](ref each) { return may_be_field(each, step); });
    for (ref const each : fields) written_.insert(ir.as<let>(each).variable);
  }
  while (!steps.empty()) {
    bool const advances = is_advance(steps);
    advances ? advance(steps) : first_statement(steps);
    steps = steps.subspan(advances ? 2 : 1);
  }
  if (present(step)) generator_class(ir.as<return_>(last).value, fields);
}

}  // namespace tempest::java
