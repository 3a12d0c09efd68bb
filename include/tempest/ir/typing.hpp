// Relations between types: substitution, supertypes, matching, and the types of members and operations.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <tempest/ir/store.hpp>

namespace tempest {

/// What a function type's `thrown` holds for an error type. That is none for Error itself, which any failure is.
inline type as_thrown(store const& ir, type error_type) {
  declaration const& declared = ir[ir[error_type].declared];
  return declared.is(flags::error) ? type::none : error_type;
}

/// `in`, with each of `parameters` replaced by the argument beside it. An absent argument leaves its parameter.
inline type substitute(store const& ir, type in, std::span<symbol const> parameters, std::span<type const> arguments) {
  type_shape shape = ir[in];
  if (shape.is_open == 0 || parameters.empty()) return in;
  if (shape.kind == type_kind::parameter) {
    auto const index =
        static_cast<std::size_t>(std::find(parameters.begin(), parameters.end(), shape.declared) - parameters.begin());
    return index < parameters.size() && index < arguments.size() && present(arguments[index]) ? arguments[index] : in;
  }
  std::vector<type> inner;
  for (type const argument : ir[shape.arguments]) inner.push_back(substitute(ir, argument, parameters, arguments));
  if (shape.kind == type_kind::nullable) return ir.types.nullable(inner.front());
  shape.arguments = ir.types.sequence(inner);
  shape.result = substitute(ir, shape.result, parameters, arguments);
  if (present(shape.thrown)) shape.thrown = as_thrown(ir, substitute(ir, shape.thrown, parameters, arguments));
  return ir.types.intern(shape);
}

/// A type written within the class or interface of `instance`, as it is for that instance.
inline type instantiate(store const& ir, type in, type instance) {
  type_shape const& shape = ir[instance];
  return substitute(ir, in, ir[ir.definition_of(shape.declared).type_parameters], ir[shape.arguments]);
}

/// `of` and every type above it but AnyValue, breadth first, each declaration once. Bounds are above a parameter.
inline std::vector<type> ancestry(store const& ir, type of) {
  std::vector<type> found{of};
  bool is_chain = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    type const below = found[next];
    type_shape const& shape = ir[below];
    if (is_core(shape.kind) && about(shape.kind).supertype != type_kind::none) {
      found.push_back(ir.types.core(about(shape.kind).supertype, shape.arguments));
    }
    for (type const written : ir[ir.definition_of(shape.declared).supertypes]) {
      auto const is_same = [&](type seen) {
        return ir[seen].kind == ir[written].kind && ir[seen].declared == ir[written].declared;
      };
      // A chain of single supertypes cannot come back to a type, so it needs no search.
      is_chain = is_chain && next + 1 == found.size() && found.size() <= ir.symbol_count();
      if (is_chain || std::none_of(found.begin(), found.end(), is_same)) {
        found.push_back(shape.kind == type_kind::nominal ? instantiate(ir, written, below) : written);
      }
    }
  }
  return found;
}

/// `of` seen as the core type `kind`, or as the class, interface or parameter `declared`; none if it is not one.
inline type view_as(store const& ir, type of, type_kind kind, symbol declared = symbol::none) {
  auto const fits = [&](type seen) { return ir[seen].kind == kind && ir[seen].declared == declared; };
  if (fits(of)) return of;
  if (is_core(ir[of].kind)) {
    return about(ir[of].kind).supertype == kind ? ir.types.core(kind, ir[of].arguments) : type::none;
  }
  // A chain of single supertypes is followed only as far as need be.
  for (word steps = 0; ir[of].kind == type_kind::nominal && steps < ir.symbol_count(); ++steps) {
    auto const written = ir[ir.definition_of(ir[of].declared).supertypes];
    if (written.empty()) return type::none;
    if (written.size() > 1) break;
    of = instantiate(ir, written.front(), of);
    if (fits(of)) return of;
  }
  for (type const above : ancestry(ir, of)) {
    if (fits(above)) return above;
  }
  return type::none;
}

/// Whether the two are equal, or an `upcast` leads from `below` to `above`.
inline bool is_subtype(store const& ir, type below, type above) {
  if (below == above || (above == type::any && below != type::void_)) return true;
  if (ir.types.is_nullable(below) && ir.types.is_nullable(above)) {
    return is_subtype(ir, ir.types.argument(below), ir.types.argument(above));
  }
  return view_as(ir, below, ir[above].kind, ir[above].declared) == above;
}

