// Makes the node for a call whose callee, arguments and type arguments are all known.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/core_calls.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_errors.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/constants.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_call_emitter {
  frame& frame_;
  uses& uses_;
  blocks& blocks_;
  constants& constants_;
  conversions& conversions_;
  bubbles& bubbles_;
  core_calls& core_calls_;
  core_errors& core_errors_;
};

class call_emitter : checker_part, needs_of_call_emitter {
 public:
  call_emitter(program_tables& tables, needs_of_call_emitter const& needs)
      : checker_part(tables), needs_of_call_emitter(needs) {}

  ref emit(callee const& target, refs& values, type_list const& solution, span where) {
    symbol_facts& known = facts(target.target);
    if (present(target.target)) uses_.note(target.target);
    note_error_arguments(target, solution);
    if (ir[target.target].role == role::local_function && known.state == progress::waiting) known.used_early = true;
    type const thrown = target.solver.thrown_by(target.signature, solution);
    // An override that is written not to bubble may bubble in the IR, where it has the inherited signature.
    bool const only_seems_to_bubble =
        thrown == type::never || ir[ir[target.target].type].bubbles > ir[target.signature].bubbles;
    ref made = only_seems_to_bubble ? emit_sure_call(target, values, solution)
                                    : emit_call(target, target.receiver, values, solution);
    if (known.is_narrower && !ends(made)) made = with_written_result(made, result_of(target, solution));
    if (ir[target.signature].bubbles != 0 && !only_seems_to_bubble && !frame_.failures.ignores_types())
      made = guard(target, made, thrown, where);
    if (!known.never_returns) return made;
    return blocks_.run_before(made, make(panic{named("a function that never returns has returned")}, type::never));
  }

  /// Records the use of each error type that was inferred as a type argument, and that the IR will name.
  void note_error_arguments(callee const& target, type_list const& solution) {
    for (word index = 0; index < solution.size(); ++index) {
      symbol_facts const& known = facts(target.solver.parameters()[index]);
      if (known.is_thrown && !known.is_only_thrown) uses_.note_type(solution[index]);
    }
  }

 private:
  type result_of(callee const& target, type_list const& solution) const {
    return target.solver.instantiate(ir[target.signature].result, solution);
  }

  ref with_written_result(ref made, type result) {
    return ir.type_of(made) == result ? made : conversions_.narrow(made, result);
  }

  ref emit_call(callee const& target, ref receiver, refs& values, type_list const& solution) {
    symbol_facts const& known = facts(target.target);
    type const result = known.is_narrower ? target.solver.instantiate(ir[ir[target.target].type].result, solution)
                                          : result_of(target, solution);
    types const type_arguments = ir.types.sequence(std::span(solution).subspan(target.own_from));
    ref made = ref::none;
    if (target.how == callee::kind::core) {
      made = core_calls_.emit(*target.row, values, result);
    } else if (known.operation != 0) {
      made = make(operation{op{known.operation - 1U}, ir.sequence(values)}, result);
    } else if (target.how == callee::kind::method) {
      made = make(call_method{receiver, target.target, ir.sequence(values), type_arguments}, result);
    } else if (target.how == callee::kind::value) {
      made = make(call_value{receiver, ir.sequence(values)}, result);
    } else if (ir[target.target].role == role::constructor) {
      made = make(new_{target.target, ir.sequence(values)}, result);
    } else {
      made = make(call{target.target, ir.sequence(values), type_arguments}, result);
    }
    return ir.is<operation, call, call_method, call_value, new_>(made) ? blocks_.cut_short(made) : made;
  }

  /// For a call that cannot fail, though it bubbles in the IR. Its operands run first, as they may fail.
  ref emit_sure_call(callee const& target, refs& values, type_list const& solution) {
    sequence code;
    bool const has_receiver = present(target.receiver) && !target.takes_receiver;
    ref const receiver = has_receiver ? blocks_.hold(code, target.receiver, "receiver") : ref::none;
    for (ref& each : values) {
      if (!ir.is<lambda>(each) || facts(target.target).is_narrower) each = blocks_.hold(code, each, "argument");
    }
    ref const made = emit_call(target, receiver, values, solution);
    return blocks_.finish(code, ends(made) ? made : blocks_.assume_success(made));
  }

  ref guard(callee const& target, ref made, type thrown, span where) {
    if (target.how == callee::kind::core && !present(thrown)) thrown = core_errors_.thrown_by(made);
    if (present(thrown) && !is_evident_in_ir(target, thrown) && !ends(made)) made = pass_on(made);
    return bubbles_.guard(made, where, thrown, !frame_.failures.may_bubble && is_constant_call(target, made));
  }

  /// A function that declares an error type is never trusted to succeed, unless it is one of std's.
  bool is_constant_call(callee const& target, ref made) {
    bool const is_static =
        target.how == callee::kind::function || (target.row != nullptr && target.row->used_as == usage::static_method);
    bool const is_trusted =
        !present(ir[target.signature].thrown) || ir.name_of(ir.enclosing(target.target, role::library)) == "std";
    return is_static && is_trusted && !present(target.receiver) && constants_.is_constant(made);
  }

  /// Whether the IR knows that the call throws only `thrown`, or takes that on trust, as it does with callbacks.
  bool is_evident_in_ir(callee const& target, type thrown) const {
    if (!present(target.target) || ir[target.target].role == role::local_function) return true;
    if (type const declared = ir.definition_of(target.target).throws; present(declared)) return declared == thrown;
    return std::ranges::any_of(ir.types.arguments(ir[target.target].type),
                               [this](type each) { return ir[ir.types.non_null(each)].bubbles != 0; });
  }

  /// Catches the call's error and sends it on, in the form whose type the IR takes on trust.
  ref pass_on(ref made) {
    symbol const failure = make.fresh("failure", core_errors_.use_root(), flags::mutable_);
    ref const binding = make.bind(failure, make.apply(op::caught, {}, ir[failure].type));
    ref const fallback = make.statements({binding, make(bubble{make.read(failure)}, type::never)});
    return make(or_else{made, fallback}, ir.type_of(made));
  }
};

}  // namespace tempest::temper::detail
