// Runs the operations that have no instruction of their own. Each gives its result, or `bubbled`.
#pragma once

#include <chrono>

#include <tempest/interp/bytes.hpp>
#include <tempest/interp/claims.hpp>
#include <tempest/interp/collections.hpp>
#include <tempest/interp/equality.hpp>
#include <tempest/interp/scheduler.hpp>
#include <tempest/interp/strings.hpp>

namespace tempest::interp::detail {

constexpr value of_date(std::int64_t year, std::int64_t month, std::int64_t day) {
  return {year * 65536 + month * 256 + day, tag::date};
}

inline value make_date(std::int32_t year, std::int32_t month, std::int32_t day) {
  if (month < 1 || month > 12 || day < 1 || day > 31) return bubbled;
  // The calendar repeats every 400 years, and `std::chrono` has 16-bit years.
  bool const exists = (std::chrono::year{year % 400} / month / day).ok();
  return exists ? of_date(year, month, day) : bubbled;
}

inline value apply_to_world(host& world, scheduler& turns, op id, value first, value const* rest) {
  switch (id) {
    case op::log: world.log(text_in(first)); return {};
    case op::console_named: return {0, tag::console};
    case op::console_log: world.log(text_in(rest[0])); return {};
    case op::date_new: return make_date(first.int32(), rest[0].int32(), rest[1].int32());
    case op::date_year: return of_int32(first.bits >> 16);
    case op::date_month: return of_int32(first.bits >> 8 & 255);
    case op::date_day: return of_int32(first.bits & 255);
    case op::date_today: {
      std::chrono::year_month_day const today(world.today());
      return of_date(int{today.year()}, unsigned{today.month()}, unsigned{today.day()});
    }
    case op::note_failure: turns.failure_note = text_in(first); return {};
    case op::http_send: return turns.send(first, rest);
    case op::http_bytes: return turns.bytes_of(first);
    default: fail("not an operation on the world");
  }
}

inline value apply_to_process(heap& memory, host& world, op id, value first) {
  if (id == op::process_exit) {
    throw fault{status::exited, "exited with the status " + std::to_string(first.int32() & 255), first.int32() & 255};
  }
  if (id == op::process_arguments) {
    value const all = memory.make_sequence(tag::list);
    for (std::string const& each : world.arguments()) memory.append(items_in(all), memory.make_string(each));
    return all;
  }
  std::string input = world.read_line();
  if (id == op::process_read_rest) {
    for (std::string more = world.read_line(); !more.empty(); more = world.read_line()) memory.append(input, more);
  }
  return memory.make_string(input);
}

/// `rest` points at the operands after the first, and at some register if there are none.
inline value apply(heap& memory, host& world, scheduler& turns, op id, value first, value const* rest) {
  if (is_on_booleans(id) || is_on_int32(id) || is_on_int64(id)) return apply_to_integer(memory, id, first, rest);
  if (is_on_floats(id)) return apply_to_float(memory, id, first, rest);
  if (is_on_strings(id)) return apply_to_string(memory, id, first, rest);
  if (is_on_string_builders(id) || is_on_indices(id) || id == op::string_from_code_point ||
      id == op::string_from_code_points) {
    return apply_to_text(memory, id, first, rest);
  }
  if (is_on_lists(id)) return apply_to_list(memory, id, first, rest);
  if (is_on_maps(id)) return apply_to_map(memory, id, first, rest);
  if (is_on_queues(id)) return apply_to_queue(memory, id, first, rest);
  if (is_on_bit_vectors(id)) return apply_to_bits(memory, id, first, rest);
  if (is_on_generators(id) || is_on_promises(id)) return turns.apply(id, first, rest);
  if (is_unchecked(id)) return check_claims(id, first, rest[0]);
  if (group_of(id) == op_group::float_bits) return apply_to_float_bits(id, first, rest[0]);
  if (group_of(id) == op_group::bytes) return apply_to_bytes(memory, id, first, rest);
  if (group_of(id) == op_group::process) return apply_to_process(memory, world, id, first);
  if (id == op::any_eq) return of_boolean(are_equal(first, rest[0]));
  if (id == op::function_alias) return make_alias(memory, first, rest[0]);
  return apply_to_world(world, turns, id, first, rest);
}

}  // namespace tempest::interp::detail
