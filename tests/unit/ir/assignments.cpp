#include <doctest/doctest.h>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// `SET` stands for an assignment of the local `x`.
std::string problems_with(std::string statements) {
  for (std::size_t at = 0; (at = statements.find("SET")) != std::string::npos;)
    statements.replace(at, 3, "(assign x 1)");
  return problems_of(
      read_module("(function f [(c Boolean) (n Int32?)] :bubbles (let (x Int32 :mutable)) " + statements + ")"));
}

}  // namespace

TEST_CASE("a local that every path assigns may be read") {
  for (char const* const statements : {
           "(if c SET SET) x",
           "(if c SET (return)) x",
           "(if c (panic) SET) x",
           "(if c (block SET x))",
           "(if true SET) x",
           "(if (and c (block SET => c)) x)",
           "(if (or c (block SET => c)) (block) x)",
           "(if (op boolean_not (and c (block SET => c))) (return)) x",
           "(while a true (if c (block SET (break a)))) x",
           "(while _ (block SET => c) x) x",
           "(do_while _ SET c) x",
           "(do_while a (block (if c (block SET (continue a))) SET) (op int32_eq x 1))",
           "(for _ _ c SET x)",
           "(labelled a (block (if c (block SET (break a))) (if c (block SET (break a))) SET)) x",
           "(switch 1 (case 1 => SET) (case 2 => (bubble)) => SET) x",
           "(match c (arm true _ SET) (arm false _ SET)) x",
           "(or_else (block (call f c n) SET) SET) x",
           "(if c (block SET (goto a))) SET (landing a) x",
           "(return) (block) x",
           "(repeat [] SET => 0.5 x : Void) x",
           // These depend on when a closure runs, so they are checked as they run.
           "(let g (lambda [] x)) SET (call_value g)",
           "(call_value (lambda [] SET)) x",
           // So is this, which depends on a flag.
           "(let (done :mutable) false) (if c (block SET (assign done true))) (if done x)",
       }) {
    CHECK_MESSAGE(problems_with(statements) == "", std::string(statements));
  }
}

TEST_CASE("a read that some path reaches without an assignment is reported") {
  for (char const* const statements : {
           "(if c SET) x",
           "(if c (block) SET) x",
           "(if c SET x)",
           "(if c (return)) (assign x (op int32_add x 1))",
           "(and c (block SET => c)) x",
           "(if (or c (block SET => c)) x)",
           "(coalesce n (block SET => 0)) x",
           "(while _ c SET) x",
           "(while _ c (block x SET))",
           "(while a true (block (if c (break a)) SET)) x",
           "(do_while a (block (if c (continue a)) SET) c) x",
           "(for a _ c (block (if c (continue a)) SET) x)",
           "(for_range _ i 0 1 SET) x",
           "(for_each _ i \"a\" SET) x",
           "(labelled a (block (if c (block SET (break a))) (if c (break a)) SET)) x",
           "(switch 1 (case 1 => SET)) x",
           "(match c (arm true _ SET) (arm false _ (block))) x",
           "(or_else (block (call f c n) SET) (block)) x",
           "(or_else (block (call f c n) SET) x)",
           "(if c (goto a)) SET (landing a) x",
           "(lambda [] (let (x Int32 :mutable)) (if c SET) x)",
           "(while _ c (block (let (x Int32 :mutable)) (if c SET x)))",
       }) {
    CHECK_MESSAGE(problems_with(statements).ends_with("Unassigned: `x` may be read before it is assigned\n"),
                  std::string(statements));
  }
}

TEST_CASE("many locals and many jumps are checked one by one") {
  std::string lets, writes, reads;
  for (int index = 0; index < 2000; ++index) {
    std::string const local = "v" + std::to_string(index);
    lets += "(let (" + local + " Int32 :mutable))";
    writes += "(assign " + local + " 1)";
    reads += local + ' ';
  }
  std::string const jumps = repeated("(if c (break a))", 2000);
  CHECK(problems_with(lets + "(labelled a (block " + writes + jumps + "))" + reads) == "");
  CHECK(problems_with(lets + "(labelled a (block " + writes + jumps + "SET))" + reads + 'x') != "");
}
