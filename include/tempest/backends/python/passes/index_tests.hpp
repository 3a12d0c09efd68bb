// Takes the test of an index out of the subscript, and makes it a statement before the one that uses the item.
//
//     total += data[i + 1];
//  => index = i + 1
//     if not 0 <= index < len(data):
//         index = _temper.wrapped_index(data, index)
//     total += data[index]
//
// That is right where the subscript is surely evaluated, and all that comes before it in the statement only reads. Any
// other subscript keeps its test. It then repeats an index that is one sum or difference, and does not name it.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/ir/sameness.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/rewriting/statements.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

/// Works on one statement.
class index_lifter {
 public:
  explicit index_lifter(factory& make) : make_(make), ir_(make.ir) {}

  /// The tests, and then the statement without them.
  ref with_tests_first(ref statement) && {
    ref const rest = lift(statement);
    if (steps_.empty()) return statement;
    steps_.push_back(rest);
    return make_.statements(steps_);
  }

 private:
  struct subscript {
    ref items, index;
  };

  ref lift(ref node) {
    if (!has_only_read_) return node;
    ref const changed = ir_.has(node, effects::panics) ? lift_within(node) : node;
    has_only_read_ = has_only_read_ && is_harmless(ir_.effects_of(changed));
    return changed;
  }

  ref lift_within(ref node) {
    if (ir_.is<tested_item>(node)) return lift_read(node);
    if (ir_.is<item_store>(node)) return lift_store(node);
    if (ir_.is<and_, or_, if_, for_each>(node)) {
      bool is_first = true;
      return map_children(ir_, node, [&](ref part) { return std::exchange(is_first, false) ? lift(part) : part; });
    }
    bool const evaluates_all_parts =
        ir_.is<let, assign, set_field, return_, operation, call, call_method, call_value, new_, get_field, list_literal,
               concat, f_string, is_null, is_type, upcast, downcast, some, non_null, evident, checked_item>(node);
    return evaluates_all_parts ? lift_parts(node) : node;
  }

  ref lift_parts(ref node) {
    return map_children(ir_, node, [&](ref part) { return lift(part); });
  }

  ref lift_operands(ref item) {
    return with_field<"value", tested_item>(ir_, item, lift_parts(ir_.as<tested_item>(item).value));
  }

  ref lift_read(ref node) {
    ref const item = lift_operands(node);
    if (!has_only_read_) return item;
    subscript const place = add_test(item);
    return make_.apply(op::list_get_within, {place.items, place.index}, ir_.type_of(node));
  }

  ref lift_store(ref node) {
    ref const item = lift_operands(ir_.as<item_store>(node).place);
    ref const value = lift(ir_.as<item_store>(node).value);
    if (!has_only_read_) return make_.rebuild(node, item_store{item, value});
    subscript const place = add_test(item);
    return make_.apply(op::list_builder_set_within, {place.items, place.index, value}, type::void_);
  }

  /// Gives operands that need no further test.
  subscript add_test(ref item) {
    tested_item const tested = ir_.as<tested_item>(item);
    auto const operands = ir_[ir_.as<operation>(tested.value).operands];
    subscript place{operands[0], operands[1]};
    make_.at = ir_.position_of(item);
    if (present(tested.row)) place.items = make_.read(local_for(place.items, "row"));
    if (present(tested.position)) {
      symbol const index = local_for(place.index, "index");
      if (present(wrapped_value(ir_, place.index))) ir_[index].traits.insert(wrapped_by_test);
      place.index = make_.read(index);
    }
    auto const is_same = [&](subscript earlier) {
      return is_same_tree(ir_, unconverted(ir_, earlier.items), unconverted(ir_, place.items)) &&
             is_same_tree(ir_, earlier.index, place.index);
    };
    if (std::ranges::any_of(tested_, is_same)) return place;
    tested_.push_back(place);
    op const read = has_natural_index(ir_, tested) ? op::list_get_natural : op::list_get;
    steps_.push_back(make_(index_test{make_.apply(read, {place.items, place.index}, ir_.type_of(item))}, type::void_));
    return place;
  }

  symbol local_for(ref value, std::string_view called) {
    for (ref const step : steps_) {
      if (ir_.is<let>(step) && is_same_tree(ir_, ir_.as<let>(step).value, value)) return ir_.as<let>(step).variable;
    }
    symbol const local = make_.fresh(called, ir_.type_of(value));
    steps_.push_back(make_.bind(local, value));
    return local;
  }

  factory& make_;
  store& ir_;
  std::vector<ref> steps_;
  std::vector<subscript> tested_;
  bool has_only_read_ = true;  ///< Whether the statement has done nothing else so far.
};

/// A `lambda` that is no local function must stay one expression, and a test before an `elif` would nest the chain.
inline ref lift_index_tests(factory& make, ref node) {
  store& ir = make.ir;
  if (!ir.has(node, effects::statement) || !search::for_kinds<tested_item>().may_match(ir, node)) return node;
  auto const visit_parts = [&](ref whole) {
    return map_children(ir, whole, [&](ref part) { return lift_index_tests(make, part); });
  };
  if (ir.is<lambda>(node)) return node;
  if (ir.is<local_function>(node)) return map_children(ir, node, visit_parts);
  if (ir.is<if_>(node) && present(ir.as<if_>(node).otherwise)) {
    ref const next = sole_part(ir, ir.as<if_>(node).otherwise);
    if (ir.is<if_>(next)) return visit_parts(with_field<"otherwise", if_>(ir, node, next));
  }
  if (!ir.is<block>(node)) return visit_parts(node);
  return tempest::detail::map_statements(make, node, [&](ref statement) {
    return index_lifter(make).with_tests_first(lift_index_tests(make, statement));
  });
}

/// Takes any node, and gives it back unless it is a `tested_item` that names an index such as `i + 1`.
inline ref with_repeated_index(factory& make, ref node) {
  store& ir = make.ir;
  if (!ir.is<tested_item>(node) || !present(ir.as<tested_item>(node).position)) return node;
  tested_item item = ir.as<tested_item>(node);
  ref const index = ir[ir.as<operation>(item.value).operands][1];
  ref const sum = present(wrapped_value(ir, index)) ? wrapped_value(ir, index) : index;
  bool const is_sum = is_form_of(ir, sum, op::int32_add) || is_form_of(ir, sum, op::int32_sub);
  if (!is_sum || ir.height_of(sum) > 2) return node;
  item.position = ref::none;
  return make.rebuild(node, item);
}

}  // namespace detail

/// It runs after `python_fast_paths` and `python_packing`.
struct index_tests : pass {
  static constexpr std::string_view tag = "python_index_tests";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<index_test>;
  static constexpr bool only_optimises = true;

  static void run(lowering<index_tests>& make) {
    constexpr search wanted = search::for_kinds<tested_item>();
    rewrite_bodies(make.ir, wanted, [&](symbol owner, ref body) {
      if (!make.ir[owner].is(trait::has_hot_loops)) return body;
      return rewrite(make.ir, detail::lift_index_tests(make, body), wanted,
                     [&](ref node) { return detail::with_repeated_index(make, node); });
    });
  }
};

}  // namespace tempest::python
