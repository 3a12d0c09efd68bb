// Erases the type parameters that would have no end of instances, for targets that make one for each type argument.
//
//     interface Seq<T> { get first(): T; chunked(): Seq<List<T>> { new One<List<T>>([first]) } }
//     s.first + 1
//  => interface Seq { get first(): AnyValue; chunked(): Seq { new One([first]) } }
//     (s.first as Int) + 1
//
// All other generics stay as they are. A List, Map, Pair or function is converted where it enters or leaves erased
// code. A builder, or anything else that changes, cannot be, and that is reported.
#pragma once

#include <tempest/analysis/growing_generics.hpp>
#include <tempest/passes/lower/erasure/eraser.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Under `target_rules::instances`, each use of a generic needs only finitely many instances.
struct finite_generics : fact {
  static void verify(store& ir, target_rules const& rules) {
    breach_reporter const report(ir, "erasure");
    for (symbol const parameter : growing_type_parameters(ir, rules.instances)) {
      report(parameter, "would stand for ever larger types");
    }
  }
};

struct erasure : pass {
  static constexpr std::string_view tag = "erasure";
  using forbids = set<named, statement_form, match_, partial_call, tail_return>;
  using adds = set<finite_generics>;

  static void run(lowering<erasure>& make) {
    std::vector<symbol> const growing = growing_type_parameters(make.ir, make.rules.instances);
    if (!growing.empty()) detail::growth_eraser(make, growing).run();
  }
};

}  // namespace tempest
