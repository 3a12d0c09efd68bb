// Java's expressions.
#pragma once

#include <tempest/analysis/float_tests.hpp>
#include <tempest/backends/java/print/types.hpp>

namespace tempest::java {

/// The local that stands for it, if it takes the value of a ValueResult that is never made.
inline symbol translator::yielded_by(operation node) const {
  ref const result = node.id == op::value_result_value ? ir[node.operands].front() : ref::none;
  symbol const local = ir.is<get>(result) ? ir.as<get>(result).variable : symbol::none;
  return ir[local].is(holds_yielded_value) ? local : symbol::none;
}

inline type translator::slot_of(ref node) {
  while (ir.is<some, non_null>(node)) node = converted_value(ir, node);
  if (ir.is<get>(node)) {
    type const slot = slots_.at(ir.as<get>(node).variable);
    return present(slot) ? slot : ir.type_of(node);
  }
  if (ir.is<get_field>(node)) return ir[ir.as<get_field>(node).field].type;
  if (ir.is<call>(node)) return ir[ir[ir.as<call>(node).callee].type].result;
  if (ir.is<call_method>(node)) return ir[members.slots_of(ir.as<call_method>(node).member)].result;
  if (ir.is<operation>(node) && !is_operation(ir, node, op::function_alias)) {
    op const id = ir.as<operation>(node).id;
    bool const is_unboxed = id == op::cell_get || (id == op::list_get && ir.optimise) ||
                            (present(yielded_by(ir.as<operation>(node))) && !yield_suffix(ir.type_of(node)).empty());
    return is_unboxed && is_primitive(ir.type_of(node)) ? ir.type_of(node) : ir[signatures_.generic(ir, id)].result;
  }
  if (ir.is<call_value>(node)) {
    ref const callee = ir.as<call_value>(node).callee;
    return interface_for(ir, slot_of(callee), ir.type_of(callee)).result == 'O' ? general_slot : ir.type_of(node);
  }
  if (!ir.is<upcast, downcast>(node)) return ir.type_of(node);
  ref const value = converted_value(ir, node);
  return has_one_form(ir.type_of(value), ir.type_of(node)) ? slot_of(value) : general_slot;
}

inline bool translator::may_be_boxed(ref node) {
  if (ir.is<if_>(node)) return may_be_boxed(ir.as<if_>(node).then) && may_be_boxed(ir.as<if_>(node).otherwise);
  if (ir.is<upcast, downcast>(node) && is_primitive(ir.type_of(converted_value(ir, node)))) {
    return may_be_boxed(converted_value(ir, node));
  }
  return ir.is<non_null>(node) || !is_primitive(slot_of(node));
}

/// `value(prec)` writes a function that is held as `from` says.
template <class Value>
void translator::adapted(type of, type from, type to, Value const& value) {
  if (!is_function(of)) return value(prec::lowest);
  type const function = ir.types.non_null(of);
  functional_interface const &have = interface_for(ir, from, function), &wanted = interface_for(ir, to, function);
  if (&have == &wanted) return value(prec::lowest);
  bool const keeps_identity = compared_.has_function(function);
  if (of == function && !keeps_identity) {
    value(prec::primary);
    return put("::", have.method);
  }
  fill(keeps_identity ? "`Equality`.<" : "`Core`.<");
  function_type(have, function);
  put(", ");
  function_type(wanted, function);
  put(">convert(");
  value(prec::lowest);
  put(", $function -> $function::", have.method, ')');
}

inline void translator::converted(std::string_view name, type of, type from, type to) {
  adapted(of, from, to, [&](prec /*needed*/) { put(name); });
}

inline void translator::fitted(ref node, type slot) {
  type const of = ir.type_of(node);
  typed_ = node;
  if (!is_function(of) || ir.is<null_literal>(node)) return expression(node);
  if (ir.is<some>(node)) return fitted(ir.as<some>(node).value, slot);
  if (ir.is<if_>(node)) return branches(ir.as<if_>(node), slot);
  if (ir.is<lambda, function_ref>(node)) return function_value(node, interface_for(ir, slot, of));
  adapted(of, slot_of(node), slot, [&](prec needed) { expression(node, needed); });
}

/// For what has no type without a context.
inline void translator::typed_as(ref node) {
  fill("`Core`.<");
  put(ir.type_of(node), ">as(");
  fitted(node, ir.type_of(node));
  put(')');
}

inline void translator::write(lambda /*node*/, ref at, prec /*needed*/) { typed_as(at); }
inline void translator::write(function_ref /*node*/, ref at, prec /*needed*/) { typed_as(at); }

inline void translator::function_value(ref node, functional_interface const& form) {
  if (ir.is<function_ref>(node)) {
    auto const [function, type_arguments] = ir.as<function_ref>(node);
    symbol const owner = ir[function].owner;
    write_class(is_nominal(ir[owner].role) ? file.of_type(owner) : file.holder(owner, part_of(ir, function)));
    put("::");
    write_type_arguments(type_arguments);
    return put(members.name_of(function, role::function));
  }
  auto const [declared, body] = ir.as<lambda>(node);
  auto const parameters = ir[declared];
  if (parameters.size() != 1) put('(');
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    slots_[parameters[at]] = form.boxes(at) ? general_slot : type::none;
    put(at == 0 ? "" : ", ", parameters[at]);
  }
  put(parameters.size() == 1 ? " -> " : ") -> ");
  frame const outer =
      std::exchange(frame_, {frame_.function, general_slot, false, frame_.within_top_level, frame_.within_generator});
  jump_targets const outer_targets = std::exchange(targets, {});
  if (ref const only = sole_expression(body); present(only)) {
    fitted(only, general_slot);
  } else {
    put('{');
    indented(body);
    put('}');
  }
  targets = outer_targets;
  frame_ = outer;
}

