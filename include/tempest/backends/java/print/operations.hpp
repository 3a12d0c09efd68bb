// Java's operations, where their rows do not say all.
#pragma once

#include <tempest/backends/java/print/expressions.hpp>

namespace tempest::java {

constexpr bool is_spelled_as_call(op_spelling const& how) {
  return how.shape == op_spelling::form::function || how.shape == op_spelling::form::method;
}

/// A function or method of the runtime. The first operand settles its type arguments, unless it spells them out.
inline void translator::write_runtime_call(op_spelling const& how, operation node, ref at) {
  auto const operands = ir[node.operands];
  auto const slots = ir.types.arguments(signatures_.generic(ir, node.id));
  std::size_t const skipped = how.shape == op_spelling::form::method ? 1 : 0;
  if (skipped != 0) receiver(operands.front());
  operation_ = at;
  fill(how.text);
  separated("(", operands.size() - skipped, ")", [&](std::size_t index) {
    index += skipped;
    bool const is_collection = is_core(ir[slots[index]].kind) && present(ir[slots[index]].arguments);
    if (index == 0 && is_collection) return expression(operands[index]);
    write_typed(operands[index]);
  });
}

/// Writes the opposite of a test of an index, and says whether it is one.
inline bool translator::write_negated_index_test(ref test, prec needed) {
  bool const is_bound = is_operation(ir, test, op::string_has_index);
  bool const is_found = ir.is<is_type>(test) && ir.as<is_type>(test).target == type::string_index &&
                        is_primitive(ir.type_of(ir.as<is_type>(test).value));
  if (!is_bound && !is_found) return false;
  auto const guard = bracket(prec::comparison, needed);
  if (is_bound) fill("$.0.length() <= $<1", ir[ir.as<operation>(test).operands]);
  if (is_found) fill("$<0 < 0", ir.as<is_type>(test).value);
  return true;
}

/// Whether a builder may take the parts of a string in turn, since nothing could see the builder meanwhile.
inline bool can_append_in_turn(store const& ir, ref text) {
  constexpr std::size_t most_parts = 16;
  return ir.is<concat>(text) && ir[ir.as<concat>(text).parts].size() <= most_parts &&
         !ir.has(text, effects::reads | effects::writes | effects::bubbles | effects::assigns);
}

inline void translator::write(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not && write_negated_index_test(operands[0], needed)) return;
  if (node.id == op::string_builder_append && can_append_in_turn(ir, operands[1])) {
    receiver(operands[0]);
    for (ref const part : ir[ir.as<concat>(operands[1]).parts]) fill(".append$($0$)", unspelled(ir, part));
    return;
  }
  if (symbol const value = yielded_by(ir, node); present(value)) return put(value);
  op_spelling const& how = spelling_of(node);
  if (is_spelled_as_call(how)) return write_runtime_call(how, node, at);
  base::write(node, at, needed);
}

inline void translator::write_cell_place(ref cell) {
  receiver(cell);
  if (!ir[variable_read_by(ir, cell)].is(is_generator_field)) put(".value");
}

inline void translator::custom_operation(operation node, ref at, prec /*needed*/) {
  auto const operands = ir[node.operands];
  if (node.id == op::log) {
    fill("`Console`.log$(");
    write_class(current);
    return fill(".class$,$0$)", operands);
  }
  if (node.id == op::enum_case) return enum_case(at, ".");
  if (node.id == op::cell_get) return write_cell_place(operands[0]);
  if (node.id == op::cell_set) {
    write_cell_place(operands[0]);
    return write_assigned_value(operands[1]);
  }
  type const item = ir.types.argument(ir.type_of(at));
  if (node.id == op::queue_new) {
    bool const may_be_null = ir.types.is_nullable(item) || ir[item].kind == type_kind::parameter || item == type::any;
    return write_runtime_call(spell::function(may_be_null ? "new `LinkedList``{T}`" : "new `ArrayDeque``{T}`"), node,
                              at);
  }
  if (!is_primitive(item)) return write_runtime_call(spell::function("new `Cell``{T}`"), node, at);
  put("new ", ir.type_of(at));
  write_plain_arguments(node.operands);
}

inline void translator::write_plain_arguments(list items) {
  separated("(", ir[items].size(), ")", [&](std::size_t index) { expression(ir[items][index]); });
}

inline void translator::write(by_runtime node, ref /*at*/, prec needed) {
  auto const [id, operands] = ir.as<operation>(node.value);
  spell(fallback_for(id).how, ir[operands], node.value, needed);
}

/// Only a generator's class can give a value without a box; see `write_step_result`.
inline void translator::write(unboxed node, ref at, prec needed) {
  auto const [id, operands] = ir.as<operation>(node.value);
  if (id == op::value_result_new) {
    if (typed_ == at) typed_ = node.value;
    return expression(node.value, needed);
  }
  bool const gets = id == op::list_get;
  fill(gets ? "`Lists`.get" : "new `ScalarList`.Of");
  put(primitive_of(gets ? ir.type_of(at) : ir.types.argument(ir.type_of(at))).suffix);
  write_plain_arguments(operands);
}

inline void translator::write(unboxed_store node, ref /*at*/, prec /*needed*/) {
  fill("`Lists`.set");
  put(primitive_of(ir.type_of(ir[node.operands].back())).suffix);
  write_plain_arguments(node.operands);
}

}  // namespace tempest::java
