// Which symbols a node may refer to from where it stands.
#pragma once

#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

constexpr word role_set(std::same_as<role> auto... roles) { return (... | (word{1} << index_of(roles))); }

/// Whether the current module may use this member of a module or of a type.
inline bool check_access(context& check, symbol used) {
  store const& ir = check.ir;
  if (check[used].rank == check[check.module].rank) return true;
  symbol const outermost = ir[ir[used].owner].role == role::module ? used : ir[used].owner;
  symbol const home = ir[outermost].owner;
  if (ir[used].is(flags::private_))
    return check.report("NotVisible", "`{}` is private to `{}`", {used, ir[used].owner});
  // A value brings its members with it, whichever module it came through.
  if (is_instance_member(ir[used].role) && ir[used].role != role::constructor) return true;
  if (!ir[outermost].is(flags::exported)) {
    return check.report("NotVisible", "the module `{}` does not export `{}`", {home, outermost});
  }
  return check[home].importer == check.module ||
         check.report("NotVisible", "`{}` is in the module `{}`, which this one does not import", {outermost, home});
}

/// Whether `used` has one of `roles`, is in reach, and has a sound type. `wanted` names the roles.
inline bool check_use(context& check, symbol used, word roles, char const* wanted) {
  if (!present(used)) return check.report("MissingPart", "a {} is missing here", {wanted});
  role const actual = check.ir[used].role;
  if ((roles & role_set(actual)) == 0) {
    return check.report("WrongRole", "`{}` is a {}, where a {} is wanted", {used, actual, wanted});
  }
  if (actual >= role::local_function || actual == role::type_parameter) {
    if (!check[used].is_visible) {
      bool const is_early = actual == role::receiver && check.ir[check.owner].role == role::constructor;
      return check.report("OutOfScope", "the {} `{}` is not in scope here", {actual, used},
                          is_early ? "a constructor may use its receiver only after `construct`" : "");
    }
  } else if (check[used].rank == 0) {
    return check.report("OutOfScope", "the {} `{}` is not part of this program", {actual, used});
  } else if (actual != role::module && !check_access(check, used)) {
    return false;
  }
  return !check[used].is_broken;
}

}  // namespace tempest::detail::validation
