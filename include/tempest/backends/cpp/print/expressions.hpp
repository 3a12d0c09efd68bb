// C++'s expressions.
#pragma once

#include <tempest/analysis/idioms.hpp>
#include <tempest/backends/cpp/print/types.hpp>

namespace tempest::cpp {

// Who holds a value.

inline void translator::fitted(ref node) {
  if (ir.is<null_literal>(node)) return put("nullptr");
  if (ir.is<some>(node)) return fitted(ir.as<some>(node).value);
  if (ir.is<upcast>(node) && converts_itself(ir.as<upcast>(node), node)) return fitted(ir.as<upcast>(node).value);
  if (is_closure(ir, node)) return stored_closure(node);
  ir.is<function_ref>(node) ? callback(node) : expression(node);
}

/// Like `fitted`, for a value that is being stored.
inline void translator::kept(ref node) {
  ref read = node;
  while (ir.is<some>(read) || (ir.is<upcast>(read) && converts_itself(ir.as<upcast>(read), read))) {
    read = converted_value(ir, read);
  }
  // An update may be worked out more than once, so it moves nothing.
  if (ir.is<move_>(read) && !present(updating_)) return put("std::move(", read, ')');
  fitted(node);
}

/// For a value that must outlast a call.
inline void translator::held(ref node, prec needed) {
  bool const is_safe = is_scalar(ir.type_of(node)) || !may_change(ir, node);
  is_safe ? expression(node, needed) : put("core::copy(", node, ')');
}

/// What stands before a member's name.
inline void translator::object(ref node, symbol member) {
  bool const is_called = ir[member].role != role::field, is_at_risk = is_called && !ir[member].is(trait::quiet);
  while (ir.is<upcast>(node) && ir[ir.type_of(ir.as<upcast>(node).value)].kind == type_kind::nominal) {
    node = ir.as<upcast>(node).value;
  }
  if (is_receiver(ir, node)) return put(frame_.has_self ? "self->" : is_called ? "this->" : "");
  if (ir.is<downcast>(node) && ir[ir.type_of(node)].kind == type_kind::nominal) {
    ref const value = ir.as<downcast>(node).value;
    if (is_pointer(ir, ir.type_of(value)) && (!is_at_risk || !may_change(ir, value))) {
      put("core::view<", ir[ir.type_of(node)].declared);
      write_type_arguments(ir[ir.type_of(node)].arguments);
      return put(">(", value, ").");
    }
  }
  is_at_risk ? held(node, prec::primary) : expression(node, prec::primary);
  put("->");
}

// Literals.

inline void translator::write(int64_literal node, ref /*at*/, prec /*needed*/) {
  put("int64_t{");
  node.value.get() == std::numeric_limits<std::int64_t>::min() ? put("INT64_MIN") : number(node.value.get());
  put('}');
}

inline void translator::quoted(std::string_view text) {
  text_.assign(1, '"');
  append_escaped(text_, text, text.find("?\?") == std::string_view::npos ? lang.strings : guarded_strings);
  put(text_ += '"');
}

/// Some compilers take no longer a literal.
inline constexpr std::size_t longest_literal = 16000;

inline void translator::write(string_literal node, ref /*at*/, prec /*needed*/) {
  std::string_view rest = ir[node.value];
  if (rest.size() <= longest_literal) return quoted(rest), put("_s");
  put("core::concat({", mark::open, mark::inward);
  while (!rest.empty()) {
    std::size_t size = std::min(rest.size(), longest_literal);
    while (size < rest.size() && utf8::is_continuation(rest[size])) ++size;
    quoted(rest.substr(0, size));
    rest.remove_prefix(size);
    rest.empty() ? put("_s") : put("_s,", mark::gap);
  }
  put(mark::close, "})");
}

inline void translator::write(null_literal /*node*/, ref at, prec /*needed*/) { put(ir.type_of(at), "()"); }

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  auto const all = ir[node.items];
  put("core::list<", ir.types.argument(ir.type_of(at)), '>');
  separated(
      "({", all.size(), "})", [&](std::size_t index) { fitted(all[index]); },
      ir.height_of(at) <= 2 ? mark::fill : mark::gap);
}

