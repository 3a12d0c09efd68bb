// Calls, their arguments and failures, and closures.
#pragma once

#include <tempest/backends/rust/print/types.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// The value of a `Result`, with its bubble sent on. `write_attempt` takes the precedence that it needs.
void translator::sent_on(auto const& write_attempt) {
  if (function_.guard == 0) return write_attempt(prec::primary), put('?');
  fill("`or_break`!(");
  write_attempt(prec::lowest);
  put(", "), guard_label(body_label, function_.guard), put(')');
}

/// A call or an operation, with its bubble sent on.
inline void translator::checked(ref node, prec needed) {
  if (gives_steps(node)) return fill("`SafeGenerator`::from_steps("), attempt(node), put(')');
  if (!is_fallible(ir, node)) return attempt(node, needed);
  sent_on([&](prec level) { attempt(node, level); });
}

/// A call or an operation, as a `Result` if it is fallible.
inline void translator::attempt(ref node, prec needed) {
  if (ir.is<operation>(node)) return raw_operation(node, needed);
  if (ir.is<call>(node)) {
    auto const [callee, arguments, type_arguments] = ir.as<call>(node);
    return declared_call(callee, ref::none, arguments, type_arguments, type::none);
  }
  if (ir.is<new_>(node)) {
    auto const [constructor, arguments] = ir.as<new_>(node);
    return declared_call(constructor, ref::none, arguments, types::none, ir.type_of(node));
  }
  if (ir.is<call_method>(node)) {
    auto const [object, member, arguments, type_arguments] = ir.as<call_method>(node);
    type const instance = view_as(ir, ir.type_of(object), type_kind::nominal, ir[member].owner);
    return declared_call(member, object, arguments, type_arguments, instance);
  }
  auto const [callee, given] = ir.as<call_value>(node);
  {
    auto const guard = bracket(
        holding_of(callee) == holding::place && !is_read(ir, callee) ? prec::lowest : prec::primary, prec::primary);
    receiver(callee);
  }
  arguments(given);
}

inline std::string translator::member_name(symbol member, role as) const {
  return as == role::setter ? setter_spelling(ir, names, member) : std::string(ir.spelling(member));
}

/// Whether `receiver.member()` could mean a method of two traits.
inline bool translator::is_ambiguous(type receiver, symbol member) {
  std::uint8_t const known = ambiguities_.at(index_of(receiver), index_of(member));
  if (known != 0) return known == 2;
  word count =
      is_listed(
          "eq ne to_string to_owned clone_from clone_into deref fmt concrete identity answer class_id view type_id",
          ir.spelling(member))
          ? 1
          : 0;
  if (lies_deep(ir, ir[receiver].declared) && chains_.count_named(ir[member].name) == 1) return count != 0;
  for (type const above : ancestry(ir, receiver)) {
    count += is_interface(ir, above) && present(members_.find_like(ir[above].declared, member)) ? 1U : 0U;
  }
  ambiguities_(index_of(receiver), index_of(member)) = count > 1 ? 2 : 1;
  return count > 1;
}

/// Whether the arguments show Rust every type parameter of `generic`.
inline bool translator::is_inferable(symbol generic, symbol callee, list arguments) {
  auto const declared = ir.types.arguments(ir[callee].type);
  return std::ranges::all_of(ir[ir.definition_of(generic).type_parameters], [&](symbol parameter) {
    for (std::size_t index = 0; index < declared.size(); ++index) {
      if (occurs_in(ir, ir[parameter].type, declared[index]) && is_evident(ir[arguments][index])) return true;
    }
    return false;
  });
}

/// What stands before the name of a function or member. A call through a trait passes `object` as an argument.
inline void translator::callee_path(symbol callee, ref object, type instance, bool names_arguments) {
  symbol const owner = ir[callee].owner;
  if (present(object)) return put(scope_->declared(owner, trait_name), "::");
  put(owner);
  if (names_arguments) write_types("::<", ir.types.arguments(instance), ">");
  put("::");
}

