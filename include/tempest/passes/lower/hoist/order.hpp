// Tells when the order of an operand and the code after it could show.
#pragma once

#include <tempest/analysis/closure_marks.hpp>

namespace tempest::detail {

/// The code that would overtake an operand, gathered from the last operand backwards.
class overtakers {
 public:
  overtakers(store const& ir, closure_marks const& closures) : ir_(ir), closures_(closures) {}

  void clear() {
    ++round_;
    later_ = effects::none;
    touches_captured_ = false;
  }

  void add(ref node) {
    later_ = later_ | ir_.effects_of(node);
    walk(ir_, node, search::for_effects(effects::assigns | effects::reads_var), [&](ref part) {
      if (!ir_.is<assign, get>(part)) return;
      symbol const variable = first_symbol(ir_, part);
      if (ir_.is<assign>(part)) assigned_in_[variable] = round_;
      touches_captured_ = touches_captured_ || (ir_.is<assign>(part) ? closures_.is_captured(variable)
                                                                     : closures_.is_assigned_by_closure(variable));
    });
  }

  /// Two panics, or two bubbles, may swap: either way the same code runs next.
  bool conflict_with(ref operand) const {
    using enum effects;
    auto const clash = [&](effects first, effects second) { return ir_.has(operand, first) && any(later_, second); };
    constexpr effects leaves = jumps | returns | pauses;
    return clash(writes, reads | writes | bubbles | panics | leaves) || clash(reads, writes) ||
           clash(bubbles, writes | assigns | panics | leaves) || clash(panics, writes | bubbles | leaves) ||
           (ir_.has(operand, calls) && touches_captured_) || (any(later_, assigns | calls) && reads_changed(operand));
  }

 private:
  bool reads_changed(ref operand) const {
    bool found = false;
    walk(ir_, operand, search::for_effects(effects::reads_var), [&](ref part) {
      if (!ir_.is<get>(part)) return;
      symbol const variable = ir_.as<get>(part).variable;
      bool const is_in_reach = any(later_, effects::calls) && closures_.is_assigned_by_closure(variable);
      found = found || is_in_reach || assigned_in_.at(variable) == round_;
    });
    return found;
  }

  store const& ir_;
  closure_marks const& closures_;
  symbol_map<word> assigned_in_;
  word round_ = 0;
  effects later_ = effects::none;
  bool touches_captured_ = false;
};

}  // namespace tempest::detail