/// The runtime joins a plain literal or an Int without making a string of it.
inline void translator::piece(ref part) {
  if (is_operation(ir, part, op::int32_to_string)) return expression(ir[ir.as<operation>(part).operands].front());
  if (!ir.is<string_literal>(part)) return expression(part);
  std::string_view const text = ir[ir.as<string_literal>(part).value];
  text.size() > longest_literal || text.find('\0') != std::string_view::npos ? expression(part) : quoted(text);
}

inline void translator::write(concat node, ref /*at*/, prec /*needed*/) {
  auto const parts = ir[node.parts];
  bool const is_one_string = parts.size() == 1 && ir.is<operation, call, call_method>(parts.front()) &&
                             !present(whole_of(ir, parts.front(), frame_.function));
  if (is_one_string) return expression(parts.front());
  separated("core::concat({", parts.size(), "})", [&](std::size_t index) { piece(parts[index]); }, mark::fill);
}

// Places.

inline void translator::write(get node, ref /*at*/, prec /*needed*/) {
  symbol const variable = node.variable;
  if (ir[variable].role == role::receiver) {
    if (!frame_.has_self) shares_itself.insert(nominal_);
    return put(frame_.has_self ? "self" : "core::share(this)");
  }
  if (ir[variable].role != role::variable) return put(ir.spelling(variable));
  if (variable == updating_) return put("old_value");
  if (is_constant_variable(variable)) return storage(variable);
  bool const is_foreign =
      ir.enclosing(variable, role::module) != module_ || ir[ir[variable].owner].is(flags::connected);
  is_foreign&& has_accessor(ir, variable) ? put(variable, "()") : (storage(variable), put(".get()"));
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  object(node.object, node.field);
  put(ir.spelling(node.field));
}

inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::conditional, needed);
  auto const side = [&](ref own, ref other, prec level) {
    ir.is<null_literal>(own) && !ir.is<null_literal>(other) ? put("nullptr") : expression(own, level);
  };
  put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
  side(node.then, node.otherwise, prec::or_);
  put(mark::gap, ": ");
  side(node.otherwise, node.then, prec::conditional);
  put(mark::close);
}

// Operations.

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'k') return kept(node);
  if (letter == 'f') return callback(node);
  if (letter == '\0') return expression(node, needed);
  type_kind const kind = ir[ir.type_of(node)].kind;
  bool const is_walked = letter == 's';
  if (is_walked && is_closure(ir, callback_) &&
      !ir.has(ir.as<lambda>(closure_of(ir, callback_).function).body, effects::writes)) {
    return expression(node, needed);
  }
  if (!is_walked || kind == type_kind::list || kind == type_kind::map) return held(node, needed);
  bool const is_map = present(view_as(ir, ir.type_of(node), type_kind::mapped));
  put(is_map ? "core::to_map(" : "core::to_list(", node, ')');
}

/// Whether it is a literal that is neither zero nor NaN, beside which C++'s own comparisons may do.
inline bool translator::is_ordinary_number(ref node) const {
  return ir.is<float64_literal>(node) && std::abs(ir.as<float64_literal>(node).value.get()) > 0;
}

