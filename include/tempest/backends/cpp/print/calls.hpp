// C++'s calls, and its functions as values.
#pragma once

#include <algorithm>
#include <utility>

#include <tempest/backends/cpp/print/expressions.hpp>

namespace tempest::cpp {

/// The callee if its optional parameters have defaults in C++, as those of a host's class need not; else none.
inline symbol if_it_has_defaults(store const& ir, symbol callee) {
  return ir[ir[callee].owner].is(flags::connected) ? symbol::none : callee;
}

inline void translator::write(call node, ref /*at*/, prec needed) {
  if (inline_call(node, needed)) return;
  auto const is_number = [&](ref value) { return is_scalar(ir, ir.type_of(value)); };
  bool const is_bare = ir[ir[node.callee].owner].owner == scope.library() && !scope.is_hidden(node.callee);
  // Argument-dependent lookup must not find another function.
  if (is_bare && !std::ranges::all_of(ir[node.arguments], is_number) &&
      (is_generic(ir, frame_.function) || scope.may_have_namesake(node.callee))) {
    write_namespace(scope.library());
  }
  put(node.callee);
  write_type_arguments(node.type_arguments);
  arguments(node.arguments, if_it_has_defaults(ir, node.callee));
}

inline void translator::write(call_method node, ref /*at*/, prec /*needed*/) {
  bool const sheds_const = !ir[node.member].is(const_member) && ir[node.member].role != role::field &&
                           is_receiver(ir, node.receiver) && !frame_.has_self && ir[frame_.function].is(const_member);
  if (sheds_const) {
    put("core::writable(this)->");
  } else {
    write_object(node.receiver, node.member);
  }
  if (present(node.type_arguments) && is_generic(ir, frame_.function)) put("template ");
  write_own_name(node.member);
  write_type_arguments(node.type_arguments);
  // An override need not keep a parameter optional.
  bool const is_own = ir[ir.type_of(node.receiver)].declared == ir[node.member].owner && !ir.is<upcast>(node.receiver);
  arguments(node.arguments, is_own ? if_it_has_defaults(ir, node.member) : symbol::none);
}

inline void translator::write(call_value node, ref /*at*/, prec /*needed*/) {
  write_callback(node.callee, prec::primary);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  write_struct(ir.type_of(at));
  if (is_value_record(ir, ir.type_of(at))) {
    auto const values = ir[node.arguments];
    return separated("{", values.size(), "}", [&](std::size_t index) { write_kept(values[index]); });
  }
  put("::make");
  arguments(node.arguments, if_it_has_defaults(ir, node.constructor));
}

/// A value that needs no `std::function` round it if it is a function, and that is not kept if it is a closure.
inline void translator::write_callback(ref node, prec needed) {
  if (is_closure(ir, node)) return write_closure(node, true);
  if (!ir.is<function_ref>(node)) return expression(node, needed);
  put(ir.as<function_ref>(node).function);
  write_type_arguments(ir.as<function_ref>(node).type_arguments);
}

/// A `std::function` copies its closure, so one is shared if it holds others.
inline void translator::write_stored_closure(ref node) {
  capturing const marked = closure_of(ir, node);
  auto const holds_closure = [&](ref captured) { return may_hold_closures(ir, ir.type_of(captured)); };
  if (marked.is_step == truth::yes || std::ranges::none_of(ir[marked.captured], holds_closure)) {
    return write_closure(node, false);
  }
  put("core::shared_closure<");
  write_signature_type(ir.type_of(node));
  put(">(");
  write_closure(node, false);
  put(')');
}

inline void translator::write_closure(ref node, bool is_borrowed) {
  capturing const marked = closure_of(ir, node);
  auto const [declared, body] = ir.as<lambda>(marked.function);
  auto const parameters = ir[declared];
  auto const captured = ir[marked.captured];
  frame const outer = frame_;
  jump_targets const outer_targets = std::exchange(targets, {});
  frame_.constructs = false;
  put('[');
  if (!captured.empty()) put(is_borrowed ? '&' : '=');
  if (!is_borrowed && !frame_.has_self &&
      std::ranges::any_of(captured, [&](ref read) { return is_receiver(ir, read); })) {
    put(", self = core::share(this)");
    shares_itself.insert(scope.nominal());
    frame_.has_self = true;
  }
  put("](");
  for (symbol const& parameter : parameters) {
    if (&parameter != parameters.data()) put(", ");
    if (ir[parameter].is(flags::mutable_)) {
      put(ir[parameter].type);
    } else {
      write_parameter_type(ir[parameter].type, true);
    }
    write_parameter_name(parameter);
  }
  put(marked.is_step == truth::yes ? ") mutable" : ")");
  if (type const result = ir[ir.type_of(node)].result; result != type::void_) put(" -> ", result);
  put(" {");
  out.open_block();
  write_body(declared, body);
  out.close_block();
  put('}');
  targets = outer_targets;
  frame_ = outer;
}

}  // namespace tempest::cpp
