// Makes the node for a call whose callee, arguments and type arguments are all known.
#pragma once

#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/core_calls.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/module/uses.hpp>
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
};

class call_emitter : checker_part, needs_of_call_emitter {
 public:
  call_emitter(program_tables& tables, needs_of_call_emitter const& needs)
      : checker_part(tables), needs_of_call_emitter(needs) {}

  ref emit(callee const& target, refs& values, type_list const& solution, span where) {
    type const result = target.solver.instantiate(ir[target.signature].result, solution);
    types const type_arguments = ir.types.sequence(std::span(solution).subspan(target.own_from));
    symbol_facts& known = facts(target.target);
    if (present(target.target)) uses_.note(target.target);
    if (ir[target.target].role == role::local_function && known.state == progress::waiting) known.used_early = true;
    ref made = ref::none;
    if (target.how == callee::kind::core) {
      made = core_calls_.emit(*target.row, values, result);
    } else if (known.operation != 0) {
      made = make(operation{op{known.operation - 1U}, ir.sequence(values)}, result);
    } else if (target.how == callee::kind::function) {
      made = make(call{target.target, ir.sequence(values), type_arguments}, result);
    } else if (target.how == callee::kind::method) {
      type const wider =
          known.is_narrower ? target.solver.instantiate(ir[ir[target.target].type].result, solution) : result;
      made = emit_method_call(target, values, type_arguments, wider);
      if (wider != result && !ends(made)) made = conversions_.narrow(made, result);
    } else if (target.how == callee::kind::value) {
      made = make(call_value{target.receiver, ir.sequence(values)}, result);
    } else {
      made = make(new_{target.target, ir.sequence(values)}, result);
    }
    if (ir.is<operation, call, call_method, call_value, new_>(made)) made = blocks_.cut_short(made);
    if (ir[target.signature].bubbles != 0 && !frame_.may_bubble) {
      bool const is_static = target.how == callee::kind::function ||
                             (target.row != nullptr && target.row->used_as == usage::static_method);
      made = bubbles_.guard(made, where, is_static && !present(target.receiver) && constants_.is_constant(made));
    }
    if (!known.never_returns) return made;
    return blocks_.run_before(made, make(panic{named("a function that never returns has returned")}, type::never));
  }

 private:
  /// An override that is written not to bubble may bubble in the IR, where it has the inherited signature.
  ref emit_method_call(callee const& target, refs& values, types type_arguments, type result) {
    bool const only_seems_to_bubble = ir[ir[target.target].type].bubbles > ir[target.signature].bubbles;
    if (!only_seems_to_bubble)
      return make(call_method{target.receiver, target.target, ir.sequence(values), type_arguments}, result);
    sequence code;
    ref const receiver = blocks_.hold(code, target.receiver, "receiver");
    for (ref& each : values) each = blocks_.hold(code, each, "argument");
    ref const sure =
        blocks_.cut_short(make(call_method{receiver, target.target, ir.sequence(values), type_arguments}, result));
    return blocks_.finish(code, make(or_else{sure, make(panic{}, type::never)}, result));
  }
};

}  // namespace tempest::temper::detail
