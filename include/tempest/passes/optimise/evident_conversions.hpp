// Marks the casts and null assertions that the target's own checker does not need, and may object to.
//
//     if (name != null) { greet(name!) }; greet(other!)
//  => if (name != null) { greet((evident name)!) }; greet(other!)
#pragma once

#include <tempest/passes/optimise/narrowing_walk.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class evidence_marker {
 public:
  evidence_marker(store& ir, checker_rules const& rules) : ir_(ir), rules_(rules), walk_(ir, rules), cases_(ir) {}

  ref mark_body(ref body) {
    return walk_.visit(body, [&](ref conversion) { return is_evident(conversion) ? mark(conversion) : conversion; });
  }

 private:
  bool is_evident(ref conversion) {
    ref const value = converted_value(ir_, conversion);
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
