// An npm package for each library, and one for the runtime, in JavaScript or TypeScript.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <tempest/analysis/foreign_assignments.hpp>
#include <tempest/backends/js/package/manifest.hpp>
#include <tempest/backends/js/print/modules.hpp>
#include <tempest/backends/js/runtime_files.hpp>
#include <tempest/emit/source_map.hpp>

namespace tempest::js {

class package_writer {
 public:
  package_writer(store& ir, translate_options const& options, flavour kind)
      : ir_(ir), options_(options), walker_(ir, options), code_(ir, kind), is_typed_(code_.is_typed) {}

  translation run() {
    for (symbol const library : ir_.libraries) {
      for (symbol const module : ir_.definition_of(library).members) {
        if (ref const body = ir_.definition_of(module).body; present(body))
          code_.note_constants(ir_[ir_.as<block>(body).statements]);
      }
    }
    // A library is written before those that use it, so what they assign is found first.
    code_.links.assigned_abroad = variables_assigned_across(ir_, role::library);
    code_.links.assigned = code_.links.assigned_abroad;
    if (!options_.bundle_runtime) runtime();
    for (symbol const library : walker_.libraries()) write_package(library);
    return finish(std::move(result_), ir_);
  }

 private:
  void add(std::string const& path, std::string text) {
    result_.files.push_back({folder_ + '/' + path, std::move(text)});
  }
  void add_code(std::string const& stem, std::string text) { add(stem + (is_typed_ ? ".ts" : ".js"), std::move(text)); }

  /// What Node runs for a file of code.
  std::string runnable(std::string const& stem) const { return (is_typed_ ? "dist/" : "") + stem + ".js"; }

  /// Lets every package here import this one, or a third party's that the driver fetches, without installing it.
  void link(std::string_view name, std::string const& folder) {
    std::string const path = "node_modules/" + std::string(name);
    result_.files.push_back({path, way_up(path) + folder, true});
  }

