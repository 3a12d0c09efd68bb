// Names the values that something must be done about after their expression: those to release, and those that may fail.
//
//     log(greet(this.guest) + parse(text));
//  => let guest = this.guest; let text2 = greet(guest); let text3 = parse(text); let text4 = text2 + text3; log(text4);
//
// A value that is borrowed from mutable state is named, and so gets a count, before it is passed to code that could
// change that state. `hoist` then puts the new `let`s in their order.
#pragma once

#include <string>
#include <vector>

#include <tempest/passes/lower/hoist.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/native/generics.hpp>
#include <tempest/passes/native/temporaries/fact.hpp>
#include <tempest/passes/native/tenure.hpp>

namespace tempest::native {

namespace detail {

class temporary_maker {
 public:
  explicit temporary_maker(factory& make) : make_(make), ir_(make.ir) {}

  ref lower(symbol owner, ref body) { return copy_assigned_parameters(owner, lower_statement(body)); }

 private:
  enum class use : std::uint8_t { kept, read, passed };

  std::string hint_for(ref node) const {
    ref const inner = uncast(ir_, node);
    if (ir_.is<get_field>(inner)) return std::string(ir_.name_of(ir_.as<get_field>(inner).field));
    type_shape const& shape = ir_[ir_.types.non_null(ir_.type_of(node))];
    switch (shape.kind) {
      case type_kind::nominal: return to_case(ir_.name_of(shape.declared), letter_case::camel);
      case type_kind::string: return "text";
      case type_kind::function: return "function";
      case type_kind::list:
      case type_kind::listed: return "items";
      default: return is_scalar(ir_, ir_.type_of(node)) ? "result" : "value";
    }
  }

  ref name_value(ref node) {
    make_.at = ir_.position_of(node);
    symbol const held = make_.fresh(hint_for(node), ir_.type_of(node));
    return make_(block{ir_.sequence({make_.bind(held, node)}), make_.read(held)}, ir_.type_of(node));
  }

  ref lower_value(ref node, use how) {
    if (ir_.height_of(node) == 1 && !ir_.has(node, effects::calls | effects::reads) &&
        !ir_.is<operation, list_literal, concat>(node)) {
      return node;
    }
    node = lower_operands(node);
    if (fails_itself(ir_, node)) return name_value(node);
    if (how == use::kept) return node;
    tenure::kind const held = tenure_of(ir_, node).is;
    return held == tenure::kind::owned || (held == tenure::kind::fleeting && how == use::passed) ? name_value(node)
                                                                                                 : node;
  }

  /// For a `get_field` that a pointer or an array is to refer to. Its object must last as long as they do.
  ref with_lasting_object(ref node) {
    return map_children(ir_, node, [&](ref object) {
      object = lower_value(object, use::read);
      return tenure_of(ir_, object).outlasts_statement() ? object : name_value(object);
    });
  }

  /// The value must be worked out before the index is checked, and C leaves that order open.
  ref lower_item_store(ref node) {
    auto const operands = ir_[ir_.as<operation>(node).operands];
    ref const array = lower_value(operands[0], use::read), index = lower_value(operands[1], use::read);
    ref value = lower_value(operands[2], use::read);
    bool const is_lone = ir_[variable_read_by(ir_, array)].is(lone_item);
    if (!is_lone && !is_harmless(ir_.effects_of(value))) value = name_value(value);
    return make_.rebuild(node, operation{op::array_set, ir_.sequence({array, index, value})});
  }

  ref lower_operands(ref node) {
    if (ir_.is<get_field>(node) && holds_items(ir_, ir_.as<get_field>(node).field)) return with_lasting_object(node);
    if (is_operation(ir_, node, op::array_set)) return lower_item_store(node);
    if (is_operation(ir_, node, op::address_of)) {
      return map_children(ir_, node, [&](ref place) {
        return ir_.is<get_field>(place) ? with_lasting_object(place) : lower_operands(place);
      });
    }
    if (ir_.is<list_literal>(node)) return lower_items(node);
    use how = use::read;
    if (ir_.is<convert>(node)) {
      // An immediate box needs no release.
      if (!is_scalar(ir_, ir_.type_of(node)) || is_immediate(ir_, ir_.type_of(node))) how = use::kept;
    } else if (ir_.is<if_>(node)) {
      how = use::kept;
    } else if (tempest::detail::is_call(ir_, node) ||
               (ir_.is<operation>(node) && any(about(ir_.as<operation>(node).id).does, effects::calls))) {
      how = use::passed;
    }
    return map_children(ir_, node, [&](ref operand) { return lower_value(operand, how); });
  }

  /// `hoist` counts on a list's items running in order, as the items of a C array need not.
  ref lower_items(ref node) {
    bool const is_alone = ir_[ir_.as<list_literal>(node).items].size() == 1;
    return map_children(ir_, node, [&](ref item) {
      item = lower_value(item, use::read);
      return !is_alone && !ir_.is<block>(item) && ir_.has(item, effects::writes) ? name_value(item) : item;
    });
  }

