// C#'s functions and methods, from the result type on.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include <tempest/backends/csharp/print/statements.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::csharp {

/// The trailing `optional` ones default to null.
inline void translator::write_parameters(symbols parameters, type signature, collection_form form) {
  auto const all = ir[parameters];
  auto const held = ir.types.arguments(signature);
  std::size_t required = all.size();
  while (required != 0 && ir[all[required - 1]].is(flags::optional)) --required;
  separated("(", all.size(), ")", [&](std::size_t index) {
    write_type(held[index], form);
    put(' ', all[index]);
    if (index >= required) put(" = ", null_spelling(holding_of(ir, held[index])));
  });
}

inline void translator::write_signature(symbol id, symbols parameters, collection_form form) {
  if (ir[id].role == role::constructor) {
    put(ir.spelling(ir[id].owner));
  } else {
    put(ir[ir[id].type].result, ' ', ir.spelling(id));
  }
  write_own_type_arguments(id);
  write_parameters(parameters, ir[id].type, form);
  write_constraints(id);
}

inline void translator::write_function(symbol id, lambda code) {
  symbol const outer = std::exchange(current_function_, id);
  open_type_parameters(id);
  write_signature(id, code.parameters, {});
  write_body(id, code.body);
  close_type_parameters(id);
  current_function_ = outer;
}

inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  out.blank_lines();
  write_comment(out, ir[ir.definition_of(node.function).doc], {.prefix = "// "});
  write_function(node.function, ir.as<lambda>(node.value));
  out.blank_lines();
}

inline void translator::write_overloads(symbol id, std::string_view modifiers) {
  auto const held = ir.types.arguments(ir[id].type);
  auto const takes = [&](type_kind kind) {
    return std::ranges::any_of(held, [&](type each) { return ir[each].kind == kind; });
  };
  if (!ir[id].is(trait::exposed) || !(takes(type_kind::listed) || takes(type_kind::mapped))) return;
  symbols const parameters = ir.definition_of(id).parameters;
  file.uses_runtime = true;
  open_type_parameters(id);
  for (collection_form const form : overload_forms) {
    if (form.listed == "[]" && !takes(type_kind::listed)) continue;
    out.blank_lines();
    put(modifiers);
    write_signature(id, parameters, form);
    put(mark::open, " =>", mark::gap, ir[id].role == role::method ? "this." : "", id);
    write_own_type_arguments(id);
    separated("(", held.size(), ")",
              [&](std::size_t index) { put(ir[parameters][index], overload_views.spelling_of(ir[held[index]].kind)); });
    line(';', mark::close);
  }
  close_type_parameters(id);
}

inline void translator::write_own_copy_or_null(type held, std::string_view value) {
  put(value, " is null ? null : ");
  write_own_copy(held, value);
}

inline ref translator::short_body(symbol id, ref body) const {
  auto const is_copied = [&](symbol parameter) { return ir[parameter].is(trait::copied); };
  if (std::ranges::any_of(ir[ir.definition_of(id).parameters], is_copied)) return ref::none;
  ref const only = sole_expression(body);
  return ir.has(only, effects::closes) ? ref::none : only;
}

inline void translator::write_body(symbol id, ref body) {
  if (ref const only = short_body(id, body); present(only)) {
    return line(mark::open, " =>", mark::gap, only, ';', mark::close);
  }
  bool const outer = std::exchange(is_iterator_, false);
  open_brace();
  for (symbol const parameter : ir[ir.definition_of(id).parameters]) {
    if (!ir[parameter].is(trait::copied)) continue;
    put(parameter, " = ");
    write_own_copy(ir[parameter].type, ir.spelling(parameter));
    line(';');
  }
  if (!present(body)) {
    write_host_body(id);
  } else {
    auto const steps = ir[ir.as<block>(body).statements];
    bool const ends_idly =
        !steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value);
    for (ref const step : steps.first(steps.size() - (ends_idly ? 1 : 0))) statement(step);
  }
  close_brace();
  is_iterator_ = outer;
}

inline void translator::write_host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (!try_write_host_call(id, "import.csharp")) {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put(stem_of(ir, ir.enclosing(id, role::module)), "Connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

}  // namespace tempest::csharp
