// error: a pass is missing or out of order
// names: pass_needs<gotos, statement_form>
#include <tempest/passes/lower/gotos.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

struct hoisted : with<plain, statement_form> {};

#ifdef MISTAKE
using passes = pipeline<narrowing, gotos>;
#else
using passes = pipeline<class_narrowing, gotos>;
#endif

void lower(program<hoisted> const& source) { passes::run(source); }
