// What one Python file calls the things that it uses, and so what it must import.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/python/print/imports.hpp>
#include <tempest/emit/import_names.hpp>

namespace tempest::python {

/// A name that patterns put in backquotes, and that a file imports with `_` before it.
struct known_name {
  std::string_view name;
  std::string_view module{};  ///< Of the standard library. Empty for what the file gets in other ways.
};

inline constexpr known_name known_names[] = {
    {"temper"},
    {"console"},
    {"testing"},
    {"Sequence", "collections.abc"},
    {"MutableSequence", "collections.abc"},
    {"Callable", "collections.abc"},
    {"Mapping", "collections.abc"},
    {"Generator", "collections.abc"},
    {"MappingProxyType", "types"},
    {"math", "math"},
    {"abstractmethod", "abc"},
    {"ABCMeta", "abc"},
    {"deque", "collections"},
    {"dataclass", "dataclasses"},
    {"datetime", "datetime"},
    {"Any", "typing"},
    {"ClassVar", "typing"},
    {"Generic", "typing"},
    {"NoReturn", "typing"},
    {"TypeAlias", "typing"},
    {"TypeVar", "typing"},
    {"Union", "typing"},
    {"cast", "typing"},
    {"builtins", "builtins"},
    {"unittest", "unittest"},
    {"annotations", "__future__"},
};

class file_names {
 public:
  /// `package` is the one that holds the file.
  file_names(store const& ir, module_paths const& paths, symbol module, module_part part, std::string package)
      : ir_(ir),
        paths_(paths),
        module_(module),
        part_(part),
        package_(std::move(package)),
        aliases_(ir, naming, module, "_") {}

  /// Notes one of `known_names`. Returns false for any other name.
  bool use(std::string_view name) {
    std::size_t const index = index_of_known(name);
    if (index != used_.size()) used_[index] = true;
    return index != used_.size();
  }
  bool uses(std::string_view name) const { return used_[index_of_known(name)]; }

  /// The modules directly below this one. Importing one makes it a variable of this file, which hides a builtin.
  std::set<std::string, std::less<>> submodules;

  /// Whether this file declares the function, variable or type.
  bool declares(symbol id) const { return ir_[id].owner == module_ && part_of(ir_, id) == part_; }

  /// For a function, variable or type of any module. An import would copy a variable, so that goes by its module.
  void write(layout& out, symbol id) {
    if (declares(id)) return out.write(ir_.spelling(id));
    if (ir_[id].role != role::variable || !ir_[id].is(flags::mutable_)) return out.write(aliases_.import(id).alias);
    auto const [found, is_new] = modules_.try_emplace({ir_[id].owner, part_of(ir_, id)});
    if (is_new) {
      std::string const dotted = paths_.home_of(id);
      found->second = aliases_.claim(hidden(dotted.substr(dotted.rfind('.') + 1)));
    }
    out.write(found->second), out.write('.'), out.write(ir_.spelling(id));
  }

  /// A private static is a variable of the module, since the top level initialises it.
  std::string_view private_static(symbol variable) {
    auto const [found, is_new] = statics_.try_emplace(variable);
    if (is_new) {
      std::string const owner = to_case(ir_.spelling(ir_[variable].owner), letter_case::snake);
      found->second = aliases_.claim(hidden(owner + std::string(ir_.spelling(variable))));
    }
    return found->second;
  }

  std::string claim(std::string_view wanted) { return aliases_.claim(wanted); }

  /// Names for `:=`. Each row of a function has its own, as their types may differ.
  std::string_view index_name() { return index_name_.empty() ? index_name_ = claim("at") : index_name_; }
  std::string_view row_name(word number) {
    while (row_names_.size() <= number) row_names_.push_back(claim("row"));
    return row_names_[number];
  }

  void note_type_parameter(symbol parameter) {
    if (type_variable_names_.insert(ir_.spelled(parameter)).second) type_variables_.push_back(parameter);
  }
  /// In order of first use.
  std::vector<symbol> const& type_variables() const { return type_variables_; }

  /// Lines that an embedder's host function needs.
  void add_host_import(std::string_view lines) {
    if (!lines.empty() && std::count(host_imports_.begin(), host_imports_.end(), lines) == 0)
      host_imports_.push_back(lines);
  }

  void write_imports(layout& out) {
    import_list imports(package_, import_package(ir_, ir_[module_].owner));
    std::string lookups;
    for (auto const& [home, alias] : modules_) {
      auto const [module, part] = home;
      std::string const dotted = part == module_part::tests ? paths_.tests(module) : paths_.module(module);
      if (is_hidden_by_export(module, dotted)) {
        use("temper");
        lookups += alias + " = _temper.module_named(" + in_quotes(dotted) + ")\n";
      } else {
        imports.add_module(dotted, alias);
      }
    }
    for (known_name const& known : known_names) {
      if (known.module.empty() || !uses(known.name)) continue;
      imports.add_standard(known.module, known.module == known.name ? "" : known.name, '_' + std::string(known.name));
    }
    if (uses("temper") || uses("console")) imports.add_module(paths_.runtime(), "_temper");
    if (uses("testing")) imports.add_module(paths_.runtime() + ".testing", "_testing");
    for (import_names::entry const& entry : aliases_.entries()) {
      imports.add_member(paths_.home_of(entry.imported), ir_.spelling(entry.imported), entry.alias);
    }
    imports.write(out);
    for (std::string_view const lines : host_imports_) out.write_lines(lines);
    if (!lookups.empty()) out.blank_lines(), out.write_lines(lookups);
  }

 private:
  static std::size_t index_of_known(std::string_view name) {
    std::size_t index = 0;
    while (index < std::size(known_names) && known_names[index].name != name) ++index;
    return index;
  }

  static std::string hidden(std::string const& name) {
    return '_' + name.substr(std::min(name.find_first_not_of('_'), name.size()));
  }

  /// Whether the package that holds `module` has something else of that name.
  bool is_hidden_by_export(symbol module, std::string_view dotted) const {
    std::string_view const path = ir_.name_of(module), last = dotted.substr(dotted.rfind('.') + 1);
    std::string_view const parent = path.substr(0, path.find('/') == std::string_view::npos ? 0 : path.rfind('/'));
    for (symbol const other : ir_.definition_of(ir_[module].owner).members) {
      if (ir_.name_of(other) != parent) continue;
      auto const& members = ir_.definition_of(other).members;
      return std::any_of(members.begin(), members.end(), [&](symbol member) { return ir_.spelling(member) == last; });
    }
    return false;
  }

  store const& ir_;
  module_paths const& paths_;
  symbol module_;
  module_part part_;
  std::string package_;
  import_names aliases_;
  std::string index_name_;
  std::vector<std::string> row_names_;
  std::bitset<std::size(known_names)> used_;
  std::map<std::pair<symbol, module_part>, std::string> modules_;
  std::map<symbol, std::string> statics_;
  std::vector<symbol> type_variables_;
  std::unordered_set<name> type_variable_names_;
  std::vector<std::string_view> host_imports_;
};

}  // namespace tempest::python