inline void translator::branches(if_ node, type slot) {
  put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
  fitted(node.then, slot);
  put(mark::gap, ": ");
  fitted(node.otherwise, slot);
  put(mark::close);
}

inline void translator::conditional(if_ node, ref at, prec needed) {
  type const of = ir.type_of(at);
  if (is_function(of)) return typed_as(at);
  bool const has_null = ir.is<null_literal>(node.then) || ir.is<null_literal>(node.otherwise);
  bool const may_unbox = of == type::any || is_primitive(ir.types.non_null(of)) || ir.types.non_null(of) == type::any;
  if (typed_ != at || may_unbox || has_null) return base::conditional(node, at, needed);
  auto const guard = bracket(prec::conditional, needed);
  branches(node, of);
}

/// A constant has at most 65,535 bytes, in an encoding that may double them.
inline constexpr std::size_t longest_constant = 16000;

inline void translator::write(string_literal node, ref /*at*/, prec /*needed*/) {
  std::string_view rest = ir[node.value];
  if (rest.size() <= longest_constant) return string(rest);
  fill("`String`.join$(\"\"");
  while (!rest.empty()) {
    std::size_t size = std::min(rest.size(), longest_constant);
    while (size < rest.size() && utf8::is_continuation(rest[size])) ++size;
    put(',', mark::gap);
    string(rest.substr(0, size));
    rest.remove_prefix(size);
  }
  put(mark::close, ')');
}

/// The number or Boolean of which `text` is the usual spelling, or else `text`.
inline ref unspelled(store const& ir, ref text) {
  bool const is_usual = is_operation(ir, text, op::int32_to_string) || is_operation(ir, text, op::int64_to_string) ||
                        is_operation(ir, text, op::boolean_to_string);
  return is_usual ? ir[ir.as<operation>(text).operands].front() : text;
}

inline void translator::write(concat node, ref /*at*/, prec needed) {
  auto const parts = ir[node.parts];
  if (parts.size() <= 1) return parts.empty() ? string("") : expression(parts.front(), needed);
  // `javac` joins neighbouring constants.
  std::size_t constant_bytes = 0;
  for (ref const part : parts) {
    if (ir.is<string_literal>(part)) constant_bytes += ir[ir.as<string_literal>(part).value].size();
  }
  if (constant_bytes > longest_constant) {
    fill("`String`.join(\"\", ");
    items(node.parts);
    return put(')');
  }
  auto const guard = bracket(prec::concat, needed);
  put(mark::open_chain);
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (at != 0) put(mark::fill, "+ ");
    bool const meets_text = at != 0 || unspelled(ir, parts[1]) == parts[1];
    expression(meets_text ? unspelled(ir, parts[at]) : parts[at], prec::multiplicative);
  }
  put(mark::close);
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  // Inference over many items at once is slow.
  constexpr std::size_t most_inferred = 4;
  auto const all = ir[node.items];
  auto const item_type = ir.types.arguments(ir.type_of(at));
  bool const is_flat = ir.height_of(at) <= 2;
  bool const is_inferred = typed_ == at && (is_flat || all.size() <= most_inferred) && !holds_function(item_type);
  fill("`Lists`.");
  if (!is_inferred) type_list(item_type);
  separated(
      all.size() == 1 ? "singleton(" : "of(", all.size(), ")",
      [&](std::size_t index) { fitted(all[index], general_slot); }, is_flat ? mark::fill : mark::gap);
}

