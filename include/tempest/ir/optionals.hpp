// `T?` for a type parameter, in a target that holds it in an optional.
//
// There is one null, so `T?` is `T` where `T` is nullable. .NET and Rust cannot say that: they hold `T?` in an
// optional, which callers convert to and from. Nothing can convert a `ListBuilder<T?>`, so where a signature has `T?`
// within another type, `T` gets a twin type parameter, `TOrNull`, for which callers give their own spelling of the
// nullable type. The pass `null_twinning` gives such a `T` the trait `has_null_twin`.
#pragma once

#include <algorithm>

#include <tempest/ir/typing.hpp>

namespace tempest {

/// The type arguments with which a member or function is used.
struct instantiation {
  symbol callee;
  type receiver = type::none;
  types own = types::none;
};

inline bool has_null_twin(store const& ir, symbol parameter) { return ir[parameter].is(trait::has_null_twin); }

/// If `declared` is `T?` for a type parameter without a twin, what `T` stands for in `used`; else none.
inline type optional_argument(store const& ir, type declared, instantiation const& used) {
  type const inner = ir.types.non_null(declared);
  if (inner == declared || ir[inner].kind != type_kind::parameter || has_null_twin(ir, ir[inner].declared)) {
    return type::none;
  }
  auto const own = ir[ir.definition_of(used.callee).type_parameters];
  if (std::ranges::count(own, ir[inner].declared) != 0) return substitute(ir, inner, own, ir[used.own]);
  if (!present(used.receiver)) return inner;
  return instantiate(ir, inner, view_as(ir, used.receiver, type_kind::nominal, ir[used.callee].owner));
}

/// Whether `holds(type)` for the result or for a parameter of a callable, as it is declared.
template <class Test>
bool any_in_signature(store const& ir, symbol callable, Test const& holds) {
  type_shape const& signature = ir[ir[callable].type];
  return holds(signature.result) || std::ranges::any_of(ir[signature.arguments], holds);
}

}  // namespace tempest
