// What each closure of a body captures, and how the body treats those variables.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

/// Keep one for a whole program. Its answers are about the body that it last analysed.
class captures {
 public:
  explicit captures(store const& ir) : ir_(ir) {}

  /// `body` is a declaration's whole body.
  void analyse(ref body) {
    for (symbol const id : touched_) variables_[id] = {};
    touched_.clear();
    all_.clear();
    closures_.clear();
    if (!numbers_.empty()) numbers_ = decltype(numbers_)();
    if (present(body)) visit(body, false);
  }

  /// The locals, parameters, receiver and local functions that a `lambda` or a lambda within it uses from outside
  /// it, in order of first use. A local function that calls itself captures itself.
  std::span<symbol const> of(ref closure) const {
    auto const found = numbers_.find(closure);
    return found == numbers_.end() ? std::span<symbol const>{} : closures_[found->second];
  }

  /// Everything that some closure captures.
  std::span<symbol const> all() const { return all_; }

  bool is_captured(symbol variable) const { return variables_.at(variable).last_closure != 0; }
  /// By an `assign` anywhere, even the first one to a `let` without a value.
  bool is_assigned(symbol variable) const { return variables_.at(variable).assigned; }
  /// Whether a loop of its own function declares it afresh each turn.
  bool is_declared_in_loop(symbol variable) const { return variables_.at(variable).in_loop; }

 private:
  struct variable_facts {
    word last_closure = 0;  ///< One more than the number of the latest closure to capture it.
    std::uint16_t depth = 0;
    bool assigned = false, in_loop = false;
  };

  void declare(symbol id, bool in_loop) {
    touched_.push_back(id);
    variables_[id].depth = static_cast<std::uint16_t>(open_.size());
    variables_[id].in_loop = in_loop;
  }

  void use(symbol id, bool assigns) {
    if (!is_local_value(ir_[id].role) && ir_[id].role != role::local_function) return;
    variable_facts& facts = variables_[id];
    bool const is_outside = facts.depth < open_.size();
    if ((assigns && !facts.assigned) || (is_outside && facts.last_closure == 0)) touched_.push_back(id);
    facts.assigned = facts.assigned || assigns;
    if (!is_outside) return;
    if (facts.last_closure == 0) all_.push_back(id);
    for (std::size_t level = open_.size(); level > facts.depth && open_[level - 1] >= facts.last_closure; --level) {
      closures_[open_[level - 1]].push_back(id);
    }
    facts.last_closure = std::max(facts.last_closure, open_.back() + 1);
  }

  void visit_closure(ref node) {
    auto const [parameters, body] = ir_.as<lambda>(node);
    if (numbers_.contains(node)) {
      for (symbol const id : of(node)) use(id, false);
      return;
    }
    numbers_.emplace(node, count_of(closures_));
    open_.push_back(count_of(closures_));
    closures_.emplace_back();
    for (symbol const parameter : ir_[parameters]) declare(parameter, false);
    visit(body, false);
    open_.pop_back();
  }

  void visit(ref node, bool in_loop) {
    if (ir_.is<lambda>(node)) return visit_closure(node);
    if (ir_.is<block>(node) && ir_.has(node, effects::closes)) {
      for (ref const statement : ir_[ir_.as<block>(node).statements]) {
        if (ir_.is<local_function>(statement)) declare(ir_.as<local_function>(statement).function, in_loop);
      }
    }
    bool const loops = is_loop(ir_, node);
    bool const binds = ir_.kind_of(node).binds, assigns = ir_.is<assign>(node);
    for_symbols(ir_, node, [&](symbol id) { binds ? declare(id, in_loop || loops) : use(id, assigns); });
    ref const once = ir_.is<for_>(node) ? ir_.as<for_>(node).start : ref::none;
    ir_.for_children(node, [&](ref child) { visit(child, in_loop || (loops && child != once)); });
  }

  store const& ir_;
  symbol_map<variable_facts> variables_;
  std::vector<symbol> touched_, all_;
  std::vector<std::vector<symbol>> closures_;
  std::unordered_map<ref, word> numbers_;
  std::vector<word> open_;
};

}  // namespace tempest
