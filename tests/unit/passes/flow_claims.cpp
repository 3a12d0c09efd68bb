// What the validator and the interpreter make of a binding test whose claim is false.
#include <doctest/doctest.h>

#include <string>

#include <driver/units.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/validate.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

/// Makes the first `is_null` into an `is_as`, and each `non_null` into a read of its variable, as a faulty pass might.
store with_careless_binding(std::string const& argument) {
  store ir = driver::read_text_form("careless.tmpl", R"((tempest 1)
    (function show [(text String?)]
      (if (is_null text) (block (op log "tested")))
      (op log (non_null text)))
    (body (call show )" + argument + "))");
  REQUIRE(render(ir.problems, ir.sources) == "");
  factory make(ir);
  symbol const found = make.fresh("found", type::string);
  rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, search::everything(), [&](ref node) {
      if (ir.is<is_null>(node)) return make(is_as{found, ir.as<is_null>(node).value}, type::boolean);
      return ir.is<non_null>(node) ? make.read(found) : node;
    });
  });
  return ir;
}

}  // namespace

TEST_CASE("the interpreter stops at a read of a variable whose test has not held") {
  CHECK(behaviour_of(with_careless_binding(R"((some "here"))")).find("stopped") == std::string::npos);
  CHECK(behaviour_of(with_careless_binding("(null : String?)")).find("`found` is read where its test has not held") !=
        std::string::npos);
}

TEST_CASE("only a pass may make a binding test") {
  store ir = with_careless_binding(R"((some "here"))");
  CHECK(validate(ir, mask_of(builtin_kinds{}), program_stage::lowered));
  CHECK(!validate(ir, mask_of(builtin_kinds{}), program_stage::source));
  CHECK(render(ir.problems, ir.sources).find("only a pass may make `is_as`") != std::string::npos);
}

}  // namespace tempest::testing
