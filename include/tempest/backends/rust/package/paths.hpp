// The names of packages, crates and modules.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/tables/names.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::rust {

/// The private module that holds a library's root, which the crate re-exports.
inline constexpr std::string_view root_module = "root_module";
inline constexpr std::string_view runtime_crate = "temper_core";

/// What Cargo calls a package's library by default.
inline std::string crate_of_package(std::string_view package) {
  std::string text(package);
  std::ranges::replace(text, '-', '_');
  return text;
}

/// The package's name in a registry. Code always says `temper_std`, which a manifest maps to this.
inline std::string published_name(store const& ir, symbol library) {
  std::string_view const chosen = is_std(ir, library) ? chosen_std_name(ir, "rust") : "";
  return chosen.empty() ? package_name(ir, library) : std::string(chosen);
}

/// The name by which a package's own program, and a client that does not rename it, know its library.
inline std::string published_crate(store const& ir, symbol library) {
  std::string const package = published_name(ir, library);
  return package == package_name(ir, library) ? crate_name(ir, library) : crate_of_package(package);
}

/// The folders under `src` that hold a module; none for the root.
inline std::vector<std::string> folders_of(store const& ir, symbol module) {
  auto const segments = path_of(ir, module);
  return {segments.begin(), segments.end()};
}

inline std::string module_identifier(std::string const& folder) {
  return is_listed(keywords, folder) ? "r#" + folder : folder;
}

/// Within its crate, such as `a::b`.
inline std::string module_path(store const& ir, symbol module) {
  std::string text;
  for (std::string const& folder : folders_of(ir, module))
    text += (text.empty() ? "" : "::") + module_identifier(folder);
  return text.empty() ? std::string(root_module) : text;
}

/// Where the library being written stands.
struct crate_site {
  symbol library = symbol::none;
  bool is_bundle = false;  ///< Whether the runtime and std are at the crate's root, as its own or another's modules.
  bool is_guest = false;   ///< Whether this library is that std, which goes without its tests.

  std::string path_to(std::string_view crate) const { return (is_bundle ? "crate::" : "") + std::string(crate); }
  std::string own_path(store const& ir) const { return is_guest ? path_to(crate_name(ir, library)) : "crate"; }
  std::string path_to(store const& ir, symbol other) const {
    if (other == library) return own_path(ir);
    return is_std(ir, other) ? path_to(crate_name(ir, other)) : crate_name(ir, other);
  }
};

}  // namespace tempest::rust
