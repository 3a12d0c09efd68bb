// Who owns what, and what each declaration's parts must be.
#pragma once

#include <unordered_set>
#include <vector>

#include <tempest/ir/validation/type_rules.hpp>

namespace tempest::detail::validation {

/// Records that the symbol is declared here, which it must be nowhere else.
inline bool claim(context& check, symbol declared) {
  if (std::exchange(check[declared].is_declared, true)) {
    return check.report("Redeclared", "`{}` is declared in more than one place", {declared});
  }
  check.check_text(check.ir[declared].name);
  if (check.stage == program_stage::source && !check.ir[declared].traits.empty()) {
    check.report("OnlyForPasses", "`{}` has a trait, which only a pass may give it", {declared});
  }
  return true;
}

/// The same for a symbol that a body or a parameter list declares.
inline bool claim_as(context& check, symbol declared, role wanted) {
  if (!present(declared)) return check.report("MissingPart", "a {} is missing here", {wanted});
  if (role const actual = check.ir[declared].role; actual != wanted) {
    return check.report("WrongRole", "`{}` is a {}, where a {} is wanted", {declared, actual, wanted});
  }
  if (!claim(check, declared)) return false;
  if (wanted != role::type_parameter && present(check.ir[declared].owner)) {
    check[declared].is_broken = true;
    return check.report("WrongOwner", "the {} `{}` cannot have an owner", {wanted, declared});
  }
  if (wanted != role::label && wanted != role::type_parameter) {
    check[declared].is_broken = !check_value_type(check, check.ir[declared].type);
  }
  return true;
}

/// Gives each member of `owner` its module's rank. Roles bound the recursion: a library, a module, a type.
inline void place_members(context& check, symbol owner, word& rank) {
  store const& ir = check.ir;
  std::unordered_set<name> modules;
  for (symbol const member : ir.definition_of(owner).members) {
    check.enter(member);
    if (!may_own(ir[owner].role, ir[member].role)) {
      check.report("WrongOwner", "the {} `{}` cannot hold the {} `{}`",
                   {ir[owner].role, owner, ir[member].role, member});
    } else if (ir[member].owner != owner) {
      check.report("WrongOwner", "`{}` lists `{}`, whose owner is another", {owner, member});
    } else if (claim(check, member)) {
      if (ir[member].role == role::module && !modules.insert(ir[member].name).second) {
        check.report("Redeclared", "the library `{}` already has a module called `{}`", {owner, member});
      }
      check[member].rank = ir[member].role == role::module ? ++rank : rank;
      place_members(check, member, rank);
    }
  }
}

/// Whether the declarations form a tree, each under an owner of the right role.
inline bool check_ownership(context& check) {
  store const& ir = check.ir;
  word rank = 0;
  std::unordered_set<name> names;
  for (symbol const library : ir.libraries) {
    check.enter(library);
    if (ir[library].role != role::library || present(ir[library].owner) || !present(ir[library].name)) {
      check.report("WrongOwner", "a library has a name and no owner");
    } else if (!names.insert(ir[library].name).second) {
      check.report("Redeclared", "there is already a library called `{}`", {library});
    } else if (claim(check, library)) {
      place_members(check, library, rank);
    }
  }
  return check.faults == 0;
}

/// Declares the type parameters of `generic`, and leaves them in scope.
inline void check_type_parameters(context& check, symbol generic) {
  store const& ir = check.ir;
  show_type_parameters(check, generic, true);
  for (symbol const parameter : ir[ir.definition_of(generic).type_parameters]) {
    if (!claim_as(check, parameter, role::type_parameter)) continue;
    if (ir[ir[parameter].type].kind != type_kind::parameter || ir[ir[parameter].type].declared != parameter) {
      check.report("InvalidType", "the type of the type parameter `{}` is not itself", {parameter});
    }
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) check_type(check, bound);
  }
}

/// Declares the parameters of a function or lambda whose type, `signature`, is sound.
inline void check_parameters(context& check, symbols parameters, type signature) {
  store const& ir = check.ir;
  auto const declared = ir[parameters];
  auto const wanted = ir.types.arguments(signature);
  if (declared.size() != wanted.size()) {
    check.report("TypeMismatch", "there are {} parameters, and the type is `{}`", {declared.size(), signature});
  }
  bool follows_optional = false;
  for (std::size_t index = 0; index < declared.size(); ++index) {
    symbol const parameter = declared[index];
    if (!claim_as(check, parameter, role::parameter)) continue;
    type const own = ir[parameter].type;
    if (index < wanted.size() && own != wanted[index] && check.is_usable(own)) {
      check.report("TypeMismatch", "`{}` has the type `{}`, which disagrees with `{}`", {parameter, own, signature});
    }
    if (ir[parameter].is(flags::optional)) {
      follows_optional = true;
      if (!ir.types.is_nullable(own) && !check.is_excused(own)) {
        check.report("InvalidOptional", "the optional parameter `{}` is not nullable", {parameter});
      }
    } else if (follows_optional) {
      check.report("InvalidOptional", "the required parameter `{}` follows an optional one", {parameter});
    }
  }
}

inline bool check_function_type(context& check, type of) {
  return check_type(check, of) && (check.ir.types.kind(of) == type_kind::function ||
                                   check.report("TypeMismatch", "`{}` is not a function type", {of}));
}

