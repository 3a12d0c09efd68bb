// The unit of the Temper front end.
#include "failure.hpp"
#include "units.hpp"

namespace tempest::driver {

store compile_temper(compile_request /*request*/) { throw failure("this build has no front end", unavailable); }

}  // namespace tempest::driver
