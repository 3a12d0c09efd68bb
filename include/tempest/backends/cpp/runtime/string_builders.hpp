// String builders, which are string streams.
#ifndef TEMPER_CORE_STRING_BUILDERS_HPP
#define TEMPER_CORE_STRING_BUILDERS_HPP

#include <sstream>

#include "strings.hpp"

namespace temper {
namespace core {

using StringBuilder = std::shared_ptr<std::ostringstream>;

namespace detail {

/// Reads what a stream holds without copying it.
struct Written : std::streambuf {
  static Str in(StringBuilder const& builder) {
    std::streambuf const& buffer = *builder->rdbuf();
    char const* const first = (buffer.*&Written::pbase)();
    return first == nullptr ? Str() : Str::borrowed(first, static_cast<size_t>((buffer.*&Written::pptr)() - first));
  }
};

}  // namespace detail

inline StringBuilder string_builder() { return std::make_shared<std::ostringstream>(); }

inline void append(StringBuilder const& builder, Str const& text) {
  if (text.size() == 1) {
    builder->rdbuf()->sputc(*text.data());
  } else {
    builder->rdbuf()->sputn(text.data(), text.end_index());
  }
}

inline int32_t end_index(StringBuilder const& builder) { return detail::Written::in(builder).end_index(); }
inline void clear(StringBuilder const& builder) { builder->str(std::string()); }

inline Str to_string(StringBuilder const& builder) {
  Str const text = detail::Written::in(builder);
  return detail::owned(text.data(), text.size());
}

// A builder that never leaves its function is a plain string.

inline void append(std::string& builder, Str const& text) {
  if (text.size() == 1) {
    builder += *text.data();
  } else {
    builder.append(text.data(), text.size());
  }
}

template <class Builder>
void append_code_point(Builder&& builder, int32_t code_point) {
  detail::Encoded const encoded(code_point);
  core::append(builder, Str::borrowed(encoded.bytes, encoded.size));
}

template <class Builder>
void append_between(Builder&& builder, Str const& text, int32_t begin, int32_t end) {
  core::append(builder, detail::between(text, begin, end));
}

inline int32_t end_index(std::string const& builder) { return static_cast<int32_t>(builder.size()); }
inline void clear(std::string& builder) { builder.clear(); }
inline Str to_string(std::string const& builder) { return detail::owned(builder.data(), builder.size()); }

}  // namespace core
}  // namespace temper

#endif
