// error: the program is not lowered to this dialect
// names: lacks_the_rules_of<snake>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

struct snake : core {
  static constexpr target_rules rules{.id = "snake"};
};

struct moon : core {
  static constexpr target_rules rules{.id = "moon"};
};

#ifdef MISTAKE
program<snake> lower(program<> const& source) { return pipeline<>::run_for<moon>(source); }
#else
program<snake> lower(program<> const& source) { return pipeline<>::run_for<snake>(source); }
#endif
