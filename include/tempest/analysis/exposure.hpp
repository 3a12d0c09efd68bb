// Which declarations host code can get at.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/ir/mentions.hpp>

namespace tempest {

/// Exports, what is `keep` or `connected`, the types that their signatures show, and those types' members that are
/// not private. A sealed interface shows its cases.
class exposure {
 public:
  explicit exposure(store const& ir) {
    std::vector<symbol> pending;
    for_declarations(ir, [&](symbol id) {
      bool const is_export = ir[id].is(flags::exported) && ir[ir[id].owner].role == role::module;
      if (is_export || ir[id].is(flags::keep | flags::connected)) pending.push_back(id);
      if (!is_nominal(ir[id].role) || part_of(ir, id) == module_part::tests) return;
      for (type const above : ir[ir.definition_of(id).supertypes]) {
        if (ir[ir[above].declared].is(flags::sealed)) cases_[ir[above].declared].push_back(id);
      }
    });
    id_marks<type> seen;
    while (!pending.empty()) {
      symbol const id = pending.back();
      pending.pop_back();
      if (!exposed_.insert(id)) continue;
      for_signature_types(ir, id, [&](type written) {
        for_new_types(ir, written, seen, [&](type_shape const& shape) {
          if (shape.kind == type_kind::nominal) pending.push_back(shape.declared);
        });
      });
      for (symbol const member : ir.definition_of(id).members) {
        if (!ir[member].is(flags::private_)) pending.push_back(member);
      }
      for (symbol const below : cases_of(id)) pending.push_back(below);
    }
  }

  bool has(symbol id) const { return exposed_.contains(id); }

  /// The direct subtypes of a sealed interface, but for those of tests.
  std::span<symbol const> cases_of(symbol sealed) const {
    auto const found = cases_.find(sealed);
    return found == cases_.end() ? std::span<symbol const>{} : found->second;
  }

 private:
  id_marks<symbol> exposed_;
  std::unordered_map<symbol, std::vector<symbol>> cases_;
};

/// The types whose objects host code may get: those that are exposed, and those below one that is.
class reached_types {
 public:
  reached_types(store const& ir, exposure const& exposed) {
    std::unordered_map<symbol, std::vector<symbol>> subtypes;
    std::vector<symbol> pending;
    for_declarations(ir, [&](symbol id) {
      if (!is_nominal(ir[id].role) || part_of(ir, id) == module_part::tests) return;
      if (exposed.has(id)) pending.push_back(id);
      for (type const above : ir[ir.definition_of(id).supertypes]) subtypes[ir[above].declared].push_back(id);
    });
    while (!pending.empty()) {
      symbol const id = pending.back();
      pending.pop_back();
      auto const below = subtypes.find(id);
      if (reached_.insert(id) && below != subtypes.end()) {
        pending.insert(pending.end(), below->second.begin(), below->second.end());
      }
    }
  }

  bool has(symbol nominal) const { return reached_.contains(nominal); }

 private:
  id_marks<symbol> reached_;
};

}  // namespace tempest
