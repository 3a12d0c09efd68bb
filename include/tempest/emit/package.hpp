// What every back end's package files are made from.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/emit/backend.hpp>
#include <tempest/support/embedded.hpp>
#include <tempest/support/version.hpp>

namespace tempest {

/// The runtime's name among `tooling::package`s, and its folder.
inline constexpr std::string_view runtime_package = "temper-core";

inline bool is_std(store const& ir, symbol library) { return ir.name_of(library) == "std"; }

/// What the author has named the runtime's package on the target `id`, or nothing. Every library says the same.
inline std::string_view chosen_runtime_name(store const& ir, std::string_view id) {
  return ir.libraries.empty() ? "" : ir.attribute_of(ir.libraries.back(), std::string(id) + ".runtimeName");
}

/// The same for std.
inline std::string_view chosen_std_name(store const& ir, std::string_view id) {
  return ir.libraries.empty() ? "" : ir.attribute_of(ir.libraries.back(), std::string(id) + ".stdName");
}

/// A library's metadata, each part empty unless it is set. All of it is the user's text, and needs quoting.
struct package_metadata {
  std::string_view name, version, description, authors, license, homepage, repository, readme;

  std::string_view version_or_default() const { return version.empty() ? "0.0.1" : version; }
};

inline package_metadata metadata_of(store const& ir, symbol library) {
  auto const value = [&](std::string_view key) { return ir.attribute_of(library, key); };
  return {ir.name_of(library),  is_std(ir, library) ? runtime_version : value("version"),
          value("description"), value("authors"),
          value("license"),     value("homepage"),
          value("repository"),  value("readme")};
}

inline package_metadata runtime_metadata() {
  package_metadata about;
  about.name = runtime_package;
  about.version = runtime_version;
  about.description = "The runtime of Temper libraries built by Tempest";
  about.license = "MIT";
  return about;
}

/// A runtime or std that the author has named is published by that author. So it takes the authors and addresses of
/// the first library that has a repository.
inline package_metadata with_publisher(store const& ir, package_metadata about) {
  for (symbol const library : ir.libraries) {
    package_metadata const publisher = metadata_of(ir, library);
    if (is_std(ir, library) || publisher.repository.empty()) continue;
    about.authors = publisher.authors;
    about.homepage = publisher.homepage;
    about.repository = publisher.repository;
    break;
  }
  return about;
}

/// The modules that are not std's. Its top levels only set its own variables, so a target that runs a module when it
/// is first used need not run those beforehand.
inline std::vector<symbol> without_std(store const& ir, std::vector<symbol> modules) {
  std::erase_if(modules, [&](symbol module) { return is_std(ir, ir[module].owner); });
  return modules;
}

/// The third-party packages that a library asks for on the target `id`.
inline std::vector<std::string> dependencies_of(store const& ir, symbol library, std::string_view id) {
  std::vector<std::string> found;
  name const key = ir.names.find(std::string(id) + ".dependency");
  for (attribute const& entry : ir.definition_of(library).attributes) {
    if (present(key) && entry.key == key) found.emplace_back(ir[entry.value]);
  }
  return found;
}

/// A module's host files whose names end in `suffix`.
inline std::vector<embedded_file> host_files_of(store const& ir, symbol module, std::string_view suffix) {
  constexpr std::string_view prefix = "file:";
  std::vector<embedded_file> found;
  for (attribute const& entry : ir.definition_of(module).attributes) {
    std::string_view const key = ir[entry.key];
    if (key.starts_with(prefix) && key.ends_with(suffix)) found.push_back({key.substr(prefix.size()), ir[entry.value]});
  }
  return found;
}

inline void add_files(translation& result, std::string_view folder, std::span<embedded_file const> files) {
  for (embedded_file const& file : files) {
    result.files.push_back({std::string(folder) + '/' + std::string(file.path), std::string(file.text)});
  }
}

/// The segments of a module's path, as `naming_rules::paths` spells them; none for the root.
inline std::vector<std::string_view> path_of(store const& ir, symbol module) {
  std::vector<std::string_view> segments;
  for (std::string_view rest = ir.spelling(module); !rest.empty();) {
    std::size_t const end = std::min(rest.find('/'), rest.size());
    segments.push_back(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return segments;
}

}  // namespace tempest
