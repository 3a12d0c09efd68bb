// What `prune` drops. The files in tests/passes/prune show what it changes.
#include <tempest/passes/prune.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

std::string survivors(std::string const& text) {
  store ir = read_valid(text);
  target_rules const rules;
  lowering<prune> make(ir, rules);
  prune::run(make);
  CHECK_MESSAGE(validate(ir, kind_mask().set()), render(ir.problems, ir.sources));
  std::vector<symbol> left;
  for_declarations(ir, [&](symbol id) {
    if (ir[id].role > role::module && ir[id].role != role::constructor) left.push_back(id);
  });
  return names_of(ir, left);
}

}  // namespace

TEST_CASE("only what a root reaches survives") {
  CHECK(survivors(R"((function used [] (return)) (function cycle [] (call cycle)) (function kept [] :keep (return))
                     (function shown [] :exported (return)) (interface Unseen) (variable quiet Int32)
                     (body (let quiet 1) (call used)))") == "used kept shown");
}

TEST_CASE("dropped code reaches nothing") {
  CHECK(survivors("(function helper [] (return)) (function f [] :exported (let g (function_ref helper)))") == "f");
  CHECK(survivors(R"((function helper [] (return))
                     (class C :exported (field hook (fn []) :private)
                       (constructor [] (construct (function_ref helper)))))") == "C");
}

TEST_CASE("a sealed interface keeps its cases, and host code keeps public members") {
  CHECK(survivors(R"((interface Shape :exported :sealed (method area []))
                     (class Dot :extends [Shape] (constructor [] (construct)) (method area [] (return))
                       (method own [] :private (return))))") == "Shape area Dot area");
}
