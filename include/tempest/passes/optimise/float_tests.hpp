// Compares a Float64 with a literal by IEEE 754's operators, where they give the answer of the total order.
//
//     x < 1.5;           2.0 < x;
//  => ieee_lt(x, 1.5);   !ieee_le(x, 2.0);
//
// NaN is above every number, so `>` and `>=` become negations. `unchecked` does all this in its own walk.
#pragma once

#include <optional>

#include <tempest/analysis/float_tests.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// A comparison of floats, or the negation of one that has been changed already, in IEEE 754's terms if it can be.
/// Any other node stays as it is.
inline ref with_ieee_test(node_factory& make, ref node) {
  store const& ir = make.ir;
  if (!ir.is<operation>(node)) return node;
  auto const compared = ir.as<operation>(node);
  if (compared.id == op::boolean_not && is_operation(ir, ir[compared.operands].front(), op::boolean_not)) {
    ref const twice_negated = make.negate(ir[compared.operands].front());
    return has_claim(ir, twice_negated, claims::ieee) ? twice_negated : node;
  }
  if (!is_float_comparison(compared.id)) return node;
  std::optional<plain_float_test> const test = as_plain_float_test(ir, compared);
  if (!test) return node;
  comparison const written{op::float64_eq, test->is_negated() ? opposite_of(test->asked()) : test->asked()};
  make.at = ir.position_of(node);
  ref const plain_test =
      make.apply(best_form(written.id(), claims::ieee), {test->sides[0], test->sides[1]}, type::boolean);
  return test->is_negated() ? make.negate(plain_test) : plain_test;
}

}  // namespace detail

struct float_tests : pass {
  static constexpr std::string_view tag = "float_tests";
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<float_tests>& make) {
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, search::everything(), [&](ref node) { return detail::with_ieee_test(make, node); });
    });
  }
};

}  // namespace tempest
