// The names of packages, crates and modules, and how one file mentions what is outside it.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/backends/rust/profile.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::rust {

/// The private module that holds a library's root, which the crate re-exports.
inline constexpr std::string_view root_module = "root_module";
inline constexpr std::string_view runtime_crate = "temper_core";

/// The folders under `src` that hold a module; none for the root.
inline std::vector<std::string> folders_of(store const& ir, symbol module) {
  auto const segments = path_of(ir, module);
  return {segments.begin(), segments.end()};
}

inline std::string module_identifier(std::string const& folder) {
  return is_listed(keywords, folder) ? "r#" + folder : folder;
}

/// Within its crate, such as `a::b`.
inline std::string module_path(store const& ir, symbol module) {
  std::string text;
  for (std::string const& folder : folders_of(ir, module))
    text += (text.empty() ? "" : "::") + module_identifier(folder);
  return text.empty() ? std::string(root_module) : text;
}

/// Where the library being written stands.
struct crate_site {
  symbol library = symbol::none;
  bool is_bundle = false;  ///< Whether the runtime and std are at the crate's root, as its own or another's modules.
  bool is_guest = false;   ///< Whether this library is that std, which goes without its tests.

  std::string path_to(std::string_view crate) const { return (is_bundle ? "crate::" : "") + std::string(crate); }
  std::string own_path(store const& ir) const { return is_guest ? path_to(crate_name(ir, library)) : "crate"; }
  std::string path_to(store const& ir, symbol other) const {
    if (other == library) return own_path(ir);
    return is_std(ir, other) ? path_to(crate_name(ir, other)) : crate_name(ir, other);
  }
};

/// Where names that the translator mentions come from.
struct home {
  std::string_view path;  ///< From the runtime's root, unless it starts with `std`.
  std::string_view items;
  bool is_in_prelude = false;
};

inline constexpr home homes[] = {
    {"std::option", "Option", true},
    {"std::option::Option", "Some None", true},
    {"std::result::Result", "Ok Err", true},
    {"std::string", "String", true},
    {"std::vec", "Vec", true},
    {"std::marker", "Send Sync", true},
    {"std::ops", "Fn", true},
    {"std::convert", "Into", true},
    {"std::default", "Default", true},
    {"std::cmp", "PartialEq", true},
    {"std::sync", "Arc"},
    {"std::rc", "Rc"},
    {"std::marker", "PhantomData"},
    {"std", "cell fmt convert"},
    {"std::f64", "consts"},
    {"function", "Fn0 Fn1 Fn2 Fn3 Fn4 Fn5 Fn6 Fn7 Fn8"},
    {"",
     "AnyValue AsAny AsyncRunner Atomic BitVector Boolean Cell Console Constant Date DoneResult Error Generator "
     "GeneratorResult Global GlobalScalar Handle Key Link List ListBuilder Listed Map MapBuilder Mapped NoStringIndex "
     "Object Promise PromiseBuilder Queue Result SafeGenerator ScalarCell StringBuilder ToArcString ToList ToListed "
     "Value ValueResult Var float64 function int32 int64 list list_builder net null string string_builder literal "
     "forwards or_break Cursor Forwards Inline InlineLink LocalBitVector LocalCell LocalLink LocalListBuilder "
     "LocalMapBuilder LocalQueue "
     "LocalStringBuilder Machine Steps Table"},
};

/// A local could hide these, so they are never imported.
inline constexpr std::string_view runtime_functions =
    "cast class compare declares from_any implements interface is log narrow run_test run_bubbling_test same "
    "start_async sum unit_case view";

/// The names in scope in one module. A name from outside is imported if it is free, and else written in full.
class file_scope {
 public:
  file_scope(store const& ir, crate_site site, symbol module, std::vector<std::string> const& children)
      : ir_(ir), site_(site), module_(module), taken_(children.begin(), children.end()) {
    for_declarations(ir, module, [&](symbol id) {
      for (symbol const parameter : ir[ir.definition_of(id).type_parameters]) taken_.emplace(ir.spelling(parameter));
      if (ir[id].owner != module) return;
      taken_.emplace(ir.spelling(id));
      tempest::detail::for_derived_names(
          ir, names, id, [&](derived_name const& form) { taken_.insert(derived_spelling(ir, names, form, id)); });
    });
  }

  bool is_in_tests = false;     ///< Whether what is being written is only compiled for tests.
  bool is_in_builders = false;  ///< Whether it is in the nested module of builders, which imports nothing.

  /// For a name of the standard library or of the runtime. Any other text stands for itself.
  std::string_view external(std::string_view name) {
    auto& known = externals_[is_in_builders ? 1 : 0];
    auto found = known.find(name);
    if (found == known.end()) found = known.emplace(*keys_.emplace(name).first, locate(name)).first;
    return use(found->second);
  }

