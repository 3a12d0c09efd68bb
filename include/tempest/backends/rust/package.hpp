// Lays a program out as crates: the runtime, and one for each library.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/backends/rust/package/manifest.hpp>
#include <tempest/backends/rust/package/test_list.hpp>
#include <tempest/backends/rust/print/builders.hpp>
#include <tempest/backends/rust/print/calls.hpp>
#include <tempest/backends/rust/print/casts.hpp>
#include <tempest/backends/rust/print/chains.hpp>
#include <tempest/backends/rust/print/conditions.hpp>
#include <tempest/backends/rust/print/confined.hpp>
#include <tempest/backends/rust/print/control.hpp>
#include <tempest/backends/rust/print/conversions.hpp>
#include <tempest/backends/rust/print/functions.hpp>
#include <tempest/backends/rust/print/nominals.hpp>
#include <tempest/backends/rust/print/statements.hpp>
#include <tempest/backends/rust/print/sums.hpp>
#include <tempest/backends/rust/print/types.hpp>
#include <tempest/backends/rust/print/values.hpp>
#include <tempest/backends/rust/runtime_files.hpp>

namespace tempest::rust {

class crate_writer {
 public:
  crate_writer(store& nodes, translate_options const& options)
      : ir_(nodes), is_bundle_(options.bundle_runtime), walker_(nodes, options), code_(nodes) {}

  translation write() && {
    if (!is_bundle_) write_runtime();
    for (symbol const library : ir_.libraries) needs_[library] = walker_.needs_of(library);
    for (symbol const library : walker_.libraries()) write_package(library);
    return finish(std::move(result_), ir_);
  }

