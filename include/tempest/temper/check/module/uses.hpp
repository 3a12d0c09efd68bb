// Records the symbols that code uses: the module's own decide its order, and the others its imports.
//
// A symbol bears the stamp of its last user, so that a repeated use costs one comparison.
#pragma once

#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/module/load_order.hpp>
#include <tempest/temper/check/module/unit_table.hpp>

namespace tempest::temper::detail {

struct needs_of_uses {
  unit_table& units_;
  load_order& load_order_;
};

class uses : checker_part, needs_of_uses {
 public:
  uses(program_tables& tables, needs_of_uses const& needs) : checker_part(tables), needs_of_uses(needs) {}

  void note(symbol used) {
    if (!is_own(used)) return note_foreign_use(used);
    word const declaring_unit = facts(used).unit;
    if (declaring_unit != 0 && stamp(used, module_stamp_ + 1 + units_.current_leader()))
      load_order_.note_need(declaring_unit - 1);
  }

  void note_type(type used) {
    if (kind_of(used) == type_kind::nominal) note(ir[used].declared);
    for (type const each : ir.types.arguments(used)) note_type(each);
    if (present(ir[used].result)) note_type(ir[used].result);
  }

  void add_import(symbol imported) {
    if (stamp(imported, module_stamp_)) ir.definition_of(parsed().declared).imports.push_back(imported);
  }

  void finish_module() { module_stamp_ += units_.size() + 1; }

 private:
  /// False if the symbol has that stamp already.
  bool stamp(symbol used, word user) { return std::exchange(facts(used).last_user, user) != user; }

  /// An alias or an inferred type may lead to a module that was not imported, or to what it does not export.
  void note_foreign_use(symbol used) {
    if (!stamp(used, module_stamp_)) return;
    small_vector<symbol> reached{used};
    auto const reach = [&](symbol other) {
      if (present(other) && stamp(other, module_stamp_)) reached.push_back(other);
    };
    auto const reach_types = [&](auto const& self, type of) -> void {
      if (kind_of(of) == type_kind::nominal) reach(ir[of].declared);
      for (type const each : ir.types.arguments(of)) self(self, each);
      if (present(ir[of].result)) self(self, ir[of].result);
    };
    while (!reached.empty()) {
      symbol const next = reached.back(), owner = ir[next].owner;
      reached.pop_back();
      if (ir[owner].role == role::module) {
        ir[next].flags = ir[next].flags | flags::exported;
        add_import(owner);
      } else {
        reach(owner);
      }
      reach_types(reach_types, ir[next].type);
      for (type const above : ir[ir.definition_of(next).supertypes]) reach_types(reach_types, above);
    }
  }

  word module_stamp_ = 1;  ///< Those of the module's units follow it.
};

}  // namespace tempest::temper::detail
