// The host code of a native library, which is C whatever the target.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/package/paths.hpp>
#include <tempest/backends/c/print/headers.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::c {

/// By their paths in the package. A module's headers come before its sources. There are none unless something is
/// `connected`, as they would not compile.
inline std::vector<output_file> host_sources(store const& ir, header_writer& headers, symbol library,
                                             std::string_view target) {
  std::vector<output_file> found;
  bool is_connected = false;
  for_declarations(ir, library, [&](symbol id) { is_connected = is_connected || ir[id].is(flags::connected); });
  if (!is_connected) return found;
  for (symbol const module : ir.definition_of(library).members) {
    for (std::string_view const extension : {".h", ".c"}) {
      for (embedded_file const& file : host_files_of(ir, module, extension)) {
        found.push_back({host_path(ir, module, file.path), std::string(file.text)});
      }
    }
  }
  if (std::string const calls = headers.write_host_calls(library, target); !calls.empty()) {
    found.push_back({"src/host/temper_calls.c", fmt::format("{}\n{}", includes_for(ir, std::array{library}), calls)});
  }
  return found;
}

}  // namespace tempest::c