  ref lower_statement(ref node) {
    switch (ir_.kind_id(node)) {
      case id_of<let>: return map_children(ir_, node, [&](ref initial) { return lower_operands(initial); });
      case id_of<assign>: {
        declaration const& variable = ir_[first_symbol(ir_, node)];
        bool const is_filled = is_scalar(ir_, variable.type) && variable.role != role::variable;
        return map_children(
            ir_, node, [&](ref given) { return is_filled ? lower_operands(given) : lower_value(given, use::kept); });
      }
      case id_of<set_field>: {
        auto const [object, field, given] = ir_.as<set_field>(node);
        set_field const lowered{lower_value(object, use::read), field, lower_value(given, use::kept)};
        return lowered.object == object && lowered.value == given ? node : make_.rebuild(node, lowered);
      }
      case id_of<initialize>:
      case id_of<construct>:
      case id_of<return_>: return map_children(ir_, node, [&](ref given) { return lower_value(given, use::kept); });
      case id_of<for_>: return lower_for(node);
      case id_of<block>: return map_children(ir_, node, [&](ref part) { return lower_statement(part); });
      default:
        if (tempest::detail::is_simple_statement(ir_, node)) return lower_operands(node);
        return map_children(ir_, node, [&](ref part) {
          return is_valueless(ir_.type_of(part)) ? lower_statement(part) : lower_value(part, use::read);
        });
    }
  }

  /// Whether it is still a simple statement after the later passes.
  bool fits_a_head(ref node) const {
    if (ir_.has(node, effects::bubbles) || tempest::detail::is_call(ir_, node)) return false;
    if (ir_.is<let, assign>(node)) return !is_counted(ir_, ir_[first_symbol(ir_, node)].type);
    return !is_counted(ir_, ir_.is<set_field>(node) ? ir_[ir_.as<set_field>(node).field].type : ir_.type_of(node));
  }

  ref lower_for(ref node) {
    for_ const before = ir_.as<for_>(node);
    for_ loop{before.label, present(before.start) ? lower_statement(before.start) : ref::none,
              lower_value(before.condition, use::read), lower_statement(before.body),
              map_items(ir_, before.steps, [&](ref step) { return lower_statement(step); })};
    make_.at = ir_.position_of(node);
    auto const steps = ir_[loop.steps];
    if (!std::all_of(steps.begin(), steps.end(), [&](ref step) { return fits_a_head(step); })) {
      return tempest::detail::as_while(make_, loop);
    }
    if (present(loop.start) && !fits_a_head(loop.start)) {
      ref const start = std::exchange(loop.start, ref::none);
      return make_.statements({start, make_.rebuild(node, loop)});
    }
    bool const is_same = loop.start == before.start && loop.condition == before.condition && loop.body == before.body &&
                         loop.steps == before.steps;
    return is_same ? node : make_.rebuild(node, loop);
  }

  /// A parameter is borrowed, so one that is assigned becomes a local.
  ref copy_assigned_parameters(symbol owner, ref body) {
    auto const before = ir_[ir_.definition_of(owner).parameters];
    auto const is_assigned = [&](symbol id) { return ir_[id].is(flags::mutable_) && is_counted(ir_, ir_[id].type); };
    if (std::none_of(before.begin(), before.end(), is_assigned)) return body;
    std::vector<symbol> parameters(before.begin(), before.end());
    std::vector<ref> steps;
    for (symbol& parameter : parameters) {
      if (!is_assigned(parameter)) continue;
      declaration given = ir_[parameter];
      given.flags = given.flags - flags::mutable_;
      symbol const local = std::exchange(parameter, ir_.declare(given));
      ir_[local].role = role::local;
      ir_[local].flags = flags::mutable_ | flags::synthetic;
      make_.at = given.at;
      steps.push_back(make_.bind(local, make_.read(parameter)));
    }
    ir_.definition_of(owner).parameters = ir_.sequence(parameters);
    tempest::detail::append_flat(ir_, steps, body);
    return make_.statements(steps);
  }

  factory& make_;
  store& ir_;
};

}  // namespace detail

struct temporaries : pass {
  static constexpr std::string_view tag = "temporaries";
  using needs = set<erased, statement_form>;
  using forbids = set<named, lambda, goto_>;
  using adds = set<named_temporaries, labelled>;

  static void run(lowering<temporaries>& make) {
    detail::temporary_maker maker(make);
    tempest::detail::hoister order(make, make.rules, {});
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) {
      ref const lowered = maker.lower(owner, body);
      if (lowered == body) return body;
      order.prepare(lowered);
      return order.lower(lowered);
    });
  }
};

}  // namespace tempest::native
