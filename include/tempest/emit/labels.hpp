// Which jumps must name their target, and so which loops must show a label.
#pragma once

#include <vector>

#include <tempest/emit/syntax.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Where a bare `break` and a bare `continue` go from some point in a body.
struct jump_targets {
  symbol of_break = symbol::none, of_continue = symbol::none;

  /// The targets within `node`, given these round it.
  jump_targets within(store const& ir, ref node, syntax const& lang) const {
    if (ir.is<while_, do_while, for_, for_range, for_each>(node)) {
      symbol const label{ir.word_at(node, 0)};
      return {label, label};
    }
    if (ir.is<switch_>(node) && lang.switches_catch_breaks) return {symbol::none, of_continue};
    if (!lang.labelled_blocks_catch_jumps) return *this;
    bool const guards_a_block = ir.is<or_else, try_>(node) && !is_lone_attempt(ir, ref{ir.word_at(node, 0)});
    return ir.is<labelled>(node) || guards_a_block ? jump_targets{} : *this;
  }
};

class label_uses {
 public:
  /// Whether a jump names `label`, which `loop` declares. Each nest of loops is walked once.
  bool is_named(store const& ir, ref loop, symbol label, syntax const& lang) {
    if (!present(label) || !ir.has(loop, effects::jumps)) return false;
    if (uses_.size() < ir.symbol_count()) uses_.resize(ir.symbol_count());
    if (uses_[index_of(label)] == use::unknown) survey(ir, loop, {}, lang);
    return uses_[index_of(label)] == use::named;
  }

 private:
  enum class use : std::uint8_t { unknown, bare, named };

  void survey(store const& ir, ref node, jump_targets outer, syntax const& lang) {
    if (!ir.has(node, effects::jumps)) return;
    if (ir.is<break_, continue_>(node)) {
      symbol const label{ir.word_at(node, 0)};
      if (label != (ir.is<break_>(node) ? outer.of_break : outer.of_continue)) uses_[index_of(label)] = use::named;
      return;
    }
    jump_targets const inner = outer.within(ir, node, lang);
    if (inner.of_continue != outer.of_continue) uses_[index_of(inner.of_continue)] = use::bare;
    ir.for_children(node, [&](ref child) { survey(ir, child, inner, lang); });
  }

  std::vector<use> uses_;
};

}  // namespace tempest
