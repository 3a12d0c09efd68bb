// Data, matches, partial calls and tail returns: their rules, and their builder.
#include <doctest/doctest.h>

#include <tempest/ir/functional_builder.hpp>
#include <tempest/pipeline/finish.hpp>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

std::string const declarations = R"(
  (interface Maybe <T> :sealed :sum)
  (class Nothing <T> :record :extends [Maybe<T>])
  (class Just <T> :record :extends [Maybe<T>] (field value T))
  (class Two <A B> :record :tuple (field first A) (field second B))
  (class Plain (constructor [] (construct)))
  (function add [(a Int32) (b Int32)] -> Int32 (return a))
)";

/// The problems of a statement that matches a value of this type against these patterns.
std::string problems_matching(std::string const& subject, std::initializer_list<char const*> patterns) {
  std::string arms;
  for (char const* const pattern : patterns) arms += std::string("(arm ") + pattern + " _ (block))";
  std::string const all =
      problems_of(read_module(declarations + "(function f [(x " + subject + ")] (match x " + arms + "))"));
  return all.empty() ? all : all.substr(all.find(' ') + 1);
}

std::string missing(std::string const& example) {
  return "MissingCase: this `match` does not cover `" + example + "`\n";
}

}  // namespace

TEST_CASE("data keeps the promises of its flags") {
  check_faults({{"(interface S :sealed :sum)", "at least one case"},
                {"(interface S :sum) (class C :record :extends [S])", "a sealed interface"},
                {"(interface S :sealed :sum (method m [] (block))) (class C :record :extends [S])", "no members"},
                {"(class C :extends [Maybe<Int32>] (constructor [] (construct)))", "only a record can be a case"},
                {"(class C :record :extends [Maybe<Int32>])", "its own type parameters"},
                {"(class C <T> :record :exported :extends [Maybe<T>])", "exported just if"},
                {"(interface I) (class C :record :extends [I])", "at most one sum"},
                {"(class C :record (field x Int32 :mutable))", "only immutable fields"},
                {"(class C :record (method m [] (block)))", "only immutable fields"},
                {"(class C :record (field x Int32) (constructor [(x Int32)] (construct 1)))", "only takes each field"},
                {"(class C :record :wrapper)", "a wrapper has one field"},
                {"(class C <A> :record :tuple (field x A) (field y A))", "a tuple has two or more"},
                {"(function f [] :record (block))", "only a class is a record"},
                {"(function f [(x Maybe<Int32>)] (op any_eq x x))", "has no identity"},
                {"(function f [(x AnyValue)] (is x Just<Int32>))", "cannot test a `AnyValue` for `Just<Int32>`"}},
               declarations);
}

TEST_CASE("a pattern suits its subject, and stands only in an arm") {
  check_faults(
      {{"(body (match 1 (arm \"a\" _ 0) (arm (any) _ 0)))", "is for `String`, and the value has the type `Int32`"},
       {"(body (match 1 (arm (of Nothing) _ 0)))", "is for `Nothing`"},
       {"(body (match 1 (arm (items) _ 0)))", "is for `List`"},
       {"(body (match 1 (arm (not_null (any)) _ 0)))", "is not nullable"},
       {"(body (match 1 (arm (bind (s String)) _ 0)))", "is for `String`"},
       {"(body (match 1 (arm (bind (n :mutable)) _ 0)))", "cannot be mutable"},
       {"(body (match 1 (arm (either 1 (bind n)) _ 0)))", "an alternative cannot bind `n`"},
       {"(body (match 1 (arm (either) _ 0)))", "no alternatives"},
       {"(body (match 1 (arm (op int32_neg 1) _ 0)))", "`op` is not a pattern"},
       {"(body (match 1 (arm (any) 1 0)))", "where `Boolean` is wanted"},
       {"(body (match 1 (arm (any) _ \"a\") : Int32))", "where `Int32` is wanted"},
       {"(body (match 1 2))", "holds only arms"},
       {"(body (match (block) (arm (any) _ 0)))", "is a value"},
       {"(body (match (new Plain) (arm (of Plain) _ 0)))", "is not a record"},
       {"(body (match (new Two 1 2) (arm (of Two (any)) _ 0)))", "has 2 fields, and this pattern has 1"},
       {"(body (match (list 1) (arm (items 1 => (items)) _ 0)))", "the rest of a list"},
       {"(body (match 1 (arm (bind n) _ 0)) n)", "nothing called `n`"},
       {"(body (any))", "stands only in the pattern"},
       {"(body (arm (any) _ 0))", "stands only in a `match`"}},
      declarations);
}

TEST_CASE("partial calls and tail returns are typed") {
  check_faults({{"(body (partial add 1 2))", "a `partial` cannot give it 2"},
                {"(body (partial add \"a\"))", "where `Int32` is wanted"},
                {"(body (call_value (partial add) 1 2))", "takes 1 values, and is given 2"},
                {"(function g [(a Int32) (b Int32)] :bubbles (block)) (function f [] (call_value (partial g 1) 2))",
                 "may bubble"},
                {"(function f [] -> Int32 (tail_return \"a\"))", "where `Int32` is wanted"},
                {"(function f [] (tail_return 1))", "where `Void` is wanted"},
                {"(body (tail_return 1))", "cannot `return`"}},
               declarations);
}

