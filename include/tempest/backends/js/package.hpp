// An npm package for each library, and one for the runtime, in JavaScript or TypeScript.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/js/package/manifest.hpp>
#include <tempest/backends/js/print/modules.hpp>
#include <tempest/backends/js/print/typings.hpp>
#include <tempest/backends/js/runtime_files.hpp>
#include <tempest/backends/js/typings_files.hpp>
#include <tempest/emit/package_writer.hpp>
#include <tempest/emit/source_map.hpp>

namespace tempest::js {

/// Lets every package import the one in `folder` as `npm_name`, without installing it.
inline void link_package(package_files const& out, std::string_view npm_name, std::string_view folder) {
  std::string const path = fmt::format("node_modules/{}", npm_name);
  out.add_link(path, way_up(path) + std::string(folder));
}

/// The declaration files of the runtime's files that are `wanted`. Those in `typings/` are tsc's work, which
/// tests/hosts/test_js.py checks and can rewrite.
inline void add_runtime_typings(package_files const& folder, runtime_parts wanted) {
  for (embedded_file const& code : runtime_files) {
    std::string const path = fmt::format("{}.d.ts", code.path.substr(0, code.path.rfind('.')));
    auto const* const typings = std::ranges::find(typings_files, std::string_view(path), &embedded_file::path);
    bool const is_index = code.path == "index.js";
    if (typings == std::end(typings_files) && !is_index) continue;
    // The index only passes on the others' exports, so it is its own declaration file.
    if (std::optional<std::string> kept = text_for_parts(code.text, wanted)) {
      folder.add(path, is_index ? std::move(*kept) : std::string(typings->text));
    }
  }
}

template <flavour Flavour>
class library_writer : public basic_library_writer {
 public:
  /// `linked` has the third parties' packages that already have a link.
  library_writer(library_job const& job, translator& code, std::set<std::string>& linked)
      : basic_library_writer(job),
        code_(code),
        linked_(linked),
        paths_(ir, library.is_guest ? library.bundle.carrier : library.id, library.bundle.carrier) {}

  /// A module exports what those written before it were found to use.
  static constexpr bool writes_users_first = true;

  static void write_runtime(package_files const& folder) {
    folder.add_runtime(runtime_files);
    if (!is_typed) return add_runtime_typings(folder, runtime_parts::all());
    folder.add("tsconfig.json", compiler_settings(json_object().raw("emitDeclarationOnly", "true"), {}));
  }

  void write_module(module_plan const& module) {
    if (module.has_tests()) write_part(module, module.tests);
    write_part(module, module.product);
    add_code(paths_.public_file(module.id), public_face(ir, paths_, module.id));
    typings().add(paths_.public_file(module.id) + ".d.ts", typings_writer(code_, paths_, module).write());
    for (embedded_file const& file : module.host_files) {
      if (!has_typed_twin(module, file.path)) out.within(paths_.host_folder(module.id)).add(file);
    }
  }

  void write_programs() {
    add_code("index", library_index(ir, paths_, library));
    typings().add("index.d.ts", index_typings(ir, paths_, library));
    out.described().entry = runnable_file("index", is_typed);
    if (!library.has_tests()) return;
    add_code("test/index", tests_index(paths_, library));
    out.described().test_entry = runnable_file("test/index", is_typed);
    for (symbol const test : library.tests) out.add_test(ir, test, url_of(ir.name_of(test)));
  }

  void bundle_runtime() {
    out.within(bundled_runtime).add_runtime(runtime_files, library.bundle.contents.parts);
    add_runtime_typings(typings().within(bundled_runtime), library.bundle.contents.parts);
  }

  void write_manifest() {
    tooling::package& described = out.described();
    // TypeScript has no dependencies of its own in a library's config.
    described.dependencies = dependencies_of(ir, library.id, "js");
    out.add("package.json", library_package_json(ir, library, paths_, described.dependencies, is_typed));
    if (is_typed) {
      json_object settings;
      settings.raw("verbatimModuleSyntax", "true").raw("sourceMap", "true").raw("inlineSources", "true");
      settings.raw("customConditions", fmt::format("[{}]", in_quotes(compiling_condition)));
      out.add("tsconfig.json", compiler_settings(settings, described.imports));
    }
    link_package(out, package_name(ir, library.id), described.folder);
    if (options.for_toolchain) link_third_parties();
  }

 private:
  static constexpr bool is_typed = Flavour == flavour::typescript;

  package_files typings() const { return out.within(is_typed ? typings_folder : ""); }

  void add_code(std::string const& stem, std::string text) const {
    out.add(stem + (is_typed ? ".ts" : ".js"), std::move(text));
  }

  void write_part(module_plan const& module, module_contents const& contents) {
    std::string text = module_writer(code_, paths_, module, contents.part).write(contents);
    std::string const stem = paths_.code_file(module.id, contents.part);
    if (!is_typed) {
      std::string const file = stem.substr(stem.rfind('/') + 1) + ".js";
      // Sources are named from the work root, which by default holds `temper.out`.
      out.add(stem + ".js.map", source_map(file, text, code_.out.origins(), ir.sources, way_up(stem) + "../../../"));
      text += fmt::format("//# sourceMappingURL={}.map\n", url_of(file));
    }
    add_code(stem, std::move(text));
  }

  /// Whether it is a JavaScript host file, and one in TypeScript takes its place.
  static bool has_typed_twin(module_plan const& module, std::string_view path) {
    if (!path.ends_with(".js")) return false;
    std::string const twin = fmt::format("{}.ts", path.substr(0, path.rfind('.')));
    return std::ranges::count(module.host_files, std::string_view(twin), &embedded_file::path) != 0;
  }

  /// The toolchain fetches them into `.deps`.
  void link_third_parties() {
    for (std::string const& dependency : out.described().dependencies) {
      std::string_view const needed = name_and_version(dependency).first;
      if (linked_.emplace(needed).second) link_package(out, needed, fmt::format(".deps/node_modules/{}", needed));
    }
  }

  translator& code_;
  std::set<std::string>& linked_;
  package_paths paths_;
};

template <flavour Flavour>
translation write_npm_packages(store const& ir, diagnostics& problems, target_rules const& target,
                               translate_options const& options) {
  translator code(ir, problems, Flavour);
  std::set<std::string> linked;
  translation result = write_packages<library_writer<Flavour>>(ir, problems, target, options, code, linked);
  if (options.bundle_runtime) return result;
  // The runtime's name is the config's for `js` in both languages, and `write_runtime` is told only its target's.
  package_files const runtime(result, result.packages.front());
  runtime.add("package.json", runtime_package_json(ir, Flavour == flavour::typescript));
  link_package(runtime, runtime_name(ir), runtime_package);
  return result;
}

}  // namespace tempest::js
