// Compiles values, places, calls and conditions.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tempest/interp/closures.hpp>
#include <tempest/interp/operation_compiler.hpp>

namespace tempest::interp::detail {

class expression_compiler : protected operation_compiler {
 protected:
  explicit expression_compiler(image& program)
      : operation_compiler(program), closures_(program), homes_(ir_.symbol_count()) {}

  /// Where a value can go besides a register.
  static constexpr reg dropped = -1, returned = -2;

  /// Calls the `compile` for the node's kind.
  virtual void dispatch(ref node, reg to) = 0;

  // Values.

  void into(ref node, reg to) override {
    if (!present(node)) return;
    reg const top = out_.top;
    position const outer = enter(node);
    if (ir_.is<block, if_, switch_, or_else>(node)) {
      dispatch(node, ir_.type_of(node) == type::void_ || ir_.type_of(node) == type::never ? dropped : to);
    } else if (to == returned) {
      out_.emit(opcode::return_, operand(node));
    } else if (auto const constant = constant_of(node)) {
      if (to != dropped) out_.load(to, *constant);
    } else {
      dispatch(node, to == dropped ? out_.take() : to);
    }
    out_.at = outer;
    out_.top = top;
  }

  position enter(ref node) {
    return std::exchange(out_.at, present(ir_.position_of(node)) ? ir_.position_of(node) : out_.at);
  }

  /// Skips conversions, which change no value.
  ref unconverted(ref node) const {
    while (ir_.is<upcast, some>(node) || (!image_.checks_types && ir_.is<downcast, non_null>(node))) {
      node = converted_value(ir_, node);
    }
    return node;
  }

  reg operand(ref node, effects later = effects::none) override {
    node = unconverted(node);
    if (ir_.is<get>(node)) {
      symbol const variable = ir_.as<get>(node).variable;
      bool const may_change = ir_[variable].is(flags::mutable_) && any(later, effects::assigns);
      if (!is_static(variable) && !closures_.needs_cell(variable) && !may_change) return home(variable);
    }
    reg const temporary = out_.take();
    into(node, temporary);
    return temporary;
  }

  reg checked_operand(ref node, type wanted, effects later = effects::none) {
    reg const held = operand(node, later);
    expect(held, wanted);
    return held;
  }

  /// A module variable that cannot change is a constant once it is set.
  std::optional<value> constant_of(ref node) override {
    switch (ir_.kind_id(node)) {
      case id_of<boolean_literal>: return of_boolean(ir_.as<boolean_literal>(node).value == truth::yes);
      case id_of<int32_literal>: return of_int32(ir_.as<int32_literal>(node).value);
      case id_of<int64_literal>: return of_int64(ir_.as<int64_literal>(node).value.get());
      case id_of<float64_literal>: return of_float64(ir_.as<float64_literal>(node).value.get());
      case id_of<string_literal>: return image_.string_constant(ir_.as<string_literal>(node).value);
      case id_of<null_literal>: return null_value;
      case id_of<get>: {
        symbol const variable = ir_.as<get>(node).variable;
        if (!is_static(variable) || ir_[variable].is(flags::mutable_)) return std::nullopt;
        word const index = image_.static_index(variable);
        return image_.statics[index].kind == tag::none ? std::nullopt : std::optional(image_.statics[index]);
      }
      case id_of<operation>:
        switch (ir_.as<operation>(node).id) {
          case op::string_begin: return of_index(0);
          case op::index_none: return no_index;
          case op::done_result: return done_value;
          case op::empty: return empty_value;
          default: return std::nullopt;
        }
      default: return std::nullopt;
    }
  }

  /// Evaluates into consecutive new registers, and gives the first.
  reg window_of(std::span<ref const> nodes) {
    reg const first = out_.top;
    for (ref const node : nodes) into(node, out_.take());
    return first;
  }

  /// `into` deals with literals, and `switch_` with its cases.
  template <class Kind>
    requires mp::mp_contains<
        set<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal, case_>,
        Kind>::value
  void compile(Kind /*fields*/, ref /*node*/, reg /*to*/) {}

  void compile(list_literal fields, ref /*node*/, reg to) {
    constexpr std::size_t batch = 64;
    auto const items = ir_[fields.items];
    std::size_t const first = std::min(items.size(), batch);
    reg const made = first == items.size() ? to : out_.take(), top = out_.top;
    out_.emit(opcode::make_list, made, window_of(items.first(first)), first);
    for (ref const item : items.subspan(first)) {
      out_.top = top;
      out_.emit(opcode::list_add, made, operand(item));
    }
    out_.move(to, made);
  }

  void compile(concat fields, ref /*node*/, reg to) {
    out_.emit(opcode::concat, to, window_of(ir_[fields.parts]), ir_[fields.parts].size());
  }

