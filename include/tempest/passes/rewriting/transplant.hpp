// For passes that move code into another function.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/remaking.hpp>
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
  auto const stand_in = [&](symbol id) { return present(stand_ins.at(id)) ? stand_ins.at(id) : id; };
  return rewrite(ir, code, search::everything(), [&](ref node) {
    if (ir.kind_of(node).binds) for_symbols(ir, node, retype);
    return map_mentioned(ir, node, stand_in, moved, all_moved);
  });
}

/// Gives `to` a copy of the parameters, the receiver and the body of `from`, which holds no closure.
inline void copy_code(store& ir, definition const& from, definition& to) {
  std::unordered_map<symbol, symbol> copies;
  auto const add_copy = [&](symbol declared) { return copies[declared] = ir.declare(ir[declared]); };
  std::vector<symbol> parameters;
  for (symbol const each : ir[from.parameters]) parameters.push_back(add_copy(each));
  to.parameters = ir.sequence(parameters);
  if (present(from.receiver)) to.receiver = add_copy(from.receiver);
  walk(ir, from.body, search::everything(), [&](ref node) {
    if (ir.kind_of(node).binds) for_symbols(ir, node, add_copy);
  });
  auto const copy_of = [&](symbol id) { return copies.contains(id) ? copies[id] : id; };
  to.body = rewrite(ir, from.body, search::everything(),
                    [&](ref node) { return map_mentioned(ir, node, copy_of, std::identity(), std::identity()); });
}

}  // namespace tempest
