// Finds where code may use a variable that has no value yet, following calls and function values.
//
// This judges each use, path by path, so that the checker can report it. `analysis/early_uses.hpp` asks less of a
// finished program: only whether a module's variable needs a guard at run time.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/temper/check/flow/flow.hpp>

namespace tempest::temper::detail {

/// How likely some code is to run while a variable has no value.
enum class risk : std::uint8_t {
  none,
  unknown,   ///< Only running can tell: its function was stored somewhere, or a function may have set the variable.
  possible,  ///< A call leads to it, through a branch.
  certain,
};

struct early_use {
  risk how = risk::none;
  ref cause = ref::none;  ///< The call or function value that leads to the use, or the use itself.
};

/// The early uses in a body, by the node that reads or assigns the variable.
using early_use_map = std::map<ref, early_use>;

/// Walks a body in the order in which it runs. Wherever that calls a function or lets one escape, it looks through all
/// that the function can reach for variables that are not yet assigned on every path.
class early_use_finder {
 public:
  /// `is_set_once` says whether a variable gets its value in just one place.
  early_use_finder(store& ir, std::function<bool(symbol)> is_set_once)
      : ir_(ir), is_set_once_(std::move(is_set_once)), flow_(ir) {}

  /// Watches the locals that are declared without values. For a module it also watches the module's variables, which
  /// are those from `first_symbol` on.
  early_use_map find_in(symbol owner, word first_symbol) {
    first_symbol_ = first_symbol;
    walk_function(ref::none, ir_.definition_of(owner).body, ir_[owner].role == role::module);
    return std::exchange(found_, {});
  }

 private:
  /// What becomes of a function value.
  enum class fate : std::uint8_t {
    escapes,
    called,
    lent,   ///< To code that may call it, and does not keep it.
    named,  ///< It is the only value of a variable or local function, whose uses stand for its own.
  };

  /// The function whose body is being walked.
  struct activation {
    word serial = 0;
    ref closure = ref::none;
    bool is_top_level = false;
    bool has_watched = false;
    bool is_reachable = true;
    risk how = risk::certain;
  };

  struct jump_goal {
    word mark = 0;
    junction exits = {}, repeats = {};
  };

  /// A node of a function that has been reached.
  struct step {
    ref node;
    risk how;
    fate value = fate::escapes;
    bool has_operands = false;  ///< Whether its children have had their steps.
  };

  struct visit {
    word epoch = 0;
    risk how = risk::none;
  };

  // The body itself.

  void walk_function(ref closure, ref body, bool is_top_level) {
    activation const outer = std::exchange(here_, {++activations_, closure, is_top_level, is_top_level});
    word const mark = flow_.mark();
    ++epoch_;
    if (is_top_level) {
      walk_top_level(body);
    } else {
      walk_node(body);
    }
    flow_.forget(mark);
    ++epoch_;
    here_ = outer;
  }

  /// A statement that fails, as one with a compile error does, hides nothing after it.
  void walk_top_level(ref body) {
    ir_.for_children(body, [this](ref statement) {
      here_.is_reachable = true;
      walk_node(statement);
      if (!here_.is_reachable && ir_.is<let>(statement)) note_own_store(statement);
    });
  }

  void walk_node(ref node, fate value = fate::escapes) {
    if (!present(node) || !here_.is_reachable) return;
    if (ir_.is<lambda>(node)) {
      walk_function(node, ir_.as<lambda>(node).body, false);
    } else if (ir_.is<if_, switch_, or_else, and_, or_, coalesce>(node)) {
      walk_choice(node);
    } else if (is_loop(ir_, node) || ir_.is<labelled>(node)) {
      walk_loop(node);
    } else if (ir_.is<break_, continue_>(node)) {
      jump_goal& goal = goals_[first_symbol(ir_, node)];
      flow_.arrive(ir_.is<break_>(node) ? goal.exits : goal.repeats, goal.mark);
    } else {
      for_operands(node, value, [&](ref operand, fate its) { walk_node(operand, its); });
    }
    if (!here_.is_reachable) return;
    cause_ = node;
    if (ir_.is<get, assign>(node) && is_module_variable(first_symbol(ir_, node))) note_use(node, here_.how);
    if (ir_.is<let, assign>(node)) note_own_store(node);
    note_function_value(node);
    if (here_.has_watched) follow(node, value);
    here_.is_reachable = ir_.type_of(node) != type::never;
  }

