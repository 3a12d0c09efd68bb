// Readies the arrays and pointers that a target keeps, so that no later pass needs to know what a pointer may change.
//
//     var n = 1;                 let b = a;                                      add(&n);
//  => let n = zero; n[0] = 1;    let b = zero; for (i in 0..3) b[i] = a[i];      add(&n[0]);
//
// An array starts as zero and is filled item by item. Only the variables that this pass marks have items of their own:
// any `let` of an array that a later pass makes only refers to one. A local whose address is taken becomes an array of
// one item, or the field of an object if a closure shares it.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/ir/coder.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/lower/tail_calls.hpp>
#include <tempest/passes/native/values.hpp>

namespace tempest::native {

namespace detail {

class place_preparer {
 public:
  explicit place_preparer(store& ir) : ir_(ir), make_(ir), captures_(ir) {}

  ref lower(symbol owner, ref body) {
    make_homes(owner, body);
    return with_homes_for(ir_.definition_of(owner).parameters, visit(body));
  }

 private:
  /// Where a local whose address is taken now lives: in an array of one item, or in this field of an object.
  struct home {
    symbol holder = symbol::none, field = symbol::none, constructor = symbol::none;
  };

  bool is_array(ref node) const { return ir_.types.kind(ir_.type_of(node)) == type_kind::array; }
  ref first_operand(ref node) const { return ir_[ir_.as<operation>(node).operands].front(); }

  // Locals whose address is taken.

  void make_homes(symbol owner, ref body) {
    std::vector<symbol> addressed;
    walk(ir_, body, search::for_optional_operations(), [&](ref node) {
      if (is_operation(ir_, node, op::address_of)) addressed.push_back(local_used_by(ir_, first_operand(node)));
    });
    std::erase(addressed, symbol::none);
    if (addressed.empty()) return;
    captures_.analyse(body);
    for (symbol const local : addressed) {
      make_.at = ir_[local].at;
      if (present(homes_.at(local).holder)) continue;
      homes_[local] = captures_.is_captured(local) ? declare_object_home(owner, local) : declare_array_home(local);
    }
  }

  home declare_array_home(symbol local) {
    symbol const holder = make_.fresh(ir_.name_of(local), ir_.types.array(ir_[local].type, 1));
    ir_[holder].traits.insert(lone_item);
    return {holder};
  }

  home declare_object_home(symbol owner, symbol local) {
    symbol const module = ir_.enclosing(owner, role::module);
    symbol const shared =
        ir_.declare({role::class_, flags::synthetic, ir_.names.intern("Shared"), type::none, module, make_.at});
    symbol const field = ir_.declare({role::field, flags::synthetic | flags::mutable_, ir_.names.intern("value"),
                                      ir_[local].type, shared, make_.at});
    return {make_.fresh(ir_.name_of(local), ir_[shared].type), field, add_record_constructor(ir_, shared)};
  }

  ref read_home(home const& place) {
    ref const holder = make_.read(place.holder);
    return present(place.field) ? make_.field_of(holder, place.field) : item_of(holder, make_.int32(0));
  }

  ref write_home(home const& place, ref value) {
    if (!present(place.field)) return set_item(place.holder, make_.int32(0), value);
    return make_(set_field{make_.read(place.holder), place.field, value}, type::void_);
  }

  /// `value` may be absent.
  void start_home(std::vector<ref>& steps, home const& place, ref value) {
    if (present(place.field)) {
      list const first = ir_.sequence({present(value) ? value : make_(zero{}, ir_[place.field].type)});
      return steps.push_back(make_.bind(place.holder, make_(new_{place.constructor, first}, ir_[place.holder].type)));
    }
    steps.push_back(declare_items(place.holder));
    if (present(value)) steps.push_back(write_home(place, value));
  }

  ref with_homes_for(symbols parameters, ref body) {
    if (ir_.is<coroutine>(body))
      return map_children(ir_, body, [&](ref inner) { return with_homes_for(parameters, inner); });
    std::vector<ref> steps;
    for (symbol const parameter : ir_[parameters]) {
      if (present(homes_.at(parameter).holder)) start_home(steps, homes_.at(parameter), make_.read(parameter));
    }
    for (; !steps.empty(); steps.pop_back()) body = make_.starting_with(steps.back(), body);
    return body;
  }

  // Arrays.

  ref item_of(ref array, ref index) {
    return make_.apply(op::array_get, {array, index}, ir_.types.argument(ir_.type_of(array)));
  }

  ref set_item(symbol array, ref index, ref value) {
    return make_.apply(op::array_set, {make_.read(array), index, value}, type::void_);
  }

  ref declare_items(symbol array) {
    ir_[array].traits.insert(own_items);
    return make_.bind(array, make_(zero{}, ir_[array].type));
  }

  /// Declares `array` with the items of `source`, which has not been visited.
  void start_array(std::vector<ref>& steps, symbol array, ref source) {
    if (is_operation(ir_, source, op::array_new)) return start_listed_array(steps, array, first_operand(source));
    bool const is_copy = !is_operation(ir_, source, op::array_filled);
    ref const given = make_.held(visit(is_copy ? source : first_operand(source)), steps, is_copy ? "items" : "item");
    steps.push_back(declare_items(array));
    ref const length = make_.int32(static_cast<std::int32_t>(ir_.types.length_of(ir_[array].type)));
    steps.push_back(make_.count_to(length, [&](ref index) {
      return make_.statements({set_item(array, index, is_copy ? item_of(given, index) : given)});
    }));
  }

