// Checks the expressions that leave a function, for good or for a while: `return`, `throw`, `yield` and `await`.
#pragma once

#include <string_view>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/construction.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_errors.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_exits {
  frame& frame_;
  reporter& reporter_;
  subtyping& subtyping_;
  blocks& blocks_;
  conversions& conversions_;
  bubbles& bubbles_;
  dispatcher& dispatcher_;
  bounds& bounds_;
  uses& uses_;
  core_errors& core_errors_;
};

class exits : checker_part, needs_of_exits {
 public:
  exits(program_tables& tables, needs_of_exits const& needs) : checker_part(tables), needs_of_exits(needs) {}

  ref check_return(phrase const& whole) {
    id const written = whole.child(0);
    if (frame_.is_top) return reporter_.fail("BadJump", whole.where, "`return` is only allowed in a function");
    ref value = present(written) ? dispatcher_.check(written, frame_.result == type::void_ ? type::none : frame_.result)
                                 : make.statements({});
    if (ends(value)) return value;
    if (!present(frame_.result)) frame_.result = subtyping_.settle(ir.type_of(value));
    if (frame_.result == type::void_) {
      if (ir.type_of(value) != type::void_ && !present(frame_.yields)) {
        return blocks_.run_before(
            value, reporter_.fail("TypeMismatch", at(written).where,
                                  formatted("this function gives no value, but this is {}", shown(ir.type_of(value))),
                                  frame_.first_target != 0 || frame_.level > 2
                                      ? "`return` leaves only the nearest function or block lambda"
                                      : ""));
      }
      bool const is_early = frame_.building != nullptr && frame_.building->is_return_early();
      return blocks_.run_before(value, is_early ? frame_.building->return_early(whole.where) : make.give());
    }
    sequence code;
    blocks_.append_return(
        code, conversions_.coerce(value, frame_.result, present(written) ? at(written).where : whole.where));
    return blocks_.finish_ending(code);
  }

  ref check_throw(phrase const& whole) {
    ref const value = dispatcher_.check_operand(whole.child(0));
    if (ends(value)) return value;
    type const thrown = ir.type_of(value);
    if (!bounds_.check_thrown_type(thrown, at(whole.child(0)).where))
      return blocks_.run_before(value, reporter_.fail_quietly());
    uses_.note_type(core_errors_.use_root());
    type const nominal = subtyping_.error_type_of(thrown);
    uses_.note_type(nominal);
    ref const made = make(bubble{conversions_.convert(value, nominal)}, type::never);
    return bubbles_.guard(made, whole.where, as_thrown(ir, thrown));
  }

  ref check_pause(phrase const& whole) {
    std::string_view const keyword = whole.kind == form::yield ? "`yield`" : "`await`";
    if (!present(frame_.yields)) {
      return reporter_.fail("BadPause", whole.where,
                            formatted("{} is only allowed directly in a function that extends `GeneratorFn`", keyword));
    }
    type const item = ir.types.argument(frame_.yields);
    if (whole.kind == form::yield) {
      ref const value = present(whole.child(0))
                            ? dispatcher_.check_as(whole.child(0), item)
                            : conversions_.coerce(make.apply(op::empty, {}, type::empty), item, whole.where);
      return blocks_.cut_short(make(yield{value}, type::void_));
    }
    ref const promise = dispatcher_.check_operand(whole.child(0));
    if (ends(promise)) return promise;
    if (kind_of(ir.type_of(promise)) != type_kind::promise) {
      return reporter_.fail("TypeMismatch", at(whole.child(0)).where,
                            formatted("expected a `Promise`, but this is {}", shown(ir.type_of(promise))));
    }
    if (item != type::empty)
      return reporter_.fail("BadPause", whole.where,
                            "`await` is only allowed in a generator of `Empty`, such as an `async` block");
    ref const made = make(await{promise}, ir.types.argument(ir.type_of(promise)));
    return bubbles_.guard(made, whole.where, core_errors_.thrown_by(made));
  }
};

}  // namespace tempest::temper::detail