  /// Walks one of the paths that start at `mark`, and that meet again at `meeting`.
  void walk_path(ref node, word mark, junction& meeting) {
    risk const outer = std::exchange(here_.how, risk::possible);
    here_.is_reachable = true;
    walk_node(node);
    here_.how = outer;
    end_path(mark, meeting);
  }

  void end_path(word mark, junction& meeting) {
    if (here_.is_reachable) flow_.arrive(meeting, mark);
    if (flow_.mark() != mark) ++epoch_;
    flow_.forget(mark);
  }

  void go_on_from(junction const& meeting) {
    here_.is_reachable = meeting.reached;
    flow_.learn(meeting.common);
  }

  void walk_choice(ref node) {
    std::vector<ref> paths;
    ir_.for_children(node, [&](ref child) { paths.push_back(child); });
    if (!ir_.is<or_else>(node)) {
      walk_node(paths.front());
      paths.erase(paths.begin());
    }
    if (!here_.is_reachable) return;
    bool const may_skip = ir_.is<switch_>(node) ? !present(ir_.as<switch_>(node).otherwise) : paths.size() == 1;
    if (may_skip) paths.push_back(ref::none);
    word const mark = flow_.mark();
    junction meeting;
    for (ref const path : paths) walk_path(path, mark, meeting);
    go_on_from(meeting);
  }

  /// Walks one turn of a loop. That is enough, as a later turn starts with no less assigned.
  void walk_loop(ref node) {
    bool const is_endless = ir_.is<while_, for_, do_while>(node) &&
                            is_boolean(ir_, field<"condition", while_, for_, do_while>(ir_, node), true);
    bool const runs_once = ir_.is<do_while, labelled>(node);
    ref const body = ir_.is<labelled>(node) ? ir_.as<labelled>(node).body : body_of_loop(ir_, node);
    std::vector<ref> afterwards;
    bool is_past_body = false;
    ir_.for_children(node, [&](ref child) {
      if (is_past_body) afterwards.push_back(child);
      is_past_body = is_past_body || child == body;
      if (!is_past_body) walk_node(child);
    });
    if (!here_.is_reachable) return;
    symbol const label = first_symbol(ir_, node);
    jump_goal unlabelled;
    jump_goal& goal = present(label) ? goals_[label] : unlabelled;
    goal = {flow_.mark()};
    if (!runs_once && !is_endless) flow_.arrive(goal.exits, goal.mark);
    walk_path(body, goal.mark, goal.repeats);
    go_on_from(goal.repeats);
    for (ref const each : afterwards) walk_node(each);
    here_.is_reachable = here_.is_reachable && !is_endless;
    end_path(goal.mark, goal.exits);
    go_on_from(goal.exits);
  }

  void note_own_store(ref node) {
    symbol const variable = first_symbol(ir_, node);
    if (ir_.is<let>(node)) declared_.insert(variable);
    if (ir_.is<let>(node) && !present(ir_.as<let>(node).value)) {
      homes_[variable] = here_.serial;
      here_.has_watched = true;
    } else if (is_watched(variable)) {
      flow_.learn({variable, finding::kind::assigned});
      set_by_body_.insert(variable);
    }
  }

  // The functions that it reaches. They may form a long chain, so this does not recurse.

  void follow(ref cause, fate value) {
    enter_callees({cause, here_.how, value});
    while (!pending_.empty()) {
      step const next = pending_.back();
      pending_.pop_back();
      if (!next.has_operands && !ir_.is<lambda>(next.node)) {
        push_operands(next);
        continue;
      }
      if (ir_.is<get, assign>(next.node)) note_use(next.node, next.how);
      if (ir_.is<assign>(next.node)) note_store_by_function(first_symbol(ir_, next.node));
      note_function_value(next.node);
      enter_callees(next);
    }
  }

