// Finds the values that are known while compiling.
#pragma once

#include <cstdint>
#include <string>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>

namespace tempest::temper::detail {

struct needs_of_constants {
  blocks& blocks_;
};

class constants : checker_part, needs_of_constants {
 public:
  constants(program_tables& tables, needs_of_constants const& needs)
      : checker_part(tables), needs_of_constants(needs) {}

  /// Whether it is a literal, a fixed name for a constant, or an operator or function applied to constants.
  bool is_constant(ref value) {
    if (ir.is<get>(value)) return present(facts(ir.as<get>(value).variable).constant);
    if (ir.is<call>(value)) {
      declaration const& function = ir[ir.as<call>(value).callee];
      if (function.role != role::function || function.is(flags::connected)) return false;
    } else if (ir.is<operation>(value)) {
      if (!works_on_plain_values(ir.as<operation>(value).id)) return false;
    } else if (ir.is<or_else>(value)) {
      return ir.is<panic>(ir.as<or_else>(value).fallback) && is_constant(ir.as<or_else>(value).body);
    } else if (!ir.is<list_literal, concat, and_, or_, some, upcast>(value)) {
      return blocks_.is_repeatable(value) && ir.height_of(value) == 1;
    }
    bool all = ir.height_of(value) < max_height;
    ir.for_children(value, [&](ref child) { all = all && is_constant(child); });
    return all;
  }

  /// The literal that a constant of simple arithmetic or text comes to. Any other value is itself.
  ref fold(ref value) {
    if (ir.is<get>(value)) {
      ref const known = facts(ir.as<get>(value).variable).constant;
      return present(known) && ir.height_of(known) == 1 ? known : value;
    }
    if (ir.height_of(value) >= max_height) return value;
    if (ir.is<concat>(value)) return fold_text(value);
    if (!ir.is<operation>(value) || !present(ir.as<operation>(value).operands)) return value;
    auto const operands = ir[ir.as<operation>(value).operands];
    ref const left = fold(operands[0]), right = operands.size() == 2 ? fold(operands[1]) : left;
    if (is_operation(ir, value, op::boolean_not) && ir.is<boolean_literal>(left)) return make.negate(left);
    if (ir.is<int32_literal>(left) && ir.is<int32_literal>(right))
      return fold_int32(value, ir.as<int32_literal>(left).value, ir.as<int32_literal>(right).value);
    if (ir.is<float64_literal>(left) && ir.is<float64_literal>(right))
      return fold_float64(value, ir.as<float64_literal>(left).value.get(), ir.as<float64_literal>(right).value.get());
    return value;
  }

 private:
  /// No tree of this height or more counts as a constant.
  static constexpr word max_height = 16;

  ref fold_text(ref whole) {
    std::string text;
    for (ref const part : ir[ir.as<concat>(whole).parts]) {
      ref const known = fold(part);
      if (!ir.is<string_literal>(known) || text.size() > 1000) return whole;
      text += ir[ir.as<string_literal>(known).value];
    }
    return make.string(text);
  }

  ref fold_int32(ref whole, std::int64_t one, std::int64_t other) {
    auto const wrapped = [this](std::int64_t wide_value) { return make.int32(static_cast<std::int32_t>(wide_value)); };
    switch (ir.as<operation>(whole).id) {
      case op::int32_add: return wrapped(one + other);
      case op::int32_sub: return wrapped(one - other);
      case op::int32_mul: return wrapped(one * other);
      case op::int32_div_nonzero: return wrapped(one / other);
      case op::int32_shl: return wrapped(one << (other & 31));
      case op::int32_neg: return wrapped(-one);
      case op::int32_to_string: return make.string(std::to_string(one));
      case op::int32_to_int64: return make.int64(one);
      case op::int32_to_float64: return make.float64(static_cast<double>(one));
      default: return whole;
    }
  }

  ref fold_float64(ref whole, double one, double other) {
    switch (ir.as<operation>(whole).id) {
      case op::float64_add: return make.float64(one + other);
      case op::float64_sub: return make.float64(one - other);
      case op::float64_mul: return make.float64(one * other);
      case op::float64_div_nonzero: return make.float64(one / other);
      case op::float64_neg: return make.float64(-one);
      default: return whole;
    }
  }
};

}  // namespace tempest::temper::detail
