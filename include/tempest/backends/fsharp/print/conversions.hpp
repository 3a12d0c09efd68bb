// F#'s conversions, and its tests of nulls and types.
//
// A nullable value is an option, and `None` is a null reference. No option holds a null, and AnyValue holds no option.
// Some spellings bind `value`. No code of the program's is ever in its scope, so it can hide no name.
#pragma once

#include <array>

#include <tempest/backends/fsharp/print/types.hpp>

namespace tempest::fsharp {

template <class Value>
void translator::write_reheld(type declared, instantiation const& where, bool into_declared, Value const& value) {
  if (!is_reheld(ir, declared, where)) return value();
  type const argument = optional_argument(ir, declared, where), plain = ir.types.nullable(argument);
  fill("`Options`.Convert<");
  if (into_declared) {
    put(plain, ", ", argument, " option>(");
  } else {
    put(argument, " option, ", plain, ">(");
  }
  one_line const guard(out);
  value();
  put(')');
}

/// Leaves off an `upcast` that F# makes by itself, where it knows what type is wanted.
inline ref translator::without_plain_upcast(ref node) const {
  if (!ir.is<upcast>(node) || ir.type_of(node) == type::any) return node;
  ref const value = ir.as<upcast>(node).value;
  type_kind const from = ir[ir.type_of(value)].kind;
  bool const is_object =
      from == type_kind::nominal || from == type_kind::list_builder || from == type_kind::map_builder;
  return is_object && !ir.is<if_, match_, coalesce, downcast, upcast>(value) ? value : node;
}

/// The function that gives the same value or null, between types that only the runtime can relate.
inline void translator::write_converter(type from, type to) {
  if (to == type::any) return write_generic("`Options`.Box", std::array{from});
  write_generic("`Options`.Convert", std::array{from, to});
}

inline void translator::write_converted(ref value, type to) {
  write_converter(ir.type_of(value), to);
  put('(');
  write_flat(value);
  put(')');
}

inline void translator::write_node(null_literal /*node*/, ref at, prec /*needed*/) {
  fill(is_twin(ir, ir.type_of(at)) ? "Unchecked.defaultof<$R>" : "None", {}, at);
}

/// `to` is the type that the option is to hold.
inline void translator::write_option_upcast(ref option, type to) {
  type const from = ir.types.non_null(ir.type_of(option));
  put("Option.map (fun (value: ");
  write_bare_type(from);
  if (to == type::any) {
    put(") -> box value) ");
  } else if (from == type::never) {
    put(") -> unbox<", to, "> value) ");
  } else {
    put(") -> value :> ", to, ") ");
  }
  write_curried_argument(option);
}

inline void translator::write_node(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (is_same_in_fsharp(ir, from, to)) return at == whole_ ? write_whole(node.value) : expression(node.value, needed);
  bool const is_option = ir.types.is_nullable(from);
  bool const is_generic = ir[ir.types.non_null(from)].kind == type_kind::parameter;
  if ((is_generic && (is_option || !is_constraint(ir, to))) || (is_option && to == type::any)) {
    return write_converted(node.value, to);
  }
  if (!is_option && to != type::any && from != type::never) {
    auto const guard = enclose(at);
    return put(bound{node.value, applied}, " :> ", to);
  }
  auto const guard = bracket(applied, needed);
  if (is_option) return write_option_upcast(node.value, ir.types.non_null(to));
  fill(to == type::any ? "box " : "unbox<$R> ", {}, at);
  if (ir.is<new_>(node.value)) return receiver(node.value);
  write_curried_argument(node.value);
}

inline void translator::write_node(downcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (is_same_in_fsharp(ir, from, to)) return expression(node.value, needed);
  if (ir[from].kind == type_kind::parameter || ir[to].kind == type_kind::parameter) {
    return write_converted(node.value, to);
  }
  auto const guard = enclose(at);
  put(bound{node.value, applied}, " :?> ", to);
}

inline void translator::write_node(some node, ref at, prec needed) {
  type const held = ir.type_of(node.value);
  if (is_twin(ir, ir.type_of(at))) return write_converted(node.value, ir.type_of(at));
  auto const guard = bracket(applied, needed);
  bool const is_generic = ir[held].kind == type_kind::parameter;
  if (is_generic) fill("Option.filter `Options`.HasValue ");
  brackets const filtered(out, is_generic);
  put(held == type::any ? "Option.ofObj " : "Some ");
  write_curried_argument(node.value);
}

inline void translator::write_node(non_null node, ref at, prec /*needed*/) {
  if (is_twin(ir, ir.type_of(node.value))) return write_converted(node.value, ir.type_of(at));
  receiver(node.value);
  put(".Value");
}

inline void translator::write_null_test(ref value, bool holds, prec needed) {
  type const held = ir.type_of(value);
  if (ir.types.is_nullable(held) && !is_twin(ir, held)) {
    receiver(value);
    put(holds ? ".IsNone" : ".IsSome");
  } else if (holds) {
    auto const guard = bracket(applied, needed);
    put("isNull (box ");
    write_curried_argument(value);
    put(')');
  } else {
    one_line const guard(out);
    fill("`Options`.HasValue($0)", value);
  }
}

inline void translator::write_node(is_type node, ref at, prec needed) {
  if (try_write_case_test(node, true, needed)) return;
  if (node.target == type::any) return write_null_test(node.value, false, needed);
  auto const guard = enclose(at);
  if (form_of(ir, node.target) == data_form::case_) {
    symbol const tested = ir[node.target].declared;
    put("match ", bound{node.value, prec::or_}, " with ");
    write_type_name(tested);
    put(present(own_member(ir, tested, role::field)) ? " _" : "", " -> true");
    return put(plans.cases.of(sum_of(ir, tested)).size() > 1 ? " | _ -> false" : "");
  }
  type const from = ir.type_of(node.value);
  if (!is_same_in_fsharp(ir, from, node.target) && (from == type::any || is_constraint(ir, from))) {
    expression(node.value, applied);
  } else {
    write_converted(node.value, type::any);
  }
  put(" :? ", node.target);
}

inline void translator::write_node(coalesce node, ref at, prec needed) {
  type const held = ir.type_of(node.value);
  bool const stays_nullable = ir.type_of(at) == held, is_generic = is_twin(ir, held);
  if (!stays_nullable && !is_generic && is_simple(ir, node.fallback) && !ir.is<non_null>(node.fallback)) {
    auto const guard = bracket(applied, needed);
    put("defaultArg ");
    write_curried_argument(node.value);
    put(' ');
    return write_curried_argument(node.fallback);
  }
  auto const guard = enclose(at);
  put("match ", bound{node.value, prec::or_});
  if (is_generic) {
    fill(" with value when `Options`.HasValue(value) -> ");
    if (!stays_nullable) write_converter(held, ir.type_of(at));
    put(stays_nullable ? "value | _ -> " : "(value) | _ -> ");
  } else {
    put(stays_nullable ? " with Some _ as value" : " with Some value", " -> value | None -> ");
  }
  expression(node.fallback, prec::or_);
}

}  // namespace tempest::fsharp
