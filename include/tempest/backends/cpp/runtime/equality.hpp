// `==` in generic code. It compares numbers, strings, dates, lists, maps, pairs and generators' results by value, and
// the rest by identity.
#ifndef TEMPER_CORE_EQUALITY_HPP
#define TEMPER_CORE_EQUALITY_HPP

#include "generators.hpp"
#include "maps.hpp"
#include "world.hpp"

namespace temper {
namespace core {
namespace detail {

template <class T>
auto is_equal(T const& left, T const& right, int /*preferred*/) -> decltype(left == right) {
  return left == right;
}
/// For a value record or a host's type that has no `==`.
template <class T>
bool is_equal(T const& left, T const& right, long /*otherwise*/) {
  return &left == &right;
}

}  // namespace detail

inline bool same(AnyValue const& left, AnyValue const& right) {
  return left && right ? left->temper_equals(*right) : left == right;
}
inline bool same(double left, double right) { return compare(left, right) == 0; }
inline bool same(float left, float right) { return same(static_cast<double>(left), static_cast<double>(right)); }
inline bool same(std::shared_ptr<Date> const& left, std::shared_ptr<Date> const& right) {
  return core::same(AnyValue(left), AnyValue(right));
}
template <class T>
bool same(T const& left, T const& right) {
  return detail::is_equal(left, right, 0);
}
template <class Signature>
bool same(std::function<Signature> const& left, std::function<Signature> const& right);
template <class T>
bool same(GeneratorResult<T> const& left, GeneratorResult<T> const& right);
template <class K, class V>
bool same(Pair<K, V> const& left, Pair<K, V> const& right);
template <class T>
bool same(Listed<T> const& left, Listed<T> const& right);
template <class K, class V>
bool same(ReadOnlyMap<K, V> const& left, ReadOnlyMap<K, V> const& right);

template <class T>
bool same(List<T> const& left, List<T> const& right) {
  return core::same(static_cast<Listed<T> const&>(left), static_cast<Listed<T> const&>(right));
}
template <class K, class V>
bool same(Map<K, V> const& left, Map<K, V> const& right) {
  return core::same(static_cast<ReadOnlyMap<K, V> const&>(left), static_cast<ReadOnlyMap<K, V> const&>(right));
}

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
  return left.is_done == right.is_done && (left.is_done || core::same(left.value, right.value));
}

template <class T>
bool same(Listed<T> const& left, Listed<T> const& right) {
  if (!left || !right || core::is_builder(left) || core::is_builder(right)) return left == right;
  return std::equal(left->cbegin(), left->cend(), right->cbegin(), right->cend(),
                    [](T const& one, T const& other) { return core::same(one, other); });
}

template <class K, class V>
bool same(ReadOnlyMap<K, V> const& left, ReadOnlyMap<K, V> const& right) {
  if (!left || !right || left->is_builder || right->is_builder) return left == right;
  return core::same(core::to_list(left), core::to_list(right));
}

namespace detail {

/// What a function is compared as: the value that it is an alias of, or else an address.
struct FunctionIdentity {
  AnyValue aliased;
  void (*function)();
  void const* closure;

  bool operator==(FunctionIdentity const& other) const {
    return core::same(aliased, other.aliased) && function == other.function && closure == other.closure;
  }
};

template <class Signature>
struct Alias;

template <class Result, class... Parameters>
struct Alias<Result(Parameters...)> {
  Result operator()(Parameters... arguments) const { return shared(arguments...); }

  SharedClosure<Result(Parameters...)> shared;
  FunctionIdentity identity;
};

/// A `std::function` has no identity of its own, so this looks for an alias, a function or a shared closure in it.
template <class Signature>
FunctionIdentity identity_of(std::function<Signature> const& value) {
  if (auto const* const alias = value.template target<Alias<Signature>>()) return alias->identity;
  if (auto const* const function = value.template target<Signature*>()) {
    return {nullptr, reinterpret_cast<void (*)()>(*function), nullptr};
  }
  auto const* const closure = value.template target<SharedClosure<Signature>>();
  return {nullptr, nullptr, closure != nullptr ? static_cast<void const*>(closure->content.get()) : &value};
}

}  // namespace detail

template <class Signature>
bool same(std::function<Signature> const& left, std::function<Signature> const& right) {
  return detail::identity_of(left) == detail::identity_of(right);
}

}  // namespace core
}  // namespace temper

#endif
