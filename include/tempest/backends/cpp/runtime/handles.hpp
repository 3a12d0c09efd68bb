// What the classes of lists and maps have in common: each points to its contents, or is null.
#ifndef TEMPER_CORE_HANDLES_HPP
#define TEMPER_CORE_HANDLES_HPP

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

namespace temper {
namespace core {

template <class T>
class Listed;
template <class T>
class List;
template <class T>
class ListBuilder;
template <class K, class V>
class ReadOnlyMap;
template <class K, class V>
class Map;
template <class K, class V>
class MapBuilder;

namespace detail {

/// Marks the constructor that shares a pointer's contents, whatever they are.
struct Adopt {};

template <class Contents>
class Handle {
 public:
  Handle(Adopt /*unused*/, std::shared_ptr<Contents> contents) : contents_(std::move(contents)) {}

  Contents const& operator*() const { return *contents_; }
  Contents const* operator->() const { return contents_.get(); }
  Contents const* get() const { return contents_.get(); }
  explicit operator bool() const { return contents_ != nullptr; }

  /// For the runtime alone.
  std::shared_ptr<Contents> const& temper_pointer() const { return contents_; }

  friend bool operator==(Handle const& left, Handle const& right) { return left.get() == right.get(); }
  friend bool operator!=(Handle const& left, Handle const& right) { return left.get() != right.get(); }
  friend bool operator==(Handle const& left, std::nullptr_t) { return !left; }
  friend bool operator!=(Handle const& left, std::nullptr_t) { return left.get() != nullptr; }

 private:
  std::shared_ptr<Contents> contents_;
};

/// A pointer that does not keep its target alive.
template <class T>
std::shared_ptr<T> unowned(T const& target) {
  return std::shared_ptr<T>(std::shared_ptr<T>(), const_cast<T*>(&target));
}

/// The one empty `Contents`, which nothing changes or frees.
template <class Contents>
std::shared_ptr<Contents> no_contents() {
  static Contents const* const only = new Contents();
  return detail::unowned(*only);
}

/// `Base` is the class that a collection shares with its builder. Anything else is its own base.
template <class T>
struct Collection : std::false_type {
  using Base = T;
};
template <class T>
struct Collection<Listed<T>> : std::true_type {
  using Base = Listed<T>;
};
template <class T>
struct Collection<List<T>> : Collection<Listed<T>> {};
template <class T>
struct Collection<ListBuilder<T>> : Collection<Listed<T>> {};
template <class K, class V>
struct Collection<ReadOnlyMap<K, V>> : std::true_type {
  using Base = ReadOnlyMap<K, V>;
};
template <class K, class V>
struct Collection<Map<K, V>> : Collection<ReadOnlyMap<K, V>> {};
template <class K, class V>
struct Collection<MapBuilder<K, V>> : Collection<ReadOnlyMap<K, V>> {};

template <class From, class To, class = void>
struct Widens : std::false_type {};
template <class From, class To>
struct Widens<From, To, decltype(static_cast<void>(To{std::declval<From>()}))> : std::true_type {};

/// For a host's item that converts to a collection's own, and loses nothing if it is a number.
template <class From, class To>
using IfFits = std::enable_if_t<
    std::conditional_t<std::is_arithmetic<To>::value, Widens<From, To>, std::is_convertible<From const&, To>>::value>;

}  // namespace detail

/// The same collection as the list, map or builder that it is known to be.
template <class To, class Contents>
To narrow(detail::Handle<Contents> const& collection) {
  return To(detail::Adopt(), collection.temper_pointer());
}

}  // namespace core
}  // namespace temper

#endif