TEST_CASE("a match that misses a value names one") {
  CHECK(problems_matching("Int32", {}) == missing("_"));
  CHECK(problems_matching("Int32", {"0", "1"}) == missing("_"));
  CHECK(problems_matching("Boolean", {"true"}) == missing("false"));
  CHECK(problems_matching("Boolean", {"(either true false)"}) == "");
  CHECK(problems_matching("Boolean?", {"(null : Boolean?)", "(not_null false)"}) == missing("not null true"));
  CHECK(problems_matching("Boolean?", {"(not_null (any))"}) == missing("null"));
  CHECK(problems_matching("Maybe<Int32>", {"(of Nothing)"}) == missing("Just(_)"));
  CHECK(problems_matching("Maybe<Maybe<Int32>>", {"(of Nothing)", "(of Just (of Just (bind n)))"}) ==
        missing("Just(Nothing)"));
  CHECK(problems_matching("Two<Boolean Boolean>", {"(of Two true (any))", "(of Two (any) true)"}) ==
        missing("(false, false)"));
  CHECK(problems_matching("List<Int32>", {"(items)", "(items (any))"}) == missing("[_, _, ...]"));
  CHECK(problems_matching("List<Boolean>", {"(items)", "(items true)", "(items (any) (any) => (any))"}) ==
        missing("[false]"));
  CHECK(problems_matching("List<Int32>", {"(items => (bind all))"}) == "");
  check_faults({{"(body (match 1 (arm (any) true 0)))", "does not cover `_`"}});
}

TEST_CASE("a match that would take too long to check is refused") {
  constexpr std::size_t width = 40;
  std::string record = "(class Wide :record", arms;
  for (std::size_t index = 0; index < width; ++index) {
    record += " (field f" + std::to_string(index) + " Boolean)";
    for (char const* const pair : {" true true", " false false", " true false", " false true"}) {
      std::string_view const both = pair;
      if (index + 1 == width) continue;
      std::size_t const cut = both.rfind(' ');
      arms += "(arm (of Wide" + repeated(" (any)", index) + std::string(both.substr(0, cut)) +
              repeated(" (any)", width - index - 2) + std::string(both.substr(cut)) + ") _ 0)";
    }
  }
  std::string const start = record + ") (function f [(x Wide)] (match x " + arms;
  CHECK(problems_of(read_module(start + "))")).find("too complex") != std::string::npos);
  CHECK(problems_of(read_module(start + "(arm (any) _ 0)))")) == "");
}

TEST_CASE("the functional builder makes what the text form says") {
  functional_builder make("main");
  symbol const t = make.type_parameter("T"), maybe = make.sum("Maybe", {.type_parameters = {t}});
  symbol const nothing = make.case_(maybe, "Nothing"), just = make.case_(maybe, "Just", {{"value", make.type_of(t)}});
  symbol const name = make.wrapper("Name", {"text", make.nullable(type::string)});

  symbol const other = make.parameter("other", type::string), text = make.local("text", type::string);
  symbol const given = make.parameter("given", make.instance(maybe, {make.type_of(name)}));
  symbol const greet = make.function("greet", {other, given}, type::string);
  term const named =
      make.record_pattern(just, {make.record_pattern(name, {make.some_pattern(make.bind_pattern(text))})});
  term const unnamed = make.either_pattern({make.record_pattern(nothing), make.any_pattern()});
  make.define(greet, {make.tail_return(make.match(given, {{named, text, true}, {unnamed, other}}))});
  make.run({make.log(
      make.call_curried(make.call_curried(greet, {"you"}), {make.new_case(just, {make.new_(name, {"me"})})}))});

  store const ir = finish<functional>(make).release();
  REQUIRE(problems_of(ir) == "");
  check_round_trip(ir);
  store const expected = read_module(R"(
    (interface Maybe <T> :sealed :sum)
    (class Nothing <T> :record :extends [Maybe<T>] (constructor constructor [] (construct)))
    (class Just <T> :record :extends [Maybe<T>] (field value T) (constructor constructor [(value T)] (construct value)))
    (class Name :record :wrapper (field text String?) (constructor constructor [(text String?)] (construct text)))
    (function greet [(other String) (given Maybe<Name>)] -> String
      (tail_return (match given
        (arm (of Just (of Name (not_null (bind text)))) true text)
        (arm (either (of Nothing) (any)) _ other))))
    (body (op log (call_value (partial greet "you") (upcast (new Just (new Name (some "me"))) : Maybe<Name>)))))");
  CHECK(write(ir) == write(expected));
}

TEST_CASE("misuse of the functional builder is reported") {
  functional_builder make("main");
  make.run({make.new_case(make.record("Point"))});
  CHECK(problems_of(finish<functional>(make).ir()).find("`Point` is not a case of a sum") != std::string::npos);

  functional_builder other("main");
  other.run({other.match(1, {{other.any_pattern(), 2}})});
  CHECK(problems_of(finish(other).ir()).find("this dialect has no `match`") != std::string::npos);
}
