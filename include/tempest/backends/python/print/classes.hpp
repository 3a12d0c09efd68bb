// How Temper's classes and interfaces map to Python's: bases, slots and properties.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::python {

inline bool is_error_root(store const& ir, class_plan const& plan) {
  return ir[plan.nominal].is(flags::error) && plan.supertypes.empty();
}

class class_facts : public class_planner {
 public:
  explicit class_facts(store const& ir) : class_planner(ir), ir_(ir) {}

  /// Puts a property in front of each field that is exported and read-only, or that implements an interface's.
  /// One that has a guard has a property anyway.
  void start_class(class_plan const& plan) {
    for (symbol const field : plan.fields) {
      if (is_guarded(ir_, field)) continue;
      auto const is_implemented = [&](inherited_member const& entry) { return entry.implementation == field; };
      bool const is_read_only = is_public(ir_, field) && !ir_[field].is(flags::mutable_);
      if (is_read_only || std::ranges::any_of(plan.slot_of(field).inherited, is_implemented)) {
        hidden_fields_[field] = storage_names_.intern(storage_spelling(ir_, naming, field));
      }
    }
  }

  /// For a field of the class being written, or one that has a guard.
  bool has_property(symbol field) const { return is_guarded(ir_, field) || present(hidden_fields_.at(field)); }
  std::string_view storage_of(symbol field) {
    if (!has_property(field)) return ir_.spelling(field);
    if (!present(hidden_fields_.at(field))) {
      hidden_fields_[field] = storage_names_.intern(derived_spelling(ir_, naming, unchecked_storage, field));
    }
    return storage_names_[hidden_fields_.at(field)];
  }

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
  std::vector<type> bases_of(class_plan const& plan) {
    if (plan.is_abridged) return plan.bases;
    std::vector<type> bases = search_order(plan.nominal);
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

  store const& ir_;
  name_table storage_names_;
  id_map<symbol, name> hidden_fields_;  ///< Their names in `storage_names_`.
  id_map<symbol, word> heights_;
  id_map<symbol, test> tests_;
};

}  // namespace tempest::python
