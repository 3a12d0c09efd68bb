// The Lua back end: a rock for each library, and one for the runtime.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/backends/lua/package/manifest.hpp>
#include <tempest/backends/lua/package/toolchain.hpp>
#include <tempest/backends/lua/print/modules.hpp>
#include <tempest/backends/lua/runtime_files.hpp>

namespace tempest::lua {

namespace detail {

class package_writer {
 public:
  package_writer(store& ir, translate_options const& options)
      : ir_(ir), options_(options), walker_(ir, options), references_(ir), code_(ir) {}

  translation run() {
    for_declarations(ir_, [&](symbol id) {
      if (is_nominal(ir_[id].role)) escape_statics(ir_, id);
    });
    if (!options_.bundle_runtime) runtime();
    for (symbol const library : walker_.libraries()) write_package(library);
    return finish(std::move(result_), ir_);
  }

 private:
  static constexpr std::size_t longest_test_name = 96;

  void add(std::string const& path, std::string text) {
    result_.files.push_back({rock_.folder + '/' + path, std::move(text)});
  }

  void add_module(std::string const& path, std::string text) {
    rock_.files.push_back(path);
    add(path, std::move(text));
  }

  void runtime() {
    rock_ = {{}, std::string(runtime_package)};
    rock_.metadata.name = runtime_package;
    rock_.metadata.version = runtime_version;
    rock_.metadata.description = "The runtime of Temper libraries built by Tempest";
    rock_.metadata.license = "MIT";
    for (embedded_file const& file : runtime_files) add_module(std::string(file.path), std::string(file.text));
    add(rock_.file_name(), rockspec(rock_));
    result_.packages.push_back({.name = rock_.folder, .folder = rock_.folder});
  }

  /// Copies of one version share the first to load, so that null and bubbles pass between their libraries.
  void bundle_runtime(module_paths const& paths) {
    constexpr std::string_view loading = "require(\"temper-core";
    std::string const folder(bundle_folder), home = paths.runtime() + "/temper-core";
    for (embedded_file const& file : runtime_files) {
      std::string text(file.text);
      for (std::size_t at = 0; (at = text.find(loading, at)) != std::string::npos; at += loading.size()) {
        bool const is_part = text[at + loading.size()] == '/';
        text.replace(at, loading.size(), "require(\"" + (is_part ? home : paths.runtime()));
      }
      add_module(folder + "/temper-core/" + std::string(file.path), std::move(text));
    }
    add_module(folder + "/init.lua",
               "-- Packages that bundle this version of the runtime share the first copy to load.\n"
               "local key = \"temper-core " +
                   std::string(runtime_version) +
                   "\"\n"
                   "package.loaded[key] = package.loaded[key] or " +
                   file_scope::loading(home) + "\nreturn package.loaded[key]\n");
  }

  void write_package(symbol library) {
    library_walker::needs const needs = walker_.needs_of(library);
    module_paths const paths(ir_, needs.carrier);
    std::string const name = rock_name(ir_, library);
    rock_ = {metadata_of(ir_, library), folder_of(ir_, library)};
    rock_.metadata.name = name;
    if (!options_.bundle_runtime) rock_.dependencies.push_back(requirement(runtime_package, runtime_version));
    auto const needed = [&](symbol other) {
      return requirement(rock_name(ir_, other), metadata_of(ir_, other).version);
    };
    for (symbol const other : needs.packages) rock_.dependencies.push_back(needed(other));
    for (symbol const other : needs.test_packages) rock_.test_dependencies.push_back(needed(other));
    tooling::package& described = result_.packages.emplace_back(walker_.describe(library, needs, "lua", rock_.folder));

    write_modules(paths, library, "", needs.only_tests, &described.test_entry);
    described.entry = load_order(paths, library);
    if (needs.carrier == library) {
      bundle_runtime(paths);
    } else if (present(needs.carrier)) {
      // Host code reaches the runtime through whichever package it uses.
      add_module(std::string(bundle_folder) + "/init.lua", "return " + file_scope::loading(paths.runtime()) + '\n');
    }
    if (present(needs.bundled_std)) write_modules(paths, needs.bundled_std, std::string(bundle_folder) + "/std/", {});
    add(rock_.file_name(), rockspec(rock_));
    if (!rock_.metadata.readme.empty()) add("README.md", std::string(rock_.metadata.readme));
  }

