// The instruction set, and compiled functions.
//
// A call's arguments are in consecutive registers, its window, where the callee's own registers then begin. A function
// value's captures are copied in after them. Handlers are found by the instruction that bubbled, so `or_else` costs
// nothing until then.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/interp/value.hpp>

namespace tempest::interp::detail {

/// A register, as its offset in bytes from the first of its frame.
using reg = std::int32_t;
inline constexpr reg stride = sizeof(value);

/// Unless noted, `a` is the result and `b` and `c` are the operands' registers. With `_by`, `c` is an integer, or for
/// floats the index of a static.
enum class opcode : std::uint16_t {
  move,
  load,          ///< The bits are `b` and `c`, and the tag is `detail`.
  load_static,   ///< From index `b`, which is the variable `c`.
  store_static,  ///< `a` to index `b`.

  // clang-format off
  add32, add32_by, sub32, mul32, mul32_by, div32, div32_by, rem32, rem32_by,
  shl32, shl32_by, shr32, shr32_by, ushr32, ushr32_by,
  add64, add64_by, sub64, mul64, mul64_by, div64, div64_by, rem64, rem64_by,
  shl64, shl64_by, shr64, shr64_by, ushr64, ushr64_by,
  and_, and_by, or_, or_by, xor_, xor_by,  ///< For both widths: the result's tag is `detail`.
  widen, narrow, to_float,
  add_float, add_float_by, sub_float, sub_float_by, mul_float, mul_float_by, div_float, div_float_by, sqrt,
  // clang-format on

  string_get,
  string_next,
  list_length,
  list_get,
  list_set,  ///< `a[b] = c`.
  list_add,  ///< Appends `b` to `a`.
  native,    ///< The `op` in `detail`, on `b`, then on `c` and the registers after it.

  // Each of these makes its result from the `c` registers from `b`.
  concat,
  make_list,
  make_record,    ///< Tagged `detail`.
  make_instance,  ///< Of the class with index `c`.
  make_function,  ///< Of the routine with index `c`, with its captures unset.
  get_slot,       ///< Slot `c` of `b`, which is tagged `detail`.
  set_slot,       ///< Puts `b` in slot `c` of `a`, which is tagged `detail`.
  get_cell,

  // Jumps test `a` and `b`, and go `c` bytes on. With `_to`, `b` is an integer.
  // clang-format off
  jump,
  jump_eq, jump_ne, jump_lt, jump_le,
  jump_eq_to, jump_ne_to, jump_lt_to, jump_le_to, jump_gt_to, jump_ge_to,
  // clang-format on
  // These jump if their test gives `detail`.
  jump_same,
  jump_float_lt,
  jump_float_lt_to,  ///< `b` is the index of a static.
  jump_float_gt_to,
  jump_tagged,  ///< `b` is a tag.
  jump_is,      ///< `b` is a type.
  jump_has_index,
  // These move on, and jump if there is another turn.
  next_count,       ///< Adds one to `a`, and compares with `b`.
  next_count_to,    ///< The same, with an integer.
  next_item,        ///< Of the list `b`, by the index in the register after it.
  next_code_point,  ///< The same for a string.
  next_comparison,  ///< Of the `sorter` at `a`.
  next_block,       ///< Of those that are queued.
  select,           ///< By table `b`, goes to one of the jumps that follow.

  // Calls have their window at `b`.
  call,         ///< Of the routine with index `c`.
  call_method,  ///< Of the interface member `c`.
  call_value,   ///< Of `c`.
  resume,       ///< Of the generator `c`.
  return_,      ///< Gives `a`.
  return_void,
  make_generator,  ///< Tagged `detail`, with the first `b` registers. It starts after the next instruction.
  yield,           ///< Gives `a`, and saves the first `b` registers.
  finish,

  start_sort,  ///< The `sorter` at `a`, on the list `b`.
  end_sort,    ///< Stores the list `b` in the builder `a`.
  enqueue,     ///< The generator `a`.
  park,        ///< The block `a`, which has had its turn.
  expect,      ///< That `a` is of the type `b`.
  bubble,
  panic,    ///< With the message `a`.
  compile,  ///< Stands for a routine until its first call.
  halt,
};

struct instruction {
  opcode code = opcode::halt;
  std::uint16_t detail = 0;
  std::int32_t a = 0, b = 0, c = 0;
};

inline constexpr instruction compile_stub{opcode::compile};

/// The cold facts about an instruction.
struct site {
  position at = position::none;
  word handler = 0;  ///< The instruction that takes its bubbles, or 0 to leave the routine.
};

/// Sorted keys, each with the number of its jump. Jump 0 is for no match.
struct switch_table {
  std::vector<std::pair<std::int64_t, word>> integers;
  std::vector<std::pair<std::string_view, word>> strings;

  word select(value subject) const {
    if (subject.kind == tag::string) return find(strings, text_in(subject));
    if (integers.empty() || (subject.kind != tag::int32 && subject.kind != tag::int64)) return 0;
    std::uint64_t const guess = subject.natural() - static_cast<std::uint64_t>(integers.front().first);
    if (guess < integers.size() && integers[guess].first == subject.bits) return integers[guess].second;
    return find(integers, subject.bits);
  }

 private:
  template <class Key>
  static word find(std::vector<std::pair<Key, word>> const& keys, Key wanted) {
    auto const found = std::lower_bound(keys.begin(), keys.end(), std::pair(wanted, word{0}));
    return found != keys.end() && found->first == wanted ? found->second : 0;
  }
};

enum class origin : std::uint8_t {
  declaration,
  lambda,
  field_getter,
  field_setter,
  stepper,       ///< Makes a Generator of a function.
  safe_stepper,  ///< Makes a SafeGenerator of a function.
  drain,
};

struct routine {
  instruction const* entry = &compile_stub;
  word frame_size = 0;       ///< In registers.
  word parameter_count = 0;  ///< With the receiver.
  origin from = origin::declaration;
  symbol declared = symbol::none;  ///< For a lambda, its local function, if it is one.
  ref node = ref::none;            ///< A lambda's.
  std::vector<symbol> captures;
  std::vector<instruction> code;
  std::vector<site> sites;
  std::vector<switch_table> switches;
};

}  // namespace tempest::interp::detail
