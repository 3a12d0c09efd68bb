// Makes the labels and locals that only Rust's spelling needs, so that `naming` can spell them.
//
//     f(g()) orelse 0      =>   'orelse: { 'orelse_try: { break 'orelse f(g()) } 0 }
//     count = count + 1    =>   count.update(|old_value| old_value + 1)
//
// An `or_else` that is left bare has one call or operation for its body, whose `Result` says all.
#pragma once

#include <string_view>

#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/passes/marking/atomic_updates.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

/// An update's value is the body of a closure that may run more than once.
inline constexpr effects unrepeatable =
    effects::statement | effects::writes | effects::calls | effects::bubbles | effects::closes;

struct temporaries : pass {
  static constexpr std::string_view tag = "rust_temporaries";
  using forbids = set<named, try_>;
  using adds = set<guarded, from_old_value>;

  static void run(lowering<temporaries>& make) {
    store& ir = make.ir;
    completion completes(ir);
    search const wanted = search::for_kinds<or_else>() | search::for_effects(effects::writes | effects::closes);
    rewrite_bodies(ir, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, wanted, [&](ref node) {
        if (ir.is<assign>(node) && is_atomic_update(ir, ir.as<assign>(node), unrepeatable)) {
          return name_old_value(make, node);
        }
        if (!ir.is<or_else>(node) || is_lone_attempt(ir, ir.as<or_else>(node).body)) return node;
        make.at = ir.position_of(node);
        return make(guarded{make.label("orelse"), make.label("orelseTry"), node},
                    completes(node) ? ir.type_of(node) : type::never);
      });
    });
  }

 private:
  static ref name_old_value(lowering<temporaries>& make, ref node) {
    store& ir = make.ir;
    assign const update = ir.as<assign>(node);
    make.at = ir.position_of(node);
    symbol const old = make.fresh("oldValue", ir[update.variable].type);
    ref const value = rewrite(ir, update.value, search::for_effects(effects::reads),
                              [&](ref part) { return is_read_of(ir, part, update.variable) ? make.read(old) : part; });
    return make.write(update.variable, make(from_old_value{old, make.read(update.variable), value}, ir.type_of(value)));
  }
};

}  // namespace tempest::rust
