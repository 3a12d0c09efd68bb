// Variables, fields, literals and operations, each as an owned value or as a borrow.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/backends/rust/print/types.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

inline holding translator::holding_of(ref node) {
  switch (ir.kind_id(node)) {
    case id_of<string_literal>: return holding::text;
    case id_of<concat>: return holding::buffer;
    case id_of<move_>:
    case id_of<get>: {
      symbol const variable = variable_read_by(ir, node);
      if (is_shared_late(variable)) return ir.is<move_>(node) ? holding::value : holding::text;
      if (ir[variable].role != role::variable) return locals_.at(variable).held;
      return is_inlined(variable) || ir[variable].is(flags::mutable_) ? holding::value : holding::reference;
    }
    case id_of<get_field>:
      return is_at_hand(ir, ir.as<get_field>(node), scope_.site.library) ? holding::place : holding::value;
    case id_of<non_null>: {
      ref const value = ir.as<non_null>(node).value;
      return is_copy(ir, ir.type_of(node)) || holding_of(value) == holding::value ? holding::value : holding::reference;
    }
    case id_of<downcast>: return narrows_in_place(ir, node) ? holding::reference : holding::value;
    case id_of<operation>: {
      auto const [id, operands] = ir.as<operation>(node);
      if (gives_slice(id)) return holding::text;
      if (gives_buffer(id)) return holding::buffer;
      if (gives_part(id)) return holding_of(ir[operands].front()) == holding::value ? holding::value : holding::place;
      bool const is_item = id == op::list_get && ir[ir.type_of(ir[operands].front())].kind == type_kind::list;
      return is_item && !is_copy(ir, ir.type_of(node)) ? holding::reference : holding::value;
    }
    default: return holding::value;
  }
}

inline bool translator::is_moved(ref node) const {
  return ir.is<move_>(node) && !function_.may_repeat && locals_.at(ir.as<move_>(node).variable).held == holding::place;
}

/// Whether Rust knows its type without looking at where it stands.
inline bool translator::is_evident(ref node) {
  switch (ir.kind_id(node)) {
    case id_of<int32_literal>:
    case id_of<float64_literal>:
    case id_of<null_literal>:
    case id_of<panic>:
    case id_of<switch_>: return false;
    case id_of<some>:
    case id_of<non_null>:
    case id_of<coalesce>: return is_evident(field<"value", some, non_null, coalesce>(ir, node));
    case id_of<or_else>: return is_evident(ir.as<or_else>(node).body);
    case id_of<guarded>: return is_evident(ir.as<guarded>(node).recovery);
    case id_of<upcast>:
    case id_of<downcast>: return (!is_core(ir[ir.type_of(node)].kind) || !is_copy(ir, ir.type_of(node)));
    case id_of<block>: return is_evident(ir.as<block>(node).value);
    case id_of<if_>: return is_evident(ir.as<if_>(node).then) || is_evident(ir.as<if_>(node).otherwise);
    case id_of<operation>: break;
    default: return present(node) && ir.type_of(node) != type::never;
  }
  auto const [id, list] = ir.as<operation>(node);
  auto const operands = ir[list];
  op_spelling const& how = operations[index_of(id)].how;
  if (id == op::pair_new) return is_evident(operands[0]) && is_evident(operands[1]);
  bool const is_arithmetic = (how.shape == op_spelling::form::infix || how.shape == op_spelling::form::prefix) &&
                             ir.type_of(node) != type::boolean;
  return is_arithmetic ? is_evident(operands.back()) || is_evident(operands.front()) : id != op::string_begin;
}

inline void translator::write_raw(ref node, prec needed) {
  switch (ir.kind_id(node)) {
    case id_of<string_literal>: return string(ir[ir.as<string_literal>(node).value]);
    case id_of<concat>: return write_format(node);
    case id_of<move_>:
    case id_of<get>:
      write_variable_read(variable_read_by(ir, node));
      if (!is_shared_late(variable_read_by(ir, node))) return;
      return put(ir.is<get>(node) ? ".as_text()" : function_.may_repeat ? ".to_arc_string()" : ".into_arc_string()");
    case id_of<get_field>: return write_field_read(node);
    case id_of<non_null>: return write_non_null(node);
    case id_of<downcast>: return write_downcast(node, needed);
    case id_of<operation>:
      if (is_fallible(ir, node)) return write_checked(node, needed);
      return write_operation(node, needed);
    default: return expression(node, needed);
  }
}

