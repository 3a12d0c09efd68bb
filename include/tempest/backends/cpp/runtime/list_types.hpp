// The classes of lists. Each points to a `std::vector`, which only a builder lets its holder change.
//
//     ListView <- Listed <- List
//                        <- ListBuilder
#ifndef TEMPER_CORE_LIST_TYPES_HPP
#define TEMPER_CORE_LIST_TYPES_HPP

#include <vector>

#include "values.hpp"

namespace temper {
namespace core {
namespace detail {

/// A builder's items live in its pointer's deleter, which is what tells it from a list.
template <class T>
struct BuilderItems {
  std::vector<T> items;
  bool is_frozen = false;  ///< Whether `take_list` has made a list of it.
  void operator()(void const* /*unused*/) { items = std::vector<T>(); }
};

}  // namespace detail

/// The type of a parameter whose list is only read. Like a `std::span`, it borrows a vector, so do not keep one.
template <class T>
class ListView : public detail::Handle<std::vector<T>> {
  using Items = std::vector<T>;
  using Base = detail::Handle<Items>;

 public:
  using value_type = T;

  ListView(detail::Adopt mark, std::shared_ptr<Items> items) : Base(mark, std::move(items)) {}
  ListView() : Base({}, detail::no_contents<Items>()) {}
  ListView(std::nullptr_t) : Base({}, nullptr) {}
  ListView(Items const& items) : Base({}, detail::unowned(items)) {}
  ListView(std::shared_ptr<Items> items) : Base({}, std::move(items)) {}
  ListView(std::initializer_list<T> items) : Base({}, std::make_shared<Items>(items)) {}
  template <class U, class = detail::IfFits<U, T>>
  ListView(std::vector<U> const& items) : Base({}, std::make_shared<Items>(items.begin(), items.end())) {}

  auto begin() const { return this->get()->begin(); }
  auto end() const { return this->get()->end(); }
  size_t size() const { return this->get()->size(); }
  bool empty() const { return this->get()->empty(); }
  decltype(auto) operator[](size_t index) const { return (*this->get())[index]; }

  /// A copy.
  operator std::shared_ptr<Items>() const { return *this ? std::make_shared<Items>(**this) : nullptr; }
};

template <class T>
bool is_builder(ListView<T> const& items) {
  auto const* const holder = std::get_deleter<detail::BuilderItems<T>>(items.temper_pointer());
  return holder != nullptr && !holder->is_frozen;
}

/// A list or a builder. It copies a vector that it is made from, unless that is moved.
template <class T>
class Listed : public ListView<T> {
  using Items = std::vector<T>;
  using Base = ListView<T>;

 public:
  Listed(detail::Adopt mark, std::shared_ptr<Items> items) : Base(mark, std::move(items)) {}
  Listed() = default;
  Listed(std::nullptr_t) : Base(nullptr) {}
  Listed(Items items) : Base(detail::Adopt(), std::make_shared<Items>(std::move(items))) {}
  Listed(std::shared_ptr<Items> const& items)
      : Base(detail::Adopt(), items ? std::make_shared<Items>(*items) : nullptr) {}
  Listed(std::initializer_list<T> items) : Base(items) {}
  template <class U, class = detail::IfFits<U, T>>
  Listed(std::vector<U> const& items) : Base(items) {}
};

/// A list that never changes. Made from a builder, it is a copy.
template <class T>
class List : public Listed<T> {
 public:
  using Listed<T>::Listed;
  List() = default;
  List(Listed<T> const& items) : Listed<T>(core::is_builder(items) ? Listed<T>(*items) : items) {}
};

/// Made by `list_builder`.
template <class T>
class ListBuilder : public Listed<T> {
  using Items = std::vector<T>;

 public:
  ListBuilder(detail::Adopt mark, std::shared_ptr<Items> items) : Listed<T>(mark, std::move(items)) {}
  ListBuilder(std::nullptr_t = nullptr) : Listed<T>(nullptr) {}
  /// Shares the vector.
  ListBuilder(std::shared_ptr<Items> items) : Listed<T>(detail::Adopt(), std::move(items)) {}

  Items& operator*() const { return *this->temper_pointer(); }
  Items* operator->() const { return this->temper_pointer().get(); }
  operator std::shared_ptr<Items>() const { return this->temper_pointer(); }
};

}  // namespace core
}  // namespace temper

#endif
