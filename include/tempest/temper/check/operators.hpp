// Checks operators, and finds what conditions say about variables.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// The operation that is `offset` places after `first` in the catalogue.
constexpr op op_after(op first, word offset) { return op{index_of(first) + offset}; }

inline outcome checker::condition(id source) {
  phrase const& whole = at(source);
  temporarily const place(make.at, whole.where.begin);
  temporarily const deeper(depth_, depth_ + 1);
  outcome result{ref::none};
  if (whole.kind == form::prefix && whole.sign == tok::bang) {
    outcome inner = condition(whole.child(0));
    return {ends(inner.value) ? inner.value : make.negate(inner.value), std::move(inner.no), std::move(inner.yes)};
  }
  if (whole.kind == form::is) {
    result = type_test(operand(whole.child(0)), whole.child(1), whole.where);
  } else if (whole.kind == form::binary && whole.sign != tok::orelse) {
    result = operator_chain(source, type::boolean);
  } else {
    --depth_;
    result.value = operand(source, type::boolean);
  }
  result.value = coerce(result.value, type::boolean, whole.where);
  return result;
}

/// Works up from the leftmost operand without recursion, and cuts the tree into statements where it grows tall.
inline outcome checker::operator_chain(id source, type want) {
  small_list<id> links;
  id first = source;
  for (; at(first).kind == form::binary && at(first).sign != tok::orelse; first = at(first).child(0))
    links.push_back(first);
  auto const is_logical = [](tok sign) { return sign == tok::and_ || sign == tok::or_; };
  outcome left = is_logical(at(links.back()).sign) ? condition(first) : outcome{operand(first)};
  sequence code;
  symbol partial = symbol::none;
  for (; !links.empty(); links.pop_back()) {
    phrase const& link = at(links.back());
    if (links.size() > 1 && ir.height_of(left.value) > longest_chain && !ends(left.value)) {
      bool const reuses = present(partial) && ir[partial].type == ir.type_of(left.value);
      if (!reuses) partial = make.fresh("partial", ir.type_of(left.value), flags::mutable_);
      append(code, reuses ? make.write(partial, left.value) : make.bind(partial, left.value));
      left.value = make.read(partial);
    }
    if (is_logical(link.sign)) {
      left.value = coerce(left.value, type::boolean, at(link.child(0)).where);
      left = logical(link.sign, std::move(left), link.child(1));
    } else if (link.sign == tok::coalesce) {
      left = {coalescing(left.value, link, links.size() == 1 ? want : type::none)};
    } else if (link.sign == tok::equal || link.sign == tok::not_equal) {
      left = equality(left.value, operand(link.child(1)), link.where);
      if (link.sign == tok::equal || ends(left.value)) continue;
      left = {make.negate(left.value), std::move(left.no), std::move(left.yes)};
    } else {
      left = {arithmetic(link.sign, left.value, operand(link.child(1)), link.where)};
    }
  }
  left.value = finish(code, left.value);
  return left;
}