inline void translator::write_variable_read(symbol variable) {
  if (ir[variable].role != role::variable) {
    put(locals_.at(variable).is_self          ? "self"
        : ir[variable].role == role::receiver ? names.receiver
                                              : ir.spelling(variable));
  } else {
    put(variable, is_inlined(variable) ? "" : ".get()");
  }
}

inline void translator::write_field_read(ref node) {
  auto const [object, field] = ir.as<get_field>(node);
  bool const flattens =
      ir[ir[field].type].is_open != 0 && nests_null(ir, ir[field].type, bindings_of(ir, ir.type_of(object)));
  receiver(object);
  if (is_direct(field)) {
    bool const clones = flattens && !is_copy(ir, ir.type_of(node));
    put(is_value_record(ir, ir[field].owner) ? "." : ".0.", ir.spelling(field),
        ir[field].is(flags::mutable_) ? ".get()"
        : clones                      ? ".clone()"
                                      : "");
  } else {
    put('.', ir.spelling(field), "()");
  }
  if (flattens) put(".flatten()");
}

/// The operator for a division or a shift by a constant that makes Rust's own safe, if it is one.
inline std::optional<op_spelling> translator::constant_infix_of(ref node) {
  using enum op;
  if (!ir.is<operation>(node) || ir[ir.as<operation>(node).operands].size() != 2) return {};
  auto const [id, list] = ir.as<operation>(node);
  ref const last = ir[list].back();
  std::int64_t const constant = ir.is<int32_literal>(last)   ? ir.as<int32_literal>(last).value
                                : ir.is<int64_literal>(last) ? ir.as<int64_literal>(last).value.get()
                                                             : -1;
  op const kind = as_int32(id);
  bool const shifts = kind == int32_shl || kind == int32_shr;
  bool const divides = kind == int32_div_nonzero || kind == int32_rem_nonzero;
  bool const is_safe = divides ? constant > 1 : shifts && constant > 0 && constant < (kind == id ? 32 : 64);
  if (!is_safe || !is_evident(ir[list].front())) return {};
  if (divides) return spell::infix(kind == int32_div_nonzero ? "/" : "%", prec::multiplicative);
  return spell::infix(kind == int32_shl ? "<<" : ">>", prec::bitwise);
}

/// Writes the cast of a literal to a sized integer as a literal of that type, if it is such a cast.
inline bool translator::try_sized_literal(ref node, prec needed) {
  auto const [id, operands] = ir.as<operation>(node);
  number_type const number = about_number(ir.type_of(node));
  if (!number.is_sized() || id != number.from_carrier) return false;
  ref const literal = ir[operands].front();
  if (!ir.is<int32_literal, int64_literal>(literal)) return false;
  std::int64_t const given =
      ir.is<int32_literal>(literal) ? ir.as<int32_literal>(literal).value : ir.as<int64_literal>(literal).value.get();
  std::int64_t const value = wrapped_to(number, given);
  auto const guard = bracket(number.is_signed && value < 0 ? prec::unary : prec::primary, needed);
  std::string_view const source = ir.sources.text_from(ir.position_of(literal));
  // The digits may stand for a negative Int32 or Int64, whose bits an unsigned number of that size keeps.
  std::string const hex =
      number.bits == 32 && !number.is_signed
          ? as_written_in_hex(static_cast<std::int32_t>(value), source, hex_form::bits)
          : as_written_in_hex(value, source, number.is_signed ? hex_form::signed_value : hex_form::bits);
  if (hex.starts_with("0x") || (number.is_signed && !hex.empty())) {
    put(hex, '_', number.id);
  } else {
    put(number.is_signed ? std::to_string(value) : std::to_string(static_cast<std::uint64_t>(value)), '_', number.id);
  }
  return true;
}

