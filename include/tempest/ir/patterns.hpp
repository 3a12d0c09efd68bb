// The types of the values that the parts of a pattern are matched against. All of it is safe on malformed patterns.
#pragma once

#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/node_types.hpp>

namespace tempest {

inline bool is_literal_pattern(store const& ir, ref node) {
  return ir.is<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal>(node);
}

inline bool is_pattern(store const& ir, ref node) {
  return is_literal_pattern(ir, node) ||
         ir.is<any_pattern, bind_pattern, record_pattern, list_pattern, some_pattern, either_pattern>(node);
}

/// What a value of the type `matched` is if it fits a pattern for `record`; none unless that type is the record's or,
/// for a case, its sum's.
inline type record_instance(store& ir, symbol record, type matched) {
  type_shape const& shape = ir[matched];
  if (shape.kind != type_kind::nominal || !is_record(ir, record)) return type::none;
  symbol const sum = sum_of(ir, record);
  return shape.declared == (present(sum) ? sum : record) ? ir.types.nominal(record, shape.arguments) : type::none;
}

/// Calls `visit(ref part, type)` for each pattern directly within `pattern`. The type is none where `pattern` does not
/// suit `matched`.
template <class Visit>
void for_subpatterns(store& ir, ref pattern, type matched, Visit&& visit) {
  if (ir.is<record_pattern>(pattern)) {
    auto const [record, parts] = ir.as<record_pattern>(pattern);
    type const instance = record_instance(ir, record, matched);
    std::vector<symbol> const fields = present(instance) ? fields_of(ir, record) : std::vector<symbol>();
    for (std::size_t index = 0; index < ir[parts].size(); ++index) {
      visit(ir[parts][index], index < fields.size() ? instantiate(ir, ir[fields[index]].type, instance) : type::none);
    }
  } else if (ir.is<list_pattern>(pattern)) {
    auto const [items, rest] = ir.as<list_pattern>(pattern);
    for (ref const item : ir[items]) visit(item, matched == type::string ? type::none : item_type(ir, matched));
    if (present(rest)) visit(rest, matched);
  } else if (ir.is<bind_pattern, either_pattern, some_pattern>(pattern)) {
    type const inner = ir.is<some_pattern>(pattern) ? ir.types.non_null(matched) : matched;
    ir.for_children(pattern, [&](ref part) { visit(part, inner); });
  }
}

/// Gives each variable of the pattern that has no type yet the type of what it is bound to.
inline void type_bindings(store& ir, ref pattern, type matched) {
  if (ir.is<bind_pattern>(pattern)) {
    symbol const variable = ir.as<bind_pattern>(pattern).variable;
    if (present(variable) && !present(ir[variable].type))
      ir[variable].type = present(matched) ? matched : type::invalid;
  }
  for_subpatterns(ir, pattern, matched, [&](ref part, type of) { type_bindings(ir, part, of); });
}

}  // namespace tempest
