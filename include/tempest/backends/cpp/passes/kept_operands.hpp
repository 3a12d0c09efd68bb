// Marks the types whose `==` or `<=>` may keep its operand. C++'s operator has only a reference, and must then find the
// pointer that owns it. For any other type, a pointer that owns nothing will do.
//
//     class Probe { @operator("==") eq(other: Probe) { last = other; ... } }
//  => `Probe` `keeps_operands`
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/analysis/ownership/escapes.hpp>
#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

class operand_marker {
 public:
  /// `takers` are the callables that an object may be passed to.
  operand_marker(store& ir, std::span<symbol const> takers)
      : ir_(ir), escapes_(ir, owning, takers, [](symbol /*member*/) { return std::span<symbol const>(); }) {}

  /// An override need not repeat which operator it is, so that goes by its name.
  void add_operator(symbol method) { operator_names_.insert(ir_[method].name); }

  /// Code that is not here may implement an open interface.
  void mark(symbol nominal) {
    bool const is_open = ir_[nominal].role == role::interface && !ir_[nominal].is(flags::sealed | flags::sum);
    if (is_open || has_keeping_body(nominal)) mark_with_sealed_supertypes(nominal);
  }

 private:
  /// Its own, or a default that it may inherit.
  bool has_keeping_body(symbol nominal) {
    if (settled_.insert(nominal)) {
      definition const& defined = ir_.definition_of(nominal);
      auto const inherits = [&](type above) { return has_keeping_body(ir_[above].declared); };
      if (std::ranges::any_of(defined.members, [&](symbol member) { return keeps(member); }) ||
          std::ranges::any_of(ir_[defined.supertypes], inherits)) {
        keepers_.insert(nominal);
      }
    }
    return keepers_.contains(nominal);
  }

  bool keeps(symbol member) const {
    definition const& defined = ir_.definition_of(member);
    return operator_names_.contains(ir_[member].name) && present(defined.body) &&
           std::ranges::any_of(ir_[defined.parameters], [&](symbol each) { return escapes_.is_kept(each); });
  }

  void mark_with_sealed_supertypes(symbol nominal) {
    if (ir_[nominal].is(keeps_operands)) return;
    ir_[nominal].traits.insert(keeps_operands);
    for (type const above : ir_[ir_.definition_of(nominal).supertypes]) {
      if (ir_[ir_[above].declared].is(flags::sealed | flags::sum)) mark_with_sealed_supertypes(ir_[above].declared);
    }
  }

  store& ir_;
  escapes escapes_;
  id_marks<symbol> settled_, keepers_;
  id_marks<name> operator_names_;
};

}  // namespace detail

struct kept_operands : pass {
  static constexpr std::string_view tag = "cpp_kept_operands";
  using keeps = set<form>;

  static void run(lowering<kept_operands>& make) {
    store& ir = make.ir;
    std::vector<symbol> takers, operators;
    auto const may_be_object = [&](symbol parameter) {
      return !is_basic(ir[parameter].type) || ir[parameter].type == type::any;
    };
    for_declarations(ir, [&](symbol id) {
      if (std::ranges::any_of(ir[ir.definition_of(id).parameters], may_be_object)) takers.push_back(id);
      if (ir[id].is(flags::equality | flags::ordering)) operators.push_back(id);
    });
    if (operators.empty()) return;
    detail::operand_marker marker(ir, takers);
    for (symbol const method : operators) marker.add_operator(method);
    for_declarations(ir, [&](symbol id) {
      if (is_nominal(ir[id].role)) marker.mark(id);
    });
  }
};

}  // namespace tempest::cpp
