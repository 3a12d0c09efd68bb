// C#'s calls, members, lambdas and operations.
#pragma once

#include <cmath>

#include <tempest/analysis/float_tests.hpp>
#include <tempest/analysis/ranges.hpp>
#include <tempest/backends/csharp/print/conversions.hpp>
#include <tempest/backends/csharp/print/text.hpp>

namespace tempest::csharp {

/// Whether it is a module's `var` that is too wide to be `volatile`.
inline bool translator::is_wide_variable(symbol id) const {
  declaration const& declared = ir[id];
  return declared.role == role::variable && declared.is(flags::mutable_) && ir[declared.owner].role == role::module &&
         (declared.type == type::int64 || declared.type == type::float64);
}

inline void translator::write(get node, ref /*at*/, prec /*needed*/) {
  if (!is_wide_variable(node.variable)) return put(node.variable);
  fill("`Volatile`.Read(ref ");
  put(node.variable, ')');
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  bool const is_empty = !present(node.items);
  type_list(is_empty ? "`Lists`.Empty" : "`Lists`.Of", ir.types.arguments(ir.type_of(at)));
  put(is_empty ? "(" : "([");
  items(node.items);
  put(is_empty ? ")" : "])");
}

/// A type repeats what it inherits with its own spelling of nulls, and several bounds may have one member, so in
/// those cases the object is seen as the member's owner.
inline void translator::member(ref object, symbol id) {
  type const seen = ir.type_of(object);
  symbol const declared = ir[seen].declared, owner = ir[id].owner;
  auto const bounds = ir[ir.definition_of(declared).supertypes];
  bool const is_bounded = ir[seen].kind == type_kind::parameter;
  bool const is_unclear = is_bounded && (bounds.size() != 1 || ir[owner].role == role::class_);
  type_shape const& signature = ir[ir[id].type];
  auto const is_optional = [&](type each) { return nulls.of(each) == holding::optional; };
  bool const may_differ = declared != owner && signature.is_open != 0 &&
                          (is_optional(signature.result) || std::ranges::any_of(ir[signature.arguments], is_optional));
  if (is_unclear || may_differ) {
    cast(view_as(ir, seen, type_kind::nominal, owner), object, ir[owner].role == role::class_, prec::primary);
    put('.');
  } else if (!ir.is<get>(object) || ir[first_symbol(ir, object)].role != role::receiver || is_default_body ||
             !file.is_in_sight(ir.spelled(id)) || is_type_parameter(ir.spelled(id))) {
    receiver(object);
    put('.');
  }
  put(ir.spelling(id));
}

inline void translator::call_arguments(list values, instantiation const& used) {
  if (!wraps_any(ir, used)) return arguments(values, used.callee);
  auto const all = ir[values];
  separated("(", all.size(), ")", [&](std::size_t index) {
    type const wrapped = wrapped_in(ir.types.argument(ir[used.callee].type, static_cast<word>(index)), used);
    if (present(wrapped) && ir.is<null_literal>(all[index])) return put("default");
    into_optional(wrapped, [&](prec level) { expression(all[index], level); });
  });
}

inline void translator::write(get_field node, ref /*at*/, prec needed) {
  type const wrapped = wrapped_in(ir[node.field].type, {node.field, ir.type_of(node.object)});
  out_of_optional(wrapped, needed, [&](prec) { member(node.object, node.field); });
}

inline void translator::write(call node, ref /*at*/, prec needed) {
  instantiation const used{node.callee, type::none, node.type_arguments};
  out_of_optional(wrapped_in(ir[ir[node.callee].type].result, used), needed, [&](prec) {
    put(node.callee);
    write_type_arguments(node.callee, node.type_arguments);
    call_arguments(node.arguments, used);
  });
}

inline void translator::write(call_method node, ref /*at*/, prec needed) {
  instantiation const used{node.member, ir.type_of(node.receiver), node.type_arguments};
  type const signature = ir[node.member].type;
  out_of_optional(wrapped_in(ir[signature].result, used), needed, [&](prec) {
    member(node.receiver, node.member);
    if (ir[node.member].role == role::setter) {
      put(" = ");
      into_optional(wrapped_in(ir.types.argument(signature), used), [&](prec) { put(ir[node.arguments].front()); });
    } else if (ir[node.member].role == role::method) {
      write_type_arguments(node.member, node.type_arguments);
      call_arguments(node.arguments, used);
    }
  });
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  receiver(node.callee);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  put("new ", ir.type_of(at));
  call_arguments(node.arguments, {node.constructor, ir.type_of(at)});
}

inline void translator::write(function_ref node, ref /*at*/, prec /*needed*/) {
  put(node.function);
  write_type_arguments(node.function, node.type_arguments);
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  auto const parameters = ir[node.parameters];
  if (parameters.size() != 1) put('(');
  for (symbol const& parameter : parameters) put(&parameter == parameters.data() ? "" : ", ", parameter);
  put(parameters.size() == 1 ? " =>" : ") =>");
  if (ref const only = sole_expression(node.body); present(only)) return put(' ', only);
  open_brace();
  bool const outer = std::exchange(is_iterator_, false);
  statements(node.body);
  is_iterator_ = outer;
  close_block();
  put('}');
}

/// The other branch converts to the first one's type.
inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::conditional, needed);
  put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
  bool const is_loose = ir.is<upcast, some, null_literal, lambda, function_ref, operation, get>(node.otherwise) ||
                        !ir.is<null_literal>(node.then);
  is_loose ? exact(node.then, prec::or_) : expression(node.then, prec::or_);
  put(mark::gap, ": ", bound{node.otherwise, prec::conditional}, mark::close);
}

