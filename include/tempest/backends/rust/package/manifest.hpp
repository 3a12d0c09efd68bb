// A package's Cargo.toml, and its settings for Clippy.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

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

/// Whether the crate holds a bundled runtime, and that needs the HTTP client.
inline bool carries_net(store const& ir, library_plan const& library) {
  auto const uses_net = [&](symbol sharer) { return uses_std_module(ir, sharer, "net"); };
  return library.is_carrier() && std::ranges::any_of(library.bundle.sharers, uses_net);
}

namespace detail {

/// A line of a table, or nothing if the value is empty.
inline std::string toml_field(std::string_view key, std::string_view value) {
  return value.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(value));
}

/// Code knows the package as `key`, and a registry as `published`. A registry refuses a dependency with no version.
inline std::string path_dependency(std::string_view key, std::string_view published, package_metadata const& about,
                                   std::vector<std::string_view> const& features = {}) {
  std::string_view const version = about.version_or_default();
  std::string const renamed = published.empty() || published == key ? "" : toml_string(published);
  return fmt::format("{} = {{ {}path = {}, version = {}{} }}\n", key, format_if_any("package = {}, ", renamed),
                     toml_string(fmt::format("../{}", about.name)),
                     toml_string(fmt::format("={}", version.substr(0, version.find('+')))),
                     format_if_any(", features = [{}]", join_spelled(features, ", ", toml_string)));
}

inline std::string library_dependencies(store const& ir, symbol library, std::vector<symbol> const& others) {
  return join_spelled(others, "", [&](symbol other) {
    std::vector<std::string_view> features;
    for (std::string_view const feature : std_features) {
      if (is_std(ir, other) && uses_std_module(ir, library, feature)) features.push_back(feature);
    }
    return path_dependency(package_name(ir, other), published_name(ir, other), metadata_of(ir, other), features);
  });
}

/// From the config's `name@version`.
inline std::string third_party_dependency(std::string_view spelled) {
  std::size_t const at = std::min(spelled.find('@'), spelled.size());
  std::string const version = at == spelled.size() ? "*" : fmt::format("={}", spelled.substr(at + 1));
  return fmt::format("{} = {}\n", toml_string(spelled.substr(0, at)), toml_string(version));
}

inline std::string optional_metadata(package_metadata const& about) {
  std::string text = toml_field("description", about.description);
  if (!about.authors.empty()) text += fmt::format("authors = [{}]\n", toml_string(about.authors));
  text += toml_field("license", license_text(about.license));
  text += toml_field("homepage", about.homepage);
  text += toml_field("repository", about.repository);
  if (!about.readme.empty()) text += toml_field("readme", "README.md");
  return text;
}

inline std::string product_dependencies(store const& ir, library_plan const& library) {
  std::string text(carries_net(ir, library) ? net_dependencies : "");
  if (!library.is_bundled())
    text += path_dependency(runtime_package, chosen_runtime_name(ir, profile::rules.id), runtime_metadata());
  text += library_dependencies(ir, library.id, library.packages.product);
  return text + join_spelled(dependencies_of(ir, library.id, profile::rules.id), "", third_party_dependency);
}

}  // namespace detail

/// Clippy's settings, if a function has more parameters than it allows by default: a signature is the source's own.
inline std::string clippy_limits(store const& ir, library_plan const& library) {
  constexpr std::size_t usual = 7;
  std::size_t most = 0;
  auto const count_parameters = [&](symbol id) {
    bool const takes_self = is_instance_member(ir[id].role) && ir[id].role != role::constructor;
    most = std::max(most, ir[ir.definition_of(id).parameters].size() + (takes_self ? 1 : 0));
  };
  for_declarations(ir, library.id, count_parameters);
  if (library.is_carrier() && present(library.bundle.std_library)) {
    for_declarations(ir, library.bundle.std_library, count_parameters);
  }
  return most <= usual ? "" : fmt::format("too-many-arguments-threshold = {}\n", most);
}

inline std::string cargo_toml(store const& ir, library_plan const& library) {
  constexpr std::string_view features_of_std = R"(
[features]
net = ["temper-core/net"]
regex = []
temporal = []
)";
  std::string const package = published_name(ir, library.id);
  bool const is_cargo_folder = is_listed("build deps examples incremental", package);
  std::string const for_tests = detail::library_dependencies(ir, library.id, library.packages.only_tests);
  return fmt::format(R"([package]
name = {package}
version = {version}
{optional}edition = "2021"
rust-version = "1.71"

[lib]
name = {crate}

[[bin]]
name = {program}
path = "src/main.rs"
test = false
doc = false
{features}
[dependencies]
{dependencies}{for_tests})",
                     fmt::arg("package", toml_string(package)),
                     fmt::arg("version", toml_string(library.metadata.version_or_default())),
                     fmt::arg("optional", detail::optional_metadata(library.metadata)),
                     fmt::arg("crate", toml_string(published_crate(ir, library.id))),
                     fmt::arg("program", toml_string(is_cargo_folder ? package + "-main" : package)),
                     fmt::arg("features", is_std(ir, library.id) ? features_of_std : ""),
                     fmt::arg("dependencies", detail::product_dependencies(ir, library)),
                     fmt::arg("for_tests", format_if_any("\n[dev-dependencies]\n{}", for_tests)));
}

}  // namespace tempest::rust
