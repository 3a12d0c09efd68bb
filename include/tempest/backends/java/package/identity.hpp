// The Maven coordinates of each package, and what its POM says of it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/support/format.hpp>

namespace tempest::java {

struct coordinates {
  std::string group, artifact, version;
};

/// From `group:artifact:version`.
inline coordinates parse_coordinates(std::string const& text) {
  std::size_t const first = text.find(':'), last = text.rfind(':');
  return {text.substr(0, first), text.substr(first + 1, last - first - 1), text.substr(last + 1)};
}

/// Of the runtime or std, from `group:artifact`.
inline coordinates shared_coordinates(std::string_view named) {
  return parse_coordinates(fmt::format("{}:{}", named, runtime_version));
}

inline coordinates runtime_coordinates(store const& ir) {
  std::string_view const chosen = chosen_runtime_name(ir, "java");
  return shared_coordinates(chosen.empty() ? "dev.temperlang:temper-core" : chosen);
}

inline bool is_named_std(store const& ir, symbol library) {
  return is_std(ir, library) && !chosen_std_name(ir, "java").empty();
}

inline coordinates coordinates_of(store const& ir, symbol library) {
  if (is_named_std(ir, library)) return shared_coordinates(chosen_std_name(ir, "java"));
  std::string_view const group = ir.attribute_of(library, "java.group"),
                         chosen = ir.attribute_of(library, "java.artifact");
  std::string artifact(chosen.empty() ? library_name(ir, library) : chosen);
  for (char& letter : artifact) {
    if (!ascii::is_alphanumeric(letter) && letter != '.' && letter != '_') letter = '-';
  }
  return {group.empty() ? package_of(ir, library) : std::string(group), artifact,
          std::string(metadata_of(ir, library).version_or_default())};
}

/// The runtime or std as the author publishes it, under the name `chosen`.
inline package_metadata as_published(store const& ir, package_metadata about, std::string_view chosen) {
  if (chosen.empty()) return about;
  about.name = chosen.substr(chosen.find(':') + 1);
  return with_publisher(ir, about);
}

}  // namespace tempest::java
