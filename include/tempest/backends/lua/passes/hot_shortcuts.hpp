// In hot code, lets a statement use what another has already worked out, or leave work to the next.
//
//     while (...) { let c = s[i]; ...; i = s.next(i); }         x = a * b; x = x % 7;
//  => while (...) { let c = s[i]; ...; i = scanned_step(c); }   x = low_bits(a * b); x = wrap(x) % 7;
//
// A scanned step over an ASCII character is an addition. With Lua 5.3's integers, the product is one operator, and the
// test of the remainder's sign also finds whether it needs its wrap.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/optimise/hot_code.hpp>

namespace tempest::lua {

class shortcut_finder {
 public:
  explicit shortcut_finder(node_factory& make) : make_(make), ir_(make.ir) {}

  ref rewrite_body(symbol owner, ref body) {
    closures_.scan(ir_, body);
    return tempest::detail::rewrite_hot_parts(ir_, owner, body, [this](ref part) { return rewrite_part(part); });
  }

 private:
  static constexpr std::int32_t ascii_size = 128;

  ref rewrite_part(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return node;
    node = map_children(ir_, node, [this](ref part) { return rewrite_part(part); });
    if (ir_.is<block>(node)) return with_late_products(node);
    if (!ir_.is<while_>(node)) return node;
    return with_field<"body", while_>(ir_, node, with_scanned_step(ir_.as<while_>(node).body));
  }

  std::span<ref const> operands_of(ref node) const { return ir_[ir_.as<operation>(node).operands]; }

  /// The block, with the statement at `index` storing another value.
  ref with_stored_value(ref body, std::size_t index, ref value) {
    auto const before = tempest::detail::statements_of(ir_, body);
    std::vector<ref> steps(before.begin(), before.end());
    steps[index] = with_field<"value", let, assign>(ir_, steps[index], value);
    return with_field<"statements", block>(ir_, body, ir_.sequence(steps));
  }

  // Scans of strings.

  ref with_scanned_step(ref body) {
    auto const steps = tempest::detail::statements_of(ir_, body);
    if (steps.size() < 2 || !ir_.is<let>(steps.front()) || !ir_.is<assign>(steps.back())) return body;
    auto const [code, first_value] = ir_.as<let>(steps.front());
    auto const [index, next] = ir_.as<assign>(steps.back());
    std::int32_t const offset = subtracted_literal(first_value);
    ref const read = offset == 0 ? first_value : operands_of(first_value).front();
    if (!is_form_of(ir_, read, op::string_get) || !is_form_of(ir_, next, op::string_next)) return body;

    ref const text = operands_of(read).front();
    if (!ir_.is<get>(text) || ir_.effects_of(text) != effects::none || ir_[code].is(flags::mutable_)) return body;
    bool const is_same_place = is_read_of(ir_, operands_of(next).front(), ir_.as<get>(text).variable) &&
                               is_read_of(ir_, operands_of(read).back(), index) &&
                               is_read_of(ir_, operands_of(next).back(), index);
    if (!is_same_place || may_assign(steps.first(steps.size() - 1), index)) return body;
    make_.at = ir_.position_of(next);
    ref const step = make_(scanned_step{make_.read(code), offset, next}, ir_.type_of(next));
    return with_stored_value(body, steps.size() - 1, step);
  }

  /// The `48` of `code - 48`, if that is an ASCII code; else zero.
  std::int32_t subtracted_literal(ref value) const {
    if (!is_operation(ir_, value, op::int32_sub_exact) || !ir_.is<int32_literal>(operands_of(value).back())) return 0;
    std::int32_t const literal = ir_.as<int32_literal>(operands_of(value).back()).value;
    return literal > 0 && literal < ascii_size ? literal : 0;
  }

  bool may_assign(std::span<ref const> steps, symbol variable) const {
    bool found = ir_[variable].role == role::variable || closures_.is_captured(variable);
    for (ref const step : steps) {
      walk(ir_, step, search::for_effects(effects::assigns),
           [&](ref node) { found = found || (ir_.is<assign>(node) && ir_.as<assign>(node).variable == variable); });
    }
    return found;
  }

  // Remainders of products.

  ref with_late_products(ref body) {
    auto const before = tempest::detail::statements_of(ir_, body);
    std::vector<ref> steps;
    for (std::size_t index = 0; index + 1 < before.size(); ++index) {
      if (!is_remainder_of_product(before[index], before[index + 1])) continue;
      if (steps.empty()) steps.assign(before.begin(), before.end());
      auto const [variable, remainder] = ir_.as<assign>(before[index + 1]);
      make_.at = ir_.position_of(remainder);
      ref const product = make_(low_bits{field<"value", let, assign>(ir_, before[index])}, type::int32);
      ref const wrap = make_.apply(op::int32_wrap, {make_.read(variable)}, type::int32);
      ref const divided = make_.apply(op::int32_rem_positive, {wrap, operands_of(remainder).back()}, type::int32);
      steps[index] = with_field<"value", let, assign>(ir_, before[index], product);
      steps[index + 1] = make_.write(variable, divided);
    }
    return steps.empty() ? body : with_field<"statements", block>(ir_, body, ir_.sequence(steps));
  }

  /// Whether the first statement stores a product in a local, and the second replaces that by its remainder.
  bool is_remainder_of_product(ref first, ref second) const {
    if (!ir_.is<assign>(second) || !ir_.is<let, assign>(first)) return false;
    auto const [variable, remainder] = ir_.as<assign>(second);
    if (!is_operation(ir_, remainder, op::int32_rem_positive) || !is_local_value(ir_[variable].role)) return false;
    ref const dividend = operands_of(remainder).front(), divisor = operands_of(remainder).back();
    bool const divides_variable =
        is_read_of(ir_, dividend, variable) || is_read_of(ir_, wrapped_value(ir_, dividend), variable);
    return divides_variable && is_atom(ir_, divisor) && !is_read_of(ir_, divisor, variable) &&
           field<"variable", let, assign>(ir_, first) == variable &&
           has_wrapping_product(field<"value", let, assign>(ir_, first));
  }

  /// Whether it is a product that is too large for a float, or a sum of which one is a term.
  bool has_wrapping_product(ref node) const {
    if (!is_int32_sum(ir_, node)) return is_operation(ir_, node, op::int32_mul);
    return std::ranges::any_of(operands_of(node), [this](ref term) { return has_wrapping_product(term); });
  }

  node_factory& make_;
  store& ir_;
  closure_marks closures_;
};

/// It runs after `late_wraps`, which stores a dividend before its remainder.
struct hot_shortcuts : pass {
  static constexpr std::string_view tag = "lua_hot_shortcuts";
  using needs = set<statement_form>;
  using adds = set<scanned_step, low_bits>;
  static constexpr bool only_optimises = true;

  static void run(lowering<hot_shortcuts>& make) {
    shortcut_finder finder(make);
    rewrite_bodies(make.ir, search::for_effects(effects::assigns | effects::closes),
                   [&](symbol owner, ref body) { return finder.rewrite_body(owner, body); });
  }
};

}  // namespace tempest::lua