inline void translator::declared_call(symbol callee, ref object, list arguments, types type_arguments, type instance) {
  symbol const owner = ir[callee].owner;
  bool const is_via_trait =
      present(object) && ir[owner].role == role::interface &&
      (ir[ir[ir.type_of(object)].declared].role == role::class_ || is_ambiguous(ir.type_of(object), callee));
  if (ir[owner].role == role::module) {
    put(callee);
  } else {
    bool const is_new = ir[callee].role == role::constructor;
    present(object) && !is_via_trait
        ? (receiver(object), put('.'))
        : callee_path(callee, object, instance, is_new && !is_inferable(owner, callee, arguments));
    ir[callee].role == role::setter ? put(member_name(callee, role::setter)) : put(ir.spelling(callee));
  }
  if (present(type_arguments) && !is_inferable(callee, callee, arguments)) write_types("::<", ir[type_arguments], ">");

  bindings const given = bindings_of(ir, instance, callee, type_arguments);
  auto const parameters = ir[ir.definition_of(callee).parameters];
  std::size_t const first = is_via_trait ? 1 : 0;
  separated("(", parameters.size() + first, ")", [&](std::size_t index) {
    if (index >= first) return pass(ir[arguments][index - first], parameters[index - first], given);
    holding_of(object) == holding::trait_self ? raw(object) : borrowed(object);
  });
  if (!nests_null(ir, ir[ir[callee].type].result, given)) return;
  fill(ir[ir[callee].type].bubbles != 0 ? ".map(`Option`::flatten)" : ".flatten()");
}

/// An owned value, for a place whose type is `declared` within a generic declaration.
inline void translator::across_nulls(ref value, type declared, bindings const& given) {
  if (!nests_null(ir, declared, given) || ir.is<null_literal>(value)) return expression(value);
  bool const is_certain = ir.is<some>(value) && ir.type_of(ir.as<some>(value).value) != type::any &&
                          ir[ir.type_of(ir.as<some>(value).value)].kind != type_kind::parameter;
  fill(is_certain ? "`Some`($0)" : "$.t0.map(`Some`)", value);
}

inline void translator::pass(ref argument, symbol parameter, bindings const& given) {
  if (ir[parameter].is(trait::confined)) return driven_value(argument);
  type const declared = ir[parameter].type;
  passing const how = passing_of(ir, parameter);
  if (how == passing::by_value) return across_nulls(argument, declared, given);
  if (how == passing::borrowed) return borrowed(argument, declared != type::string);
  if (ir.is<upcast>(argument) && !ir.types.is_nullable(declared) &&
      is_core(ir[ir.type_of(ir.as<upcast>(argument).value)].kind)) {
    argument = ir.as<upcast>(argument).value;
  }
  if (!ir[parameter].is(trait::borrowed)) return typed(argument);
  holding const held = holding_of(argument);
  held == holding::value                              ? typed(argument)
  : held == holding::buffer && !is_read(ir, argument) ? raw(argument)
                                                      : borrowed(argument);
}

/// The function operand of an operation, which does not outlive it.
inline void translator::callback(ref function, bool folds) {
  if (is_closure(ir, function)) return closure(function, false, folds);
  bool const is_unary = ir.types.arguments(ir.type_of(function)).size() == 1;
  fill(folds ? "`function`::on_fold($0)" : is_unary ? "`function`::on_item($0)" : "`function`::on_pair($0)", function);
}

