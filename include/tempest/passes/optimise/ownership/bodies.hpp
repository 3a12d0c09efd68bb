// For `ownership`: marks the locals, moves and closures of one body after another.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <tempest/analysis/ownership.hpp>
#include <tempest/passes/optimise/ownership/first_items.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::detail {

/// It goes in evaluation order. A local may be moved from its declaration until another local borrows from it.
class ownership_marker {
 public:
  ownership_marker(node_factory& make, target_rules const& target, program_ownership const& program)
      : make_(make),
        ir_(make.ir),
        rules_(target.ownership),
        max_items_(target.limits.items),
        program_(program),
        body_(make.ir, target.ownership) {}

  ref mark_body(symbol owner, ref body) {
    owner_ = owner;
    body_.analyse(ir_, body);
    for (symbol const parameter : ir_[ir_.definition_of(owner).parameters]) declare_parameter(parameter);
    return visit(body, keeper::anyone());
  }

 private:
  struct local_state {
    bool may_move = false;
    bool ends_block = false;  ///< Whether its `let` is followed only by a read of it, as the value of their block.
    word first_items = 0;     ///< How many of a builder's additions its `let` now stands for.
  };

  void mark(symbol id, trait found) { ir_[id].traits.insert(found); }
  bool is_kept(symbol variable) const { return program_.escaping && program_.escaping->is_kept(variable); }
  bool is_copied(symbol variable) const { return rules_.is_copied(ir_, ir_[variable].type); }

  // Variables.

  void mark_uses(symbol variable) {
    if (body_.used.reads(variable) == 0) mark(variable, trait::unread);
    if (body_.used.assignments(variable) != 0) mark(variable, trait::changed);
    if (program_.escaping && program_.escaping->is_contested(variable)) mark(variable, trait::contested);
  }

  /// A closure that is called by name refers to the locals that it captures, so they must stay where they are.
  void let_move(symbol variable) {
    bool const is_referred_to = rules_.confines.called_closures && body_.captured.is_captured(variable);
    locals_[variable].may_move = !is_copied(variable) && !is_referred_to;
  }

  void declare_parameter(symbol parameter) {
    mark_uses(parameter);
    if (rules_.lends == lending::unless_kept && !ir_[parameter].is(trait::borrowed)) let_move(parameter);
  }

  /// A list lends its items, and a generator gives them away.
  void declare_item(for_each loop) {
    mark_uses(loop.variable);
    if (is_generator_type(ir_, ir_.type_of(loop.sequence))) return let_move(loop.variable);
    if (!is_copied(loop.variable)) mark(loop.variable, trait::borrowed);
  }

  void declare_local(symbol variable, ref value) {
    mark_uses(variable);
    if (is_confined(variable)) {
      mark(variable, trait::confined);
      if (body_.confined.changes(variable) > locals_.at(variable).first_items) mark(variable, trait::changed);
    } else if (ref const lender = lender_for(variable, value); present(lender)) {
      locals_[variable_read_by(ir_, lender)].may_move = false;
      return mark(variable, trait::borrowed);
    } else if (rules_.gives_unshared != nullptr && !is_kept(variable) && rules_.gives_unshared(ir_, value)) {
      return mark(variable, trait::unshared);
    }
    let_move(variable);
  }

  /// A generator that is never stepped gains nothing.
  bool is_confined(symbol local) const {
    return body_.confined.is_confined(local) &&
           (!is_generator_type(ir_, ir_[local].type) || body_.confined.changes(local) != 0);
  }

  /// The root of `value`, if `variable` is to borrow that, or none.
  ref lender_for(symbol variable, ref value) const {
    if (!present(value) || is_copied(variable) || ir_[variable].is(flags::mutable_)) return ref::none;
    if (rules_.lends == lending::unless_kept && !prefers_borrowing(variable, value)) return ref::none;
    loan const found = loan_of(ir_, value, rules_.whole_of, owner_);
    return found.lasts == lifespan::scope ? found.root : ref::none;
  }

  /// A local that names another at a narrower class is only a view of that. Otherwise a move is as cheap as a borrow.
  bool prefers_borrowing(symbol variable, ref value) const {
    bool const narrows = ir_.is<downcast>(value) && present(local_used_by(ir_, ir_.as<downcast>(value).value));
    if (narrows && !locals_.at(variable).ends_block) return true;
    return !is_kept(variable) && !is_movable(ir_.is<non_null>(value) ? ir_.as<non_null>(value).value : value);
  }

  // Moves.

  bool is_movable(ref node) const {
    return ir_.is<get>(node) && locals_.at(ir_.as<get>(node).variable).may_move && body_.used.is_last_use(node);
  }

  ref visit_read(ref node, keeper to) {
    if (!to.may_keep || ir_[to.variable].is(trait::borrowed) || !is_movable(node)) return node;
    make_.at = ir_.position_of(node);
    return make_(move_{ir_.as<get>(node).variable}, ir_.type_of(node));
  }

