// Marks moves, borrows and what is confined, for a target without a collector, by `target_rules::ownership`.
//
//     let tag(name: String, box: Box) { let all = new ListBuilder(); let old = box.name; log(old); all.add(name); ... }
//  => let tag(name: String, borrowed box: Box) {
//       let confined all = new ListBuilder(); let borrowed old = box.name; log(old); all.add(move name); ...
//     }
//
// A lambda that captures becomes a `capturing`, and a module starts with a `thread_bound` if it has such types.
// Almost any rewrite could make these claims false, so this runs last, after `naming`: it makes no symbol. An
// unoptimised program still gets what a printer cannot do without, but no move and nothing confined.
#pragma once

#include <vector>

#include <tempest/passes/lower/cells.hpp>
#include <tempest/passes/optimise/ownership/bodies.hpp>

namespace tempest {

struct ownership : pass {
  static constexpr std::string_view tag = "ownership";
  using needs = set<captures_in_cells>;
  using forbids = set<local_function, coroutine, match_>;
  using adds = ownership_kinds;
  using keeps = set<form>;

  static void run(lowering<ownership>& make) {
    store& ir = make.ir;
    program_ownership const known(ir, make.rules.ownership);
    // A call's arguments are marked by the traits of the callee's parameters, so all of those come first.
    for_declarations(ir, [&](symbol id) {
      if (is_callable_member(ir[id].role)) mark_signature(ir, make.rules.ownership, known, id);
      if (ir[id].role == role::class_) mark_class(ir, known, id);
    });
    detail::ownership_marker marker(make, make.rules, known);
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) { return marker.mark_body(owner, body); });
    if (!known.threads) return;
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members)
        list_thread_bound_types(make, module, known.threads->types_on_one_thread(module));
    }
  }

 private:
  static void mark_signature(store& ir, ownership_rules const& rules, program_ownership const& known, symbol function) {
    if (known.disturbing && !known.disturbing->disturbs(function)) ir[function].traits.insert(trait::quiet);
    if (known.driven && known.driven->makes_generator(function)) ir[function].traits.insert(trait::makes_generator);
    for (symbol const parameter : ir[ir.definition_of(function).parameters]) {
      bool const may_borrow = !rules.is_copied(ir, ir[parameter].type) && !ir[parameter].is(flags::mutable_);
      if (known.driven && known.driven->is_driven(parameter)) {
        ir[parameter].traits.insert(trait::confined);
      } else if (may_borrow && !(known.escaping && known.escaping->is_kept(parameter))) {
        ir[parameter].traits.insert(trait::borrowed);
      }
    }
  }

  static void mark_class(store& ir, program_ownership const& known, symbol id) {
    if (known.threads && known.threads->stays_on_one_thread(id)) ir[id].traits.insert(trait::one_thread);
    if (known.identified && !known.identified->is_observed(id)) ir[id].traits.insert(trait::no_identity);
  }

  static void list_thread_bound_types(lowering<ownership>& make, symbol module, std::vector<type> const& bound) {
    if (bound.empty()) return;
    store& ir = make.ir;
    make.at = ir[module].at;
    std::vector<ref> steps{make(thread_bound{ir.types.sequence(bound)}, type::void_)};
    ref& body = ir.definition_of(module).body;
    if (present(body)) ir.for_children(body, [&](ref step) { steps.push_back(step); });
    body = present(body) ? make.rebuild(body, block{ir.sequence(steps)}) : make.statements(steps);
  }
};

}  // namespace tempest
