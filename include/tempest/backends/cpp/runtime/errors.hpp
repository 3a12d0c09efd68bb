// Errors: objects that can be thrown. C++ throws by value, so the exception is a copy that points to the object.
#ifndef TEMPER_CORE_ERRORS_HPP
#define TEMPER_CORE_ERRORS_HPP

#include "core.hpp"

namespace temper {
namespace core {

/// The root of every error type.
class ErrorBase : public virtual AnyValueBase, public TemperBubble, public detail::StandIn {
 public:
  ErrorBase() = default;
  ErrorBase(ErrorBase const& other)
      : AnyValueBase(other), TemperBubble(other), StandIn(other), temper_cause(other.temper_cause) {}
  ErrorBase& operator=(ErrorBase const&) = delete;
  ~ErrorBase() override { core::release(temper_cause); }

  /// The message, as it was at the first call.
  char const* what() const noexcept final {
    try {
      std::string message = temper_message().str();
      detail::Lock const lock(detail::immortal<std::recursive_mutex, ErrorBase>());
      if (what_ == nullptr) what_ = std::make_unique<std::string>(std::move(message));
      return what_->c_str();
    } catch (...) {
      return "an error whose message failed";
    }
  }

  virtual Str temper_message() const = 0;
  virtual AnyValue temper_copy() const = 0;
  /// Throws a copy that stands in for `self`, which is this object.
  virtual void temper_throw(AnyValue self) const = 0;

  std::shared_ptr<ErrorBase> temper_cause;

 private:
  mutable std::unique_ptr<std::string> what_;
};

/// A base of each error class, which is `Self`.
template <class Self>
struct Throwable : virtual ErrorBase {
  AnyValue temper_copy() const final { return std::make_shared<Self>(static_cast<Self const&>(*this)); }

  void temper_throw(AnyValue self) const final {
    Self copy(static_cast<Self const&>(*this));
    copy.temper_original = std::move(self);
    throw copy;
  }
};

/// Throws an error as its own class, whatever the type of the pointer.
[[noreturn]] inline void throw_error(std::shared_ptr<ErrorBase> const& error) {
  error->temper_throw(error);
  std::terminate();
}

/// The object that was thrown. If host code threw it by value, this is a copy.
template <class Error>
std::shared_ptr<Error> caught(Error const& thrown) {
  return std::dynamic_pointer_cast<Error>(thrown.temper_original ? thrown.temper_original : thrown.temper_copy());
}

/// The same for any bubble. One that is no error gives `empty()`.
inline AnyValue caught(TemperBubble const& thrown) {
  auto const* const error = dynamic_cast<ErrorBase const*>(&thrown);
  if (error == nullptr) return empty();
  return core::caught(*error);
}

}  // namespace core
}  // namespace temper

#endif
