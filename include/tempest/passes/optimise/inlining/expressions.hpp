// For `inlining`: a small function's body as one expression, and that expression with arguments in it.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/remaking.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::detail {

/// Statements that end in a `return` on every path, as the value that they return. None if they return in any other way
/// than from a chain of `if`s.
inline ref as_returned_value(node_factory& make, std::span<ref const> steps, type result) {
  store& ir = make.ir;
  std::size_t first_return = 0;
  while (first_return < steps.size() && !ir.has(steps[first_return], effects::returns)) ++first_return;
  if (first_return == steps.size()) return ref::none;
  ref const step = steps[first_return];
  auto const value_of = [&](ref branch) {
    return as_returned_value(
        make, ir.is<block>(branch) ? ir[ir.as<block>(branch).statements] : std::span<ref const>(&branch, 1), result);
  };
  ref value = ref::none;
  if (ir.is<return_>(step)) {
    value = ir.as<return_>(step).value;
  } else if (ir.is<if_>(step)) {
    auto const [condition, then, otherwise] = ir.as<if_>(step);
    ref const first = value_of(then);
    ref const second =
        present(otherwise) ? value_of(otherwise) : as_returned_value(make, steps.subspan(first_return + 1), result);
    if (present(first) && present(second)) value = ir.add(if_{condition, first, second}, result, ir.position_of(step));
  }
  if (!present(value) || ir.has(value, effects::returns) || ir.type_of(value) != result) return ref::none;
  return first_return == 0 ? value : make(block{ir.sequence(steps.first(first_return)), value}, result);
}

/// Whether it tests what is evident from the text alone, to which a target's linter would object.
inline bool has_needless_test(store const& ir, ref code) {
  auto const is_evident = [&](ref operand) { return is_constant(ir, operand) || ir.is<some, upcast, new_>(operand); };
  bool found = false;
  walk(ir, code, search::everything(), [&](ref node) {
    bool const is_test = ir.is<operation>(node) && ir.type_of(node) == type::boolean;
    bool are_all = true, is_any = false, is_first = true;
    ir.for_children(node, [&](ref child) {
      are_all = are_all && is_evident(child);
      is_any = is_any || (is_evident(child) && (is_first || ir.is<and_, or_>(node)));
      is_first = false;
    });
    found = found || (is_test && are_all) ||
            (is_any && ir.is<if_, and_, or_, is_null, is_type, coalesce, non_null, downcast, switch_>(node));
  });
  return found;
}

/// `code` with a fresh copy of each local that it declares, and with these values for the reads of these variables.
inline ref with_values(store& ir, ref code, std::unordered_map<symbol, ref> const& values) {
  std::unordered_map<symbol, symbol> copies;
  walk(ir, code, search::for_effects(effects::statement), [&](ref node) {
    for_bindings(ir, node, [&](symbol local) {
      declaration copy = ir[local];
      copy.flags = copy.flags | flags::synthetic;
      copies[local] = ir.declare(copy);
    });
  });
  auto const copy_of = [&](symbol id) { return copies.contains(id) ? copies[id] : id; };
  return rewrite(ir, code, search::everything(), [&](ref node) {
    auto const given = values.find(variable_read_by(ir, node));
    return given != values.end() ? given->second : map_mentioned(ir, node, copy_of, std::identity(), std::identity());
  });
}

}  // namespace tempest::detail