/// Whether a type argument is within a bound. That is nullable only if it is a type parameter's argument.
inline bool meets_bound(store const& ir, type argument, type bound) {
  return is_subtype(ir, argument, bound) || is_subtype(ir, argument, ir.types.non_null(bound));
}

/// The type of a function, field or member, for a receiver of type `receiver` (none for a function) and these
/// arguments for its own type parameters. None if the receiver has no such member.
inline type member_type(store const& ir, symbol member, type receiver, types type_arguments = types::none) {
  auto const own = ir[ir.definition_of(member).type_parameters];
  if (!present(receiver)) return substitute(ir, ir[member].type, own, ir[type_arguments]);
  type const instance = view_as(ir, receiver, type_kind::nominal, ir[member].owner);
  if (!present(instance)) return type::none;
  if (own.empty()) return instantiate(ir, ir[member].type, instance);
  auto const outer = ir[ir.definition_of(ir[member].owner).type_parameters];
  std::vector<symbol> parameters(outer.begin(), outer.end());
  parameters.insert(parameters.end(), own.begin(), own.end());
  std::vector<type> arguments(ir.types.arguments(instance).begin(), ir.types.arguments(instance).end());
  arguments.insert(arguments.end(), ir[type_arguments].begin(), ir[type_arguments].end());
  return substitute(ir, ir[member].type, parameters, arguments);
}

/// Fills the absent `arguments` so that `pattern` becomes `actual` or a supertype of it, as far as their shapes agree.
inline void infer(store const& ir, type pattern, type actual, std::span<symbol const> parameters,
                  std::span<type> arguments) {
  type_shape const& wanted = ir[pattern];
  if (wanted.is_open == 0 || !present(actual) || actual == type::never) return;
  if (wanted.kind == type_kind::parameter) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (parameters[index] == wanted.declared && !present(arguments[index])) arguments[index] = actual;
    }
  } else if (wanted.kind == type_kind::nullable) {
    infer(ir, ir.types.argument(pattern), ir.types.non_null(actual), parameters, arguments);
  } else {
    type_shape const& seen = ir[view_as(ir, actual, wanted.kind, wanted.declared)];
    auto const patterns = ir[wanted.arguments], actuals = ir[seen.arguments];
    for (std::size_t index = 0; index < std::min(patterns.size(), actuals.size()); ++index) {
      infer(ir, patterns[index], actuals[index], parameters, arguments);
    }
    infer(ir, wanted.result, seen.result, parameters, arguments);
  }
}

/// As Temper writes it, for messages. Cut short past `room` characters.
inline std::string type_text(store const& ir, type of, std::size_t room = 200) {
  std::string text;
  auto const write = [&](auto const& self, type part) -> void {
    if (text.size() > room) return;
    type_shape const& shape = ir[part];
    auto const write_arguments = [&](char open, char close) {
      text += open;
      for (type const& argument : ir[shape.arguments]) {
        if (&argument != ir[shape.arguments].data()) text += ", ";
        self(self, argument);
      }
      text += close;
    };
    if (shape.kind == type_kind::nullable) {
      bool const wraps = ir.types.kind(ir.types.argument(part)) == type_kind::function;
      if (wraps) {
        write_arguments('(', ')');
      } else {
        self(self, ir.types.argument(part));
      }
      text += '?';
    } else if (shape.kind == type_kind::count) {
      text += std::to_string(shape.length);
    } else if (shape.kind == type_kind::function) {
      text += "fn ";
      write_arguments('(', ')');
      text += ": ";
      self(self, shape.result);
      if (shape.bubbles != 0) text += present(shape.thrown) ? " throws " : " throws Bubble";
      if (present(shape.thrown)) self(self, shape.thrown);
    } else {
      text += is_core(shape.kind) ? about(shape.kind).name : ir.name_of(shape.declared);
      if (present(shape.arguments)) write_arguments('<', '>');
    }
  };
  write(write, of);
  return text.size() > room ? text.substr(0, room) + "..." : text;
}

}  // namespace tempest
