// LLVM's types and constants.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/c/tables/calling.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::llvm {

constexpr std::string_view type_of_value(type of) {
  switch (of) {
    case type::void_: return "void";
    case type::boolean: return "i1";
    case type::int64: return "i64";
    case type::float64: return "double";
    default: return native::is_scalar(of) ? "i32" : "ptr";
  }
}

/// A Boolean is a byte there, as it is in C.
constexpr std::string_view type_in_memory(type of) { return of == type::boolean ? "i8" : type_of_value(of); }
constexpr std::string_view type_of_parameter(type of) { return of == type::boolean ? "i1 zeroext" : type_of_value(of); }
constexpr std::string_view type_of_result(type of) { return of == type::boolean ? "zeroext i1" : type_of_value(of); }

constexpr type passed_type_of(c::machine_parameter const& parameter) {
  return parameter.is_out ? type::any : parameter.of;
}

constexpr std::string_view zero_of(type of) {
  if (of == type::float64) return "0.0";
  return native::is_scalar(of) ? "0" : "null";
}

/// The type and value of an array with the text and a zero byte.
inline std::string spell_bytes(std::string_view text) {
  std::string spelled = '[' + std::to_string(text.size() + 1) + " x i8] c\"";
  for (char const letter : text) {
    bool const is_plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    if (is_plain) {
      spelled += letter;
    } else {
      spelled += '\\';
      append_number(spelled, static_cast<unsigned char>(letter), 16, 2);
    }
  }
  return spelled + "\\00\"";
}

template <class... Parts>
void append(std::string& out, Parts const&... parts) {
  (out.append(parts), ...);
}

}  // namespace tempest::llvm
