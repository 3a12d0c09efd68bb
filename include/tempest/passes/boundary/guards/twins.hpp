// For `guards`: splits a callable into the entry that host code calls, and the twin that has its body.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/passes/rewriting/transplant.hpp>

namespace tempest::detail {

class twin_maker {
 public:
  explicit twin_maker(factory& make) : make_(make), ir_(make.ir) {
    for_declarations(ir_, [&](symbol id) { taken_.insert(ir_[id].name); });
  }

  /// None unless `declare` has been called for it.
  symbol of(symbol entry) const { return twins_.at(entry); }

  /// The twin is hidden, and has nothing but its signature until `split`.
  symbol declare(symbol entry) {
    if (present(of(entry))) return of(entry);
    declaration twin = ir_[entry];
    twin.name = twin_name(entry);
    if (twin.role != role::function) twin.role = role::method;
    twin.flags = (twin.flags & flags::test_only) | flags::synthetic;
    if (is_nominal(ir_[twin.owner].role)) twin.flags = twin.flags | flags::private_;
    twin.traits = {};
    twin.traits.insert(trait::unguarded);
    entries.push_back(entry);
    return twins_[entry] = ir_.declare(twin);
  }

  /// Lets code outside its module or its type call it.
  void share(symbol twin) {
    declaration& declared = ir_[twin];
    bool const is_of_module = ir_[declared.owner].role == role::module;
    declared.flags = is_of_module ? declared.flags | flags::exported : declared.flags - flags::private_;
  }

  /// Moves the body to the twin. The entry gets a call of the twin, or if `keeps_copy` a copy of the body.
  void split(symbol entry, bool keeps_copy) {
    definition& outer = ir_.definition_of(entry);
    definition& inner = ir_.definition_of(of(entry));
    inner.type_parameters = outer.type_parameters;
    inner.parameters = outer.parameters;
    inner.receiver = outer.receiver;
    inner.body = outer.body;
    inner.throws = outer.throws;
    if (keeps_copy) return copy_code(ir_, inner, outer);
    copy_signature(entry);
    if (present(inner.body)) outer.body = call_of_twin(entry);
  }

  /// Moves each twin to just after its entry, and forgets the entries.
  void put_in_order() {
    id_marks<symbol> owners;
    for (symbol const entry : std::exchange(entries, {})) {
      if (!owners.insert(ir_[entry].owner)) continue;
      auto& members = ir_.definition_of(ir_[entry].owner).members;
      for (symbol const id : std::exchange(members, {})) {
        if (!ir_[id].is(trait::unguarded)) members.push_back(id);
        if (present(of(id))) members.push_back(of(id));
      }
    }
  }

  std::vector<symbol> entries;  ///< Those that have a twin.

 private:
  /// Overriding goes by name, so it is one that nothing in the source has.
  name twin_name(symbol entry) {
    std::string text(ir_.name_of(entry));
    text += ir_[entry].role == role::setter ? "SetUnchecked" : "Unchecked";
    while (taken_.contains(ir_.names.intern(text))) text += '2';
    return ir_.names.intern(text);
  }

  /// Gives the entry type parameters, parameters and a receiver of its own.
  void copy_signature(symbol entry) {
    definition& outer = ir_.definition_of(entry);
    auto const generics = ir_[outer.type_parameters];
    std::vector<symbol> copies;
    std::vector<type> arguments;
    for (symbol const each : generics) {
      copies.push_back(ir_.declare(ir_[each]));
      arguments.push_back(ir_[copies.back()].type);
      ir_[each].owner = of(entry);
    }
    auto const moved = [&](type written) { return substitute(ir_, written, generics, arguments); };
    for (std::size_t index = 0; index < copies.size(); ++index) {
      std::vector<type> bounds;
      for (type const bound : ir_[ir_.definition_of(generics[index]).supertypes]) bounds.push_back(moved(bound));
      ir_.definition_of(copies[index]).supertypes = ir_.types.sequence(bounds);
      ir_.definition_of(copies[index]).attributes = ir_.definition_of(generics[index]).attributes;
    }
    outer.type_parameters = ir_.sequence(copies);
    ir_[entry].type = moved(ir_[entry].type);
    if (present(outer.throws)) outer.throws = moved(outer.throws);
    std::vector<symbol> parameters;
    for (symbol const each : ir_[outer.parameters]) {
      declaration copy = ir_[each];
      copy.type = moved(copy.type);
      copy.flags = copy.flags - flags::mutable_;
      parameters.push_back(ir_.declare(copy));
    }
    outer.parameters = ir_.sequence(parameters);
    if (present(outer.receiver)) outer.receiver = ir_.declare(ir_[outer.receiver]);
  }

  ref call_of_twin(symbol entry) {
    definition const& outer = ir_.definition_of(entry);
    make_.at = ir_[entry].at;
    std::vector<ref> values;
    for (symbol const each : ir_[outer.parameters]) values.push_back(make_.read(each));
    std::vector<type> arguments;
    for (symbol const each : ir_[outer.type_parameters]) arguments.push_back(ir_[each].type);
    list const given = ir_.sequence(values);
    types const instance = ir_.types.sequence(arguments);
    type const result = ir_[ir_[entry].type].result;
    ref const called = present(outer.receiver)
                           ? make_(call_method{make_.read(outer.receiver), of(entry), given, instance}, result)
                           : make_(call{of(entry), given, instance}, result);
    return make_.statements({result == type::void_ || result == type::never ? called : make_.give(called)});
  }

  factory& make_;
  store& ir_;
  id_marks<name> taken_;
  symbol_map<symbol> twins_;
};

}  // namespace tempest::detail
