// The operations for which both C and LLVM IR call the C library.
#pragma once

#include <tempest/emit/op_table.hpp>

namespace tempest::c {

// clang-format off
inline constexpr op_row math_functions[] = {
    {op::float64_abs, spell::function("fabs")},
    {op::float64_rem_nonzero, spell::function("fmod")},
    {op::float64_pow, spell::function("pow")},
    {op::float64_atan2, spell::function("atan2")},
    {op::float64_acos, spell::function("acos")},
    {op::float64_asin, spell::function("asin")},
    {op::float64_atan, spell::function("atan")},
    {op::float64_ceil, spell::function("ceil")},
    {op::float64_cos, spell::function("cos")},
    {op::float64_cosh, spell::function("cosh")},
    {op::float64_exp, spell::function("exp")},
    {op::float64_expm1, spell::function("expm1")},
    {op::float64_floor, spell::function("floor")},
    {op::float64_log, spell::function("log")},
    {op::float64_log10, spell::function("log10")},
    {op::float64_log1p, spell::function("log1p")},
    {op::float64_sin, spell::function("sin")},
    {op::float64_sinh, spell::function("sinh")},
    {op::float64_tan, spell::function("tan")},
    {op::float64_tanh, spell::function("tanh")},
};
// clang-format on

}  // namespace tempest::c
