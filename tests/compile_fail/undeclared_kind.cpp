// error: list this kind in `adds`
// names: pass_omits<guard, try_>
#include <tempest/pipeline/pass.hpp>

using namespace tempest;

struct guard : pass {
#ifndef MISTAKE
  using adds = set<try_>;
#endif
};

ref lower(or_else node, lowering<guard>& make) { return make(try_{node.body, node.fallback}, type::void_); }
