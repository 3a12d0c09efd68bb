// Finds the loops that only count, for targets that have a loop for that.
//
//     for (var i = 0; i < items.length; i += 1) { ... }
//  => for (i in 0..items.length) { ... }
//
// A range evaluates its limit once and has a fresh variable each turn, so nothing in the body may change the limit,
// and no closure may capture the variable.
#pragma once

#include <optional>
#include <vector>

#include <tempest/analysis/ranges.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/optimise/counting/fact.hpp>

namespace tempest {

namespace detail {

/// What Int32s can be wherever they stand. Few programs ask, so constants are read only when one does.
class fixed_ranges {
 public:
  explicit fixed_ranges(store const& ir) : ir_(ir) {}

  bool has_successor(ref value) {
    if (!found_ && !ir_.is<int32_literal>(value)) read_constants();
    double const most = found_ ? found_->of(value).high : ir_.as<int32_literal>(value).value;
    return most < value_range::of(type::int32).high;
  }

 private:
  void read_constants() {
    found_.emplace(ir_);
    for_declarations(ir_, [&](symbol id) {
      walk(ir_, ir_.definition_of(id).body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
        if (ir_.is<block>(node)) found_->note_constants(ir_[ir_.as<block>(node).statements]);
      });
    });
  }

  store const& ir_;
  std::optional<ranges> found_;
};

/// The first value for which `condition` fails as `counter` rises, or none if it has another shape.
inline ref limit_of(node_factory& make, ref condition, symbol counter, fixed_ranges& known) {
  store const& ir = make.ir;
  bool const is_inclusive = is_operation(ir, condition, op::int32_le);
  if (!is_inclusive && !is_operation(ir, condition, op::int32_lt)) return ref::none;
  auto const sides = ir[ir.as<operation>(condition).operands];
  if (!is_read_of(ir, sides[0], counter)) return ref::none;
  if (!is_inclusive) return sides[1];
  if (!known.has_successor(sides[1])) return ref::none;
  if (ir.is<int32_literal>(sides[1])) return make.int32(ir.as<int32_literal>(sides[1]).value + 1);
  return make.apply(op::int32_add, {sides[1], make.int32(1)}, type::int32);
}

/// Whether `body` leaves both the counter and the value of `limit` alone.
inline bool is_steady(store const& ir, symbol counter, ref limit, ref body, closure_marks const& closures) {
  if (ir.effects_of(limit) - (effects::reads | effects::reads_var) != effects::none) return false;
  bool steady = !ir.has(limit, effects::reads) || !ir.has(body, effects::writes);
  std::vector<symbol> watched{counter};
  walk(ir, limit, search::for_effects(effects::reads_var), [&](ref node) {
    if (!ir.is<get>(node)) return;
    symbol const read = watched.emplace_back(ir.as<get>(node).variable);
    if (read == counter || closures.is_assigned_by_closure(read)) steady = false;
    if (closures.is_captured(read) && ir.has(body, effects::calls)) steady = false;
  });
  walk(ir, body, search::for_effects(effects::assigns), [&](ref node) {
    if (!ir.is<assign>(node)) return;
    if (std::find(watched.begin(), watched.end(), first_symbol(ir, node)) != watched.end()) steady = false;
  });
  return steady;
}

}  // namespace detail

struct counting : pass {
  static constexpr std::string_view tag = "counting";
  using adds = set<for_range, counted_loops>;
  static constexpr bool only_optimises = true;

  static void run(lowering<counting>& make) {
    store& ir = make.ir;
    detail::fixed_ranges known(ir);
    detail::rewrite_loops<for_>(make, [&](for_ loop, ref node, closure_marks const& closures) {
      if (!present(loop.start) || ir[loop.steps].size() != 1) return node;
      auto const [counter, from] = ir.as<let>(loop.start);
      if (!present(from) || closures.is_captured(counter)) return node;
      if (!detail::is_increment(ir, ir[loop.steps].front(), counter)) return node;
      ref const limit = detail::limit_of(make, loop.condition, counter, known);
      if (!present(limit) || !detail::is_steady(ir, counter, limit, loop.body, closures)) return node;
      ir[counter].flags = ir[counter].flags - flags::mutable_;
      return make(for_range{loop.label, counter, from, limit, loop.body}, type::void_);
    });
  }
};

}  // namespace tempest
