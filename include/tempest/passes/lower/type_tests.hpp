// Reports each test of an AnyValue, by `is_type` or `any_eq`, that the target would answer wrongly because it holds
// values of two types alike.
//
//     (is x Int32)   ; where `x` is an AnyValue, and the program makes an AnyValue of a Float64
//  => error: this target cannot tell `Int32` from `Float64` in an AnyValue
#pragma once

#include <span>
#include <vector>

#include <tempest/analysis/actual_types.hpp>
#include <tempest/ir/messages.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// Each test of an AnyValue that the target could get wrong has been reported.
struct decidable_tests : fact {};

struct type_tests : pass {
  static constexpr std::string_view tag = "type_tests";
  using adds = set<decidable_tests>;

  static void run(lowering<type_tests>& make) {
    store& ir = make.ir;
    if (make.rules.lookalikes.empty()) return;
    bool has_any_values = false;
    for (symbol const library : ir.libraries) {
      auto const [held, comparisons] = any_values_in(ir, library);
      has_any_values = has_any_values || !held.empty();
      for (ref const node : comparisons) check_comparison(make, node, held);
    }
    if (!has_any_values) return;
    std::vector<type> const held = core_types_in_any_values(ir);
    for_declarations(ir, [&](symbol id) {
      walk(ir, ir.definition_of(id).body, search::for_kinds<is_type>(), [&](ref node) {
        if (ir.is<is_type>(node)) check_type_test(make, node, held);
      });
    });
  }

 private:
  static void check_type_test(lowering<type_tests> const& make, ref node, std::span<type const> held) {
    store& ir = make.ir;
    auto const [value, target] = ir.as<is_type>(node);
    if (ir.type_of(value) != type::any || !is_core(ir[target].kind)) return;
    for (type const other : held) {
      if (are_confused(make.rules, ir[target].kind, ir[other].kind)) return report(ir, node, target, other);
    }
  }

  /// Numbers are compared by value, and every runtime tells a collection from its builder. That leaves these.
  static void check_comparison(lowering<type_tests> const& make, ref node, std::span<type const> held) {
    store& ir = make.ir;
    for (type const one : held) {
      if (!is_core(ir[one].kind)) continue;
      for (type const other : held) {
        if (!is_core(ir[other].kind)) continue;
        bool const matters =
            (is_index(ir[one].kind) && !is_index(ir[other].kind)) || ir[one].kind == type_kind::promise;
        if (matters && are_confused(make.rules, ir[one].kind, ir[other].kind)) return report(ir, node, one, other);
      }
    }
  }

  static bool is_index(type_kind kind) {
    return kind == type_kind::string_index_option || about(kind).supertype == type_kind::string_index_option;
  }

  static void report(store& ir, ref node, type one, type other) {
    ir.problems.error(
        "Unsupported", {ir.position_of(node)},
        "this target cannot tell `" + type_text(ir, one) + "` from `" + type_text(ir, other) + "` in an AnyValue",
        "wrap one of them in a class");
  }

  struct any_values {
    std::vector<type> held;        ///< One type of each kind, but for classes, that is made an AnyValue.
    std::vector<ref> comparisons;  ///< Each `any_eq` of two AnyValues.
  };

  /// Few libraries have any, and this is quick to find out.
  static any_values any_values_in(store const& ir, symbol library) {
    any_values found;
    core_kinds seen = core_kinds_of({type_kind::nominal});
    auto const note = [&](ref node) {
      if (is_operation(ir, node, op::any_eq) && ir.type_of(ir[ir.as<operation>(node).operands].front()) == type::any) {
        found.comparisons.push_back(node);
      }
      if (!ir.is<upcast>(node) || ir.types.non_null(ir.type_of(node)) != type::any) return;
      type const from = ir.types.non_null(ir.type_of(ir.as<upcast>(node).value));
      core_kinds const kind = core_kinds_of({ir[from].kind});
      if ((seen & kind) == 0) found.held.push_back(from);
      seen |= kind;
    };
    for_declarations(ir, library,
                     [&](symbol id) { walk(ir, ir.definition_of(id).body, search::for_identity_tests(), note); });
    return found;
  }

  /// One type of each kind.
  static std::vector<type> core_types_in_any_values(store const& ir) {
    actual_types const actual(ir);
    std::vector<type> found;
    id_marks<type> seen;
    id_marks<type_kind> seen_kinds;
    for (std::vector<type> pending{type::any}; !pending.empty();) {
      type const next = ir.types.non_null(pending.back());
      pending.pop_back();
      if (!seen.insert(next)) continue;
      if (is_core(ir[next].kind) && seen_kinds.insert(ir[next].kind)) found.push_back(next);
      for (type const each : actual.behind(next)) pending.push_back(each);
    }
    return found;
  }

  /// Whether a test for `wanted` may give the wrong answer on a value of the type `held`.
  static bool are_confused(target_rules const& rules, type_kind wanted, type_kind held) {
    if (held == wanted || about(held).supertype == wanted) return false;
    core_kinds const both = core_kinds_of({wanted, held});
    return std::ranges::any_of(rules.lookalikes, [&](core_kinds group) { return (group & both) == both; });
  }
};

}  // namespace tempest
