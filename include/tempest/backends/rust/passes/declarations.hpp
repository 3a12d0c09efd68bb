// Marks how Rust declares each variable and class, with the traits in `kinds.hpp`.
//
//     let f() { var a; if (c) { a = 1 } else { a = 2 }; var b = 1; b = 2; }
//  => fn f() { let a; if c { a = 1 } else { a = 2 }; let mut b = 1; b = 2; }
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

/// Marks the locals that one path may assign twice, counting a `let` that has a value.
class reassignment_finder {
 public:
  explicit reassignment_finder(store& ir) : ir_(ir) {}

  void visit(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return;
    word const outer_loop = loop_;
    if (is_loop(ir_, node)) loop_ = ++time_;
    std::size_t const outer_leavers = leavers_.size();
    open_.push_back({++time_, ir_.is<if_, switch_>(node)});
    ref previous = ref::none;
    word before = 0;
    ir_.for_children(node, [&](ref child) {
      if (ir_.is<assign>(previous) && ir_.is<block>(node) && ir_.is<break_>(child))
        note_leaver(previous, child, before);
      if (ir_.is<assign>(child)) before = last_assigned(ir_.as<assign>(child).variable);
      previous = child;
      visit(child);
    });
    open_.pop_back();
    if (ir_.is<labelled>(node)) land_leavers(ir_.as<labelled>(node).label, outer_leavers);
    loop_ = outer_loop;
    if (ir_.is<let>(node) && !present(ir_.as<let>(node).value)) unset_[ir_.as<let>(node).variable] = {loop_, 0};
    if (ir_.is<assign>(node)) note(ir_.as<assign>(node).variable);
  }

 private:
  struct ancestor {
    word entered;
    bool is_choice;
  };
  struct unset_local {
    word loop, last_assigned;
  };

  word last_assigned(symbol variable) const {
    auto const known = unset_.find(variable);
    return known == unset_.end() ? 0 : known->second.last_assigned;
  }

  /// An assignment just before a `break` counts as made where that lands.
  void note_leaver(ref assignment, ref jump, word before) {
    auto const known = unset_.find(ir_.as<assign>(assignment).variable);
    if (known == unset_.end()) return;
    known->second.last_assigned = before;
    leavers_.emplace_back(ir_.as<break_>(jump).label, known->first);
  }

  void land_leavers(symbol label, std::size_t first) {
    for (auto const& [target, variable] : std::span(leavers_).subspan(first)) {
      if (target == label) unset_[variable].last_assigned = ++time_;
    }
  }

  /// Two assignments exclude each other if the nearest node round both is a choice.
  void note(symbol variable) {
    auto const known = unset_.find(variable);
    if (known == unset_.end() || known->second.loop != loop_) return ir_[variable].traits.insert(reassigned);
    word const before = std::exchange(known->second.last_assigned, ++time_);
    auto const after_common = std::ranges::lower_bound(open_, before, {}, &ancestor::entered);
    if (before != 0 && !std::prev(after_common)->is_choice) ir_[variable].traits.insert(reassigned);
  }

  store& ir_;
  std::unordered_map<symbol, unset_local> unset_;
  std::vector<ancestor> open_;
  std::vector<std::pair<symbol, symbol>> leavers_;  ///< A label, and a local assigned on the way to it.
  word time_ = 0, loop_ = 0;
};

}  // namespace detail

struct declarations : pass {
  static constexpr std::string_view tag = "rust_declarations";
  using keeps = set<form>;

  static void run(lowering<declarations>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      ref const body = ir.definition_of(id).body;
      if (ir.has(body, effects::assigns | effects::closes)) detail::reassignment_finder(ir).visit(body);
      if (ir[id].role == role::module && present(body))
        ir.for_children(body, [&](ref step) { mark_inlined(ir, step); });
      walk(ir, body, search::for_effects(effects::statement | effects::calls | effects::closes), [&](ref node) {
        if (ir.is<new_>(node)) ir[ir[ir.as<new_>(node).constructor].owner].traits.insert(instantiated);
        if (ir.is<block>(node)) mark_cast_subject(ir, ir.as<block>(node));
        if (ir.is<for_each>(node)) mark_copied_sequence(ir, ir.as<for_each>(node));
      });
    });
  }

 private:
  static void mark_inlined(store& ir, ref step) {
    if (!ir.is<let>(step)) return;
    let const binding = ir.as<let>(step);
    declaration& variable = ir[binding.variable];
    if (variable.role != role::variable || variable.is(flags::mutable_)) return;
    if (is_scalar(variable.type) && is_constant(ir, binding.value)) variable.traits.insert(inlined);
  }

  static void mark_copied_sequence(store& ir, for_each loop) {
    if (!ir.has(loop.body, effects::assigns)) return;
    walk(ir, loop.sequence, search::for_effects(effects::reads_var), [&](ref part) {
      if (ir[variable_read_by(ir, part)].is(reassigned)) ir[loop.variable].traits.insert(from_copied_sequence);
    });
  }

  /// In `{ let subject = f(); if (subject is T) { subject as T } else { fallback } }`, unless `fallback` reads it.
  static void mark_cast_subject(store& ir, block whole) {
    auto const steps = ir[whole.statements];
    if (steps.size() != 1 || !ir.is<let>(steps.front()) || !ir.is<if_, coalesce>(whole.value)) return;
    symbol const subject = ir.as<let>(steps.front()).variable;
    ref const fallback =
        ir.is<if_>(whole.value) ? ir.as<if_>(whole.value).otherwise : ir.as<coalesce>(whole.value).fallback;
    if (!ir[subject].is(flags::mutable_) && !reads_variable(ir, fallback, subject))
      ir[subject].traits.insert(cast_subject);
  }
};

}  // namespace tempest::rust
