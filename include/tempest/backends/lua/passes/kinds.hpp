// What Lua's own passes leave for its printer, and the questions about values that both ask.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tempest/ir/module_parts.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

// From `module_locals`.

/// A module's declaration that its file holds in a local.
inline constexpr trait kept_local = trait::own_0;
/// A module's declaration that other files use, so that it must be in `exports` or `private` even if it is a local.
inline constexpr trait published = trait::own_1;
/// A module whose file for this part holds its imports in one table, as they are too many to be locals.
constexpr trait has_import_table(module_part part) {
  return part == module_part::product ? trait::own_2 : trait::own_3;
}

// From `binding_marks`.

/// A local function or a module's variable that a closure mentions before its definition is complete.
inline constexpr trait declared_ahead = trait::own_4;
/// A local without a value, which the attempt in the next statement assigns, and so can declare.
inline constexpr trait declared_by_attempt = trait::own_5;
/// A parameter for which a caller may give `nil`, which the function first replaces by `temper.null`.
inline constexpr trait may_get_nil = trait::own_6;
/// A constant whose only null is `temper.null`.
inline constexpr trait never_nil = trait::own_7;

/// A function with a local of an error type. An editor's checker cannot follow its handlers, and would infer a wrong
/// result.
inline constexpr trait holds_error = trait::own_9;

/// From `recursive_accessors`: a getter or setter that may be running several times at once.
inline constexpr trait reentrant = trait::own_8;

// From `field_accessors`.

/// A class with such accessors. Its `__index` is then a function, which a call of its own methods goes round.
inline constexpr trait has_field_accessors = trait::own_10;
/// A field that only Temper code uses, as host code has the accessors.
inline constexpr trait behind_accessors = trait::own_11;
/// Such a field is spelled as this and then its getter, and no other member is. See `adjusted_spellings`.
inline constexpr std::string_view storage_prefix = "_own_";

// From `dispatch_marks`.

/// An interface's member that is called through the runtime, which prefers the twin of the object's own member.
inline constexpr trait dispatched_unchecked = trait::own_12;
/// An interface's getter that may stand before a field, which a read then tries first.
inline constexpr trait tries_storage = trait::own_15;
/// A member whose twin the runtime is told of.
inline constexpr trait lists_twin = trait::own_13;
/// A type whose objects may have `__eq`.
inline constexpr trait equatable = trait::own_14;

/// An operand that must be copied before a later one is evaluated.
struct held {
  static constexpr std::string_view tag = "held";
  static constexpr word extension = 16;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<held>(node).value; }
};

/// An Int32 that need only be right but for a multiple of 2^32, as the next statement wraps it.
struct low_bits {
  static constexpr std::string_view tag = "low_bits";
  static constexpr word extension = 17;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<low_bits>(node).value; }
};

/// A `string_next`, where `code` already has the code point at that index, less `offset`.
struct scanned_step {
  static constexpr std::string_view tag = "scanned_step";
  static constexpr word extension = 18;
  ref code;
  std::int32_t offset;
  ref step;

  /// It reads the code point again, and stops if `code` is not as claimed.
  static ref meaning(store& ir, ref node) {
    auto const [code, offset, step] = ir.as<scanned_step>(node);
    ref const found = ir.add(operation{op::string_get, ir.as<operation>(step).operands}, type::int32);
    ref const added = ir.add(int32_literal{offset}, type::int32);
    ref const claimed = ir.add(operation{op::int32_add, ir.sequence({code, added})}, type::int32);
    ref const agrees = ir.add(operation{op::int32_eq, ir.sequence({found, claimed})}, type::boolean);
    name const message = ir.names.intern("a pass is at fault: a scan does not hold the code point at its index");
    ref const fault = ir.add(error{message}, ir.type_of(node), ir.position_of(node));
    return ir.add(if_{agrees, step, fault}, ir.type_of(node), ir.position_of(node));
  }
};

/// Does nothing, and tells an editor that later code casts the variable to these types.
struct cast_note {
  static constexpr std::string_view tag = "cast_note";
  static constexpr word extension = 19;
  static constexpr effects does = effects::statement;
  symbol variable;
  types targets;

