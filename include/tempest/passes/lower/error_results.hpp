// Makes a statement of each call or operation that may fail, for a target whose functions give an error beside their
// result, as Go's do.
//
//     total = total + parse(a); try { use(parse(b)); } catch { log(b); }
//  => let result = parse(a); total = total + result;
//     var result2; try { result2 = parse(b); use(result2); } catch { log(b); }
//
// The printer tests for an error after each such statement. Within a `try_` it then runs the handler, and elsewhere it
// returns the error.
#pragma once

#include <utility>

#include <tempest/passes/lower/attempts.hpp>

namespace tempest {

namespace detail {

/// Whether a child of `parent` may fail where it stands.
inline bool may_fail_within(store const& ir, ref parent) {
  if (ir.is<let>(parent)) return ir[ir.as<let>(parent).variable].role != role::variable;
  return ir.is<block, return_>(parent);
}

}  // namespace detail

/// What may fail is a statement, or all the value of a local's `let` or of a `return_`. It may also be all the value
/// of the `assign` that starts a `try_`. No `for_` starts or steps with one.
struct failures_apart : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "error_results");
    walk_program(ir, search::for_effects(effects::bubbles | effects::closes), [&](ref parent) {
      ir.for_children(parent, [&](ref node) {
        bool const fits = ir.is<assign>(parent) || detail::may_fail_within(ir, parent);
        if (is_fallible(ir, node) && !fits) report(node, "may fail, and is only a part of its statement");
      });
    });
  }
};

namespace detail {

/// Gives a `let` to each source of bubbles that may not fail where it stands. `hoist` then takes those out.
inline ref with_named_failures(factory& make, ref node, bool is_guarded, bool starts_loop = false) {
  store& ir = make.ir;
  if (!ir.has(node, effects::bubbles | effects::closes) && !search::for_kinds<try_>().may_match(ir, node)) return node;
  make.at = ir.position_of(node);
  if (ir.is<for_>(node) && ir.has(ir.as<for_>(node).steps, effects::bubbles)) {
    return with_named_failures(make, as_while(make, ir.as<for_>(node)), is_guarded);
  }
  bool const passes_on = is_guarded && !ir.is<lambda>(node);
  bool guards = ir.is<try_>(node);
  return map_children(ir, node, [&](ref part) {
    part = with_named_failures(make, part, std::exchange(guards, false) || passes_on, ir.is<for_>(node));
    if (!is_fallible(ir, part)) return part;
    // `attempts` does more for an assignment that is guarded, and less for a `return_`.
    bool const stays = is_guarded ? ir.is<block, let, assign>(node) : may_fail_within(ir, node);
    if (stays && !(starts_loop && ir.is<let>(node))) return part;
    make.at = ir.position_of(part);
    symbol const result = make.fresh(is_call(ir, part) ? "result" : "value", ir.type_of(part));
    return make(block{ir.sequence({make.bind(result, part)}), make.read(result)}, ir.type_of(part));
  });
}

}  // namespace detail

/// Place it with `run_after<split, error_results>`. It does the work of `attempts` too.
struct error_results : pass {
  static constexpr std::string_view tag = "error_results";
  using needs = set<statement_form>;
  using forbids = set<named, goto_, or_else>;
  using adds = set<failures_apart, lone_attempts, try_, labelled>;

  static void run(lowering<error_results>& make) {
    store& ir = make.ir;
    detail::hoister hoisting(make, make.rules, {.coalesce = false, .conditional = false});
    search const failing = search::for_effects(effects::bubbles | effects::closes) | search::for_kinds<try_>();
    rewrite_bodies(ir, failing, [&](symbol owner, ref body) {
      if (ref const opened = detail::with_named_failures(make, body, false); opened != body) {
        hoisting.prepare(opened);
        body = hoisting.lower(opened, ir[owner].role == role::module);
      }
      ref const separate = detail::with_lone_attempts(make, body, symbol::none);
      return separate == body ? body : refresh_reads(ir, separate);
    });
  }
};

}  // namespace tempest
