// A module's variables and its one run. All are initialised before any code runs, and never destroyed.
#ifndef TEMPER_CORE_MODULES_HPP
#define TEMPER_CORE_MODULES_HPP

#include <atomic>
#include <mutex>
#include <new>

#include "values.hpp"

namespace temper {
namespace core {
namespace detail {

using Lock = std::lock_guard<std::recursive_mutex>;

/// The one `T` for a `Purpose`, which outlasts every thread.
template <class T, class Purpose = T>
T& immortal() {
  static T* const only = new T();
  return *only;
}

}  // namespace detail

/// Runs a top level once. Other threads wait for it, its own thread does not, and one that throws is tried again.
class Once {
 public:
  void run(void (*top_level)()) {
    if (!is_done_.load(std::memory_order_acquire) && runner_.load(std::memory_order_relaxed) != this_thread())
      start(top_level);
  }

 private:
  static void const* this_thread() { return &detail::reaper(); }

  void start(void (*top_level)()) {
    detail::Lock const lock(detail::immortal<std::recursive_mutex, Once>());
    if (is_done_) return;
    runner_ = this_thread();
    try {
      top_level();
    } catch (...) {
      runner_ = nullptr;
      throw;
    }
    is_done_ = true;
  }

  std::atomic<bool> is_done_{false};
  std::atomic<void const*> runner_{nullptr};
};

/// A variable that only its top level sets.
template <class T>
class Global {
 public:
  T const& get() const { return *value_; }

  void set(T value) {
    if (value_ == nullptr) {
      value_ = new (bytes_) T(std::move(value));
    } else {
      *value_ = std::move(value);
    }
  }

 private:
  alignas(T) unsigned char bytes_[sizeof(T)] = {};
  T* value_ = nullptr;
};

/// A variable that any thread may read or set.
template <class T, bool = std::is_arithmetic<T>::value>
class Var {
 public:
  T get() const {
    auto const lock = locked();
    return value_.get();
  }

  void set(T value) {
    auto const lock = locked();
    value_.set(std::move(value));
  }

  /// Replaces the value by `change(value)`, atomically.
  template <class Change>
  void update(Change const& change) {
    auto const lock = locked();
    value_.set(change(value_.get()));
  }

 private:
  static std::unique_lock<std::recursive_mutex> locked() {
    if (detail::is_alone()) return {};
    return std::unique_lock<std::recursive_mutex>(detail::immortal<std::recursive_mutex>());
  }

  Global<T> value_;
};

template <class T>
class Var<T, true> {
 public:
  T get() const { return value_.load(std::memory_order_acquire); }
  void set(T value) { value_.store(value, std::memory_order_release); }

  /// `change` may run more than once.
  template <class Change>
  void update(Change const& change) {
    T before = get();
    if (detail::is_alone()) return set(change(before));
    while (!value_.compare_exchange_weak(before, change(before))) {
    }
  }

 private:
  std::atomic<T> value_{T()};
};

}  // namespace core
}  // namespace temper

#endif
