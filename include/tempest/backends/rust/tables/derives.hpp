// Which traits an enum or a value record derives.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include <tempest/backends/rust/tables/representation.hpp>

namespace tempest::rust {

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
    } else if (!is_scalar(part) && !is_sliced(part) && !is_enum(ir, part) && part != type::empty) {
      return copying;
    }
    has_floats = has_floats || about_number(part).is_float;
  }
  return copying + (has_floats ? ", Debug, PartialEq, PartialOrd" : ", Debug, PartialEq, Eq, PartialOrd, Ord, Hash");
}

}  // namespace tempest::rust