  /// Whether it is an operation that can take the contents of a confined builder.
  bool empties_builder(ref node) const {
    return ir_.is<operation>(node) && gives_contents(ir_.as<operation>(node).id) &&
           ir_[variable_read_by(ir_, subject_of(ir_, ir_.as<operation>(node)))].is(trait::confined);
  }

  // Closures.

  /// An operation lends its items to its callback.
  ref visit_callback(ref node, op caller) {
    auto const parameters = ir_[ir_.as<lambda>(node).parameters];
    for (symbol const parameter : parameters) {
      bool const is_total = folds_items(caller) && parameter == parameters.front();
      if (!is_total && !is_copied(parameter) && body_.used.assignments(parameter) == 0)
        mark(parameter, trait::borrowed);
    }
    return visit_closure(node);
  }

  /// A stored closure has its own copies of what it captures, so a borrow within it holds up no move outside it.
  ref visit_stored_closure(ref node) {
    std::vector<symbol> movable;
    for (symbol const captured : body_.captured.of(node)) {
      if (locals_.at(captured).may_move) movable.push_back(captured);
    }
    ref const marked = visit_closure(node);
    for (symbol const captured : movable) locals_[captured].may_move = true;
    return marked;
  }

  ref visit_closure(ref node) {
    auto const [parameters, body] = ir_.as<lambda>(node);
    for (symbol const parameter : ir_[parameters]) declare_parameter(parameter);
    ref const function = with_field<"body", lambda>(ir_, node, visit(body, keeper::anyone()));
    bool const is_step = body_.confined.is_step(node);
    std::vector<ref> reads;
    std::vector<symbol> driven;
    make_.at = ir_.position_of(node);
    for (symbol const captured : body_.captured.of(node)) {
      reads.push_back(make_.read(captured));
      if (is_step && rules_.confines.generators && only_drives(ir_, body, captured)) driven.push_back(captured);
    }
    if (reads.empty() && !is_step) return function;
    return make_(capturing{ir_.sequence(reads), function, is_step ? truth::yes : truth::no, ir_.sequence(driven)},
                 ir_.type_of(node));
  }

  // Blocks.

  bool declares_empty_confined_list(ref step) const {
    return ir_.is<let>(step) && is_operation(ir_, ir_.as<let>(step).value, op::list_builder_new) &&
           is_confined(ir_.as<let>(step).variable);
  }

  ref fill_confined_lists(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    auto const before = ir_[statements];
    if (std::ranges::none_of(before, [&](ref step) { return declares_empty_confined_list(step); })) return node;
    std::vector<ref> after;
    for (std::size_t index = 0; index < before.size(); ++index) {
      after.push_back(before[index]);
      if (!declares_empty_confined_list(after.back())) continue;
      symbol const builder = ir_.as<let>(after.back()).variable;
      std::vector<ref> const items = first_items_of(ir_, builder, before.subspan(index + 1), max_items_);
      if (items.empty()) continue;
      after.back() = with_first_items(make_, after.back(), items);
      locals_[builder].first_items = count_of(items);
      index += items.size();
    }
    return make_.rebuild(node, block{ir_.sequence(after), value});
  }

  ref prepare_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    if (ir_.is<get>(value) && present(statements) && ir_.is<let>(ir_[statements].back())) {
      symbol const last = ir_.as<let>(ir_[statements].back()).variable;
      locals_[last].ends_block = is_read_of(ir_, value, last);
    }
    return rules_.confines.maps_and_copies ? fill_confined_lists(node) : node;
  }

  ref visit(ref node, keeper to) {
    switch (ir_.kind_id(node)) {
      case id_of<get>: return visit_read(node, to);
      case id_of<lambda>: return visit_stored_closure(node);
      case id_of<block>: node = prepare_block(node); break;
      case id_of<for_range>: mark_uses(ir_.as<for_range>(node).variable); break;
      case id_of<for_each>: declare_item(ir_.as<for_each>(node)); break;
      case id_of<let>:
        if (let const binding = ir_.as<let>(node); ir_[binding.variable].role == role::local)
          declare_local(binding.variable, binding.value);
        break;
      default: break;
    }
    if (ir_.height_of(node) == 1) return node;
    ref const callback = callback_of(ir_, node);
    bool const takes_subject = empties_builder(node);
    std::size_t index = 0;
    return ir_.map_children(node, [&](ref child) {
      if (child == callback) return visit_callback(child, ir_.as<operation>(node).id);
      std::size_t const place = index++;
      if (ir_.is<get, int32_literal>(child) && !is_movable(child)) return child;
      return visit(child, takes_subject ? keeper::anyone() : keeper_of_child(ir_, rules_, node, place, to));
    });
  }

  node_factory& make_;
  store& ir_;
  ownership_rules const& rules_;
  word max_items_;
  program_ownership const& program_;
  body_ownership body_;
  symbol owner_ = symbol::none;
  symbol_map<local_state> locals_;
};

}  // namespace tempest::detail
