// error: the kind has no field of this name
// names: for_each
#include <tempest/ir/accessors.hpp>

using namespace tempest;

#ifdef MISTAKE
word const condition = field_index<"condition", for_each>();
#else
word const condition = field_index<"condition", while_>();
#endif
