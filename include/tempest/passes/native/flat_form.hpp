// The three-address form that `flatten` gives a program.
//
//  1. A body is one block. It starts with a `let` of zero for each of its locals, and has no other.
//  2. An operand is an atom: a variable or a constant. An argument may also be the `address` of a variable or of an
//     atom's field or item, or an `array` of atoms.
//  3. Any other expression is the whole value of an `assign` to a local, or a statement.
//  4. Control is by `jump`, `return_`, `bubble` and `panic`. Something jumps to each `place`, and they rise from 1.
#pragma once

#include <string>

#include <tempest/passes/native/values.hpp>
#include <tempest/pipeline/dialect.hpp>

namespace tempest::native {

namespace detail {

inline bool is_flat_atom(store const& ir, ref node) {
  return is_atom(ir, node) || ir.is<zero, only_instance, descriptor>(node);
}

inline bool has_flat_operands(store const& ir, ref node) {
  if (ir.is<address>(node)) return has_flat_operands(ir, ir.as<address>(node).place);
  bool are_flat = true;
  ir.for_children(node, [&](ref part) {
    bool const has_parts = ir.is<address, array>(part);
    are_flat = are_flat && (has_parts ? has_flat_operands(ir, part) : is_flat_atom(ir, part));
  });
  return are_flat;
}

}  // namespace detail

struct flat_form : form {
  static void verify(store& ir) {
    for_declarations(ir, [&](symbol owner) {
      bool declares = true;
      for (ref const step : statements_of(ir, ir.definition_of(owner).body)) {
        declares = declares && ir.is<let>(step);
        bool const computes = ir.is<assign>(step) && ir[first_symbol(ir, step)].role != role::variable;
        if (declares == ir.is<let>(step) &&
            detail::has_flat_operands(ir, computes ? ir.as<assign>(step).value : step)) {
          continue;
        }
        ir.problems.error("NotFlatForm", {ir.position_of(step)},
                          "this `" + std::string(ir.kind_of(step).tag) + "` is not flat", "run `flatten`");
      }
    });
  }
};

}  // namespace tempest::native
