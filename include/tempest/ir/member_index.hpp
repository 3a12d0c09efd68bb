// Finds a type's members by name in constant time, for code that asks about each in turn.
#pragma once

#include <tempest/ir/store.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// It reads a type's members when it is first asked about them, so they must not change afterwards.
class member_index {
 public:
  explicit member_index(store const& ir) : ir_(ir) {}

  /// The type's own member with this role and name, or none.
  symbol find(symbol nominal, role wanted, name called) {
    if (indexed_.insert(nominal)) {
      for (symbol const member : ir_.definition_of(nominal).members) {
        symbol& latest = latest_(index_of(nominal), index_of(ir_[member].name));
        namesakes_[member] = std::exchange(latest, member);
      }
    }
    symbol found = latest_.at(index_of(nominal), index_of(called));
    while (present(found) && ir_[found].role != wanted) found = namesakes_.at(found);
    return found;
  }

  /// Its own member with the role and name of `other`, or none.
  symbol find_like(symbol nominal, symbol other) { return find(nominal, ir_[other].role, ir_[other].name); }

 private:
  store const& ir_;
  id_marks<symbol> indexed_;
  pair_map<symbol> latest_;           ///< By type and name.
  id_map<symbol, symbol> namesakes_;  ///< The one before, in the same type.
};

}  // namespace tempest