/// Writes an operation that has a better spelling than its row's, if it has.
inline bool translator::try_special_operation(ref node, prec needed) {
  using enum op;
  auto const [id, list] = ir.as<operation>(node);
  auto const operands = ir[list];
  auto const write_as = [&](op_spelling const& how) {
    spell(how, operands, node, needed);
    return true;
  };
  ref const last = operands.empty() ? ref::none : operands.back(), subject = subject_of(ir, ir.as<operation>(node));
  auto const write_on_subject = [&](std::string_view pattern) {
    fill(pattern, subject);
    return true;
  };
  if (auto const infix = constant_infix_of(node)) return write_as(*infix);
  if (try_sized_literal(node, needed)) return true;
  if (is_plain(subject) && try_plain_operation(node, needed)) return true;
  if (is_local(ir.type_of(node)) && try_row(local_rows, node, needed)) return true;
  if (id == safe_generator_new && function_.gives_steps) return write_as(spell::pattern("`Machine`::new($0)"));
  bool const is_step = ir.is<capturing>(last) && ir.as<capturing>(last).is_step == truth::yes;
  if (is_step && try_row(step_rows, node, needed)) return true;
  switch (id) {
    // Every sort of generator has these methods, so the subject needs no upcast.
    case generator_next: return is_plain(subject) && write_on_subject("$.p0.resume()");
    case generator_done: return write_on_subject("$.p0.done()");
    case generator_close: return write_on_subject("$.p0.close()");
    case list_get:
      if (holding_of(node) != holding::reference) return false;
      return write_as(spell::pattern(ir[variable_read_by(ir, operands.front())].is(sliced) ? "`list`::item($b0, $1)"
                                                                                           : "`list`::at($b0, $1)"));
    case op::enum_case: body_writer::enum_case(node, "::"); return true;
    case cell_new:
    case cell_empty: return is_scalar(ir.types.argument(ir.type_of(node))) && try_row(scalar_cell_rows, node, needed);
    case string_eq:
    case string_ne:
      if (!ir.is<string_literal>(last) || present(ir.as<string_literal>(last).value)) return false;
      return write_as(id == string_eq ? spell::pattern("$.p0.is_empty()")
                                      : spell::pattern("!$.p0.is_empty()", prec::unary));
    case boolean_not:
      if (ir.is<is_type>(last)) {
        write_type_test(ir.as<is_type>(last), false, needed);
        return true;
      }
      if (!ir.is<is_null>(last)) return false;
      write_null_test(ir.as<is_null>(last).value, false, needed);
      return true;
    default: return false;
  }
}

inline void translator::write_operation(ref node, prec needed) {
  auto const applied = ir.as<operation>(node);
  auto const operands = ir[applied.operands];
  op_spelling const& how = operations[index_of(applied.id)].how;
  bool const is_reflexive = how.shape == op_spelling::form::infix && how.text != "+" && how.text != "*" &&
                            is_read(ir, operands[0]) && is_read_of(ir, operands[1], variable_read_by(ir, operands[0]));
  if (!is_reflexive) {
    if (!try_special_operation(node, needed)) spell(how, operands, node, needed);
    return;
  }
  // Clippy refuses a bare `x - x`, which for a float is not always zero.
  auto const guard = bracket(how.level, needed);
  put(bound{operands[0], prec::unary}, ' ', how.text);
  fill(" `convert`::identity($0)", operands[1]);
}

