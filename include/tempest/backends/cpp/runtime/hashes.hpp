// The hashes of a map's keys, and of the fields that a class's `==` compares.
#ifndef TEMPER_CORE_HASHES_HPP
#define TEMPER_CORE_HASHES_HPP

#include "list_types.hpp"
#include "strings.hpp"

namespace temper {
namespace core {
namespace detail {

inline uint32_t hash_of(int32_t key) { return static_cast<uint32_t>(bits(key) * uint64_t{0x9E3779B97F4A7C15} >> 32U); }

inline uint32_t hash_of(Str const& key) {
  uint32_t hash = 2166136261U;
  for (int32_t index = 0; index < key.end_index(); ++index) hash = (hash ^ byte_at(key, index)) * 16777619U;
  return hash_of(static_cast<int32_t>(hash));
}

/// For Booleans, enums and the other integers.
template <class Key, class = std::enable_if_t<!std::is_class<Key>::value>>
uint32_t hash_of(Key key) {
  auto const wide = static_cast<uint64_t>(key);
  return static_cast<uint32_t>((wide ^ wide >> 32U) * uint64_t{0x9E3779B97F4A7C15} >> 32U);
}

/// All NaNs are equal.
inline uint32_t hash_of(double number) {
  uint64_t pattern = 0;
  if (!std::isnan(number)) std::memcpy(&pattern, &number, sizeof pattern);
  return hash_of(pattern);
}
inline uint32_t hash_of(float number) { return hash_of(static_cast<double>(number)); }

/// For Bytes, value records and objects.
template <class Key>
auto hash_of(Key const& key) -> decltype(key.temper_hash()) {
  return key.temper_hash();
}

template <class T>
uint32_t hash_of(std::shared_ptr<T> const& object) {
  return object != nullptr ? object->temper_hash() : 0;
}

template <class T>
uint32_t hash_of(ListView<T> const& items);

template <class T>
uint32_t hash_of(NullableParam<T> const& value) {
  return value.has_value() ? detail::hash_of(*value) : 0;
}

template <class T>
uint32_t hash_of(ListView<T> const& items) {
  uint32_t hash = 0;
  if (items == nullptr) return hash;
  for (T const& item : items) hash = hash * 31U + detail::hash_of(item);
  return hash;
}

}  // namespace detail

/// The hash of an object or a record with these fields.
template <class... Fields>
uint32_t hash_all(Fields const&... fields) {
  uint32_t hash = 0;
  for (uint32_t const part : {0U, detail::hash_of(fields)...}) hash = hash * 31U + part;
  return hash;
}

}  // namespace core
}  // namespace temper

#endif
