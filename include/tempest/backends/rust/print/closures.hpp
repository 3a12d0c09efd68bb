// Closures, and what they capture.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/backends/rust/print/types.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// The function operand of an operation, which does not outlive it.
inline void translator::write_callback(ref function, bool folds) {
  if (is_closure(ir, function)) return write_closure(function, false, folds);
  bool const is_unary = ir.types.arguments(ir.type_of(function)).size() == 1;
  fill(folds ? "`function`::on_fold($0)" : is_unary ? "`function`::on_item($0)" : "`function`::on_pair($0)", function);
}

/// If `body` only hands these parameters, as they are held, to one function: writes that function's name.
inline bool translator::try_function_name(std::span<symbol const> parameters, ref body, bool bubbles) {
  if (!ir.is<call, operation>(body) || is_fallible(ir, body) != bubbles || present(error_of(ir, body))) return false;
  auto const arguments = ir[ir.is<call>(body) ? ir.as<call>(body).arguments : ir.as<operation>(body).operands];
  auto const are_passed = [&](auto const& is_lent) {
    for (std::size_t index = 0; index < parameters.size() && arguments.size() == parameters.size(); ++index) {
      bool const is_reference = locals_.at(parameters[index]).held == holding::reference;
      bool const is_coerced =
          is_reference && (is_sliced(ir[parameters[index]].type) || is_copy(ir, ir[parameters[index]].type));
      if (!is_read_of(ir, arguments[index], parameters[index]) || is_lent(index) != is_reference || is_coerced)
        return false;
    }
    return arguments.size() == parameters.size();
  };
  if (ir.is<operation>(body)) {
    op const id = ir.as<operation>(body).id;
    op_spelling const& how = operations[index_of(id)].how;
    bool const is_function =
        how.shape == op_spelling::form::function || (how.text.starts_with('`') && how.text.ends_with("$)"));
    if (!is_function || holding_of(body) != holding::value || parameters.size() != 1 || is_local(ir.type_of(body)))
      return false;
    if (!are_passed([&](std::size_t /*index*/) { return operand_letters[index_of(id)][0] == 'b'; })) return false;
    fill(how.text.substr(0, how.text.find("$(")));
    return true;
  }
  auto const [callee, given, type_arguments] = ir.as<call>(body);
  auto const declared = ir[ir.definition_of(callee).parameters];
  bool const converts = std::ranges::any_of(declared, [&](symbol each) {
    return ir[each].is(convertible) || ir[each].is(sliced) || ir[each].is(trait::confined);
  });
  if (present(type_arguments) || converts || ir[callee].is(closure_entry) || is_written_in_line(ir, callee) ||
      ir[callee].is(trait::makes_generator) ||
      !are_passed([&](std::size_t index) { return passing_of(ir, declared[index]) == passing::borrowed; })) {
    return false;
  }
  if (ir[ir[callee].owner].role != role::module) put(ir[callee].owner, "::");
  put(callee);
  return true;
}

/// A stored closure owns what it captures and is given. Any other borrows both, but for the total of a fold.
inline void translator::write_closure(ref node, bool is_stored, bool folds) {
  capturing const marked = closure_of(ir, node);
  auto const whole = ir.as<lambda>(marked.function);
  auto const parameters = ir[whole.parameters];
  type_shape const& shape = ir[ir.type_of(node)];
  auto const is_lent = [&](std::size_t index) { return !is_stored && !(folds && index == 0); };
  for (std::size_t index = 0; index < parameters.size(); ++index)
    locals_[parameters[index]] = {is_lent(index) ? holding::reference : holding::place};
  ref const only = sole_expression(whole.body);
  if (present(only) && ir.type_of(only) == shape.result && try_function_name(parameters, only, shape.bubbles != 0))
    return;

  std::vector<symbol> copied;
  put(is_stored && present(marked.captured) ? "move |" : "|");
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    symbol const parameter = parameters[index];
    bool const is_mutable = ir[parameter].is(trait::changed);
    bool const is_matched = is_lent(index) && is_copy(ir, ir[parameter].type) && !is_mutable;
    if (is_lent(index) && is_mutable) copied.push_back(parameter);
    if (is_matched || is_mutable) locals_[parameter] = {};
    put(index == 0 ? "" : ", ", is_matched ? "&" : is_mutable && !is_lent(index) ? "mut " : "", parameter);
    if (is_stored) put(": ", ir[parameter].type);
  }
  put('|');

  function_state const outer = std::exchange(function_, {shape.result, shape.bubbles != 0});
  jump_targets const outer_targets = std::exchange(targets, {});
  bool const gives = shape.result != type::void_;
  if (present(only) && copied.empty() && shape.bubbles == 0 && !ir.has(only, effects::statement) &&
      (gives || ir.type_of(only) == type::void_)) {
    put(' ');
    if (gives) {
      write_typed(only);
    } else {
      expression(only);
    }
  } else {
    write_result(shape.result, shape.bubbles != 0);
    begin_block();
    for (symbol const parameter : copied) {
      if (is_copy(ir, ir[parameter].type)) {
        line("let mut ", parameter, " = *", parameter, ';');
      } else {
        line("let mut ", parameter, " = ", parameter, ".clone();");
      }
    }
    write_function_body(whole.body);
    end_block();
  }
  targets = outer_targets;
  function_ = outer;
}

/// Unless `is_shared`, it is a plain closure and not an `Arc`.
inline void translator::write_capturing(capturing node, ref at, prec needed, bool is_shared) {
  std::vector<std::pair<ref, local_state>> outer;
  for (ref const read : ir[node.captured]) {
    local_state const state = locals_.at(variable_read_by(ir, read));
    if (!is_copy(ir, ir.type_of(read)) && !state.is_plain) outer.emplace_back(read, state);
  }
  std::size_t const arity = ir.types.arguments(ir.type_of(at)).size();
  auto const guard = bracket(outer.empty() && arity <= max_aliased_arity ? prec::primary : prec::conditional, needed);
  if (!outer.empty()) {
    put('{');
    out.open_block();
  }
  for (auto const& [read, state] : outer) {
    symbol const captured = variable_read_by(ir, read);
    bool const is_cursor = std::ranges::count(ir[node.driven], captured) != 0;
    put(is_cursor ? "let mut " : "let ", ir[captured].role == role::receiver ? names.receiver : ir.spelling(captured));
    fill(is_cursor ? " = `Cursor`::new($0);" : " = $0;", read);
    line();
    locals_[captured] = {.is_plain = is_cursor};
  }
  if (is_shared) {
    if (arity <= max_aliased_arity) {
      use("function");
      put("::fn", static_cast<char>('0' + arity), '(');
    } else {
      fill("`Arc`::new(");
    }
  }
  write_closure(at, true);
  if (is_shared) put(')');
  if (arity > max_aliased_arity) put(" as ", ir.type_of(at));
  for (auto const& [read, state] : outer) locals_[variable_read_by(ir, read)] = state;
  if (!outer.empty()) {
    line();
    end_block();
  }
}

}  // namespace tempest::rust
