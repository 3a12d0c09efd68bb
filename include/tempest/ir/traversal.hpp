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

  constexpr search operator|(search other) const { return {bits_ | other.bits_, always_ || other.always_}; }

  bool may_match(store const& ir, ref node) const {
    return present(node) && (always_ || (ir.summary_of(node) & bits_) != 0);
  }

 private:
  constexpr search(word bits, bool always) : bits_(bits), always_(always) {}

  word bits_;
  bool always_;
};

/// Calls `visit(ref)` on each node that `wanted` may match, parents first.
template <class Visit>
void walk(store const& ir, ref node, search wanted, Visit&& visit) {
  if (!wanted.may_match(ir, node)) return;
  visit(node);
  ir.for_children(node, [&](ref child) { walk(ir, child, wanted, visit); });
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
  kind_info const& kind = ir.kind_of(node);
  if (kind.children == 0) return node;
  node_words fields = ir.words_of(node);
  bool changed = false;
  for (word left = kind.children; left != 0; left &= left - 1) {
    auto const index = static_cast<word>(std::countr_zero(left));
    word const before = fields[index];
    if (before == 0) continue;
    bool const is_list = (kind.lists >> index & 1U) != 0;
    fields[index] = is_list ? index_of(map_items(ir, list{before}, change)) : index_of(change(ref{before}));
    changed = changed || fields[index] != before;
  }
  return changed ? ir.add(kind, fields, ir.type_of(node), ir.position_of(node)) : node;
}

/// Replaces each node that `wanted` may match by `change(ref)`, children first, copying only what changes.
template <class Change>
ref rewrite(store& ir, ref node, search wanted, Change&& change) {
  if (!wanted.may_match(ir, node)) return node;
  return change(map_children(ir, node, [&](ref child) { return rewrite(ir, child, wanted, change); }));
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
