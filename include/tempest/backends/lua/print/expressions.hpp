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
  if (!is_nominal(ir[owner].role)) return file_.write_mention(id);
  put(owner, '.', ir.spelling(id));
}

inline void translator::use(std::string_view text) {
  file_.uses_runtime = true;
  put(text);
}

/// A statement that started with a bracket would be taken for arguments to the end of the one before.
inline void translator::receiver(ref node) {
  node = unconverted(ir, node);
  bool const starts_with_name = ir.is<get, held, get_field, call, call_method, call_value, new_>(node) &&
                                !is_inline_call(node) && !reads_storage_first(ir, node);
  if (!out.at_line_start() || starts_with_name) return expression(node, prec::primary);
  if (ir.is<operation>(node) && !is_fallible(ir, node)) {
    op_spelling const& how = spelling_of(ir.as<operation>(node));
    bool const is_primary = how.shape != op_spelling::form::custom && how.level == prec::primary;
    if (is_primary) return write_by_row(ir.as<operation>(node), node);
  }
  fill("`temper`.held$($0$)", node);
}

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'r') return receiver(node);
  if (letter == 'n') return write_stored(node);
  if (letter != 'l') return expression(node, needed);
  put(mark::open_chain);
  write_term(node, needed);
  put(mark::close);
}

/// A value for a list or map.
inline void translator::write_stored(ref node) {
  if (!may_be_nil(ir, node)) return expression(node);
  fill(has_false(ir, ir.type_of(node)) ? "`temper`.or_null$($0$)" : "$&0 or `temper`.null", node);
}

// Literals.

inline void translator::write(int64_literal node, ref at, prec needed) {
  if (has_operators_) return base::write(node, at, needed);
  fill("`temper`.int64[\"");
  number(node.value.get());
  put("\"]");
}

/// Lua 5.1 takes the constants 0 and -0 of one function for the same.
inline void translator::write(float64_literal node, ref at, prec needed) {
  if (is_negative_zero(node.value.get())) return fill("`temper`.NEGATIVE_ZERO");
  base::write(node, at, needed);
}

template <class Item>
void translator::write_table(std::size_t count, Item const& item, mark between) {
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
void translator::write_joined(std::size_t count, Part const& part, prec needed) {
  constexpr std::size_t longest_chain = 16;
  if (count > longest_chain) {
    put("table.concat(");
    write_table(count, part, mark::fill);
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
  write_joined(pieces.size(), [&](std::size_t index) { string(pieces[index]); }, needed);
}

inline void translator::write(list_literal node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::number, needed);
  auto const all = ir[node.items];
  bool const is_flat = std::all_of(all.begin(), all.end(), [&](ref item) { return ir.height_of(item) == 1; });
  auto const item = [&](std::size_t index) {
    // A host's function may give several values, which would all become items.
    brackets const single(out, index + 1 == all.size() && ir.is<call_value>(unconverted(ir, all[index])));
    write_stored(all[index]);
  };
  write_table(all.size(), item, is_flat ? mark::fill : mark::gap);
}

inline void translator::write(concat node, ref /*at*/, prec needed) {
  auto const parts = ir[node.parts];
  if (parts.size() == 1) return expression(parts.front(), needed);
  if (parts.empty()) return put(needed == prec::primary ? R"((""))" : R"("")");
  auto const part = [&](std::size_t index) {
    ref const text = parts[index];
    if (!is_operation(ir, text, op::int32_to_string)) return expression(text, prec::concat);
    write_unhurried(ir[ir.as<operation>(text).operands].front(), prec::multiplicative);
  };
  write_joined(parts.size(), part, needed);
}

// Calls.

/// The runtime's function that takes an object and the name of a member of this role.
constexpr std::string_view caller_of(role kind) {
  return kind == role::method ? "`temper`.invoke" : kind == role::getter ? "`temper`.get" : "`temper`.set";
}

/// Brackets make one value of however many an embedder's pattern gives.
inline void translator::write(call node, ref at, prec needed) {
  if (!is_inline_call(at)) return base::write(node, at, needed);
  brackets const single(out, ir.type_of(at) != type::void_);
  inline_call(node, prec::lowest);
}

inline void translator::write(call_method node, ref at, prec needed) {
  if (!reads_storage_first(ir, at)) return write_member_call(node, at, needed);
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain, bound{node.receiver, prec::primary}, '.', storage_prefix, ir.spelling(node.member));
  put(mark::gap, "or ");
  write_member_call(node, at, prec::or_);
  put(mark::close);
}

