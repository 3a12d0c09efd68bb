// The order of a file's declarations. In F# each sees only earlier ones and its own group, and a value is in no group.
#pragma once

#include <span>
#include <vector>

#include <tempest/analysis/cycles.hpp>
#include <tempest/backends/fsharp/passes/top_levels.hpp>
#include <tempest/backends/fsharp/print/file_plan.hpp>
#include <tempest/backends/fsharp/tables/data.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/host_calls.hpp>

namespace tempest::fsharp {

class declaration_order {
 public:
  /// `storages` is told of the module's variables.
  declaration_order(store const& ir, module_contents const& contents, symbol_map<storage>& storages)
      : ir_(ir), storages_(storages), stanzas_(stanzas_of(ir, contents.top_level)) {
    for (auto const* const kind : {&contents.types, &contents.functions, &contents.tests}) {
      for (symbol const id : *kind) {
        data_form const form = form_of(ir, id);
        if (form != data_form::case_ && form != data_form::tuple) add_vertex(id);
      }
    }
    first_stanza_ = count_of(declared_);
    for (auto const stanza : stanzas_) add_vertex(variable_set_by(ir, stanza.back()));
    host_ = count_of(declared_);
    declared_.push_back(symbol::none);
    edges_.resize(declared_.size());
    for (symbol const id : contents.types) link_declaration(id);
    for (word vertex = 0; vertex < first_stanza_; ++vertex) {
      if (!is_nominal(ir[declared_[vertex]].role)) link_declaration(declared_[vertex]);
    }
    for (word vertex = first_stanza_; vertex < host_; ++vertex) {
      start(vertex);
      for (ref const step : stanzas_[vertex - first_stanza_]) link_code(step);
    }
  }

  std::vector<group> groups() {
    add_slots();
    std::vector<group> found;
    for (std::vector<word> const& vertices : components()) {
      group& made = found.emplace_back();
      made.is_recursive = vertices.size() > 1 || std::ranges::count(edges_[vertices[0]], vertices[0]) != 0;
      for (word const vertex : vertices) {
        symbol const id = declared_[vertex];
        if (vertex < first_stanza_) (is_nominal(ir_[id].role) ? made.types : made.functions).push_back(id);
        if (is_stanza(vertex)) made.stanza = stanzas_[vertex - first_stanza_];
        if (vertex == host_) made.has_host_file = true;
        if (vertex <= host_) continue;
        made.slots.push_back(id);
        storages_[id] = made.is_recursive ? storage::boxed : storage::ahead;
      }
    }
    return found;
  }

 private:
  bool is_stanza(word vertex) const { return vertex >= first_stanza_ && vertex < host_; }

  void add_vertex(symbol id) {
    declared_.push_back(id);
    if (present(id)) vertices_(index_of(id), 0) = count_of(declared_);
  }

  void start(word vertex) {
    from_ = vertex;
    seen_.clear();
  }

  void link(symbol id) {
    if (!present(ir_[id].owner) || ir_[id].role == role::type_parameter) return;
    bool const is_stored = ir_[id].role == role::variable && !ir_[ir_[id].owner].is(flags::connected);
    if (!is_stored && is_nominal(ir_[ir_[id].owner].role)) id = ir_[id].owner;
    if (word const found = vertices_.at(index_of(type_holding(ir_, id)), 0); found != 0)
      edges_[from_].push_back(found - 1);
  }

  void link(type whole) {
    for_new_types(ir_, whole, seen_, [&](type_shape const& shape) {
      if (shape.kind == type_kind::nominal) link(shape.declared);
    });
  }

  void link_code(ref code) {
    walk(ir_, code, search::everything(), [&](ref node) {
      bool const binds = ir_.kind_of(node).binds;
      auto const link_symbol = [&](symbol id) {
        if (binds) return link(ir_[id].type);
        link(id);
      };
      for_mentions(ir_, node, link_symbol, [&](type of) { link(of); });
    });
  }

  void link_declaration(symbol root) {
    word const found = vertices_.at(index_of(type_holding(ir_, root)), 0);
    if (found == 0) return;
    start(found - 1);
    for_declarations(ir_, root, [&](symbol id) {
      if (ir_[id].role == role::variable) {
        if (has_property(ir_, id)) link(id);
        return;
      }
      link_signature(id);
      link_code(ir_.definition_of(id).body);
      if (ir_[id].is(flags::connected) && host_pattern(ir_, id, "fsharp").empty()) link_host(id);
    });
  }

  void link_signature(symbol id) {
    for_signature_types(ir_, id, [&](type written) { link(written); });
  }

  /// The host file comes after the types that it is given, and before what it supplies.
  void link_host(symbol connected) {
    word const user = from_;
    start(host_);
    for_declarations(ir_, connected, [&](symbol id) { link_signature(id); });
    std::erase_if(edges_[host_], [&](word vertex) { return ir_[declared_[vertex]].is(flags::connected); });
    start(user);
    edges_[user].push_back(host_);
  }

  /// Stanzas keep their order.
  std::vector<std::vector<word>> components() {
    for (word vertex = first_stanza_ + 1; vertex < host_; ++vertex) edges_[vertex].push_back(vertex - 1);
    auto found = strong_components(edges_);
    for (word vertex = first_stanza_ + 1; vertex < host_; ++vertex) edges_[vertex].pop_back();
    return found;
  }

  /// Gives a slot to each variable that is mentioned by code that cannot come after its `let`.
  void add_slots() {
    std::vector<word> component(edges_.size()), slots(edges_.size());
    for (std::vector<word> const& vertices : components()) {
      for (word const vertex : vertices) component[vertex] = vertices[0];
    }
    for (word vertex = 0; vertex < host_; ++vertex) {
      for (word const target : std::vector(edges_[vertex])) {
        bool const is_early = is_stanza(vertex) ? vertex <= target : component[vertex] == component[target];
        if (!is_stanza(target) || !is_early || slots[target] != 0) continue;
        slots[target] = count_of(declared_);
        start(slots[target]);
        declared_.push_back(declared_[target]);
        edges_.emplace_back();
        link(ir_[declared_[target]].type);
        edges_[target].push_back(from_);
      }
    }
    for (word vertex = 0; vertex < host_; ++vertex) {
      for (word& target : edges_[vertex]) target = target < host_ && slots[target] != 0 ? slots[target] : target;
    }
  }

  store const& ir_;
  symbol_map<storage>& storages_;
  std::vector<std::span<ref const>> stanzas_;
  std::vector<symbol> declared_;  ///< By vertex: types and functions, stanzas, the host file, then slots.
  std::vector<std::vector<word>> edges_;
  pair_map<word> vertices_;  ///< From 1.
  word first_stanza_ = 0, host_ = 0, from_ = 0;
  id_marks<type> seen_;
};

}  // namespace tempest::fsharp
