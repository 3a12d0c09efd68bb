// What the checker knows about a symbol, and the IR does not record.
#pragma once

#include <cstdint>

#include <tempest/ir/ids.hpp>
#include <tempest/temper/syntax/tree.hpp>

namespace tempest::temper::detail {

enum class progress : std::uint8_t { waiting, started, done };

struct symbol_facts {
  phrase_id source = phrase_id::none;
  word unit = 0;                ///< One more than the index of the top-level unit that declares it.
  word last_user = 0;           ///< The stamp of the unit, or other module, that last used it.
  ref constant = ref::none;     ///< The value of a variable that is known while compiling.
  word required = 0;            ///< How many arguments a call needs.
  std::uint16_t level = 0;      ///< How many functions are around it, the top level included. 0 for members.
  std::uint16_t operation = 0;  ///< One more than the `op` that a call of it is.
  progress state = progress::waiting;
  bool fixed : 1 = false;     ///< A variable that is not `var`, even if it is assigned late.
  bool deferred : 1 = false;  ///< Declared without a value.
  bool untyped : 1 = false;   ///< Takes its type from its first assignments.
  bool widened : 1 = false;   ///< One of those was made before the type settled.
  bool read : 1 = false;
  bool written : 1 = false;
  bool rewritten : 1 = false;
  bool used_early : 1 = false;  ///< A local function that is used before its declaration.
  bool never_returns : 1 = false;
  bool is_coroutine : 1 = false;
  bool is_narrower : 1 = false;     ///< An override whose written signature is not the IR's.
  bool takes_receiver : 1 = false;  ///< A function that is a method or getter of a built-in class.
  bool is_getter : 1 = false;
  bool is_fun : 1 = false;  ///< An interface that names a function type, which is its `type` once it is done.
  bool is_key : 1 = false, is_equatable : 1 = false;
  bool is_thrown : 1 = false;       ///< A type parameter that stands after a `throws`.
  bool is_only_thrown : 1 = false;  ///< One of a function whose signature has it nowhere else. The IR goes without it.
  bool is_imu : 1 = false, is_partial_imu : 1 = false;
  bool refuses_downcast : 1 = false, allows_downcast : 1 = false;
  bool derives_equality : 1 = false, derives_json : 1 = false;
};

}  // namespace tempest::temper::detail
