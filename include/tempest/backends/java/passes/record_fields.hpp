// Marks the fields for which a Java record's own constructor and `equals` are not enough.
//
//     (class Packet :record :exported (field tags List<String>) (field data Bytes))
//  => `tags` is copied, and `data` may hold an array
//
// A field of a type parameter may hold an array if any signature in its library has Bytes.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

struct record_fields : pass {
  static constexpr std::string_view tag = "java_record_fields";
  using keeps = set<form>;

  static void run(lowering<record_fields>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      std::vector<symbol> fields;
      for_declarations(ir, library, [&](symbol id) {
        if (ir[id].role == role::field && is_record(ir, ir[id].owner)) fields.push_back(id);
      });
      bool const has_bytes = !fields.empty() && declares_bytes(ir, library);
      for (symbol const field : fields) {
        bool const is_collection = is_list_or_map(ir[ir.types.non_null(ir[field].type)].kind);
        if (is_collection && ir[ir[field].owner].is(flags::exported)) ir[field].traits.insert(trait::copied);
        if (has_bytes && may_be_bytes(ir, ir[field].type)) ir[field].traits.insert(may_hold_array);
      }
    }
  }

 private:
  static bool declares_bytes(store const& ir, symbol library) {
    id_marks<type> seen;
    for_declarations(ir, library, [&](symbol id) { for_new_types(ir, ir[id].type, seen, [](type_shape const&) {}); });
    return seen.contains(type::bytes);
  }

  /// Looks into lists, maps and pairs. A class or a record has an `equals` of its own.
  static bool may_be_bytes(store const& ir, type of) {
    type const held = ir.types.non_null(of);
    type_kind const kind = ir[held].kind;
    if (held == type::bytes || kind == type_kind::parameter) return true;
    if (!is_read_only_collection(kind) && kind != type_kind::pair) return false;
    return std::ranges::any_of(ir.types.arguments(held), [&](type part) { return may_be_bytes(ir, part); });
  }
};

}  // namespace tempest::java
