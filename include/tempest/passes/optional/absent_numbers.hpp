// Holds each sized number that the target lacks in a type that it has.
//
//     let low(n: Int32): UInt8 { uint8_from_int32(n) }
//  => let low(n: Int32): Int32 { n & 255 }
//
// Each keeps its value, but for a UInt64, which is the Int64 with the same bits. A UInt32 is an Int64.
#pragma once

#include <tempest/passes/optional/numbers/arithmetic.hpp>
#include <tempest/passes/rewriting/type_replacement.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct absent_numbers : pass {
  static constexpr std::string_view tag = "absent_numbers";

  static bool has_work(store const& ir, target_rules const& rules) {
    return may_have_types(ir, sized_number_kinds & ~rules.own.types);
  }

  static void run(lowering<absent_numbers>& context) {
    store& ir = context.ir;
    coder make(ir);
    auto const is_absent = [&](type of) {
      return is_sized_number(of) && !contains(context.rules.own.types, ir[of].kind);
    };
    auto const on_type = [&](type old, type rebuilt) {
      if (!is_absent(old)) return rebuilt;
      return old == type::uint32 ? type::int64 : about_number(old).carrier;
    };
    type_replacement(make, on_type, [&](ref old, ref node) {
      if (!ir.is<operation>(old) || group_of(ir.as<operation>(old).id) != op_group::number_casts) return node;
      ref const before = ir[ir.as<operation>(old).operands].front(),
                value = ir[ir.as<operation>(node).operands].front();
      if (is_absent(ir.type_of(old))) return wrapped(make, about_number(ir.type_of(old)), value);
      if (!is_absent(ir.type_of(before))) return node;
      return ir.type_of(before) == type::uint32 ? make.apply(op::int64_to_int32_unsafe, {value}) : value;
    }).run();
  }

 private:
  static ref wrapped(coder& make, number_type const& number, ref value) {
    detail::number_coder numbers(make);
    if (number.id == type::uint32) return numbers.convert(number, about_number(type::int64), value);
    if (numbers.keeps_value(number, value)) return value;
    if (number.is_float) return make.apply(op::float64_round32, {value});
    bool const has_only_low_bits =
        numbers.keeps_value(about_number(number.bits == 8 ? type::uint8 : type::uint16), value);
    ref const low = has_only_low_bits ? value : make.apply(op::int32_and, {value, make.int32((1 << number.bits) - 1)});
    if (!number.is_signed) return low;
    // No step of this overflows, as a shift to the left and back would. So wide integers need no wrap.
    ref const sign = make.int32(1 << (number.bits - 1));
    return make.apply(op::int32_sub, {make.apply(op::int32_xor, {low, sign}), sign});
  }
};

}  // namespace tempest