  void start_listed_array(std::vector<ref>& steps, symbol array, ref listed) {
    std::vector<ref> items;
    for (ref const item : ir_[ir_.as<list_literal>(listed).items]) items.push_back(visit(item));
    // Code that reads a module's array while its items are worked out must find it unset.
    if (ir_[array].role == role::variable) {
      for (ref& item : items) item = make_.held(item, steps, "item");
    }
    steps.push_back(declare_items(array));
    std::int32_t index = 0;
    for (ref const item : items) steps.push_back(set_item(array, make_.int32(index++), item));
  }

  ref temporary_array(ref source) {
    std::vector<ref> steps;
    symbol const array = make_.fresh("items", ir_.type_of(source));
    start_array(steps, array, source);
    return make_.after(steps, make_.read(array));
  }

  // The walk.

  /// Whether it is a `let` that becomes several statements.
  bool expands(ref node) const {
    if (!ir_.is<let>(node)) return false;
    auto const [variable, value] = ir_.as<let>(node);
    return present(homes_.at(variable).holder) || (present(value) && is_array(value));
  }

  void append_statement(std::vector<ref>& steps, ref node) {
    if (!expands(node)) return steps.push_back(visit(node));
    auto const [variable, value] = ir_.as<let>(node);
    make_.at = ir_.position_of(node);
    if (!present(homes_.at(variable).holder)) return start_array(steps, variable, value);
    start_home(steps, homes_.at(variable), present(value) ? visit(value) : value);
  }

  ref visit(ref old) {
    make_.at = ir_.position_of(old);
    if (ir_.is<block>(old)) return visit_block(old);
    if (expands(old)) return visit_block(make_.statements({old}));
    if (ir_.is<for_>(old) && expands(ir_.as<for_>(old).start)) {
      for_ loop = ir_.as<for_>(old);
      ref const start = std::exchange(loop.start, ref::none);
      return visit_block(make_.statements({start, make_.rebuild(old, loop)}));
    }
    if (is_operation(ir_, old, op::array_new) || is_operation(ir_, old, op::array_filled)) return temporary_array(old);
    // A `construct` copies its arrays last, by when a later value may have changed them.
    auto const writes = [&](ref value) { return ir_.has(value, effects::writes); };
    bool const copies_early = ir_.is<construct>(old) && std::ranges::any_of(ir_[ir_.as<construct>(old).values], writes);
    ref const node = map_children(
        ir_, old, [&](ref part) { return copies_early && is_array(part) ? temporary_array(part) : visit(part); });
    make_.at = ir_.position_of(old);
    return lower_node(node);
  }

  ref visit_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    for (ref const step : ir_[statements]) append_statement(steps, step);
    ref const result = present(value) ? visit(value) : value;
    if (result == value && std::ranges::equal(steps, ir_[statements])) return node;
    return make_.rebuild(node, block{ir_.sequence(steps), result});
  }

  /// Its children have been visited.
  ref lower_node(ref node) {
    if (ir_.is<get, assign>(node) && present(homes_.at(first_symbol(ir_, node)).holder)) {
      home const place = homes_.at(first_symbol(ir_, node));
      return ir_.is<get>(node) ? read_home(place) : write_home(place, ir_.as<assign>(node).value);
    }
    if (ir_.is<lambda>(node)) {
      auto const [parameters, body] = ir_.as<lambda>(node);
      return make_.rebuild(node, lambda{parameters, with_homes_for(parameters, body)});
    }
    if (ir_.is<tail_return>(node) && lends_from_its_frame(node))
      return tempest::detail::plain_return(make_, ir_.as<tail_return>(node).value, false);
    return is_operation(ir_, node, op::address_of) ? with_simple_place(node) : node;
  }

  /// Whether a call gets an array or a pointer that a loop in its place would leave dangling.
  bool lends_from_its_frame(ref node) const {
    bool found = false;
    walk(ir_, node, search::everything(), [&](ref part) {
      if (!ir_.is<call>(part)) return;
      for (ref const given : ir_[ir_.as<call>(part).arguments]) {
        bool const is_local = !ir_.is<get>(given) || ir_[first_symbol(ir_, given)].role == role::local;
        found = found || (is_place(ir_, ir_.type_of(given)) && is_local);
      }
    });
    return found;
  }

  /// Names the parts of the place, so that no pass finds it deep enough to move into a temporary.
  ref with_simple_place(ref node) {
    std::vector<ref> steps;
    ref const simple = map_children(ir_, node, [&](ref place) {
      return map_children(ir_, place, [&](ref part) { return make_.held(part, steps, "target"); });
    });
    return make_.after(steps, simple);
  }

  store& ir_;
  coder make_;
  captures captures_;
  symbol_map<home> homes_;
};

}  // namespace detail

struct places : pass {
  static constexpr std::string_view tag = "places";
  using forbids = set<named>;
  using adds = set<zero, for_range>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) {
    return (ir.types.composed_kinds() & place_kinds) != 0;
  }

  static void run(lowering<places>& make) {
    detail::place_preparer preparer(make.ir);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) { return preparer.lower(owner, body); });
  }
};

}  // namespace tempest::native
