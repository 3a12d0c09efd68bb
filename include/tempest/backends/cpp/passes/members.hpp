// Marks which members override, which are `const`, and which fields are `mutable` or must be released.
//
//     class Tally extends Sized { var n: Int; next: Tally?; size(): Int { n } bump() { n += 1 } }
//  => `size` is `overriding` and a `const_member`, `bump` is neither, and `next` is `released`
//
// An interface's getters are `const`, and so are its methods that give a value. An override is as what it overrides,
// and a class's other methods are `const` unless they change its fields. If one that has to be `const` does, the
// class's `var` fields are `mutable`.
//
// A constructor is a function that returns its object, so one that goes on after its `construct` gets a last `return`.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/value_records.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

class member_marker {
 public:
  explicit member_marker(store& ir) : ir_(ir), planner_(ir) {}

  void mark_members(symbol nominal) {
    class_plan const plan = planner_.plan_of(nominal);
    for (symbol const member : plan.members) {
      if (is_instance_member(ir_[member].role)) mark_overrides(member, plan.slot_of(member));
    }
    if (plan.is_class) find_changers(plan);
    bool has_const_changer = false;
    for (symbol const member : plan.members) {
      if (!may_be_const(member) || !is_const(member, plan)) continue;
      mark(member, const_member);
      has_const_changer = has_const_changer || changers_.contains(member);
    }
    for (symbol const stored : plan.fields) {
      if (has_const_changer && ir_[stored].is(flags::mutable_)) mark(stored, mutable_field);
      if (may_start_chain(nominal, ir_[stored].type)) mark(stored, released);
    }
  }

 private:
  void mark(symbol id, trait found) { ir_[id].traits.insert(found); }
  bool may_be_const(symbol member) const {
    return ir_[member].role == role::method || ir_[member].role == role::getter;
  }

  bool is_const(symbol member, class_plan const& plan) const {
    if (ir_[member].role == role::getter) return true;
    if (plan.is_class && !ir_[member].is(overriding)) return !changers_.contains(member);
    symbol first = member;
    for (inherited_member const& entry : plan.slot_of(member).inherited) {
      if (!ir_[entry.member].is(flags::private_)) first = entry.member;
    }
    return ir_[ir_[first].type].result != type::void_;
  }

  void mark_overrides(symbol member, member_slot const& slot) {
    bool const is_field = ir_[member].role == role::field;
    for (inherited_member const& entry : slot.inherited) {
      declaration const& above = ir_[entry.member];
      if (above.is(flags::private_) || !can_implement(ir_[member], above.role)) continue;
      mark(member, is_field && above.role == role::setter ? overriding_setter : overriding);
    }
  }

  /// Adds to `changers_` the methods and getters that set a field of their object, or call one that does.
  void find_changers(class_plan const& plan) {
    std::vector<std::pair<symbol, symbol>> calls;  // Callee, caller.
    std::vector<symbol> pending;
    for (symbol const member : plan.members) {
      if (!may_be_const(member)) continue;
      walk(ir_, ir_.definition_of(member).body, search::for_effects(effects::writes | effects::closes), [&](ref node) {
        if (ir_.is<set_field>(node) && is_receiver(ir_, ir_.as<set_field>(node).object)) pending.push_back(member);
        if (!ir_.is<call_method>(node) || !is_receiver(ir_, ir_.as<call_method>(node).receiver)) return;
        symbol const callee = ir_.as<call_method>(node).member;
        if (ir_[callee].role == role::setter) return pending.push_back(member);
        calls.emplace_back(callee, member);
      });
    }
    std::sort(calls.begin(), calls.end());
    while (!pending.empty()) {
      symbol const member = pending.back();
      pending.pop_back();
      if (!changers_.insert(member)) continue;
      auto use = std::lower_bound(calls.begin(), calls.end(), std::pair(member, symbol::none));
      for (; use != calls.end() && use->first == member; ++use) pending.push_back(use->second);
    }
  }

  /// Whether a field of the class `owner` may start a chain of any length. Every cycle of classes has a link to one
  /// that is declared no earlier, so links to earlier ones need not count.
  bool may_start_chain(symbol owner, type of) const {
    type_shape const& shape = ir_[of];
    // A value record has no destructor of its own, so any link within it counts.
    if (is_value_record(ir_, of)) return !is_flat(ir_, of);
    if (is_object(ir_, of) && (ir_[shape.declared].role == role::interface || shape.declared >= owner)) {
      return true;
    }
    return shape.kind == type_kind::any || shape.kind == type_kind::function || shape.kind == type_kind::parameter ||
           ir_.types.is_generator(of) ||
           std::ranges::any_of(ir_[shape.arguments], [&](type part) { return may_start_chain(owner, part); });
  }

  store& ir_;
  class_planner planner_;
  id_marks<symbol> changers_;
};

inline void end_with_return(node_factory& make, symbol constructor) {
  store& ir = make.ir;
  ref const body = ir.definition_of(constructor).body;
  if (!present(body)) return;
  auto const before = ir[ir.as<block>(body).statements];
  if ((!before.empty() && ir.is<construct>(before.back())) || !can_complete(ir, body)) return;
  make.at = ir.position_of(body);
  std::vector<ref> steps(before.begin(), before.end());
  steps.push_back(make.give());
  ir.definition_of(constructor).body = make.statements(steps);
}

}  // namespace detail

struct members : pass {
  static constexpr std::string_view tag = "cpp_members";
  using needs = set<statement_form, named>;
  using keeps = set<form>;

  static void run(lowering<members>& make) {
    detail::member_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol id) {
      if (is_nominal(make.ir[id].role)) marker.mark_members(id);
      if (make.ir[id].role == role::constructor) detail::end_with_return(make, id);
    });
  }
};

}  // namespace tempest::cpp
