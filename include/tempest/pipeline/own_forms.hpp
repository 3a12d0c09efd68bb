// Which of the IR's optional types and operations a target has. Shared passes lower the rest, so a back end may leave
// all of this out. docs/systems.md says what each lowering gives.
#pragma once

#include <tempest/ir/types.hpp>

namespace tempest {

class store;

struct own_forms {
  /// Of `optional_kinds`. A sized number needs rows for its two casts; Bytes and Set need those of their groups.
  core_kinds types = 0;
  /// Whether it throws and catches the errors themselves: it spells a `bubble` with an error, and `caught`.
  bool errors = false;
  bool causes = false;         ///< Whether each error has room for its cause: `error_cause` and `error_set_cause`.
  bool failure_notes = false;  ///< `note_failure`, for a target without `errors`.
  bool float_bits = false;     ///< From `float64_to_bits` to `float64_at_most`.
  bool enums = false;          ///< It declares them, and has from `enum_case` to `enum_ne`.
  /// Whether it writes an embedder's spellings where they are used: a class's `type.ID`, and an `inline_` function's
  /// `call.ID`.
  bool host_code_in_line = false;
  /// Whether its maps and sets can have this plain value as a key, with `value_eq`'s meaning. Int32 and String always
  /// can.
  bool (*is_key)(store const& ir, type key) = nullptr;
  /// With Array and Pointer among its `types`: whether it has them for items of this type.
  bool (*is_held_in_place)(store const& ir, type item) = nullptr;
};

/// For a target that has its own errors, float bits, enums and host code, beside these types.
constexpr own_forms usual_own_forms(core_kinds types, decltype(own_forms::is_key) is_key) {
  return {.types = types,
          .errors = true,
          .causes = true,
          .float_bits = true,
          .enums = true,
          .host_code_in_line = true,
          .is_key = is_key};
}

}  // namespace tempest
