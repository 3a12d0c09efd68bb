// F#'s conversions, and its tests of nulls and types.
//
// A nullable value is an option, and `None` is a null reference. No option holds a null, and AnyValue holds no option.
#pragma once

#include <tempest/backends/fsharp/print/types.hpp>

namespace tempest::fsharp {

template <class Value>
void translator::reheld(type declared, instantiation const& where, bool into_declared, Value const& value) {
  if (!is_reheld(ir, declared, where)) return value();
  type const argument = optional_argument(ir, declared, where), plain = ir.types.nullable(argument);
  fill("`Options`.Convert<");
  into_declared ? put(plain, ", ", argument, " option>(") : put(argument, " option, ", plain, ">(");
  bool const outer = std::exchange(out.is_unbreakable, true);
  value();
  out.is_unbreakable = outer;
  put(')');
}

inline bool translator::is_same_in_fsharp(type from, type to) const {
  if (ir.types.is_nullable(from) != ir.types.is_nullable(to)) return false;
  type_shape const &first = ir[ir.types.non_null(from)], &second = ir[ir.types.non_null(to)];
  if (is_core(first.kind) && is_core(second.kind)) return core_spelling(first.kind) == core_spelling(second.kind);
  return first.kind == type_kind::nominal && second.kind == type_kind::nominal &&
         type_holding(ir, first.declared) == type_holding(ir, second.declared);
}

/// Whether F# makes it by itself, where it knows what type is wanted.
inline bool translator::is_plain_upcast(ref node) const {
  if (!ir.is<upcast>(node)) return false;
  ref const value = ir.as<upcast>(node).value;
  type_kind const from = ir[ir.type_of(value)].kind;
  bool const is_object =
      from == type_kind::nominal || from == type_kind::list_builder || from == type_kind::map_builder;
  return is_object && ir.type_of(node) != type::any && !ir.is<if_, match_, coalesce, downcast, upcast>(value);
}

/// The same value or null, between types that only the runtime can relate.
inline void translator::convert(ref value, type to) {
  std::array const both{ir.type_of(value), to};
  to == type::any ? type_list("`Options`.Box", std::span(both).first(1)) : type_list("`Options`.Convert", both);
  put('('), flat(value), put(')');
}

/// A read of a local that the translator declares, round code that mentions no other.
inline ref translator::stand_in(std::string_view spelling, type of) {
  factory make(ir);
  return make.read(make.fresh(spelling, of));
}

inline void translator::spell_out(null_literal /*node*/, ref at, prec /*needed*/) {
  is_twin(ir, ir.type_of(at)) ? put("Unchecked.defaultof<", ir.type_of(at), '>') : put("None");
}

inline void translator::spell_out(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at), inner = ir.types.non_null(from);
  if (is_same_in_fsharp(from, to)) return at == whole_ ? whole(node.value) : expression(node.value, needed);
  bool const is_generic = ir[inner].kind == type_kind::parameter;
  if ((is_generic && (from != inner || !is_constraint(to))) || (from != inner && to == type::any))
    return convert(node.value, to);
  if (from != inner) {
    auto const guard = bracket(applied, needed);
    ref const held = stand_in("value", inner);
    put("Option.map (fun (value: "), annotation(inner), put(") -> ");
    bool const outer = std::exchange(out.is_unbreakable, true);
    whole(ir.add(upcast{held}, ir.types.non_null(to)));
    out.is_unbreakable = outer;
    return put(") "), curried_argument(node.value);
  }
  if (to == type::any || from == type::never) {
    auto const guard = bracket(applied, needed);
    to == type::any ? put("box ") : put("unbox<", to, "> ");
    return ir.is<new_>(node.value) ? receiver(node.value) : curried_argument(node.value);
  }
  auto const guard = enclose(at);
  put(bound{node.value, applied}, " :> ", to);
}

