// Settles each member's Java signature: its name, its overloads, and the slots that it inherits.
//
//     interface Box<T> { get item(): T }   class Count(public item: Int) extends Box<Int> {}
//  => the field `item` overrides, its getter is `getItem`, and that has the slots `()O`, so it gives an `Integer`
//
// Overriding needs one signature in Java, where Temper substitutes. Members that meet in some type form a family, whose
// signature is that of its roots, which override nothing. So an `Int` that stands for a root's `T` stays boxed, and so
// does another root's `Int` in the same place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::java {

/// Disjoint sets of members. A field is in one as a getter and in another as a setter.
class override_families {
 public:
  struct family {
    symbol root = symbol::none;  ///< None for a member that has nothing to do with an interface.
    type slots = type::none;
    bool has_more_roots = false;
  };

  explicit override_families(store const& ir) : ir_(ir), rows_(std::size_t{ir.symbol_count()} * 2) {}

  family& family_of(symbol member, role as) { return rows_[leader_of(member, as)].shared; }

  void join(symbol member, symbol overridden, role as) {
    word const from = leader_of(member, as), to = leader_of(overridden, as);
    if (from != to) rows_[from].parent = to;
  }

  /// Call it once every `join` is done.
  void add_root(symbol member) {
    family& shared = family_of(member, ir_[member].role);
    type const own = ir_[member].type;
    shared.has_more_roots = present(shared.root);
    // Only a getter that gives a Boolean in every root is spelled `isX`.
    if (!present(shared.root) || ir_[own].result != type::boolean) shared.root = member;
    shared.slots = present(shared.slots) ? merge_slots(shared.slots, own) : own;
  }

 private:
  struct row {
    word parent = 0;  ///< Zero in the row that leads its family. Only that one has `shared`.
    family shared;
  };

  word leader_of(symbol member, role as) {
    word at = index_of(member) * 2 + (as == role::setter ? 1 : 0);
    while (rows_[at].parent != 0) {
      word const parent = rows_[at].parent;
      if (rows_[parent].parent != 0) rows_[at].parent = rows_[parent].parent;
      at = parent;
    }
    return at;
  }

  type merge_slots(type left, type right) const {
    auto const common = [](type one, type other) { return one == other ? one : general_slot; };
    auto const others = ir_.types.arguments(right);
    std::vector<type> parameters;
    for (type const each : ir_.types.arguments(left)) {
      parameters.push_back(parameters.size() < others.size() ? common(each, others[parameters.size()]) : each);
    }
    return ir_.types.function(ir_.types.sequence(parameters), common(ir_[left].result, ir_[right].result));
  }

  store const& ir_;
  std::vector<row> rows_;
};

/// The opposite of `read_descriptor`.
inline std::string descriptor_of(store const& ir, type slot) {
  if (!is_function(ir, slot)) return {letter_of(slot)};
  type_shape const function = ir[ir.types.non_null(slot)];
  std::string text = "(";
  for (type const parameter : ir[function.arguments]) text += descriptor_of(ir, parameter);
  return text + ')' + descriptor_of(ir, function.result);
}

class signature_marker {
 public:
  explicit signature_marker(store& ir) : ir_(ir), families_(ir) {}

  void find_families() {
    class_planner planner(ir_);
    for_declarations(ir_, [&](symbol id) {
      if (!is_nominal(ir_[id].role) || !present(ir_.definition_of(id).supertypes)) return;
      class_plan const plan = planner.plan_of(id);
      for (member_slot const& slot : plan.slots) join_members(id, slot);
    });
    for_declarations(ir_, [&](symbol id) {
      if (is_overridable(ir_[id].role) && is_in_interface(id) && !ir_[id].is(overrides)) families_.add_root(id);
    });
  }

  void mark(symbol id) {
    role const kind = ir_[id].role;
    if (kind == role::field) return mark_field(id);
    if (kind == role::variable && is_nominal(ir_[ir_[id].owner].role)) return name_accessor(id, role::getter);
    if (!is_callable_member(kind)) return;
    mark_slots(id, kind);
    if (is_accessor(kind)) return name_accessor(id, kind);
    if (families_.family_of(id, kind).has_more_roots) ir_[id].traits.insert(has_several_roots);
    if (needs_overloads(id)) ir_[id].traits.insert(has_overloads);
    if (looks_like_to_string(id)) mark_to_string(id);
  }

