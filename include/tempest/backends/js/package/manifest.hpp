// `package.json`.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/js/package/paths.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::js {

/// A JSON object, with its members in the order given. One that is empty is left out.
class json_object {
 public:
  json_object& text(std::string_view key, std::string_view value) {
    return value.empty() ? *this : raw(key, in_quotes(value));
  }

  json_object& object(std::string_view key, json_object const& inner) {
    if (inner.members_.empty()) return *this;
    std::string indented;
    for (char const letter : '{' + inner.members_ + "\n}") letter == '\n' ? indented += "\n  " : indented += letter;
    return raw(key, indented);
  }

  json_object& raw(std::string_view key, std::string_view json) {
    (members_ += members_.empty() ? "\n  " : ",\n  ") += in_quotes(key) + ": " + std::string(json);
    return *this;
  }

  std::string file() const { return '{' + members_ + "\n}\n"; }

 private:
  std::string members_;
};

/// `name@version`, parted. A scope's `@` belongs to the name.
inline std::pair<std::string_view, std::string_view> name_and_version(std::string_view dependency) {
  std::size_t const at = dependency.find('@', 1);
  if (at == std::string_view::npos) return {dependency, "*"};
  return {dependency.substr(0, at), dependency.substr(at + 1)};
}

struct project {
  package_metadata metadata;  ///< With the name that npm uses.
  json_object exports{}, scripts{}, dependencies{}, development{};
  std::string_view files{};  ///< A JSON array, if npm is to be told what to publish.
};

inline std::string package_json(project const& described) {
  package_metadata const& about = described.metadata;
  json_object all;
  all.text("name", about.name).text("version", about.version_or_default()).text("description", about.description);
  all.text("author", about.authors).text("license", about.license.empty() ? "UNLICENSED" : license_text(about.license));
  all.text("homepage", about.homepage).text("repository", about.repository).text("type", "module");
  all.object("exports", described.exports);
  if (!described.files.empty()) all.raw("files", described.files);
  all.object("scripts", described.scripts).object("engines", json_object().text("node", ">=18"));
  return all.object("dependencies", described.dependencies).object("devDependencies", described.development).file();
}

/// What lets npm compile a package, or its declarations, before packing it.
inline void add_compilation(project& described) {
  described.scripts.text("build", "tsc --build").text("prepack", "tsc --build");
  described.development.text("typescript", ">=5.6");
}

/// `tsconfig.json`, with these options beside the common ones, for a package that imports those in `folders`.
inline std::string compiler_settings(json_object options, std::vector<std::string> const& folders) {
  options.text("target", "es2022").text("module", "nodenext").raw("types", "[]").raw("strict", "true");
  options.raw("composite", "true").raw("allowJs", "true").text("rootDir", ".").text("outDir", "dist");
  std::string references;
  for (std::string const& folder : folders) {
    references += (references.empty() ? "{ \"path\": " : ", { \"path\": ") + in_quotes("../" + folder) + " }";
  }
  return json_object().object("compilerOptions", options).raw("references", '[' + references + ']').file();
}

}  // namespace tempest::js
