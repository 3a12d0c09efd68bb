// Changes a variable for the length of a scope.
#pragma once

#include <type_traits>
#include <utility>

namespace tempest::temper::detail {

/// Gives a variable another value until the end of a scope.
template <class Value>
class [[nodiscard]] temporarily {
 public:
  temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  temporarily(temporarily const&) = delete;
  temporarily& operator=(temporarily const&) = delete;
  ~temporarily() { variable_ = std::move(before_); }

 private:
  Value& variable_;
  Value before_;
};

}  // namespace tempest::temper::detail
