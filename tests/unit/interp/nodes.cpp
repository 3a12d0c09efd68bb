// The interpreter on IR built by hand: the edges of operations, and what no front end writes.
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <tempest/interp/interpreter.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/signatures.hpp>

using namespace tempest;
using namespace std::string_literals;
using interp::datum;

namespace {

constexpr std::int32_t min32 = std::numeric_limits<std::int32_t>::min(), max32 = ~min32;
constexpr std::int64_t min64 = std::numeric_limits<std::int64_t>::min(), max64 = ~min64;
constexpr std::int64_t safe = (std::int64_t{1} << 53) - 1;
constexpr double infinity = std::numeric_limits<double>::infinity(),
                 not_a_number = std::numeric_limits<double>::quiet_NaN();

constexpr std::int64_t wide_of(std::int64_t number) { return number; }

std::string show(datum const& given) {
  if (auto const* truth = std::get_if<bool>(&given)) return *truth ? "true" : "false";
  if (auto const* number = std::get_if<std::int32_t>(&given)) return std::to_string(*number);
  if (auto const* number = std::get_if<std::int64_t>(&given)) return std::to_string(*number) + 'L';
  if (auto const* number = std::get_if<double>(&given)) return float_text(*number);
  if (auto const* bytes = std::get_if<std::string>(&given)) return *bytes;
  std::string text;
  for (datum const& item : std::get<std::vector<datum>>(given)) text += '<' + show(item) + '>';
  return text;
}

struct bench {
  store ir;
  factory make{ir};
  op_signatures signatures;
  symbol library = ir.declare({role::library, flags::none, ir.names.intern("bench")});
  symbol module = ir.declare({role::module, flags::none, name::none, type::none, library});

  ref literal(datum const& given) {
    if (auto const* truth = std::get_if<bool>(&given)) return make.boolean(*truth);
    if (auto const* number = std::get_if<std::int32_t>(&given)) return make.int32(*number);
    if (auto const* number = std::get_if<std::int64_t>(&given)) return make.int64(*number);
    if (auto const* number = std::get_if<double>(&given)) return make.float64(*number);
    return make.string(std::get<std::string>(given));
  }

  ref apply(op id, std::vector<ref> const& operands) {
    return make(operation{id, ir.sequence(operands)}, ir[signatures.applied(ir, id, operands)].result);
  }

  /// Runs the statements and then gives `last`'s value, `Bubble` or the panic's message.
  std::string run(std::vector<ref> statements, ref last, interp::options const& chosen = {}) {
    type const signature = ir.types.function(types::none, ir.type_of(last), true);
    symbol const function = ir.declare({role::function, flags::exported, name::none, signature, module});
    statements.push_back(make.give(last));
    ir.definition_of(function).body = make.statements(statements);
    interp::recording_host host;
    interp::outcome const ended = interp::interpreter(ir, host, chosen).call(function);
    return ended.ok() ? show(ended.result) : ended.message;
  }
};

/// The one answer of every instruction that the operation can become: with its operands in registers, with either
/// a constant, with types checked, and for a test, negated.
std::string result_of(op id, std::vector<datum> const& operands) {
  bench at;
  std::vector<ref> lets, reads, literals;
  for (datum const& operand : operands) {
    literals.push_back(at.literal(operand));
    symbol const local = at.make.fresh("operand", at.ir.type_of(literals.back()));
    lets.push_back(at.make.bind(local, literals.back()));
    reads.push_back(at.make.read(local));
  }
  std::string const answer = at.run(lets, at.apply(id, reads), {.check_types = true});
  for (std::size_t constant = 0; constant <= reads.size(); ++constant) {
    std::vector<ref> mixed = reads;
    if (constant < reads.size()) mixed[constant] = literals[constant];
    ref const node = at.apply(id, mixed);
    CHECK(at.run(lets, node) == answer);
    if (at.ir.type_of(node) == type::boolean) CHECK(at.run(lets, at.apply(op::boolean_not, {node})) != answer);
  }
  return answer;
}

struct example {
  op id;
  std::vector<datum> operands;
  std::string answer;
};

void check_all(std::vector<example> const& examples) {
  for (example const& each : examples) {
    INFO(std::string(about(each.id).name), ' ', show(each.operands));
    CHECK(result_of(each.id, each.operands) == each.answer);
  }
}

}  // namespace

