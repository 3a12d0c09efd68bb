// Where a library's modules go, as files and as dotted names.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>

#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/emit/library_plan.hpp>

namespace tempest::python {

/// What pip calls a package that has this name in its config.
inline std::string as_project_name(std::string_view chosen) {
  std::string project;
  for (char const letter : chosen) {
    bool const is_kept = ascii::is_alphanumeric(letter) || (!project.empty() && (letter == '.' || letter == '_'));
    if (is_kept || (!project.empty() && project.back() != '-')) project += is_kept ? letter : '-';
  }
  project.erase(project.find_last_not_of("-._") + 1);
  return project.empty() ? "library" + to_identifier(chosen) : project;
}

inline std::string project_name(store const& ir, symbol library) { return as_project_name(chosen_name(ir, library)); }

/// `chosen` is the config's `runtimeName`, which may be empty.
inline std::string runtime_project_name(std::string_view chosen) {
  return as_project_name(chosen.empty() ? runtime_package : chosen);
}

inline std::string folder_of(store const& ir, symbol library) {
  return is_std(ir, library) ? "temper-std" : std::string(ir.name_of(library));
}

inline std::string as_path(std::string dotted) {
  std::replace(dotted.begin(), dotted.end(), '.', '/');
  return dotted;
}

/// The package whose subpackage is the bundle that `library` uses. Empty if there is no bundle.
///
/// To import a subpackage runs its parent, so a bundle that other libraries share stands beside its carrier's package.
inline std::string bundle_parent(store const& ir, library_plan const& library) {
  if (!library.is_bundled()) return "";
  std::string const package = import_package(ir, library.bundle.carrier);
  return library.bundle.sharers.size() == 1 ? package : '_' + package + "_shared";
}

/// Dotted names, as seen from within one project.
class module_paths {
 public:
  /// `parent` is the project's `bundle_parent`.
  module_paths(store const& ir, std::string const& parent)
      : ir_(ir), bundle_(parent.empty() ? "" : parent + '.' + std::string(bundle_package) + '.') {}

  std::string runtime() const { return bundle_ + runtime_import_package(chosen_runtime_name(ir_, "py")); }

  std::string package(symbol library) const {
    std::string& known = packages_[library];
    if (known.empty()) known = (is_std(ir_, library) ? bundle_ : "") + import_package(ir_, library);
    return known;
  }

  std::string module(symbol id) const {
    std::string dotted = package(ir_[id].owner);
    auto const segments = path_of(ir_, id);
    if (segments.empty()) return dotted + '.' + import_package(ir_, ir_[id].owner);
    for (std::string_view const segment : segments) (dotted += '.') += segment;
    return dotted;
  }

  /// Underscores of its own are doubled where `a/b` and `a_b` would otherwise meet.
  std::string tests(symbol id) const {
    std::string dotted = module(id).substr(package(ir_[id].owner).size() + 1), flat = "tests.test_";
    bool const is_ambiguous = dotted.find('_') != std::string::npos && has_nested_twin(id, dotted);
    for (char const letter : dotted)
      flat += letter == '.' ? "_" : std::string(letter == '_' && is_ambiguous ? 2 : 1, letter);
    return flat;
  }

  /// The Python module that declares a function, variable or type.
  std::string home_of(symbol id) const {
    return part_of(ir_, id) == module_part::tests ? tests(ir_[id].owner) : module(ir_[id].owner);
  }

 private:
  bool has_nested_twin(symbol id, std::string const& dotted) const {
    std::string const flat = as_module_name(dotted);
    auto const& modules = ir_.definition_of(ir_[id].owner).members;
    return std::any_of(modules.begin(), modules.end(), [&](symbol other) {
      std::string_view const path = ir_.spelling(other);
      return other != id && path.find('/') != std::string_view::npos && as_module_name(path) == flat;
    });
  }

  store const& ir_;
  std::string bundle_;
  mutable std::unordered_map<symbol, std::string> packages_;  ///< Those that have been asked for, by library.
};

inline std::string_view parent_of(std::string_view dotted) {
  std::size_t const dot = dotted.rfind('.');
  return dotted.substr(0, dot == std::string_view::npos ? 0 : dot);
}

/// `target` relative to the package `from`, if the two share a top-level package.
inline std::string relative_name(std::string_view target, std::string_view from) {
  std::string dots = ".";
  for (; !from.empty(); from = parent_of(from), dots += '.') {
    if (target == from) return dots;
    if (target.starts_with(from) && target[from.size()] == '.') return dots += target.substr(from.size() + 1);
  }
  return std::string(target);
}

}  // namespace tempest::python
