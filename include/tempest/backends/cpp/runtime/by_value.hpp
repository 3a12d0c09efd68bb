// Lets the standard containers and algorithms go by what objects hold, and not by their addresses.
//
//     std::sort(versions.begin(), versions.end(), core::Less());
//     std::unordered_set<std::shared_ptr<User>, core::Hash, core::Equal> users;
#ifndef TEMPER_CORE_BY_VALUE_HPP
#define TEMPER_CORE_BY_VALUE_HPP

#include "hashes.hpp"
#include "world.hpp"

namespace temper {
namespace core {

/// Null comes first.
struct Less {
  template <class Left, class Right>
  bool operator()(std::shared_ptr<Left> const& left, std::shared_ptr<Right> const& right) const {
    return right != nullptr && (left == nullptr || *left < *right);
  }
};

struct Equal {
  template <class Left, class Right>
  bool operator()(std::shared_ptr<Left> const& left, std::shared_ptr<Right> const& right) const {
    return left != nullptr && right != nullptr ? *left == *right : left == nullptr && right == nullptr;
  }
};

/// Of a value, or of the object behind a pointer. It agrees with `Equal`.
struct Hash {
  template <class T>
  size_t operator()(T const& value) const {
    return detail::hash_of(value);
  }
};

namespace detail {

/// For an object that no pointer owns. Only a class can be copied.
template <class T>
std::shared_ptr<T> owned_copy(T const& object, std::true_type /*is_class*/) {
  return std::make_shared<T>(object);
}
template <class T>
std::shared_ptr<T> owned_copy(T const& object, std::false_type /*is_class*/) {
  return detail::unowned(object);
}

}  // namespace detail

/// For an operator to pass its operand to a method. A type is `Shared` if that method may keep the pointer.
template <class T>
std::enable_if_t<!std::is_base_of<Shared, T>::value, std::shared_ptr<T>> operand(T const& object) {
  return detail::unowned(object);
}
template <class T>
std::enable_if_t<std::is_base_of<Shared, T>::value, std::shared_ptr<T>> operand(T const& object) {
  try {
    return core::share(&object);
  } catch (std::bad_weak_ptr const&) {
    return detail::owned_copy(object, std::is_final<T>());
  }
}

}  // namespace core
}  // namespace temper

namespace std {

template <>
struct hash<temper::core::Str> : temper::core::Hash {};
template <>
struct hash<temper::core::Date> : temper::core::Hash {};

}  // namespace std

#endif
