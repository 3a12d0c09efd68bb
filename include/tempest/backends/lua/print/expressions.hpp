// Lua's expressions, but for operations.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/lua/print/translator.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::lua {

// Names and operands.

inline void translator::reference(symbol id) {
  symbol const owner = ir[id].owner;
  if (!present(owner)) return put(ir.spelling(id));
  if (is_nominal(ir[owner].role)) {
    put(owner, '.', ir.spelling(id));
  } else {
    file->mention(out, id);
  }
}

inline void translator::use(std::string_view name) {
  file->uses_runtime = true;
  put(name);
}

/// A statement that started with a bracket would be taken for arguments to the end of the one before.
inline void translator::receiver(ref node) {
  node = unconverted(ir, node);
  if (!out.at_line_start() || ir.is<get, get_field, call, call_method, call_value, new_>(node)) {
    return expression(node, prec::primary);
  }
  if (ir.is<operation>(node) && !is_fallible(ir, node)) {
    op_spelling const& how = operations[index_of(ir.as<operation>(node).id)].how;
    bool const is_primary = how.shape != op_spelling::form::custom && how.level == prec::primary;
    if (is_primary) return spell(how, ir[ir.as<operation>(node).operands], node, prec::primary);
  }
  fill("`temper`.held$($0$)", node);
}

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'r') return receiver(node);
  if (letter == 'n') return stored(node);
  if (letter != 'l') return expression(node, needed);
  put(mark::open_chain);
  write_term(node, needed);
  put(mark::close);
}

/// A value for a list or map.
inline void translator::stored(ref node) {
  if (!may_be_nil(ir, node)) return expression(node);
  fill(has_false(ir, ir.type_of(node)) ? "`temper`.or_null$($0$)" : "$&0 or `temper`.null", node);
}

/// Whether it reads a local that a call may assign. One of the module's is read early, except by a store.
inline bool translator::is_shared_local(ref node, bool stores) const {
  if (!ir.is<get>(node) || !ir[first_symbol(ir, node)].is(flags::mutable_)) return false;
  symbol const variable = first_symbol(ir, node);
  return ir[variable].role == role::variable ? (stores || frame_.is_top_level) && file->is_local(variable)
                                             : closures_.is_assigned_by_closure(variable);
}

/// Lua reads a local only when its operator or store runs, by when a later operand may have assigned it.
inline void translator::hold_operands(ref node) {
  if (!ir.has(node, effects::calls) || !ir.has(node, effects::reads | effects::reads_var)) return;
  bool const stores = ir.type_of(node) == type::void_;
  ref waiting = ref::none;
  ir.for_children(node, [&](ref part) {
    if (present(waiting) && ir.has(part, effects::calls)) held_.push_back(std::exchange(waiting, ref::none));
    part = unconverted(ir, part);
    if (!present(waiting) && is_shared_local(part, stores)) waiting = part;
  });
}

inline bool translator::is_held(ref node) { return !held_.empty() && std::erase(held_, node) != 0; }

inline void translator::write(get node, ref at, prec /*needed*/) {
  if (is_held(at)) {
    fill("`temper`.held($0)", at);
  } else {
    put(node.variable);
  }
}

// Literals.

inline void translator::write(int64_literal node, ref at, prec needed) {
  if (has_operators) return base::write(node, at, needed);
  fill("`temper`.int64[\"");
  number(node.value.get());
  put("\"]");
}

/// Lua 5.1 takes the constants 0 and -0 of one function for the same.
inline void translator::write(float64_literal node, ref at, prec needed) {
  if (is_negative_zero(node.value.get())) return fill("`temper`.NEGATIVE_ZERO");
  is_held(at) ? fill("`temper`.held($0)", at) : base::write(node, at, needed);
}

template <class Item>
void translator::braced(std::size_t count, Item const& item, mark between) {
  if (count == 0) return put("{}");
  put('{', mark::open, mark::gap);
  for (std::size_t index = 0; index < count; ++index) {
    if (index != 0) put(',', between);
    item(index);
  }
  put(mark::outward_gap, mark::close, '}');
}

/// Each `..` takes a register and a level of the parser's stack.
template <class Part>
void translator::joined(std::size_t count, Part const& part, prec needed) {
  constexpr std::size_t longest_chain = 16;
  if (count > longest_chain) {
    put("table.concat(");
    braced(count, part, mark::fill);
    return put(')');
  }
  auto const guard = bracket(prec::concat, needed);
  put(mark::open_chain);
  for (std::size_t index = 0; index < count; ++index) {
    if (index != 0) put(mark::fill, ".. ");
    part(index);
  }
  put(mark::close);
}

