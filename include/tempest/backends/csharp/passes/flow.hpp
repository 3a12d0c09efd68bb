// What C#'s own flow analysis can see, so that the code need not say it again.
//
//     if (s is Circle) Use(((Circle)s).Radius, name!);      int n = default; if (c) n = 1; else n = 2;
//  => if (s is Circle circle) Use(circle.Radius, name);     int n; if (c) n = 1; else n = 2;
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/backends/csharp/passes/constants.hpp>
#include <tempest/backends/csharp/tables/naming.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::csharp {

/// Rewrites every body, and answers for the new nodes.
class flow_notes {
 public:
  explicit flow_notes(store& ir) : ir_(ir) {
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) {
      owner_ = owner;
      has_names_ = false;
      return visit(body);
    });
  }

  /// Whether C# knows that this `non_null`'s value is not null.
  bool is_evident(ref node) const { return evident_.contains(node); }

  /// The variable that this `is_type` declares, or none.
  symbol declared_by(ref test) const {
    auto const found = patterns_.find(test);
    return found == patterns_.end() ? symbol::none : found->second;
  }

  /// Whether anything reads or calls it.
  bool is_used(symbol id) const { return used_.contains(id); }
  bool is_assigned(symbol variable) const { return assigned_.contains(variable); }

  /// Whether C# knows that a local without a value is assigned before it is read.
  bool is_assigned_next(symbol local) const { return assigned_next_.contains(local); }

 private:
  /// That a variable is not null or, if `test` is present, has that test's type.
  struct known_fact {
    symbol variable;
    ref test;
  };

  /// These keep the time linear.
  static constexpr std::size_t facts_in_reach = 32;
  static constexpr word highest_choice = 12;

  ref visit(ref node) {
    if (ir_.is<get, call, function_ref>(node)) used_.insert(first_symbol(ir_, node));
    if (ir_.is<assign>(node)) assigned_.insert(first_symbol(ir_, node));
    if (ir_.height_of(node) <= 1) return node;
    if (ir_.is<block>(node)) return visit_block(node);
    if (ir_.is<if_, and_, or_>(node)) return visit_choice(node);
    std::size_t const floor = floor_;
    if (ir_.is<local_function>(node)) floor_ = facts_.size();
    node = map_children(ir_, node, [&](ref part) { return visit(part); });
    floor_ = floor;
    return ir_.is<is_type, downcast, non_null>(node) ? noted(node) : node;
  }

  ref visit_block(ref node) {
    std::size_t const mark = facts_.size();
    symbol unassigned = symbol::none;
    node = map_children(ir_, node, [&](ref item) {
      if (present(unassigned) && may_read(item, unassigned)) unassigned = symbol::none;
      if (present(unassigned) && surely_assigns(item, unassigned))
        assigned_next_.insert(std::exchange(unassigned, symbol::none));
      if (ir_.is<let>(item) && !present(ir_.as<let>(item).value)) unassigned = first_symbol(ir_, item);
      if (ir_.is<landing>(item)) facts_.resize(mark);
      item = visit(item);
      if (!ir_.is<if_>(item)) return item;
      auto const [condition, then, otherwise] = ir_.as<if_>(item);
      if (ends(then) != ends(otherwise)) assume(condition, ends(otherwise));
      return item;
    });
    facts_.resize(mark);
    return node;
  }

  ref visit_choice(ref node) {
    ref condition = ref::none;
    bool holds = !ir_.is<or_>(node);
    return map_children(ir_, node, [&](ref part) {
      if (!present(condition)) return condition = visit(part);
      std::size_t const mark = facts_.size();
      assume(condition, std::exchange(holds, false));
      part = visit(part);
      facts_.resize(mark);
      return part;
    });
  }

  bool ends(ref side) const { return present(side) && ir_.type_of(side) == type::never; }

  /// The translator hides a foregone condition from C#.
  void assume(ref condition, bool holds) {
    if (!is_foregone(ir_, condition)) learn(condition, holds);
  }

  void learn(ref condition, bool holds) {
    if (is_operation(ir_, condition, op::boolean_not) || (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition))) {
      return ir_.for_children(condition, [&](ref side) { learn(side, holds != ir_.is<operation>(condition)); });
    }
    if (!(holds ? ir_.is<is_type>(condition) : ir_.is<is_null>(condition))) return;
    if (symbol const variable = subject_of(condition); present(variable)) {
      facts_.push_back({variable, holds ? condition : ref::none});
    }
  }

  /// The immutable local that a test or conversion is of, or none.
  symbol subject_of(ref node) const {
    ref value{ir_.word_at(node, 0)};
    if (ir_.is<non_null>(value)) value = ir_.as<non_null>(value).value;
    if (!ir_.is<get>(value) || ir_.effects_of(value) != effects::none) return symbol::none;
    symbol const variable = first_symbol(ir_, value);
    return is_local_value(ir_[variable].role) ? variable : symbol::none;
  }

  /// One node may stand in several places, so what is noted is noted of a copy.
  ref noted(ref node) {
    symbol const variable = subject_of(node);
    auto const copy = [&] {
      return ir_.add(ir_.kind_of(node), ir_.words_of(node), ir_.type_of(node), ir_.position_of(node));
    };
    if (!present(variable)) return node;
    if (ir_.is<is_type>(node)) return copy();
    type const wanted = ir_.type_of(node);
    std::size_t const first = std::max(floor_, facts_.size() - std::min(facts_.size(), facts_in_reach));
    for (std::size_t index = facts_.size(); index-- > first;) {
      auto const [known, test] = facts_[index];
      if (known != variable || present(test) != ir_.is<downcast>(node)) continue;
      if (!present(test)) return *evident_.insert(copy()).first;
      if (ir_.as<is_type>(test).target != wanted || ir_[wanted].kind != type_kind::nominal) continue;
      symbol& pattern = patterns_[test];
      if (!present(pattern)) pattern = factory(ir_).fresh(free_name(ir_[wanted].declared), wanted);
      return factory(ir_).read(pattern);
    }
    return node;
  }

  /// A pattern's variable stays in scope after its statement, so no other local of the body may have its name.
  std::string free_name(symbol nominal) {
    if (!std::exchange(has_names_, true)) {
      numbers_.clear();
      auto const take = [&](symbol local) { numbers_[ir_.spelled(local)] = 1; };
      for (symbol const parameter : ir_[ir_.definition_of(owner_).parameters]) take(parameter);
      walk(ir_, ir_.definition_of(owner_).body, search::everything(), [&](ref node) { for_bindings(ir_, node, take); });
    }
    std::string stem = to_identifier(ir_.name_of(nominal), letter_case::camel, identifier_characters);
    if (!ascii::is_lower(stem.front())) stem = "narrowed";
    if (is_listed(naming.keywords, stem) || is_listed("self value var when and or not with", stem)) stem += "Case";
    std::string text = stem;
    for (word& number = numbers_[ir_.names.intern(stem)]; number++ != 0;) {
      text = numbered(stem, number);
      if (numbers_.try_emplace(ir_.names.intern(text), 1).second) break;
    }
    return text;
  }

  /// Or may skip a later assignment.
  bool may_read(ref statement, symbol local) const {
    if (ir_.height_of(statement) > highest_choice || ir_.has(statement, effects::jumps | effects::closes)) return true;
    bool is_read = false;
    walk(ir_, statement, search::for_effects(effects::reads_var),
         [&](ref node) { is_read = is_read || is_read_of(ir_, node, local); });
    return is_read;
  }

  bool surely_assigns(ref node, symbol local) const {
    if (ends(node)) return true;
    auto const assigns = [&](ref part) { return surely_assigns(part, local); };
    if (ir_.is<block>(node)) return std::ranges::any_of(ir_[ir_.as<block>(node).statements], assigns);
    if (ir_.is<if_>(node)) return assigns(ir_.as<if_>(node).then) && assigns(ir_.as<if_>(node).otherwise);
    if (ir_.is<try_>(node)) return assigns(ir_.as<try_>(node).body) && assigns(ir_.as<try_>(node).handler);
    if (ir_.is<case_>(node)) return assigns(ir_.as<case_>(node).body);
    if (ir_.is<switch_>(node)) {
      return assigns(ir_.as<switch_>(node).otherwise) && std::ranges::all_of(ir_[ir_.as<switch_>(node).cases], assigns);
    }
    return ir_.is<assign>(node) && first_symbol(ir_, node) == local;
  }

  store& ir_;
  std::unordered_set<ref> evident_;
  std::unordered_map<ref, symbol> patterns_;
  id_marks<symbol> used_, assigned_, assigned_next_;
  // Of the body being visited.
  symbol owner_ = symbol::none;
  std::vector<known_fact> facts_;
  std::size_t floor_ = 0;                   ///< The facts below this do not reach into the local function.
  std::unordered_map<name, word> numbers_;  ///< The names in use, each with the last number put after it.
  bool has_names_ = false;
};

}  // namespace tempest::csharp
