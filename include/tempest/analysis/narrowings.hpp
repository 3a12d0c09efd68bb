// What a target's type checker has learnt from conditions at one point of a body, so that casts can be left out.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/places.hpp>

namespace tempest {

/// Whether one condition tests a place for null, and the other the same place for a class or interface.
inline bool tests_null_and_type(store const& ir, ref null_test, ref type_test) {
  return ir.is<is_null>(null_test) && ir.is<is_type>(type_test) &&
         ir[ir.as<is_type>(type_test).target].kind == type_kind::nominal &&
         is_same_place(ir, ir.as<is_null>(null_test).value, unconverted(ir, ir.as<is_type>(type_test).value));
}

/// Whether a checker keeps track of what an expression reads.
using place_filter = bool (*)(store const& ir, ref read);

/// Follows a walk of a body in the order of its text.
class narrowings {
 public:
  /// Without `follows`, every variable and field is followed, through any conversions.
  explicit narrowings(store const& ir, place_filter follows = nullptr) : ir_(ir), follows_(follows) {}

  /// What is assumed while it lives is forgotten afterwards.
  class [[nodiscard]] scope {
   public:
    explicit scope(narrowings& of) : of_(of), count_(of.facts_.size()), outside_(of.outside_), hidden_(of.hidden_) {}
    scope(scope const&) = delete;
    scope& operator=(scope const&) = delete;
    ~scope() {
      of_.facts_.resize(count_);
      of_.outside_ = outside_;
      of_.hidden_ = hidden_;
    }

    void forget_own_facts() { of_.facts_.resize(count_); }

   private:
    narrowings& of_;
    std::size_t count_, outside_, hidden_;
  };

  /// To the end of the scope, what is known so far holds only of immutable variables.
  void enter_closure() { outside_ = facts_.size(); }

  /// To the end of the scope, nothing that is known so far holds.
  void hide_all() { outside_ = hidden_ = facts_.size(); }

  void assume(ref condition, bool holds) {
    if (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition)) {
      ir_.for_children(condition, [&](ref side) { assume(side, holds); });
    } else if (ir_.is<is_type>(condition)) {
      auto const [value, target] = ir_.as<is_type>(condition);
      if (holds || is_sum(ir_, ir_[ir_.type_of(value)].declared)) add({value, target, holds, condition});
    } else if (ir_.is<is_null>(condition)) {
      if (!holds) add({ir_.as<is_null>(condition).value, not_null});
    } else if (ir_.is<operation>(condition)) {
      assume(ir_.as<operation>(condition), holds);
    }
  }

  bool has_type(ref value, type to) const { return find(value, to, true) != nullptr; }

  /// The latest `is_type` that has found the value to have this type, or none.
  ref test_for(ref value, type to) const {
    fact const* const known = find(value, to, true);
    return known == nullptr ? ref::none : known->test;
  }

  /// For a target whose sums are unions: whether tests have ruled out every case of the value's sum but `to`.
  bool is_last_case(ref value, type to, sum_cases& cases) const {
    symbol const sum = sum_of(ir_, ir_[to].declared);
    if (!present(sum) || ir_[ir_.types.non_null(ir_.type_of(unconverted(ir_, value)))].declared != sum) return false;
    auto const is_settled = [&](symbol other) {
      return other == ir_[to].declared || find(value, ir_[other].type, false) != nullptr;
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
    ref test = ref::none;  ///< The `is_type` that it comes from, if any.
  };

  bool is_followed(ref read) const { return follows_ == nullptr || follows_(ir_, read); }

  /// The latest fact of this form, or null. A case is ruled out whatever its type arguments.
  fact const* find(ref value, type to, bool holds) const {
    if (!is_followed(value)) return nullptr;
    value = unconverted(ir_, value);
    bool const is_steady = ir_.is<get>(value) && ir_.effects_of(value) == effects::none;
    for (std::size_t index = facts_.size(); index-- > (is_steady ? hidden_ : outside_);) {
      fact const& known = facts_[index];
      bool const is_about = holds ? known.to == to : ir_[known.to].declared == ir_[to].declared;
      if (known.holds == holds && is_about && is_same_place(ir_, known.tested, value)) return &known;
    }
    return nullptr;
  }

  static bool finds_equal(op test, bool holds) {
    constexpr std::array equalities{op::int32_eq, op::int64_eq, op::string_eq, op::index_eq};
    constexpr std::array inequalities{op::int32_ne, op::int64_ne, op::string_ne, op::index_ne};
    return std::ranges::count(holds ? equalities : inequalities, test) != 0;
  }

  void assume(operation test, bool holds) {
    auto const sides = ir_[test.operands];
    if (test.id == op::boolean_not) return assume(sides[0], !holds);
    if (!finds_equal(test.id, holds)) return;
    for (ref const side : sides) add({side, constant});
  }

  void add(fact learnt) {
    if (!is_followed(learnt.tested) || facts_.size() == max_facts) return;
    learnt.tested = unconverted(ir_, learnt.tested);
    if (ir_.is<get, get_field>(learnt.tested)) facts_.push_back(learnt);
  }

  store const& ir_;
  place_filter follows_;
  std::vector<fact> facts_;
  std::size_t hidden_ = 0;   ///< How many of the facts do not reach here at all.
  std::size_t outside_ = 0;  ///< How many of the facts are from outside the innermost closure.
};

}  // namespace tempest
