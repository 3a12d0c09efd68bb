// For `tail_calls`: finds and replaces the calls in tail position.
#pragma once

#include <functional>
#include <vector>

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
    ref const covered = ir_.is<or_else, try_>(node) ? ref{ir_.word_at(node, 0)} : ref::none;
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
    node_words const sides = ir_.words_of(node);
    ref const right = sink(ref{sides[1]});
    if (!present(right)) return right;
    make_.at = ir_.position_of(node);
    bool const is_or = ir_.is<or_>(node);
    return make_.branch(is_or ? ref{sides[0]} : make_.negate(ref{sides[0]}), make_.give(make_.boolean(is_or)), right);
  }

  /// Rebuilds a choice, or one of its arms, with `change(ref)` for each branch, even an absent one.
  template <class Change>
  ref with_branches(ref node, Change const& change) {
    kind_info const& kind = ir_.kind_of(node);
    node_words fields = ir_.words_of(node);
    for (word index = ir_.is<match_arm>(node) ? 2 : 1; index < kind.words; ++index) {
      bool const is_list = (kind.lists >> index & 1U) != 0;
      fields[index] =
          is_list ? index_of(map_items(ir_, list{fields[index]}, change)) : index_of(change(ref{fields[index]}));
    }
    if (ir_.is<or_else>(node)) fields[0] = index_of(returning(ref{fields[0]}));
    return ir_.add(kind, fields, type::never, ir_.position_of(node));
  }

  ref returning(ref branch) {
    if (ir_.is<match_arm, case_>(branch)) return with_branches(branch, [this](ref body) { return returning(body); });
    if (present(branch)) make_.at = ir_.position_of(branch);
    return plain_return(make_, branch, is_void_);
  }

  ref sink_branches(ref node) {
    std::vector<ref> sunk;
    bool changes = false;
    for_branches(node, [&](ref branch) { changes = present(sunk.emplace_back(sink(branch))) || changes; });
    if (!changes) return ref::none;
    std::size_t next = 0;
    return with_branches(node, [&](ref branch) { return present(sunk[next++]) ? sunk[next - 1] : returning(branch); });
  }

  template <class Visit>
  void for_branches(ref node, Visit const& visit) const {
    kind_info const& kind = ir_.kind_of(node);
    node_words const fields = ir_.words_of(node);
    for (word index = ir_.is<match_arm>(node) ? 2 : 1; index < kind.words; ++index) {
      if ((kind.lists >> index & 1U) == 0) {
        visit(ref{fields[index]});
        continue;
      }
      for (ref const item : ir_[list{fields[index]}]) visit(item);
    }
  }

  factory& make_;
  store& ir_;
  bool is_void_;
  std::function<ref(ref)> replace_;
};

}  // namespace tempest::detail
