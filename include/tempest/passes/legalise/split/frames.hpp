// Turns chosen locals into the fields of an object.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/legalise/split/frame_classes.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest::detail {

/// Each block that declares a chosen local makes a frame as it starts, so a field is as fresh as its variable was.
class frame_spiller {
 public:
  explicit frame_spiller(factory& make) : make_(make), ir_(make.ir), classes_(make) {}

  /// A receiver, a generic function and the variable of a `for_range` or `for_each` stay as they are.
  void choose(symbol local) {
    if (present(ir_.definition_of(local).type_parameters)) return;
    slots_[local].is_chosen = true;
    has_work_ = true;
  }

  /// `body` is that of `owner`. If it is in statement form, so is the result.
  ref spill(symbol owner, ref body) {
    if (!std::exchange(has_work_, false)) return body;
    owner_ = owner;
    return lower_scope(body, ir_[ir_.definition_of(owner).parameters]);
  }

 private:
  struct slot {
    bool is_chosen = false;
    symbol frame = symbol::none, field = symbol::none;
  };

  /// A constructor sets every field, and must itself be short enough for any target.
  static constexpr std::size_t most_fields = 2000;

  /// Declares the class, and gives the `let` of its instance.
  ref declare_frame(std::span<symbol const> locals) {
    frame_class const shape = classes_.declare("Frame", owner_, locals);
    symbol const frame = make_.fresh("frame", ir_[shape.id].type);
    for (std::size_t index = 0; index < locals.size(); ++index)
      slots_[locals[index]] = {true, frame, shape.fields[index]};
    return make_.bind(frame, make_(new_{shape.constructor}, ir_[shape.id].type));
  }

  ref load(symbol local) { return classes_.load(slots_.at(local).frame, slots_.at(local).field, ir_[local].type); }
  ref save(symbol local, ref value) { return classes_.save(slots_.at(local).frame, slots_.at(local).field, value); }

  ref lower_scope(ref body, std::span<symbol const> parameters) {
    if (ir_.is<coroutine>(body))
      return map_children(ir_, body, [&](ref inner) { return lower_scope(inner, parameters); });
    if (!ir_.is<block>(body)) body = make_.statements({body});
    auto const [items, value] = ir_.as<block>(body);
    std::vector<symbol> locals;
    auto const consider = [&](symbol local) {
      if (slots_.at(local).is_chosen && ir_[local].role != role::variable) locals.push_back(local);
    };
    std::for_each(parameters.begin(), parameters.end(), consider);
    std::size_t const copied = locals.size();
    for (ref item : ir_[items]) {
      if (ir_.is<for_>(item)) item = ir_.as<for_>(item).start;
      if (ir_.is<let, local_function>(item)) consider(first_symbol(ir_, item));
    }
    make_.at = ir_.position_of(body);
    std::vector<ref> statements;
    for (std::size_t first = 0; first < locals.size(); first += most_fields) {
      statements.push_back(
          declare_frame(std::span(locals).subspan(first, std::min(most_fields, locals.size() - first))));
    }
    for (symbol const parameter : std::span(locals).first(copied)) {
      statements.push_back(save(parameter, make_.read(parameter)));
    }
    for (ref const item : with_spilled_functions_last(ir_[items])) {
      ref const lowered = lower(item);
      if (ir_.is<block>(item)) {
        statements.push_back(lowered);
      } else {
        append_flat(ir_, statements, lowered);
      }
    }
    ref const result = present(value) ? lower(value) : value;
    if (result == value && std::ranges::equal(statements, ir_[items])) return body;
    return make_.rebuild(body, block{ir_.sequence(statements), result});
  }

  /// Neighbouring local functions see each other, so those that stay local must have no store between them.
  std::vector<ref> with_spilled_functions_last(std::span<ref const> items) const {
    std::vector<ref> ordered, waiting;
    for (ref const item : items) {
      bool const is_function = ir_.is<local_function>(item);
      if (!is_function) {
        ordered.insert(ordered.end(), waiting.begin(), waiting.end());
        waiting.clear();
      }
      (is_function && is_spilled(item) ? waiting : ordered).push_back(item);
    }
    ordered.insert(ordered.end(), waiting.begin(), waiting.end());
    return ordered;
  }

  ref lower(ref node) {
    if (ir_.is<block>(node)) return lower_scope(node, {});
    if (ir_.is<lambda>(node)) {
      return map_children(ir_, node, [&](ref body) { return lower_scope(body, ir_[ir_.as<lambda>(node).parameters]); });
    }
    if (ir_.is<for_>(node) && is_spilled(ir_.as<for_>(node).start)) {
      for_ loop = ir_.as<for_>(node);
      ref const start = lower(std::exchange(loop.start, ref::none));
      return make_.statements({start, lower(make_.rebuild(node, loop))});
    }
    node = map_children(ir_, node, [&](ref part) { return lower(part); });
    if (!is_spilled(node)) return node;
    make_.at = ir_.position_of(node);
    symbol const local = first_symbol(ir_, node);
    if (ir_.is<get, function_ref>(node)) return load(local);
    if (ir_.is<call>(node)) return make_(call_value{load(local), ir_.as<call>(node).arguments}, ir_.type_of(node));
    ref const value = field<"value", let, assign, local_function>(ir_, node);
    return present(value) ? save(local, value) : make_.statements({});
  }

  bool is_spilled(ref node) const {
    return ir_.is<get, assign, let, local_function, call, function_ref>(node) &&
           present(slots_.at(first_symbol(ir_, node)).field);
  }

  factory& make_;
  store& ir_;
  frame_classes classes_;
  symbol_map<slot> slots_;
  symbol owner_ = symbol::none;
  bool has_work_ = false;
};

}  // namespace tempest::detail
