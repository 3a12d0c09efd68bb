// Calls, their arguments and their failures.
#pragma once

#include <tempest/backends/rust/print/types.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// The value of a `Result`, with its `error` sent on. `write_result_of` takes the precedence that it needs.
void translator::send_bubble_on(type error, auto const& write_result_of) {
  if (!present(function_.guard)) {
    write_result_of(prec::primary);
    // `?` widens an error by itself.
    bool const widens = !present(function_.error) || (present(error) && is_subtype(ir, error, function_.error));
    if (!widens) write_error_mapping(error, function_.error);
    return put('?');
  }
  fill(function_.guard_takes_error ? "`or_break_with_error`!(" : "`or_break`!(");
  write_result_of(prec::lowest);
  put(", '", ir.spelling(function_.guard), ')');
}

/// A call or an operation, with its bubble sent on.
inline void translator::write_checked(ref node, prec needed) {
  if (gives_steps(node)) {
    fill("`SafeGenerator`::from_steps(");
    write_attempt(node);
    return put(')');
  }
  if (!is_fallible(ir, node)) return write_attempt(node, needed);
  send_bubble_on(error_of(ir, node), [&](prec level) { write_attempt(node, level); });
}

/// A call or an operation, as a `Result` if it is fallible.
inline void translator::write_attempt(ref node, prec needed) {
  if (ir.is<operation>(node)) return write_operation(node, needed);
  if (ir.is<call>(node)) {
    if (inline_call(ir.as<call>(node), needed)) return;
    auto const [callee, arguments, type_arguments] = ir.as<call>(node);
    return write_declared_call(callee, ref::none, arguments, type_arguments, type::none);
  }
  if (ir.is<new_>(node)) {
    auto const [constructor, arguments] = ir.as<new_>(node);
    return write_declared_call(constructor, ref::none, arguments, types::none, ir.type_of(node));
  }
  if (ir.is<call_method>(node)) {
    auto const [object, member, arguments, type_arguments] = ir.as<call_method>(node);
    type const instance = view_as(ir, ir.type_of(object), type_kind::nominal, ir[member].owner);
    return write_declared_call(member, object, arguments, type_arguments, instance);
  }
  auto const [callee, given] = ir.as<call_value>(node);
  {
    auto const guard = bracket(
        holding_of(callee) == holding::place && !is_read(ir, callee) ? prec::lowest : prec::primary, prec::primary);
    receiver(callee);
  }
  arguments(given);
}

/// The host's pattern may use it twice.
inline void translator::inline_argument(ref node) {
  bool const outer = std::exchange(function_.may_repeat, true);
  write_typed(node, prec::primary);
  function_.may_repeat = outer;
}

inline std::string translator::member_name(symbol member, role as) const {
  return as == role::setter ? setter_spelling(ir, names, member) : std::string(ir.spelling(member));
}

/// The name by which it takes function values that are already shared.
inline std::string translator::shared_name_of(symbol function) const {
  if (ir[function].is(closure_entry)) return derived_spelling(ir, names, shared_form_name, function);
  return member_name(function, ir[function].role);
}

