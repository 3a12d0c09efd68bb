// What `prune` drops. The files in tests/passes/prune show what it changes.
#include <tempest/passes/optimise/prune.hpp>
#include <tempest/passes/prepare.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

store after_prune(store ir) {
  target_rules const rules;
  lowering<prune> make(ir, rules);
  prune::run(make);
  CHECK_MESSAGE(validate(ir, kind_mask().set()), render(ir.problems, ir.sources));
  return ir;
}

store prepared(std::string const& text) { return prepare(program<core>::adopt(read_valid(text))).release(); }

std::string survivors(store const& source) {
  store const ir = after_prune(source);
  std::vector<symbol> left;
  for_declarations(ir, [&](symbol id) {
    if (ir[id].role > role::module && ir[id].role != role::constructor) left.push_back(id);
  });
  return names_of(ir, left);
}

std::string survivors(std::string const& text) {
  std::string const left = survivors(read_valid(text));
  CHECK(survivors(prepared(text)) == left);
  return left;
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

TEST_CASE("a type goes with the last code that mentions it") {
  CHECK(survivors("(interface I) (function f [] :exported (let none (null : I?)))") == "f");
  CHECK(
      survivors(
          "(interface I) (function f [] -> Boolean :exported (let none (null : I?)) (return (is_null (null : I?))))") ==
      "I f");
  CHECK(survivors(R"((interface I) (class C :extends [I] (constructor [] (construct)))
                     (function f [] :exported (let unread (some (new C)))))") == "I C f");
}

TEST_CASE("a prepared body is tidied once, unless a pass changes it") {
  store source = prepared(R"((function g [] (return)) (function f [] :exported (let unread 1) (call g))
                             (function h [] :exported (let spare 2)))");
  symbol const f = find(source, "f"), h = find(source, "h");
  ref const first_new = factory(source).int32(0);
  ref const tidied = after_prune(source).definition_of(f).body;
  CHECK(tidied != source.definition_of(f).body);
  CHECK(tidied < first_new);
  source.definition_of(f).body = factory(source).statements({});
  CHECK(survivors(source) == "f h");
  CHECK(after_prune(source).definition_of(h).body < first_new);
}

TEST_CASE("a sealed interface keeps its cases, and host code keeps public members") {
  CHECK(survivors(R"((interface Shape :exported :sealed (method area []))
                     (class Dot :extends [Shape] (constructor [] (construct)) (method area [] (return))
                       (method own [] :private (return))))") == "Shape area Dot area");
}
