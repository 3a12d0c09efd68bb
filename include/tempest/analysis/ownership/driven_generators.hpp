// Which functions give or take a generator by its own type, so that a compiler can inline each step.
#pragma once

#include <algorithm>

#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/subjects.hpp>

namespace tempest {

/// Whether `code` resumes or closes a generator, does nothing else with it but ask whether it is done, and uses it in
/// no closure.
inline bool only_drives(store const& ir, ref code, symbol generator) {
  if (!is_generator_type(ir, ir[generator].type)) return false;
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
class driven_generators {
 public:
  driven_generators(store const& ir, exposure const& exposed) : ir_(ir) {
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::function && !exposed.has(id) && present(ir.definition_of(id).body)) note_function(id);
    });
  }

  /// Whether the function does nothing but make a generator, and give that.
  bool makes_generator(symbol function) const { return makers_.contains(function); }

  /// Whether the parameter's function, or the generator that it makes, `only_drives` it.
  bool is_driven(symbol parameter) const { return driven_.contains(parameter); }

 private:
  void note_function(symbol id) {
    ref code = ir_.definition_of(id).body;
    if (ref const made = is_safe(ir_[ir_[id].type].result) ? sole_creation(id) : ref::none; present(made)) {
      makers_.insert(id);
      code = ir_.as<lambda>(ir_[ir_.as<operation>(made).operands].front()).body;
    }
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      if (is_safe(ir_[parameter].type) && !ir_[parameter].is(flags::mutable_) && only_drives(ir_, code, parameter))
        driven_.insert(parameter);
    }
  }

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
  id_marks<symbol> makers_, driven_;
};

}  // namespace tempest
