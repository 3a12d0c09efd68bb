// For `type_hints`: the walk that puts a cast or an annotation wherever `inference` falls short.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/backends/js/passes/type_hints/inference.hpp>
#include <tempest/backends/js/tables/shortcuts.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/errors.hpp>

namespace tempest::js::detail {

/// Whether the result is a new holder of the operands, and takes its type arguments from them.
constexpr bool holds_operands(op id) { return id == op::pair_new || id == op::cell_new || id == op::value_result_new; }

/// Whether the result's type comes from the first operand, though the row is not a method.
constexpr bool infers_from_first(op id) {
  return id == op::list_to_builder || id == op::list_map || id == op::list_filter || id == op::map_get_or ||
         id == op::list_to_list || id == op::map_keys || id == op::map_values || id == op::promise_builder_promise ||
         id == op::set_to_list;
}

/// Each decision looks at nodes as they were before their children got hints.
class hinter {
 public:
  hinter(store& ir, bool is_typed) : ir_(ir), known_(ir, is_typed), is_typed_(is_typed) {}

  /// For every module, before any body.
  void note_constants(ref top_level) {
    ir_.for_children(top_level, [&](ref step) {
      if (!ir_.is<let>(step)) return;
      auto const [variable, value] = ir_.as<let>(step);
      if (!ir_[variable].is(flags::mutable_) && known_.may_be_literal(value)) known_.literals.insert(variable);
    });
  }

  ref hint_body(ref body) {
    known_.nulled.clear();
    has_closures_ = ir_.has(body, effects::closes);
    if (has_closures_ && ir_.may_have(op_group::causes)) mark_held_errors(body);
    return visit(body);
  }

 private:
  // The places where a value may stand.

  /// Where the checker needs no type for it but that of a lambda's parameters.
  ref visit(ref node) {
    if (ir_.height_of(node) == 1) return node;
    switch (ir_.kind_id(node)) {
      case id_of<operation>: return visit_operation(node);
      case id_of<block>: return visit_block(node);
      case id_of<let>: return visit_let(node, false);
      case id_of<assign>:
      case id_of<set_field>: return visit_store(node);
      case id_of<call>:
      case id_of<call_method>:
      case id_of<call_value>:
      case id_of<new_>: return visit_call(node);
      case id_of<if_>:
      case id_of<and_>:
      case id_of<or_>: return visit_choice(node);
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>: return visit_loop(node);
      case id_of<switch_>: return visit_switch(node);
      case id_of<downcast>:
      case id_of<non_null>: return visit_narrowing(node);
      case id_of<lambda>: return is_typed_ ? wrapped_in<annotated_lambda>(ir_, visit_lambda(node)) : visit_lambda(node);
      case id_of<local_function>: return map_children(ir_, node, [&](ref value) { return visit_lambda(value); });
      default: break;
    }
    return map_children(ir_, node,
                        [&](ref child) { return needs_exact_operand(node) ? visit_exactly(child) : visit(child); });
  }

  /// Where the checker knows what type to expect.
  ref visit_expected(ref node) { return ir_.is<lambda>(node) ? visit_lambda(node) : visit(node); }

  /// Where the checker works out other types from this one.
  ref visit_exactly(ref node) { return known_.is_exact(node) ? visit(node) : visit_with_cast(node); }

  /// Where the checker must not take it for a literal, or for anything else.
  ref visit_with_cast(ref node) { return visit_with_cast(node, ir_.type_of(node)); }
  ref visit_with_cast(ref node, type shown) {
    return ir_.add(cast{visit(node), shown}, ir_.type_of(node), ir_.position_of(node));
  }

  // Expressions.

  bool needs_exact_operand(ref node) const {
    if (ir_.is<is_type>(node)) return present(sum_of(ir_, ir_[ir_.as<is_type>(node).target].declared));
    // `unknown` says nothing of a lambda's parameters.
    if (ir_.is<upcast>(node)) return ir_.type_of(node) == type::any && ir_.is<lambda>(ir_.as<upcast>(node).value);
    return ir_.is<get_field, await>(node);
  }

  ref visit_operation(ref node) {
    operation const applied = ir_.as<operation>(node);
    bool const compares_literals = may_compare_literals(applied);
    std::size_t count = 0;
    return map_children(ir_, node, [&](ref operand) {
      bool const is_first = count++ == 0;
      if (is_first && compares_literals) return visit_with_cast(operand);
      if (!scripted::is_scalar(ir_.type_of(operand))) return visit_operand(node, operand, is_first);
      return ir_.height_of(operand) == 1 ? operand : visit(operand);
    });
  }

  bool may_compare_literals(operation applied) const {
    op_spelling const& row = operation_table[index_of(applied.id)].how;
    if (row.level != prec::comparison || (row.text != "===" && row.text != "!==")) return false;
    return std::ranges::all_of(ir_[applied.operands], [&](ref side) { return known_.may_be_literal(side); });
  }

