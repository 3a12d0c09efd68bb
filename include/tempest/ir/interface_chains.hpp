// Keeps work linear in a long chain of interfaces, where each inherits the members of all those before it.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// Whether there are so many interfaces above the type that it pays not to visit them all.
inline bool lies_deep(store const& ir, symbol nominal) {
  constexpr word shallow = 16;
  for (word depth = 0; depth < shallow; ++depth) {
    auto const above = ir[ir.definition_of(nominal).supertypes];
    if (above.empty()) return false;
    nominal = ir[above.front()].declared;
  }
  return true;
}

/// Whether it is an interface that lies deep and extends just one other. Whatever holds of the members that it
/// inherits and does not declare again has been settled for that other.
inline bool is_deep_link(store const& ir, symbol nominal) {
  return ir[nominal].role == role::interface && ir[ir.definition_of(nominal).supertypes].size() == 1 &&
         lies_deep(ir, nominal);
}

/// It reads each symbol once, when it is next asked, so a member must not be renamed afterwards to a name in use.
class interface_chains {
 public:
  explicit interface_chains(store const& ir) : ir_(ir) {}

  /// How many members of all the program's interfaces have this name.
  word count_named(name text) {
    for (; next_ < ir_.symbol_count(); ++next_) {
      declaration const& declared = ir_[symbol{next_}];
      if (ir_[declared.owner].role == role::interface) ++counts_[declared.name];
    }
    return counts_.at(text);
  }

  /// `inherited_members`, but for a deep link only those that have the name of one of its own.
  std::vector<inherited_member> unsettled_members(symbol nominal) {
    if (!is_deep_link(ir_, nominal)) return inherited_members(ir_, nominal);
    std::vector<name> shared;
    for (symbol const member : ir_.definition_of(nominal).members) {
      if (count_named(ir_[member].name) > 1) shared.push_back(ir_[member].name);
    }
    if (shared.empty()) return {};
    std::ranges::sort(shared);
    std::vector<inherited_member> found = inherited_members(ir_, nominal);
    std::erase_if(found, [&](inherited_member const& entry) {
      return !std::ranges::binary_search(shared, ir_[entry.member].name);
    });
    return found;
  }

 private:
  store const& ir_;
  id_map<name, word> counts_;
  word next_ = 1;
};

}  // namespace tempest
