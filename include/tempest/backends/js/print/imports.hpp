// What one file calls the things that it uses, and so what it imports.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/backends/js/package/paths.hpp>
#include <tempest/backends/js/tables.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::js {

inline constexpr platform_home platform[] = {{"globalThis", globals}};
inline constexpr import_rules importing{.naming = &naming, .platform = platform};

/// Writes `start { a, b } from "source";`.
inline void write_names(layout& out, std::string_view start, std::span<std::string const> names,
                        std::string_view source) {
  std::string flat, broken;
  for (std::string const& name : names) {
    (flat += flat.empty() ? " " : ", ") += name;
    (broken += "\n  ") += name + ',';
  }
  bool const fits = start.size() + flat.size() + source.size() + 13 <= language.lines.width;
  out.write_lines(std::string(start) + " {" +
                  (names.empty() ? ""
                   : fits        ? flat + ' '
                                 : broken + '\n') +
                  "} from " + in_quotes(source) + ';');
}

class file_names : public import_scope {
 public:
  /// It adds to `imported` what it imports.
  file_names(store const& ir, package_paths const& paths, id_marks<symbol>& imported, symbol module, module_part part)
      : import_scope(ir, importing),
        ir_(ir),
        paths_(paths),
        imported_(&imported),
        path_(paths.code_file(module, part)) {
    start_file(module, part);
  }

  /// For a module's declaration file.
  file_names(store const& ir, package_paths const& paths, symbol module)
      : import_scope(ir, importing), ir_(ir), paths_(paths), path_(paths.public_file(module)) {
    start_file(module);
  }

  bool is_typings() const { return imported_ == nullptr; }

  bool uses_runtime = false, uses_host = false;
  bool exports_all = false;  ///< Whether host code may import anything from the file.

  bool can_reach(symbol id) const { return is_typings() || ir_[id].is(flags::exported) || is_in_library(id); }
  bool is_in_library(symbol id) const { return ir_[ir_[id].owner].owner == ir_[module()].owner; }

  /// For a function, variable or type of any module.
  std::string_view name_of(symbol id) {
    if (declares(id)) return ir_.spelling(id);
    if (!is_typings()) imported_->insert(id);
    return alias_of(id);
  }

  /// Notes that this file assigns another's variable, by `set$` and its name here.
  void import_setter(symbol variable) { setters_.insert(variable); }

  std::string source_of(symbol id) const { return paths_.import_of(ir_[id].owner, part_of(ir_, id), module(), path_); }
  std::string runtime_import(std::string_view entry) const { return paths_.runtime_import(entry, path_); }
  std::string host_import() const { return relative_import(path_, paths_.host_folder(module()) + "_connected"); }

  /// Modules run in the order of their imports, so `earlier`, those that must run first, lead.
  void write_imports(layout& out, std::span<symbol const> earlier) const {
    if (uses_runtime) out.write_lines("import * as temper from " + in_quotes(runtime_import("index")) + ';');
    for (std::string_view const lines : host_imports()) out.write_lines(lines);
    std::vector<home> order;
    std::map<home, std::vector<std::string>> names;
    auto const names_from = [&](home place) -> std::vector<std::string>& {
      auto const [found, is_new] = names.try_emplace(place);
      if (is_new) order.push_back(place);
      return found->second;
    };
    for (symbol const other : earlier) names_from({other, module_part::product});
    for (imported_symbol const& each : imported_declarations()) {
      auto& listed = names_from({ir_[each.id].owner, each.part});
      listed.push_back(specifier_of(each, ""));
      if (setters_.contains(each.id)) listed.push_back(specifier_of(each, "set$"));
    }
    for (home const& place : order) {
      std::string const source = is_typings() ? paths_.typings_import(place.first, module())
                                              : paths_.import_of(place.first, place.second, module(), path_);
      std::vector<std::string>& listed = names[place];
      std::ranges::sort(listed);
      if (listed.empty()) {
        out.write_lines("import " + in_quotes(source) + ';');
      } else {
        write_names(out, "import", listed, source);
      }
    }
    if (uses_host) out.write_lines("import * as _connected from " + in_quotes(host_import()) + ';');
  }

 private:
  using home = std::pair<symbol, module_part>;

  std::string specifier_of(imported_symbol const& imported, std::string const& prefix) const {
    std::string const exported = prefix + std::string(ir_.spelling(imported.id));
    std::string const alias = prefix + std::string(imported.alias);
    return alias == exported ? exported : exported + " as " + alias;
  }

  store const& ir_;
  package_paths const& paths_;
  id_marks<symbol>* imported_ = nullptr;
  std::string path_;
  std::unordered_set<symbol> setters_;
};

}  // namespace tempest::js
