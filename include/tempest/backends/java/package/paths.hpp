// Where a Maven project keeps its sources.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/module_parts.hpp>
#include <tempest/support/format.hpp>

namespace tempest::java {

inline constexpr std::string_view main_sources = "src/main/java", test_sources = "src/test/java";

/// The folder of a Java package, such as `src/main/java/a/b` for `a.b`.
inline std::string source_folder(module_part part, std::string_view package) {
  return fmt::format("{}/{}", part == module_part::tests ? test_sources : main_sources, replace_all(package, ".", "/"));
}

}  // namespace tempest::java
