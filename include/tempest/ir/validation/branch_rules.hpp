// A choice whose branches have different types is a statement. Where its value is wanted, that is the fault to report.
#pragma once

#include <vector>

#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

struct differing_branches {
  ref choice = ref::none;
  type first = type::none, second = type::none;
};

/// The nodes that can give this one its value.
inline std::vector<ref> branches_of(store const& ir, ref node) {
  std::vector<ref> found;
  if (ir.is<if_, switch_, match_, or_else, block, case_, match_arm>(node)) {
    ir.for_children(node, [&found](ref child) { found.push_back(child); });
  }
  if (found.empty()) return found;
  if (ir.is<if_, switch_, match_>(node)) found.erase(found.begin());
  if (ir.is<block>(node) && !present(ir.as<block>(node).value)) return {};
  if (ir.is<block, case_, match_arm>(node)) return {found.back()};
  return found;
}

/// The choice that makes `value` Void though it has a branch with a value, if there is one.
inline differing_branches find_differing_branches(store const& ir, ref value) {
  for (word depth = 0; depth < max_node_depth && present(value) && ir.type_of(value) == type::void_; ++depth) {
    differing_branches found{value};
    ref inner = ref::none;
    for (ref branch : branches_of(ir, value)) {
      if (ir.is<case_>(branch)) branch = ir.as<case_>(branch).body;
      type const own = present(branch) ? ir.type_of(branch) : type::never;
      if (own == type::never || own == type::invalid) continue;
      if (own == type::void_ && !branches_of(ir, branch).empty()) inner = branch;
      if (!present(found.first)) found.first = own;
      if (!present(found.second) && own != found.first) found.second = own;
    }
    if (!present(inner) && present(found.second)) return found;
    value = inner;
  }
  return {};
}

inline bool has_differing_branches(store const& ir, ref value) {
  return present(find_differing_branches(ir, value).choice);
}

/// For a node whose value is wanted. Reports such a choice, and gives whether there is none.
inline bool check_branches_agree(context& check, ref value) {
  auto const [choice, first, second] = find_differing_branches(check.ir, value);
  if (!present(choice)) return true;
  position const outer = check.at;
  check.move_to(check.ir.position_of(choice));
  check.report("TypeMismatch", "the branches of this `{}` differ: one gives `{}`, and another `{}`",
               {check.ir.kind_of(choice).tag, first, second}, "give them one type, with `upcast` or `some`");
  check.at = outer;
  return false;
}

/// The same for each operand of a node whose own type, or whose variable's, may follow from its operands' types.
inline bool check_chosen_operands(context& check, ref node) {
  store const& ir = check.ir;
  if (!ir.has(node, effects::statement)) return true;
  if (!ir.is<let, operation, call, call_method, new_, list_literal, some, upcast, partial_call>(node)) return true;
  bool are_sound = true;
  ir.for_children(node, [&](ref operand) { are_sound = check_branches_agree(check, operand) && are_sound; });
  return are_sound;
}

}  // namespace tempest::detail::validation