  /// The checker infers a runtime function's type arguments from its operands, and then types any lambda by them.
  ref visit_operand(ref node, ref operand, bool is_first) {
    op const id = ir_.as<operation>(node).id;
    op_spelling::form const shape = spelling_for(ir_, ir_.as<operation>(node)).shape;
    if (shape == op_spelling::form::same) {
      bool const needs_type = id == op::list_to_builder && !known_.is_exact(operand);
      return needs_type ? visit_with_cast(operand, ir_.type_of(node)) : visit(operand);
    }
    bool const is_method = shape == op_spelling::form::method;
    if (holds_operands(id) || (is_first && (is_method || infers_from_first(id)))) return visit_exactly(operand);
    if (ir_.is<lambda>(operand)) return visit_expected(operand);
    bool const is_new = ir_.is<list_literal, operation, frozen, quick_read>(unconverted(ir_, operand));
    bool const is_argument = (is_method || shape == op_spelling::form::function) && id != op::list_builder_add;
    return is_argument && (is_new || id == op::list_reduce_from) ? visit_exactly(operand) : visit(operand);
  }

  symbol callee_of(ref node) const {
    if (ir_.is<call>(node)) return ir_.as<call>(node).callee;
    if (ir_.is<new_>(node)) return ir_.as<new_>(node).constructor;
    return ir_.is<call_method>(node) ? ir_.as<call_method>(node).member : symbol::none;
  }

  ref visit_call(ref node) {
    auto const parameters = ir_[ir_.definition_of(callee_of(node)).parameters];
    bool const infers = known_.lacks_type_arguments(node);
    std::size_t const written = infers ? count_written_arguments(node) : 0;
    bool is_receiver = ir_.is<call_method, call_value>(node);
    std::size_t count = 0;
    return map_children(ir_, node, [&](ref child) {
      if (std::exchange(is_receiver, false)) return visit_exactly(child);
      std::size_t const index = count++;
      // A local function's parameters are not known here.
      bool const is_generic = index >= parameters.size() || ir_[ir_[parameters[index]].type].is_open != 0;
      if (index >= written || !is_generic) return visit_expected(child);
      // `true` would be taken for the whole of its type.
      return ir_.is<boolean_literal>(child) ? visit_with_cast(child) : visit_exactly(child);
    });
  }

  /// A call leaves out its last nulls for optional parameters.
  std::size_t count_written_arguments(ref node) const {
    auto const parameters = ir_[ir_.definition_of(callee_of(node)).parameters];
    auto const given = ir_[field<"arguments", call, call_method, new_>(ir_, node)];
    std::size_t count = given.size();
    if (parameters.size() != count) return count;
    while (count != 0 && ir_.is<null_literal>(given[count - 1]) && ir_[parameters[count - 1]].is(flags::optional)) {
      --count;
    }
    return count;
  }

  /// Leaves the operand of a `downcast` or `non_null` marked as `evident` just where the printer can drop the
  /// conversion.
  ref visit_narrowing(ref node) {
    ref const operand = converted_value(ir_, node), value = unmarked(ir_, operand);
    bool const is_downcast = ir_.is<downcast>(node);
    // Every index is a `number`, and `Number.isInteger` narrows nothing.
    bool const has_same_type = is_downcast && ir_.type_of(value) == type::string_index_option;
    bool const is_narrowed = value != operand && !(is_downcast && ir_.type_of(node) == type::int32) &&
                             known_.is_exact(is_downcast ? unconverted(ir_, value) : value);
    ref changed = is_downcast ? visit(value) : visit_exactly(value);
    if (has_same_type || is_narrowed) {
      changed = changed == value && value != operand ? operand : wrapped_in<evident>(ir_, changed);
    }
    return with_field<"value", downcast, non_null>(ir_, node, changed);
  }

  ref visit_lambda(ref node) {
    narrowings::scope const inner(known_.tested);
    known_.tested.enter_closure();
    bool const was_in_loop = std::exchange(is_in_loop_, false);
    node = map_children(ir_, node, [&](ref body) { return visit(body); });
    is_in_loop_ = was_in_loop;
    return node;
  }

  // Variables.

  /// Marks each local in which a callback leaves an error, for the code round it to throw.
  void mark_held_errors(ref body) {
    closures_.scan(ir_, body);
    walk(ir_, body, search::everything(), [&](ref node) {
      if (!ir_.is<let>(node) || present(ir_.as<let>(node).value)) return;
      symbol const local = ir_.as<let>(node).variable;
      if (closures_.is_assigned_by_closure(local) && is_error_type(ir_, ir_[local].type)) {
        ir_[local].traits.insert(assigned_unseen);
      }
    });
  }

