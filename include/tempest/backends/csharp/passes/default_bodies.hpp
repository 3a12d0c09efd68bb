// Names the static method that holds each default body of an interface, for classes and other interfaces to call.
//
//     interface IShape { Area() { ... }; get Sides() { ... }; AreaDefault() }
//  => the same, with the attribute `default_body_key`: `AreaDefault_` for Area, and `GetSidesDefault` for Sides
//
// The receiver of each gets the trait `passed_explicitly`.
//
// It runs after `naming`, so that the name yields to every member's and none of those changes.
#pragma once

#include <string>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::csharp {

struct default_bodies : pass {
  static constexpr std::string_view tag = "csharp_default_bodies";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<default_bodies>& make) {
    store& ir = make.ir;
    id_marks<name> taken;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role != role::interface || ir[id].is(flags::error)) return;
      taken.clear();
      for (symbol const member : ir.definition_of(id).members) taken.insert(ir.spelled(member));
      for (symbol const member : ir.definition_of(id).members) {
        if (!is_overridable(ir[member].role) || !present(ir.definition_of(member).body)) continue;
        std::string text = std::string(verb_of(ir[member].role)).append(ir.spelling(member)) + "Default";
        while (!taken.insert(ir.names.intern(text))) text += '_';
        ir.add_attribute(member, default_body_key, text);
        ir[ir.definition_of(member).receiver].traits.insert(passed_explicitly);
      }
    });
  }

 private:
  static std::string_view verb_of(role kind) {
    if (!is_accessor(kind)) return "";
    return kind == role::getter ? "Get" : "Set";
  }
};

}  // namespace tempest::csharp
