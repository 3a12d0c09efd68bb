// Turns partial applications into calls where the remaining arguments follow at once, and else into lambdas.
//
//     add3(1)(2)(3);  add3(f())
//  => add3(1, 2, 3);  let a = f(); fn (b) { fn (c) { add3(a, b, c) } }
//
// Nothing runs before the last argument is given, so joining the applications keeps the order of effects.
#pragma once

#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// A `call_value` of a `partial_call` as one node; any other node as it is.
inline ref joined_application(factory& make, ref node) {
  store& ir = make.ir;
  if (!ir.is<call_value>(node) || !ir.is<partial_call>(ir.as<call_value>(node).callee)) return node;
  auto const [function, given, type_arguments] = ir.as<partial_call>(ir.as<call_value>(node).callee);
  std::vector<ref> arguments(ir[given].begin(), ir[given].end());
  arguments.push_back(ir[ir.as<call_value>(node).arguments].front());
  make.at = ir.position_of(node);
  if (arguments.size() < ir.types.arguments(ir[function].type).size()) {
    return make(partial_call{function, ir.sequence(arguments), type_arguments}, ir.type_of(node));
  }
  return make(call{function, ir.sequence(arguments), type_arguments}, ir.type_of(node));
}

inline ref as_closures(factory& make, partial_call given) {
  store& ir = make.ir;
  type const signature = member_type(ir, given.callee, type::none, given.type_arguments);
  auto const wanted = ir.types.arguments(signature);
  if (wanted.size() == 1) return make(function_ref{given.callee, given.type_arguments}, signature);

  auto const originals = ir[ir.definition_of(given.callee).parameters];
  std::vector<ref> arguments(ir[given.arguments].begin(), ir[given.arguments].end()), lets;
  std::vector<symbol> parameters;
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    std::string_view const hint = index < originals.size() ? ir.name_of(originals[index]) : "value";
    if (index >= arguments.size()) {
      arguments.push_back(
          make.read(parameters.emplace_back(make.fresh(hint, wanted[index], flags::none, role::parameter))));
    } else if (!is_atom(ir, arguments[index]) || ir.effects_of(arguments[index]) != effects::none) {
      symbol const held = make.fresh(hint, wanted[index]);
      lets.push_back(make.bind(held, std::exchange(arguments[index], make.read(held))));
    }
  }

  ref made = make(call{given.callee, ir.sequence(arguments), given.type_arguments}, ir[signature].result);
  for (std::size_t left = parameters.size(); left-- > 0;) {
    type const result = ir.type_of(made);
    ref const body = make.statements({result == type::void_ || result == type::never ? made : make.give(made)});
    bool const bubbles = left + 1 == parameters.size() && ir[signature].bubbles != 0;
    made = make(lambda{ir.sequence({parameters[left]}), body},
                ir.types.function(ir.types.sequence({ir[parameters[left]].type}), result, bubbles));
  }
  return lets.empty() ? made : make(block{ir.sequence(lets), made}, ir.type_of(made));
}

}  // namespace detail

struct currying : pass {
  static constexpr std::string_view tag = "currying";
  using forbids = set<named>;
  using removes = set<partial_call>;
  static constexpr bool only_removes = true;

  static void run(lowering<currying>& make) {
    store& ir = make.ir;
    search const wanted = search::for_kinds<partial_call>();
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      body = rewrite(ir, body, wanted, [&](ref node) { return detail::joined_application(make, node); });
      return rewrite(ir, body, wanted, [&](ref node) {
        make.at = ir.position_of(node);
        return ir.is<partial_call>(node) ? detail::as_closures(make, ir.as<partial_call>(node)) : node;
      });
    });
  }
};

}  // namespace tempest
