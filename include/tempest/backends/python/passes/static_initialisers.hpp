// Moves into its class a static's initialiser that uses a private member. Initialisers run at the top level, in the
// source's order, and type checkers let only a class's own code use its `_x`.
//
//     Registry.seed = Registry._start()
//  => class Registry: def init_seed(): return Registry._start()      Registry.seed = Registry.init_seed()
#pragma once

#include <string>

#include <tempest/ir/mentions.hpp>
#include <tempest/passes/optimise/prune.hpp>

namespace tempest::python {

struct static_initialisers : pass {
  static constexpr std::string_view tag = "static_initialisers";
  using needs = set<pruned>;
  using forbids = set<named>;

  static void run(lowering<static_initialisers>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        ref const body = ir.definition_of(module).body;
        if (!present(body)) continue;
        ref const changed =
            map_children(ir, body, [&](ref step) { return needs_its_class(ir, step) ? moved(make, step) : step; });
        ir.definition_of(module).body = changed;
      }
    }
  }

 private:
  static bool needs_its_class(store const& ir, ref step) {
    if (!ir.is<let>(step)) return false;
    symbol const owner = ir[ir.as<let>(step).variable].owner;
    if (!is_nominal(ir[owner].role)) return false;
    bool found = false;
    walk(ir, ir.as<let>(step).value, search::everything(), [&](ref node) {
      for_symbols(ir, node, [&](symbol id) {
        // A private static is a variable of the module, and a constructor goes by its class's name.
        bool const is_member =
            ir[id].owner == owner && ir[id].role != role::variable && ir[id].role != role::constructor;
        found = found || (is_member && ir[id].is(flags::private_));
      });
    });
    return found;
  }

  static ref moved(factory& make, ref step) {
    store& ir = make.ir;
    auto const [variable, value] = ir.as<let>(step);
    declaration const held = ir[variable];
    make.at = held.at;
    type const signature = ir.types.function(types::none, held.type, ir.has(value, effects::bubbles));
    symbol const function =
        ir.declare({role::function, flags::synthetic | (held.flags & flags::test_only),
                    ir.names.intern("init_" + std::string(ir.name_of(variable))), signature, held.owner, held.at});
    ir.definition_of(function).body = make.statements({ir.type_of(value) == type::never ? value : make.give(value)});
    return make.bind(variable, make(call{function}, held.type));
  }
};

}  // namespace tempest::python
