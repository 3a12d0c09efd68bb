// C#'s calls, members, lambdas and operations.
#pragma once

#include <algorithm>
#include <utility>

#include <tempest/backends/csharp/print/conversions.hpp>
#include <tempest/backends/csharp/print/text.hpp>

namespace tempest::csharp {

/// Whether it is a module's `var` that is too wide to be `volatile`.
inline bool translator::is_wide_variable(symbol id) const {
  return ir[id].role == role::variable && ir[ir[id].owner].role == role::module &&
         field_form_of(ir, id) == field_form::wide;
}

inline void translator::write(get node, ref /*at*/, prec /*needed*/) {
  if (!is_wide_variable(node.variable)) return put(node.variable);
  fill("`Volatile`.Read(ref ");
  put(node.variable, ')');
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  write_list_maker(at);
  if (!present(node.items)) return put("()");
  put("([");
  items(node.items);
  put("])");
}

inline bool translator::is_this(ref object) const {
  declaration const& read = ir[variable_read_by(ir, object)];
  return read.role == role::receiver && !read.is(passed_explicitly);
}

/// A type repeats what it inherits with its own spelling of nulls, and several bounds may have one member, so in
/// those cases the object is seen as the member's owner.
inline void translator::write_member(ref object, symbol id) {
  type const seen = ir.type_of(object);
  symbol const declared = ir[seen].declared, owner = ir[id].owner;
  auto const bounds = ir[ir.definition_of(declared).supertypes];
  bool const is_bounded = ir[seen].kind == type_kind::parameter;
  bool const is_unclear = is_bounded && (bounds.size() != 1 || ir[owner].role == role::class_);
  type_shape const& signature = ir[ir[id].type];
  auto const is_optional = [&](type each) { return holding_of(ir, each) == holding::optional; };
  bool const may_differ = declared != owner && signature.is_open != 0 &&
                          (is_optional(signature.result) || std::ranges::any_of(ir[signature.arguments], is_optional));
  if (is_unclear || may_differ) {
    write_cast(view_as(ir, seen, type_kind::nominal, owner), object, ir[owner].role == role::class_, prec::primary);
    put('.');
  } else if (!is_this(object) || !file.is_in_sight(ir.spelled(id)) || is_type_parameter(ir.spelled(id))) {
    receiver(object);
    put('.');
  }
  put(ir.spelling(id));
}

inline void translator::write_arguments(list values, instantiation const& used) {
  if (!wraps_any(ir, used)) return arguments(values, used.callee);
  auto const all = ir[values];
  separated("(", all.size(), ")", [&](std::size_t index) {
    type const wrapped = wrapped_in(ir.types.argument(ir[used.callee].type, static_cast<word>(index)), used);
    if (present(wrapped) && ir.is<null_literal>(all[index])) return put("default");
    write_into_optional(wrapped, [&](prec level) { expression(all[index], level); });
  });
}

inline void translator::write(get_field node, ref /*at*/, prec needed) {
  type const wrapped = wrapped_in(ir[node.field].type, {node.field, ir.type_of(node.object)});
  write_out_of_optional(wrapped, needed, [&](prec) { write_member(node.object, node.field); });
}

inline void translator::write(call node, ref /*at*/, prec needed) {
  if (inline_call(node, needed)) return;
  instantiation const used{node.callee, type::none, node.type_arguments};
  write_out_of_optional(wrapped_in(ir[ir[node.callee].type].result, used), needed, [&](prec) {
    put(node.callee);
    write_type_arguments(node.callee, node.type_arguments);
    write_arguments(node.arguments, used);
  });
}

inline void translator::write(call_method node, ref /*at*/, prec needed) {
  instantiation const used{node.member, ir.type_of(node.receiver), node.type_arguments};
  type const signature = ir[node.member].type;
  write_out_of_optional(wrapped_in(ir[signature].result, used), needed, [&](prec) {
    write_member(node.receiver, node.member);
    if (ir[node.member].role == role::setter) {
      put(" = ");
      write_into_optional(wrapped_in(ir.types.argument(signature), used),
                          [&](prec) { put(ir[node.arguments].front()); });
    } else if (ir[node.member].role == role::method) {
      write_type_arguments(node.member, node.type_arguments);
      write_arguments(node.arguments, used);
    }
  });
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  receiver(node.callee);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  put("new ", ir.type_of(at));
  write_arguments(node.arguments, {node.constructor, ir.type_of(at)});
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  auto const parameters = ir[node.parameters];
  if (parameters.size() != 1) put('(');
  write_joined(parameters, ", ", [&](symbol parameter) { put(parameter); });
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
  if (is_loose) {
    write_exactly(node.then, prec::or_);
  } else {
    expression(node.then, prec::or_);
  }
  put(mark::gap, ": ", bound{node.otherwise, prec::conditional}, mark::close);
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
inline void translator::write_call_chain(ref node) {
  ref const subject = detail::chained_list(ir, node);
  if (!present(subject)) return operand('l', node, prec::primary);
  write_call_chain(subject);
  put(mark::inward);
  auto const link = ir.as<operation>(node);
  fill(spelling_of(link).text.substr(std::string_view("$.l0").size()), ir[link.operands], node);
}

/// Only `enum_case` is left to this.
inline void translator::custom_operation(operation /*node*/, ref at, prec /*needed*/) {
  symbol const declared = ir[ir.type_of(at)].declared;
  file.write_class(out, ir[declared].owner, ir.spelling(declared), false, true);
  put('.', ir.spelling(cases_.named_by(at)));
}

inline void translator::write(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not) {
    if (ir.is<is_type, is_as>(operands.front())) return write_type_test(operands.front(), false, needed);
    if (try_write_opposite(operands.front(), needed)) return;
  }
  if (node.id == op::string_builder_append && try_write_append(operands.front(), operands.back())) return;
  if (present(detail::chained_list(ir, detail::chained_list(ir, at)))) {
    file.uses_runtime = true;
    put(mark::open);
    write_call_chain(at);
    return put(mark::close);
  }
  op_spelling const& how = casts_fitting_literal(ir, at) ? plain_cast : spelling_of(node);
  file.uses_runtime = file.uses_runtime || how.shape != op_spelling::form::infix;
  spell(how, operands, at, needed);
}

}  // namespace tempest::csharp
