// The debug form of any value, such as `User(name: "ada", tags: ["a"])`, and `<<` for objects and collections.
#ifndef TEMPER_CORE_DEBUG_HPP
#define TEMPER_CORE_DEBUG_HPP

#include "maps.hpp"
#include "number_text.hpp"

namespace temper {
namespace core {
namespace detail {

TEMPER_OUT_OF_LINE inline void show_string(Shown& out, Str const& text) {
  out.text += '"';
  for (char const letter : text.str()) {
    auto const code = static_cast<unsigned char>(letter);
    if (code == '\n') {
      out.text += "\\n";
    } else if (code < 0x20) {
      out.text += "\\u{" + core::to_string(int32_t{code}, 16).str() + '}';
    } else {
      if (letter == '"' || letter == '\\') out.text += '\\';
      out.text += letter;
    }
  }
  out.text += '"';
}

TEMPER_OUT_OF_LINE inline void show_target(Shown& out, AnyValueBase const* object) {
  if (object != nullptr) return object->temper_show(out);
  out.text += "null";
}
inline void show_target(Shown& out, void const* other) { out.text += other != nullptr ? "<object>" : "null"; }

// The last parameter ranks the overloads: those with `int` are tried first.

inline void show(Shown& out, Str const& text, int) { show_string(out, text); }

template <class T>
std::enable_if_t<std::is_integral<T>::value> show(Shown& out, T number, int) {
  out.text += std::is_same<T, bool>::value ? (number ? "true" : "false") : std::to_string(number);
}
template <class T>
std::enable_if_t<std::is_floating_point<T>::value> show(Shown& out, T number, int) {
  out.text += core::to_string(static_cast<double>(number)).str();
}
template <class T>
std::enable_if_t<std::is_enum<T>::value> show(Shown& out, T each_case, int) {
  out.value(static_cast<int32_t>(each_case));
}
template <class T>
auto show(Shown& out, T const& value, int) -> decltype(value.temper_show(out)) {
  value.temper_show(out);
}
template <class T>
void show(Shown& out, std::shared_ptr<T> const& pointer, int) {
  detail::show_target(out, pointer.get());
}
template <class T>
void show(Shown& out, NullableParam<T> const& value, int) {
  if (value.has_value()) return out.value(*value);
  out.text += "null";
}
template <class K, class V>
void show(Shown& out, Pair<K, V> const& pair, int) {
  if (!out.open(nullptr, "Pair")) return;
  out.field("key", pair.key);
  out.field("value", pair.value);
  out.close();
}
template <class T>
void show(Shown& out, ListView<T> const& items, int) {
  if (items == nullptr) return show_target(out, items.get());
  char const* gap = "";
  out.text += '[';
  for (T const& item : items) {
    out.text += std::exchange(gap, ", ");
    out.value(item);
  }
  out.text += ']';
}
template <class K, class V>
void show(Shown& out, ReadOnlyMap<K, V> const& entries, int) {
  if (entries == nullptr) return show_target(out, entries.get());
  char const* gap = "";
  out.text += '{';
  for (auto const& entry : entries) {
    out.text += std::exchange(gap, ", ");
    out.value(entry.key);
    out.text += ": ";
    out.value(entry.value);
  }
  out.text += '}';
}

/// Takes any value, by a conversion that ranks below all others.
struct Opaque {
  template <class T>
  Opaque(T const& /*value*/) {}
};
inline void show(Shown& out, Opaque /*value*/, long) { out.text += "<object>"; }

}  // namespace detail

template <class T>
void Shown::value(T const& held) {
  detail::show(*this, held, 0);
}

/// A value's debug form. An object's has its class's name and public properties.
template <class T>
std::string debug(T const& value) {
  Shown out;
  out.value(value);
  return std::move(out.text);
}

/// Writes the object's `toString()`, or else its debug form.
inline std::ostream& operator<<(std::ostream& stream, AnyValueBase const& object) {
  Shown out;
  object.temper_print(out);
  return stream << out.text;
}
template <class T>
std::ostream& operator<<(std::ostream& stream, ListView<T> const& items) {
  return stream << core::debug(items);
}
template <class K, class V>
std::ostream& operator<<(std::ostream& stream, ReadOnlyMap<K, V> const& entries) {
  return stream << core::debug(entries);
}

}  // namespace core
}  // namespace temper

#endif