 private:
  static std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string changed;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
      changed.append(text.substr(0, at)).append(to);
    }
    return changed.append(text);
  }

  void add(std::string path, std::string text) { result_.files.push_back({std::move(path), std::move(text)}); }

  void write_runtime() {
    std::string const folder(runtime_package);
    for (embedded_file const& file : runtime_files) {
      add(folder + '/' + std::string(file.path), file.path == "Cargo.toml"
                                                     ? replaced(file.text, "\"0.0.0\"", toml_string(runtime_version))
                                                     : std::string(file.text));
    }
    result_.packages.push_back({.name = folder, .folder = folder, .entry = std::string(runtime_crate)});
  }

  /// The runtime as a module, with its `net` feature settled.
  void bundle_runtime(std::string const& folder, bool has_net) {
    for (embedded_file const& file : runtime_files) {
      if (!file.path.starts_with("src/")) continue;
      std::string text = replaced(file.text, "crate::", "crate::" + std::string(runtime_crate) + "::");
      text = replaced(text, "#[cfg(feature = \"net\")]\n", has_net ? "" : "#[cfg(any())]\n");
      text = replaced(text, "#[cfg(not(feature = \"net\"))]\n", has_net ? "#[cfg(any())]\n" : "");
      add(folder + '/' + std::string(file.path == "src/lib.rs" ? "mod.rs" : file.path.substr(4)), std::move(text));
    }
  }

  /// What a library imports for its product, or also for its tests.
  std::vector<symbol> imports_of(symbol library, module_part part) {
    library_walker::needs const& needs = needs_[library];
    std::vector<symbol> found = part == module_part::product ? needs.product : needs.only_tests;
    if (part == module_part::product && present(needs.imported_std)) found.insert(found.begin(), needs.imported_std);
    return found;
  }

  void write_package(symbol library) {
    crate_site const site{library, is_bundle_};
    std::string const folder(ir_.name_of(library)), crate = crate_name(ir_, library);
    library_walker::needs const& needs = needs_[library];
    bool const carries_net = needs.carrier == library && needs_net(ir_, walker_.bundles().group_of(library));
    add(folder + "/Cargo.toml", manifest_of(ir_, site, needs, carries_net));
    if (std::string_view const readme = metadata_of(ir_, library).readme; !readme.empty())
      add(folder + "/README.md", std::string(readme));
    add(folder + "/src/main.rs", "//! Runs the library's top level.\n\nfn main() -> std::process::ExitCode {\n    " +
                                     (is_bundle_ ? crate + "::" : "") + "temper_core::run_main(" + crate +
                                     "::init)\n}\n");
    write_library(site, folder + "/src");
    if (std::string limits = clippy_limits(ir_, library, needs.bundled_std); !limits.empty())
      add(folder + "/clippy.toml", std::move(limits));
    if (present(needs.bundled_std))
      write_library({needs.bundled_std, true, true}, folder + "/src/" + crate_name(ir_, needs.bundled_std));

    tooling::package& described =
        result_.packages.emplace_back(walker_.describe(library, needs, profile::rules.id, folder));
    described.entry = crate;
    if (needs.carrier == library) bundle_runtime(folder + "/src/" + std::string(runtime_crate), carries_net);
    if (carries_net) described.dependencies.emplace_back(http_client);
  }

  struct folder_contents {
    symbol module = symbol::none;
    std::vector<std::string> children;
  };

  /// By path from the library's own folder, which is the empty one.
  std::map<std::string, folder_contents> folders_in(symbol library) {
    std::map<std::string, folder_contents> folders{{"", {}}};
    for (symbol const module : ir_.definition_of(library).members) {
      std::string path;
      for (std::string const& folder : folders_of(ir_, module)) {
        if (folders.try_emplace(path + '/' + folder).second) folders[path].children.push_back(folder);
        path += '/' + folder;
      }
      folders[path].module = module;
    }
    return folders;
  }

  void write_library(crate_site site, std::string const& root) {
    auto const folders = folders_in(site.library);
    for (auto const& [path, contents] : folders) {
      std::string const folder = root + path;
      if (!present(contents.module)) {
        if (!path.empty()) add(folder + "/mod.rs", declarations_of(contents.children));
        continue;
      }
      std::string text = code_.module_text(site, contents.module,
                                           path.empty() ? std::vector<std::string>{} : contents.children, walker_);

      // A guest's `mod.rs` is what a crate's `lib.rs` is.
      add(folder + (path.empty() && site.is_guest ? '/' + std::string(root_module) : "") + "/mod.rs", std::move(text));
      for (embedded_file const& file : host_files_of(ir_, contents.module, ".rs")) {
        add(folder + (path.empty() && site.is_guest ? '/' + std::string(root_module) : "") + "/_connected/" +
                std::string(file.path == host_module_file ? "mod.rs" : file.path),
            std::string(file.text));
      }
    }
    add(root + (site.is_guest ? "/mod.rs" : "/lib.rs"), crate_root(site, folders.at("")));
    std::string const tests = site.is_guest ? "" : list_tests(result_, ir_, site.library);
    add(root + "/support/mod.rs", support_module(site) + tests);
    if (!tests.empty())
      add(std::string(ir_.name_of(site.library)) + "/.cargo/config.toml", std::string(one_test_thread));
  }

  static std::string declarations_of(std::vector<std::string> const& children) {
    std::string text;
    for (std::string const& child : children) text += "pub mod " + module_identifier(child) + ";\n";
    return text;
  }

  /// Puts the runtime and std at a crate's root: as its own modules, or as those of the crate that carries them.
  std::string bundled_modules(symbol library) {
    symbol const carrier = needs_[library].carrier, standard = needs_[carrier].bundled_std;
    std::vector<std::string> modules{std::string(runtime_crate)};
    if (present(standard)) modules.push_back(crate_name(ir_, standard));
    if (carrier == library) return declarations_of(modules);
    std::string text = "\n";
    for (std::string const& module : modules) {
      text.append("pub use ::").append(crate_name(ir_, carrier)).append("::").append(module).append(";\n");
    }
    return text;
  }

  std::string crate_root(crate_site site, folder_contents const& root) {
    layout out;
    write_doc(out, metadata_of(ir_, site.library).description, "//! ");
    std::string text = out.take();
    if (!text.empty()) text += '\n';
    std::string const runtime = site.path_to(runtime_crate), own_root(root_module);
    text += declarations_of(root.children);
    if (present(root.module))
      text += (site.is_guest ? "" : "#[path = \"mod.rs\"]\n") + ("pub(crate) mod " + own_root) + ";\n";
    text += "pub(crate) mod support;\n";
    if (site.is_bundle && !site.is_guest) text += bundled_modules(site.library);
    if (present(root.module) && code_.has_public_items(root.module)) text += "\npub use " + own_root + "::*;\n";
    return text +
           "\n/// Runs the library's top level, unless it has run. The first use of a module's value does too.\n"
           "pub fn init(\n    config: ::std::option::Option<" +
           runtime + "::Config>,\n) -> " + runtime + "::Result<" + runtime +
           "::AsyncRunner> {\n    support::INIT.run(config)\n}\n";
  }

  std::string support_module(crate_site site) {
    std::string const runtime = site.path_to(runtime_crate);
    std::string text = "//! Runs the top levels of the libraries that this one imports, and then its own.\n\nuse " +
                       runtime +
                       "::{Init, Result};\n\npub(crate) static INIT: Init = Init::new(run_top_levels);\n\nfn "
                       "run_top_levels() -> Result<()> {\n";
    auto const step = [&](module_part part, std::string const& call) {
      if (part == module_part::product || !site.is_guest)
        text += (part == module_part::tests ? "    #[cfg(test)]\n    " : "    ") + call + ";\n";
    };
    auto const start = [&](module_part part, symbol other) { step(part, site.path_to(ir_, other) + "::init(None)?"); };
    for (module_part const part : {module_part::product, module_part::tests}) {
      for (symbol const other : imports_of(site.library, part)) {
        if (is_std(ir_, other)) start(part, other);
      }
    }
    library_references const imported = imported_libraries(ir_, site.library);
    for (symbol const other : imported.product) start(module_part::product, other);
    for (symbol const module : ir_.definition_of(site.library).members) {
      if (!code_.has_top_level(module, module_part::tests)) continue;
      bool const bubbles = ir_.has(ir_.definition_of(module).body, effects::bubbles);
      step(code_.has_top_level(module, module_part::product) ? module_part::product : module_part::tests,
           site.own_path(ir_) + "::" + module_path(ir_, module) +
               (bubbles ? "::run_top_level()?" : "::run_top_level()"));
    }
    for (symbol const other : imported.only_tests) start(module_part::tests, other);
    return text + "    Ok(())\n}\n";
  }

  store& ir_;
  bool is_bundle_;
  library_walker walker_;
  translator code_;
  std::unordered_map<symbol, library_walker::needs> needs_;
  translation result_;
};

}  // namespace tempest::rust
