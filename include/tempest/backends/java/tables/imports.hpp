// The classes that Java files import, and the names that are in their way.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::java {

/// Those that generated code uses. Any other is in `java.util.function`.
inline constexpr platform_home known_classes[] = {
    {"java.lang",
     "AssertionError Boolean Byte Comparable Double Float Integer Long Math Object Override Runnable Short String "
     "StringBuilder SuppressWarnings Void"},
    {"java.time", "LocalDate"},
    {"java.util",
     "ArrayDeque ArrayList BitSet Collections Deque HashMap LinkedHashMap LinkedHashSet LinkedList List Map Objects "
     "Optional Set"},
    {"java.util.concurrent", "CompletableFuture"},
    {"org.junit.jupiter.api", "DisplayName MethodOrderer Order Test TestMethodOrder"},
    {"temper.core",
     "Async Bubble Bytes BytesBuilder Cell Console Contents Core Dates Description DoneResult Equality Functions "
     "Generator GeneratorResult HttpReply Lists Maps Nullable Numbers Owned Processes SafeGenerator ScalarList Strings "
     "ValueResult"},
};

/// Whether generated code may use a class of this name from the JDK, JUnit or the runtime.
inline bool is_known_class(std::string_view simple) {
  constexpr std::string_view functional_endings[] = {"Consumer", "Function", "Operator", "Predicate", "Supplier"};
  return std::ranges::any_of(known_classes, [&](auto const& each) { return is_listed(each.names, simple); }) ||
         std::ranges::any_of(functional_endings, [&](std::string_view ending) { return simple.ends_with(ending); });
}

/// The class that holds a module's functions and variables, or those that only its tests use.
inline std::string holder_spelling(std::string_view package, module_part part) {
  return module_class(package, part == module_part::tests ? "Test" : "Global");
}

/// The classes of a module's package that are none of its types: those that hold its parts, and host code's.
inline void add_other_classes(store const& ir, symbol module, std::vector<std::string>& words) {
  std::string const package = package_of(ir, module);
  words.push_back(holder_spelling(package, module_part::product));
  words.push_back(holder_spelling(package, module_part::tests));
  for (embedded_file const& file : host_files_of(ir, module, ".java")) {
    words.emplace_back(file.path.substr(0, file.path.rfind('.')));
  }
}

/// The static variables that a library's types inherit from other libraries.
inline void add_inherited_statics(store const& ir, symbol library, std::vector<std::string>& words) {
  id_marks<symbol> seen;
  std::vector<symbol> pending;
  for_declarations(ir, library, [&](symbol id) {
    if (is_nominal(ir[id].role) && seen.insert(id)) pending.push_back(id);
  });
  while (!pending.empty()) {
    auto const supertypes = ir[ir.definition_of(pending.back()).supertypes];
    pending.pop_back();
    for (type const above : supertypes) {
      if (!seen.insert(ir[above].declared)) continue;
      pending.push_back(ir[above].declared);
      for (symbol const member : ir.definition_of(ir[above].declared).members) {
        if (ir[member].role == role::variable) words.emplace_back(ir.spelling(member));
      }
    }
  }
}

/// Where a name may be a variable's or a class's, Java takes the variable.
inline constexpr import_rules importing{
    .naming = &naming,
    .platform = known_classes,
    .declared = {{role::class_, role::interface}, extent::module, add_other_classes},
    .inner = {{role::type_parameter, role::variable, role::field, role::parameter, role::local},
              extent::library,
              add_inherited_statics},
};

}  // namespace tempest::java
