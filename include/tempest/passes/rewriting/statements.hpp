// Reads and rewrites blocks of statements, for the passes that work on `statement_form`.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::detail {

inline bool is_call(store const& ir, ref node) { return ir.is<call, call_method, call_value, new_>(node); }

/// The statements of a block; none if it is absent.
inline std::span<ref const> statements_of(store const& ir, ref body) {
  return present(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>();
}

/// A choice between blocks, with no empty side that it can do without, and with `else if` where that fits.
inline if_ tidied(factory& make, if_ choice) {
  store const& ir = make.ir;
  if (!ir.is<block>(choice.otherwise)) return choice;
  auto const rest = statements_of(ir, choice.otherwise);
  if (rest.empty()) return {choice.condition, choice.then};
  if (statements_of(ir, choice.then).empty()) return {make.negate(choice.condition), choice.otherwise};
  return rest.size() == 1 && ir.is<if_>(rest.front()) ? if_{choice.condition, choice.then, rest.front()} : choice;
}

/// A statement's parts as those of a block: its own if it is one.
inline void append_flat(store const& ir, std::vector<ref>& statements, ref statement) {
  if (!ir.is<block>(statement)) return statements.push_back(statement);
  auto const items = statements_of(ir, statement);
  statements.insert(statements.end(), items.begin(), items.end());
}

/// Like `map_children`, but in a block, a statement that changes into a block gives way to that block's statements.
template <class Change>
ref map_statements(node_factory& make, ref node, Change&& change) {
  store& ir = make.ir;
  if (!ir.is<block>(node)) return map_children(ir, node, change);
  auto const items = statements_of(ir, node);
  std::vector<ref> statements;
  bool changed = false;
  for (ref const& item : items) {
    ref const after = change(item);
    if (after != item && !std::exchange(changed, true)) {
      statements.reserve(items.size() * 2);
      statements.assign(items.data(), &item);
    }
    if (after != item) {
      append_flat(ir, statements, after);
    } else if (changed) {
      statements.push_back(item);
    }
  }
  make.at = ir.position_of(node);
  return changed ? make.statements(statements) : node;
}

/// Replaces each node that has one of some effects by `change(ref)`, children first, keeping blocks flat.
template <class Change>
ref replace_statements(node_factory& make, ref node, effects wanted, Change&& change) {
  if (!make.ir.has(node, wanted)) return node;
  return change(map_statements(make, node, [&](ref part) { return replace_statements(make, part, wanted, change); }));
}

/// Replaces the body of each declaration and lambda by `change(ref)`, inner ones first.
template <class Change>
void rewrite_functions(store& ir, effects wanted, Change&& change) {
  auto const apply = [&](ref body) { return ir.has(body, wanted) ? change(body) : body; };
  rewrite_bodies(ir, search::for_effects(wanted | effects::closes), [&](symbol /*owner*/, ref body) {
    return apply(rewrite(ir, body, search::for_kinds<lambda>(),
                         [&](ref node) { return ir.is<lambda>(node) ? map_children(ir, node, apply) : node; }));
  });
}

/// Whether it can be the step of a `for_`.
inline bool is_simple_statement(store const& ir, ref node) {
  return is_call(ir, node) || ir.is<assign, set_field, operation>(node);
}

}  // namespace tempest::detail
