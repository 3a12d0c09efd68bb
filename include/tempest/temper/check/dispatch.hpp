// Hands each form of phrase to the part that checks it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/assignments.hpp>
#include <tempest/temper/check/expressions/casts.hpp>
#include <tempest/temper/check/expressions/lists.hpp>
#include <tempest/temper/check/expressions/objects.hpp>
#include <tempest/temper/check/expressions/operators.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/expressions/regex_literals.hpp>
#include <tempest/temper/check/expressions/strings.hpp>
#include <tempest/temper/check/flow/jumps.hpp>
#include <tempest/temper/check/functions/exits.hpp>
#include <tempest/temper/check/functions/functions.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/statements/branches.hpp>
#include <tempest/temper/check/statements/handlers.hpp>
#include <tempest/temper/check/statements/loops.hpp>
#include <tempest/temper/check/statements/statements.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>

namespace tempest::temper::detail {

inline ref dispatcher::check(id source, type want) {
  temporarily const place(make.at, at(source).where.begin);
  bool const is_trailing_block = at(source).kind == form::lambda && at(source).flagged;
  auto const deeper = depth_.add(is_trailing_block ? 0 : 1);
  // The parser's limit leaves out the declarations whose types are being inferred on the way here.
  if (depth_.exceeds(max_nesting + max_nesting / 4)) {
    return reporter_.fail("NestingTooDeep", at(source).where,
                          "this is nested too deeply, counting the variables whose types depend on it",
                          "give the variables on the way here their types");
  }
  ref const value = dispatch(source, want);
  if (bounds_.report_if_too_large(ir.type_of(value), at(source).where)) return reporter_.fail_quietly();
  return ir.type_of(value) == type::invalid ? blocks_.run_before(value, reporter_.fail_quietly()) : value;
}

inline ref dispatcher::check_operand(id source, type want) {
  ref const value = check(source, want);
  if (ir.type_of(value) != type::void_) return value;
  bool const lacks_else = at(source).kind == form::if_ || at(source).kind == form::when;
  return blocks_.run_before(
      value, reporter_.fail("VoidValue", at(source).where, "this gives no value",
                            lacks_else ? "every branch needs a value, and there must be an `else`" : ""));
}

inline ref dispatcher::check_as(id source, type to) {
  ref const value = to == type::void_ ? check(source, to) : check_operand(source, to);
  temporarily const place(make.at, at(source).where.begin);
  return conversions_.coerce(value, to, at(source).where);
}

inline ref dispatcher::check_block(id source, type want) {
  sequence code;
  ref const value = check_contents(code, source, want);
  return blocks_.finish(code, value);
}

inline ref dispatcher::check_contents(sequence& code, id source, type want) {
  return statements_.check_contents(code, source, want);
}

inline void dispatcher::check_statement(sequence& code, id source) { statements_.check_statement(code, source); }

inline ref dispatcher::dispatch(id source, type want) {
  phrase const& whole = at(source);
  type const hint = want == type::void_ ? type::none : want;
  switch (whole.kind) {
    case form::name: return reads_.read_name(scopes_.meaning_of(whole.text(0)), whole.text(0), whole.where, hint);
    case form::this_: return reads_.read_this(whole.where);
    case form::int32: return make.int32(static_cast<std::int32_t>(whole.fields[0]));
    case form::int64: return make.int64(static_cast<std::int64_t>(whole.bits()));
    case form::float64: return make.float64(std::bit_cast<double>(whole.bits()));
    case form::string: return strings_.check_string(whole, hint);
    case form::regex: return regex_literals_.check(std::array{std::string(ir[whole.text(0)])}, {}, whole.where);
    case form::list: return lists_.check_list(whole, hint);
    case form::object: return objects_.check_literal(whole, hint);
    case form::new_: return objects_.check_new(whole, hint);
    case form::lambda: return functions_.check_literal(source, hint);
    case form::prefix:
      if (whole.sign != tok::increment && whole.sign != tok::decrement) return operators_.check_prefix(whole);
      [[fallthrough]];
    case form::postfix:
    case form::assign: return assignments_.check_assignment(whole, want);
    case form::binary:
      return whole.sign == tok::orelse ? handlers_.check_orelse(whole, want)
                                       : operators_.check_chain(source, hint).value;
    case form::is: return operators_.check_condition(source).value;
    case form::as: return casts_.check_cast(whole);
    case form::member:
      if (meaning const found = annotations_.denotation_of(source); found.is != sense::none)
        return reads_.read_name(found, whole.text(1), whole.where, hint);
      return reads_.check_member_access(whole, hint);
    case form::instantiate:
    case form::nullable_type:
    case form::function_type: return calls_.check_type_as_value(source, hint);
    case form::call: return calls_.check_call(whole, hint);
    case form::index: return calls_.check_index(whole, hint);
    case form::block: return check_block(source, want);
    case form::if_: return branches_.check_if(whole, want);
    case form::when: return branches_.check_when(whole, want);
    case form::catch_: return handlers_.check_catch(whole, want);
    case form::while_:
    case form::do_while:
    case form::for_:
    case form::for_of: return loops_.check_loop(source, name::none);
    case form::labelled: return loops_.check_loop(whole.child(1), whole.text(0));
    case form::break_:
    case form::continue_: return jumps_.check_jump(whole);
    case form::return_: return exits_.check_return(whole);
    case form::throw_: return exits_.check_throw(whole);
    case form::yield:
    case form::await: return exits_.check_pause(whole);
    default: return reporter_.fail_quietly();
  }
}

}  // namespace tempest::temper::detail
