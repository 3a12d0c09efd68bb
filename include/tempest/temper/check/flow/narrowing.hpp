// Tests for null, and which variables a test can narrow.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_narrowing {
  flow& flow_;
  blocks& blocks_;
  conversions& conversions_;
};

class narrowing : checker_part, needs_of_narrowing {
 public:
  narrowing(program_tables& tables, needs_of_narrowing const& needs)
      : checker_part(tables), needs_of_narrowing(needs) {}

  /// The variable that `value` reads, if tests of it narrow it.
  symbol narrowable_variable_of(ref value) {
    value = conversions_.without_narrowing(value);
    if (!ir.is<get>(value)) return symbol::none;
    symbol const variable = ir.as<get>(value).variable;
    return facts(variable).fixed && !is_nominal(ir[ir[variable].owner].role) ? variable : symbol::none;
  }

  outcome test_for_null(ref value) {
    value = conversions_.without_narrowing(value);
    type const of = ir.type_of(value);
    if (of == null_type()) return {blocks_.run_before(value, make.boolean(true))};
    if (!ir.types.is_nullable(of) && of != type::any && kind_of(of) != type_kind::parameter)
      return {blocks_.run_before(value, make.boolean(false))};
    outcome result{
        make(is_null{conversions_.settle(value)}, type::boolean), {}, {}, narrowable_variable_of(value), null_type()};
    if (present(result.tested) && ir.types.is_nullable(flow_.type_of(result.tested))) {
      result.no.push_back({result.tested, finding::kind::narrowed, ir.types.argument(of)});
    }
    return result;
  }

  /// `use(ref)` of the value if it is not null, else null. While `use` runs, the value's variable is narrowed.
  ref unless_null(ref value, auto use) {
    if (!ir.types.is_nullable(ir.type_of(value))) return use(value);
    word const mark = flow_.mark();
    flow_.learn(test_for_null(value).no);
    ref const result = conversions_.map_unless_null(value, use);
    flow_.forget(mark);
    return result;
  }
};

}  // namespace tempest::temper::detail
