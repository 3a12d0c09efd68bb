// Compiles Temper text through the driver's unit, and checks that the result is valid.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <doctest/doctest.h>
#include <driver/units.hpp>

namespace compiling {

inline std::string read_file(std::filesystem::path const& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline tempest::temper::source_library library_of(std::string text) {
  return {"app", {}, {{"", {{"main.temper", std::move(text), false, {}}}, {}}}};
}

/// The validator's complaints about a program, apart from those of the front end.
std::string faults_in(tempest::store ir);

inline tempest::store compiled(std::vector<tempest::temper::source_library> libraries) {
  tempest::store ir = tempest::driver::compile_temper({.libraries = std::move(libraries)});
  CHECK(faults_in(ir) == "");
  return ir;
}

inline tempest::store compiled(std::string text) { return compiled({library_of(std::move(text))}); }

}  // namespace compiling
