#include <doctest/doctest.h>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/factory.hpp>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

bool completes(std::string const& statements) {
  store const ir = read_module("(function f [(c Boolean)] :bubbles " + statements + ")");
  REQUIRE(problems_of(ir) == "");
  symbol const module = ir.definition_of(ir.libraries.front()).members.front();
  return can_complete(ir, ir.definition_of(ir.definition_of(module).members.front()).body);
}

struct scratch {
  store ir;
  factory make{ir};
  symbol library = ir.declare({role::library, flags::none, ir.names.intern("demo")});
  symbol module = ir.declare({role::module, flags::none, name::none, type::none, library});

  std::string check(std::initializer_list<ref> statements) {
    ir.definition_of(module).body = make.statements(statements);
    CHECK(!is_valid(ir));
    return ir.problems.empty() ? "" : std::string(ir.problems[0].code);
  }
};

}  // namespace

TEST_CASE("completion follows jumps, loops and handlers") {
  for (char const* const statements :
       {"(block)", "(if c (return))", "(while _ c (return))", "(while a true (while _ true (break a)))",
        "(labelled a (block (if c (break a)) (return)))", "(do_while a (continue a) c)", "(or_else (bubble) (block))",
        "(and c (return))", "(switch 1 (case 1 => (return)))", "(lambda [] (return))",
        "(if c (goto a)) (return) (landing a)", "(while a true (op log (block (break a) => \"\")))",
        "(for_range _ i 0 1 (return))"}) {
    CHECK_MESSAGE(completes(statements), std::string(statements));
  }
  for (char const* const statements :
       {"(return) (block)", "(if c (return) (bubble))", "(while _ true (block))", "(while a true (continue a))",
        "(while a true (block (return) (break a)))", "(do_while _ (return) c)", "(or_else (bubble) (panic))",
        "(op log (panic))", "(switch 1 (case 1 => (return)) => (return))", "(return) (goto a) (landing a)",
        "(for _ _ true (block))", "(while _ true (labelled a (break a)))"}) {
    CHECK_MESSAGE(!completes(statements), std::string(statements));
  }
}

TEST_CASE("several faults are reported at once, each at its node") {
  CHECK(problems_of(read_module("(function area [(side Float64)] -> Int32\n  (assign side 1.0)\n  (return "
                                "side))\n(body (bubble) (return))")) ==
        "5:16 Misplaced: a module's top level cannot `return`\n"
        "3:3 NotMutable: `side` is not mutable\n"
        "4:11 TypeMismatch: this has the type `Float64`, where `Int32` is wanted\n");
}

TEST_CASE("declarations") {
  check_faults({
      {"(function f [])", "`f` has no body"},
      {"(variable x Int32)", "has no `let`"},
      {"(variable x Int32) (body (let x 1) (let x 2))", "more than one `let`"},
      {"(variable x Int32) (body x (let x 1))", "used before its `let`"},
      {"(function f [(x Int32 :optional)] :connected)", "is not nullable"},
      {"(function f [(x Int32? :optional) (y Int32)] :connected)", "follows an optional one"},
      {"(class A)", "has one constructor"},
      {"(interface A (getter x [(y Int32)] -> Int32))", "takes nothing and gives a value"},
      {"(interface A (method f <T> []))", "only functions and the methods of classes"},
      {"(interface A (method f []) (method f#2 []))", "already has a method"},
      {"(test t [] (block))", "gives `String?`"},
      {"(function f [] :sealed (block))", "cannot have the flag `sealed`"},
      {"(library a (module x :imports [y]) (module y))", "does not come before it"},
      {"(library a (module x (function f [] :exported (block))) (module y (body (call x::f))))", "does not import"},
      {"(library a (module x (function f [] (block))) (module y :imports [x] (body (call x::f))))",
       "does not export `f`"},
      {"(library a (module x (function f [(p y::A)] :connected)) (module y (interface A)))", "comes after this one"},
  });
}

TEST_CASE("a source program has no operation that only passes make") {
  check_faults({
      {"(body (op int32_add_exact 1 2))", "only a pass may make the operation `int32_add_exact`"},
      {"(body (op int32_wrap 1))", "only a pass may make the operation `int32_wrap`"},
  });
}

TEST_CASE("types") {
  check_faults({
      {"(function f [(x Void)] :connected)", "only a result can be Void"},
      {"(function f [(x List<Void>)] :connected)", "only a result can be Void"},
      {"(function f [(x List)] :connected)", "takes 1 type arguments"},
      {"(function f <K> [(x Map<K K>)] :connected)", "cannot be a map's key"},
      {"(function f <(K :attribute \"key\" \"\")> [] :connected) (body (call f <Float64>))", "cannot be a map's key"},
      {"(interface A) (function f <(T :extends [A])> [(x T)] :connected) (body (call f 1))", "the bound of `T`"},
      {"(interface A <T> (function f [(x T)] :connected))", "`T` is not in scope"},
  });
}

