// F#'s calls, members, lambdas and operations.
#pragma once

#include <tempest/analysis/float_tests.hpp>
#include <tempest/backends/fsharp/print/conversions.hpp>

namespace tempest::fsharp {

inline void translator::whole(ref node) {
  ref const outer = std::exchange(whole_, node);
  expression(node);
  whole_ = outer;
}

inline void translator::flat(ref node, prec needed) {
  bool const outer = std::exchange(out.is_unbreakable, true);
  expression(node, needed);
  out.is_unbreakable = outer;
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
  if (is_known && !ir.is<new_>(node)) return flat(node, prec::primary);
  put('('), flat(node);
  if (!is_known) put(": ", ir.type_of(node));
  put(')');
}

/// Whether it is written as names with dots between them.
inline bool translator::is_path(ref node) const {
  if (ir.is<get>(node)) return storages.at(first_symbol(ir, node)) != storage::boxed;
  if (is_operation(ir, node, op::cell_get)) return is_path(ir[ir.as<operation>(node).operands].front());
  if (!ir.is<get_field>(node)) return false;
  auto const [object, field] = ir.as<get_field>(node);
  data_form const form = form_of(ir, ir[field].owner);
  bool const may_be_reheld = ir.types.is_nullable(ir[field].type) && ir[ir[field].type].is_open != 0;
  return form != data_form::case_ && form != data_form::tuple && !may_be_reheld && is_path(object);
}

/// A method call needs brackets here too, which its precedence does not say.
inline void translator::curried_argument(ref node) {
  while (ir.is<upcast, downcast>(node) && is_same_in_fsharp(ir.type_of(converted_value(ir, node)), ir.type_of(node))) {
    node = converted_value(ir, node);
  }

  bool const is_bare_case =
      ir.is<new_>(node) && !present(ir.as<new_>(node).arguments) && form_of(ir, ir.type_of(node)) == data_form::case_;
  bool const is_name = ir.is<function_ref>(node) && !present(ir.as<function_ref>(node).type_arguments);
  if (is_constant(ir, node) || is_path(node) || is_bare_case || is_name) return flat(node, prec::number);
  if (ir.is<new_>(node) && form_of(ir, ir.type_of(node)) == data_form::tuple) return expression(node);
  put('('), whole(node), put(')');
}

/// F# makes a delegate of any function, but one that evaluates the function's expression at each call. It also takes
/// the parameters of a function that is the result for more of the delegate's.
inline void translator::delegate(ref function) {
  type_shape const& shape = ir[ir.type_of(function)];
  bool const is_fixed =
      ir.is<lambda, function_ref, get>(function) && !ir.has(function, effects::reads | effects::reads_var);
  if (is_fixed && ir[shape.result].kind != type_kind::function) return whole(function);
  std::vector<type> parts(ir[shape.arguments].begin(), ir[shape.arguments].end());
  if (shape.result != type::void_) parts.push_back(shape.result);
  put("(let callback = ", bound{function, prec::or_}, " in ");
  type_list(shape.result == type::void_ ? "`Action`" : "`Func`", parts);
  put("(callback))");
}

inline void translator::operand(char letter, ref node, prec needed) {
  bool const outer = std::exchange(out.is_unbreakable, out.is_unbreakable || letter != '\0');
  if (letter == 'a') {
    curried_argument(node);
  } else if (letter == 'f') {
    delegate(node);
  } else if (letter == 'n') {
    put("Option.toObj "), curried_argument(node);
  } else if (letter != '\0' && needed == prec::primary) {
    receiver(coerced(node));
  } else {
    expression(node, needed);
  }
  out.is_unbreakable = outer;
}

inline void translator::custom_operation(operation node, ref /*at*/, prec /*needed*/) {
  fill("`Logging`.log");
  put(mark::open, mark::gap), curried_argument(ir[node.operands].front()), put(mark::close);
}

inline void translator::spell_out(get node, ref /*at*/, prec needed) {
  declaration const& declared = ir[node.variable];
  bool const reads_slot = ir.enclosing(node.variable, role::module) == file.module() ||
                          (declared.is(flags::mutable_) && ir[declared.owner].role == role::module);
  if (storages.at(node.variable) != storage::boxed || !reads_slot)
    return put(node.variable, found_values_.at(node.variable));
  auto const guard = bracket(applied, needed);
  put("unbox<", declared.type, "> ", node.variable);
}

inline void translator::spell_out(list_literal node, ref at, prec /*needed*/) {
  auto const all = ir[node.items];
  type_list(all.empty() ? "`Lists`.Empty" : "`Lists`.Of", ir.types.arguments(ir.type_of(at)));
  if (all.empty()) return put("()");
  bool const is_short = std::ranges::all_of(all, [&](ref item) { return ir.height_of(item) == 1; });
  put("([|", mark::open);
  for (ref const& item : all) {
    &item == all.data() ? put(mark::gap) : put(';', is_short ? mark::fill : mark::gap);
    flat(item);
  }
  put(mark::close, " |])");
}

/// The compiler is slow over a long sum.
inline void translator::spell_out(concat node, ref at, prec needed) {
  constexpr std::size_t longest_sum = 8;
  auto const parts = ir[node.parts];
  if (parts.size() <= longest_sum) return base::write(node, at, needed);
  fill("`String`.Concat([|");
  put(mark::open, mark::gap);
  for (ref const& part : parts) {
    if (&part != parts.data()) put(';', mark::fill);
    flat(part);
  }
  put(mark::close, " |])");
}

inline void translator::argument_of(ref value, word index, instantiation const& where, bool is_curried) {
  type const declared = present(where.callee) ? ir.types.argument(ir[where.callee].type, index) : type::none;
  if (present(declared) && is_reheld(ir, declared, where)) {
    brackets const guard(out, is_curried);
    return reheld(declared, where, true, [&] { put(value); });
  }
  if (present(declared) && ir[declared].kind != type_kind::parameter) value = coerced(value);
  is_curried ? curried_argument(value) : expression(value);
}

inline void translator::application(list values, instantiation const& where, bool is_curried) {
  auto const all = ir[values];
  auto const one = [&](std::size_t index) { argument_of(all[index], static_cast<word>(index), where, is_curried); };
  if (!is_curried) return separated("(", all.size(), ")", one);
  if (all.empty()) return put(" ()");
  put(mark::open);
  for (std::size_t index = 0; index < all.size(); ++index) put(mark::gap), one(index);
  put(mark::close);
}

/// An interface's members are not those of the classes that implement it.
inline void translator::member(ref object, symbol id) {
  type const seen = ir.type_of(object);
  symbol const owner = ir[id].owner;
  receiver(ir[seen].declared == owner ? object : ir.add(upcast{object}, view_as(ir, seen, type_kind::nominal, owner)));
  put('.', ir.spelling(id));
}

/// Of a tuple or a case, which only a pattern can take apart.
inline void translator::data_field(get_field node) {
  symbol const record = ir[node.field].owner;
  std::vector<symbol> const fields = fields_of(ir, record);
  bool const is_tuple = form_of(ir, record) == data_form::tuple;
  put("(match "), receiver(node.object), put(" with ");
  if (!is_tuple) type_name(record);
  for (symbol const& field : fields) put(&field == fields.data() ? "(" : ", ", field == node.field ? "value" : "_");
  put(") -> value");
  if (!is_tuple && cases.of(sum_of(ir, record)).size() > 1) fill(" | _ -> raise (`PanicException`())");
  put(')');
}

inline void translator::spell_out(get_field node, ref /*at*/, prec /*needed*/) {
  data_form const form = form_of(ir, ir[node.field].owner);
  reheld(ir[node.field].type, {node.field, ir.type_of(node.object)}, false, [&] {
    form == data_form::case_ || form == data_form::tuple ? data_field(node) : member(node.object, node.field);
  });
}

inline void translator::spell_out(call node, ref /*at*/, prec needed) {
  instantiation const where{node.callee, type::none, node.type_arguments};
  bool const is_curried = !is_nominal(ir[ir[node.callee].owner].role);
  auto const guard = bracket(is_curried ? applied : prec::primary, needed);
  reheld(ir[ir[node.callee].type].result, where, false, [&] {
    put(node.callee);
    type_arguments(node.callee, node.type_arguments);
    application(node.arguments, where, is_curried);
  });
}

inline void translator::spell_out(call_method node, ref /*at*/, prec /*needed*/) {
  symbol const called = first_declared(node.member);
  instantiation const where{called, ir.type_of(node.receiver), node.type_arguments};
  reheld(ir[ir[called].type].result, where, false, [&] {
    member(node.receiver, called);
    if (ir[called].role == role::setter) {
      bool const outer = std::exchange(out.is_unbreakable, true);
      put(" <- "), argument_of(ir[node.arguments].front(), 0, where, false);
      out.is_unbreakable = outer;
    } else if (ir[called].role == role::method) {
      type_arguments(called, node.type_arguments);
      application(node.arguments, where, false);
    }
  });
}

inline void translator::spell_out(call_value node, ref /*at*/, prec needed) {
  auto const guard = bracket(applied, needed);
  bool const outer = std::exchange(out.is_unbreakable, true);
  curried_argument(node.callee);
  out.is_unbreakable = outer;
  application(node.arguments, {symbol::none}, true);
}

inline void translator::new_data(new_ node, ref at, prec needed) {
  symbol const record = ir[node.constructor].owner;
  instantiation const where{node.constructor, ir.type_of(at)};
  data_form const form = form_of(ir, record);
  auto const values = ir[node.arguments];
  auto const one = [&](std::size_t index) {
    reheld(ir.types.argument(ir[node.constructor].type, static_cast<word>(index)), where, true,
           [&] { put(values[index]); });
  };
  if (form != data_form::record) {
    auto const guard = bracket(form == data_form::case_ && !values.empty() ? prec::unary : prec::primary, needed);
    if (form == data_form::case_) type_name(record);
    if (!values.empty()) separated("(", values.size(), ")", one);
    return;
  }
  bool const outer = std::exchange(out.is_unbreakable, true);
  std::vector<symbol> const fields = fields_of(ir, record);
  put("{ "), type_name(record), put('.');
  for (std::size_t index = 0; index < fields.size(); ++index)
    put(index == 0 ? "" : "; ", ir.spelling(fields[index]), " = "), one(index);
  put(" }");
  out.is_unbreakable = outer;
}

inline void translator::spell_out(new_ node, ref at, prec needed) {
  if (form_of(ir, ir.type_of(at)) != data_form::object) return new_data(node, at, needed);
  put(ir.type_of(at));
  application(node.arguments, {node.constructor, ir.type_of(at)}, false);
}

inline void translator::spell_out(function_ref node, ref /*at*/, prec /*needed*/) {
  put(node.function);
  type_arguments(node.function, node.type_arguments);
}

inline void translator::spell_out(lambda node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  put("fun"), parameter_list(ir[node.parameters], true), put(" -> ");
  ref const only = ir[ir.as<block>(node.body).statements].front();
  bool const outer = std::exchange(out.is_unbreakable, true);
  whole(ir.is<return_>(only) ? ir.as<return_>(only).value : only);
  out.is_unbreakable = outer;
}

inline void translator::spell_out(if_ node, ref at, prec /*needed*/) {
  auto const guard = enclose(at);
  put("if ", bound{node.condition, prec::or_}, " then ", bound{node.then, prec::or_});
  for (; ir.is<if_>(node.otherwise);
       put(" elif ", bound{node.condition, prec::or_}, " then ", bound{node.then, prec::or_})) {
    node = ir.as<if_>(node.otherwise);
  }
  put(" else ", bound{node.otherwise, prec::or_});
}

/// Returns whether it has written the condition's negation, which it does if that needs no `not`.
inline bool translator::writes_opposite(ref condition, prec needed) {
  if (ir.is<is_null>(condition)) return null_test(ir.as<is_null>(condition).value, false, needed), true;
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  std::string_view const text = id == op::list_is_empty || id == op::queue_is_empty ? "$.r0.Count <> 0"
                                : id == op::string_is_empty                         ? "$.r0.Length <> 0"
                                : id == op::string_has_index                        ? "$.r0.Length <= $<1"
                                                                                    : "";
  if (!text.empty()) spell(spell::pattern(text, prec::comparison), ir[operands], condition, needed);
  return !text.empty();
}

inline void translator::spell_out(operation node, ref at, prec needed) {
  constexpr std::string_view float_tokens[] = {"=", "<>", "<", "<="};
  std::span<ref const> operands = ir[node.operands];
  if (node.id == op::boolean_not && writes_opposite(operands.front(), needed)) return;
  op_spelling how = dotnet::plain_division(ir, node);
  if (how.shape == op_spelling::form::absent) how = spelling_of(node);
  auto const plain =
      node.id >= op::float64_eq && node.id <= op::float64_ge ? as_plain_float_test(ir, node) : std::nullopt;
  if (plain && !plain->is_negated())
    how = spell::infix(float_tokens[plain->index], prec::comparison), operands = plain->sides;
  // After a bracket, `[` may start a list.
  if (how.text.starts_with("$.r0[") && !is_path(operands.front()))
    how.text = operands.size() == 2 ? "$.r0.[$1]" : "$.r0.[$1] <- $2";
  // Among arguments, `a = b` would name one, and a cast would take in what follows.
  if ((how.text == "=" || how.level == prec::lambda) && at != whole_ && needed == prec::lowest) needed = prec::primary;
  bool const is_one_line = how.shape == op_spelling::form::pattern && how.text.find("$(") == std::string_view::npos;
  bool const outer = std::exchange(out.is_unbreakable, out.is_unbreakable || is_one_line);
  spell(how, operands, at, needed);
  out.is_unbreakable = outer;
}

}  // namespace tempest::fsharp
