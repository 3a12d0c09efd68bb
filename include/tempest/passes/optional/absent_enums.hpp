// For a target without enums: a case is its Int32, and the enum a class that only names them.
//
//     enum Suit { hearts = 1, spades = 2 }                       let top(): Suit { Suit.spades }
//  => class Suit { static hearts = 1; static spades = 2; }       let top(): Int32 { 2 }
#pragma once

#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/passes/rewriting/statements.hpp>
#include <tempest/passes/rewriting/type_replacement.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct absent_enums : pass {
  static constexpr std::string_view tag = "absent_enums";
  using forbids = set<named>;

  static bool has_work(store const& ir, target_rules const& rules) { return !rules.own.enums && has_enums(ir); }

  static void run(lowering<absent_enums>& context) {
    store& ir = context.ir;
    coder make(ir);
    auto const on_type = [&](type old, type rebuilt) { return is_enum(ir, old) ? type::int32 : rebuilt; };
    type_replacement(make, on_type, [&](ref /*old*/, ref node) {
      if (!ir.is<operation>(node) || group_of(ir.as<operation>(node).id) != op_group::enums) return node;
      auto const [id, operands] = ir.as<operation>(node);
      if (id == op::enum_case || id == op::enum_value) return ir[operands].front();
      return make.rebuild(node, operation{id == op::enum_eq ? op::int32_eq : op::int32_ne, operands});
    }).run();
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) define_cases(make, module);
    }
  }

 private:
  static void define_cases(coder& make, symbol module) {
    store& ir = make.ir;
    std::vector<ref> steps;
    for (symbol const member : ir.definition_of(module).members) {
      if (!is_enum(ir, member)) continue;
      ir[member].flags = ir[member].flags - flags::enum_;
      for (symbol const each : ir.definition_of(member).members) {
        make.at = ir[each].at;
        steps.push_back(make.bind(each, make.int32(value_of_case(ir, each))));
      }
      ir[add_record_constructor(ir, member)].flags = flags::private_;
    }
    if (steps.empty()) return;
    for (ref const step : detail::statements_of(ir, ir.definition_of(module).body)) steps.push_back(step);
    ir.definition_of(module).body = make.statements(steps);
  }
};

}  // namespace tempest
