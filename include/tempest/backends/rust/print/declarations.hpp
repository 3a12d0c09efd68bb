// Functions and tests.
#pragma once

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Starts an item of a module, or one more that belongs to the same declaration.
inline void translator::begin_item(symbol id) {
  out.blank_lines();
  if (ir[ir[id].owner].role == role::module && scope_.is_in_tests) line("#[cfg(test)]");
}

inline void translator::write_visibility(symbol id) {
  bool const is_hidden_function =
      ir[ir[id].owner].role == role::module && !is_nominal(ir[id].role) && !ir[id].is(flags::exported);
  put(is_exposed(id) && !is_hidden_function ? "pub " : "pub(crate) ");
}

inline void translator::write_steps_type(type generator) {
  fill("impl `Steps`<");
  put(ir.types.argument(generator), '>');
}

inline void translator::write_parameter(symbol parameter) {
  if (ir[parameter].is(trait::confined)) {
    locals_[parameter] = {.is_plain = true};
    put("mut ", parameter, ": ");
    return write_steps_type(ir[parameter].type);
  }
  type const declared = ir[parameter].type;
  passing const how = passing_of(ir, parameter);
  bool const is_text = is_sliced(declared) && (ir[parameter].is(trait::borrowed) || is_shared_late(parameter));
  bool const is_reference = how == passing::borrowed || ir[parameter].is(sliced);
  locals_[parameter] = {is_text ? holding::text : is_reference ? holding::reference : holding::place};
  put(how == passing::by_value && is_reassigned(parameter) ? "mut " : "", parameter, ": ");
  if (how == passing::by_value) return put(declared);
  if (how == passing::borrowed) {
    if (is_text) return put(declared == type::bytes ? "&[u8]" : "&str");
    if (ir[parameter].is(sliced)) return put("&[", ir.types.argument(declared), ']');
    return put('&', declared);
  }
  write_accepted(declared);
}

/// Turns each convertible parameter into what the body uses, but for the one that is only `returned`.
inline void translator::write_conversions(symbol function, symbol returned) {
  bool const is_hosts = !present(ir.definition_of(function).body);
  for (symbol const parameter : ir[ir.definition_of(function).parameters]) {
    bool const is_used = is_hosts || !ir[parameter].is(trait::unread) || is_reassigned(parameter);
    if (!is_used && !ir.spelling(parameter).starts_with('_')) line("let _ = ", parameter, ';');
    if (!is_used || passing_of(ir, parameter) != passing::convertible || parameter == returned ||
        is_shared_late(parameter))
      continue;
    put(is_reassigned(parameter) ? "let mut " : "let ", parameter, " = ");
    if (ir[parameter].is(sliced)) {
      put(parameter, ".as_items()");
    } else if (locals_[parameter].held == holding::text) {
      put(parameter, ir[parameter].type == type::bytes ? ".as_byte_slice()" : ".as_text()");
    } else {
      write_converted(ir[parameter].type, ir.spelling(parameter));
    }
    line(';');
  }
}

void translator::write_signature(symbol function, std::string_view spelled, auto const& write_one_parameter) {
  definition const& defined = ir.definition_of(function);
  auto const parameters = ir[defined.parameters];
  role const kind = ir[function].role;
  std::size_t const first = kind == role::function || kind == role::constructor ? 0 : 1;
  put("fn ", spelled);
  write_generics(function);
  separated("(", parameters.size() + first, ")", [&](std::size_t index) {
    if (index < first) {
      put("&self");
    } else {
      write_one_parameter(parameters[index - first]);
    }
  });
  write_member_result(function);
}

inline void translator::write_member_result(symbol function) {
  type_shape const& shape = ir[ir[function].type];
  if (ir[function].is(trait::makes_generator)) {
    put(" -> ");
    return write_steps_type(shape.result);
  }
  // Clippy takes an `eq` that plainly gives `bool` for a forgotten `PartialEq`, which `write_protocols` adds.
  if (ir.spelling(function) == "eq" && shape.result == type::boolean && shape.bubbles == 0)
    return fill(" -> `Boolean`");
  type const error = error_of(ir, function);
  if (ir[function].role != role::constructor) return write_result(shape.result, shape.bubbles != 0, error);
  if (shape.bubbles == 0) return put(" -> Self");
  fill(" -> `Result`<Self");
  if (present(error)) put(", ", error);
  put('>');
}

inline void translator::write_host_body(symbol function) {
  import_for_host(ir.attribute_of(function, "import.rust"));
  if (!host_call(function)) {
    auto const parameters = ir[ir.definition_of(function).parameters];
    put("_connected::", host_spelling(ir, names, function));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(function_.result == type::void_ && !function_.bubbles ? ";" : "");
}

inline void translator::write_function(symbol function) {
  definition const& defined = ir.definition_of(function);
  declaration const& declared = ir[function];
  bool const is_in_trait = is_instance_member(declared.role) && ir[declared.owner].role == role::interface;
  bool const is_constructor = declared.role == role::constructor;
  owner_ = function;
  function_ = {is_constructor ? ir[declared.owner].type : ir[declared.type].result, ir[declared.type].bubbles != 0};
  function_.error = error_of(ir, function);
  function_.gives_steps = declared.is(trait::makes_generator);
  if (present(defined.receiver)) {
    holding const of_method = is_in_trait ? holding::trait_self : holding::reference;
    locals_[defined.receiver] = {.held = is_constructor ? holding::place : of_method, .is_self = !is_constructor};
  }
  if (declared.is(closure_entry)) write_closure_entry(function);
  begin_item(function);
  if (declared.is(closure_entry)) {
    line("#[doc(hidden)]");
  } else {
    write_doc(out, ir, function);
  }
  if (!is_in_trait) write_visibility(function);
  write_signature(function, shared_name_of(function), [&](symbol parameter) { write_parameter(parameter); });
  if (is_in_trait && !present(defined.body)) return line(';');
  begin_block();
  ref const only = present(defined.body) ? sole_expression(defined.body) : ref::none;
  // Clippy refuses a `let` whose variable is only returned.
  symbol const read = variable_read_by(ir, only);
  bool const only_converts = ir[read].is(convertible) && ir[read].type == function_.result && !function_.bubbles;
  write_conversions(function, only_converts ? read : symbol::none);
  bool const gives_constant = is_inlined(read) && !ir.attribute_of(function, getter_attribute).empty();
  if (gives_constant || declared.is(starts_library)) line(scope_.site.own_path(ir), "::support::INIT.ensure();");
  if (only_converts) {
    write_converted(function_.result, ir.spelling(read));
    line();
  } else if (present(defined.body)) {
    write_function_body(defined.body);
  } else {
    write_host_body(function);
  }
  end_block_and_line();
}

inline void translator::write_test(symbol test) {
  ref const body = ir.definition_of(test).body;
  owner_ = test;
  function_ = {ir[ir[test].type].result, ir[ir[test].type].bubbles != 0};
  out.blank_lines();
  line("#[cfg(test)]");
  begin_block("pub(crate) fn ", ir.spelling(test), "()");
  use(function_.bubbles ? "run_bubbling_test" : "run_test");
  begin_block("(crate::init, ||");
  write_function_body(body);
  end_block();
  line(");");
  end_block_and_line();
}

}  // namespace tempest::rust
