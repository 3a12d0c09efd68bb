// Error types: the classes and interfaces below `Error`, which std's module `errors` declares.
#pragma once

#include <string_view>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

inline constexpr std::string_view errors_module_path = "errors";

/// None if the program has no std.
inline symbol find_std(store const& ir) {
  for (symbol const library : ir.libraries) {
    if (ir.name_of(library) == "std") return library;
  }
  return symbol::none;
}

inline symbol find_std_module(store const& ir, std::string_view path) { return member_named(ir, find_std(ir), path); }

/// The interface Error, or none if the program lacks it.
inline symbol find_error_root(store const& ir) {
  for (symbol const member : ir.definition_of(find_std_module(ir, errors_module_path)).members) {
    if (ir[member].is(flags::error) && !present(ir.definition_of(member).supertypes)) return member;
  }
  return symbol::none;
}

/// Whether it is Error, or a class or interface below that.
inline bool is_error_type(store const& ir, type of) {
  if (ir[of].kind != type_kind::nominal) return false;
  return std::ranges::any_of(ancestry(ir, of), [&](type above) { return ir[ir[above].declared].is(flags::error); });
}

/// After `thrown_errors`: the error interface that an error type extends. None for Error itself, and for other types.
inline symbol error_base_of(store const& ir, symbol nominal) {
  for (type const above : ir[ir.definition_of(nominal).supertypes]) {
    if (ir[ir[above].declared].is(flags::error)) return ir[above].declared;
  }
  return symbol::none;
}

inline bool is_throw(store const& ir, ref node) { return ir.is<bubble>(node) && present(ir.as<bubble>(node).error); }

/// Whether a throw only sends on the error that made a cleanup run, which a `synthetic` local holds.
inline bool is_passed_on(store const& ir, ref throwing) {
  declaration const& holder = ir[variable_read_by(ir, ir.as<bubble>(throwing).error)];
  return holder.is(flags::synthetic) && holder.is(flags::mutable_);
}

/// The name of the error class that says why this node fails, if it is an `await` or such an operation; else empty.
inline std::string_view core_error_of(store const& ir, ref source) {
  if (!ir.is<operation>(source)) return ir.is<await>(source) ? "BrokenPromise" : "";
  switch (ir.as<operation>(source).id) {
    case op::string_to_int32:
    case op::string_to_int64:
    case op::string_to_float64: return "ParseError";
    case op::map_get:
    case op::map_builder_remove: return "MissingKey";
    case op::string_from_code_point:
    case op::string_from_code_points:
    case op::string_builder_append_code_point: return "InvalidCodePoint";
    case op::promise_result: return "BrokenPromise";
    default: return "";
  }
}

/// Of an `or_else` or a `try_`.
inline ref handler_of(store const& ir, ref node) {
  return ir.is<try_>(node) ? ir.as<try_>(node).handler : ir.as<or_else>(node).fallback;
}

/// Calls `visit(ref)` for each `caught` that belongs to this handler, and not to one within it.
template <class Visit>
void for_caught(store const& ir, ref handler, Visit const& visit) {
  if (!search::for_optional_operations().may_match(ir, handler)) return;
  if (ir.is<or_else, try_>(handler)) return for_caught(ir, field<"body", or_else, try_>(ir, handler), visit);
  if (is_operation(ir, handler, op::caught)) return visit(handler);
  ir.for_children(handler, [&](ref part) { for_caught(ir, part, visit); });
}

/// Whether a handler looks at the error. If it does, a failure must reach it by being thrown, and not by a test.
inline bool looks_at_error(store const& ir, ref handler) {
  bool looks = false;
  if (ir.may_have(op_group::catching)) for_caught(ir, handler, [&looks](ref /*caught*/) { looks = true; });
  return looks;
}

/// After `caught_names`: the local that a handler's first statement declares for what it caught, or none.
inline symbol caught_variable(store const& ir, ref handler) {
  if (!ir.is<block>(handler) || !present(ir.as<block>(handler).statements)) return symbol::none;
  ref const first = ir[ir.as<block>(handler).statements].front();
  bool const is_caught = ir.is<let>(first) && is_operation(ir, ir.as<let>(first).value, op::caught);
  return is_caught ? ir.as<let>(first).variable : symbol::none;
}

}  // namespace tempest
