// error: the program is not lowered to this dialect
// names: does_not_keep<profile, error>
#include <tempest/passes/lower/errors.hpp>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

struct profile : without<core, error, ill_typed> {};
void translate(program<profile> lowered);

void compile(program<> const& source) {
#ifdef MISTAKE
  translate(source);
#else
  translate(pipeline<errors>::run(source));
#endif
}
