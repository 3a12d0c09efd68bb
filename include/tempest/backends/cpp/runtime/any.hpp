// Values as `AnyValue`, and tests of their type.
#ifndef TEMPER_CORE_ANY_HPP
#define TEMPER_CORE_ANY_HPP

#include <typeinfo>

#include "debug.hpp"
#include "equality.hpp"

namespace temper {
namespace core {

template <class T>
AnyValue to_any(T const& value);
template <class T>
AnyValue to_any(NullableParam<T> const& value);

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

/// What lets boxes of two C++ types be equal, as those of 1 and 1.0 are, or those of a `List<Int>` and a `List<Int?>`.
struct Contents {
  enum Kind { opaque, integer, function, list, map, pair, result };

  Kind kind;
  int64_t number;
  FunctionIdentity identity;
  std::vector<AnyValue> parts;

  bool operator==(Contents const& other) const {
    auto const is_same = [](AnyValue const& left, AnyValue const& right) { return core::same(left, right); };
    return kind != opaque && kind == other.kind && number == other.number && identity == other.identity &&
           std::equal(parts.begin(), parts.end(), other.parts.begin(), other.parts.end(), is_same);
  }
};

template <class T>
Contents contents_of(T const& /*value*/) {
  return {};
}
inline Contents contents_of(int64_t number) { return {Contents::integer, number, {}, {}}; }
inline Contents contents_of(int32_t number) { return contents_of(int64_t{number}); }
inline Contents contents_of(double number) {
  bool const fits = number >= -9223372036854775808.0 && number < 9223372036854775808.0;
  int64_t const whole = fits ? static_cast<int64_t>(number) : 0;
  return core::same(static_cast<double>(whole), number) ? contents_of(whole) : Contents{};
}
template <class Signature>
Contents contents_of(std::function<Signature> const& function) {
  return {Contents::function, 0, detail::identity_of(function), {}};
}
template <class K, class V>
Contents contents_of(Pair<K, V> const& pair) {
  return {Contents::pair, 0, {}, {core::to_any(pair.key), core::to_any(pair.value)}};
}
template <class T>
Contents contents_of(GeneratorResult<T> const& result) {
  Contents contents{Contents::result, 0, {}, {}};
  if (!result.is_done) contents.parts.push_back(core::to_any(result.value));
  return contents;
}
template <class T>
Contents contents_of(Listed<T> const& items) {
  if (core::is_builder(items)) return {};
  Contents contents{Contents::list, 0, {}, {}};
  for (auto at = items->cbegin(); at != items->cend(); ++at) contents.parts.push_back(core::to_any(*at));
  return contents;
}
template <class K, class V>
Contents contents_of(ReadOnlyMap<K, V> const& map) {
  if (map->is_builder) return {};
  return {Contents::map, 0, {}, detail::contents_of(Listed<Pair<K, V>>(core::to_list(map))).parts};
}

struct AnyBox : AnyValueBase {
  virtual Contents contents() const = 0;
};

template <class T>
struct Box final : AnyBox {
  explicit Box(T held) : value(std::move(held)) {}
  ~Box() override { core::release(value); }

  Contents contents() const override { return detail::contents_of(value); }
  void temper_show(Shown& out) const override { out.value(value); }

  bool temper_equals(AnyValueBase const& other) const override {
    if (typeid(other) == typeid(Box)) {
      return core::same(value, detail::as_instance<Box>(const_cast<AnyValueBase&>(other)).value);
    }
    auto const* const box = dynamic_cast<AnyBox const*>(&other);
    return box != nullptr && contents() == box->contents();
  }

  T value;
};

/// A collection and its builder have one class of box.
template <class T, bool = IsObject<T>::value>
struct Boxing {
  using Held = typename Collection<T>::Base;
  using Class = Box<Held>;
  static AnyValue wrap(T const& value) { return core::is_null(value) ? nullptr : std::make_shared<Class>(value); }
  static T unwrap(AnyValue const& value) { return restore(detail::as_instance<Class>(*value).value, Collection<T>()); }

 private:
  static T restore(Held const& held, std::true_type /*is_collection*/) { return core::narrow<T>(held); }
  static T restore(Held const& held, std::false_type /*is_collection*/) { return held; }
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

/// A function that does what `function` does, and that `same` takes for `identity`: another function, or a value that
/// stands for one.
template <class Signature>
std::function<Signature> function_alias(std::function<Signature> function, AnyValue const& identity) {
  auto const* const box = dynamic_cast<detail::AnyBox const*>(identity.get());
  detail::Contents const original = box != nullptr ? box->contents() : detail::Contents{};
  detail::Alias<Signature> alias{{std::make_shared<typename SharedClosure<Signature>::Content>()}, original.identity};
  if (original.kind != detail::Contents::function) alias.identity.aliased = identity;
  alias.shared.content->function = std::move(function);
  return alias;
}

/// To the type parameter that is a value's bound.
template <class To, class From>
std::enable_if_t<std::is_same<To, AnyValue>::value, To> widen(From const& value) {
  return core::to_any(value);
}
template <class To, class From>
std::enable_if_t<!std::is_same<To, AnyValue>::value, To> widen(From const& value) {
  return value;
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
