// Checks `orelse` and `catch`.
#pragma once

#include <array>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_errors.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_handlers {
  frame& frame_;
  flow& flow_;
  subtyping& subtyping_;
  scopes& scopes_;
  declarer& declarer_;
  uses& uses_;
  core_errors& core_errors_;
  blocks& blocks_;
  conversions& conversions_;
  dispatcher& dispatcher_;
};

class handlers : checker_part, needs_of_handlers {
 public:
  handlers(program_tables& tables, needs_of_handlers const& needs) : checker_part(tables), needs_of_handlers(needs) {}

  ref check_orelse(phrase const& whole, type want) {
    return check_handled(whole.child(0), {}, want, [&](type hint) { return dispatcher_.check(whole.child(1), hint); });
  }

  ref check_catch(phrase const& whole, type want) {
    type const root = core_errors_.use_root();
    type thrown = type::never;
    return check_handled(whole.child(0), {.gathered = &thrown}, want, [&](type hint) {
      return check_handler(whole, present(subtyping_.error_type_of(thrown)) ? thrown : root, hint);
    });
  }

 private:
  /// Checks `body`, and then what runs if that fails, which is `check_fallback(type hint)`.
  ref check_handled(id body, failure_scope scope, type want, auto check_fallback) {
    word const mark = flow_.mark();
    junction ends_at;
    std::array<ref, 2> sides{};
    {
      temporarily const handled(frame_.failures, scope);
      sides[0] = dispatcher_.check(body, want);
    }
    if (!ends(sides[0])) flow_.arrive(ends_at, mark);
    flow_.forget(mark);
    bool const bubbles = ir.has(sides[0], effects::bubbles);
    type const first = ir.type_of(sides[0]);
    sides[1] = check_fallback(present(want) || ends(sides[0]) || subtyping_.is_loose(first) ? want : first);
    if (bubbles && !ends(sides[1])) flow_.arrive(ends_at, mark);
    flow_.forget(mark);
    flow_.learn(ends_at.common);
    type const result = conversions_.unify(sides, want);
    return bubbles ? make(or_else{sides[0], sides[1]}, result) : sides[0];
  }

  /// Checks the block of a `catch`, whose variable is of the type `caught`. One that is never read is left out.
  ref check_handler(phrase const& whole, type caught, type want) {
    auto const inner = scopes_.open();
    symbol const variable = declarer_.declare(role::local, parts_of(whole.child(1)), caught);
    scopes_.bind(ir[variable].name, variable);
    ref const handler = dispatcher_.check(whole.child(2), want);
    if (!facts(variable).read) return handler;
    type const nominal = subtyping_.error_type_of(caught);
    uses_.note_type(nominal);
    sequence code;
    blocks_.append(code, make.bind(variable, conversions_.narrow(make.apply(op::caught, {}, nominal), caught)));
    if (!ir.is<block>(handler)) return blocks_.finish(code, handler);
    push_all(code.items, ir[ir.as<block>(handler).statements]);
    return make.rebuild(handler, block{ir.sequence(code.items), ir.as<block>(handler).value});
  }
};

}  // namespace tempest::temper::detail
