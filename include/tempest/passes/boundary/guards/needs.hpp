// For `guards`: what each parameter that host code can pass needs done to it.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <tempest/analysis/ownership/escapes.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/boundary/guards/families.hpp>
#include <tempest/passes/boundary/guards/rules.hpp>
#include <tempest/passes/boundary/kinds.hpp>

namespace tempest::detail {

/// Whether an operation only looks into the list or map that is its operand with this index.
constexpr bool only_looks_into(op id, std::size_t index) {
  if (id == op::list_builder_add_all || id == op::list_builder_insert_all) return index == 1;
  if (index != 0 || id == op::list_to_list || id == op::list_slice || id == op::map_to_map) return false;
  return is_on_listed(id) || (is_on_maps(id) && id <= op::map_for_each) || id == op::string_from_code_points;
}

constexpr bool reads_one_item(op id) {
  return id == op::list_get || id == op::list_get_or || id == op::map_get || id == op::map_get_or;
}

constexpr bool reads_no_item(op id) {
  return id == op::list_length || id == op::list_is_empty || id == op::map_length || id == op::map_has;
}

/// The variable whose list or map this node applies such an operation to, or none.
template <class Test>
symbol variable_under(store const& ir, ref node, Test is_wanted) {
  if (!ir.is<operation>(node) || !is_wanted(ir.as<operation>(node).id)) return symbol::none;
  return variable_read_by(ir, unconverted(ir, ir[ir.as<operation>(node).operands].front()));
}

class guard_needs {
 public:
  guard_needs(store& ir, guard_rules rules, member_families const& families)
      : ir_(ir), rules_(rules), families_(families) {
    for_declarations(ir, [&](symbol id) {
      auto const may_hold_collection = [&](symbol parameter) {
        return !is_basic(ir[parameter].type) || ir[parameter].type == type::any;
      };
      if (std::ranges::any_of(ir[ir.definition_of(id).parameters], may_hold_collection)) takers_.push_back(id);
    });
  }

  /// The traits for a parameter of `callable`, or for a field if that is none.
  trait_set of(symbol value, symbol callable) {
    trait_set needs;
    type const declared = ir_[value].type, held = ir_.types.non_null(declared);
    if (rules_.checks_values && may_be_wrong(declared)) needs.insert(trait::checked);
    if (!is_read_only_collection(ir_[held].kind)) return needs;
    bool const is_nested = is_list_or_map(ir_[ir_.types.non_null(element_type(ir_, held))].kind);
    if (may_copy(held) && (is_nested || !present(callable) || is_kept(value))) needs.insert(trait::copied);
    bool const has_items_to_check =
        std::ranges::any_of(ir_.types.arguments(held), [&](type part) { return may_be_wrong(part); });
    if (rules_.checks_values && has_items_to_check &&
        (needs.contains(trait::copied) || !only_probes(callable, value))) {
      needs.insert(trait::items_checked);
    }
    return needs;
  }

  /// Whether the items of this parameter are checked one by one, as they are read.
  bool is_checked_as_read(symbol parameter, trait_set needs) const {
    type const held = ir_.types.non_null(ir_[parameter].type);
    return needs.contains(trait::checked) && !needs.contains(trait::items_checked) &&
           is_read_only_collection(ir_[held].kind) && may_be_wrong(element_type(ir_, held));
  }

  /// Whether all that its guard does is to test for null.
  bool is_only_tested_for_null(symbol parameter) const {
    return !has_own_test(ir_.types.non_null(ir_[parameter].type));
  }

  bool copies_result(type result) const { return rules_.copies_results && may_copy(ir_.types.non_null(result)); }

 private:
  /// A copy of a Listed or Mapped would hide its builder's changes.
  bool may_copy(type held) const {
    return rules_.has_plain_lists ? is_read_only_collection(ir_[held].kind) : is_list_or_map(ir_[held].kind);
  }

  /// Whether a test can tell some values from those of this type. An object is only tested for null.
  bool may_be_wrong(type of) const {
    type const held = ir_.types.non_null(of);
    if (held == type::any || held == type::invalid || ir_[held].kind == type_kind::parameter) return false;
    return held == of || has_own_test(held);
  }

  bool has_own_test(type held) const {
    return held == type::boolean || held == type::string || held == type::bytes || is_number(held) ||
           is_read_only_collection(ir_[held].kind);
  }

  bool is_kept(symbol parameter) {
    static constexpr ownership_rules looking{
        .keeps_operand = [](op id, std::size_t index) { return !only_looks_into(id, index); }};
    if (!escapes_) escapes_.emplace(ir_, looking, takers_, [&](symbol member) { return families_.closed(member); });
    return escapes_->is_kept(parameter);
  }

  /// Whether it reads only a fixed number of the parameter's items, so that to check all would cost more than the call.
  bool only_probes(symbol callable, symbol parameter) const {
    definition const& defined = ir_.definition_of(callable);
    if (!ir_.is<block>(defined.body) || ir_.has(defined.body, effects::closes) || present(defined.type_parameters))
      return false;
    int other_uses = 0;
    auto const reads_item = [&](ref node) { return variable_under(ir_, node, reads_one_item) == parameter; };
    bool reads_in_loop = false;
    walk(ir_, defined.body, search::everything(), [&](ref node) {
      if (is_read_of(ir_, node, parameter)) ++other_uses;
      if (reads_item(node) || variable_under(ir_, node, reads_no_item) == parameter) --other_uses;
      if (!is_loop(ir_, node) || reads_in_loop) return;
      walk(ir_, node, search::everything(), [&](ref inner) { reads_in_loop = reads_in_loop || reads_item(inner); });
    });
    return other_uses == 0 && !reads_in_loop;
  }

  store& ir_;
  guard_rules rules_;
  member_families const& families_;
  std::vector<symbol> takers_;  ///< The callables that a list or a map may be passed to.
  std::optional<escapes> escapes_;
};

}  // namespace tempest::detail
