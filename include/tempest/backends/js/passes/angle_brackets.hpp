// Which operations TypeScript could take for the start of type arguments.
//
//     f(a < b, c > (d + 1))        is read as a call of `a<b, c>`
//     f(a << b, g<() => T>(h))     is a syntax error
//
// Both need a comma after the operation, and more than a variable after that. Brackets round the operation prevent it.
#pragma once

#include <unordered_set>
#include <vector>

#include <tempest/ir/shapes.hpp>

namespace tempest::js {

class angle_brackets {
 public:
  void scan(store const& ir) {
    for_declarations(ir, [&](symbol id) {
      walk(ir, ir.definition_of(id).body, search::everything(), [&](ref node) { note_operands(ir, node); });
    });
  }

  bool is_ambiguous(ref operation) const { return !ambiguous_.empty() && ambiguous_.contains(operation); }

 private:
  void note_operands(store const& ir, ref node) {
    if (ir.height_of(node) <= 2 || !ir.is<call, call_method, call_value, new_, list_literal, operation>(node)) return;
    waiting_.clear();
    ir.for_children(node, [&](ref operand) {
      if (is_simple(ir, operand)) return;
      ambiguous_.insert(waiting_.begin(), waiting_.end());
      waiting_.clear();
      if (ref const last = last_part(ir, operand); may_open(ir, last)) waiting_.push_back(last);
    });
  }

  /// The part of an expression that is written last.
  static ref last_part(store const& ir, ref node) {
    if (!ir.is<and_, or_, if_, coalesce, upcast, some>(node)) return node;
    ref last = node;
    ir.for_children(node, [&](ref child) { last = child; });
    return last_part(ir, last);
  }

  /// Whether it may be spelled with `<` or `<<`. A negation may be spelled as its opposite.
  static bool may_open(store const& ir, ref node) {
    if (!ir.is<operation>(node)) return false;
    auto const [id, operands] = ir.as<operation>(node);
    if (id == op::boolean_not) return ir.is<operation>(ir[operands].front());
    return general_op(id) == op::int32_shl || id == op::string_has_index || about(id).name.ends_with("_lt");
  }

  std::unordered_set<ref> ambiguous_;
  std::vector<ref> waiting_;
};

}  // namespace tempest::js