  void push_operands(step whole) {
    pending_.push_back({whole.node, whole.how, whole.value, true});
    auto const first = std::ssize(pending_);
    bool const chooses = ir_.is<if_, switch_, and_, or_, coalesce, or_else>(whole.node) || is_loop(ir_, whole.node);
    risk how = ir_.is<coroutine>(whole.node) ? risk::unknown : whole.how;
    for_operands(whole.node, whole.value, [&](ref operand, fate its) {
      pending_.push_back({operand, how, its});
      if (chooses || ir_.has(operand, effects::returns | effects::jumps | effects::bubbles))
        how = std::min(how, risk::possible);
    });
    std::reverse(pending_.begin() + first, pending_.end());
  }

  void enter_callees(step from) {
    ref const node = from.node;
    if (ir_.is<call, new_>(node)) {
      if (ir_.is<new_>(node)) enter(ir_[first_symbol(ir_, node)].owner, risk::unknown);
      enter(first_symbol(ir_, node), from.how);
    } else if (ir_.is<call_method>(node)) {
      symbol const member = ir_.as<call_method>(node).member;
      enter(member, is_dispatched(member) ? std::min(from.how, risk::possible) : from.how);
    } else if (from.value != fate::named && holds_function(node)) {
      risk const how = from.value == fate::called ? from.how
                       : from.value == fate::lent ? std::min(from.how, risk::possible)
                                                  : risk::unknown;
      if (ir_.is<get, function_ref>(node)) enter(first_symbol(ir_, node), how);
      // Another call of the function being walked has locals of its own.
      if (ir_.is<lambda>(node) && node != here_.closure) pending_.push_back({ir_.as<lambda>(node).body, how});
    }
  }

  /// `target` is a function, a variable that may hold one, or a type, whose methods may then be called from anywhere.
  void enter(symbol target, risk how) {
    if (index_of(target) < first_symbol_ || (present(ir_[target].owner) && !here_.is_top_level)) return;
    visit const last = visits_.at(target);
    if (last.epoch == epoch_ && last.how >= how) return;
    visits_[target] = {epoch_, how};
    definition const& defined = std::as_const(ir_).definition_of(target);
    if (ref const value = function_values_.at(target); present(value)) pending_.push_back({value, how, fate::called});
    if (present(defined.body)) pending_.push_back({defined.body, how});
    for (type const above : ir_[defined.supertypes]) enter(ir_[above].declared, how);
    for (symbol const member : defined.members) {
      if (is_instance_member(ir_[member].role) && ir_[member].role != role::constructor) enter(member, how);
    }
  }

  void note_store_by_function(symbol variable) {
    if (is_watched(variable) && declared_.contains(variable)) set_by_function_.insert(variable);
  }

  // Variables.

  bool is_module_variable(symbol variable) const { return ir_[variable].role == role::variable; }

  bool is_watched(symbol variable) const {
    if (is_module_variable(variable)) return here_.is_top_level && index_of(variable) >= first_symbol_;
    return homes_.at(variable) == here_.serial;
  }

  /// Records a read or assignment, if it is early. An assignment is early only if it comes before the variable's `let`.
  void note_use(ref node, risk how) {
    symbol const variable = first_symbol(ir_, node);
    if (!is_watched(variable) || flow_.is_assigned(variable)) return;
    if (ir_.is<assign>(node) && declared_.contains(variable)) return;
    if (set_by_body_.contains(variable)) how = std::min(how, risk::possible);
    if (set_by_function_.contains(variable)) how = risk::unknown;
    if (early_use& known = found_[node]; known.how < how) known = {how, cause_};
  }

  // Function values.

  bool holds_function(ref node) const {
    return ir_.types.kind(ir_.types.non_null(ir_.type_of(node))) == type_kind::function;
  }

  bool is_dispatched(symbol member) const {
    return ir_[ir_[member].owner].role == role::interface && !ir_[member].is(flags::private_);
  }

  /// Whether each use of the variable that `store` sets is yet to come, and is a use of `value`.
  bool gives_name(ref store, ref value) const {
    symbol const variable = first_symbol(ir_, store);
    return ir_.is<lambda, function_ref, get>(unconverted(ir_, value)) && !used_unnamed_.contains(variable) &&
           is_set_once_(variable);
  }

