// Objects, nulls and cells, and how they are passed and freed.
#ifndef TEMPER_CORE_VALUES_HPP
#define TEMPER_CORE_VALUES_HPP

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "failures.hpp"
#include "handles.hpp"
#include "shown.hpp"

#if defined(__has_include)
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#define TEMPER_KNOWS_OF_THREADS
#endif
#endif

namespace temper {
namespace core {

/// The root of every class and interface.
struct AnyValueBase {
  virtual ~AnyValueBase() = default;
  /// Identity, unless this boxes a value.
  virtual bool temper_equals(AnyValueBase const& other) const { return this == &other; }
  /// It agrees with the class's own `==`, if there is one.
  virtual uint32_t temper_hash() const { return 0; }
  virtual void temper_show(Shown& out) const { out.text += "<object>"; }
  /// For `<<`.
  virtual void temper_print(Shown& out) const { temper_show(out); }
};

using AnyValue = std::shared_ptr<AnyValueBase>;

/// The base of a type whose members hand out `this`. Its objects must be owned by a `shared_ptr`.
struct Shared : std::enable_shared_from_this<Shared> {};

namespace detail {

/// A base of errors. The copy of one that is thrown points to the object itself.
struct StandIn {
  AnyValue temper_original;
};

}  // namespace detail

/// No pointer owns the thrown copy of an error, so that gives its original.
template <class T>
std::shared_ptr<T> share(T const* self) {
  Shared const& base = *self;
  try {
    return std::shared_ptr<T>(base.shared_from_this(), const_cast<T*>(self));
  } catch (std::bad_weak_ptr const&) {
    auto const* const copy = dynamic_cast<detail::StandIn const*>(self);
    if (copy == nullptr || copy->temper_original == nullptr) throw;
    return std::shared_ptr<T>(copy->temper_original, dynamic_cast<T*>(copy->temper_original.get()));
  }
}

/// For a `const` member that calls one that is not. No object is made `const`.
template <class T>
T* writable(T const* self) {
  return const_cast<T*>(self);
}

/// The type of what gives no value, and of code with a compile error. It fits anywhere.
struct Never {
  Never() = default;
  template <class T>
  Never(T const& /*value*/) {}
  template <class T>
  operator T() const {
    panic("there is no value");
  }
  bool operator==(Never const& /*other*/) const { return true; }
};

/// Marks the constructor that only a class's `make` should call.
struct Fields {};

struct Empty final : AnyValueBase {};

inline std::shared_ptr<Empty> empty() {
  static Empty only;
  return std::shared_ptr<Empty>(AnyValue(), &only);
}

/// A `T` or null, where `T` is no pointer.
template <class T>
class NullableParam {
 public:
  NullableParam() = default;
  NullableParam(std::nullptr_t) {}
  template <class U,
            class = std::enable_if_t<!std::is_same<std::decay_t<U>, NullableParam>::value &&
                                     !std::is_same<std::decay_t<U>, std::nullptr_t>::value>,
            class = std::enable_if_t<std::is_convertible<U, T>::value>>
  NullableParam(U&& value) : has_value_(true), value_(std::forward<U>(value)) {}

  bool has_value() const { return has_value_; }
  T const& operator*() const { return value_; }
  T const* operator->() const { return &value_; }

  /// Panics if it is null.
  T const& value() const {
    if (!has_value_) panic("the value is null");
    return value_;
  }

  bool operator==(std::nullptr_t) const { return !has_value_; }
  bool operator!=(std::nullptr_t) const { return has_value_; }

