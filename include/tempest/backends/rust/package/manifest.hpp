// A package's Cargo.toml, and its settings for Clippy.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/emit/libraries.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::rust {

/// The modules of std that are Cargo features. Only `net` changes what is built.
inline constexpr std::string_view std_features[] = {"net", "regex", "temporal"};

inline constexpr std::string_view http_client = "ureq";

/// What the runtime's `net` feature needs, for a bundle to list as its own.
inline constexpr std::string_view net_dependencies =
    "flate2 = \"1\"\n"
    "ureq = { version = \"~3.2\", default-features = false, features = [\"rustls\"] }\n";

inline std::string toml_string(std::string_view text) { return in_quotes(text, {.escapes = escape_form::utf32}); }

/// Whether a module of `library` imports this module of std, or `library` is std and has it.
inline bool uses_std_module(store const& ir, symbol library, std::string_view wanted) {
  auto const is_wanted = [&](symbol module) { return ir.name_of(module) == wanted && is_std(ir, ir[module].owner); };
  return std::ranges::any_of(ir.definition_of(library).members, [&](symbol module) {
    return is_wanted(module) || std::ranges::any_of(ir.definition_of(module).imports, is_wanted);
  });
}

inline bool needs_net(store const& ir, std::vector<symbol> const& libraries) {
  return std::ranges::any_of(libraries,
                             [&](symbol each) { return !is_std(ir, each) && uses_std_module(ir, each, "net"); });
}

namespace detail {

inline std::string path_dependency(std::string_view package, std::string_view folder, std::string_view version,
                                   std::string_view features = {}) {
  std::string text(package);
  text += " = { path = " + toml_string("../" + std::string(folder));
  if (!version.empty()) text += ", version = " + toml_string('=' + std::string(version.substr(0, version.find('+'))));
  return text + (features.empty() ? "" : ", features = [" + std::string(features) + ']') + " }\n";
}

inline std::string library_dependencies(store const& ir, symbol library, std::vector<symbol> const& others) {
  std::string text;
  for (symbol const other : others) {
    std::string features;
    for (std::string_view const feature : std_features) {
      if (is_std(ir, other) && uses_std_module(ir, library, feature))
        features += (features.empty() ? "" : ", ") + toml_string(feature);
    }
    text += path_dependency(package_name(ir, other), ir.name_of(other), metadata_of(ir, other).version, features);
  }
  return text;
}

/// From the config's `name@version`.
inline std::string third_party_dependency(std::string_view spelled) {
  std::size_t const at = std::min(spelled.find('@'), spelled.size());
  std::string const version = at == spelled.size() ? "*" : '=' + std::string(spelled.substr(at + 1));
  return toml_string(spelled.substr(0, at)) + " = " + toml_string(version) + '\n';
}

}  // namespace detail

/// Clippy's settings, if a function has more parameters than it allows by default: a signature is the source's own.
inline std::string clippy_limits(store const& ir, symbol library, symbol bundled_std) {
  constexpr std::size_t usual = 7;
  std::size_t most = 0;
  for (symbol const each : {library, bundled_std}) {
    if (!present(each)) continue;
    for_declarations(ir, each, [&](symbol id) {
      most = std::max(most, ir[ir.definition_of(id).parameters].size() + (ir[id].role > role::constructor ? 1 : 0));
    });
  }
  return most <= usual ? "" : "too-many-arguments-threshold = " + std::to_string(most) + '\n';
}

/// `carries_net` says whether the crate holds a runtime with the HTTP client.
inline std::string manifest_of(store const& ir, crate_site site, library_walker::needs const& needs, bool carries_net) {
  package_metadata const about = metadata_of(ir, site.library);
  std::string const package = package_name(ir, site.library);
  std::string text = "[package]\n";
  auto const field = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) text.append(key).append(" = ").append(toml_string(value)).append("\n");
  };
  field("name", package);
  field("version", about.version_or_default());
  field("description", about.description);
  if (!about.authors.empty()) text += "authors = [" + toml_string(about.authors) + "]\n";
  field("license", license_text(about.license));
  field("homepage", about.homepage);
  field("repository", about.repository);
  field("readme", about.readme.empty() ? "" : "README.md");
  text += "edition = \"2021\"\nrust-version = \"1.71\"\n\n[lib]\n";
  field("name", crate_name(ir, site.library));
  text += "\n[[bin]]\n";
  field("name", is_listed("build deps examples incremental", package) ? package + "-main" : package);
  text += "path = \"src/main.rs\"\ntest = false\ndoc = false\n";

  if (is_std(ir, site.library)) text += "\n[features]\nnet = [\"temper-core/net\"]\nregex = []\ntemporal = []\n";
  text += "\n[dependencies]\n";
  if (carries_net) text += net_dependencies;
  if (!site.is_bundle) text += detail::path_dependency(runtime_package, runtime_package, runtime_version);
  text += detail::library_dependencies(ir, site.library, needs.packages);
  for (std::string const& spelled : dependencies_of(ir, site.library, profile::rules.id)) {
    text += detail::third_party_dependency(spelled);
  }
  if (needs.test_packages.empty()) return text;
  return text + "\n[dev-dependencies]\n" + detail::library_dependencies(ir, site.library, needs.test_packages);
}

}  // namespace tempest::rust
