// The classes that one Java file names, and its imports.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/analysis/library_names.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::java {

struct package_classes {
  std::string_view package, classes;
};

/// Those that generated code uses. Any other is in `java.util.function`.
inline constexpr package_classes known_classes[] = {
    {"java.lang", "AssertionError Boolean Double Integer Long Math Object Override Runnable String StringBuilder Void"},
    {"java.time", "LocalDate"},
    {"java.util",
     "ArrayDeque ArrayList BitSet Collections Deque HashMap LinkedHashMap LinkedList List Map Optional Set"},
    {"java.util.concurrent", "CompletableFuture"},
    {"org.junit.jupiter.api", "DisplayName MethodOrderer Order Test TestMethodOrder"},
    {"temper.core",
     "Async Bubble Cell Console Core Dates DoneResult Equality Functions Generator GeneratorResult HttpReply Lists "
     "Maps Nullable Numbers SafeGenerator ScalarList Strings ValueResult"},
};

/// Whether generated code may use a class of this name from the JDK, JUnit or the runtime.
inline bool is_known_class(std::string_view simple) {
  constexpr std::string_view functional_endings[] = {"Consumer", "Function", "Operator", "Predicate", "Supplier"};
  return std::ranges::any_of(known_classes, [&](auto const& each) { return is_listed(each.classes, simple); }) ||
         std::ranges::any_of(functional_endings, [&](std::string_view ending) { return simple.ends_with(ending); });
}

/// A class, by its simple name and its package.
struct class_name {
  name simple = name::none, package = name::none;

  bool operator==(class_name const&) const = default;
};

/// Keep one for a whole program. A class goes by its simple name wherever nothing else has that.
class imports {
 public:
  explicit imports(store& ir) : ir_(ir) {}

  bool has_builder = false;  ///< Whether the file's class has a nested `Builder`.

  void start_module(symbol module) {
    if (symbol const library = ir_.enclosing(module, role::library); library != library_) start_library(library);
    package_ = package_name(module);
    own_.clear();
    for (symbol const member : ir_.definition_of(module).members) {
      if (is_nominal(ir_[member].role)) own_.insert(ir_.spelled(member));
    }
    for (module_part const part : {module_part::product, module_part::tests}) own_.insert(holder(module, part).simple);
    for (embedded_file const& file : host_files_of(ir_, module, ".java")) {
      own_.insert(ir_.names.intern(file.path.substr(0, file.path.rfind('.'))));
    }
  }

  class_name known(std::string_view simple) {
    name const id = ir_.names.intern(simple);
    if (!present(known_packages_.at(id))) {
      auto const* const row =
          std::find_if(std::begin(known_classes), std::end(known_classes),
                       [&](package_classes const& each) { return is_listed(each.classes, simple); });
      known_packages_[id] = ir_.names.intern(row == std::end(known_classes) ? "java.util.function" : row->package);
    }
    return {id, known_packages_.at(id)};
  }

  class_name of_type(symbol nominal) { return {ir_.spelled(nominal), package_name(ir_[nominal].owner)}; }

  /// The class that holds a module's functions and variables, or those that only its tests use.
  class_name holder(symbol module, module_part part) {
    name const package = package_name(module);
    name& simple = holders_[index_of(part)][module];
    if (!present(simple)) {
      simple = ir_.names.intern(module_class(ir_[package], part == module_part::tests ? "Test" : "Global"));
    }
    return {simple, package};
  }

  /// Whether the file can use its simple name, which it imports if need be.
  bool admits(class_name wanted) {
    if (has_builder && ir_[wanted.simple] == "Builder") return false;
    if (wanted.package == package_) return true;
    if (own_.contains(wanted.simple) || obscured_.contains(wanted.simple)) return false;
    if (taken_.insert(wanted.simple)) {
      packages_[wanted.simple] = wanted.package;
      if (ir_[wanted.package] != "java.lang")
        add(std::string(ir_[wanted.package]) + '.' + std::string(ir_[wanted.simple]));
    }
    return packages_.at(wanted.simple) == wanted.package;
  }

  void add(std::string const& qualified) { imported_.push_back("import " + qualified + ';'); }
  void add_host_import(std::string_view lines) {
    if (!lines.empty()) imported_.emplace_back(lines);
  }

  /// What stands before the file's class. The next file starts afresh.
  std::string take_heading() {
    std::sort(imported_.begin(), imported_.end());
    imported_.erase(std::unique(imported_.begin(), imported_.end()), imported_.end());
    std::string text = "package " + std::string(ir_[package_]) + ";\n\n";
    for (std::string const& line : imported_) text += line + '\n';
    if (!imported_.empty()) text += '\n';
    imported_.clear();
    taken_.clear();
    has_builder = false;
    return text;
  }

 private:
  void start_library(symbol library) {
    library_ = library;
    obscured_.clear();
    for_named_symbols(ir_, library, [&](symbol id) {
      role const kind = ir_[id].role;
      if (kind == role::type_parameter || kind == role::variable || kind == role::field || is_local_value(kind)) {
        obscured_.insert(ir_.spelled(id));
      }
      if (is_nominal(kind) && present(ir_.definition_of(id).supertypes)) note_inherited_statics(id);
    });
  }

  void note_inherited_statics(symbol nominal) {
    symbol const parent = ir_[ir_[ir_.definition_of(nominal).supertypes].front()].declared;
    if (is_deep_link(ir_, nominal) && ir_.enclosing(parent, role::library) == library_) return;
    for (type const above : ancestry(ir_, ir_[nominal].type)) {
      if (ir_.enclosing(ir_[above].declared, role::library) == library_) continue;
      for (symbol const member : ir_.definition_of(ir_[above].declared).members) {
        if (ir_[member].role == role::variable) obscured_.insert(ir_.spelled(member));
      }
    }
  }

  name package_name(symbol module) {
    if (!present(module_packages_.at(module))) module_packages_[module] = ir_.names.intern(package_of(ir_, module));
    return module_packages_.at(module);
  }

  store& ir_;
  symbol library_ = symbol::none;
  name package_ = name::none;
  id_marks<name> obscured_, own_, taken_;
  id_map<name, name> packages_, known_packages_;
  id_map<symbol, name> module_packages_, holders_[2];
  std::vector<std::string> imported_;
};

}  // namespace tempest::java
