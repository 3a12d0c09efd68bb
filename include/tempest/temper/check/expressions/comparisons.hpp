// Compares values that have been checked, for equality or for order.
#pragma once

#include <optional>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/expressions/operator_tables.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_comparisons {
  reporter& reporter_;
  subtyping& subtyping_;
  member_table& members_;
  blocks& blocks_;
  conversions& conversions_;
  narrowing& narrowing_;
  callees& callees_;
  invoker& invoker_;
};

class comparisons : checker_part, needs_of_comparisons {
 public:
  comparisons(program_tables& tables, needs_of_comparisons const& needs)
      : checker_part(tables), needs_of_comparisons(needs) {}

  outcome test_equality(ref left, ref right, span where) {
    if (ends(left) || ends(right)) return {blocks_.run_before(left, right)};
    if (ir.is<null_literal>(right)) return narrowing_.test_for_null(left);
    if (ir.is<null_literal>(left)) return narrowing_.test_for_null(right);
    left = conversions_.settle(left);
    right = conversions_.settle(right);
    bool const left_may = ir.types.is_nullable(ir.type_of(left)), right_may = ir.types.is_nullable(ir.type_of(right));
    if (!left_may && !right_may) return {compare_non_null(left, right, where)};
    sequence code;
    if (!blocks_.is_repeatable(left) || !blocks_.is_repeatable(right)) {
      left = blocks_.hold(code, left, "left");
      right = blocks_.hold(code, right, "right");
    }
    auto const unwrapped = [this](ref value) {
      return conversions_.narrow(value, ir.types.non_null(ir.type_of(value)));
    };
    auto const absent = [this](ref value) { return make(is_null{value}, type::boolean); };
    ref equal = compare_non_null(unwrapped(left), unwrapped(right), where);
    if (ends(equal)) return {blocks_.finish(code, equal)};
    equal = make(and_{make.negate(absent(right_may ? right : left)), equal}, type::boolean);
    if (left_may && right_may) equal = make(if_{absent(left), absent(right), equal}, type::boolean);
    return {blocks_.finish(code, equal)};
  }

  /// `sign` is `<`, `<=`, `>`, `>=` or `<=>`.
  ref compare_order(tok sign, ref left, ref right, span where) {
    left = unwrap_property(left, where);
    right = unwrap_property(right, where);
    return compare(sign, left, right, where);
  }

 private:
  ref compare_non_null(ref left, ref right, span where) {
    type const of = ir.type_of(left), other = ir.type_of(right);
    if (of == type::boolean && other == of) return make.apply(op::boolean_eq, {left, right}, type::boolean);
    auto const is_open = [this](type one) { return one == type::any || kind_of(one) == type_kind::parameter; };
    bool const is_sentinel = is_sentinel_test(left, right);
    if ((is_open(of) || is_open(other) || is_sentinel) && !present(members_.find(of, named("==")))) {
      if (is_sentinel)
        reporter_.warn_of_old_form(
            where, formatted("{} has no `==`, so this asks whether they are the same object", shown(of)),
            "mark the class `@auto(\"==\")` to compare its properties");
      type const common = of == other ? of : type::any;
      return make.apply(op::any_eq, {conversions_.convert(left, common), conversions_.convert(right, common)},
                        type::boolean);
    }
    return compare(tok::equal, left, right, where);
  }

  /// Whether an instance that a module variable names is compared with one from elsewhere.
  bool is_sentinel_test(ref left, ref right) const {
    auto const is_named = [this](ref value) {
      return ir.is<get>(value) && ir[ir.as<get>(value).variable].role == role::variable;
    };
    return kind_of(ir.type_of(left)) == type_kind::nominal && ir.type_of(left) == ir.type_of(right) &&
           is_named(left) != is_named(right) && !ir.is<new_>(left) && !ir.is<new_>(right) &&
           !ir.has(is_named(left) ? left : right, effects::reads);
  }

  /// A property never narrows, so one that may be null is let through as an operand of order, with a warning.
  ref unwrap_property(ref value, span where) {
    type const of = ir.type_of(value);
    if (!ir.types.is_nullable(of) || !ir.is<get_field>(value)) return value;
    reporter_.warn_of_old_form(
        where, formatted("{} may be null, and then this panics", shown(ir[ir.as<get_field>(value).field].name)),
        "give it a default with `??`");
    return make(coalesce{value, make(panic{named("null has no order")}, type::never)}, ir.types.argument(of));
  }

  /// Compares by an operation, or by the method that the left value's type has for the operator.
  ref compare(tok sign, ref left, ref right, span where) {
    comparison_row const& row = comparison_for(sign);
    type const of = ir.type_of(left), other = ir.type_of(right);
    if (std::optional<op> const code = row.on(of); code && code == row.on(other)) {
      type const common = of == other && of != type::no_string_index ? of : type::string_index_option;
      return make.apply(*code, {conversions_.convert(left, common), conversions_.convert(right, common)},
                        sign == tok::compare ? type::int32 : type::boolean);
    }
    name const method_key = named(sign == tok::equal ? "==" : "<=>");
    ref order = ref::none;
    if (of == type::boolean && other == of) {
      order = make.apply(op::boolean_compare, {left, right}, type::int32);
    } else if (symbol const method = members_.find(of, method_key); present(method) && !ir.types.is_nullable(other)) {
      callee target = callees_.of_symbol(method, left);
      argument_list arguments{{id::none, right, where}};
      order = invoker_.invoke(target, arguments, {where, ir[method].name});
    } else {
      return refuse_comparison(sign, left, right, where, present(method));
    }
    if (sign == tok::equal || sign == tok::compare) return order;
    return blocks_.apply(row.int32, {order, make.int32(0)}, type::boolean);
  }

  ref refuse_comparison(tok sign, ref left, ref right, span where, bool has_method) {
    type const of = ir.type_of(left), other = ir.type_of(right);
    if (subtyping_.mentions(of, type::invalid) || subtyping_.mentions(other, type::invalid))
      return reporter_.fail_quietly();
    char const* help = "";
    if (kind_of(of) == type_kind::nominal && !has_method) {
      help = sign == tok::equal ? "mark the class `@auto(\"==\")`, or one of its methods `@operator(\"==\")`"
                                : "mark one of its methods `@operator(\"<=>\")`";
    }
    ref const failure = reporter_.fail(
        "NotComparable", where,
        formatted("{} cannot compare {} with {}", ticked(spelling_of(sign)), shown(of), shown(other)), help);
    return blocks_.run_before(left, blocks_.run_before(right, failure));
  }
};

}  // namespace tempest::temper::detail
