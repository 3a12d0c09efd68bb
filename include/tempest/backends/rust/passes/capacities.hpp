// Gives the trait `presized` to each builder of sized numbers that the very next loop fills, one item a turn.
//
//     let items = new ListBuilder<Int16>(); for (i in 0..count) { items.add(f(i)) }
//  => let mut items = Vec::<i16>::with_capacity(list::room_for(count)); ...
#pragma once

#include <cstddef>
#include <string_view>

#include <tempest/analysis/counted_additions.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

/// It reads the traits of `ownership`.
struct capacities : pass {
  static constexpr std::string_view tag = "rust_capacities";
  static constexpr bool only_optimises = true;
  using keeps = set<form>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return ir.may_have(op_group::number_casts); }

  static void run(lowering<capacities>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      walk(ir, ir.definition_of(id).body, search::for_effects(effects::writes | effects::closes), [&](ref node) {
        if (!ir.is<block>(node)) return;
        auto const steps = ir[ir.as<block>(node).statements];
        for (std::size_t index = 1; index < steps.size(); ++index) {
          symbol const builder = new_builder_of_numbers(ir, steps[index - 1]);
          if (!present(builder) || !ir.is<for_range>(steps[index])) continue;
          if (present(count_of_additions(ir, steps[index], builder))) ir[builder].traits.insert(presized);
        }
      });
    });
  }

 private:
  /// The local that the statement declares, if that is a plain `Vec` of sized numbers and is empty. Else none.
  static symbol new_builder_of_numbers(store const& ir, ref step) {
    if (!ir.is<let>(step)) return symbol::none;
    auto const [variable, value] = ir.as<let>(step);
    bool const is_new = ir[variable].is(trait::confined) && is_operation(ir, value, op::list_builder_new);
    return is_new && is_sized_number(ir.types.argument(ir[variable].type)) ? variable : symbol::none;
  }
};

}  // namespace tempest::rust
