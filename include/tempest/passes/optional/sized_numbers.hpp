// Does the arithmetic of every size of number in Int32, Int64 or Float64, so that a target needs only two casts for
// each.
//
//     a + b                                    // Both are UInt8.
//  => uint8_from_int32(uint8_to_int32(a) + uint8_to_int32(b))
#pragma once

#include <vector>

#include <tempest/passes/optional/numbers/arithmetic.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class number_lowering {
 public:
  explicit number_lowering(coder& make) : make_(make), ir_(make.ir), numbers_(make) {}

  ref lower(operation node, type result) {
    auto const operands = ir_[node.operands];
    if (node.id == op::bytes_read) return read(about_number(result), operands);
    if (node.id == op::bytes_builder_write) return write(operands);
    if (node.id == op::bytes_builder_write_at) return write_at(operands);
    number_type const number = about_number(ir_.type_of(operands.front()));
    ref const left = numbers_.carried(operands.front());
    ref const right = operands.size() == 2 ? numbers_.carried(operands.back()) : ref::none;
    if (node.id == op::number_to_string) return numbers_.text(number, left);
    if (node.id >= op::number_eq && node.id <= op::number_ge) {
      return numbers_.compare(number, relation{index_of(node.id) - index_of(op::number_eq)}, left, right);
    }
    return numbers_.sized(about_number(result), compute(node.id, number, about_number(result), left, right));
  }

 private:
  ref compute(op id, number_type const& number, number_type const& result, ref left, ref right) {
    auto const binary = [&](op of_integers, op of_floats = {}) {
      return numbers_.on_carrier(number, number.is_float ? of_floats : of_integers, {left, right});
    };
    switch (id) {
      case op::number_add: return binary(op::int32_add, op::float64_add);
      case op::number_sub: return binary(op::int32_sub, op::float64_sub);
      case op::number_mul: return binary(op::int32_mul, op::float64_mul);
      case op::number_neg:
        return numbers_.on_carrier(number, number.is_float ? op::float64_neg : op::int32_neg, {left});
      case op::number_convert: return numbers_.convert(number, result, left);
      case op::number_reinterpret: return numbers_.reinterpret(number, result, left);
      case op::float_div: return make_.apply(op::float64_quotient, {left, right});
      case op::integer_div: return numbers_.divide(number, op::int32_div, left, right);
      case op::integer_rem: return numbers_.divide(number, op::int32_rem, left, right);
      case op::integer_not: return numbers_.on_carrier(number, op::int32_not, {left});
      case op::integer_and: return binary(op::int32_and);
      case op::integer_or: return binary(op::int32_or);
      case op::integer_xor: return binary(op::int32_xor);
      default: return numbers_.shift(number, id == op::integer_shl, left, right);
    }
  }

  /// Among operations that come in the order 8, 16, 32 and 64 bits, Float32 and Float64.
  static op of_size(op of_one_byte, number_type const& number) {
    auto const integer_place = static_cast<word>(std::countr_zero(number.bits / 8));
    return op{index_of(of_one_byte) + integer_place + (number.is_float ? 2 : 0)};
  }

  /// One byte has no order, so its operation takes no such operand. That still runs, in its turn.
  ref with_order(number_type const& number, op of_one_byte, ref subject, ref operand, ref order) {
    if (number.bits != 8) return make_.apply(of_size(of_one_byte, number), {subject, operand, order});
    std::vector<ref> steps;
    if (!is_harmless(ir_.effects_of(order))) {
      subject = make_.held(subject, steps);
      operand = make_.held(operand, steps);
      steps.push_back(order);
    }
    return make_.after(steps, make_.apply(of_one_byte, {subject, operand}));
  }

  ref read(number_type const& number, std::span<ref const> operands) {
    return numbers_.sized(number, with_order(number, op::bytes_get, operands[0], operands[1], operands[2]));
  }

  ref write(std::span<ref const> operands) {
    number_type const number = about_number(ir_.type_of(operands[1]));
    return with_order(number, op::bytes_builder_add, operands[0], numbers_.carried(operands[1]), operands[2]);
  }

  /// The first byte that is out of bounds panics, and nothing can then see the others.
  ref write_at(std::span<ref const> operands) {
    number_type const number = about_number(ir_.type_of(operands[2]));
    number_type const whole = about_number(number.bits == 64 ? type::int64 : type::int32);
    std::vector<ref> steps;
    ref const builder = make_.held(operands[0], steps, "builder"), start = make_.held(operands[1], steps, "start");
    ref const bits = make_.held(numbers_.reinterpret(number, whole, numbers_.carried(operands[2])), steps, "bits");
    ref const order = make_.held(operands[3], steps, "isBigEndian");
    auto const size = static_cast<std::int32_t>(number.bits / 8);
    return make_.after(steps, make_.count_to(make_.int32(size), [&](ref index) {
      ref const place = make_.select(order, make_.apply(op::int32_sub, {make_.int32(size - 1), index}), index);
      ref const count = make_.apply(op::int32_mul, {place, make_.int32(8)});
      ref const byte = numbers_.convert(whole, about_number(type::int32), numbers_.shift(whole, false, bits, count));
      return make_.statements(
          {make_.apply(op::bytes_builder_set, {builder, make_.apply(op::int32_add, {start, index}), byte})});
    }));
  }

  coder& make_;
  store& ir_;
  number_coder numbers_;
};

}  // namespace detail

struct sized_numbers : pass {
  static constexpr std::string_view tag = "sized_numbers";
  using forbids = set<named>;
  using adds = set<for_range>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return ir.may_have(op_group::numbers); }

  static void run(lowering<sized_numbers>& context) {
    coder make(context.ir);
    detail::number_lowering numbers(make);
    rewrite_operations(make, op_group::numbers, [&](symbol /*module*/, operation node, ref whole) {
      return numbers.lower(node, make.ir.type_of(whole));
    });
  }
};

}  // namespace tempest