  /// In the header of a `for`, JavaScript has no place for a comment with a type.
  ref visit_let(ref node, bool is_in_header) {
    auto const [variable, value] = ir_.as<let>(node);
    declaration& declared = ir_[variable];
    bool const needs_type = !declared.is(trait::reuses_parameter) && needs_annotation(declared, value);
    bool const casts = needs_type && ((is_in_header && !is_typed_) || would_narrow(declared, value));
    if (needs_type && !casts) declared.traits.insert(annotated);
    if (!needs_type && !declared.is(trait::reuses_parameter) && !declared.is(flags::mutable_) &&
        scripted::is_scalar(declared.type) && known_.may_be_literal(value)) {
      known_.literals.insert(variable);
    }
    return with_field<"value", let>(ir_, node, casts ? visit_with_cast(value) : visit(value));
  }

  /// Whether the checker would otherwise give the variable another type, or none.
  bool needs_annotation(declaration const& declared, ref value) const {
    if (is_attempt(ir_, value)) return false;
    if (known_.lacks_type_arguments(value) || !known_.is_exact(value)) return true;
    bool const states_type = ir_.is<call, call_method, new_, lambda>(value) || scripted::is_scalar(declared.type);
    if (declared.is(flags::mutable_) && !states_type) return true;
    // Within a loop, what is known of a nullable variable can depend on the very type that is being inferred.
    return is_in_loop_ && reads_nullable_variable(value);
  }

  bool reads_nullable_variable(ref value) const {
    bool found = false;
    walk(ir_, value, search::for_effects(effects::reads_var),
         [&](ref part) { found = found || (ir_.is<get>(part) && ir_.types.is_nullable(ir_.type_of(part))); });
    return found;
  }

  /// Whether the checker would narrow an annotated variable to its first value: a null, or a case of a union. To
  /// JavaScript, another library's sealed interface is one.
  bool would_narrow(declaration const& declared, ref value) const {
    if (ir_.is<upcast>(value)) {
      symbol const above = ir_[declared.type].declared;
      return is_sum(ir_, above) || (!is_typed_ && ir_[above].is(flags::sealed) && ir_[above].is(trait::exposed));
    }
    return ir_.types.is_nullable(declared.type) &&
           (ir_.is<null_literal>(value) || (ir_.is<get, get_field>(value) && !known_.is_exact(value)));
  }

  ref visit_store(ref node) {
    bool is_object = ir_.is<set_field>(node);
    symbol const stored = is_object ? ir_.as<set_field>(node).field : ir_.as<assign>(node).variable;
    return map_children(ir_, node, [&](ref child) {
      if (std::exchange(is_object, false)) return visit_exactly(child);
      if (ir_.is<null_literal>(child) && (has_closures_ || !is_local_value(ir_[stored].role))) {
        known_.nulled.insert(stored);
      }
      return visit(child);
    });
  }

  // Control flow, from which the checker learns which values are equal to literals.

  ref visit_block(ref node) {
    narrowings::scope const inner(known_.tested);
    return map_children(ir_, node, [&](ref step) {
      ref const changed = visit(step);
      if (!ir_.is<if_>(step)) return changed;
      auto const [condition, then, otherwise] = ir_.as<if_>(step);
      auto const ends = [&](ref side) { return present(side) && ir_.type_of(side) == type::never; };
      if (ends(then) != ends(otherwise)) known_.tested.assume(condition, ends(otherwise));
      return changed;
    });
  }

  /// The first child is a condition. The second runs if that holds, or for an `or_` if it does not.
  ref visit_choice(ref node) {
    ref condition = ref::none;
    bool holds = !ir_.is<or_>(node);
    return map_children(ir_, node, [&](ref part) {
      narrowings::scope const inner(known_.tested);
      if (present(condition)) {
        known_.tested.assume(condition, std::exchange(holds, false));
      } else {
        condition = part;
      }
      return visit(part);
    });
  }

  ref visit_loop(ref node) {
    narrowings::scope const inner(known_.tested);
    ref const condition = ir_.is<while_, for_>(node) ? field<"condition", while_, for_>(ir_, node) : ref::none;
    return map_children(ir_, node, [&](ref part) {
      if (part == body_of_loop(ir_, node)) return visit_loop_body(part);
      if (ir_.is<let>(part)) return visit_let(part, true);
      ref const changed = ir_.is<for_each>(node) ? visit_exactly(part) : visit(part);
      if (part == condition) known_.tested.assume(condition, true);
      return changed;
    });
  }

  ref visit_loop_body(ref body) {
    bool const was_in_loop = std::exchange(is_in_loop_, true);
    body = visit(body);
    is_in_loop_ = was_in_loop;
    return body;
  }

  ref visit_switch(ref node) {
    ref const subject = ir_.as<switch_>(node).subject;
    return map_children(ir_, node, [&](ref part) {
      return part == subject && known_.may_be_literal(subject) ? visit_with_cast(part) : visit(part);
    });
  }

  store& ir_;
  inference known_;
  closure_marks closures_;
  bool is_typed_;
  bool has_closures_ = false;  ///< Of the declaration being walked.
  bool is_in_loop_ = false;    ///< Within the innermost function.
};

}  // namespace tempest::js::detail
