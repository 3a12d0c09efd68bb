// Java's literals, calls and function values.
#pragma once

#include <algorithm>
#include <utility>

#include <tempest/backends/java/print/types.hpp>

namespace tempest::java {

/// Writes a value where Java knows which type is wanted.
inline void translator::write_typed(ref node) {
  typed_ = node;
  if (!is_function(ir, ir.type_of(node))) return expression(node);
  if (ir.is<some>(node)) return write_typed(ir.as<some>(node).value);
  if (ir.is<if_>(node)) return write_typed_branches(ir.as<if_>(node));
  if (ir.is<lambda>(node)) return write_lambda(ir.as<lambda>(node));
  if (!ir.is<function_ref>(node)) return expression(node);
  auto const [function, type_arguments] = ir.as<function_ref>(node);
  write_qualified(function, "::", type_arguments);
}

inline void translator::write_qualified(symbol function, std::string_view joint, types type_arguments) {
  write_class(file.holder_of(function));
  put(joint);
  write_type_arguments(type_arguments);
  put(member_name(ir, function, role::function));
}

inline void translator::write(lambda /*node*/, ref at, prec /*needed*/) { write_with_type(at, ir.type_of(at)); }
inline void translator::write(function_ref /*node*/, ref at, prec /*needed*/) { write_with_type(at, ir.type_of(at)); }

inline void translator::write_lambda(lambda node) {
  auto const parameters = ir[node.parameters];
  if (parameters.size() != 1) put('(');
  for (std::size_t at = 0; at < parameters.size(); ++at) put(at == 0 ? "" : ", ", parameters[at]);
  put(parameters.size() == 1 ? " -> " : ") -> ");
  write_nested(false, [&] {
    if (ref const only = sole_expression(node.body); present(only)) return write_typed(only);
    put('{');
    indented(node.body);
    put('}');
  });
}

/// Gives a function of the type `of` another interface. `write_value(prec)` writes the function.
template <class Write>
void translator::write_adaptation(adapted how, type of, Write const& write_value) {
  type const function = ir.types.non_null(of);
  functional_interface const& have = interface_for(ir, how.from, function);
  functional_interface const& wanted = interface_for(ir, how.to, function);
  if (&have == &wanted) return write_value(prec::lowest);
  if (of == function && how.keeps_identity == truth::no) {
    write_value(prec::primary);
    return put("::", have.method);
  }
  fill(how.keeps_identity == truth::yes ? "`Equality`.<" : "`Core`.<");
  write_function_type(have, function);
  put(", ");
  write_function_type(wanted, function);
  put(">convert(");
  write_value(prec::lowest);
  put(", ", conversion_lambda, have.method, ')');
}

inline void translator::write(adapted node, ref at, prec /*needed*/) {
  typed_ = node.value;
  write_adaptation(node, ir.type_of(at), [&](prec needed) { expression(node.value, needed); });
}

inline void translator::write_converted(std::string_view text, symbol field, type from, type to) {
  if (!is_function(ir, ir[field].type)) return put(text);
  adapted const how{ref::none, from, to, ir[field].is(is_compared) ? truth::yes : truth::no};
  write_adaptation(how, ir[field].type, [&](prec /*needed*/) { put(text); });
}

inline void translator::write_typed_branches(if_ node) {
  put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
  write_typed(node.then);
  put(mark::gap, ": ");
  write_typed(node.otherwise);
  put(mark::close);
}

inline void translator::conditional(if_ node, ref at, prec needed) {
  type const of = ir.type_of(at);
  if (is_function(ir, of)) return write_with_type(at, of);
  bool const has_null = ir.is<null_literal>(node.then) || ir.is<null_literal>(node.otherwise);
  bool const may_unbox = of == type::any || is_primitive(ir.types.non_null(of)) || ir.types.non_null(of) == type::any;
  if (typed_ != at || may_unbox || has_null) return base::conditional(node, at, needed);
  auto const guard = bracket(prec::conditional, needed);
  write_typed_branches(node);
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

inline void translator::write(concat node, ref at, prec needed) {
  auto const parts = ir[node.parts];
  if (parts.size() <= 1) return base::write(node, at, needed);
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
  bool const first_meets_text = unspelled(ir, parts[1]) == parts[1];
  expression(first_meets_text ? unspelled(ir, parts[0]) : parts[0], prec::multiplicative);
  for (ref const part : parts.subspan(1)) put(mark::fill, "+ ", bound{unspelled(ir, part), prec::multiplicative});
  put(mark::close);
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  // Inference over many items at once is slow.
  constexpr std::size_t most_inferred = 4;
  auto const all = ir[node.items];
  auto const item_type = ir.types.arguments(ir.type_of(at));
  bool const is_flat = ir.height_of(at) <= 2;
  bool const is_inferred = typed_ == at && (is_flat || all.size() <= most_inferred) && !holds_function(ir, item_type);
  fill("`Lists`.");
  if (!is_inferred) write_type_list(item_type);
  separated(
      all.size() == 1 ? "singleton(" : "of(", all.size(), ")", [&](std::size_t index) { write_typed(all[index]); },
      is_flat ? mark::fill : mark::gap);
}

/// It leaves out trailing nulls if there is an overload without them.
inline void translator::write_arguments(list items, symbol callee) {
  bool const may_omit = ir[callee].is(has_overloads) && !ir[ir[callee].owner].is(flags::connected);
  arguments(items, may_omit ? callee : symbol::none);
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  put('.', member_name(ir, node.field, role::field), is_record(ir, ir[node.field].owner) ? "()" : "");
}

/// Whether each type argument is also one of a variable that is passed, which leaves `javac` no choice.
inline bool translator::infers_type_arguments(call node) {
  auto const values = ir[node.arguments];
  auto const slots = ir.types.arguments(ir[node.callee].type);
  auto const parameters = ir[ir.definition_of(node.callee).type_parameters];
  auto const is_settled = [&](symbol parameter) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (!ir.is<get, get_field>(values[index]) || is_function(ir, slots[index])) continue;
      auto const given = ir.types.arguments(ir.types.non_null(slots[index]));
      if (std::count(given.begin(), given.end(), ir[parameter].type) != 0) return true;
    }
    return false;
  };
  return !holds_function(ir, ir[node.type_arguments]) && std::all_of(parameters.begin(), parameters.end(), is_settled);
}