TEST_CASE("Int32 wraps, truncates and masks its shifts") {
  check_all({
      {op::int32_add, {max32, 1}, "-2147483648"},
      {op::int32_sub, {0, min32}, "-2147483648"},
      {op::int32_sub, {min32, 1}, "2147483647"},
      {op::int32_mul, {65537, 65537}, "131073"},
      {op::int32_neg, {min32}, "-2147483648"},
      {op::int32_div, {-7, 2}, "-3"},
      {op::int32_div, {1, 0}, "Bubble"},
      {op::int32_div_nonzero, {min32, -1}, "-2147483648"},
      {op::int32_rem, {-5, 3}, "-2"},
      {op::int32_rem, {5, -3}, "2"},
      {op::int32_rem, {min32, -1}, "0"},
      {op::int32_rem, {1, 0}, "Bubble"},
      {op::int32_not, {0}, "-1"},
      {op::int32_and, {-1, min32}, "-2147483648"},
      {op::int32_or, {-8, 3}, "-5"},
      {op::int32_xor, {-1, 5}, "-6"},
      {op::int32_shl, {1, 63}, "-2147483648"},
      {op::int32_shr, {-8, 33}, "-4"},
      {op::int32_ushr, {-1, 0}, "-1"},
      {op::int32_ushr, {-1, -1}, "1"},
      {op::int32_min, {min32, 1}, "-2147483648"},
      {op::int32_max, {min32, 1}, "1"},
      {op::int32_signum, {min32}, "-1"},
      {op::int32_to_string_radix, {min32, 16}, "-80000000"},
      {op::int32_to_string_radix, {1, 37}, "radix 37 is not in 2..36"},
      {op::int32_to_int64, {-1}, "-1L"},
      {op::int32_to_float64, {min32}, "-2.147483648e+9"},
  });
}

TEST_CASE("Int64 wraps, and converts only what fits") {
  check_all({
      {op::int64_add, {max64, wide_of(1)}, "-9223372036854775808L"},
      {op::int64_sub, {min64, wide_of(1)}, "9223372036854775807L"},
      {op::int64_mul, {max64, wide_of(-2)}, "2L"},
      {op::int64_neg, {min64}, "-9223372036854775808L"},
      {op::int64_div, {min64, wide_of(-1)}, "-9223372036854775808L"},
      {op::int64_div, {safe, wide_of(0)}, "Bubble"},
      {op::int64_rem, {-safe, wide_of(10)}, "-1L"},
      {op::int64_rem, {min64, wide_of(-1)}, "0L"},
      {op::int64_and, {safe, wide_of(-2)}, "9007199254740990L"},
      {op::int64_shl, {wide_of(1), 127}, "-9223372036854775808L"},
      {op::int64_shr, {min64, 63}, "-1L"},
      {op::int64_ushr, {min64, 63}, "1L"},
      {op::int64_to_string_radix, {min64, 2}, "-1" + std::string(63, '0')},
      {op::int64_to_int32, {wide_of(max32) + 1}, "Bubble"},
      {op::int64_to_int32, {wide_of(min32)}, "-2147483648"},
      {op::int64_to_int32_unsafe, {wide_of(max32) + 1}, "-2147483648"},
      {op::int64_to_float64, {-safe}, "-9.007199254740991e+15"},
      {op::int64_to_float64, {safe + 1}, "Bubble"},
      {op::int64_to_float64_unsafe, {max64}, "9.223372036854776e+18"},
  });
}

