// Notes, where a variable of an interface gets its value, the types that the body casts it to. An editor's checker
// does not follow Temper's narrowing, and would otherwise not find their members.
//
//     let shape = pick(); if (shape is Circle) { show((shape as Circle).radius); }
//  => let shape = pick(); cast_note(shape, Circle); if ...
//
// A parameter gets a note only if its function has annotations, as otherwise the checker does not know its type.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

class cast_noter {
 public:
  explicit cast_noter(node_factory& make) : make_(make), ir_(make.ir) {}

  ref add_to_body(symbol owner, ref body) {
    find_casts(owner, body);
    if (targets_.empty()) return body;
    return with_leading_notes(ir_[ir_.definition_of(owner).parameters], add_within(body));
  }

 private:
  void find_casts(symbol owner, ref body) {
    targets_.clear();
    walk(ir_, body, search::for_kinds<downcast>(), [&](ref node) {
      if (!ir_.is<downcast>(node) || ir_[ir_.type_of(node)].kind != type_kind::nominal) return;
      symbol const variable = variable_read_by(ir_, unconverted(ir_, node));
      if (!present(variable) || !takes_note(owner, variable)) return;
      targets_[variable].emplace(ir_[ir_.type_of(node)].declared, ir_.type_of(node));
    });
  }

  /// A note at the top level would stand in the module's own file, which lacks the variables of its tests.
  bool takes_note(symbol owner, symbol variable) const {
    declaration const& declared = ir_[variable];
    if (!is_of_interface(ir_, declared.type) || declared.role == role::variable) return false;
    if (declared.role != role::parameter) return !declared.is(flags::test_only);
    auto const own = ir_[ir_.definition_of(owner).parameters];
    return is_annotated(ir_, owner) && std::ranges::find(own, variable) != own.end();
  }

  ref add_within(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return node;
    node = tempest::detail::map_statements(make_, node, [this](ref part) { return add_within(part); });
    if (ir_.is<let>(node) && present(ir_.as<let>(node).value)) return with_following_note(node);
    if (ir_.is<for_each>(node)) {
      auto const loop = ir_.as<for_each>(node);
      return with_field<"body", for_each>(ir_, node, with_leading_notes({&loop.variable, 1}, loop.body));
    }
    if (!ir_.is<try_>(node)) return node;
    ref const body = tempest::detail::map_statements(make_, ir_.as<try_>(node).body, [this](ref step) {
      return ir_.is<assign>(step) && ir_.has(step, effects::bubbles) ? with_following_note(step) : step;
    });
    return with_field<"body", try_>(ir_, node, body);
  }

  /// A block of a store and its variable's note, or the store alone.
  ref with_following_note(ref step) {
    symbol const variable = field<"variable", let, assign>(ir_, step);
    return targets_.contains(variable) ? make_.statements({step, note_for(variable)}) : step;
  }

  ref with_leading_notes(std::span<symbol const> variables, ref body) {
    std::vector<ref> steps;
    for (symbol const variable : variables) {
      if (targets_.contains(variable)) steps.push_back(note_for(variable));
    }
    if (steps.empty()) return body;
    tempest::detail::append_flat(ir_, steps, body);
    return with_field<"statements", block>(ir_, body, ir_.sequence(steps));
  }

  ref note_for(symbol variable) {
    std::vector<type> listed;
    for (auto const& [nominal, target] : targets_.at(variable)) listed.push_back(target);
    make_.at = ir_[variable].at;
    return make_(cast_note{variable, ir_.types.sequence(listed)}, type::void_);
  }

  node_factory& make_;
  store& ir_;
  std::map<symbol, std::map<symbol, type>> targets_;  ///< By variable, one type for each class or interface.
};

struct cast_notes : pass {
  static constexpr std::string_view tag = "lua_cast_notes";
  using needs = set<statement_form>;
  using adds = set<cast_note>;

  static void run(lowering<cast_notes>& make) {
    cast_noter noter(make);
    rewrite_bodies(make.ir, search::for_kinds<downcast>(),
                   [&](symbol owner, ref body) { return noter.add_to_body(owner, body); });
  }
};

}  // namespace tempest::lua
