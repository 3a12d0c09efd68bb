// For passes that put one type in the place of another throughout a program, in a way that agrees with substitution.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/remaking.hpp>

namespace tempest {

/// Whether the program may have a type of one of these kinds, alone or within another.
inline bool may_have_types(store const& ir, core_kinds kinds) {
  if ((ir.types.composed_kinds() & kinds) != 0) return true;
  if ((kinds & (sized_number_kinds | bytes_kinds)) == 0) return false;
  if (ir.may_have(op_group::number_casts) || ir.may_have(op_group::bytes) || ir.may_have(op_group::process))
    return true;
  for (word index = 1; index < ir.symbol_count(); ++index) {
    type const own = ir[symbol{index}].type;
    if (own <= last_basic_type && contains(kinds, type_kind{index_of(own)})) return true;
  }
  return false;
}

class type_replacement {
 public:
  /// Given an old type, and that type with its parts replaced, it gives the new one.
  using type_change = std::function<type(type old, type rebuilt)>;
  /// Given an old node, and that node with its children and types replaced, it gives the new one.
  using node_change = std::function<ref(ref old, ref rebuilt)>;

  type_replacement(node_factory& make, type_change on_type, node_change on_node)
      : make_(make), ir_(make.ir), on_type_(std::move(on_type)), on_node_(std::move(on_node)) {}

  symbol module = symbol::none;  ///< Whose code is being changed.

  void run() {
    for (word index = 1, count = ir_.symbol_count(); index < count; ++index) redeclare(symbol{index});
    rewrite_bodies(ir_, search::everything(), [&](symbol owner, ref body) {
      module = ir_.enclosing(owner, role::module);
      return visit(body);
    });
  }

  type replaced(type old) {
    if (!present(old)) return old;
    if (present(known_.at(old))) return known_.at(old);
    type_shape shape = ir_[old];
    shape.arguments = replaced(shape.arguments);
    shape.result = replaced(shape.result);
    type const made = on_type_(old, ir_.types.intern(shape));
    return known_[old] = made;
  }

 private:
  types replaced(types old) {
    std::vector<type> items;
    for (type const item : ir_[old]) items.push_back(replaced(item));
    return items.empty() ? old : ir_.types.sequence(items);
  }

  void redeclare(symbol id) {
    if (!is_nominal(ir_[id].role)) ir_[id].type = replaced(ir_[id].type);
    if (has_definition(ir_[id].role)) ir_.definition_of(id).supertypes = replaced(ir_.definition_of(id).supertypes);
  }

  ref visit(ref old) {
    ref const node = map_children(ir_, old, [this](ref part) { return visit(part); });
    ref const rebuilt = map_mentioned(
        ir_, node, std::identity(), [this](type each) { return replaced(each); },
        [this](types all) { return replaced(all); });
    make_.at = ir_.position_of(old);
    ref const abrupt = ir_.is<operation>(rebuilt) ? up_to_abrupt_operand(make_, rebuilt) : ref::none;
    return present(abrupt) ? abrupt : on_node_(old, rebuilt);
  }

  node_factory& make_;
  store& ir_;
  type_change on_type_;
  node_change on_node_;
  id_map<type, type> known_;
};

}  // namespace tempest
