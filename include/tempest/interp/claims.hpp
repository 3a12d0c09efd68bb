// Checks what unchecked operations claim, and works out loose Int32s.
//
// A register holds a loose Int32 in all its 64 bits, as a target with wide numbers would. So a missing wrap shows.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <tempest/interp/collections.hpp>
#include <tempest/interp/strings.hpp>
#include <tempest/ir/catalogue.hpp>

namespace tempest::interp::detail {

/// An Int32 operation in 64 bits. A shift's count is small.
inline value loose_int32(op general, value first, value second) {
  auto const result = [&]() -> std::uint64_t {
    std::uint64_t const left = first.natural(), right = second.natural();
    switch (general) {
      case op::int32_add: return left + right;
      case op::int32_sub: return left - right;
      case op::int32_mul: return left * right;
      case op::int32_neg: return 0 - left;
      case op::int32_not: return ~left;
      case op::int32_and: return left & right;
      case op::int32_or: return left | right;
      case op::int32_xor: return left ^ right;
      case op::int32_shl: return left << right;
      case op::int32_ushr: return (left & 0xFFFFFFFFU) >> right;
      default: fail("not a modular operation");
    }
  };
  return {static_cast<std::int64_t>(result()), tag::int32};
}

/// Whether a modular operation's result fits its type without a wrap. A shift's count is small.
inline bool is_exact(op general, value first, value second) {
  if (is_on_int32(general)) {
    value const result = loose_int32(general, first, second);
    return result.bits == result.int32();
  }
  using limits = std::numeric_limits<std::int64_t>;
  std::int64_t const left = first.bits, right = second.bits;
  switch (general) {
    case op::int64_add: return right < 0 ? left >= limits::min() - right : left <= limits::max() - right;
    case op::int64_sub: return right < 0 ? left <= limits::max() + right : left >= limits::min() + right;
    case op::int64_mul:
      if (left == -1) return right != limits::min();
      return left == 0 || static_cast<std::int64_t>(first.natural() * second.natural()) / left == right;
    case op::int64_neg: return left != limits::min();
    case op::int64_shl: return left << right >> right == left;
    case op::int64_ushr: return left >= 0 || right != 0;
    default: fail("not an operation that can be exact");
  }
}

template <class Number>
bool is_related(relation asked, Number left, Number right) {
  switch (asked) {
    case relation::eq: return left == right;
    case relation::ne: return left != right;
    case relation::lt: return left < right;
    case relation::le: return left <= right;
    case relation::gt: return left > right;
    default: return left >= right;
  }
}

/// Ends the run if a claim is false. Gives the result of a loose Int32 operation or of a comparison, and else nothing.
inline value check_claims(op id, value first, value second) {
  op const general = general_op(id);
  auto const require = [&](claims made, std::string_view what, auto const& is_true) {
    if (has_claim(id, made) && !is_true()) {
      fail("a pass is at fault: `" + std::string(about(id).name) + "` claims that " + std::string(what));
    }
  };
  using limits = std::numeric_limits<std::int32_t>;
  constexpr std::int64_t step = std::int64_t{1} << 32;
  std::int64_t const left = first.bits, right = second.bits;
  require(claims::small_count, "its count needs no mask",
          [&] { return right >= 0 && right < (is_on_int64(general) ? 64 : 32); });
  require(claims::exact, "its result fits", [&] { return is_exact(general, first, second); });
  require(claims::natural, "its first operand is not negative", [&] { return left >= 0; });
  require(claims::positive_divisor, "its divisor is positive", [&] { return right > 0; });
  require(claims::unsigned_zero, "no zero meets a negative factor",
          [&] { return std::max(left, right) != 0 || std::min(left, right) == 0; });
  require(claims::not_below, "its operand is not too low", [&] { return left >= limits::min(); });
  require(claims::not_above, "its operand is not too high", [&] { return left <= limits::max(); });
  require(claims::near, "one step wraps its operand", [&] { return left >= -step && left <= step; });
  require(claims::natural_index, "its index is not negative", [&] { return right >= 0; });
  require(claims::within, "its index is below the length",
          [&] { return second.natural() < (is_on_strings(general) ? text_in(first).size() : items_in(first).size()); });
  if (std::optional<comparison> const test = as_comparison(general)) {
    bool const answer = is_related(test->asked, rank_of(first.float64()), rank_of(second.float64()));
    require(claims::ieee, "IEEE 754 gives its answer",
            [&] { return is_related(test->asked, first.float64(), second.float64()) == answer; });
    return of_boolean(answer);
  }
  return has_claim(id, claims::loose) && is_on_int32(general) ? loose_int32(general, first, second) : value{};
}

}  // namespace tempest::interp::detail
