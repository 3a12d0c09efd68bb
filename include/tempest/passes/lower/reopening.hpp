// Lets a target's own pipeline take a program that another pipeline has begun on.
//
//     try { total = parse(text); } catch { total = 0; }
//  => do { total = parse(text); } orelse do { total = 0; };
//
// Spellings and traits go too, and `lower_to` forgets every fact, since they came from passes that had other rules.
#pragma once

#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest {

struct reopening : pass {
  static constexpr std::string_view tag = "reopening";
  using removes = set<try_>;
  using adds = set<or_else>;

  static void run(lowering<reopening>& make) {
    store& ir = make.ir;
    for (word index = 1; index < ir.symbol_count(); ++index) forget_decisions(ir, symbol{index});
    search const handlers = search::for_kinds<try_>();
    rewrite_bodies(ir, handlers, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, handlers, [&](ref node) {
        if (!ir.is<try_>(node)) return node;
        make.at = ir.position_of(node);
        return make(or_else{ir.as<try_>(node).body, ir.as<try_>(node).handler}, ir.type_of(node));
      });
    });
  }

 private:
  static void forget_decisions(store& ir, symbol id) {
    ir.respell(id, ir[id].name);
    ir[id].traits = {};
    if (!has_definition(ir[id].role)) return;
    std::erase_if(ir.definition_of(id).attributes, [&](attribute each) { return ir[each.key] == case_spelling_key; });
  }
};

}  // namespace tempest
