// How `hoist` lowers a node whose value is needed where it stands.
#pragma once

#include <tempest/passes/lower/hoist/hoister.hpp>

namespace tempest::detail {

/// Whether it is an expression already, as far as its summary can tell.
inline bool hoister::is_settled(ref node) const {
  word const height = ir_.height_of(node);
  if (ir_.has(node, effects::statement | effects::closes) || height > rules_.max_expression_depth) return false;
  if (height == 1) return true;
  if (!keeps_.conditional || rules_.repeats_operands != nullptr) return false;
  if (rules_.unordered_operands && ir_.has(node, effects::writes | effects::bubbles)) return false;
  return keeps_.coalesce || !search::for_kinds<coalesce>().may_match(ir_, node);
}

/// Whether the expression nests more than `room` deep, leaving aside the bodies of its lambdas.
inline bool hoister::is_too_deep(ref node, word room) const {
  if (ir_.height_of(node) <= room || ir_.is<lambda>(node)) return false;
  bool found = room <= 1 || !ir_.has(node, effects::closes);
  if (!found) ir_.for_children(node, [&](ref part) { found = found || is_too_deep(part, room - 1); });
  return found;
}

/// What a person might call the value.
inline std::string_view hoister::hint_for(ref node) const {
  node = unconverted(ir_, node);
  if (ir_.is<get>(node)) return ir_.name_of(ir_.as<get>(node).variable);
  if (ir_.is<get_field>(node)) return ir_.name_of(ir_.as<get_field>(node).field);
  if (ir_.is<call_method>(node) && ir_[ir_.as<call_method>(node).member].role == role::getter) {
    return ir_.name_of(ir_.as<call_method>(node).member);
  }
  if (is_operation(ir_, node, op::list_get)) return "item";
  if (ir_.type_of(node) == type::boolean) return "holds";
  if (ir_.type_of(node) == type::string) return "text";
  return is_call(ir_, node) ? "result" : "value";
}

inline ref hoister::lower_value(ref node) {
  if (!live_) return ref::none;
  if (is_settled(node)) return node;
  position const outer = std::exchange(make_.at, ir_.position_of(node));
  ref result = lower_by_kind(node);
  if (present(result) && is_too_deep(result, rules_.max_expression_depth)) result = name_value(result);
  make_.at = outer;
  return result;
}

inline ref hoister::lower_by_kind(ref node) {
  if (is_valueless(ir_.type_of(node))) {
    send(node, {});
    if (live_) emit(make_(panic{}, type::never));
    return ref::none;
  }
  switch (ir_.kind_id(node)) {
    case id_of<block>:
      send_block({ir_.as<block>(node).statements}, {});
      return present(ir_.as<block>(node).value) ? lower_value(ir_.as<block>(node).value) : ref::none;
    case id_of<lambda>: {
      auto const [parameters, body] = ir_.as<lambda>(node);
      return remake(node, lambda{parameters, lower_function_body(body, true)}, ir_.type_of(node));
    }
    case id_of<if_>: return lower_conditional(node);
    case id_of<and_>:
    case id_of<or_>: return lower_logic(node);
    case id_of<coalesce>: return lower_coalesce(node);
    case id_of<or_else>: return lower_or_else(node);
    case id_of<switch_>: return lower_through_temporary(node);
    default: return lower_operands(node);
  }
}

inline ref hoister::lower_through_temporary(ref node) {
  symbol const result = make_.fresh(hint_for(node), ir_.type_of(node), flags::mutable_);
  emit(make_.bind(result));
  send(node, {destination::use::assigned, result, true});
  return live_ ? make_.read(result) : ref::none;
}

/// Lowers a node that evaluates each child once, in order, before it does anything itself.
inline ref hoister::lower_operands(ref node) {
  bool const repeats = rules_.repeats_operands != nullptr && ir_.is<operation>(node) &&
                       rules_.repeats_operands(ir_.as<operation>(node).id);
  std::size_t const first = operands_.size(), mark = out_.size();
  bool changed = false;
  ir_.for_children(node, [&](ref child) {
    if (!live_) return;
    std::size_t const before = out_.size();
    ref after = lower_value(child);
    if (present(after) && repeats && !is_simple(ir_, after)) after = name_value(after);
    changed = changed || after != child;
    operands_.push_back({child, after, out_.size(), out_.size() != before});
  });
  if (operands_.size() > first + 1 && (out_.size() != mark || has_unordered_operands(node))) keep_order(first, node);
  std::size_t next = first;
  if (live_ && (changed || out_.size() != mark)) {
    node = map_children(ir_, node, [&](ref /*child*/) { return operands_[next++].after; });
  }
  operands_.resize(first);
  return live_ ? node : ref::none;
}

/// Names each operand that later code must not overtake, at its own place in the output.
inline void hoister::keep_order(std::size_t first, ref parent) {
  bool const is_unordered = has_unordered_operands(parent);
  bool precedes_statements = false;
  std::vector<std::pair<std::size_t, ref>> saves;
  later_.clear();
  for (std::size_t index = operands_.size(); index-- > first;) {
    operand& each = operands_[index];
    bool const stays_first = rules_.calls_keep_order && !precedes_statements && is_call(ir_, each.after);
    bool const is_saved = present(each.after) && !stays_first && later_.conflict_with(each.after);
    precedes_statements = precedes_statements || is_saved || each.emitted;
    if (index != first && (is_saved || each.emitted || is_unordered)) later_.add(each.before);
    if (!is_saved) continue;
    std::size_t const mark = out_.size();
    if (live_) {
      each.after = name_value(each.after);
    } else {
      live_ = true;
      discard(each.after);
      live_ = false;
    }
    for (; out_.size() > mark; out_.pop_back()) saves.emplace_back(each.place, out_.back());
  }
  if (saves.empty()) return;
  std::size_t from = out_.size(), to = from + saves.size();
  out_.resize(to);
  for (auto const& [place, save] : saves) {
    while (from > place) out_[--to] = out_[--from];
    out_[--to] = save;
  }
}

inline ref hoister::lower_conditional(ref node) {
  auto const [condition, then, otherwise] = ir_.as<if_>(node);
  if (ir_.is<boolean_literal>(condition)) return lower_value(is_boolean(ir_, condition, true) ? then : otherwise);
  if (is_guard(node)) {
    bool const goes_on = ir_.type_of(otherwise) == type::never;
    ref const test = lower_value(condition);
    if (!present(test)) return test;
    send(make_.branch(goes_on ? make_.negate(test) : test, goes_on ? otherwise : then), {});
    return lower_value(goes_on ? then : otherwise);
  }
  auto const holds_statements = [&](ref side) { return ir_.has(unwrapped(ir_, side), effects::statement); };
  if (!keeps_.conditional || holds_statements(then) || holds_statements(otherwise) ||
      is_too_deep(otherwise, rules_.max_expression_depth)) {
    return lower_through_temporary(node);
  }
  ref const test = lower_value(condition);
  if (!present(test)) return test;
  aside left = lower_aside(then), right = lower_aside(otherwise);
  if (left.is_plain() && right.is_plain()) return remake(node, if_{test, left.value, right.value}, ir_.type_of(node));
  symbol const result = make_.fresh(hint_for(node), ir_.type_of(node), flags::mutable_);
  emit(make_.bind(result));
  ref const first = block_assigning(std::move(left), result);
  emit(make_.branch(test, first, block_assigning(std::move(right), result)));
  return live_ ? make_.read(result) : ref::none;
}

inline ref hoister::lower_logic(ref node) {
  bool const is_and = ir_.is<and_>(node);
  ref const left = lower_value(field<"left", and_, or_>(ir_, node)),
            written_right = field<"right", and_, or_>(ir_, node);
  if (!present(left)) return left;
  if (ir_.is<boolean_literal>(left)) return is_boolean(ir_, left, is_and) ? lower_value(written_right) : left;
  aside right = lower_aside(written_right);
  if (right.is_plain()) {
    return is_and ? remake(node, and_{left, right.value}, type::boolean)
                  : remake(node, or_{left, right.value}, type::boolean);
  }
  symbol const result = make_.fresh("holds", type::boolean, flags::mutable_);
  emit(make_.bind(result, left));
  ref const goes_on = is_and ? make_.read(result) : make_.negate(make_.read(result));
  emit(make_.branch(goes_on, block_assigning(std::move(right), result)));
  return make_.read(result);
}

/// A `coalesce` as a test of a variable, or none if its value does not complete.
inline ref hoister::as_conditional(ref node) {
  auto const [nullable, fallback] = ir_.as<coalesce>(node);
  ref held = lower_value(nullable);
  if (!present(held)) return held;
  if (ir_.is<null_literal>(held)) return fallback;
  if (!ir_.is<get>(held) || ir_.has(held, effects::reads)) held = name_value(held);
  type const result = ir_.type_of(node) == type::never ? ir_.types.non_null(ir_.type_of(held)) : ir_.type_of(node);
  ref const kept = result == ir_.type_of(held) ? held : make_(non_null{held}, result);
  return make_(if_{make_(is_null{held}, type::boolean), fallback, kept}, result);
}

inline ref hoister::lower_coalesce(ref node) {
  auto const [nullable, fallback] = ir_.as<coalesce>(node);
  ref const plain_fallback = unwrapped(ir_, fallback);
  if (keeps_.coalesce && is_settled(plain_fallback)) {
    ref const held = lower_value(nullable);
    return present(held) ? remake(node, coalesce{held, plain_fallback}, ir_.type_of(node)) : held;
  }
  ref const test = as_conditional(node);
  return present(test) ? lower_value(test) : test;
}

/// Whether a node that chooses, and has somewhere to send its value, reads best as an expression.
inline bool hoister::stays_expression(ref node) const {
  if (is_valueless(ir_.type_of(node))) return false;
  auto const is_plain = [&](ref side) { return !ir_.has(side, effects::statement) && !ir_.is<if_>(side); };
  if (ir_.is<if_>(node)) {
    auto const [condition, then, otherwise] = ir_.as<if_>(node);
    return keeps_.conditional && is_plain(unwrapped(ir_, then)) && is_plain(unwrapped(ir_, otherwise));
  }
  if (ir_.is<and_, or_>(node))
    return !ir_.has(unwrapped(ir_, field<"right", and_, or_>(ir_, node)), effects::statement);
  if (ir_.is<coalesce>(node)) return keeps_.coalesce && is_settled(unwrapped(ir_, ir_.as<coalesce>(node).fallback));
  if (!keeps_.or_else || !ir_.is<or_else>(node)) return false;
  ref const body = unwrapped(ir_, ir_.as<or_else>(node).body),
            fallback = unwrapped(ir_, ir_.as<or_else>(node).fallback);
  bool fits = (is_call(ir_, body) || ir_.is<operation>(body)) && !ir_.has(body, effects::statement) &&
              !ir_.has(fallback, effects::statement | effects::bubbles);
  ir_.for_children(body, [&](ref part) { fits = fits && !ir_.has(part, effects::bubbles); });
  return fits;
}

inline ref hoister::lower_or_else(ref node) {
  if (!stays_expression(node)) return lower_through_temporary(node);
  ref const body = lower_operands(unwrapped(ir_, ir_.as<or_else>(node).body));
  aside fallback = lower_aside(ir_.as<or_else>(node).fallback);
  if (fallback.is_plain()) return remake(node, or_else{body, fallback.value}, ir_.type_of(node));
  symbol const result = make_.fresh("result", ir_.type_of(node), flags::mutable_);
  emit(make_.bind(result));
  emit(make_(try_{block_assigning({{}, body}, result), block_assigning(std::move(fallback), result)}, type::void_));
  return make_.read(result);
}

}  // namespace tempest::detail