 private:
  // The flag is first because assigning the value may free the object that holds the source.
  bool has_value_ = false;
  T value_{};
};

namespace detail {

template <class T>
struct Same {
  using type = T;
};

template <class T>
struct OrNull : std::conditional<Collection<T>::value, T, NullableParam<T>> {};
template <class T>
struct OrNull<NullableParam<T>> : Same<NullableParam<T>> {};
template <class T>
struct OrNull<std::shared_ptr<T>> : Same<std::shared_ptr<T>> {};

inline bool is_null_collection(void const* /*other*/) { return false; }
template <class Contents>
bool is_null_collection(Handle<Contents> const* collection) {
  return *collection == nullptr;
}

/// Whether the process is known to have one thread.
inline bool is_alone() {
#ifdef TEMPER_KNOWS_OF_THREADS
  return __libc_single_threaded != 0;
#else
  return false;
#endif
}

}  // namespace detail

/// `T`, where it is not to be deduced.
template <class T>
using Exactly = typename detail::Same<T>::type;

/// `T?`. There is one null, so it is `T` if that can already be null.
template <class T>
using Nullable = typename detail::OrNull<T>::type;

/// How a method or a function value takes a `T`.
template <class T>
using Arg = std::conditional_t<std::is_arithmetic<T>::value || std::is_enum<T>::value, T, T const&>;

template <class T>
bool is_null(T const& value) {
  return detail::is_null_collection(std::addressof(value));
}
template <class T>
bool is_null(NullableParam<T> const& value) {
  return value == nullptr;
}
template <class T>
bool is_null(std::shared_ptr<T> const& value) {
  return value == nullptr;
}

template <class T>
T const& non_null(Exactly<T> const& value) {
  return value;
}
template <class T>
T const& non_null(NullableParam<Exactly<T>> const& value) {
  return *value;
}

/// Keeps a value alive through a call that might replace the original.
template <class T>
T copy(T const& value) {
  return value;
}

namespace detail {

struct Doomed {
  virtual ~Doomed() = default;
  Doomed* next = nullptr;
};

template <class T>
struct DoomedValue final : Doomed {
  explicit DoomedValue(T&& held) : value(std::move(held)) {}
  T value;
};

struct Reaper {
  int depth;
  Doomed* waiting;
};

inline Reaper& reaper() {
  static thread_local Reaper state{0, nullptr};
  return state;
}

template <class T>
void destroy(T& field) {
  constexpr int max_depth = 100;
  Reaper& state = reaper();
  if (state.depth >= max_depth) {
    Doomed* const later = new DoomedValue<T>(std::move(field));
    later->next = std::exchange(state.waiting, later);
    return;
  }
  ++state.depth;
  field = T();
  while (state.depth == 1 && state.waiting != nullptr) delete std::exchange(state.waiting, state.waiting->next);
  --state.depth;
}

}  // namespace detail

/// Frees a field of a dying object. However long a chain of objects is, this needs little stack.
template <class T>
void release(T& field) {
  if (!std::is_trivially_destructible<T>::value) detail::destroy(field);
}

template <class T>
void release(std::shared_ptr<T>& field) {
  if (field.use_count() == 1) {
    detail::destroy(field);
  } else {
    field.reset();
  }
}

template <class Signature>
struct SharedClosure;

template <class Result, class... Parameters>
struct SharedClosure<Result(Parameters...)> {
  struct Content {
    ~Content() { core::release(function); }
    std::function<Result(Parameters...)> function;
  };

  Result operator()(Parameters... arguments) const { return content->function(arguments...); }
  std::shared_ptr<Content> content;
};

/// A function value whose copies share one closure, and so have an identity.
template <class Signature>
std::function<Signature> shared_closure(std::function<Signature> closure) {
  SharedClosure<Signature> shared{std::make_shared<typename SharedClosure<Signature>::Content>()};
  shared.content->function = std::move(closure);
  return shared;
}

template <class T>
struct CellContent {
  explicit CellContent(T first) : value(std::move(first)) {}
  ~CellContent() { core::release(value); }
  T value;
};

/// A variable that closures share.
template <class T>
using Cell = std::shared_ptr<CellContent<T>>;

template <class T>
Cell<T> cell(Exactly<T> value = T()) {
  return std::make_shared<CellContent<T>>(std::move(value));
}

template <class K, class V>
struct Pair {
  Pair() = default;
  Pair(K new_key, V new_value) : key(std::move(new_key)), value(std::move(new_value)) {}
  Pair(Pair const&) = default;
  Pair(Pair&&) = default;
  /// By value, because the old key may be what keeps `other` alive.
  Pair& operator=(Pair other) {
    key = std::move(other.key);
    value = std::move(other.value);
    return *this;
  }

  K key{};
  V value{};

  K const& get_key() const { return key; }
  V const& get_value() const { return value; }
};

template <class K, class V>
Pair<K, V> pair(Exactly<K> key, Exactly<V> value) {
  return {std::move(key), std::move(value)};
}

}  // namespace core
}  // namespace temper

#endif
