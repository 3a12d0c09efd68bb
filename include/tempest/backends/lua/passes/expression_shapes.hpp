// Reshapes the expressions that Lua's own operators would get wrong.
//
//     count + bump()          c ? flag : 1        0.0 * -1.0
//  => held(count) + bump()    !c ? 1 : flag       -0.0
//
//  1. Lua reads a local only when its operator or store runs, by when a later operand may have assigned it.
//  2. `c and a or b` is right only if `a` cannot be false.
//  3. Lua 5.1 would fold the product to a constant -0, and then take every 0 of the function for that.
//
// It runs after `module_locals`.
#pragma once

#include <utility>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/backends/lua/tables/operators.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::lua {

/// Whether any Lua may get the operands beside an operator, and not as arguments.
constexpr bool may_be_inline(op id) {
  op_spelling const& how = operation_table[index_of(id)].how;
  bool const is_call = how.shape == op_spelling::form::function || how.text.starts_with("`temper`.");
  op const general = general_op(id);
  return !is_call || is_integer_arithmetic(general) || is_float_comparison(general) || general == op::float64_div ||
         general == op::list_get || general == op::map_get_or;
}

class expression_shaper {
 public:
  explicit expression_shaper(node_factory& make) : make_(make), ir_(make.ir) {}

  ref reshape_body(symbol owner, ref body) {
    closures_.scan(ir_, body);
    is_top_level_ = ir_[owner].role == role::module;
    return reshape(body);
  }

 private:
  ref reshape(ref node) {
    if (ir_.height_of(node) == 1) return node;
    bool const was_top_level = std::exchange(is_top_level_, is_top_level_ && !ir_.is<lambda>(node));
    node = map_branches(ir_, node, [this](ref part) { return reshape(part); });
    is_top_level_ = was_top_level;
    if (ir_.is<if_>(node)) return with_truthy_side_first(node);
    if (ir_.type_of(node) == type::float64 && is_negative_zero(folded(ir_, node))) {
      make_.at = ir_.position_of(node);
      return make_.float64(-0.0);
    }
    return may_read_late(node) ? with_held_operands(node) : node;
  }

  ref with_truthy_side_first(ref node) {
    auto const [condition, then, otherwise] = ir_.as<if_>(node);
    if (ir_.is<block>(then)) return node;
    if (is_truthy(ir_, then) || !is_truthy(ir_, otherwise)) return node;
    make_.at = ir_.position_of(condition);
    return make_.rebuild(node, if_{make_.negate(condition), otherwise, then});
  }

  bool may_read_late(ref node) const {
    if (!ir_.has(node, effects::calls) || !ir_.has(node, effects::reads | effects::reads_var)) return false;
    if (ir_.is<operation>(node)) return may_be_inline(ir_.as<operation>(node).id);
    return ir_.is<set_field>(node) ||
           (ir_.is<call_method>(node) && ir_[ir_.as<call_method>(node).member].role == role::setter);
  }

  ref with_held_operands(ref node) {
    bool const stores = ir_.type_of(node) == type::void_;
    word calls_to_come = 0;
    ir_.for_children(node, [&](ref part) { calls_to_come += ir_.has(part, effects::calls) ? 1U : 0U; });
    return map_children(ir_, node, [&](ref part) {
      if (ir_.has(part, effects::calls)) --calls_to_come;
      if (calls_to_come == 0 || !is_shared_local(bare_variable(part), stores)) return part;
      make_.at = ir_.position_of(part);
      return make_(held{part}, ir_.type_of(part));
    });
  }

  /// The variable, if some Lua gets the operand as just its name; else none.
  symbol bare_variable(ref node) const {
    node = unconverted(ir_, node);
    if (!ir_.is<operation>(node)) return variable_read_by(ir_, node);
    auto const [id, operands] = ir_.as<operation>(node);
    bool const changes_nothing = id == op::int32_to_int64 ||
                                 operation_table[index_of(id)].how.shape == op_spelling::form::same ||
                                 (is_shift(general_op(id)) && is_int32_literal(ir_, ir_[operands].back(), 0));
    return changes_nothing ? bare_variable(ir_[operands].front()) : symbol::none;
  }

  /// Whether it is a local that a call may assign. A function reads its module's locals early, except in a store.
  bool is_shared_local(symbol variable, bool stores) const {
    if (!present(variable) || !ir_[variable].is(flags::mutable_)) return false;
    if (ir_[variable].role != role::variable) return closures_.is_assigned_by_closure(variable);
    return (stores || is_top_level_) && ir_[variable].is(kept_local);
  }

  node_factory& make_;
  store& ir_;
  closure_marks closures_;
  bool is_top_level_ = false;
};

struct expression_shapes : pass {
  static constexpr std::string_view tag = "lua_expression_shapes";
  using needs = set<statement_form>;
  using adds = set<held>;

  static void run(lowering<expression_shapes>& make) {
    expression_shaper shaper(make);
    rewrite_bodies(make.ir, search::everything(),
                   [&](symbol owner, ref body) { return shaper.reshape_body(owner, body); });
  }
};

}  // namespace tempest::lua
