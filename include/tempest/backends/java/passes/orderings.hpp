// Decides which types are `Comparable`: those with a `<=>`, unless Java would refuse them or a type below them.
//
//     class Version { @operator("<=>") compare(other: Version): Int { ... } }
//  => class Version implements Comparable<Version>
//
// Java refuses a type, or a type parameter, that is `Comparable` in two ways. Nor can `compareTo` be added beside a
// public namesake that means something else.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

inline constexpr std::string_view compare_to = "compareTo";

/// What the method behind `==` or `<=>` takes, in the planned type.
inline type operand_type(store const& ir, class_plan const& plan, symbol method) {
  return ir.types.non_null(ir.types.argument(signature_in(ir, plan, method)));
}

inline bool is_ordering(store const& ir, symbol member) {
  return ir[member].is(flags::ordering) && !ir[member].is(flags::private_);
}

/// The method that `compareTo` calls, or none. An interface's comes first, as that interface may be `Comparable`.
inline symbol natural_ordering(store const& ir, class_plan const& plan) {
  for (inherited_member const& entry : plan.inherited) {
    if (is_ordering(ir, entry.member)) return plan.slot_of(entry.member).method;
  }
  return plan.ordering;
}

inline std::ptrdiff_t count_bases_with(store const& ir, class_plan const& plan, trait wanted) {
  return std::ranges::count_if(plan.bases, [&](type base) { return ir[ir[base].declared].is(wanted); });
}

class ordering_marker {
 public:
  explicit ordering_marker(store& ir) : ir_(ir), planner_(ir) {}

  void run() {
    bool has_any = false;
    for_declarations(ir_, [&](symbol id) { has_any = has_any || is_ordering(ir_, id); });
    if (!has_any) return;
    std::vector<class_plan> ordered;
    for_declarations(ir_, [&](symbol id) {
      for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) bar_if_bounds_clash(parameter);
      if (!is_nominal(ir_[id].role)) return;
      class_plan plan = planner_.plan_of(id);
      if (present(plan.ordering)) ordered.push_back(std::move(plan));
    });
    for (class_plan const& plan : ordered) bar_if_refused(plan);
    for (class_plan const& plan : ordered) {
      if (starts_comparable(plan)) starters_.insert(plan.nominal);
    }
    for (class_plan const& plan : ordered) mark(plan);
  }

 private:
  void bar_if_refused(class_plan const& plan) {
    symbol const chosen = natural_ordering(ir_, plan);
    type const operand = operand_type(ir_, plan, chosen);
    auto const is_rival = [&](symbol member) {
      return ir_[member].name != ir_[chosen].name && !ir_[member].is(flags::private_) &&
             meets_compare_to(member, operand);
    };
    auto const is_inherited_rival = [&](inherited_member const& entry) {
      return is_rival(entry.member) || (is_ordering(ir_, entry.member) && ir_[entry.member].name != ir_[chosen].name);
    };
    if (std::ranges::none_of(plan.members, is_rival) && std::ranges::none_of(plan.inherited, is_inherited_rival))
      return;
    barred_.insert(plan.nominal);
    for (type const above : plan.interfaces) barred_.insert(ir_[above].declared);
  }

  void bar_if_bounds_clash(symbol parameter) {
    if (ir_[ir_.definition_of(parameter).supertypes].size() < 2) return;
    auto const is_new_ordering = [&](symbol member) { return is_ordering(ir_, member) && !ir_[member].is(overrides); };
    auto const has_new_ordering = [&](type above) {
      return std::ranges::any_of(ir_.definition_of(ir_[above].declared).members, is_new_ordering);
    };
    std::vector<type> const bounds = ancestry(ir_, ir_[parameter].type);
    if (std::ranges::count_if(bounds, has_new_ordering) < 2) return;
    for (type const above : bounds) barred_.insert(ir_[above].declared);
  }

  /// Whether a call could mean either. One that takes a number or a string is a harmless overload.
  bool meets_compare_to(symbol member, type operand) const {
    bool const is_method = ir_[member].role == role::method || ir_[member].role == role::function;
    if (!is_method || ir_.spelling(member) != compare_to) return false;
    auto const parameters = ir_[ir_.definition_of(member).parameters];
    if (parameters.empty() || (parameters.size() > 1 && !ir_[parameters[1]].is(flags::optional))) return false;
    type const taken = ir_[parameters.front()].type;
    return ir_[operand].kind != type_kind::nominal || (taken != type::string && !is_primitive(taken));
  }

  /// Whether the type itself declares an ordering that can serve a `Comparable`.
  bool starts_comparable(class_plan const& plan) const {
    symbol const chosen = natural_ordering(ir_, plan);
    if (barred_.contains(plan.nominal) || ir_[chosen].owner != plan.nominal) return false;
    if (ir_[plan.nominal].is(flags::connected) || present(ir_.definition_of(chosen).type_parameters)) return false;
    type const operand = operand_type(ir_, plan, chosen);
    return ir_[operand].kind == type_kind::nominal || ir_[operand].kind == type_kind::parameter || operand == type::any;
  }

  /// Marks a type that starts a `Comparable`, or is below one.
  void mark(class_plan const& plan) {
    auto const starts_it = [&](type above) { return starters_.contains(ir_[above].declared); };
    if (!starters_.contains(plan.nominal) && std::ranges::none_of(plan.interfaces, starts_it)) return;
    ir_[plan.nominal].traits.insert(is_comparable);
    type const operand = operand_type(ir_, plan, natural_ordering(ir_, plan));
    for (symbol const member : plan.members) {
      if (!ir_[member].is(flags::private_) || !meets_compare_to(member, operand)) continue;
      ir_.add_attribute(member, name_key(ir_[member].role), "compareTo$");
    }
  }

  store& ir_;
  class_planner planner_;
  id_marks<symbol> barred_, starters_;
};

struct orderings : pass {
  static constexpr std::string_view tag = "java_orderings";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<orderings>& make) { ordering_marker(make.ir).run(); }
};

}  // namespace tempest::java