TEST_CASE("supertypes and overriding") {
  check_faults({
      {"(interface A :extends [A])", "its own supertype"},
      {"(function f <(T :extends [T])> [] :connected)", "its own supertype"},
      {"(class A :connected) (interface B :extends [A])", "no interface"},
      {"(interface A <T>) (interface B :extends [A<Int32>]) (interface C :extends [B A<String>])",
       "two lists of type arguments"},
      {"(library a (module x (interface A :sealed)) (module y (interface B :extends [x::A])))", "is sealed"},
      {"(interface A (method f [])) (class B :extends [A] (constructor [] (construct)))",
       "does not implement the method `f`"},
      {"(interface A (setter x [(v Int32)])) (class B :extends [A] (field x Int32) (constructor [] (construct 1)))",
       "the setter `x`"},
      {"(interface A <T> (method f [(x T)])) (interface B :extends [A<Int32>] (method f [(x String)]))",
       "declares it as `fn (Int32): Void`"},
      {"(interface A (method f [])) (interface B :extends [A] (method f [] :bubbles (block)))", "InvalidOverride"},
  });
}

TEST_CASE("constructors") {
  check_faults({
      {"(class A (constructor [] (block)))", "never runs `construct`"},
      {"(class A (constructor [] this (construct)))", "`this` is not in scope"},
      {"(class A (constructor [] (if true (return)) (construct)))", "cannot return before"},
      {"(class A (constructor [] (construct) (construct)))", "stands only once"},
      {"(class A (field x Int32) (constructor [] (construct)))", "takes 1 values, and is given 0"},
      {"(class A (field x Int32) (constructor [] (construct 1) (set_field this x 2)))", "`x` is not mutable"},
  });
}

TEST_CASE("values") {
  check_faults({
      {"(body (let (x Int32?) 1))", "where `Int32?` is wanted"},
      {"(body (let (x Int32)))", "needs a value"},
      {"(body (let (x Int32 :mutable)) x)", "read before it is assigned"},
      {"(body (op int32_add 1))", "takes 2 values"},
      {"(body (op int32_add 1 2 : String))", "is marked `String`"},
      {"(body (op list_length 1))", "where `Listed<T>` is wanted"},
      {"(body (op any_eq 1 \"\"))", "where `Int32` is wanted"},
      {"(body (op index_eq 1 1))", "a string index"},
      {"(body (op cell_new (block) : Cell<Int32>))", "where a value is wanted"},
      {"(body (upcast 1 : String))", "not a subtype"},
      {"(body (downcast 1 : String))", "not a subtype"},
      {"(body (some (some 1)))", "not nullable"},
      {"(body (is_null 1))", "a nullable type"},
      {"(body (null : Int32))", "a nullable type"},
      {"(body (coalesce (some 1) 2.0 : Int32))", "where `Int32` is wanted"},
      {"(body (call_value 1))", "a function"},
      {"(body (let x 1) (call x))", "`x` is a local, where a function is wanted"},
      {"(interface A (method f [])) (body (call_method 1 A.f))", "belongs to `A`"},
      {"(body (if true 1 : Int32))", "needs an `otherwise`"},
      {"(body (if true))", "a child of this node is missing"},
      {"(body (block 1 : Never))", "is marked `Never`"},
      {"(body (switch 1 (case 1 1 => 0)))", "already has a case"},
      {"(body (switch 1.0))", "Int32, Int64 or String"},
      {"(body (for_each _ x 1 x))", "a List or a String"},
      {"(body (for_range _ (i :mutable) 0 1 i))", "cannot be mutable"},
  });
}

TEST_CASE("a choice whose value is wanted says that its branches differ") {
  char const* const differ = "differ: one gives `Int32`, and another `String`";
  check_faults({
      {"(body (let x (if true 1 \"a\")))", "2:14 TypeMismatch: the branches of this `if` differ"},
      {"(body (let (x Int32) (if true 1 \"a\")))", differ},
      {"(body (let x (if true 1 (if false 1 \"a\"))))", differ},
      {"(body (let x (block => (or_else 1 \"a\"))))", differ},
      {"(body (op log (switch 1 (case 1 => 1) (case 2 => (panic)) => \"a\")))", differ},
      {"(body (list (match true (arm true _ 1) (arm false _ \"a\"))))", differ},
      {"(function f [] -> Int32 (return (if true 1 \"a\")))", differ},
      {"(body (let x (if true 1 (some 1))))", "one gives `Int32`, and another `Int32?`"},
      {"(body (let x (if true 1 (op log \"a\"))))", "one gives `Int32`, and another `Void`"},
  });
  CHECK(problems_of(read_module("(body (if true 1 \"a\"))")) == "");
}

