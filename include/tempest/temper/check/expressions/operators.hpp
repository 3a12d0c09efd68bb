// Checks expressions with operators, and finds what conditions say about variables.
#pragma once

#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/arithmetic.hpp>
#include <tempest/temper/check/expressions/casts.hpp>
#include <tempest/temper/check/expressions/comparisons.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_operators {
  flow& flow_;
  nesting_depth& depth_;
  subtyping& subtyping_;
  blocks& blocks_;
  conversions& conversions_;
  narrowing& narrowing_;
  comparisons& comparisons_;
  arithmetic& arithmetic_;
  casts& casts_;
  dispatcher& dispatcher_;
};

class operators : checker_part, needs_of_operators {
 public:
  operators(program_tables& tables, needs_of_operators const& needs)
      : checker_part(tables), needs_of_operators(needs) {}

  outcome check_condition(id source) {
    phrase const& whole = at(source);
    temporarily const place(make.at, whole.where.begin);
    bool const is_negation = whole.kind == form::prefix && whole.sign == tok::bang;
    bool const is_chain = whole.kind == form::binary && whole.sign != tok::orelse;
    // Any other form counts its own level of nesting, as an expression.
    auto const deeper = depth_.add(is_negation || is_chain || whole.kind == form::is ? 1 : 0);
    if (is_negation) {
      outcome inner = check_condition(whole.child(0));
      return {ends(inner.value) ? inner.value : make.negate(inner.value), std::move(inner.no), std::move(inner.yes)};
    }
    outcome result{ref::none};
    if (whole.kind == form::is) {
      result = casts_.test_type(dispatcher_.check_operand(whole.child(0)), whole.child(1), whole.where);
    } else if (is_chain) {
      result = check_chain(source, type::boolean);
    } else {
      result.value = dispatcher_.check_operand(source, type::boolean);
    }
    result.value = conversions_.coerce(result.value, type::boolean, whole.where);
    return result;
  }

  /// Checks a chain of binary operators. It works up from the leftmost operand without recursion, and cuts the tree
  /// into statements where it grows tall.
  outcome check_chain(id source, type want) {
    small_vector<id> links;
    id first = source;
    for (; at(first).kind == form::binary && at(first).sign != tok::orelse; first = at(first).child(0))
      links.push_back(first);
    auto const is_logical = [](tok sign) { return sign == tok::and_ || sign == tok::or_; };
    outcome left =
        is_logical(at(links.back()).sign) ? check_condition(first) : outcome{dispatcher_.check_operand(first)};
    sequence code;
    symbol partial = symbol::none;
    for (; !links.empty(); links.pop_back()) {
      phrase const& link = at(links.back());
      if (links.size() > 1 && ir.height_of(left.value) > longest_chain && !ends(left.value)) {
        bool const reuses = present(partial) && ir[partial].type == ir.type_of(left.value);
        if (!reuses) partial = make.fresh("partial", ir.type_of(left.value), flags::mutable_);
        blocks_.append(code, reuses ? make.write(partial, left.value) : make.bind(partial, left.value));
        left.value = make.read(partial);
      }
      if (is_logical(link.sign)) {
        left.value = conversions_.coerce(left.value, type::boolean, at(link.child(0)).where);
        left = check_logical(link.sign, std::move(left), link.child(1));
      } else if (link.sign == tok::coalesce) {
        left = {check_coalescing(left.value, link, links.size() == 1 ? want : type::none)};
      } else if (link.sign == tok::equal || link.sign == tok::not_equal) {
        left = comparisons_.test_equality(left.value, dispatcher_.check_operand(link.child(1)), link.where);
        if (link.sign == tok::equal || ends(left.value)) continue;
        left = {make.negate(left.value), std::move(left.no), std::move(left.yes)};
      } else {
        left = {arithmetic_.apply_binary(link.sign, left.value, dispatcher_.check_operand(link.child(1)), link.where)};
      }
    }
    left.value = blocks_.finish(code, left.value);
    return left;
  }

  ref check_prefix(phrase const& whole) {
    if (whole.sign != tok::bang)
      return arithmetic_.apply_prefix(whole.sign, dispatcher_.check_operand(whole.child(0)), whole.where);
    ref const value = check_condition(whole.child(0)).value;
    return ends(value) ? value : make.negate(value);
  }

 private:
  /// `sign` is `&&` or `||`. The right side is checked knowing what the left must have been for it to run.
  outcome check_logical(tok sign, outcome left, id right_source) {
    bool const is_and = sign == tok::and_;
    findings &goes_on = is_and ? left.yes : left.no, &stops = is_and ? left.no : left.yes;
    word const mark = flow_.mark();
    flow_.learn(goes_on);
    outcome right = check_condition(right_source);
    flow_.forget(mark);
    if (ends(left.value)) return {left.value};
    findings &right_goes_on = is_and ? right.yes : right.no, &right_stops = is_and ? right.no : right.yes;
    if (!stops.empty()) {
      right_stops.insert(right_stops.begin(), goes_on.begin(), goes_on.end());
      junction either{true, std::move(stops)};
      flow_.arrive_with(either, right_stops);
      stops = std::move(either.common);
    }
    goes_on.insert(goes_on.end(), right_goes_on.begin(), right_goes_on.end());
    ref const both =
        is_and ? make(and_{left.value, right.value}, type::boolean) : make(or_{left.value, right.value}, type::boolean);
    return {both, std::move(left.yes), std::move(left.no)};
  }

  ref check_coalescing(ref left, phrase const& whole, type want) {
    type const present_type = ir.types.non_null(ir.type_of(left));
    word const mark = flow_.mark();
    bool const has_hint = present_type != type::never && !subtyping_.is_loose(present_type);
    ref const right = dispatcher_.check_operand(
        whole.child(1), has_hint && (!present(want) || subtyping_.fits(present_type, want)) ? present_type : want);
    flow_.forget(mark);
    if (ir.type_of(left) == null_type()) return blocks_.run_before(left, right);
    if (kind_of(ir.type_of(left)) == type_kind::parameter) left = make(some{left}, ir.types.nullable(present_type));
    if (!ir.types.is_nullable(ir.type_of(left))) return left;
    if (ends(right)) flow_.learn(narrowing_.test_for_null(left).no);
    type result = subtyping_.settle(subtyping_.join(present_type, ir.type_of(right)));
    if (ir.types.non_null(result) == type::any && present(want) && subtyping_.fits(present_type, want) &&
        subtyping_.fits(ir.type_of(right), want))
      result = want;
    return make(coalesce{conversions_.convert(left, ir.types.nullable(result)), conversions_.convert(right, result)},
                result);
  }
};

}  // namespace tempest::temper::detail