inline void translator::call_arguments(list items, symbol callee) {
  auto values = ir[items];
  auto const parameters = ir[ir.definition_of(callee).parameters];
  auto const slots = ir.types.arguments(members.slots_of(callee));
  while (!values.empty() && ir.is<null_literal>(values.back()) &&
         ir[parameters[values.size() - 1]].is(flags::optional) && members.has_overloads(callee) &&
         !ir[ir[callee].owner].is(flags::connected)) {
    values = values.first(values.size() - 1);
  }
  separated("(", values.size(), ")", [&](std::size_t index) { fitted(values[index], slots[index]); });
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  put('.', members.field_name(node.field), is_record(ir, ir[node.field].owner) ? "()" : "");
}

/// Whether each is also a type argument of a variable that is passed, which leaves `javac` no choice.
inline bool translator::infers_type_arguments(call node) {
  auto const values = ir[node.arguments];
  auto const slots = ir.types.arguments(ir[node.callee].type);
  auto const parameters = ir[ir.definition_of(node.callee).type_parameters];
  auto const is_settled = [&](symbol parameter) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (!ir.is<get, get_field>(values[index]) || is_function(slots[index])) continue;
      auto const given = ir.types.arguments(ir.types.non_null(slots[index]));
      if (std::count(given.begin(), given.end(), ir[parameter].type) != 0) return true;
    }
    return false;
  };
  return !holds_function(ir[node.type_arguments]) && std::all_of(parameters.begin(), parameters.end(), is_settled);
}

inline void translator::write(call node, ref /*at*/, prec /*needed*/) {
  if (present(node.type_arguments) && !infers_type_arguments(node)) {
    symbol const owner = ir[node.callee].owner;
    write_class(is_nominal(ir[owner].role) ? file.of_type(owner) : file.holder(owner, part_of(ir, node.callee)));
    put('.');
    write_type_arguments(node.type_arguments);
    put(members.name_of(node.callee, role::function));
  } else {
    put(node.callee);
  }
  call_arguments(node.arguments, node.callee);
}

inline void translator::write(call_method node, ref /*at*/, prec /*needed*/) {
  bool const is_own = ir.is<get>(node.receiver) && ir[ir.as<get>(node.receiver).variable].role == role::receiver;
  if (!is_own || present(node.type_arguments) || frame_.within_generator) put(bound{node.receiver, prec::primary}, '.');
  write_type_arguments(node.type_arguments);
  put(members.name_of(node.member, ir[node.member].role));
  call_arguments(node.arguments, node.member);
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  auto const values = ir[node.arguments];
  put(bound{node.callee, prec::primary}, '.', interface_for(ir, slot_of(node.callee), ir.type_of(node.callee)).method);
  separated("(", values.size(), ")", [&](std::size_t index) { fitted(values[index], general_slot); });
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  auto const type_arguments = ir.types.arguments(ir.type_of(at));
  put("new ", ir[node.constructor].owner);
  bool const is_inferred = typed_ == at && !type_arguments.empty() && !holds_function(type_arguments);
  is_inferred ? put("<>") : type_list(type_arguments);
  call_arguments(node.arguments, node.constructor);
}

inline bool translator::may_be_zero(ref node) const {
  if (ir.is<get>(node)) return !nonzero_.contains(ir.as<get>(node).variable);
  if (ir.is<int32_literal>(node)) return ir.as<int32_literal>(node).value == 0;
  return ir.is<int64_literal>(node) ? ir.as<int64_literal>(node).value.get() == 0 : ir.type_of(node) != type::float64;
}

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'f') return fitted(node, ir.type_of(node));
  letter == 'p' && may_be_boxed(node) ? fill("`Numbers`.unboxed($0)", node) : expression(node, needed);
}

/// A function or method of the runtime. The first operand settles its type arguments, unless it spells them out.
inline void translator::applied(op_spelling const& how, operation node, ref at) {
  auto const operands = ir[node.operands];
  auto const slots = ir.types.arguments(signatures_.generic(ir, node.id));
  std::size_t const skipped = how.shape == op_spelling::form::method ? 1 : 0;
  if (skipped != 0) receiver(operands.front());
  operation_ = at;
  fill(how.text);
  separated("(", operands.size() - skipped, ")", [&](std::size_t index) {
    index += skipped;
    bool const is_collection = is_core(ir[slots[index]].kind) && present(ir[slots[index]].arguments);
    index == 0 && is_collection ? expression(operands[index]) : fitted(operands[index], slots[index]);
  });
}

/// Writes the opposite of a test of an index, if it is one.
inline bool translator::negation(ref test, prec needed) {
  bool const is_bound = is_operation(ir, test, op::string_has_index);
  bool const is_found = ir.is<is_type>(test) && ir.as<is_type>(test).target == type::string_index &&
                        is_primitive(ir.type_of(ir.as<is_type>(test).value));
  if (!is_bound && !is_found) return false;
  auto const guard = bracket(prec::comparison, needed);
  is_bound ? fill("$.0.length() <= $<1", ir[ir.as<operation>(test).operands])
           : fill("$<0 < 0", ir.as<is_type>(test).value);
  return true;
}

