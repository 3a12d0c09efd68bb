// Takes statements out of expressions, giving `statement_form`.
//
//     return n + (parse(text) orelse do { n = 5; 0 });
//  => let n2 = n; var value; try { value = parse(text); } catch { n = 5; value = 0; } return n2 + value;
//
// A value goes straight to its `return_`, variable or nowhere, so only one that is an operand needs a temporary. An
// earlier operand is saved only if the statements that now run before it could tell. Nothing leaves a branch, a
// short circuit or a loop's condition unguarded.
#pragma once

#include <tempest/passes/lower/hoist/expressions.hpp>
#include <tempest/passes/lower/hoist/statements.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

namespace detail {

/// A top level that stops early must still declare each of its variables, for the functions that mention them.
inline ref with_lost_variables(factory& make, ref before, ref after) {
  store& ir = make.ir;
  auto const variables_in = [&](ref body) {
    std::vector<symbol> found;
    for (ref const statement : ir[ir.as<block>(body).statements]) {
      if (!ir.is<let>(statement)) continue;
      if (symbol const declared = first_symbol(ir, statement); ir[declared].role == role::variable) {
        found.push_back(declared);
      }
    }
    return found;
  };
  std::vector<symbol> const all = variables_in(before);
  std::size_t const kept = variables_in(after).size();
  if (kept == all.size()) return after;
  std::vector<ref> statements;
  for (symbol const lost : std::span(all).subspan(kept)) {
    ir[lost].flags = ir[lost].flags | flags::mutable_;
    statements.push_back(ir.add(let{lost}, type::void_, ir[lost].at));
  }
  auto const rest = ir[ir.as<block>(after).statements];
  statements.insert(statements.end(), rest.begin(), rest.end());
  return make.statements(statements);
}

inline void hoist_all(pass_context& make, kept_expressions keeps) {
  hoister lowerer(make, make.rules, keeps);
  bool has_stale_reads = false;
  rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) {
    bool const is_top_level = make.ir[owner].role == role::module;
    lowerer.prepare(body);
    ref const lowered = lowerer.lower(body, is_top_level);
    ref const whole = is_top_level ? with_lost_variables(make, body, lowered) : lowered;
    has_stale_reads = has_stale_reads || whole != lowered;
    return whole;
  });
  if (has_stale_reads) refresh_reads(make.ir);
}

}  // namespace detail

struct hoist : pass {
  static constexpr std::string_view tag = "hoist";
  using forbids = set<named, error, ill_typed, goto_, match_, tail_return>;
  using removes = set<or_else>;
  using adds = set<statement_form, try_, labelled>;

  static void run(lowering<hoist>& make) { detail::hoist_all(make, {}); }
};

/// No `if_` gives a value, for a target that has no conditional expression.
struct no_conditionals : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "hoist");
    walk_program(ir, search::everything(), [&](ref node) {
      if (ir.is<if_>(node) && !detail::is_valueless(ir.type_of(node))) report(node, "gives a value");
    });
  }
};

/// `hoist` for a target that has other expressions than the usual ones.
///
/// With `KeepsOrElse`, for a target whose failures are values, an `or_else` stays an expression if its body is one call
/// or operation whose operands cannot bubble, and its fallback is an expression that cannot either. Without
/// `KeepsCoalesce`, a `coalesce` becomes a test of a variable. Without `KeepsConditionals`, each `if_` is a statement.
template <bool KeepsOrElse, bool KeepsCoalesce, bool KeepsConditionals>
struct custom_hoist : hoist {
  using removes =
      mp::mp_append<mp::mp_if_c<KeepsOrElse, set<>, set<or_else>>, mp::mp_if_c<KeepsCoalesce, set<>, set<coalesce>>>;
  using adds = mp::mp_if_c<KeepsConditionals, hoist::adds, mp::mp_push_back<hoist::adds, no_conditionals>>;

  static void run(lowering<custom_hoist>& make) {
    detail::hoist_all(make, {KeepsOrElse, KeepsCoalesce, KeepsConditionals});
  }
};

using hoist_keeping_or_else = custom_hoist<true, true, true>;
using hoist_without_coalesce = custom_hoist<false, false, true>;

}  // namespace tempest
