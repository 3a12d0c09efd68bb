// A package's rockspec.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/backends/lua/tables.hpp>

namespace tempest::lua {

/// SemVer as LuaRocks spells it, without the revision.
inline std::string rock_version(std::string_view version) {
  std::string text(version.empty() ? "dev" : version.substr(0, version.find('+')));
  std::replace_if(text.begin(), text.end(), [](char letter) { return !ascii::is_alphanumeric(letter); }, '.');
  return text;
}

inline std::string rock_name(store const& ir, symbol library) {
  return is_std(ir, library) ? "temper-std" : fold_case(folder_of(ir, library));
}

inline std::string requirement(std::string_view name, std::string_view version) {
  return std::string(name) + (version.empty() ? "" : " == " + rock_version(version));
}

struct rock {
  package_metadata metadata;  ///< With the name that LuaRocks uses.
  std::string folder;
  std::vector<std::string> files{};  ///< The modules, relative to the folder.
  std::vector<std::string> dependencies{}, test_dependencies{};

  std::string file_name() const {
    return std::string(metadata.name) + '-' + rock_version(metadata.version) + "-1.rockspec";
  }
};

inline std::string rockspec(rock const& described) {
  package_metadata const& about = described.metadata;
  auto const quoted = [](std::string_view text) { return in_quotes(defused(text, {}), language.strings); };
  auto const field = [&](std::string_view key, std::string_view value) {
    return value.empty() ? "" : "  " + std::string(key) + " = " + quoted(value) + ",\n";
  };
  auto const array = [&](std::string_view key, std::vector<std::string> const& items) {
    std::string text;
    for (std::string const& item : items) text += "  " + quoted(item) + ",\n";
    return items.empty() ? text : std::string(key) + " = {\n" + text + "}\n";
  };
  std::string text = "rockspec_format = \"3.0\"\npackage = " + quoted(about.name) + '\n';
  text += "version = " + quoted(rock_version(about.version) + "-1") + '\n';
  bool const is_git = about.repository.starts_with("https://");
  text += "source = {\n" + field("url", is_git ? "git+" + std::string(about.repository) : "file://.") + "}\n";
  std::string const description = field("summary", about.description) + field("homepage", about.homepage) +
                                  field("license", about.license) + field("maintainer", about.authors);
  if (!description.empty()) text += "description = {\n" + description + "}\n";
  std::vector<std::string> dependencies{"lua >= 5.1"};
  dependencies.insert(dependencies.end(), described.dependencies.begin(), described.dependencies.end());
  text += array("dependencies", dependencies) + array("test_dependencies", described.test_dependencies);
  text += "build = {\n  type = \"builtin\",\n  modules = {\n";
  for (std::string const& file : described.files) {
    std::string name = described.folder + '/' + file.substr(0, file.rfind('.'));
    std::replace(name.begin(), name.end(), '/', '.');
    text += "    [" + quoted(name) + "] = " + quoted(file) + ",\n";
  }
  return text + "  },\n}\n";
}

}  // namespace tempest::lua
