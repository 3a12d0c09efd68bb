// Keeps locals in an object where a function has more, or a closure captures more, than the target allows.
//
//     let v1 = f(); ...; let v300 = g(v1);
//  => let frame = new Frame(); let v1 = f(); ...; frame.v300 = g(v1);
//
// It runs after every pass that makes locals.
#pragma once

#include <tempest/passes/legalise/size_facts.hpp>
#include <tempest/passes/legalise/split.hpp>

namespace tempest {

namespace detail {

class crowd_finder {
 public:
  explicit crowd_finder(pass_context& make) : ir_(make.ir), limits_(make.rules.limits), frames_(make) {}

  ref spill(symbol owner, ref body) {
    word const parameters = count_of(ir_[ir_.definition_of(owner).parameters]) + 1;
    word declared = parameters;
    walk(ir_, body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
      declared += ir_.is<lambda>(node) ? count_of(ir_[ir_.as<lambda>(node).parameters]) : slots_of(node);
    });
    if (limits_.locals != 0 && declared > limits_.locals) thin_out(body, parameters);
    if (limits_.captures != 0 && declared > limits_.captures) gather(body);
    return frames_.spill(owner, body);
  }

 private:
  static constexpr word slots_of_a_walk = 4;  ///< A `for_range` or `for_each` has hidden variables.

  word slots_of(ref node) const {
    return ir_.is<let, local_function>(node) ? 1 : ir_.is<for_range, for_each>(node) ? slots_of_a_walk : 0;
  }

  /// Calls `visit(ref, word in_scope)` for each node of one function that declares something, and each lambda.
  template <class Visit>
  void scan(ref node, word in_scope, Visit const& visit) const {
    if (!ir_.has(node, effects::statement | effects::closes)) return;
    if (ir_.is<lambda>(node)) return visit(node, in_scope);
    if (slots_of(node) != 0) visit(node, in_scope + slots_of(node));
    if (!ir_.is<let, local_function>(node)) in_scope += slots_of(node);
    ir_.for_children(node, [&](ref child) {
      scan(child, in_scope, visit);
      if (ir_.is<let, local_function>(child) && ir_[first_symbol(ir_, child)].role != role::variable) ++in_scope;
    });
  }

  /// A crowded function keeps half its allowance, and leaves the rest for frames and loops.
  void thin_out(ref body, word parameters) {
    word peak = 0;
    scan(body, parameters, [&](ref node, word in_scope) {
      peak = std::max(peak, in_scope);
      if (ir_.is<lambda>(node)) thin_out(ir_.as<lambda>(node).body, count_of(ir_[ir_.as<lambda>(node).parameters]));
    });
    if (peak <= limits_.locals) return;
    scan(body, parameters, [&](ref node, word in_scope) {
      if (ir_.is<let, local_function>(node) && in_scope > limits_.locals / 2) frames_.choose(first_symbol(ir_, node));
    });
  }

  void gather(ref body) {
    walk(ir_, body, search::for_kinds<lambda>(), [&](ref node) {
      if (!ir_.is<lambda>(node)) return;
      std::vector<symbol> const captured = free_locals(ir_, node);
      if (captured.size() <= limits_.captures) return;
      for (symbol const local : captured) frames_.choose(local);
    });
  }

  store& ir_;
  size_limits const& limits_;
  frame_spiller frames_;
};

}  // namespace detail

struct spill : pass {
  static constexpr std::string_view tag = "spill";
  using needs = set<statement_form, short_functions>;
  using forbids = set<named>;
  using adds = set<within_limits>;

  static void run(lowering<spill>& make) {
    if (make.rules.limits.locals == 0 && make.rules.limits.captures == 0) return;
    detail::crowd_finder finder(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) { return finder.spill(owner, body); });
  }
};

}  // namespace tempest