/// If `body` only hands these parameters, as they are held, to one function: writes that function's name.
inline bool translator::forwarded(std::span<symbol const> parameters, ref body, bool bubbles) {
  if (!ir.is<call, operation>(body) || is_fallible(ir, body) != bubbles) return false;
  auto const arguments = ir[list{ir.words_of(body)[1]}];
  auto const are_passed = [&](auto const& is_lent) {
    for (std::size_t index = 0; index < parameters.size() && arguments.size() == parameters.size(); ++index) {
      bool const is_reference = locals_.at(parameters[index]).held == holding::reference;
      bool const is_coerced =
          is_reference && (ir[parameters[index]].type == type::string || is_copy(ir, ir[parameters[index]].type));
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
    return are_passed([&](std::size_t /*index*/) { return operand_letters[index_of(id)][0] == 'b'; }) &&
           (fill(how.text.substr(0, how.text.find("$("))), true);
  }
  auto const [callee, given, type_arguments] = ir.as<call>(body);
  auto const declared = ir[ir.definition_of(callee).parameters];
  bool const converts = std::ranges::any_of(
      declared, [&](symbol each) { return ir[each].is(convertible) || ir[each].is(trait::confined); });
  if (present(type_arguments) || converts || ir[callee].is(trait::makes_generator) ||
      !are_passed([&](std::size_t index) { return passing_of(ir, declared[index]) == passing::borrowed; })) {
    return false;
  }
  if (ir[ir[callee].owner].role != role::module) put(ir[callee].owner, "::");
  return put(callee), true;
}

/// A stored closure owns what it captures and is given. Any other borrows both, but for the total of a fold.
inline void translator::closure(ref node, bool is_stored, bool folds) {
  capturing const marked = closure_of(ir, node);
  auto const whole = ir.as<lambda>(marked.function);
  auto const parameters = ir[whole.parameters];
  type_shape const& shape = ir[ir.type_of(node)];
  auto const is_lent = [&](std::size_t index) { return !is_stored && !(folds && index == 0); };
  for (std::size_t index = 0; index < parameters.size(); ++index)
    locals_[parameters[index]] = {is_lent(index) ? holding::reference : holding::place};
  ref const only = sole_expression(whole.body);
  if (present(only) && ir.type_of(only) == shape.result && forwarded(parameters, only, shape.bubbles != 0)) return;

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
    gives ? typed(only) : expression(only);
  } else {
    write_result(shape.result, shape.bubbles != 0);
    put(" {");
    out.open_block();
    for (symbol const parameter : copied) {
      is_copy(ir, ir[parameter].type) ? line("let mut ", parameter, " = *", parameter, ';')
                                      : line("let mut ", parameter, " = ", parameter, ".clone();");
    }
    function_body(whole.body);
    end_block();
  }
  targets = outer_targets;
  function_ = outer;
}

inline void translator::write(capturing node, ref at, prec needed) {
  std::vector<std::pair<ref, local_state>> outer;
  for (ref const read : ir[node.captured]) {
    local_state const state = locals_.at(variable_read_by(ir, read));
    if (!is_copy(ir, ir.type_of(read)) && !state.is_plain) outer.emplace_back(read, state);
  }
  bool const is_step = node.is_step == truth::yes;
  std::size_t const arity = ir.types.arguments(ir.type_of(at)).size();
  auto const guard = bracket(outer.empty() && arity <= max_aliased_arity ? prec::primary : prec::conditional, needed);
  if (!outer.empty()) put('{'), out.open_block();
  for (auto const& [read, state] : outer) {
    symbol const captured = variable_read_by(ir, read);
    bool const is_cursor = std::ranges::count(ir[node.driven], captured) != 0;
    put(is_cursor ? "let mut " : "let ", ir[captured].role == role::receiver ? names.receiver : ir.spelling(captured));
    fill(is_cursor ? " = `Cursor`::new($0);" : " = $0;", read);
    line();
    locals_[captured] = {.is_plain = is_cursor};
  }
  if (!is_step) {
    arity <= max_aliased_arity ? (use("function"), put("::fn", static_cast<char>('0' + arity), '('))
                               : fill("`Arc`::new(");
  }
  closure(at, true);
  if (!is_step) put(')');
  if (arity > max_aliased_arity) put(" as ", ir.type_of(at));
  for (auto const& [read, state] : outer) locals_[variable_read_by(ir, read)] = state;
  if (!outer.empty()) line(), end_block();
}

}  // namespace tempest::rust
