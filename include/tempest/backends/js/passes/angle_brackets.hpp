// Brackets the operations that TypeScript could take for the start of type arguments.
//
//     f(a < b, c > (d + 1))      =>   f((a < b), c > (d + 1))      It was read as a call of `a<b, c>`.
//     f(a << b, g<() => T>(h))   =>   f((a << b), g<() => T>(h))   It was a syntax error.
//
// Both need a comma after the operation, and more than a variable after that.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

struct angle_brackets : pass {
  static constexpr std::string_view tag = "ts_angle_brackets";
  using adds = set<bracketed>;
  using keeps = set<form>;

  static void run(lowering<angle_brackets>& make) {
    store& ir = make.ir;
    rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) { return bracket_within(ir, body); });
  }

 private:
  static ref bracket_within(store& ir, ref node) {
    if (ir.height_of(node) <= 2) return node;
    bool has_opener = false;
    ref const changed = map_branches(ir, node, [&](ref child) {
      has_opener = has_opener || may_open(ir, child) || passes_end_on(ir, child);
      return ir.height_of(child) <= 2 ? child : bracket_within(ir, child);
    });
    std::size_t const last_complex = has_opener ? last_complex_operand(ir, node) : 0;
    if (last_complex == 0) return changed;
    std::size_t index = 0;
    return map_children(ir, changed,
                        [&](ref child) { return index++ < last_complex ? bracket_end(ir, child) : child; });
  }

  /// The index of the last operand that is more than a variable or a literal. It is 0 for a node without commas.
  static std::size_t last_complex_operand(store const& ir, ref node) {
    if (!ir.is<call, call_method, call_value, new_, list_literal, operation, quick_store>(node)) return 0;
    std::size_t index = 0, found = 0;
    ir.for_children(node, [&](ref operand) {
      if (!is_atom(ir, unconverted(ir, operand))) found = index;
      ++index;
    });
    return found;
  }

  /// Brackets the part of an expression that is written last, if that may open type arguments.
  static ref bracket_end(store& ir, ref node) {
    if (may_open(ir, node)) return wrapped_in<bracketed>(ir, node);
    if (!passes_end_on(ir, node)) return node;
    std::size_t left = 0;
    ir.for_children(node, [&](ref /*child*/) { ++left; });
    return map_children(ir, node, [&](ref child) { return --left == 0 ? bracket_end(ir, child) : child; });
  }

  /// Whether its text ends with that of its last child.
  static bool passes_end_on(store const& ir, ref node) { return ir.is<and_, or_, if_, coalesce, upcast, some>(node); }

  /// Whether it may be spelled with `<` or `<<`. A negation may be spelled as its opposite.
  static bool may_open(store const& ir, ref node) {
    if (!ir.is<operation>(node)) return false;
    auto const [id, operands] = ir.as<operation>(node);
    if (id == op::boolean_not) return ir.is<operation>(ir[operands].front());
    return may_have_angle[index_of(id)];
  }

  static constexpr std::array<bool, op_count> may_have_angle = [] {
    std::array<bool, op_count> found{};
    for (op_entry const& entry : op_catalogue) {
      bool const is_shift = general_op(entry.id) == op::int32_shl;
      bool const is_less_than = entry.name.ends_with("_lt") || entry.id == op::float64_below;
      found[index_of(entry.id)] = is_shift || is_less_than || entry.id == op::string_has_index;
    }
    return found;
  }();
};

}  // namespace tempest::js
