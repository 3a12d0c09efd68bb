// error: the program is not lowered to this dialect
// names: requires_pass<snake, wrapping>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

struct wrapping : pass {
  static constexpr std::string_view tag = "wrapping";
  static void run(lowering<wrapping>& /*make*/) {}
};

struct snake : with<core, wrapping> {
  static constexpr target_rules rules{.id = "snake"};
};

#ifdef MISTAKE
program<snake> lower(program<> const& source) { return pipeline<>::run_for<snake>(source); }
#else
program<snake> lower(program<> const& source) { return pipeline<wrapping>::run_for<snake>(source); }
#endif
