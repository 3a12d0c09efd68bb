// Gives the trait `running_total` to each mutable Float64 local.
//
//     var sum = 0.0; for (..) { sum += x; } sums.add(sum);   =>   `sum` is a running total
//
// A native compiler keeps one in memory, throughout the loop that sums it, if it must outlast a call, as the item of a
// growing vector must. So a target may add it to a list in another way.
#pragma once

#include <tempest/passes/marking/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// It stands after every pass that makes a local, as in `run_after<naming, running_totals>`.
struct running_totals : pass {
  static constexpr std::string_view tag = "running_totals";
  static constexpr bool only_optimises = true;
  using keeps = set<form>;

  static void run(lowering<running_totals>& make) {
    for (word index = 1; index < make.ir.symbol_count(); ++index) {
      declaration& declared = make.ir[symbol{index}];
      bool const is_local = declared.role == role::local || declared.role == role::parameter;
      if (is_local && declared.type == type::float64 && declared.is(flags::mutable_)) {
        declared.traits.insert(running_total);
      }
    }
  }
};

}  // namespace tempest
