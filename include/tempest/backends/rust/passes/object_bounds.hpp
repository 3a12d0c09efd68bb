// Gives the trait `object_bound` to the type parameters that need the runtime's trait `Object`.
//
//     let same<T>(a: T, b: T) { a == b }   let first<U>(all: List<U>) { all[0] }
//  => fn same<T: Value + Object>(...)      fn first<U: Value>(...)
//
// Those are the ones whose values are cast, compared by identity or made an AnyValue, and those that are passed on to
// one that is. The rest ask only `Clone + Send + Sync + 'static` of host code.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/analysis/type_arguments.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

class object_bound_marker {
 public:
  explicit object_bound_marker(store& ir) : ir_(ir) {}

  void run() {
    store const& ir = ir_;
    for_declarations(ir, [&](symbol id) {
      bool const is_generic =
          present(ir.definition_of(id).type_parameters) || present(ir.definition_of(ir[id].owner).type_parameters);
      if (is_generic) walk(ir, ir.definition_of(id).body, search::everything(), [&](ref node) { note(node); });
    });
    if (pending_.empty()) return;
    for (word index = 1; index < ir.types.size(); ++index) {
      type_shape const& shape = ir[type{index}];
      if (shape.kind == type_kind::nominal && shape.is_open != 0) note_arguments({shape.declared, shape.arguments});
    }
    std::sort(passed_.begin(), passed_.end());
    while (!pending_.empty()) {
      symbol const parameter = pending_.back();
      pending_.pop_back();
      if (ir_[parameter].is(object_bound)) continue;
      ir_[parameter].traits.insert(object_bound);
      auto at = std::lower_bound(passed_.begin(), passed_.end(), std::pair(parameter, symbol::none));
      for (; at != passed_.end() && at->first == parameter; ++at) pending_.push_back(at->second);
    }
  }

 private:
  /// Calls `visit(symbol)` for each type parameter that must be an `Object` for `of` to be one.
  template <class Visit>
  void for_parameters(type of, Visit const& visit) const {
    type_shape const& shape = ir_[of];
    if (shape.kind == type_kind::parameter) visit(shape.declared);
    if (shape.is_open == 0 || !is_compared_by_contents(shape.kind)) return;
    for (type const part : ir_[shape.arguments]) for_parameters(part, visit);
  }

  void note_arguments(generic_use used) {
    for_bindings(ir_, used, [&](symbol parameter, type argument) {
      for_parameters(argument, [&](symbol given) { passed_.emplace_back(parameter, given); });
    });
  }

  void note(ref node) {
    if (generic_use const used = use_in(ir_, node); present(used.arguments)) note_arguments(used);
    bool const erases = ir_.is<upcast>(node) && ir_.types.non_null(ir_.type_of(node)) == type::any;
    if (!erases && !ir_.is<downcast, is_type>(node) && !is_operation(ir_, node, op::any_eq)) return;
    for_parameters(ir_.type_of(node), [&](symbol parameter) { pending_.push_back(parameter); });
    ir_.for_children(node, [&](ref operand) {
      for_parameters(ir_.type_of(operand), [&](symbol parameter) { pending_.push_back(parameter); });
    });
  }

  store& ir_;
  std::vector<symbol> pending_;
  std::vector<std::pair<symbol, symbol>> passed_;  ///< A parameter, and one that is given for it.
};

}  // namespace detail

struct object_bounds : pass {
  static constexpr std::string_view tag = "rust_object_bounds";
  using keeps = set<form>;

  static void run(lowering<object_bounds>& make) { detail::object_bound_marker(make.ir).run(); }
};

}  // namespace tempest::rust
