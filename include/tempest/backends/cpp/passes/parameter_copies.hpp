// Gives a function a local in place of a parameter that it assigns, because that arrives as a `const&`.
//
//     let last(var node: Node): Node { ... }
//  => let last(node2: Node): Node { var node = node2; ... }
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/cpp/tables/representation.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest::cpp {

struct parameter_copies : pass {
  static constexpr std::string_view tag = "cpp_parameter_copies";
  using needs = set<statement_form>;
  using forbids = set<named>;

  static void run(lowering<parameter_copies>& make) {
    store& ir = make.ir;
    auto const needs_copy = [&](symbol id) { return ir[id].is(flags::mutable_) && !is_scalar(ir, ir[id].type); };
    for_declarations(ir, [&](symbol owner) {
      auto const before = ir[ir.definition_of(owner).parameters];
      ref const body = ir.definition_of(owner).body;
      if (!present(body) || std::none_of(before.begin(), before.end(), needs_copy)) return;
      std::vector<symbol> after(before.begin(), before.end());
      std::vector<ref> steps;
      for (symbol& parameter : after) {
        if (!needs_copy(parameter)) continue;
        symbol const local = parameter;
        parameter = make.fresh(ir.name_of(local), ir[local].type, ir[local].flags & flags::optional, role::parameter);
        ir[local].role = role::local;
        ir[local].flags = ir[local].flags - flags::optional;
        steps.push_back(make.bind(local, make.read(parameter)));
      }
      tempest::detail::append_flat(ir, steps, body);
      ir.definition_of(owner).parameters = ir.sequence(after);
      ir.definition_of(owner).body = make.statements(steps);
    });
  }
};

}  // namespace tempest::cpp
