// F#'s calls, members, lambdas and operations.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/backends/fsharp/print/conversions.hpp>

namespace tempest::fsharp {

inline void translator::write_whole(ref node) {
  ref const outer = std::exchange(whole_, node);
  expression(node);
  whole_ = outer;
}

inline void translator::write_flat(ref node, prec needed) {
  one_line const unbroken(out);
  expression(node, needed);
}

/// Whether F# infers all of its type. `None`, or a generic union's case, may leave some of it open.
inline bool translator::shows_its_type(ref node) const {
  if (ir.is<call_value>(node)) return shows_its_type(ir.as<call_value>(node).callee);
  if (ir.is<some, upcast, downcast, coalesce>(node))
    return shows_its_type(field<"value", some, upcast, downcast, coalesce>(ir, node));
  if (ir.is<if_>(node)) return shows_its_type(ir.as<if_>(node).then) || shows_its_type(ir.as<if_>(node).otherwise);
  if (is_operation(ir, node, op::cell_new)) return shows_its_type(ir[ir.as<operation>(node).operands].front());
  if (ir.is<new_>(node))
    return form_of(ir, ir.type_of(node)) == data_form::object || !present(ir[ir.type_of(node)].arguments);
  return !ir.is<null_literal, match_, lambda>(node);
}

/// F# looks a member up by the type that it has inferred so far.
inline void translator::receiver(ref node) {
  bool const is_known = shows_its_type(node);
  if (is_known && !ir.is<new_>(node)) return write_flat(node, prec::primary);
  put('(');
  write_flat(node);
  if (!is_known) put(": ", ir.type_of(node));
  put(')');
}

/// Whether it is written as names with dots between them.
inline bool translator::is_path(ref node) const {
  if (ir.is<get>(node)) return storages.at(ir.as<get>(node).variable) != storage::boxed;
  if (is_operation(ir, node, op::cell_get)) return is_path(ir[ir.as<operation>(node).operands].front());
  if (!ir.is<get_field>(node)) return false;
  auto const [object, field] = ir.as<get_field>(node);
  data_form const form = form_of(ir, ir[field].owner);
  bool const may_be_reheld = ir.types.is_nullable(ir[field].type) && ir[ir[field].type].is_open != 0;
  return form != data_form::case_ && form != data_form::tuple && !may_be_reheld && is_path(object);
}

/// A method call needs brackets here too, which its precedence does not say.
inline void translator::write_curried_argument(ref node) {
  while (ir.is<upcast, downcast>(node) &&
         is_same_in_fsharp(ir, ir.type_of(converted_value(ir, node)), ir.type_of(node))) {
    node = converted_value(ir, node);
  }

  bool const is_bare_case =
      ir.is<new_>(node) && !present(ir.as<new_>(node).arguments) && form_of(ir, ir.type_of(node)) == data_form::case_;
  bool const is_name = is_operation(ir, node, op::enum_case) ||
                       (ir.is<function_ref>(node) && !present(ir.as<function_ref>(node).type_arguments));
  if (is_constant(ir, node) || is_path(node) || is_bare_case || is_name) return write_flat(node, prec::number);
  if (ir.is<new_>(node) && form_of(ir, ir.type_of(node)) == data_form::tuple) return expression(node);
  put('(');
  write_whole(node);
  put(')');
}

/// F# makes a delegate of any function, but one that evaluates the function's expression at each call. It also takes
/// the parameters of a function that is the result for more of the delegate's. No code of the program's is in the
/// scope of `callback`.
inline void translator::write_delegate(ref function) {
  type_shape const& shape = ir[ir.type_of(function)];
  bool const is_fixed =
      ir.is<lambda, function_ref, get>(function) && !ir.has(function, effects::reads | effects::reads_var);
  if (is_fixed && ir[shape.result].kind != type_kind::function) return write_whole(function);
  std::vector<type> parts(ir[shape.arguments].begin(), ir[shape.arguments].end());
  if (shape.result != type::void_) parts.push_back(shape.result);
  put("(let callback = ", bound{function, prec::or_}, " in ");
  write_generic(shape.result == type::void_ ? "`Action`" : "`Func`", parts);
  put("(callback))");
}

inline void translator::operand(char letter, ref node, prec needed) {
  one_line const unbroken(out, letter != '\0');
  if (letter == 'a') {
    write_curried_argument(node);
  } else if (letter == 'f') {
    write_delegate(node);
  } else if (letter == 'n') {
    put("Option.toObj ");
    write_curried_argument(node);
  } else if (letter != '\0' && needed == prec::primary) {
    receiver(without_plain_upcast(node));
  } else {
    expression(node, needed);
  }
}

template <class WriteOne>
void translator::write_curried(std::size_t count, WriteOne const& write_one) {
  if (count == 0) return put(" ()");
  put(mark::open);
  for (std::size_t index = 0; index < count; ++index) {
    put(mark::gap);
    write_one(index);
  }
  put(mark::close);
}

/// Only `enum_case` and `log` are left to this.
inline void translator::custom_operation(operation node, ref at, prec /*needed*/) {
  if (node.id == op::enum_case) return put(ir.type_of(at), '.', ir.spelling(cases_.named_by(at)));
  fill("`Logging`.log");
  write_curried(1, [&](std::size_t) { write_curried_argument(ir[node.operands].front()); });
}

inline void translator::write_read(symbol variable, prec needed) {
  declaration const& declared = ir[variable];
  bool const reads_box = storages.at(variable) == storage::boxed &&
                         (ir.enclosing(variable, role::module) == file.module() ||
                          (declared.is(flags::mutable_) && ir[declared.owner].role == role::module));
  if (!reads_box) {
    return put(variable, declared.is(holds_nullable) ? ".Value" : "", declared.is(holds_entry) ? ".Value" : "");
  }
  auto const guard = bracket(applied, needed);
  put("unbox<", declared.type, "> ", variable);
}

/// As the one argument of a method.
inline void translator::write_array(list items, mark between) {
  put("([|", mark::open, mark::gap);
  for (ref const& item : ir[items]) {
    if (&item != ir[items].data()) put(';', between);
    write_flat(item);
  }
  put(mark::close, " |])");
}

inline void translator::write_node(list_literal node, ref at, prec /*needed*/) {
  write_list_maker(at);
  if (!present(node.items)) return put("()");
  bool const is_short = std::ranges::all_of(ir[node.items], [&](ref item) { return ir.height_of(item) == 1; });
  write_array(node.items, is_short ? mark::fill : mark::gap);
}

/// The compiler is slow over a long sum.
inline void translator::write_node(concat node, ref at, prec needed) {
  constexpr std::size_t longest_sum = 8;
  if (ir[node.parts].size() <= longest_sum) return base::write(node, at, needed);
  fill("`String`.Concat");
  write_array(node.parts, mark::fill);
}

inline void translator::write_argument(ref value, word index, instantiation const& where, bool is_curried) {
  type const declared = present(where.callee) ? ir.types.argument(ir[where.callee].type, index) : type::none;
  if (present(declared) && is_reheld(ir, declared, where)) {
    brackets const guard(out, is_curried);
    return write_reheld(declared, where, true, [&] { put(value); });
  }
  if (present(declared) && ir[declared].kind != type_kind::parameter) value = without_plain_upcast(value);
  if (is_curried) return write_curried_argument(value);
  expression(value);
}

inline void translator::write_arguments(list values, instantiation const& where, bool is_curried) {
  auto const all = ir[values];
  auto const one = [&](std::size_t index) { write_argument(all[index], static_cast<word>(index), where, is_curried); };
  if (is_curried) return write_curried(all.size(), one);
  separated("(", all.size(), ")", one);
}

/// An interface's members are not those of the classes that implement it.
inline void translator::write_member(ref object, symbol id) {
  type const seen = ir.type_of(object);
  symbol const owner = ir[id].owner;
  type const viewed = view_as(ir, seen, type_kind::nominal, owner);
  if (ir[seen].declared == owner) {
    receiver(object);
  } else if (ir[seen].kind == type_kind::parameter && !is_constraint(ir, viewed)) {
    write_converted(object, viewed);
  } else {
    put('(', bound{object, applied}, " :> ", viewed, ')');
  }
  put('.', ir.spelling(id));
}

/// Of a tuple or a case, which only a pattern can take apart.
inline void translator::write_data_field(get_field node) {
  symbol const record = ir[node.field].owner;
  bool const is_tuple = form_of(ir, record) == data_form::tuple;
  put("(match ");
  receiver(node.object);
  put(" with ");
  if (!is_tuple) write_type_name(record);
  put('(');
  write_joined(fields_of(ir, record), ", ", [&](symbol each) { put(each == node.field ? "value" : "_"); });
  put(") -> value");
  if (!is_tuple && plans.cases.of(sum_of(ir, record)).size() > 1) fill(" | _ -> raise (`PanicException`())");
  put(')');
}

inline void translator::write_node(get_field node, ref /*at*/, prec /*needed*/) {
  data_form const form = form_of(ir, ir[node.field].owner);
  write_reheld(ir[node.field].type, {node.field, ir.type_of(node.object)}, false, [&] {
    if (form == data_form::case_ || form == data_form::tuple) return write_data_field(node);
    write_member(node.object, node.field);
  });
}

inline void translator::write_node(call node, ref at, prec needed) {
  // Among arguments, a pattern such as `$0 = $1` would name one.
  if (inline_call(node, at == whole_ ? needed : prec::primary)) return;
  instantiation const where{node.callee, type::none, node.type_arguments};
  bool const is_curried = !is_nominal(ir[ir[node.callee].owner].role);
  auto const guard = bracket(is_curried ? applied : prec::primary, needed);
  write_reheld(ir[ir[node.callee].type].result, where, false, [&] {
    put(node.callee);
    write_type_arguments(node.callee, node.type_arguments);
    write_arguments(node.arguments, where, is_curried);
  });
}

inline void translator::write_node(call_method node, ref /*at*/, prec /*needed*/) {
  symbol const called = first_declared(node.member);
  instantiation const where{called, ir.type_of(node.receiver), node.type_arguments};
  write_reheld(ir[ir[called].type].result, where, false, [&] {
    write_member(node.receiver, called);
    if (ir[called].role == role::setter) {
      one_line const unbroken(out);
      put(" <- ");
      write_argument(ir[node.arguments].front(), 0, where, false);
    } else if (ir[called].role == role::method) {
      write_type_arguments(called, node.type_arguments);
      write_arguments(node.arguments, where, false);
    }
  });
}

inline void translator::write_node(call_value node, ref /*at*/, prec needed) {
  auto const guard = bracket(applied, needed);
  fill("$a0", node.callee);
  write_arguments(node.arguments, {symbol::none}, true);
}

inline void translator::write_new_data(new_ node, ref at, prec needed) {
  symbol const record = ir[node.constructor].owner;
  instantiation const where{node.constructor, ir.type_of(at)};
  data_form const form = form_of(ir, record);
  auto const values = ir[node.arguments];
  auto const one = [&](std::size_t index) {
    write_reheld(ir.types.argument(ir[node.constructor].type, static_cast<word>(index)), where, true,
                 [&] { put(values[index]); });
  };
  if (form != data_form::record) {
    auto const guard = bracket(form == data_form::case_ && !values.empty() ? prec::unary : prec::primary, needed);
    if (form == data_form::case_) write_type_name(record);
    if (!values.empty()) separated("(", values.size(), ")", one);
    return;
  }
  one_line const unbroken(out);
  std::vector<symbol> const fields = fields_of(ir, record);
  put("{ ");
  write_type_name(record);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    put(index == 0 ? "." : "; ", ir.spelling(fields[index]), " = ");
    one(index);
  }
  put(" }");
}

