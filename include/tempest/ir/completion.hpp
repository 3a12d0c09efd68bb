// Whether control can reach the end of a node.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/store.hpp>

namespace tempest {

/// A node completes unless every path through it jumps, returns, bubbles, panics or loops for ever. As in Java and C#,
/// the only condition that is looked into is a loop's literal `true`. A jump that cannot be reached does not count.
///
/// One question takes time linear in the node. Keep the object to ask about nested nodes: it remembers blocks.
class completion {
 public:
  explicit completion(store const& ir) : ir_(ir) {}

  /// True for an absent node.
  bool operator()(ref node) {
    forget_jumps();
    return completes(node);
  }

  /// The same, without taking the word of the node's own type, if that is Never.
  bool by_parts(ref node) {
    forget_jumps();
    return parts_complete(node);
  }

 private:
  static std::uint64_t jump(word kind, symbol label) { return std::uint64_t{kind} << 32U | index_of(label); }
  bool was_reached(word kind, symbol label) { return !reached_.empty() && reached_.erase(jump(kind, label)) != 0; }

  void forget_jumps() {
    if (!reached_.empty()) reached_ = std::unordered_set<std::uint64_t>();
  }

  bool completes(ref node) {
    if (!present(node)) return true;
    bool const may = ir_.type_of(node) != type::never;
    if (!ir_.has(node, effects::statement) || (!may && !hides_jumps(node))) return may;
    return parts_complete(node) && may;
  }

  /// Whether the node holds a jump that a statement being worked out may be waiting for.
  bool hides_jumps(ref node) const { return open_targets_ != 0 && ir_.has(node, effects::jumps); }

  bool parts_complete(ref node) {
    switch (word const kind = ir_.kind_id(node)) {
      case id_of<break_>:
      case id_of<continue_>:
      case id_of<goto_>:
        if (open_targets_ != 0) reached_.insert(jump(kind, field<"label", break_, continue_, goto_>(ir_, node)));
        return false;
      case id_of<tail_return>:
      case id_of<return_>: completes(field<"value", tail_return, return_>(ir_, node)); return false;
      case id_of<bubble>: completes(ir_.as<bubble>(node).error); return false;
      case id_of<panic>:
      case id_of<error>: return false;
      case id_of<lambda>:
      case id_of<coroutine>: return true;
      case id_of<and_>:
      case id_of<or_>:
        return completes(field<"left", and_, or_>(ir_, node)) &&
               either(field<"right", and_, or_>(ir_, node), ref::none);
      case id_of<coalesce>:
        return completes(ir_.as<coalesce>(node).value) && either(ir_.as<coalesce>(node).fallback, ref::none);
      case id_of<if_>: {
        auto const parts = ir_.as<if_>(node);
        return completes(parts.condition) && either(parts.then, parts.otherwise);
      }
      case id_of<or_else>: return either(ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback);
      case id_of<try_>: return either(ir_.as<try_>(node).body, ir_.as<try_>(node).handler);
      case id_of<switch_>: {
        auto const parts = ir_.as<switch_>(node);
        return completes(parts.subject) && any_of(parts.cases, completes(parts.otherwise));
      }
      case id_of<match_>: return completes(ir_.as<match_>(node).subject) && any_of(ir_.as<match_>(node).arms, false);
      case id_of<block>: return block_completes(node);
      case id_of<labelled>: return target_completes(ir_.as<labelled>(node).body, ir_.as<labelled>(node).label);
      case id_of<while_>: {
        auto const parts = ir_.as<while_>(node);
        return loop_completes(parts.label, parts.condition, parts.body);
      }
      case id_of<for_>: {
        auto const parts = ir_.as<for_>(node);
        return completes(parts.start) && loop_completes(parts.label, parts.condition, parts.body);
      }
      case id_of<for_range>: {
        auto const parts = ir_.as<for_range>(node);
        return completes(parts.from) && completes(parts.limit) && either(parts.body, ref::none);
      }
      case id_of<for_each>:
        return completes(ir_.as<for_each>(node).sequence) && either(ir_.as<for_each>(node).body, ref::none);
      case id_of<do_while>: return do_while_completes(ir_.as<do_while>(node));
      default: return children_complete(node);
    }
  }

  /// Visits both, for their jumps.
  bool either(ref first, ref second) {
    bool const found = completes(first);
    return completes(second) || found;
  }

  bool any_of(list branches, bool found) {
    for (ref const branch : ir_[branches]) found = completes(branch) || found;
    return found;
  }

  /// An embedder's kind may skip any of its children.
  bool children_complete(ref node) {
    bool const may_skip = ir_.kind_id(node) >= first_extension_id;
    bool reaches = true;
    ir_.for_children(node, [&](ref child) { reaches = reaches && (completes(child) || may_skip); });
    return reaches;
  }

  bool block_completes(ref node) {
    if (!hides_jumps(node)) {
      if (auto const known = blocks_.find(node); known != blocks_.end()) return known->second;
    }
    auto const [statements, value] = ir_.as<block>(node);
    auto const items = ir_[statements];
    bool const lands = ir_.has(statements, effects::jumps) &&
                       std::any_of(items.begin(), items.end(), [this](ref item) { return ir_.is<landing>(item); });
    open_targets_ += lands ? 1U : 0U;
    bool reaches = true;
    for (ref const item : items) {
      if (ir_.is<landing>(item)) {
        reaches = was_reached(id_of<goto_>, ir_.as<landing>(item).label) || reaches;
      } else if (reaches) {
        reaches = completes(item);
      }
    }
    open_targets_ -= lands ? 1U : 0U;
    reaches = reaches && completes(value);
    if (ir_.height_of(node) > worth_remembering) blocks_[node] = reaches;
    return reaches;
  }

  bool body_completes(ref body) {
    ++open_targets_;
    bool const reaches = completes(body);
    --open_targets_;
    return reaches;
  }

  bool target_completes(ref body, symbol label) {
    bool const reaches = body_completes(body);
    return was_reached(id_of<break_>, label) || reaches;
  }

  bool loop_completes(symbol label, ref condition, ref body) {
    if (!completes(condition)) return false;
    if (!is_true(condition) && !hides_jumps(body)) return true;
    body_completes(body);
    return was_reached(id_of<break_>, label) || !is_true(condition);
  }

  bool do_while_completes(do_while loop) {
    bool const tests = body_completes(loop.body) || was_reached(id_of<continue_>, loop.label);
    bool const ends = tests && completes(loop.condition) && !is_true(loop.condition);
    return was_reached(id_of<break_>, loop.label) || ends;
  }

  bool is_true(ref condition) const {
    return ir_.is<boolean_literal>(condition) && ir_.as<boolean_literal>(condition).value == truth::yes;
  }

  static constexpr word worth_remembering = 12;  ///< A lower block is quicker to walk again.

  store const& ir_;
  word open_targets_ = 0;
  std::unordered_set<std::uint64_t> reached_;
  std::unordered_map<ref, bool> blocks_;
};

inline bool can_complete(store const& ir, ref node) { return completion(ir)(node); }

}  // namespace tempest
