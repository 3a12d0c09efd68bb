// Checks list literals.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_lists {
  subtyping& subtyping_;
  blocks& blocks_;
  conversions& conversions_;
  dispatcher& dispatcher_;
};

class lists : checker_part, needs_of_lists {
 public:
  lists(program_tables& tables, needs_of_lists const& needs) : checker_part(tables), needs_of_lists(needs) {}

  /// `element` is only a hint at the items' type unless `is_exact`.
  ref check_items(std::span<id const> items, type element, bool is_exact) {
    refs values;
    for (id const item : items) {
      // The first item may say what a later one leaves open, as in `[new Pair("a", [1]), new Pair("b", [])]`.
      bool const follows_first =
          !present(element) && !values.empty() && at(item).kind == form::new_ && !ends(values[0]);
      values.push_back(is_exact ? dispatcher_.check_as(item, element)
                                : dispatcher_.check_operand(
                                      item, follows_first ? subtyping_.settle(ir.type_of(values[0])) : element));
    }
    if (!present(element) ||
        !std::ranges::all_of(values, [&](ref each) { return subtyping_.fits(ir.type_of(each), element); })) {
      element = type::never;
      for (ref const each : values) element = subtyping_.join(element, ir.type_of(each));
    }
    for (ref& each : values) each = conversions_.convert(each, element);
    return blocks_.cut_short(make(list_literal{ir.sequence(values)}, ir.types.core(type_kind::list, {element})));
  }

  ref check_list(phrase const& whole, type want) {
    type const wanted = ir.types.non_null(want);
    bool const has_item = kind_of(wanted) == type_kind::list || kind_of(wanted) == type_kind::listed;
    return check_items(at(whole.list(0)), has_item ? ir.types.argument(wanted) : type::none, false);
  }
};

}  // namespace tempest::temper::detail
