// What Java makes of overriding, which needs one signature where Temper substitutes.
#pragma once

#include <string>
#include <string_view>

#include <tempest/analysis/spellings.hpp>
#include <tempest/backends/java/naming.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::java {

/// Keep one for a whole program.
///
/// A member takes its Java signature from its root: the most general member that it overrides. So an `Int` that
/// stands for the root's `T` stays boxed.
class member_facts {
 public:
  explicit member_facts(store& ir) : ir_(ir) {}

  /// A field is asked for as a getter or as a setter. One that overrides nothing is its own root.
  symbol root_of(symbol member, role as) {
    if (!is_instance_member(ir_[member].role)) return member;
    survey(ir_[member].owner);
    symbol const root = roots_[as == role::setter ? 1 : 0].at(member);
    return present(root) ? root : member;
  }
  symbol root_of(symbol member) { return root_of(member, ir_[member].role); }

  /// Of a function or a method, or of a property's accessor.
  std::string_view name_of(symbol member, role as) {
    symbol const root = root_of(member, as);
    if (as != role::getter && as != role::setter) return is_misfit(root) ? "toString$" : ir_.spelling(member);
    name& known = accessors_[as == role::setter ? 1 : 0][root];
    if (!present(known)) {
      known = ir_.names.intern(as == role::setter ? setter_spelling(ir_, naming, root)
                                                  : getter_spelling(ir_, naming, root));
    }
    return ir_[known];
  }

  /// Whether it has an overload for each optional parameter left out.
  bool has_overloads(symbol callable) {
    if (!is_public(ir_, callable) && ir_[callable].role != role::constructor) return false;
    return !is_to_string(callable) || ir_[ir_[callable].owner].role != role::interface;
  }

  /// An interface may declare `toString()`, but may not define it.
  bool is_default_to_string(symbol member) {
    return ir_[member].role == role::method && ir_[ir_[member].owner].role == role::interface &&
           !is_abstract(ir_, member) && !present(ir_.definition_of(member).parameters) &&
           name_of(member, role::method) == "toString";
  }

 private:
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

  void survey(symbol nominal) {
    if (!surveyed_.insert(nominal)) return;
    // The farthest interfaces come last.
    for (inherited_member const& entry : inherited_members(ir_, nominal)) {
      symbol const own = ir_[entry.implementation].owner == nominal
                             ? entry.implementation
                             : own_member(ir_, nominal, ir_[entry.member].role, ir_[entry.member].name);
      if (!present(own)) continue;
      symbol& root = roots_[ir_[entry.member].role == role::setter ? 1 : 0][own];
      if (!present(root) || ir_[ir_[entry.member].type].is_open != 0) root = entry.member;
    }
  }

  store& ir_;
  id_marks<symbol> surveyed_;
  id_map<symbol, symbol> roots_[2];
  id_map<symbol, name> accessors_[2];
};

}  // namespace tempest::java
