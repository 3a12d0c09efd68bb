// Walking and rewriting nodes, skipping the subtrees that cannot matter.
#pragma once

#include <vector>

#include <tempest/ir/store.hpp>

namespace tempest {

/// Which subtrees a walk enters: those that may hold one of some kinds, or that have one of some effects.
/// Kinds are seen through lambdas and effects are not, so add `effects::closes` to look inside them.
class search {
 public:
  static constexpr search everything() { return {0, true}; }

  /// A kind that is too common to track matches everywhere.
  template <class... Kinds>
  static constexpr search for_kinds(set<Kinds...> /*kinds*/ = {}) {
    return {(word{0} | ... | info_of<Kinds>.marker), (false || ... || (info_of<Kinds>.marker == 0))};
  }

  static constexpr search for_effects(effects wanted) { return {index_of(wanted), false}; }

  /// Each `any_eq`, and each `upcast`, which may lead to one.
  static constexpr search for_identity_tests() { return for_kinds<upcast>(); }

  /// Each `list_literal`, and each operation that gives a List.
  static constexpr search for_new_lists() { return for_kinds<list_literal>(); }

  /// Each operation that `is_optional`.
  static constexpr search for_optional_operations() { return for_kinds<error>(); }

  constexpr search operator|(search other) const { return {bits_ | other.bits_, always_ || other.always_}; }

  bool may_match(store const& ir, ref node) const {
    return present(node) && (always_ || (ir.summary_of(node) & bits_) != 0);
  }

 private:
  constexpr search(word bits, bool always) : bits_(bits), always_(always) {}

  word bits_;
  bool always_;
};

namespace detail {

/// Leaves, which are half of all nodes, cost no call.
template <class Visit>
void walk_run(store const& ir, std::span<ref const> nodes, search wanted, Visit& visit) {
  for (ref const node : nodes) {
    if (!wanted.may_match(ir, node)) continue;
    visit(node);
    if (ir.height_of(node) == 1) continue;
    ir.for_child_runs(node, [&](std::span<ref const> children) { walk_run(ir, children, wanted, visit); });
  }
}

}  // namespace detail

/// Calls `visit(ref)` on each node that `wanted` may match, parents first.
template <class Visit>
void walk(store const& ir, ref node, search wanted, Visit&& visit) {
  detail::walk_run(ir, {&node, 1}, wanted, visit);
}

/// `items` with each replaced by `change(ref)`, in order; the same list if none changes.
template <class Change>
list map_items(store& ir, list items, Change&& change) {
  auto const before = ir[items];
  for (std::size_t index = 0; index < before.size(); ++index) {
    ref const changed = change(before[index]);
    if (changed == before[index]) continue;
    std::vector<ref> after(before.begin(), before.end());
    after[index] = changed;
    while (++index < before.size()) after[index] = change(before[index]);
    return ir.sequence(after);
  }
  return items;
}

/// `node` with each child replaced by `change(ref)`, in evaluation order; the same node if none changes.
template <class Change>
ref map_children(store& ir, ref node, Change&& change) {
  return ir.height_of(node) == 1 ? node : ir.map_children(node, change);
}

/// Like `map_children`, but it skips the children that are leaves, which are half of all nodes.
template <class Change>
ref map_branches(store& ir, ref node, Change&& change) {
  if (ir.height_of(node) <= 2) return node;
  return ir.map_children(node, [&](ref child) { return ir.height_of(child) == 1 ? child : change(child); });
}

/// Like `map_children`, but only for the children that have one of these effects.
template <class Change>
ref map_children_with(store& ir, ref node, effects wanted, Change&& change) {
  return map_children(ir, node, [&](ref child) { return ir.has(child, wanted) ? change(child) : child; });
}

/// Replaces each node that `wanted` may match by `change(ref)`, children first, copying only what changes.
template <class Change>
ref rewrite(store& ir, ref node, search wanted, Change&& change) {
  if (!wanted.may_match(ir, node)) return node;
  auto const rewrite_child = [&](ref child) {
    return wanted.may_match(ir, child) ? rewrite(ir, child, wanted, change) : child;
  };
  return change(map_children(ir, node, rewrite_child));
}

/// Calls `visit(symbol)` for `root` and its members, theirs too, owners first. It sees members added meanwhile.
template <class Visit>
void for_declarations(store const& ir, symbol root, Visit&& visit) {
  visit(root);
  auto const& members = ir.definition_of(root).members;
  // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add members.
  for (std::size_t index = 0; index < members.size(); ++index) for_declarations(ir, members[index], visit);
}

template <class Visit>
void for_declarations(store const& ir, Visit&& visit) {
  for (symbol const library : ir.libraries) for_declarations(ir, library, visit);
}

/// Replaces each body that `wanted` may match by `change(symbol owner, ref body)`.
template <class Change>
void rewrite_bodies(store& ir, search wanted, Change&& change) {
  for_declarations(ir, [&](symbol owner) {
    ref const body = ir.definition_of(owner).body;
    if (wanted.may_match(ir, body)) ir.definition_of(owner).body = change(owner, body);
  });
}

/// Makes again each read of a variable that has since become mutable, so that its effects say so.
inline ref refresh_reads(store& ir, ref node) {
  return rewrite(ir, node, search::everything(), [&](ref part) {
    if (!ir.is<get>(part) || ir.effects_of(part) != effects::none) return part;
    bool const is_stale = ir[ir.as<get>(part).variable].is(flags::mutable_);
    return is_stale ? ir.add(ir.as<get>(part), ir.type_of(part), ir.position_of(part)) : part;
  });
}

inline void refresh_reads(store& ir) {
  rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) { return refresh_reads(ir, body); });
}

}  // namespace tempest
