// Marks the casts and null assertions that the target's own checker does not need, and may object to.
//
//     if (name != null) { greet(name!) }; greet(other!)
//  => if (name != null) { greet((evident name)!) }; greet(other!)
#pragma once

#include <tempest/passes/optimise/narrowing_walk.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

class evidence_marker {
 public:
  evidence_marker(store& ir, checker_rules const& rules) : ir_(ir), rules_(rules), walk_(ir, rules), cases_(ir) {}

  ref mark_body(ref body) {
    if (rules_.follows_null_tests) body = mark_tested_variables(body);
    return walk_.visit(body, [&](ref conversion) { return needs_mark(conversion) ? mark(conversion) : conversion; });
  }

 private:
  /// Marks each null assertion of a variable that the text has tested before.
  ref mark_tested_variables(ref body) {
    null_tested_.clear();
    return rewrite(ir_, body, search::everything(), [&](ref node) {
      if (!ir_.is<is_null, non_null>(node)) return node;
      symbol const variable = variable_read_by(ir_, field<"value", is_null, non_null>(ir_, node));
      if (present(variable) && ir_.is<is_null>(node)) null_tested_.insert(variable);
      return ir_.is<non_null>(node) && null_tested_.contains(variable) ? mark(node) : node;
    });
  }

  bool needs_mark(ref conversion) {
    ref const value = converted_value(ir_, conversion);
    if (ir_.is<evident>(value)) return false;
    if (ir_.is<non_null>(conversion)) return walk_.known().is_not_null(value);
    type const wanted = ir_.type_of(conversion);
    return (rules_.narrows_types && walk_.known().has_type(value, wanted)) ||
           (rules_.has_unions && walk_.known().is_last_case(value, wanted, cases_));
  }

  ref mark(ref conversion) {
    ref const value = converted_value(ir_, conversion);
    ref const marked = ir_.add(evident{value}, ir_.type_of(value), ir_.position_of(value));
    return with_field<"value", non_null, downcast>(ir_, conversion, marked);
  }

  store& ir_;
  checker_rules const& rules_;
  narrowing_walk walk_;
  sum_cases cases_;
  id_marks<symbol> null_tested_;
};

}  // namespace detail

template <checker_rules const& Rules>
struct evident_conversions : pass {
  static constexpr std::string_view tag = "evident_conversions";
  using adds = set<evident>;
  using keeps = set<form>;

  static void run(lowering<evident_conversions>& make) {
    detail::evidence_marker marker(make.ir, Rules);
    rewrite_bodies(make.ir, search::for_kinds<non_null, downcast>(),
                   [&](symbol /*owner*/, ref body) { return marker.mark_body(body); });
  }
};

}  // namespace tempest
