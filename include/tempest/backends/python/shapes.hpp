// Questions about nodes whose answers let Python's text be plainer.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/analysis/narrowings.hpp>
#include <tempest/analysis/ranges.hpp>

namespace tempest::python {

/// What a number's negation negates, or none.
inline ref negated(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ref::none;
  auto const [id, operands] = ir.as<operation>(node);
  return as_int32(id) == op::int32_neg || id == op::float64_neg ? ir[operands].front() : ref::none;
}

/// The `if_` that is all of a block, else the node itself.
inline ref sole_if(store const& ir, ref body) {
  if (!ir.is<block>(body)) return body;
  auto const steps = ir[ir.as<block>(body).statements];
  return steps.size() == 1 && ir.is<if_>(steps.front()) ? steps.front() : body;
}

/// Whether two small trees run alike, as branches do that differ only in what they have narrowed.
inline bool is_same_code(store const& ir, ref left, ref right) {
  constexpr word tallest = 8;
  left = unconverted(ir, left);
  right = unconverted(ir, right);
  kind_info const& kind = ir.kind_of(left);
  if (&kind != &ir.kind_of(right) || kind.binds || ir.height_of(left) > tallest) return false;
  node_words first = ir.words_of(left), second = ir.words_of(right);
  if (ir.is<get_field>(left) && ir.spelled(symbol{first[1]}) == ir.spelled(symbol{second[1]})) {
    bool const are_public = !ir[symbol{first[1]}].is(flags::private_) && !ir.has(left, effects::reads);
    if (are_public && !ir.has(right, effects::reads) && ir.type_of(left) == ir.type_of(right)) first[1] = second[1];
  }
  for (word index = 0; index < kind.words; ++index) {
    bool const is_child = (kind.children >> index & 1U) != 0;
    if (is_child ? (first[index] == 0) != (second[index] == 0) : first[index] != second[index]) return false;
  }
  std::vector<ref> mine, theirs;
  ir.for_children(left, [&](ref child) { mine.push_back(child); });
  ir.for_children(right, [&](ref child) { theirs.push_back(child); });
  return std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end(),
                    [&](ref one, ref other) { return is_same_code(ir, one, other); });
}

/// Whether a statement, if it completes, has plainly assigned the variable.
inline bool always_assigns(store const& ir, ref node, symbol variable) {
  if (!present(node) || ir.is<assign>(node)) return present(node) && first_symbol(ir, node) == variable;
  if (ir.is<if_>(node)) {
    return always_assigns(ir, ir.as<if_>(node).then, variable) &&
           always_assigns(ir, ir.as<if_>(node).otherwise, variable);
  }
  if (!ir.is<block, try_>(node)) return ir.type_of(node) == type::never;
  bool any = false, all = true;
  ir.for_children(node, [&](ref part) {
    bool const assigns = always_assigns(ir, part, variable);
    any = any || assigns;
    all = all && assigns;
  });
  return ir.is<block>(node) ? any : all;
}

}  // namespace tempest::python
