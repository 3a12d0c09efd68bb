// Puts together the parts of a C or LLVM file, which may be many megabytes long.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include <tempest/ir/ids.hpp>

namespace tempest::c {

/// Those that are not empty, with blank lines between.
inline std::string join_sections(std::initializer_list<std::string_view> sections) {
  std::string all;
  for (std::string_view const section : sections) {
    if (!section.empty()) all.append(all.empty() ? "" : "\n").append(section);
  }
  return all;
}

/// The same, within the room of a last one that may be large.
inline std::string join_sections(std::initializer_list<std::string_view> sections, std::string last) {
  std::string first = join_sections(sections);
  if (!first.empty() && !last.empty()) first += '\n';
  last.insert(0, first);
  return last;
}

/// Calls `append(symbol)` for each, which adds its text to `out`. It makes room for all that seem to be coming: each
/// doubling would leave a copy behind, and unused room costs nothing.
template <class Append>
void append_functions(std::span<symbol const> functions, std::string& out, Append const& append) {
  constexpr std::size_t largest_step = 16;
  std::size_t const start = out.size();
  for (std::size_t done = 0; done < functions.size(); ++done) {
    if (done != 0 && out.size() > out.capacity() / 8 * 7) {
      std::size_t const expected = start + (out.size() - start) / done * functions.size();
      if (expected > out.capacity()) out.reserve(std::min(expected + expected / 2, out.size() * largest_step));
    }
    append(functions[done]);
  }
}

}  // namespace tempest::c
