// For `naming`: longer names for declarations that the source tells apart by their place, where the target cannot.
#pragma once

#include <string>
#include <unordered_map>

#include <tempest/ir/data.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::detail {

/// The name that each of a library's namesakes goes by instead of its own:
///
/// - `ShapeUnknown` for the case `Unknown` of `Shape`, if its module has another type of that name;
/// - `json_parse` for the export `parse` of the module `json`, if the library is one scope and another module exports
///   that name too. The root module's keeps its name.
///
/// All the namesakes change, so the order of declarations and modules does not matter.
inline std::unordered_map<symbol, std::string> longer_names(store const& ir, naming_rules const& rules,
                                                            symbol library) {
  struct counts {
    word types = 0, exported_types = 0;
  };
  auto const& modules = ir.definition_of(library).members;
  pair_map<counts> in_module;
  std::unordered_map<name, symbol> exporters;  // None for a name that several modules export.
  for (symbol const module : modules) {
    for (symbol const id : ir.definition_of(module).members) {
      if (is_nominal(ir[id].role)) {
        counts& found = in_module(index_of(module), index_of(ir[id].name));
        ++found.types;
        if (is_public(ir, id)) ++found.exported_types;
      }
      if (!rules.library_is_one_scope || !is_public(ir, id)) continue;
      symbol& exporter = exporters.try_emplace(ir[id].name, module).first->second;
      if (exporter != module) exporter = symbol::none;
    }
  }

  std::unordered_map<symbol, std::string> longer;
  for (symbol const module : modules) {
    for (symbol const id : ir.definition_of(module).members) {
      if (ir[id].is(flags::keep | flags::connected)) continue;
      bool const is_export = is_public(ir, id);
      std::string prefix;
      if (rules.library_is_one_scope && is_export && present(ir[module].name) && !present(exporters[ir[id].name])) {
        prefix = to_identifier(ir.name_of(module), letter_case::as_written, rules.characters) + '_';
      }
      bool is_shared_case = false;
      if (is_record(ir, id) && present(sum_of(ir, id))) {
        counts const found = in_module.at(index_of(module), index_of(ir[id].name));
        is_shared_case = (is_export ? found.exported_types : found.types) > 1;
      }
      if (is_shared_case) {
        longer[id] =
            prefix + std::string(ir.name_of(sum_of(ir, id))) + to_case(ir.name_of(id), letter_case::capitalised);
      } else if (!prefix.empty()) {
        longer[id] = prefix + std::string(ir.name_of(id));
      }
    }
  }
  return longer;
}

}  // namespace tempest::detail
