// Gives the trait `has_null_twin` to the type parameters that need a second one. ir/optionals.hpp says why.
//
//     let pad<T>(items: ListBuilder<T?>)   =>   `T` has a twin, and C# writes `Pad<T, TOrNull>(IList<TOrNull> items)`
#pragma once

#include <tempest/analysis/null_twins.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct null_twinning : pass {
  static constexpr std::string_view tag = "null_twinning";
  using keeps = set<form>;

  static void run(lowering<null_twinning>& make) {
    store& ir = make.ir;
    null_twins const twins(ir, make.rules.twins_every_optional);
    if (twins.is_empty()) return;
    for (word index = 1; index < ir.symbol_count(); ++index) {
      if (twins.has_twin(symbol{index})) ir[symbol{index}].traits.insert(trait::has_null_twin);
    }
  }
};

}  // namespace tempest