/// One that would not fit on a line is written in pieces.
inline void translator::write(string_literal node, ref /*at*/, prec needed) {
  constexpr std::size_t room = 80, widest_escape = 4;
  std::string_view text = ir[node.value];
  auto const fits = [&](std::string_view piece) {
    return piece.size() * widest_escape <= room ||
           (piece.size() <= room && in_quotes(piece, lang.strings).size() <= room + 2);
  };
  if (fits(text)) {
    auto const guard = bracket(prec::number, needed);
    return string(text);
  }
  std::vector<std::string_view> pieces;
  for (; !text.empty(); text.remove_prefix(pieces.back().size())) {
    std::size_t size = room;
    while (!fits(first_piece(text, size))) size -= room / 8;
    pieces.push_back(first_piece(text, size));
  }
  joined(pieces.size(), [&](std::size_t index) { string(pieces[index]); }, needed);
}

inline void translator::write(list_literal node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::number, needed);
  auto const all = ir[node.items];
  bool const is_flat = std::all_of(all.begin(), all.end(), [&](ref item) { return ir.height_of(item) == 1; });
  auto const item = [&](std::size_t index) {
    // A host's function may give several values, which would all become items.
    brackets const single(out, index + 1 == all.size() && ir.is<call_value>(unconverted(ir, all[index])));
    stored(all[index]);
  };
  braced(all.size(), item, is_flat ? mark::fill : mark::gap);
}

inline void translator::write(concat node, ref /*at*/, prec needed) {
  auto const parts = ir[node.parts];
  if (parts.size() <= 1)
    return parts.empty() ? expression(factory(ir).string(""), needed) : expression(parts[0], needed);
  auto const part = [&](std::size_t index) {
    ref const text = parts[index];
    if (!is_operation(ir, text, op::int32_to_string)) return expression(text, prec::concat);
    write_unhurried(ir[ir.as<operation>(text).operands].front(), prec::multiplicative);
  };
  joined(parts.size(), part, needed);
}

// Calls.

inline void translator::write(call_method node, ref at, prec needed) {
  if (ir[node.member].role == role::setter) hold_operands(at);
  if (ir[node.member].role != role::method && recursive_accessors_.has(node.member)) {
    fill(ir[node.member].role == role::getter ? "`temper`.get$($0$," : "`temper`.set$($0$,", node.receiver);
    string(ir.spelling(node.member));
    for (ref const value : ir[node.arguments]) fill("$,$0", value);
    return fill("$)");
  }
  base::write(node, at, needed);
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  receiver(node.callee);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref /*at*/, prec /*needed*/) {
  symbol const made = ir[node.constructor].owner;
  put(made, ir[made].is(flags::connected) ? "" : ".new");
  arguments(node.arguments, node.constructor);
}

/// A call or operation, spelled to give `nil` if it bubbles, and never otherwise.
inline void translator::attempt(ref node) {
  if (ir.is<operation>(node)) {
    auto const call = ir.as<operation>(node);
    hold_operands(node);
    return spell(operations[index_of(call.id)].how, ir[call.operands], node, prec::primary);
  }
  fill("`temper`.attempt$(");
  list rest = list::none;
  if (ir.is<call_method>(node)) {
    call_method const call = ir.as<call_method>(node);
    role const kind = ir[call.member].role;
    if (kind == role::method && is_repeatable(ir, call.receiver)) {
      put(bound{call.receiver, prec::primary}, '.', ir.spelling(call.member), ',', mark::gap, call.receiver);
    } else {
      fill(kind == role::method ? "`temper`.invoke" : kind == role::getter ? "`temper`.get" : "`temper`.set");
      put(',', mark::gap, call.receiver, ',', mark::gap, '"', ir.spelling(call.member), '"');
    }
    rest = call.arguments;
  } else {
    symbol const callee = first_symbol(ir, node);
    if (ir.is<call_value>(node)) put(ir.as<call_value>(node).callee);
    if (ir.is<call>(node)) put(callee);
    if (ir.is<new_>(node)) put(ir[callee].owner, ir[ir[callee].owner].is(flags::connected) ? "" : ".new");
    rest = field<"arguments", call, call_value, new_>(ir, node);
  }
  for (ref const argument : ir[rest]) put(',', mark::gap, argument);
  fill("$)");
}

// Tests.

