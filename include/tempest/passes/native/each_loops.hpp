// Walks a list or a string by an index.
//
//     for (let item of f()) { ... }
//  => let items = f(); for (var i = 0; i < items.length; i += 1) { let item = items[i]; ... }
#pragma once

#include <vector>

#include <tempest/passes/lower/loops.hpp>

namespace tempest::native {

struct each_loops : pass {
  static constexpr std::string_view tag = "each_loops";
  using forbids = set<named>;
  using removes = set<for_each>;
  using adds = set<for_>;

  static ref lower(for_each loop, ref /*node*/, lowering<each_loops>& make) {
    store& ir = make.ir;
    ref whole = loop.sequence;
    if (ir.type_of(whole) == type::never) return whole;
    std::vector<ref> statements;
    if (!ir.is<get>(whole) || ir.effects_of(whole) != effects::none) {
      symbol const held = tempest::detail::holder_for(make, whole);
      statements.push_back(make.bind(held, whole));
      whole = make.read(held);
    }
    auto const [start, has_more, bind_item, step] = tempest::detail::walk_by_index(make, whole, loop.variable, "i");
    ref const turn = make.statements({bind_item, loop.body});
    statements.push_back(make(for_{loop.label, start, has_more, turn, ir.sequence({step})}, type::void_));
    return make.statements(statements);
  }
};

}  // namespace tempest::native
