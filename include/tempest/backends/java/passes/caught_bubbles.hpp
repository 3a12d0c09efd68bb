// Starts each handler with a local for what it catches. Java needs a name there, which no enclosing local may have.
//
//     try { ... } catch { fallback(); }
//  => try { ... } catch { let bubble = empty(); fallback(); }
#pragma once

#include <string_view>
#include <vector>

#include <tempest/ir/errors.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

struct caught_bubbles : pass {
  static constexpr std::string_view tag = "java_caught_bubbles";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using keeps = set<form>;

  static void run(lowering<caught_bubbles>& make) {
    search const handlers = search::for_kinds<try_>();
    rewrite_bodies(make.ir, handlers, [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, handlers,
                     [&](ref node) { return make.ir.is<try_>(node) ? name_bubble(make, node) : node; });
    });
  }

 private:
  static ref name_bubble(factory& make, ref node) {
    store& ir = make.ir;
    ref const handler = ir.as<try_>(node).handler;
    if (present(caught_variable(ir, handler))) return node;
    make.at = ir.position_of(handler);
    std::vector<ref> steps{make.bind(make.fresh("bubble", type::empty), make.apply(op::empty, {}, type::empty))};
    for (ref const step : tempest::detail::statements_of(ir, handler)) steps.push_back(step);
    return with_field<"handler", try_>(ir, node, make.rebuild(handler, block{ir.sequence(steps)}));
  }
};

}  // namespace tempest::java
