// Marks the getters and setters that may be running several times at once. A property's accessor runs in a metamethod,
// and Lua nests fewer than 200 of those, so these are called directly.
//
//     get depth() { parent.depth + 1 }  get label() { name }
//  => `depth` is `reentrant`, and `label` is not
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/cycles.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::lua {

/// Callees are told apart only by name, and a function value may call any accessor that leads to one.
class accessor_cycles {
 public:
  explicit accessor_cycles(store const& ir) : ir_(ir) {
    std::vector<name> accessors;
    for_declarations(ir, [&](symbol id) {
      ref const body = ir.definition_of(id).body;
      if (!ir.has(body, effects::calls)) return;
      bodies_[key_of(id)].push_back(body);
      if (is_accessor(ir[id].role)) accessors.push_back(key_of(id));
    });
    for (name const each : accessors) {
      word const vertex = vertex_of(each);
      edges_[function_values].push_back(vertex);
    }
    for (word vertex = 1; vertex < count_of(keys_); ++vertex) add_callees(vertex);
    for (std::vector<word> const& group : strong_components(edges_)) {
      if (group.size() == 1 && std::ranges::count(edges_[group.front()], group.front()) == 0) continue;
      for (word const vertex : group) recursive_.insert(keys_[vertex]);
    }
  }

  bool is_recursive(symbol accessor) const { return recursive_.contains(ir_[accessor].name); }

 private:
  static constexpr word function_values = 0;

  name key_of(symbol id) const { return ir_[ir_[id].role == role::constructor ? ir_[id].owner : id].name; }

  word vertex_of(name key) {
    auto const [place, is_new] = vertices_.emplace(key, count_of(keys_));
    if (is_new) {
      keys_.push_back(key);
      edges_.emplace_back();
    }
    return place->second;
  }

  void add_callees(word vertex) {
    auto const add = [&](ref node) {
      word callee = function_values;
      if (ir_.is<call, new_>(node)) {
        callee = vertex_of(key_of(first_symbol(ir_, node)));
      } else if (ir_.is<call_method>(node)) {
        callee = vertex_of(key_of(ir_.as<call_method>(node).member));
      } else if (!ir_.is<call_value>(node) && !calls_back(node)) {
        return;
      }
      edges_[vertex].push_back(callee);
    };
    for (ref const body : bodies_[keys_[vertex]])
      walk(ir_, body, search::for_effects(effects::calls | effects::closes), add);
  }

  /// Whether it is an operation that runs a function or a generator that is not written out in it.
  bool calls_back(ref node) const {
    if (!ir_.is<operation>(node)) return false;
    auto const [id, operands] = ir_.as<operation>(node);
    return any(about(id).does, effects::calls) && (!present(operands) || !ir_.is<lambda>(ir_[operands].back()));
  }

  store const& ir_;
  std::unordered_map<name, std::vector<ref>> bodies_;
  std::unordered_map<name, word> vertices_;
  std::vector<name> keys_{name::none};
  std::vector<std::vector<word>> edges_{1};
  id_marks<name> recursive_;
};

struct recursive_accessors : pass {
  static constexpr std::string_view tag = "lua_recursive_accessors";
  using keeps = set<form>;

  static void run(lowering<recursive_accessors>& make) {
    store& ir = make.ir;
    accessor_cycles const found(ir);
    for_declarations(ir, [&](symbol id) {
      if (is_accessor(ir[id].role) && found.is_recursive(id)) ir[id].traits.insert(reentrant);
    });
  }
};

}  // namespace tempest::lua
