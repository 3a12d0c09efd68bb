// Which types may be written where.
#pragma once

#include <algorithm>

#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

inline bool stands_for_keys(store const& ir, symbol parameter) {
  auto const& attributes = ir.definition_of(parameter).attributes;
  return std::any_of(attributes.begin(), attributes.end(), [&ir](attribute found) { return ir[found.key] == "key"; });
}

/// For what a type parameter with the attribute `key` may stand for.
inline bool check_key(context& check, type key) {
  if (key == type::int32 || key == type::string || check.is_excused(key)) return true;
  if (check.ir.types.kind(key) == type_kind::parameter && stands_for_keys(check.ir, check.ir[key].declared))
    return true;
  return check.report(
      "InvalidKey", "`{}` cannot be a map's key", {key},
      "a key is a plain value, or a type parameter with the attribute `key`, which takes Int32 or String");
}

/// For a type that is kept, or that is within another. `use` ends the sentence "it cannot be".
inline bool check_stored(context& check, type of, char const* use) {
  type_kind const kind = check.ir.types.kind(of);
  if (kind == type_kind::count) return check.report("InvalidType", "`{}` is only the length of an array", {of});
  return !contains(place_kinds, kind) ||
         check.report("Escapes", "a `{}` could outlive what it stands for, so it cannot be {}", {of, use});
}

inline bool check_array(context& check, type array) {
  type_shape const& count = check.ir[check.ir.types.argument(array, 1)];
  if (count.kind == type_kind::count && count.length >= 1 && count.length <= max_array_length) return true;
  return check.report("InvalidType", "an array's length is a number from 1 to {}", {std::size_t{max_array_length}});
}

/// Checks the count and the bounds of the type arguments of `generic`, which are sound. `instance` is the receiver of
/// a method.
inline bool check_type_arguments(context& check, symbol generic, types given, type instance = type::none) {
  store& ir = check.ir;
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  auto const arguments = ir[given];
  if (parameters.size() != arguments.size()) {
    return check.report("TypeArguments", "`{}` takes {} type arguments, and is given {}",
                        {generic, parameters.size(), arguments.size()});
  }
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (!check_stored(check, arguments[index], "a type argument")) return false;
    if (stands_for_keys(ir, parameters[index]) && !check_key(check, arguments[index])) return false;
    for (type bound : ir[ir.definition_of(parameters[index]).supertypes]) {
      bound = substitute(ir, bound, parameters, arguments);
      if (present(instance) && check.is_usable(bound)) bound = instantiate(ir, bound, instance);
      if (!check.is_below(arguments[index], bound) && !meets_bound(ir, arguments[index], bound)) {
        return check.report("TypeArguments", "`{}` is not a subtype of `{}`, the bound of `{}`",
                            {arguments[index], bound, parameters[index]});
      }
    }
  }
  return true;
}

/// Checks a type whose parts are sound.
inline bool check_shape(context& check, type of) {
  store& ir = check.ir;
  type_shape const& shape = ir[of];
  std::size_t const count = ir[shape.arguments].size();
  if (shape.kind == type_kind::parameter) {
    return (ir[shape.declared].role == role::type_parameter && check[shape.declared].is_visible) ||
           check.report("OutOfScope", "the type parameter `{}` is not in scope here", {shape.declared});
  }
  if (shape.kind == type_kind::nominal) {
    if (!is_nominal(ir[shape.declared].role) || check[shape.declared].rank == 0) {
      return check.report("InvalidType", "`{}` is not a class or interface of this program", {shape.declared});
    }
    if (check[shape.declared].rank > check[check.module].rank) {
      return check.report("OutOfScope", "the type `{}` is from a module that comes after this one", {shape.declared});
    }
    return check_type_arguments(check, shape.declared, shape.arguments);
  }
  if (shape.kind == type_kind::function) return check_stored(check, shape.result, "a result");
  if (shape.kind == type_kind::count) return true;
  for (type const part :
       ir[shape.arguments].first(std::min<std::size_t>(count, shape.kind == type_kind::array ? 1 : 2))) {
    if (!check_stored(check, part, "within another type")) return false;
  }
  if (shape.kind == type_kind::nullable) {
    return (count == 1 && !ir.types.is_nullable(ir.types.argument(of))) ||
           check.report("InvalidType", "a nullable type has one argument, which is not nullable");
  }
  if (count != about(shape.kind).arity) {
    return check.report("TypeArguments", "`{}` takes {} type arguments, and is given {}",
                        {about(shape.kind).name, std::size_t{about(shape.kind).arity}, count});
  }
  if (shape.kind == type_kind::array) return check_array(check, of);
  if (!contains(keyed_kinds, shape.kind)) return true;
  return check.plain_values.has(ir.types.argument(of)) || check_key(check, ir.types.argument(of));
}

inline bool check_value_type(context& check, type of);

/// Whether the type is sound here. A faulty one is reported once.
inline bool check_type(context& check, type of) {
  if (!present(of)) return check.report("InvalidType", "a type is missing here");
  if (of <= last_basic_type || check[of].sound_in == check.scope) return true;
  if (check[of].is_broken) return false;
  bool sound = check.measure(of).is_within_limits() ||
               check.report("NestingTooDeep", "this type nests more than {} deep or has more than {} parts",
                            {std::size_t{max_type_depth}, std::size_t{max_type_size}});
  for (type const part : check.ir.types.arguments(of)) sound = sound && check_value_type(check, part);
  if (check.ir.types.kind(of) == type_kind::function) sound = sound && check_type(check, check.ir[of].result);
  sound = sound && check_shape(check, of);
  check[of] = {sound ? check.scope : 0, !sound};
  return sound;
}

inline bool check_value_type(context& check, type of) {
  return of != type::void_ ? check_type(check, of)
                           : check.report("InvalidType", "only a result can be Void", {}, "Empty is the unit type");
}

/// Brings the type parameters of `generic` into scope, or takes them out.
inline void show_type_parameters(context& check, symbol generic, bool visible) {
  auto const parameters = check.ir[check.ir.definition_of(generic).type_parameters];
  for (symbol const parameter : parameters) check[parameter].is_visible = visible;
  if (!visible && !parameters.empty()) ++check.scope;
}

}  // namespace tempest::detail::validation
