// The classes that one Java file names, and its imports.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

#include <tempest/backends/java/tables/imports.hpp>

namespace tempest::java {

/// A class, by its simple name and its package.
struct class_name {
  std::string_view simple, package;

  bool operator==(class_name const&) const = default;
};

/// Keep one for a whole program. A class goes by its simple name wherever nothing else has that.
class imports : public import_scope {
 public:
  explicit imports(store const& ir) : import_scope(ir, importing), ir_(ir) {}

  void start_module(symbol of) { start_file(of); }

  /// A class of the JDK, JUnit or the runtime.
  class_name known(std::string_view simple) const {
    platform_home const* const row = find_platform(simple);
    return {simple, row == nullptr ? "java.util.function" : row->home};
  }

  class_name of_type(symbol nominal) { return {ir_.spelling(nominal), package_name(ir_[nominal].owner)}; }

  /// The class that holds one part of a module.
  class_name holder(symbol of, module_part which) {
    std::string_view const package = package_name(of);
    std::string_view& simple = holders_[index_of(which)][of];
    if (simple.empty()) simple = retain(holder_spelling(package, which));
    return {simple, package};
  }

  /// The class that declares a function or holds a variable. A type's static variables are in its module's class.
  class_name holder_of(symbol id) {
    symbol const owner = ir_[id].owner;
    if (ir_[id].role == role::function && is_nominal(ir_[owner].role)) return of_type(owner);
    return holder(ir_.enclosing(id, role::module), part_of(ir_, id));
  }

  /// Whether the file can use its simple name, which it imports if need be.
  bool admits(class_name wanted) {
    if (wanted.package == package_name(module())) return !is_member(wanted.simple);
    return import_plainly(wanted.package, wanted.simple);
  }

  /// What stands before the file's class. The next file starts afresh, in the same module.
  std::string take_heading() {
    std::set<std::string> lines = sorted_lines([](imported_name const& each) {
      return each.home == "java.lang" ? "" : "import " + std::string(each.home) + '.' + std::string(each.name) + ';';
    });
    for (std::string_view const each : host_imports()) lines.emplace(each);
    std::string text = "package " + std::string(package_name(module())) + ";\n\n";
    for (std::string const& line : lines) text += line + '\n';
    start_file(module());
    return lines.empty() ? text : text + '\n';
  }

 private:
  std::string_view package_name(symbol of) {
    std::string_view& package = packages_[of];
    if (package.empty()) package = retain(package_of(ir_, of));
    return package;
  }

  store const& ir_;
  id_map<symbol, std::string_view> packages_;
  std::array<id_map<symbol, std::string_view>, 2> holders_;
};

}  // namespace tempest::java