inline void translator::write_member_call(call_method node, ref at, prec needed) {
  declaration const& member = ir[node.member];
  if (member.is(reentrant) || member.is(dispatched_unchecked)) {
    fill(caller_of(member.role));
    fill("$($0$,", node.receiver);
    string(ir.spelling(node.member));
  } else if (may_skip_index(ir, node.member) && file_.has_at_hand(member.owner)) {
    put(member.owner, ".methods.", ir.spelling(node.member));
    fill("$($0", node.receiver);
  } else {
    return base::write(node, at, needed);
  }
  for (ref const value : ir[node.arguments]) fill("$,$0", value);
  fill("$)");
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  receiver(node.callee);
  arguments(node.arguments);
}

inline void translator::write_constructor_name(symbol constructor) {
  symbol const made = ir[constructor].owner;
  put(made);
  if (ir[made].is(flags::connected)) return;
  put(bypasses_guards(ir, constructor, ir[file_.module()].owner) ? ".new_unchecked" : ".new");
}

inline void translator::write(new_ node, ref /*at*/, prec /*needed*/) {
  write_constructor_name(node.constructor);
  arguments(node.arguments, node.constructor);
}

/// A call or operation, spelled to give `nil` if it bubbles, and never otherwise.
inline void translator::write_attempt(ref node) {
  if (ir.is<operation>(node)) return write_by_row(ir.as<operation>(node), node);
  if (is_inline_call(node)) return write_inline_attempt(node);
  fill("`temper`.attempt$(");
  write_attempted_callee(node);
  for (ref const value : ir[field<"arguments", call, call_method, call_value, new_>(ir, node)]) fill("$,$0", value);
  fill("$)");
}

inline void translator::write_inline_attempt(ref node) {
  fill("`temper`.attempt(function() ");
  put(ir.type_of(node) == type::void_ ? "" : "return ", node, " end)");
}

/// The function that does a call, and what that takes before the call's own arguments.
inline void translator::write_attempted_callee(ref node) {
  if (ir.is<call>(node)) return put(ir.as<call>(node).callee);
  if (ir.is<call_value>(node)) return put(ir.as<call_value>(node).callee);
  if (ir.is<new_>(node)) return write_constructor_name(ir.as<new_>(node).constructor);
  auto const invoked = ir.as<call_method>(node);
  role const kind = ir[invoked.member].role;
  if (kind == role::method && !ir[invoked.member].is(dispatched_unchecked) && is_repeatable(ir, invoked.receiver)) {
    return put(bound{invoked.receiver, prec::primary}, '.', ir.spelling(invoked.member), ',', mark::gap,
               invoked.receiver);
  }
  fill(caller_of(kind));
  fill("$,$0$,", invoked.receiver);
  string(ir.spelling(invoked.member));
}

// Tests.

/// A pattern that compares the value with `temper.null`, and runs no `__eq`.
inline std::string_view translator::null_comparison(ref value, bool holds) const {
  type_shape const& held = ir[ir.types.non_null(ir.type_of(value))];
  if (held.kind == type_kind::date || ir[held.declared].is(equatable)) {
    return holds ? "`temper`.NULLS[$0] ~= nil" : "`temper`.NULLS[$0] == nil";
  }
  return holds ? "$<0 == `temper`.null" : "$<0 ~= `temper`.null";
}

inline void translator::write_null_test(ref value, bool holds, prec needed) {
  if (ir.is<get>(value) && ir[ir.as<get>(value).variable].is(never_nil)) {
    auto const guard = bracket(prec::comparison, needed);
    return fill(null_comparison(value, holds), value);
  }
  if (!is_hot() || !is_repeatable(ir, value)) {
    auto const guard = bracket(holds ? prec::primary : prec::unary, needed);
    return fill(holds ? "`temper`.is_null$($0$)" : "not `temper`.is_null$($0$)", value);
  }
  auto const guard = bracket(holds ? prec::or_ : prec::and_, needed);
  put(mark::open_chain);
  fill(null_comparison(value, holds), value);
  put(mark::gap, holds ? "or " : "and ", bound{value, prec::concat}, holds ? " == nil" : " ~= nil", mark::close);
}

