// Renames the variables that would hide a package that the library has to name.
//
// Where two classes share a name, Java writes one with its package, and it takes `geo` in `geo.Point.origin()` for a
// variable if there is one in sight.
//
//     int distance(int geo) { return geo + geo.Point.origin(); }
//  => int distance(int geo_) { return geo_ + geo.Point.origin(); }
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/analysis/library_names.hpp>
#include <tempest/backends/java/tables/imports.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::java {

struct package_roots : pass {
  static constexpr std::string_view tag = "java_package_roots";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<package_roots>& make) {
    store& ir = make.ir;
    id_marks<name> roots;
    for (symbol const library : ir.libraries) roots.insert(root_of(ir, library));
    bool may_hide = false;
    for (word index = 1; index < ir.symbol_count() && !may_hide; ++index) {
      may_hide = is_variable(ir[symbol{index}].role) && roots.contains(ir.spelled(symbol{index}));
    }
    if (!may_hide) return;
    for (symbol const library : ir.libraries) uncover_roots(ir, library);
  }

 private:
  static bool is_variable(role kind) {
    return kind == role::variable || kind == role::field || kind == role::parameter || kind == role::local;
  }

  static name root_of(store& ir, symbol library) {
    std::string const package = package_of(ir, library);
    return ir.names.intern(std::string_view(package).substr(0, package.find('.')));
  }

  static bool has_statics(store const& ir, symbol nominal) {
    return std::ranges::any_of(ir.definition_of(nominal).members, [&](symbol member) {
      return ir[member].role == role::function || ir[member].role == role::variable;
    });
  }

  struct seen_class {
    name simple, root;
    bool has_statics;
  };

  static std::vector<seen_class> classes_seen_by(store& ir, symbol library) {
    std::vector<seen_class> classes;
    for (symbol const other : libraries_seen_by(ir, library)) {
      name const root = root_of(ir, other);
      for (symbol const module : ir.definition_of(other).members) {
        for (std::string_view const suffix : {"Global", "Test"}) {
          classes.push_back({ir.names.intern(module_class(package_of(ir, module), suffix)), root, true});
        }
        for (symbol const id : ir.definition_of(module).members) {
          if (is_nominal(ir[id].role)) classes.push_back({ir.spelled(id), root, has_statics(ir, id)});
        }
      }
    }
    return classes;
  }

  static void uncover_roots(store& ir, symbol library) {
    std::vector<seen_class> const classes = classes_seen_by(ir, library);
    std::vector<symbol> variables;
    std::unordered_set<name> spellings;
    std::unordered_map<name, word> meanings;
    for_named_symbols(ir, library, [&](symbol id) {
      spellings.insert(ir.spelled(id));
      if (is_variable(ir[id].role)) variables.push_back(id);
      if (is_variable(ir[id].role) || ir[id].role == role::type_parameter) meanings[ir.spelled(id)] = 1;
    });
    for (seen_class const& each : classes) ++meanings[each.simple];

    // Only the use of a static forces the change on a public name. Other names also yield to `geo.Point::new`.
    std::unordered_set<name> written, written_for_statics;
    for (seen_class const& each : classes) {
      if (meanings[each.simple] == 1 && !is_known_class(ir[each.simple]) && ir[each.simple] != "Builder") continue;
      written.insert(each.root);
      if (each.has_statics) written_for_statics.insert(each.root);
    }
    for (symbol const variable : variables) {
      if (!(is_public(ir, variable) ? written_for_statics : written).contains(ir.spelled(variable))) continue;
      std::string text = std::string(ir.spelling(variable)) + '_';
      while (spellings.contains(ir.names.intern(text))) text += '_';
      ir.respell(variable, ir.names.intern(text));
    }
  }
};

}  // namespace tempest::java
