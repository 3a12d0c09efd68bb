// `package.json` and `tsconfig.json`.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/js/package/paths.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

namespace tempest::js {

/// A JSON object, with its members in the order given. One that is empty is left out.
class json_object {
 public:
  json_object& text(std::string_view key, std::string_view value) {
    return value.empty() ? *this : raw(key, in_quotes(value));
  }

  json_object& object(std::string_view key, json_object const& inner) {
    if (inner.members_.empty()) return *this;
    return raw(key, replace_all(fmt::format("{{{}\n}}", inner.members_), "\n", "\n  "));
  }

  json_object& raw(std::string_view key, std::string_view json) {
    members_ += fmt::format("{}\n  {}: {}", members_.empty() ? "" : ",", in_quotes(key), json);
    return *this;
  }

  std::string file() const { return fmt::format("{{{}\n}}\n", members_); }

 private:
  std::string members_;
};

/// `name@version`, parted. A scope's `@` belongs to the name.
inline std::pair<std::string_view, std::string_view> name_and_version(std::string_view dependency) {
  std::size_t const at = dependency.find('@', 1);
  if (at == std::string_view::npos) return {dependency, "*"};
  return {dependency.substr(0, at), dependency.substr(at + 1)};
}

/// Under this condition of `exports`, one TypeScript package sees another as the compiler declares it, as it sees
/// itself.
inline constexpr std::string_view compiling_condition = "temper-compiling";

struct project {
  package_metadata metadata;  ///< With the name that npm uses.
  json_object exports{}, scripts{}, dependencies{}, development{};
  std::string types{};       ///< The declaration file of its index, for tools that do not read `exports`.
  std::string_view files{};  ///< A JSON array, if npm is to be told what to publish.
};

inline std::string package_json(project const& described) {
  package_metadata const& about = described.metadata;
  json_object all;
  all.text("name", about.name).text("version", about.version_or_default()).text("description", about.description);
  all.text("author", about.authors).text("license", about.license.empty() ? "UNLICENSED" : license_text(about.license));
  all.text("homepage", about.homepage).text("repository", about.repository).text("type", "module");
  all.text("types", described.types).object("exports", described.exports);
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
  std::string const references = join_spelled(folders, ", ", [](std::string const& folder) {
    return fmt::format(R"({{ "path": {} }})", in_quotes("../" + folder));
  });
  json_object all;
  all.object("compilerOptions", options).raw("exclude", fmt::format(R"(["dist", "{}"])", typings_folder));
  return all.raw("references", fmt::format("[{}]", references)).file();
}

/// What Node runs for a file of code, which is given without its extension.
inline std::string runnable_file(std::string_view stem, bool is_typed) {
  return fmt::format("{}{}.js", is_typed ? "dist/" : "", stem);
}

inline std::string runtime_package_json(store const& ir, bool is_typed) {
  std::string const npm_name = runtime_name(ir);
  project about{runtime_metadata()};
  about.metadata.name = npm_name;
  about.types = is_typed ? "./dist/index.d.ts" : "./index.d.ts";
  for (auto const& [key, stem] : {std::pair{".", "index"}, std::pair{"./testing", "testing"}}) {
    std::string const code = fmt::format("./{}.js", stem);
    if (is_typed) {
      about.exports.object(key, json_object().text("types", fmt::format("./dist/{}.d.ts", stem)).text("default", code));
    } else {
      about.exports.text(key, code);
    }
  }
  if (is_typed) {
    about.files = R"(["*.js", "dist/*.d.ts"])";
    add_compilation(about);
  }
  return package_json(about);
}

inline std::string library_package_json(store const& ir, library_plan const& library, package_paths const& paths,
                                        std::vector<std::string> const& third_parties, bool is_typed) {
  std::string const npm_name = package_name(ir, library.id);
  project about{library.metadata};
  about.metadata.name = npm_name;
  auto const typings_of = [&](std::string const& stem) {
    return is_typed ? fmt::format("./{}/{}.d.ts", typings_folder, stem) : fmt::format("./{}.d.ts", stem);
  };
  auto const offer = [&](std::string const& key, std::string const& stem) {
    std::string const code = "./" + runnable_file(stem, is_typed);
    if (is_typed) {
      about.exports.object(
          key, json_object().text(compiling_condition, code).text("types", typings_of(stem)).text("default", code));
    } else {
      about.exports.text(key, code);
    }
  };
  about.types = typings_of("index");
  offer(".", "index");
  for (module_plan const& module : library.modules)
    offer("./" + paths.public_file(module.id), paths.public_file(module.id));
  if (library.is_carrier()) {
    offer("./_bundled", std::string(bundled_runtime) + "/index");
    offer("./_bundled/*", "_bundled/*");
  }

  auto const require = [&](json_object& among, symbol other) {
    std::string_view const version = metadata_of(ir, other).version;
    among.text(package_name(ir, other), version.empty() ? "*" : version);
  };
  if (!library.is_bundled()) about.dependencies.text(runtime_name(ir), runtime_version);
  for (symbol const other : library.packages.product) require(about.dependencies, other);
  for (symbol const other : library.packages.only_tests) require(about.development, other);
  for (std::string const& dependency : third_parties) {
    auto const [needed, version] = name_and_version(dependency);
    about.dependencies.text(needed, version);
  }

  if (library.has_tests()) {
    about.scripts.text("test", fmt::format("{}node --enable-source-maps --test {}", is_typed ? "tsc --build && " : "",
                                           runnable_file("test/index", is_typed)));
  }
  if (is_typed) {
    about.files = R"(["_types", "dist", "!dist/test", "!dist/*.tsbuildinfo"])";
    add_compilation(about);
  }
  return package_json(about);
}

}  // namespace tempest::js
