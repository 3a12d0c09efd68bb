// What a loop may change, and so which expressions have the same value on each of its turns.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// Two builders are told apart by the types of their items, so a store in a row leaves the list of rows alone.
class loop_changes {
 public:
  explicit loop_changes(store const& ir) : ir_(ir) {}

  /// The loop must hold no closure. It replaces the last one.
  void survey(ref loop) {
    changed_.clear();
    changed_items_.clear();
    moved_out_.clear();
    changes_anything_ = ir_.has(loop, effects::calls | effects::pauses) || ir_.may_have(op_group::places);
    walk(ir_, loop, search::for_effects(effects::statement | effects::writes), [&](ref node) { note(node); });
  }

  /// Says that the `let` of this constant will stand before the loop.
  void move_out(symbol constant) { moved_out_.insert(constant); }

  /// Whether it only reads and calculates, from what the loop leaves alone. It may still panic.
  bool is_invariant(ref node) const {
    if (is_constant(ir_, node)) return true;
    if (ir_.is<get>(node)) return is_steady(ir_.as<get>(node).variable);
    if (ir_.is<get_field>(node) && !is_steady(ir_.as<get_field>(node).field)) return false;
    if (ir_.is<operation>(node) ? !is_steady(ir_.as<operation>(node)) : !ir_.is<get_field>(node)) return false;
    bool are_all = true;
    ir_.for_children(node, [&](ref child) { are_all = are_all && is_invariant(child); });
    return are_all;
  }

 private:
  void note(ref node) {
    for_bindings(ir_, node, [&](symbol declared) { changed_.insert(declared); });
    if (ir_.is<assign>(node)) changed_.insert(ir_.as<assign>(node).variable);
    if (ir_.is<set_field>(node)) changed_.insert(ir_.as<set_field>(node).field);
    if (!ir_.is<operation>(node)) return;
    auto const [id, operands] = ir_.as<operation>(node);
    if (!is_on_lists(id) || !any(about(id).does, effects::writes)) return;
    type const item = item_of(ir_[operands].front());
    if (std::ranges::count(changed_items_, item) == 0) changed_items_.push_back(item);
  }

  type item_of(ref items) const { return ir_.types.argument(ir_.type_of(items)); }

  /// Another thread may assign a module's variable, and a loop may be waiting for that.
  bool is_steady(symbol place) const {
    if (changed_.contains(place)) return moved_out_.contains(place);
    return !ir_[place].is(flags::mutable_) || (!changes_anything_ && ir_[place].role != role::variable);
  }

  bool is_steady(operation node) const {
    if (node.id != op::list_get && node.id != op::list_length) {
      return (is_on_int32(node.id) || is_on_int64(node.id)) && about(node.id).does == effects::none;
    }
    ref const items = ir_[node.operands].front();
    if (ir_[ir_.type_of(items)].kind == type_kind::list) return true;
    type const read = item_of(items);
    auto const may_be_same = [&](type item) {
      return item == read || ir_[item].is_open != 0 || ir_[read].is_open != 0;
    };
    return !changes_anything_ && std::ranges::none_of(changed_items_, may_be_same);
  }

  store const& ir_;
  id_marks<symbol> changed_;         ///< The variables and fields that it assigns or declares.
  std::vector<type> changed_items_;  ///< The item types of the builders that it changes.
  id_marks<symbol> moved_out_;
  bool changes_anything_ = false;
};

}  // namespace tempest
