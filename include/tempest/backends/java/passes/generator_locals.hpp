// Finds the results and cells of generators that Java need not allocate.
//
//     let item = numbers.next(); if (item is ValueResult) { let result = item as ValueResult; show(result.value) }
//  => if (is_as item numbers.next()) { show(item.value) }             where `item` holds only the value
//
//     let state = cell(0); return generator(fn { ... })               where `state` is a field of the generator
#pragma once

#include <span>
#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/backends/java/tables/casts.hpp>
#include <tempest/passes/optimise/binding_tests.hpp>

namespace tempest::java {

struct generator_locals : pass {
  static constexpr std::string_view tag = "java_generator_locals";
  using needs = set<statement_form>;
  using adds = set<is_as>;
  using keeps = set<form>;

  static void run(lowering<generator_locals>& make) {
    store& ir = make.ir;
    search const wanted = search::for_kinds<downcast, lambda>();
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, wanted, [&](ref node) {
        if (!ir.is<block>(node)) return node;
        mark_fields(ir, tempest::detail::statements_of(ir, node));
        return join_advances(make, node);
      });
    });
  }

 private:
  /// How many of the reads of a local are not the first operand of one of these operations.
  static word count_other_reads(store const& ir, std::span<ref const> code, symbol local,
                                std::initializer_list<op> accesses) {
    word reads = 0, accessed = 0;
    auto const count = [&](ref node) {
      if (is_read_of(ir, node, local)) ++reads;
      if (!ir.is<operation>(node)) return;
      auto const [id, operands] = ir.as<operation>(node);
      if (std::ranges::count(accesses, id) != 0 && is_read_of(ir, ir[operands].front(), local)) ++accessed;
    };
    for (ref const each : code) walk(ir, each, search::everything(), count);
    return reads - accessed;
  }

  /// Whether it declares a cell that is blank or holds a literal.
  static bool declares_plain_cell(store const& ir, ref statement) {
    ref const value = ir.is<let>(statement) ? ir.as<let>(statement).value : ref::none;
    return is_operation(ir, value, op::cell_empty) ||
           (is_operation(ir, value, op::cell_new) && is_constant(ir, ir[ir.as<operation>(value).operands].front()));
  }

  /// Marks the cells just before a new generator whose step only reads and writes them, and never passes them on.
  static void mark_fields(store& ir, std::span<ref const> steps) {
    ref const step = steps.empty() ? ref::none : step_of(ir, steps.back());
    if (!present(step)) return;
    for (std::size_t index = steps.size() - 1; index-- > 0 && declares_plain_cell(ir, steps[index]);) {
      symbol const cell = ir.as<let>(steps[index]).variable;
      if (count_other_reads(ir, {&step, 1}, cell, {op::cell_get, op::cell_set}) == 0) {
        ir[cell].traits.insert(is_generator_field);
      }
    }
  }

  /// If they begin with a generator's next result and a test of it, after which only its value is used, the `let` of
  /// the narrowed result; else none.
  static ref advance_binder(store const& ir, std::span<ref const> steps) {
    if (steps.size() < 2 || !ir.is<let>(steps[0]) || !ir.is<if_>(steps[1])) return ref::none;
    auto const [result, next] = ir.as<let>(steps[0]);
    if (!is_operation(ir, next, op::generator_next) && !is_operation(ir, next, op::generator_next_safe)) {
      return ref::none;
    }
    ref const source = ir[ir.as<operation>(next).operands].front();
    if (!ir.is<get>(source) || ir[ir.as<get>(source).variable].is(flags::mutable_)) return ref::none;
    ref const binder = narrowing_let_of(ir, ir.as<if_>(steps[1]), steps.subspan(2), has_pattern);
    if (!present(binder) || !is_read_of(ir, converted_value(ir, ir.as<let>(binder).value), result)) return ref::none;
    constexpr word by_test_and_binder = 2;
    bool const takes_only_value =
        count_other_reads(ir, steps, result, {}) == by_test_and_binder &&
        count_other_reads(ir, steps, ir.as<let>(binder).variable, {op::value_result_value}) == 0;
    return takes_only_value ? binder : ref::none;
  }

  static ref join_advances(node_factory& make, ref node) {
    store& ir = make.ir;
    for (std::size_t index = 0; index < tempest::detail::statements_of(ir, node).size(); ++index) {
      ref const binder = advance_binder(ir, tempest::detail::statements_of(ir, node).subspan(index));
      if (present(binder)) node = join_advance(make, node, index, binder);
    }
    return node;
  }

  /// The result's own local, whose name is from the source, takes the place of the narrowed one.
  static ref join_advance(node_factory& make, ref node, std::size_t index, ref binder) {
    store& ir = make.ir;
    auto const before = tempest::detail::statements_of(ir, node);
    let const next = ir.as<let>(before[index]);
    symbol const replaced = ir.as<let>(binder).variable;
    ref const choice = before[index + 1];
    make.at = ir.position_of(choice);
    if_ const joined = with_binding_test(make, ir.as<if_>(choice), {next.variable, next.value});
    ir[next.variable].type = ir[replaced].type;
    ir[next.variable].traits.insert(holds_yielded_value);
    std::vector<ref> steps(before.begin(), before.end());
    steps[index + 1] = make.rebuild(choice, joined);
    std::erase(steps, before[index]);
    std::erase(steps, binder);
    auto const redirect = [&](ref part) { return is_read_of(ir, part, replaced) ? make.read(next.variable) : part; };
    for (ref& step : std::span(steps).subspan(index)) step = rewrite(ir, step, search::everything(), redirect);
    return make.rebuild(node, block{ir.sequence(steps)});
  }
};

}  // namespace tempest::java
