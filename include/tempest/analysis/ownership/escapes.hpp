// Which parameters and locals need a value of their own, and which can borrow one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/analysis/ownership/keepers.hpp>
#include <tempest/ir/subjects.hpp>

namespace tempest {

/// Whether a call of it may go to an override, so that its signature is not its own to choose.
inline bool is_dispatched(store const& ir, symbol function) {
  return is_instance_member(ir[function].role) && ir[ir[function].owner].role == role::interface;
}

/// A variable is kept if some use of it needs a value of its own, directly or in a callee, or if a stored closure
/// captures it. It reads the whole program once.
class escapes {
 public:
  escapes(store const& ir, ownership_rules const& rules, exposure const& exposed) : ir_(ir), rules_(rules) {
    for_declarations(ir, [&](symbol id) { survey(id, exposed.has(id)); });
    spread_keeping();
  }

  /// Reads only these functions, and takes none for exposed. They must include each one that they pass a variable of
  /// interest to. `overrides_of(symbol)` gives all that a call of an interface's member may reach, or nothing.
  template <class Overrides>
  escapes(store const& ir, ownership_rules const& rules, std::span<symbol const> functions,
          Overrides const& overrides_of)
      : ir_(ir), rules_(rules) {
    for (symbol const id : functions) {
      if (is_dispatched(ir, id) && !overrides_of(id).empty()) {
        survey_dispatch(id, overrides_of(id));
      } else {
        survey(id, false);
      }
    }
    spread_keeping();
  }

  bool is_kept(symbol variable) const { return facts_.at(variable).is_kept; }

  /// Whether it is lent as one operand while a later one may assign it, so that it must be copied instead.
  bool is_contested(symbol local) const { return facts_.at(local).is_contested; }

 private:
  struct facts {
    word first_source = 0;    ///< One more than an index into `sources_`.
    std::uint16_t depth = 0;  ///< How many stored closures surround its declaration.
    bool is_kept = false, is_contested = false;
  };

  /// A link in the list of the variables whose values go to one variable.
  struct source {
    symbol variable;
    word next;
  };

  void survey(symbol id, bool is_exposed) {
    definition const& defined = ir_.definition_of(id);
    for (symbol const parameter : ir_[defined.parameters]) {
      if (!may_borrow(parameter, id, is_exposed)) send(parameter, keeper::anyone());
    }
    if (present(defined.body)) visit(defined.body, keeper::anyone());
  }

  void survey_dispatch(symbol member, std::span<symbol const> overrides) {
    definition const& defined = ir_.definition_of(member);
    for (symbol const other : overrides) {
      auto const given = ir_[defined.parameters], taken = ir_[ir_.definition_of(other).parameters];
      for (std::size_t index = 0; index < std::min(given.size(), taken.size()); ++index) {
        send(given[index], keeper::whoever_keeps(taken[index]));
      }
    }
    if (!present(defined.body)) return;
    visit(defined.body, keeper::anyone());
    if (ir_.is<block>(defined.body)) return;
    for (symbol const parameter : ir_[defined.parameters]) keep(parameter);
  }

  /// Host code lends only strings and bytes, so that a signature which it sees does not depend on the body.
  bool may_borrow(symbol parameter, symbol function, bool is_exposed) const {
    type const held = ir_[parameter].type;
    if (!ir_.optimise || is_dispatched(ir_, function) || !ir_.is<block>(ir_.definition_of(function).body)) return false;
    if (is_exposed && !is_sliced(held)) return false;
    return !rules_.is_copied(ir_, held) && !ir_.types.is_nullable(held) && !ir_[parameter].is(flags::mutable_);
  }

  void send(symbol variable, keeper to) {
    if (!to.may_keep) return;
    if (!present(to.variable)) return keep(variable);
    sources_.push_back({variable, facts_[to.variable].first_source});
    facts_[to.variable].first_source = count_of(sources_);
  }

  void keep(symbol variable) {
    if (!std::exchange(facts_[variable].is_kept, true)) newly_kept_.push_back(variable);
  }

  void spread_keeping() {
    while (!newly_kept_.empty()) {
      word link = facts_[newly_kept_.back()].first_source;
      newly_kept_.pop_back();
      for (; link != 0; link = sources_[link - 1].next) keep(sources_[link - 1].variable);
    }
  }

  void visit_closure(lambda closure) {
    for (symbol const parameter : ir_[closure.parameters]) facts_[parameter].depth = depth_;
    visit(closure.body, keeper::anyone());
  }

  void note_contest(ref node) {
    ir_.for_children(node, [&](ref operand) {
      while (ir_.is<get_field, non_null, downcast, operation>(operand)) {
        ref first = ref::none;
        ir_.for_children(operand, [&](ref part) { first = present(first) ? first : part; });
        operand = first;
      }
      if (ir_.is<get>(operand) && ir_.has(operand, effects::reads_var))
        facts_[ir_.as<get>(operand).variable].is_contested = true;
    });
  }

  void declare_local(symbol variable) {
    facts_[variable].depth = depth_;
    if (!ir_.optimise || ir_[variable].role != role::local || ir_[variable].is(flags::mutable_)) keep(variable);
  }

  void visit(ref node, keeper to) {
    if (ir_.is<get>(node)) {
      symbol const variable = ir_.as<get>(node).variable;
      return send(variable, facts_.at(variable).depth == depth_ ? to : keeper::anyone());
    }
    if (ir_.is<lambda>(node)) {
      ++depth_;
      visit_closure(ir_.as<lambda>(node));
      --depth_;
      return;
    }
    if (ir_.is<let>(node)) declare_local(ir_.as<let>(node).variable);
    if (ir_.height_of(node) == 1) return;
    if (ir_.is<for_each>(node)) facts_[ir_.as<for_each>(node).variable].depth = depth_;
    if (ir_.has(node, effects::assigns) && ir_.is<call, call_method, call_value, new_, operation, set_field>(node))
      note_contest(node);
    ref const callback = callback_of(ir_, node);
    std::size_t index = 0;
    ir_.for_children(node, [&](ref child) {
      if (child == callback) return visit_closure(ir_.as<lambda>(child));
      visit(child, keeper_of_child(ir_, rules_, node, index++, to));
    });
  }

  store const& ir_;
  ownership_rules const& rules_;
  symbol_map<facts> facts_;
  std::vector<source> sources_;
  std::vector<symbol> newly_kept_;
  std::uint16_t depth_ = 0;
};

}  // namespace tempest
