// A rock for each library, and one for the runtime.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/backends/lua/package/manifest.hpp>
#include <tempest/backends/lua/package/runtime.hpp>
#include <tempest/backends/lua/print/modules.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::lua {

class library_writer : public basic_library_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : basic_library_writer(job),
        code_(code),
        paths_(ir, library.bundle.carrier),
        sources_(out.within(library.is_guest ? std_folder() : home())) {}

  static std::string package_folder(store const& program, symbol id) { return folder_of(program, id); }

  static void write_runtime(package_files const& folder) { add_runtime_modules(folder); }

  void write_module(module_plan const& module) {
    std::string const stem = file_of(ir, module.id);
    bool const needs_twin = write_product(module, stem, false);
    if (needs_twin) write_product(module, stem + std::string(twin_suffix), true);
    for (embedded_file const& file : module.host_files) {
      if (file.path != connected_file) sources_.within(ir.name_of(module.id).empty() ? "" : stem).add(file);
    }
    if (module.has_tests()) write_tests(module);
  }

  /// The root module is `init.lua`. A library without one gets a file that loads the others.
  void write_index() {
    if (root_module_of(ir, library) != nullptr) return;
    std::string text;
    for (module_plan const& module : library.modules) text += require_call(paths_.module(module.id)) + '\n';
    sources_.add("init.lua", text + "\nreturn {}\n");
  }

  /// The runner loads each module after its imports, so that no `require` nests: Lua allows only some 60 levels.
  void write_programs() {
    for (symbol const module : library.load_order.product) {
      if (ir[module].owner != library.bundle.std_library) out.described().entry += paths_.module(module) + ' ';
    }
    // Host code reaches the runtime through whichever package it uses.
    if (library.is_bundled() && !library.is_carrier()) {
      out.within(bundle_folder).add("init.lua", fmt::format("return {}\n", require_call(paths_.runtime())));
    }
  }

  void bundle_runtime() {
    add_bundled_runtime(out.within(bundle_folder), paths_.runtime(), library.bundle.contents.parts);
  }

  void write_manifest() {
    std::string const own_name = rock_name(ir, library.id);
    rock about{library.metadata, home().empty() ? out.described().folder + '/' : "", out.paths()};
    about.metadata.name = own_name;
    if (!home().empty()) {
      about.metadata = with_publisher(ir, about.metadata);
      out.described().chosen_name = chosen_std_name(ir, target.id);
    }
    std::erase_if(about.files, [&](std::string const& path) { return test_files_.contains(path); });
    // A bundled std is written first, and listed last.
    auto const is_of_std = [](std::string const& path) { return path.starts_with(std_folder()); };
    std::ranges::rotate(about.files, std::ranges::find_if_not(about.files, is_of_std));
    auto const needed = [&](symbol other) { return requirement(rock_name(ir, other), metadata_of(ir, other).version); };
    if (!library.is_bundled()) about.dependencies.push_back(requirement(runtime_rock_name(ir), runtime_version));
    for (symbol const other : library.packages.product) about.dependencies.push_back(needed(other));
    for (symbol const other : library.packages.only_tests) about.test_dependencies.push_back(needed(other));
    out.add(about.file_name(), rockspec(about));
  }

 private:
  static std::string std_folder() { return fmt::format("{}/std/", bundle_folder); }

  /// The folder of the modules within the package, which only a named std has.
  std::string home() const { return is_std(ir, library.id) ? named_home(chosen_std_name(ir, target.id)) : ""; }

  /// Returns whether the file needs a twin.
  bool write_product(module_plan const& module, std::string const& stem, bool is_twin) {
    auto const is_private = [&](symbol id) { return !ir[id].is(flags::exported); };
    written_file const file =
        code_.write_file({.contents = module.product,
                          .paths = paths_,
                          .imports = module.product.imports,
                          .shares_privates = std::ranges::any_of(module.tested_declarations, is_private),
                          .is_twin = is_twin});
    sources_.add(stem + ".lua", file.text);
    return file.has_twin;
  }

  void write_tests(module_plan const& module) {
    std::vector<symbol> imports = without_std(ir, module.tests.imports);
    imports.insert(imports.begin(), module.id);
    for (symbol const other : module.tested_modules) {
      if (std::ranges::count(imports, other) == 0) imports.push_back(other);
    }
    file_plan const plan{.contents = module.tests, .paths = paths_, .imports = imports, .shares_privates = true};
    std::string const stem = claim_test_stem(module.id), loaded_as = out.full_path(stem);
    out.add(stem + ".lua", code_.write_file(plan).text);
    test_files_.insert(stem + ".lua");
    out.described().test_entry += loaded_as + ' ';
    for (symbol const test : module.tests.tests)
      out.add_test(ir, test, fmt::format("{}.{}", loaded_as, ir.spelling(test)));
  }

  /// The tests are all in one folder, where those of `a/b` and `a-b` need a number to stay apart.
  std::string claim_test_stem(symbol module) {
    std::string const flat = replace_all(file_of(ir, module), "/", "-");
    word const count = ++test_stems_[fold_case(flat)];
    return count == 1 ? fmt::format("tests/{}-test", flat) : fmt::format("tests/{}+{}-test", flat, count);
  }

  translator& code_;
  module_paths paths_;
  package_files sources_;
  std::unordered_map<std::string, word> test_stems_;
  std::unordered_set<std::string> test_files_;
};

}  // namespace tempest::lua
