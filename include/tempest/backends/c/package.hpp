// Lays out the packages of a native target, and the sources of a whole program.
//
//     my-lib/include/my-lib/my-lib.h   my-lib/src/my-lib.c   my-lib/src/host/...   my-lib/main.c   my-lib/tests.c
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/manifest.hpp>
#include <tempest/backends/c/print/declarations.hpp>
#include <tempest/emit/executable.hpp>
#include <tempest/emit/libraries.hpp>

namespace tempest::c {

/// Writes the files that are in the target's own language. Headers and host code are always C.
class code_writer {
 public:
  code_writer() = default;
  code_writer(code_writer const&) = delete;
  code_writer& operator=(code_writer const&) = delete;
  virtual ~code_writer() = default;

  virtual std::string_view id() const = 0;
  virtual std::string_view extension() const = 0;

  /// Each of these adds the other libraries that its file uses to `used`.
  virtual std::string product(symbol library, unit const& contents, std::vector<symbol>& used) = 0;
  /// `more` is what the tests reach beyond the product.
  virtual std::string tests(symbol library, unit const& product, unit const& more, std::span<symbol const> tests,
                            std::vector<symbol>& used) = 0;

  virtual std::string main(symbol library) = 0;
  /// `headers` is the C text of the runtime's and of every library's.
  virtual std::string program(symbol library, unit const& contents, std::string_view headers) = 0;
};

inline std::string header_path(store const& ir, symbol library) {
  return std::string(ir.name_of(library)).append("/").append(ir.name_of(library)).append(".h");
}

inline std::string includes_for(store const& ir, std::span<symbol const> libraries) {
  std::string text;
  for (symbol const library : libraries) text += "#include \"" + header_path(ir, library) + "\"\n";
  return text;
}

class package_writer {
 public:
  package_writer(store& ir, file_writer& headers, code_writer& code) : ir_(ir), headers_(headers), code_(code) {}

  translation write(translate_options const& options) {
    is_bundled_ = options.bundle_runtime;
    if (is_bundled_) bundles_ = bundle_plan(ir_);
    add_files(runtime_, runtime_package, runtime_files);
    if (has_cmake())
      runtime_.files.push_back({std::string(runtime_package) + "/CMakeLists.txt", runtime_cmake_lists()});
    if (!is_bundled_) {
      result_.files = runtime_.files;
      result_.packages.push_back({.name = std::string(runtime_package), .folder = std::string(runtime_package)});
    }
    for (symbol const library : bundles_.in_order(ir_)) write_package(library);
    return finish(std::move(result_), ir_);
  }

  /// A program that runs this library's top level. Its problems are only those of writing it.
  executable_sources write_program(symbol library) {
    ir_.problems = {};
    std::string declarations = without_includes(runtime_text("temper_core.h")) + '\n' +
                               without_includes(runtime_text("temper_operations.h")),
                support;
    unit_finder finder(ir_, symbol::none);
    finder.add(native::initializer_of(ir_, library, native::init_name));
    for (symbol const each : ir_.libraries) {
      declarations += '\n' + headers_.header(each);
      std::vector<output_file> const hosted = host_files(each);
      for (output_file const& file : hosted) support += '\n' + without_includes(file.text);
      if (!hosted.empty()) finder.add_linked(each);
    }
    executable_sources made{.extension = code_.extension(),
                            .program = code_.program(library, finder.take(), declarations)};
    made.support = "#define _DEFAULT_SOURCE 1\n#define TEMPER_INLINE extern inline\n" + declarations;
    for (embedded_file const& file : runtime_files) {
      if (file.path.ends_with(".c") && file.path != "temper_inline.c")
        made.support += '\n' + without_includes(file.text);
    }
    made.support += support;
    made.problems = std::move(ir_.problems);
    return made;
  }

 private:
  bool has_cmake() const { return code_.extension() == ".c"; }

  static std::string_view runtime_text(std::string_view path) {
    auto const is_it = [&](embedded_file const& file) { return file.path == path; };
    return std::find_if(std::begin(runtime_files), std::end(runtime_files), is_it)->text;
  }

  /// For a file that is pasted after the headers that it names in quotes.
  static std::string without_includes(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
      std::string_view const line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
      if (!line.starts_with("#include \"")) kept += line;
      text.remove_prefix(line.size());
    }
    return kept;
  }

  /// A module's headers come before its sources. They would not compile unless something is `connected`.
  std::vector<output_file> host_files(symbol library) {
    std::vector<output_file> found;
    bool is_connected = false;
    for_declarations(ir_, library, [&](symbol id) { is_connected = is_connected || ir_[id].is(flags::connected); });
    if (!is_connected) return found;
    for (symbol const module : ir_.definition_of(library).members) {
      std::string const folder =
          "src/host/" + std::string(ir_.name_of(module)) + (present(ir_[module].name) ? "/" : "");
      for (std::string_view const suffix : {".h", ".c"}) {
        for (embedded_file const& file : host_files_of(ir_, module, suffix)) {
          found.push_back({folder + std::string(file.path), std::string(file.text)});
        }
      }
    }
    if (std::string const calls = headers_.host_calls(library, code_.id()); !calls.empty()) {
      found.push_back({"src/host/temper_calls.c", includes_for(ir_, std::array{library}) + '\n' + calls});
    }
    return found;
  }

