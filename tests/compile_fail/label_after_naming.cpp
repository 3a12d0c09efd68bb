// error: a new symbol needs `named` in `forbids`
// names: pass_omits<looping, named>
#include <tempest/pipeline/pass.hpp>

using namespace tempest;

struct looping : pass {
#ifndef MISTAKE
  using forbids = set<named>;
#endif
};

symbol begin(lowering<looping>& make) { return make.label("again"); }
