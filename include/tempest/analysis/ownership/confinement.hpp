// Which cells, builders and closures never leave the call that makes them, and so need no pointer.
#pragma once

#include <span>
#include <unordered_set>
#include <utility>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest {

/// A closure is borrowed if it is only called, by name or by an operation, and stored otherwise. A local is confined if
/// its `let` makes a fresh value that is only operated on, either where it is declared and in borrowed closures, or in
/// nothing but the step of one generator, which then owns it.
///
/// Keep one for a whole program. It walks a body once, backwards, so that it meets each use before the declaration.
class confinement {
 public:
  explicit confinement(store const& ir, confinement_rules rules = {}) : ir_(ir), rules_(rules) {}

  /// `body` is a declaration's whole body.
  void analyse(ref body) {
    function_ = body;
    if (present(body) && ir_.optimise) visit(body);
  }

  bool is_confined(symbol local) const { return locals_.at(local).is_confined; }
  /// How many operations of `changes_subject` a confined local has.
  word changes(symbol local) const { return locals_.at(local).changes; }
  /// Whether this `lambda` is the step of a generator that is returned as soon as it is made.
  bool is_step(ref closure) const { return steps_.contains(closure); }

 private:
  struct place {
    ref stored = ref::none;      ///< The nearest stored closure.
    ref step_maker = ref::none;  ///< If that is a step, the closure or body that returns it.
  };

  /// What the operands being visited may do to the subject of their operation.
  enum class ban : std::uint8_t { nothing, changes, uses };

  struct local_facts {
    place used_in;
    word changes_met = 0, changes = 0;
    ban banned = ban::nothing;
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
    if (ir_.is<lambda>(node)) return visit_closure(node, here_);
    visit(node);
  }

  bool is_fresh(ref value) const {
    if (is_generator_type(ir_, ir_.type_of(value))) return rules_.generators;
    if (!ir_.is<operation>(value)) return rules_.called_closures && ir_.is<lambda>(value);
    op const id = ir_.as<operation>(value).id;
    if (id == op::map_builder_new || id == op::map_to_builder || id == op::list_to_builder)
      return rules_.maps_and_copies;
    return id == op::cell_new || id == op::cell_empty || id == op::string_builder_new || id == op::list_builder_new;
  }

  void visit_let(let node) {
    local_facts& facts = locals_[node.variable];
    bool const is_lambda = ir_.is<lambda>(node.value);
    bool const stays_here = !facts.is_used || facts.used_in.stored == here_.stored;
    bool const moves_to_step = !is_lambda && present(facts.used_in.step_maker) && facts.used_in.step_maker == function_;
    facts.is_confined = ir_[node.variable].role == role::local && !ir_[node.variable].is(flags::mutable_) &&
                        !facts.escapes && present(node.value) && is_fresh(node.value) && (stays_here || moves_to_step);
    facts.changes = std::exchange(facts.changes_met, 0);
    if (facts.is_confined && is_lambda) return visit_borrowed(node.value);
    if (present(node.value)) visit(node.value);
  }

  void visit_operands(op id, std::span<ref const> operands) {
    bool const has_callback = takes_callback(id);
    for (ref const operand : operands.first(operands.size() - (has_callback ? 1 : 0))) visit(operand);
    if (has_callback) visit_borrowed(operands.back());
  }

  void visit_operation(operation node) {
    auto const operands = ir_[node.operands];
    ref const first = subject_of(ir_, node);
    if (!works_in_place(node.id) || !ir_.is<get>(first)) return visit_operands(node.id, operands);
    symbol const subject = ir_.as<get>(first).variable;
    bool const is_change = changes_subject(node.id);
    ban const outer = locals_.at(subject).banned;
    use(subject, outer == ban::uses || (outer == ban::changes && is_change));
    locals_[subject].changes_met += is_change ? 1 : 0;
    if (rules_.is_exclusive && !accesses_cell(node.id) && outer != ban::uses)
      locals_[subject].banned = is_change && takes_callback(node.id) ? ban::uses : ban::changes;
    visit_operands(node.id, operands.subspan(1));
    locals_[subject].banned = outer;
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
        if (present(ir_.as<block>(node).value)) visit(ir_.as<block>(node).value);
        for (auto rest = ir_[ir_.as<block>(node).statements]; !rest.empty(); rest = rest.first(rest.size() - 1)) {
          visit(rest.back());
        }
        return;
      case id_of<call_value>:
        for (ref const argument : ir_[ir_.as<call_value>(node).arguments]) visit(argument);
        if (rules_.called_closures) return visit_borrowed(ir_.as<call_value>(node).callee);
        return visit(ir_.as<call_value>(node).callee);
      case id_of<for_>:
        ir_.for_children(node, [&](ref part) {
          if (part != ir_.as<for_>(node).start) visit(part);
        });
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
  confinement_rules rules_;
  symbol_map<local_facts> locals_;
  std::unordered_set<ref> steps_;
  place here_;
  ref function_ = ref::none;  ///< The nearest closure, or the body.
};

}  // namespace tempest
