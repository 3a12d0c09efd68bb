// Marks the list and map parameters that are sure to meet a guard, whichever override a call reaches.
//
//     export class Row(public cells: List<Int>) {}      let blank() { new Row([]) }
//  => `cells` is `admitted` and `takes_trusted`, so the call is written `new Row(temper.trusted([]))`
//
// A constructor or a setter can have no twin, and a twin that other libraries called would be part of the API. So
// Temper code calls the guarded one, and wraps each collection that the guard would otherwise look into.
#pragma once

#include <span>
#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/passes/boundary/guards.hpp>

namespace tempest::js {

/// V8 makes little of a test of one value, so only the guards of collections are worth a twin.
inline constexpr guard_rules guarding{
    .checks_values = true, .twins = twinning::for_collections, .exports_twins = false};

/// Whether the guard of a parameter or a property looks at each item.
inline bool is_walked(store const& ir, symbol value) {
  return ir[value].is(trait::copied) || ir[value].is(trait::items_checked);
}

namespace detail {

class admission_marker {
 public:
  explicit admission_marker(store& ir) : ir_(ir), families_(ir, exposure(ir)) {}

  void mark(symbol id) {
    role const kind = ir_[id].role;
    if (kind == role::field) return mark_field(id);
    if (!is_callable_member(kind)) return;
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (holds_collection(parameters[index])) mark_parameter(id, index);
    }
  }

 private:
  bool holds_collection(symbol value) const {
    return is_read_only_collection(ir_[ir_.types.non_null(ir_[value].type)].kind);
  }

  void mark_field(symbol field) {
    if (!is_guarded(ir_, field) || !holds_collection(field)) return;
    ir_[field].traits.insert(admitted);
    if (is_walked(ir_, field)) ir_[field].traits.insert(takes_trusted);
  }

  void mark_parameter(symbol callable, std::size_t index) {
    auto const reached =
        is_dispatched(ir_, callable) ? families_.closed(callable) : std::span<symbol const>(&callable, 1);
    if (reached.empty()) return;
    bool any_walks = false;
    for (symbol const member : reached) {
      if (is_abstract(ir_, member)) continue;
      auto const taken = ir_[ir_.definition_of(member).parameters];
      if (index >= taken.size() || !is_guarded(ir_, taken[index]) || !holds_collection(taken[index])) return;
      any_walks = any_walks || is_walked(ir_, taken[index]);
    }
    symbol const parameter = ir_[ir_.definition_of(callable).parameters][index];
    ir_[parameter].traits.insert(admitted);
    if (any_walks) ir_[parameter].traits.insert(takes_trusted);
  }

  store& ir_;
  tempest::detail::member_families families_;
};

}  // namespace detail

/// It runs straight after `guards`.
struct admissions : pass {
  static constexpr std::string_view tag = "js_admissions";
  using keeps = set<form>;

  static void run(lowering<admissions>& make) {
    detail::admission_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol id) { marker.mark(id); });
  }
};

}  // namespace tempest::js
