// The pieces of a call: what is called, where, and with what.
#pragma once

#include <cstdint>

#include <tempest/temper/check/types/inference.hpp>

namespace tempest::temper::detail {

struct argument {
  phrase_id source = phrase_id::none;
  ref value = ref::none;  ///< None until it has been checked.
  span where = {};
  word slot = 0;  ///< The index of its parameter.
};

using argument_list = small_vector<argument, 4>;

/// Something that can be called.
struct callee {
  enum class kind : std::uint8_t { function, method, value, constructor, core };

  inference solver;  ///< Of its type parameters.
  kind how = kind::function;
  symbol target = symbol::none;
  core_member const* row = nullptr;
  ref receiver = ref::none;     ///< For a value, the function.
  bool takes_receiver = false;  ///< Whether the receiver is its first parameter.
  type signature = type::none;
  word required = 0;  ///< How many arguments it needs, counting a receiver that it takes.
  word own_from = 0;  ///< The type parameters before this one are those of the receiver's type.

  bool passes_on_failure() const { return row != nullptr && detail::passes_on_failure(*row); }

  word own_parameter_count() const { return count_of(solver.parameters()) - own_from; }
};

/// A call's place and context.
struct call_site {
  span where;
  name called = name::none;
  list_id type_arguments = list_id::none;
  type want = type::none;
  bool by_name = false;  ///< The arguments have their slots already.
};

}  // namespace tempest::temper::detail