  /// Its tests are written too if there is a `test_entry` to list them in.
  void write_modules(module_paths const& paths, symbol library, std::string const& folder,
                     std::vector<symbol> const& only_tests, std::string* test_entry = nullptr) {
    std::string every_module;
    bool has_root = false;
    test_files_.clear();
    for (symbol const module : ir_.definition_of(library).members) {
      module_contents const tests = walker_.contents_of(module, module_part::tests);
      module_references const tested =
          tests.empty() ? module_references{} : references_.of_module(module, module_part::tests);
      std::vector<symbol>& imports = imports_[module] = ir_.definition_of(module).imports;
      std::erase_if(imports, [&](symbol other) {
        return std::find(only_tests.begin(), only_tests.end(), ir_[other].owner) != only_tests.end();
      });
      std::string const path = folder + file_of(ir_, module);
      if (write_product(paths, module, path, tested.own, false)) {
        write_product(paths, module, path + std::string(twin_suffix), tested.own, true);
      }
      carry_host_files(module, ir_.name_of(module).empty() ? folder : path + '/');
      if (test_entry != nullptr && !tests.empty()) *test_entry += write_tests(paths, module, tests, tested);
      has_root = has_root || ir_.name_of(module).empty();
      every_module += file_scope::loading(paths.module(module)) + '\n';
    }
    if (!has_root) add_module(folder + "init.lua", every_module + "\nreturn {}\n");
  }

  /// Returns whether the file needs a twin.
  bool write_product(module_paths const& paths, symbol module, std::string const& path, std::span<symbol const> tested,
                     bool is_twin) {
    // It may have been written before: as the first of twins, or for another package that carries std.
    for (symbol const member : ir_.definition_of(module).members) places_[member] = {};
    file_scope file(ir_, places_, paths, module, module_part::product, imports_[module]);
    code_.has_operators = code_.notes.is_silent = is_twin;
    module_contents const contents = walker_.contents_of(module, module_part::product);
    add_module(path + ".lua",
               module_writer(code_, file, module).write(contents, tested, ir_[ir_.definition_of(module).doc]));
    code_.has_operators = code_.notes.is_silent = false;
    return file.has_twin;
  }

  void carry_host_files(symbol module, std::string const& folder) {
    for (embedded_file const& file : host_files_of(ir_, module, ".lua")) {
      if (file.path != connected_file) add_module(folder + std::string(file.path), std::string(file.text));
    }
  }

  /// Returns the name to load them by, and a blank.
  std::string write_tests(module_paths const& paths, symbol module, module_contents const& contents,
                          module_references const& tested) {
    std::string stem = file_of(ir_, module);
    std::replace(stem.begin(), stem.end(), '/', '-');
    if (word const count = ++test_files_[fold_case(stem)]; count > 1) stem += '+' + std::to_string(count);
    std::string const path = "tests/" + stem + "-test", name = rock_.folder + '/' + path;
    for (symbol const& test : contents.tests) {
      if (std::string_view const spelling = ir_.spelling(test); spelling.size() > longest_test_name) {
        std::string const number = std::to_string(&test - contents.tests.data());
        ir_.respell(test, ir_.names.intern(std::string(spelling.substr(0, longest_test_name)) + '_' + number));
      }
      add_test(result_, ir_, test, name + '.' + std::string(ir_.spelling(test)));
    }
    std::vector<symbol> imports{module};
    auto const is_new = [&](symbol other) { return std::ranges::find(imports, other) == imports.end(); };
    for (symbol const other : ir_.definition_of(module).imports) {
      bool const is_for_tests = std::ranges::count(imports_[module], other) == 0;
      if (is_for_tests && !is_std(ir_, ir_[other].owner)) imports.push_back(other);
    }
    for (symbol const other : tested.modules) {
      if (is_new(other)) imports.push_back(other);
    }
    file_scope file(ir_, places_, paths, module, module_part::tests, std::move(imports));
    add(path + ".lua", module_writer(code_, file, module).write(contents, {}, {}));
    return name + ' ';
  }

  /// Each module after those that it imports, so that no `require` nests: Lua allows only some 60 levels.
  std::string load_order(module_paths const& paths, symbol library) {
    std::string order;
    std::vector<std::pair<symbol, std::size_t>> path;
    ordered_.clear();
    for (symbol const first : ir_.definition_of(library).members) {
      if (ordered_.insert(first)) path.emplace_back(first, 0);
      while (!path.empty()) {
        auto const [module, next] = path.back();
        std::vector<symbol> const& imports = imports_[module];
        if (next == imports.size()) {
          bool const is_bundled = options_.bundle_runtime && is_std(ir_, ir_[module].owner);
          if (!is_bundled) (order += paths.module(module)) += ' ';
          path.pop_back();
        } else if (++path.back().second; ordered_.insert(imports[next])) {
          path.emplace_back(imports[next], 0);
        }
      }
    }
    return order;
  }

  store& ir_;
  translate_options options_;
  library_walker walker_;
  reference_finder references_;
  translator code_;
  translation result_;
  rock rock_;  ///< Of the package being written.
  symbol_map<file_scope::place> places_;
  std::unordered_map<symbol, std::vector<symbol>> imports_;  ///< What each module's file loads.
  std::unordered_map<std::string, word> test_files_;
  id_marks<symbol> ordered_;
};

}  // namespace detail

struct backend {
  using profile = lua::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::package_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::lua
