// Calls the parameter of each class's setter `value`, as C# does.
//
//     set size(next: Int) { let value = next * 2; ... }
//  => set size(value: Int) { let value = value * 2; ... }
//
// `naming` then numbers any local that has the name too.
#pragma once

#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

struct setter_values : pass {
  static constexpr std::string_view tag = "csharp_setter_values";
  using forbids = set<named>;
  using keeps = set<form>;

  static void run(lowering<setter_values>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role != role::setter || ir[ir[id].owner].role != role::class_) return;
      declaration& parameter = ir[ir[ir.definition_of(id).parameters].front()];
      parameter.name = ir.names.intern("value");
      parameter.flags = parameter.flags - flags::synthetic;  // Otherwise it would yield to a local.
    });
  }
};

}  // namespace tempest::csharp
