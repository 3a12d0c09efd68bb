// How Temper's classes and interfaces map to Python's: bases, slots and properties.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::python {

class class_facts {
 public:
  explicit class_facts(store& ir) : cases(ir), chains(ir), ir_(ir) {}

  sum_cases cases;
  interface_chains chains;

  /// The slot behind a field. It is the field's own name unless a property stands in front: to keep an exported
  /// field read-only, or to implement an interface's.
  name slot_of(symbol field) {
    if (!present(slots_.at(field))) assign_slots(ir_[field].owner);
    return slots_.at(field);
  }
  bool has_property(symbol field) { return slot_of(field) != ir_.spelled(field); }

  /// The interfaces above a type, in the order in which Python searches them. One order serves all types, so that
  /// Python can always merge those of a class's bases.
  std::vector<type> search_order(symbol nominal) {
    std::vector<type> above = ancestry(ir_, ir_[nominal].type);
    above.erase(above.begin());
    std::erase_if(above, [&](type each) { return ir_[each].kind != type_kind::nominal; });
    std::sort(above.begin(), above.end(), [&](type left, type right) {
      symbol const first = ir_[left].declared, second = ir_[right].declared;
      return std::pair(height_of(second), ir_.name_of(first)) < std::pair(height_of(first), ir_.name_of(second));
    });
    return above;
  }

  /// The bases that give a type its `search_order`: the first, if the rest are above it, and otherwise all.
  std::vector<type> bases_of(symbol nominal) {
    if (is_deep_link(ir_, nominal)) return {ir_[ir_.definition_of(nominal).supertypes].front()};
    std::vector<type> bases = search_order(nominal);
    if (!bases.empty() && height_of(ir_[bases.front()].declared) == bases.size()) bases.resize(1);
    return bases;
  }

  /// Whether host code cannot implement the interface.
  bool is_closed(symbol interface) const { return ir_[interface].is(flags::sealed) || !is_public(ir_, interface); }

  /// Whether `isinstance` goes through `ABCMeta`'s caches when it fails.
  bool has_slow_test(symbol nominal) {
    if (tests_.at(nominal) == test::unknown) {
      std::vector<type> const above = search_order(nominal);
      auto const closes = [&](type each) { return is_closed(ir_[each].declared); };
      tests_[nominal] = above.empty() || std::any_of(above.begin(), above.end(), closes) ? test::fast : test::slow;
    }
    return tests_.at(nominal) == test::slow;
  }

 private:
  enum class test : std::uint8_t { unknown, fast, slow };

  /// How many types it is: itself and those above it.
  word height_of(symbol nominal) {
    if (heights_.at(nominal) != 0) return heights_.at(nominal);
    auto const above = ir_[ir_.definition_of(nominal).supertypes];
    word const height =
        above.size() == 1 ? height_of(ir_[above.front()].declared) + 1 : count_of(ancestry(ir_, ir_[nominal].type));
    return heights_[nominal] = height;
  }

  void assign_slots(symbol owner) {
    auto const hide = [&](symbol field) { slots_[field] = ir_.names.intern(storage_spelling(ir_, naming, field)); };
    for (symbol const field : fields_of(ir_, owner)) {
      slots_[field] = ir_.spelled(field);
      if (is_public(ir_, field) && !ir_[field].is(flags::mutable_)) hide(field);
    }
    for (inherited_member const& entry : inherited_members(ir_, owner)) {
      if (ir_[entry.implementation].role == role::field) hide(entry.implementation);
    }
  }

  store& ir_;
  id_map<symbol, name> slots_;
  id_map<symbol, word> heights_;
  id_map<symbol, test> tests_;
};

}  // namespace tempest::python
