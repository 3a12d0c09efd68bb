// Gives the trait `sliced` to the List parameters that need no list of their own, so that a host's slice is not copied.
//
//     export let total(all: List<Int>) { sum(all) }   let sum(all: List<Int>) { for (let each of all) ... }
//  => pub fn total(all: impl ToList<i32>) { let all = all.as_items(); sum(all) }   fn sum(all: &[i32]) { ... }
//
// Such a parameter is only looped over, read by operations, or passed for another of its kind.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/backends/rust/tables/arguments.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

class slice_finder {
 public:
  explicit slice_finder(store& ir) : ir_(ir) {}

  void run() {
    std::vector<symbol> candidates;
    for_declarations(ir_, [&](symbol id) {
      std::size_t const before = candidates.size();
      definition const& defined = ir_.definition_of(id);
      if (!ir_.is<block>(defined.body)) return;
      for (symbol const parameter : ir_[defined.parameters]) {
        if (is_candidate(parameter)) candidates.push_back(parameter);
      }
      if (candidates.size() != before) walk(ir_, defined.body, search::everything(), [&](ref node) { note(node); });
    });
    for (symbol const parameter : candidates) is_candidate_.insert(parameter);
    std::vector<symbol> const keepers = with_all_reached(first_keepers(candidates), &uses::sources);
    id_marks<symbol> kept;
    for (symbol const parameter : keepers) kept.insert(parameter);
    std::erase_if(candidates, [&](symbol each) { return kept.contains(each) || !ir_[each].is(convertible); });
    for (symbol const parameter : with_all_reached(candidates, &uses::targets)) ir_[parameter].traits.insert(sliced);
  }

 private:
  struct uses {
    int others = 0;                        ///< How many of its reads need more than a slice.
    std::vector<symbol> targets, sources;  ///< The parameters that it is passed for, and the reverse.
  };

  bool is_candidate(symbol parameter) const {
    declaration const& declared = ir_[parameter];
    if (ir_[declared.type].kind != type_kind::list || declared.is(flags::mutable_) || declared.is(trait::contested))
      return false;
    return declared.is(convertible) ? accepting_for(ir_, declared.type) == accepting::list
                                    : declared.is(trait::borrowed);
  }

  /// The List parameter that the node reads, or none.
  symbol list_read_by(ref node) const {
    symbol const variable = variable_read_by(ir_, node);
    bool const is_list = ir_[variable].role == role::parameter && ir_[ir_[variable].type].kind == type_kind::list;
    return is_list ? variable : symbol::none;
  }

  void allow(ref read) {
    if (symbol const parameter = list_read_by(read); present(parameter)) --uses_[parameter].others;
  }

  void note_call(symbol callee, list arguments) {
    auto const parameters = ir_[ir_.definition_of(callee).parameters];
    for (std::size_t index = 0; index < std::min(parameters.size(), ir_[arguments].size()); ++index) {
      symbol const given = list_read_by(ir_[arguments][index]);
      if (!present(given)) continue;
      --uses_[given].others;
      uses_[given].targets.push_back(parameters[index]);
      uses_[parameters[index]].sources.push_back(given);
    }
  }

  void note_operation(operation node) {
    // `toList` shares the list itself.
    bool const reads_items = node.id >= op::list_length && node.id <= op::list_sorted && node.id != op::list_to_list;
    if (reads_items) allow(ir_[node.operands].front());
    if (!takes_callback(node.id) || !ir_.is<capturing>(ir_[node.operands].back())) return;
    for (ref const read : ir_[ir_.as<capturing>(ir_[node.operands].back()).captured]) allow(read);
  }

  void note(ref node) {
    if (symbol const parameter = list_read_by(node); present(parameter)) ++uses_[parameter].others;
    if (ir_.is<for_each>(node)) allow(ir_.as<for_each>(node).sequence);
    if (ir_.is<operation>(node)) note_operation(ir_.as<operation>(node));
    if (ir_.is<call>(node)) note_call(ir_.as<call>(node).callee, ir_.as<call>(node).arguments);
    if (ir_.is<new_>(node)) note_call(ir_.as<new_>(node).constructor, ir_.as<new_>(node).arguments);
    if (ir_.is<call_method>(node)) note_call(ir_.as<call_method>(node).member, ir_.as<call_method>(node).arguments);
  }

  /// Those that need a list for a use in their own function.
  std::vector<symbol> first_keepers(std::vector<symbol> candidates) {
    auto const may_be_sliced = [&](symbol each) { return is_candidate_.contains(each); };
    std::erase_if(candidates, [&](symbol each) {
      return uses_[each].others == 0 && std::ranges::all_of(uses_[each].targets, may_be_sliced);
    });
    return candidates;
  }

  /// `found`, and all that `links` lead to from there.
  std::vector<symbol> with_all_reached(std::vector<symbol> found, std::vector<symbol> uses::* links) {
    id_marks<symbol> seen;
    for (symbol const each : found) seen.insert(each);
    for (std::size_t index = 0; index < found.size(); ++index) {
      for (symbol const next : uses_[found[index]].*links) {
        if (seen.insert(next)) found.push_back(next);
      }
    }
    return found;
  }

  store& ir_;
  id_marks<symbol> is_candidate_;
  std::unordered_map<symbol, uses> uses_;
};

}  // namespace detail

/// It reads the traits of `ownership` and `rust_entries`.
struct slices : pass {
  static constexpr std::string_view tag = "rust_slices";
  static constexpr bool only_optimises = true;
  using keeps = set<form>;

  static void run(lowering<slices>& make) { detail::slice_finder(make.ir).run(); }
};

}  // namespace tempest::rust
