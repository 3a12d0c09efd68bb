// Walks a list or a string by an index.
//
//     for (let item of f()) { ... }
//  => let items = f(); for (var i = 0; i < items.length; i += 1) { let item = items[i]; ... }
#pragma once

#include <vector>

#include <tempest/passes/loops.hpp>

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
    bool const is_text = ir.type_of(whole) == type::string;
    std::vector<ref> statements;
    if (!ir.is<get>(whole) || ir.effects_of(whole) != effects::none) {
      symbol const held = make.fresh(is_text ? "text" : "items", ir.type_of(whole));
      statements.push_back(make.bind(held, whole));
      whole = make.read(held);
    }
    symbol const index = make.fresh("i", is_text ? type::string_index : type::int32, flags::mutable_);
    ref const at = make.read(index);
    ref const first = is_text ? make.apply(op::string_begin, {}, type::string_index) : make.int32(0);
    ref const has_more =
        is_text ? make.apply(op::string_has_index, {whole, at}, type::boolean)
                : make.apply(op::int32_lt, {at, make.apply(op::list_length, {whole}, type::int32)}, type::boolean);
    ref const item = make.apply(is_text ? op::string_get : op::list_get, {whole, at}, ir[loop.variable].type);
    ref const next = is_text ? make.apply(op::string_next, {whole, at}, type::string_index)
                             : make.apply(op::int32_add, {at, make.int32(1)}, type::int32);
    statements.push_back(
        make(for_{loop.label, make.bind(index, first), has_more,
                  make.statements({make.bind(loop.variable, item), loop.body}), ir.sequence({make.write(index, next)})},
             type::void_));
    return make.statements(statements);
  }
};

}  // namespace tempest::native