  /// For a type or function of any module, or with `form` for a name derived from it.
  std::string_view declared(symbol id, derived_name const& form = {}) {
    if (ir_[id].owner == module_ && !form.exists() && !is_in_builders) return ir_.spelling(id);
    std::uint64_t const key = std::uint64_t{index_of(id)} << 16U | (is_in_builders ? 256U : 0U) |
                              (form.exists() ? static_cast<unsigned char>(form.suffix.front()) : 0U);
    auto found = declarations_.find(key);
    if (found == declarations_.end()) found = declarations_.emplace(key, locate(id, form)).first;
    return use(found->second);
  }

  /// Adds the lines that an embedder's host function asks for.
  void import_as_written(std::string_view lines) {
    std::string const whole = (is_in_tests ? "#[cfg(test)]\n" : "") + std::string(lines) + '\n';
    if (std::ranges::count(verbatim_, whole) == 0) verbatim_.push_back(whole);
  }

  /// Brings in the methods of one of the runtime's traits, and not its name.
  void import_methods(std::string_view trait) {
    use({{}, &imports_[absolute(site_.path_to(runtime_crate) + "::" + std::string(trait)) + " as _"]});
  }

  /// Makes a type of the runtime one of this module's exports.
  void re_export(std::string_view name) {
    externals_[0][name] = {std::string(name)};
    taken_.emplace(name);
    import_as_written("pub use " + site_.path_to(runtime_crate) + "::" + std::string(name) + ';');
  }

  /// The `use` declarations for all that was mentioned.
  std::string imports() const {
    std::string text;
    for (bool const for_tests : {false, true}) {
      std::map<std::string_view, std::vector<std::string_view>> groups;
      for (auto const& [path, state] : imports_) {
        std::string_view const whole = path;
        std::size_t const cut = whole.rfind("::");
        if (state.is_for_product != for_tests) groups[whole.substr(0, cut)].push_back(whole.substr(cut + 2));
      }
      for (auto const& [parent, items] : groups) text += (for_tests ? "#[cfg(test)]\n" : "") + use_line(parent, items);
    }
    for (std::string const& lines : verbatim_) text += lines;
    return text;
  }

 private:
  struct import_state {
    bool is_for_product = false;
  };

  struct mention {
    std::string text;
    import_state* imported = nullptr;
  };

  std::string_view use(mention const& found) const {
    if (found.imported != nullptr && !is_in_tests) found.imported->is_for_product = true;
    return found.text;
  }

  /// A crate's name may be hidden too, by what is in scope or by an import that is yet to be made.
  std::string absolute(std::string const& path) const {
    std::string const crate = path.substr(0, path.find("::"));
    bool const may_be_imported = ascii::is_upper(crate.front()) || std::ranges::any_of(homes, [&](home const& place) {
                                   return is_listed(place.items, crate);
                                 });
    return may_be_imported || taken_.contains(crate) ? "::" + path : path;
  }

  mention claim(std::string const& parent, std::string const& name, bool may_import) {
    std::string path = absolute(parent + "::" + name);
    if (!may_import || is_in_builders || !taken_.insert(name).second) return {std::move(path)};
    return {name, &imports_[path]};
  }

  mention locate(std::string_view wanted) {
    std::string const name(wanted), runtime = site_.path_to(runtime_crate);
    if (is_listed(runtime_functions, name)) return claim(runtime, name, false);
    for (home const& place : homes) {
      if (!is_listed(place.items, name)) continue;
      if (place.is_in_prelude && (is_in_builders || !taken_.contains(name))) return {name};
      std::string const parent = place.path.starts_with("std") ? std::string(place.path)
                                 : place.path.empty()          ? runtime
                                                               : runtime + "::" + std::string(place.path);
      return claim(parent, name, !place.is_in_prelude);
    }
    return {name};
  }

  mention locate(symbol id, derived_name const& form) {
    std::string const name = derived_spelling(ir_, names, form, id);
    symbol const module = ir_[id].owner, library = ir_[module].owner;
    if (module == module_) return {is_in_builders ? "super::" + name : name};
    std::string parent = site_.path_to(ir_, library);
    if (library == site_.library || present(ir_[module].name)) parent += "::" + module_path(ir_, module);
    bool const shadows_prelude = std::ranges::any_of(
        homes, [&](home const& place) { return place.is_in_prelude && is_listed(place.items, name); });
    return claim(parent, name,
                 is_nominal(ir_[id].role) && name.front() >= 'A' && name.front() <= 'Z' && !shadows_prelude);
  }

  static std::string use_line(std::string_view parent, std::vector<std::string_view> items) {
    constexpr std::size_t width = 100;
    std::string const head = "use " + std::string(parent);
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
  crate_site site_;
  symbol module_;
  std::unordered_set<std::string> taken_, keys_;
  std::unordered_map<std::string_view, mention> externals_[2];
  std::unordered_map<std::uint64_t, mention> declarations_;
  std::map<std::string, import_state> imports_;
  std::vector<std::string> verbatim_;
};

}  // namespace tempest::rust