  std::string header_file(symbol library, std::vector<symbol>& used) {
    std::string const declarations = headers_.header(library);
    used = headers_.libraries();
    std::erase(used, library);
    std::string const guard = "TEMPER_LIBRARY_" + to_case(prefix_of(ir_, library), letter_case::upper_snake) + "_H";
    layout comment;
    package_metadata const about = metadata_of(ir_, library);
    write_comment(comment,
                  std::string(about.name) + (about.description.empty() ? "" : ": ") + std::string(about.description) +
                      "\n\nArguments are borrowed. Give each reference that a function returns to temper_release."
                      "\nA function with an `out` parameter returns false if it fails. temper_core.h has the rest.",
                  doc_comment);
    return file_writer::joined({comment.take() + "#ifndef " + guard + "\n#define " + guard + '\n',
                                "#include \"temper_core.h\"\n" + includes_for(ir_, used), declarations, "#endif\n"});
  }

  void write_package(symbol library) {
    std::string const name(ir_.name_of(library)), extension(code_.extension());
    std::vector<symbol> used, for_tests, tests;
    std::vector<output_file> files = host_files(library);
    cmake_project about{prefix_of(ir_, library), {"src/" + name + extension}};
    for (output_file const& file : files) {
      if (file.path.ends_with(".c")) about.sources.push_back(file.path);
    }
    files.push_back({"include/" + header_path(ir_, library), header_file(library, used)});
    unit_finder finder(ir_, library);
    finder.add_linked(library);
    unit const product = finder.take();
    files.push_back({about.sources.front(), code_.product(library, product, used)});
    files.push_back({"main" + extension, code_.main(library)});
    for_declarations(ir_, library, [&](symbol id) {
      if (ir_[id].role == role::test) tests.push_back(id);
    });
    for_tests = used;
    if ((about.has_tests = !tests.empty())) {
      finder.add(native::initializer_of(ir_, library, native::test_init_name));
      for (symbol const test : tests) finder.add(test), add_test(result_, ir_, test, std::string(ir_.spelling(test)));
      files.push_back({"tests" + extension, code_.tests(library, product, finder.take(), tests, for_tests)});
    }
    about.product = dependencies(library, used);
    about.tests = dependencies(library, for_tests);
    if (has_cmake()) files.push_back({"CMakeLists.txt", cmake_lists(about)});
    if (auto const readme = metadata_of(ir_, library).readme; !readme.empty()) {
      files.push_back({"README.md", std::string(readme)});
    }
    for (output_file& file : files) file.path.insert(0, name + '/');
    place(library, std::move(files), for_tests);
  }

  std::string way_to_runtime_and_std(symbol library) const {
    symbol const carrier = bundles_.carrier_of(library);
    if (!present(carrier)) return "../";
    return carrier == library ? "bundled/" : "../" + std::string(ir_.name_of(carrier)) + "/bundled/";
  }

  /// Each library once, in the program's order, after the runtime.
  std::vector<cmake_dependency> dependencies(symbol library, std::span<symbol const> used) const {
    std::string const shared = way_to_runtime_and_std(library);
    std::vector<cmake_dependency> found{{std::string(runtime_identifier), shared + std::string(runtime_package)}};
    for (symbol const other : ir_.libraries) {
      if (other == library || std::count(used.begin(), used.end(), other) == 0) continue;
      found.push_back({prefix_of(ir_, other), (is_std(ir_, other) ? shared : "../") + std::string(ir_.name_of(other))});
    }
    return found;
  }

  void place(symbol library, std::vector<output_file> files, std::span<symbol const> used) {
    if (is_bundled_ && is_std(ir_, library)) {
      bundled_std_ = std::move(files);
      return;
    }
    std::string const name(ir_.name_of(library));
    tooling::package described{.name = name, .folder = name, .dependencies = dependencies_of(ir_, library, code_.id())};
    auto const bundle = [&](std::span<output_file const> shared) {
      for (output_file const& file : shared) files.push_back({name + "/bundled/" + file.path, file.text});
    };
    symbol const carrier = bundles_.carrier_of(library);
    if (carrier == library) {
      bundle(runtime_.files);
    } else {
      described.imports.emplace_back(present(carrier) ? ir_.name_of(carrier) : runtime_package);
    }
    if (present(bundles_.std_within(library))) bundle(bundled_std_);
    for (symbol const other : ir_.libraries) {
      if (other == library || std::count(used.begin(), used.end(), other) == 0) continue;
      if (other != carrier && !(is_bundled_ && is_std(ir_, other))) described.imports.emplace_back(ir_.name_of(other));
    }
    std::move(files.begin(), files.end(), std::back_inserter(result_.files));
    result_.packages.push_back(std::move(described));
  }

  store& ir_;
  file_writer& headers_;
  code_writer& code_;
  bool is_bundled_ = false;
  bundle_plan bundles_;
  translation result_, runtime_;
  std::vector<output_file> bundled_std_;
};

}  // namespace tempest::c
