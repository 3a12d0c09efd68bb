// error: a pass is missing or out of order
// names: pass_forbids<coroutines, named>
#include <tempest/passes/lower/coroutines.hpp>
#include <tempest/passes/lower/errors.hpp>
#include <tempest/passes/naming/naming.hpp>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

#ifdef MISTAKE
using passes = pipeline<errors, naming, coroutines>;
#else
using passes = pipeline<errors, coroutines, naming>;
#endif

void lower(program<> const& source) { passes::run(source); }
