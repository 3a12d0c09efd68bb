// What a target's type checker has learnt from conditions where a translator stands, so that casts can be left out.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/places.hpp>
#include <tempest/ir/data.hpp>

namespace tempest {

/// Whether one condition tests a place for null, and the other the same place for a class or interface.
inline bool tests_null_and_type(store const& ir, ref null_test, ref type_test) {
  return ir.is<is_null>(null_test) && ir.is<is_type>(type_test) &&
         ir[ir.as<is_type>(type_test).target].kind == type_kind::nominal &&
         is_same_place(ir, ir.as<is_null>(null_test).value, unconverted(ir, ir.as<is_type>(type_test).value));
}

/// Follows a walk of a body in the order of its text, as `ranges` does.
class narrowings {
 public:
  explicit narrowings(store const& ir) : ir_(ir) {}

  /// What is assumed while it lives is forgotten afterwards.
  class [[nodiscard]] scope {
   public:
    explicit scope(narrowings& of) : of_(of), count_(of.facts_.size()), outside_(of.outside_) {}
    scope(scope const&) = delete;
    scope& operator=(scope const&) = delete;
    ~scope() {
      of_.facts_.resize(count_);
      of_.outside_ = outside_;
    }

   private:
    narrowings& of_;
    std::size_t count_, outside_;
  };

  /// To the end of the scope, what is known so far holds only of immutable variables.
  void enter_closure() { outside_ = facts_.size(); }

  void assume(ref condition, bool holds) {
    if (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition)) {
      ir_.for_children(condition, [&](ref side) { assume(side, holds); });
    } else if (ir_.is<is_type>(condition)) {
      auto const [value, target] = ir_.as<is_type>(condition);
      if (holds || is_sum(ir_, ir_[ir_.type_of(value)].declared)) add(value, target, holds);
    } else if (ir_.is<is_null>(condition)) {
      if (!holds) add(ir_.as<is_null>(condition).value, not_null);
    } else if (ir_.is<operation>(condition)) {
      assume(ir_.as<operation>(condition), holds);
    }
  }

  bool has_type(ref value, type to) const { return is_known(value, to, true); }

  /// For a target whose sums are unions: whether tests have ruled out every case of the value's sum but `to`.
  bool is_last_case(ref value, type to, sum_cases& cases) const {
    symbol const sum = sum_of(ir_, ir_[to].declared);
    if (!present(sum) || ir_[ir_.types.non_null(ir_.type_of(unconverted(ir_, value)))].declared != sum) return false;
    auto const is_settled = [&](symbol other) {
      return other == ir_[to].declared || is_known(value, ir_[other].type, false);
    };
    return std::all_of(cases.of(sum).begin(), cases.of(sum).end(), is_settled);
  }

  bool is_not_null(ref value) const { return has_type(value, not_null); }
  /// Whether it was found equal to something.
  bool is_constant(ref value) const { return has_type(value, constant); }

 private:
  static constexpr std::size_t max_facts = 256;
  static constexpr type not_null = type::none, constant = type::never;

  struct fact {
    ref tested = ref::none;
    type to = type::none;
    bool holds = true;
  };

  /// A case is ruled out whatever its type arguments.
  bool is_known(ref value, type to, bool holds) const {
    value = unconverted(ir_, value);
    bool const is_steady = ir_.is<get>(value) && ir_.effects_of(value) == effects::none;
    auto const first = facts_.begin() + static_cast<std::ptrdiff_t>(is_steady ? 0 : outside_);
    return std::any_of(first, facts_.end(), [&](fact const& known) {
      bool const is_about = holds ? known.to == to : ir_[known.to].declared == ir_[to].declared;
      return known.holds == holds && is_about && is_same_place(ir_, known.tested, value);
    });
  }

  void assume(operation test, bool holds) {
    auto const sides = ir_[test.operands];
    if (test.id == op::boolean_not) return assume(sides[0], !holds);
    for (op const equal : {op::int32_eq, op::int64_eq, op::string_eq, op::index_eq}) {
      if (index_of(test.id) == index_of(equal) + (holds ? 0 : 1)) add(sides[0], constant), add(sides[1], constant);
    }
  }

  void add(ref value, type to, bool holds = true) {
    value = unconverted(ir_, value);
    if (ir_.is<get, get_field>(value) && facts_.size() < max_facts) facts_.push_back({value, to, holds});
  }

  store const& ir_;
  std::vector<fact> facts_;
  std::size_t outside_ = 0;  ///< How many of the facts are from outside the innermost closure.
};

}  // namespace tempest
