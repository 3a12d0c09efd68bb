// For `erasure`: which type parameters go with those that grow, and how AnyValue holds what they stood for.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/type_arguments.hpp>
#include <tempest/ir/hierarchy.hpp>

namespace tempest::detail {

/// Erased code makes a `List<AnyValue>` for a `List<T>`, and may pass that on as a `T`. Whoever takes the value out
/// must know which list to expect, so from then on each List that passes as a `T` has AnyValue items: it is *widened*.
/// An object cannot be copied in that way, so its class is erased too.
class erasure_plan {
 public:
  erasure_plan(store const& ir, std::span<symbol const> growing) : ir_(ir) {
    for (symbol const parameter : growing) erase(parameter);
    std::vector<generic_use> const uses = generic_uses(ir);
    while (std::exchange(has_changed_, false)) {
      for (generic_use const used : uses) {
        for_bindings(ir, used, [&](symbol parameter, type argument) { note_binding(parameter, argument); });
      }
      for_declarations(ir, [&](symbol id) { note_declaration(id); });
    }
    for (generic_use const used : uses) {
      for_bindings(ir, used, [&](symbol parameter, type argument) {
        if (is_erased(parameter)) for_open_types(ir, argument, [&](type part) { widen(part); });
      });
    }
  }

  bool is_erased(symbol parameter) const { return erased_.contains(parameter); }

  /// For a core type or a function, whose result counts as the part after its parameters.
  bool is_widened(type whole, std::size_t part) const { return widened_.at(family_of(whole), static_cast<word>(part)); }

 private:
  /// Functions with as many parameters are widened together. So is a type with its supertype, if it may pass as that.
  word family_of(type whole) const {
    type_kind const kind = ir_[whole].kind;
    if (kind == type_kind::function) return index_of(type_kind::parameter) + count_of(ir_.types.arguments(whole));
    return index_of(has_erased_bounds_ && about(kind).supertype != type_kind::none ? about(kind).supertype : kind);
  }

  void erase(symbol parameter) { has_changed_ = erased_.insert(parameter) || has_changed_; }

  bool mentions_erased(type whole) const {
    bool found = false;
    for_type_parameters_in(ir_, whole, [&](symbol parameter) { found = found || is_erased(parameter); });
    return found;
  }

  /// Whether it stands only for objects or keys, which AnyValue holds as they are.
  bool is_never_widened(symbol parameter) const {
    auto const is_object = [&](type bound) { return ir_[bound].kind == type_kind::nominal; };
    auto const is_key = [&](attribute fact) { return ir_[fact.key] == "key"; };
    definition const& defined = ir_.definition_of(parameter);
    return std::ranges::any_of(ir_[defined.supertypes], is_object) || std::ranges::any_of(defined.attributes, is_key);
  }

  void note_binding(symbol parameter, type argument) {
    // AnyValue meets no bound.
    bool const is_bounded = present(ir_.definition_of(parameter).supertypes);
    if (is_bounded && is_erased(ir_[ir_.types.non_null(argument)].declared)) erase(parameter);
    if (!is_erased(parameter)) return;
    for_type_parameters_in(ir_, argument, [&](symbol mentioned) {
      if (!is_never_widened(mentioned)) erase(mentioned);
    });
    erase_classes_in(argument);
  }

  void widen(type whole) {
    type_kind const kind = ir_[whole].kind;
    if (!is_core(kind) && kind != type_kind::function) return;
    word part = 0;
    for (type const argument : ir_.types.arguments(whole)) {
      if (mentions_erased(argument)) widened_(family_of(whole), part) = true;
      ++part;
    }
    if (mentions_erased(ir_[whole].result)) widened_(family_of(whole), part) = true;
  }

  /// For a type whose values pass between erased code and other code.
  void erase_classes_in(type whole) {
    for_open_types(ir_, whole, [&](type part) {
      for_bindings(ir_, {ir_[part].declared, ir_[part].arguments}, [&](symbol parameter, type argument) {
        if (mentions_erased(argument)) erase(parameter);
      });
    });
  }

  void note_declaration(symbol id) {
    if (ir_[id].role == role::field && ir_[id].is(flags::private_)) return;
    for_signature_types(ir_, id, [&](type written) { erase_classes_in(written); });
    for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) {
      for (type const bound : ir_[ir_.definition_of(parameter).supertypes]) {
        if (mentions_erased(bound)) erase(parameter);
        if (!is_erased(parameter) || ir_[bound].kind == type_kind::nominal) continue;
        if (ir_[bound].kind == type_kind::parameter) erase(ir_[bound].declared);
        has_erased_bounds_ = true;
      }
    }
  }

  store const& ir_;
  id_marks<symbol> erased_;
  pair_map<bool> widened_;
  bool has_erased_bounds_ = false;  ///< Whether one that is erased has a core type or another as a bound.
  bool has_changed_ = false;
};

}  // namespace tempest::detail