 private:
  /// For a `toString` that cannot be `Object`'s.
  static constexpr std::string_view other_to_string = "toString$";

  bool is_in_interface(symbol member) const { return ir_[ir_[member].owner].role == role::interface; }

  void join_members(symbol nominal, member_slot const& slot) {
    for (inherited_member const& entry : slot.inherited) {
      if (ir_[entry.member].is(flags::private_)) continue;
      role const as = ir_[entry.member].role;
      symbol const reached = slot.part(as);
      if (ir_[reached].owner == nominal) ir_[reached].traits.insert(overriding_trait(ir_, reached, as));
      families_.join(reached, entry.member, as);
    }
  }

  void mark_field(symbol id) {
    if (ir_.spelling(id) == "toString" && is_record(ir_, ir_[id].owner)) {
      ir_.add_attribute(id, name_key(role::field), other_to_string);
    }
    for (role const as : {role::getter, role::setter}) {
      bool const implements = ir_[id].is(overriding_trait(ir_, id, as));
      if (implements) mark_slots(id, as);
      if (implements || (can_implement(ir_[id], as) && is_public(ir_, id))) name_accessor(id, as);
    }
  }

  void mark_slots(symbol member, role as) {
    type const slots = families_.family_of(member, as).slots;
    bool const is_own = slots == ir_[member].type && as == ir_[member].role;
    if (present(slots) && !is_own) ir_.add_attribute(member, slots_key(as), descriptor_of(ir_, slots));
  }

  void name_accessor(symbol member, role as) {
    symbol const root = families_.family_of(member, as).root, model = present(root) ? root : member;
    ir_.add_attribute(member, name_key(as),
                      as == role::setter ? setter_spelling(ir_, naming, model) : getter_name(model));
  }

  /// The getter of a Boolean `isHigh` has the property's own spelling, which `naming` has kept from every method.
  std::string getter_name(symbol property) const {
    std::string const usual = getter_spelling(ir_, naming, property);
    std::string_view const own = ir_.spelling(property);
    bool const is_question = own.size() > 2 && own.starts_with("is") && ascii::is_upper(own[2]);
    return is_question && usual.starts_with("is") ? std::string(own) : usual;
  }

  bool needs_overloads(symbol callable) const {
    auto const parameters = ir_[ir_.definition_of(callable).parameters];
    if (parameters.empty() || !ir_[parameters.back()].is(flags::optional)) return false;
    if (looks_like_to_string(callable) && is_in_interface(callable)) return false;
    return is_public(ir_, callable) || ir_[callable].role == role::constructor || ir_[callable].is(has_several_roots);
  }

  /// Whether a call of it may look like one of `Object.toString`.
  bool looks_like_to_string(symbol callable) const {
    if (ir_.spelling(callable) != "toString") return false;
    auto const parameters = ir_[ir_.definition_of(callable).parameters];
    return parameters.empty() || ir_[parameters.front()].is(flags::optional);
  }

  void mark_to_string(symbol callable) {
    declaration& declared = ir_[callable];
    if (declared.role != role::method || declared.is(flags::private_) || ir_[declared.type].result != type::string) {
      return ir_.add_attribute(callable, name_key(declared.role), other_to_string);
    }
    if (is_in_interface(callable) && !is_abstract(ir_, callable) && !present(ir_.definition_of(callable).parameters)) {
      declared.traits.insert(is_default_to_string);
    }
  }

  store& ir_;
  override_families families_;
};

struct member_signatures : pass {
  static constexpr std::string_view tag = "java_member_signatures";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<member_signatures>& make) {
    signature_marker marker(make.ir);
    marker.find_families();
    for_declarations(make.ir, [&](symbol id) { marker.mark(id); });
  }
};

}  // namespace tempest::java
