// For a target whose errors have no room for a cause: each error class gets a field for it.
//
//     class ReadOnly extends Error {}                      error_cause(e)
//  => class ReadOnly extends Error { var heldCause }       e.heldCause
#pragma once

#include <vector>

#include <tempest/ir/errors_module.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct absent_causes : pass {
  static constexpr std::string_view tag = "absent_causes";
  using forbids = set<named>;

  static bool has_work(store const& ir, target_rules const& rules) {
    return !rules.own.causes && detail::errors_module::awaits(ir, tag);
  }

  static void run(lowering<absent_causes>& context) {
    store& ir = context.ir;
    coder make(ir);
    detail::errors_module errors(make);
    errors.start(tag);
    symbol const root = ir[errors.root].declared;
    type const held = ir.types.nullable(errors.root);
    // They have bodies, so that host code need not implement them.
    symbol const getter = make.declare_member(role::getter, root, field_name, {}, held);
    ir.definition_of(getter).body = make.statements({make.give(make.null(held))});
    symbol const setter =
        make.declare_member(role::setter, root, field_name, {make.parameter("cause", held)}, type::void_);
    ir.definition_of(setter).body = make.statements({});
    for (symbol const each : errors.error_types()) {
      if (ir[each].role == role::class_ && !ir[each].is(flags::connected)) add_field(make, each, held);
    }
    rewrite_operations(make, op_group::causes, [&](symbol /*module*/, operation node, ref /*whole*/) {
      auto const operands = ir[node.operands];
      if (node.id == op::error_cause) return make(call_method{operands[0], getter}, held);
      return make(call_method{operands[0], setter, ir.sequence({make(some{operands[1]}, held)})}, type::void_);
    });
  }

 private:
  static constexpr std::string_view field_name = "heldCause";

  static void add_field(coder& make, symbol error_class, type held) {
    store& ir = make.ir;
    make.at = ir[error_class].at;
    ir.declare(
        {role::field, flags::mutable_ | flags::synthetic, ir.names.intern(field_name), held, error_class, make.at});
    ref& body = ir.definition_of(own_member(ir, error_class, role::constructor)).body;
    body = map_children(ir, body, [&](ref step) {
      if (!ir.is<construct>(step)) return step;
      auto const given = ir[ir.as<construct>(step).values];
      std::vector<ref> values(given.begin(), given.end());
      values.push_back(make.null(held));
      return make.rebuild(step, construct{ir.sequence(values)});
    });
  }
};

}  // namespace tempest