  void runtime() {
    folder_ = runtime_package;
    add_files(result_, folder_, runtime_files);
    project about;
    about.metadata.name = runtime_name;
    about.metadata.version = runtime_version;
    about.metadata.description = "The runtime of Temper libraries built by Tempest";
    about.metadata.license = "MIT";
    for (auto const& [key, stem] : {std::pair{".", "index"}, std::pair{"./testing", "testing"}}) {
      std::string const code = "./" + std::string(stem) + ".js", types = "./dist/" + std::string(stem) + ".d.ts";
      is_typed_ ? about.exports.object(key, json_object().text("types", types).text("default", code))
                : about.exports.text(key, code);
    }
    if (is_typed_) {
      about.files = R"(["*.js", "dist/*.d.ts"])";
      add_compilation(about);
      add("tsconfig.json", compiler_settings(json_object().raw("emitDeclarationOnly", "true"), {}));
    }
    add("package.json", package_json(about));
    link(runtime_name, folder_);
    result_.packages.push_back({.name = folder_, .folder = folder_});
  }

  void write_package(symbol library) {
    folder_ = ir_.name_of(library);
    library_walker::needs const needs = walker_.needs_of(library);
    package_paths const paths(ir_, library, needs.carrier);
    tooling::package described = walker_.describe(library, needs, "js", folder_);
    code_.frozen.start_library(library, needs.product);
    described.entry = runnable("index");
    if (write_tests(paths, library, needs)) described.test_entry = runnable("test/index");
    write_modules(paths, library, needs.product);
    write_index(paths, library);
    write_project(paths, library, needs, described);
    if (needs.carrier == library) add_files(result_, folder_ + '/' + std::string(bundled_runtime), runtime_files);
    if (present(needs.bundled_std)) {
      code_.frozen.start_library(needs.bundled_std, {});
      write_modules(paths, needs.bundled_std, {});
    }
    result_.packages.push_back(std::move(described));
  }

  void write_project(package_paths const& paths, symbol library, library_walker::needs const& needs,
                     tooling::package const& described) {
    std::string const name = package_name(ir_, library);
    project about{metadata_of(ir_, library)};
    about.metadata.name = name;
    about.exports.text(".", "./" + described.entry);
    for (symbol const module : ir_.definition_of(library).members) {
      about.exports.text("./" + paths.public_file(module), "./" + runnable(paths.public_file(module)));
    }
    if (needs.carrier == library) about.exports.text("./_bundled/*", "./" + runnable("_bundled/*"));
    if (!options_.bundle_runtime) about.dependencies.text(runtime_name, runtime_version);
    auto const require = [&](json_object& among, symbol other) {
      std::string_view const version = metadata_of(ir_, other).version;
      among.text(package_name(ir_, other), version.empty() ? "*" : version);
    };
    for (symbol const other : needs.packages) require(about.dependencies, other);
    for (symbol const other : needs.test_packages) require(about.development, other);
    for (std::string const& dependency : described.dependencies) {
      auto const [needed, version] = name_and_version(dependency);
      about.dependencies.text(needed, version);
      if (options_.for_toolchain && fetched_.emplace(needed).second)
        link(needed, ".deps/node_modules/" + std::string(needed));
    }
    if (!described.test_entry.empty()) {
      about.scripts.text(
          "test", (is_typed_ ? "tsc --build && " : "") + ("node --enable-source-maps --test " + described.test_entry));
    }
    if (is_typed_) {
      about.files = R"(["dist", "!dist/test", "!dist/*.tsbuildinfo"])";
      add_compilation(about);
      json_object options;
      options.raw("verbatimModuleSyntax", "true").raw("sourceMap", "true").raw("inlineSources", "true");
      add("tsconfig.json", compiler_settings(options, described.imports));
    }
    add("package.json", package_json(about));
    if (!about.metadata.readme.empty()) add("README.md", std::string(about.metadata.readme));
    link(name, folder_);
  }

  /// The imports of a module that are of one of these libraries. Those of std have no effects, and can go.
  std::vector<symbol> imports_among(symbol module, std::vector<symbol> const& libraries) const {
    std::vector<symbol> found = ir_.definition_of(module).imports;
    std::erase_if(found, [&](symbol other) {
      return is_std(ir_, ir_[other].owner) || std::count(libraries.begin(), libraries.end(), ir_[other].owner) == 0;
    });
    return found;
  }

  void write_code(package_paths const& paths, symbol module, module_part part, module_contents const& contents,
                  std::span<symbol const> earlier) {
    std::string text;
    for (bool is_stale = true; is_stale;) {
      module_writer writer(code_, paths, module, part);
      text = writer.write(contents, earlier);
      is_stale = writer.is_stale();
    }
    std::string const stem = paths.code_file(module, part);
    if (!is_typed_) {
      std::string const name = stem.substr(stem.rfind('/') + 1) + ".js";
      // Sources are named from the work root, which by default holds `temper.out`.
      add(stem + ".js.map", source_map(name, text, code_.out.origins(), ir_.sources, way_up(stem) + "../../../"));
      text += "//# sourceMappingURL=" + url_of(name) + ".map\n";
    }
    add_code(stem, std::move(text));
  }

  void write_modules(package_paths const& paths, symbol library, std::vector<symbol> used) {
    used.push_back(library);
    auto const& modules = ir_.definition_of(library).members;
    for (std::size_t index = modules.size(); index-- != 0;) {
      symbol const module = modules[index];
      write_code(paths, module, module_part::product, walker_.contents_of(module, module_part::product),
                 imports_among(module, used));
      add_code(paths.public_file(module), public_face(ir_, paths, code_.links, module));
      write_host_files(paths.host_folder(module), module);
    }
  }

  /// TypeScript also takes a JavaScript file that has no twin of its own.
  void write_host_files(std::string const& folder, symbol module) {
    std::set<std::string_view> typed;
    for (embedded_file const& file : is_typed_ ? host_files_of(ir_, module, ".ts") : std::vector<embedded_file>()) {
      add(folder + std::string(file.path), std::string(file.text));
      typed.insert(file.path.substr(0, file.path.size() - 3));
    }
    for (embedded_file const& file : host_files_of(ir_, module, ".js")) {
      if (!typed.contains(file.path.substr(0, file.path.size() - 3)))
        add(folder + std::string(file.path), std::string(file.text));
    }
  }

  void write_index(package_paths const& paths, symbol library) {
    std::string imports, exports;
    for (symbol const module : ir_.definition_of(library).members) {
      std::string const source = in_quotes(relative_import("index", paths.public_file(module))) + ";\n";
      imports += "import " + source;
      if (!present(ir_[module].name)) exports = "export * from " + source;
    }
    add_code("index", ir_.definition_of(library).members.size() == 1 && !exports.empty() ? exports : imports + exports);
  }

  /// Returns whether there are any. Their index runs the library first.
  bool write_tests(package_paths const& paths, symbol library, library_walker::needs const& needs) {
    std::string index;
    for (symbol const module : ir_.definition_of(library).members) {
      module_contents const contents = walker_.contents_of(module, module_part::tests);
      if (contents.empty()) continue;
      write_code(paths, module, module_part::tests, contents, imports_among(module, needs.only_tests));
      index +=
          "import " + in_quotes(relative_import("test/index", paths.code_file(module, module_part::tests))) + ";\n";
      for (symbol const test : contents.tests) add_test(result_, ir_, test, url_of(ir_.name_of(test)));
    }
    if (!index.empty()) add_code("test/index", "import \"../index.js\";\n" + index);
    return !index.empty();
  }

  store& ir_;
  translate_options options_;
  library_walker walker_;
  translator code_;
  bool is_typed_;
  translation result_;
  std::string folder_;  ///< Of the package being written.
  std::set<std::string> fetched_;
};

}  // namespace tempest::js