inline void translator::null_test(ref value, bool holds, prec needed) {
  if (ir.is<get>(value) && never_nil_.contains(first_symbol(ir, value))) {
    auto const guard = bracket(prec::comparison, needed);
    return fill(holds ? "$<0 == `temper`.null" : "$<0 ~= `temper`.null", value);
  }
  if (!is_hot() || !is_repeatable(ir, value)) {
    auto const guard = bracket(holds ? prec::primary : prec::unary, needed);
    return fill(holds ? "`temper`.is_null$($0$)" : "not `temper`.is_null$($0$)", value);
  }
  auto const guard = bracket(holds ? prec::or_ : prec::and_, needed);
  put(mark::open_chain);
  fill(holds ? "$<0 == `temper`.null" : "$<0 ~= `temper`.null", value);
  put(mark::gap, holds ? "or " : "and ", bound{value, prec::concat}, holds ? " == nil" : " ~= nil", mark::close);
}

inline void translator::type_test(is_type node, bool holds, prec needed) {
  type_shape const& wanted = ir[node.target];
  auto const compare = [&](std::string_view subject, auto const& other) {
    auto const guard = bracket(prec::comparison, needed);
    fill(subject, node.value);
    put(holds ? " == " : " ~= ");
    other();
  };
  bool const is_index = wanted.kind >= type_kind::string_index && wanted.kind <= type_kind::string_index_option;
  if (is_index && ir.type_of(node.value) != type::any && wanted.kind != type_kind::string_index_option) {
    holds = holds == (wanted.kind == type_kind::no_string_index);
    return compare("$<0", [&] { put('0'); });
  }
  if (ir[wanted.declared].role == role::class_ && !ir[wanted.declared].is(flags::connected)) {
    return compare("getmetatable($0)", [&] { put(wanted.declared); });
  }
  if (wanted.kind == type_kind::done_result) return compare("$<0", [&] { fill("`temper`.DONE"); });
  if (wanted.kind == type_kind::value_result && ir[ir.type_of(node.value)].kind == type_kind::generator_result) {
    holds = !holds;
    return compare("$<0", [&] { fill("`temper`.DONE"); });
  }
  auto const guard = bracket(holds ? prec::primary : prec::unary, needed);
  fill(holds ? "`temper`.is$($0$," : "not `temper`.is$($0$,", node.value);
  if (wanted.kind == type_kind::nominal) {
    put(wanted.declared);
  } else {
    put("temper.", is_index                             ? "Int32"
                   : wanted.kind == type_kind::function ? "Function"
                   : is_core(wanted.kind)               ? about(wanted.kind).name
                                                        : "AnyValue");
  }
  fill("$)");
}

// Choices.

inline void translator::write(and_ /*node*/, ref at, prec needed) {
  auto const guard = bracket(prec::and_, needed);
  scripted::write_junction<and_>(ir, out, at, "and ", [&](ref part) { expression(part, prec::and_); });
}

/// `c and a or b` is right only if `a` cannot be false. Where neither side is sure, each goes in a table.
inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  if (!is_truthy(ir, node.then) && is_truthy(ir, node.otherwise)) {
    node = {factory(ir).negate(node.condition), node.otherwise, node.then};
  }
  bool const is_boxed = !is_truthy(ir, node.then);
  auto const side = [&](ref value, prec level) { is_boxed ? put("{ ", value, " }") : expression(value, level); };
  {
    auto const guard = bracket(prec::or_, is_boxed ? prec::primary : needed);
    put(mark::open_chain, bound{node.condition, prec::and_}, mark::gap, "and ");
    side(node.then, prec::word_not);
    put(mark::gap, "or ");
    side(node.otherwise, prec::or_);
    put(mark::close);
  }
  if (is_boxed) put("[1]");
}

/// `value()` writes something that is `nil`, or else of the type `of`.
template <class Value>
void translator::or_fallback(Value const& value, type of, ref fallback, prec needed) {
  if (!has_false(ir, of)) {
    auto const guard = bracket(prec::or_, needed);
    put(mark::open_chain);
    value();
    return put(mark::gap, "or ", bound{fallback, prec::or_}, mark::close);
  }
  bool const is_eager = is_simple(ir, fallback);
  fill(is_eager ? "`temper`.or_else$(" : "(`temper`.boxed$(");
  value();
  fill(is_eager ? "$,$0$)" : "$) or { $0 })[1]", fallback);
}

inline void translator::write(coalesce node, ref /*at*/, prec needed) {
  type const held = ir.type_of(node.value);
  bool const is_inline = is_repeatable(ir, node.value) && !has_false(ir, held);
  auto const value = [&] { fill(is_inline ? "$<0 ~= `temper`.null and $&0" : "`temper`.or_nil$($0$)", node.value); };
  or_fallback(value, held, node.fallback, needed);
}

inline void translator::write(or_else node, ref at, prec needed) {
  or_fallback([&] { attempt(node.body); }, ir.type_of(at), node.fallback, needed);
}

}  // namespace tempest::lua
