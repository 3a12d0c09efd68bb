// Makes an f-string of each run of parts that may stand in one.
//
//     concat("a", name, "b", quote("\n"), "c")
//  => concat(f_string("a", name, "b"), quote("\n"), "c")
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>

namespace tempest::python::detail {

/// Before 3.12, what stands in braces can hold no backslash, no `#`, and no quote like those round the f-string.
inline bool fits_in_braces(store const& ir, ref node) {
  if (ir.is<string_literal>(node)) {
    return std::ranges::all_of(ir[ir.as<string_literal>(node).value], [](char letter) {
      return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\'' && letter != '\\' && letter != '#';
    });
  }
  bool fits = !ir.is<concat, f_string, lambda, await>(node) && !is_operation(ir, node, op::map_builder_new);
  ir.for_children(node, [&](ref part) { fits = fits && fits_in_braces(ir, part); });
  return fits;
}

/// Takes a `concat`.
inline ref with_f_strings(node_factory& make, ref node) {
  store& ir = make.ir;
  list const whole = ir.as<concat>(node).parts;
  auto const parts = ir[whole];
  auto const fits = [&](ref part) { return ir.is<string_literal>(part) || fits_in_braces(ir, part); };
  std::vector<ref> runs;
  for (auto start = parts.begin(); start != parts.end();) {
    auto const end = std::max(std::find_if_not(start, parts.end(), fits), start + 1);
    std::span<ref const> const run(start, end);
    if (run.size() > 1 && run.size() == parts.size()) return make(f_string{whole}, type::string);
    runs.push_back(run.size() == 1 ? run.front() : make(f_string{ir.sequence(run)}, type::string));
    start = end;
  }
  return runs.size() == parts.size() ? node : make.rebuild(node, concat{ir.sequence(runs)});
}

}  // namespace tempest::python::detail
