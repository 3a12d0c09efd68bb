// Gives the three-address form, `flat_form`.
//
//     while (i < n && f(i + 1)) { i = g(i); }
//  => var t, t2, t3;
//     1: t = i < n; unless (t) jump 2; t2 = i + 1; t3 = f(t2); unless (t3) jump 2; i = g(i); jump 1;
//     2:
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/passes/native/counts.hpp>
#include <tempest/passes/native/flat_form.hpp>

namespace tempest::native {

namespace detail {

class flattener {
 public:
  explicit flattener(factory& make) : make_(make), ir_(make.ir) {}

  ref lower(ref body) {
    locals_.clear();
    out_.clear();
    numbers_.assign(1, 0);
    is_reached_ = true;
    write_statement(body);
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

  void write_place(std::int32_t at) {
    is_reached_ = is_reached_ || number_of(at) != 0;
    out_.push_back(make_(place{at}, type::void_));
  }

  void write_jump(std::int32_t to, ref condition = ref::none, bool when = true) {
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
    if (!present(known)) known = make_.read(variable);
    return known;
  }

  ref reduce_to_atom(ref node) {
    if (ir_.is<get>(node)) return read(first_symbol(ir_, node));
    if (is_flat_atom(ir_, node)) return node;
    if (ir_.is<array>(node)) return reduce_operands(node);
    if (ir_.is<address>(node)) return map_children(ir_, node, [&](ref place) { return reduce_operands(place); });
    symbol const held = make_.fresh("t", ir_.type_of(node));
    declare(held);
    store_in(held, node);
    return read(held);
  }

  ref reduce_operands(ref node) {
    return ir_.is<get, address>(node) ? reduce_to_atom(node)
                                      : map_children(ir_, node, [&](ref operand) { return reduce_to_atom(operand); });
  }

  void store_in(symbol variable, ref value) {
    if (!ir_.is<if_, and_, or_>(value)) return out_.push_back(make_.write(variable, reduce_operands(value)));
    if_ const choice = ir_.is<if_>(value) ? ir_.as<if_>(value) : if_{value, make_.boolean(true), make_.boolean(false)};
    std::int32_t const other = new_place(), end = new_place();
    write_jump_if(choice.condition, false, other);
    store_in(variable, choice.then);
    write_jump(end);
    write_place(other);
    store_in(variable, choice.otherwise);
    write_place(end);
  }

  void write_jump_if(ref condition, bool when, std::int32_t to) {
    if (is_boolean(ir_, condition, when)) return write_jump(to);
    if (is_boolean(ir_, condition, !when)) return;
    if (is_operation(ir_, condition, op::boolean_not)) return write_jump_if(make_.negate(condition), !when, to);
    if (!ir_.is<and_, or_>(condition)) return write_jump(to, reduce_to_atom(condition), when);
    bool const decider = ir_.is<or_>(condition);
    std::int32_t const past = new_place();
    write_jump_if(field<"left", and_, or_>(ir_, condition), decider, decider == when ? to : past);
    write_jump_if(field<"right", and_, or_>(ir_, condition), when, to);
    write_place(past);
  }

  // Statements.

  void write_statement(ref node) {
    if (!present(node)) return;
    make_.at = ir_.position_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<block>: return ir_.for_children(node, [&](ref part) { write_statement(part); });
      case id_of<let>: {
        auto const [variable, value] = ir_.as<let>(node);
        declare(variable);
        bool const is_needed =
            present(value) && !holds_items(ir_, variable) && (!ir_.is<zero>(value) || !targets_.empty());
        if (is_needed) store_in(variable, value);
        return;
      }
      case id_of<assign>:
        if (ir_[first_symbol(ir_, node)].role == role::variable) break;
        return store_in(first_symbol(ir_, node), ir_.as<assign>(node).value);
      case id_of<if_>: return write_if(ir_.as<if_>(node));
      case id_of<switch_>: return write_switch(ir_.as<switch_>(node));
      case id_of<while_>: {
        auto const [label, condition, body] = ir_.as<while_>(node);
        return write_loop({label, ref::none, condition, body, list::none}, true);
      }
      case id_of<do_while>: {
        auto const [label, body, condition] = ir_.as<do_while>(node);
        return write_loop({label, ref::none, condition, body, list::none}, false);
      }
      case id_of<for_>: return write_loop(ir_.as<for_>(node), true);
      case id_of<labelled>:
        return write_place(write_jump_target(first_symbol(ir_, node), ir_.as<labelled>(node).body, new_place(), 0));
      case id_of<break_>:
      case id_of<continue_>: {
        auto const goes_there = [&](target const& open) { return open.label == first_symbol(ir_, node); };
        auto const found = std::find_if(targets_.rbegin(), targets_.rend(), goes_there);
        return write_jump(ir_.is<break_>(node) ? found->after : found->next);
      }
      default: break;
    }
    ref const lowered = reduce_operands(node);
    out_.push_back(lowered);
    is_reached_ = is_reached_ && ir_.type_of(node) != type::never;
  }

  std::int32_t write_jump_target(symbol label, ref body, std::int32_t after, std::int32_t next) {
    targets_.push_back({label, after, next});
    write_statement(body);
    targets_.pop_back();
    return after;
  }

  void write_if(if_ node) {
    std::int32_t const other = new_place(), end = new_place();
    write_jump_if(node.condition, false, other);
    write_statement(node.then);
    if (present(node.otherwise)) write_jump(end);
    write_place(other);
    write_statement(node.otherwise);
    write_place(end);
  }

  void write_switch(switch_ node) {
    ref const subject = reduce_to_atom(node.subject);
    op const equals = ir_.type_of(subject) == type::int64 ? op::int64_eq : op::int32_eq;
    std::int32_t const end = new_place();
    std::vector<std::int32_t> starts;
    for (ref const arm : ir_[node.cases]) {
      starts.push_back(new_place());
      for (ref const value : ir_[ir_.as<case_>(arm).values]) {
        write_jump_if(make_.apply(equals, {subject, value}, type::boolean), true, starts.back());
      }
    }
    write_statement(node.otherwise);
    for (std::size_t index = 0; index < starts.size(); ++index) {
      write_jump(end);
      write_place(starts[index]);
      write_statement(ir_.as<case_>(ir_[node.cases][index]).body);
    }
    write_place(end);
  }

  void write_loop(for_ node, bool tests_first) {
    write_statement(node.start);
    std::int32_t const top = new_place(), next = new_place(), after = new_place();
    write_place(top);
    if (tests_first) write_jump_if(node.condition, false, after);
    write_jump_target(node.label, node.body, after, next);
    write_place(next);
    for (ref const step : ir_[node.steps]) write_statement(step);
    if (tests_first) {
      write_jump(top);
    } else {
      write_jump_if(node.condition, true, top);
    }
    write_place(after);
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

}  // namespace detail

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
