// Questions about nodes, on whose answers Lua's spelling depends.
#pragma once

#include <cmath>
#include <optional>
#include <span>

#include <tempest/ir/shapes.hpp>

namespace tempest::lua {

/// Whether `false` is among a type's values.
inline bool has_false(store const& ir, type of) {
  of = ir.types.non_null(of);
  return of == type::boolean || of == type::any || of == type::invalid || ir[of].kind == type_kind::parameter;
}

inline ref unwidened(store const& ir, ref node) {
  while (ir.is<upcast, some>(node)) node = converted_value(ir, node);
  return node;
}

/// Host code may give `nil` for any null. What the runtime keeps in its tables is never `nil`.
inline bool may_be_nil(store const& ir, ref node) {
  node = unwidened(ir, node);
  if (is_form_of(ir, node, op::list_get) || is_operation(ir, node, op::map_get)) return false;
  type const of = ir.type_of(node);
  return !ir.is<null_literal, non_null>(node) && of != type::boolean && (ir.types.is_nullable(of) || has_false(ir, of));
}

/// Whether `and` and `or` are sure to take it for true.
inline bool is_truthy(store const& ir, ref node) {
  node = unwidened(ir, node);
  if (is_constant(ir, node)) return !is_boolean(ir, node, false);
  return !may_be_nil(ir, node) && !has_false(ir, ir.type_of(node));
}

/// Whether it is a constant, a variable or a field of one.
inline bool is_repeatable(store const& ir, ref node) {
  node = unconverted(ir, node);
  if (ir.is<get_field>(node)) node = unconverted(ir, ir.as<get_field>(node).object);
  return is_atom(ir, node) && !ir.is<string_literal>(node);
}

/// What a wrap takes, or any other node itself.
inline ref without_wrap(store const& ir, ref node) {
  ref const loose = wrapped_value(ir, node);
  return present(loose) ? loose : node;
}

/// Whether it is an Int32 operation that is written with the arithmetic operators, which floats also have.
inline bool is_arithmetic(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  bool const needs_no_wrap = has_claim(id, claims::exact) || has_claim(id, claims::loose);
  switch (general_op(id)) {
    case op::int32_add:
    case op::int32_sub:
    case op::int32_neg:
    case op::int32_not: return true;
    case op::int32_mul: return needs_no_wrap;
    case op::int32_shl: return needs_no_wrap && ir.is<int32_literal>(ir[operands].back());
    default: return false;
  }
}

inline bool is_int32_sum(store const& ir, ref node) {
  return is_form_of(ir, node, op::int32_add) || is_form_of(ir, node, op::int32_sub);
}

/// The value of float arithmetic on literals, which Lua works out as it compiles.
inline std::optional<double> folded(store const& ir, ref node) {
  if (ir.is<float64_literal>(node)) return ir.as<float64_literal>(node).value.get();
  if (!ir.is<operation>(node) || ir.type_of(node) != type::float64) return std::nullopt;
  auto const [id, operands] = ir.as<operation>(node);
  if (!is_on_floats(id) || ir[operands].size() > 2) return std::nullopt;
  auto const right = folded(ir, ir[operands].back());
  auto const left = right && ir[operands].size() == 2 ? folded(ir, ir[operands].front()) : right;
  if (!left || !right) return std::nullopt;
  switch (id) {
    case op::float64_add: return *left + *right;
    case op::float64_sub: return *left - *right;
    case op::float64_mul: return *left * *right;
    case op::float64_div:
    case op::float64_div_nonzero: return *right == 0 ? std::nullopt : std::optional(*left / *right);
    case op::float64_neg: return -*left;
    default: return std::nullopt;
  }
}

inline bool is_negative_zero(std::optional<double> value) { return value && *value == 0 && std::signbit(*value); }

/// A loop's last step, `i = text.next(i)`, if its first has put the code point there in a variable, less any literal.
struct string_scan {
  list step = list::none;  ///< The operands.
  symbol code = symbol::none;
  int limit = 0;  ///< Below this, `code` is of an ASCII character.
};

inline string_scan scan_in(store const& ir, std::span<ref const> steps) {
  if (steps.size() < 2 || !ir.is<let>(steps.front()) || !ir.is<assign>(steps.back())) return {};
  auto [code, read] = ir.as<let>(steps.front());
  int limit = 128;
  if (is_operation(ir, read, op::int32_sub_exact)) {
    auto const sides = ir[ir.as<operation>(read).operands];
    int const less = ir.is<int32_literal>(sides[1]) ? ir.as<int32_literal>(sides[1]).value : -1;
    if (less >= 0 && less < limit) {
      limit -= less;
      read = sides[0];
    }
  }
  auto const [index, next] = ir.as<assign>(steps.back());
  auto const is_at_index = [&](ref node, op id) {
    return is_form_of(ir, node, id) && is_read_of(ir, ir[ir.as<operation>(node).operands][1], index);
  };
  if (!is_at_index(read, op::string_get) || !is_at_index(next, op::string_next)) return {};
  ref const text = ir[ir.as<operation>(read).operands][0];
  list const step = ir.as<operation>(next).operands;
  bool is_steady = ir.is<get>(text) && ir.effects_of(text) == effects::none && !ir[code].is(flags::mutable_) &&
                   is_read_of(ir, ir[step][0], first_symbol(ir, text)) && ir[index].role != role::variable;
  for (ref const between : steps.first(steps.size() - 1)) {
    walk(ir, between, search::for_effects(effects::assigns),
         [&](ref node) { is_steady = is_steady && !(ir.is<assign>(node) && first_symbol(ir, node) == index); });
  }
  return is_steady ? string_scan{step, code, limit} : string_scan{};
}

/// How often `root` reads a variable.
inline word count_reads(store const& ir, ref root, symbol id) {
  word count = 0;
  walk(ir, root, search::everything(), [&](ref node) { count += is_read_of(ir, node, id) ? 1U : 0U; });
  return count;
}

/// Whether `root` reads or calls a variable or local function.
inline bool mentions(store const& ir, ref root, symbol id) {
  bool found = ir.is<get, call, function_ref>(root) && first_symbol(ir, root) == id;
  if (!found) ir.for_children(root, [&](ref part) { found = found || mentions(ir, part, id); });
  return found;
}

}  // namespace tempest::lua
