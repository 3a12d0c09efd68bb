// Which casts and patterns Java can check as it runs.
#pragma once

#include <algorithm>

#include <tempest/ir/typing.hpp>

namespace tempest::java {

/// Whether Java can check a cast: `from` must settle each type argument of `to`.
inline bool is_checked_cast(store const& ir, type from, type to) {
  type_shape const source = ir[ir.types.non_null(from)], target = ir[ir.types.non_null(to)];
  if (target.kind == type_kind::parameter || target.kind == type_kind::function || to == type::empty) return false;
  if (!present(target.arguments)) return true;
  if (is_core(target.kind) || source.kind != type_kind::nominal)
    return target.arguments == source.arguments && is_core(target.kind);
  type const general = ir[target.declared].type, seen = view_as(ir, general, type_kind::nominal, source.declared);
  auto const own = ir.types.arguments(general), passed = ir.types.arguments(seen);
  return std::all_of(own.begin(), own.end(),
                     [&](type each) { return std::count(passed.begin(), passed.end(), each) != 0; });
}

/// Whether `instanceof` can declare a variable of the type `to`.
inline bool has_pattern(store const& ir, type from, type to) {
  bool const is_class = ir[to].kind == type_kind::nominal || ir[to].kind == type_kind::value_result;
  return is_class && from != to && !ir.types.is_nullable(from) && is_checked_cast(ir, from, to);
}

}  // namespace tempest::java
