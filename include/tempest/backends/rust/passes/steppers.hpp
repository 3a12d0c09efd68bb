// Which functions give or take a generator by its own type, so that Rust can inline each step.
#pragma once

#include <algorithm>

#include <tempest/analysis/confinement.hpp>
#include <tempest/analysis/exposure.hpp>

namespace tempest::rust {

/// Whether `code` resumes or closes a generator, does nothing else with it but ask whether it is done, and uses it in
/// no closure.
inline bool only_drives(store const& ir, ref code, symbol generator) {
  type_kind const kind = ir[ir[generator].type].kind;
  if (kind != type_kind::generator && kind != type_kind::safe_generator) return false;
  bool is_changed = false;
  auto const is_driven = [&](auto const& self, ref node, bool is_enclosed) -> bool {
    if (ir.is<operation>(node) && drives_generator(ir.as<operation>(node).id) &&
        is_read_of(ir, subject_of(ir, ir.as<operation>(node)), generator)) {
      is_changed = is_changed || changes_subject(ir.as<operation>(node).id);
      return !is_enclosed;
    }
    bool all = !is_read_of(ir, node, generator);
    ir.for_children(node, [&](ref part) { all = all && self(self, part, is_enclosed || ir.is<lambda>(node)); });
    return all;
  };
  return is_driven(is_driven, code, false) && is_changed;
}

/// Only functions that host code cannot see, and only safe generators.
class steppers {
 public:
  steppers(store const& ir, exposure const& exposed) : ir_(ir), exposed_(exposed) {}

  void note_declaration(symbol id) {
    if (ir_[id].role != role::function || exposed_.has(id) || !present(ir_.definition_of(id).body)) return;
    ref code = ir_.definition_of(id).body;
    if (ref const made = is_safe(ir_[ir_[id].type].result) ? sole_creation(id) : ref::none; present(made)) {
      creations_[id] = made;
      code = ir_.as<lambda>(ir_[ir_.as<operation>(made).operands].front()).body;
    }
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      if (is_safe(ir_[parameter].type) && !ir_[parameter].is(flags::mutable_) && only_drives(ir_, code, parameter))
        driven_.insert(parameter);
    }
  }

  /// The `safe_generator_new`, if the function gives that as an `impl Steps`.
  ref creation_in(symbol function) const { return creations_.at(function); }

  /// Whether the parameter is an `impl Steps`.
  bool is_driven(symbol parameter) const { return driven_.contains(parameter); }

  /// Whether its Rust signature has either.
  bool has_steps(symbol function) const {
    return present(creation_in(function)) ||
           std::ranges::any_of(ir_[ir_.definition_of(function).parameters], [&](symbol id) { return is_driven(id); });
  }

 private:
  bool is_safe(type of) const { return ir_[of].kind == type_kind::safe_generator; }

  /// If the body only makes cells, none of which holds a parameter's generator, and then returns a new generator.
  ref sole_creation(symbol function) const {
    ref const body = ir_.definition_of(function).body;
    if (!ir_.is<block>(body) || ir_[ir_[function].type].bubbles != 0) return ref::none;
    auto const steps = ir_[ir_.as<block>(body).statements];
    ref const made = !steps.empty() && ir_.is<return_>(steps.back()) ? ir_.as<return_>(steps.back()).value : ref::none;
    if (!is_operation(ir_, made, op::safe_generator_new) ||
        !ir_.is<lambda>(ir_[ir_.as<operation>(made).operands].front())) {
      return ref::none;
    }
    return std::all_of(steps.begin(), steps.end() - 1, [&](ref step) { return makes_cell(step); }) ? made : ref::none;
  }

  bool makes_cell(ref step) const {
    ref const value = ir_.is<let>(step) ? ir_.as<let>(step).value : ref::none;
    if (!is_operation(ir_, value, op::cell_new)) return is_operation(ir_, value, op::cell_empty);
    ref const first = ir_[ir_.as<operation>(value).operands].front();
    return is_atom(ir_, first) && !is_safe(ir_.type_of(first));
  }

  store const& ir_;
  exposure const& exposed_;
  symbol_map<ref> creations_;
  id_marks<symbol> driven_;
};

}  // namespace tempest::rust
