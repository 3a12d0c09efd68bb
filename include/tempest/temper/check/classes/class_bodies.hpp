// Checks all the code in a class or interface.
#pragma once

#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/classes/class_rules.hpp>
#include <tempest/temper/check/classes/constructors.hpp>
#include <tempest/temper/check/classes/overrides.hpp>
#include <tempest/temper/check/expressions/strings.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/functions/functions.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>

namespace tempest::temper::detail {

struct needs_of_class_bodies {
  frame& frame_;
  unit_table& units_;
  frames& frames_;
  unset_variables& unset_variables_;
  strings& strings_;
  local_variables& locals_;
  functions& functions_;
  class_rules& class_rules_;
  overrides& overrides_;
  constructors& constructors_;
};

class class_bodies : checker_part, needs_of_class_bodies {
 public:
  class_bodies(program_tables& tables, needs_of_class_bodies const& needs)
      : checker_part(tables), needs_of_class_bodies(needs) {}

  void check(symbol nominal) {
    if (facts(nominal).is_fun) return;
    temporarily const place(make.at, ir[nominal].at);
    auto const no_text = strings_.suspend();
    std::vector<symbol> const members = ir.definition_of(nominal).members;
    constructors_.check(nominal);
    temporarily const inside(frame_, frames_.for_type(nominal));
    for (symbol const member : members) {
      if (ir[member].role != role::variable || facts(nominal).level == 0) continue;
      sequence code;
      locals_.check_static(member, code);
      unset_variables_.note_unordered_variable();
      units_.add_code(units_.current(), code);
    }
    for (symbol const member : members) {
      if (at(facts(member).source).kind == form::function && ir[member].role != role::constructor)
        functions_.check_function(member);
    }
    overrides_.add_pending(nominal);
    class_rules_.check_immutability(nominal);
    if (ir[nominal].is(flags::connected)) class_rules_.check_connected_class(nominal);
  }
};

}  // namespace tempest::temper::detail
