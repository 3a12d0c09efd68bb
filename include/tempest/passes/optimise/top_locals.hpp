// Makes locals of the module variables that only the top level uses, for targets that are slow until a class's static
// fields are all set.
//
//     static total; static { total = sum(); log(total); }
//  => static { let total = sum(); log(total); }
#pragma once

#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/ir/remaking.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/optimise/prune.hpp>

namespace tempest {

namespace detail {

class variable_demoter {
 public:
  explicit variable_demoter(store& ir) : ir_(ir) {}

  void run(symbol module) {
    definition& defined = ir_.definition_of(module);
    auto const may_go = [&](symbol id) {
      return ir_[id].role == role::variable && !ir_[id].is(flags::exported | flags::keep | flags::test_only) &&
             !stays_.contains(id);
    };
    if (std::none_of(defined.members.begin(), defined.members.end(), may_go)) return;
    for (symbol const member : defined.members) {
      for_declarations(ir_, member, [&](symbol id) { keep_all_in(ir_.definition_of(id).body); });
    }
    ir_.for_children(defined.body, [&](ref step) {
      if (part_of(ir_, step) == module_part::tests) {
        keep_all_in(step);
      } else {
        note_uses(step, false);
      }
      if (ir_.is<let>(step)) is_set_.insert(first_symbol(ir_, step));
    });
    auto const demote = [&](symbol id) {
      if (!may_go(id)) return false;
      ir_[id].role = role::local;
      ir_[id].owner = symbol::none;
      return true;
    };
    if (std::erase_if(defined.members, demote) == 0) return;
    // Effects depend on the variable's role.
    defined.body = rewrite(ir_, defined.body, search::everything(),
                           [&](ref node) { return ir_.is<get, assign, let>(node) ? remade(ir_, node) : node; });
  }

 private:
  void keep_all_in(ref body) {
    walk(ir_, body, search::everything(), [&](ref node) {
      if (ir_.is<get, assign>(node)) stays_.insert(first_symbol(ir_, node));
    });
  }

  /// Keeps each variable that is used before its `let`, and each mutable one in a closure, which may run on any thread.
  void note_uses(ref node, bool in_closure) {
    if (ir_.is<get, assign>(node)) {
      symbol const id = first_symbol(ir_, node);
      if (!is_set_.contains(id) || (in_closure && ir_[id].is(flags::mutable_))) stays_.insert(id);
    }
    ir_.for_children(node, [&](ref part) { note_uses(part, in_closure || ir_.is<lambda>(node)); });
  }

  store& ir_;
  id_marks<symbol> stays_, is_set_;
};

}  // namespace detail

struct top_locals : pass {
  static constexpr std::string_view tag = "top_locals";
  using needs = set<pruned>;
  using forbids = set<named>;
  static constexpr bool only_optimises = true;

  static void run(lowering<top_locals>& make) {
    detail::variable_demoter demoter(make.ir);
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) demoter.run(module);
    }
  }
};

}  // namespace tempest
