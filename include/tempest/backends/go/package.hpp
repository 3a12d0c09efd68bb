// A Go module for each library, with a package for each of its modules, and one for the runtime.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <tempest/backends/go/package/toolchain.hpp>
#include <tempest/backends/go/print/declarations.hpp>
#include <tempest/backends/go/runtime_files.hpp>
#include <tempest/emit/host_code.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::go {

class library_writer : public basic_library_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : basic_library_writer(job), code_(code), file_(code.file), declarations_(code) {}

  static void write_runtime(package_files const& folder) {
    std::string_view const chosen = folder.described().chosen_name,
                           path = chosen.empty() ? default_runtime_path : chosen;
    add_runtime(folder, path, runtime_parts::all());
    folder.add("go.mod", manifest_heading(path));
  }

  void write_module(module_plan const& module) {
    std::string const path(ir.name_of(module.id).empty() ? "" : ir.spelling(module.id));
    package_files const folder = out.within(library.is_guest ? "temper/std" : "").within(path);
    std::string const package = file_.package_of(module.id);
    std::string const text = code_of(module.product);
    folder.add("module.go", file_.heading(package) + text);
    // Go skips a file whose name starts with `_`.
    for (embedded_file const& host : module.host_files) {
      folder.add(host.path.starts_with('_') ? "host" + std::string(host.path) : std::string(host.path),
                 std::string(host.text));
    }
    if (module.has_tests()) write_tests(module.tests, folder, package);
  }

  /// For the toolchain: programs that run the modules, and then the tests, in Temper's order.
  void write_programs() {
    out.described().test_entry = tests_tag();
    file_.bundle = &library.bundle;
    if (!options.for_toolchain) return;
    std::vector<symbol> loaded = library.load_order.product;
    write_program(run_folder, "", loaded, "Main(" + list_of(keys_of(loaded)) + ')');
    loaded.insert(loaded.end(), library.load_order.only_tests.begin(), library.load_order.only_tests.end());
    std::vector<std::string> keys = keys_of(loaded);
    for (module_plan const& module : library.modules) keys.push_back(key_of(module.tests));
    write_program(test_folder, tests_tag(), loaded, "RunTests(" + list_of(keys) + ", " + list_of(test_ids_) + ')');
  }

  void bundle_runtime() { add_runtime(out.within("temper"), file_.runtime_path(), library.bundle.contents.parts); }

  /// Go reads the `replace` lines of only the main module, so each lists all that it needs, at any distance.
  void write_manifest() {
    std::set<symbol> needed(library.packages.product.begin(), library.packages.product.end());
    for (auto const* const modules : {&library.load_order.product, &library.load_order.only_tests}) {
      for (symbol const module : *modules) needed.insert(ir[module].owner);
    }
    std::string required, replaced;
    auto const require = [&](std::string_view path, std::string_view version, std::string_view folder) {
      required += fmt::format("\t{} v{}\n", path, version.substr(0, version.find('+')));
      replaced += fmt::format("\nreplace {} => {}\n", path, in_quotes("../" + std::string(folder), language.strings));
    };
    if (!library.is_bundled()) require(file_.runtime_path(), runtime_version, runtime_package);
    for (symbol const other : needed) {
      if (other == library.id || (library.is_bundled() && is_std(ir, other))) continue;
      require(ir.spelling(other), metadata_of(ir, other).version_or_default(), ir.name_of(other));
    }
    for (std::string dependency : out.described().dependencies) {
      std::ranges::replace(dependency, '@', ' ');
      required += '\t' + dependency + '\n';
    }
    std::string const list = required.empty() ? "" : "\nrequire (\n" + required + ")\n";
    out.add("go.mod", manifest_heading(ir.spelling(library.id)) + list + replaced);
  }

 private:
  /// One of the runtime's packages imports the other, by `path`.
  static void add_runtime(package_files const& folder, std::string_view path, runtime_parts wanted) {
    for (embedded_file const& each : runtime_files) {
      std::optional<std::string> text = text_for_parts(each.text, wanted);
      if (!text) continue;
      if (auto const at = text->find(default_runtime_path); at != std::string::npos)
        text->replace(at, default_runtime_path.size(), path);
      folder.add(each.path, std::move(*text));
    }
  }

  static std::string manifest_heading(std::string_view path) { return fmt::format("module {}\n\ngo 1.23\n", path); }

  static std::string list_of(std::vector<std::string> const& texts) {
    std::string text = "[]string{\n";
    for (std::string const& each : texts) text += "\t\t" + in_quotes(each) + ",\n";
    return texts.empty() ? "nil" : text + "\t}";
  }

  std::string key_of(module_contents const& contents) const {
    return file_.import_path(contents.module) + (contents.is_product() ? "" : " tests");
  }

  std::vector<std::string> keys_of(std::vector<symbol> const& modules) const {
    std::vector<std::string> keys;
    for (symbol const module : modules) keys.push_back(file_.import_path(module));
    return keys;
  }

  std::string tests_tag() const { return "temper_tests_" + to_identifier(ir.name_of(library.id)); }

  /// All of a file but its heading.
  std::string code_of(module_contents const& contents) {
    file_.bundle = &library.bundle;
    file_.start_file(contents.module, without_std(ir, contents.imports));
    declarations_.write_module(contents, key_of(contents));
    return code_.out.is_block_empty() ? "" : code_.out.take("\n");
  }

  /// `go test` makes a program of each package. The toolchain needs one for the library, and so gets a copy of the
  /// tests that a build tag makes part of their package.
  void write_tests(module_contents const& contents, package_files const& folder, std::string const& package) {
    std::string const text = code_of(contents);
    std::string functions, additions;
    for (symbol const test : contents.tests) {
      std::string const body = derived_spelling(ir, names, test_body, test);
      test_ids_.push_back(file_.import_path(contents.module) + '.' + std::string(ir.spelling(test)));
      out.add_test(ir, test, test_ids_.back());
      functions += fmt::format("\nfunc {}(t *testing.T) {{\n\ttemper.Check(t, {})\n}}\n", ir.spelling(test), body);
      additions += fmt::format("\ttemper.AddTest({}, {})\n", in_quotes(test_ids_.back()), body);
      file_.use("temper");
    }
    if (options.for_toolchain) {
      folder.add("module_toolchain.go", fmt::format("//go:build {}\n\n{}{}\nfunc init() {{\n{}}}\n", tests_tag(),
                                                    file_.heading(package), text, additions));
    }
    if (!contents.tests.empty()) file_.use("testing");
    folder.add("module_test.go", file_.heading(package) + text + functions);
  }

  void write_program(std::string_view folder, std::string const& tag, std::vector<symbol> const& loaded,
                     std::string const& call) {
    file_.start_file(library.id, loaded);
    file_.use("temper");
    out.within(folder).add("main.go",
                           fmt::format("//go:build {}\n\n{}\nfunc main() {{\n\ttemper.{}\n}}\n",
                                       tag.empty() ? std::string(program_tag) : tag, file_.heading("main"), call));
  }

  translator& code_;
  file_scope& file_;
  declaration_writer declarations_;
  std::vector<std::string> test_ids_;
};

}  // namespace tempest::go
