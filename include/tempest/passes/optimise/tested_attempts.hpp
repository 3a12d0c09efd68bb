// Makes a test of a handler that guards one parse or look-up, since an exception costs microseconds.
//
//     try { n = text.toInt32() } catch { n = 0 }
//  => if (succeeds found text.toInt32()) { n = found } else { n = 0 }
#pragma once

#include <tempest/ir/fallible.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// Whether the target has a spelling of this operation that reports a failure by its result.
using attempt_filter = bool (*)(store const& ir, operation attempt);

namespace detail {

inline ref test_attempt(factory& make, ref node, attempt_filter can_test) {
  store& ir = make.ir;
  try_ const handled = ir.as<try_>(node);
  ref const attempt = attempted_operation(ir, handled);
  if (!present(attempt) || !can_test(ir, ir.as<operation>(attempt))) return node;
  make.at = ir.position_of(node);
  symbol const found = make.fresh("found", ir.type_of(attempt));
  ref const then = rewrite(ir, handled.body, search::for_effects(effects::bubbles),
                           [&](ref part) { return part == attempt ? make.read(found) : part; });
  return make(if_{make(succeeds{found, attempt}, type::boolean), then, handled.handler}, ir.type_of(node));
}

}  // namespace detail

/// A `succeeds` that it makes is the whole condition of an `if_` statement, whose sides are both blocks.
template <attempt_filter CanTest>
struct tested_attempts : pass {
  static constexpr std::string_view tag = "tested_attempts";
  using forbids = set<named>;
  using adds = set<succeeds>;
  using keeps = set<form>;

  static void run(lowering<tested_attempts>& make) {
    store& ir = make.ir;
    search const handlers = search::for_kinds<try_>();
    rewrite_bodies(ir, handlers, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, handlers,
                     [&](ref node) { return ir.is<try_>(node) ? detail::test_attempt(make, node, CanTest) : node; });
    });
  }
};

}  // namespace tempest
