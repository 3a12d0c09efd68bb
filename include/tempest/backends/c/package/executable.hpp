// The two sources of a whole native program.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/package/host_sources.hpp>
#include <tempest/backends/c/package/toolchain.hpp>
#include <tempest/backends/c/package/unit_finder.hpp>
#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/emit/executable.hpp>
#include <tempest/emit/host_code.hpp>

namespace tempest::c {

namespace detail {

/// A file as it is pasted after the headers that it names in quotes.
inline std::string without_own_includes(std::string_view text) { return without_lines(text, "#include \""); }

inline std::string paste_runtime_file(std::string_view path) {
  return without_own_includes(std::ranges::find(runtime_files, path, &embedded_file::path)->text);
}

}  // namespace detail

/// A program that runs the library's top level. `headers` and `code` are as for `library_writer`, and report to
/// `problems`, which the result takes over.
template <class ModuleWriter>
executable_sources write_executable(store const& ir, diagnostics& problems, target_rules const& target,
                                    compiler const& how, symbol library, header_writer& headers, ModuleWriter& code) {
  problems = {};  // The caller has already seen those of lowering.
  std::string declarations = detail::paste_runtime_file("temper_core.h") + '\n' +
                             detail::paste_runtime_file("temper_operations.h") + '\n' +
                             detail::paste_runtime_file("temper_bytes.h");
  std::string definitions;
  for (embedded_file const& file : runtime_files) {
    if (file.path.ends_with(".c") && file.path != "temper_inline.c")
      definitions += '\n' + detail::without_own_includes(file.text);
  }
  // Only host code calls the companions of types, and a compiler warns of unused ones outside a header.
  bool has_host_files = false;
  for_declarations(ir, [&](symbol id) {
    has_host_files = has_host_files || (ir[id].role == role::module && !host_files_of(ir, id, ".c").empty());
  });
  unit_finder finder(ir, symbol::none);
  finder.add_root(native::initializer_of(ir, library, native::init_name));
  for (symbol const each : ir.libraries) {
    declarations += '\n' + headers.write_declarations(each, has_host_files);
    std::vector<output_file> const hosted = host_sources(ir, headers, each, target.id);
    for (output_file const& file : hosted) definitions += '\n' + detail::without_own_includes(file.text);
    if (!hosted.empty()) finder.add_linked(each);
  }
  return {.extension = ModuleWriter::extension,
          .program = code.write_program(library, finder.take_unit(), declarations),
          .support = fmt::format("#define _DEFAULT_SOURCE 1\n#define TEMPER_INLINE extern inline\n{}{}", declarations,
                                 definitions),
          .compiler = how.tool,
          .flags = how.flags,
          .problems = std::move(problems)};
}

}  // namespace tempest::c
