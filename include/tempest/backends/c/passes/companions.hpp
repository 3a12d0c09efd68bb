// For `qualifying`: names what a header offers beside a type, so that C code can compare, sort, hash and tell it apart.
//
//     @auto("==") export sealed interface Rule    class Percent extends Rule
//  => flags_Rule_equals, flags_Rule_hash, flags_Rule_case, flags_Rule_case_of, flags_Rule_PERCENT
//
// Each name is an attribute of the type, which lacks it if the type has no such companion.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/c/passes/host_views.hpp>
#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/ir/native_values.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::c {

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

namespace detail {

class companion_namer {
 public:
  /// `claim(owner, wanted)` takes a free name that is like the one wanted.
  companion_namer(store& ir, std::function<std::string(symbol, std::string const&)> claim)
      : ir_(ir), claim_(std::move(claim)) {}

  /// For a type that is linked, and has its own name.
  void name_companions(symbol nominal) {
    if (native::is_scalar(ir_, ir_[nominal].type) || ir_[nominal].is(flags::connected)) return;
    if (symbol const equality = operator_method(ir_, nominal, equality_key); present(equality)) {
      if (ir_.spelling(equality) != usual_name(nominal, "equals")) add(nominal, equals_key, "equals");
      add(nominal, hash_key, "hash");
    }
    if (present(operator_method(ir_, nominal, ordering_key))) add(nominal, order_key, "order");
    std::vector<symbol> const cases = linked_cases(ir_, nominal);
    if (cases.empty()) return;
    add(nominal, case_type_key, "case");
    add(nominal, case_of_key, "case_of");
    for (symbol const below : cases) {
      std::string const wanted = usual_name(nominal, to_identifier(ir_.name_of(below), letter_case::upper_snake));
      ir_.add_attribute(below, case_constant_key(ir_, nominal), claim_(nominal, wanted));
    }
  }

 private:
  std::string usual_name(symbol nominal, std::string_view ending) const {
    return std::string(ir_.spelling(nominal)).append("_").append(ending);
  }

  void add(symbol nominal, std::string_view key, std::string_view ending) {
    ir_.add_attribute(nominal, key, claim_(nominal, usual_name(nominal, ending)));
  }

  store& ir_;
  std::function<std::string(symbol, std::string const&)> claim_;
};

}  // namespace detail
}  // namespace tempest::c
