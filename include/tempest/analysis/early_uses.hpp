// Which code may use a module's variables while its top level has yet to set them.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/ir/assignments.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Time is counted in the statements of a top level, from 1. A function may first run at the statement whose calls
/// lead to it. A closure, or a method that an interface may stand for, may run once it has been made and a call
/// goes out of sight. Other modules run before or after the whole top level, so only its own module's code is walked,
/// and each body at most once.
class early_uses {
 public:
  explicit early_uses(store const& ir) : ir_(ir), assignments_(ir) {
    for_declarations(ir, [this](symbol id) {
      if (ir_[ir_[id].owner].role == role::interface) dispatched_.insert(ir_[id].name);
    });
  }

  static constexpr word never = ~word{0};

  /// What is known of one variable.
  struct timing {
    word declared = 0;  ///< When its `let` runs; 0 if its module has not been scanned.
    word set = never;   ///< The first statement after which it is sure to have a value.
    bool is_read_early = false, is_assigned_early = false;
  };

  /// Modules are scanned in the order in which they load.
  void scan(symbol module) {
    ref const body = ir_.definition_of(module).body;
    if (!routines_.empty()) routines_ = std::unordered_map<ref, routine>();
    if (!present(body)) return;
    module_ = module;
    auto const steps = ir_[ir_.as<block>(body).statements];
    word const last = time_variables(steps);
    for (now_ = 1; now_ <= last; ++now_) run(steps[now_ - 1]);
    waiting_.clear();
  }

  timing timing_of(symbol variable) const { return timings_.at(variable); }

  /// Whether code of the latest module may find the variable unset. `body` is that of a function or lambda, or is a
  /// statement of the top level.
  bool may_find_unset(ref body, symbol variable) const {
    word const set = timings_.at(variable).set;
    if (set == never) return true;
    auto const found = routines_.find(body);
    return is_own_variable(variable) && found != routines_.end() && found->second.first_run <= set;
  }

 private:
  struct routine {
    word first_run = never;
    bool calls_unseen = false;  ///< Whether it, or something that it calls, makes a call that goes out of sight.
    std::vector<routine*> callers = {};
  };

  /// Gives the last statement during which a variable that will be set is not yet set.
  word time_variables(std::span<ref const> steps) {
    word last = 0, time = 0;
    bool has_bare_let = false;
    assignments_.scan(ref::none);
    for (ref const step : steps) {
      ++time;
      symbol const declared = ir_.is<let>(step) ? ir_.as<let>(step).variable : symbol::none;
      if (ir_[declared].role == role::variable) {
        bool const has_value = present(ir_.as<let>(step).value);
        timings_[declared] = {time, has_value ? time : never};
        has_bare_let = has_bare_let || !has_value;
        last = time;
      }
      if (!has_bare_let) continue;
      for (symbol const assigned : assignments_.advance(step)) {
        if (!is_own_variable(assigned)) continue;
        timings_[assigned].set = time;
        last = time;
      }
    }
    return last;
  }

  bool is_own_variable(symbol id) const {
    return ir_[id].role == role::variable && ir_.enclosing(id, role::module) == module_;
  }

  void run(ref statement) {
    routine& start = routines_[statement];
    start.first_run = std::min(start.first_run, now_);
    walk_code(statement, start, true);
    walk_entered();
    while (start.calls_unseen && !waiting_.empty()) {
      for (ref const body : std::exchange(waiting_, {})) enter(body);
      walk_entered();
    }
  }

  routine& enter(ref body) {
    auto const [found, is_new] = routines_.try_emplace(body, routine{now_});
    if (is_new) entered_.push_back(body);
    return found->second;
  }

  void walk_entered() {
    while (!entered_.empty()) {
      ref const body = entered_.back();
      entered_.pop_back();
      walk_code(body, routines_.at(body), false);
    }
  }

