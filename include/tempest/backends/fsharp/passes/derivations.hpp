// Marks the records and unions for which F# cannot derive an order or equality. At its highest level of warnings, it
// must be told.
//
//     record Named(item: Object)   record Action(run: fn ())   record Point(x: Int)
//  => `Named` has `lacks_comparison`, `Action` has that and `lacks_equality`, and `Point` has neither
#pragma once

#include <algorithm>
#include <span>

#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/backends/fsharp/tables/data.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::fsharp {

namespace detail {

class derivation_marker {
 public:
  explicit derivation_marker(store& ir) : ir_(ir), cases_(ir) {}

  void mark(symbol data) {
    seen_.clear();
    add_obstacles(ir_[data].type, ir_[data].traits);
  }

 private:
  void add_obstacles(type held, trait_set& found) {
    type_shape const& shape = ir_[held];
    bool const is_primitive =
        held == type::boolean || held == type::string || held == type::bytes || is_number(held) || is_enum(ir_, held);
    if (!seen_.insert(held) || is_primitive || shape.kind == type_kind::parameter) return;
    if (shape.kind == type_kind::function) found.insert(lacks_equality);
    bool const is_option = shape.kind == type_kind::nullable;
    if (!is_option && form_of(ir_, held) == data_form::object) return found.insert(lacks_comparison);
    for (type const argument : ir_[shape.arguments]) add_obstacles(argument, found);
    if (is_option) return;
    symbol const holder = type_holding(ir_, shape.declared);
    for (symbol const record : is_sum(ir_, holder) ? cases_.of(holder) : std::span(&holder, 1)) {
      for (symbol const each : fields_of(ir_, record)) add_obstacles(ir_[each].type, found);
    }
  }

  store& ir_;
  sum_cases cases_;
  id_marks<type> seen_;
};

}  // namespace detail

struct derivations : pass {
  static constexpr std::string_view tag = "fsharp_derivations";
  using keeps = set<form>;

  static void run(lowering<derivations>& make) {
    detail::derivation_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol id) {
      data_form const kind = form_of(make.ir, id);
      if (kind == data_form::record || kind == data_form::union_) marker.mark(id);
    });
  }
};

}  // namespace tempest::fsharp
