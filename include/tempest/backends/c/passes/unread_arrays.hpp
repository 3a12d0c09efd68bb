// Takes the trait `read` from each local array whose items are only ever set, so that the printer keeps a C compiler
// from warning of it.
#pragma once

#include <cstdint>

#include <tempest/ir/native_values.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::c {

struct unread_arrays : pass {
  static constexpr std::string_view tag = "c_unread_arrays";
  using keeps = set<form>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return ir.may_have(op_group::places); }

  static void run(lowering<unread_arrays>& make) {
    store& ir = make.ir;
    symbol_map<std::int32_t> reads;
    walk_program(ir, search::everything(), [&](ref node) {
      if (ir.is<get>(node)) ++reads[first_symbol(ir, node)];
      if (is_operation(ir, node, op::array_set))
        --reads[variable_read_by(ir, ir[ir.as<operation>(node).operands].front())];
    });
    for (word index = 1; index < ir.symbol_count(); ++index) {
      symbol const id{index};
      if (native::holds_items(ir, id) && reads.at(id) == 0) ir[id].traits.erase(trait::read);
    }
  }
};

}  // namespace tempest::c
