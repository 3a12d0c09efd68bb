// Leaves a target only the cases of an enum, their values and their equality.
//
//     Suit.hearts     enum_from_value(n)                     enum_name(suit)
//  => enum_case(1)    suitFromValue(n), which is a switch    suitName(suit), which is a switch
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

struct enum_lookups : pass {
  static constexpr std::string_view tag = "enum_lookups";
  using forbids = set<named>;
  using adds = set<switch_, case_>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return has_enums(ir); }

  static void run(lowering<enum_lookups>& context) {
    store& ir = context.ir;
    coder make(ir);
    rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, search::everything(), [&](ref node) {
        if (!is_enum_case(ir, variable_read_by(ir, node))) return node;
        make.at = ir.position_of(node);
        return case_node(make, variable_read_by(ir, node));
      });
    });
    std::map<std::tuple<symbol, op, type>, symbol> functions;
    rewrite_operations(make, op_group::enum_lookups, [&](symbol module, operation node, ref whole) {
      ref const operand = ir[node.operands].front();
      type const of = ir.type_of(node.id == op::enum_name ? operand : whole);
      symbol& function = functions[{module, node.id, of}];
      if (!present(function)) function = add_lookup(make, module, node.id, of);
      return make.call_of(function, {operand});
    });
  }

 private:
  static ref case_node(coder& make, symbol enum_case) {
    return make.apply(op::enum_case, {make.int32(value_of_case(make.ir, enum_case))}, make.ir[enum_case].type);
  }

  static symbol add_lookup(coder& make, symbol module, op id, type of) {
    store& ir = make.ir;
    bool const gives_name = id == op::enum_name;
    std::string const called =
        to_case(ir.name_of(ir[of].declared), letter_case::camel) + (gives_name ? "Name" : "FromValue");
    symbol const given = make.parameter("value", gives_name ? of : type::int32);
    symbol const function =
        make.declare_member(role::function, module, called, {given}, gives_name ? type::string : of);
    if (!gives_name) ir[function].type = ir.types.function(ir[ir[function].type].arguments, of, true);
    std::vector<ref> arms;
    for (symbol const each : ir.definition_of(ir[of].declared).members) {
      ref const found = make.give(gives_name ? make.string(ir.name_of(each)) : case_node(make, each));
      arms.push_back(
          make(case_{ir.sequence({make.int32(value_of_case(ir, each))}), make.statements({found})}, type::never));
    }
    // Host code can make an enum of any number in some targets.
    ref const missing =
        gives_name ? make(panic{ir.names.intern("not a case of this enum")}, type::never) : make(bubble{}, type::never);
    ref const subject = gives_name ? make.apply(op::enum_value, {make.read(given)}) : make.read(given);
    ir.definition_of(function).body =
        make.statements({make(switch_{subject, ir.sequence(arms), make.statements({missing})}, type::never)});
    return function;
  }
};

}  // namespace tempest