/// Whether `receiver.member()` could mean a method of two traits.
inline bool translator::is_ambiguous(type receiver, symbol member) {
  if (std::optional<bool> const known = ambiguities_.at(index_of(receiver), index_of(member))) return *known;
  word count = is_listed(trait_methods, ir.spelling(member)) ? 1 : 0;
  if (lies_deep(ir, ir[receiver].declared) && chains_.count_named(ir[member].name) == 1) return count != 0;
  for (type const above : ancestry(ir, receiver)) {
    count += is_interface(ir, above) && present(members_.find_like(ir[above].declared, member)) ? 1U : 0U;
  }
  ambiguities_(index_of(receiver), index_of(member)) = count > 1;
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
inline void translator::write_callee_path(symbol callee, ref object, type instance, bool names_arguments) {
  symbol const owner = ir[callee].owner;
  if (present(object)) return put(scope_.mention(owner, trait_name), "::");
  put(owner);
  if (names_arguments) write_types("::<", ir.types.arguments(instance), ">");
  put("::");
}

inline void translator::write_declared_call(symbol callee, ref object, list arguments, types type_arguments,
                                            type instance) {
  symbol const owner = ir[callee].owner;
  auto const parameters = ir[ir.definition_of(callee).parameters];
  auto const wants_closure = [&](std::size_t index) {
    return accepting_for(ir, ir[parameters[index]].type) == accepting::closure;
  };
  bool has_function_value = false, has_literal = false;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (wants_closure(index)) (is_closure(ir, ir[arguments][index]) ? has_literal : has_function_value) = true;
  }
  bool const calls_shared_form = ir[callee].is(closure_entry) && has_function_value;
  bool const gives_plain_closures = ir[callee].is(closure_entry) && !has_function_value;
  // A handle's own method would take only plain closures.
  bool const is_via_trait =
      present(object) && ir[owner].role == role::interface &&
      (has_literal || has_function_value || ir[ir[ir.type_of(object)].declared].role == role::class_ ||
       is_ambiguous(ir.type_of(object), callee));
  if (ir[owner].role == role::module) {
    put(calls_shared_form ? scope_.mention(callee, shared_form_name) : scope_.mention(callee));
  } else {
    bool const is_new = ir[callee].role == role::constructor;
    if (present(object) && !is_via_trait) {
      receiver(object);
      put('.');
    } else {
      write_callee_path(callee, object, instance, is_new && !is_inferable(owner, callee, arguments));
    }
    put(calls_shared_form ? shared_name_of(callee) : member_name(callee, ir[callee].role));
  }
  if (present(type_arguments) && !is_inferable(callee, callee, arguments)) write_types("::<", ir[type_arguments], ">");

  bindings const given = bindings_of(ir, instance, callee, type_arguments);
  std::size_t const first = is_via_trait ? 1 : 0;
  separated("(", parameters.size() + first, ")", [&](std::size_t index) {
    if (gives_plain_closures && wants_closure(index)) {
      ref const closure = ir[arguments][index];
      return write_capturing(closure_of(ir, closure), closure, prec::lowest, false);
    }
    if (index >= first) return write_argument(ir[arguments][index - first], parameters[index - first], given);
    if (holding_of(object) == holding::trait_self) {
      write_raw(object);
    } else {
      write_borrowed(object);
    }
  });
  if (!nests_null(ir, ir[ir[callee].type].result, given)) return;
  fill(ir[ir[callee].type].bubbles != 0 ? ".map(`Option`::flatten)" : ".flatten()");
}

/// An owned value, for a place whose type is `declared` within a generic declaration.
inline void translator::write_across_nulls(ref value, type declared, bindings const& given) {
  if (!nests_null(ir, declared, given) || ir.is<null_literal>(value)) return expression(value);
  bool const is_certain = ir.is<some>(value) && ir.type_of(ir.as<some>(value).value) != type::any &&
                          ir[ir.type_of(ir.as<some>(value).value)].kind != type_kind::parameter;
  fill(is_certain ? "`Some`($0)" : "$.t0.map(`Some`)", value);
}

inline void translator::write_argument(ref argument, symbol parameter, bindings const& given) {
  if (ir[parameter].is(trait::confined)) return write_driven_value(argument);
  type const declared = ir[parameter].type;
  passing const how = passing_of(ir, parameter);
  if (how == passing::by_value) return write_across_nulls(argument, declared, given);
  if (how == passing::borrowed && ir[parameter].is(sliced)) return write_slice(argument);
  if (how == passing::borrowed) return write_borrowed(argument, !is_sliced(declared));
  if (ir.is<upcast>(argument) && is_core(ir[declared].kind) && !ir.types.is_nullable(declared) &&
      is_core(ir[ir.type_of(ir.as<upcast>(argument).value)].kind)) {
    argument = ir.as<upcast>(argument).value;
  }
  if (!ir[parameter].is(trait::borrowed) && !ir[parameter].is(sliced)) return write_typed(argument);
  holding const held = holding_of(argument);
  if (held == holding::value || (ir[parameter].is(sliced) && is_moved(argument))) {
    write_typed(argument);
  } else if (held == holding::buffer && !is_read(ir, argument)) {
    write_raw(argument);
  } else {
    write_borrowed(argument);
  }
}

}  // namespace tempest::rust
