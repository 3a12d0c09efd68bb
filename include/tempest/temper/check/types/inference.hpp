// Infers the type arguments of one call.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

/// How a type came to be linked with a type parameter, strongest first.
enum class evidence : std::uint8_t {
  exact,        ///< It was written, or stands where types are invariant.
  expected,     ///< The call's context wants it.
  joined,       ///< An argument has it, and other arguments may widen it.
  last_resort,  ///< It serves if nothing else is known.
};

/// In the hint for a function literal, this stands for what it throws when its body is to decide that.
inline constexpr type undecided_error = type::void_;

/// Gathers evidence about some type parameters. A "pattern" is a type that may mention them. To try something out, use
/// a copy.
class inference {
 public:
  inference(store& ir, subtyping& relations) : ir_(&ir), subtyping_(&relations) {}

  void add_parameter(symbol parameter, type known = type::none) {
    parameters_.push_back(parameter);
    unknowns_.push_back({known});
  }

  std::span<symbol const> parameters() const { return parameters_; }

  /// The index of the first parameter, from `first` on, that has no exact type; else the number of parameters.
  word find_open_parameter(word first) const {
    while (first < unknowns_.size() && present(unknowns_[first].exact)) ++first;
    return first;
  }

  void fix(word index, type argument) { unknowns_[index].exact = argument; }

  /// Records what a value of type `actual` for `pattern` says about the parameters.
  void learn(type pattern, type actual, evidence strength) {
    store& ir = *ir_;
    type_shape const& shape = ir[pattern];
    if (shape.is_open == 0 || !present(actual) || actual == type::never) return;
    if (shape.kind == type_kind::parameter) return learn_parameter(shape.declared, actual, strength);
    if (shape.kind == type_kind::nullable)
      return learn(ir.types.argument(pattern), ir.types.non_null(actual), strength);
    type_shape const& seen = ir[view_as(ir, ir.types.non_null(actual), shape.kind, shape.declared)];
    // A list or a function can be converted to suit a wider solution; other arguments of a type are invariant.
    evidence inner = strength;
    if (strength == evidence::joined && shape.kind != type_kind::list && shape.kind != type_kind::listed) {
      inner = shape.kind == type_kind::function ? evidence::last_resort : evidence::exact;
    }
    auto const patterns = ir[shape.arguments], actuals = ir[seen.arguments];
    for (std::size_t index = 0; index < std::min(patterns.size(), actuals.size()); ++index)
      learn(patterns[index], actuals[index], inner);
    learn(shape.result, seen.result, strength);
    if (present(shape.thrown) && seen.bubbles != 0)
      learn(shape.thrown, present(seen.thrown) ? seen.thrown : ir[find_error_root(ir)].type, strength);
  }

  /// `pattern` under the best guesses so far; none if one of its parameters has none.
  type hint_for(type pattern) const {
    store& ir = *ir_;
    if (ir[pattern].is_open == 0) return pattern;
    type_list guesses;
    for (word index = 0; index < parameters_.size(); ++index) {
      // A later callback may throw something else, so what the earlier ones throw is no hint.
      type const guess =
          subtyping_->is_thrown(parameters_[index]) ? unknowns_[index].exact : best_guess(unknowns_[index]);
      if ((!present(guess) || subtyping_->is_loose(guess)) && mentions_parameter(pattern, index)) return type::none;
      guesses.push_back(guess);
    }
    return instantiate(pattern, guesses);
  }

  /// The type for a function literal to take, which fixes the parameters that its inputs mention. Its result is absent
  /// if the literal's body is to decide it.
  type hint_for_function(type pattern) {
    store& ir = *ir_;
    pattern = ir.types.non_null(pattern);
    if (ir.types.kind(pattern) != type_kind::function || ir[pattern].is_open == 0) return hint_for(pattern);
    type const inputs = ir.types.function(ir[pattern].arguments, type::void_);
    types const solved = ir[instantiate(inputs, conclude(inputs))].arguments;
    for (type const input : ir.types.arguments(inputs)) {
      if (ir.types.kind(ir.types.non_null(input)) != type_kind::parameter) expect_values_through(input);
    }
    type thrown = ir[pattern].thrown;
    if (present(thrown)) thrown = present(hint_for(thrown)) ? as_thrown(ir, hint_for(thrown)) : undecided_error;
    return ir.types.function(solved, hint_for(ir[pattern].result), ir[pattern].bubbles != 0, thrown);
  }

