// Where a library's modules go, and what files call each other in imports.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/js/naming.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::js {

inline constexpr std::string_view runtime_name = "@temperlang/core";
/// Where a package keeps a bundled runtime and std.
inline constexpr std::string_view bundled_runtime = "_bundled/core", bundled_std = "_bundled/std/";

/// An import of one of these names gives Node's module, whatever is installed.
inline constexpr std::string_view taken_packages =
    "assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain "
    "events fs http http2 https inspector module net node_modules os path perf_hooks process punycode querystring "
    "readline repl stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib";

/// What npm calls the library.
inline std::string package_name(store const& ir, symbol library) {
  if (is_std(ir, library)) return "@temperlang/std";
  std::string name(ir.attribute_of(library, "js.name"));
  if (name.empty()) {
    for (char const letter : ir.name_of(library)) {
      name += letter == '-' || (letter == '.' && !name.empty()) ? std::string(1, letter)
              : ascii::is_alphanumeric(letter)                  ? std::string(1, ascii::to_lower(letter))
                                                                : to_identifier({&letter, 1});
    }
  }
  return is_listed(taken_packages, name) ? name + '_' : name;
}

/// A module's path in its package, without an extension: `my_lib` for the root, or `a/b`.
inline std::string stem_of(store const& ir, symbol module) {
  constexpr std::string_view taken = "index dist node_modules _bundled _connected";
  std::string const root = to_identifier(ir.name_of(ir[module].owner), letter_case::as_written, naming.characters);
  std::string stem;
  for (std::string_view const segment : path_of(ir, module)) {
    std::string part;
    for (std::size_t start = 0; start <= segment.size();) {
      std::size_t const end = std::min(segment.find('-', start), segment.size());
      // The letter in front spares a leading digit its `_`.
      part += to_identifier('x' + std::string(segment.substr(start, end - start)), naming.characters).substr(1);
      part += end == segment.size() ? "" : "-";
      start = end + 1;
    }
    bool const is_taken = is_listed(taken, part) || (stem.empty() && part == root);
    stem += (stem.empty() ? "" : "/") + part + (is_taken ? "_" : "");
  }
  return !stem.empty() ? stem : is_listed(taken, root) ? root + '_' : root;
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

  /// `part` is `index` or `testing`.
  std::string runtime_import(std::string_view part, std::string_view from) const {
    if (present(carrier_)) return bundled_import(from, std::string(bundled_runtime) + '/' + std::string(part));
    return std::string(runtime_name) + (part == "index" ? "" : '/' + std::string(part));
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
