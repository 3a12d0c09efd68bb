// Gives the three-address form.
//
//     while (i < n && f(i + 1)) { i = g(i); }
//  => var t, t2, t3;
//     1: t = i < n; unless (t) jump 2; t2 = i + 1; t3 = f(t2); unless (t3) jump 2; i = g(i); jump 1;
//     2:
//
//  1. A body is one block. It starts with a `let` of zero for each of its locals, and has no other.
//  2. An operand is an atom: a variable or a constant. An argument may also be the `address` of a variable or of an
//     atom's field, or an `array` of atoms.
//  3. Any other expression is the whole value of an `assign` to a local, or a statement.
//  4. Control is by `jump`, `return_`, `bubble` and `panic`. Something jumps to each `place`, and they rise from 1.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/passes/native/counts.hpp>

namespace tempest::native {

namespace detail {

inline bool is_flat_atom(store const& ir, ref node) {
  return is_atom(ir, node) || ir.is<zero, only_instance, descriptor>(node);
}

class flattener {
 public:
  explicit flattener(factory& make) : make_(make), ir_(make.ir) {}

  ref lower(ref body) {
    locals_.clear();
    out_.clear();
    numbers_.assign(1, 0);
    is_reached_ = true;
    statement(body);
    number_places();
    locals_.insert(locals_.end(), out_.begin(), out_.end());
    return make_(block{ir_.sequence(locals_)}, type::void_);
  }

 private:
  struct target {
    symbol label;
    std::int32_t after, next;
  };

  // Places. Until `number_places`, a place's number is its index in `numbers_`, which says whether it is used.

  std::int32_t new_place() {
    numbers_.push_back(0);
    return static_cast<std::int32_t>(numbers_.size() - 1);
  }

  std::int32_t& number_of(std::int32_t index) { return numbers_[static_cast<std::size_t>(index)]; }

  void arrive(std::int32_t at) {
    is_reached_ = is_reached_ || number_of(at) != 0;
    out_.push_back(make_(place{at}, type::void_));
  }

  void go(std::int32_t to, ref condition = ref::none, bool when = true) {
    if (!is_reached_) return;
    is_reached_ = present(condition);
    number_of(to) = 1;
    out_.push_back(
        make_(jump{to, condition, when ? truth::yes : truth::no}, present(condition) ? type::void_ : type::never));
  }

  /// Neighbouring places become one.
  void number_places() {
    std::erase_if(out_, [&](ref item) { return ir_.is<place>(item) && number_of(ir_.as<place>(item).number) == 0; });
    std::int32_t count = 0;
    bool follows_place = false;
    for (ref& item : out_) {
      bool const is_place = ir_.is<place>(item);
      if (is_place) {
        number_of(ir_.as<place>(item).number) = follows_place ? count : ++count;
        item = follows_place ? ref::none : make_.rebuild(item, place{count});
      }
      follows_place = is_place;
    }
    std::erase(out_, ref::none);
    for (ref& item : out_) {
      if (!ir_.is<jump>(item)) continue;
      auto const [to, condition, when] = ir_.as<jump>(item);
      item = make_.rebuild(item, jump{number_of(to), condition, when});
    }
  }

  // Values.

  void declare(symbol local) {
    ir_[local].flags = ir_[local].flags | flags::mutable_;
    ref& nothing = zeros_[ir_[local].type];
    if (!present(nothing)) nothing = make_(zero{}, ir_[local].type);
    locals_.push_back(make_.bind(local, nothing));
  }

  /// A new node, since `declare` has changed the effects of a read. One serves for all, which saves much memory.
  ref read(symbol variable) {
    ref& known = reads_[variable];
    return present(known) ? known : known = make_.read(variable);
  }

  ref atom(ref node) {
    if (ir_.is<get>(node)) return read(first_symbol(ir_, node));
    if (is_flat_atom(ir_, node)) return node;
    if (ir_.is<array>(node)) return instruction(node);
    if (ir_.is<address>(node)) return map_children(ir_, node, [&](ref place) { return instruction(place); });
    symbol const held = make_.fresh("t", ir_.type_of(node));
    declare(held);
    store_in(held, node);
    return read(held);
  }

  ref instruction(ref node) {
    return ir_.is<get>(node) ? atom(node) : map_children(ir_, node, [&](ref operand) { return atom(operand); });
  }

  void store_in(symbol variable, ref value) {
    if (!ir_.is<if_, and_, or_>(value)) return out_.push_back(make_.write(variable, instruction(value)));
    if_ const choice = ir_.is<if_>(value) ? ir_.as<if_>(value) : if_{value, make_.boolean(true), make_.boolean(false)};
    std::int32_t const other = new_place(), end = new_place();
    go_if(choice.condition, false, other);
    store_in(variable, choice.then);
    go(end);
    arrive(other);
    store_in(variable, choice.otherwise);
    arrive(end);
  }

  void go_if(ref condition, bool when, std::int32_t to) {
    if (ir_.is<boolean_literal>(condition)) return is_boolean(ir_, condition, when) ? go(to) : void();
    if (is_operation(ir_, condition, op::boolean_not)) return go_if(make_.negate(condition), !when, to);
    if (!ir_.is<and_, or_>(condition)) return go(to, atom(condition), when);
    bool const decider = ir_.is<or_>(condition);
    std::int32_t const past = new_place();
    go_if(ref{ir_.words_of(condition)[0]}, decider, decider == when ? to : past);
    go_if(ref{ir_.words_of(condition)[1]}, when, to);
    arrive(past);
  }

  // Statements.

