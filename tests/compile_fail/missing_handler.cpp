// error: a kind has no handler
// names: no_handler_for<printer, concat>
#include <tempest/pipeline/program.hpp>

using namespace tempest;

struct tiny {
  using members = set<string_literal, concat>;
};

struct printer {
  void operator()(string_literal, ref) {}
#ifndef MISTAKE
  void operator()(concat, ref) {}
#endif
};

void print(store const& ir, ref node, printer& out) { visit<tiny>(ir, node, out); }