inline void translator::write(call node, ref /*at*/, prec needed) {
  if (inline_call(node, needed)) return;
  if (present(node.type_arguments) && !infers_type_arguments(node)) {
    write_qualified(node.callee, ".", node.type_arguments);
  } else {
    put(node.callee);
  }
  write_arguments(node.arguments, node.callee);
}

inline void translator::write(call_method node, ref /*at*/, prec /*needed*/) {
  bool const is_own = ir.is<get>(node.receiver) && ir[ir.as<get>(node.receiver).variable].role == role::receiver;
  if (!is_own || present(node.type_arguments) || frame_.within_generator) put(bound{node.receiver, prec::primary}, '.');
  write_type_arguments(node.type_arguments);
  put(member_name(ir, node.member, ir[node.member].role));
  write_arguments(node.arguments, node.member);
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  type const of = ir.type_of(node.callee), slot = ir.is<held>(node.callee) ? ir.as<held>(node.callee).slot : of;
  put(bound{node.callee, prec::primary}, '.', interface_for(ir, slot, of).method);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  auto const type_arguments = ir.types.arguments(ir.type_of(at));
  put("new ", ir[node.constructor].owner);
  bool const is_inferred = typed_ == at && !type_arguments.empty() && !holds_function(ir, type_arguments);
  if (is_inferred) {
    put("<>");
  } else {
    write_type_list(type_arguments);
  }
  write_arguments(node.arguments, node.constructor);
}

}  // namespace tempest::java
