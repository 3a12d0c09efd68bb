// What follows from holding a record by value: the order of the definitions, and which have `==`.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/backends/cpp/tables/representation.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/mentions.hpp>

namespace tempest::cpp {

/// Calls `visit(symbol)` for each value record that lies within a value of this type, and not behind a pointer.
template <class Visit>
void for_records_in_place(store const& ir, type of, Visit const& visit) {
  if (is_value_record(ir, of)) return visit(ir[of].declared);
  if (is_pointer(ir, of) || ir[of].kind == type_kind::function) return;
  for (type const part : ir.types.arguments(of)) for_records_in_place(ir, part, visit);
}

/// Whether it is a scalar, a String or Bytes, or a value record of only such.
inline bool is_flat(store const& ir, type of) {
  of = ir.types.non_null(of);
  if (!is_value_record(ir, of)) return is_scalar(ir, of) || of == type::string || of == type::bytes;
  return std::ranges::all_of(fields_of(ir, ir[of].declared),
                             [&](symbol stored) { return is_flat(ir, ir[stored].type); });
}

namespace detail {

inline void add_after_parts(store const& ir, symbol record, id_marks<symbol>& seen, std::vector<symbol>& order) {
  if (!seen.insert(record)) return;
  for (symbol const stored : fields_of(ir, record)) {
    for_records_in_place(ir, ir[stored].type, [&](symbol part) {
      if (ir[part].owner == ir[record].owner) add_after_parts(ir, part, seen, order);
    });
  }
  order.push_back(record);
}

}  // namespace detail

/// The value records among one module's types, each after those that lie within it.
inline std::vector<symbol> records_in_order(store const& ir, std::span<symbol const> nominals) {
  std::vector<symbol> order;
  id_marks<symbol> seen;
  for (symbol const nominal : nominals) {
    if (ir[nominal].is(flags::value)) detail::add_after_parts(ir, nominal, seen, order);
  }
  std::erase_if(order, [&](symbol record) { return std::ranges::find(nominals, record) == nominals.end(); });
  return order;
}

/// Whether the runtime's `same` of each field is `value_eq`. It would compare an object by identity.
inline bool has_equality(store const& ir, symbol record) {
  bool is_plain = true;
  id_marks<type> seen;
  std::vector<type> pending{ir[record].type};
  auto const look_at = [&](type_shape const& shape) {
    if (ir[shape.declared].is(flags::value)) {
      for (symbol const stored : fields_of(ir, shape.declared)) pending.push_back(ir[stored].type);
      return;
    }
    constexpr core_kinds plain_kinds =
        sized_number_kinds |
        core_kinds_of({type_kind::boolean, type_kind::int32, type_kind::int64, type_kind::float64, type_kind::string,
                       type_kind::bytes, type_kind::empty, type_kind::list, type_kind::nullable});
    is_plain = is_plain && (is_enum(ir, shape.declared) || contains(plain_kinds, shape.kind));
  };
  while (!pending.empty()) {
    type const next = pending.back();
    pending.pop_back();
    for_new_types(ir, next, seen, look_at);
  }
  return is_plain;
}

}  // namespace tempest::cpp
