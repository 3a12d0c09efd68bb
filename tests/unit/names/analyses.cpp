#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/analysis/uses.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// For each read of `x` in a function with these statements, `L` if it is the last and `-` if not.
std::string last_uses(std::string const& statements) {
  store const ir = read_valid(R"((function risky [] :bubbles :connected)
                           (function both [(a String) (b String)] :connected)
                           (function f [(x String) (c Boolean)] )" +
                              statements + ")");
  ref const body = ir.definition_of(find(ir, "f")).body;
  uses found(ir);
  found.analyse(body);
  std::string marks;
  walk(ir, body, search::everything(), [&](ref node) {
    if (ir.is<get>(node) && ir.name_of(ir.as<get>(node).variable) == "x") marks += found.is_last_use(node) ? 'L' : '-';
  });
  return marks;
}

}  // namespace

TEST_CASE("a last use has no read after it on any path") {
  CHECK(last_uses("(op log x) (op log x)") == "-L");
  CHECK(last_uses("(if c (op log x) (op log x))") == "LL");
  CHECK(last_uses("(op log x) (if c (op log \"\") (op log x))") == "-L");
  CHECK(last_uses("(if c (op log x) (op log x)) (op log x)") == "--L");
  CHECK(last_uses("(if c (block (op log x) (return))) (op log x)") == "LL");
  CHECK(last_uses("(labelled l (block (op log x) (if c (break l)) (return))) (op log x)") == "-L");
  CHECK(last_uses("(try (block (op log x) (call risky) (return)) (op log x))") == "-L");
}

TEST_CASE("a read that may run again is not last") {
  CHECK(last_uses("(while _ c (op log x))") == "-");
  CHECK(last_uses("(while _ c (block (let x \"\") (op log x)))") == "L");
  CHECK(last_uses("(while _ c (if c (block (op log x) (return))))") == "L");
  CHECK(last_uses("(while _ c (op log x)) (return)") == "-");
  CHECK(last_uses("(op log x) (let g (lambda [] (op log x) (return)))") == "--");
}

TEST_CASE("a read is not last while an earlier operand holds the variable") {
  CHECK(last_uses("(call both x x)") == "--");
  CHECK(last_uses("(for_each _ point x (block (op log x) (return)))") == "--");
}

TEST_CASE("reads and assignments are counted afresh for each analysis") {
  store const ir =
      read_valid("(function f [(p Int32)] (let (n :mutable) 1) (assign n n) (let g (lambda [] (assign n n))))");
  uses found(ir);
  for (int round = 0; round < 2; ++round) {
    found.analyse(ir.definition_of(find(ir, "f")).body);
    CHECK(found.reads(find(ir, "n")) == 2);
    CHECK(found.assignments(find(ir, "n")) == 2);
    CHECK(found.reads(find(ir, "p")) == 0);
  }
}

TEST_CASE("a closure captures what it or one within it uses from outside") {
  store const ir = read_valid(R"(
    (function f [(p Int32) (q Int32)]
      (for _ (let (i :mutable) 0) true (block
        (let turn 1)
        (let outer (lambda []
          (let own p)
          (let inner (lambda [] (assign i (op int32_add own turn)) (assign i p)))
          (let after turn))))))
  )");
  ref const body = ir.definition_of(find(ir, "f")).body;
  captures found(ir);
  found.analyse(body);
  std::vector<std::string> lists;
  walk(ir, body, search::everything(), [&](ref node) {
    if (ir.is<lambda>(node)) lists.push_back(names_of(ir, found.of(node)));
  });
  CHECK(lists == std::vector<std::string>{"p i turn", "i own turn p"});
  CHECK_FALSE(found.is_captured(find(ir, "q")));
  CHECK(found.is_assigned(find(ir, "i")));
  CHECK_FALSE(found.is_assigned(find(ir, "turn")));
  CHECK(found.is_declared_in_loop(find(ir, "turn")));
  CHECK_FALSE(found.is_declared_in_loop(find(ir, "i")));
  CHECK_FALSE(found.is_declared_in_loop(find(ir, "own")));
}

TEST_CASE("references keep the product apart from the tests") {
  store const ir = read_valid(R"(
    (library shapes (module flat (interface Shape :exported) (function spare [] :exported :connected)))
    (library checks (module kit (function check [] -> Int32 :exported :connected)))
    (library app (module top :imports [shapes::flat checks::kit]
      (function draw [(all List<shapes::flat::Shape>)] :exported (op log "drawn"))
      (variable sample Int32 :test_only)
      (test draws [] -> String? (let value (function_ref draw)) (return (null : String?)))
      (body (let sample (call checks::kit::check)))))
  )");
  reference_finder finder(ir);
  module_references const product = finder.of_module(find(ir, "top"), module_part::product);
  CHECK(names_of(ir, product.foreign) == "Shape");
  CHECK(names_of(ir, product.modules) == "flat");
  CHECK(product.uses(op::log));
  CHECK(product.uses(type_kind::list));
  module_references const tests = finder.of_module(find(ir, "top"), module_part::tests);
  CHECK(names_of(ir, tests.foreign) == "Shape check");
  CHECK(names_of(ir, tests.own) == "draw");
  CHECK_FALSE(tests.uses(op::log));
  library_references const needs = finder.of_library(find(ir, "app"));
  CHECK(names_of(ir, needs.product) == "shapes");
  CHECK(names_of(ir, needs.only_tests) == "checks");
}

TEST_CASE("a library's needs include one that only its last module uses") {
  store const ir = read_valid(R"(
    (library early (module one (function first [] :exported :connected)))
    (library late (module two (function second [] :exported :connected)))
    (library app
      (module top :imports [early::one late::two]
        (test tries [] -> String? (call late::two::second) (return (null : String?)))
        (body (call early::one::first)))
      (module next :imports [early::one] (body (call early::one::first)))
      (module last :imports [late::two] (body (call late::two::second))))
  )");
  library_references const needs = reference_finder(ir).of_library(find(ir, "app"));
  CHECK(names_of(ir, needs.product) == "early late");
  CHECK(needs.only_tests.empty());
}

TEST_CASE("a search for identity tests sees into lambdas, and skips other code") {
  store const ir = read_valid(R"(
    (interface I)
    (function same [(a I)] (let test (lambda [] -> Boolean (return (op any_eq a a)))))
    (function equal [(n Int32)] -> Boolean (return (op int32_eq n n)))
  )");
  CHECK(search::for_identity_tests().may_match(ir, ir.definition_of(find(ir, "same")).body));
  CHECK_FALSE(search::for_identity_tests().may_match(ir, ir.definition_of(find(ir, "equal")).body));
}
