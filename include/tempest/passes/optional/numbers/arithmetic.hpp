// Writes the operations on numbers of any size with those on Int32, Int64 and Float64.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/places.hpp>

namespace tempest::detail {

/// A carried value is a number as its carrier holds it: an integer of 8 or 16 bits has its own value there.
class number_coder {
 public:
  explicit number_coder(coder& make) : make_(make), ir_(make.ir) {}

  ref carried(ref value) {
    number_type const number = about_number(ir_.type_of(value));
    if (!number.is_sized()) return value;
    if (is_operation(ir_, value, number.from_carrier)) {
      ref const inner = ir_[ir_.as<operation>(value).operands].front();
      if (keeps_value(number, inner)) return inner;
    }
    return make_.apply(number.to_carrier, {value});
  }

  /// The reverse of `carried`, which wraps or rounds.
  ref sized(number_type const& number, ref carried_value) {
    if (!number.is_sized()) return carried_value;
    if (is_operation(ir_, carried_value, number.to_carrier))
      return ir_[ir_.as<operation>(carried_value).operands].front();
    if (ir_.is<int32_literal>(carried_value)) {
      carried_value = integer(number, wrapped_to(number, ir_.as<int32_literal>(carried_value).value));
    }
    return make_.apply(number.from_carrier, {carried_value});
  }

  /// An operation of the carrier, named by its Int32 form, on carried values.
  ref on_carrier(number_type const& number, op int32_form, std::initializer_list<ref> operands) {
    return make_.apply(number.carrier == type::int64 ? as_int64(int32_form) : int32_form, operands);
  }

  ref compare(number_type const& number, relation asked, ref left, ref right) {
    if (number.is_float) return compare_floats(asked, left, right);
    bool const is_order = asked != relation::eq && asked != relation::ne;
    op const id = comparison{op::int32_eq, asked}.id();
    if (!is_order || !uses_sign_bit(number)) return on_carrier(number, id, {left, right});
    return on_carrier(number, id, {with_sign_flipped(number, left), with_sign_flipped(number, right)});
  }

  ref divide(number_type const& number, op int32_form, ref left, ref right) {
    if (!uses_sign_bit(number)) return on_carrier(number, int32_form, {left, right});
    if (number.bits == 64) return divide_uint64(int32_form == op::int32_rem, left, right);
    ref const wide = make_.apply(as_int64(int32_form), {widened(number, left), widened(number, right)});
    return make_.apply(op::int64_to_int32_unsafe, {wide});
  }

  ref shift(number_type const& number, bool is_leftward, ref value, ref count) {
    if (number.bits < 32) {
      auto const mask = static_cast<std::int32_t>(number.bits - 1);
      count = ir_.is<int32_literal>(count) ? make_.int32(ir_.as<int32_literal>(count).value & mask)
                                           : make_.apply(op::int32_and, {count, make_.int32(mask)});
    }
    op const rightward = uses_sign_bit(number) ? op::int32_ushr : op::int32_shr;
    return on_carrier(number, is_leftward ? op::int32_shl : rightward, {value, count});
  }

  ref text(number_type const& number, ref value) {
    if (number.is_float) return make_.apply(op::float64_to_string, {value});
    if (!uses_sign_bit(number))
      return make_.apply(number.bits == 64 ? op::int64_to_string : op::int32_to_string, {value});
    if (number.bits == 32) return make_.apply(op::int64_to_string, {widened(number, value)});
    std::vector<ref> steps;
    value = make_.held(value, steps);
    ref const tens = make_.held(make_.apply(op::int64_div_nonzero, {halved(value), make_.int64(5)}), steps, "tens");
    ref const units = make_.apply(op::int64_sub, {value, make_.apply(op::int64_mul, {tens, make_.int64(10)})});
    ref const large = make_.join({make_.apply(op::int64_to_string, {tens}), make_.apply(op::int64_to_string, {units})});
    return make_.after(steps, make_.select(is_negative(value), large, make_.apply(op::int64_to_string, {value})));
  }

  ref convert(number_type const& from, number_type const& to, ref value) {
    if (from.is_float) return to.is_float ? value : saturated(to, value);
    if (to.is_float) return as_float(from, value);
    if (ir_.is<int32_literal, int64_literal>(value)) {
      bool const is_wide = ir_.is<int64_literal>(value);
      return integer(to, wrapped_to(from, is_wide ? ir_.as<int64_literal>(value).value.get()
                                                  : ir_.as<int32_literal>(value).value));
    }
    if (from.carrier == to.carrier) return value;
    return to.carrier == type::int64 ? widened(from, value) : make_.apply(op::int64_to_int32_unsafe, {value});
  }

  ref reinterpret(number_type const& from, number_type const& to, ref value) {
    if (from.is_float == to.is_float) return value;
    if (from.is_float) return make_.apply(from.bits == 64 ? op::float64_to_bits : op::float64_to_bits32, {value});
    return make_.apply(from.bits == 64 ? op::float64_from_bits : op::float64_from_bits32, {value});
  }

  /// Whether making a sized number of this carried value changes nothing.
  bool keeps_value(number_type const& number, ref inner) const {
    if (number.is_float)
      return is_operation(ir_, inner, op::bytes_get_float32) || is_operation(ir_, inner, op::float64_from_bits32);
    if (number.bits >= 32) return true;
    if (ir_.is<int32_literal>(inner))
      return wrapped_to(number, ir_.as<int32_literal>(inner).value) == ir_.as<int32_literal>(inner).value;
    return !number.is_signed && is_operation(ir_, inner, number.bits == 8 ? op::bytes_get : op::bytes_get16);
  }

