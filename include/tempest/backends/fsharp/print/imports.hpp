// How one file names what is declared elsewhere, and the `open`s and module abbreviations that takes.
#pragma once

#include <string>

#include <tempest/backends/fsharp/tables/imports.hpp>
#include <tempest/emit/layout.hpp>

namespace tempest::fsharp {

/// Keep one for a whole program.
class file_names : public import_scope {
 public:
  explicit file_names(store const& ir) : import_scope(ir, importing), ir_(ir) {}

  /// A type of .NET or of the runtime, the library's `Logging`, or one of F#'s conversions, such as `byte`.
  void write_platform(layout& out, std::string_view text) {
    if (ascii::is_lower(text.front())) {
      if (is_declared(text) || is_inner(text)) out.write("Operators.");
      return out.write(text);
    }
    platform_home const* const row = find_platform(text);
    std::string_view const home = row == nullptr ? runtime_home : row->home;
    if (!import_plainly(home, text)) {
      out.write(home);
      out.write('.');
    }
    out.write(text);
  }

  /// What comes before the name of one of a module's members.
  void write_qualifier(layout& out, symbol owner) {
    if (owner == module()) return;
    out.write(alias_of_module(owner, module_part::product, [&] { return module_spelling(ir_, owner); }));
    out.write('.');
  }

  /// What follows the `module` line.
  std::string heading() const {
    bool const is_tests = part() == module_part::tests;
    std::string opens, abbreviations;
    for (platform_home const& row : platform) {
      if (row.home == runtime_home || uses_platform(row.home)) opens += "open " + std::string(row.home) + '\n';
    }
    for (std::string_view const lines : host_imports()) (opens += lines) += '\n';
    if (is_tests) opens += "open " + module_name(ir_, module()) + '\n';
    if (is_bound("Logging") && (is_tests || !path_of(ir_, module()).empty())) {
      abbreviations = "module Logging = " + dotnet::root_namespace(ir_, ir_[module()].owner) + ".Logging\n";
    }
    for (imported_symbol const& each : imported_modules()) {
      abbreviations += "module " + std::string(each.alias) + " = " + module_name(ir_, each.id) + '\n';
    }
    return opens + (abbreviations.empty() ? "" : '\n' + abbreviations) + '\n';
  }

 private:
  store const& ir_;
};

}  // namespace tempest::fsharp