inline void translator::write_format(ref node, std::string_view opening) {
  static constexpr string_style format_style{.escapes = escape_form::braced, .doubled = "{}"};
  bool const may_change = ir.has(node, effects::assigns);
  std::string format = "\"";
  std::vector<ref> arguments;
  for (ref part : ir[ir.as<concat>(node).parts]) {
    if (ir.is<string_literal>(part)) {
      append_escaped(format, ir[ir.as<string_literal>(part).value], format_style);
      continue;
    }
    if (is_operation(ir, part, op::int32_to_string) || is_operation(ir, part, op::int64_to_string) ||
        is_operation(ir, part, op::boolean_to_string)) {
      part = ir[ir.as<operation>(part).operands].front();
    }
    symbol const variable = variable_read_by(ir, part);
    bool const is_name = (is_local_value(ir[variable].role) || is_inlined(variable)) && !may_change &&
                         !is_shared_late(variable) && !ir.spelling(variable).starts_with("r#");
    format.append("{").append(is_name ? ir.spelling(variable) : "").append("}");
    if (!is_name) arguments.push_back(part);
  }
  separated(opening, arguments.size() + 1, ")", [&](std::size_t index) {
    if (index == 0) return put(format, '"');
    // The macro borrows its arguments, so a variable that a later one may assign is copied first.
    ref const argument = sole_part(ir, arguments[index - 1]);
    if (may_change && !ir.is<block>(argument) && ir.has(argument, effects::reads_var)) {
      put("{ ", argument, " }");
    } else {
      write_raw(arguments[index - 1]);
    }
  });
}

/// The start of a call that copies a `&str` or a `&[u8]`.
constexpr std::string_view sharing_call(type of) { return of == type::bytes ? "`bytes`::share(" : "`string`::share("; }

inline void translator::write_owned(ref node, prec needed) {
  holding const held = holding_of(node);
  if (held == holding::value || (held == holding::place && (is_copy(ir, ir.type_of(node)) || is_moved(node)))) {
    write_raw(node, needed);
  } else if (held == holding::trait_self) {
    put(scope_.mention(ir[ir.type_of(node)].declared, trait_name), "::clone_boxed(self)");
  } else if (held == holding::text || held == holding::buffer) {
    bool const is_fresh = held == holding::buffer && !is_read(ir, node);
    fill(ir.is<string_literal>(node) ? "`literal`!(" : is_fresh ? "`Arc`::new(" : sharing_call(ir.type_of(node)));
    if (is_fresh) {
      write_raw(node);
    } else {
      write_borrowed(node);
    }
    put(')');
  } else if (is_copy(ir, ir.type_of(node))) {
    auto const guard = bracket(prec::unary, needed);
    put('*');
    write_raw(node, prec::unary);
  } else {
    write_raw(node, prec::primary);
    put(".clone()");
  }
}

inline void translator::write_typed(ref node, prec needed) {
  if (is_evident(node)) return expression(node, needed);
  if (ir.is<null_literal>(node)) {
    use("None");
    return put("::<", ir.types.non_null(ir.type_of(node)), '>');
  }
  if (ir.is<some>(node)) {
    use("Some");
    put('(');
    write_typed(ir.as<some>(node).value);
    return put(')');
  }
  if (is_operation(ir, node, op::string_begin)) return put("0_usize");
  if (ir.is<int32_literal>(node) && ir.as<int32_literal>(node).value != std::numeric_limits<std::int32_t>::min()) {
    auto const guard = bracket(ir.as<int32_literal>(node).value < 0 ? prec::unary : prec::primary, needed);
    return put(node, "_i32");
  }
  if (ir.is<float64_literal>(node)) {
    double const value = ir.as<float64_literal>(node).value.get();
    auto const guard = bracket(std::signbit(value) ? prec::unary : prec::primary, needed);
    return put(node, std::isfinite(value) && value != std::numbers::pi && value != std::numbers::e ? "_f64" : "");
  }
  if (ir.is<int32_literal>(node) || ir.type_of(node) == type::never) return expression(node, needed);
  fill("`convert`::identity::<");
  put(ir.type_of(node), ">(", node, ')');
}

/// The variable of which the node is a field or a narrowing, at any depth, or none.
inline symbol root_variable_of(store const& ir, ref node) {
  while (ir.is<get_field, non_null, downcast>(node)) {
    node = ir.is<get_field>(node) ? ir.as<get_field>(node).object : converted_value(ir, node);
  }
  return variable_read_by(ir, node);
}

