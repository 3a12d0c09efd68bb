// Makes the value of an atomic update fit to be worked out more than once, from a value that the runtime hands it.
//
//     atomically { names = concat(names, move last); }
//  => atomically { names = concat(old_value names, last); }
#pragma once

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/marking/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

struct old_values : pass {
  static constexpr std::string_view tag = "cpp_old_values";
  using adds = set<old_value>;
  using keeps = set<form>;

  static void run(lowering<old_values>& make) {
    store& ir = make.ir;
    search const updates = search::for_kinds<atomic_update>();
    rewrite_bodies(ir, updates, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, updates,
                     [&](ref node) { return ir.is<atomic_update>(node) ? replace_reads(make, node) : node; });
    });
  }

 private:
  static ref replace_reads(lowering<old_values>& make, ref update) {
    store& ir = make.ir;
    symbol const updated = ir.as<atomic_update>(update).variable;
    return rewrite(ir, update, search::everything(), [&](ref node) {
      make.at = ir.position_of(node);
      if (is_read_of(ir, node, updated)) return make(old_value{updated}, ir.type_of(node));
      return ir.is<move_>(node) ? make.read(ir.as<move_>(node).variable) : node;
    });
  }
};

}  // namespace tempest::cpp
