// `pyproject.toml`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/python/package/paths.hpp>
#include <tempest/backends/python/package/versions.hpp>
#include <tempest/backends/python/tables.hpp>
#include <tempest/emit/licenses.hpp>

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

inline std::string pyproject(project const& described) {
  package_metadata const& about = described.metadata;
  auto const quoted = [](std::string_view text) { return in_quotes(text, language.strings); };
  auto const one_line = [&](std::string_view text) { return quoted(defused(text, {})); };
  auto const array = [&](std::vector<std::string> const& items) {
    std::string text;
    for (std::string const& item : items) text += (text.empty() ? "" : ", ") + quoted(item);
    return '[' + text + "]\n";
  };
  std::string_view const license = about.license.empty() ? "LicenseRef-Proprietary" : about.license;
  std::string text =
      "[build-system]\nrequires = [\"hatchling>=1.27\"]\nbuild-backend = \"hatchling.build\"\n\n[project]\n";
  text += "name = " + quoted(about.name) + "\nversion = " + quoted(python_version(about.version_or_default())) + '\n';
  if (!about.description.empty()) text += "description = " + one_line(about.description) + '\n';
  if (!about.readme.empty()) text += "readme = \"README.md\"\n";
  if (!about.authors.empty()) text += "authors = [{ name = " + one_line(about.authors) + " }]\n";
  std::optional<license_expression> const expression = read_license(license);
  text += "license = " + (expression ? quoted(expression->text) : "{ text = " + one_line(license) + " }") + '\n';
  text += "requires-python = \">=3.11\"\ndependencies = " + array(described.dependencies);
  if (!about.homepage.empty() || !about.repository.empty()) text += "\n[project.urls]\n";
  if (!about.homepage.empty()) text += "Homepage = " + one_line(about.homepage) + '\n';
  if (!about.repository.empty()) text += "Repository = " + one_line(about.repository) + '\n';
  if (!described.test_dependencies.empty())
    text += "\n[dependency-groups]\ntest = " + array(described.test_dependencies);
  // Without this, a `.gitignore` above that lists the output folder could leave the package empty.
  text += "\n[tool.hatch.build]\nignore-vcs = true\n";
  text += "\n[tool.hatch.build.targets.wheel]\npackages = " + array(described.packages);
  return text + "\n[tool.ruff]\nline-length = " + std::to_string(language.lines.width) + '\n';
}

}  // namespace tempest::python
