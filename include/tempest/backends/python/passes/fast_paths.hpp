// In hot code, marks the operations that are to be written with tests in place of a call, which costs more.
//
//     grid[y][x + 1];                                               a / b;
//  => (row := grid[y])[at if 0 <= (at := x + 1) < len(row) else ...];   a // b if a >= 0 and b > 0 else ...;
//
// A test evaluates an operand twice. So each must be cheap to repeat, or else be a list or an index that `:=` can name.
// Python forbids that in a comprehension's source, and at the top level the name would be a module's variable.
//
// All the indexes of a function share one variable, as each is used before the next is set. With several, mypy may not
// find one that only the left side of a store binds.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/backends/python/passes/first_statements.hpp>
#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/python/tables.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class fast_path_marker {
 public:
  explicit fast_path_marker(factory& make) : make_(make), ir_(make.ir) {}

  ref rewrite_body(symbol owner, ref body) {
    return visit_function(body, {.is_hot = ir_[owner].is(trait::hot), .may_name = ir_[owner].role != role::module});
  }

 private:
  struct setting {
    bool is_hot, may_name;
    std::vector<symbol>* declared = nullptr;  ///< In the body of a comprehension, the rows that it must declare.
  };

  ref visit_function(ref body, setting here) {
    symbol const outer = std::exchange(position_, symbol::none);
    body = visit(body, here);
    symbol const own = std::exchange(position_, outer);
    return present(own) ? with_first_statement(make_, body, make_.bind(own)) : body;
  }

  ref visit(ref node, setting here) {
    if (ir_.height_of(node) <= 1) return node;
    if (!here.is_hot && !ir_.has(node, effects::statement | effects::closes)) return node;
    if (ir_.is<comprehension>(node)) return visit_comprehension(node, here);
    if (ir_.is<local_function>(node)) {
      ref const closure = ir_.as<local_function>(node).value;
      ref const body = visit_function(ir_.as<lambda>(closure).body, {.is_hot = true, .may_name = true});
      return with_field<"value", local_function>(ir_, node, with_field<"body", lambda>(ir_, closure, body));
    }
    ref const changed = visit_children(node, here);
    return here.is_hot && ir_.is<operation>(node) ? choose_form(node, changed, here) : changed;
  }

  ref visit_children(ref node, setting here) {
    ref const remainder = tested_remainder(node);
    return map_branches(ir_, node, [&](ref child) {
      if (child == remainder) return visit_children(child, here);
      // A value that is dropped stays a call, as linters take a bare subscript for a slip.
      if (ir_.is<block>(node) && ir_.is<operation>(child) && ir_.type_of(child) != type::void_) return child;
      setting inner = here;
      inner.is_hot = here.is_hot || ir_.is<while_>(node) || (is_loop(ir_, node) && child == body_of_loop(ir_, node));
      return visit(child, inner);
    });
  }

  /// A remainder that the node only compares with zero needs no test. None for any other node.
  ref tested_remainder(ref node) const {
    if (!ir_.is<operation>(node)) return ref::none;
    op const id = as_int32(ir_.as<operation>(node).id);
    return id == op::int32_eq || id == op::int32_ne ? scripted::remainder_tested(ir_, ir_.as<operation>(node))
                                                    : ref::none;
  }

  ref visit_comprehension(ref node, setting here) {
    comprehension changed = ir_.as<comprehension>(node);
    std::vector<symbol> declared;
    ref const body = ir_[ir_.as<operation>(changed.value).operands].back();
    changed.value = map_children(ir_, changed.value, [&](ref part) {
      return visit(part, part == body ? setting{true, here.may_name, &declared} : setting{here.is_hot, false});
    });
    changed.declared = ir_.sequence(declared);
    return changed.value == ir_.as<comprehension>(node).value ? node : make_.rebuild(node, changed);
  }

  /// `changed` is the operation `node` once its operands have their forms.
  ref choose_form(ref node, ref changed, setting here) {
    make_.at = ir_.position_of(node);
    if (is_form_of(ir_, node, op::list_get) || is_form_of(ir_, node, op::list_builder_set)) {
      return has_claim(ir_, node, claims::within) ? changed : test_access(node, changed, here);
    }
    return can_open_code(ir_.as<operation>(node)) ? make_(open_coded{changed}, ir_.type_of(node)) : changed;
  }

  bool can_open_code(operation call) const {
    auto const operands = ir_[call.operands];
    if (scripted::is_safe_division(call.id) && !has_claim(call.id, claims::natural)) {
      ref const loose = is_remainder(general_op(call.id)) ? wrapped_value(ir_, operands[0]) : ref::none;
      return is_repeatable(present(loose) ? loose : operands[0]) && is_repeatable(operands[1]);
    }
    return operation_table[index_of(call.id)].if_simple.shape != op_spelling::form::absent &&
           std::ranges::all_of(operands, [&](ref operand) { return is_repeatable(operand); });
  }

  ref test_access(ref node, ref changed, setting here) {
    ref const items = ir_[ir_.as<operation>(node).operands][0], index = ir_[ir_.as<operation>(node).operands][1];
    bool const names_row = !is_repeatable(items), names_position = !is_repeatable(index);
    if (names_row || names_position) {
      if (!here.may_name || ir_.has(index, effects::calls | effects::writes)) return changed;
      if (names_row && !is_form_of(ir_, items, op::list_get)) return changed;
    }
    std::vector<symbol> own;
    std::vector<symbol>& rows = here.declared != nullptr ? *here.declared : own;
    ref const row = names_row ? make_.read(rows.emplace_back(make_.fresh("row", ir_.type_of(items)))) : ref::none;
    ref const position = names_position ? read_position() : ref::none;
    auto const test_item = [&](ref read) {
      return make_(tested_item{ir_.sequence(own), read, row, position}, ir_.type_of(read));
    };
    if (is_form_of(ir_, node, op::list_get)) return test_item(changed);
    auto const operands = ir_[ir_.as<operation>(changed).operands];
    ref const place = make_.apply(best_form(op::list_get, claims_of(ir_, node)), {operands[0], operands[1]},
                                  ir_.types.argument(ir_.type_of(items)));
    return make_(item_store{test_item(place), operands[2]}, type::void_);
  }

  ref read_position() {
    if (!present(position_)) {
      position_ = make_.fresh("at", type::int32, flags::mutable_);
      ir_[position_].traits.insert(set_inline);
    }
    return make_.read(position_);
  }

  /// Whether it is cheap to evaluate again: an atom, perhaps converted, or a chain of its fields.
  bool is_repeatable(ref node) const {
    while (ir_.is<get_field>(node)) node = ir_.as<get_field>(node).object;
    while (ir_.is<upcast, some, non_null>(node)) node = unmarked(ir_, converted_value(ir_, node));
    return is_atom(ir_, node);
  }

  factory& make_;
  store& ir_;
  symbol position_ = symbol::none;  ///< For the indexes of the innermost function, once one needs it.
};

}  // namespace detail

/// It runs after `hot_code`, `wide_integers` and `python_idioms`.
struct fast_paths : pass {
  static constexpr std::string_view tag = "python_fast_paths";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<open_coded, tested_item, item_store>;
  static constexpr bool only_optimises = true;

  static void run(lowering<fast_paths>& make) {
    detail::fast_path_marker marker(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) {
      return make.ir[owner].is(trait::has_hot_loops) ? marker.rewrite_body(owner, body) : body;
    });
  }
};

}  // namespace tempest::python
