// Works out the plans of a program's libraries and modules. `package_writer.hpp` hands them to a back end.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/emit/bundle_contents.hpp>
#include <tempest/emit/bundles.hpp>
#include <tempest/emit/file_clashes.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// Keep one for a whole program.
class library_walker {
 public:
  library_walker(store const& ir, translate_options const& options)
      : ir_(ir), is_bundled_(options.bundle_runtime), references_(ir) {
    for (symbol const library : ir.libraries) imports_[library] = references_.of_library(library);
    if (is_bundled_) bundles_ = bundle_plan(ir, [&](symbol library) { return imports_.at(library); });
  }

  /// Those that get a package, each after what it imports. A bundled std gets none.
  std::vector<symbol> libraries() const {
    std::vector<symbol> found = bundles_.in_order(ir_);
    std::erase_if(found, [&](symbol library) { return is_bundled_std(library); });
    return found;
  }

  library_plan plan_library(symbol library, target_rules const& target) {
    library_references const& used = imports_.at(library);
    library_references const started = imported_libraries(ir_, library, used.only_tests);
    library_plan plan{.id = library,
                      .metadata = metadata_of(ir_, library),
                      .imports = {used.product, used.only_tests},
                      .packages = packages_needed_by(library),
                      .starts = {started.product, started.only_tests},
                      .load_order = load_order_of(library),
                      .bundle = bundle_site_of(library)};
    for (symbol const module : ir_.definition_of(library).members) {
      std::vector<symbol> const& tests = plan.modules.emplace_back(plan_module(module, target)).tests.tests;
      plan.tests.insert(plan.tests.end(), tests.begin(), tests.end());
    }
    return plan;
  }

  /// The plan of the std that is bundled at `site`.
  library_plan plan_guest(bundle_site const& site, target_rules const& target) {
    library_plan plan = plan_library(site.std_library, target);
    plan.bundle = site;
    plan.is_guest = true;
    plan.tests.clear();
    auto const is_left_out = [&](symbol module) { return std::ranges::count(site.contents.std_modules, module) == 0; };
    std::erase_if(plan.modules, [&](module_plan const& module) { return is_left_out(module.id); });
    std::erase_if(plan.load_order.product, is_left_out);
    for (module_plan& module : plan.modules) {
      module.tests = {module.id, module_part::tests};
      module.tested_declarations.clear();
      module.tested_modules.clear();
    }
    return plan;
  }

  /// All but `hosted`, which depends on the target.
  module_contents contents_of(symbol module, module_part part) {
    module_contents found{.module = module, .part = part, .imports = imports_of(module, part)};
    placed_.clear();
    for (symbol const member : ir_.definition_of(module).members) {
      if (part_of(ir_, member) != part || is_written_in_line(ir_, member)) continue;
      switch (ir_[member].role) {
        case role::class_:
        case role::interface: place_after_supertypes(member, found.types); break;
        case role::function: found.functions.push_back(member); break;
        case role::test: found.tests.push_back(member); break;
        default: found.variables.push_back(member);
      }
    }
    if (ref const body = ir_.definition_of(module).body; present(body)) {
      ir_.for_children(body, [&](ref statement) {
        if (part_of(ir_, statement) == part) found.top_level.push_back(statement);
      });
    }
    return found;
  }

 private:
  bool is_bundled_std(symbol library) const { return is_bundled_ && is_std(ir_, library); }

  module_plan plan_module(symbol module, target_rules const& target) {
    module_plan plan{module, contents_of(module, module_part::product), contents_of(module, module_part::tests)};
    note_hosted(plan.product, target);
    note_hosted(plan.tests, target);
    for (symbol const member : ir_.definition_of(module).members) {
      if (!is_public(ir_, member) || is_written_in_line(ir_, member) || part_of(ir_, member) != module_part::product)
        continue;
      (ir_[member].is(trait::unguarded) ? plan.internal_exports : plan.exports).push_back(member);
    }
    for_words(target.host_extensions, [&](std::string_view extension) {
      for (embedded_file const& file : host_files_of(ir_, module, extension)) plan.host_files.push_back(file);
    });
    if (plan.has_tests()) {
      module_references tested = references_.of_module(module, module_part::tests);
      plan.tested_declarations = std::move(tested.own);
      plan.tested_modules = std::move(tested.modules);
    }
    return plan;
  }