TEST_CASE("what has no position of its own has that of the nearest thing round it") {
  auto const place_of_fault = [](std::string const& content) {
    std::string const report = problems_of(read_module("(files \"in.py\") " + content));
    return report.substr(0, report.find(' '));
  };
  CHECK(place_of_fault("(function f [(a Int32)] -> Int32 @1:4:9 (return (op int32_rem a a)))") == "4:9");
  CHECK(place_of_fault("(body @1:4:9 (block @1:5:1 (block (op log 1))))") == "5:1");
  CHECK(place_of_fault("(body @1:4:9 (block @1:5:1 (block) (op log 1)))") == "4:9");
  CHECK(place_of_fault("@1:7:2 (function f [] (op log 1))") == "7:2");
  CHECK(place_of_fault("@1:7:2 (interface A (method f [] (op log 1)))") == "7:2");
  CHECK(place_of_fault("@1:7:2 (body (op log 1))") == "7:2");
  CHECK(place_of_fault("(body @1:7:2 (local_function f (lambda [] (op log 1))))") == "7:2");
  CHECK(place_of_fault("(body @1:4:9 (block) (op log 1))") == "2:46");
  CHECK(place_of_fault("@1:7:2 (function f [] (block)) (body (op log 1))") == "2:62");
}

TEST_CASE("control") {
  check_faults({
      {"(function f [] -> Int32 (if true (return 1)))", "can reach its end"},
      {"(function f [] (return 1))", "has no value here"},
      {"(function f [] (op int32_div 1 2))", "`int32_div` may bubble"},
      {"(function f [] :bubbles (lambda [] (call f)))", "`f` may bubble"},
      {"(function f [] (or_else (bubble) (bubble)))", "`bubble` may bubble"},
      {"(function f [] -> SafeGenerator<Int32> :bubbles (coroutine (bubble)))", "may bubble"},
      {"(function f [] -> Generator<Int32> (coroutine (lambda [] (yield 1))))", "only in a `coroutine`"},
      {"(function f [(p Promise<Int32>)] -> Generator<Int32> (coroutine (await p)))", "over Empty"},
      {"(function f [] -> Int32 (coroutine (block)))", "must be a generator"},
      {"(body (while a true (lambda [] (break a))))", "crosses a `lambda`"},
      {"(body (while a (break a) (block)))", "`a` is not in scope"},
      {"(body (labelled a (continue a)))", "cannot go to `a`"},
      {"(body (goto a) (let x 1) (landing a))", "`a` is not in scope"},
      {"(body (if true (let x 1)))", "among the statements"},
  });
}

TEST_CASE("faults that no text can hold") {
  scratch it;
  symbol const x = it.make.fresh("x", type::int32);
  SUBCASE("a local outside its block") {
    CHECK(it.check({it.make.statements({it.make.bind(x, it.make.int32(1))}), it.make.read(x)}) == "OutOfScope");
  }
  SUBCASE("a declaration used in two places") {
    ref const binding = it.make.bind(x, it.make.int32(1));
    CHECK(it.check({binding, binding}) == "Redeclared");
  }
  SUBCASE("a read made before its variable was mutable") {
    ref const early = it.make.read(x);
    it.ir[x].flags = flags::mutable_;
    CHECK(it.check({it.make.bind(x, it.make.int32(1)), early}) == "StaleNode");
  }
  SUBCASE("a cycle of owners") {
    it.ir.definition_of(it.module).members.push_back(it.library);
    CHECK(it.check({}) == "WrongOwner");
  }
  SUBCASE("a local with an owner") {
    it.ir[x].owner = it.module;
    CHECK(it.check({it.make.bind(x, it.make.int32(1))}) == "WrongOwner");
  }
  SUBCASE("a tree that doubles at each level") {
    ref sum = it.make.int32(1);
    for (int level = 0; level < 100; ++level) sum = it.make.apply(op::int32_add, {sum, sum}, type::int32);
    CHECK(it.check({sum}) == "TooLarge");
  }
  SUBCASE("a string that is not UTF-8") { CHECK(it.check({it.make.string("\xFF")}) == "InvalidText"); }
}
