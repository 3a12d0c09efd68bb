// Removes `continue`, for targets that lack it. A loop's body becomes a labelled statement, which `jumps` can remove.
//
//     while (a) { if (b) { continue; } f(); }
//  => while (a) { turn: { if (b) { break turn; } f(); } }
#pragma once

#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest {

struct continues : pass {
  static constexpr std::string_view tag = "continues";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using removes = set<continue_>;
  using adds = set<labelled>;

  static void run(lowering<continues>& make) {
    store& ir = make.ir;
    search const jumping = search::for_effects(effects::jumps | effects::closes);
    rewrite_bodies(ir, jumping, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, jumping, [&](ref node) { return is_loop(ir, node) ? lower_loop(make, node) : node; });
    });
  }

 private:
  static ref lower_loop(factory& make, ref loop) {
    store& ir = make.ir;
    make.at = ir.position_of(loop);
    symbol const label = field<"label", loop_kinds>(ir, loop);
    ref const turn = detail::without_continues(make, label, body_of_loop(ir, loop));
    if (!ir.is<labelled>(turn)) return loop;
    bool const is_left = count_jumps<break_>(ir, turn, label) != 0;
    return rebuild_loop(ir, loop, is_left ? label : symbol::none, make.statements({turn}));
  }
};

}  // namespace tempest
