// Decides how a type checker learns the cases of each exported sealed interface.
//
//     export sealed interface Rule {}   export class All extends Rule {}   export class Few extends Rule {}
//  => class _RuleBase: ...   class All(_RuleBase): ...   class Few(_RuleBase): ...
//     if TYPE_CHECKING: Rule = All | Few
//     else: Rule = _RuleBase
//
// A union has no statics, and cannot be caught or extended. An interface that needs any of that stays a class, and gets
// the method `as_case`, whose result is the union.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/python/passes/idioms/inference.hpp>
#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/python/tables/sealed_types.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class union_marker {
 public:
  explicit union_marker(store& ir) : ir_(ir), cases_(ir) {}

  void mark_interface(symbol sealed) {
    auto const cases = cases_.of(sealed);
    auto const is_of_tests = [&](symbol each) { return part_of(ir_, each) == module_part::tests; };
    if (cases.size() < 2 || std::ranges::any_of(cases, is_of_tests)) return;
    if (can_be_union(sealed)) return mark_union(sealed);
    // A class could not inherit two methods `as_case` that give different unions.
    if (std::ranges::all_of(cases, [&](symbol each) { return count_sealed_supertypes(each) == 1; })) {
      ir_[sealed].traits.insert(has_as_case);
    }
  }

 private:
  bool can_be_union(symbol sealed) {
    auto const is_of_objects = [&](symbol member) { return is_instance_member(ir_[member].role); };
    auto const is_plain_case = [&](symbol each) { return passes_on_type_parameters(ir_, each, sealed); };
    auto const is_closed = [&](symbol each) {
      return !is_open_interface(ir_, each) && part_of(ir_, each) == module_part::product;
    };
    return !ir_[sealed].is(flags::error) && std::ranges::all_of(ir_.definition_of(sealed).members, is_of_objects) &&
           std::ranges::all_of(cases_.of(sealed), is_plain_case) &&
           std::ranges::all_of(types_below(ir_, cases_, sealed), is_closed);
  }

  void mark_union(symbol sealed) {
    ir_[sealed].traits.insert(is_union);
    for (symbol const member : ir_.definition_of(sealed).members) {
      if (uses_self_as_value(ir_.definition_of(member))) ir_[member].traits.insert(narrows_self);
    }
  }

  bool uses_self_as_value(definition const& method) const {
    if (!present(method.body)) return false;
    int uses = 0;
    walk(ir_, method.body, search::everything(), [&](ref node) {
      if (is_read_of(ir_, node, method.receiver)) ++uses;
      if (ir_.is<call_method>(node) && is_read_of(ir_, receiver_of(ir_, node), method.receiver)) --uses;
    });
    return uses != 0;
  }

  std::ptrdiff_t count_sealed_supertypes(symbol nominal) const {
    return std::ranges::count_if(ir_[ir_.definition_of(nominal).supertypes],
                                 [&](type above) { return ir_[ir_[above].declared].is(flags::sealed); });
  }

  store& ir_;
  sum_cases cases_;
};

}  // namespace detail

struct unions : pass {
  static constexpr std::string_view tag = "python_unions";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<unions>& make) {
    detail::union_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol id) {
      if (is_exported_sealed(make.ir, id)) marker.mark_interface(id);
    });
  }
};

}  // namespace tempest::python
