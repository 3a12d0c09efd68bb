// Turns a `for ... of` over a type's own `forEach` into a call with a function.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/classes/construction.hpp>
#include <tempest/temper/check/flow/jumps.hpp>
#include <tempest/temper/check/flow/put_off_exits.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_callback_loops {
  frame& frame_;
  blocks& blocks_;
  conversions& conversions_;
  jumps& jumps_;
  member_calls& member_calls_;
};

class callback_loops : checker_part, needs_of_callback_loops {
 public:
  callback_loops(program_tables& tables, needs_of_callback_loops const& needs)
      : checker_part(tables), needs_of_callback_loops(needs) {}

  /// `body` is checked already, and reads `item`. `inputs` are the parameter types of the function that `forEach`
  /// takes.
  ref call_for_each(ref items, symbol item, types inputs, ref body, symbol label, span whole_loop, span where) {
    sequence code;
    put_off_exits exits(all_tables(), blocks_, code);
    body = rewrite_exits(body, label, code, exits);
    ref const function = make(lambda{ir.sequence({item}), body}, ir.types.function(inputs, type::void_));
    argument_list arguments{{id::none, function, whole_loop}};
    blocks_.append(code, member_calls_.send(items, arguments, {where, named("forEach")}));
    return blocks_.finish(code, exits.take_chosen());
  }

 private:
  /// Makes a loop's body a function's. A way out of the loop is put off, and skips the later turns.
  ref rewrite_exits(ref body, symbol label, sequence& before, put_off_exits& exits) {
    symbol result = symbol::none;
    auto const leave_by = [&](ref way_out) { return make.statements({exits.choose(way_out), make.give()}); };
    body = rewrite(ir, body, search::for_effects(effects::jumps | effects::returns), [&](ref node) {
      if (ir.is<return_>(node)) {
        ref const value = ir.as<return_>(node).value;
        if (!present(value)) return leave_by(node);
        if (!present(result)) {
          result = make.fresh("result", ir.types.nullable(frame_.result), flags::mutable_);
          blocks_.append(before, make.bind(result, make.null(ir[result].type)));
        }
        ref const kept =
            ir[result].type == frame_.result ? make.read(result) : make(non_null{make.read(result)}, frame_.result);
        return blocks_.run_before(make.write(result, conversions_.convert(value, ir[result].type)),
                                  leave_by(make.give(kept)));
      }
      if (!ir.is<break_, continue_>(node)) return node;
      symbol const goal = field<"label", break_, continue_>(ir, node);
      if (goal == label) return ir.is<break_>(node) ? leave_by(ref::none) : make.give();
      bool const is_outside = jumps_.is_around(goal) || (frame_.building != nullptr && frame_.building->is_exit(goal));
      return is_outside ? leave_by(node) : node;
    });
    if (ir.has(body, effects::bubbles)) {
      ref const fallback = make.statements({exits.choose_failure(), make.give()});
      body = make.statements({make(or_else{body, fallback}, ir.type_of(body))});
    }
    return exits.has_any() ? make.statements({make.branch(exits.is_going_on(), body)}) : body;
  }
};

}  // namespace tempest::temper::detail
