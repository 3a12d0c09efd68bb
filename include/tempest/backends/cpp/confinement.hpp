// Which cells, builders and closures never leave the call that makes them, and so need no pointer.
#pragma once

#include <unordered_set>
#include <utility>

#include <tempest/analysis/symbol_map.hpp>
#include <tempest/backends/cpp/representation.hpp>

namespace tempest::cpp {

/// A closure is borrowed if it is only called, by name or by an operation, and stored otherwise. A local is confined if
/// its `let` makes a fresh value that is only operated on, either where it is declared and in borrowed closures, or in
/// nothing but the step of one generator, which then owns it.
///
/// Keep one for a whole program. It walks a body once, backwards, so that it meets each use before the declaration.
class confinement {
 public:
  explicit confinement(store const& ir) : ir_(ir) {}

  /// `body` is a declaration's whole body.
  void analyse(ref body) {
    function_ = body;
    if (present(body)) visit(body);
  }

  bool is_confined(symbol local) const { return locals_.at(local).is_confined; }
  /// Whether this `lambda` is the step of a generator that is returned as soon as it is made.
  bool is_step(ref closure) const { return steps_.contains(closure); }

 private:
  struct place {
    ref stored = ref::none;      ///< The nearest stored closure.
    ref step_maker = ref::none;  ///< If that is a step, the closure or body that returns it.
  };

  struct local_facts {
    place used_in;
    bool is_used = false, escapes = false, is_confined = false;
  };

  void use(symbol local, bool escapes) {
    local_facts& facts = locals_[local];
    facts.escapes = facts.escapes || escapes || (facts.is_used && facts.used_in.stored != here_.stored);
    facts.is_used = true;
    facts.used_in = here_;
  }

  void visit_closure(ref node, place within) {
    place const outer = std::exchange(here_, within);
    ref const outer_function = std::exchange(function_, node);
    visit(ir_.as<lambda>(node).body);
    function_ = outer_function;
    here_ = outer;
  }

  /// An operand that is used in place.
  void visit_borrowed(ref node) {
    if (ir_.is<get>(node)) return use(ir_.as<get>(node).variable, false);
    ir_.is<lambda>(node) ? visit_closure(node, here_) : visit(node);
  }

  bool is_fresh(ref value) const {
    if (!ir_.is<operation>(value)) return false;
    op const id = ir_.as<operation>(value).id;
    return id == op::cell_new || id == op::cell_empty || id == op::string_builder_new || id == op::list_builder_new;
  }

  void visit_let(let node) {
    local_facts& facts = locals_[node.variable];
    bool const is_closure = ir_.is<lambda>(node.value);
    bool const stays_here = !facts.is_used || facts.used_in.stored == here_.stored;
    bool const moves_to_step =
        !is_closure && present(facts.used_in.step_maker) && facts.used_in.step_maker == function_;
    facts.is_confined = ir_[node.variable].role == role::local && !ir_[node.variable].is(flags::mutable_) &&
                        !facts.escapes && (is_closure || is_fresh(node.value)) && (stays_here || moves_to_step);
    if (present(node.value)) facts.is_confined ? visit_borrowed(node.value) : visit(node.value);
  }

  void visit_operation(operation node) {
    auto const operands = ir_[node.operands];
    bool const works_in_place = node.id == op::cell_get || node.id == op::cell_set ||
                                (node.id >= op::string_builder_new && node.id <= op::list_builder_splice);
    for (ref const& operand : operands) {
      bool const is_callback = takes_callback(node.id) && &operand == &operands.back();
      is_callback || (works_in_place && &operand == operands.data()) ? visit_borrowed(operand) : visit(operand);
    }
  }

  /// The step, if `value` makes a generator of a `lambda`.
  ref step_of(ref value) const {
    if (!is_operation(ir_, value, op::generator_new) && !is_operation(ir_, value, op::safe_generator_new)) {
      return ref::none;
    }
    ref const step = ir_[ir_.as<operation>(value).operands].front();
    return ir_.is<lambda>(step) ? step : ref::none;
  }

  void visit(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<get>: return use(ir_.as<get>(node).variable, true);
      case id_of<let>: return visit_let(ir_.as<let>(node));
      case id_of<lambda>: return visit_closure(node, {node});
      case id_of<operation>: return visit_operation(ir_.as<operation>(node));
      case id_of<block>:
        for (auto rest = ir_[ir_.as<block>(node).statements]; !rest.empty(); rest = rest.first(rest.size() - 1)) {
          visit(rest.back());
        }
        return;
      case id_of<call_value>:
        for (ref const argument : ir_[ir_.as<call_value>(node).arguments]) visit(argument);
        return visit_borrowed(ir_.as<call_value>(node).callee);
      case id_of<for_>:
        ir_.for_children(node, [&](ref part) { part == ir_.as<for_>(node).start ? void() : visit(part); });
        if (present(ir_.as<for_>(node).start)) visit(ir_.as<for_>(node).start);
        return;
      case id_of<return_>:
        if (ref const step = step_of(ir_.as<return_>(node).value); present(step)) {
          steps_.insert(step);
          return visit_closure(step, {step, function_});
        }
        [[fallthrough]];
      default: return ir_.for_children(node, [&](ref part) { visit(part); });
    }
  }

  store const& ir_;
  symbol_map<local_facts> locals_;
  std::unordered_set<ref> steps_;
  place here_;
  ref function_ = ref::none;  ///< The nearest closure, or the body.
};

}  // namespace tempest::cpp