/// C++'s own operator, if that is sure to give Temper's answer.
inline op_spelling translator::plain_arithmetic(operation node, type of) const {
  auto const operands = ir[node.operands];
  auto const if_so = [](bool holds, std::string_view token, prec level) {
    return holds ? spell::infix(token, level) : op_spelling{};
  };
  auto const stays_in_range = [&](auto const& combine) {
    value_range const left = ranges_.of(operands[0]);
    if (left.size() >= value_range::of(of).size()) return false;
    value_range const right = ranges_.of(operands[1]);
    auto const [low, high] = std::minmax({combine(left.low, right.low), combine(left.low, right.high),
                                          combine(left.high, right.low), combine(left.high, right.high)});
    return value_range{low, high}.fits(of);
  };
  auto const divides = [&] { return ranges_.of(operands[1]).low > 0; };
  switch (as_int32(node.id)) {
    case op::int32_add: return if_so(stays_in_range(std::plus()), "+", prec::additive);
    case op::int32_sub: return if_so(stays_in_range(std::minus()), "-", prec::additive);
    case op::int32_mul: return if_so(stays_in_range(std::multiplies()), "*", prec::multiplicative);
    case op::int32_div:
    case op::int32_div_nonzero: return if_so(divides(), "/", prec::multiplicative);
    case op::int32_rem:
    case op::int32_rem_nonzero: return if_so(divides(), "%", prec::multiplicative);
    case op::int32_shr: {
      value_range const count = ranges_.of(operands[1]);
      return if_so(count.low >= 0 && count.high < (of == type::int64 ? 64 : 32), ">>", prec::bitwise);
    }
    case op::float64_div: return if_so(is_ordinary_number(operands[1]), "/", prec::multiplicative);
    case op::float64_eq: return if_so(is_ordinary_number(operands[1]), "==", prec::comparison);
    case op::float64_ne: return if_so(is_ordinary_number(operands[1]), "!=", prec::comparison);
    case op::float64_lt: return if_so(is_ordinary_number(operands[1]), "<", prec::comparison);
    case op::float64_le: return if_so(is_ordinary_number(operands[1]), "<=", prec::comparison);
    default: return {};
  }
}

inline void translator::write(operation node, ref at, prec needed) {
  if (at == attempt_) return put('*', attempt_names[attempt_depth_]);
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not && ir.is<is_null>(operands.front())) {
    return null_test(ir.as<is_null>(operands.front()).value, false, needed);
  }
  if (node.id == op::boolean_not && ir.is<is_type>(operands.front())) {
    return type_test(ir.as<is_type>(operands.front()), false, needed);
  }
  if (op_spelling const how = plain_arithmetic(node, ir.type_of(at)); how.shape != op_spelling::form::absent) {
    return spell(how, operands, at, needed);
  }
  if (node.id == op::list_builder_add && is_running_total(ir, operands[1]))
    return fill("$.0->push_back$(core::copy($1)$)", operands);
  if (takes_callback(node.id)) callback_ = operands.back();
  uses_net = uses_net || node.id == op::http_send;
  base::write(node, at, needed);
}

inline void translator::custom_operation(operation node, ref /*at*/, prec /*needed*/) {
  auto const operands = ir[node.operands];
  ref const subject = operands.front();
  bool const is_confined = ir[variable_read_by(ir, subject)].is(trait::confined);
  if (node.id == op::list_to_list) {
    return put(is_confined && ir.is<move_>(subject) ? "core::take_list(" : "core::to_list(", subject, ')');
  }
  put(bound{subject, prec::primary}, is_confined ? "" : "->value");
  if (node.id == op::cell_set) put(" = "), kept(operands.back());
}

// Calls.

inline void translator::call_arguments(list items, symbol callee, bool has_defaults) {
  auto values = ir[items];
  auto const parameters = ir[ir.definition_of(callee).parameters];
  has_defaults = has_defaults && !ir[ir[callee].owner].is(flags::connected);
  while (has_defaults && !values.empty() && ir.is<null_literal>(values.back()) &&
         ir[parameters[values.size() - 1]].is(flags::optional)) {
    values = values.first(values.size() - 1);
  }
  separated("(", values.size(), ")", [&](std::size_t index) {
    ref const value = values[index];
    // A generic function takes even a number by reference.
    bool const is_number = is_scalar(ir.type_of(value));
    bool const is_safe =
        is_number ? !present(callee) || is_scalar(ir[parameters[index]].type) : ir[callee].is(trait::quiet);
    is_safe || !may_change(ir, value) ? fitted(value) : put("core::copy(", value, ')');
  });
}

