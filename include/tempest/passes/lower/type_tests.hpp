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
#include <tempest/pipeline/verifying.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

/// Finds the tests of AnyValues that a target may answer wrongly.
class doubtful_tests {
 public:
  /// A test that cannot tell the two types apart.
  struct doubt {
    ref test;
    type one, other;
  };

  doubtful_tests(store const& ir, target_rules const& rules) : ir_(ir), rules_(rules) {
    if (rules.lookalikes.empty()) return;
    bool has_any_values = false;
    for (symbol const library : ir.libraries) {
      auto const [held, comparisons] = any_values_in(ir, library);
      has_any_values = has_any_values || !held.empty();
      for (ref const node : comparisons) check_comparison(node, held);
    }
    if (!has_any_values) return;
    std::vector<type> const held = core_types_in_any_values(ir);
    walk_program(ir, search::for_kinds<is_type>(), [&](ref node) {
      if (ir.is<is_type>(node)) check_type_test(node, held);
    });
  }

  std::span<doubt const> found() const { return found_; }

 private:
  void check_type_test(ref node, std::span<type const> held) {
    auto const [value, target] = ir_.as<is_type>(node);
    if (ir_.type_of(value) != type::any || !is_core(ir_[target].kind)) return;
    for (type const other : held) {
      if (are_confused(rules_, ir_[target].kind, ir_[other].kind)) return found_.push_back({node, target, other});
    }
  }

  /// Numbers are compared by value, and every runtime tells a collection from its builder. So only a string index or
  /// a promise can be taken for something else.
  void check_comparison(ref node, std::span<type const> held) {
    for (type const one : held) {
      for (type const other : held) {
        type_kind const first = ir_[one].kind, second = ir_[other].kind;
        if (!is_core(first) || !is_core(second)) continue;
        bool const matters = (is_index(first) && !is_index(second)) || first == type_kind::promise;
        if (matters && are_confused(rules_, first, second)) return found_.push_back({node, one, other});
      }
    }
  }

  static bool is_index(type_kind kind) {
    return kind == type_kind::string_index_option || about(kind).supertype == type_kind::string_index_option;
  }

  struct any_values {
    std::vector<type> held;        ///< One type of each kind, but for classes, that is made an AnyValue.
    std::vector<ref> comparisons;  ///< Each `any_eq` of two AnyValues.
  };

  /// Most libraries make no AnyValue, and the search finds that out without entering their bodies.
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

  /// One type of each core kind whose values may be in an AnyValue, also by way of a type parameter.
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

  store const& ir_;
  target_rules const& rules_;
  std::vector<doubt> found_;
};

}  // namespace detail

/// The target answers each test of an AnyValue rightly, or else the program has been refused.
struct decidable_tests : milestone {
  static void verify(store& ir, target_rules const& rules) {
    if (ir.problems.has_errors()) return;
    breach_reporter const report(ir, "type_tests");
    detail::doubtful_tests const tests(ir, rules);
    for (auto const& doubt : tests.found()) report(doubt.test, "may give the wrong answer");
  }
};

struct type_tests : pass {
  static constexpr std::string_view tag = "type_tests";
  using adds = set<decidable_tests>;

  static void run(lowering<type_tests>& make) {
    store& ir = make.ir;
    detail::doubtful_tests const tests(ir, make.rules);
    for (auto const& [test, one, other] : tests.found()) {
      ir.problems.error(
          "Unsupported", {ir.position_of(test)},
          "this target cannot tell `" + type_text(ir, one) + "` from `" + type_text(ir, other) + "` in an AnyValue",
          "wrap one of them in a class");
    }
  }
};

}  // namespace tempest
