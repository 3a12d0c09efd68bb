// Which fields of two objects are surely equal when a class's `==` says that the objects are.
//
//     eq(other) { id == other.id && (name == other.name || name.isEmpty) }      id
//     eq(other) { compare(other) == 0 }                                         those that decide `compare`
//
// It follows each path through the method, and through the methods that this hands `other` to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

namespace detail {

/// What is known on a path, with a bit for each of a class's first 64 fields. It compares `this` with `other`.
struct field_facts {
  using bits = std::uint64_t;

  bits not_less = 0, not_greater = 0, not_equal = 0, own_null = 0, other_null = 0;

  static constexpr field_facts impossible() { return {~bits{0}, ~bits{0}, ~bits{0}, ~bits{0}, ~bits{0}}; }

  constexpr bits equal() const { return not_less & not_greater; }

  /// What is known if both are.
  constexpr field_facts operator&(field_facts more) const {
    bits const own = own_null | more.own_null, other = other_null | more.other_null;
    field_facts const both{not_less | more.not_less | (own & other), not_greater | more.not_greater | (own & other),
                           not_equal | more.not_equal, own, other};
    return (both.equal() & both.not_equal) != 0 ? impossible() : both;
  }

  /// What is known if either is.
  constexpr field_facts operator|(field_facts rival) const {
    return {not_less & rival.not_less, not_greater & rival.not_greater, not_equal & rival.not_equal,
            own_null & rival.own_null, other_null & rival.other_null};
  }
};

/// What follows from each answer of an expression. For an integer, `yes` is that it is zero.
struct field_verdict {
  field_facts yes{}, no{};
};

class equal_field_finder {
 public:
  equal_field_finder(store const& ir, symbol owner) : ir_(ir), fields_(fields_of(ir, owner)) {
    fields_.resize(std::min<std::size_t>(fields_.size(), 64));
  }

  std::vector<symbol> find(symbol equality) {
    field_facts::bits const equal = of_method(equality).yes.equal();
    std::vector<symbol> found;
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      if ((equal >> index & 1U) != 0) found.push_back(fields_[index]);
    }
    return found;
  }

 private:
  enum class side : std::uint8_t { neither, own, other };

  /// One of the two objects if `field` is 0, or else that field of it.
  struct place {
    side of = side::neither;
    field_facts::bits field = 0;
  };

  field_verdict of_method(symbol method) {
    constexpr word deepest_call = 8;
    definition const& defined = ir_.definition_of(method);
    if (depth_ == deepest_call || !present(defined.body) || !verdicts_.try_emplace(method).second)
      return verdicts_[method];
    symbol const other = ir_[defined.parameters].front();
    places_[defined.receiver] = {side::own};
    if (!ir_[other].is(flags::mutable_)) places_[other] = {side::other};
    field_verdict returned{field_facts::impossible(), field_facts::impossible()};
    ++depth_;
    follow(defined.body, {}, returned);
    --depth_;
    return verdicts_[method] = returned;
  }

  /// Adds a statement's returns to `returned`, and gives what is known after it.
  field_facts follow(ref step, field_facts known, field_verdict& returned) {
    if (!present(step)) return known;
    if (ir_.is<block>(step)) {
      ir_.for_children(step, [&](ref inner) { known = follow(inner, known, returned); });
      return known;
    }
    if (ir_.is<if_>(step)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(step);
      follow(condition, known, returned);
      field_verdict const tested = judge(condition);
      field_facts const after_then = follow(then, known & tested.yes, returned);
      return after_then | follow(otherwise, known & tested.no, returned);
    }
    if (ir_.is<let>(step)) note_local(ir_.as<let>(step));
    walk(ir_, step, search::for_effects(effects::returns), [&](ref node) {
      if (!ir_.is<return_>(node)) return;
      field_verdict const given = judge(ir_.as<return_>(node).value);
      returned = {returned.yes | (known & given.yes), returned.no | (known & given.no)};
    });
    return ir_.is<return_>(step) ? field_facts::impossible() : known;
  }

  void note_local(let binding) {
    if (ir_[binding.variable].is(flags::mutable_)) return;
    places_[binding.variable] = place_of(binding.value);
    verdicts_[binding.variable] = judge(binding.value);
  }

  place place_of(ref node) {
    node = unconverted(ir_, node);
    if (ir_.is<get>(node)) return places_[ir_.as<get>(node).variable];
    if (!ir_.is<get_field>(node)) return {};
    place const object = place_of(ir_.as<get_field>(node).object);
    auto const found = std::ranges::find(fields_, ir_.as<get_field>(node).field);
    if (object.field != 0 || found == fields_.end()) return {};
    return {object.of, field_facts::bits{1} << static_cast<word>(found - fields_.begin())};
  }

