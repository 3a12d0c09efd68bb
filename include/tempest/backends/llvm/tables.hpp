// LLVM's instructions for the operations.
#pragma once

#include <string_view>

#include <tempest/backends/c/tables/math.hpp>
#include <tempest/emit/op_table.hpp>

namespace tempest::llvm {

/// One that is followed by a type and two operands of that type.
constexpr op_spelling instruction(std::string_view mnemonic) { return spell::infix(mnemonic, prec::primary); }

/// A pattern is the whole instruction for one operand, or a constant if there is none.
// clang-format off
inline constexpr op_row instructions[] = {
    {op::boolean_not, spell::pattern("xor i1 $0, true")},
    {op::boolean_eq, instruction("icmp eq")},
    {op::boolean_ne, instruction("icmp ne")},

    {op::int32_add, instruction("add")},
    {op::int32_sub, instruction("sub")},
    {op::int32_mul, instruction("mul")},
    {op::int32_and, instruction("and")},
    {op::int32_or, instruction("or")},
    {op::int32_xor, instruction("xor")},
    {op::int32_div_positive, instruction("sdiv")},
    {op::int32_rem_positive, instruction("srem")},
    {op::int32_shl_small, instruction("shl")},
    {op::int32_shr_small, instruction("ashr")},
    {op::int32_ushr_exact, instruction("lshr")},
    {op::int32_ushr_loose, instruction("lshr")},
    {op::int32_eq, instruction("icmp eq")},
    {op::int32_ne, instruction("icmp ne")},
    {op::int32_lt, instruction("icmp slt")},
    {op::int32_le, instruction("icmp sle")},
    {op::int32_gt, instruction("icmp sgt")},
    {op::int32_ge, instruction("icmp sge")},
    {op::int32_not, spell::pattern("xor i32 $0, -1")},
    {op::int32_neg, spell::pattern("sub i32 0, $0")},
    {op::int32_to_int64, spell::pattern("sext i32 $0 to i64")},
    {op::int32_to_float64, spell::pattern("sitofp i32 $0 to double")},

    {op::int64_add, instruction("add")},
    {op::int64_sub, instruction("sub")},
    {op::int64_mul, instruction("mul")},
    {op::int64_and, instruction("and")},
    {op::int64_or, instruction("or")},
    {op::int64_xor, instruction("xor")},
    {op::int64_div_positive, instruction("sdiv")},
    {op::int64_rem_positive, instruction("srem")},
    {op::int64_shl_small, instruction("shl")},
    {op::int64_shr_small, instruction("ashr")},
    {op::int64_ushr_exact, instruction("lshr")},
    {op::int64_ushr_loose, instruction("lshr")},
    {op::int64_eq, instruction("icmp eq")},
    {op::int64_ne, instruction("icmp ne")},
    {op::int64_lt, instruction("icmp slt")},
    {op::int64_le, instruction("icmp sle")},
    {op::int64_gt, instruction("icmp sgt")},
    {op::int64_ge, instruction("icmp sge")},
    {op::int64_not, spell::pattern("xor i64 $0, -1")},
    {op::int64_neg, spell::pattern("sub i64 0, $0")},
    {op::int64_to_int32_unsafe, spell::pattern("trunc i64 $0 to i32")},
    {op::int64_to_float64_unsafe, spell::pattern("sitofp i64 $0 to double")},

    {op::float64_add, instruction("fadd")},
    {op::float64_sub, instruction("fsub")},
    {op::float64_mul, instruction("fmul")},
    {op::float64_div_nonzero, instruction("fdiv")},
    {op::float64_ieee_eq, instruction("fcmp oeq")},
    {op::float64_ieee_ne, instruction("fcmp une")},
    {op::float64_ieee_lt, instruction("fcmp olt")},
    {op::float64_ieee_le, instruction("fcmp ole")},
    {op::float64_neg, spell::pattern("fneg double $0")},
    {op::float64_sqrt, spell::function("llvm.sqrt.f64")},
    {op::float64_quotient, instruction("fdiv")},
    {op::float64_equals, instruction("fcmp oeq")},
    {op::float64_below, instruction("fcmp olt")},
    {op::float64_at_most, instruction("fcmp ole")},

    {op::int8_from_int32, spell::pattern("trunc i32 $0 to i8")},
    {op::int8_to_int32, spell::pattern("sext i8 $0 to i32")},
    {op::int16_from_int32, spell::pattern("trunc i32 $0 to i16")},
    {op::int16_to_int32, spell::pattern("sext i16 $0 to i32")},
    {op::uint8_from_int32, spell::pattern("trunc i32 $0 to i8")},
    {op::uint8_to_int32, spell::pattern("zext i8 $0 to i32")},
    {op::uint16_from_int32, spell::pattern("trunc i32 $0 to i16")},
    {op::uint16_to_int32, spell::pattern("zext i16 $0 to i32")},
    {op::uint32_from_int32, spell::same},
    {op::uint32_to_int32, spell::same},
    {op::uint64_from_int64, spell::same},
    {op::uint64_to_int64, spell::same},
    {op::float32_from_float64, spell::pattern("fptrunc double $0 to float")},
    {op::float32_to_float64, spell::pattern("fpext float $0 to double")},

    {op::enum_case, spell::same},
    {op::enum_value, spell::same},
    {op::enum_eq, instruction("icmp eq")},
    {op::enum_ne, instruction("icmp ne")},

    {op::string_begin, spell::pattern("0")},
    {op::index_none, spell::pattern("-1")},
    {op::index_eq, instruction("icmp eq")},
    {op::index_ne, instruction("icmp ne")},
    {op::index_lt, instruction("icmp slt")},
    {op::index_le, instruction("icmp sle")},
    {op::index_gt, instruction("icmp sgt")},
    {op::index_ge, instruction("icmp sge")},
};
// clang-format on

/// Each of the rest is the runtime's function of its own name.
inline constexpr op_table const& operation_table = completed_table<spell::custom, instructions, c::math_functions>;

}  // namespace tempest::llvm
