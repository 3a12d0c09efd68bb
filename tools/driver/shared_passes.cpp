// The unit of every standard pass.
#define TEMPEST_PASS_LINKAGE
#include "shared_passes.hpp"
