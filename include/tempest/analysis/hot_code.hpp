// Which functions probably run often, so that a translator may spend text on their speed.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// A function is hot if it calls itself, or if a loop, a lambda or a hot function of its module calls it. Callees are
/// told apart only by name, so a call through an interface warms each implementation. Tests warm nothing.
class hot_code {
 public:
  explicit hot_code(store const& ir) : ir_(ir) {}

  /// Forgets the module before.
  void scan(symbol module) {
    hot_.clear();
    bodies_.clear();
    if (!ir_.optimise) return;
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

  bool has(symbol function) const { return hot_.contains(ir_[function].name); }

 private:
  void note_calls(ref node, name caller, bool repeats) {
    if (!ir_.has(node, effects::calls | effects::closes)) return;
    if (ir_.is<call, call_method>(node)) {
      name const callee = ir_[ir_.is<call>(node) ? ir_.as<call>(node).callee : ir_.as<call_method>(node).member].name;
      if ((repeats || callee == caller) && hot_.insert(callee)) pending_.push_back(callee);
    }
    repeats = repeats || is_loop(ir_, node) || ir_.is<lambda>(node);
    ir_.for_children(node, [&](ref child) { note_calls(child, caller, repeats); });
  }

  store const& ir_;
  id_marks<name> hot_;
  std::vector<name> pending_;
  std::vector<std::pair<name, ref>> bodies_;
};

}  // namespace tempest
