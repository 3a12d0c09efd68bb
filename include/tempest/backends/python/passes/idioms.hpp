// Gives expressions the forms that Python's readers and checkers expect, all in one walk.
//
//     concat("n = ", n)              => f_string("n = ", n)
//     items.map(fn (x) { x * 2 })    => comprehension(...)
//     a is Dot || a is Line          => is_instance(a, Dot, Line)
//     !(a < b);  -(-a)               => a >= b;  a
//     new Box(null).value            => typed_new(new Box(null)).value
//     item.size(), by a second bound => bound_cast(item).size()
//     return (a as Box<T>).value     => let result = (a as Box<T>).value; return result
//
// The last is for a value that mypy may take for `Any`. Mypy objects to returning that, and pyright to a cast that it
// does not need, but both accept an annotated local.
#pragma once

#include <utility>

#include <tempest/backends/python/passes/idioms/f_strings.hpp>
#include <tempest/backends/python/passes/idioms/inference.hpp>
#include <tempest/backends/python/passes/idioms/instance_tests.hpp>
#include <tempest/passes/lower/named_lambdas.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class idiom_chooser {
 public:
  explicit idiom_chooser(factory& make) : make_(make), ir_(make.ir) {}

  ref visit(ref node) {
    if (ir_.height_of(node) <= 1) return node;
    ref const changed = visit_children(node);
    make_.at = ir_.position_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<operation>: return choose_operation(changed);
      case id_of<concat>: return with_f_strings(make_, changed);
      case id_of<and_>:
      case id_of<or_>: return with_one_instance_test(make_, changed);
      case id_of<upcast>: return choose_upcast(changed);
      case id_of<get_field>:
      case id_of<set_field>:
      case id_of<call_method>: return choose_receiver(changed);
      case id_of<let>:
        if (reads_erased_member(ir_, ir_.as<let>(node).value))
          ir_[ir_.as<let>(node).variable].traits.insert(may_be_any);
        return changed;
      case id_of<return_>: return needs_local(ir_.as<return_>(node).value) ? return_by_local(changed) : changed;
      default: return changed;
    }
  }

 private:
  ref visit_children(ref node) {
    auto const visit_child = [&](ref child) { return visit(child); };
    if (ir_.is<block>(node)) return tempest::detail::map_statements(make_, node, visit_child);
    if (ir_.is<local_function>(node)) {
      return map_children(ir_, node, [&](ref closure) { return map_children(ir_, closure, visit_child); });
    }
    bool const outer = std::exchange(is_in_lambda_, is_in_lambda_ || ir_.is<lambda>(node));
    node = map_branches(ir_, node, visit_child);
    is_in_lambda_ = outer;
    return node;
  }

  // Operations.

  ref choose_operation(ref node) {
    auto const [id, operands] = ir_.as<operation>(node);
    if (id == op::boolean_not) return has_opposite(ir_[operands][0]) ? make_.negate(ir_[operands][0]) : node;
    if (ir_.has(node, effects::closes) && is_comprehension(ir_, node)) return make_comprehension(node);
    ref const twice = negated_by(negated_by(node));
    return present(twice) ? twice : node;
  }

  bool has_opposite(ref condition) const {
    if (!ir_.is<operation>(condition)) return false;
    op const id = ir_.as<operation>(condition).id;
    return id == op::boolean_not || opposite_of(id) != id;
  }

  /// What a number's negation negates, or none.
  ref negated_by(ref node) const {
    if (!ir_.is<operation>(node)) return ref::none;
    auto const [id, operands] = ir_.as<operation>(node);
    return as_int32(general_op(id)) == op::int32_neg || id == op::float64_neg ? ir_[operands].front() : ref::none;
  }

  ref make_comprehension(ref node) {
    auto const operands = ir_[ir_.as<operation>(node).operands];
    bool const is_frozen = ir_[ir_.type_of(operands.front())].kind == type_kind::list;
    bool const copies = !is_frozen && ir_.has(ir_.as<lambda>(operands.back()).body, effects::writes);
    return make_(comprehension{symbols::none, node, copies ? truth::yes : truth::no}, ir_.type_of(node));
  }

  // Help for checkers.

  ref choose_upcast(ref node) {
    ref const value = ir_.as<upcast>(node).value;
    type const wanted = ir_.type_of(node);
    return is_later_bound(ir_, ir_.type_of(value), wanted) ? make_(bound_cast{value}, wanted) : node;
  }

  /// Nothing expects a type of a receiver, so a checker has only the receiver itself to go by.
  ref choose_receiver(ref node) {
    ref const object = receiver_of(ir_, node);
    type const held = ir_.type_of(object);
    if (is_unsettled_new(ir_, object)) return with_receiver(node, make_(typed_new{object}, held));
    if (!ir_.is<call_method>(node) || ir_[held].kind != type_kind::parameter) return node;
    type const wanted = view_as(ir_, held, type_kind::nominal, ir_[ir_.as<call_method>(node).member].owner);
    return is_later_bound(ir_, held, wanted) ? with_receiver(node, make_(bound_cast{object}, wanted)) : node;
  }

  ref with_receiver(ref node, ref object) {
    if (ir_.is<call_method>(node)) return with_field<"receiver", call_method>(ir_, node, object);
    return with_field<"object", get_field, set_field>(ir_, node, object);
  }

  bool needs_local(ref result) const {
    return !is_in_lambda_ && (reads_erased_member(ir_, result) || is_result_of_bound(ir_, result));
  }

  ref return_by_local(ref node) {
    ref const value = ir_.as<return_>(node).value;
    symbol const result = make_.fresh("result", ir_.type_of(value));
    ir_[result].traits.insert(may_be_any);
    return make_.statements({make_.bind(result, value), make_.give(make_.read(result))});
  }

  factory& make_;
  store& ir_;
  bool is_in_lambda_ = false;  ///< Within one that has no name, and so must stay one expression.
};

}  // namespace detail

struct idioms : pass {
  static constexpr std::string_view tag = "python_idioms";
  using needs = set<statement_form, expression_lambdas>;
  using forbids = set<named>;
  using adds = set<f_string, comprehension, is_instance, bound_cast, typed_new>;

  static void run(lowering<idioms>& make) {
    detail::idiom_chooser chooser(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) { return chooser.visit(body); });
  }
};

}  // namespace tempest::python
