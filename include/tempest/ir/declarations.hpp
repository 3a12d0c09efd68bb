// What a symbol stands for.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/ir/ids.hpp>
#include <tempest/ir/traits.hpp>
#include <tempest/support/sources.hpp>

namespace tempest {

enum class role : std::uint8_t {
  none,
  library,         ///< Its members are modules, each after those that it imports.
  module,          ///< Named by its path in the library, the root by none. Its body is its top level.
  class_,          ///< Final.
  interface,       ///< Its members are methods, getters, setters and statics.
  type_parameter,  ///< Owned by a type or function. Its supertypes are its bounds.
  function,        ///< Of a module, or a static of a type.
  variable,        ///< Of a module, or a static of a type. A `let` in the module's body initialises it.
  test,            ///< Named by its title. A function without parameters that gives the failure's text, or null.
  field,           ///< A class's stored property. It implements the getter and setter of its name.
  constructor,
  method,
  getter,
  setter,
  local_function,
  receiver,  ///< The `this` of one method, accessor or constructor.
  parameter,
  local,
  label,
};

inline constexpr std::string_view role_names[] = {
    "none",           "library",  "module",    "class",       "interface", "type_parameter", "function",
    "variable",       "test",     "field",     "constructor", "method",    "getter",         "setter",
    "local_function", "receiver", "parameter", "local",       "label",
};

/// Whether symbols of this role have a `definition`.
constexpr bool has_definition(role kind) { return kind != role::none && kind <= role::local_function; }
/// Whether this is a role of the values that live in one call of a function.
constexpr bool is_local_value(role kind) { return kind >= role::receiver && kind <= role::local; }
constexpr bool is_instance_member(role kind) { return kind >= role::field && kind <= role::setter; }
constexpr bool is_accessor(role kind) { return kind == role::getter || kind == role::setter; }
/// Whether an interface may declare a member with this role, for the types below it to implement.
constexpr bool is_overridable(role kind) { return kind == role::method || is_accessor(kind); }
constexpr bool is_nominal(role kind) { return kind == role::class_ || kind == role::interface; }

/// Whether a symbol with the role `owner` may list one with the role `member`.
constexpr bool may_own(role owner, role member) {
  bool const is_static = member == role::function || member == role::variable;
  switch (owner) {
    case role::library: return member == role::module;
    case role::module: return is_static || is_nominal(member) || member == role::test;
    case role::class_: return is_static || is_instance_member(member);
    case role::interface: return is_static || is_overridable(member);
    default: return false;
  }
}

/// Whether members with this role have parameters, a result and a body.
constexpr bool is_callable_member(role kind) {
  return kind == role::function || kind == role::test || (is_instance_member(kind) && kind != role::field);
}

enum class flags : word {
  none = 0,
  exported = 1U << 0U,    ///< A member of a module that other modules and host code may use.
  private_ = 1U << 1U,    ///< A member of a type; with neither this nor `protected_` it is public.
  protected_ = 1U << 2U,  ///< Targets treat it as public.
  mutable_ = 1U << 3U,    ///< May be assigned. Set it before making any node that reads the symbol.
  optional = 1U << 4U,    ///< A trailing nullable parameter that host code may leave out. Calls in the IR pass null.
  sealed = 1U << 5U,      ///< An interface whose direct subtypes are all in its module.
  test_only = 1U << 6U,   ///< Goes with the tests, not the product.
  keep = 1U << 7U,        ///< Host code uses it, so it stays, under its own name.
  connected = 1U << 8U,   ///< A function or class that host code supplies.
  synthetic = 1U << 9U,   ///< Made by a lowering, so its name yields to those from the source.
  equality = 1U << 10U,   ///< The method behind `==`.
  ordering = 1U << 11U,   ///< The method behind `<=>`.
  sum = 1U << 12U,        ///< A sealed interface without members, whose subtypes are records: its cases.
  record = 1U << 13U,     ///< A class of only immutable public fields, and a constructor that takes each.
  tuple = 1U << 14U,      ///< A record, not a case, each of whose fields has its own type parameter as its type.
  wrapper = 1U << 15U,    ///< A record, not a case, of one field.
  value = 1U << 16U,      ///< A record, not a case, that holds no record of its own type. A target may copy it.
  enum_ = 1U << 17U,      ///< A class of only static variables, its cases. See `enums.hpp`.
  error = 1U << 18U,      ///< The interface Error. After `thrown_errors`, each type below it too.
  inline_ = 1U << 19U,    ///< A host function whose pattern is written at each call.
};

inline constexpr std::string_view flag_names[] = {
    "exported", "private",   "protected", "mutable",  "optional", "sealed", "test_only",
    "keep",     "connected", "synthetic", "equality", "ordering", "sum",    "record",
    "tuple",    "wrapper",   "value",     "enum",     "error",    "inline",
};

constexpr flags operator|(flags left, flags right) { return static_cast<flags>(index_of(left) | index_of(right)); }
constexpr flags operator&(flags left, flags right) { return static_cast<flags>(index_of(left) & index_of(right)); }
constexpr flags operator-(flags left, flags right) { return static_cast<flags>(index_of(left) & ~index_of(right)); }

struct declaration {
  tempest::role role = tempest::role::none;
  tempest::flags flags = tempest::flags::none;
  tempest::name name = tempest::name::none;  ///< As in the source. `store::spelling` has the target's.
  /// A value's type; a callable's function type, without the receiver, and Void for a constructor; for a class,
  /// interface or type parameter, the type as its own body sees it.
  tempest::type type = tempest::type::none;
  symbol owner = symbol::none;  ///< None for a library and for anything declared within a body or parameter list.
  position at = position::none;
  trait_set traits{};

  constexpr bool is(trait wanted) const { return traits.contains(wanted); }
  constexpr bool is(tempest::flags any_of) const { return (flags & any_of) != tempest::flags::none; }
};

/// A fact for back ends, such as a library's `version`.
struct attribute {
  name key, value;
};

/// The parts of a declaration that locals do without.
struct definition {
  symbols type_parameters = symbols::none;
  symbols parameters = symbols::none;
  symbol receiver = symbol::none;
  types supertypes = types::none;
  ref body = ref::none;  ///< None for an abstract member and for one that only host code supplies.
  name doc = name::none;
  type throws = type::none;     ///< Of what bubbles: the error type that each failure has, or none if it may be any.
  std::vector<symbol> members;  ///< In source order.
  std::vector<symbol> imports;  ///< The modules that run before this one.
  std::vector<attribute> attributes;
};

}  // namespace tempest