inline void translator::write(call node, ref /*at*/, prec /*needed*/) {
  symbol const owner = ir[node.callee].owner;
  bool const is_bare = ir[owner].owner == library_ && !is_hidden_here(node.callee);
  if (is_bare && may_meet_namesake(node)) qualifier(library_);
  put(node.callee);
  write_type_arguments(node.type_arguments);
  call_arguments(node.arguments, node.callee);
}

inline void translator::write(call_method node, ref /*at*/, prec /*needed*/) {
  bool const sheds_const = ir[node.member].role == role::setter && is_receiver(ir, node.receiver) && !frame_.has_self &&
                           members.is_const(frame_.function);
  sheds_const ? put("core::writable(this)->") : object(node.receiver, node.member);
  if (present(node.type_arguments) && is_generic(ir, frame_.function)) put("template ");
  own_name(node.member);
  write_type_arguments(node.type_arguments);
  // An override need not keep a parameter optional.
  bool const is_own = ir[ir.type_of(node.receiver)].declared == ir[node.member].owner && !ir.is<upcast>(node.receiver);
  call_arguments(node.arguments, node.member, is_own);
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  ir.is<lambda, capturing, function_ref>(node.callee) ? callback(node.callee) : held(node.callee, prec::primary);
  call_arguments(node.arguments, symbol::none, false);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  put(ir[node.constructor].owner);
  write_type_arguments(ir[ir.type_of(at)].arguments);
  put("::make");
  call_arguments(node.arguments, node.constructor);
}

// Functions as values.

/// A function that is called and not kept.
inline void translator::callback(ref node) {
  if (is_closure(ir, node)) return closure(node, true);
  if (!ir.is<function_ref>(node)) return held(node, prec::lowest);
  put(ir.as<function_ref>(node).function);
  write_type_arguments(ir.as<function_ref>(node).type_arguments);
}

inline void translator::write(function_ref /*node*/, ref at, prec /*needed*/) {
  put(ir.type_of(at), '(');
  callback(at);
  put(')');
}

inline void translator::write(capturing /*node*/, ref at, prec /*needed*/) {
  put(ir.type_of(at), '(');
  stored_closure(at);
  put(')');
}

/// A `std::function` copies its closure, so one is shared if it holds others.
inline void translator::stored_closure(ref node) {
  capturing const marked = closure_of(ir, node);
  auto const holds_closure = [&](ref captured) { return may_hold_closures(ir, ir.type_of(captured)); };
  bool const is_shared = marked.is_step == truth::no && std::ranges::any_of(ir[marked.captured], holds_closure);
  if (is_shared) put("core::shared_closure<"), signature_type(ir.type_of(node)), put(">(");
  closure(node, false);
  if (is_shared) put(')');
}

inline void translator::closure(ref node, bool is_borrowed) {
  capturing const marked = closure_of(ir, node);
  auto const [declared, body] = ir.as<lambda>(marked.function);
  auto const parameters = ir[declared];
  auto const captured = ir[marked.captured];
  frame const outer = frame_;
  jump_targets const outer_targets = std::exchange(targets, {});
  frame_.constructs = false;
  put(captured.empty() ? "[" : is_borrowed ? "[&" : "[=");
  if (!is_borrowed && !frame_.has_self &&
      std::ranges::any_of(captured, [&](ref read) { return is_receiver(ir, read); })) {
    put(", self = core::share(this)");
    shares_itself.insert(nominal_);
    frame_.has_self = true;
  }
  put("](");
  for (symbol const& parameter : parameters) {
    if (&parameter != parameters.data()) put(", ");
    ir[parameter].is(flags::mutable_) ? put(ir[parameter].type) : parameter_type(ir[parameter].type, true);
    parameter_name(parameter);
  }
  put(marked.is_step == truth::yes ? ") mutable" : ")");
  if (type const result = ir[ir.type_of(node)].result; result != type::void_) put(" -> ", result);
  put(" {");
  out.open_block();
  for (symbol const parameter : parameters) {
    if (ir[parameter].is(trait::changed)) excuse_unread(parameter);
  }
  statements(body);
  out.close_block();
  put('}');
  targets = outer_targets;
  frame_ = outer;
}

}  // namespace tempest::cpp
