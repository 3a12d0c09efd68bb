// A crate for each library, and one for the runtime.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/rust/package/crate_root.hpp>
#include <tempest/backends/rust/package/manifest.hpp>
#include <tempest/backends/rust/package/test_list.hpp>
#include <tempest/backends/rust/print/arguments.hpp>
#include <tempest/backends/rust/print/branches.hpp>
#include <tempest/backends/rust/print/builders.hpp>
#include <tempest/backends/rust/print/calls.hpp>
#include <tempest/backends/rust/print/casts.hpp>
#include <tempest/backends/rust/print/classes.hpp>
#include <tempest/backends/rust/print/closures.hpp>
#include <tempest/backends/rust/print/confined.hpp>
#include <tempest/backends/rust/print/control.hpp>
#include <tempest/backends/rust/print/conversions.hpp>
#include <tempest/backends/rust/print/declarations.hpp>
#include <tempest/backends/rust/print/errors.hpp>
#include <tempest/backends/rust/print/expressions.hpp>
#include <tempest/backends/rust/print/interfaces.hpp>
#include <tempest/backends/rust/print/modules.hpp>
#include <tempest/backends/rust/print/plain_values.hpp>
#include <tempest/backends/rust/print/protocols.hpp>
#include <tempest/backends/rust/print/recoveries.hpp>
#include <tempest/backends/rust/print/statements.hpp>
#include <tempest/backends/rust/print/sums.hpp>
#include <tempest/backends/rust/print/types.hpp>
#include <tempest/backends/rust/runtime_files.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::rust {

class library_writer : public basic_library_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : basic_library_writer(job),
        code_(code),
        sources_(out.within("src").within(library.is_guest ? crate_name(ir, library.id) : "")) {
    for (module_plan const& module : library.modules) {
      std::string path;
      for (std::string const& segment : folders_of(ir, module.id)) {
        std::string const inner = path + segment + '/';
        if (folders_.try_emplace(inner).second) folders_[path].children.push_back(segment);
        path = inner;
      }
      folders_[path].has_module = true;
    }
  }

  static void write_runtime(package_files const& folder) {
    std::string const& chosen = folder.described().chosen_name;
    for (embedded_file const& file : runtime_files) {
      if (file.path == "Cargo.toml") {
        std::string const text = replace_all(file.text, "\"0.0.0\"", toml_string(runtime_version));
        folder.add(file.path,
                   chosen.empty() ? text : replace_all(text, toml_string(runtime_package), toml_string(chosen)));
      } else {
        folder.add_runtime({&file, 1});
      }
    }
    folder.described().entry = runtime_crate;
  }

  void write_module(module_plan const& module) {
    std::string const path = format_each("{}/", folders_of(ir, module.id));
    // The crate's root declares the modules below the library's. A guest's own `mod.rs` is that root.
    std::vector<std::string> const children = path.empty() ? std::vector<std::string>() : folders_.at(path).children;
    package_files const folder = sources_.within(path.empty() && library.is_guest ? root_module : path);
    folder.add("mod.rs", code_.spell_module(site_of(library), module, children));
    for (embedded_file const& file : module.host_files) {
      folder.within("_connected").add({file.path == host_module_file ? "mod.rs" : file.path, file.text});
    }
  }

  void write_index() {
    for (auto const& [path, folder] : folders_) {
      if (!folder.has_module && !path.empty()) sources_.add(path + "mod.rs", module_declarations(folder.children));
    }
    sources_.add(library.is_guest ? "mod.rs" : "lib.rs", crate_root(ir, library, folders_[""].children));
    sources_.add("support/mod.rs", support_module(ir, library) + list_tests(out, ir, library.tests));
  }

  void write_programs() {
    sources_.add("main.rs", main_program(ir, library));
    out.described().entry = crate_name(ir, library.id);
  }

  /// The parts of the runtime that are used become a module, with its `net` feature settled.
  void bundle_runtime() {
    constexpr std::string_view source_folder = "src/", never = "#[cfg(any())]\n";
    bool const has_net = carries_net(ir, library);
    for (embedded_file const& file : runtime_files) {
      std::optional<std::string> const used = text_for_parts(file.text, library.bundle.contents.parts);
      if (!file.path.starts_with(source_folder) || !used) continue;
      std::string text = replace_all(*used, "crate::", fmt::format("crate::{}::", runtime_crate));
      text = replace_all(text, "#[cfg(feature = \"net\")]\n", has_net ? "" : never);
      text = replace_all(text, "#[cfg(not(feature = \"net\"))]\n", has_net ? never : "");
      std::string_view const path = file.path.substr(source_folder.size());
      sources_.within(runtime_crate).add(path == "lib.rs" ? "mod.rs" : path, std::move(text));
    }
    if (has_net) out.described().dependencies.emplace_back(http_client);
  }

  void write_manifest() {
    out.add("Cargo.toml", cargo_toml(ir, library));
    // A named std holds std/net whether or not anything uses it, so the library that does must ask for the client.
    if (is_std(ir, library.id)) {
      out.described().chosen_name = chosen_std_name(ir, profile::rules.id);
    } else if (!chosen_std_name(ir, profile::rules.id).empty() && uses_std_module(ir, library.id, "net")) {
      out.described().dependencies.emplace_back(http_client);
    }
    if (std::string limits = clippy_limits(ir, library); !limits.empty()) out.add("clippy.toml", std::move(limits));
    if (!library.tests.empty()) out.add(".cargo/config.toml", std::string(one_test_thread));
  }

 private:
  struct folder_contents {
    std::vector<std::string> children;
    bool has_module = false;
  };

  translator& code_;
  package_files sources_;
  std::map<std::string, folder_contents> folders_;  ///< By path within `sources_`, such as `a/b/`.
};

}  // namespace tempest::rust
