// A package's rockspec.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/backends/lua/tables.hpp>
#include <tempest/support/format.hpp>

namespace tempest::lua {

/// SemVer as LuaRocks spells it, without the revision.
inline std::string rock_version(std::string_view version) {
  std::string text(version.empty() ? "dev" : version.substr(0, version.find('+')));
  std::replace_if(text.begin(), text.end(), [](char letter) { return !ascii::is_alphanumeric(letter); }, '.');
  return text;
}

inline std::string rock_name(store const& ir, symbol library) {
  if (!is_std(ir, library)) return fold_case(folder_of(ir, library));
  std::string_view const chosen = chosen_std_name(ir, "lua");
  return chosen.empty() ? "temper-std" : fold_case(chosen);
}

inline std::string runtime_rock_name(store const& ir) {
  std::string_view const chosen = chosen_runtime_name(ir, "lua");
  return fold_case(chosen.empty() ? runtime_package : chosen);
}

inline std::string requirement(std::string_view name, std::string_view version) {
  return version.empty() ? std::string(name) : fmt::format("{} == {}", name, rock_version(version));
}

struct rock {
  package_metadata metadata;         ///< With the name that LuaRocks uses.
  std::string prefix;                ///< What goes before the path of a file, in the name of its module.
  std::vector<std::string> files{};  ///< The modules, relative to the folder.
  std::vector<std::string> dependencies{}, test_dependencies{};

  std::string file_name() const {
    return fmt::format("{}-{}-1.rockspec", metadata.name, rock_version(metadata.version));
  }
};

namespace detail {

/// A user's text as a string of one line.
inline std::string rock_string(std::string_view text) { return in_quotes(defused(text, {}), language.strings); }

/// A line of a table, or nothing if the value is empty.
inline std::string rock_field(std::string_view key, std::string_view value) {
  return value.empty() ? "" : fmt::format("  {} = {},\n", key, rock_string(value));
}

inline std::string rock_items(std::vector<std::string> const& items) {
  return join_spelled(items, "", [](std::string const& item) { return fmt::format("  {},\n", rock_string(item)); });
}

inline std::string rock_modules(rock const& described) {
  return join_spelled(described.files, "", [&](std::string const& file) {
    std::string const path = described.prefix + file.substr(0, file.rfind('.'));
    return fmt::format("    [{}] = {},\n", rock_string(replace_all(path, "/", ".")), rock_string(file));
  });
}

/// LuaRocks fetches a published rock's files from a tag that holds only them. Without a repository, a rock can only be
/// installed from its folder.
inline std::string rock_source(package_metadata const& about) {
  if (!about.repository.starts_with("https://")) return rock_field("url", "file://.");
  return rock_field("url", fmt::format("git+{}", about.repository)) +
         rock_field("tag", fmt::format("rock/{}-{}-1", about.name, rock_version(about.version)));
}

}  // namespace detail

inline std::string rockspec(rock const& described) {
  using detail::rock_field, detail::rock_items, detail::rock_string;
  package_metadata const& about = described.metadata;
  std::string const description = rock_field("summary", about.description) + rock_field("homepage", about.homepage) +
                                  rock_field("license", about.license) + rock_field("maintainer", about.authors);
  return fmt::format(
      R"(rockspec_format = "3.0"
package = {name}
version = {version}
source = {{
{source}}}
{description}dependencies = {{
  "lua >= 5.1",
{dependencies}}}
{for_tests}build = {{
  type = "builtin",
  modules = {{
{modules}  }},
}}
)",
      fmt::arg("name", rock_string(about.name)), fmt::arg("version", rock_string(rock_version(about.version) + "-1")),
      fmt::arg("source", detail::rock_source(about)),
      fmt::arg("description", format_if_any("description = {{\n{}}}\n", description)),
      fmt::arg("dependencies", rock_items(described.dependencies)),
      fmt::arg("for_tests", format_if_any("test_dependencies = {{\n{}}}\n", rock_items(described.test_dependencies))),
      fmt::arg("modules", detail::rock_modules(described)));
}

}  // namespace tempest::lua
