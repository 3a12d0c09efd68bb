// The facts that `split` and `spill` establish.
//
// Later passes add flags, temporaries and nesting, so a profile sets its `size_limits` well below the target's own.
// The verifiers leave room for that, and refuse a function that is more than twice over a limit.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/ir/accessors.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/target.hpp>
#include <tempest/pipeline/verifying.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

/// A limit of zero is no limit.
constexpr bool is_far_over(word size, word limit, word extra_room = 0) {
  return limit != 0 && size > 2 * limit + extra_room;
}

/// How large one function is, apart from its lambdas.
struct function_size {
  word statements = 0;  ///< Declarations do not count, since they stay behind when their values move into a part.
  word loop_depth = 0, depth = 0, else_ifs = 0;
};

inline function_size measure_statements(store const& ir, ref node) {
  function_size whole;
  if (!ir.has(node, effects::statement) || ir.is<lambda>(node)) return whole;
  ir.for_children(node, [&](ref child) {
    function_size part = measure_statements(ir, child);
    if (ir.is<block>(node) && !ir.is<let, local_function>(child)) ++part.statements;
    if (ir.is<if_>(node) && ir.is<if_>(child)) ++part.else_ifs;
    whole.statements += part.statements;
    whole.loop_depth = std::max(whole.loop_depth, part.loop_depth);
    whole.depth = std::max(whole.depth, part.depth);
    whole.else_ifs = std::max(whole.else_ifs, part.else_ifs);
  });
  if (is_loop(ir, node)) ++whole.loop_depth;
  if (ir.is<block>(node)) ++whole.depth;
  return whole;
}

/// Counts the locals of one body that `spill` could have moved into a frame.
class crowding_checker {
 public:
  crowding_checker(store& ir, size_limits const& limits)
      : ir_(ir), limits_(limits), report_(ir, "spill"), captures_(ir) {}

  void check_body(ref body) {
    if (limits_.captures != 0 && ir_.has(body, effects::closes)) captures_.analyse(body);
    check_node(body, 0);
  }

 private:
  bool could_spill(symbol local) const {
    declaration const& declared = ir_[local];
    bool const is_frame = ir_[ir_[declared.type].declared].is(flags::synthetic);
    bool const is_generic = present(ir_.definition_of(local).type_parameters);
    if (is_frame || is_generic || loop_variables_.contains(local)) return false;
    return declared.role != role::receiver && declared.role != role::variable;
  }

  void check_captures(ref closure) {
    auto const count = std::ranges::count_if(captures_.of(closure), [&](symbol local) { return could_spill(local); });
    if (is_far_over(static_cast<word>(count), limits_.captures)) report_(closure, "captures too many locals");
  }

  void check_node(ref node, word in_scope) {
    if (!ir_.has(node, effects::statement | effects::closes)) return;
    if (ir_.is<for_range, for_each>(node)) loop_variables_.insert(field<"variable", for_range, for_each>(ir_, node));
    if (ir_.is<lambda>(node)) {
      check_captures(node);
      in_scope = 0;
    }
    ir_.for_children(node, [&](ref child) {
      check_node(child, in_scope);
      if (!ir_.is<let, local_function>(child) || !could_spill(first_symbol(ir_, child))) return;
      bool const was_crowded = is_far_over(in_scope++, limits_.locals);
      if (!was_crowded && is_far_over(in_scope, limits_.locals)) report_(child, "puts too many locals in scope");
    });
  }

  store& ir_;
  size_limits const& limits_;
  breach_reporter report_;
  captures captures_;
  id_marks<symbol> loop_variables_;
};

/// Takes the variables that only tests use out of a module's top level, and gives their `let`s. A printer writes those
/// apart from the rest. They could run at any time.
inline std::vector<ref> take_variables_of_tests(store& ir, symbol owner, ref& body) {
  std::vector<ref> product, of_tests;
  if (ir[owner].role != role::module || !ir.is<block>(body)) return of_tests;
  for (ref const step : ir[ir.as<block>(body).statements]) {
    (part_of(ir, step) == module_part::tests ? of_tests : product).push_back(step);
  }
  if (!of_tests.empty()) body = with_field<"statements", block>(ir, body, ir.sequence(product));
  return of_tests;
}

}  // namespace detail

/// No function is much longer or deeper than `size_limits` allows. A coroutine may be, as its pauses cannot move.
struct short_functions : fact {
  static void verify(store& ir, target_rules const& rules) {
    for_declarations(ir, [&](symbol owner) {
      ref body = ir.definition_of(owner).body;
      detail::take_variables_of_tests(ir, owner, body);
      check_function(ir, body, rules.limits);
      walk(ir, body, search::for_kinds<lambda>(), [&](ref node) {
        if (ir.is<lambda>(node)) check_function(ir, ir.as<lambda>(node).body, rules.limits);
      });
    });
  }

 private:
  /// How much deeper a function may become when its jumps turn into nesting, besides `size_limits::exits`.
  static constexpr word room_for_jumps = 32;

  static void check_function(store& ir, ref body, size_limits const& limits) {
    if (ir.is<coroutine>(body)) return;
    breach_reporter const report(ir, "split");
    detail::function_size const size = detail::measure_statements(ir, body);
    word const room = room_for_jumps + limits.exits;
    // Later passes add many nodes but few statements, so it counts the least that a usual statement has: two nodes.
    if (detail::is_far_over(2 * size.statements, limits.nodes)) report(body, "is too long");
    if (detail::is_far_over(size.loop_depth, limits.loop_depth)) report(body, "has too deep a nest of loops");
    if (detail::is_far_over(size.depth, limits.depth, room)) report(body, "has too deep a nest of blocks");
    if (detail::is_far_over(size.else_ifs, limits.else_ifs, room)) report(body, "has too long a chain of `else if`");
  }
};

/// No function has many more locals in scope, and no lambda captures many more, than `size_limits` allows.
struct within_limits : fact {
  static void verify(store& ir, target_rules const& rules) {
    if (rules.limits.locals == 0 && rules.limits.captures == 0) return;
    detail::crowding_checker checker(ir, rules.limits);
    for_declarations(ir, [&](symbol owner) { checker.check_body(ir.definition_of(owner).body); });
  }
};

}  // namespace tempest
