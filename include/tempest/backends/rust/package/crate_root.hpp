// The files that make modules into a crate: `lib.rs`, `support/mod.rs` and `main.rs`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/modules.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest::rust {

inline crate_site site_of(library_plan const& library) { return {library.id, library.is_bundled(), library.is_guest}; }

inline std::string module_declarations(std::vector<std::string> const& children) {
  return join_spelled(children, "",
                      [](std::string const& child) { return fmt::format("pub mod {};\n", module_identifier(child)); });
}

/// Puts the runtime and std at a crate's root: as its own modules, or as those of the crate that carries them.
inline std::string bundled_modules(store const& ir, library_plan const& library) {
  std::vector<std::string> modules{std::string(runtime_crate)};
  if (present(library.bundle.std_library)) modules.push_back(crate_name(ir, library.bundle.std_library));
  if (library.is_carrier()) return module_declarations(modules);
  std::string const carrier = crate_name(ir, library.bundle.carrier);
  std::string text = "\n";
  for (std::string const& module : modules) text += fmt::format("pub use ::{}::{};\n", carrier, module);
  return text;
}

/// Lets a client reach the runtime and std with no dependency of its own on them.
inline std::string re_exported_crates(store const& ir, library_plan const& library) {
  std::string text = fmt::format("\npub use ::{};\n", runtime_crate);
  for (symbol const other : library.packages.product) {
    if (is_std(ir, other)) text += fmt::format("pub use ::{};\n", crate_name(ir, other));
  }
  return text;
}

/// `lib.rs`, or a guest's `mod.rs`. `children` are the modules directly below it.
inline std::string crate_root(store const& ir, library_plan const& library, std::vector<std::string> const& children) {
  module_plan const* const root = root_module_of(ir, library);
  layout doc;
  write_doc(doc, library.metadata.description, "//! ");
  std::string text = format_if_any("{}\n", doc.take()) + module_declarations(children);
  if (root != nullptr) {
    if (!library.is_guest) text += "#[path = \"mod.rs\"]\n";
    text += fmt::format("pub(crate) mod {};\n", root_module);
  }
  text += "pub(crate) mod support;\n";
  if (library.is_bundled() && !library.is_guest) text += bundled_modules(ir, library);
  if (!library.is_bundled() && !library.is_guest) text += re_exported_crates(ir, library);
  if (root != nullptr && has_public_items(ir, root->id)) text += fmt::format("\npub use {}::*;\n", root_module);
  return text + fmt::format(R"(
/// Runs the library's top level, unless it has run. The first use of a module's value does too.
pub fn init(
    config: ::std::option::Option<{0}::Config>,
) -> {0}::Result<{0}::AsyncRunner> {{
    support::INIT.run(config)
}}
)",
                            site_of(library).path_to(runtime_crate));
}

/// `support/mod.rs`, but for its list of tests.
inline std::string support_module(store const& ir, library_plan const& library) {
  crate_site const site = site_of(library);
  std::string steps;
  auto const add_step = [&](module_part part, std::string const& call) {
    if (part == module_part::tests && library.is_guest) return;
    if (part == module_part::tests) steps += "    #[cfg(test)]\n";
    steps += fmt::format("    {};\n", call);
  };
  auto const start = [&](module_part part, symbol other) { add_step(part, site.path_to(ir, other) + "::init(None)?"); };
  for (symbol const other : library.imports.product) {
    if (is_std(ir, other)) start(module_part::product, other);
  }
  for (symbol const other : library.imports.only_tests) {
    if (is_std(ir, other)) start(module_part::tests, other);
  }
  for (symbol const other : library.starts.product) start(module_part::product, other);
  for (module_plan const& module : library.modules) {
    if (!has_top_level(ir, module.id, module_part::tests)) continue;
    bool const bubbles = ir.has(ir.definition_of(module.id).body, effects::bubbles);
    add_step(
        has_top_level(ir, module.id, module_part::product) ? module_part::product : module_part::tests,
        fmt::format("{}::{}::run_top_level(){}", site.own_path(ir), module_path(ir, module.id), bubbles ? "?" : ""));
  }
  for (symbol const other : library.starts.only_tests) start(module_part::tests, other);
  return fmt::format(R"(//! Runs the top levels of the libraries that this one imports, and then its own.

use {}::{{Init, Result}};

pub(crate) static INIT: Init = Init::new(run_top_levels);

fn run_top_levels() -> Result<()> {{
{}    Ok(())
}}
)",
                     site.path_to(runtime_crate), steps);
}

inline std::string main_program(store const& ir, library_plan const& library) {
  std::string const crate = published_crate(ir, library.id);
  return fmt::format(R"(//! Runs the library's top level.

fn main() -> std::process::ExitCode {{
    {}temper_core::run_main({}::init)
}}
)",
                     library.is_bundled() ? crate + "::" : "", crate);
}

}  // namespace tempest::rust
