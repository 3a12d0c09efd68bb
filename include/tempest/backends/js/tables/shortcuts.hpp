// The spellings that are plainer than an operation's row, and the operands that allow each.
#pragma once

#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/js/tables/operators.hpp>
#include <tempest/ir/places.hpp>

namespace tempest::js {

inline bool may_be_null(store const& ir, type of) {
  return ir.types.is_nullable(of) || ir[of].kind == type_kind::parameter || of == type::any;
}

/// Whether `undefined` from a map's `get` can only mean that the key is absent.
inline bool has_no_null_values(store const& ir, ref map) {
  return !may_be_null(ir, ir.types.arguments(ir.type_of(map)).back());
}

/// Whether it is a literal, or an operation whose row gives a new array for a List.
inline bool makes_list(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ir.is<list_literal>(node);
  auto const [id, operands] = ir.as<operation>(node);
  if (id == op::list_to_list) return ir[ir.type_of(ir[operands].front())].kind != type_kind::list;
  return about(id).signature.find("-> List<") != std::string_view::npos;
}

/// Whether a builder can be this very list, as it is new and not frozen.
inline bool can_become_builder(store const& ir, ref node) {
  return makes_list(ir, unconverted(ir, ir.is<cast>(node) ? ir.as<cast>(node).value : node));
}

/// An array's own method passes more arguments, and sees changes to the array, which a harmless lambda cannot tell.
inline bool suits_array_method(store const& ir, ref source, ref function) {
  if (!ir.is<lambda>(function)) return false;
  return ir[ir.type_of(source)].kind == type_kind::list || !ir.has(ir.as<lambda>(function).body, effects::writes);
}

/// A shortcut if the operands allow one, and else the operation's row.
inline op_spelling spelling_for(store const& ir, operation applied) {
  auto const operands = ir[applied.operands];
  op_spelling const& row = operation_table[index_of(applied.id)].how;
  auto const only_if = [&](bool is_allowed, std::string_view text, prec level = prec::primary) {
    return is_allowed ? spell::repeating(text, level) : row;
  };
  // `+=` reads the builder before it evaluates what to add.
  auto const in_place = [&](std::string_view text) {
    return only_if(!ir.has(applied.operands, effects::calls), text, prec::lowest);
  };
  switch (general_op(applied.id)) {
    case op::float64_div:
      return only_if(ir.is<float64_literal>(operands[1]) && ir.as<float64_literal>(operands[1]).value.get() != 0,
                     "$*0 / $-1", prec::multiplicative);
    case op::string_has_index: return only_if(can_swap(ir, operands), "$<1 < $.0.length", prec::comparison);
    case op::string_index_of: return only_if(is_operation(ir, operands[2], op::string_begin), "$.0.indexOf($1)");
    case op::string_builder_append: return in_place("$.0[0] += $1");
    case op::string_builder_append_code_point: return in_place("$.0[0] += `temper`.fromCodePoint($1)");
    case op::string_builder_append_between: return in_place("$.0[0] += $.1.slice($2, $3)");
    case op::list_to_list: return ir[ir.type_of(operands[0])].kind == type_kind::list ? spell::same : row;
    case op::list_to_builder: return can_become_builder(ir, operands[0]) ? spell::same : row;
    case op::list_map: return only_if(suits_array_method(ir, operands[0], operands[1]), "$.0.map($1)");
    case op::list_filter: return only_if(suits_array_method(ir, operands[0], operands[1]), "$.0.filter($1)");
    case op::map_get_or:
      return only_if(has_no_null_values(ir, operands[0]) && is_harmless(ir.effects_of(operands[2])),
                     "$.0.get($1) ?\? $<2", prec::coalesce);
    default: return row;
  }
}

/// A comparison that is the negation of this test, or nothing.
inline std::string_view opposite_pattern(store const& ir, operation test) {
  switch (test.id) {
    case op::list_is_empty:
    case op::string_is_empty:
    case op::queue_is_empty: return "$.0.length > 0";
    case op::string_has_index: return can_swap(ir, ir[test.operands]) ? "$<1 >= $.0.length" : "";
    default: return "";
  }
}

}  // namespace tempest::js
