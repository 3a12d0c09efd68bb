// Makes explicit what follows from how Java holds each value: boxed or not, by which interface, and as a constant.
//
//     keep<fn(Int): Int>(double)    =>  keep(adapted(double))          from `IntUnaryOperator` to `Function`
//     first(xs) == first(ys)        =>  by_runtime(first(xs) == first(ys))       as both sides are boxed
//     counts[i]                     =>  unboxed(counts[i])
//     x < 1.5                       =>  ieee_lt(x, 1.5)
//     do { ... } while (false)      =>  do { ... } while (non_null(some(false)))       which is no constant
//
// One walk decides all these. It comes last, since no other pass knows its kinds.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/backends/java/passes/constants.hpp>
#include <tempest/backends/java/passes/slots.hpp>
#include <tempest/backends/java/tables/operators.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/marking/kinds.hpp>
#include <tempest/passes/optimise/float_tests.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

class representer {
 public:
  explicit representer(node_factory& make) : make_(make), ir_(make.ir), compared_(make.ir), slots_(make.ir) {}

  void rewrite_declaration(symbol id) {
    if (ir_[id].role == role::field && may_be_compared(ir_[id].type)) ir_[id].traits.insert(is_compared);
    ref const body = ir_.definition_of(id).body;
    if (!present(body)) return;
    owner_ = id;
    result_slot_ = type::none;
    if (ir_[id].role != role::module) {
      type const signature = slots_of(ir_, id);
      word index = 0;
      for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
        slots_.place(parameter, ir_.types.argument(signature, index++));
      }
      result_slot_ = ir_[signature].result;
    }
    ir_.definition_of(id).body = visit(body);
  }

 private:
  /// Rewrites a node whose context takes its value however that is held.
  ref visit(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<get>: return node;
      case id_of<operation>: return visit_operation(node);
      case id_of<let>:
      case id_of<assign>: return fit_children(node, slots_.slot_of(field<"variable", let, assign>(ir_, node)));
      case id_of<atomic_update>: return visit_atomic_update(node);
      case id_of<return_>: return fit_children(node, result_slot_);
      case id_of<list_literal>: return fit_children(node, general_slot);
      case id_of<call>: return fit_arguments<call>(node, ir_.as<call>(node).callee);
      case id_of<new_>: return fit_arguments<new_>(node, ir_.as<new_>(node).constructor);
      case id_of<call_method>: return visit_method_call(node);
      case id_of<call_value>: return visit_value_call(node);
      case id_of<set_field>: return visit_field_store(node);
      case id_of<construct>: return visit_construction(node);
      case id_of<upcast>: return visit_upcast(node);
      case id_of<lambda>: return fit_lambda(node, ir_.type_of(node));
      case id_of<if_>:
        return is_function(ir_, ir_.type_of(node)) ? fit_branches(node, ir_.type_of(node)) : visit_children(node);
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>: return visit_loop(node);
      case id_of<for_each>:
      case id_of<is_as>: return visit_binding(node);
      default: return visit_children(node);
    }
  }

  ref visit_children(ref node) {
    return map_children(ir_, node, [&](ref child) { return visit(child); });
  }

  template <node_kind Kind>
  ref wrap(Kind wrapper) {
    return ir_.add(wrapper, ir_.type_of(wrapper.value), ir_.position_of(wrapper.value));
  }

  // Function values.

  bool may_be_compared(type of) const { return compared_.has_function(ir_.types.non_null(of)); }

  bool have_one_interface(type left_slot, type right_slot, type of) const {
    type const function = ir_.types.non_null(of);
    return &interface_for(ir_, left_slot, function) == &interface_for(ir_, right_slot, function);
  }

  /// Rewrites a node whose value goes to `slot`. Java converts all but functions by itself.
  ref fit(ref node, type slot) {
    type const of = ir_.type_of(node);
    if (!is_function(ir_, of) || ir_.is<null_literal, function_ref>(node)) return visit(node);
    if (ir_.is<some>(node)) return fit_children(node, slot);
    if (ir_.is<if_>(node)) return fit_branches(node, slot);
    if (ir_.is<lambda>(node)) return fit_lambda(node, slot);
    ref const value = visit(node);
    type const from = slots_.slot_of(value);
    if (have_one_interface(from, slot, of)) return value;
    truth const keeps_identity = may_be_compared(of) ? truth::yes : truth::no;
    return wrap(adapted{value, erased_slot(ir_, from), erased_slot(ir_, slot), keeps_identity});
  }

  ref fit_children(ref node, type slot) {
    return map_children(ir_, node, [&](ref child) { return fit(child, slot); });
  }

  list fit_each(list values, std::span<type const> slots) {
    std::size_t index = 0;
    return map_items(ir_, values, [&](ref value) { return fit(value, slots[index++]); });
  }

  template <node_kind Call>
  ref fit_arguments(ref node, symbol callee) {
    list const given = ir_.as<Call>(node).arguments;
    if (!present(given)) return node;
    return with_field<"arguments", Call>(ir_, node, fit_each(given, ir_.types.arguments(slots_of(ir_, callee))));
  }

  ref fit_branches(ref node, type slot) {
    auto const [condition, then, otherwise] = ir_.as<if_>(node);
    return make_.rebuild(node, if_{visit(condition), fit(then, slot), fit(otherwise, slot)});
  }

  ref fit_lambda(ref node, type slot) {
    functional_interface const& chosen = interface_for(ir_, slot, ir_.type_of(node));
    auto const parameters = ir_[ir_.as<lambda>(node).parameters];
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      slots_.place(parameters[index], chosen.boxes(index) ? general_slot : type::none);
    }
    type const outer = std::exchange(result_slot_, general_slot);
    node = visit_children(node);
    result_slot_ = outer;
    return node;
  }

  ref visit_method_call(ref node) {
    auto const invoked = ir_.as<call_method>(node);
    return fit_arguments<call_method>(with_field<"receiver", call_method>(ir_, node, visit(invoked.receiver)),
                                      invoked.member);
  }

  ref visit_value_call(ref node) {
    auto const before = ir_.as<call_value>(node);
    ref callee = visit(before.callee);
    type const of = ir_.type_of(callee), slot = slots_.slot_of(callee);
    if (!have_one_interface(slot, of, of)) callee = wrap(held{callee, erased_slot(ir_, slot)});
    list const values = map_items(ir_, before.arguments, [&](ref value) { return fit(value, general_slot); });
    return callee == before.callee && values == before.arguments ? node
                                                                 : make_.rebuild(node, call_value{callee, values});
  }

  ref visit_field_store(ref node) {
    auto const stored = ir_.as<set_field>(node);
    node = with_field<"object", set_field>(ir_, node, visit(stored.object));
    return with_field<"value", set_field>(ir_, node, fit(stored.value, ir_[stored.field].type));
  }

  ref visit_construction(ref node) {
    auto const fields = fields_of(ir_, ir_[owner_].owner);
    std::size_t index = 0;
    return map_children(ir_, node, [&](ref value) { return fit(value, ir_[fields[index++]].type); });
  }

  ref visit_upcast(ref node) {
    bool const is_silent = has_one_form(ir_, ir_.type_of(ir_.as<upcast>(node).value), ir_.type_of(node));
    return is_silent ? visit_children(node) : fit_children(node, general_slot);
  }

  // Statements.

  /// A top level needs no lock of its own, since Java holds one while it initialises the class.
  ref visit_atomic_update(ref node) {
    if (!present(result_slot_)) return visit(atomic_update::meaning(ir_, node));
    return fit_children(node, slots_.slot_of(ir_.as<atomic_update>(node).variable));
  }

  /// A constant condition would make the loop's body, or what follows it, unreachable. A box hides it from `javac`.
  ref visit_loop(ref node) {
    using tested_loops = set<while_, do_while, for_>;
    ref const test = field<"condition", tested_loops>(ir_, node);
    node = visit_children(node);
    if (!present(test) || is_boolean(ir_, test, true) || !may_be_constant(ir_, test)) return node;
    make_.at = ir_.position_of(test);
    ref const box = make_(some{field<"condition", tested_loops>(ir_, node)}, ir_.types.nullable(type::boolean));
    return with_field<"condition", tested_loops>(ir_, node, make_(non_null{box}, type::boolean));
  }

  ref visit_binding(ref node) {
    symbol const variable = field<"variable", for_each, is_as>(ir_, node);
    declaration& declared = ir_[variable];
    if (is_function(ir_, declared.type)) slots_.place(variable, general_slot);
    if (declared.is(holds_yielded_value) && yields_unboxed(declared.type)) declared.traits.insert(is_unboxed);
    return visit_children(node);
  }

  // Operations.

  /// Takes the type of a list.
  bool has_unboxed_items(type of) const {
    return ir_.optimise && present(ir_[of].arguments) && is_primitive(ir_.types.argument(of));
  }

  /// Takes the type of a ValueResult. A generator gains nothing by it for a Boolean.
  bool yields_unboxed(type of) const { return has_unboxed_items(of) && ir_.types.argument(of) != type::boolean; }

  ref visit_operation(ref original) {
    op const id = ir_.as<operation>(original).id;
    std::size_t index = 0;
    ref const node = map_children(ir_, original, [&](ref operand) {
      type const slot = ir_.types.arguments(slots_.signature_of(id))[index++];
      return fit(operand, id == op::function_alias ? ir_.type_of(operand) : slot);
    });
    list const operands = ir_.as<operation>(node).operands;
    switch (id) {
      case op::list_builder_new: return has_unboxed_items(ir_.type_of(node)) ? wrap(unboxed{node}) : node;
      case op::list_get: return has_unboxed_items(ir_.type_of(ir_[operands].front())) ? wrap(unboxed{node}) : node;
      case op::value_result_new: return yields_unboxed(ir_.type_of(node)) ? wrap(unboxed{node}) : node;
      case op::list_builder_set:
        if (!has_unboxed_items(ir_.type_of(ir_[operands].front()))) return node;
        return ir_.add(unboxed_store{operands}, type::void_, ir_.position_of(node));
      default:
        if (is_float_comparison(id)) return with_plain_operator(node);
        return has_hazard(fallback_for(id).needed_for, ir_[operands]) ? wrap(by_runtime{node}) : node;
    }
  }

  bool has_hazard(hazard feared, std::span<ref const> operands) {
    switch (feared) {
      case hazard::one_box: return slots_.may_be_boxed(operands[0]);
      case hazard::two_boxes: return slots_.may_be_boxed(operands[0]) && slots_.may_be_boxed(operands[1]);
      case hazard::constant_zero: return may_be_zero(ir_, operands[1]) && may_be_constant(ir_, operands[1]);
      default: return false;
    }
  }

  /// What `float_tests` makes of a comparison, unless that is a negation or a constant.
  ref with_plain_operator(ref node) {
    if (!ir_.optimise) return node;
    ref const test = tempest::detail::with_ieee_test(make_, node);
    return has_claim(ir_, test, claims::ieee) && !may_be_constant(ir_, test) ? test : node;
  }

  node_factory& make_;
  store& ir_;
  compared_types compared_;
  slot_finder slots_;
  symbol owner_ = symbol::none;
  type result_slot_ = type::none;  ///< None in a top level, outside its lambdas.
};

struct representation : pass {
  static constexpr std::string_view tag = "java_representation";
  using needs = set<statement_form, named>;
  using adds = set<adapted, held, by_runtime, unboxed, unboxed_store>;
  using keeps = set<form>;

  static void run(lowering<representation>& make) {
    representer rewriter(make);
    for_declarations(make.ir, [&](symbol id) { rewriter.rewrite_declaration(id); });
  }
};

}  // namespace tempest::java