  void statement(ref node) {
    if (!present(node)) return;
    make_.at = ir_.position_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<block>: return ir_.for_children(node, [&](ref part) { statement(part); });
      case id_of<let>: {
        auto const [variable, value] = ir_.as<let>(node);
        declare(variable);
        bool const is_needed = present(value) && (!ir_.is<zero>(value) || !targets_.empty());
        return is_needed ? store_in(variable, value) : void();
      }
      case id_of<assign>:
        if (ir_[first_symbol(ir_, node)].role == role::variable) break;
        return store_in(first_symbol(ir_, node), ir_.as<assign>(node).value);
      case id_of<if_>: return choice(ir_.as<if_>(node));
      case id_of<switch_>: return selection(ir_.as<switch_>(node));
      case id_of<while_>: {
        auto const [label, condition, body] = ir_.as<while_>(node);
        return loop({label, ref::none, condition, body, list::none}, true);
      }
      case id_of<do_while>: {
        auto const [label, body, condition] = ir_.as<do_while>(node);
        return loop({label, ref::none, condition, body, list::none}, false);
      }
      case id_of<for_>: return loop(ir_.as<for_>(node), true);
      case id_of<labelled>: return arrive(inside(first_symbol(ir_, node), ir_.as<labelled>(node).body, new_place(), 0));
      case id_of<break_>:
      case id_of<continue_>: {
        auto const goes_there = [&](target const& open) { return open.label == first_symbol(ir_, node); };
        auto const found = std::find_if(targets_.rbegin(), targets_.rend(), goes_there);
        return go(ir_.is<break_>(node) ? found->after : found->next);
      }
      default: break;
    }
    ref const lowered = instruction(node);
    out_.push_back(lowered);
    is_reached_ = is_reached_ && ir_.type_of(node) != type::never;
  }

  std::int32_t inside(symbol label, ref body, std::int32_t after, std::int32_t next) {
    targets_.push_back({label, after, next});
    statement(body);
    targets_.pop_back();
    return after;
  }

  void choice(if_ node) {
    std::int32_t const other = new_place(), end = new_place();
    go_if(node.condition, false, other);
    statement(node.then);
    if (present(node.otherwise)) go(end);
    arrive(other);
    statement(node.otherwise);
    arrive(end);
  }

  void selection(switch_ node) {
    ref const subject = atom(node.subject);
    op const equals = ir_.type_of(subject) == type::int64 ? op::int64_eq : op::int32_eq;
    std::int32_t const end = new_place();
    std::vector<std::int32_t> starts;
    for (ref const arm : ir_[node.cases]) {
      starts.push_back(new_place());
      for (ref const value : ir_[ir_.as<case_>(arm).values]) {
        go_if(make_.apply(equals, {subject, value}, type::boolean), true, starts.back());
      }
    }
    statement(node.otherwise);
    for (std::size_t index = 0; index < starts.size(); ++index) {
      go(end);
      arrive(starts[index]);
      statement(ir_.as<case_>(ir_[node.cases][index]).body);
    }
    arrive(end);
  }

  void loop(for_ node, bool tests_first) {
    statement(node.start);
    std::int32_t const top = new_place(), next = new_place(), after = new_place();
    arrive(top);
    if (tests_first) go_if(node.condition, false, after);
    inside(node.label, node.body, after, next);
    arrive(next);
    for (ref const step : ir_[node.steps]) statement(step);
    tests_first ? go(top) : go_if(node.condition, true, top);
    arrive(after);
  }

  factory& make_;
  store& ir_;
  std::vector<ref> locals_, out_;
  std::vector<std::int32_t> numbers_;
  std::vector<target> targets_;
  symbol_map<ref> reads_;
  id_map<type, ref> zeros_;
  bool is_reached_ = true;  ///< Whether control can come to the end of the output.
};

inline bool has_flat_operands(store const& ir, ref node) {
  bool are_flat = true;
  ir.for_children(node, [&](ref part) {
    ref const whole = ir.is<address>(part) ? ir.as<address>(part).place : part;
    bool const has_parts = ir.is<address, array>(part);
    are_flat = are_flat && (has_parts ? has_flat_operands(ir, whole) : is_flat_atom(ir, part));
  });
  return are_flat;
}

}  // namespace detail

struct flat_form : form {
  static void verify(store& ir) {
    for_declarations(ir, [&](symbol owner) {
      bool declares = true;
      for (ref const step : statements_of(ir, ir.definition_of(owner).body)) {
        declares = declares && ir.is<let>(step);
        bool const computes = ir.is<assign>(step) && ir[first_symbol(ir, step)].role != role::variable;
        if (declares == ir.is<let>(step) &&
            detail::has_flat_operands(ir, computes ? ir.as<assign>(step).value : step)) {
          continue;
        }
        ir.problems.error("NotFlatForm", {ir.position_of(step)},
                          "this `" + std::string(ir.kind_of(step).tag) + "` is not flat", "run `flatten`");
      }
    });
  }
};

struct flatten : pass {
  static constexpr std::string_view tag = "flatten";
  using needs = set<statement_form, explicit_failures>;
  using forbids = set<named, goto_, call, list_literal>;
  using removes =
      set<statement_form, if_, and_, or_, switch_, case_, while_, do_while, for_, labelled, break_, continue_>;
  using adds = set<flat_form, place, jump>;

  static void run(lowering<flatten>& make) {
    detail::flattener lowerer(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) {
      return make.ir[owner].role == role::module ? body : lowerer.lower(body);
    });
  }
};

}  // namespace tempest::native