 private:
  /// Whether its carrier takes its larger values for negative ones.
  static bool uses_sign_bit(number_type const& number) { return !number.is_signed && number.bits >= 32; }

  ref integer(number_type const& number, std::int64_t value) {
    return number.carrier == type::int64 ? make_.int64(value) : make_.int32(static_cast<std::int32_t>(value));
  }

  ref with_sign_flipped(number_type const& number, ref value) {
    std::int64_t const sign =
        number.bits == 64 ? std::numeric_limits<std::int64_t>::min() : std::numeric_limits<std::int32_t>::min();
    if (ir_.is<int32_literal>(value)) return integer(number, ir_.as<int32_literal>(value).value ^ sign);
    if (ir_.is<int64_literal>(value)) return integer(number, ir_.as<int64_literal>(value).value.get() ^ sign);
    return on_carrier(number, op::int32_xor, {value, integer(number, sign)});
  }

  /// As an Int64, for an integer whose carrier is Int32.
  ref widened(number_type const& number, ref value) {
    if (ir_.is<int32_literal>(value)) return make_.int64(wrapped_to(number, ir_.as<int32_literal>(value).value));
    ref const wide = make_.apply(op::int32_to_int64, {value});
    return uses_sign_bit(number) ? make_.apply(op::int64_and, {wide, make_.int64(0xFFFFFFFF)}) : wide;
  }

  ref halved(ref bits) { return make_.apply(op::int64_ushr, {bits, make_.int32(1)}); }
  ref is_negative(ref bits) { return make_.apply(op::int64_lt, {bits, make_.int64(0)}); }

  ref compare_floats(relation asked, ref left, ref right) {
    if (asked == relation::eq) return make_.apply(op::float64_equals, {left, right});
    if (asked == relation::ne) return make_.negate(make_.apply(op::float64_equals, {left, right}));
    op const id = asked == relation::lt || asked == relation::gt ? op::float64_below : op::float64_at_most;
    if (asked == relation::lt || asked == relation::le) return make_.apply(id, {left, right});
    std::vector<ref> steps;
    if (!can_swap(ir_, std::array{left, right})) left = make_.held(left, steps);
    return make_.after(steps, make_.apply(id, {right, left}));
  }

  /// Half the dividend is a natural Int64, and twice its quotient is at most one too small.
  ref divide_uint64(bool wants_remainder, ref left, ref right) {
    std::vector<ref> steps;
    left = make_.held(left, steps, "dividend");
    right = make_.held(right, steps, "divisor");
    ref const doubled = make_.apply(op::int64_shl, {make_.apply(op::int64_div, {halved(left), right}), make_.int32(1)});
    ref const guess = make_.held(make_.select(is_negative(right), make_.int64(0), doubled), steps, "guess");
    ref const rest =
        make_.held(make_.apply(op::int64_sub, {left, make_.apply(op::int64_mul, {guess, right})}), steps, "rest");
    ref const is_exact = compare(about_number(type::uint64), relation::lt, rest, right);
    ref const mended = wants_remainder ? make_.apply(op::int64_sub, {rest, right})
                                       : make_.apply(op::int64_add, {guess, make_.int64(1)});
    return make_.after(steps, make_.select(is_exact, wants_remainder ? rest : guess, mended));
  }

  ref as_float(number_type const& from, ref value) {
    if (!uses_sign_bit(from))
      return make_.apply(from.bits == 64 ? op::int64_to_float64_unsafe : op::int32_to_float64, {value});
    if (from.bits == 32) return make_.apply(op::int64_to_float64_unsafe, {widened(from, value)});
    std::vector<ref> steps;
    value = make_.held(value, steps);
    // The lowest bit stays, since it can decide which way to round.
    ref const half = make_.apply(op::int64_or, {halved(value), make_.apply(op::int64_and, {value, make_.int64(1)})});
    ref const large =
        make_.apply(op::float64_mul, {make_.apply(op::int64_to_float64_unsafe, {half}), make_.float64(2)});
    return make_.after(steps,
                       make_.select(is_negative(value), large, make_.apply(op::int64_to_float64_unsafe, {value})));
  }

  ref saturated(number_type const& to, ref value) {
    if (to.id == type::uint64) return saturated_to_uint64(value);
    bool const is_wide = to.id == type::int64 || to.id == type::uint32;
    ref whole = make_.apply(is_wide ? op::float64_to_int64_unsafe : op::float64_to_int32_unsafe, {value});
    if (!to.is_sized()) return whole;
    number_type const between = about_number(ir_.type_of(whole));
    std::int64_t const most = (std::int64_t{1} << (to.is_signed ? to.bits - 1 : to.bits)) - 1;
    whole = on_carrier(between, op::int32_max, {whole, integer(between, to.is_signed ? -most - 1 : 0)});
    whole = on_carrier(between, op::int32_min, {whole, integer(between, most)});
    return is_wide ? make_.apply(op::int64_to_int32_unsafe, {whole}) : whole;
  }

  ref saturated_to_uint64(ref value) {
    std::vector<ref> steps;
    value = make_.held(value, steps);
    ref const limit = make_.float64(0x1p63);
    ref const excess = make_.apply(op::float64_to_int64_unsafe, {make_.apply(op::float64_sub, {value, limit})});
    ref const small = make_.apply(op::int64_max, {make_.apply(op::float64_to_int64_unsafe, {value}), make_.int64(0)});
    ref const large = with_sign_flipped(about_number(type::uint64), excess);
    return make_.after(steps, make_.select(make_.apply(op::float64_at_most, {limit, value}), large, small));
  }

  coder& make_;
  store& ir_;
};

}  // namespace tempest::detail
