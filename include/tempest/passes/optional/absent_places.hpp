// For a target that lacks them, an array is a ListBuilder, and a pointer is a Pair of closures. A variable that one
// points to then gets a cell, in the targets whose closures need that.
//
//     let p = &total;                                 *p = 1;
//  => let p = Pair(() => total, (v) => total = v);    p.value(1);
#pragma once

#include <vector>

#include <tempest/passes/rewriting/type_replacement.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class place_lowering {
 public:
  place_lowering(store& ir, own_forms const& own) : ir_(ir), own_(own), make_(ir) {
    // A generic function takes its pointers in one form, whatever they point to.
    for (word index = 1; index < ir.types.size(); ++index) {
      type_shape const& shape = ir[type{index}];
      if (!contains(place_kinds, shape.kind) || !present(shape.arguments)) continue;
      symbol const parameter = ir[ir[shape.arguments].front()].declared;
      has_generic_places_ =
          has_generic_places_ || (ir[parameter].role == role::type_parameter && present(ir[parameter].owner));
    }
    has_generic_places_ = has_generic_places_ || (own.is_held_in_place != nullptr && points_to_generic_field());
  }

  void run() {
    type_replacement(
        make_, [this](type old, type rebuilt) { return new_type(old, rebuilt); },
        [this](ref old, ref node) { return new_node(old, node); })
        .run();
  }

 private:
  /// A target that erases generics holds such a field in a box.
  bool points_to_generic_field() const {
    bool found = false;
    walk_program(ir_, search::for_optional_operations(), [&](ref node) {
      if (!is_operation(ir_, node, op::address_of)) return;
      ref const place = ir_[ir_.as<operation>(node).operands].front();
      found = found || (ir_.is<get_field>(place) && ir_[ir_[ir_.as<get_field>(place).field].type].is_open != 0);
    });
    return found;
  }

  bool is_absent(type of) const {
    if (!contains(place_kinds, ir_[of].kind) || !present(ir_[of].arguments)) return false;
    return has_generic_places_ || !contains(own_.types, ir_[of].kind) ||
           !own_.is_held_in_place(ir_, ir_.types.argument(of));
  }

  type new_type(type old, type rebuilt) {
    if (!is_absent(old)) return rebuilt;
    type const item = ir_.types.argument(rebuilt);
    if (ir_[old].kind == type_kind::array) return ir_.types.core(type_kind::list_builder, {item});
    type const reader = ir_.types.function(types::none, item),
               writer = ir_.types.function(ir_.types.sequence({item}), type::void_);
    return ir_.types.core(type_kind::pair, {reader, writer});
  }

  ref new_node(ref old, ref node) {
    if (ir_.is<let, construct>(old)) return with_copied_arrays(old, node);
    if (!ir_.is<operation>(old) || group_of(ir_.as<operation>(old).id) != op_group::places) return node;
    auto const [id, before] = ir_.as<operation>(old);
    bool const makes_one = id == op::array_new || id == op::array_filled || id == op::address_of;
    if (!is_absent(ir_.type_of(makes_one ? old : ir_[before].front()))) return node;
    auto const operands = ir_[ir_.as<operation>(node).operands];
    switch (id) {
      case op::array_new: return make_.apply(op::list_to_builder, {operands[0]});
      case op::array_filled: return filled(operands[0], ir_.types.length_of(ir_.type_of(old)), ir_.type_of(node));
      case op::array_get: return make_.apply(op::list_get, {operands[0], operands[1]});
      case op::array_set: return make_.apply(op::list_builder_set, {operands[0], operands[1], operands[2]});
      case op::address_of: return pointer_to(operands[0]);
      case op::pointer_get: return make_(call_value{make_.apply(op::pair_key, {operands[0]})}, ir_.type_of(node));
      default:
        return make_(call_value{make_.apply(op::pair_value, {operands[0]}), ir_.sequence({operands[1]})}, type::void_);
    }
  }

  ref with_copied_arrays(ref old, ref node) {
    std::vector<ref> before;
    ir_.for_children(old, [&](ref value) { before.push_back(value); });
    auto next = before.begin();
    return map_children(ir_, node, [&](ref value) {
      ref const source = *next++;
      bool const is_shared = ir_[ir_.type_of(source)].kind == type_kind::array && !ir_.is<operation>(source);
      return is_shared && is_absent(ir_.type_of(source)) ? make_.apply(op::list_to_builder, {value}) : value;
    });
  }

  ref filled(ref item, word length, type builder) {
    std::vector<ref> steps;
    item = make_.held(item, steps, "item");
    ref const items = make_.held(make_.apply(op::list_builder_new, {}, builder), steps, "items");
    steps.push_back(make_.count_to(make_.int32(static_cast<std::int32_t>(length)), [&](ref /*index*/) {
      return make_.statements({make_.apply(op::list_builder_add, {items, item})});
    }));
    return make_.after(steps, items);
  }

  ref pointer_to(ref place) {
    std::vector<ref> steps;
    symbol const given = make_.parameter("value", ir_.type_of(place));
    ref store_node = ref::none;
    place = map_children(ir_, place, [&](ref part) { return make_.held(part, steps, "target"); });
    if (!ir_.is<get_field>(place)) steps.push_back(place);  // An unset variable or a bad index panics now.
    if (ir_.is<get>(place)) {
      store_node = make_.write(ir_.as<get>(place).variable, make_.read(given));
    } else if (ir_.is<get_field>(place)) {
      store_node = make_(set_field{ir_.as<get_field>(place).object, ir_.as<get_field>(place).field, make_.read(given)},
                         type::void_);
    } else {
      auto const operands = ir_[ir_.as<operation>(place).operands];
      store_node = make_.apply(op::list_builder_set, {operands[0], operands[1], make_.read(given)});
    }
    return make_.after(steps,
                       make_.apply(op::pair_new, {make_.closure({}, place), make_.closure({given}, store_node)}));
  }

  store& ir_;
  own_forms const& own_;
  coder make_;
  bool has_generic_places_ = false;
};

}  // namespace detail

struct absent_places : pass {
  static constexpr std::string_view tag = "absent_places";
  using forbids = set<named>;
  using adds = set<for_range>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return may_have_types(ir, place_kinds); }
  static void run(lowering<absent_places>& make) { detail::place_lowering(make.ir, make.rules.own).run(); }
};

}  // namespace tempest
