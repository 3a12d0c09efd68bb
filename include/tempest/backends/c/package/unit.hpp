// What a printer is told about one compiled file. It is plain data, which `unit_finder` works out before any printing.
#pragma once

#include <string>
#include <vector>

#include <tempest/ir/ids.hpp>

namespace tempest::c {

/// The static object that stands for a string literal.
struct static_text {
  name text;
  std::string spelling;
};

/// What the file defines, each in source order.
struct unit {
  std::vector<symbol> functions, variables;
  std::vector<symbol> descriptors;  ///< The types that the runtime gets to know.
  std::vector<symbol> layouts;      ///< The types whose fields or tables are used.
  std::vector<symbol> instances;    ///< The classes whose `only_instance` is used.
  std::vector<static_text> texts;
};

}  // namespace tempest::c
