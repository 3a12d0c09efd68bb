// What the fuzzers do with a program that a reader has accepted.
#pragma once

#include <cstdio>
#include <cstdlib>

#include <tempest/driver.hpp>

#include <driver/units.hpp>

namespace tempest::fuzz {

inline void require(bool holds, std::string const& what) {
  if (holds) return;
  std::fputs(what.c_str(), stderr);
  std::abort();
}

/// Shows its problems, and if it has no errors, checks that its text reads back and translates it.
inline void exercise(store ir) {
  std::string const report = render(ir.problems, ir.sources);
  if (ir.problems.has_errors()) return require(!report.empty(), "an error without a message\n");

  std::string const text = driver::write_text_form(ir);
  store const again = driver::read_text_form("again.tmpl", text);
  require(!again.problems.has_errors(), render(again.problems, again.sources));
  require(driver::write_text_form(again) == text, "the text form changed when it was read back\n");

  auto const source = program<core>::adopt(std::move(ir));
  for (driver::target const& target : driver::stock_targets()) {
    store lowered = target.lower(source, {});
    if (!lowered.libraries.empty()) target.translate(std::move(lowered), {});
  }
}

}  // namespace tempest::fuzz
