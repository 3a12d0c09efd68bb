// Each fact's verifier refuses a small program, and accepts it after the one change that makes the fact true.
#include <doctest/doctest.h>

#include <set>
#include <source_location>
#include <string>
#include <vector>

#include <tempest/backends/c/profile.hpp>
#include <tempest/backends/cpp/profile.hpp>
#include <tempest/backends/csharp/profile.hpp>
#include <tempest/backends/fsharp/profile.hpp>
#include <tempest/backends/go/profile.hpp>
#include <tempest/backends/java/profile.hpp>
#include <tempest/backends/js/profile.hpp>
#include <tempest/backends/lua/profile.hpp>
#include <tempest/backends/python/profile.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/ir/text_reader.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

struct example {
  verifier verify;
  std::string program;  ///< With `%` where `refused` or `accepted` goes.
  std::string refused, accepted;
  target_rules rules;
};

template <class Fact>
example example_of(std::string const& program, std::string const& refused, std::string const& accepted,
                   target_rules const& rules = {}) {
  return {detail::verify_fact<Fact>, program, refused, accepted, rules};
}

/// What the verifier reports, once `part` is in its place. The program must be valid either way.
std::string breaches_of(example const& given, std::string const& part) {
  std::string text = "(tempest 1) " + given.program;
  text.replace(text.find('%'), 1, part);
  CAPTURE(text);
  store ir = read_text("fact.tmpl", text, mp::mp_push_back<builtin_kinds, native::zero>{});
  if (!ir.problems.has_errors()) validate(ir, kind_mask().set(), program_stage::lowered);
  REQUIRE(render(ir.problems, ir.sources) == "");
  ir.named_count = ir.symbol_count();
  given.verify(ir, given.rules);
  return render(ir.problems, ir.sources);
}

std::string repeated(std::string const& text, int count) {
  std::string whole;
  for (int turn = 0; turn < count; ++turn) whole += text;
  return whole;
}

std::vector<example> lowering_examples() {
  std::string const failing = "(function risky [] :bubbles (bubble))";
  std::string const box = "(class Box (field n Int32 :mutable) (constructor [] (construct 0)))";
  return {
      example_of<decidable_tests>("(body (let found (is (upcast % : AnyValue) Int32)))", "1.0", "true",
                                  {.id = "test", .lookalikes = js::profile::rules.lookalikes}),
      example_of<identified_functions>(
          "(body (let f %) (let same (op any_eq f f)))", "(lambda [] (block))",
          "(op function_alias (lambda [] (block)) (upcast (op string_builder_new) : AnyValue))"),
      example_of<connections_resolved>("(function host [] :connected %)", "(block)", ""),
      example_of<connections_resolved>("(class Host :connected (field n Int32 %) (constructor []))", ":private", ""),
      example_of<unset_reads_panic>("(variable v Int32) (function f [] -> Int32 (return %)) (body (let v (call f)))",
                                    "v", "(block (if true (panic)) => v)"),
      example_of<unset_reads_panic>(
          "(body (let (n Int32 :mutable) %) (let f (lambda [] -> Int32 (return n))) (call_value f) (assign n 1))", "",
          "0"),
      example_of<captures_in_cells>("(body (let (n :mutable) 0) (let f (lambda [] -> Int32 (return n))) %)",
                                    "(assign n 1)", ""),
      example_of<finite_generics>("(function f <T> [(item T)] (call f %))", "(list item)", "item",
                                  {.id = "test", .instances = {.needs_code = true}}),
      example_of<plain_bounds>("(interface Named) (function f <T (S :extends [%])> [] (block))", "T", "Named"),
      example_of<native_switches>("(body (switch % (block))))", "1L (case 1L =>", "1 (case 1 =>",
                                  {.id = "test", .switches_on_int64 = false}),
      example_of<statement_form>("(body (let n %))", "(block => 1)", "1"),
      example_of<no_conditionals>("(body %)", "(let n (if true 1 2))", "(if true (block))"),
      example_of<lone_attempts>(failing + "(body (try (block (call risky) %) (block)))", "(call risky)", ""),
      example_of<lone_attempts>(failing + "(body (try (block %) (block)))", "(bubble)", "(call risky)"),
      example_of<failures_apart>("(function one [] -> Int32 :bubbles (bubble)) (body (let n %))",
                                 "(op int32_neg (call one))", "(call one)"),
      example_of<stores_in_any_order>(box + "(function f [] -> Int32 (return 1)) (body (set_field (new Box) n %))",
                                      "(call f)", "1"),
      example_of<expression_lambdas>("(body (let f (lambda [] (op log \"a\") %)))", "(op log \"b\")", ""),
      example_of<cheap_failures>(failing + "(body (or_else % (block)))", "(bubble)", "(call risky)"),
      example_of<pruned>("(function f [] % (block)) (body (call f))", ":test_only", ""),
      example_of<pruned>("(test t [] -> String? % (return (null : String?)))", "", ":test_only"),
      example_of<counted_loops>(
          "(body (for _ (let (i :mutable) 0) (op int32_lt i 9) (block) (assign i (op int32_add i %))))", "1", "2"),
  };
}

