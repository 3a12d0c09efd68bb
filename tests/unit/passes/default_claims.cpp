// What the validator and the interpreter make of a local that claims to reuse its parameter.
#include <doctest/doctest.h>

#include <string>

#include <driver/units.hpp>
#include <tempest/ir/validate.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

/// Marks the local whatever follows it, as a faulty pass might.
store with_reused_parameter(std::string const& rest) {
  store ir = driver::read_text_form("reuse.tmpl", R"((tempest 1)
    (function show [(text String? :optional)]
      (let shown (coalesce text "nothing"))
      )" + rest + R"()
    (body (call show (null : String?))))");
  REQUIRE(render(ir.problems, ir.sources) == "");
  for (word index = 1; index < ir.symbol_count(); ++index) {
    if (ir.name_of(symbol{index}) == "shown") ir[symbol{index}].traits.insert(trait::reuses_parameter);
  }
  return ir;
}

}  // namespace

TEST_CASE("the interpreter stops at a read of a parameter that a local has reused") {
  CHECK(behaviour_of(with_reused_parameter("(op log shown)")).find("stopped") == std::string::npos);
  std::string const again = behaviour_of(with_reused_parameter("(if (is_null text) (block (op log shown)))"));
  CHECK(again.find("reused a parameter") != std::string::npos);
}

TEST_CASE("only a pass may give a trait") {
  store ir = with_reused_parameter("(op log shown)");
  CHECK(validate(ir, mask_of(builtin_kinds{}), program_stage::lowered));
  CHECK(!validate(ir, mask_of(builtin_kinds{}), program_stage::source));
  CHECK(render(ir.problems, ir.sources).find("`shown` has a trait") != std::string::npos);
}

}  // namespace tempest::testing
