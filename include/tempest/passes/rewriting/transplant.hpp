// For passes that move code into another function.
#pragma once

#include <span>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest {

/// `code` with `arguments` for the type `parameters`, and each symbol that has a stand-in replaced by that. What the
/// code declares is retyped in place.
inline ref transplant(store& ir, ref code, std::span<symbol const> parameters, std::span<type const> arguments,
                      symbol_map<symbol> const& stand_ins = {}) {
  auto const moved = [&](type of) { return substitute(ir, of, parameters, arguments); };
  auto const all_moved = [&](types all) {
    std::vector<type> items;
    for (type const item : ir[all]) items.push_back(moved(item));
    return ir.types.sequence(items);
  };
  auto const retype = [&](symbol declared) {
    ir[declared].type = moved(ir[declared].type);
    for (symbol const own : ir[ir.definition_of(declared).type_parameters]) {
      ir.definition_of(own).supertypes = all_moved(ir.definition_of(own).supertypes);
    }
  };
  return rewrite(ir, code, search::everything(), [&](ref node) {
    kind_info const& kind = ir.kind_of(node);
    if (kind.binds) for_symbols(ir, node, retype);
    node_words const before = ir.words_of(node);
    node_words fields = before;
    for_field_words(kind, [&](field_sort sort, word index) {
      word& field = fields[index];
      if (sort == field_sort::symbol && present(stand_ins.at(symbol{field})))
        field = index_of(stand_ins.at(symbol{field}));
      if (sort == field_sort::type) field = index_of(moved(type{field}));
      if (sort == field_sort::types && field != 0) field = index_of(all_moved(types{field}));
    });
    type const of = moved(ir.type_of(node));
    return fields == before && of == ir.type_of(node) ? node : ir.add(kind, fields, of, ir.position_of(node));
  });
}

}  // namespace tempest
