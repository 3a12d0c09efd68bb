// Marks the code that probably runs often, where a target may spend text on speed.
//
//     function step() { ... }  function run() { while (...) { step(); } }
//  => `step` has `trait::hot`, and both have `trait::has_hot_loops`
//
// A function is hot if it calls itself, or if a loop, a lambda or a hot function of its module calls it. Callees are
// told apart only by name, so a call through an interface warms each implementation. A test warms nothing, and its
// loops are not hot.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

class hot_marker {
 public:
  explicit hot_marker(store& ir) : ir_(ir) {}

  void mark_module(symbol module) {
    find_hot_names(module);
    for_declarations(ir_, module, [&](symbol id) {
      if (ir_[id].role == role::test || !present(ir_.definition_of(id).body)) return;
      ir_[id].traits.insert(trait::has_hot_loops);
      if (id != module && hot_.contains(ir_[id].name)) ir_[id].traits.insert(trait::hot);
    });
  }

 private:
  void find_hot_names(symbol module) {
    hot_.clear();
    bodies_.clear();
    for_declarations(ir_, module, [&](symbol id) {
      ref const body = ir_.definition_of(id).body;
      if (ir_[id].role == role::test || !ir_.has(body, effects::calls | effects::closes)) return;
      bodies_.emplace_back(ir_[id].name, body);
      note_calls(body, ir_[id].name, false);
    });
    std::sort(bodies_.begin(), bodies_.end());
    while (!pending_.empty()) {
      name const warmed = pending_.back();
      pending_.pop_back();
      auto at = std::lower_bound(bodies_.begin(), bodies_.end(), std::pair(warmed, ref::none));
      for (; at != bodies_.end() && at->first == warmed; ++at) note_calls(at->second, warmed, true);
    }
  }

  void note_calls(ref node, name caller, bool repeats) {
    if (!ir_.has(node, effects::calls | effects::closes)) return;
    if (ir_.is<call, call_method>(node)) {
      name const callee = ir_[ir_.is<call>(node) ? ir_.as<call>(node).callee : ir_.as<call_method>(node).member].name;
      if ((repeats || callee == caller) && hot_.insert(callee)) pending_.push_back(callee);
    }
    repeats = repeats || is_loop(ir_, node) || ir_.is<lambda>(node);
    ir_.for_children(node, [&](ref child) {
      if (ir_.has(child, effects::calls | effects::closes)) note_calls(child, caller, repeats);
    });
  }

  store& ir_;
  id_marks<name> hot_;
  std::vector<name> pending_;  ///< Hot names whose bodies have yet to warm their callees.
  std::vector<std::pair<name, ref>> bodies_;
};

/// Replaces each outermost hot part of a body by `change(ref)`: all of it, or else its loops and lambdas.
template <class Change>
ref rewrite_hot_parts(store& ir, symbol owner, ref node, Change const& change) {
  if (!ir[owner].is(trait::has_hot_loops)) return node;
  if (ir[owner].is(trait::hot) || is_loop(ir, node) || ir.is<lambda>(node)) return change(node);
  if (!ir.has(node, effects::statement | effects::closes)) return node;
  return map_children(ir, node, [&](ref child) { return rewrite_hot_parts(ir, owner, child, change); });
}

}  // namespace detail

struct hot_code : pass {
  static constexpr std::string_view tag = "hot_code";
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<hot_code>& make) {
    detail::hot_marker marker(make.ir);
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) marker.mark_module(module);
    }
  }
};

}  // namespace tempest
