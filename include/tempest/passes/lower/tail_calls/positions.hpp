// For `tail_calls`: finds and replaces the calls in tail position.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest::detail {

/// Returns `value` from a function, which may be Void.
inline ref plain_return(factory& make, ref value, bool is_void) {
  if (!present(value)) return make.give();
  if (make.ir.type_of(value) == type::never) return value;
  return is_void || make.ir.type_of(value) == type::void_ ? make.statements({value, make.give()}) : make.give(value);
}

/// `replace(ref call)` gives a statement that does not complete, or none to keep the call. A `tail_return` with a
/// replaced call in it becomes a statement that returns from each of its other branches.
class tail_replacer {
 public:
  tail_replacer(factory& make, bool is_void, std::function<ref(ref)> replace)
      : make_(make), ir_(make.ir), is_void_(is_void), replace_(std::move(replace)) {}

  /// A handler must outlive the calls that it covers, so those are not in tail position.
  ref in_body(ref node) {
    if (!ir_.has(node, effects::returns) || ir_.is<coroutine>(node)) return node;
    ref const covered = ir_.is<or_else, try_>(node) ? field<"body", or_else, try_>(ir_, node) : ref::none;
    node = map_children(ir_, node, [&](ref child) { return child == covered ? child : in_body(child); });
    ref const sunk = ir_.is<tail_return>(node) ? sink(ir_.as<tail_return>(node).value) : ref::none;
    return present(sunk) ? sunk : node;
  }

 private:
  /// The statement that returns `value`; none if nothing in it is replaced.
  ref sink(ref value) {
    if (!present(value)) return ref::none;
    if (ir_.is<call>(value)) return replace_(value);
    if (ir_.is<block>(value)) return sink_block(value);
    if (ir_.is<and_, or_>(value)) return sink_short_circuit(value);
    return ir_.is<if_, match_, match_arm, switch_, case_, or_else>(value) ? sink_branches(value) : ref::none;
  }

  ref sink_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps(ir_[statements].begin(), ir_[statements].end());
    if (present(value)) steps.push_back(value);
    if (steps.empty() || !(present(value) || is_void_)) return ref::none;
    ref const sunk = sink(steps.back());
    if (!present(sunk)) return sunk;
    steps.pop_back();
    append(steps, sunk);
    make_.at = ir_.position_of(node);
    return make_.statements(steps);
  }

  void append(std::vector<ref>& steps, ref statement) const {
    if (!ir_.is<block>(statement)) return steps.push_back(statement);
    ir_.for_children(statement, [&](ref step) { steps.push_back(step); });
  }

  ref sink_short_circuit(ref node) {
    ref const left = field<"left", and_, or_>(ir_, node), right = sink(field<"right", and_, or_>(ir_, node));
    if (!present(right)) return right;
    make_.at = ir_.position_of(node);
    bool const is_or = ir_.is<or_>(node);
    return make_.branch(is_or ? left : make_.negate(left), make_.give(make_.boolean(is_or)), right);
  }

  /// Rebuilds a choice or one of its arms as a statement that does not complete, with `change(ref)` for each branch,
  /// even an absent one. The body of an `or_else` is not in tail position, so it only returns its value.
  template <class Change>
  ref with_branches(ref node, Change const& change) {
    auto const rebuilt = [&](auto parts) { return ir_.add(parts, type::never, ir_.position_of(node)); };
    if (ir_.is<if_>(node)) {
      if_ const parts = ir_.as<if_>(node);
      return rebuilt(if_{parts.condition, change(parts.then), change(parts.otherwise)});
    }
    if (ir_.is<switch_>(node)) {
      switch_ const parts = ir_.as<switch_>(node);
      return rebuilt(switch_{parts.subject, map_items(ir_, parts.cases, change), change(parts.otherwise)});
    }
    if (ir_.is<match_>(node)) {
      match_ const parts = ir_.as<match_>(node);
      return rebuilt(match_{parts.subject, map_items(ir_, parts.arms, change)});
    }
    if (ir_.is<match_arm>(node)) {
      match_arm const parts = ir_.as<match_arm>(node);
      return rebuilt(match_arm{parts.pattern, parts.guard, change(parts.body)});
    }
    if (ir_.is<case_>(node)) return rebuilt(case_{ir_.as<case_>(node).values, change(ir_.as<case_>(node).body)});
    ref const fallback = change(ir_.as<or_else>(node).fallback);
    return rebuilt(or_else{return_from(ir_.as<or_else>(node).body), fallback});
  }

  ref return_from(ref branch) {
    if (ir_.is<match_arm, case_>(branch)) return with_branches(branch, [this](ref body) { return return_from(body); });
    if (present(branch)) make_.at = ir_.position_of(branch);
    return plain_return(make_, branch, is_void_);
  }

  ref sink_branches(ref node) {
    std::vector<ref> sunk;
    for (ref const branch : branches_of(node)) sunk.push_back(sink(branch));
    if (std::ranges::none_of(sunk, [](ref branch) { return present(branch); })) return ref::none;
    std::size_t next = 0;
    return with_branches(node,
                         [&](ref branch) { return present(sunk[next++]) ? sunk[next - 1] : return_from(branch); });
  }

  /// The branches that `with_branches` changes, in its order.
  std::vector<ref> branches_of(ref node) const {
    if (ir_.is<if_>(node)) return {ir_.as<if_>(node).then, ir_.as<if_>(node).otherwise};
    if (ir_.is<or_else>(node)) return {ir_.as<or_else>(node).fallback};
    if (ir_.is<match_arm, case_>(node)) return {field<"body", match_arm, case_>(ir_, node)};
    auto const arms = ir_[ir_.is<match_>(node) ? ir_.as<match_>(node).arms : ir_.as<switch_>(node).cases];
    std::vector<ref> branches(arms.begin(), arms.end());
    if (ir_.is<switch_>(node)) branches.push_back(ir_.as<switch_>(node).otherwise);
    return branches;
  }

  factory& make_;
  store& ir_;
  bool is_void_;
  std::function<ref(ref)> replace_;
};

}  // namespace tempest::detail
