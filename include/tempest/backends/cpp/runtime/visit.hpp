// A choice among the cases of a sealed interface, which does not compile if one is left out.
#ifndef TEMPER_CORE_VISIT_HPP
#define TEMPER_CORE_VISIT_HPP

#include "any.hpp"

namespace temper {
namespace core {

/// A sealed interface and its direct subtypes. Its `struct` has this as `temper_cases`.
template <class Sealed, class... Direct>
struct Cases {};

namespace detail {

template <class... Handlers>
struct Overloads;
template <class Only>
struct Overloads<Only> : Only {
  explicit Overloads(Only only) : Only(std::move(only)) {}
  using Only::operator();
};
template <class First, class... Rest>
struct Overloads<First, Rest...> : First, Overloads<Rest...> {
  explicit Overloads(First first, Rest... rest) : First(std::move(first)), Overloads<Rest...>(std::move(rest)...) {}
  using First::operator();
  using Overloads<Rest...>::operator();
};

template <class Visitor, class Argument, class = void>
struct Takes : std::false_type {};
template <class Visitor, class Argument>
struct Takes<Visitor, Argument, decltype(static_cast<void>(std::declval<Visitor&>()(std::declval<Argument>())))>
    : std::true_type {};

/// Leaves out the cases of a generic interface that belong to its other instances.
template <class Kept, class... Rest>
struct Possible : Same<Kept> {};
template <class Sealed, class... Kept, class Next, class... Rest>
struct Possible<Cases<Sealed, Kept...>, Next, Rest...>
    : Possible<std::conditional_t<std::is_base_of<Sealed, Next>::value, Cases<Sealed, Kept..., Next>,
                                  Cases<Sealed, Kept...>>,
               Rest...> {};

template <class Sealed, class... Direct>
typename Possible<Cases<Sealed>, Direct...>::type possible_cases(Cases<Sealed, Direct...> all);

/// `void` unless `T` is itself sealed.
template <class T, class = void>
struct CasesOf : Same<void> {};
template <class T>
struct CasesOf<T, decltype(static_cast<void>(detail::possible_cases<T>(typename T::temper_cases())))>
    : Same<decltype(detail::possible_cases<T>(typename T::temper_cases()))> {};

/// A generic lambda gets the reference, and is never tried with the pointer.
template <class Case, class Visitor, bool takes_reference = Takes<Visitor, Case&>::value,
          bool = std::conditional_t<takes_reference, std::false_type, Takes<Visitor, std::shared_ptr<Case>>>::value>
struct Handling;

template <class All>
struct Choice {
  static_assert(!std::is_void<All>::value, "core::visit has no handler for a case, which Handling<...> names");
};
template <class Sealed, class Last>
struct Choice<Cases<Sealed, Last>> {
  template <class From, class Visitor>
  static auto choose(std::shared_ptr<From> const& value, Visitor& visitor) {
    if (!core::is<std::shared_ptr<Last>>(value)) panic("the value is no case of its sealed interface");
    return Handling<Last, Visitor>::handle(value, visitor);
  }
};
template <class Sealed, class First, class Second, class... Rest>
struct Choice<Cases<Sealed, First, Second, Rest...>> {
  template <class From, class Visitor>
  static auto choose(std::shared_ptr<From> const& value, Visitor& visitor) {
    return core::is<std::shared_ptr<First>>(value) ? Handling<First, Visitor>::handle(value, visitor)
                                                   : Choice<Cases<Sealed, Second, Rest...>>::choose(value, visitor);
  }
};

template <class Case, class Visitor>
struct Handling<Case, Visitor, true, false> {
  template <class From>
  static auto handle(std::shared_ptr<From> const& value, Visitor& visitor) {
    return visitor(core::view<Case>(value));
  }
};
template <class Case, class Visitor>
struct Handling<Case, Visitor, false, true> {
  template <class From>
  static auto handle(std::shared_ptr<From> const& value, Visitor& visitor) {
    return visitor(core::as<std::shared_ptr<Case>>(value));
  }
};
template <class Case, class Visitor>
struct Handling<Case, Visitor, false, false> {
  template <class From>
  static auto handle(std::shared_ptr<From> const& value, Visitor& visitor) {
    return Choice<typename CasesOf<Case>::type>::choose(value, visitor);
  }
};

}  // namespace detail

/// Calls the lambda that takes the value's class, by reference or by `shared_ptr`, and gives its result. A case that is
/// itself sealed needs a lambda of its own, or one for each of its cases.
template <class Sealed, class... Handlers>
auto visit(std::shared_ptr<Sealed> const& value, Handlers... handlers) {
  using All = typename detail::CasesOf<Sealed>::type;
  static_assert(!std::is_void<All>::value, "core::visit needs a pointer to a sealed interface");
  detail::Overloads<Handlers...> visitor(std::move(handlers)...);
  return detail::Choice<All>::choose(value, visitor);
}

}  // namespace core
}  // namespace temper

#endif
