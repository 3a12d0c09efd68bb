// Where F# converts between an option of a type parameter and the type that the IR has there.
#pragma once

#include <tempest/ir/optionals.hpp>

namespace tempest::fsharp {

/// Whether it is `T?` for a type parameter with a twin, which then stands for it.
inline bool is_twin(store const& ir, type of) {
  return ir.types.is_nullable(of) && has_null_twin(ir, ir[ir.types.argument(of)].declared);
}

/// Whether a value of a type that a signature `declared` is held otherwise where it is used.
inline bool is_reheld(store const& ir, type declared, instantiation const& where) {
  type const argument = optional_argument(ir, declared, where);
  return present(argument) && (ir.types.is_nullable(argument) || is_twin(ir, ir.types.nullable(argument)));
}

/// Whether a `function_ref` names a static member, which is not curried, or a function whose calls convert a value.
inline bool differs_from_its_type(store const& ir, ref reference) {
  function_ref const named = ir.as<function_ref>(reference);
  instantiation const where{named.function, type::none, named.type_arguments};
  return is_nominal(ir[ir[named.function].owner].role) ||
         any_in_signature(ir, named.function, [&](type declared) { return is_reheld(ir, declared, where); });
}

}  // namespace tempest::fsharp
