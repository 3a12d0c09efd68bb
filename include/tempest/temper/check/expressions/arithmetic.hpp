// Applies the operators of numbers, and those of order, to values that have been checked.
#pragma once

#include <optional>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/expressions/comparisons.hpp>
#include <tempest/temper/check/expressions/operator_tables.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/constants.hpp>

namespace tempest::temper::detail {

struct needs_of_arithmetic {
  frame& frame_;
  reporter& reporter_;
  blocks& blocks_;
  constants& constants_;
  bubbles& bubbles_;
  comparisons& comparisons_;
};

class arithmetic : checker_part, needs_of_arithmetic {
 public:
  arithmetic(program_tables& tables, needs_of_arithmetic const& needs)
      : checker_part(tables), needs_of_arithmetic(needs) {}

  ref apply_binary(tok sign, ref left, ref right, span where) {
    if (ends(left) || ends(right)) return blocks_.run_before(left, right);
    if (is_order_operator(sign)) return comparisons_.compare_order(sign, left, right, where);
    std::optional<op> const code = arithmetic_operation(sign, ir.type_of(left), ir.type_of(right));
    if (!code) return refuse_operands(sign, left, right, where);
    if (sign == tok::divide || sign == tok::remainder) return divide(*code, left, right, where);
    return make.apply(*code, {left, right}, ir.type_of(left));
  }

  /// `sign` is `+`, `-` or `~`.
  ref apply_prefix(tok sign, ref value, span where) {
    type const of = ir.type_of(value);
    bool const flips = sign == tok::tilde;
    bool const applies = is_number_type(of) && !(flips && of == type::float64);
    if (ends(value) || (applies && sign == tok::plus)) return value;
    if (!applies)
      return blocks_.run_before(
          value, reporter_.fail("BadOperands", where,
                                formatted("{} does not apply to {}", ticked(spelling_of(sign)), shown(of))));
    if (ir.is<float64_literal>(value)) return make.float64(-ir.as<float64_literal>(value).value.get());
    if (of == type::float64) return make.apply(op::float64_neg, {value}, of);
    if (flips) return make.apply(of == type::int32 ? op::int32_not : op::int64_not, {value}, of);
    return make.apply(of == type::int32 ? op::int32_neg : op::int64_neg, {value}, of);
  }

 private:
  ref divide(op checked_op, ref left, ref right, span where) {
    ref const divisor = constants_.fold(right);
    if (is_nonzero_literal(divisor)) return make.apply(by_nonzero(checked_op), {left, right}, ir.type_of(left));
    ref const made = make.apply(checked_op, {left, right}, ir.type_of(left));
    if (frame_.failures.ignores_types()) return made;
    bool const is_zero = ir.is<int32_literal, int64_literal, float64_literal>(divisor);
    return bubbles_.guard(made, where, type::none,
                          constants_.is_constant(right) && (!is_zero || constants_.is_constant(left)));
  }

  bool is_nonzero_literal(ref value) const {
    if (ir.is<int32_literal>(value)) return ir.as<int32_literal>(value).value != 0;
    if (ir.is<int64_literal>(value)) return ir.as<int64_literal>(value).value.get() != 0;
    return ir.is<float64_literal>(value) && ir.as<float64_literal>(value).value.get() != 0;
  }

  ref refuse_operands(tok sign, ref left, ref right, span where) {
    type const of = ir.type_of(left), other = ir.type_of(right);
    char const* help = "";
    if (of == type::string && sign == tok::plus) {
      help = "join strings as `\"${a}${b}\"`";
    } else if (ir.types.is_nullable(of) || ir.types.is_nullable(other)) {
      help = "one side may be null: test it first, or use `??`";
    } else if (of != other && is_number_type(other)) {
      help = "numbers never convert by themselves";
    }
    ref const failure = reporter_.fail(
        "BadOperands", where,
        formatted("{} does not apply to {} and {}", ticked(spelling_of(sign)), shown(of), shown(other)), help);
    return blocks_.run_before(left, blocks_.run_before(right, failure));
  }
};

}  // namespace tempest::temper::detail
