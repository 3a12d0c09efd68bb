// error: the program is not lowered to this dialect
// names: does_not_keep<profile, continue_>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

#ifdef MISTAKE
struct profile : without<plain, continue_> {};
#else
struct profile : plain {};
#endif

program<profile> accept(program<plain> const& source) { return source; }
