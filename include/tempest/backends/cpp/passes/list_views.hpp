// Marks the list parameters that a function only reads, so that a host's `std::vector` need not be copied for them.
//
//     let total(sizes: List<Int>) { for (let size of sizes) ... }   let keep(sizes: List<Int>) { kept = sizes; }
//  => the `sizes` of `total` is `viewed`
//
// A parameter is viewed if each use of it looks into it, loops over it, or passes it as another that is viewed. A
// virtual member's signature is not its own to choose, so it has none.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/ir/claims.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

/// Whether the runtime's function takes this operand as a `ListView`.
constexpr bool takes_view(op id, std::size_t index) {
  if (id == op::list_builder_add_all || id == op::list_builder_insert_all) return index == 1;
  return index == 0 && (is_on_listed(id) || id == op::string_from_code_points || id == op::map_new);
}

class view_marker {
 public:
  explicit view_marker(store& ir) : ir_(ir) {}

  /// Marks each parameter that might be viewed, and counts its uses.
  void survey(symbol function) {
    definition const& defined = ir_.definition_of(function);
    bool const is_virtual = ir_[function].is(overriding) || ir_[ir_[function].owner].role == role::interface;
    if (!present(defined.body) || (is_virtual && is_instance_member(ir_[function].role))) return;
    std::size_t const before = candidates_.size();
    for (symbol const parameter : ir_[defined.parameters]) {
      type_kind const kind = ir_[ir_.types.non_null(ir_[parameter].type)].kind;
      if (kind != type_kind::list && kind != type_kind::listed) continue;
      ir_[parameter].traits.insert(viewed);
      candidates_.push_back(parameter);
    }
    if (candidates_.size() > before) walk(ir_, defined.body, search::everything(), [&](ref node) { count(node); });
  }

  /// Takes the mark off each parameter with another use, and off those that are passed to one without it.
  void settle() {
    std::vector<symbol> pending;
    for (symbol const parameter : candidates_) {
      if (other_uses_.at(parameter) != 0) pending.push_back(parameter);
    }
    for (auto const& [taker, giver] : passings_) {
      if (!ir_[taker].is(viewed)) pending.push_back(giver);
    }
    std::ranges::sort(passings_);
    while (!pending.empty()) {
      symbol const parameter = pending.back();
      pending.pop_back();
      if (!ir_[parameter].is(viewed)) continue;
      ir_[parameter].traits.erase(viewed);
      auto use = std::ranges::lower_bound(passings_, std::pair(parameter, symbol::none));
      for (; use != passings_.end() && use->first == parameter; ++use) pending.push_back(use->second);
    }
  }

 private:
  /// The candidate that a value is, if C++ writes no conversion of it; else none.
  symbol candidate_in(ref value) const {
    while (ir_.is<upcast, some, non_null>(value) &&
           has_one_form(ir_, ir_.type_of(value), ir_.type_of(converted_value(ir_, value)))) {
      value = converted_value(ir_, value);
    }
    symbol const variable = variable_read_by(ir_, value);
    return present(variable) && ir_[variable].is(viewed) ? variable : symbol::none;
  }

  void allow(ref value) {
    if (symbol const parameter = candidate_in(value); present(parameter)) --other_uses_[parameter];
  }

  void count(ref node) {
    if (is_read(ir_, node) && present(candidate_in(node))) ++other_uses_[candidate_in(node)];
    if (ir_.is<for_each>(node)) allow(ir_.as<for_each>(node).sequence);
    if (ir_.is<is_null>(node)) allow(ir_.as<is_null>(node).value);
    if (ir_.is<operation>(node)) allow_operands(ir_.as<operation>(node));
    if (ir_.is<call>(node)) allow_arguments(node, ir_.as<call>(node).callee);
    if (ir_.is<call_method>(node)) allow_arguments(node, ir_.as<call_method>(node).member);
    if (ir_.is<new_>(node)) allow_arguments(node, ir_.as<new_>(node).constructor);
  }

  /// An operation's callback captures by reference, so only its body's uses count.
  void allow_operands(operation applied) {
    std::size_t index = 0;
    for (ref const operand : ir_[applied.operands]) {
      if (takes_view(general_op(applied.id), index)) allow(operand);
      if (is_closure(ir_, operand) && letter_of_operand(applied.id, index) == 'f') {
        for (ref const captured : ir_[closure_of(ir_, operand).captured]) allow(captured);
      }
      ++index;
    }
  }

  void allow_arguments(ref node, symbol callee) {
    auto const parameters = ir_[ir_.definition_of(callee).parameters];
    auto const values = ir_[field<"arguments", call, new_, call_method>(ir_, node)];
    for (std::size_t index = 0; index < std::min(values.size(), parameters.size()); ++index) {
      symbol const giver = candidate_in(values[index]);
      if (!present(giver)) continue;
      allow(values[index]);
      passings_.emplace_back(parameters[index], giver);
    }
  }

  store& ir_;
  std::vector<symbol> candidates_;
  symbol_map<int> other_uses_;
  std::vector<std::pair<symbol, symbol>> passings_;  ///< A parameter, and a candidate that is passed as it.
};

}  // namespace detail

struct list_views : pass {
  static constexpr std::string_view tag = "cpp_list_views";
  using keeps = set<form>;

  static void run(lowering<list_views>& make) {
    detail::view_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol id) {
      if (is_callable_member(make.ir[id].role)) marker.survey(id);
    });
    marker.settle();
  }
};

}  // namespace tempest::cpp