inline void translator::write_node(new_ node, ref at, prec needed) {
  if (form_of(ir, ir.type_of(at)) != data_form::object) return write_new_data(node, at, needed);
  put(ir.type_of(at));
  write_arguments(node.arguments, {node.constructor, ir.type_of(at)}, false);
}

inline void translator::write_node(lambda node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  put("fun");
  write_parameters(ir[node.parameters], true);
  put(" -> ");
  ref const only = ir[ir.as<block>(node.body).statements].front();
  one_line const unbroken(out);
  write_whole(ir.is<return_>(only) ? ir.as<return_>(only).value : only);
}

inline void translator::write_node(if_ node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  put("if ", bound{node.condition, prec::or_}, " then ", bound{node.then, prec::or_});
  while (ir.is<if_>(node.otherwise)) {
    node = ir.as<if_>(node.otherwise);
    put(" elif ", bound{node.condition, prec::or_}, " then ", bound{node.then, prec::or_});
  }
  put(" else ", bound{node.otherwise, prec::or_});
}

inline void translator::write_node(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not && try_write_opposite(operands.front(), needed)) return;
  op_spelling how = spelling_of(node);
  // After a bracket, `[` may start a list.
  if (how.text.starts_with("$.r0[") && !is_path(operands.front()))
    how.text = operands.size() == 2 ? "$.r0.[$1]" : "$.r0.[$1] <- $2";
  // Among arguments, `a = b` would name one, and a cast would take in what follows.
  if ((how.text == "=" || how.level == prec::lambda) && at != whole_ && needed == prec::lowest) needed = prec::primary;
  bool const is_one_line = how.shape == op_spelling::form::pattern && how.text.find("$(") == std::string_view::npos;
  one_line const unbroken(out, is_one_line);
  spell(how, operands, at, needed);
}

}  // namespace tempest::fsharp
