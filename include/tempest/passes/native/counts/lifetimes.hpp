// For `counts`: which locals own their values, and the last statement that needs each.
#pragma once

#include <vector>

#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/native/tenure.hpp>

namespace tempest::native::detail {

class lifetimes {
 public:
  /// Of a local that owns its value. Statements are counted within the block that declares it.
  struct lifetime {
    word depth = 0;     ///< How many blocks are round that one.
    word loops = 0;     ///< How many loops are.
    word last = 0;      ///< The last statement that mentions it, or something borrowed from it.
    word mentions = 0;  ///< How often that one does.
    bool is_assigned_in_loop = false;
  };

  explicit lifetimes(store const& ir) : ir_(ir) {}

  void analyse(ref body) { visit(body); }

  /// The variable itself if it owns its value, or the owner that it borrows from, or none.
  symbol owner_of(symbol variable) const { return owners_.at(variable); }
  lifetime of(symbol owner) const { return lives_.at(owner); }

 private:
  void visit(ref node) {
    if (ir_.is<block>(node)) {
      statements_.push_back(0);
      ir_.for_children(node, [&](ref statement) {
        visit(statement);
        ++statements_.back();
      });
      return statements_.pop_back();
    }
    word const repeats = is_loop(ir_, node) ? 1 : 0;
    loops_ += repeats;
    ir_.for_children(node, [&](ref part) { visit(part); });
    loops_ -= repeats;
    if (ir_.is<let>(node)) declare(ir_.as<let>(node));
    if (ir_.is<get, assign>(node)) mention(owners_.at(first_symbol(ir_, node)), ir_.is<assign>(node));
  }

  /// The local that keeps alive the object which a pointer or an array refers into, or none.
  symbol owner_of_place(ref node) const {
    while (ir_.is<operation>(node)) node = ir_[ir_.as<operation>(node).operands].front();
    if (ir_.is<get_field>(node)) return owners_.at(tenure_of(ir_, ir_.as<get_field>(node).object).root);
    return owners_.at(variable_read_by(ir_, node));
  }

  /// One that starts as zero may be filled by a call.
  void declare(let node) {
    if (is_place(ir_, ir_[node.variable].type)) {
      symbol const owner = owner_of_place(node.value);
      owners_[node.variable] = owner;
    }
    if (!is_counted(ir_, ir_[node.variable].type)) return;
    if (!ir_[node.variable].is(flags::mutable_) && !ir_.is<zero>(node.value)) {
      tenure const held = tenure_of(ir_, node.value);
      if (held.outlasts_statement()) {
        owners_[node.variable] = owners_.at(held.root);
        return;
      }
    }
    owners_[node.variable] = node.variable;
    lives_[node.variable] = {count_of(statements_) - 1, loops_, statements_.back()};
  }

  void mention(symbol owner, bool assigns) {
    if (!present(owner)) return;
    lifetime& life = lives_[owner];
    word const now = statements_[life.depth];
    life.mentions = (std::exchange(life.last, now) == now ? life.mentions : 0) + 1;
    life.is_assigned_in_loop = life.is_assigned_in_loop || (assigns && loops_ > life.loops);
  }

  store const& ir_;
  std::vector<word> statements_;  ///< The current one of each open block.
  word loops_ = 0;
  symbol_map<symbol> owners_;
  symbol_map<lifetime> lives_;
};

}  // namespace tempest::native::detail
