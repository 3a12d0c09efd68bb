// Leaves no type parameter as the bound of another, for targets whose subtypes are not all of Temper's.
//
//     let widen<T extends Named, S extends T>(s: S): T { s }
//  => let widen<T extends Named, S extends Named>(s: S): T { (s as AnyValue) as T }
//
// The front end has checked each use, so the cast cannot fail. A bound that is a class goes first, and brings its
// interfaces with it, for the targets that cannot spell the class.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/typing.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// No bound is a type parameter; or, under `has_lone_parameter_bounds`, each that is stands alone.
struct plain_bounds : fact {
  static void verify(store& ir, target_rules const& rules) {
    breach_reporter const report(ir, "parameter_bounds");
    auto const is_parameter = [&](type bound) { return ir[bound].kind == type_kind::parameter; };
    for (word index = 1; index < ir.symbol_count(); ++index) {
      symbol const id{index};
      auto const bounds = ir[ir.definition_of(id).supertypes];
      if (rules.has_lone_parameter_bounds && bounds.size() == 1) continue;
      if (std::ranges::any_of(bounds, is_parameter)) report(id, "has a type parameter as a bound");
    }
  }
};

struct parameter_bounds : pass {
  static constexpr std::string_view tag = "parameter_bounds";
  using forbids = set<named, statement_form>;
  using adds = set<plain_bounds>;

  static void run(lowering<parameter_bounds>& make) {
    store& ir = make.ir;
    for (symbol const parameter : bounded_by(ir, role::class_)) {
      ir.definition_of(parameter).supertypes = spelled_out_bounds(ir, parameter);
    }
    std::vector<symbol> const bounded = bounded_by(ir, role::type_parameter);
    auto const has_one_bound = [&](symbol id) { return ir[ir.definition_of(id).supertypes].size() == 1; };
    // One such bound may be needed to meet another, so they all stay or all go.
    if (bounded.empty() || (make.rules.has_lone_parameter_bounds && std::ranges::all_of(bounded, has_one_bound)))
      return;
    for (symbol const parameter : bounded) {
      auto const all = ir[spelled_out_bounds(ir, parameter)];
      std::vector<type> plain(all.begin(), all.end());
      std::erase_if(plain, [&](type bound) { return is_parameter(ir, bound); });
      ir.definition_of(parameter).supertypes = ir.types.sequence(plain);
    }
    search const wanted = search::for_kinds<upcast>();
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, wanted, [&](ref node) { return ir.is<upcast>(node) ? lower(node, make) : node; });
    });
  }

 private:
  static bool is_parameter(store const& ir, type of) { return ir[of].kind == type_kind::parameter; }

  /// The type parameters that have a bound with this role.
  static std::vector<symbol> bounded_by(store const& ir, role wanted) {
    auto const is_wanted = [&](type bound) { return ir[ir[bound].declared].role == wanted; };
    std::vector<symbol> found;
    for (word index = 1; index < ir.symbol_count(); ++index) {
      symbol const id{index};
      if (ir[id].role != role::type_parameter) continue;
      if (std::ranges::any_of(ir[ir.definition_of(id).supertypes], is_wanted)) found.push_back(id);
    }
    return found;
  }

  /// The types above it, a class first, less those that an interface or a core type among them implies.
  static types spelled_out_bounds(store& ir, symbol parameter) {
    auto const is_class = [&](type of) { return ir[ir[of].declared].role == role::class_; };
    auto const implies = [&](type below, type above) {
      return !is_class(below) && !is_parameter(ir, below) && is_subtype(ir, below, above);
    };
    std::vector<type> bounds;
    for (type const above : ancestry(ir, ir[parameter].type)) {
      if (above == ir[parameter].type || above == type::any) continue;
      if (std::ranges::any_of(bounds, [&](type kept) { return implies(kept, above); })) continue;
      std::erase_if(bounds, [&](type kept) { return implies(above, kept); });
      bounds.insert(is_class(above) ? bounds.begin() : bounds.end(), above);
    }
    return ir.types.sequence(bounds);
  }

  static ref lower(ref node, lowering<parameter_bounds>& make) {
    store& ir = make.ir;
    ref const value = ir.as<upcast>(node).value;
    type const from = ir.type_of(value);
    type const to = ir.type_of(node);
    type const inner = ir.types.non_null(to);
    if (from == to || !is_parameter(ir, inner) || !is_parameter(ir, ir.types.non_null(from))) return node;
    make.at = ir.position_of(node);
    auto const cast = [&](ref given) { return make(downcast{make(upcast{given}, type::any)}, inner); };
    if (to == inner) return cast(value);
    symbol const held = make.fresh("held", from);
    ref const converted = make(some{cast(make(non_null{make.read(held)}, ir.types.non_null(from)))}, to);
    ref const choice = make(if_{make(is_null{make.read(held)}, type::boolean), make.null(to), converted}, to);
    return make(block{ir.sequence({make.bind(held, value)}), choice}, to);
  }
};

}  // namespace tempest
