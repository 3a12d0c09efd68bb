// Copies each value that is lent to code which could free or replace it. C++ passes all but numbers by `const&`.
//
//     relabel(box, box.label);          builder.map(noisy);
//  => relabel(box, copied box.label);   builder.toList().map(noisy);
//
// It follows `ownership`, whose trait `quiet` says which callees replace nothing. In the same walk it marks the locals
// that only refer to a value: `walks_in_place` and `indirect`.
#pragma once

#include <cstddef>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/passes/marking/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

class copier {
 public:
  explicit copier(node_factory& make) : make_(make), ir_(make.ir) {}

  /// Takes a node whose children have had their turn.
  ref visit(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<operation>: return hold_operands(node);
      case id_of<call>: return hold_arguments(node, ir_.as<call>(node).callee);
      case id_of<new_>: return hold_arguments(node, ir_.as<new_>(node).constructor);
      case id_of<call_method>: return hold_arguments(hold_receiver(node), ir_.as<call_method>(node).member);
      case id_of<call_value>: return map_children(ir_, node, [&](ref part) { return hold(part); });
      case id_of<assign>: return copy_stored_record(copy_if_self_assigned(node));
      case id_of<set_field>: return copy_stored_record(node);
      case id_of<for_each>: mark_item(ir_.as<for_each>(node)); return node;
      case id_of<succeeds>: ir_[ir_.as<succeeds>(node).variable].traits.insert(indirect); return node;
      default: return node;
    }
  }

 private:
  /// Whether it may give a reference to something that other code can replace.
  bool may_change(ref node) const {
    loan const found = loan_of(ir_, node, whole_of);
    if (!ir_.is<if_>(found.root)) return found.lasts == lifespan::changing;
    return may_change(ir_.as<if_>(found.root).then) || may_change(ir_.as<if_>(found.root).otherwise);
  }

  ref copy(ref node) {
    make_.at = ir_.position_of(node);
    return make_(copied{node}, ir_.type_of(node));
  }

  /// Makes a value outlast whatever other code does.
  ref hold(ref node) { return !is_scalar(ir_, ir_.type_of(node)) && may_change(node) ? copy(node) : node; }

  ref hold_arguments(ref node, symbol callee) {
    auto const parameters = ir_[ir_.definition_of(callee).parameters];
    std::size_t index = 0;
    list const held = map_items(ir_, field<"arguments", call, new_, call_method>(ir_, node), [&](ref value) {
      type const wanted = ir_[parameters[index++]].type;
      // A generic function takes even a number by reference, and a quiet one may change a number.
      bool const is_safe = is_scalar(ir_, ir_.type_of(value)) ? is_scalar(ir_, wanted) : ir_[callee].is(trait::quiet);
      return is_safe || !may_change(value) ? value : copy(value);
    });
    return with_field<"arguments", call, new_, call_method>(ir_, node, held);
  }

  ref hold_receiver(ref node) {
    call_method const invoked = ir_.as<call_method>(node);
    if (ir_[invoked.member].is(trait::quiet)) return node;
    return with_field<"receiver", call_method>(ir_, node, hold_object(invoked.receiver));
  }

  /// The conversions of a receiver make no new pointer, so the one within them is held.
  ref hold_object(ref node) {
    if (widens_object(ir_, node)) return map_children(ir_, node, [&](ref value) { return hold_object(value); });
    if (narrows_object(ir_, node)) return map_children(ir_, node, [&](ref value) { return hold(value); });
    return hold(node);
  }

  /// tables/operations.hpp says what the letters mean.
  ref hold_operands(ref node) {
    operation const applied = ir_.as<operation>(node);
    if (!any(about(applied.id).does, effects::writes)) return node;
    std::size_t index = 0;
    return map_children(ir_, node, [&](ref operand) {
      if (applied.id == op::cell_set) return copy_if_inner_record(operand);
      switch (letter_of_operand(applied.id, index++)) {
        case 'c':
        case 'f': return hold(operand);
        case 's': return hold_items(operand, ir_[applied.operands].back());
        case 'k':
          return applied.id == op::list_builder_add && reads_running_total(ir_, operand) ? copy(operand) : operand;
        default: return operand;
      }
    });
  }

  /// Keeps a collection as it is while an operation calls `callback` for each item.
  ref hold_items(ref collection, ref callback) {
    if (is_closure(ir_, callback) &&
        !ir_.has(ir_.as<lambda>(closure_of(ir_, callback).function).body, effects::writes)) {
      return collection;
    }
    type const of = ir_.type_of(collection);
    if (ir_[of].kind == type_kind::list || ir_[of].kind == type_kind::map) return hold(collection);
    make_.at = ir_.position_of(collection);
    if (type const mapped = view_as(ir_, of, type_kind::mapped); present(mapped)) {
      return make_.apply(op::map_to_map, {collection}, ir_.types.core(type_kind::map, ir_[mapped].arguments));
    }
    type const listed = view_as(ir_, of, type_kind::listed);
    return make_.apply(op::list_to_list, {collection}, ir_.types.core(type_kind::list, ir_[listed].arguments));
  }

  /// Compilers warn of `x = x`, and a move to itself would empty it.
  ref copy_if_self_assigned(ref node) {
    auto const [variable, value] = ir_.as<assign>(node);
    if (!is_read_of(ir_, value, variable) || is_scalar(ir_, ir_[variable].type)) return node;
    return with_field<"value", assign>(ir_, node, copy(value));
  }

  /// A value record is assigned a field at a time, and an old field may be all that keeps the new record alive.
  ref copy_if_inner_record(ref value) {
    if (!is_value_record(ir_, ir_.types.non_null(ir_.type_of(value))) || is_read(ir_, value)) return value;
    return ir_.is<if_>(value) || present(whole_of(ir_, value, symbol::none)) ? copy(value) : value;
  }

  ref copy_stored_record(ref node) {
    ref const value = copy_if_inner_record(field<"value", assign, set_field>(ir_, node));
    return with_field<"value", assign, set_field>(ir_, node, value);
  }

  /// The items of a type parameter may be in a `std::vector<bool>`, which gives proxies unless it is `const`.
  void mark_item(for_each loop) {
    if (ir_.type_of(loop.sequence) == type::string || ir_[ir_[loop.variable].type].kind == type_kind::parameter) return;
    if (loan_of(ir_, loop.sequence, whole_of).lasts == lifespan::scope)
      ir_[loop.variable].traits.insert(walks_in_place);
  }

  node_factory& make_;
  store& ir_;
};

}  // namespace detail

struct copies : pass {
  static constexpr std::string_view tag = "cpp_copies";
  using adds = set<copied>;
  using keeps = set<form>;

  static void run(lowering<copies>& make) {
    detail::copier copier(make);
    search const wanted =
        search::for_effects(effects::statement | effects::writes | effects::closes) | search::for_kinds<succeeds>();
    rewrite_bodies(make.ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, wanted, [&](ref node) { return copier.visit(node); });
    });
  }
};

}  // namespace tempest::cpp
