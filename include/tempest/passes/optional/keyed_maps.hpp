// Keeps a map whose keys the target cannot take under a code for each key, and a set that it lacks as a map.
//
//     MapBuilder<Point, V>                     m[point]                  Set<T>
//  => MapBuilder<String, Pair<Point, V>>       m[keyOf(point)].value     MapBuilder<T, T>
#pragma once

#include <vector>

#include <tempest/passes/optional/values/derivations.hpp>
#include <tempest/passes/rewriting/type_replacement.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// Whether the target's maps take this key, or will once later passes have made an Int32 of it.
inline bool is_own_key(store const& ir, own_forms const& own, type key) {
  type_kind const kind = ir[key].kind;
  if (key == type::int32 || key == type::string || kind == type_kind::parameter || key <= type::never) return true;
  bool const is_small = about_number(key).carrier == type::int32 && key != type::uint32;
  if (is_enum(ir, key) ? !own.enums : is_small && !contains(own.types, kind)) return true;
  return own.is_key != nullptr && own.is_key(ir, key);
}

inline bool needs_other_map(store const& ir, own_forms const& own, type of) {
  if (!contains(keyed_kinds, ir[of].kind) || !present(ir[of].arguments)) return false;
  return !is_own_key(ir, own, ir.types.argument(of)) ||
         (ir[of].kind == type_kind::set && !contains(own.types, type_kind::set));
}

class map_recoder {
 public:
  map_recoder(store& ir, own_forms const& own) : ir_(ir), own_(own), make_(ir), derived_(make_) {}

  void run() {
    replacement_.run();
    derived_.finish();
  }

 private:
  type new_type(type old, type rebuilt) {
    if (!needs_other_map(ir_, own_, old)) return rebuilt;
    type const key = ir_.types.argument(old);
    type const code = is_own_key(ir_, own_, key) ? key : derived_.key_type(key);
    if (ir_[old].kind == type_kind::set) return ir_.types.core(type_kind::map_builder, {code, key});
    return ir_.types.core(ir_[old].kind, {code, ir_.types.core(type_kind::pair, ir_[rebuilt].arguments)});
  }

  ref code_of(ref key) { return is_own_key(ir_, own_, ir_.type_of(key)) ? key : derived_.key(key); }

  ref new_node(ref old, ref node) {
    if (!ir_.is<operation>(old)) return node;
    auto const [id, before] = ir_.as<operation>(old);
    if (!is_on_maps(id) && group_of(id) != op_group::sets) return node;
    bool const makes_one = id == op::map_new || !present(before);
    if (!needs_other_map(ir_, own_, ir_.type_of(makes_one ? old : ir_[before].front()))) return node;
    derived_.module = replacement_.module;
    auto const operands = ir_[ir_.as<operation>(node).operands];
    return is_on_maps(id) ? on_map(id, operands, node) : on_set(id, operands, ir_.type_of(node));
  }

  ref on_set(op id, std::span<ref const> operands, type result) {
    std::vector<ref> steps;
    switch (id) {
      case op::set_new: return make_.apply(op::map_builder_new, {}, result);
      case op::set_length: return make_.apply(op::map_length, {operands[0]});
      case op::set_has: return make_.apply(op::map_has, {operands[0], code_of(operands[1])});
      case op::set_to_list: return make_.apply(op::map_values, {operands[0]});
      case op::set_remove: {
        ref const set = make_.held(operands[0], steps, "set"), code = make_.held(code_of(operands[1]), steps, "key");
        ref const removal = make_.statements({make_.apply(op::map_builder_remove, {set, code})});
        ref const sure = make_(or_else{removal, make_(panic{}, type::never)}, type::void_);
        return make_.after(steps, make_.branch(make_.apply(op::map_has, {set, code}), make_.statements({sure})));
      }
      default: {
        ref const set = make_.held(operands[0], steps, "set"), item = make_.held(operands[1], steps, "item");
        return make_.after(steps, make_.apply(op::map_builder_set, {set, code_of(item), item}));
      }
    }
  }

  ref on_map(op id, std::span<ref const> operands, ref node) {
    std::vector<ref> steps;
    switch (id) {
      case op::map_new: {
        symbol const entry = make_.parameter("entry", ir_.types.argument(ir_.type_of(operands[0])));
        ref const coded =
            make_.apply(op::pair_new, {code_of(make_.apply(op::pair_key, {make_.read(entry)})), make_.read(entry)});
        return make_.apply(id, {make_.apply(op::list_map, {operands[0], make_.closure({entry}, coded)})});
      }
      case op::map_has: return make_.apply(id, {operands[0], code_of(operands[1])});
      case op::map_get:
      case op::map_builder_remove:
        return make_.apply(op::pair_value, {make_.apply(id, {operands[0], code_of(operands[1])})});
      case op::map_get_or: {
        ref const map = make_.held(operands[0], steps, "map"), code = make_.held(code_of(operands[1]), steps, "key");
        ref const fallback = make_.held(operands[2], steps, "fallback");
        ref const found = make_.apply(op::pair_value, {make_.apply(op::map_get, {map, code})});
        return make_.after(steps, make_(or_else{found, fallback}, ir_.type_of(node)));
      }
      case op::map_builder_set: {
        ref const map = make_.held(operands[0], steps, "map"), key = make_.held(operands[1], steps, "key");
        return make_.after(steps, make_.apply(id, {map, code_of(key), make_.apply(op::pair_new, {key, operands[2]})}));
      }
      case op::map_to_list: return make_.apply(op::map_values, {operands[0]});
      case op::map_keys:
      case op::map_values:
        return walked(op::map_to_list_with, operands[0],
                      [&](ref key, ref value) { return id == op::map_keys ? key : value; });
      case op::map_to_list_with:
      case op::map_for_each: {
        ref const map = make_.held(operands[0], steps, "map"), visitor = make_.held(operands[1], steps, "visitor");
        return make_.after(steps, walked(id, map, [&](ref key, ref value) {
                             return make_(call_value{visitor, ir_.sequence({key, value})},
                                          ir_[ir_.type_of(visitor)].result);
                           }));
      }
      default: return node;
    }
  }

  /// An operation whose callback gives `use(ref key, ref value)`.
  template <class Use>
  ref walked(op id, ref map, Use const& use) {
    auto const arguments = ir_.types.arguments(ir_.type_of(map));
    symbol const code = make_.parameter("code", arguments[0]), entry = make_.parameter("entry", arguments[1]);
    ref const result =
        use(make_.apply(op::pair_key, {make_.read(entry)}), make_.apply(op::pair_value, {make_.read(entry)}));
    return make_.apply(id, {map, make_.closure({code, entry}, result)});
  }

  store& ir_;
  own_forms const& own_;
  coder make_;
  derivations derived_;
  type_replacement replacement_{make_, [this](type old, type rebuilt) { return new_type(old, rebuilt); },
                                [this](ref old, ref node) { return new_node(old, node); }};
};

}  // namespace detail

struct keyed_maps : pass {
  static constexpr std::string_view tag = "keyed_maps";
  using forbids = set<named>;
  using adds = set<for_range, or_else>;

  static bool has_work(store const& ir, target_rules const& rules) {
    for (word index = index_of(last_basic_type) + 1; index < ir.types.size(); ++index) {
      if (detail::needs_other_map(ir, rules.own, type{index})) return true;
    }
    return false;
  }

  static void run(lowering<keyed_maps>& make) { detail::map_recoder(make.ir, make.rules.own).run(); }
};

}  // namespace tempest
