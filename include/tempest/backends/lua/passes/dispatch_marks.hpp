// Marks where what Lua does for host code would slow Temper code, so that the printer can go round it.
//
//     export interface Sink { take(items: List<Int>); }   export class Log extends Sink { take(items) { ... } }
//  => `Sink.take` is `dispatched_unchecked`, and `Log.take` is `lists_twin`
//
//  1. Host code may implement an interface, so a call through one cannot name the member's twin. The runtime finds it.
//  2. A read through an interface need not run the getter that `field_accessors` has put before a field.
//  3. To compare an object with null would run its `__eq`, so a type that may have one is `equatable`.
//
// It runs after `guards`.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

class dispatch_marker {
 public:
  explicit dispatch_marker(store& ir) : ir_(ir) {}

  /// It marks nothing in another library, as a package must not depend on what imports it.
  void mark_library(symbol library) {
    std::vector<symbol> abstracted;
    twinned_.clear();
    stored_.clear();
    for_declarations(ir_, library, [&](symbol id) {
      if (is_nominal(ir_[id].role)) mark_equatable(id, library);
      if (ir_[id].is(behind_accessors)) stored_.insert(ir_.names.intern(ir_.name_of(id).substr(storage_prefix.size())));
      if (!is_overridable(ir_[id].role) || ir_[id].is(trait::unguarded)) return;
      if (ir_[ir_[id].owner].role == role::interface) abstracted.push_back(id);
      if (!ir_[id].is(trait::trusts_own) || !walks_collection(id)) return;
      ir_[id].traits.insert(lists_twin);
      twinned_.insert(ir_[id].name);
    });
    for (symbol const member : abstracted) {
      if (ir_[member].role == role::getter && stored_.contains(ir_[member].name)) {
        ir_[member].traits.insert(tries_storage);
      }
      declaration const& owner = ir_[ir_[member].owner];
      bool const is_open_to_others = owner.is(flags::exported) && !owner.is(flags::sealed);
      if (twinned_.contains(ir_[member].name) || (is_open_to_others && passes_collection(member))) {
        ir_[member].traits.insert(dispatched_unchecked);
      }
    }
  }

 private:
  bool walks_collection(symbol member) const {
    auto const is_walked = [&](symbol each) {
      return ir_[each].is(trait::copied) || ir_[each].is(trait::items_checked);
    };
    return ir_[member].is(trait::result_copied) ||
           std::ranges::any_of(ir_[ir_.definition_of(member).parameters], is_walked);
  }

  bool passes_collection(symbol member) const {
    auto const is_collection = [&](type of) { return is_read_only_collection(ir_[ir_.types.non_null(of)].kind); };
    type const signature = ir_[member].type;
    return is_collection(ir_[signature].result) || std::ranges::any_of(ir_.types.arguments(signature), is_collection);
  }

  bool declares_equality(symbol nominal) const {
    auto const is_equality = [&](symbol member) { return ir_[member].is(flags::equality); };
    return (is_record(ir_, nominal) && is_public(ir_, nominal)) ||
           std::ranges::any_of(ir_.definition_of(nominal).members, is_equality);
  }

  /// It looks only one level up and down, as to miss a type costs only time.
  void mark_equatable(symbol nominal, symbol library) {
    bool const has_own = declares_equality(nominal);
    if (has_own) ir_[nominal].traits.insert(equatable);
    for (type const written : ir_[ir_.definition_of(nominal).supertypes]) {
      symbol const above = ir_[written].declared;
      if (!present(above)) continue;
      if (declares_equality(above)) ir_[nominal].traits.insert(equatable);
      if (has_own && ir_.enclosing(above, role::library) == library) ir_[above].traits.insert(equatable);
    }
  }

  store& ir_;
  id_marks<name> twinned_;  ///< The names of the library's members that are `lists_twin`.
  id_marks<name> stored_;   ///< Those of its getters that stand before a field.
};

struct dispatch_marks : pass {
  static constexpr std::string_view tag = "lua_dispatch_marks";
  using keeps = set<form>;

  static void run(lowering<dispatch_marks>& make) {
    dispatch_marker marker(make.ir);
    for (symbol const library : make.ir.libraries) marker.mark_library(library);
  }
};

}  // namespace tempest::lua