std::vector<example> size_examples() {
  std::string const loop = "(while _ true ", branch = "(if true (block ", link = "(if true (block) ";
  return {
      example_of<short_lists>("(body (let items (list 1 2 %)))", "3", "", {.id = "test", .limits = {.items = 2}}),
      example_of<short_functions>("(body %)", repeated("(op log \"a\")", 9), "(op log \"a\")",
                                  {.id = "test", .limits = {.nodes = 8}}),
      example_of<short_functions>("(body %)", repeated(loop, 5) + "(block))))))", loop + "(block))",
                                  {.id = "test", .limits = {.loop_depth = 2}}),
      example_of<short_functions>("(body %)", repeated(branch, 40) + repeated("))", 40), branch + "))",
                                  {.id = "test", .limits = {.depth = 3}}),
      example_of<short_functions>("(body %)", repeated(link, 40) + repeated(")", 40), link + ")",
                                  {.id = "test", .limits = {.else_ifs = 3}}),
      example_of<within_limits>("(body (let a 1) %)", "(let b 2) (let c 3)", "",
                                {.id = "test", .limits = {.locals = 1}}),
      example_of<within_limits>("(function f [(a String) (b String) (c String)] (let g (lambda [] (op log %))))",
                                "(concat a b c)", "a", {.id = "test", .limits = {.captures = 1}}),
  };
}

std::vector<example> naming_examples() {
  target_rules const rules{.id = "test", .naming = {.keywords = "if", .keyword_prefix = "r#"}};
  return {
      example_of<named>("(body (let (n :spelling \"%\") 1))", "if", "r#if", rules),
      example_of<named>("(function f [] :spelling \"%\" (block))", "my-f", "my_f", rules),
      example_of<named>("(function f [] (block)) (function g [] :spelling \"%\" (block))", "f", "f2", rules),
      example_of<named>("(function f [(a Int32) (b Int32 :spelling \"%\")] (block))", "a", "a2", rules),
      example_of<c::qualified>("(function f [] (block)) (interface Shape (method % []))", "f", "g"),
      example_of<c::qualified>("(function f [(% Int32)] (block))", "f", "g"),
  };
}

std::vector<example> native_examples() {
  std::string const text = "(function text [] -> String (return \"a\"))";
  std::string const risky = "(function risky [] -> Int32 :bubbles (bubble))";
  return {
      example_of<native::explicit_loading>("(variable v Int32) (body (let v %))", "1", "(zero : Int32)"),
      example_of<native::copyable_captures>("(body (let (n :mutable) 0) (let f (lambda [] (assign n 1))) %)",
                                            "(let seen n)", ""),
      example_of<native::erased>("(function f % [] (block))", "<T>", ""),
      example_of<native::erased>("(interface Shape) (interface Round %)", ":extends [Shape]", ""),
      example_of<native::named_temporaries>(text + "(body %)", "(op log (call text))",
                                            "(let t (call text)) (op log t)"),
      example_of<native::named_temporaries>(risky + "(function f [] -> Int32 :bubbles %)", "(return (call risky))",
                                            "(let n (call risky)) (return n)"),
      example_of<native::named_temporaries>("(function f [(s String :mutable) (n Int32 :mutable)] %)",
                                            "(assign s \"a\")", "(assign n 1)"),
      example_of<native::explicit_failures>(risky + "(function f [] :bubbles %)", "(call risky)", "(bubble)"),
      example_of<native::counted>(text + "(function number [] -> Int32 (return 1)) (body (call %))", "text", "number"),
      example_of<native::counted>("(function f [(s String)] -> String (return %))", "s", "\"a\""),
      example_of<native::counted>("(variable v String :mutable) (body (let v \"a\") %)", "(assign v \"b\")", ""),
      example_of<native::flat_form>("(body (op log %))", "(op int32_to_string 1)", "\"1\""),
  };
}

std::vector<example> all_examples() {
  std::vector<example> all;
  for (auto const& group : {lowering_examples(), size_examples(), naming_examples(), native_examples()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

template <class Pass>
using facts_added_by = facts_in<typename Pass::adds>;

template <class... Profiles>
using facts_wanted_by = mp::mp_append<facts_in<typename Profiles::members>...>;

using stock_facts = mp::mp_unique<mp::mp_append<
    facts_wanted_by<c::profile, c::flat_profile, cpp::profile, csharp::profile, fsharp::profile, go::profile,
                    java::profile, js::profile, lua::profile, python::profile, rust::profile>,
    mp::mp_flatten<
        mp::mp_transform<facts_added_by, mp::mp_append<standard_passes, pipeline_for<c::flat_profile>::passes>>>>>;

}  // namespace

TEST_CASE("each verifier refuses what breaks its fact, and accepts what does not") {
  for (example const& given : all_examples()) {
    INFO(given.program, " with ", given.refused);
    CHECK(breaches_of(given, given.refused) != "");
    CHECK(breaches_of(given, given.accepted) == "");
  }
}

TEST_CASE("each fact of a stock profile or pass has a program that its verifier refuses") {
  std::set<verifier> shown;
  for (example const& given : all_examples()) shown.insert(given.verify);
  mp::mp_for_each<stock_facts>([&]<class Fact>(Fact /*fact*/) {
    CHECK_MESSAGE(shown.contains(detail::verify_fact<Fact>),
                  std::string(std::source_location::current().function_name()));
  });
}

}  // namespace tempest::testing