  static ref meaning(store& ir, ref node) { return ir.add(block{}, type::void_, ir.position_of(node)); }
};

/// The text, with as many `_` after it as keep it apart from the names of the member's neighbours.
inline name name_beside(store& ir, symbol member, std::string text) {
  auto const has_it = [&](symbol other) { return ir.name_of(other) == text; };
  while (std::ranges::any_of(ir.definition_of(ir[member].owner).members, has_it)) text += '_';
  return ir.names.intern(text);
}

/// Whether a callable's parameters and result have annotations. A member's are in its class, unless they have a text.
inline bool is_annotated(store const& ir, symbol id) {
  if (ir[id].role == role::function && ir[id].is(trait::unguarded)) return true;
  if (!is_public(ir, id) || !is_callable_member(ir[id].role)) return false;
  return !is_instance_member(ir[id].role) || ir[id].role == role::constructor ||
         ir[ir.definition_of(id).doc].find('@') != std::string_view::npos;
}

/// Whether a call of this member may name it in its class, where the file has that at hand.
inline bool may_skip_index(store const& ir, symbol member) {
  return ir[member].role == role::method && ir[ir[member].owner].is(has_field_accessors);
}

/// Whether `false` is among a type's values.
inline bool has_false(store const& ir, type of) {
  of = ir.types.non_null(of);
  return of == type::boolean || of == type::any || of == type::invalid || ir[of].kind == type_kind::parameter;
}

/// Whether null is among a type's values. Host code may give `nil` for any null.
inline bool has_nil(store const& ir, type of) {
  return of != type::boolean && (ir.types.is_nullable(of) || has_false(ir, of));
}

inline ref unwidened(store const& ir, ref node) {
  while (ir.is<upcast, some, held>(node)) node = field<"value", upcast, some, held>(ir, node);
  return node;
}

/// What the runtime keeps in its tables is never `nil`.
inline bool may_be_nil(store const& ir, ref node) {
  node = unwidened(ir, node);
  if (is_form_of(ir, node, op::list_get) || is_operation(ir, node, op::map_get)) return false;
  return !ir.is<null_literal, non_null>(node) && has_nil(ir, ir.type_of(node));
}

/// Whether `and` and `or` are sure to take it for true.
inline bool is_truthy(store const& ir, ref node) {
  node = unwidened(ir, node);
  if (is_constant(ir, node)) return !is_boolean(ir, node, false);
  return !may_be_nil(ir, node) && !has_false(ir, ir.type_of(node));
}

inline bool is_int32_sum(store const& ir, ref node) {
  return is_form_of(ir, node, op::int32_add) || is_form_of(ir, node, op::int32_sub);
}

/// Whether the type is an interface, or a nullable one.
inline bool is_of_interface(store const& ir, type of) {
  return ir[ir[ir.types.non_null(of)].declared].role == role::interface;
}

/// The value of float arithmetic on literals, which Lua works out as it compiles.
inline std::optional<double> folded(store const& ir, ref node) {
  if (ir.is<float64_literal>(node)) return ir.as<float64_literal>(node).value.get();
  if (!ir.is<operation>(node) || ir.type_of(node) != type::float64) return std::nullopt;
  auto const [id, operands] = ir.as<operation>(node);
  bool const is_arithmetic = is_on_floats(id) || id == op::float64_quotient;
  if (!is_arithmetic || ir[operands].size() > 2) return std::nullopt;
  auto const right = folded(ir, ir[operands].back());
  auto const left = right && ir[operands].size() == 2 ? folded(ir, ir[operands].front()) : right;
  if (!left || !right) return std::nullopt;
  switch (id) {
    case op::float64_add: return *left + *right;
    case op::float64_sub: return *left - *right;
    case op::float64_mul: return *left * *right;
    case op::float64_div:
    case op::float64_quotient:
    case op::float64_div_nonzero: return *right == 0 ? std::nullopt : std::optional(*left / *right);
    case op::float64_neg: return -*left;
    default: return std::nullopt;
  }
}

inline bool is_negative_zero(std::optional<double> value) { return value && *value == 0 && std::signbit(*value); }

}  // namespace tempest::lua
