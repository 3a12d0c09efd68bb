// The interpreter stops where a claim of `ownership` is false. Each case plants one in a program that runs without it.
#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include <driver/units.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/validate.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

constexpr std::string_view declarations = R"(
(tempest 1)
(function take [(text String)] (op log text))
(function fill [(into StringBuilder)] (op string_builder_append into "b"))
(function run [] )";

/// A program whose function `run` has these statements.
class planted {
 public:
  explicit planted(std::string const& statements)
      : ir(driver::read_text_form("claims.tmpl", std::string(declarations) + statements + ")\n(body (call run))")) {
    REQUIRE(render(ir.problems, ir.sources) == "");
    REQUIRE(behaviour_of(ir).find("stopped") == std::string::npos);
  }

  /// Makes a move of each read of the variable that is an argument of `take`.
  planted& moving(std::string_view variable) {
    rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, search::everything(), [&](ref node) {
        if (!ir.is<call>(node) || ir.name_of(ir.as<call>(node).callee) != "take") return node;
        return map_children(ir, node, [&](ref argument) {
          symbol const read = variable_read_by(ir, argument);
          return ir.name_of(read) == variable ? ir.add(move_{read}, ir[read].type) : argument;
        });
      });
    });
    return *this;
  }

  planted& marking(std::string_view variable, trait claimed) {
    for (word index = 1; index < ir.symbol_count(); ++index) {
      if (ir.name_of(symbol{index}) == variable) ir[symbol{index}].traits.insert(claimed);
    }
    return *this;
  }

  std::string output() const { return behaviour_of(ir); }
  bool stops_as(std::string const& fault) const {
    return output().find("claim is false: " + fault) != std::string::npos;
  }

  store ir;
};

}  // namespace

TEST_CASE("a use after a move is a fault") {
  CHECK(planted(R"((let x "a") (op log x) (call take x))").moving("x").output() == "a\na\n");
  CHECK(planted(R"((let x "a") (call take x) (op log x))").moving("x").stops_as("`x` is used after its move"));
  CHECK(planted(R"((let x "a") (for_range _ i 0 2 (block (call take x))))")
            .moving("x")
            .stops_as("`x` is used after its move"));
}

TEST_CASE("an assignment or a new turn gives a moved variable a value again") {
  CHECK(planted(R"((let (x :mutable) "a") (call take x) (assign x "b") (call take x))").moving("x").output() ==
        "a\nb\n");
  CHECK(planted(R"((for_range _ i 0 2 (block (let x "a") (call take x))))").moving("x").output() == "a\na\n");
}

TEST_CASE("only the owner of a value may move it") {
  std::string const fault = "`y` is moved, and does not own its value";
  CHECK(planted(R"((let x "a") (let y x) (call take y))").marking("y", trait::borrowed).moving("y").stops_as(fault));
  CHECK(planted(R"((let y "a") (let f (lambda [] (call take y))) (call_value f))").moving("y").stops_as(fault));
}

TEST_CASE("a borrow must not outlive what it borrows") {
  CHECK(
      planted(R"((let x "a") (let y x) (op log y) (call take x))").marking("y", trait::borrowed).moving("x").output() ==
      "a\na\n");
  CHECK(planted(R"((let x "a") (let y x) (call take x) (op log y))")
            .marking("y", trait::borrowed)
            .moving("x")
            .stops_as("`y` is used after the move of"));
  CHECK(planted(R"((let (x :mutable) "a") (let y x) (assign x "b") (op log y))")
            .marking("y", trait::borrowed)
            .stops_as("`y` borrows a value that may be replaced"));
}

TEST_CASE("a confined builder must not be passed on") {
  std::string const made = R"((let all (op string_builder_new)) (op string_builder_append all "a"))";
  CHECK(planted(made + "(op log (op string_builder_to_string all))").marking("all", trait::confined).output() == "a\n");
  CHECK(planted(made + "(call fill all)").marking("all", trait::confined).stops_as("`all` is confined, and escapes"));
}

TEST_CASE("an unread variable must not be read") {
  CHECK(planted(R"((let x "a") (op log x))").marking("x", trait::unread).stops_as("`x` is read"));
}

TEST_CASE("only a pass may make a move") {
  planted program(R"((let x "a") (call take x))");
  program.moving("x");
  CHECK(validate(program.ir, mask_of(builtin_kinds{}), program_stage::lowered));
  CHECK(!validate(program.ir, mask_of(builtin_kinds{}), program_stage::source));
}

}  // namespace tempest::testing
