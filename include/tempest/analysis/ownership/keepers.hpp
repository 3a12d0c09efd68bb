// Which operands a node keeps, and which it only looks at.
#pragma once

#include <cstddef>

#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest {

/// Who keeps the value of an expression, if anyone does.
struct keeper {
  bool may_keep = true;
  symbol variable = symbol::none;  ///< If present, the value is kept only if this local or parameter keeps it.

  static constexpr keeper anyone() { return {}; }
  static constexpr keeper nobody() { return {false}; }
  static constexpr keeper anyone_if(bool keeps) { return {keeps}; }
  static constexpr keeper whoever_keeps(symbol variable) { return {true, variable}; }
};

/// Whether a borrow of it is a mere view of its contents, as Rust's `&str` is.
constexpr bool is_sliced(type of) { return of == type::string || of == type::bytes; }

namespace detail {

inline keeper keeper_of_argument(store const& ir, symbol callee, list arguments, std::size_t index) {
  if (ir[callee].role == role::local_function) return keeper::anyone();
  symbol const parameter = ir[ir.definition_of(callee).parameters][index];
  type const given = ir.type_of(ir[arguments][index]);
  // A view cannot stand for a type parameter.
  bool const is_generic_view = is_sliced(given) && ir[parameter].type != given;
  return is_generic_view ? keeper::anyone() : keeper::whoever_keeps(parameter);
}

inline bool is_object_type(store const& ir, type of) {
  return of == type::any || ir[of].kind == type_kind::nominal || ir[of].kind == type_kind::parameter;
}

}  // namespace detail

/// Of the child with this index, in evaluation order, of a node whose own value goes to `outer`.
inline keeper keeper_of_child(store const& ir, ownership_rules const& rules, ref node, std::size_t index,
                              keeper outer) {
  switch (ir.kind_id(node)) {
    case id_of<let>: return keeper::whoever_keeps(ir.as<let>(node).variable);
    case id_of<operation>: return keeper::anyone_if(rules.keeps_operand(ir.as<operation>(node).id, index));
    case id_of<call>:
      return detail::keeper_of_argument(ir, ir.as<call>(node).callee, ir.as<call>(node).arguments, index);
    case id_of<new_>:
      return detail::keeper_of_argument(ir, ir.as<new_>(node).constructor, ir.as<new_>(node).arguments, index);
    case id_of<call_method>: {
      call_method const invoked = ir.as<call_method>(node);
      if (index == 0) return keeper::nobody();
      return detail::keeper_of_argument(ir, invoked.member, invoked.arguments, index - 1);
    }
    case id_of<call_value>:
    case id_of<set_field>:
    case id_of<switch_>:
    case id_of<for_each>: return keeper::anyone_if(index != 0);
    case id_of<non_null>: return outer;
    case id_of<downcast>:
      return keeper::anyone_if(!detail::is_object_type(ir, ir.type_of(ir.as<downcast>(node).value)));
    case id_of<concat>: return keeper::anyone_if(ir.has(node, effects::assigns));
    case id_of<get_field>:
    case id_of<is_null>:
    case id_of<is_type>: return keeper::nobody();
    default: return keeper::anyone();
  }
}

}  // namespace tempest
