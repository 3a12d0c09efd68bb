// Freezes the new lists that host code may get.
//
//     export let primes(): List<Int> { let small = [2, 3]; show(small.length); [2, 3, 5] }
//  => export let primes(): List<Int> { let small = [2, 3]; show(small.length); frozen [2, 3, 5] }
//
// V8 reads a frozen array at half the speed, so other lists stay as they are. In a program that may compare lists, all
// that are passed on are frozen, since that is how `any_eq` tells one from a builder.
//
// A library that may show a map gets the trait `locks_maps`. That adds half a microsecond to the making of each, which
// is too much for std's JSON parser.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/backends/js/tables/shortcuts.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

namespace detail {

/// Whether its first operand is a list that it only reads.
constexpr bool only_reads_list(op id) {
  return (is_on_listed(general_op(id)) && id != op::list_to_list) || id == op::map_new ||
         id == op::string_from_code_points;
}

/// The types of the lists that a library may show to host code.
class shown_lists {
 public:
  explicit shown_lists(store const& ir) : ir_(ir), references_(ir), compares_lists_(compared_types(ir).has_lists()) {}

  /// It may pass lists to the libraries that it uses. Those of std take none but of their own types.
  void start_library(symbol library) {
    library_ = library;
    shows_all_ = !ir_.optimise || compares_lists_;
    shows_maps_ = false;
    shown_.clear();
    note_shown(library);
    bool const may_use_others = std::exchange(has_met_library_, has_met_library_ || !is_std(ir_, library));
    if (!may_use_others) return;
    for (symbol const other : references_.of_library(library).product) {
      if (!is_std(ir_, other)) note_shown(other);
    }
  }

  bool shows_maps() const { return shows_maps_; }

  bool contains(type of_list) const {
    type const item = ir_.types.argument(of_list);
    return shows_all_ || ir_[item].is_open != 0 || shown_.contains(item) || mentions_foreign_type(item);
  }

 private:
  void note_shown(symbol library) {
    for_declarations(ir_, library, [&](symbol id) {
      if (!ir_[id].is(trait::exposed)) return;
      // What a generic class holds, its users may have given it with any type of item.
      bool const is_of_generic = present(ir_.definition_of(ir_[id].owner).type_parameters);
      seen_.clear();
      for_signature_types(ir_, id, [&](type written) {
        for_new_types(ir_, written, seen_, [&](type_shape const& shape) {
          bool const is_list = shape.kind == type_kind::list || shape.kind == type_kind::listed;
          if (is_list) shown_.insert(ir_[shape.arguments].front());
          shows_maps_ = shows_maps_ || shape.kind == type_kind::map || shape.kind == type_kind::mapped ||
                        shape.kind == type_kind::any;
          shows_all_ = shows_all_ || shape.kind == type_kind::any || (is_list && is_of_generic && shape.is_open != 0);
        });
      });
    });
  }

  bool mentions_foreign_type(type of) const {
    type_shape const& shape = ir_[of];
    if (shape.kind == type_kind::nominal && ir_[ir_[shape.declared].owner].owner != library_) return true;
    auto const inner = ir_[shape.arguments];
    return std::any_of(inner.begin(), inner.end(), [&](type each) { return mentions_foreign_type(each); });
  }

  store const& ir_;
  reference_finder references_;
  bool compares_lists_;
  bool has_met_library_ = false;  ///< Whether one other than std has been started.
  symbol library_ = symbol::none;
  bool shows_all_ = false, shows_maps_ = false;
  id_marks<type> shown_, seen_;  ///< `shown_` has the types of items.
};

class list_freezer {
 public:
  explicit list_freezer(store& ir) : ir_(ir), shown_(ir) {}

  void freeze_library(symbol library) {
    shown_.start_library(library);
    if (shown_.shows_maps() && !is_std(ir_, library)) ir_[library].traits.insert(locks_maps);
    for (symbol const module : ir_.definition_of(library).members) {
      module_ = module;
      for_declarations(ir_, module, [&](symbol owner) {
        ref& body = ir_.definition_of(owner).body;
        if (present(body)) body = freeze(body);
      });
    }
  }

 private:
  bool is_shown_new_list(ref node) const {
    if (!ir_.is<operation, list_literal>(node)) return false;
    type const of = ir_.type_of(node);
    return ir_[of].kind == type_kind::list && makes_list(ir_, node) && shown_.contains(of);
  }

  /// For a value that may be passed on.
  ref freeze(ref node) {
    if (!search::for_new_lists().may_match(ir_, node)) return node;
    ref const changed = freeze_within(node);
    return is_shown_new_list(node) ? wrapped_in<frozen>(ir_, changed) : changed;
  }

  /// For a value that is dropped, or only looked into.
  ref leave_unfrozen(ref node) {
    if (!search::for_new_lists().may_match(ir_, node)) return node;
    if (unconverted(ir_, node) == node) return freeze_within(node);
    return map_children(ir_, node, [&](ref value) { return leave_unfrozen(value); });
  }

  ref freeze_within(ref node) {
    if (ir_.height_of(node) == 1) return node;
    bool const drops_values = ir_.is<block, for_>(node);
    bool keeps_next = keeps_first_child(node);
    return map_children(ir_, node, [&](ref child) {
      return std::exchange(keeps_next, false) || drops_values ? leave_unfrozen(child) : freeze(child);
    });
  }

  /// Whether the node's first child goes no further.
  bool keeps_first_child(ref node) {
    if (ir_.is<operation>(node)) return only_reads_list(ir_.as<operation>(node).id);
    if (!ir_.is<let>(node)) return ir_.is<for_each>(node);
    return is_shown_new_list(ir_.as<let>(node).value) && is_only_looked_into(ir_.as<let>(node).variable);
  }

  bool is_only_looked_into(symbol variable) {
    if (!ir_.optimise || ir_[variable].is(flags::mutable_) || ir_[variable].is(trait::exposed)) return false;
    if (counted_.insert(module_)) {
      for_declarations(ir_, module_, [&](symbol id) { count_reads(ir_.definition_of(id).body); });
    }
    return other_reads_.at(variable) == 0;
  }

  /// Each read counts one, and a use that only looks into the list takes one off.
  void count_reads(ref body) {
    auto const count = [&](ref node, int change) {
      if (ir_.is<get>(node) && ir_[ir_.type_of(node)].kind == type_kind::list)
        other_reads_[first_symbol(ir_, node)] += change;
    };
    walk(ir_, body, search::everything(), [&](ref node) {
      count(node, 1);
      if (ir_.is<for_each>(node)) count(ir_.as<for_each>(node).sequence, -1);
      if (ir_.is<operation>(node) && only_reads_list(ir_.as<operation>(node).id)) {
        count(unconverted(ir_, ir_[ir_.as<operation>(node).operands].front()), -1);
      }
    });
  }

  store& ir_;
  shown_lists shown_;
  symbol module_ = symbol::none;
  id_marks<symbol> counted_;  ///< The modules whose reads are counted.
  symbol_map<int> other_reads_;
};

}  // namespace detail

/// It runs after `exposing`.
struct freezing : pass {
  static constexpr std::string_view tag = "js_freezing";
  using adds = set<frozen>;
  using keeps = set<form>;

  static void run(lowering<freezing>& make) {
    detail::list_freezer freezer(make.ir);
    for (symbol const library : make.ir.libraries) freezer.freeze_library(library);
  }
};

}  // namespace tempest::js
