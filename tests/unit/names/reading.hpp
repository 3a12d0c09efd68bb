// Valid programs from text, and their symbols by name.
#pragma once

#include <string>
#include <string_view>

#include <doctest/doctest.h>

#include <tempest/pipeline/read_program.hpp>

namespace tempest::testing {

inline store read_valid(std::string const& text) {
  store ir = read_program<with<core, try_, goto_, landing>>("test.tmpl", "(tempest 1)\n" + text).release();
  REQUIRE_MESSAGE(ir.problems.empty(), render(ir.problems, ir.sources));
  return ir;
}

inline symbol find(store const& ir, std::string_view called) {
  for (word index = 1; index < ir.symbol_count(); ++index) {
    if (ir.name_of(symbol{index}) == called) return symbol{index};
  }
  FAIL("no symbol is called ", std::string(called));
  return symbol::none;
}

inline std::string names_of(store const& ir, auto const& all) {
  std::string text;
  for (symbol const id : all) text += (text.empty() ? "" : " ") + std::string(ir.name_of(id));
  return text;
}

}  // namespace tempest::testing
