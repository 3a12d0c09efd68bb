// Moves what several states of a machine use out of the step, so that it outlives a pause.
#pragma once

#include <vector>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/passes/lower/coroutines/states.hpp>

namespace tempest::detail {

class frame_builder {
 public:
  frame_builder(factory& make, closure_marks const& closures) : make_(make), ir_(make.ir), closures_(closures) {}

  /// Rewrites the states, and gives the declarations that go before the step.
  std::vector<ref> build(std::vector<machine_state>& states, state_cutter const& machine) {
    saved_.clear();
    for (symbol const local : machine.per_turn) facts_[local].is_per_turn = true;
    for (machine_state const& state : states) claim(state.body, state.body);
    for (machine_state const& state : states) find_crossings(state.body, state.body, false);
    for (ref const function : machine.functions) find_crossings(function, function, false);
    std::vector<ref> before;
    for (saved const& each : saved_) before.push_back(make_.bind(each.slot));
    for (ref const function : machine.functions) before.push_back(redirect(function));
    for (machine_state& state : states) state.body = lower(state.body);
    for (symbol const local : claimed_) facts_[local] = {};
    claimed_.clear();
    return before;
  }

 private:
  struct local_facts {
    ref home = ref::none;  ///< The state that declares it.
    word last_saved = 0;   ///< One more than an index in `saved_`.
    bool is_per_turn = false;
  };

  /// A local that a closure might keep from an earlier turn has a `slot` apart. That holds its value, its cell if it
  /// is mutable, or one instance if it is a function, and each state works on its own constant copy of the slot.
  struct saved {
    symbol local, slot;
    types type_arguments;
    word previous;  ///< Like `last_saved`, for the same local.
    symbol copy = symbol::none;
    ref copied_in = ref::none;
  };

  void claim(ref node, ref state) {
    if (!ir_.has(node, effects::statement)) return;
    if (ir_.is<let, local_function>(node)) facts_[claimed_.emplace_back(first_symbol(ir_, node))].home = state;
    ir_.for_children(node, [&](ref part) { claim(part, state); });
  }

  types type_arguments_of(ref use) const {
    if (ir_.is<call>(use)) return ir_.as<call>(use).type_arguments;
    return ir_.is<function_ref>(use) ? ir_.as<function_ref>(use).type_arguments : types::none;
  }

  saved* saved_for(symbol local, types type_arguments = types::none) {
    word at = facts_.at(local).last_saved;
    while (at != 0 && saved_[at - 1].type_arguments != type_arguments) at = saved_[at - 1].previous;
    return at == 0 ? nullptr : &saved_[at - 1];
  }

  void find_crossings(ref node, ref state, bool is_generic) {
    if (ir_.is<local_function>(node) && present(ir_.definition_of(first_symbol(ir_, node)).type_parameters)) {
      is_generic = true;
    }
    ir_.for_children(node, [&](ref part) { find_crossings(part, state, is_generic); });
    symbol const local = local_used_by(ir_, node);
    local_facts const known = facts_.at(local);
    types const arguments = type_arguments_of(node);
    if (!present(known.home) || known.home == state || saved_for(local, arguments) != nullptr) return;
    auto const is_open = [&](type argument) { return ir_[argument].is_open != 0; };
    if (is_generic && std::any_of(ir_[arguments].begin(), ir_[arguments].end(), is_open)) {
      ir_.problems.error("UnsupportedGenerator", {ir_.position_of(node)},
                         "this target cannot keep the generic function `" + std::string(ir_.name_of(local)) +
                             "` across a pause in a loop",
                         "declare it before the loop");
    }
    saved_.push_back({local, slot_for(local, arguments), arguments, known.last_saved});
    facts_[local].last_saved = count_of(saved_);
  }

  symbol slot_for(symbol local, types type_arguments) {
    declaration const what = ir_[local];
    type held = what.is(flags::mutable_) ? ir_.types.core(type_kind::cell, {what.type}) : what.type;
    if (what.role == role::local_function) {
      held = member_type(ir_, local, type::none, type_arguments);
    } else if (!facts_.at(local).is_per_turn || !closures_.is_captured(local)) {
      ir_[local].flags = what.flags | flags::mutable_;
      return local;
    }
    return make_.fresh(ir_.name_of(local), held, flags::mutable_);
  }

  ref lower(ref state) {
    state_ = state;
    copies_.clear();
    ref const body = redirect(state);
    append_flat(ir_, copies_, body);
    return make_.statements(copies_);
  }

  ref copy_of(saved& each) {
    if (each.copied_in != state_) {
      each.copied_in = state_;
      each.copy = make_.fresh(ir_.name_of(each.local), ir_[each.slot].type);
      if (facts_.at(each.local).home != state_) copies_.push_back(make_.bind(each.copy, make_.read(each.slot)));
    }
    return make_.read(each.copy);
  }

  ref redirect(ref node) {
    node = map_statements(make_, node, [&](ref part) { return redirect(part); });
    make_.at = ir_.position_of(node);
    if (ir_.is<block>(node)) return saving_functions(node);
    symbol const local = ir_.is<let>(node) ? first_symbol(ir_, node) : local_used_by(ir_, node);
    saved* const found = saved_for(local, type_arguments_of(node));
    if (found == nullptr) return node;
    if (ir_.is<let>(node)) return declaring(*found, ir_.as<let>(node).value);
    if (found->slot == local) return ir_.is<get>(node) ? make_.read(local) : node;
    if (ir_.is<assign>(node))
      return make_.apply(op::cell_set, {copy_of(*found), ir_.as<assign>(node).value}, type::void_);
    if (ir_.is<get>(node)) {
      if (!ir_[local].is(flags::mutable_)) return copy_of(*found);
      return make_.apply(op::cell_get, {copy_of(*found)}, ir_[local].type);
    }
    if (facts_.at(local).home == state_) return node;
    if (ir_.is<function_ref>(node)) return copy_of(*found);
    return make_(call_value{copy_of(*found), ir_.as<call>(node).arguments}, ir_.type_of(node));
  }

  ref declaring(saved& each, ref value) {
    if (each.slot == each.local) return present(value) ? make_.write(each.slot, value) : make_.statements({});
    if (type const cell = ir_[each.slot].type; ir_[each.local].is(flags::mutable_)) {
      value = present(value) ? make_.apply(op::cell_new, {value}, cell) : make_.apply(op::cell_empty, {}, cell);
    }
    ref const copy = copy_of(each);
    return make_.statements({make_.bind(each.copy, value), make_.write(each.slot, copy)});
  }

  /// A function is saved once its neighbours, which it may call, are declared too.
  ref saving_functions(ref body) {
    if (!search::for_kinds<local_function>().may_match(ir_, body)) return body;
    std::vector<ref> statements, saves;
    for (ref const item : statements_of(ir_, body)) {
      if (ir_.is<local_function>(item)) {
        symbol const function = first_symbol(ir_, item);
        for (word at = facts_.at(function).last_saved; at != 0; at = saved_[at - 1].previous) {
          saved const& each = saved_[at - 1];
          saves.push_back(
              make_.write(each.slot, make_(function_ref{function, each.type_arguments}, ir_[each.slot].type)));
        }
      } else {
        statements.insert(statements.end(), saves.begin(), saves.end());
        saves.clear();
      }
      statements.push_back(item);
    }
    return make_.statements(statements);
  }

  factory& make_;
  store& ir_;
  closure_marks const& closures_;
  symbol_map<local_facts> facts_;
  std::vector<symbol> claimed_;
  std::vector<saved> saved_;
  std::vector<ref> copies_;
  ref state_ = ref::none;
};

}  // namespace tempest::detail
