#include <tempest/passes/lower/connections.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

store connect(std::string const& module_options, std::string const& content) {
  store ir = read_valid("(library lib (module top " + module_options + content + "))");
  target_rules const rules{.id = "x", .host_extensions = ".h .x"};
  lowering<connections> make(ir, rules);
  connections::run(make);
  CHECK_MESSAGE(validate(ir, kind_mask().set()), render(ir.problems, ir.sources));
  return ir;
}

bool uses_host(store const& ir, std::string_view called) {
  symbol const id = find(ir, called);
  CHECK(ir[id].is(flags::connected) != present(ir.definition_of(id).body));
  return ir[id].is(flags::connected);
}

std::string const host_file = R"(:attribute "file:_connected.x" "" )";

}  // namespace

TEST_CASE("host code is used where a function lists the target, lists none, or has no body") {
  store const ir = connect(host_file, R"(
    (function everywhere [] :connected (return))
    (function listed [] :connected :attribute "connected" "other x" (return))
    (function elsewhere [] :connected :attribute "connected" "other xx" (return))
    (function bodiless [] :connected :attribute "connected" "other"))");
  CHECK(ir.problems.empty());
  CHECK(uses_host(ir, "everywhere"));
  CHECK(uses_host(ir, "listed"));
  CHECK_FALSE(uses_host(ir, "elsewhere"));
  CHECK(uses_host(ir, "bodiless"));
}

TEST_CASE("a host class loses its bodies, initialisers and private members") {
  store const ir = connect(host_file, R"(
    (class Host :connected (field own Int32 :private) (variable zero Int32)
      (constructor make [] (construct 1)) (method act [] (return)))
    (body (let Host.zero 0)))");
  CHECK(names_of(ir, ir.definition_of(find(ir, "Host")).members) == "zero make act");
  CHECK_FALSE(present(ir.definition_of(find(ir, "act")).body));
  CHECK_FALSE(present(ir.as<block>(ir.definition_of(find(ir, "top")).body).statements));
}

TEST_CASE("a function that spells its call needs no file, and its body serves the other targets") {
  store const ir = connect("", R"-((function here [] :connected :attribute "call.x" "here()" (return))
                                   (function there [] :connected :attribute "call.other" "there()" (return)))-");
  CHECK(ir.problems.empty());
  CHECK(uses_host(ir, "here"));
  CHECK_FALSE(uses_host(ir, "there"));
}

TEST_CASE("missing host code is an error, and the program stays valid") {
  store const ir = connect(R"(:attribute "file:_connected.y" "" )", R"(
    (function absent [] -> Int32 :connected)
    (function with_body [] :connected (return))
    (class Gone :connected (field n Int32) (constructor [])))");
  REQUIRE(ir.problems.size() == 3);
  CHECK(ir.problems[0].message == "`absent` is connected, but has no host code for x");
  CHECK(ir.problems[0].where.begin == ir[find(ir, "absent")].at);
  CHECK(ir.has(ir.definition_of(find(ir, "absent")).body, effects::panics));
}
