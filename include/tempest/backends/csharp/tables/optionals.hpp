// Where C# converts between an `Optional<T>` and the plain spelling of a nullable type.
#pragma once

#include <tempest/ir/optionals.hpp>

namespace tempest::csharp {

/// For a declared `Optional<T>`, what `T` stands for in `used`, if values must be converted; else none.
inline type wrapped_type(store const& ir, type declared, instantiation const& used) {
  type const wrapped = optional_argument(ir, declared, used);
  return ir[wrapped].kind == type_kind::parameter && !has_null_twin(ir, ir[wrapped].declared) ? type::none : wrapped;
}

/// Whether a call converts its result or one of its arguments.
inline bool wraps_any(store const& ir, instantiation const& used) {
  auto const wraps = [&](type declared) { return present(wrapped_type(ir, declared, used)); };
  return ir[ir[used.callee].type].is_open != 0 && any_in_signature(ir, used.callee, wraps);
}

/// The same for the function of a `function_ref`, which a method group then cannot stand for.
inline bool converts_optionals(store const& ir, ref reference) {
  auto const [function, type_arguments] = ir.as<function_ref>(reference);
  return wraps_any(ir, {function, type::none, type_arguments});
}

}  // namespace tempest::csharp
