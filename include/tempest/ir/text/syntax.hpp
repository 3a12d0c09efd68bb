// What the text form's reader and writer agree on. docs/text-format.md is the definition.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <tempest/ir/reflection.hpp>

namespace tempest {

/// The version that is written. Every version up to it is read.
inline constexpr word text_version = 1;

namespace detail::text {

/// The library of a file that is just the content of one root module.
inline constexpr std::string_view default_library = "main";
inline constexpr std::string_view default_receiver = "this";

/// Whether what a node of this kind declares stays in scope after its `)`.
constexpr bool declares_beyond_itself(kind_info const& kind) {
  return kind.id == id_of<let> || (kind.binds && kind.id >= first_extension_id) ||
         (kind.id >= id_of<bind_pattern> && kind.id <= id_of<either_pattern>);
}

/// What a plain `NaN` stands for.
inline constexpr std::uint64_t quiet_nan = 0x7FF8000000000000U;

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

constexpr bool starts_name(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

/// A set of bytes.
class byte_class {
 public:
  template <class Holds>
  constexpr explicit byte_class(Holds holds) {
    for (std::size_t byte = 0; byte < members_.size(); ++byte) members_[byte] = holds(static_cast<char>(byte));
  }
  constexpr bool operator()(char byte) const { return members_[static_cast<unsigned char>(byte)]; }

 private:
  std::array<bool, 256> members_{};
};

inline constexpr byte_class continues_name([](char byte) {
  return starts_name(byte) || is_digit(byte) || byte == '-' || byte == '/' || byte == '$';
});

/// The words that are names only between quotes.
constexpr bool is_reserved(std::string_view token) {
  return token == "_" || token == "true" || token == "false" || token == "NaN" || token == "Infinity";
}

}  // namespace detail::text

}  // namespace tempest