/// What the runtime calls a type that is not declared.
inline std::string_view runtime_name_of(type_kind kind) {
  if (scripted::is_string_index(kind)) return "Int32";
  if (kind == type_kind::function) return "Function";
  return is_core(kind) ? about(kind).name : "AnyValue";
}

inline void translator::write_type_test(is_type node, bool holds, prec needed) {
  type_shape const& wanted = ir[node.target];
  type const given = ir.type_of(node.value);
  auto const write_equality = [&](std::string_view left, bool is_equal, std::string_view right) {
    auto const guard = bracket(prec::comparison, needed);
    fill(left, node.value);
    put(is_equal ? " == " : " ~= ");
    fill(right);
    if (present(wanted.declared)) put(wanted.declared);
  };
  if (wanted.kind == type_kind::no_string_index && given != type::any) return write_equality("$<0", holds, "0");
  if (wanted.kind == type_kind::string_index && given != type::any) return write_equality("$<0", !holds, "0");
  if (wanted.kind == type_kind::done_result) return write_equality("$<0", holds, "`temper`.DONE");
  if (wanted.kind == type_kind::value_result && ir[given].kind == type_kind::generator_result) {
    return write_equality("$<0", !holds, "`temper`.DONE");
  }
  if (is_written_in_line(ir, wanted.declared)) {
    problems.error("Unsupported", {ir.position_of(node.value)},
                   "this target cannot test for the host type `" + std::string(ir.name_of(wanted.declared)) + '`');
    return put(lang.false_value);
  }
  if (ir[wanted.declared].role == role::class_ && !ir[wanted.declared].is(flags::connected)) {
    return write_equality("getmetatable($0)", holds, "");
  }
  auto const guard = bracket(holds ? prec::primary : prec::unary, needed);
  fill(holds ? "`temper`.is$($0$," : "not `temper`.is$($0$,", node.value);
  if (wanted.kind == type_kind::nominal) {
    put(wanted.declared);
  } else {
    put("temper.", runtime_name_of(wanted.kind));
  }
  fill("$)");
}

// Choices.

inline void translator::write(and_ /*node*/, ref at, prec needed) {
  auto const guard = bracket(prec::and_, needed);
  scripted::write_junction<and_>(ir, out, at, "and ", [&](ref part) { expression(part, prec::and_); });
}

/// `c and a or b` is right only if `a` cannot be false. Where that is not sure, each side goes in a table.
inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  bool const is_boxed = !is_truthy(ir, node.then);
  auto const write_side = [&](ref value, prec level) {
    if (is_boxed) return put("{ ", value, " }");
    expression(value, level);
  };
  {
    auto const guard = bracket(prec::or_, is_boxed ? prec::primary : needed);
    put(mark::open_chain, bound{node.condition, prec::and_}, mark::gap, "and ");
    write_side(node.then, prec::word_not);
    put(mark::gap, "or ");
    write_side(node.otherwise, prec::or_);
    put(mark::close);
  }
  if (is_boxed) put("[1]");
}

/// `value()` writes something that is `nil`, or else of the type `of`.
template <class Value>
void translator::write_or_fallback(Value const& value, type of, ref fallback, prec needed) {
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
  type const of = ir.type_of(node.value);
  bool const is_inline = is_repeatable(ir, node.value) && !has_false(ir, of);
  auto const value = [&] {
    if (is_inline) fill(null_comparison(node.value, false), node.value);
    fill(is_inline ? " and $&0" : "`temper`.or_nil$($0$)", node.value);
  };
  write_or_fallback(value, of, node.fallback, needed);
}

inline void translator::write(or_else node, ref at, prec needed) {
  write_or_fallback([&] { write_attempt(node.body); }, ir.type_of(at), node.fallback, needed);
}

}  // namespace tempest::lua
