// Spells `await` with the operations on promises, for targets that have only `yield`.
//
//     use(await f());
//  => let promise = f(); promise_wait(promise); yield empty; use(promise_result(promise));
//
// The promise is held in a constant, because other blocks run during the yield and may assign its variable.
#pragma once

#include <vector>

#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

inline ref as_yield(factory& make, await pause, type result) {
  store& ir = make.ir;
  ref promise = pause.promise;
  if (ir.type_of(promise) == type::never) return promise;
  std::vector<ref> statements;
  if (!ir.is<get>(promise) || ir.effects_of(promise) != effects::none) {
    symbol const held = make.fresh("promise", ir.type_of(promise));
    statements.push_back(make.bind(held, promise));
    promise = make.read(held);
  }
  statements.push_back(make.apply(op::promise_wait, {promise}, type::void_));
  statements.push_back(make(yield{make.apply(op::empty, {}, type::empty)}, type::void_));
  return make(block{ir.sequence(statements), make.apply(op::promise_result, {promise}, result)}, result);
}

}  // namespace detail

struct awaits : pass {
  static constexpr std::string_view tag = "awaits";
  using forbids = set<named>;
  using removes = set<await>;
  using adds = set<yield>;

  static ref lower(await pause, ref node, lowering<awaits>& make) {
    return detail::as_yield(make, pause, make.ir.type_of(node));
  }
};

}  // namespace tempest
