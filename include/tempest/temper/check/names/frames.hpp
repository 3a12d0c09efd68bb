// Moves the checker into a function, into a class, or out to the top level of the module.
#pragma once

#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/jumps.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>

namespace tempest::temper::detail {

struct needs_of_frames {
  frame& frame_;
  flow& flow_;
  scopes& scopes_;
  unit_table& units_;
  bubbles& bubbles_;
  jumps& jumps_;
};

class frames : checker_part, needs_of_frames {
 public:
  frames(program_tables& tables, needs_of_frames const& needs) : checker_part(tables), needs_of_frames(needs) {}

  /// The frame for a function that is declared in the code at hand.
  frame for_function(type signature, bool is_coroutine) const {
    frame made = frame_;
    ++made.level;
    made.first_target = jumps_.target_count();
    made.is_top = false;
    made.result = is_coroutine ? type::void_ : ir[signature].result;
    made.yields = is_coroutine ? ir[signature].result : type::none;
    made.failures = is_coroutine ? failure_scope{kind_of(made.yields) == type_kind::generator}
                                 : failure_scope{may_fail(signature), ir[signature].thrown};
    return made;
  }

  /// The frame for what a class or interface holds, outside its functions.
  frame for_type(symbol nominal) const {
    return {.owner = nominal,
            .first_target = jumps_.target_count(),
            .member_scope = scopes_.mark(),
            .level = frame_.level,
            .owner_level = frame_.level};
  }

  /// Runs `action` at the top level of the module, as part of unit `index`, whatever was being checked.
  void at_top_level(word index, auto action) {
    temporarily const outer_frame(frame_, frame{.first_target = jumps_.target_count()});
    auto const no_locals = scopes_.hide_locals();
    auto const outer_unit = units_.enter(index);
    auto const live = bubbles_.set_dead_code(false);
    temporarily const outer_place(make.at, make.at);
    flow_.run_as_of(0, action);
  }

  /// Runs `step(symbol)` within each of the types, apart from `@fun` interfaces.
  void within_each_type(std::span<symbol const> nominals, auto step) {
    for (symbol const nominal : nominals) {
      auto const current = units_.enter(facts(nominal).unit != 0 ? facts(nominal).unit - 1 : units_.current());
      temporarily const inside(frame_, for_type(nominal));
      if (!facts(nominal).is_fun) step(nominal);
    }
  }
};

}  // namespace tempest::temper::detail
