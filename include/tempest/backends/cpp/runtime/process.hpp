// tempest:if process
// The program's arguments, standard input and exit status.
#ifndef TEMPER_CORE_PROCESS_HPP
#define TEMPER_CORE_PROCESS_HPP

#include <cstdlib>

#include "bytes.hpp"
#include "world.hpp"

namespace temper {
namespace core {
namespace detail {

/// Each byte that is not part of any UTF-8 becomes U+FFFD.
inline Str repaired(char const* word) {
  auto const* at = reinterpret_cast<uint8_t const*>(word);
  uint8_t const* const end = at + std::strlen(word);
  std::string text;
  while (at != end) {
    size_t const size = code_point_size(at, end);
    if (size == 0) text += "\xEF\xBF\xBD";
    text.append(at, at + size);
    at += max(size, size_t{1});
  }
  return text;
}

}  // namespace detail

/// Without the program's own name. There are none until `set_arguments` is called.
inline List<Str> process_arguments() {
  detail::CommandLine const& given = detail::command_line();
  std::vector<Str> words;
  for (int index = 1; index < given.count; ++index) words.push_back(detail::repaired(given.words[index]));
  return detail::frozen(std::move(words));
}

/// With the LF that ends it. A prompt that has been logged is shown first.
inline Bytes read_line() {
  std::fflush(stdout);
  std::vector<uint8_t> line;
  for (int next_byte; (next_byte = std::getchar()) != EOF;) {
    line.push_back(static_cast<uint8_t>(next_byte));
    if (next_byte == '\n') break;
  }
  return Bytes(std::move(line));
}

inline Bytes read_rest() {
  std::fflush(stdout);
  std::vector<uint8_t> rest;
  uint8_t block[4096];
  for (size_t count; (count = std::fread(block, 1, sizeof block, stdin)) != 0;) {
    rest.insert(rest.end(), block, block + count);
  }
  return Bytes(std::move(rest));
}

/// It runs no destructors, since other threads may still need their objects.
[[noreturn]] inline void exit_process(int32_t status) {
  std::fflush(nullptr);
  std::_Exit(status & 0xFF);
}

}  // namespace core
}  // namespace temper

#endif
