// Which locals closures use.
#pragma once

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest {

/// Answers for the bodies scanned so far.
class closure_marks {
 public:
  /// Takes a declaration's whole body. One without lambdas costs nothing.
  void scan(store const& ir, ref body) {
    may_pause_ = search::for_kinds<coroutine>().may_match(ir, body);
    if (ir.has(body, effects::closes)) scan(ir, body, 0);
  }

  /// Whether a lambda uses the local from outside itself.
  bool is_captured(symbol local) const { return marks_.at(local).captured; }
  /// Whether a call may assign it. A call may resume a coroutine, so near one this holds for all that is captured.
  bool is_assigned_by_closure(symbol local) const { return marks_.at(local).assigned; }

 private:
  struct mark {
    std::uint16_t depth = 0;  ///< How many lambdas surround its declaration.
    bool captured = false, assigned = false;
  };

  void scan(store const& ir, ref node, std::uint16_t depth) {
    if (depth == 0 && !ir.has(node, effects::closes)) return;
    if (ir.is<lambda>(node)) ++depth;
    if (depth != 0) note(ir, node, depth);
    ir.for_children(node, [&](ref child) { scan(ir, child, depth); });
  }

  void note(store const& ir, ref node, std::uint16_t depth) {
    for_bindings(ir, node, [&](symbol declared) { marks_[declared].depth = depth; });
    symbol const used = local_used_by(ir, node);
    if (!present(used) || marks_.at(used).depth >= depth) return;
    marks_[used].captured = true;
    if (ir.is<assign>(node) || may_pause_) marks_[used].assigned = true;
  }

  symbol_map<mark> marks_;
  bool may_pause_ = false;
};

}  // namespace tempest
