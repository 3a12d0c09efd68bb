// Readies each call of a host function with the flag `inline_`, so that a printer can write its pattern in the call's
// place.
//
//     hypot(f(), 2.0)
//  => let argument = f(); hypot(argument, 2.0)      // Printed as `Math.hypot(argument, 2.0)`.
//
// A pattern may repeat or reorder its arguments, so each becomes a variable or a literal. The calls go to a copy of the
// function in their own module, which keeps the pattern's names free there. Only such copies keep the flag.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/passes/lower/connections.hpp>

namespace tempest {

struct inline_calls : pass {
  static constexpr std::string_view tag = "inline_calls";
  using needs = set<connections_resolved>;
  using forbids = set<named>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) {
    bool found = false;
    for_declarations(ir, [&](symbol id) { found = found || ir[id].is(flags::inline_); });
    return found;
  }

  static void run(lowering<inline_calls>& context) {
    store& ir = context.ir;
    coder make(ir);
    id_marks<symbol> inlined;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role != role::function || !ir[id].is(flags::inline_)) return;
      ir[id].flags = ir[id].flags - flags::inline_;
      bool const is_spelled = !host_pattern(ir, id, context.rules.id).empty();
      if (is_spelled && !present(ir.definition_of(id).type_parameters)) inlined.insert(id);
    });
    std::map<std::pair<symbol, symbol>, symbol> copies;
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) {
      return rewrite(ir, body, search::everything(), [&](ref node) {
        if (!ir.is<call>(node) || !inlined.contains(ir.as<call>(node).callee)) return node;
        make.at = ir.position_of(node);
        symbol const module = ir.enclosing(owner, role::module);
        symbol& copy = copies[{module, ir.as<call>(node).callee}];
        if (!present(copy)) copy = copy_into(ir, module, ir.as<call>(node).callee);
        std::vector<ref> steps;
        list const arguments = map_items(ir, ir.as<call>(node).arguments, [&](ref each) {
          return ir.type_of(each) == type::never ? each : make.held(each, steps, "argument");
        });
        return make.after(steps, make.rebuild(node, call{copy, arguments}));
      });
    });
  }

 private:
  static symbol copy_into(store& ir, symbol module, symbol original) {
    constexpr flags marks = flags::connected | flags::inline_ | flags::synthetic;
    symbol const copy =
        ir.declare({role::function, marks, ir[original].name, ir[original].type, module, ir[original].at});
    std::vector<symbol> parameters;
    for (symbol const each : ir[ir.definition_of(original).parameters]) parameters.push_back(ir.declare(ir[each]));
    ir.definition_of(copy).parameters = ir.sequence(parameters);
    ir.definition_of(copy).attributes = ir.definition_of(original).attributes;
    return copy;
  }
};

}  // namespace tempest
