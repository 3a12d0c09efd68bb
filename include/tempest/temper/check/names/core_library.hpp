// Finds the members of core's types, and their signatures.
#pragma once

#include <array>
#include <span>
#include <vector>

#include <tempest/ir/signatures.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_core_library {
  subtyping& subtyping_;
  type_heads& heads_;
};

class core_library : checker_part, needs_of_core_library {
 public:
  core_library(program_tables& tables, needs_of_core_library const& needs)
      : checker_part(tables), needs_of_core_library(needs) {
    for (core_member const& row : core_members) rows_(index_of(row.owner), index_of(named(row.name))) = &row;
  }

  /// Null if the type has no such member.
  core_member const* find_member(type of, name text, bool is_static = false) {
    if (kind_of(of) == type_kind::parameter && !is_static) {
      for (type const above : subtyping_.lineage_of(of)) {
        core_member const* const row = is_core(kind_of(above)) ? find_member(above, text) : nullptr;
        if (row != nullptr) return row;
      }
    }
    for (type_kind kind = kind_of(of); is_core(kind) && kind != type_kind::none; kind = about(kind).supertype) {
      core_member const* const found = rows_.at(index_of(kind), index_of(text));
      if (found != nullptr && takes_receiver(found->used_as) != is_static) return found;
      if (is_static) break;
    }
    return nullptr;
  }

  /// What a `for_each` walks for a value whose type has core's `forEach`.
  ref items_of(ref collection) {
    type const of = ir.type_of(collection);
    if (kind_of(of) != type_kind::set) return collection;
    return make.apply(op::set_to_list, {collection}, ir.types.core(type_kind::list, ir[of].arguments));
  }

  type operation_signature(op code) { return operations_.generic(ir, code); }

  /// The member's type as Temper code sees it, with the receiver first.
  type signature_of(core_member const& row) {
    word const key = index_of(row.owner) << 8U | index_of(row.how), code = index_of(row.id);
    if (type const known = core_signatures_.at(key, code); present(known)) return known;
    type base = operation_signature(row.id);
    if (row.how == recipe::on_indices)
      base = substitute(ir, base, store::op_parameters, std::array{type::string_index_option});
    auto const operands = ir.types.arguments(base);
    std::vector<type> parameters(operands.begin(), operands.end());
    type result = ir[base].result;
    switch (row.how) {
      case recipe::identity: result = parameters[0]; break;
      case recipe::by_one: parameters.pop_back(); break;
      case recipe::from_start: parameters.erase(parameters.begin() + 2); break;
      case recipe::then_builder: result = ir.types.core(type_kind::list_builder, ir[result].arguments); break;
      case recipe::for_each: {
        parameters[0] = heads_.generic_form_of(row.owner);
        type const item = row.owner == type_kind::string ? type::int32 : ir.types.argument(parameters[0]);
        result = type::void_;
        parameters.push_back(ir.types.function(ir.types.sequence({item}), type::void_));
        break;
      }
      default: break;
    }
    for (type& each : std::span(parameters).last(optional_count(row.how))) each = ir.types.nullable(each);
    return core_signatures_(key, code) =
               ir.types.function(ir.types.sequence(parameters), result, ir[base].bubbles != 0);
  }

 private:
  pair_map<core_member const*> rows_;
  pair_map<type> core_signatures_;
  op_signatures operations_;
};

}  // namespace tempest::temper::detail
