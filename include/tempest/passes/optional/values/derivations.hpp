// Writes the equality, order, hash and key of a plain value from those of its parts.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/plain_values.hpp>

namespace tempest::detail {

/// What needs statements becomes a function of the module that uses it. Call `finish` to give those their bodies.
class derivations {
 public:
  explicit derivations(coder& make) : make_(make), ir_(make.ir), cases_(make.ir) {}

  symbol module = symbol::none;

  ref equal(ref left, ref right) {
    type const of = ir_.type_of(left);
    if (is_enum(ir_, of)) return make_.apply(op::enum_eq, {left, right});
    if (of == type::boolean) return make_.apply(op::boolean_eq, {left, right});
    if (of == type::string) return make_.apply(op::string_eq, {left, right});
    if (about_number(of).is_float)
      return make_.apply(op::float64_eq, {as(type::float64, left), as(type::float64, right)});
    if (is_number(of)) return make_.apply(op::number_eq, {left, right});
    return make_.apply(op::int32_eq, {compare(left, right), make_.int32(0)});
  }

  ref compare(ref left, ref right) {
    type const of = ir_.type_of(left);
    if (of == type::boolean) return make_.apply(op::boolean_compare, {left, right});
    if (of == type::string) return make_.apply(op::string_compare, {left, right});
    if (of == type::bytes) return make_.apply(op::bytes_compare, {left, right});
    if (about_number(of).is_float)
      return make_.apply(op::float64_compare, {as(type::float64, left), as(type::float64, right)});
    if (has_small_code(of)) return make_.apply(op::int32_compare, {small_code(left), small_code(right)});
    if (is_number(of) && of != type::uint64)
      return make_.apply(op::int64_compare, {as(type::int64, left), as(type::int64, right)});
    return make_.call_of(function_for(job::compare, of), {left, right});
  }

  ref hash(ref value) {
    if (has_small_code(ir_.type_of(value))) return small_code(value);
    return make_.call_of(function_for(job::hash, ir_.type_of(value)), {value});
  }

  /// The type of `key`'s result.
  type key_type(type of) const { return has_small_code(of) ? type::int32 : type::string; }

  /// An Int32 or a String that only equal values of the type have.
  ref key(ref value) { return has_small_code(ir_.type_of(value)) ? small_code(value) : key_text(value); }

  void finish() {
    while (!pending_.empty()) {
      auto const [wanted, function] = pending_.back();
      pending_.pop_back();
      module = ir_[function].owner;
      make_.at = ir_[function].at;
      ref const first = make_.argument_of(function, 0);
      std::vector<ref> steps;
      if (wanted == job::compare) write_comparison(first, make_.argument_of(function, 1), steps);
      if (wanted != job::compare) write_summary(wanted, first, steps);
      ir_.definition_of(function).body = make_.statements(steps);
    }
  }

 private:
  enum class job : std::uint8_t { compare, hash, key };

  symbol function_for(job wanted, type of) {
    symbol& function = functions_[{module, wanted, of}];
    if (present(function)) return function;
    type const inner = ir_.types.non_null(of);
    std::string const subject(present(ir_[inner].declared) ? ir_.name_of(ir_[inner].declared)
                                                           : about(ir_[inner].kind).name);
    if (wanted == job::compare) {
      function = make_.declare_member(role::function, module, "compare" + subject,
                                      {make_.parameter("left", of), make_.parameter("right", of)}, type::int32);
    } else {
      bool const is_hash = wanted == job::hash;
      function = make_.declare_member(role::function, module, (is_hash ? "hash" : "keyOf") + subject,
                                      {make_.parameter("value", of)}, is_hash ? type::int32 : type::string);
    }
    pending_.emplace_back(wanted, function);
    return function;
  }

  ref as(type number, ref value) { return make_.apply(op::number_convert, {value}, number); }

  /// Whether each value is one Int32, in the same order.
  bool has_small_code(type of) const {
    return of == type::boolean || is_enum(ir_, of) || (about_number(of).carrier == type::int32 && of != type::uint32);
  }

