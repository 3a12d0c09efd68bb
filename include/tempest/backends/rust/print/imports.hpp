// How one file mentions what is outside it, and the `use` declarations that this takes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/backends/rust/tables/imports.hpp>

namespace tempest::rust {

/// A name from outside is imported if it is free, and else written in full.
class file_scope : public import_scope {
 public:
  explicit file_scope(store const& ir) : import_scope(ir, importing), ir_(ir) {}

  crate_site site;
  bool is_in_tests = false;  ///< Whether what is being written is only compiled for tests.

  /// `children` are the modules that the file declares.
  void start_module(crate_site where, symbol id, std::vector<std::string> const& children) {
    start_file(id);
    site = where;
    is_in_tests = is_in_builders_ = false;
    product_names_.clear();
    product_host_imports_.clear();
    forget_mentions();
    for (std::string const& child : children) add_member(child);
  }

  /// The rest of the file is the nested module of builders, which imports nothing.
  void start_builders() {
    is_in_tests = false;
    is_in_builders_ = true;
    forget_mentions();
  }

  /// For a name of the standard library or of the runtime. Any other text stands for itself.
  std::string_view mention_external(std::string_view text) {
    auto found = externals_.find(text);
    if (found == externals_.end()) found = externals_.emplace(retain(text), locate(retain(text))).first;
    return note_use(found->second);
  }

  /// For a type or function of any module, or with `derived` for a name that is made from its own.
  std::string_view mention(symbol id, derived_name const& derived = {}) {
    if (ir_[id].owner == module() && !derived.exists() && !is_in_builders_) return ir_.spelling(id);
    word const initial = derived.exists() ? static_cast<unsigned char>(derived.suffix.front()) : 0U;
    location& found = declared_(index_of(id), initial);
    if (found.text.empty()) found = locate(id, derived);
    return note_use(found);
  }

  /// Adds the lines that an embedder's host function asks for.
  void import_as_written(std::string_view lines) {
    if (lines.empty() || product_host_imports_.contains(lines)) return;
    if (!is_in_tests) product_host_imports_.insert(retain(lines));
    add_host_import(retain((is_in_tests ? "#[cfg(test)]\n" : "") + std::string(lines) + '\n'));
  }

  /// Brings in the methods of one of the runtime's traits, and not its name.
  void import_methods(std::string_view trait) {
    location unnamed{retain(std::string(trait) + " as _"), true};
    import_unless_bound(make_absolute(site.path_to(runtime_crate)), unnamed.text);
    note_use(unnamed);
  }

  /// Makes a type of the runtime one of this module's exports.
  void re_export(std::string_view text) {
    externals_[text] = {text};
    add_member(text);
    import_as_written("pub use " + site.path_to(runtime_crate) + "::" + std::string(text) + ';');
  }

  /// The `use` declarations for all that was mentioned.
  std::string spell_imports() const {
    std::string text;
    for (bool const for_tests : {false, true}) {
      std::map<std::string_view, std::vector<std::string_view>> groups;
      for (imported_name const& each : imported_names()) {
        if (product_names_.contains(each.name) != for_tests) groups[each.home].push_back(each.name);
      }
      for (auto const& [home, items] : groups) text += (for_tests ? "#[cfg(test)]\n" : "") + spell_use(home, items);
    }
    for (std::string_view const lines : host_imports()) text += lines;
    return text;
  }

 private:
  struct location {
    std::string_view text;
    bool is_test_import = false;  ///< Whether it is an import that no code of the product has used yet.
  };

  void forget_mentions() {
    externals_.clear();
    declared_.reset(0);
  }

  std::string_view note_use(location& found) {
    if (!is_in_tests && std::exchange(found.is_test_import, false)) product_names_.insert(found.text);
    return found.text;
  }

  bool is_taken(std::string_view text) const { return is_declared(text) || is_member(text) || is_bound(text); }

  /// A crate's name may be hidden too, by what is in scope or by an import that is yet to be made.
  std::string make_absolute(std::string const& path) const {
    std::string const crate = path.substr(0, path.find("::"));
    bool const may_be_hidden = ascii::is_upper(crate.front()) || find_platform(crate) != nullptr || is_taken(crate);
    return may_be_hidden ? "::" + path : path;
  }

  location import_or_qualify(std::string const& parent, std::string_view text, bool may_import) {
    std::string const home = make_absolute(parent);
    if (may_import && !is_in_builders_ && import_plainly(home, text)) return {text, true};
    return {retain(home + "::" + std::string(text))};
  }

  location locate(std::string_view text) {
    std::string parent = site.path_to(runtime_crate);
    if (is_listed(runtime_functions, text)) return import_or_qualify(parent, text, false);
    platform_home const* const row = find_platform(text);
    bool const is_in_prelude = is_listed(prelude_names, text);
    if (row == nullptr || (is_in_prelude && (is_in_builders_ || !is_taken(text)))) return {text};
    if (row->home.starts_with("std")) {
      parent = row->home;
    } else if (!row->home.empty()) {
      parent.append("::").append(row->home);
    }
    return import_or_qualify(parent, text, !is_in_prelude);
  }

  location locate(symbol id, derived_name const& derived) {
    std::string_view const text = retain(derived_spelling(ir_, names, derived, id));
    symbol const home = ir_[id].owner, library = ir_[home].owner;
    if (home == module()) return {is_in_builders_ ? retain("super::" + std::string(text)) : text};
    std::string parent = site.path_to(ir_, library);
    if (library == site.library || present(ir_[home].name)) parent += "::" + module_path(ir_, home);
    bool const may_import = is_nominal(ir_[id].role) && ascii::is_upper(text.front());
    return import_or_qualify(parent, text, may_import && !is_listed(prelude_names, text));
  }

  static std::string spell_use(std::string_view home, std::vector<std::string_view> items) {
    constexpr std::size_t width = 100;
    std::string const head = "use " + std::string(home);
    if (items.size() == 1) return head + "::" + std::string(items.front()) + ";\n";
    std::ranges::sort(items, {}, [](std::string_view item) { return std::pair(item.front() < 'a', item); });
    std::string flat, lines, line = "   ";
    for (std::string_view const item : items) {
      flat.append(flat.empty() ? "" : ", ").append(item);
      if (line.size() + item.size() + 2 > width) lines += std::exchange(line, "   ") + '\n';
      line.append(" ").append(item).append(",");
    }
    return head + "::{" + (head.size() + flat.size() + 5 <= width ? flat : '\n' + lines + line + '\n') + "};\n";
  }

  store const& ir_;
  bool is_in_builders_ = false;
  std::unordered_map<std::string_view, location> externals_;
  pair_map<location> declared_;                      ///< By symbol, and by the first letter of a derived name's suffix.
  std::set<std::string_view> product_names_;         ///< The imports that code outside the tests uses.
  std::set<std::string_view> product_host_imports_;  ///< The same for the lines that an embedder asks for.
};

}  // namespace tempest::rust
