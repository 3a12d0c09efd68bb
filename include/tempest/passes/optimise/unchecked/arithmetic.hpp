// For `unchecked` and `wide_integers`: chooses the form of each integer operation from the ranges of its operands.
#pragma once

#include <tempest/analysis/value_range.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/optimise/unchecked/number_model.hpp>

namespace tempest::detail {

/// An integer expression whose operations have their final forms.
struct integer_term {
  ref node = ref::none;
  value_range range{0, 0};
  bool is_loose = false;  ///< If so, `range` is of its unbounded value, and it may not stand without a wrap.
  bool is_sum = false;    ///< Whether all that is loose in it are sums and differences of Int32s.
};

/// Builds a tree of arithmetic from its leaves up.
class arithmetic_builder {
 public:
  arithmetic_builder(node_factory& make, number_model const& model) : make_(make), ir_(make.ir), model_(model) {}

  /// The term as a value of its type.
  integer_term wrapped(integer_term const& term) { return term.is_loose ? with_wrap(term) : term; }

  /// For a loose term.
  [[gnu::noinline]] integer_term with_wrap(integer_term const& term) {
    type const integer = ir_.type_of(term.node);
    op const wrap = integer == type::int64 ? op::int64_wrap : best_form(op::int32_wrap, claims_of_wrap(term.range));
    make_.at = ir_.position_of(term.node);
    return {make_.apply(wrap, {term.node}, integer), term.range.wrapped_to(integer)};
  }

  /// `original`, a quotient or remainder, on new operands. With `keeps_bubble`, one that may bubble stays as it is.
  integer_term divide(ref original, integer_term dividend, integer_term divisor, bool keeps_bubble) {
    op id = ir_.as<operation>(original).id;
    dividend = wrapped(dividend);
    divisor = wrapped(divisor);
    value_range const result = range_of_result(id, dividend.range, divisor.range);
    if (divisor.range.low > 0 && !(keeps_bubble && any(about(id).does, effects::bubbles))) {
      op const safe = sized_like(id, is_remainder(id) ? op::int32_rem_nonzero : op::int32_div_nonzero);
      id = best_form(safe, claims::positive_divisor | claim_if(dividend.range.low >= 0, claims::natural));
    }
    return {rebuilt(original, id, dividend, divisor), result.clipped_to(value_range::of(ir_.type_of(original)))};
  }

  /// `original`, a shift, on new operands.
  integer_term shift(ref original, integer_term value, integer_term count) {
    op id = ir_.as<operation>(original).id;
    count = masked_count(id, count);
    bool const is_natural = !value.is_loose && value.range.low >= 0;
    if (as_int32(id) == op::int32_ushr && is_natural) id = sized_like(id, op::int32_shr);
    return combine(original, id, value, count);
  }

  /// The general operation `id`, which is no division, in the place of `original`. `right` may have no node.
  integer_term combine(ref original, op id, integer_term left, integer_term right) {
    bool const has_fixed_count = ir_.is<int32_literal>(right.node) && right.range.low != 0;
    overflow const does = model_.overflow_of(id, has_fixed_count);
    left = fit_for(id, does, left);
    right = fit_for(id, does, right);
    if (does == overflow::widens || does == overflow::strays) {
      value_range const result = range_of_result(id, left.range, right.range);
      if (is_on_int64(id) || result.size() <= 2 * model_.largest_term) {
        bool const is_loose = does == overflow::strays || !stays_in_type(id, result, left, right);
        return is_loose ? loose_result(original, id, result, left, right)
                        : own_result(original, id, result, left, right);
      }
      left = wrapped(left);
      right = wrapped(right);
    }
    // What an operation absorbs, it sees as wrapped.
    left.range = seen_as_wrapped(left);
    right.range = seen_as_wrapped(right);
    return wrapping_result(original, id, left, right);
  }

 private:
  static type integer_of(op id) { return is_on_int64(id) ? type::int64 : type::int32; }
  static op sized_like(op id, op narrow) { return is_on_int64(id) ? as_int64(narrow) : narrow; }
  static bool adds_int32s(op id) { return id == op::int32_add || id == op::int32_sub; }

  /// It claims only what 64 bits are enough to check.
  static claims claims_of_wrap(value_range loose) {
    if (!loose.fits(type::int64)) return claims::none;
    return claim_if(!loose.underflows(type::int32), claims::not_below) |
           claim_if(!loose.overflows(type::int32), claims::not_above) | claim_if(loose.low >= 0, claims::natural) |
           claim_if(loose.size() <= 0x1p32, claims::near);
  }

