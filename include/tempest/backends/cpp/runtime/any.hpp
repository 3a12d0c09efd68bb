// Values as `AnyValue`, tests of their type, and equality in generic code.
#ifndef TEMPER_CORE_ANY_HPP
#define TEMPER_CORE_ANY_HPP

#include <typeinfo>

#include "generators.hpp"
#include "maps.hpp"

namespace temper {
namespace core {

inline bool same(AnyValue const& left, AnyValue const& right) {
  return left && right ? left->temper_equals(*right) : left == right;
}
inline bool same(double left, double right) { return compare(left, right) == 0; }
template <class T>
bool same(T const& left, T const& right) {
  return left == right;
}
template <class Signature>
bool same(std::function<Signature> const& left, std::function<Signature> const& right);
template <class T>
bool same(GeneratorResult<T> const& left, GeneratorResult<T> const& right);
template <class K, class V>
bool same(Pair<K, V> const& left, Pair<K, V> const& right);

template <class T>
bool same(NullableParam<T> const& left, NullableParam<T> const& right) {
  return left.has_value() == right.has_value() && (!left.has_value() || core::same(*left, *right));
}

template <class K, class V>
bool same(Pair<K, V> const& left, Pair<K, V> const& right) {
  return core::same(left.key, right.key) && core::same(left.value, right.value);
}

template <class T>
bool same(GeneratorResult<T> const& left, GeneratorResult<T> const& right) {
  return left.is_done == right.is_done && core::same(left.value, right.value);
}

/// A `std::function` has no identity of its own, so this looks for a function or a shared closure in it.
template <class Signature>
bool same(std::function<Signature> const& left, std::function<Signature> const& right) {
  auto const identity = [](std::function<Signature> const& value) {
    auto const* const function = value.template target<Signature*>();
    auto const* const closure = value.template target<SharedClosure<Signature>>();
    void const* const address = closure != nullptr ? static_cast<void const*>(closure->content.get()) : &value;
    return function != nullptr ? std::make_pair(*function, static_cast<void const*>(nullptr))
                               : std::make_pair(static_cast<Signature*>(nullptr), address);
  };
  return identity(left) == identity(right);
}

namespace detail {

template <class T>
struct IsObject : std::false_type {};
template <class T>
struct IsObject<std::shared_ptr<T>> : std::is_base_of<AnyValueBase, T> {};

/// The class of a final type is tested, and its address found, without a search of the bases.
template <class Class, class From>
bool is_instance(From const& object) {
  return std::is_final<Class>::value ? typeid(object) == typeid(Class) : dynamic_cast<Class const*>(&object) != nullptr;
}

/// g++ cannot follow a test of a class, and would warn of reads beyond an object of another.
inline void* unseen(void* address) {
#if defined(__GNUC__)
  __asm__("" : "+r"(address));
#endif
  return address;
}

template <class Class, class From>
Class& as_instance(From& object) {
  return std::is_final<Class>::value ? *static_cast<Class*>(unseen(dynamic_cast<void*>(&object)))
                                     : dynamic_cast<Class&>(object);
}

template <class T>
struct Box final : AnyValueBase {
  explicit Box(T held) : value(std::move(held)) {}

  bool temper_equals(AnyValueBase const& other) const override {
    return typeid(other) == typeid(Box) &&
           core::same(value, detail::as_instance<Box>(const_cast<AnyValueBase&>(other)).value);
  }

  T value;
};

template <class T, bool = IsObject<T>::value>
struct Boxing {
  using Class = Box<T>;
  static AnyValue wrap(T const& value) { return core::is_null(value) ? nullptr : std::make_shared<Box<T>>(value); }
  static T unwrap(AnyValue const& value) { return detail::as_instance<Box<T>>(*value).value; }
};

template <class T>
struct Boxing<T, true> {
  using Class = typename T::element_type;
  static AnyValue wrap(T const& value) { return value; }
  template <class From>
  static T unwrap(std::shared_ptr<From> const& value) {
    return T(value, &detail::as_instance<Class>(*value));
  }
};

}  // namespace detail

template <class T>
AnyValue to_any(T const& value) {
  return detail::Boxing<T>::wrap(value);
}
template <class T>
AnyValue to_any(NullableParam<T> const& value) {
  return value == nullptr ? nullptr : core::to_any(*value);
}

template <class To, class From>
bool is(std::shared_ptr<From> const& value) {
  return value != nullptr && detail::is_instance<typename detail::Boxing<To>::Class>(*value);
}

/// For a value that `is` a `To`.
template <class To, class From>
To as(std::shared_ptr<From> const& value) {
  return detail::Boxing<To>::unwrap(value);
}

/// The same for a class or interface, without a pointer of its own.
template <class Class, class From>
Class& view(std::shared_ptr<From> const& value) {
  return detail::as_instance<Class>(*value);
}

template <class Collection>
bool is_boxed_builder(AnyValue const& value) {
  return core::is<Collection>(value) && core::is_builder(core::as<Collection>(value));
}
template <class Collection>
bool is_boxed_frozen(AnyValue const& value) {
  return core::is<Collection>(value) && !core::is_builder(core::as<Collection>(value));
}

}  // namespace core
}  // namespace temper

#endif
