// Where a library's modules go, as files and as names for `require`.
#pragma once

#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::lua {

/// `require` already has modules of these names, or the runtime needs them.
inline constexpr std::string_view taken_modules =
    "_G bit bit32 coroutine debug ffi io jit ltn12 math os package socket string table temper-core utf8";

/// The folder of a package that holds a bundled runtime and std.
inline constexpr std::string_view bundle_folder = "_bundled";

/// Ends the name of a module's twin for Lua 5.3 and later. No module's own name has a `+`.
inline constexpr std::string_view twin_suffix = "+lua53";

/// `require` would take a dot for a slash, and `?` and `;` mean something in its path.
inline std::string as_segment(std::string_view text) {
  std::string segment;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t const start = at;
    bool const is_kept = ascii::is_alphanumeric(text[at]) || (text[at] == '-' && at != 0);
    utf8::decode(text, at);
    segment += is_kept ? std::string(1, text[start]) : to_identifier(text.substr(start, at - start));
  }
  return segment;
}

inline std::string folder_of(store const& ir, symbol library) {
  std::string const folder = as_segment(ir.name_of(library));
  return is_listed(taken_modules, folder) ? folder + '_' : folder;
}

/// The first part of the names of a runtime's or std's modules, if the author has named its rock. Then the modules are
/// in a folder of that name, within the package's.
inline std::string named_home(std::string_view chosen_name) {
  return std::string(chosen_name) + (is_listed(taken_modules, chosen_name) && !chosen_name.empty() ? "_" : "");
}

/// Within its library's folder, without `.lua`.
inline std::string file_of(store const& ir, symbol module) {
  std::string const path(ir.spelling(module));
  return path.empty() ? "init" : fold_case(path) == "init" || path.starts_with(bundle_folder) ? path + '_' : path;
}

/// Names for `require`, as seen from within one package.
class module_paths {
 public:
  /// `carrier` is the library whose package holds the bundled runtime and std, if they are bundled.
  module_paths(store const& ir, symbol carrier)
      : ir_(ir),
        bundle_(present(carrier) ? folder_of(ir, carrier) + '/' + std::string(bundle_folder) : ""),
        runtime_home_(named_home(chosen_runtime_name(ir, "lua"))),
        std_home_(named_home(chosen_std_name(ir, "lua"))) {}

  std::string runtime() const {
    if (!bundle_.empty()) return bundle_;
    return runtime_home_.empty() ? std::string(runtime_package) : runtime_home_;
  }

  std::string library(symbol id) const {
    if (!is_std(ir_, id)) return folder_of(ir_, id);
    if (!bundle_.empty()) return bundle_ + '/' + folder_of(ir_, id);
    return std_home_.empty() ? folder_of(ir_, id) : std_home_;
  }

  std::string module(symbol id) const {
    return library(ir_[id].owner) + (ir_.name_of(id).empty() ? "" : '/' + file_of(ir_, id));
  }

  std::string twin(symbol id) const {
    return library(ir_[id].owner) + '/' + file_of(ir_, id) + std::string(twin_suffix);
  }

 private:
  store const& ir_;
  std::string bundle_, runtime_home_, std_home_;
};

}  // namespace tempest::lua
