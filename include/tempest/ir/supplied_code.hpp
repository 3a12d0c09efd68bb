// Adds to a program the declarations that the toolkit supplies, which are in the text form, in `supplied/code/`.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/ir/errors.hpp>
#include <tempest/ir/supplied/code_files.hpp>
#include <tempest/ir/text/file_reader.hpp>
#include <tempest/support/version.hpp>

namespace tempest {

/// Adds the declarations of one of those files to the end of a module.
inline void add_supplied_code(store& ir, symbol module, std::string_view file) {
  embedded_file const* const found = std::ranges::find(supplied::code_files, file, &embedded_file::path);
  detail::building::workshop shop(std::move(ir));
  auto const added = shop.ir.sources.add_file("std/" + std::string(file), std::string(found->text));
  bool const is_read = detail::text::file_reader(shop, added).read_into(module);
  ir = std::move(shop.ir);
  if (!is_read) throw std::logic_error("tempest: " + render(ir.problems, ir.sources));
}

/// The names by which host code imports std. Its `config.temper.md` has the same.
inline constexpr std::pair<std::string_view, std::string_view> std_package_names[] = {
    {"csharp.rootNamespace", "TemperLang.Std"},
    {"java.group", "dev.temperlang"},
    {"java.artifact", "temper-std"},
    {"java.package", "temper.std"},
    {"js.name", "@temperlang/std"},
    {"py.name", "temper-std"},
    {"rust.name", "temper-std"}};

/// Gives std's module `errors`. If the program lacks it, or lacks std, each is added before all others.
inline symbol add_errors_module(store& ir) {
  if (symbol const known = find_std_module(ir, errors_module_path); present(known)) return known;
  symbol library = find_std(ir);
  if (!present(library)) {
    library = ir.declare({role::library, flags::none, ir.names.intern("std")});
    for (auto const& [key, value] : std_package_names) ir.add_attribute(library, key, value);
    ir.add_attribute(library, "version", version);
    std::rotate(ir.libraries.begin(), ir.libraries.end() - 1, ir.libraries.end());
  }
  symbol const module =
      ir.declare({role::module, flags::none, ir.names.intern(errors_module_path), type::none, library});
  auto& modules = ir.definition_of(library).members;
  std::rotate(modules.begin(), modules.end() - 1, modules.end());
  add_supplied_code(ir, module, "errors.tmpl");
  return module;
}

}  // namespace tempest
