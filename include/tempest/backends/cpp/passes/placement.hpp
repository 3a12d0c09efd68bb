// Which declarations a module's header must show. The rest stay in its source file.
#pragma once

#include <vector>

#include <tempest/backends/cpp/print/representation.hpp>
#include <tempest/ir/mentions.hpp>

namespace tempest::cpp {

/// What host code may use, the types that its declarations name, and all that its templates use.
class placement {
 public:
  explicit placement(store const& ir) : ir_(ir) {
    for_declarations(ir, [&](symbol id) {
      bool const is_export = ir[id].is(flags::exported) && ir[ir[id].owner].role == role::module;
      if (is_export || ir[id].is(flags::keep)) show(id);
    });
    while (!pending_.empty()) {
      symbol const next = pending_.back();
      pending_.pop_back();
      for_declarations(ir, next, [&](symbol id) { show_parts(id); });
    }
  }

  /// For a member of a module.
  bool is_in_header(symbol id) const { return shown_.contains(id); }

 private:
  void show(symbol id) {
    while (is_nominal(ir_[ir_[id].owner].role)) id = ir_[id].owner;
    bool const is_member = ir_[ir_[id].owner].role == role::module;
    if (is_member && shown_.insert(id)) pending_.push_back(id);
  }

  void show_parts(symbol id) {
    auto const show_type = [&](type whole) {
      for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
        if (shape.kind == type_kind::nominal) show(shape.declared);
      });
    };
    for_signature_types(ir_, id, show_type);
    if (!is_generic(ir_, id)) return;
    walk(ir_, ir_.definition_of(id).body, search::everything(),
         [&](ref node) { for_mentions(ir_, node, [&](symbol used) { show(used); }, show_type); });
  }

  store const& ir_;
  id_marks<symbol> shown_;
  id_marks<type> types_;
  std::vector<symbol> pending_;
};

}  // namespace tempest::cpp
