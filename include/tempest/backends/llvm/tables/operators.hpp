// The operations that are instructions. Each of the rest is a function of the C library or of the runtime.
#pragma once

#include <string_view>

#include <tempest/ir/claims.hpp>

namespace tempest::llvm {

/// The instruction for an operation on two values of one type, or nothing.
constexpr std::string_view binary_instruction(op id) {
  bool const can_divide = has_claim(id, claims::positive_divisor), can_compare = has_claim(id, claims::ieee);
  switch (as_int32(general_op(id))) {
    case op::int32_div_nonzero: return can_divide ? "sdiv" : "";
    case op::int32_rem_nonzero: return can_divide ? "srem" : "";
    case op::float64_eq: return can_compare ? "fcmp oeq" : "";
    case op::float64_ne: return can_compare ? "fcmp une" : "";
    case op::float64_lt: return can_compare ? "fcmp olt" : "";
    case op::float64_le: return can_compare ? "fcmp ole" : "";
    case op::int32_add: return "add";
    case op::int32_sub: return "sub";
    case op::int32_mul: return "mul";
    case op::int32_and: return "and";
    case op::int32_or: return "or";
    case op::int32_xor: return "xor";
    case op::boolean_eq:
    case op::index_eq:
    case op::int32_eq: return "icmp eq";
    case op::boolean_ne:
    case op::index_ne:
    case op::int32_ne: return "icmp ne";
    case op::index_lt:
    case op::int32_lt: return "icmp slt";
    case op::index_le:
    case op::int32_le: return "icmp sle";
    case op::index_gt:
    case op::int32_gt: return "icmp sgt";
    case op::index_ge:
    case op::int32_ge: return "icmp sge";
    case op::float64_add: return "fadd";
    case op::float64_sub: return "fsub";
    case op::float64_mul: return "fmul";
    case op::float64_div_nonzero: return "fdiv";
    default: return {};
  }
}

/// The instruction for a shift whose count needs no mask, or nothing.
constexpr std::string_view shift_instruction(op id) {
  if (!has_claim(id, claims::small_count)) return {};
  switch (as_int32(general_op(id))) {
    case op::int32_shl: return "shl";
    case op::int32_shr: return "ashr";
    case op::int32_ushr: return "lshr";
    default: return {};
  }
}

/// What goes before and after the operand of an operation on one value, or nothing.
struct unary_form {
  std::string_view before, after;
};

constexpr unary_form unary_instruction(op id) {
  switch (general_op(id)) {
    case op::boolean_not: return {"xor i1 ", ", true"};
    case op::int32_not: return {"xor i32 ", ", -1"};
    case op::int64_not: return {"xor i64 ", ", -1"};
    case op::int32_neg: return {"sub i32 0, ", ""};
    case op::int64_neg: return {"sub i64 0, ", ""};
    case op::float64_neg: return {"fneg double ", ""};
    case op::int32_to_int64: return {"sext i32 ", " to i64"};
    case op::int32_to_float64: return {"sitofp i32 ", " to double"};
    case op::int64_to_int32_unsafe: return {"trunc i64 ", " to i32"};
    case op::int64_to_float64_unsafe: return {"sitofp i64 ", " to double"};
    default: return {};
  }
}

}  // namespace tempest::llvm