  void compile(operation fields, ref node, reg to) {
    if (fields.id == op::boolean_not || is_test(fields.id)) {
      compile_truth(node, to);
    } else {
      compile_operation(fields, to);
    }
  }

  void compile(upcast fields, ref /*node*/, reg to) { into(fields.value, to); }
  void compile(some fields, ref /*node*/, reg to) { into(fields.value, to); }
  void compile(downcast fields, ref node, reg to) { out_.move(to, checked_operand(fields.value, ir_.type_of(node))); }
  void compile(non_null fields, ref node, reg to) { out_.move(to, checked_operand(fields.value, ir_.type_of(node))); }

  void compile(ill_typed fields, ref /*node*/, reg to) {
    into(fields.value, to);
    if (ir_.type_of(fields.value) == type::void_) out_.load(to, empty_value);
  }

  // Places.

  /// A local's register, or the first of a label's two places.
  reg& home(symbol local) { return homes_[index_of(local)]; }
  bool is_static(symbol variable) const { return ir_[variable].role == role::variable; }

  void declare(symbol local, reg holding) {
    home(local) = holding;
    if (closures_.needs_cell(local)) out_.emit(opcode::make_record, holding, holding, 1, tag::cell);
  }

  /// Leaves a local's register taken.
  void compile_let(ref node) {
    auto const [variable, initial] = ir_.as<let>(node);
    if (is_static(variable)) {
      reg const top = out_.top;
      bool const is_wanted = present(initial) && (image_.with_tests || !ir_[variable].is(flags::test_only));
      if (is_wanted) compile(assign{variable, initial}, node, dropped);
      out_.top = top;
      return;
    }
    reg const holding = out_.take();
    if (present(initial)) {
      into(initial, holding);
    } else {
      out_.load(holding, {});
    }
    declare(variable, holding);
  }

  void compile(let /*fields*/, ref node, reg /*to*/) { compile_let(node); }

  void compile(get fields, ref /*node*/, reg to) {
    symbol const variable = fields.variable;
    if (is_static(variable)) return out_.emit(opcode::load_static, to, image_.static_index(variable), variable);
    if (closures_.needs_cell(variable)) {
      out_.emit(opcode::get_cell, to, home(variable));
    } else {
      out_.move(to, home(variable));
    }
  }

  void compile(assign fields, ref /*node*/, reg /*to*/) {
    auto const [variable, assigned] = fields;
    if (is_static(variable)) return out_.emit(opcode::store_static, operand(assigned), image_.static_index(variable));
    if (!closures_.needs_cell(variable)) return into(assigned, home(variable));
    out_.emit(opcode::set_slot, home(variable), operand(assigned), 0, tag::cell);
  }

  type owner_of(symbol member) const { return ir_[ir_[member].owner].type; }

  void compile(get_field fields, ref /*node*/, reg to) {
    reg const object = checked_operand(fields.object, owner_of(fields.field));
    out_.emit(opcode::get_slot, to, object, image_.field_index(fields.field), tag::nominal);
  }

  void compile(set_field fields, ref /*node*/, reg /*to*/) {
    reg const object = checked_operand(fields.object, owner_of(fields.field), ir_.effects_of(fields.value));
    out_.emit(opcode::set_slot, object, operand(fields.value), image_.field_index(fields.field), tag::nominal);
  }

  // Calls and functions.

  void compile(call fields, ref /*node*/, reg to) {
    reg const window = window_of(ir_[fields.arguments]);
    if (ir_[fields.callee].role == role::local_function) {
      return out_.emit(opcode::call_value, to, window, home(fields.callee));
    }
    out_.emit(opcode::call, to, window, image_.routine_index(fields.callee));
  }

  void compile(call_method fields, ref /*node*/, reg to) {
    reg const window = window_of({&fields.receiver, 1});
    window_of(ir_[fields.arguments]);
    expect(window, owner_of(fields.member));
    if (ir_[ir_[fields.member].owner].role == role::interface) {
      return out_.emit(opcode::call_method, to, window, fields.member);
    }
    out_.emit(opcode::call, to, window, image_.routine_index(fields.member));
  }

  void compile(call_value fields, ref /*node*/, reg to) {
    reg const callee = checked_operand(fields.callee, ir_.type_of(fields.callee), ir_.effects_of(fields.arguments));
    out_.emit(opcode::call_value, to, window_of(ir_[fields.arguments]), callee);
  }

  /// Whether all that it does is to make its parameters the fields.
  bool only_stores(symbol constructor) const {
    definition const& parts = ir_.definition_of(constructor);
    if (!ir_.is<block>(parts.body)) return false;
    auto const statements = ir_[ir_.as<block>(parts.body).statements];
    if (statements.size() != 1 || !ir_.is<construct>(statements[0])) return false;
    auto const values = ir_[ir_.as<construct>(statements[0]).values];
    auto const parameters = ir_[parts.parameters];
    return std::equal(values.begin(), values.end(), parameters.begin(), parameters.end(),
                      [&](ref read, symbol given) { return ir_.is<get>(read) && ir_.as<get>(read).variable == given; });
  }

