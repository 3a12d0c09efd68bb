// Replaces what `ownership` leaves by standard nodes, which panic where one of its claims is false.
//
//     let a = f(); let borrowed b = a.name; g(move a); log(b);
//  => var moved = false; let a = f(); let b = a.name;
//     g({ if (moved) panic; moved = true; a }); log({ if (moved) panic; b });
//
// It checks moves, borrowed locals, and the traits `confined` and `unread`. With one thread, and no addresses, the
// interpreter cannot tell whether `one_thread`, `thread_bound`, `no_identity`, `quiet` or `unshared` is true.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/loans.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest::interp::detail {

class ownership_checker {
 public:
  explicit ownership_checker(store& ir) : ir_(ir), make_(ir) {}

  ref add_checks(symbol owner, ref body) {
    walk(ir_, body, search::for_kinds<move_>(), [&](ref node) {
      if (ir_.is<move_>(node)) add_flag(ir_.as<move_>(node).variable);
    });
    return visit_function(ir_.definition_of(owner).parameters, body);
  }

 private:
  struct local_state {
    symbol flag = symbol::none;    ///< True while its value has been moved away.
    symbol lender = symbol::none;  ///< The variable that owns the value which it borrows.
    word closures = 0;             ///< How many closures surround its declaration.
    word stored_closures = 0;      ///< How many of those have copies of what they capture.
  };

  /// Takes any conversion for a view, so that it suits every target.
  static ref whole_of_any_view(store const& ir, ref node, symbol owner) {
    if (ir.is<upcast, downcast, some>(node)) return converted_value(ir, node);
    return ir.is<operation>(node) ? subject_of(ir, ir.as<operation>(node)) : whole_of_part(ir, node, owner);
  }

  void add_flag(symbol variable) {
    if (!present(locals_.at(variable).flag))
      locals_[variable].flag = make_.fresh("moved", type::boolean, flags::mutable_);
  }

  ref fault(symbol variable, std::string_view what) {
    std::string const message = "a pass's claim is false: `" + std::string(ir_.name_of(variable)) + "` ";
    return make_(panic{ir_.names.intern(message + std::string(what))}, type::never);
  }

  void declare(symbol variable, std::vector<ref>& steps) {
    locals_[variable].closures = closures_;
    locals_[variable].stored_closures = stored_closures_;
    if (symbol const flag = locals_[variable].flag; present(flag))
      steps.push_back(make_.bind(flag, make_.boolean(false)));
  }

  /// A stored closure reads its own copy of a captured variable, which no move outside it affects.
  void check_not_moved(symbol owner, symbol reader, std::string_view what, std::vector<ref>& steps) {
    local_state const state = locals_.at(owner);
    if (!present(state.flag) || state.stored_closures != stored_closures_) return;
    steps.push_back(make_.branch(make_.read(state.flag), fault(reader, what)));
  }

  ref visit_read(ref node, bool is_in_place) {
    symbol const variable = variable_read_by(ir_, node);
    local_state const state = locals_.at(variable);
    std::vector<ref> steps;
    if (ir_[variable].is(trait::unread)) steps.push_back(fault(variable, "is read"));
    if (ir_[variable].is(trait::confined) && !is_in_place) steps.push_back(fault(variable, "is confined, and escapes"));
    check_not_moved(variable, variable, "is used after its move", steps);
    check_not_moved(state.lender, variable, "is used after the move of what it borrows from", steps);
    if (ir_.is<move_>(node)) {
      if (ir_[variable].is(trait::borrowed) || state.closures != closures_)
        steps.push_back(fault(variable, "is moved, and does not own its value"));
      steps.push_back(make_.write(state.flag, make_.boolean(true)));
    }
    return steps.empty() ? node : make_(block{ir_.sequence(steps), make_.read(variable)}, ir_.type_of(node));
  }

  /// For the subject of an operation, a callback or a callee, which goes no further.
  ref visit_in_place(ref node) {
    make_.at = ir_.position_of(node);
    if (is_read(ir_, node)) return visit_read(node, true);
    if (is_closure(ir_, node)) return visit_closure(node, false);
    if (!ir_.is<upcast>(node)) return visit(node);
    return map_children(ir_, node, [&](ref value) { return visit_in_place(value); });
  }

  ref visit_function(symbols parameters, ref body) {
    std::vector<ref> steps;
    for (symbol const parameter : ir_[parameters]) declare(parameter, steps);
    return after(steps, visit(body));
  }

  ref after(std::vector<ref> steps, ref statement) {
    if (steps.empty()) return statement;
    steps.push_back(statement);
    return make_.statements(steps);
  }

