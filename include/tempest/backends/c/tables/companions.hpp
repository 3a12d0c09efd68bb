// The attributes in which `host_views` and `qualifying` note what a header offers beside a type, and how to read them.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/ir/native_values.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::c {

/// The attributes that name the method of `==` and of `<=>`, if it can compare two objects of the type.
inline constexpr std::string_view equality_key = "c.equality", ordering_key = "c.ordering";

/// The attribute that each direct subtype of this sealed interface has.
inline std::string case_mark_key(store const& ir, symbol sealed) {
  return "c.case_in." + std::string(ir.name_of(sealed));
}

inline constexpr std::string_view equals_key = "c.equals", order_key = "c.order", hash_key = "c.hash",
                                  case_type_key = "c.case", case_of_key = "c.case_of";

/// The attribute of a case that has its constant in the `enum` of this sealed interface.
inline std::string case_constant_key(store const& ir, symbol sealed) {
  return "c.constant_in." + std::string(ir.name_of(sealed));
}

/// The direct subtypes of a sealed interface. Nothing unless the header declares them all.
inline std::vector<symbol> linked_cases(store const& ir, symbol nominal) {
  std::vector<symbol> cases;
  if (ir[nominal].role != role::interface || !ir[nominal].is(has_cases)) return cases;
  std::string const key = case_mark_key(ir, nominal);
  std::ranges::copy_if(ir.definition_of(ir[nominal].owner).members, std::back_inserter(cases),
                       [&](symbol below) { return !ir.attribute_of(below, key).empty(); });
  if (!std::ranges::all_of(cases, [&](symbol below) { return ir[below].is(linked); })) cases.clear();
  return cases;
}

/// The function of the header that an attribute such as `equality_key` names: the type's own, or an interface's. None
/// if there is none that cannot fail.
inline symbol operator_method(store const& ir, symbol nominal, std::string_view key) {
  std::string_view const called = ir.attribute_of(nominal, key);
  if (called.empty()) return symbol::none;
  std::vector<symbol> owners{nominal};
  for (ref const table : native::tables_of(ir, nominal)) {
    owners.push_back(ir[ir.as<native::method_table>(table).interface].declared);
  }
  for (symbol const owner : owners) {
    for (symbol const member : ir.definition_of(owner).members) {
      bool const is_wanted = ir[member].role == role::method && ir.name_of(member) == called;
      if (is_wanted && ir[member].is(linked) && !native::may_fail(ir, member)) return member;
    }
  }
  return symbol::none;
}

}  // namespace tempest::c
