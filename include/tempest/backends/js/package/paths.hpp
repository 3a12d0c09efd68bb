// Where a library's modules go, and what files call each other in imports.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/backends/js/tables/naming.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/ir/module_parts.hpp>

namespace tempest::js {

/// Where a package keeps a bundled runtime and std.
inline constexpr std::string_view bundled_runtime = "_bundled/core", bundled_std = "_bundled/std/";
/// Where a TypeScript package keeps its declaration files. A JavaScript package has each beside its module.
inline constexpr std::string_view typings_folder = "_types";

/// A module's path in its package, without an extension: `my_lib` for the root, or `a/b`.
inline std::string stem_of(store const& ir, symbol module) {
  return present(ir[module].name) ? std::string(ir.spelling(module)) : root_stem(ir, ir[module].owner);
}

/// What leads from the file `from` back to the folder that its path is relative to.
inline std::string way_up(std::string_view from) {
  std::string way;
  for (auto depth = std::count(from.begin(), from.end(), '/'); depth != 0; --depth) way += "../";
  return way;
}

/// How the file `from` imports the file `to`. Neither has its extension.
inline std::string relative_import(std::string_view from, std::string_view to) {
  for (std::size_t end = from.find('/'); end != std::string_view::npos && to.starts_with(from.substr(0, end + 1));
       end = from.find('/')) {
    from.remove_prefix(end + 1);
    to.remove_prefix(end + 1);
  }
  std::string const way = way_up(from);
  return (way.empty() ? "./" : way) + std::string(to) + ".js";
}

/// The files of one package, without their extensions.
class package_paths {
 public:
  /// `carrier` is the library whose package holds the bundled runtime and std, if they are bundled.
  package_paths(store const& ir, symbol library, symbol carrier) : ir_(ir), library_(library), carrier_(carrier) {}

  std::string public_file(symbol module) const { return root_of(module) + stem_of(ir_, module); }

  std::string code_file(symbol module, module_part part) const {
    return part == module_part::tests ? "test/" + stem_of(ir_, module) + ".test" : public_file(module) + ".internal";
  }

  /// Ends in `/`, unless it is the package's own folder.
  std::string host_folder(symbol module) const {
    return present(ir_[module].name) ? public_file(module) + '/' : root_of(module);
  }

  /// How the file `from`, which is part of `importer`, imports a module.
  std::string import_of(symbol module, module_part part, symbol importer, std::string_view from) const {
    symbol const library = ir_[module].owner;
    if (library == ir_[importer].owner) return relative_import(from, code_file(module, part));
    if (is_bundled(library)) return bundled_import(from, public_file(module));
    return package_name(ir_, library) + '/' + stem_of(ir_, module);
  }

  /// How the declaration file of `importer` imports that of a module.
  std::string typings_import(symbol module, symbol importer) const {
    std::string const from = public_file(importer);
    if (ir_[module].owner == ir_[importer].owner) return relative_import(from, public_file(module));
    return import_of(module, module_part::product, importer, from);
  }

  /// `part` is `index` or `testing`.
  std::string runtime_import(std::string_view part, std::string_view from) const {
    if (present(carrier_)) return bundled_import(from, std::string(bundled_runtime) + '/' + std::string(part));
    return runtime_name(ir_) + (part == "index" ? "" : '/' + std::string(part));
  }

 private:
  std::string bundled_import(std::string_view from, std::string const& file) const {
    return carrier_ == library_ ? relative_import(from, file) : package_name(ir_, carrier_) + '/' + file;
  }

  bool is_bundled(symbol library) const { return present(carrier_) && library != library_ && is_std(ir_, library); }
  std::string root_of(symbol module) const { return std::string(is_bundled(ir_[module].owner) ? bundled_std : ""); }

  store const& ir_;
  symbol library_, carrier_;
};

}  // namespace tempest::js