  /// Whether an operator that widens is sure to give a value of its type.
  static bool stays_in_type(op id, value_range result, integer_term const& left, integer_term const& right) {
    bool const has_loose_operand = left.is_loose || right.is_loose;
    auto const is_mask = [](integer_term const& side) { return !side.is_loose && side.range.low >= 0; };
    auto const is_plain_sum = [](integer_term const& side) { return !side.is_loose || side.is_sum; };
    if (as_int32(id) == op::int32_ushr) return right.range.low > 0;
    if (as_int32(id) == op::int32_and && (is_mask(left) || is_mask(right))) return true;
    if (is_bitwise(id)) return !has_loose_operand;
    bool const has_exact_operands = adds_int32s(id) ? is_plain_sum(left) && is_plain_sum(right) : !has_loose_operand;
    return has_exact_operands && result.fits(integer_of(id));
  }

  static claims claims_of_operands(op id, integer_term const& left, integer_term const& right) {
    bool const may_give_negative_zero =
        (left.range.low < 0 && right.range.has_zero()) || (right.range.low < 0 && left.range.has_zero());
    return claim_if(left.range.low >= 0, claims::natural) | claim_if(!may_give_negative_zero, claims::unsigned_zero) |
           claim_if(is_small_count(right.range, integer_of(id)), claims::small_count);
  }

  value_range seen_as_wrapped(integer_term const& term) const {
    return term.is_loose ? term.range.wrapped_to(ir_.type_of(term.node)) : term.range;
  }

  /// The operand, wrapped unless the operation can take it as it is.
  integer_term fit_for(op id, overflow does, integer_term const& operand) {
    bool const is_too_large = is_on_int32(id) && operand.range.size() >= model_.largest_term;
    return does == overflow::wraps || is_too_large ? wrapped(operand) : operand;
  }

  /// A literal count is always made small, and another if the target would not do that.
  integer_term masked_count(op id, integer_term const& count) {
    int const mask = count_mask_of(integer_of(id));
    if (!count.is_loose && is_small_count(count.range, integer_of(id))) return count;
    make_.at = ir_.position_of(count.node);
    if (ir_.is<int32_literal>(count.node)) return literal(ir_.as<int32_literal>(count.node).value & mask);
    if (!model_.needs_masked_count(id)) return count;
    integer_term const mask_term = literal(mask);
    return combine(make_.apply(op::int32_and, {count.node, mask_term.node}, type::int32), op::int32_and, count,
                   mask_term);
  }

  integer_term literal(std::int32_t value) {
    auto const only = static_cast<double>(value);
    return {make_.int32(value), {only, only}};
  }

  integer_term loose_result(ref original, op id, value_range result, integer_term const& left,
                            integer_term const& right) {
    if (folds_to_zero(original, id, result)) return literal(0);
    bool const is_sum = adds_int32s(id) && (!left.is_loose || left.is_sum) && (!right.is_loose || right.is_sum);
    return {rebuilt(original, best_form(id, claims::loose | claims::small_count), left, right), result, true, is_sum};
  }

  /// For a result that is of its type without a wrap.
  integer_term own_result(ref original, op id, value_range result, integer_term const& left,
                          integer_term const& right) {
    if (folds_to_zero(original, id, result)) return literal(0);
    op const form = best_form(id, claims::exact | claims_of_operands(id, left, right));
    return {rebuilt(original, form, left, right), result.clipped_to(value_range::of(integer_of(id)))};
  }

  /// For an operation that wraps its own result.
  integer_term wrapping_result(ref original, op id, integer_term const& left, integer_term const& right) {
    value_range const result = range_of_result(id, left.range, right.range);
    bool const cannot_wrap = as_int32(id) == op::int32_shr || (as_int32(id) == op::int32_ushr && right.range.low > 0 &&
                                                               is_small_count(right.range, integer_of(id)));
    if (cannot_wrap || (result.fits(integer_of(id)) && !left.is_loose && !right.is_loose)) {
      return own_result(original, id, result, left, right);
    }
    op const form = best_form(id, claims_of_operands(id, left, right));
    return {rebuilt(original, form, left, right), result.wrapped_to(integer_of(id))};
  }

  bool folds_to_zero(ref original, op id, value_range result) const {
    return model_.folds_zero_products && id == op::int32_mul && result.size() == 0 &&
           ir_.effects_of(original) == effects::none;
  }

  /// It is `original` itself if nothing has changed.
  ref rebuilt(ref original, op id, integer_term const& left, integer_term const& right) {
    auto const before = ir_.as<operation>(original);
    list operands = before.operands;
    if (ir_[operands].front() != left.node || (present(right.node) && ir_[operands].back() != right.node)) {
      operands = present(right.node) ? ir_.sequence({left.node, right.node}) : ir_.sequence({left.node});
    }
    return id == before.id && operands == before.operands ? original : make_.rebuild(original, operation{id, operands});
  }

  node_factory& make_;
  store& ir_;
  number_model const& model_;
};

}  // namespace tempest::detail
