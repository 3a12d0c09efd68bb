// LLVM's types and constants.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <tempest/backends/c/tables/calling.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::llvm {

inline std::string_view type_of_value(store const& ir, type of) {
  switch (of) {
    case type::void_: return "void";
    case type::boolean: return "i1";
    case type::int8:
    case type::uint8: return "i8";
    case type::int16:
    case type::uint16: return "i16";
    case type::int64:
    case type::uint64: return "i64";
    case type::float32: return "float";
    case type::float64: return "double";
    default: return native::is_basic_scalar(of) || is_enum(ir, of) ? "i32" : "ptr";
  }
}

/// A Boolean is a byte there, as it is in C.
inline std::string_view type_in_memory(store const& ir, type of) {
  return of == type::boolean ? "i8" : type_of_value(ir, of);
}

/// What a variable or field holds, which may be the items of an array.
inline std::string type_held_by(store const& ir, symbol holder) {
  type const of = ir[holder].type;
  if (!native::holds_items(ir, holder)) return std::string(type_in_memory(ir, of));
  return '[' + std::to_string(ir.types.length_of(of)) + " x " + std::string(type_in_memory(ir, ir.types.argument(of))) +
         ']';
}

/// Machines differ on who widens an integer of 8 or 16 bits, so the side that gives one does, and the side that takes
/// one does not count on that.
enum class side : std::uint8_t { giving, taking };

/// Empty if the value needs no widening.
constexpr std::string_view extension_of(type of, side own) {
  if (of == type::boolean) return "zeroext";
  if (own == side::taking) return "";
  if (of == type::int8 || of == type::int16) return "signext";
  return of == type::uint8 || of == type::uint16 ? "zeroext" : "";
}

inline std::string type_of_parameter(store const& ir, type of, side own) {
  std::string spelled(type_of_value(ir, of));
  if (!extension_of(of, own).empty()) spelled.append(" ").append(extension_of(of, own));
  return spelled;
}

inline std::string type_of_result(store const& ir, type of, side own) {
  std::string spelled(extension_of(of, own));
  return spelled.append(spelled.empty() ? "" : " ").append(type_of_value(ir, of));
}

constexpr type passed_type_of(c::machine_parameter const& parameter) {
  return parameter.is_out ? type::any : parameter.of;
}

inline std::string_view zero_of(store const& ir, type of) {
  if (of == type::float64 || of == type::float32) return "0.0";
  return type_of_value(ir, of) == "ptr" ? "null" : "0";
}

/// A constant: how many bytes a value of the type takes.
inline std::string size_of(std::string const& spelled_type) {
  return "ptrtoint (ptr getelementptr (" + spelled_type + ", ptr null, i32 1) to i64)";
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