TEST_CASE("Float64 has one answer at its edges") {
  check_all({
      {op::float64_sub, {1.0, 3.0}, "-2.0"},
      {op::float64_div, {1.0, -0.0}, "Bubble"},
      {op::float64_div, {1.0, 8.0}, "0.125"},
      {op::float64_rem, {-5.5, 2.0}, "-1.5"},
      {op::float64_rem, {1.0, 0.0}, "Bubble"},
      {op::float64_pow, {1.0, not_a_number}, "1.0"},
      {op::float64_neg, {0.0}, "-0.0"},
      {op::float64_min, {0.0, -0.0}, "-0.0"},
      {op::float64_max, {-0.0, 0.0}, "0.0"},
      {op::float64_min, {1.0, not_a_number}, "NaN"},
      {op::float64_min, {not_a_number, 1.0}, "NaN"},
      {op::float64_max, {1.0, not_a_number}, "NaN"},
      {op::float64_max, {not_a_number, 1.0}, "NaN"},
      {op::float64_round, {-2.5}, "-2.0"},
      {op::float64_round, {2.5}, "3.0"},
      {op::float64_round, {-0.5}, "-0.0"},
      {op::float64_round, {0.49999999999999994}, "0.0"},
      {op::float64_round, {-infinity}, "-Infinity"},
      {op::float64_sign, {-0.0}, "-0.0"},
      {op::float64_sqrt, {-1.0}, "NaN"},
      {op::float64_near, {not_a_number, not_a_number, 0.0, 0.0}, "true"},
      {op::float64_near, {infinity, 1.0, 1.0, infinity}, "false"},
      {op::float64_near, {1.0, 1.5, not_a_number, 1.0}, "false"},
      {op::float64_near, {100.0, 101.0, 0.01, 0.0}, "true"},
      {op::float64_to_int32, {-2147483648.9}, "-2147483648"},
      {op::float64_to_int32, {2147483648.0}, "Bubble"},
      {op::float64_to_int32, {not_a_number}, "Bubble"},
      {op::float64_to_int32_unsafe, {-infinity}, "-2147483648"},
      {op::float64_to_int32_unsafe, {not_a_number}, "0"},
      {op::float64_to_int64, {9007199254740992.0}, "Bubble"},
      {op::float64_to_int64_unsafe, {9223372036854775808.0}, "9223372036854775807L"},
  });
}

TEST_CASE("every comparison follows its type's total order") {
  std::pair<op, std::vector<datum>> const orders[] = {
      {op::int32_eq, {min32, -1, max32}},
      {op::int64_eq, {min64, wide_of(0), wide_of(1) << 32}},
      {op::float64_eq, {-infinity, -0.0, 0.0, infinity, -not_a_number}},
      {op::string_eq, {""s, "a"s, "\uFFFF"s, "\U00010000"s}},
  };
  for (auto const& [first, ascending] : orders) {
    for (std::size_t left = 0; left < ascending.size(); ++left) {
      for (std::size_t right = 0; right < ascending.size(); ++right) {
        std::vector<datum> const answers{left == right, left != right, left<right, left <= right, left> right,
                                         left >= right, (left > right) - (left < right)};
        for (word index = 0; index < answers.size(); ++index) {
          check_all({{op{index_of(first) + index}, {ascending[left], ascending[right]}, show(answers[index])}});
        }
      }
    }
  }
  check_all({{op::any_eq, {not_a_number, -not_a_number}, "true"}, {op::boolean_compare, {false, true}, "-1"}});
}

