// Starts each handler that looks at its error with a `let` of just that, for the target's `catch` to declare.
//
//     try { ... } catch { let e = errorOf(caught); ... }
//  => try { ... } catch { let failure = caught; let e = errorOf(failure); ... }
//
// That local is immutable, and no closure keeps it beyond the handler. Its type is an error type, which is all that the
// handler need catch, or else AnyValue, for a handler that takes every bubble.
#pragma once

#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/passes/rewriting/caught.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct caught_names : pass {
  static constexpr std::string_view tag = "caught_names";
  using forbids = set<named>;
  using keeps = set<form>;

  static bool has_work(store const& ir, target_rules const& rules) {
    return rules.own.errors && ir.may_have(op_group::catching);
  }

  static void run(lowering<caught_names>& context) {
    store& ir = context.ir;
    coder make(ir);
    search const optional = search::for_optional_operations();
    rewrite_bodies(ir, optional, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, optional, [&](ref node) {
        if (ir.is<try_>(node)) return with_field<"handler", try_>(ir, node, with_name(make, ir.as<try_>(node).handler));
        return ir.is<or_else>(node)
                   ? with_field<"fallback", or_else>(ir, node, with_name(make, ir.as<or_else>(node).fallback))
                   : node;
      });
    });
  }

 private:
  static ref with_name(coder& make, ref handler) {
    store& ir = make.ir;
    ref const caught = find_caught(ir, handler);
    symbol const own = caught_variable(ir, handler);
    if (!present(caught) || (present(own) && !ir[own].is(flags::mutable_) && !ir.has(handler, effects::closes)))
      return handler;
    make.at = ir.position_of(handler);
    symbol const failure = make.fresh("failure", ir.type_of(caught));
    return make.starting_with(make.bind(failure, caught), replace_caught(ir, handler, make.read(failure)));
  }
};

}  // namespace tempest