  void walk_code(ref node, routine& within, bool is_top_level) {
    switch (ir_.kind_id(node)) {
      case id_of<lambda>: return waiting_.push_back(ir_.as<lambda>(node).body);
      case id_of<get>: return note_read(ir_.as<get>(node).variable, is_top_level);
      case id_of<assign>: note_assignment(ir_.as<assign>(node).variable); break;
      case id_of<function_ref>:
      case id_of<partial_call>: let_out(first_symbol(ir_, node)); break;
      case id_of<call>: note_call(ir_.as<call>(node).callee, within); break;
      case id_of<call_method>: note_call(ir_.as<call_method>(node).member, within); break;
      case id_of<new_>:
        let_out_members(ir_[ir_.as<new_>(node).constructor].owner);
        note_call(ir_.as<new_>(node).constructor, within);
        break;
      case id_of<operation>:
        if (any(about(ir_.as<operation>(node).id).does, effects::calls)) note_unseen_call(within);
        break;
      default:
        if (any(ir_.kind_of(node).does, effects::calls)) note_unseen_call(within);
    }
    if (ir_.height_of(node) == 1) return;
    ir_.for_children(node, [&](ref child) { walk_code(child, within, is_top_level); });
  }

  /// The top level's own reads are judged path by path, since they may follow an assignment in the same statement.
  void note_read(symbol variable, bool is_top_level) {
    if (!is_own_variable(variable) || timings_.at(variable).set < now_) return;
    if (!is_top_level || assignments_.has_unassigned_read(variable)) timings_[variable].is_read_early = true;
  }

  void note_assignment(symbol variable) {
    if (is_own_variable(variable) && timings_.at(variable).declared >= now_)
      timings_[variable].is_assigned_early = true;
  }

  /// The callable's body, or none if that is in another module or in host code, or is a local function's.
  ref own_body_of(symbol callable) const {
    return ir_.enclosing(callable, role::module) == module_ ? ir_.definition_of(callable).body : ref::none;
  }

  void note_call(symbol callee, routine& caller) {
    ref const body = own_body_of(callee);
    bool const dispatches = is_instance_member(ir_[callee].role) && ir_[ir_[callee].owner].role == role::interface;
    if (!present(body) || dispatches) return note_unseen_call(caller);
    routine& called = enter(body);
    called.callers.push_back(&caller);
    if (called.calls_unseen) note_unseen_call(caller);
  }

  static void note_unseen_call(routine& caller) {
    if (caller.calls_unseen) return;
    for (std::vector<routine*> pending{&caller}; !pending.empty();) {
      routine& next = *pending.back();
      pending.pop_back();
      if (!std::exchange(next.calls_unseen, true))
        pending.insert(pending.end(), next.callers.begin(), next.callers.end());
    }
  }

  void let_out(symbol callable) {
    if (ref const body = own_body_of(callable); present(body)) waiting_.push_back(body);
  }

  /// The members of a class that has an instance, and of the interfaces above it, that a dispatch may reach.
  void let_out_members(symbol made) {
    if (!present(ir_.definition_of(made).supertypes)) return;
    for (std::vector<symbol> pending{made}; !pending.empty();) {
      symbol const nominal = pending.back();
      pending.pop_back();
      if (ir_[nominal].owner != module_ || !instantiated_.insert(nominal)) continue;
      for (symbol const member : ir_.definition_of(nominal).members) {
        if (is_instance_member(ir_[member].role) && dispatched_.contains(ir_[member].name)) let_out(member);
      }
      for (type const above : ir_[ir_.definition_of(nominal).supertypes]) pending.push_back(ir_[above].declared);
    }
  }

  store const& ir_;
  definite_assignment assignments_;
  id_map<symbol, timing> timings_;
  id_marks<name> dispatched_;  ///< The names of the members of interfaces.
  id_marks<symbol> instantiated_;
  std::unordered_map<ref, routine> routines_;  ///< By body.
  std::vector<ref> entered_;                   ///< Bodies that may run now, and have not been walked.
  std::vector<ref> waiting_;                   ///< Bodies that may run at the next call that goes out of sight.
  symbol module_ = symbol::none;
  word now_ = 0;
};

}  // namespace tempest
