// Tells TypeScript's checker the types that it would not infer, or would infer wrongly. It checks both languages.
//
//     let names = [];  let best = null;  if (1 === 2) { ... }
//  => let names: string[] = [];  let best = null as string | null;  if ((1 as number) === 2) { ... }
//
// It also takes back the marks of `evident_conversions` where the checker has a wrong idea of the value.
#pragma once

#include <string_view>

#include <tempest/backends/js/passes/type_hints/hinter.hpp>
#include <tempest/backends/js/tables/flavour.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/optimise/narrowing_walk.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

/// For `evident_conversions`.
inline constexpr checker_rules flow_analysis{.has_unions = true};

/// It runs after every pass that changes a value's form, since the checker goes by that.
template <flavour Flavour>
struct type_hints : pass {
  static constexpr std::string_view tag = "js_type_hints";
  using needs = set<statement_form>;
  using adds = set<cast, annotated_lambda, evident>;
  using keeps = set<form>;

  static void run(lowering<type_hints>& make) {
    store& ir = make.ir;
    detail::hinter hinter(ir, Flavour == flavour::typescript);
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        if (ref const body = ir.definition_of(module).body; present(body)) hinter.note_constants(body);
      }
    }
    rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) { return hinter.hint_body(body); });
  }
};

}  // namespace tempest::js
