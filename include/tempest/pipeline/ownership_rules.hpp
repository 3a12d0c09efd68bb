// How a target without a collector holds values. It is the part of `target_rules` that `ownership` reads.
#pragma once

#include <cstddef>
#include <cstdint>

#include <tempest/ir/loans.hpp>

namespace tempest {

/// What a target can confine, beside cells and new list and string builders.
struct confinement_rules {
  bool called_closures = true;   ///< Else only the callback of an operation shares its maker's locals.
  bool maps_and_copies = false;  ///< Map builders, and the builders that are made of a list or a map.
  bool generators = false;       ///< Wherever they come from, so others may still hold them.
  bool is_exclusive = false;     ///< Whether an operation's other operands must not change its subject.
};

enum class lending : std::uint8_t {
  /// Every argument is passed by reference, and every local refers to its value if that lasts. Other code may replace
  /// a value while it is lent, so the functions that cannot are marked `quiet`.
  always,
  /// A parameter or local borrows only if nothing keeps its value. A lent variable must not be assigned, so one that
  /// might be is marked `contested`.
  unless_kept,
};

struct ownership_rules {
  lending lends = lending::unless_kept;
  /// Whether values of a type cost nothing to copy, and so are neither moved nor lent.
  bool (*is_copied)(store const&, type) = [](store const& /*ir*/, type of) {
    return of == type::boolean || of == type::int32 || of == type::int64 || of == type::float64;
  };
  /// Whether an operation needs a value of its own as the operand with this index.
  bool (*keeps_operand)(op, std::size_t) = [](op /*id*/, std::size_t index) { return index != 0; };
  whole_finder whole_of = whole_of_part;
  /// Whether an expression gives a string that costs less to hold if it is never shared. Null if none does.
  bool (*gives_unshared)(store const&, ref) = nullptr;
  confinement_rules confines = {};
  /// Whether a core type has a cheaper form for one thread. Null if neither those nor classes have.
  bool (*has_one_thread_form)(type_kind) = nullptr;
  bool holds_objects_inline = false;  ///< Whether an object that has no identity can do without a pointer.
};

}  // namespace tempest
