// Which functions can fail without raising, and the twins in which they do.
#pragma once

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/analysis/exposure.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::detail {

class failure_twins {
 public:
  explicit failure_twins(store& ir) : ir_(ir), exposed_(ir) { find_quiet(); }

  /// The function or method that a node calls by name, or none.
  symbol callee_of(ref node) const {
    if (ir_.is<call_method>(node)) return ir_.as<call_method>(node).member;
    return ir_.is<call>(node) ? ir_.as<call>(node).callee : symbol::none;
  }

  /// Whether a test can stand for this failure in the body of `user`.
  bool is_testable(symbol user, ref failure) const {
    symbol const callee = callee_of(failure);
    return is_plain_failure(ir_, failure) || (rows_.at(callee).is_quiet && may_call_twin(user, callee));
  }

  /// Whether its failures may be errors, which its twin could not give back.
  bool throws(symbol original) const { return rows_.at(original).throws; }

  /// Declares it on first use, and adds `original` to `wanted`. It has no body yet.
  symbol twin_of(symbol original) {
    if (present(rows_[original].twin)) return rows_[original].twin;
    declaration twin = ir_[original];
    type const result = ir_[twin.type].result;
    std::string const stem(ir_.name_of(original));
    bool const has_value = result != type::void_ && result != type::never;
    twin.name =
        ir_.names.intern(has_value ? stem + "OrNull" : "try" + (ascii::to_upper(stem.front()) + stem.substr(1)));
    twin.flags = (twin.flags & flags::test_only) | flags::synthetic;
    if (is_hidden(original)) twin.flags = twin.flags | flags::private_;
    type const given = has_value ? ir_.types.nullable(result) : result == type::void_ ? type::boolean : type::void_;
    twin.type = ir_.types.function(ir_[twin.type].arguments, given);
    wanted.push_back(original);
    return rows_[original].twin = ir_.declare(twin);
  }

  /// Moves each twin to just after its original.
  void put_in_order() {
    id_marks<symbol> owners, twins;
    for (symbol const original : wanted) twins.insert(twin_of(original));
    for (symbol const original : wanted) {
      if (!owners.insert(ir_[original].owner)) continue;
      auto& members = ir_.definition_of(ir_[original].owner).members;
      for (symbol const id : std::exchange(members, {})) {
        if (!twins.contains(id)) members.push_back(id);
        if (symbol const twin = rows_.at(id).twin; present(twin)) members.push_back(twin);
      }
    }
  }

  std::vector<symbol> wanted;  ///< The functions that have a twin.

 private:
  struct row {
    bool is_quiet = false, throws = false;
    symbol twin = symbol::none;
  };

  bool is_hidden(symbol original) const {
    symbol const owner = ir_[original].owner;
    return ir_[owner].role == role::class_ && (ir_[original].is(flags::private_) || exposed_.has(owner));
  }

  /// A twin is never part of an API, so a module's output does not depend on what imports it.
  bool may_call_twin(symbol user, symbol original) const {
    if (is_hidden(original)) return ir_[user].owner == ir_[original].owner;
    return ir_.enclosing(user, role::module) == ir_.enclosing(original, role::module);
  }

  bool is_candidate(symbol id) const {
    declaration const& declared = ir_[id];
    if ((declared.role != role::function && declared.role != role::method) || ir_[declared.type].bubbles == 0)
      return false;
    definition const& defined = ir_.definition_of(id);
    type_kind const result = ir_.types.kind(ir_[declared.type].result);
    bool const may_be_null =
        result == type_kind::nullable || result == type_kind::parameter || result == type_kind::any;
    return !may_be_null && ir_.is<block>(defined.body) && !present(defined.type_parameters) && present(declared.name) &&
           ir_[declared.owner].role != role::interface && !declared.is(flags::connected);
  }

  /// Starts from all candidates, so that recursive ones stay.
  void find_quiet() {
    std::vector<symbol> candidates, loud, throwers;
    for_declarations(ir_, [&](symbol id) {
      if (is_candidate(id)) candidates.push_back(id);
    });
    for (symbol const id : candidates) rows_[id].is_quiet = true;
    std::unordered_map<symbol, std::vector<symbol>> callers;
    for (symbol const id : candidates) {
      for_bubble_sources(ir_, ir_.definition_of(id).body, [&](ref failure) {
        if (is_throw(ir_, failure)) throwers.push_back(id);
        if (!is_testable(id, failure)) return loud.push_back(id);
        if (symbol const callee = callee_of(failure); present(callee)) callers[callee].push_back(id);
      });
    }
    while (!throwers.empty()) {
      symbol const id = throwers.back();
      throwers.pop_back();
      if (std::exchange(rows_[id].throws, true)) continue;
      throwers.insert(throwers.end(), callers[id].begin(), callers[id].end());
      // Its twin would need a copy of its body.
      if (ir_.has(ir_.definition_of(id).body, effects::closes)) loud.push_back(id);
    }
    while (!loud.empty()) {
      symbol const id = loud.back();
      loud.pop_back();
      if (std::exchange(rows_[id].is_quiet, false)) loud.insert(loud.end(), callers[id].begin(), callers[id].end());
    }
  }

  store& ir_;
  exposure exposed_;
  id_map<symbol, row> rows_;
};

}  // namespace tempest::detail