inline outcome checker::logical(tok sign, outcome left, id right_source) {
  bool const is_and = sign == tok::and_;
  findings &goes_on = is_and ? left.yes : left.no, &stops = is_and ? left.no : left.yes;
  word const mark = flow_.mark();
  flow_.learn(goes_on);
  outcome right = condition(right_source);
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

inline ref checker::coalescing(ref left, phrase const& whole, type want) {
  type const present_type = ir.types.non_null(ir.type_of(left));
  word const mark = flow_.mark();
  bool const has_hint = present_type != type::never && !is_loose(present_type);
  ref const right =
      operand(whole.child(1), has_hint && (!present(want) || fits(present_type, want)) ? present_type : want);
  flow_.forget(mark);
  if (ir.type_of(left) == null_type()) return after(left, right);
  if (kind_of(ir.type_of(left)) == type_kind::parameter) left = make(some{left}, ir.types.nullable(present_type));
  if (!ir.types.is_nullable(ir.type_of(left))) return left;
  if (ends(right)) flow_.learn(null_test(left).no);
  type result = settled(join(present_type, ir.type_of(right)));
  if (ir.types.non_null(result) == type::any && present(want) && fits(present_type, want) &&
      fits(ir.type_of(right), want))
    result = want;
  return make(coalesce{convert(left, ir.types.nullable(result)), convert(right, result)}, result);
}

inline ref checker::arithmetic(tok sign, ref left, ref right, span where) {
  if (ends(left) || ends(right)) return after(left, right);
  if (binding_levels[index_of(sign)] == binding_levels[index_of(tok::less)])
    return comparison(sign, ordered_operand(left, where), ordered_operand(right, where), where);
  struct row {
    tok sign;
    op int32;
    std::optional<op> float64;
  };
  static constexpr row rows[] = {
      {tok::plus, op::int32_add, op::float64_add},
      {tok::minus, op::int32_sub, op::float64_sub},
      {tok::times, op::int32_mul, op::float64_mul},
      {tok::divide, op::int32_div, op::float64_div},
      {tok::remainder, op::int32_rem, op::float64_rem},
      {tok::bit_and, op::int32_and, {}},
      {tok::bit_or, op::int32_or, {}},
      {tok::bit_xor, op::int32_xor, {}},
      {tok::shift_left, op::int32_shl, {}},
      {tok::shift_right, op::int32_shr, {}},
      {tok::shift_zeros, op::int32_ushr, {}},
  };
  static_assert(op_after(op::int64_add, index_of(op::int32_ushr) - index_of(op::int32_add)) == op::int64_ushr);
  type const of = ir.type_of(left), other = ir.type_of(right);
  std::optional<op> code;
  if (sign == tok::power && of == type::float64 && other == of) code = op::float64_pow;
  if (auto const* found = std::ranges::find(rows, sign, &row::sign);
      found != std::end(rows) && other == (found->int32 >= op::int32_shl ? type::int32 : of)) {
    if (of == type::int32) code = found->int32;
    if (of == type::int64) code = op_after(op::int64_add, index_of(found->int32) - index_of(op::int32_add));
    if (of == type::float64) code = found->float64;
  }
  if (code)
    return sign == tok::divide || sign == tok::remainder ? division(*code, left, right, where)
                                                         : make.apply(*code, {left, right}, of);
  char const* const help =
      of == type::string && sign == tok::plus                   ? "join strings as `\"${a}${b}\"`"
      : ir.types.is_nullable(of) || ir.types.is_nullable(other) ? "one side may be null: test it first, or use `??`"
      : of != other && other >= type::int32 && other <= type::float64 ? "numbers never convert by themselves"
                                                                      : "";
  return after(
      left,
      after(right, fail("BadOperands", where,
                        ticked(spelling_of(sign)) + " does not apply to " + shown(of) + " and " + shown(other), help)));
}

inline ref checker::division(op checked_op, ref left, ref right, span where) {
  ref const divisor = folded(right);
  bool const is_literal = ir.is<int32_literal, int64_literal, float64_literal>(divisor);
  bool const is_nonzero = ir.is<float64_literal>(divisor) ? ir.as<float64_literal>(divisor).value.get() != 0
                                                          : is_literal && ir.words_of(divisor) != node_words{};
  static_assert(op_after(op::int64_rem, 2) == op::int64_rem_nonzero &&
                op_after(op::float64_div, 2) == op::float64_div_nonzero);
  ref const made = make.apply(is_nonzero ? op_after(checked_op, 2) : checked_op, {left, right}, ir.type_of(left));
  if (is_nonzero || frame_.may_bubble) return made;
  return guard(made, where, is_constant(right) && (!is_literal || is_constant(left)));
}

inline ref checker::prefix_operator(phrase const& whole) {
  if (whole.sign == tok::bang) {
    ref const value = condition(whole.child(0)).value;
    return ends(value) ? value : make.negate(value);
  }
  ref const value = operand(whole.child(0));
  type const of = ir.type_of(value);
  bool const flips = whole.sign == tok::tilde,
             is_number = of == type::int32 || of == type::int64 || (of == type::float64 && !flips);
  if (ends(value) || (is_number && whole.sign == tok::plus)) return value;
  if (!is_number)
    return after(value,
                 fail("BadOperands", whole.where, ticked(spelling_of(whole.sign)) + " does not apply to " + shown(of)));
  if (ir.is<float64_literal>(value)) return make.float64(-ir.as<float64_literal>(value).value.get());
  if (flips) return make.apply(of == type::int32 ? op::int32_not : op::int64_not, {value}, of);
  return make.apply(of == type::int32   ? op::int32_neg
                    : of == type::int64 ? op::int64_neg
                                        : op::float64_neg,
                    {value}, of);
}

inline outcome checker::null_test(ref value) {
  value = unnarrowed(value);
  type const of = ir.type_of(value);
  if (of == null_type()) return {after(value, make.boolean(true))};
  if (!ir.types.is_nullable(of) && of != type::any && kind_of(of) != type_kind::parameter)
    return {after(value, make.boolean(false))};
  outcome result{make(is_null{settled(value)}, type::boolean), {}, {}, narrowable(value), null_type()};
  if (present(result.tested) && ir.types.is_nullable(flow_.type_of(result.tested))) {
    result.no.push_back({result.tested, finding::kind::narrowed, ir.types.argument(of)});
  }
  return result;
}

inline outcome checker::equality(ref left, ref right, span where) {
  if (ends(left) || ends(right)) return {after(left, right)};
  if (ir.is<null_literal>(right)) return null_test(left);
  if (ir.is<null_literal>(left)) return null_test(right);
  left = settled(left), right = settled(right);
  bool const left_may = ir.types.is_nullable(ir.type_of(left)), right_may = ir.types.is_nullable(ir.type_of(right));
  if (!left_may && !right_may) return {equal_values(left, right, where)};
  sequence code;
  if (!is_repeatable(left) || !is_repeatable(right)) {
    left = hold(code, left, "left");
    right = hold(code, right, "right");
  }
  auto const unwrapped = [this](ref value) { return narrow(value, ir.types.non_null(ir.type_of(value))); };
  auto const absent = [this](ref value) { return make(is_null{value}, type::boolean); };
  ref equal = equal_values(unwrapped(left), unwrapped(right), where);
  if (ends(equal)) return {finish(code, equal)};
  equal = make(and_{make.negate(absent(right_may ? right : left)), equal}, type::boolean);
  if (left_may && right_may) equal = make(if_{absent(left), absent(right), equal}, type::boolean);
  return {finish(code, equal)};
}

/// The first of the six comparisons of a type that has them built in, which its `compare` follows.
constexpr std::optional<op> comparisons_of(type of) {
  if (of == type::int32) return op::int32_eq;
  if (of == type::int64) return op::int64_eq;
  if (of == type::float64) return op::float64_eq;
  if (of == type::string) return op::string_eq;
  if (of >= type::string_index && of <= type::string_index_option) return op::index_eq;
  return std::nullopt;
}

/// Whether an instance that a module variable names is compared with one from elsewhere.
inline bool checker::is_sentinel_test(ref left, ref right) const {
  auto const is_named = [this](ref value) {
    return ir.is<get>(value) && ir[ir.as<get>(value).variable].role == role::variable;
  };
  return kind_of(ir.type_of(left)) == type_kind::nominal && ir.type_of(left) == ir.type_of(right) &&
         is_named(left) != is_named(right) && !ir.is<new_>(left) && !ir.is<new_>(right) &&
         !ir.has(is_named(left) ? left : right, effects::reads);
}

/// A property never narrows, so one that may be null is let through.
inline ref checker::ordered_operand(ref value, span where) {
  type const of = ir.type_of(value);
  if (!ir.types.is_nullable(of) || !ir.is<get_field>(value)) return value;
  warn_of_old_form(where, shown(ir[ir.as<get_field>(value).field].name) + " may be null, and then this panics",
                   "give it a default with `??`");
  return make(coalesce{value, make(panic{named("null has no order")}, type::never)}, ir.types.argument(of));
}

inline ref checker::equal_values(ref left, ref right, span where) {
  type const of = ir.type_of(left), other = ir.type_of(right);
  if (of == type::boolean && other == of) return make.apply(op::boolean_eq, {left, right}, type::boolean);
  auto const is_open = [this](type one) { return one == type::any || kind_of(one) == type_kind::parameter; };
  bool const is_sentinel = is_sentinel_test(left, right);
  if ((is_open(of) || is_open(other) || is_sentinel) && !present(find_member(of, named("==")))) {
    if (is_sentinel)
      warn_of_old_form(where, shown(of) + " has no `==`, so this asks whether they are the same object",
                       "mark the class `@auto(\"==\")` to compare its properties");
    type const common = of == other ? of : type::any;
    return make.apply(op::any_eq, {convert(left, common), convert(right, common)}, type::boolean);
  }
  return comparison(tok::equal, left, right, where);
}

inline ref checker::comparison(tok sign, ref left, ref right, span where) {
  static constexpr tok signs[] = {tok::equal,   tok::not_equal,     tok::less,   tok::less_equal,
                                  tok::greater, tok::greater_equal, tok::compare};
  auto const offset = static_cast<word>(std::ranges::find(signs, sign) - signs);
  type const of = ir.type_of(left), other = ir.type_of(right),
             result = sign == tok::compare ? type::int32 : type::boolean;
  if (auto const first = comparisons_of(of); first && first == comparisons_of(other)) {
    type const common = of == other && of != type::no_string_index ? of : type::string_index_option;
    return make.apply(op_after(*first, offset), {convert(left, common), convert(right, common)}, result);
  }
  name const method_key = named(sign == tok::equal ? "==" : "<=>");
  ref order = ref::none;
  if (of == type::boolean && other == of) {
    order = make.apply(op::boolean_compare, {left, right}, type::int32);
  } else if (symbol const method = find_member(of, method_key); present(method) && !ir.types.is_nullable(other)) {
    callee target = callee_of(method, left);
    argument_list arguments{{id::none, right, where}};
    order = invoke(target, arguments, {where, ir[method].name});
  } else if (mentions(of, type::invalid) || mentions(other, type::invalid)) {
    return failed();
  } else {
    bool const lacks_method = kind_of(of) == type_kind::nominal && !present(method);
    char const* const help = !lacks_method ? ""
                             : sign == tok::equal
                                 ? "mark the class `@auto(\"==\")`, or one of its methods `@operator(\"==\")`"
                                 : "mark one of its methods `@operator(\"<=>\")`";
    return after(
        left,
        after(right, fail("NotComparable", where,
                          ticked(spelling_of(sign)) + " cannot compare " + shown(of) + " with " + shown(other), help)));
  }
  if (sign == tok::equal || sign == tok::compare) return order;
  return apply(op_after(op::int32_eq, offset), {order, make.int32(0)}, type::boolean);
}

}  // namespace tempest::temper::detail
