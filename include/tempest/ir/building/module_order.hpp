// Works out which modules each one imports, and an order in which they can load.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/ir/traversal.hpp>

namespace tempest::detail::building {

/// Makes each module import those whose declarations it mentions. The store's nodes and types are within the limits.
class import_finder {
 public:
  explicit import_finder(store& ir) : ir_(ir), importer_(ir.symbol_count()), mentioner_(ir.types.size()) {}

  void operator()(symbol declared) {
    definition const& parts = ir_.definition_of(declared);
    if (ir_[declared].role == role::library) return;
    if (ir_[declared].role == role::module) {
      module_ = importer_[index_of(declared)] = declared;
      std::vector<symbol> const asked = std::exchange(ir_.definition_of(declared).imports, {});
      for (symbol const imported : asked) mention(imported);
    }
    mention_heading(declared);
    walk(ir_, parts.body, search::everything(), [this](ref node) { mention_fields(node); });
  }

 private:
  void mention(symbol used) {
    symbol const home = ir_.enclosing(used, role::module);
    if (!present(home) || std::exchange(importer_[index_of(home)], module_) == module_) return;
    if (home != module_) ir_.definition_of(module_).imports.push_back(home);
  }

  void mention(type used) {
    if (used <= last_basic_type || std::exchange(mentioner_[index_of(used)], module_) == module_) return;
    if (ir_[used].kind == type_kind::nominal) mention(ir_[used].declared);
    mention(ir_[used].arguments);
    mention(ir_[used].result);
  }

  void mention(types used) {
    for (type const item : ir_[used]) mention(item);
  }

  void mention_heading(symbol declared) {
    definition const& parts = ir_.definition_of(declared);
    mention(ir_[declared].type);
    mention(parts.supertypes);
    mention(parts.throws);
    for (symbol const parameter : ir_[parts.type_parameters]) mention(ir_.definition_of(parameter).supertypes);
  }

  void mention_fields(ref node) {
    mention(ir_.type_of(node));
    kind_info const& kind = ir_.kind_of(node);
    node_words const field = ir_.words_of(node);
    for (word index = 0; index < kind.field_count; ++index) {
      word const value = field[kind.word_of(index)];
      switch (kind.fields[index]) {
        case field_sort::symbol: kind.binds ? mention_heading(symbol{value}) : mention(symbol{value}); break;
        case field_sort::type: mention(type{value}); break;
        case field_sort::types: mention(types{value}); break;
        case field_sort::symbols:
          for (symbol const item : ir_[symbols{value}]) mention(item);
          break;
        default: break;
      }
    }
  }

  store& ir_;
  symbol module_ = symbol::none;
  std::vector<symbol> importer_, mentioner_;  ///< By module and by type: the last module seen to use it.
};

using needs_table = std::unordered_map<symbol, std::vector<symbol>>;

/// Moves each item after those that it needs, and otherwise keeps their order. A cycle is left for the validator.
inline void order_by_needs(std::vector<symbol>& items, needs_table& needs) {
  struct visit {
    symbol item;
    std::vector<symbol> needed;
    std::size_t next = 0;
  };
  std::vector<visit> path{{symbol::none, std::exchange(items, {})}};
  while (!path.empty()) {
    visit& last = path.back();
    if (last.next == last.needed.size()) {
      if (present(last.item)) items.push_back(last.item);
      path.pop_back();
    } else if (auto unvisited = needs.extract(last.needed[last.next++])) {
      path.push_back({unvisited.key(), std::move(unvisited.mapped())});
    }
  }
}

inline void order_modules(store& ir) {
  for_declarations(ir, import_finder(ir));
  needs_table libraries, modules;
  for (symbol const library : ir.libraries) {
    std::vector<symbol>& used = libraries[library];
    for (symbol const module : ir.definition_of(library).members) {
      modules[module] = ir.definition_of(module).imports;
      for (symbol const imported : modules[module]) used.push_back(ir[imported].owner);
    }
    order_by_needs(ir.definition_of(library).members, modules);
  }
  order_by_needs(ir.libraries, libraries);
}

}  // namespace tempest::detail::building