  ref small_code(ref value) {
    if (ir_.type_of(value) == type::boolean) return make_.select(value, make_.int32(1), make_.int32(0));
    return is_number(ir_.type_of(value)) ? as(type::int32, value) : make_.apply(op::enum_value, {value});
  }

  ref key_text(ref value) {
    if (has_small_code(ir_.type_of(value))) return make_.apply(op::int32_to_string, {small_code(value)});
    if (is_number(ir_.type_of(value))) return make_.apply(op::number_to_string, {value});
    return make_.call_of(function_for(job::key, ir_.type_of(value)), {value});
  }

  ref is_null_value(ref value) { return make_(is_null{value}, type::boolean); }
  ref non_null_value(ref value) { return make_(non_null{value}, ir_.types.non_null(ir_.type_of(value))); }
  ref is_case(ref value, symbol sum_case) {
    return make_(is_type{value, case_type(ir_, sum_case, ir_.type_of(value))}, type::boolean);
  }
  ref as_case(ref value, symbol sum_case) {
    return make_(downcast{value}, case_type(ir_, sum_case, ir_.type_of(value)));
  }
  ref return_if(ref condition, ref result) { return make_.branch(condition, make_.statements({make_.give(result)})); }

  // Order.

  ref return_if_unequal(ref order) {
    std::vector<ref> steps;
    order = make_.held(order, steps, "order");
    return make_.after(steps, return_if(make_.apply(op::int32_ne, {order, make_.int32(0)}), order));
  }

  void write_comparison(ref left, ref right, std::vector<ref>& steps) {
    type const of = ir_.type_of(left);
    ref last = make_.int32(0);
    if (of == type::uint64) {
      steps.push_back(return_if(make_.apply(op::number_lt, {left, right}), make_.int32(-1)));
      last = small_code(make_.apply(op::number_ne, {left, right}));
    } else if (ir_.types.is_nullable(of)) {
      steps.push_back(
          return_if(is_null_value(left), make_.select(is_null_value(right), make_.int32(0), make_.int32(-1))));
      steps.push_back(return_if(is_null_value(right), make_.int32(1)));
      last = compare(non_null_value(left), non_null_value(right));
    } else if (ir_[of].kind == type_kind::list) {
      ref const first = make_.apply(op::list_length, {left}), second = make_.apply(op::list_length, {right});
      steps.push_back(make_.count_to(make_.apply(op::int32_min, {first, second}), [&](ref index) {
        return return_if_unequal(
            compare(make_.apply(op::list_get, {left, index}), make_.apply(op::list_get, {right, index})));
      }));
      last = make_.apply(op::int32_compare, {first, second});
    } else if (is_sum(ir_, ir_[of].declared)) {
      last = write_case_comparison(left, right, steps);
    } else {
      for (symbol const field : fields_of(ir_, ir_[of].declared)) {
        steps.push_back(return_if_unequal(compare(make_.field_of(left, field), make_.field_of(right, field))));
      }
    }
    steps.push_back(make_.give(last));
  }

  /// Gives the order of two values of the last case.
  ref write_case_comparison(ref left, ref right, std::vector<ref>& steps) {
    auto const cases = cases_.of(ir_[ir_.type_of(left)].declared);
    for (symbol const each : cases.first(cases.size() - 1)) {
      ref const within = compare(as_case(left, each), as_case(right, each));
      steps.push_back(return_if(is_case(left, each), make_.select(is_case(right, each), within, make_.int32(-1))));
      steps.push_back(return_if(is_case(right, each), make_.int32(1)));
    }
    return compare(as_case(left, cases.back()), as_case(right, cases.back()));
  }

  // A hash and a key each take in the same parts, in order.

  /// Where a summary grows: an Int32 that is a hash so far, or a StringBuilder.
  struct summary {
    job wanted;
    symbol total;
  };

