// Wraps a function in a lambda where the target cannot use its name as a value, as when a call converts arguments.
//
//     apply(twice)   =>   apply(fn (argument) { twice(argument) })
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// Whether the target must write this `function_ref` as a lambda.
using reference_filter = bool (*)(store const& ir, ref reference);

/// What the lambda's parameters are called: each `argument`, or as the function's own are.
enum class lambda_parameters : std::uint8_t { numbered, as_declared };

namespace detail {

/// The body of a function that only makes this call.
inline ref forwarding_body(factory& make, ref called) {
  type const result = make.ir.type_of(called);
  if (result == type::never) return make.statements({called, make(panic{}, type::never)});
  return make.statements({result == type::void_ ? called : make.give(called)});
}

inline ref expand_reference(factory& make, ref reference, lambda_parameters style) {
  store& ir = make.ir;
  auto const [function, type_arguments] = ir.as<function_ref>(reference);
  type const signature = ir.type_of(reference);
  make.at = ir.position_of(reference);
  std::vector<symbol> parameters;
  std::vector<ref> arguments;
  for (type const taken : ir.types.arguments(signature)) {
    std::string_view hint = "argument";
    if (style == lambda_parameters::as_declared)
      hint = ir.name_of(ir[ir.definition_of(function).parameters][parameters.size()]);
    parameters.push_back(make.fresh(hint, taken, flags::none, role::parameter));
    arguments.push_back(make.read(parameters.back()));
  }
  ref const called = make(call{function, ir.sequence(arguments), type_arguments}, ir[signature].result);
  return make(lambda{ir.sequence(parameters), forwarding_body(make, called)}, signature);
}

}  // namespace detail

/// Place it after `function_identities`, which keeps a function equal to itself whatever stands for it.
template <reference_filter NeedsLambda, lambda_parameters Style = lambda_parameters::numbered>
struct eta_expansion : pass {
  static constexpr std::string_view tag = "eta_expansion";
  using forbids = set<named>;
  using keeps = set<form>;

  static void run(lowering<eta_expansion>& make) {
    store& ir = make.ir;
    search const references = search::for_kinds<function_ref>();
    rewrite_bodies(ir, references, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, references, [&](ref node) {
        return ir.is<function_ref>(node) && NeedsLambda(ir, node) ? detail::expand_reference(make, node, Style) : node;
      });
    });
  }
};

}  // namespace tempest
