// Definite assignment: which variables have a value on every path to a point in a body.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/assigned_variables.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/store.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// Follows the variables whose `let` has no value, other than synthetic ones, through valid bodies. As in Java and C#,
/// it looks into `and`, `or`, `boolean_not` and literals in a condition, and a handler knows nothing of what its body
/// assigned. It visits each node once. An embedder's kind is taken to run its children in order.
class definite_assignment {
 public:
  explicit definite_assignment(store const& ir) : ir_(ir) {}

  /// Starts afresh with a whole body, or with none if statements are to follow one by one.
  void scan(ref body) {
    assigned_.resume({.is_reached = true});
    unassigned_reads_.clear();
    followed_.clear();
    tests_flag_ = false;
    visit(body);
  }

  /// Goes on with a statement, and gives the variables that are sure to have a value only from its end.
  std::vector<symbol> advance(ref statement) {
    junction const before = assigned_.open();
    visit(statement);
    std::vector<symbol> found;
    for (auto const each : assigned_.since(before)) found.push_back(each.variable);
    return found;
  }

  /// For each variable, the first read in its own function that some path reaches without assigning it.
  std::span<ref const> unassigned_reads() const { return unassigned_reads_; }
  bool has_unassigned_read(symbol variable) const { return facts_.at(variable).has_unassigned_read; }

  /// Whether it is a local with such a read, and neither a closure nor a flag can make up for that.
  bool is_faulty(symbol variable) const {
    facts const known = facts_.at(variable);
    return ir_[variable].role == role::local && known.has_unassigned_read && !known.is_assigned_in_closure &&
           !tests_flag_;
  }

  /// The locals for which it depends on a flag, or on when a closure runs, whether a read finds a value.
  std::vector<symbol> doubtful_locals() const {
    std::vector<symbol> found;
    for (symbol const local : followed_) {
      facts const known = facts_.at(local);
      bool const is_doubtful = known.awaits_value || (known.has_unassigned_read && !is_faulty(local));
      if (is_doubtful && ir_[local].role == role::local) found.push_back(local);
    }
    return found;
  }

 private:
  using junction = detail::assigned_variables::junction;

  struct facts {
    bool is_followed = false, has_unassigned_read = false, is_assigned_in_closure = false;
    bool awaits_value = false;                  ///< Whether a closure that reads it may run before it is assigned.
    bool reader_has_run = false;                ///< Whether such a closure is a local function that has been mentioned.
    word function_depth = 0, branch_depth = 0;  ///< Of its `let`.
    word captured_at = 0;                       ///< `chances_` when the first such lambda was made, or 0.
  };

  /// What a local function sets going if it runs.
  struct function_facts {
    word function_depth = 0;
    std::vector<symbol> unassigned_reads = {}, mentioned = {};
  };

  struct open_closure {
    symbol function;  ///< None for a lambda without a name.
    word made_at;     ///< `chances_` outside it.
  };

  struct jump_targets {
    junction* exit = nullptr;
    junction* next_turn = nullptr;
  };

  void visit(ref node) {
    if (!present(node)) return;
    visit_parts(node);
    constexpr effects risky = effects::calls | effects::jumps | effects::returns | effects::bubbles;
    if (ir_.has(node, risky)) ++chances_;
    if (ir_.type_of(node) == type::never) assigned_.is_reachable = false;
  }