inline void translator::spell_out(downcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (is_same_in_fsharp(from, to)) return expression(node.value, needed);
  if (ir[from].kind == type_kind::parameter || ir[to].kind == type_kind::parameter) return convert(node.value, to);
  auto const guard = enclose(at);
  put(bound{node.value, applied}, " :?> ", to);
}

inline void translator::spell_out(some node, ref at, prec needed) {
  type const held = ir.type_of(node.value);
  if (is_twin(ir, ir.type_of(at))) return convert(node.value, ir.type_of(at));
  auto const guard = bracket(applied, needed);
  bool const is_generic = ir[held].kind == type_kind::parameter;
  fill(is_generic ? "Option.filter `Options`.HasValue (Some " : held == type::any ? "Option.ofObj " : "Some ");
  curried_argument(node.value);
  if (is_generic) put(')');
}

inline void translator::spell_out(non_null node, ref at, prec /*needed*/) {
  if (is_twin(ir, ir.type_of(node.value))) return convert(node.value, ir.type_of(at));
  receiver(node.value);
  put(".Value");
}

inline void translator::null_test(ref value, bool holds, prec needed) {
  type const held = ir.type_of(value);
  if (ir.types.is_nullable(held) && !is_twin(ir, held)) return receiver(value), put(holds ? ".IsNone" : ".IsSome");
  auto const guard = bracket(holds ? applied : prec::primary, needed);
  holds ? put("isNull (box ") : fill("`Options`.HasValue(");
  holds ? curried_argument(value) : flat(value);
  put(')');
}

inline void translator::spell_out(is_type node, ref at, prec needed) {
  type const from = ir.type_of(node.value);
  type_kind const wanted = ir[node.target].kind;
  if (dotnet::is_index(ir[from].kind) && wanted != type_kind::string_index_option) {
    auto const guard = bracket(prec::comparison, needed);
    return fill(wanted == type_kind::string_index ? "$<0 >= 0" : "$<0 < 0", node.value);
  }
  if (dotnet::is_result(ir[from].kind) && wanted != type_kind::generator_result) {
    auto const guard = bracket(applied, needed);
    return fill(wanted == type_kind::value_result ? "$.r0.HasValue" : "not $.r0.HasValue", node.value);
  }
  if (node.target == type::any) return null_test(node.value, false, needed);
  bool const is_same = is_same_in_fsharp(from, node.target);
  auto const guard = enclose(at);
  if (form_of(ir, node.target) == data_form::case_) {
    symbol const tested = ir[node.target].declared;
    put("match ", bound{node.value, prec::or_}, " with "), type_name(tested);
    put(present(own_member(ir, tested, role::field)) ? " _" : "", " -> true");
    return put(cases.of(sum_of(ir, tested)).size() > 1 ? " | _ -> false" : "");
  }
  !is_same && (from == type::any || is_constraint(from)) ? expression(node.value, applied)
                                                         : convert(node.value, type::any);
  put(" :? ", node.target);
}

inline void translator::spell_out(coalesce node, ref at, prec needed) {
  bool const stays_nullable = ir.type_of(at) == ir.type_of(node.value),
             is_generic = is_twin(ir, ir.type_of(node.value));
  if (!stays_nullable && !is_generic && is_simple(ir, node.fallback) && !ir.is<non_null>(node.fallback)) {
    auto const guard = bracket(applied, needed);
    return put("defaultArg "), curried_argument(node.value), put(' '), curried_argument(node.fallback);
  }
  auto const guard = enclose(at);
  put("match ", bound{node.value, prec::or_});
  if (is_generic) {
    fill(" with value when `Options`.HasValue(value) -> ");
    stays_nullable ? put("value") : convert(stand_in("value", ir.type_of(node.value)), ir.type_of(at));
  } else {
    put(stays_nullable ? " with Some _ as value -> value" : " with Some value -> value");
  }
  put(is_generic ? " | _ -> " : " | None -> ", bound{node.fallback, prec::or_});
}

}  // namespace tempest::fsharp
