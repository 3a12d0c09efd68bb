// `gotos`, to stand after `unchecked`, which forgets what it knows of ranges at each place where a `goto` lands.
#pragma once

#include <tempest/passes/lower/gotos.hpp>
#include <tempest/pipeline/running.hpp>

namespace tempest::c {

struct late_gotos : gotos {
  static void run(lowering<late_gotos>& make) { tempest::detail::run_pass<gotos>(make.ir, make.rules); }
};

}  // namespace tempest::c
