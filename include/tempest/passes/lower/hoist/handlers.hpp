// Takes away the handlers that a test can replace.
//
//     (x as Circle) orelse unit       a / b orelse 0           m[k] orelse 0
//  => x is Circle ? x : unit          b != 0 ? a / b : 0       m.getOr(k, 0)
//
// The test runs first, so it may only pass code that is harmless.
#pragma once

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::detail {

/// The value of a block that has nothing else, or the node itself.
inline ref unwrapped(store const& ir, ref node) {
  while (ir.is<block>(node) && !present(ir.as<block>(node).statements) && present(ir.as<block>(node).value)) {
    node = ir.as<block>(node).value;
  }
  return node;
}

inline bool is_valueless(type of) { return of == type::void_ || of == type::never; }

class handler_tests {
 public:
  explicit handler_tests(factory& make) : make_(make), ir_(make.ir) {}

  ref simplify(ref body) {
    return rewrite(ir_, body, search::for_kinds<or_else>(), [&](ref node) {
      if (!ir_.is<or_else>(node)) return node;
      make_.at = ir_.position_of(node);
      ref const simpler = replace(ir_.as<or_else>(node), ir_.type_of(node));
      return present(simpler) ? simpler : node;
    });
  }

 private:
  /// An expression that would bubble unless `test` holds, as `value`, which cannot.
  struct guarded {
    ref test = ref::none, value = ref::none;
  };

  bool bubbles(ref node) const { return ir_.has(node, effects::bubbles); }

  bool is_bubble(ref node) const {
    node = unwrapped(ir_, node);
    if (ir_.is<block>(node) && present(ir_.as<block>(node).statements))
      node = ir_[ir_.as<block>(node).statements].front();
    return ir_.is<bubble>(node) && !is_throw(ir_, node);
  }

  /// Whether a failure of the node may be an error, which a plain bubble in its place would hide.
  bool may_say_why(ref node) const {
    bool may = false;
    if (!ir_.may_have(op_group::causes)) return may;
    for_bubble_sources(ir_, node,
                       [&](ref source) { may = may || is_throw(ir_, source) || !is_plain_failure(ir_, source); });
    return may;
  }

  bool is_cheap(ref node) const {
    if (ir_.is<get_field>(node)) return ir_.is<get>(ir_.as<get_field>(node).object);
    return is_simple(ir_, node);
  }

  ref choose(ref condition, ref then, ref otherwise, type result) {
    return is_valueless(result) ? make_.branch(condition, then, otherwise)
                                : make_(if_{condition, then, otherwise}, result);
  }

  /// The same code without its handler, or none if it needs one.
  ref replace(or_else handled, type result) {
    ref const body = unwrapped(ir_, handled.body), fallback = unwrapped(ir_, handled.fallback);
    if (!bubbles(body) || (is_bubble(fallback) && !may_say_why(body))) return as_type(body, result);
    if (looks_at_error(ir_, fallback)) return ref::none;
    if (is_bubble(body)) return as_type(fallback, result);
    if (!ir_.optimise) return ref::none;
    if (ir_.is<block>(body) && !ir_.has(ir_.as<block>(body).statements, effects::bubbles)) {
      ref const rest = replace({ir_.as<block>(body).value, fallback}, result);
      return present(rest) ? make_(block{ir_.as<block>(body).statements, rest}, result) : rest;
    }
    if (ir_.is<if_>(body)) return replace_in_branch(ir_.as<if_>(body), fallback, result);
    if (is_operation(ir_, body, op::map_get) && is_cheap(fallback) && ir_.type_of(fallback) == result) {
      auto const operands = ir_[ir_.as<operation>(body).operands];
      if (bubbles(operands[0]) || bubbles(operands[1])) return ref::none;
      return make_.apply(op::map_get_or, {operands[0], operands[1], fallback}, result);
    }
    guarded const found = guard(body);
    return present(found.test) ? choose(found.test, found.value, fallback, result) : ref::none;
  }

  ref replace_in_branch(if_ choice, ref fallback, type result) {
    if (bubbles(choice.condition) || bubbles(choice.then) == bubbles(choice.otherwise)) return ref::none;
    ref& failing = bubbles(choice.then) ? choice.then : choice.otherwise;
    failing = replace({failing, fallback}, result);
    return present(failing) ? choose(choice.condition, choice.then, choice.otherwise, result) : ref::none;
  }

  ref as_type(ref node, type result) {
    if (ir_.type_of(node) == result) return node;
    return is_valueless(result) ? make_.statements({node}) : make_(block{list::none, node}, result);
  }

  guarded guard(ref node) {
    node = unwrapped(ir_, node);
    if (ir_.is<if_>(node)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(node);
      bool const fits = is_bubble(otherwise) && !bubbles(then) && !bubbles(condition);
      return fits ? guarded{condition, then} : guarded{};
    }
    if (!ir_.is<operation, get_field, upcast, downcast, some, non_null, concat>(node)) return {};
    if (ir_.is<operation>(node) && any(about(ir_.as<operation>(node).id).does, effects::bubbles)) {
      return guard_division(node);
    }
    guarded found;
    bool fits = true;
    ref const value = map_children(ir_, node, [&](ref part) {
      if (!bubbles(part)) {
        fits = fits && (present(found.test) || is_harmless(ir_.effects_of(part)));
        return part;
      }
      fits = fits && !present(found.test);
      if (fits) found = guard(part);
      fits = fits && present(found.test) && is_harmless(ir_.effects_of(found.test));
      return fits ? found.value : part;
    });
    return fits ? guarded{found.test, value} : guarded{};
  }

  guarded guard_division(ref node) {
    auto const [id, operands] = ir_.as<operation>(node);
    op const safe = nonzero_twin(id);
    if (safe == id || !is_harmless(ir_.effects_of(operands)) || !is_cheap(ir_[operands][1])) return {};
    return {is_nonzero(ir_[operands][1]), make_.rebuild(node, operation{safe, operands})};
  }

  ref is_nonzero(ref number) {
    type const of = ir_.type_of(number);
    if (of == type::int32) return make_.apply(op::int32_ne, {number, make_.int32(0)}, type::boolean);
    if (of == type::int64) return make_.apply(op::int64_ne, {number, make_.int64(0)}, type::boolean);
    ref const magnitude = make_.apply(op::float64_abs, {number}, of);  // -0.0 does not equal 0.0.
    return make_.apply(op::float64_ne, {magnitude, make_.float64(0)}, type::boolean);
  }

  static op nonzero_twin(op id) {
    switch (id) {
      case op::int32_div: return op::int32_div_nonzero;
      case op::int32_rem: return op::int32_rem_nonzero;
      case op::int64_div: return op::int64_div_nonzero;
      case op::int64_rem: return op::int64_rem_nonzero;
      case op::float64_div: return op::float64_div_nonzero;
      case op::float64_rem: return op::float64_rem_nonzero;
      default: return id;
    }
  }

  factory& make_;
  store& ir_;
};

}  // namespace tempest::detail
