// A lenient file gives the program that its strict twin spells out.
#include <string>

#include <doctest/doctest.h>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

store read_lenient(std::string const& content) { return read("(tempest 1 :lenient)\n" + content); }

constexpr char const* animals = R"(
(interface Animal (getter name [] -> String) (setter name [(name String)]))
(class Dog :extends [Animal] (field name String :mutable) (constructor [(name String)] (construct name)))
(function maybe [(n Int32?) (label String? :optional)] (block))
(function twice [(n Int32)] -> Int32 (return n))
(function first<T> [(items List<T>)] -> T? (return (null : T?)))
)";

void check_twins(std::string const& lenient, std::string const& strict) {
  CAPTURE(lenient);
  store const inferred = read_lenient(animals + lenient), written = read_module(animals + strict);
  REQUIRE(problems_of(inferred) == "");
  REQUIRE(problems_of(written) == "");
  CHECK(write(inferred) == write(written));
  CHECK(problems_of(read_module(animals + lenient)) != "");
}

void check_body_twins(std::string const& lenient, std::string const& strict) {
  check_twins("(body " + lenient + ')', "(body " + strict + ')');
}

}  // namespace

TEST_CASE("a lenient file's values convert to the types wanted") {
  check_body_twins("(let (a Animal?) (new Dog \"d\"))", "(let (a Animal?) (some (upcast (new Dog \"d\") : Animal)))");
  check_body_twins("(let (n Int32? :mutable) (null)) (assign n 1)",
                   "(let (n Int32? :mutable) (null : Int32?)) (assign n (some 1))");
  check_body_twins("(let (all List<String>) (list))", "(let all (list : List<String>))");
  check_body_twins("(let all (list 1 (null)))", "(let all (list (some 1) (null : Int32?)))");
  check_body_twins("(let all (list (new Dog \"d\") : List<Animal>))",
                   "(let all (list (upcast (new Dog \"d\") : Animal)))");
  check_body_twins("(op log 1) (op log (concat \"a\" true))",
                   "(op log (op int32_to_string 1)) (op log (concat \"a\" (op boolean_to_string true)))");
  check_twins("(class Box (field item AnyValue :mutable) (constructor [] (construct 1) (set_field this item \"a\")))",
              "(class Box (field item AnyValue :mutable)"
              "  (constructor [] (construct (upcast 1 : AnyValue)) (set_field this item (upcast \"a\" : AnyValue))))");
}

TEST_CASE("a lenient file's calls may leave out optional arguments, and name any callee") {
  check_body_twins("(call maybe 1)", "(call maybe (some 1) (null : String?))");
  check_body_twins("(let f twice) (call f 1)", "(let f (function_ref twice)) (call_value f 1)");
  check_body_twins("(let n (call first (list) : Int32?))", "(let n (call first (list : List<Int32>)))");
  check_body_twins("(let (a Animal) (new Dog \"d\")) (set_field a name= (get_field a name))",
                   "(let a (upcast (new Dog \"d\") : Animal)) (call_method a name= (call_method a name))");
}

TEST_CASE("a lenient file's branches meet at one type") {
  check_body_twins("(let n (if true 1 (null)))", "(let n (if true (some 1) (null : Int32?)))");
  check_body_twins("(let n (or_else (op int32_div 1 0) (null)))",
                   "(let n (or_else (some (op int32_div 1 0)) (null : Int32?)))");
  check_body_twins("(let n (switch 1 (case 1 => 2) => (null)))",
                   "(let n (switch 1 (case 1 => (some 2)) => (null : Int32?)))");
  check_body_twins("(let n (match 1 (arm 1 _ 2) (arm (any) _ (null))))",
                   "(let n (match 1 (arm 1 _ (some 2)) (arm (any) _ (null : Int32?))))");
  check_body_twins("(let n (if true 1 \"a\" : AnyValue))",
                   "(let n (if true (upcast 1 : AnyValue) (upcast \"a\" : AnyValue)))");
  check_body_twins("(if true (call twice 1) (op log 1))", "(if true (call twice 1) (op log (op int32_to_string 1)))");
}

TEST_CASE("a lenient file's bodies are completed") {
  check_twins("(function f [] -> Int32? (return 1))", "(function f [] -> Int32? (return (some 1)))");
  check_twins("(function f [] -> SafeGenerator<Int32?> (yield 1))",
              "(function f [] -> SafeGenerator<Int32?> (coroutine (block (yield (some 1)))))");
  check_twins("(test 'it works' [] -> String? :bubbles :test_only (call twice 1))",
              "(test 'it works' [] -> String? :bubbles :test_only (call twice 1) (return (null : String?)))");
  check_twins("(class Point (field x Int32))", "(class Point (field x Int32) (constructor [(x Int32)] (construct x)))");
}

TEST_CASE("a lenient file's modules import what they use, and load after it") {
  std::string const user = "(body (call base::one))", base = "(module base (function one [] :exported (block)))";
  store const inferred = read_lenient("(library l (module _ " + user + ')' + base + ')');
  REQUIRE(problems_of(inferred) == "");
  CHECK(write(inferred) == write(read_module("(library l " + base + "(module _ :imports [base] " + user + "))")));
}

TEST_CASE("a strict file means the same when it is lenient") {
  std::string text = tour();
  text.replace(text.find("(tempest 1)"), 11, "(tempest 1 :lenient)");
  store const inferred = read(text);
  REQUIRE(problems_of(inferred) == "");
  check_round_trip(inferred);
}

TEST_CASE("what a lenient file leaves unsettled or wrong is an error at its place") {
  CHECK(problems_of(read_lenient("(body (let (n Int32)\n  \"a\"))")) ==
        "3:3 TypeMismatch: this has the type `String`, where `Int32` is wanted\n");
  for (char const* const body :
       {"(let n (null))", "(let n (list))", "(op queue_new)", "(let n (concat \"a\" : Int32))", "(assign)", "(let)",
        "(call)", "(if true)", "(switch 1 1)", "(match 1 1)", "(construct 1)", "(set_field)", "(case 1 => 1)",
        "(let f (lambda [] -> Int32 (coroutine)))", "(let n 1) (call n)", "(coalesce 1)", "(partial)"}) {
    CAPTURE(std::string(body));
    store const ir = read_lenient("(body " + std::string(body) + ')');
    CHECK(ir.libraries.empty());
    CHECK(problems_of(ir).starts_with("2:"));
  }
}
