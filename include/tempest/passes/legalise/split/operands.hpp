// Names the operands of a statement that is too large by itself, so that there are statements to share out.
//
//     let tree = new Node(new Node(...), new Node(...));
//  => let operand = new Node(...); let operand2 = new Node(...); let tree = new Node(operand, operand2);
#pragma once

#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest::detail {

class operand_namer {
 public:
  operand_namer(factory& make, word most_nodes) : make_(make), ir_(make.ir), most_nodes_(most_nodes) {}

  /// The statement, after those that name its operands.
  std::vector<ref> spread(ref statement) {
    statements_.clear();
    ref const last = with_operands_named(statement);
    statements_.push_back(last);
    return std::move(statements_);
  }

 private:
  static constexpr word few_nodes = 4;

  /// Whether it works out all its children, once each and in order, before it does anything else.
  bool is_strict(ref node) const {
    return is_call(ir_, node) || ir_.is<construct, operation, list_literal, concat, upcast, some>(node) ||
           ir_.is<let, assign, set_field, return_>(node);
  }

  ref with_operands_named(ref node) {
    if (!is_strict(node) || count_nodes(ir_, node) <= most_nodes_) return node;
    bool const has_one_operand = ir_.is<let, assign, return_, upcast, some>(node);
    return map_children(ir_, node, [&](ref operand) {
      operand = with_operands_named(operand);
      bool const may_wait = ir_.effects_of(operand) == effects::none && count_nodes(ir_, operand) <= few_nodes;
      if (has_one_operand || may_wait) return operand;
      make_.at = ir_.position_of(operand);
      symbol const held = make_.fresh("operand", ir_.type_of(operand));
      statements_.push_back(make_.bind(held, operand));
      return make_.read(held);
    });
  }

  factory& make_;
  store& ir_;
  word most_nodes_;
  std::vector<ref> statements_;
};

}  // namespace tempest::detail
