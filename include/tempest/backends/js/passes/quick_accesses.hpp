// Makes hot code read and store a list's items by subscripts of its own.
//
//     while (...) { totals[i] = items[i]; }
//  => while (...) { totals[within(i, totals.length)] = items[i] ?? at(items, i); }
//
// V8 learns what kind of array each subscript gets, and one in the runtime would get every kind.
#pragma once

#include <span>
#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/scripted/print/lists.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

namespace detail {

class access_quickener {
 public:
  /// In a hot function all code is hot. In another, only the bodies of loops are.
  access_quickener(store& ir, bool is_hot_function) : ir_(ir), is_hot_function_(is_hot_function) {}

  ref visit(ref node, bool is_hot) {
    if (!ir_.has(node, effects::panics | effects::closes)) return node;
    if (!is_hot && !ir_.has(node, effects::statement | effects::closes)) return node;
    ref const changed = visit_children(node, is_hot);
    if (!is_hot || !ir_.is<operation>(node)) return changed;
    list const operands = ir_.as<operation>(changed).operands;
    if (can_read_quickly(node)) return ir_.add(quick_read{operands, node}, ir_.type_of(node), ir_.position_of(node));
    return can_store_quickly(node) ? ir_.add(quick_store{operands}, type::void_, ir_.position_of(node)) : changed;
  }

 private:
  ref visit_children(ref node, bool is_hot) {
    if (ir_.is<lambda>(node)) is_hot = is_hot_function_;
    ref const repeated = is_loop(ir_, node) ? body_of_loop(ir_, node) : ref::none;
    return map_children(ir_, node, [&](ref child) {
      if (child == repeated) return visit(child, true);
      // The steps of a `for_` must stay the simple statements that they are.
      return ir_.is<for_>(node) ? visit_children(child, is_hot) : visit(child, is_hot);
    });
  }

  bool can_read_quickly(ref node) const {
    if (!is_form_of(ir_, node, op::list_get) || has_claim(ir_, node, claims::within)) return false;
    auto const operands = ir_[ir_.as<operation>(node).operands];
    return scripted::is_kept_list(ir_, operands[0]) && scripted::is_rereadable(ir_, operands[1]);
  }

  /// The index is checked before the value is evaluated, so that must not show.
  bool can_store_quickly(ref node) const {
    if (!is_form_of(ir_, node, op::list_builder_set)) return false;
    auto const operands = ir_[ir_.as<operation>(node).operands];
    ref const holder = ir_.is<get_field>(operands[0]) ? ir_.as<get_field>(operands[0]).object : operands[0];
    return ir_.is<get>(unconverted(ir_, holder)) && !ir_.has(operands[1], effects::writes) &&
           is_harmless(ir_.effects_of(operands[2]));
  }

  store& ir_;
  bool is_hot_function_;
};

}  // namespace detail

/// It runs after `hot_code`.
struct quick_accesses : pass {
  static constexpr std::string_view tag = "js_quick_accesses";
  using adds = set<quick_read, quick_store>;
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<quick_accesses>& make) {
    store& ir = make.ir;
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) {
      bool const is_hot = ir[owner].is(trait::hot);
      return ir[owner].is(trait::has_hot_loops) ? detail::access_quickener(ir, is_hot).visit(body, is_hot) : body;
    });
  }
};

}  // namespace tempest::js
