// What one file calls the things that it uses, and so what it imports, and what other files must offer it.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/js/package/paths.hpp>
#include <tempest/backends/js/tables.hpp>
#include <tempest/emit/import_names.hpp>

namespace tempest::js {

/// What files have asked of other files' declarations. So each file is written before those that it imports.
struct linkage {
  id_marks<symbol> imported;
  id_marks<symbol> assigned;         ///< An import is read-only, so these variables have a function that sets them.
  id_marks<symbol> assigned_abroad;  ///< Those that another library assigns, so that the function is public.
  id_marks<symbol> opened;  ///< Private members that code outside their class uses, and that so cannot have `#`.
};

/// With these rules an import never hides a global.
inline constexpr naming_rules import_naming = [] {
  naming_rules rules = naming;
  rules.module_words = [](store const& /*ir*/, symbol /*module*/, std::vector<std::string>& words) {
    for_words(globals, [&](std::string_view text) { words.emplace_back(text); });
    for_words(naming.reserved.module, [&](std::string_view text) { words.emplace_back(text); });
  };
  return rules;
}();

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

class file_names {
 public:
  file_names(store const& ir, package_paths const& paths, linkage& links, symbol module, module_part part)
      : ir_(ir),
        paths_(paths),
        links_(links),
        module_(module),
        part_(part),
        path_(paths.code_file(module, part)),
        aliases_(ir, import_naming, module) {
    find_hidden_globals();
  }

  bool uses_runtime = false, uses_host = false;
  /// Whether something that it declares turned out to be needed in a form other than the one written.
  bool is_stale = false;

  symbol module() const { return module_; }

  /// Whether this file declares the function, variable or type.
  bool declares(symbol id) const { return ir_[id].owner == module_ && part_of(ir_, id) == part_; }
  bool can_reach(symbol id) const { return ir_[id].is(flags::exported) || is_in_library(id); }
  bool is_in_library(symbol id) const { return ir_[ir_[id].owner].owner == ir_[module_].owner; }
  bool hides(std::string_view global) const { return std::count(hidden_.begin(), hidden_.end(), global) != 0; }

  /// For a function, variable or type of any module.
  std::string_view name_of(symbol id) {
    if (declares(id)) return ir_.spelling(id);
    links_.imported.insert(id);
    return aliases_.import(id).alias;
  }

  /// Notes that this file assigns another's variable, by `set$` and its name here.
  void import_setter(symbol variable) {
    links_.assigned.insert(variable);
    if (!sets(variable)) setters_.push_back(variable);
  }

  /// Notes that code outside its class uses a private member.
  void open(symbol member) {
    if (links_.opened.insert(member) && declares(ir_[member].owner)) is_stale = true;
  }

  std::string claim(std::string_view wanted) { return aliases_.claim(wanted); }

  /// Lines that an embedder's host function needs.
  void add_host_import(std::string_view lines) {
    if (!lines.empty() && std::count(host_imports_.begin(), host_imports_.end(), lines) == 0)
      host_imports_.push_back(lines);
  }

  std::string source_of(symbol id) const { return paths_.import_of(ir_[id].owner, part_of(ir_, id), module_, path_); }
  std::string runtime_import(std::string_view part) const { return paths_.runtime_import(part, path_); }
  std::string host_import() const { return relative_import(path_, paths_.host_folder(module_) + "_connected"); }

  /// Modules run in the order of their imports, so `earlier`, those that must run first, lead.
  void write_imports(layout& out, std::span<symbol const> earlier) const {
    if (uses_runtime) out.write_lines("import * as temper from " + in_quotes(runtime_import("index")) + ';');
    for (std::string_view const lines : host_imports_) out.write_lines(lines);
    std::vector<home> order;
    std::map<home, std::vector<std::string>> names;
    auto const names_from = [&](home place) -> std::vector<std::string>& {
      auto const [found, is_new] = names.try_emplace(place);
      if (is_new) order.push_back(place);
      return found->second;
    };
    for (symbol const module : earlier) names_from({module, module_part::product});
    for (import_names::entry const& entry : aliases_.entries()) {
      auto& listed = names_from({ir_[entry.imported].owner, part_of(ir_, entry.imported)});
      listed.push_back(specifier(entry, ""));
      if (sets(entry.imported)) listed.push_back(specifier(entry, "set$"));
    }
    for (home const& place : order) {
      std::string const source = paths_.import_of(place.first, place.second, module_, path_);
      std::vector<std::string>& listed = names[place];
      std::sort(listed.begin(), listed.end());
      listed.empty() ? out.write_lines("import " + in_quotes(source) + ';')
                     : write_names(out, "import", listed, source);
    }
    if (uses_host) out.write_lines("import * as _connected from " + in_quotes(host_import()) + ';');
  }

 private:
  using home = std::pair<symbol, module_part>;

  bool sets(symbol variable) const { return std::count(setters_.begin(), setters_.end(), variable) != 0; }

  std::string specifier(import_names::entry const& entry, std::string const& prefix) const {
    return prefix + std::string(ir_.spelling(entry.imported)) + (entry.is_renamed ? " as " + prefix + entry.alias : "");
  }

  void find_hidden_globals() {
    std::vector<name> known;
    for_words(globals, [&](std::string_view text) { known.push_back(ir_.names.find(text)); });
    auto const note = [&](symbol id) {
      if (std::find(known.begin(), known.end(), ir_.spelled(id)) != known.end()) hidden_.push_back(ir_.spelling(id));
    };
    for_declarations(ir_, module_, [&](symbol id) {
      if (ir_[id].owner == module_) note(id);
      for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) note(parameter);
    });
  }

  store const& ir_;
  package_paths const& paths_;
  linkage& links_;
  symbol module_;
  module_part part_;
  std::string path_;
  import_names aliases_;
  std::vector<symbol> setters_;
  std::vector<std::string_view> hidden_, host_imports_;
};

}  // namespace tempest::js
