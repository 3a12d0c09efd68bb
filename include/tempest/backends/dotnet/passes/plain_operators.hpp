// Chooses .NET's own operator wherever a literal beside it makes that give Temper's answer.
//
//     n / 10;                 x / 2.0;                 x < 1.5;
//  => div_positive(n, 10);    div_nonzero(x, 2.0);     ieee_lt(x, 1.5);
//
// A comparison that would have to be negated, as `x > 1.5` would, stays a call: that reads better.
#pragma once

#include <cmath>

#include <tempest/passes/optimise/float_tests.hpp>

namespace tempest::dotnet {

namespace detail {

/// Whether it is a literal by which nothing overflows or fails to divide.
inline bool is_safe_divisor(store const& ir, ref node) {
  if (ir.is<int32_literal>(node)) return ir.as<int32_literal>(node).value > 0;
  if (ir.is<int64_literal>(node)) return ir.as<int64_literal>(node).value.get() > 0;
  return ir.is<float64_literal>(node) && std::fabs(ir.as<float64_literal>(node).value.get()) > 0;
}

/// Any operation but a division stays as it is.
constexpr op form_for_safe_divisor(op id) {
  if (id == op::float64_div) return op::float64_div_nonzero;
  if (id == op::float64_rem) return op::float64_rem_nonzero;
  if (!is_division(id)) return id;
  if (is_on_int32(id)) return is_remainder(id) ? op::int32_rem_positive : op::int32_div_positive;
  return is_remainder(id) ? op::int64_rem_positive : op::int64_div_positive;
}

}  // namespace detail

/// What the pass makes of one node, for a back end that has a walk of its own.
inline ref with_plain_operator(node_factory& make, ref node) {
  store const& ir = make.ir;
  if (!ir.is<operation>(node)) return node;
  auto const [id, operands] = ir.as<operation>(node);
  if (is_float_comparison(id)) {
    ref const test = tempest::detail::with_ieee_test(make, node);
    return has_claim(ir, test, claims::ieee) ? test : node;
  }
  op const plain_form = detail::form_for_safe_divisor(id);
  if (plain_form == id || !detail::is_safe_divisor(ir, ir[operands].back())) return node;
  return make.rebuild(node, operation{plain_form, operands});
}

struct plain_operators : pass {
  static constexpr std::string_view tag = "dotnet_plain_operators";
  using keeps = set<form>;

  static void run(lowering<plain_operators>& make) {
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, search::everything(), [&](ref node) { return with_plain_operator(make, node); });
    });
  }
};

}  // namespace tempest::dotnet