  field_verdict judge(ref node) {
    if (!present(node)) return {};
    switch (ir_.kind_id(node)) {
      case id_of<boolean_literal>: return certain(is_boolean(ir_, node, true));
      case id_of<int32_literal>: return certain(is_int32_literal(ir_, node, 0));
      case id_of<get>: return verdicts_[ir_.as<get>(node).variable];
      case id_of<and_>: {
        field_verdict const left = judge(ir_.as<and_>(node).left);
        return choose(left, judge(ir_.as<and_>(node).right), certain(false));
      }
      case id_of<or_>: {
        field_verdict const left = judge(ir_.as<or_>(node).left);
        return choose(left, certain(true), judge(ir_.as<or_>(node).right));
      }
      case id_of<if_>: {
        auto const [condition, then, otherwise] = ir_.as<if_>(node);
        return choose(judge(condition), judge(then), judge(otherwise));
      }
      case id_of<block>:
        for (ref const step : ir_[ir_.as<block>(node).statements]) {
          if (ir_.is<let>(step)) note_local(ir_.as<let>(step));
        }
        return judge(ir_.as<block>(node).value);
      case id_of<is_null>: {
        place const tested = place_of(ir_.as<is_null>(node).value);
        return {{.own_null = tested.of == side::own ? tested.field : 0,
                 .other_null = tested.of == side::other ? tested.field : 0}};
      }
      case id_of<operation>: return judge_operation(ir_.as<operation>(node));
      case id_of<call_method>: return judge_call(ir_.as<call_method>(node));
      default: return {};
    }
  }

  static field_verdict certain(bool answer) {
    return answer ? field_verdict{.no = field_facts::impossible()} : field_verdict{.yes = field_facts::impossible()};
  }

  static field_verdict choose(field_verdict test, field_verdict then, field_verdict otherwise) {
    return {(test.yes & then.yes) | (test.no & otherwise.yes), (test.yes & then.no) | (test.no & otherwise.no)};
  }

  field_verdict judge_operation(operation node) {
    auto const operands = ir_[node.operands];
    if (node.id == op::boolean_not) return choose(judge(operands.front()), certain(false), certain(true));
    if (operands.size() != 2) return {};
    if ((node.id == op::int32_eq || node.id == op::int32_ne) && is_int32_literal(ir_, operands.back(), 0)) {
      bool const asks_for_zero = node.id == op::int32_eq;
      return choose(judge(operands.front()), certain(asks_for_zero), certain(!asks_for_zero));
    }
    switch (node.id) {
      case op::boolean_eq:
      case op::enum_eq:
      case op::boolean_compare:
      case op::int32_compare:
      case op::int32_sub:
      case op::int64_compare:
      case op::float64_compare:
      case op::string_compare: return compare(operands.front(), relation::eq, operands.back());
      case op::boolean_ne:
      case op::enum_ne: return compare(operands.front(), relation::ne, operands.back());
      default: break;
    }
    std::optional<comparison> const test = as_comparison(node.id);
    return test ? compare(operands.front(), test->asked, operands.back()) : field_verdict{};
  }

  field_verdict judge_call(call_method node) {
    if (ir_[node.arguments].size() != 1) return {};
    ref const argument = ir_[node.arguments].front();
    place const receiver = place_of(node.receiver), given = place_of(argument);
    bool const hands_on = receiver.of == side::own && given.of == side::other && (receiver.field | given.field) == 0;
    if (hands_on && ir_[ir_[node.member].owner].role == role::class_) return of_method(node.member);
    if (!ir_[node.member].is(flags::equality)) return {};
    return {compare(node.receiver, relation::eq, argument).yes};
  }

  field_verdict compare(ref left, relation asked, ref right) {
    place const first = place_of(left), second = place_of(right);
    if (first.field != second.field || first.of == second.of || first.of == side::neither || second.of == side::neither)
      return {};
    if (first.of == side::other) asked = mirror_of(asked);
    return {holding(asked, first.field), holding(opposite_of(asked), first.field)};
  }

  static field_facts holding(relation asked, field_facts::bits field) {
    using enum relation;
    return {.not_less = asked == eq || asked == gt || asked == ge ? field : 0,
            .not_greater = asked == eq || asked == lt || asked == le ? field : 0,
            .not_equal = asked == ne || asked == lt || asked == gt ? field : 0};
  }

  store const& ir_;
  std::vector<symbol> fields_;
  std::unordered_map<symbol, place> places_;
  std::unordered_map<symbol, field_verdict> verdicts_;  ///< Of locals and of methods.
  word depth_ = 0;
};

}  // namespace detail

/// `equality` is a method of a class, with one parameter.
inline std::vector<symbol> equal_fields(store const& ir, symbol equality) {
  return detail::equal_field_finder(ir, ir[equality].owner).find(equality);
}

}  // namespace tempest
