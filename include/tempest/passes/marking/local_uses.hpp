// Gives variables the traits `read`, `assigned`, `captured` and `assigned_next`.
//
//     var n; let spare = 0; if (c) { n = 1 } else { n = 2 }; each(fn { show(n) })
//  => `n` has all four, `c` is read, and `spare` has none
//
// A local is `assigned_next` if a later statement of its block assigns it on every path, with no read, jump or closure
// on the way. That takes no reasoning about conditions or loops, on which targets differ.
#pragma once

#include <algorithm>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

class use_marker {
 public:
  use_marker(store& ir, bool marks_reads) : ir_(ir), marks_reads_(marks_reads) {}

  void mark_program() {
    for_declarations(ir_, [&](symbol owner) {
      if (ref const body = ir_.definition_of(owner).body; present(body)) visit(body);
    });
  }

 private:
  /// A higher statement is not searched, which keeps the time linear.
  static constexpr word highest_statement = 12;

  void visit(ref node) {
    if (ir_.is<get, assign, call, function_ref>(node)) mark_use(node);
    if (ir_.is<block>(node)) mark_first_assignments(ir_.as<block>(node));
    word const outer = depth_;
    if (ir_.is<lambda>(node)) ++depth_;
    if (depth_ != 0) for_bindings(ir_, node, [&](symbol local) { depths_[local] = depth_; });
    bool const sees_reads = marks_reads_ || depth_ != 0;
    ir_.for_children(node, [&](ref child) {
      if (!sees_reads && !ir_.has(child, effects::statement | effects::assigns | effects::closes)) return;
      if (ir_.is<get>(child)) return mark_use(child);
      if (!is_common_literal(ir_, child)) visit(child);
    });
    depth_ = outer;
  }

  void mark_use(ref node) {
    bool const assigns = ir_.is<assign>(node);
    if (assigns) ir_[ir_.as<assign>(node).variable].traits.insert(trait::assigned);
    symbol const local = local_used_by(ir_, node);
    if (!present(local)) return;
    if (!assigns && marks_reads_) ir_[local].traits.insert(trait::read);
    if (depth_ != 0 && depths_.at(local) != depth_) ir_[local].traits.insert(trait::captured);
  }

  void mark_first_assignments(block node) {
    symbol unassigned = symbol::none;
    for (ref const step : ir_[node.statements]) {
      if (present(unassigned) && may_read_or_jump(step, unassigned)) unassigned = symbol::none;
      if (present(unassigned) && surely_assigns(step, unassigned)) {
        ir_[unassigned].traits.insert(trait::assigned_next);
        unassigned = symbol::none;
      }
      if (ir_.is<let>(step) && !present(ir_.as<let>(step).value)) unassigned = ir_.as<let>(step).variable;
    }
  }

  /// Whether the statement may read the local, or may jump past its next assignment.
  bool may_read_or_jump(ref statement, symbol local) const {
    if (ir_.height_of(statement) > highest_statement || ir_.has(statement, effects::jumps | effects::closes))
      return true;
    bool is_read = false;
    walk(ir_, statement, search::for_effects(effects::reads_var),
         [&](ref node) { is_read = is_read || is_read_of(ir_, node, local); });
    return is_read;
  }

  /// Whether each path through the statement assigns the local, or does not complete.
  bool surely_assigns(ref node, symbol local) const {
    if (present(node) && ir_.type_of(node) == type::never) return true;
    auto const assigns = [&](ref part) { return surely_assigns(part, local); };
    if (ir_.is<block>(node)) return std::ranges::any_of(ir_[ir_.as<block>(node).statements], assigns);
    if (ir_.is<if_>(node)) return assigns(ir_.as<if_>(node).then) && assigns(ir_.as<if_>(node).otherwise);
    if (ir_.is<try_>(node)) return assigns(ir_.as<try_>(node).body) && assigns(ir_.as<try_>(node).handler);
    if (ir_.is<case_>(node)) return assigns(ir_.as<case_>(node).body);
    if (ir_.is<switch_>(node)) {
      return assigns(ir_.as<switch_>(node).otherwise) && std::ranges::all_of(ir_[ir_.as<switch_>(node).cases], assigns);
    }
    return ir_.is<assign>(node) && ir_.as<assign>(node).variable == local;
  }

  store& ir_;
  bool marks_reads_;
  word depth_ = 0;               ///< How many lambdas are round the walk.
  id_map<symbol, word> depths_;  ///< The same, where each local is declared.
};

}  // namespace detail

/// It stands after every pass that changes a body.
struct local_uses : pass {
  static constexpr std::string_view tag = "local_uses";
  using keeps = set<form>;

  static void run(lowering<local_uses>& make) { detail::use_marker(make.ir, true).mark_program(); }
};

/// Like `local_uses`, but it does not give `read`. That lets it skip most expressions.
struct local_assignments : pass {
  static constexpr std::string_view tag = "local_assignments";
  using keeps = set<form>;

  static void run(lowering<local_assignments>& make) { detail::use_marker(make.ir, false).mark_program(); }
};

}  // namespace tempest
