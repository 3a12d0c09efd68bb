// Declares the locals that C# needs for a generator's body, and for `??` on a type that it cannot test in place.
//
//     coroutine { ... }             => start_iterator steps fn { coroutine { ... } }
//     first<T>(items) ?? fallback   => (is_as held first<T>(items)) && held != null ? held! : fallback
//
// A lambda cannot be an iterator, and an iterator starts again for each walk, so the runtime is handed a local one.
#pragma once

#include <vector>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

struct temporaries : pass {
  static constexpr std::string_view tag = "csharp_temporaries";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<is_as, start_iterator>;
  using keeps = set<form>;

  static void run(lowering<temporaries>& make) {
    store& ir = make.ir;
    search const wanted = search::for_kinds<coalesce, coroutine>();
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, wanted, [&](ref node) {
        make.at = ir.position_of(node);
        if (ir.is<coroutine>(node)) return name_iterator(make, ensure_yield(make, node));
        return ir.is<coalesce>(node) && is_generic(ir, ir.as<coalesce>(node).value) ? spell_out(make, node) : node;
      });
    });
  }

 private:
  static bool is_generic(store const& ir, ref value) {
    return ir[ir.types.non_null(ir.type_of(value))].kind == type_kind::parameter;
  }

  /// A body with no `yield` would be a plain function's, and run at once. A `return` is written as a `yield` too.
  static ref ensure_yield(factory& make, ref generator) {
    store const& ir = make.ir;
    ref const body = ir.as<coroutine>(generator).body;
    if (ir.has(body, effects::pauses | effects::returns)) return generator;
    std::vector<ref> steps;
    tempest::detail::append_flat(ir, steps, body);
    if (can_complete(ir, body)) {
      steps.push_back(make.give());
    } else {
      steps.insert(steps.begin(), make.branch(make.boolean(false), make.statements({make.give()})));
    }
    return make.rebuild(generator, coroutine{make.statements(steps)});
  }

  static ref name_iterator(factory& make, ref steps) {
    type const signature = make.ir.types.function(types::none, make.ir.type_of(steps), false);
    ref const function = make(lambda{symbols::none, steps}, signature);
    return make.statements({make(start_iterator{make.fresh("steps", signature), function}, type::never)});
  }

  static ref spell_out(factory& make, ref node) {
    store& ir = make.ir;
    auto const [value, fallback] = ir.as<coalesce>(node);
    type const nullable = ir.type_of(value), result = ir.type_of(node);
    bool const can_repeat = ir.is<get>(value) && !ir.has(value, effects::reads);
    symbol const held = can_repeat ? ir.as<get>(value).variable : make.fresh("held", nullable);
    ref test = make.negate(make(is_null{make.read(held)}, type::boolean));
    if (!can_repeat) test = make(and_{make(is_as{held, value}, type::boolean), test}, type::boolean);
    ref const kept = result == nullable ? make.read(held) : make(non_null{make.read(held)}, result);
    return make(if_{test, kept, fallback}, result);
  }
};

}  // namespace tempest::csharp
