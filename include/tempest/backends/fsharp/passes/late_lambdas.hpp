// `named_lambdas`, for a later place than its standard one: in F# it must follow `exits` and `eta_expansion`, which may
// each leave a lambda of several statements.
#pragma once

#include <tempest/passes/lower/named_lambdas.hpp>
#include <tempest/pipeline/running.hpp>

namespace tempest::fsharp {

struct late_lambdas : named_lambdas {
  static void run(lowering<late_lambdas>& make) { tempest::detail::run_pass<named_lambdas>(make.ir, make.rules); }
};

}  // namespace tempest::fsharp
