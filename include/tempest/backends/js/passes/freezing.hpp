// Which lists to freeze. Freezing guards a list against host code, and V8 reads a frozen array at half the speed, so a
// list that host code cannot get at stays as it is. In a program that may compare lists, all are frozen, since that is
// how `any_eq` tells one from a builder.
#pragma once

#include <span>
#include <string_view>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/analysis/exposure.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::js {

/// Whether its first operand is a list that it only reads.
constexpr bool only_reads_list(op id) {
  return (is_on_listed(general_op(id)) && id != op::list_to_list) || id == op::map_new ||
         id == op::string_from_code_points;
}

/// Whether it is a literal, or an operation whose row gives a new array for a List.
inline bool makes_list(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ir.is<list_literal>(node);
  auto const [id, operands] = ir.as<operation>(node);
  if (id == op::list_to_list) return ir[ir.type_of(ir[operands].front())].kind != type_kind::list;
  return about(id).signature.find("-> List<") != std::string_view::npos;
}

class freezing {
 public:
  freezing(store const& ir, exposure const& exposed)
      : ir_(ir), exposed_(exposed), compares_lists_(compared_types(ir).has_lists()) {}

  /// `used` has the libraries that it imports. Those of std take no lists but of their own types.
  void start_library(symbol library, std::span<symbol const> used) {
    library_ = library;
    shows_all_ = !ir_.optimise || compares_lists_;
    shown_.clear();
    note_shown(library);
    for (symbol const other : used) {
      if (!is_std(ir_, other)) note_shown(other);
    }
  }

  /// Whether host code may get a list of this type.
  bool is_shown(type list) const {
    type const item = ir_.types.argument(list);
    return shows_all_ || ir_[item].is_open != 0 || shown_.contains(item) || mentions_foreign_type(item);
  }

  /// Whether an immutable variable of `module`, or local of it, is only ever looked into.
  bool stays_in(symbol variable, symbol module) {
    if (!ir_.optimise || ir_[variable].is(flags::mutable_) || exposed_.has(variable)) return false;
    if (counted_.insert(module))
      for_declarations(ir_, module, [&](symbol id) { count_reads(ir_.definition_of(id).body); });
    return other_reads_.at(variable) == 0;
  }

 private:
  void note_shown(symbol library) {
    for_declarations(ir_, library, [&](symbol id) {
      if (!exposed_.has(id)) return;
      // What a generic class holds, its users may have given it with any type of item.
      bool const is_of_generic = present(ir_.definition_of(ir_[id].owner).type_parameters);
      seen_.clear();
      for_signature_types(ir_, id, [&](type written) {
        for_new_types(ir_, written, seen_, [&](type_shape const& shape) {
          bool const is_list = shape.kind == type_kind::list || shape.kind == type_kind::listed;
          if (is_list) shown_.insert(ir_[shape.arguments].front());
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

  store const& ir_;
  exposure const& exposed_;
  bool compares_lists_;
  symbol library_ = symbol::none;
  bool shows_all_ = false;
  id_marks<type> shown_, seen_;  ///< `shown_` has the types of items.
  id_marks<symbol> counted_;
  symbol_map<int> other_reads_;
};

}  // namespace tempest::js
