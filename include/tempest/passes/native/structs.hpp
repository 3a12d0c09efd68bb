// Marks the value records that are held and passed as structs: those whose fields need no counts.
//
//     class Point :value (x: Float64, y: Float64)      class Named :value (at: Point, name: String)
//  => Point is a struct, and Named stays an object
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/native_values.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::native {

/// Whether it is a number, a Boolean, an index, an enum, or a value record of one or more of these.
inline bool is_plain_data(store const& ir, type of) {
  if (is_basic_scalar(of) || is_enum(ir, of)) return true;
  if (ir[of].kind != type_kind::nominal || !ir[ir[of].declared].is(flags::value)) return false;
  std::vector<symbol> const fields = fields_of(ir, ir[of].declared);
  return !fields.empty() &&
         std::ranges::all_of(fields, [&](symbol field) { return is_plain_data(ir, ir[field].type); });
}

struct structs : pass {
  static constexpr std::string_view tag = "structs";
  using keeps = set<form>;

  static void run(lowering<structs>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].is(flags::value) && is_plain_data(ir, ir[id].type)) ir[id].traits.insert(as_struct);
    });
  }
};

}  // namespace tempest::native
