// Gives the trait `shared_late` to a host's string that only some branches keep, so that the others do not copy it.
//
//     export let or(text: String, other: String) { if (text.isEmpty) { other } else { "${text}${other}" } }
//  => ... if text.is_empty() { other.into_arc_string() } else { Arc::new(format!("{text}{}", other.as_text())) }
#pragma once

#include <cstddef>
#include <string_view>

#include <tempest/backends/rust/tables/ownership.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

/// It reads the moves of `ownership`, and the traits of `rust_entries`.
struct late_strings : pass {
  static constexpr std::string_view tag = "rust_late_strings";
  static constexpr bool only_optimises = true;
  using keeps = set<form>;

  static void run(lowering<late_strings>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      definition const& defined = ir.definition_of(id);
      if (!ir.is<block>(defined.body)) return;
      for (symbol const parameter : ir[defined.parameters]) {
        declaration& declared = ir[parameter];
        bool const is_kept = declared.is(convertible) && declared.type == type::string && !declared.is(trait::borrowed);
        if (!is_kept || declared.is(flags::mutable_)) continue;
        uses found;
        note_uses(ir, defined.body, parameter, false, found);
        if (found.has_move_in_branch && !found.needs_sharing) declared.traits.insert(shared_late);
      }
    });
  }

 private:
  struct uses {
    bool has_move_in_branch = false;
    bool needs_sharing = false;  ///< Whether a use that is no move needs more than the text.
  };

  static bool only_reads_text(store const& ir, ref node, std::size_t index) {
    if (ir.is<concat>(node)) return !ir.has(node, effects::assigns);
    return ir.is<operation>(node) && !keeps_operand(ir.as<operation>(node).id, index);
  }

  static void note_uses(store const& ir, ref node, symbol parameter, bool is_in_branch, uses& found) {
    std::size_t index = 0;
    ir.for_children(node, [&](ref child) {
      bool const is_branch = is_in_branch || (ir.is<if_, switch_>(node) && index != 0);
      if (variable_read_by(ir, child) != parameter) {
        note_uses(ir, child, parameter, is_branch, found);
      } else if (ir.is<move_>(child)) {
        found.has_move_in_branch = found.has_move_in_branch || is_branch;
      } else if (!only_reads_text(ir, node, index)) {
        found.needs_sharing = true;
      }
      ++index;
    });
  }
};

}  // namespace tempest::rust
