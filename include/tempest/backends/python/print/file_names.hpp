// What one Python file calls the things that it uses, and so what it must import.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/backends/python/print/imports.hpp>
#include <tempest/backends/python/tables/imports.hpp>

namespace tempest::python {

class file_names : public import_scope {
 public:
  /// `package` is the one that holds the file.
  file_names(store const& ir, module_paths const& paths, symbol module, module_part part, std::string package)
      : import_scope(ir, importing), ir_(ir), paths_(paths), package_(std::move(package)) {
    start_file(module, part);
  }

  /// Notes one of the names in `platform`. Returns false for any other.
  bool use(std::string_view text) {
    platform_home const* const row = find_platform(text);
    return row != nullptr && import_unless_bound(row->home, text);
  }

  /// The modules directly below this one. Importing one makes it a variable of this file, which hides a builtin.
  std::set<std::string, std::less<>> submodules;

  /// For a function, variable or type of any module. An import would copy a variable, so that goes by its module.
  void write(layout& out, symbol id) {
    bool const is_live = ir_[id].role == role::variable && ir_[id].is(flags::mutable_);
    if (!is_live || declares(id)) return out.write(alias_of(id));
    out.write(alias_of_module(ir_[id].owner, part_of(ir_, id),
                              [&] { return hidden_spelling(last_segment(paths_.home_of(id))); }));
    out.write('.');
    out.write(ir_.spelling(id));
  }

  /// A private static is a variable of the module, since the top level initialises it.
  std::string_view private_static(symbol variable) {
    return top_level_name_of(variable, [&] { return private_static_spelling(ir_, variable); });
  }

  /// The class of an interface that checkers see as a union.
  std::string_view base_class(symbol sealed) {
    return top_level_name_of(sealed, [&] { return hidden_spelling(ir_.spelling(sealed)) + "Base"; });
  }

  struct declared_variable {
    symbol parameter;
    std::string_view spelling;
  };

  /// The `TypeVar` for a type parameter, or a second one like it. Parameters of one spelling share them.
  std::string_view type_variable(symbol parameter, bool is_second) {
    std::string_view& known = (is_second ? second_variables_ : first_variables_)[ir_.spelled(parameter)];
    if (known.empty()) {
      known = is_second ? retain(claim(ir_.spelling(parameter))) : ir_.spelling(parameter);
      type_variables_.push_back({parameter, known});
    }
    return known;
  }
  /// In order of first use.
  std::vector<declared_variable> const& type_variables() const { return type_variables_; }

  bool narrows_unions = false;  ///< Whether it tests or casts a value that checkers see as a union.

  void write_imports(layout& out) {
    import_list imports(package_, import_package(ir_, ir_[module()].owner));
    std::string lookups;
    for (auto const& [whole, which, alias] : imported_modules()) {
      std::string const dotted = which == module_part::tests ? paths_.tests(whole) : paths_.module(whole);
      if (is_hidden_by_export(whole, last_segment(dotted))) {
        use("temper");
        lookups += std::string(alias) + " = _temper.module_named(" + in_quotes(dotted) + ")\n";
      } else {
        imports.add_module(dotted, alias);
      }
    }
    for (imported_name const& each : imported_names()) {
      if (each.home.empty()) continue;
      imports.add_standard(each.home, each.home == each.name ? "" : each.name, hidden_spelling(each.name));
    }
    if (is_bound("temper") || is_bound("console")) imports.add_module(paths_.runtime(), "_temper");
    if (is_bound("testing")) imports.add_module(paths_.runtime() + ".testing", "_testing");
    for (imported_symbol const& each : imported_declarations()) {
      imports.add_member(paths_.home_of(each.id), ir_.spelling(each.id), each.alias);
    }
    imports.write(out);
    for (std::string_view const lines : host_imports()) out.write_lines(lines);
    if (!lookups.empty()) out.blank_lines();
    out.write_lines(lookups);
  }

 private:
  static std::string_view last_segment(std::string_view dotted) { return dotted.substr(dotted.rfind('.') + 1); }

  /// Whether the package that holds a module has something else by the name `last`, which the module has there.
  bool is_hidden_by_export(symbol inner, std::string_view last) const {
    std::string_view const path = ir_.name_of(inner);
    std::string_view const parent = path.substr(0, path.find('/') == std::string_view::npos ? 0 : path.rfind('/'));
    for (symbol const other : ir_.definition_of(ir_[inner].owner).members) {
      if (ir_.name_of(other) != parent) continue;
      auto const& members = ir_.definition_of(other).members;
      return std::any_of(members.begin(), members.end(), [&](symbol member) { return ir_.spelling(member) == last; });
    }
    return false;
  }

  store const& ir_;
  module_paths const& paths_;
  std::string package_;
  std::vector<declared_variable> type_variables_;
  std::unordered_map<name, std::string_view> first_variables_, second_variables_;
};

}  // namespace tempest::python