  /// A function that an embedder gave a pattern to call needs no host file.
  void note_hosted(module_contents& contents, target_rules const& target) const {
    std::string const pattern_key = "call." + std::string(target.id);
    for (auto const* const group : {&contents.types, &contents.functions}) {
      for (symbol const id : *group) {
        if (ir_[id].is(flags::connected) && ir_.attribute_of(id, pattern_key).empty()) contents.hosted.push_back(id);
      }
    }
  }

  std::vector<symbol> imports_of(symbol module, module_part part) const {
    std::vector<symbol> const& only_tests = imports_.at(ir_[module].owner).only_tests;
    std::vector<symbol> found = ir_.definition_of(module).imports;
    std::erase_if(found, [&](symbol other) {
      bool const is_for_tests = std::ranges::count(only_tests, ir_[other].owner) != 0;
      return is_for_tests != (part == module_part::tests);
    });
    return found;
  }

  library_needs packages_needed_by(symbol library) const {
    symbol const carrier = bundles_.carrier_of(library);
    auto const is_in_bundle = [&](symbol other) { return other == carrier || is_bundled_std(other); };
    library_needs found{imports_.at(library).product, imports_.at(library).only_tests};
    std::erase_if(found.product, is_in_bundle);
    std::erase_if(found.only_tests, is_in_bundle);
    if (present(carrier) && carrier != library) found.product.insert(found.product.begin(), carrier);
    return found;
  }

  bundle_site bundle_site_of(symbol library) {
    symbol const carrier = bundles_.carrier_of(library);
    if (!present(carrier)) return {};
    bundle_site site{carrier, bundles_.std_within(carrier), bundles_.group_of(library)};
    if (carrier == library) site.contents = contents_of_bundle(ir_, references_, site);
    return site;
  }

  library_needs load_order_of(symbol library) {
    auto const product_imports = [&](symbol module) { return imports_of(module, module_part::product); };
    auto const& modules = ir_.definition_of(library).members;
    library_needs order;
    placed_.clear();
    for (symbol const module : modules) place_after(module, product_imports, order.product);
    for (symbol const module : modules) {
      for (symbol const other : imports_of(module, module_part::tests)) {
        place_after(other, product_imports, order.only_tests);
      }
    }
    return order;
  }

  /// Only the supertypes in the same part of the same module count.
  void place_after_supertypes(symbol first, std::vector<symbol>& order) {
    auto const supertypes_beside = [&](symbol nominal) {
      std::vector<symbol> found;
      for (type const supertype : ir_[ir_.definition_of(nominal).supertypes]) {
        symbol const above = ir_[supertype].declared;
        if (ir_[above].owner == ir_[first].owner && part_of(ir_, above) == part_of(ir_, first)) found.push_back(above);
      }
      return found;
    };
    place_after(first, supertypes_beside, order);
  }

  /// Appends `first` to `order`, after all that `needs_of` leads to from it. It skips what is already placed, and does
  /// not recurse, since a chain may be as long as the program.
  template <class Needs>
  void place_after(symbol first, Needs const& needs_of, std::vector<symbol>& order) {
    struct visit {
      symbol id;
      std::vector<symbol> needs;
      std::size_t next = 0;
    };
    if (!placed_.insert(first)) return;
    std::vector<visit> path{{first, needs_of(first)}};
    while (!path.empty()) {
      visit& last = path.back();
      if (last.next == last.needs.size()) {
        order.push_back(last.id);
        path.pop_back();
      } else if (symbol const needed = last.needs[last.next++]; placed_.insert(needed)) {
        path.push_back({needed, needs_of(needed)});
      }
    }
  }

  store const& ir_;
  bool is_bundled_;
  reference_finder references_;
  std::unordered_map<symbol, library_references> imports_;  ///< By library.
  bundle_plan bundles_;
  id_marks<symbol> placed_;
};

/// The last step for a back end that lays out its own files, without `write_packages`: reports those that clash, and
/// hands over the problems.
inline translation finish(translation result, store& ir) {
  report_file_clashes(result, ir, ir.problems);
  result.problems = std::move(ir.problems);
  return result;
}

}  // namespace tempest
