// Keeps an integer that the source wrote in hexadecimal so.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include <tempest/emit/literals.hpp>

namespace tempest {

/// How a language reads a hexadecimal literal whose top bit is set, such as the Int32 `0xcc9e2d51`.
enum class hex_form : std::uint8_t {
  signed_value,  ///< As positive, so that one becomes `-0x3361d2af`.
  bits,          ///< As negative, like Temper.
};

/// `source` starts where the literal's node is placed. Gives nothing unless a hexadecimal literal with this value
/// stands there, as none need where a pass has made the node.
template <class Integer>
std::string as_written_in_hex(Integer value, std::string_view source, hex_form form) {
  using bits = std::make_unsigned_t<Integer>;
  bool const is_negated = source.starts_with('-');
  source.remove_prefix(is_negated ? 1 : 0);
  if (!source.starts_with("0x") && !source.starts_with("0X")) return {};
  source.remove_prefix(2);
  std::string digits(source.substr(0, source.find_first_not_of("0123456789abcdefABCDEF_")));
  std::erase(digits, '_');
  bits written = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), written, 16).ec != std::errc()) return {};
  bits const opposite = bits{0} - written;
  if ((is_negated ? opposite : written) != static_cast<bits>(value)) return {};
  if (!is_negated && (value >= 0 || form == hex_form::bits)) return "0x" + digits;
  if (value >= 0) return {};
  std::string text = "-0x";
  append_number(text, is_negated ? written : opposite, 16);
  return text;
}

}  // namespace tempest
