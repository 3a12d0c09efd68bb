// Sorts by a key where the comparison does no more, for targets that take an item's key once and compare it often.
//
//     players.sorted(fn (a, b) { return b.score - a.score; })
//  => keyed_sort(players, fn (a) { return a.score; }, descends, subtracts)
//
// The key is the item itself or a chain of its fields. Place this before `unchecked` and `wide_integers`, which give
// the subtraction another form.
#pragma once

#include <optional>
#include <utility>

#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/optimise/sort_keys/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

struct sort_key {
  symbol parameter;
  ref value;  ///< In terms of `parameter`.
  bool descends, subtracts;
};

/// Nothing unless all that the function does is to compare one key of its two parameters.
inline std::optional<sort_key> as_sort_key(store const& ir, lambda comparison) {
  ref const only = sole_part(ir, comparison.body);
  if (!ir.is<return_>(only) || !ir.is<operation>(ir.as<return_>(only).value)) return {};
  auto const [id, operands] = ir.as<operation>(ir.as<return_>(only).value);
  if (id != op::int32_sub && id != op::int32_compare && id != op::int64_compare && id != op::string_compare) return {};
  ref left = ir[operands][0], right = ir[operands][1];
  while (ir.is<get_field>(left) && ir.is<get_field>(right)) {
    if (ir.as<get_field>(left).field != ir.as<get_field>(right).field) return {};
    left = ir.as<get_field>(left).object;
    right = ir.as<get_field>(right).object;
  }
  auto const parameters = ir[comparison.parameters];
  bool const descends = is_read_of(ir, left, parameters[1]);
  if (descends) std::swap(left, right);
  if (!is_read_of(ir, left, parameters[0]) || !is_read_of(ir, right, parameters[1])) return {};
  return sort_key{parameters[0], ir[operands][descends ? 1 : 0], descends, id == op::int32_sub};
}

}  // namespace detail

struct sort_keys : pass {
  static constexpr std::string_view tag = "sort_keys";
  using needs = set<statement_form>;
  using adds = set<keyed_sort>;
  static constexpr bool only_optimises = true;

  static void run(lowering<sort_keys>& make) {
    search const closures = search::for_kinds<lambda>();
    rewrite_bodies(make.ir, closures, [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, closures, [&](ref node) { return with_key(make, node); });
    });
  }

 private:
  static ref with_key(lowering<sort_keys>& make, ref node) {
    store& ir = make.ir;
    if (!is_operation(ir, node, op::list_sorted) && !is_operation(ir, node, op::list_builder_sort)) return node;
    auto const [id, operands] = ir.as<operation>(node);
    ref const items = ir[operands][0], comparison = ir[operands][1];
    if (!ir.is<lambda>(comparison)) return node;
    std::optional<detail::sort_key> const key = detail::as_sort_key(ir, ir.as<lambda>(comparison));
    if (!key) return node;
    make.at = ir.position_of(node);
    type const inputs[] = {ir[key->parameter].type};
    ref const key_of = make(lambda{ir.sequence({key->parameter}), make.statements({make.give(key->value)})},
                            ir.types.function(ir.types.sequence(inputs), ir.type_of(key->value)));
    auto const as_truth = [](bool value) { return value ? truth::yes : truth::no; };
    return make(keyed_sort{id, items, key_of, as_truth(key->descends), as_truth(key->subtracts)}, ir.type_of(node));
  }
};

}  // namespace tempest
