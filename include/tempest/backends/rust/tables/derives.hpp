// Which traits an enum, a record or a sum derives.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include <tempest/backends/rust/tables/representation.hpp>

namespace tempest::rust {

/// Whether it has Rust's comparisons, and no parts of its own.
inline bool is_plain_part(store const& ir, type part) {
  return is_scalar(part) || is_sliced(part) || is_enum(ir, part) || part == type::empty;
}

/// It has each trait that all its parts have, at any depth. A float has no `Eq`, and a class has only `Clone`.
inline std::string derives_of(store const& ir, symbol nominal) {
  std::string copying = is_copy(ir, ir[nominal].type) ? "Clone, Copy" : "Clone";
  bool has_floats = false;
  std::unordered_set<type> seen;
  for (std::vector<type> pending{ir[nominal].type}; !pending.empty();) {
    type const part = pending.back();
    pending.pop_back();
    if (!seen.insert(part).second) continue;
    if (is_value_record(ir, ir[part].declared)) {
      for (symbol const field : fields_of(ir, ir[part].declared)) pending.push_back(ir[field].type);
    } else if (ir[part].kind == type_kind::nullable || ir[part].kind == type_kind::list) {
      pending.push_back(ir.types.argument(part));
    } else if (!is_plain_part(ir, part)) {
      return copying;
    }
    has_floats = has_floats || about_number(part).is_float;
  }
  return copying + (has_floats ? ", Debug, PartialEq, PartialOrd" : ", Debug, PartialEq, Eq, PartialOrd, Ord, Hash");
}

/// What a sum, or a record that lies behind a pointer, derives beside `Clone`: equality by its parts if they all have
/// it, and a hash unless one is a float. `cases_of(symbol)` gives a sum's cases.
template <class Cases>
std::string derives_of_data(store const& ir, symbol nominal, Cases const& cases_of) {
  bool has_floats = false;
  std::unordered_set<type> seen;
  for (std::vector<type> pending{ir[nominal].type}; !pending.empty();) {
    type const part = pending.back();
    pending.pop_back();
    if (!seen.insert(part).second) continue;
    symbol const declared = ir[part].declared;
    type_kind const kind = ir[part].kind;
    if (kind == type_kind::nominal && (!ir[declared].is(trait::exposed) ||
                                       ir[declared].is(flags::error | flags::connected) || is_unit_case(ir, declared)))
      return "Clone";
    if (is_value_record(ir, declared) && derives_of(ir, declared).find("PartialEq") == std::string::npos)
      return "Clone";
    if (is_record(ir, declared)) {
      for (symbol const field : fields_of(ir, declared)) pending.push_back(ir[field].type);
    } else if (is_sum(ir, declared)) {
      for (symbol const each : cases_of(declared)) {
        if (!is_unit_case(ir, each)) pending.push_back(ir[each].type);
      }
    } else if (!is_plain_part(ir, part) && kind != type_kind::nullable && kind != type_kind::list &&
               kind != type_kind::parameter) {
      return "Clone";
    }
    for (type const argument : ir.types.arguments(part)) pending.push_back(argument);
    has_floats = has_floats || about_number(part).is_float;
  }
  return has_floats ? "Clone, PartialEq" : "Clone, PartialEq, Eq, Hash";
}

}  // namespace tempest::rust