  ref add_part(summary const& into, ref part) {
    ref const total = make_.read(into.total);
    if (into.wanted == job::key)
      return make_.apply(op::string_builder_append, {total, make_.join({key_text(part), make_.string(" ")})});
    return make_.write(into.total,
                       make_.apply(op::int32_add, {make_.apply(op::int32_mul, {total, make_.int32(31)}), hash(part)}));
  }

  void write_summary(job wanted, ref value, std::vector<ref>& steps) {
    bool const is_key = wanted == job::key;
    summary const into{
        wanted, is_key ? make_.fresh("key", type::string_builder) : make_.fresh("hash", type::int32, flags::mutable_)};
    steps.push_back(make_.bind(into.total, is_key ? make_.apply(op::string_builder_new, {}) : make_.int32(1)));
    add_parts(into, value, steps);
    ref const total = make_.read(into.total);
    steps.push_back(make_.give(is_key ? make_.apply(op::string_builder_to_string, {total}) : total));
  }

  void add_parts(summary const& into, ref value, std::vector<ref>& steps) {
    type const of = ir_.type_of(value);
    if (is_number(of)) return add_bits(into, value, steps);
    if (of == type::string) return add_text(into, value, steps);
    if (of == type::bytes || ir_[of].kind == type_kind::list) return add_items(into, value, steps);
    if (ir_.types.is_nullable(of)) {
      steps.push_back(add_part(into, is_null_value(value)));
      ref const content = make_.statements({add_part(into, non_null_value(value))});
      return steps.push_back(make_.branch(make_.negate(is_null_value(value)), content));
    }
    if (is_sum(ir_, ir_[of].declared)) {
      std::int32_t number = 0;
      for (symbol const each : cases_.of(ir_[of].declared)) {
        ref const content =
            make_.statements({add_part(into, make_.int32(number++)), add_part(into, as_case(value, each))});
        steps.push_back(make_.branch(is_case(value, each), content));
      }
    }
    for (symbol const field : fields_of(ir_, ir_[of].declared))
      steps.push_back(add_part(into, make_.field_of(value, field)));
  }

  void add_bits(summary const& into, ref number, std::vector<ref>& steps) {
    bool const is_float = about_number(ir_.type_of(number)).is_float;
    ref const whole =
        is_float ? make_.apply(op::float64_to_bits, {as(type::float64, number)}) : as(type::int64, number);
    ref const bits = make_.held(whole, steps, "bits");
    steps.push_back(add_part(into, as(type::int32, make_.apply(op::int64_shr, {bits, make_.int32(32)}))));
    steps.push_back(add_part(into, as(type::int32, bits)));
  }

  /// In a key, the length says where the text ends.
  void add_text(summary const& into, ref text, std::vector<ref>& steps) {
    if (into.wanted == job::key) {
      ref const begin = make_.apply(op::string_begin, {}), end = make_.apply(op::string_end, {text});
      steps.push_back(add_part(into, make_.apply(op::string_count_between, {text, begin, end})));
      return steps.push_back(make_.apply(op::string_builder_append, {make_.read(into.total), text}));
    }
    symbol const code = make_.fresh("codePoint", type::int32);
    steps.push_back(
        make_(for_each{symbol::none, code, text, make_.statements({add_part(into, make_.read(code))})}, type::void_));
  }

  void add_items(summary const& into, ref items, std::vector<ref>& steps) {
    bool const is_bytes = ir_.type_of(items) == type::bytes;
    ref const length = make_.apply(is_bytes ? op::bytes_length : op::list_length, {items});
    steps.push_back(add_part(into, length));
    steps.push_back(make_.count_to(length, [&](ref index) {
      return make_.statements({add_part(into, make_.apply(is_bytes ? op::bytes_get : op::list_get, {items, index}))});
    }));
  }

  coder& make_;
  store& ir_;
  sum_cases cases_;
  std::map<std::tuple<symbol, job, type>, symbol> functions_;
  std::vector<std::pair<job, symbol>> pending_;
};

}  // namespace tempest::detail
