// For `qualifying`: names what a header offers beside a type, so that C code can compare, sort, hash and tell it apart.
//
//     @auto("==") export sealed interface Rule    class Percent extends Rule
//  => flags_Rule_equals, flags_Rule_hash, flags_Rule_case, flags_Rule_case_of, flags_Rule_PERCENT
//
// Each name is an attribute of the type, which lacks it if the type has no such companion.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/c/tables/companions.hpp>
#include <tempest/ir/native_values.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::c::detail {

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

}  // namespace tempest::c::detail
