// Plain values: those that have nothing but their parts, and so have a derived equality, order and hash, and can be
// keys.
#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest {

/// The type of one case of a sum, with that sum's type arguments.
inline type case_type(store const& ir, symbol sum_case, type sum) {
  return ir.types.nominal(sum_case, ir[sum].arguments);
}

/// Whether it is a Boolean, an integer, a String or an enum, or a record of those that `is_suitable(symbol)` and is not
/// generic. A target's own equality of such values is `value_eq`, as it need not be for floats, Bytes and lists.
template <class IsSuitable>
bool has_exact_parts(store const& ir, type of, IsSuitable const& is_suitable, word depth = 0) {
  constexpr word deepest = 4;
  if (of == type::boolean || of == type::string || is_enum(ir, of)) return true;
  if (is_number(of)) return !about_number(of).is_float;
  symbol const record = ir[of].declared;
  bool const is_flat = is_record(ir, record) && !present(ir[of].arguments) && !present(sum_of(ir, record));
  if (depth == deepest || !is_flat || !is_suitable(record)) return false;
  return std::ranges::all_of(fields_of(ir, record),
                             [&](symbol field) { return has_exact_parts(ir, ir[field].type, is_suitable, depth + 1); });
}

/// Booleans, numbers, strings, Bytes, Empty and enums are plain. So is a nullable type, a List, a record or a sum whose
/// parts all are. A type parameter is not. It is safe on any store.
class plain_values {
 public:
  explicit plain_values(store const& ir) : ir_(ir), cases_(ir) {}

  bool has(type whole) {
    std::vector<type> found{whole};
    std::unordered_set<type> seen{whole};
    word generic_count = 0;
    for (std::size_t next = 0; next < found.size(); ++next) {
      type const part = found[next];
      if (known_.contains(part) || is_atom(part)) continue;
      // A generic record may hold itself at an ever larger type.
      if (present(ir_[part].declared) && present(ir_[part].arguments) && ++generic_count > most_generics) return false;
      if (!is_compound(part)) return false;
      for (type const inner : parts_of(part)) {
        if (seen.insert(inner).second) found.push_back(inner);
      }
    }
    known_.merge(seen);
    return true;
  }

 private:
  static constexpr word most_generics = 200;

  bool is_atom(type of) const {
    return of == type::boolean || of == type::string || of == type::bytes || of == type::empty || is_number(of) ||
           is_enum(ir_, of);
  }

  bool is_compound(type of) const {
    type_kind const kind = ir_[of].kind;
    return kind == type_kind::nullable || kind == type_kind::list ||
           (kind == type_kind::nominal && is_data(ir_, ir_[of].declared));
  }

  std::vector<type> parts_of(type of) {
    symbol const declared = ir_[of].declared;
    if (!present(declared)) return {ir_.types.arguments(of).begin(), ir_.types.arguments(of).end()};
    std::vector<type> parts;
    if (is_sum(ir_, declared)) {
      for (symbol const each : cases_.of(declared)) parts.push_back(case_type(ir_, each, of));
    }
    for (symbol const field : fields_of(ir_, declared)) parts.push_back(instantiate(ir_, ir_[field].type, of));
    return parts;
  }

  store const& ir_;
  sum_cases cases_;
  std::unordered_set<type> known_;
};

}  // namespace tempest
