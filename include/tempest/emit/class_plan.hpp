// What a class or interface consists of and what it inherits, sorted for a printer.
//
//     class_planner planner(ir);                        // One for the whole program.
//     class_plan const plan = planner.plan_of(nominal);
//     for (symbol const field : plan.fields) ...
//     for (member_slot const& slot : plan.slots) ...    // Its methods and properties.
//     for (inherited_default const& each : plan.defaults) ...
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// All that a type has under one name: a method, or a property with one or both of its accessors.
struct member_slot {
  /// Each is the type's own member, else the default that a call reaches, else the nearest abstract member, else none.
  /// A field stands as its getter, and as its setter too if it is mutable.
  symbol method = symbol::none, getter = symbol::none, setter = symbol::none;
  bool is_own = false;  ///< Whether the type itself declares any of them.
  /// What the interfaces above declare under the name, nearest first: all that this overrides or implements.
  std::vector<inherited_member> inherited{};

  /// `wanted` is the role of a method, a getter or a setter.
  symbol part(role wanted) const {
    if (wanted == role::method) return method;
    return wanted == role::getter ? getter : setter;
  }

  symbol first_part() const {
    if (present(method)) return method;
    return present(getter) ? getter : setter;
  }
};

/// An interface's body that a call on the type reaches.
struct inherited_default {
  symbol member;
  /// Whether several supertypes meet here, and an interface that is not above this one declares the member too. Most
  /// targets then do not choose as Temper does, and the type must forward to the default.
  bool is_contested;
};

struct class_plan {
  symbol nominal = symbol::none;
  type self = type::none;  ///< The type as its own body sees it.
  bool is_class = false, is_generic = false;
  std::span<type const> supertypes;  ///< As written.
  std::span<symbol const> cases;     ///< The direct subtypes of a sum or a sealed interface, in source order.

  // What it declares, in source order.
  symbol constructor = symbol::none;
  bool has_working_constructor = false;  ///< Whether there is one that takes, stores or does anything.
  std::vector<symbol> members;           ///< All but the constructor.
  std::vector<symbol> fields, statics;
  bool has_static_variables = false;

  std::vector<member_slot> slots;  ///< Its own methods and properties, and then those that it only inherits.
  /// The methods that `==` and `<=>` call, and one that gives its text when called without arguments. Each is public,
  /// and may be inherited or none.
  symbol equality = symbol::none, ordering = symbol::none, to_string = symbol::none;

  // From `host_protocols`, for a target that names that pass.
  /// With an `equality`, what a hash that agrees with it combines. If there is nothing, the hash is 0. An object of
  /// another class may be equal, so the class itself is no part of it.
  std::vector<symbol> hashed;
  bool has_debug_form = false;
  std::vector<symbol> shown;  ///< The fields and getters that its debug form lists after its name.

  // What it inherits, nearest interface first.
  std::vector<type> bases;       ///< The supertypes, less those that another of them implies.
  std::vector<type> interfaces;  ///< All above it.
  std::vector<inherited_member> inherited;
  std::vector<inherited_default> defaults;
  /// Whether it is an interface far down a chain, whose one supertype has settled the rest. To keep work linear, such
  /// a plan lists no `interfaces`, and inherits only the members that the type declares again.
  bool is_abridged = false;

  pair_map<word> slot_indices;  ///< For `slot_of`.

  /// For a field, method or accessor that it declares or inherits.
  member_slot const& slot_of(symbol member) const { return slots[slot_indices.at(index_of(member), 0)]; }
};

/// The type of a member that the planned type declares or inherits, with the type arguments that it gives the owner.
inline type signature_in(store const& ir, class_plan const& plan, symbol member) {
  symbol const owner = ir[member].owner;
  if (owner == plan.nominal) return ir[member].type;
  return member_type(ir, member, supertype_of(ir, plan.self, owner));
}

/// What one of its properties holds.
inline type property_type(store const& ir, class_plan const& plan, member_slot const& property) {
  symbol const part = property.first_part();
  type const signature = signature_in(ir, plan, part);
  if (ir[part].role == role::field) return signature;
  return ir[part].role == role::getter ? ir[signature].result : ir.types.argument(signature);
}

/// Removes and returns the members at the front of `rest` that `interface` declares.
inline std::span<inherited_member const> take_members_of(type interface, std::span<inherited_member const>& rest) {
  auto const end =
      std::ranges::find_if(rest, [&](inherited_member const& each) { return each.interface != interface; });
  std::span<inherited_member const> const taken(rest.begin(), end);
  rest = rest.subspan(taken.size());
  return taken;
}

/// Keep one for a whole program, which must be named. A plan costs time in proportion to what it lists.
class class_planner {
 public:
  explicit class_planner(store const& ir) : cases(ir), ir_(ir), chains_(ir) {}

  sum_cases cases;

  class_plan plan_of(symbol nominal) {
    class_plan plan = own_plan_of(nominal);
    if (plan.supertypes.empty()) return plan;
    plan.is_abridged = is_deep_link(ir_, nominal);
    add_bases(plan);
    if (!plan.is_abridged) {
      plan.interfaces = ancestry(ir_, plan.self);
      plan.interfaces.erase(plan.interfaces.begin());
    }
    plan.inherited = chains_.unsettled_members(nominal);
    for (inherited_member const& entry : plan.inherited) {
      word const slot = add_to_slot(plan, present(entry.implementation) ? entry.implementation : entry.member);
      plan.slots[slot].inherited.push_back(entry);
      plan.slot_indices(index_of(entry.member), 0) = slot;
    }
    for (inherited_member const& entry : plan.inherited) {
      if (entry.member == entry.implementation) plan.defaults.push_back({entry.member, is_contested(plan, entry)});
    }
    return plan;
  }

