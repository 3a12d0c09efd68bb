// What host code may pass for a parameter. It depends on the parameter's type alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::rust {

/// The runtime has `Fn0` and `fn0` up to this many parameters.
inline constexpr std::size_t max_aliased_arity = 8;

enum class accepting : std::uint8_t {
  exact,        ///< Only the type itself.
  text,         ///< `impl ToArcString`
  bytes,        ///< `impl ToBytes`
  list,         ///< `impl ToList<T>`
  listed,       ///< `impl ToListed<T>`
  collection,   ///< `impl To<C>`, whose keys or items convert too.
  implementer,  ///< `impl ITrait`
  closure,      ///< `impl Fn(A) -> R`
};

/// Whether the runtime's `To` makes an item of this type from some other.
inline bool is_converted_item(store const& ir, type item) {
  type const held = ir.types.non_null(item);
  type_kind const kind = ir[held].kind;
  if (kind == type_kind::pair) return std::ranges::count(ir.types.arguments(held), type::string) != 0;
  return is_sliced(held) || kind == type_kind::list || kind == type_kind::listed || kind == type_kind::map ||
         kind == type_kind::mapped;
}

/// A nullable map, interface or function is exact, so that Rust can infer the type of a bare `None`.
inline accepting accepting_for(store const& ir, type declared) {
  using enum accepting;
  type const held = ir.types.non_null(declared);
  switch (ir[held].kind) {
    case type_kind::string: return text;
    case type_kind::bytes: return bytes;
    case type_kind::list: return is_converted_item(ir, ir.types.argument(held)) ? collection : accepting::list;
    case type_kind::listed: return is_converted_item(ir, ir.types.argument(held)) ? collection : listed;
    default: break;
  }
  switch (ir[declared].kind) {
    case type_kind::map:
    case type_kind::mapped: return collection;
    case type_kind::function: return ir.types.arguments(declared).size() <= max_aliased_arity ? closure : exact;
    case type_kind::nominal: {
      symbol const nominal = ir[declared].declared;
      bool const has_trait = is_interface(ir, declared) && !is_sum(ir, nominal);
      return has_trait && ir.attribute_of(nominal, "type.rust").empty() ? implementer : exact;
    }
    default: return exact;
  }
}

/// Whether the parameter's own function converts what it is given. An entry does that for a closure.
constexpr bool converts_in_place(accepting what) { return what != accepting::exact && what != accepting::closure; }

/// What a function with `closure_entry` is called where it takes function values that are already shared.
inline constexpr derived_name shared_form_name{.suffix = "_with_temper_fns"};

}  // namespace tempest::rust
