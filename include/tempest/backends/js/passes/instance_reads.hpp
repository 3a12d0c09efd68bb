// Marks each class whose constructor reads a field of another instance.
//
//     class Link(previous: Link) { depth = previous.depth + 1 }
//  => the same, with the trait `reads_other_instances` on Link
//
// In JavaScript, the checker learns a plain field from its assignment in the constructor, and takes such a read for a
// use of the field before that. So `hashed_members` has these classes declare their fields.
#pragma once

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

struct instance_reads : pass {
  static constexpr std::string_view tag = "js_instance_reads";
  using keeps = set<form>;

  static void run(lowering<instance_reads>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role != role::constructor) return;
      symbol const nominal = ir[id].owner, receiver = ir.definition_of(id).receiver;
      walk(ir, ir.definition_of(id).body, search::everything(), [&](ref node) {
        if (!ir.is<get_field>(node)) return;
        auto const [object, read] = ir.as<get_field>(node);
        if (ir[read].owner == nominal && !is_read_of(ir, object, receiver)) {
          ir[nominal].traits.insert(reads_other_instances);
        }
      });
    });
  }
};

}  // namespace tempest::js
