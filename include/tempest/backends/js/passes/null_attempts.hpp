// Makes each test of `tested_attempts` a test for null, in the shortest form that fits.
//
//     let n; if (succeeds found parse(s)) { n = found } else { n = 0 }    =>   const n = attempt parse(s) ?? 0
//     let n; if (succeeds found parse(s)) { n = found } else { return }   =>   const n = attempt parse(s)
//                                                                              if (n == null) { return }
//     if (succeeds found parse(s)) { n = found } else { warn() }          =>   const found = attempt parse(s)
//                                                                              if (found != null) { ... } else { ... }
#pragma once

#include <string_view>
#include <vector>

#include <tempest/backends/js/tables/shortcuts.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::js {

/// For `tested_attempts`.
inline bool can_attempt(store const& ir, operation tried) {
  if (null_twin(tried.id).empty()) return false;
  return tried.id != op::map_get || has_no_null_values(ir, ir[tried.operands].front());
}

namespace detail {

class attempt_lowerer {
 public:
  explicit attempt_lowerer(store& ir) : ir_(ir), make_(ir) {}

  ref lower_body(ref body) {
    walk(ir_, body, search::for_effects(effects::assigns | effects::closes), [&](ref node) {
      if (ir_.is<assign>(node)) ++assignments_[ir_.as<assign>(node).variable];
    });
    body = rewrite(ir_, body, search::for_kinds<succeeds>(),
                   [&](ref node) { return ir_.is<block>(node) ? lower_block(node) : node; });
    return rewrite(ir_, body, search::everything(), [&](ref node) { return read_again(node); });
  }

 private:
  ref lower_block(ref node) {
    std::vector<ref> steps;
    for (ref const step : tempest::detail::statements_of(ir_, node)) {
      if (ir_.is<if_>(step) && ir_.is<succeeds>(ir_.as<if_>(step).condition)) {
        lower_test(step, steps);
      } else {
        steps.push_back(step);
      }
    }
    return make_.rebuild(node, block{ir_.sequence(steps)});
  }

  /// Adds what stands for the test to the statements before it.
  void lower_test(ref test, std::vector<ref>& steps) {
    auto const [condition, then, otherwise] = ir_.as<if_>(test);
    auto const [found, tried] = ir_.as<succeeds>(condition);
    make_.at = ir_.position_of(test);
    ref const outcome = make_(attempt{tried}, ir_.types.nullable(ir_[found].type));
    ref const kept = sole_part(ir_, then), instead = sole_part(ir_, otherwise);
    if (keeps_as_it_is(kept) && have_one_destination(kept, instead)) {
      ref const fallback = value_of(instead);
      ref const either = make_(coalesce{outcome, fallback}, ir_.type_of(fallback));
      if (ir_.is<assign>(kept)) --assignments_[ir_.as<assign>(kept).variable];
      symbol const local = take_declaration(kept, steps);
      steps.push_back(present(local) ? make_.bind(local, either)
                                     : with_field<"value", assign, return_>(ir_, kept, either));
      return;
    }
    bool const is_guard = ir_.type_of(otherwise) == type::never && ir_.is<get>(value_of(kept));
    symbol const local = is_guard ? take_declaration(kept, steps) : symbol::none;
    symbol const holder = present(local) ? local : found;
    ir_[holder].type = ir_.type_of(outcome);
    changed_.insert(holder);
    steps.push_back(make_.bind(holder, outcome));
    ref const has_failed = make_(is_null{make_.read(holder)}, type::boolean);
    steps.push_back(present(local) ? make_.branch(has_failed, otherwise)
                                   : make_.rebuild(test, drop_empty_else({make_.negate(has_failed), then, otherwise})));
  }

  if_ drop_empty_else(if_ choice) const {
    if (tempest::detail::statements_of(ir_, choice.otherwise).empty()) choice.otherwise = ref::none;
    return choice;
  }

  ref value_of(ref statement) const { return field<"value", assign, return_>(ir_, statement); }

  /// Whether the statement assigns or returns what was found, with no change of type but to nullable.
  bool keeps_as_it_is(ref statement) const {
    ref const value = value_of(statement);
    return ir_.is<get>(ir_.is<some>(value) ? ir_.as<some>(value).value : value);
  }

  bool have_one_destination(ref kept, ref instead) const {
    if (ir_.is<return_>(kept)) return ir_.is<return_>(instead);
    return ir_.is<assign>(instead) && ir_.as<assign>(instead).variable == ir_.as<assign>(kept).variable;
  }

  /// If the last of `steps` declares a local that only `statement` assigns, removes that step, and gives the local,
  /// now immutable. Otherwise gives none.
  symbol take_declaration(ref statement, std::vector<ref>& steps) {
    if (!ir_.is<assign>(statement) || steps.empty() || !ir_.is<let>(steps.back())) return symbol::none;
    auto const [local, value] = ir_.as<let>(steps.back());
    if (local != ir_.as<assign>(statement).variable || present(value) || assignments_[local] != 1) return symbol::none;
    steps.pop_back();
    ir_[local].flags = ir_[local].flags - flags::mutable_;
    changed_.insert(local);
    return local;
  }

  /// Makes again a read of a local that has become immutable or nullable.
  ref read_again(ref node) {
    if (!ir_.is<get>(node) || !changed_.contains(ir_.as<get>(node).variable)) return node;
    make_.at = ir_.position_of(node);
    ref const read = make_.read(ir_.as<get>(node).variable);
    return ir_.type_of(read) == ir_.type_of(node) ? read : make_(non_null{read}, ir_.type_of(node));
  }

  store& ir_;
  node_factory make_;
  id_map<symbol, word> assignments_;
  id_marks<symbol> changed_;
};

}  // namespace detail

struct null_attempts : pass {
  static constexpr std::string_view tag = "js_null_attempts";
  using needs = set<statement_form>;
  using removes = set<succeeds>;
  using adds = set<attempt, coalesce>;
  using keeps = set<form>;

  static void run(lowering<null_attempts>& make) {
    detail::attempt_lowerer lowerer(make.ir);
    rewrite_bodies(make.ir, search::for_kinds<succeeds>(),
                   [&](symbol /*owner*/, ref body) { return lowerer.lower_body(body); });
  }
};

}  // namespace tempest::js
