// `pyproject.toml`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/python/package/paths.hpp>
#include <tempest/backends/python/package/versions.hpp>
#include <tempest/backends/python/tables.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/support/format.hpp>

namespace tempest::python {

inline std::string requirement(store const& ir, symbol library) {
  std::string_view const version = metadata_of(ir, library).version;
  return project_name(ir, library) + (version.empty() ? "" : "==" + python_version(version));
}

struct project {
  package_metadata metadata;          ///< With the name that pip uses.
  std::vector<std::string> packages;  ///< Those at the top level, its own first.
  std::vector<std::string> dependencies{}, test_dependencies{};
};

namespace detail {

inline std::string toml_string(std::string_view text) { return in_quotes(text, language.strings); }

/// A user's text as a string of one line, or nothing if it is empty.
inline std::string toml_line(std::string_view text) { return text.empty() ? "" : toml_string(defused(text, {})); }

inline std::string toml_items(std::vector<std::string> const& items) { return join_spelled(items, ", ", toml_string); }

inline std::string license_value(std::string_view written) {
  std::string_view const license = written.empty() ? "LicenseRef-Proprietary" : written;
  std::optional<license_expression> const expression = read_license(license);
  return expression ? toml_string(expression->text) : fmt::format("{{ text = {} }}", toml_line(license));
}

}  // namespace detail

/// Without `ignore-vcs`, a `.gitignore` above that lists the output folder could leave the package empty.
inline std::string pyproject(project const& described) {
  using detail::toml_items, detail::toml_line, detail::toml_string;
  package_metadata const& about = described.metadata;
  std::string optional = format_if_any("description = {}\n", toml_line(about.description));
  if (!about.readme.empty()) optional += "readme = \"README.md\"\n";
  optional += format_if_any("authors = [{{ name = {} }}]\n", toml_line(about.authors));
  std::string const urls = format_if_any("Homepage = {}\n", toml_line(about.homepage)) +
                           format_if_any("Repository = {}\n", toml_line(about.repository));
  return fmt::format(
      R"([build-system]
requires = ["hatchling>=1.27"]
build-backend = "hatchling.build"

[project]
name = {name}
version = {version}
{optional}license = {license}
requires-python = ">=3.11"
dependencies = [{dependencies}]
{urls}{groups}
[tool.hatch.build]
ignore-vcs = true

[tool.hatch.build.targets.wheel]
packages = [{packages}]

[tool.ruff]
line-length = {width}
)",
      fmt::arg("name", toml_string(about.name)),
      fmt::arg("version", toml_string(python_version(about.version_or_default()))), fmt::arg("optional", optional),
      fmt::arg("license", detail::license_value(about.license)),
      fmt::arg("dependencies", toml_items(described.dependencies)),
      fmt::arg("urls", format_if_any("\n[project.urls]\n{}", urls)),
      fmt::arg("groups",
               format_if_any("\n[dependency-groups]\ntest = [{}]\n", toml_items(described.test_dependencies))),
      fmt::arg("packages", toml_items(described.packages)), fmt::arg("width", language.lines.width));
}

}  // namespace tempest::python