  /// Fixes the type arguments, or only those that a type mentions. One that nothing has spoken of becomes its bound.
  type_list conclude(type only_those_in = type::none) {
    type_list solution;
    for (word index = 0; index < parameters_.size(); ++index) {
      if (!present(only_those_in) || mentions_parameter(only_those_in, index)) {
        type const guess = best_guess(unknowns_[index]);
        if (!present(guess)) unknowns_[index].has_no_value = true;
        if (guess != type::never)
          fix(index, present(guess) ? subtyping_->settle(guess) : default_for(parameters_[index]));
      }
      solution.push_back(unknowns_[index].exact);
    }
    return solution;
  }

  type instantiate(type pattern, type_list const& solution) const {
    return substitute(*ir_, pattern, parameters_, solution);
  }

  /// Notes that something of this type may yet hand the callee a value of each parameter that it mentions.
  void expect_values_through(type pattern) {
    for (word index = 0; index < parameters_.size(); ++index) {
      if (unknowns_[index].has_no_value && mentions_parameter(pattern, index)) unknowns_[index].has_no_value = false;
    }
  }

  /// What a call of `signature` throws: none for any error, and Never if it passes on only what no callback throws.
  type thrown_by(type signature, type_list const& solution) const {
    type const thrown = (*ir_)[signature].thrown;
    if (!present(thrown)) return thrown;
    for (word index = 0; index < parameters_.size(); ++index) {
      if (parameters_[index] == (*ir_)[thrown].declared && unknowns_[index].has_no_value) return type::never;
    }
    return as_thrown(*ir_, instantiate(thrown, solution));
  }

 private:
  /// What is known of one parameter: a type, or none, for each kind of evidence.
  struct unknown {
    type exact = type::none, expected = type::none, joined = type::none, last_resort = type::none;
    bool has_no_value = false;  ///< It took its default, and no argument has been seen to give one.
  };

  void learn_parameter(symbol parameter, type actual, evidence strength) {
    auto const found = std::ranges::find(parameters_, parameter);
    if (found == parameters_.end()) return;
    if (actual == type::void_) actual = type::empty;
    unknown& known = unknowns_[static_cast<std::size_t>(found - parameters_.begin())];
    if (strength != evidence::last_resort) known.has_no_value = false;
    type& slot = slot_for(known, strength);
    if (!present(slot)) {
      slot = actual;
    } else if (strength == evidence::joined && subtyping_->is_thrown(parameter)) {
      type const either = subtyping_->join_errors(slot, actual);
      slot = present(either) ? either : (*ir_)[find_error_root(*ir_)].type;
    } else if (strength == evidence::joined) {
      slot = subtyping_->join(slot, actual);
    }
  }

  static type& slot_for(unknown& known, evidence strength) {
    switch (strength) {
      case evidence::exact: return known.exact;
      case evidence::expected: return known.expected;
      case evidence::joined: return known.joined;
      default: return known.last_resort;
    }
  }

  type best_guess(unknown const& known) const {
    if (present(known.exact)) return known.exact;
    if (!present(known.joined)) return present(known.expected) ? known.expected : known.last_resort;
    if (present(known.expected) && subtyping_->fits(known.joined, known.expected)) return known.expected;
    bool const needs_more = subtyping_->is_loose(known.joined) && present(known.last_resort);
    return needs_more ? subtyping_->join(known.joined, known.last_resort) : known.joined;
  }

  type default_for(symbol parameter) const {
    store& ir = *ir_;
    if (subtyping_->is_only_thrown(parameter)) return type::never;
    auto const limits = ir[ir.definition_of(parameter).supertypes];
    return !limits.empty() && ir[limits[0]].is_open == 0 ? limits[0] : type::any;
  }

  bool mentions_parameter(type pattern, word index) const {
    return subtyping_->mentions_anywhere(pattern, (*ir_)[parameters_[index]].type);
  }

  store* ir_;
  subtyping* subtyping_;
  small_vector<symbol, 3> parameters_;
  small_vector<unknown, 3> unknowns_;
};

}  // namespace tempest::temper::detail