  void note_function_value(ref node) {
    if (ir_.is<local_function>(node)) {
      function_values_[first_symbol(ir_, node)] = ir_.as<local_function>(node).value;
    } else if (ir_.is<let, assign>(node)) {
      ref const value = ir_.is<let>(node) ? ir_.as<let>(node).value : ir_.as<assign>(node).value;
      if (present(value) && holds_function(value) && gives_name(node, value))
        function_values_[first_symbol(ir_, node)] = value;
    } else if (ir_.is<get>(node) && holds_function(node) && !present(function_values_.at(first_symbol(ir_, node)))) {
      used_unnamed_.insert(first_symbol(ir_, node));
    }
  }

  /// Calls `action(ref, fate)` for each child. `own` is the fate of the node's own value.
  template <class Action>
  void for_operands(ref node, fate own, Action const& action) {
    word index = 0;
    ir_.for_children(node, [&](ref child) {
      fate const its = holds_function(child) ? fate_of(node, own, child, index) : fate::escapes;
      ++index;
      action(child, its);
    });
  }

  fate fate_of(ref whole, fate own, ref operand, word index) {
    if (ir_.is<upcast, downcast, some, non_null, block>(whole)) return own;
    if (ir_.is<local_function>(whole) || (ir_.is<let, assign>(whole) && gives_name(whole, operand))) return fate::named;
    if (ir_.is<call_value>(whole) && index == 0) return fate::called;
    bool is_lent = ir_.is<operation>(whole) && any(about(ir_.as<operation>(whole).id).does, effects::calls);
    if (ir_.is<call, new_>(whole)) is_lent = only_calls(first_symbol(ir_, whole), index);
    if (ir_.is<call_method>(whole) && index != 0) {
      symbol const member = ir_.as<call_method>(whole).member;
      is_lent = !is_dispatched(member) && only_calls(member, index - 1);
    }
    return is_lent ? fate::lent : fate::escapes;
  }

  /// Whether the function calls one of its parameters, and does not keep it.
  bool only_calls(symbol function, word index) {
    constexpr word max_hand_overs = 8;
    definition const& defined = std::as_const(ir_).definition_of(function);
    ref const closure = function_values_.at(function);
    auto const [parameters, body] =
        present(closure) ? ir_.as<lambda>(closure) : lambda{defined.parameters, defined.body};
    if (!present(body) || hand_overs_ == max_hand_overs) return false;
    symbol const parameter = ir_[parameters][index];
    if (auto const [known, is_new] = only_called_.try_emplace(parameter, false); !is_new) return known->second;
    ++hand_overs_;
    word const calls = count_calls(body, parameter);
    --hand_overs_;
    word reads = 0;
    walk(ir_, body, search::everything(), [&](ref node) { reads += is_read_of(ir_, node, parameter) ? 1U : 0U; });
    return only_called_[parameter] = calls != 0 && calls == reads;
  }

  /// How often `node` calls or lends the parameter's value, outside closures.
  word count_calls(ref node, symbol parameter) {
    if (ir_.is<coroutine>(node) || !ir_.has(node, effects::calls)) return 0;
    word calls = 0, index = 0;
    ir_.for_children(node, [&](ref child) {
      fate const its = is_read_of(ir_, child, parameter) ? fate_of(node, fate::escapes, child, index) : fate::escapes;
      ++index;
      calls += its == fate::called || its == fate::lent ? 1 : count_calls(child, parameter);
    });
    return calls;
  }

  store& ir_;
  std::function<bool(symbol)> is_set_once_;
  word first_symbol_ = 0;
  early_use_map found_;

  flow flow_;
  activation here_;
  word activations_ = 0;
  std::unordered_map<symbol, jump_goal> goals_;
  id_map<symbol, word> homes_;  ///< The activation of each local that is declared without a value.
  id_marks<symbol> declared_, set_by_body_, set_by_function_;

  ref cause_ = ref::none;
  std::vector<step> pending_;
  word epoch_ = 0;  ///< Changes whenever less may be assigned than before, so that functions need another visit.
  id_map<symbol, visit> visits_;

  id_map<symbol, ref> function_values_;
  id_marks<symbol> used_unnamed_;  ///< The variables that were read before their function values were known.
  std::unordered_map<symbol, bool> only_called_;
  word hand_overs_ = 0;
};

}  // namespace tempest::temper::detail