  void compile(new_ fields, ref /*node*/, reg to) {
    reg const window = window_of(ir_[fields.arguments]);
    if (only_stores(fields.constructor)) {
      return out_.emit(opcode::make_instance, to, window, image_.class_index(ir_[fields.constructor].owner));
    }
    out_.emit(opcode::call, to, window, image_.routine_index(fields.constructor));
  }

  void compile(construct fields, ref /*node*/, reg /*to*/) {
    out_.emit(opcode::make_instance, receiver_, window_of(ir_[fields.values]), image_.class_index(constructed_));
  }

  void fill_captures(ref function, reg made) {
    word slot = 0;
    for (symbol const taken : image_.routines[closures_.routine_index(function)]->captures) {
      out_.emit(opcode::set_slot, made, home(taken), slot++, tag::function);
    }
  }

  void compile(lambda /*fields*/, ref node, reg to) {
    out_.emit(opcode::make_function, to, 0, closures_.routine_index(node));
    fill_captures(node, to);
  }

  /// Neighbours all exist before any captures another.
  void compile_local_functions(std::span<ref const> group) {
    for (ref const node : group) {
      auto const [function, definition] = ir_.as<local_function>(node);
      home(function) = out_.take();
      out_.emit(opcode::make_function, home(function), 0, closures_.routine_index(definition));
    }
    for (ref const node : group) {
      fill_captures(ir_.as<local_function>(node).value, home(ir_.as<local_function>(node).function));
    }
  }

  void compile(local_function /*fields*/, ref node, reg /*to*/) { compile_local_functions({&node, 1}); }

  void compile(function_ref fields, ref /*node*/, reg to) {
    if (ir_[fields.function].role == role::local_function) return out_.move(to, home(fields.function));
    out_.load(to, image_.function_constant(fields.function));
  }

  // Conditions.

  /// Jumps if the Boolean is `when`.
  void branch(ref node, bool when, label to) {
    reg const top = out_.top;
    position const outer = enter(node);
    if (ir_.is<boolean_literal>(node)) {
      if ((ir_.as<boolean_literal>(node).value == truth::yes) == when) out_.jump(to);
    } else if (ir_.is<and_>(node)) {
      branch_on_both(ir_.as<and_>(node).left, ir_.as<and_>(node).right, false, when, to);
    } else if (ir_.is<or_>(node)) {
      branch_on_both(ir_.as<or_>(node).left, ir_.as<or_>(node).right, true, when, to);
    } else if (ir_.is<is_null>(node)) {
      out_.jump(to, opcode::jump_tagged, operand(ir_.as<is_null>(node).value), tag::nullable, when);
    } else if (ir_.is<is_type>(node)) {
      test_type(ir_.as<is_type>(node), when, to);
    } else if (ir_.is<operation>(node) && ir_.as<operation>(node).id == op::boolean_not) {
      branch(ir_[ir_.as<operation>(node).operands][0], !when, to);
    } else if (ir_.is<operation>(node) && is_test(ir_.as<operation>(node).id)) {
      jump_on(ir_.as<operation>(node), when, to);
    } else {
      out_.jump(to, when ? opcode::jump_ne_to : opcode::jump_eq_to, checked_operand(node, type::boolean), 0);
    }
    out_.at = outer;
    out_.top = top;
  }

  /// The tag alone tells a generator's results apart.
  void test_type(is_type test, bool when, label to) {
    tag const kind = ir_[test.target].kind;
    if (kind == tag::value_result || kind == tag::done_result)
      return out_.jump(to, opcode::jump_tagged, operand(test.value), kind, when);
    out_.jump(to, opcode::jump_is, operand(test.value), test.target, when);
  }

  /// `left` alone decides if it is `decisive`.
  void branch_on_both(ref left, ref right, bool decisive, bool when, label to) {
    label const past = out_.new_label();
    branch(left, decisive, when == decisive ? to : past);
    branch(right, when, to);
    out_.bind(past);
  }

  void compile_truth(ref node, reg to) {
    label const no = out_.new_label(), end = out_.new_label();
    branch(node, false, no);
    out_.load(to, of_boolean(true));
    out_.jump(end);
    out_.bind(no);
    out_.load(to, of_boolean(false));
    out_.bind(end);
  }

  template <class Kind>
    requires mp::mp_contains<set<and_, or_, is_null, is_type>, Kind>::value
  void compile(Kind /*fields*/, ref node, reg to) {
    compile_truth(node, to);
  }

  closures closures_;
  std::vector<reg> homes_;
  symbol constructed_ = symbol::none;  ///< The class, in its constructor.
  reg receiver_ = 0;                   ///< In a constructor.
};

}  // namespace tempest::interp::detail