inline void check_signature_suits_role(context& check, symbol callable) {
  store& ir = check.ir;
  type const signature = ir[callable].type, result = ir[signature].result;
  std::size_t const count = ir.types.arguments(signature).size();
  auto const require = [&](bool holds, char const* rule) {
    if (!holds)
      check.report("InvalidSignature", "a {} {}, and `{}` is `{}`", {ir[callable].role, rule, callable, signature});
  };
  switch (ir[callable].role) {
    case role::getter: return require(count == 0 && result != type::void_, "takes nothing and gives a value");
    case role::setter: return require(count == 1 && result == type::void_, "takes one value and gives Void");
    case role::constructor: return require(result == type::void_, "gives Void");
    case role::test:
      return require(count == 0 && result == ir.types.nullable(type::string), "takes nothing and gives `String?`");
    default: return;
  }
}

inline void check_callable(context& check, symbol callable) {
  store const& ir = check.ir;
  declaration const& declared = ir[callable];
  definition const& parts = ir.definition_of(callable);
  bool const in_interface = is_instance_member(declared.role) && ir[declared.owner].role == role::interface;
  if (present(parts.type_parameters) && declared.role != role::function &&
      (declared.role != role::method || in_interface)) {
    check.report("InvalidSignature",
                 "only functions and the methods of classes have type parameters, and `{}` is neither", {callable});
  }
  check[callable].is_broken = !check_function_type(check, declared.type);
  if (check[callable].is_broken) return;
  check_parameters(check, parts.parameters, declared.type);
  check_signature_suits_role(check, callable);
  if (!is_instance_member(declared.role)) {
    if (present(parts.receiver)) check.report("InvalidSignature", "a {} has no receiver", {declared.role});
  } else if ((present(parts.receiver) || present(parts.body)) && claim_as(check, parts.receiver, role::receiver)) {
    if (ir[parts.receiver].type != ir[declared.owner].type || ir[parts.receiver].is(flags::mutable_)) {
      check.report("TypeMismatch", "the receiver of `{}` must be an immutable `{}`",
                   {callable, ir[declared.owner].type});
    }
  }
  if (!present(parts.body) && !in_interface && !declared.is(flags::connected) &&
      !ir[declared.owner].is(flags::connected)) {
    check.report("MissingPart", "`{}` has no body", {callable}, "give it one, or mark it `connected`");
  }
}

inline void check_nominal(context& check, symbol nominal) {
  store& ir = check.ir;
  definition const& parts = ir.definition_of(nominal);
  std::vector<type> arguments;
  for (symbol const parameter : ir[parts.type_parameters]) arguments.push_back(ir[parameter].type);
  if (ir[nominal].type != ir.types.nominal(nominal, ir.types.sequence(arguments))) {
    check[nominal].is_broken = true;
    check.report("InvalidType", "the type of `{}` is not itself with its own type parameters", {nominal});
  }
  for (type const above : ir[parts.supertypes]) check_type(check, above);
  std::size_t constructors = 0;
  for (symbol const member : parts.members) constructors += ir[member].role == role::constructor ? 1U : 0U;
  if (ir[nominal].role == role::class_ && !ir[nominal].is(flags::enum_) && constructors != 1 &&
      (constructors != 0 || !ir[nominal].is(flags::connected))) {
    check.report("InvalidConstructor", "a class has one constructor, and `{}` has {}", {nominal, constructors});
  }
}

inline void check_imports(context& check, symbol module) {
  for (symbol const imported : check.ir.definition_of(module).imports) {
    if (check.ir[imported].role != role::module || check[imported].rank == 0) {
      check.report("InvalidImport", "`{}` is not a module of this program", {imported});
    } else if (check[imported].rank >= check[module].rank) {
      check.report("InvalidImport", "the module `{}` imports `{}`, which does not come before it", {module, imported});
    }
  }
}

/// Reports the parts of a definition that its role has no use for.
inline void check_parts_suit_role(context& check, symbol declared) {
  store const& ir = check.ir;
  definition const& parts = ir.definition_of(declared);
  role const kind = ir[declared].role;
  bool const runs = is_callable_member(kind);
  auto const forbid = [&](bool has, char const* part) {
    if (has) check.report("UnexpectedPart", "the {} `{}` cannot have {}", {kind, declared, part});
  };
  forbid(present(parts.body) && !runs && kind != role::module, "a body");
  forbid((present(parts.parameters) || present(parts.receiver)) && !runs, "parameters");
  forbid(present(parts.type_parameters) && !runs && !is_nominal(kind), "type parameters");
  forbid(!parts.imports.empty() && kind != role::module, "imports");
  forbid(ir[declared].is(flags::sealed) && kind != role::interface, "the flag `sealed`");
  forbid(ir[declared].is(flags::mutable_) && (runs || is_nominal(kind)), "the flag `mutable`");
}

/// Checks one declaration without its members and its body. The type parameters round it are in scope.
inline void check_declaration(context& check, symbol declared) {
  store const& ir = check.ir;
  role const kind = ir[declared].role;
  check.check_text(ir.definition_of(declared).doc);
  for (attribute const found : ir.definition_of(declared).attributes) check.check_text(found.value);
  check_parts_suit_role(check, declared);
  check_type_parameters(check, declared);
  if (kind == role::module) check_imports(check, declared);
  if (is_nominal(kind)) check_nominal(check, declared);
  if (is_callable_member(kind)) check_callable(check, declared);
  if (kind == role::variable || kind == role::field)
    check[declared].is_broken = !check_value_type(check, ir[declared].type);
  show_type_parameters(check, declared, false);
}

}  // namespace tempest::detail::validation
