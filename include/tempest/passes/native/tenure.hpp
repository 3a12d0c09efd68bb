// Who keeps an expression's value alive, and for how long.
#pragma once

#include <algorithm>

#include <tempest/passes/native/values.hpp>

namespace tempest::native {

struct tenure {
  /// From the safest.
  enum class kind : std::uint8_t {
    free,      ///< It needs no count: a scalar, an immediate, null or a static object.
    lasting,   ///< Borrowed for as long as `root` is in scope, or for the whole call if that is none.
    current,   ///< Borrowed from a mutable local, so for this statement.
    fleeting,  ///< Borrowed from mutable state, which any call may change.
    owned,     ///< Whoever gets it must release it.
  };

  kind is = kind::free;
  symbol root = symbol::none;
};

inline tenure tenure_of(store const& ir, ref node);

namespace detail {

/// Of something that `whole` holds. An owned `whole` is about to be named, and so to last.
inline tenure part_of_value(store const& ir, ref whole, bool may_change) {
  if (may_change) return {tenure::kind::fleeting};
  tenure const outer = tenure_of(ir, whole);
  return outer.is == tenure::kind::owned ? tenure{tenure::kind::lasting} : outer;
}

inline tenure tenure_of_operation(store const& ir, operation node) {
  switch (node.id) {
    case op::list_get: {
      ref const items = ir[node.operands].front();
      return part_of_value(ir, items, ir.types.kind(ir.type_of(items)) != type_kind::list);
    }
    case op::pair_key:
    case op::pair_value:
    case op::value_result_value:
    case op::promise_builder_promise:
    case op::http_content_type:
    case op::http_body: return part_of_value(ir, ir[node.operands].front(), false);
    case op::list_get_or:
    case op::map_get_or:
    case op::cell_get: return {tenure::kind::fleeting};
    default: return {tenure::kind::owned};
  }
}

}  // namespace detail

inline tenure tenure_of(store const& ir, ref node) {
  using enum tenure::kind;
  if (!is_counted(ir, ir.type_of(node))) return {};
  switch (ir.kind_id(node)) {
    case id_of<string_literal>:
    case id_of<zero>:
    case id_of<only_instance>: return {};
    case id_of<argument>: return {lasting};
    case id_of<block>: return tenure_of(ir, ir.as<block>(node).value);
    case id_of<get>: {
      symbol const variable = first_symbol(ir, node);
      bool const is_global = ir[variable].role == role::variable;
      if (ir[variable].is(flags::mutable_)) return {is_global ? fleeting : current};
      return {lasting, is_global ? symbol::none : variable};
    }
    case id_of<get_field>: {
      auto const [object, field] = ir.as<get_field>(node);
      return detail::part_of_value(ir, object, ir[field].is(flags::mutable_));
    }
    case id_of<convert>: {
      ref const inner = ir.as<convert>(node).value;
      type const from = ir.type_of(inner);
      return is_scalar(from) ? tenure{is_immediate(from) ? free : owned} : tenure_of(ir, inner);
    }
    case id_of<operation>: return detail::tenure_of_operation(ir, ir.as<operation>(node));
    case id_of<if_>: {
      // If one side is owned, `counts` retains the other.
      auto const worst =
          std::max(tenure_of(ir, ir.as<if_>(node).then).is, tenure_of(ir, ir.as<if_>(node).otherwise).is);
      return {worst == lasting ? current : worst};
    }
    default: return {owned};
  }
}

/// Whether this very node can fail, whatever its operands do.
inline bool fails_itself(store const& ir, ref node) {
  if (!ir.has(node, effects::bubbles)) return false;
  if (ir.is<operation>(node)) return any(about(ir.as<operation>(node).id).does, effects::bubbles);
  if (ir.is<call_value>(node)) return ir[ir.type_of(ir.as<call_value>(node).callee)].bubbles != 0;
  if (ir.is<call_method>(node)) return may_fail(ir, ir.as<call_method>(node).member);
  return ir.is<call, new_>(node) && may_fail(ir, first_symbol(ir, node));
}

}  // namespace tempest::native
