// What the IR's tests share, compiled once.
#pragma once

#include <random>
#include <string>

#include <tempest/ir/store.hpp>

namespace tempest::testing {

/// An embedder's kind, with every sort of field that no built-in kind has in that place.
struct repeat {
  static constexpr word extension = 3;
  static constexpr std::string_view tag = "repeat";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbols counters;
  list steps;
  wide<double> pause;
  ref body;
};

/// Reads and validates a whole file, which may use every kind.
store read(std::string text);

/// The same for the content of a root module.
inline store read_module(std::string const& content) { return read("(tempest 1)\n" + content); }

bool is_valid(store& ir);
std::string write(store const& ir, bool positions = false);
std::string tour();

/// Each problem as `line:column Code: message`, on a line.
std::string problems_of(store const& ir);

struct fault {
  char const *content, *message;
};

/// Each text, after `declarations`, has this one fault.
void check_faults(std::initializer_list<fault> faults, std::string const& declarations = "");

/// Checks that the text of a valid program reads back as the same declarations and nodes.
void check_round_trip(store const& ir);

class dice {
 public:
  explicit dice(word seed) : engine_(seed) {}
  word below(std::size_t limit) { return static_cast<word>(engine_() % limit); }
  auto pick(auto const& choices) { return choices[below(std::size(choices))]; }

 private:
  std::mt19937 engine_;
};

inline std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace tempest::testing
