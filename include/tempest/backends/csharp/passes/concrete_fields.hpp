// Marks the fields that can have a builder's own class in place of its interface, which makes calls on them direct.
//
//     class Log { private lines: ListBuilder<String> = new ListBuilder() }
//  => the same, with the trait `concrete` on `lines`
//
// Such a field is private, never changes, and is given a new builder. Any other could hold a list of host code's.
#pragma once

#include <vector>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

/// Whether it makes an empty ListBuilder or MapBuilder.
inline bool is_new_builder(store const& ir, ref node) {
  return is_operation(ir, node, op::list_builder_new) || is_operation(ir, node, op::map_builder_new);
}

struct concrete_fields : pass {
  static constexpr std::string_view tag = "csharp_concrete_fields";
  using keeps = set<form>;

  static void run(lowering<concrete_fields>& make) {
    for_declarations(make.ir, [&](symbol id) {
      if (make.ir[id].role == role::constructor) mark_fields(make.ir, id);
    });
  }

 private:
  static void mark_fields(store& ir, symbol constructor) {
    std::vector<symbol> const fields = fields_of(ir, ir[constructor].owner);
    ref const body = ir.definition_of(constructor).body;
    if (!present(body)) return;
    ir.for_children(body, [&](ref step) {
      if (!ir.is<construct>(step)) return;
      auto const values = ir[ir.as<construct>(step).values];
      for (std::size_t index = 0; index < values.size(); ++index) {
        declaration& held = ir[fields[index]];
        bool const is_new = is_new_builder(ir, values[index]);
        if (is_new && held.is(flags::private_) && !held.is(flags::mutable_)) held.traits.insert(concrete);
      }
    });
  }
};

}  // namespace tempest::csharp
