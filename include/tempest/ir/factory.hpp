// Short ways to make nodes whose types are known. It checks and converts nothing; `builder` does both.
#pragma once

#include <span>
#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest {

/// Makes nodes, and no symbols.
class node_factory {
 public:
  explicit node_factory(store& nodes) : ir(nodes) {}

  store& ir;
  position at = position::none;  ///< Given to what is made next.

  template <node_kind Kind>
  ref operator()(Kind node, type of) {
    return ir.add(node, of, at);
  }

  /// `original` with other fields, keeping its type and position.
  template <node_kind Kind>
  ref rebuild(ref original, Kind node) {
    assert(ir.is<Kind>(original));
    return ir.add(node, ir.type_of(original), ir.position_of(original));
  }

  ref boolean(bool value) { return (*this)(boolean_literal{value ? truth::yes : truth::no}, type::boolean); }
  ref int32(std::int32_t value) { return (*this)(int32_literal{value}, type::int32); }
  ref int64(std::int64_t value) { return (*this)(int64_literal{value}, type::int64); }
  ref float64(double value) { return (*this)(float64_literal{value}, type::float64); }
  ref string(std::string_view value) { return (*this)(string_literal{ir.names.intern(value)}, type::string); }
  ref null(type nullable) { return (*this)(null_literal{}, nullable); }

  ref read(symbol variable) { return (*this)(get{variable}, ir[variable].type); }
  ref write(symbol variable, ref value) { return (*this)(assign{variable, value}, type::void_); }
  ref bind(symbol variable, ref value = ref::none) { return (*this)(let{variable, value}, type::void_); }

  ref apply(op id, std::initializer_list<ref> operands, type result) {
    return (*this)(operation{id, ir.sequence(operands)}, result);
  }

  /// The opposite of a Boolean, without a `boolean_not` where there is a plainer way.
  ref negate(ref condition) {
    if (ir.is<boolean_literal>(condition)) return boolean(ir.as<boolean_literal>(condition).value == truth::no);
    if (ir.is<operation>(condition)) {
      auto const [id, operands] = ir.as<operation>(condition);
      if (id == op::boolean_not) return ir[operands].front();
      if (op const opposite = opposite_of(id); opposite != id) return rebuild(condition, operation{opposite, operands});
    }
    return apply(op::boolean_not, {condition}, type::boolean);
  }

  /// A block without a value. Its type is Never if its last statement's is.
  ref statements(std::span<ref const> items) {
    bool const ends = !items.empty() && ir.type_of(items.back()) == type::never;
    return (*this)(block{ir.sequence(items)}, ends ? type::never : type::void_);
  }
  ref statements(std::initializer_list<ref> items) { return statements(std::span(items.begin(), items.size())); }

  /// An `if_` statement.
  ref branch(ref condition, ref then, ref otherwise = ref::none) {
    bool const ends = present(otherwise) && ir.type_of(then) == type::never && ir.type_of(otherwise) == type::never;
    return (*this)(if_{condition, then, otherwise}, ends ? type::never : type::void_);
  }

  ref leave(symbol target) { return (*this)(break_{target}, type::never); }
  ref repeat(symbol target) { return (*this)(continue_{target}, type::never); }
  ref give(ref value = ref::none) { return (*this)(return_{value}, type::never); }
};

/// Makes symbols too, so it is for use before `naming`.
class factory : public node_factory {
 public:
  using node_factory::node_factory;

  /// A symbol that is not from the source. `naming` numbers the hint if it clashes.
  symbol fresh(std::string_view hint, type of, flags extra = flags::none, role kind = role::local) {
    return ir.declare({kind, extra | flags::synthetic, ir.names.intern(hint), of, symbol::none, at});
  }
  symbol label(std::string_view hint) { return fresh(hint, type::none, flags::none, role::label); }
};

}  // namespace tempest