  /// A plan that leaves out all that is inherited, for a record, or for a target whose runtime does the inheriting.
  class_plan own_plan_of(symbol nominal) {
    definition const& defined = ir_.definition_of(nominal);
    class_plan plan;
    plan.nominal = nominal;
    plan.self = ir_[nominal].type;
    plan.is_class = ir_[nominal].role == role::class_;
    plan.has_debug_form = ir_[nominal].is(trait::shown);
    plan.is_generic = present(defined.type_parameters);
    plan.supertypes = ir_[defined.supertypes];
    if (ir_[nominal].is(flags::sealed | flags::sum)) plan.cases = cases.of(nominal);
    slots_by_name_.reset(defined.members.size());
    for (symbol const member : defined.members) add_own(plan, member);
    return plan;
  }

 private:
  void add_own(class_plan& plan, symbol member) {
    role const kind = ir_[member].role;
    if (kind == role::constructor) {
      plan.constructor = member;
      plan.has_working_constructor = does_work(ir_.definition_of(member));
      return;
    }
    plan.members.push_back(member);
    if (!is_instance_member(kind)) {
      plan.statics.push_back(member);
      plan.has_static_variables = plan.has_static_variables || kind == role::variable;
      return;
    }
    if (kind == role::field) plan.fields.push_back(member);
    if (ir_[member].is(trait::hashed)) plan.hashed.push_back(member);
    if (ir_[member].is(trait::shown)) plan.shown.push_back(member);
    word const slot = add_to_slot(plan, member);
    plan.slots[slot].is_own = true;
    plan.slot_indices(index_of(member), 0) = slot;
  }

  bool does_work(definition const& constructor) const {
    ref const only = sole_part(ir_, constructor.body);
    bool const is_empty = ir_.is<construct>(only) && !present(ir_.as<construct>(only).values);
    return present(constructor.body) && (present(constructor.parameters) || !is_empty);
  }

  /// Returns the slot's index. Members that a pass made may share a name, but then differ in spelling.
  word add_to_slot(class_plan& plan, symbol member) {
    word& count = slots_by_name_(index_of(ir_[member].name), index_of(ir_.spelled(member)));
    if (count == 0) {
      plan.slots.emplace_back();
      count = count_of(plan.slots);
    }
    member_slot& slot = plan.slots[count - 1];
    if (!present(slot.getter) && can_implement(ir_[member], role::getter)) slot.getter = member;
    if (!present(slot.setter) && can_implement(ir_[member], role::setter)) slot.setter = member;
    if (!present(slot.method) && ir_[member].role == role::method) {
      slot.method = member;
      add_protocols(plan, member);
    }
    return count - 1;
  }

  void add_protocols(class_plan& plan, symbol method) const {
    declaration const& declared = ir_[method];
    if (declared.is(flags::private_)) return;
    auto const parameters = ir_[ir_.definition_of(method).parameters];
    bool const is_binary = parameters.size() == 1;
    if (!present(plan.equality) && is_binary && declared.is(flags::equality)) plan.equality = method;
    if (!present(plan.ordering) && is_binary && declared.is(flags::ordering)) plan.ordering = method;
    bool const needs_no_argument = parameters.empty() || ir_[parameters.front()].is(flags::optional);
    if (needs_no_argument && ir_[declared.type].result == type::string && ir_.name_of(method) == "toString") {
      plan.to_string = method;
    }
  }

  void add_bases(class_plan& plan) {
    above_.clear();
    above_of_ = symbol::none;
    if (plan.supertypes.size() > 1) {
      for (type const written : plan.supertypes) mark_above(ir_[written].declared);
    }
    for (type const written : plan.supertypes) {
      if (above_.insert(ir_[written].declared)) plan.bases.push_back(written);
    }
  }

  bool is_contested(class_plan const& plan, inherited_member const& chosen) {
    std::vector<inherited_member> const& namesakes = plan.slot_of(chosen.member).inherited;
    if (plan.supertypes.size() < 2 || namesakes.size() < 2) return false;
    symbol const owner = ir_[chosen.member].owner;
    if (std::exchange(above_of_, owner) != owner) {
      above_.clear();
      mark_above(owner);
    }
    return std::ranges::any_of(namesakes, [&](inherited_member const& other) {
      declaration const& rival = ir_[other.member];
      return rival.role == ir_[chosen.member].role && rival.owner != owner && !above_.contains(rival.owner);
    });
  }

  /// Adds to `above_` every interface above this one.
  void mark_above(symbol interface) {
    std::vector<symbol> pending{interface};
    while (!pending.empty()) {
      auto const supertypes = ir_[ir_.definition_of(pending.back()).supertypes];
      pending.pop_back();
      for (type const written : supertypes) {
        if (above_.insert(ir_[written].declared)) pending.push_back(ir_[written].declared);
      }
    }
  }

  store const& ir_;
  interface_chains chains_;
  pair_map<word> slots_by_name_;  ///< One more than a slot's index, by name and spelling.
  id_marks<symbol> above_;
  symbol above_of_ = symbol::none;  ///< The one interface that `above_` is about, if it is about one.
};

}  // namespace tempest
