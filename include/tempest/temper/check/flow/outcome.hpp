// A condition that has been checked.
#pragma once

#include <tempest/temper/check/flow/flow.hpp>

namespace tempest::temper::detail {

/// A Boolean, and what follows from each of its values.
struct outcome {
  ref value;
  findings yes = {}, no = {};
  symbol tested = symbol::none;  ///< For `x is T` and `x == null`, with `target` the type or Never?.
  type target = type::none;
};

}  // namespace tempest::temper::detail