TEST_CASE("text is parsed strictly, and split literally") {
  check_all({
      {op::string_to_int32, {" \t+7fFFffff\r\n"s, 16}, "2147483647"},
      {op::string_to_int32, {"2147483648"s, 10}, "Bubble"},
      {op::string_to_int32, {"+-1"s, 10}, "Bubble"},
      {op::string_to_int32, {" "s, 10}, "Bubble"},
      {op::string_to_int32, {"0x1"s, 16}, "Bubble"},
      {op::string_to_int32, {"0"s, 1}, "Bubble"},
      {op::string_to_int64, {"-9223372036854775808"s, 10}, "-9223372036854775808L"},
      {op::string_to_int64, {"9223372036854775808"s, 10}, "Bubble"},
      {op::string_to_float64, {" -0 "s}, "-0.0"},
      {op::string_to_float64, {"-1E999"s}, "-Infinity"},
      {op::string_to_float64, {"-1e-999"s}, "-0.0"},
      {op::string_to_float64, {"5e-324"s}, "5.0e-324"},
      {op::string_to_float64, {"-Infinity"s}, "-Infinity"},
      {op::string_split, {",a,,"s, ","s}, "<><a><><>"},
      {op::string_split, {"a\U0001F600"s, ""s}, "<a><\U0001F600>"},
      {op::string_split, {""s, ","s}, "<>"},
      {op::string_split, {""s, ""s}, ""},
      {op::string_from_code_point, {0x10FFFF}, "\U0010FFFF"},
      {op::string_from_code_point, {0xD800}, "Bubble"},
      {op::string_from_code_point, {-1}, "Bubble"},
      {op::date_new, {1900, 2, 29}, "Bubble"},
      {op::date_new, {2024, 257, 1}, "Bubble"},
  });
  for (char const* const bad : {"2.", ".2", "01", "+1", "-inf", "1f", "1e", "0x1", "-NaN", ""}) {
    check_all({{op::string_to_float64, {std::string(bad)}, "Bubble"}});
  }
}

TEST_CASE_FIXTURE(bench, "an index past the end counts as the end, and never cuts a code point") {
  auto const index = [&](std::size_t bytes) { return apply(op::string_end, {make.string(std::string(bytes, ' '))}); };
  ref const sample = make.string("a\u00E9\U0001F600");
  auto const from = [&](ref begin) { return run({}, apply(op::string_slice, {sample, begin, index(99)})); };
  CHECK(from(index(2)) == "\u00E9\U0001F600");
  CHECK(from(apply(op::string_prev, {sample, index(99)})) == "\U0001F600");
  CHECK(from(apply(op::string_step, {sample, index(7), make.int32(min32)})) == "a\u00E9\U0001F600");
  CHECK(from(apply(op::string_next, {sample, index(3)})).empty());
  CHECK(run({}, apply(op::string_get, {sample, index(3)})) == "128512");
  CHECK(run({}, apply(op::string_get, {sample, index(7)})) == "index 7 out of bounds for length 7");
  CHECK(run({}, apply(op::string_count_between, {sample, index(7), index(0)})) == "0");
  CHECK(run({}, apply(op::string_has_at_least, {sample, index(1), index(99), make.int32(2)})) == "true");
  CHECK(run({}, apply(op::string_has_at_least, {sample, index(1), index(99), make.int32(3)})) == "false");
}

