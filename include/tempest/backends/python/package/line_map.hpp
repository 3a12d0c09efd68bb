// The file `NAME.py.lines`, from which the test runner finds a traceback's places in the source.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include <tempest/emit/layout.hpp>
#include <tempest/support/format.hpp>
#include <tempest/support/sources.hpp>

namespace tempest::python {

/// A line such as `12 shapes.temper:14:10` for each line of `text` on which a statement or a call starts.
inline std::string line_map(std::string_view text, std::span<origin_mapping const> origins, source_set const& sources) {
  std::string map;
  std::size_t counted = 0;
  std::ptrdiff_t line = 1, last_mapped = 0;
  for (auto const [offset, from] : origins) {
    std::string_view const passed = text.substr(counted, offset - counted);
    line += std::ranges::count(passed, '\n');
    counted += passed.size();
    place const found = sources.locate(from);
    if (found.line == 0 || line == last_mapped) continue;
    last_mapped = line;
    map += fmt::format("{} {}:{}:{}\n", line, found.path, found.line, found.column);
  }
  return map;
}

}  // namespace tempest::python
