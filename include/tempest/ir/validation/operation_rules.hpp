// What the optional operations ask of their types, beyond their signatures.
#pragma once

#include <tempest/ir/enums.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// Whether some target holds values of this type as it does those of another, so that no test could tell them apart.
inline bool has_no_class(store const& ir, type of) {
  of = ir.types.non_null(of);
  return contains(optional_kinds, ir.types.kind(of)) || is_enum(ir, of) || ir[ir[of].declared].is(flags::value);
}

/// For a conversion or a test between `below` and a type above it.
inline bool check_never_any(context& check, type below, type above) {
  if (check.stage != program_stage::source || check.ir.types.non_null(above) != type::any) return true;
  return !has_no_class(check.ir, below) || check.report("TypeMismatch", "an AnyValue cannot hold a `{}`", {below});
}

/// An operation's type arguments, from its operands and its result.
struct operation_types {
  type first = type::none, result = type::none;  ///< Of its first operand, if it has one, and of itself.
  std::span<ref const> operands;
};

/// What the operation wants in the place of a type that it was given, or null.
inline char const* wanted_number(store const& ir, op id, operation_types given) {
  type subject = id == op::bytes_read ? given.result : given.first;
  if (id == op::bytes_builder_write || id == op::bytes_builder_write_at) {
    subject = ir.type_of(given.operands[given.operands.size() - 2]);
  }
  number_type const number = about_number(subject);
  if (id == op::float_div && !number.is_float) return "floats";
  if (id >= op::integer_div && id <= op::integer_shr && (number.is_float || number.bits == 0)) return "integers";
  if (number.bits == 0 || (id == op::number_convert && !is_number(given.result))) return "numbers";
  if (id == op::number_reinterpret && about_number(given.result).bits != number.bits) return "numbers of one size";
  return nullptr;
}

inline char const* wanted_enum(store const& ir, op id, operation_types given) {
  bool const makes_one = id == op::enum_case || id == op::enum_from_value;
  if (!is_enum(ir, makes_one ? given.result : given.first)) return "an enum";
  if (id != op::enum_case || ir.is<int32_literal>(given.operands.front())) return nullptr;
  return "a literal";
}

inline char const* wanted_place(store const& ir, op id, operation_types given) {
  ref const first = given.operands.front();
  if (id == op::array_new) {
    bool const fits = ir.is<list_literal>(first) && ir.types.kind(given.result) == type_kind::array &&
                      ir[ir.as<list_literal>(first).items].size() == ir.types.length_of(given.result);
    return fits ? nullptr : "a `list` of as many items as the array has";
  }
  if (id != op::address_of || is_operation(ir, first, op::array_get)) return nullptr;
  symbol const place = ir.is<get_field>(first) ? ir.as<get_field>(first).field : variable_read_by(ir, first);
  return ir[place].is(flags::mutable_) ? nullptr : "a mutable variable or field, or an array's item";
}

inline char const* wanted_by(context& check, op id, operation_types given) {
  store const& ir = check.ir;
  switch (group_of(id)) {
    case op_group::catching: {
      bool const is_raw = check.stage == program_stage::lowered && given.result == type::any;
      return is_raw || is_error_type(ir, given.result) ? nullptr : "an error type";
    }
    case op_group::causes:
      return ir[given.first].declared == find_error_root(ir) && is_error_type(ir, given.first) ? nullptr : "Error";
    case op_group::numbers: return wanted_number(ir, id, given);
    case op_group::enums:
    case op_group::enum_lookups: return wanted_enum(ir, id, given);
    case op_group::places: return wanted_place(ir, id, given);
    case op_group::derived: return check.plain_values.has(given.first) ? nullptr : "plain values";
    default: {
      bool const is_vague = id == op::any_eq && check.stage == program_stage::source && has_no_class(ir, given.first);
      return is_vague ? "values that have an identity, or that an AnyValue can hold" : nullptr;
    }
  }
}

/// The operands suit the operation's signature.
inline void check_optional_operation(context& check, ref node) {
  store const& ir = check.ir;
  auto const [id, operands] = ir.as<operation>(node);
  operation_types const given{present(operands) ? ir.type_of(ir[operands].front()) : type::none, ir.type_of(node),
                              ir[operands]};
  if (check.is_excused(given.result)) return;
  if (char const* const wanted = wanted_by(check, id, given)) {
    check.report("TypeMismatch", "`{}` is only for {}", {about(id).name, wanted});
  } else if (id == op::enum_case && !present(check.enums.named_by(node))) {
    check.report("InvalidEnum", "`{}` has no case with this value", {given.result});
  }
}

}  // namespace tempest::detail::validation
