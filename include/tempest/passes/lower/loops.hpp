// Removes the loops that a target lacks, one pass for each.
//
//     for (var i = 0; i < n; i += 2) { if (c) continue; f(); }
//  => var i = 0; while (i < n) { turn: { if (c) break turn; f(); } i += 2; }
//
// What follows a loop's body must also run after a `continue`, so the body gets a label to leave by.
#pragma once

#include <utility>
#include <vector>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// A statement that ends where `body` would end or continue `loop`.
inline ref without_continues(factory& make, symbol loop, ref body) {
  store& ir = make.ir;
  if (count_jumps<continue_>(ir, body, loop) == 0) return body;
  symbol const turn = make.label("turn");
  ref const leaving = rewrite(ir, body, search::for_effects(effects::jumps), [&](ref node) {
    if (!ir.is<continue_>(node) || first_symbol(ir, node) != loop) return node;
    return ir.add(break_{turn}, type::never, ir.position_of(node));
  });
  return make(labelled{turn, leaving}, type::void_);
}

inline ref as_while(factory& make, for_ loop) {
  store& ir = make.ir;
  ref body = loop.body;
  if (present(loop.steps)) {
    std::vector<ref> turn{without_continues(make, loop.label, body)};
    turn.insert(turn.end(), ir[loop.steps].begin(), ir[loop.steps].end());
    body = make.statements(turn);
  }
  ref const repeated = make(while_{loop.label, loop.condition, body}, type::void_);
  return present(loop.start) ? make.statements({loop.start, repeated}) : repeated;
}

inline ref as_while(factory& make, do_while loop) {
  symbol const label = present(loop.label) ? loop.label : make.label("loop");
  ref const turn = without_continues(make, label, loop.body);
  ref const test = make.branch(make.negate(loop.condition), make.leave(label));
  return make(while_{label, make.boolean(true), make.statements({turn, test})}, type::void_);
}

/// A variable that a closure captures stays fresh each turn, as a copy of the counter.
inline ref as_for(factory& make, for_range loop, bool is_captured) {
  store& ir = make.ir;
  symbol const counter = is_captured ? make.fresh("index", type::int32) : loop.variable;
  ir[counter].flags = ir[counter].flags | flags::mutable_;
  ref const body = is_captured ? make.statements({make.bind(loop.variable, make.read(counter)), loop.body})
                               : refresh_reads(ir, loop.body);
  ref start = make.bind(counter, loop.from), limit = loop.limit;
  std::vector<ref> statements;
  if (!is_atom(ir, limit) || ir.effects_of(limit) != effects::none) {
    if (ir.effects_of(loop.from) != effects::none) statements.push_back(std::exchange(start, ref::none));
    symbol const end = make.fresh("end", type::int32);
    statements.push_back(make.bind(end, limit));
    limit = make.read(end);
  }
  ref const condition = make.apply(op::int32_lt, {make.read(counter), limit}, type::boolean);
  ref const step = make.write(counter, make.apply(op::int32_add, {make.read(counter), make.int32(1)}, type::int32));
  statements.push_back(make(for_{loop.label, start, condition, body, ir.sequence({step})}, type::void_));
  return statements.size() == 1 ? statements.front() : make.statements(statements);
}

/// The parts of a loop that walks a list or a string by a new variable.
struct indexed_walk {
  ref start, has_more, bind_item, step;
};

/// `whole` reads the sequence, and has no effects.
inline indexed_walk walk_by_index(factory& make, ref whole, symbol item, std::string_view index_hint) {
  bool const is_text = make.ir.type_of(whole) == type::string;
  symbol const index = make.fresh(index_hint, is_text ? type::string_index : type::int32, flags::mutable_);
  ref const at = make.read(index);
  ref const first = is_text ? make.apply(op::string_begin, {}, type::string_index) : make.int32(0);
  ref const has_more =
      is_text ? make.apply(op::string_has_index, {whole, at}, type::boolean)
              : make.apply(op::int32_lt, {at, make.apply(op::list_length, {whole}, type::int32)}, type::boolean);
  ref const value = make.apply(is_text ? op::string_get : op::list_get, {whole, at}, make.ir[item].type);
  ref const next = is_text ? make.apply(op::string_next, {whole, at}, type::string_index)
                           : make.apply(op::int32_add, {at, make.int32(1)}, type::int32);
  return {make.bind(index, first), has_more, make.bind(item, value), make.write(index, next)};
}

/// A new constant for the sequence of a `for_each`.
inline symbol holder_for(factory& make, ref sequence) {
  type const of = make.ir.type_of(sequence);
  return make.fresh(of == type::string ? "text" : "items", of);
}

/// Replaces each loop of one kind by `change(Loop, ref, closure_marks const&)`, inner ones first.
template <class Loop, class Change>
void rewrite_loops(node_factory& make, Change&& change) {
  store& ir = make.ir;
  closure_marks closures;
  search const wanted = search::for_kinds<Loop>();
  rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
    closures.scan(ir, body);
    return rewrite(ir, body, wanted, [&](ref node) {
      if (!ir.is<Loop>(node)) return node;
      make.at = ir.position_of(node);
      return change(ir.as<Loop>(node), node, closures);
    });
  });
}

}  // namespace detail

struct range_loops : pass {
  static constexpr std::string_view tag = "range_loops";
  using forbids = set<named>;
  using removes = set<for_range>;
  using adds = set<for_>;

  static void run(lowering<range_loops>& make) {
    detail::rewrite_loops<for_range>(make, [&](for_range loop, ref /*node*/, closure_marks const& closures) {
      return detail::as_for(make, loop, closures.is_captured(loop.variable));
    });
  }
};

struct for_loops : pass {
  static constexpr std::string_view tag = "for_loops";
  using forbids = set<named>;
  using removes = set<for_>;
  using adds = set<labelled>;

  static ref lower(for_ loop, ref /*node*/, lowering<for_loops>& make) { return detail::as_while(make, loop); }
};

struct do_loops : pass {
  static constexpr std::string_view tag = "do_loops";
  using forbids = set<named>;
  using removes = set<do_while>;
  using adds = set<labelled>;

  static ref lower(do_while loop, ref /*node*/, lowering<do_loops>& make) { return detail::as_while(make, loop); }
};

}  // namespace tempest
