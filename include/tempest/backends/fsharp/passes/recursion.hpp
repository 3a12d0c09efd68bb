// `tail_calls`, but for the functions that call themselves in a way that F# itself compiles to a loop.
#pragma once

#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/lower/tail_calls.hpp>

namespace tempest::fsharp {

struct recursion : tail_calls {
  static constexpr std::string_view tag = "fsharp_recursion";

  static void run(lowering<recursion>& make) { tempest::detail::tail_call_lowerer(make, keeps_its_tail).run(); }

 private:
  /// Later passes put something after a call that is under a jump or a handler, in a long match or a deep function, or
  /// whose result is converted.
  static bool keeps_its_tail(store const& ir, ref body) {
    constexpr word most = 30;
    auto const steps = ir.is<block>(body) ? tempest::detail::statements_of(ir, body) : std::span<ref const>();
    if (steps.empty() || !ir.is<tail_return>(steps.back()) || ir.height_of(body) > most) return false;
    ref const value = ir.as<tail_return>(steps.back()).value;
    auto const returns = [&](ref node) { return ir.has(node, effects::returns); };
    bool keeps = !ir.has(body, effects::bubbles | effects::jumps) && !returns(value) &&
                 std::ranges::none_of(steps.first(steps.size() - 1), returns) &&
                 !(ir.types.is_nullable(ir.type_of(value)) && ir[ir.type_of(value)].is_open != 0);
    walk(ir, value, search::everything(), [&](ref node) {
      keeps = keeps && !ir.is<or_else>(node) && !(ir.is<match_>(node) && ir[ir.as<match_>(node).arms].size() > most);
    });
    return keeps;
  }
};

}  // namespace tempest::fsharp
