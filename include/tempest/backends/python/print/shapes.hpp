// Questions about nodes whose answers let Python's text be plainer.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/analysis/narrowings.hpp>
#include <tempest/ir/sameness.hpp>

namespace tempest::python {

/// What a number's negation negates, or none.
inline ref negated(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ref::none;
  auto const [id, operands] = ir.as<operation>(node);
  return as_int32(general_op(id)) == op::int32_neg || id == op::float64_neg ? ir[operands].front() : ref::none;
}

/// The `if_` that is all of a block, else the node itself.
inline ref sole_if(store const& ir, ref body) {
  if (!ir.is<block>(body)) return body;
  auto const steps = ir[ir.as<block>(body).statements];
  return steps.size() == 1 && ir.is<if_>(steps.front()) ? steps.front() : body;
}

/// Whether both read a public, constant field of one spelling and type, perhaps of different classes.
inline bool read_like_fields(store const& ir, ref left, ref right) {
  if (!ir.is<get_field>(left) || !ir.is<get_field>(right)) return false;
  symbol const first = ir.as<get_field>(left).field, second = ir.as<get_field>(right).field;
  return ir.spelled(first) == ir.spelled(second) && !ir[first].is(flags::private_) && !ir.has(left, effects::reads) &&
         !ir.has(right, effects::reads) && ir.type_of(left) == ir.type_of(right);
}

/// Whether two small trees run alike, as branches do that differ only in what they have narrowed.
inline bool is_same_code(store const& ir, ref left, ref right) {
  constexpr word tallest = 8;
  left = unconverted(ir, left);
  right = unconverted(ir, right);
  if (ir.kind_of(left).binds || ir.height_of(left) > tallest) return false;
  auto const is_same = [&ir](ref one, ref other) { return is_same_code(ir, one, other); };
  return (has_same_fields(ir, left, right) || read_like_fields(ir, left, right)) &&
         has_same_children(ir, left, right, is_same);
}

/// How often a type parameter stands in a type.
inline word count_mentions(store const& ir, type whole, type parameter) {
  if (whole == parameter) return 1;
  if (ir[whole].is_open == 0) return 0;
  word count = count_mentions(ir, ir[whole].result, parameter);
  for (type const part : ir[ir[whole].arguments]) count += count_mentions(ir, part, parameter);
  return count;
}

/// Whether it makes an object of a generic class from arguments that leave a type argument unknown.
inline bool is_unsettled_new(store const& ir, ref node) {
  if (!ir.is<new_>(node)) return false;
  auto const [constructor, arguments] = ir.as<new_>(node);
  symbol const owner = ir[constructor].owner;
  if (is_record(ir, owner) || ir[owner].is(flags::connected | flags::tuple)) return false;
  auto const is_settled = [&](symbol parameter) {
    for (word index = 0; index < ir[arguments].size(); ++index) {
      ref const value = unconverted(ir, ir[arguments][index]);
      bool const is_empty =
          ir.is<null_literal>(value) || (ir.is<list_literal>(value) && !present(ir.as<list_literal>(value).items));
      if (!is_empty && count_mentions(ir, ir.types.argument(ir[constructor].type, index), ir[parameter].type) != 0)
        return true;
    }
    return false;
  };
  auto const parameters = ir[ir.definition_of(owner).type_parameters];
  return !std::all_of(parameters.begin(), parameters.end(), is_settled);
}

/// The spelling of the variable, field or property that a node reads or sets, or none.
inline name place_name(store const& ir, ref node) {
  if (ir.is<get, let, assign>(node)) return ir.spelled(first_symbol(ir, node));
  if (ir.is<get_field>(node)) return ir.spelled(ir.as<get_field>(node).field);
  if (ir.is<set_field>(node)) return ir.spelled(ir.as<set_field>(node).field);
  if (!ir.is<call_method>(node)) return name::none;
  symbol const member = ir.as<call_method>(node).member;
  return ir[member].role == role::method ? name::none : ir.spelled(member);
}

/// Whether it is a generic result of a type parameter's bound, which has `Any` for its type arguments.
inline bool is_result_of_bound(store const& ir, ref node) {
  if (!ir.is<call_method>(node)) return false;
  call_method const called = ir.as<call_method>(node);
  return ir[ir.type_of(called.receiver)].kind == type_kind::parameter &&
         ir[ir[ir[called.member].type].result].kind == type_kind::parameter;
}

/// Whether mypy may take a value for `Any`: after `isinstance`, it has lost a generic class's type arguments.
inline bool reads_erased_member(store const& ir, ref node) {
  if (!search::for_kinds<downcast>().may_match(ir, node) || ir.is<concat, new_, lambda>(node)) return false;
  if (ir.is<get_field, call_method>(node)) {
    ref const object = ir.is<get_field>(node) ? ir.as<get_field>(node).object : ir.as<call_method>(node).receiver;
    symbol const member = ir.is<get_field>(node) ? ir.as<get_field>(node).field : ir.as<call_method>(node).member;
    ref tested = object;
    while (ir.is<upcast>(tested)) tested = ir.as<upcast>(tested).value;
    if (ir.is<downcast>(tested) && ir[ir[member].type].is_open != 0 &&
        !present(sum_of(ir, ir[ir.type_of(tested)].declared))) {
      return true;
    }
  }
  bool found = false;
  ir.for_children(node, [&](ref part) { found = found || reads_erased_member(ir, part); });
  return found;
}

/// Whether a statement, if it completes, has plainly assigned the variable.
inline bool always_assigns(store const& ir, ref node, symbol variable) {
  if (!present(node) || ir.is<assign>(node)) return present(node) && first_symbol(ir, node) == variable;
  if (ir.is<if_>(node)) {
    return always_assigns(ir, ir.as<if_>(node).then, variable) &&
           always_assigns(ir, ir.as<if_>(node).otherwise, variable);
  }
  if (!ir.is<block, try_>(node)) return ir.type_of(node) == type::never;
  bool any = false, all = true;
  ir.for_children(node, [&](ref part) {
    bool const assigns = always_assigns(ir, part, variable);
    any = any || assigns;
    all = all && assigns;
  });
  return ir.is<block>(node) ? any : all;
}

}  // namespace tempest::python