/// Unless `is_exact`, a string may be anything that Rust can turn into a `&str`.
inline void translator::write_borrowed(ref node, bool is_exact) {
  if (ir.is<if_>(node) && !is_exact && is_short(node)) {
    auto const [condition, then, otherwise] = ir.as<if_>(node);
    if (ref const yes = sole_part(ir, then), no = sole_part(ir, otherwise);
        ir.is<string_literal>(yes) && ir.is<string_literal>(no)) {
      put("if ", condition, " { ");
      write_raw(yes);
      put(" } else { ");
      write_raw(no);
      return put(" }");
    }
  }
  holding const held = holding_of(node);
  bool const is_loose = held == holding::text || held == holding::buffer;
  bool const is_contested = ir.has(node, effects::reads_var) && ir[root_variable_of(ir, node)].is(trait::contested);
  if (held == holding::value || held == holding::trait_self || (is_exact && is_loose) || is_contested) {
    put('&', bound{node, ir.is<block, if_, switch_>(node) ? prec::conditional : prec::unary});
  } else if (held == holding::reference && is_sliced(ir.type_of(node)) && !is_exact && !is_read(ir, node)) {
    write_as_slice(node, prec::unary);  // Else Rust would take `str` for the type argument of the call that gives it.
  } else {
    if (held == holding::place || held == holding::buffer) put('&');
    write_raw(node, prec::unary);
  }
}

inline void translator::write_as_slice(ref node, prec needed) {
  if (holding_of(node) == holding::text) return write_raw(node, needed);
  receiver(node);
  put(ir.type_of(node) == type::bytes ? ".as_slice()" : ".as_str()");
}

/// A list, where Rust wants a `&[T]`.
inline void translator::write_slice(ref node) {
  if (holding_of(node) != holding::reference || is_read(ir, node)) return write_borrowed(node);
  receiver(node);
  put(".as_slice()");
}

inline void translator::receiver(ref node) {
  if (auto const cast = cast_of(node); cast && is_plain_bubble(ir, cast->fallback))
    return write_cast_chain(*cast, true);
  holding const held = holding_of(node);
  bool const is_contested = ir[variable_read_by(ir, node)].is(trait::contested);
  if (held == holding::value || is_contested) {
    write_typed(node, prec::primary);
  } else {
    write_raw(node, prec::primary);
  }
}

inline void translator::host_argument(symbol parameter) {
  if (locals_.at(parameter).held != holding::text)
    return put(parameter, is_copy(ir, ir[parameter].type) ? "" : ".clone()");
  fill(sharing_call(ir[parameter].type));
  put(parameter, ')');
}

inline void translator::operand(char letter, ref node, prec needed) {
  switch (letter) {
    case 't': return write_typed(node, needed);
    case 'p': return receiver(node);
    case 's': return write_as_slice(node, needed);
    case 'f':
    case 'g': return write_callback(node, letter == 'g');
    case 'k':
      if (ir[ir.type_of(node)].kind != type_kind::parameter) return write_borrowed(node);
      fill("`Key`::view(");
      write_borrowed(node);
      return put(')');
    case 'l':
      if (!ir.is<list_literal>(node) ||
          !std::ranges::any_of(ir[ir.as<list_literal>(node).items], [&](ref item) { return is_evident(item); })) {
        return write_slice(node);
      }
      // Clippy objects to `&[item.clone()]`.
      if (auto const all = ir[ir.as<list_literal>(node).items];
          all.size() == 1 && ir.is<get, move_, get_field>(all.front()) && ir.type_of(all.front()) != type::int32) {
        return write_borrowed(node);
      }
      put("&[");
      items(ir.as<list_literal>(node).items);
      return put(']');
    case 'b':
    case 'e': return write_borrowed(node, letter == 'e');
    default: return expression(node, needed);
  }
}

inline void translator::write(float64_literal node, ref at, prec needed) {
  if (node.value.get() == std::numbers::pi) return fill("`consts`::PI");
  if (node.value.get() == std::numbers::e) return fill("`consts`::E");
  body_writer::write(node, at, needed);
}

inline void translator::write(in_range node, ref /*at*/, prec /*needed*/) {
  put('(', node.low, node.includes_high == truth::yes ? "..=" : "..", node.high, ").contains(&",
      variable_read_by(ir, node.value), ')');
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  open_list(ir.type_of(at), !std::ranges::any_of(ir[node.items], [&](ref item) { return is_evident(item); }));
  put("vec![");
  items(node.items);
  put("])");
}

}  // namespace tempest::rust
