// For `generics`: the tables through which calls of an interface's members reach a class's.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::native::detail {

class table_maker {
 public:
  /// Reads the hierarchy, which erasure then removes.
  explicit table_maker(factory& make) : make_(make), ir_(make.ir) {
    for_declarations(ir_, [&](symbol id) {
      if (ir_[id].role == role::interface) interfaces_.push_back(id);
      if (ir_[id].role != role::class_ || !present(ir_.definition_of(id).supertypes)) return;
      classes_.push_back({id, {}, inherited_members(ir_, id)});
      for (type const above : ancestry(ir_, ir_[id].type)) {
        if (ir_[ir_[above].declared].role == role::interface) classes_.back().interfaces.push_back(ir_[above].declared);
      }
    });
  }

  void make_tables() {
    for (symbol const interface : interfaces_) {
      for (symbol const slot : slots_of(ir_, interface)) move_default(slot);
    }
    for (implementer const& each : classes_) make_tables(each);
  }

 private:
  struct implementer {
    symbol id;
    std::vector<symbol> interfaces;
    std::vector<inherited_member> members;
  };

  std::string title_of(symbol slot) const {
    role const kind = ir_[slot].role;
    return (kind == role::getter ? "get " : kind == role::setter ? "set " : "") + std::string(ir_.name_of(slot));
  }

  /// The slot itself is left abstract.
  void move_default(symbol slot) {
    definition& original = ir_.definition_of(slot);
    if (!present(original.body)) return;
    make_.at = ir_[slot].at;
    symbol const twin = declare_callable(make_, role::method, ir_[slot].owner, title_of(slot) + " default",
                                         ir_[original.parameters], result_of(ir_, slot), may_fail(ir_, slot));
    ir_[twin].flags = ir_[twin].flags | (ir_[slot].flags & flags::test_only);
    ir_.definition_of(twin).receiver = std::exchange(original.receiver, symbol::none);
    ir_.definition_of(twin).body = std::exchange(original.body, ref::none);
    original.parameters = ir_.sequence(copies_of(make_, original.parameters));
    defaults_[slot] = twin;
  }

  void make_tables(implementer const& each) {
    make_.at = ir_[each.id].at;
    names_.clear();
    for (inherited_member const& entry : each.members) implementations_[entry.member] = entry.implementation;
    std::vector<ref> tables;
    for (symbol const interface : each.interfaces) {
      std::vector<symbol> functions = slots_of(ir_, interface);
      for (symbol& slot : functions) slot = declare_bridge(each.id, slot);
      tables.push_back(make_(method_table{ir_[interface].type, ir_.sequence(functions)}, type::void_));
    }
    declare_tables(make_, each.id, tables);
  }

  /// A function with the slot's own signature, which converts to and from that of the class's member.
  symbol declare_bridge(symbol owner, symbol slot) {
    symbol const interface = ir_[slot].owner;
    std::vector<symbol> parameters = copies_of(make_, ir_.definition_of(slot).parameters);
    parameters.insert(parameters.begin(), make_.fresh("instance", ir_[interface].type, flags::none, role::parameter));
    std::string called = "as " + std::string(ir_.name_of(interface)) + ' ' + title_of(slot);
    while (!names_.insert(ir_.names.intern(called))) called += '_';
    type const result = result_of(ir_, slot);
    symbol const made = declare_callable(make_, role::function, owner, called, parameters, result, may_fail(ir_, slot));
    ir_[made].flags = ir_[made].flags | flags::private_;
    symbol const chosen = implementations_.at(slot);
    ref const work = call_member(present(defaults_.at(chosen)) ? defaults_.at(chosen) : chosen, parameters);
    // A member that never returns may stand for one that gives a value.
    ir_.definition_of(made).body = result == type::void_ ? make_.statements({work})
                                   : ir_.type_of(work) == type::void_
                                       ? make_.statements({work, make_(panic{}, type::never)})
                                       : make_.statements({make_.give(converted(make_, work, result))});
    return made;
  }

  ref call_member(symbol member, std::span<symbol const> parameters) {
    auto const pass_on = [&](std::size_t index, type as) {
      return converted(make_, make_.read(parameters[index]), as);
    };
    ref const receiver = pass_on(0, ir_[ir_[member].owner].type);
    if (ir_[member].role == role::field) {
      if (parameters.size() == 1) return make_(get_field{receiver, member}, ir_[member].type);
      return make_(set_field{receiver, member, pass_on(1, ir_[member].type)}, type::void_);
    }
    std::vector<ref> arguments;
    for (type const wanted : ir_.types.arguments(ir_[member].type)) {
      arguments.push_back(pass_on(arguments.size() + 1, wanted));
    }
    return make_(call_method{receiver, member, ir_.sequence(arguments)}, result_of(ir_, member));
  }

  factory& make_;
  store& ir_;
  std::vector<symbol> interfaces_;
  std::vector<implementer> classes_;
  symbol_map<symbol> defaults_, implementations_;
  id_marks<name> names_;
};

}  // namespace tempest::native::detail
