// Builds a long list literal or string a piece at a time, so that no expression is too large for a compiler.
//
//     [1, 2, 3, ..., 9000]
//  => let items = new ListBuilder(); items.addAll([1, ..., 500]); ...; items.toList()
//
// A piece is bounded by its nodes too, so that `split` has statements small enough to share out.
#pragma once

#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

namespace detail {

/// For a list literal or a `concat`.
inline std::span<ref const> listed_parts(store const& ir, ref node) {
  return ir[ir.is<concat>(node) ? ir.as<concat>(node).parts : ir.as<list_literal>(node).items];
}

}  // namespace detail

/// No list literal or `concat` has more than `size_limits::items` parts.
struct short_lists : fact {
  static void verify(store& ir, target_rules const& rules) {
    if (rules.limits.items == 0) return;
    breach_reporter const report(ir, "long_lists");
    walk_program(ir, search::for_kinds<list_literal, concat>(), [&](ref node) {
      if (!ir.is<list_literal, concat>(node)) return;
      if (detail::listed_parts(ir, node).size() > rules.limits.items) report(node, "has too many parts");
    });
  }
};

struct long_lists : pass {
  static constexpr std::string_view tag = "long_lists";
  using forbids = set<named, statement_form>;
  using adds = set<short_lists>;

  static void run(lowering<long_lists>& make) {
    store& ir = make.ir;
    if (make.rules.limits.items == 0) return;
    search const wanted = search::for_kinds<list_literal, concat>();
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, wanted,
                     [&](ref node) { return ir.is<list_literal, concat>(node) ? cut(node, make) : node; });
    });
  }

 private:
  static constexpr word nodes_an_item = 8;

  /// The runs into which the items must be cut. Empty if they fit in one.
  static std::vector<list> pieces_of(store& ir, std::span<ref const> items, size_limits const& limits) {
    word const most_nodes = limits.nodes != 0 ? limits.nodes / 4 : limits.items * nodes_an_item;
    std::vector<list> pieces;
    std::size_t first = 0;
    word nodes = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
      word const size = count_nodes(ir, items[index]);
      if (index > first && (index - first == limits.items || nodes + size > most_nodes)) {
        pieces.push_back(ir.sequence(items.subspan(first, index - first)));
        first = index;
        nodes = 0;
      }
      nodes += size;
    }
    if (first != 0) pieces.push_back(ir.sequence(items.subspan(first)));
    return pieces;
  }

  static ref cut(ref node, lowering<long_lists>& make) {
    store& ir = make.ir;
    std::vector<list> const pieces = pieces_of(ir, detail::listed_parts(ir, node), make.rules.limits);
    if (pieces.empty()) return node;
    make.at = ir.position_of(node);
    bool const is_text = ir.is<concat>(node);
    type const whole = ir.type_of(node);
    type const growing = is_text ? type::string_builder : ir.types.core(type_kind::list_builder, ir[whole].arguments);
    symbol const builder = make.fresh(is_text ? "text" : "items", growing);
    std::vector<ref> statements{
        make.bind(builder, make.apply(is_text ? op::string_builder_new : op::list_builder_new, {}, growing))};
    for (list const piece : pieces) {
      ref const part = is_text ? make(concat{piece}, whole) : make(list_literal{piece}, whole);
      op const add = is_text ? op::string_builder_append : op::list_builder_add_all;
      statements.push_back(make.apply(add, {make.read(builder), part}, type::void_));
    }
    ref const result =
        make.apply(is_text ? op::string_builder_to_string : op::list_to_list, {make.read(builder)}, whole);
    return make(block{ir.sequence(statements), result}, whole);
  }
};

}  // namespace tempest
