// The small changes that only Go needs.
#pragma once

#include <utility>

#include <tempest/backends/go/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/named.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::go {

/// The runtime takes a builder's items as a slice, which is stale once a later operand has changed the builder.
///
///     items.getOr(grow(items), 0)   =>   let operand = grow(items); items.getOr(operand, 0)
struct late_contents : pass {
  static constexpr std::string_view tag = "go_late_contents";
  using forbids = set<named, statement_form>;

  static void run(lowering<late_contents>& make) {
    search const writing = search::for_effects(effects::writes | effects::closes);
    rewrite_bodies(make.ir, writing, [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, writing, [&](ref node) { return with_named_operands(make, node); });
    });
  }

 private:
  static ref with_named_operands(factory& make, ref node) {
    store& ir = make.ir;
    if (!ir.is<operation>(node)) return node;
    auto const [id, operands] = ir.as<operation>(node);
    if (!is_on_listed(id) && id != op::list_builder_set) return node;
    if (ir[ir.type_of(ir[operands].front())].kind == type_kind::list) return node;
    bool is_first = true;
    return map_children(ir, node, [&](ref operand) {
      type const of = ir.type_of(operand);
      if (std::exchange(is_first, false) || !ir.has(operand, effects::writes) || of == type::never) return operand;
      make.at = ir.position_of(operand);
      symbol const held = make.fresh("operand", of);
      return make(block{ir.sequence({make.bind(held, operand)}), make.read(held)}, of);
    });
  }
};

/// Marks the modules' `var`s, before `hoist` and `split` make others mutable that only a top level assigns.
struct shared_variables : pass {
  static constexpr std::string_view tag = "go_shared_variables";
  using keeps = set<form>;

  static void run(lowering<shared_variables>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::variable && ir[id].is(flags::mutable_)) ir[id].traits.insert(shared);
    });
  }
};

/// Exports each type that an export shows, since another package must be able to declare a variable of it.
struct exported_types : pass {
  static constexpr std::string_view tag = "go_exported_types";
  using keeps = set<form>;

  static void run(lowering<exported_types>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (is_nominal(ir[id].role) && ir[id].is(trait::exposed)) ir[id].flags = ir[id].flags | flags::exported;
    });
  }
};

}  // namespace tempest::go