  ref visit_closure(ref node, bool is_stored) {
    capturing const closure = closure_of(ir_, node);
    std::vector<ref> steps;
    for (ref const read : ir_[closure.captured])
      steps.push_back(visit_read(read, !is_stored || closure.is_step == truth::yes));
    auto const [parameters, body] = ir_.as<lambda>(closure.function);
    ++closures_;
    stored_closures_ += is_stored ? 1 : 0;
    ref const function = with_field<"body", lambda>(ir_, closure.function, visit_function(parameters, body));
    stored_closures_ -= is_stored ? 1 : 0;
    --closures_;
    return steps.empty() ? function : make_(block{ir_.sequence(steps), function}, ir_.type_of(node));
  }

  void add_let(ref node, std::vector<ref>& steps) {
    auto const [variable, value] = ir_.as<let>(node);
    if (ir_[variable].is(trait::borrowed) && present(value)) {
      loan const found = loan_of(ir_, value, whole_of_any_view);
      if (found.lasts == lifespan::changing || found.lasts == lifespan::statement)
        steps.push_back(fault(variable, "borrows a value that may be replaced"));
      symbol const root = variable_read_by(ir_, found.root);
      locals_[variable].lender = present(locals_.at(root).lender) ? locals_.at(root).lender : root;
    }
    bool const is_called_closure = ir_[variable].is(trait::confined) && is_closure(ir_, value);
    ref const checked =
        map_children(ir_, node, [&](ref part) { return is_called_closure ? visit_in_place(part) : visit(part); });
    declare(variable, steps);
    steps.push_back(checked);
  }

  ref visit_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    for (ref const step : ir_[statements]) {
      if (ir_.is<let>(step)) {
        add_let(step, steps);
      } else if (!ir_.is<thread_bound>(step)) {
        steps.push_back(visit(step));
      }
    }
    return make_.rebuild(node, block{ir_.sequence(steps), present(value) ? visit(value) : value});
  }

  /// The flag of a `for_` loop's variable is declared in front of the loop, and that of an item afresh at each turn.
  ref visit_loop(ref node) {
    std::vector<ref> before, each_turn;
    if (ir_.is<for_>(node) && present(ir_.as<for_>(node).start))
      declare(ir_.as<let>(ir_.as<for_>(node).start).variable, before);
    if (ir_.is<for_range, for_each>(node)) declare(field<"variable", for_range, for_each>(ir_, node), each_turn);
    ref const sequence = ir_.is<for_each>(node) ? ir_.as<for_each>(node).sequence : ref::none;
    node = map_children(ir_, node, [&](ref part) { return part == sequence ? visit_in_place(part) : visit(part); });
    return after(before, with_field<"body", loop_kinds>(ir_, node, after(each_turn, body_of_loop(ir_, node))));
  }

  ref visit_operation(ref node) {
    auto const [id, operands] = ir_.as<operation>(node);
    std::size_t const count = ir_[operands].size();
    std::size_t seen = 0;
    return map_children(ir_, node, [&, id = id](ref operand) {
      ++seen;
      bool const is_in_place = (seen == 1 && works_in_place(id)) || (seen == count && takes_callback(id));
      return is_in_place ? visit_in_place(operand) : visit(operand);
    });
  }

  ref visit(ref node) {
    make_.at = ir_.position_of(node);
    if (is_read(ir_, node)) return visit_read(node, false);
    if (is_closure(ir_, node)) return visit_closure(node, true);
    if (ir_.is<block>(node)) return visit_block(node);
    if (ir_.is<operation>(node)) return visit_operation(node);
    if (is_loop(ir_, node)) return visit_loop(node);
    bool is_callee = ir_.is<call_value>(node);
    ref const checked = map_children(
        ir_, node, [&](ref part) { return std::exchange(is_callee, false) ? visit_in_place(part) : visit(part); });
    symbol const flag = ir_.is<assign>(node) ? locals_.at(ir_.as<assign>(node).variable).flag : symbol::none;
    return present(flag) ? make_.statements({checked, make_.write(flag, make_.boolean(false))}) : checked;
  }

  store& ir_;
  factory make_;
  symbol_map<local_state> locals_;
  word closures_ = 0, stored_closures_ = 0;
};

inline bool has_ownership_traits(store const& ir) {
  for (word index = 1; index < ir.symbol_count(); ++index) {
    declaration const& declared = ir[symbol{index}];
    if (declared.is(trait::borrowed) || declared.is(trait::confined) || declared.is(trait::unread)) return true;
  }
  return false;
}

inline void check_ownership_claims(store& ir) {
  ownership_checker checker(ir);
  search const wanted = has_ownership_traits(ir) ? search::everything() : search::for_kinds(ownership_kinds{});
  rewrite_bodies(ir, wanted, [&](symbol owner, ref body) {
    bool has_claims = false;
    walk(ir, body, wanted, [&](ref node) {
      has_claims =
          has_claims || ir.is<move_, capturing, thread_bound>(node) || !ir[variable_read_by(ir, node)].traits.empty();
    });
    return has_claims ? checker.add_checks(owner, body) : body;
  });
}

}  // namespace tempest::interp::detail
