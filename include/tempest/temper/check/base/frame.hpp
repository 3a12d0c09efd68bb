// The function and the class that are around the code at hand.
#pragma once

#include <tempest/ir/ids.hpp>

namespace tempest::temper::detail {

class construction;

/// What becomes of a failure of the code at hand. An error type is none for any, and Never for no failure at all.
struct failure_scope {
  bool may_bubble = true;
  type allowed = type::none;  ///< If it may bubble, the error type that it may throw.
  /// If this is set, every failure is allowed, and its type is joined to this one. Without `may_bubble`, a constant
  /// call is still trusted to succeed, and adds nothing.
  type* gathered = nullptr;

  bool ignores_types() const { return may_bubble && !present(allowed) && gathered == nullptr; }
};

/// The checker has one frame, which it replaces as it goes into a function or class, and restores as it comes out.
struct frame {
  type result = type::void_;    ///< None while it is being inferred.
  type yields = type::none;     ///< The generator that a coroutine gives.
  symbol owner = symbol::none;  ///< The class or interface around it.
  symbol self = symbol::none;
  symbol test = symbol::none;        ///< What `assert` reports to.
  construction* building = nullptr;  ///< The constructor around it, if there is one.
  word first_target = 0;             ///< How many loops and labelled blocks lie outside the function.
  word member_scope = 0;             ///< How many bindings lie outside the owner's members.
  word level = 1;                    ///< How many functions are around the code, the top level included.
  word owner_level = 0;  ///< Locals of this level or below are outside the owner, which cannot capture them.
  failure_scope failures = {};
  bool is_top = true;  ///< Whether the code runs as the module loads.
};

}  // namespace tempest::temper::detail
