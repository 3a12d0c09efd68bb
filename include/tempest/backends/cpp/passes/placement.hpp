// Marks the declarations that a module's header must show, and the variables that are `constexpr`.
//
//     let limit = 3; let spare = f(); export let first<T>(items: List<T>): T { ... limit ... }
//  => `first` and `limit` are `in_header`, and `limit` is `compile_time`
//
// A header shows what host code may use, the types that its declarations name, the cases of those that are sealed,
// and all that its templates use.
#pragma once

#include <vector>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/representation.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

class header_marker {
 public:
  explicit header_marker(store& ir) : ir_(ir), cases_(ir) {}

  /// Marks a declaration, and all that it then takes to compile the header.
  void show_with_parts(symbol root) {
    show(root);
    while (!pending_.empty()) {
      symbol const next = pending_.back();
      pending_.pop_back();
      for_declarations(ir_, next, [&](symbol id) { show_parts(id); });
    }
  }

 private:
  void show(symbol id) {
    while (is_nominal(ir_[ir_[id].owner].role)) id = ir_[id].owner;
    if (ir_[ir_[id].owner].role != role::module || ir_[id].is(in_header)) return;
    ir_[id].traits.insert(in_header);
    pending_.push_back(id);
  }

  void show_parts(symbol id) {
    auto const show_type = [&](type whole) {
      for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
        if (shape.kind == type_kind::nominal) show(shape.declared);
      });
    };
    for_signature_types(ir_, id, show_type);
    if (ir_[id].is(flags::sealed | flags::sum)) {
      for (symbol const below : cases_.of(id)) {
        if (part_of(ir_, below) == module_part::product) show(below);
      }
    }
    if (!is_generic(ir_, id)) return;
    walk(ir_, ir_.definition_of(id).body, search::everything(),
         [&](ref node) { for_mentions(ir_, node, [&](symbol used) { show(used); }, show_type); });
  }

  store& ir_;
  sum_cases cases_;
  id_marks<type> types_;
  std::vector<symbol> pending_;
};

inline void mark_constants(store& ir, ref top_level) {
  if (!present(top_level)) return;
  ir.for_children(top_level, [&](ref step) {
    if (!ir.is<let>(step) || !is_constant(ir, ir.as<let>(step).value)) return;
    declaration& variable = ir[ir.as<let>(step).variable];
    bool const is_of_module = variable.role == role::variable && ir[variable.owner].role == role::module;
    if (is_of_module && !variable.is(flags::mutable_) && is_scalar(ir, variable.type))
      variable.traits.insert(compile_time);
  });
}

}  // namespace detail

struct placement : pass {
  static constexpr std::string_view tag = "cpp_placement";
  using keeps = set<form>;

  static void run(lowering<placement>& make) {
    store& ir = make.ir;
    detail::header_marker marker(ir);
    for_declarations(ir, [&](symbol id) {
      bool const is_export = ir[id].is(flags::exported) && ir[ir[id].owner].role == role::module;
      if (is_export || ir[id].is(flags::keep)) marker.show_with_parts(id);
      if (ir[id].role == role::module) detail::mark_constants(ir, ir.definition_of(id).body);
    });
  }
};

}  // namespace tempest::cpp
