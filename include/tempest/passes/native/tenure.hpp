// Who keeps an expression's value alive, and for how long.
#pragma once

#include <algorithm>

#include <tempest/ir/loans.hpp>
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

  static constexpr kind less_safe_of(kind one, kind other) { return std::max(one, other); }

  /// Whether a constant can hold the value without a count of its own.
  bool outlasts_statement() const { return is == kind::free || is == kind::lasting; }
};

inline tenure tenure_of(store const& ir, ref node);

namespace detail {

/// A `whole_finder`. The runtime also lends a builder's promise, and the parts of a reply.
inline ref whole_of(store const& ir, ref node, symbol owner) {
  bool const is_lent = is_operation(ir, node, op::promise_builder_promise) ||
                       is_operation(ir, node, op::http_content_type) || is_operation(ir, node, op::http_body);
  return is_lent ? ir[ir.as<operation>(node).operands].front() : whole_of_part(ir, node, owner);
}

inline tenure tenure_of_loan(store const& ir, ref node) {
  using enum tenure::kind;
  auto const [lasts, root] = loan_of(ir, node, whole_of);
  if (lasts == lifespan::changing) return {fleeting};
  if (lasts == lifespan::statement) return {current};
  if (lasts == lifespan::scope) return {lasting, local_used_by(ir, root)};
  if (root == node) return {owned};
  // An owned whole is about to be named, and so to last.
  tenure const outer = tenure_of(ir, root);
  return outer.is == owned ? tenure{lasting} : outer;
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
    case id_of<get>:
    case id_of<get_field>: return detail::tenure_of_loan(ir, node);
    case id_of<convert>: {
      ref const inner = ir.as<convert>(node).value;
      type const from = ir.type_of(inner);
      return is_scalar(ir, from) ? tenure{is_immediate(ir, from) ? free : owned} : tenure_of(ir, inner);
    }
    case id_of<operation>: {
      bool const may_give_fallback = is_operation(ir, node, op::list_get_or) || is_operation(ir, node, op::map_get_or);
      return may_give_fallback ? tenure{fleeting} : detail::tenure_of_loan(ir, node);
    }
    case id_of<if_>: {
      // If one side is owned, `counts` retains the other.
      auto const worst =
          tenure::less_safe_of(tenure_of(ir, ir.as<if_>(node).then).is, tenure_of(ir, ir.as<if_>(node).otherwise).is);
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