/// Appends the parts of a string without making it, if nothing could see the builder meanwhile.
inline bool translator::appends_in_turn(ref builder, ref text) {
  constexpr std::size_t most_parts = 16;
  if (!ir.is<concat>(text) || ir[ir.as<concat>(text).parts].size() > most_parts ||
      ir.has(text, effects::reads | effects::writes | effects::bubbles | effects::assigns)) {
    return false;
  }
  receiver(builder);
  for (ref const part : ir[ir.as<concat>(text).parts]) fill(".append$($0$)", unspelled(ir, part));
  return true;
}

/// Makes, reads or sets a list of numbers or Booleans with no box, if that is what it does.
inline bool translator::on_scalar_list(operation node, ref at) {
  if (node.id != op::list_builder_new && node.id != op::list_get && node.id != op::list_builder_set) return false;
  auto const operands = ir[node.operands];
  type const whole = ir.type_of(operands.empty() ? at : operands.front());
  std::string_view const suffix = present(ir[whole].arguments) ? unboxed_suffix(ir.types.argument(whole)) : "";
  if (suffix.empty()) return false;
  fill(node.id == op::list_builder_new ? "new `ScalarList`.Of"
       : node.id == op::list_get       ? "`Lists`.get"
                                       : "`Lists`.set");
  put(suffix);
  arguments(node.operands);
  return true;
}

/// Writes it better than its row would, if it has a shape for that.
inline bool translator::as_idiom(operation node, prec needed) {
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not) return negation(operands[0], needed);
  if (node.id == op::string_builder_append) return appends_in_turn(operands[0], operands[1]);
  if (node.id >= op::float64_eq && node.id <= op::float64_ge) {
    constexpr std::string_view tests[] = {"$<0 == $<1", "$<0 != $<1", "$<0 < $<1", "$<0 <= $<1"};
    auto const test = as_plain_float_test(ir, node);
    if (!test || test->is_negated() || may_be_constant(test->sides[0])) return false;
    auto const guard = bracket(prec::comparison, needed);
    return fill(tests[test->index], test->sides), true;
  }
  if (operands.empty() || !ir.is<get>(operands[0])) return false;
  symbol const subject = ir.as<get>(operands[0]).variable;
  if (symbol const value = yielded_by(node); present(value)) return put(value), true;
  if ((node.id != op::cell_get && node.id != op::cell_set) || !ir[subject].is(is_generator_field)) return false;
  put(subject);
  if (node.id == op::cell_set) put(" = "), fitted(operands[1], general_slot);
  return true;
}

inline void translator::write(operation node, ref at, prec needed) {
  using form = op_spelling::form;
  if (as_idiom(node, needed) || on_scalar_list(node, at)) return;
  auto const operands = ir[node.operands];
  op_spelling const& how = spelling_of(node);
  if (how.shape == form::function || how.shape == form::method) return applied(how, node, at);
  if (how.shape == form::infix && (how.text == "==" || how.text == "!=") && may_be_boxed(operands[0]) &&
      may_be_boxed(operands[1])) {
    auto const guard = bracket(how.text == "==" ? prec::primary : prec::unary, needed);
    return fill(how.text == "==" ? "`Equality`.same$($0$,$1$)" : "!`Equality`.same$($0$,$1$)", operands);
  }
  // `javac` warns of a division by a constant zero, even where a test guards it.
  if (how.shape == form::infix && (how.text == "/" || how.text == "%") && may_be_constant(operands[1]) &&
      may_be_zero(operands[1])) {
    return fill(how.text == "/" ? "`Numbers`.divide$($0$,$1$)" : "`Numbers`.remainder$($0$,$1$)", operands);
  }
  base::write(node, at, needed);
}

inline void translator::custom_operation(operation node, ref at, prec /*needed*/) {
  auto const operands = ir[node.operands];
  if (node.id == op::log) {
    fill("`Console`.log$(");
    write_class(current);
    return fill(".class$,$0$)", operands);
  }
  if (node.id == op::cell_set) {
    put(bound{operands[0], prec::primary}, ".value = ");
    return fitted(operands[1], general_slot);
  }
  type const item = ir.types.argument(ir.type_of(at));
  if (node.id == op::queue_new) {
    bool const may_be_null = ir.types.is_nullable(item) || ir[item].kind == type_kind::parameter || item == type::any;
    return applied(spell::function(may_be_null ? "new `LinkedList``{T}`" : "new `ArrayDeque``{T}`"), node, at);
  }
  if (!is_primitive(item)) return applied(spell::function("new `Cell``{T}`"), node, at);
  put("new ", ir.type_of(at));
  arguments(node.operands);
}

}  // namespace tempest::java
