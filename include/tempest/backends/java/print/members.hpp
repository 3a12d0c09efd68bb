// What Java makes of overriding, which needs one signature where Temper substitutes.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/java/print/functions.hpp>
#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::java {

/// Keep one for a whole program. A field is asked about `as` a getter or as a setter.
///
/// Members that meet in some type form a family, with one Java signature: that of its roots, which override nothing.
/// So an `Int` that stands for a root's `T` stays boxed, and so does another root's `Int` in the same place.
class member_facts : public class_planner {
 public:
  explicit member_facts(store const& ir) : class_planner(ir), ir_(ir), rows_(std::size_t{ir.symbol_count()} * 2) {
    for_declarations(ir, [&](symbol id) {
      if (!is_nominal(ir[id].role) || !present(ir.definition_of(id).supertypes)) return;
      class_plan const plan = plan_of(id);
      for (member_slot const& slot : plan.slots) join_members(id, slot);
    });
    for_declarations(ir, [&](symbol id) {
      if (is_instance_member(ir[id].role) && ir[ir[id].owner].role == role::interface && !overrides(id)) add_root(id);
    });
  }

  bool overrides(symbol member, role as = role::none) const { return rows_[key(member, as)].overrides; }
  bool has_several_roots(symbol member) { return family(member, role::none).has_several_roots; }

  /// A function type, whose parts are the slots of the parameters and the result.
  type slots_of(symbol member, role as = role::none) {
    type const shared = family(member, as).slots;
    return present(shared) ? shared : ir_[member].type;
  }

  /// Of a function or a method, or of a property's accessor.
  std::string_view name_of(symbol member, role as) {
    if (!is_accessor(as)) return is_misfit(member) ? "toString$" : ir_.spelling(member);
    row& shared = family(member, as);
    if (!present(shared.accessor)) {
      symbol const root = present(shared.root) ? shared.root : member;
      shared.accessor = accessor_names_.intern(as == role::setter ? setter_spelling(ir_, naming, root)
                                                                  : getter_spelling(ir_, naming, root));
    }
    return accessor_names_[shared.accessor];
  }

  /// A record's component may not be called `toString`.
  std::string_view field_name(symbol field) const {
    std::string_view const spelling = ir_.spelling(field);
    return spelling == "toString" && is_record(ir_, ir_[field].owner) ? "toString$" : spelling;
  }

  /// Whether it has an overload for each optional parameter left out.
  bool has_overloads(symbol callable) {
    bool const is_wanted =
        is_public(ir_, callable) || ir_[callable].role == role::constructor || has_several_roots(callable);
    return is_wanted && (!is_to_string(callable) || ir_[ir_[callable].owner].role != role::interface);
  }

  /// An interface may declare `toString()`, but may not define it.
  bool is_default_to_string(symbol member) const {
    return is_to_string(member) && !is_misfit(member) && ir_[ir_[member].owner].role == role::interface &&
           !is_abstract(ir_, member) && !present(ir_.definition_of(member).parameters);
  }

 private:
  struct row {
    word parent = 0;  ///< Zero in the row that stands for the family, which has the fields after `overrides`.
    bool overrides = false, has_several_roots = false;
    symbol root = symbol::none;
    type slots = type::none;
    name accessor = name::none;
  };

  word key(symbol member, role as) const {
    return index_of(member) * 2 + (as == role::setter && ir_[member].role == role::field ? 1 : 0);
  }

  word leader(word at) {
    while (rows_[at].parent != 0) {
      word const parent = rows_[at].parent;
      if (rows_[parent].parent != 0) rows_[at].parent = rows_[parent].parent;
      at = parent;
    }
    return at;
  }

  row& family(symbol member, role as) { return rows_[leader(key(member, as))]; }

  void join_members(symbol nominal, member_slot const& slot) {
    for (inherited_member const& entry : slot.inherited) {
      if (ir_[entry.member].is(flags::private_)) continue;
      role const as = ir_[entry.member].role;
      symbol const reached = slot.part(as);
      if (ir_[reached].owner == nominal) rows_[key(reached, as)].overrides = true;
      word const from = leader(key(reached, as)), to = leader(key(entry.member, as));
      if (from != to) rows_[from].parent = to;
    }
  }

  void add_root(symbol member) {
    row& shared = family(member, role::none);
    shared.has_several_roots = present(shared.root);
    // Only a getter that gives a Boolean in every root is spelled `isX`.
    if (!present(shared.root) || ir_[ir_[member].type].result != type::boolean) shared.root = member;
    shared.slots = present(shared.slots) ? merged(shared.slots, ir_[member].type) : ir_[member].type;
  }

  type merged(type left, type right) {
    auto const common = [](type one, type other) { return one == other ? one : general_slot; };
    std::vector<type> parameters;
    for (type const each : ir_.types.arguments(left)) {
      auto const others = ir_.types.arguments(right);
      parameters.push_back(parameters.size() < others.size() ? common(each, others[parameters.size()]) : each);
    }
    return ir_.types.function(ir_.types.sequence(parameters), common(ir_[left].result, ir_[right].result));
  }

  /// Whether a call of it may look like one of `Object.toString`.
  bool is_to_string(symbol callable) const {
    if (ir_.spelling(callable) != "toString") return false;
    auto const parameters = ir_[ir_.definition_of(callable).parameters];
    return parameters.empty() || ir_[parameters.front()].is(flags::optional);
  }

  bool is_misfit(symbol callable) const {
    declaration const& declared = ir_[callable];
    return is_to_string(callable) &&
           (declared.role != role::method || declared.is(flags::private_) || ir_[declared.type].result != type::string);
  }

  store const& ir_;
  name_table accessor_names_;
  std::vector<row> rows_;  ///< Two for each symbol. The second is for a field as a setter.
};

}  // namespace tempest::java
