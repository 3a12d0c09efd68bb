// What TypeScript's checker makes of an expression that it is told nothing about.
#pragma once

#include <algorithm>

#include <tempest/analysis/narrowings.hpp>
#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::js::detail {

/// Whether it is an `attempt`, with or without a fallback.
inline bool is_attempt(store const& ir, ref node) {
  return ir.is<attempt>(ir.is<coalesce>(node) ? ir.as<coalesce>(node).value : node);
}

inline bool mentions_type(store const& ir, types within, type wanted) {
  return std::ranges::any_of(ir[within], [&](type each) {
    if (each == wanted || ir[each].result == wanted) return true;
    return ir[each].is_open != 0 &&
           (mentions_type(ir, ir[each].arguments, wanted) || mentions_type(ir, ir[ir[each].result].arguments, wanted));
  });
}

/// Whether the types of a callee's parameters mention every type parameter of `generic`.
inline bool is_inferable(store const& ir, symbol generic, symbol callee) {
  return std::ranges::all_of(ir[ir.definition_of(generic).type_parameters], [&](symbol each) {
    return mentions_type(ir, ir[ir[callee].type].arguments, ir[each].type);
  });
}

/// Follows a walk of each body in the order of its text.
class inference {
 public:
  inference(store const& ir, bool is_typed) : tested(ir), ir_(ir), is_typed_(is_typed) {}

  narrowings tested;
  id_marks<symbol> literals;  ///< Constants to which the checker may give a literal's type.
  id_marks<symbol> nulled;    ///< What the checker may still think null after a call has assigned it.

  /// Whether it is a call whose type arguments JavaScript leaves for the checker to work out.
  bool lacks_type_arguments(ref node) const {
    if (is_typed_ || !ir_.is<call, call_method, new_>(node)) return false;
    if (ir_.is<new_>(node)) return present(ir_[ir_.type_of(node)].arguments);
    return present(field<"type_arguments", call, call_method>(ir_, node));
  }

  /// Whether the checker, seeing the value alone, gives it the type that it has here, and types for its parameters.
  bool is_exact(ref node) const {
    type const of = ir_.type_of(node);
    if (scripted::is_scalar(of) || is_attempt(ir_, node)) return true;
    switch (ir_.kind_id(node)) {
      case id_of<null_literal>:
      case id_of<some>: return false;
      case id_of<upcast>: return is_written_like_subtypes(ir_[of].kind) && is_exact(ir_.as<upcast>(node).value);
      case id_of<lambda>: return is_typed_;
      case id_of<function_ref>: return !present(ir_.as<function_ref>(node).type_arguments);
      case id_of<list_literal>: {
        auto const items = ir_[ir_.as<list_literal>(node).items];
        return !items.empty() && std::ranges::all_of(items, [&](ref item) { return is_exact(item); });
      }
      case id_of<frozen>: return is_exact(ir_.as<frozen>(node).value);
      case id_of<if_>: return is_exact(ir_.as<if_>(node).then) && is_exact(ir_.as<if_>(node).otherwise);
      case id_of<coalesce>: return is_exact(ir_.as<coalesce>(node).fallback);
      case id_of<get>: return !nulled.contains(ir_.as<get>(node).variable);
      case id_of<get_field>: return !nulled.contains(ir_.as<get_field>(node).field);
      case id_of<operation>: return is_exact_result(ir_.as<operation>(node), of);
      case id_of<call>: return is_typed_ || is_inferable(ir_, ir_.as<call>(node).callee, ir_.as<call>(node).callee);
      case id_of<new_>: return is_typed_ || is_inferable(ir_, ir_[of].declared, ir_.as<new_>(node).constructor);
      default: return true;
    }
  }

  /// The checker refuses to compare two values if it knows them to be different literals, or thinks that it does.
  bool may_be_literal(ref node) const {
    node = unconverted(ir_, node);
    if (is_constant(ir_, node) || ir_.is<if_, and_, or_, coalesce>(node)) return !is_attempt(ir_, node);
    if (is_typed_ && is_enum(ir_, ir_.type_of(node))) return may_be_one_case(node);
    if (ir_.is<concat>(node)) {
      auto const may_be_folded = [&](ref part) { return ir_.is<operation>(part) || may_be_literal(part); };
      return ir_.effects_of(node) == effects::none &&
             std::ranges::all_of(ir_[ir_.as<concat>(node).parts], may_be_folded);
    }
    if (ir_.is<operation>(node)) {
      auto const [id, operands] = ir_.as<operation>(node);
      bool const keeps_literal = id == op::boolean_not || id == op::int32_to_float64 || id == op::int64_neg_exact;
      return id == op::string_begin || id == op::index_none || (keeps_literal && may_be_literal(ir_[operands].front()));
    }
    if (ir_.is<call>(node)) return lacks_type_arguments(node);
    if (!ir_.is<get, get_field>(node)) return false;
    return ir_.types.non_null(ir_.type_of(node)) == type::boolean ||
           (ir_.is<get>(node) && literals.contains(ir_.as<get>(node).variable)) || tested.is_constant(node);
  }

 private:
  bool is_exact_result(operation applied, type of) const {
    if (!present(ir_[of].arguments)) return true;
    if (!present(applied.operands)) return false;
    // The runtime's function gives the type of its operand, which says nothing of a lambda's parameters.
    return applied.id != op::function_alias || !ir_.is<lambda>(ir_[applied.operands].front());
  }

  /// TypeScript narrows a variable of an enum to the case that it was given.
  bool may_be_one_case(ref node) const {
    if (!ir_.is<get>(node)) return is_operation(ir_, node, op::enum_case);
    declaration const& variable = ir_[ir_.as<get>(node).variable];
    return variable.role != role::parameter || variable.is(flags::mutable_);
  }

  static constexpr bool is_written_like_subtypes(type_kind kind) {
    return kind == type_kind::listed || kind == type_kind::mapped || kind == type_kind::generator;
  }

  store const& ir_;
  bool is_typed_;
};

}  // namespace tempest::js::detail