/// Returns whether it is a comparison of floats that C#'s own operator can make, and has been written.
inline bool translator::writes_float_test(ref test, prec needed) {
  constexpr std::string_view tokens[] = {"==", "!=", "<", "<="};
  auto const node = ir.as<operation>(test);
  auto const plain =
      node.id >= op::float64_eq && node.id <= op::float64_ge ? as_plain_float_test(ir, node) : std::nullopt;
  if (!plain || plain->is_negated()) return false;
  spell(spell::infix(tokens[plain->index], prec::comparison), plain->sides, test, needed);
  return true;
}

/// Returns whether it has written the condition's negation, which it does if that needs no `!`.
inline bool translator::writes_opposite(ref condition, prec needed) {
  if (ir.is<is_null>(condition)) {
    null_test(ir.as<is_null>(condition).value, false, needed);
    return true;
  }
  if (ir.is<is_type, is_as>(condition)) {
    type_test(condition, false, needed);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  std::string_view const text = id == op::list_is_empty || id == op::queue_is_empty ? "$.r0.Count != 0"
                                : id == op::string_is_empty                         ? "$.r0.Length != 0"
                                : id == op::string_has_index                        ? "$.r0.Length <= $<1"
                                                                                    : "";
  if (!text.empty()) spell(spell::pattern(text, prec::comparison), ir[operands], condition, needed);
  return !text.empty();
}

/// C# refuses a constant that overflows. Returns whether the node may be one, and has been written.
inline bool translator::writes_unchecked(ref at) {
  auto const is_arithmetic = [&](ref link) {
    op const id = ir.is<operation>(link) ? as_int32(ir.as<operation>(link).id) : op::empty;
    return id >= op::int32_add && id <= op::int32_neg;
  };
  double const limit = ir.type_of(at) == type::int32 ? 0x1p31 : 0x1p62;
  // The shared writer joins a chain of operators, so its parts count too.
  bool overflows = false;
  for (ref link = at; !is_unchecked_ && !overflows && is_arithmetic(link);) {
    auto const [id, operands] = ir.as<operation>(link);
    overflows = is_modular(id) && constant_size(ir, link) >= limit;
    link = ir[operands].front();
  }
  if (!overflows) return false;
  is_unchecked_ = true;
  put("unchecked(", at, ')');
  is_unchecked_ = false;
  return true;
}

namespace detail {

/// The list that a `map`, `filter`, `sorted` or `join` works on, or none for any other node.
inline ref chained_list(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ref::none;
  auto const [id, operands] = ir.as<operation>(node);
  if (id != op::list_map && id != op::list_filter && id != op::list_sorted && id != op::list_join) return ref::none;
  ref const subject = ir[operands].front();
  return ir.is<upcast>(subject) && ir.is<operation>(ir.as<upcast>(subject).value) ? ir.as<upcast>(subject).value
                                                                                  : subject;
}

}  // namespace detail

/// With a place to break before each call.
inline void translator::call_chain(ref node) {
  ref const subject = detail::chained_list(ir, node);
  if (!present(subject)) return operand('l', node, prec::primary);
  call_chain(subject);
  put(mark::inward);
  auto const link = ir.as<operation>(node);
  fill(spelling_of(link).text.substr(std::string_view("$.l0").size()), ir[link.operands], node);
}

inline void translator::write(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  ref const first = operands.empty() ? ref::none : operands.front();
  if ((node.id == op::boolean_not && writes_opposite(first, needed)) || writes_unchecked(at) ||
      writes_float_test(at, needed) || writes_append(node))
    return;
  if (present(detail::chained_list(ir, detail::chained_list(ir, at)))) {
    file.uses_runtime = true;
    put(mark::open);
    call_chain(at);
    return put(mark::close);
  }
  if (op_spelling const how = dotnet::plain_division(ir, node); how.shape != op_spelling::form::absent)
    return spell(how, operands, at, needed);
  op_spelling const& how = spelling_of(node);
  file.uses_runtime = file.uses_runtime || how.shape != op_spelling::form::infix;
  // C# takes these for slips.
  bool const is_infix = how.shape == op_spelling::form::infix;
  bool const repeats = is_infix && how.level == prec::comparison && ir.is<get>(first) &&
                       is_read_of(ir, operands.back(), first_symbol(ir, first));
  auto const is_widened = [&](ref each) { return is_operation(ir, each, op::int32_to_int64); };
  if (repeats || (node.id == op::int64_or && std::ranges::any_of(operands, is_widened))) {
    auto const guard = bracket(how.level, needed);
    for (ref const& each : operands) {
      if (&each != operands.data()) put(' ', how.text, ' ');
      fill(repeats || is_widened(each) ? "`Core`.Evaluate($0)" : "$-0", each);
    }
    return;
  }
  spell(how, operands, at, needed);
}

}  // namespace tempest::csharp