  void visit_parts(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<get>: return visit_read(node);
      case id_of<let>: return visit_let(ir_.as<let>(node));
      case id_of<assign>: return visit_assignment(ir_.as<assign>(node));
      case id_of<block>: return visit_block(ir_.as<block>(node));
      case id_of<lambda>: return visit_closure(node, symbol::none);
      case id_of<local_function>:
        return visit_closure(ir_.as<local_function>(node).value, ir_.as<local_function>(node).function);
      case id_of<break_>: return jump(targets_.at(ir_.as<break_>(node).label).exit);
      case id_of<goto_>: return jump(targets_.at(ir_.as<goto_>(node).label).exit);
      case id_of<continue_>: return jump(targets_.at(ir_.as<continue_>(node).label).next_turn);
      case id_of<and_>:
      case id_of<or_>:
      case id_of<coalesce>:
      case id_of<if_>:
      case id_of<switch_>:
      case id_of<match_>:
      case id_of<or_else>:
      case id_of<try_>:
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>:
      case id_of<labelled>: return visit_branching(node);
      default: return visit_children(node);
    }
  }

  void visit_children(ref node) {
    bool const may_skip = ir_.kind_id(node) >= first_extension_id;
    bool const was_reachable = assigned_.is_reachable;
    note_mention(node);
    ir_.for_children(node, [&](ref child) {
      visit(child);
      if (may_skip) assigned_.is_reachable = was_reachable;
    });
  }

  // Variables.

  void visit_let(let declaration) {
    visit(declaration.value);
    if (present(declaration.value) || ir_[declaration.variable].is(flags::synthetic)) return;
    facts_[declaration.variable] = {
        .is_followed = true, .function_depth = count_of(closures_), .branch_depth = branch_depth_};
    followed_.push_back(declaration.variable);
  }

  void visit_read(ref node) {
    symbol const variable = ir_.as<get>(node).variable;
    if (!facts_.at(variable).is_followed || !assigned_.is_reachable || assigned_.contains(variable)) return;
    facts& known = facts_[variable];
    if (known.function_depth == count_of(closures_)) {
      if (!std::exchange(known.has_unassigned_read, true)) unassigned_reads_.push_back(node);
      return;
    }
    known.awaits_value = true;
    open_closure const reader = closures_[known.function_depth];
    if (present(reader.function)) {
      functions_[reader.function].unassigned_reads.push_back(variable);
    } else if (known.captured_at == 0) {
      known.captured_at = reader.made_at;
    }
  }

  void visit_assignment(assign write) {
    visit(write.value);
    if (!facts_.at(write.variable).is_followed) return;
    facts& known = facts_[write.variable];
    if (known.function_depth != count_of(closures_)) {
      known.is_assigned_in_closure = true;
    } else if (known.branch_depth == branch_depth_ && !may_have_run(known)) {
      known.awaits_value = false;
    }
    assigned_.add(write.variable);
  }

  // Closures.

  bool may_have_run(facts const& captured) const {
    return captured.reader_has_run || (captured.captured_at != 0 && captured.captured_at != chances_);
  }

  /// A local function may run once it is mentioned, unless that is by a local function that has not run itself.
  void note_mention(ref node) {
    if (!ir_.is<call, partial_call, function_ref>(node)) return;
    auto const found = functions_.find(first_symbol(ir_, node));
    if (found == functions_.end()) return;
    word const depth = found->second.function_depth;
    if (depth < closures_.size() && present(closures_[depth].function)) {
      return functions_[closures_[depth].function].mentioned.push_back(found->first);
    }
    for (std::vector<symbol> pending{found->first}; !pending.empty();) {
      function_facts& running = functions_[pending.back()];
      pending.pop_back();
      for (symbol const variable : std::exchange(running.unassigned_reads, {})) facts_[variable].reader_has_run = true;
      for (symbol const next : std::exchange(running.mentioned, {})) pending.push_back(next);
    }
  }

  /// Making a closure runs nothing.
  void visit_closure(ref node, symbol function) {
    junction const before = assigned_.here();
    closures_.push_back({function, chances_});
    visit(ir_.as<lambda>(node).body);
    chances_ = closures_.back().made_at;
    closures_.pop_back();
    assigned_.resume(before);
  }

  // Control.

  void jump(junction* target) {
    if (target != nullptr) assigned_.arrive(*target);
    assigned_.is_reachable = false;
  }

  void visit_block(block node) {
    std::unordered_map<symbol, junction> landings;
    for (ref const item : ir_[node.statements]) {
      if (ir_.is<local_function>(item)) functions_[ir_.as<local_function>(item).function] = {count_of(closures_)};
      if (!ir_.is<landing>(item)) continue;
      symbol const label = ir_.as<landing>(item).label;
      targets_[label].exit = &landings.emplace(label, assigned_.open()).first->second;
    }
    for (ref const item : ir_[node.statements]) {
      if (ir_.is<landing>(item)) assigned_.join(landings.at(ir_.as<landing>(item).label));
      visit(item);
    }
    visit(node.value);
  }

  /// Goes on where the condition is true. The paths on which it is false lead to `otherwise`.
  void visit_condition(ref node, junction& otherwise) {
    if (ir_.is<boolean_literal>(node)) {
      if (ir_.as<boolean_literal>(node).value == truth::no) jump(&otherwise);
    } else if (ir_.is<and_>(node)) {
      visit_condition(ir_.as<and_>(node).left, otherwise);
      visit_condition(ir_.as<and_>(node).right, otherwise);
    } else if (ir_.is<or_>(node)) {
      junction holds = assigned_.open();
      visit_negated(ir_.as<or_>(node).left, holds);
      visit_condition(ir_.as<or_>(node).right, otherwise);
      assigned_.join(holds);
    } else if (ir_.is<operation>(node) && ir_.as<operation>(node).id == op::boolean_not) {
      visit_negated(ir_[ir_.as<operation>(node).operands].front(), otherwise);
    } else {
      symbol const tested = ir_.is<get>(node) ? ir_.as<get>(node).variable : symbol::none;
      tests_flag_ = tests_flag_ || (ir_[tested].role == role::local && ir_[tested].is(flags::mutable_));
      visit(node);
      assigned_.arrive(otherwise);
    }
  }

  /// Goes on where the condition is false. The paths on which it is true lead to `holds`.
  void visit_negated(ref node, junction& holds) {
    junction fails = assigned_.open();
    visit_condition(node, fails);
    assigned_.arrive(holds);
    assigned_.resume(fails);
  }

  void visit_branching(ref node) {
    junction end = assigned_.open();
    ++branch_depth_;
    switch (ir_.kind_id(node)) {
      case id_of<and_>:
      case id_of<or_>: visit_condition(node, end); break;
      case id_of<if_>: visit_if(ir_.as<if_>(node), end); break;
      case id_of<switch_>: visit_switch(ir_.as<switch_>(node), end); break;
      case id_of<match_>: visit_match(ir_.as<match_>(node), end); break;
      case id_of<or_else>: visit_either(ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback, end); break;
      case id_of<try_>: visit_either(ir_.as<try_>(node).body, ir_.as<try_>(node).handler, end); break;
      case id_of<coalesce>:
        visit(ir_.as<coalesce>(node).value);
        visit_either(ref::none, ir_.as<coalesce>(node).fallback, end);
        break;
      case id_of<labelled>:
        targets_[ir_.as<labelled>(node).label].exit = &end;
        visit(ir_.as<labelled>(node).body);
        break;
      default: visit_loop(node, end);
    }
    --branch_depth_;
    assigned_.join(end);
  }

  void visit_if(if_ choice, junction& end) {
    junction otherwise = assigned_.open();
    visit_condition(choice.condition, otherwise);
    visit(choice.then);
    assigned_.arrive(end);
    assigned_.resume(otherwise);
    visit(choice.otherwise);
  }

  /// Visits a branch that leads to `end`, and comes back to where it started.
  void visit_branch(ref branch, junction& end) {
    junction const start = assigned_.here();
    visit(branch);
    assigned_.arrive(end);
    assigned_.resume(start);
  }

  void visit_either(ref first, ref second, junction& end) {
    visit_branch(first, end);
    visit(second);
  }

  void visit_switch(switch_ choice, junction& end) {
    visit(choice.subject);
    for (ref const arm : ir_[choice.cases]) visit_branch(arm, end);
    visit(choice.otherwise);
  }

  void visit_match(match_ choice, junction& end) {
    visit(choice.subject);
    for (ref const arm : ir_[choice.arms]) visit_branch(arm, end);
    assigned_.is_reachable = false;
  }

  /// One turn is enough, since a later one starts with no less assigned than the first.
  void visit_loop(ref node, junction& end) {
    junction next_turn = assigned_.open();
    targets_[field<"label", loop_kinds>(ir_, node)] = {&end, &next_turn};
    if (ir_.is<while_>(node)) {
      visit_condition(ir_.as<while_>(node).condition, end);
      visit(ir_.as<while_>(node).body);
    } else if (ir_.is<do_while>(node)) {
      visit(ir_.as<do_while>(node).body);
      assigned_.join(next_turn);
      visit_condition(ir_.as<do_while>(node).condition, end);
    } else if (ir_.is<for_>(node)) {
      for_ const loop = ir_.as<for_>(node);
      visit(loop.start);
      visit_condition(loop.condition, end);
      visit(loop.body);
      assigned_.join(next_turn);
      for (ref const step : ir_[loop.steps]) visit(step);
    } else if (ir_.is<for_range>(node)) {
      visit(ir_.as<for_range>(node).from);
      visit(ir_.as<for_range>(node).limit);
      assigned_.arrive(end);
      visit(ir_.as<for_range>(node).body);
    } else {
      visit(ir_.as<for_each>(node).sequence);
      assigned_.arrive(end);
      visit(ir_.as<for_each>(node).body);
    }
    assigned_.is_reachable = false;
  }

  store const& ir_;
  detail::assigned_variables assigned_;
  id_map<symbol, facts> facts_;
  id_map<symbol, jump_targets> targets_;  ///< By label. A row is good only while its label is in scope.
  std::vector<ref> unassigned_reads_;
  std::vector<symbol> followed_;
  std::unordered_map<symbol, function_facts> functions_;
  std::vector<open_closure> closures_;  ///< Those round the walk.
  word chances_ = 1;  ///< Counts the calls and the ways out of a block, at which a lambda may run or get out of sight.
  word branch_depth_ = 0;
  bool tests_flag_ = false;  ///< Whether a condition is a mutable local, which may record what has been assigned.
};

}  // namespace tempest