TEST_CASE_FIXTURE(bench, "a date keeps any year") {
  ref const date = apply(op::date_new, {make.int32(-2'000'000'000), make.int32(2), make.int32(29)});
  CHECK(run({}, apply(op::date_year, {date})) == "-2000000000");
  CHECK(run({}, apply(op::date_month, {date})) == "2");
  CHECK(run({}, apply(op::date_day, {date})) == "29");
}

TEST_CASE_FIXTURE(bench, "lowered jumps and handlers run") {
  symbol const count = make.fresh("count", type::int32, flags::mutable_), out = make.label("out");
  auto const add = [&](int more) {
    return make.write(count, apply(op::int32_add, {make.read(count), make.int32(more)}));
  };
  ref const handler = make.statements({add(10), make(goto_{out}, type::never)});
  ref const attempt = make(try_{make.statements({add(1), make(bubble{}, type::never)}), handler}, type::void_);
  CHECK(run({make.bind(count, make.int32(0)), attempt, add(100), make(landing{out}, type::void_)}, make.read(count)) ==
        "11");
}

TEST_CASE_FIXTURE(bench, "a generator over a function stops calling it at the first DoneResult") {
  symbol const calls = make.fresh("calls", type::int32, flags::mutable_);
  type const result = ir.types.core(type_kind::generator_result, {type::int32});
  ref const done = make(operation{op::done_result}, ir.types.core(type_kind::done_result, {type::int32}));
  ref const body = make.statements({
      make.write(calls, apply(op::int32_add, {make.read(calls), make.int32(1)})),
      make.branch(apply(op::int32_eq, {make.read(calls), make.int32(2)}), make.give(make(upcast{done}, result))),
      make.give(make(upcast{apply(op::value_result_new, {make.read(calls)})}, result)),
  });
  ref const made = apply(op::safe_generator_new, {make(lambda{symbols::none, body}, ir.types.function({}, result))});
  symbol const stepped = make.fresh("stepped", ir.type_of(made));
  ref const next = apply(op::generator_next_safe, {make.read(stepped)});
  CHECK(run({make.bind(calls, make.int32(0)), make.bind(stepped, made), next, next, next}, make.read(calls)) == "2");
}

TEST_CASE_FIXTURE(bench, "an ill-typed value travels, and its misuse panics") {
  ref const not_an_int = make(ill_typed{make.string("1"), name::none}, type::int32);
  ref const not_a_string = make(ill_typed{make.int32(1), name::none}, type::string);
  CHECK(run({}, not_an_int) == "1");
  CHECK(run({}, apply(op::int32_eq, {not_an_int, make.int32(1)})) == "false");
  CHECK(run({}, apply(op::int32_add, {not_an_int, make.int32(1)})) == "expected Int32, but got String");
  CHECK(run({}, make(concat{ir.sequence({not_a_string})}, type::string)) == "expected String, but got Int32");
}

TEST_CASE_FIXTURE(bench, "a false claim by a pass panics") {
  ref const no_text = make(non_null{make.null(ir.types.nullable(type::string))}, type::string);
  ref const no_number = make(non_null{make.null(ir.types.nullable(type::int32))}, type::int32);
  CHECK(run({}, apply(op::string_is_empty, {no_text})) == "expected String, but got null");
  CHECK(run({}, no_number, {.check_types = true}) == "expected Int32, but got null");
  ref const cell = make(operation{op::cell_empty}, ir.types.core(type_kind::cell, {type::int32}));
  CHECK(run({}, apply(op::cell_get, {cell})) == "a variable is read before it is set");
}

TEST_CASE_FIXTURE(bench, "huge and deep functions compile") {
  std::vector<ref> lets, items;
  ref last = make.int32(0);
  for (int index = 0; index < 20'000; ++index) {
    symbol const local = make.fresh("local", type::int32);
    lets.push_back(make.bind(local, apply(op::int32_add, {last, make.int32(1)})));
    last = make.read(local);
  }
  for (int index = 0; index < 100'000; ++index) items.push_back(make.int32(index));
  ref const numbers = make(list_literal{ir.sequence(items)}, ir.types.core(type_kind::list, {type::int32}));
  CHECK(run(lets, apply(op::list_get, {numbers, last})) == "20000");

  ref deep = make.int32(0);
  for (word depth = 4; depth < max_node_depth; ++depth) deep = apply(op::int32_add, {make.int32(1), deep});
  CHECK(run({}, deep) == std::to_string(max_node_depth - 4));
}

TEST_CASE("an unchecked operation gives its general operation's answer while its claims hold") {
  check_all({
      {op::int32_add_exact, {max32 - 1, 1}, "2147483647"},
      {op::int64_mul_exact, {min64 / 2, wide_of(2)}, "-9223372036854775808L"},
      {op::int32_mul_unsigned_zero, {-2, 3}, "-6"},
      {op::int32_div_positive, {-7, 2}, "-3"},
      {op::int64_rem_natural, {wide_of(7), wide_of(4)}, "3L"},
      {op::int32_shr_natural_small, {9, 1}, "4"},
      {op::int32_ushr_exact, {-1, 1}, "2147483647"},
      {op::float64_ieee_lt, {not_a_number, 1.0}, "false"},
      {op::float64_ieee_ne, {not_a_number, 1.0}, "true"},
  });
}

TEST_CASE("a false claim stops the run") {
  std::vector<example> const examples{
      {op::int32_add_exact, {max32, 1}, "its result fits"},
      {op::int32_neg_exact, {min32}, "its result fits"},
      {op::int32_shl_exact, {1, 31}, "its result fits"},
      {op::int32_ushr_exact, {-1, 0}, "its result fits"},
      {op::int64_add_exact, {max64, wide_of(1)}, "its result fits"},
      {op::int64_sub_exact, {min64, wide_of(1)}, "its result fits"},
      {op::int64_mul_exact, {wide_of(-1), min64}, "its result fits"},
      {op::int64_mul_exact, {safe, safe}, "its result fits"},
      {op::int64_shl_exact, {wide_of(1), 63}, "its result fits"},
      {op::int32_mul_unsigned_zero, {0, -1}, "no zero meets a negative factor"},
      {op::int32_div_positive, {1, -1}, "its divisor is positive"},
      {op::int32_rem_natural, {-1, 2}, "its first operand is not negative"},
      {op::int32_shr_small, {1, 32}, "its count needs no mask"},
      {op::int64_shl_small, {wide_of(1), 64}, "its count needs no mask"},
      {op::float64_ieee_eq, {-0.0, 0.0}, "IEEE 754 gives its answer"},
  };
  auto const fault_of = [](op id, std::string const& claim) {
    return "a pass is at fault: `" + std::string(about(id).name) + "` claims that " + claim;
  };
  for (example const& each : examples) {
    bench at;
    std::vector<ref> operands;
    for (datum const& operand : each.operands) operands.push_back(at.literal(operand));
    CHECK(at.run({}, at.apply(each.id, operands)) == fault_of(each.id, each.answer));
  }

  bench at;
  auto const wrap_of_product = [&at](op wrap, std::int32_t left, std::int32_t right) {
    return at.run({}, at.apply(wrap, {at.apply(op::int32_mul_loose, {at.literal(left), at.literal(right)})}));
  };
  CHECK(wrap_of_product(op::int32_wrap_just_high, max32, 2) == "-2");
  CHECK(wrap_of_product(op::int32_wrap_just_high, max32, 3) ==
        fault_of(op::int32_wrap_just_high, "one step wraps its operand"));
  CHECK(wrap_of_product(op::int32_wrap_high, min32, 2) == fault_of(op::int32_wrap_high, "its operand is not too low"));
  CHECK(wrap_of_product(op::int32_wrap_low, max32, 2) == fault_of(op::int32_wrap_low, "its operand is not too high"));

  ref const items =
      at.make(list_literal{at.ir.sequence({at.literal(5)})}, at.ir.types.core(type_kind::list, {type::int32}));
  auto const item_at = [&](op read, std::int32_t index) {
    return at.run({}, at.apply(read, {items, at.literal(index)}));
  };
  CHECK(item_at(op::list_get_within, 0) == "5");
  CHECK(item_at(op::list_get_within, 1) == fault_of(op::list_get_within, "its index is below the length"));
  CHECK(item_at(op::list_get_natural, -1) == fault_of(op::list_get_natural, "its index is not negative"));
  ref const past_end = at.apply(op::string_next_within, {at.literal(""s), at.apply(op::string_begin, {})});
  CHECK(at.run({}, at.apply(op::index_eq, {past_end, past_end})) ==
        fault_of(op::string_next_within, "its index is below the length"));
}
