// Supertypes, bounds and overriding.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/validation/type_rules.hpp>

namespace tempest {

/// How many interfaces or bounds may be above one type, directly or not.
inline constexpr word max_supertypes = 1000;

}  // namespace tempest

namespace tempest::detail::validation {

inline bool check_supertype(context& check, symbol below, type above) {
  store const& ir = check.ir;
  if (!check.measure(above).is_within_limits()) return check_type(check, above);
  bool const is_interface = ir[above].kind == type_kind::nominal && ir[ir[above].declared].role == role::interface;
  if (is_nominal(ir[below].role)) {
    return is_interface || check.report("InvalidSupertype", "`{}` extends `{}`, which is no interface", {below, above});
  }
  if (ir[below].role == role::type_parameter) {
    return (present(above) && above != type::void_ && !ir.types.is_nullable(above)) ||
           check.report("InvalidSupertype", "`{}` cannot be the bound of `{}`", {above, below});
  }
  return check.report("InvalidSupertype", "a {} has no supertypes", {ir[below].role});
}

/// Whether the supertypes of every symbol can be followed: they are of the right sort, few, and form no cycle.
/// The other rules rely on that.
inline bool check_supertype_graph(context& check) {
  store const& ir = check.ir;
  std::size_t const before = check.faults;
  std::vector<symbol> reached_from(ir.symbol_count()), found;
  std::vector<word> counts(ir.symbol_count());  // Of each sound type so far: itself and those above it.
  for (word index = 1; index < ir.symbol_count() && check.faults <= max_reported_errors; ++index) {
    symbol const start{index};
    if (!present(ir.definition_of(start).supertypes)) continue;
    check.enter(start);
    for (type const above : ir[ir.definition_of(start).supertypes]) check_supertype(check, start, above);
    auto const direct = ir[ir.definition_of(start).supertypes];
    word const inherited = direct.size() == 1 ? counts[index_of(ir[direct.front()].declared)] : 0;
    if (inherited != 0 && inherited <= max_supertypes) {
      counts[index] = inherited + 1;
      continue;
    }
    found.assign(1, start);
    for (std::size_t next = 0; next < found.size() && found.size() <= max_supertypes + 1; ++next) {
      for (type const above : ir[ir.definition_of(found[next]).supertypes]) {
        symbol const declared = ir[above].declared;
        if (present(declared) && std::exchange(reached_from[index_of(declared)], start) != start) {
          found.push_back(declared);
        }
      }
    }
    if (reached_from[index] == start) {
      check.report("InvalidSupertype", "`{}` is its own supertype", {start});
    } else if (found.size() > max_supertypes + 1) {
      check.report("NestingTooDeep", "`{}` has more than {} supertypes", {start, std::size_t{max_supertypes}});
    } else {
      counts[index] = count_of(found);
    }
  }
  return check.faults == before;
}

/// The signature of a member, or of the accessor that a field stands for, as `instance` has it.
inline type signature_as(context& check, symbol member, role as, type instance) {
  store& ir = check.ir;
  if (check[member].is_broken) return type::invalid;
  type const own = member_type(ir, member, instance);
  if (ir[member].role != role::field) return own;
  return as == role::getter ? ir.types.function(types::none, own)
                            : ir.types.function(ir.types.sequence({own}), type::void_);
}

inline void check_override(context& check, symbol nominal, symbol member, inherited_member const& inherited) {
  store& ir = check.ir;
  symbol const original = inherited.member;
  if (member == original || !check.is_usable(inherited.interface)) return;
  type const have = signature_as(check, member, ir[original].role, ir[nominal].type);
  type want = signature_as(check, original, ir[original].role, inherited.interface);
  if (ir[member].role == role::field && ir[want].bubbles != 0)
    want = ir.types.function(ir[want].arguments, ir[want].result);
  check.enter(ir[member].owner == nominal ? member : nominal);
  if (present(ir.definition_of(member).type_parameters)) {
    check.report("InvalidOverride", "`{}` overrides a method of `{}`, so it cannot have type parameters",
                 {member, inherited.interface});
  } else if (!check.fits(have, want)) {
    check.report("InvalidOverride", "`{}` has the type `{}`, and `{}` declares it as `{}`",
                 {member, have, inherited.interface, want});
  }
}

/// Checks a class or interface against those above it. The types of all their members have been checked.
inline void check_inheritance(context& check, symbol nominal) {
  store& ir = check.ir;
  definition const& own = ir.definition_of(nominal);
  check.enter(nominal);
  for (type const direct : ir[own.supertypes]) {
    symbol const above = ir[direct].declared;
    if (!check.is_usable(direct)) return;
    if (ir[above].is(flags::sealed) && ir[above].owner != ir[nominal].owner) {
      check.report("InvalidSupertype", "`{}` is sealed, so only types of its own module may extend it", {above});
    }
    if (ir[own.supertypes].size() == 1) break;
    for (type const seen : ancestry(ir, direct)) {
      if (!check.is_below(ir[nominal].type, seen)) {
        check.report("InvalidSupertype", "`{}` extends `{}` with two lists of type arguments",
                     {nominal, ir[seen].declared});
        return;
      }
    }
  }

  // An abstract member is compared with the nearest declaration of its name.
  std::unordered_map<std::uint64_t, symbol> nearest;
  auto const declare = [&](symbol member) {
    return nearest.try_emplace(std::uint64_t{index_of(ir[member].name)} << 8U | index_of(ir[member].role), member)
        .first->second;
  };
  for (symbol const member : own.members) {
    if (ir[member].role < role::method || ir[member].role > role::setter || ir[member].is(flags::synthetic)) continue;
    if (declare(member) == member) continue;
    check.enter(member);
    check.report("Redeclared", "`{}` already has a {} called `{}`", {nominal, ir[member].role, member});
  }
  bool const must_implement = ir[nominal].role == role::class_ && !ir[nominal].is(flags::connected);
  for (inherited_member const& inherited : check.chains.unsettled_members(nominal)) {
    symbol const first = declare(inherited.member);
    check_override(check, nominal, present(inherited.implementation) ? inherited.implementation : first, inherited);
    if (must_implement && !present(inherited.implementation) && first == inherited.member) {
      check.enter(nominal);
      check.report("MissingMember", "`{}` does not implement the {} `{}` of `{}`",
                   {nominal, ir[first].role, first, inherited.interface});
    }
  }
}

}  // namespace tempest::detail::validation
