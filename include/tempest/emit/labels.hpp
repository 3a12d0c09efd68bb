// Which jumps must name their target, and so which loops must show a label.
#pragma once

#include <tempest/emit/syntax.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest {

/// Where a bare `break` and a bare `continue` go from some point in a body.
struct jump_targets {
  symbol of_break = symbol::none, of_continue = symbol::none;

  /// The targets within `node`, given these round it.
  jump_targets within(store const& ir, ref node, syntax const& lang) const {
    if (is_loop(ir, node)) {
      symbol const label = field<"label", loop_kinds>(ir, node);
      return {label, label};
    }
    if (ir.is<switch_>(node) && lang.switches_catch_breaks) return {symbol::none, of_continue};
    return lang.labelled_blocks_catch_jumps && is_jump_barrier(ir, node) ? jump_targets{} : *this;
  }
};

/// Whether some jump must name the loop that has this label. `naming` has noted what stands in the jumps' way.
inline bool needs_label(declaration const& label, syntax const& lang) {
  return label.is(trait::beyond_loop) || (lang.switches_catch_breaks && label.is(trait::beyond_switch)) ||
         (lang.labelled_blocks_catch_jumps && label.is(trait::beyond_block));
}

}  // namespace tempest
