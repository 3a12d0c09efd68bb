// Python's functions and top levels.
#pragma once

#include <span>
#include <string>
#include <utility>

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

/// The statements of a function's body, whether or not that is a coroutine.
inline std::span<ref const> steps_of(store const& ir, ref body) {
  return ir[ir.as<block>(ir.is<coroutine>(body) ? ir.as<coroutine>(body).body : body).statements];
}

inline void translator::write_top_level(std::span<ref const> steps) {
  for (ref const step : steps) {
    if (ir.is<local_function>(step)) out.blank_lines(2);
    statement(step);
    if (ir.is<local_function>(step)) out.blank_lines(2);
  }
}

inline void translator::write_function(symbol id, bool has_self) {
  definition const& defined = ir.definition_of(id);
  write_signature(id, has_self || present(defined.receiver), defined.parameters, symbols::none);
  write_body(id, defined.parameters, defined.body);
}

inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  auto const steps = steps_of(ir, body);
  bool const has_lists = !steps.empty() && ir.is<outer_variables>(steps.front());
  out.blank_lines();
  write_signature(node.function, false, parameters,
                  has_lists ? ir.as<outer_variables>(steps.front()).copied : symbols::none);
  write_body(node.function, parameters, body);
  out.blank_lines();
}

inline void translator::write_signature(symbol id, bool has_self, symbols parameters, symbols copied) {
  put("def ", ir.spelling(id));
  write_parameters({has_self, parameters, ir[id].role == role::constructor || ir[id].is(takes_keywords), copied});
  put(" -> ", ir[ir[id].type].result, ':');
}

inline void translator::write_parameters(parameter_list const& given) {
  file->use("annotations");
  bool is_first = true;
  auto const write_item = [&](auto const&... parts) {
    if (std::exchange(is_first, false)) {
      put(mark::open, mark::inward);
    } else {
      put(',', mark::gap);
    }
    put(parts...);
  };
  auto const all = ir[given.parameters];
  std::size_t required = all.size();
  while (required != 0 && ir[all[required - 1]].is(flags::optional)) --required;
  put('(');
  if (given.has_self) write_item("self");
  for (std::size_t index = 0; index < all.size(); ++index) {
    write_item(all[index], ": ", ir[all[index]].type, index < required ? "" : " = None");
  }
  if (!all.empty() && !given.takes_keywords) write_item('/');
  if (present(given.copied)) write_item('*');
  for (symbol const value : ir[given.copied]) write_item(value, ": ", ir[value].type, " = ", value);
  if (!is_first) put(mark::outward_list, mark::close);
  put(')');
}

inline void translator::write_body(symbol id, symbols parameters, ref body) {
  write_function_block(parameters, [&] {
    write_doc(id);
    guarding().write_parameters(id);
    if (ir[id].is(narrows_self)) write_self_as_union();
    if (present(body)) {
      write_steps(body);
    } else if (ir[id].is(flags::connected)) {
      write_host_body(id);
    } else if (out.is_block_empty()) {
      line("...");
    }
  });
}

/// After `isinstance`, mypy has lost the type arguments of `self`.
inline void translator::write_self_as_union() {
  type const whole = ir[nominal].type;
  fill("if `typing`.TYPE_CHECKING:");
  out.open_block();
  if (present(ir[whole].arguments)) {
    fill("self = `cast`(");
    write_quoted_type(whole);
    line(", self)  # noqa: PLW0642");
  } else {
    fill("assert `isinstance`(self, ");
    line(whole, ')');
  }
  out.close_block();
}

inline void translator::write_steps(ref body) {
  for (ref const step : ir.is<block>(body) ? steps_of(ir, body) : std::span<ref const>(&body, 1)) {
    bool const is_implied = ir.is<return_>(step) && !present(ir.as<return_>(step).value);
    if (!is_implied) statement(step);
  }
}

inline void translator::write_doc(symbol id) {
  write_docstring(out, ir[id].role == role::test ? std::string(ir.name_of(id)) : docstring_of(ir, id));
}

inline void translator::write_host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id)) {
    file->add_host_import(ir.attribute_of(id, "import.py"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put("_connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line();
}

/// Only a `yield` makes a function a generator.
inline void translator::write(coroutine node, ref /*at*/, prec /*needed*/) {
  if (!ir.has(node.body, effects::pauses)) line("yield from ()");
  statements(node.body);
}

inline void translator::write(outer_variables node, ref /*at*/, prec /*needed*/) {
  write_name_list("global ", node.globals);
  write_name_list("nonlocal ", node.nonlocals);
}

/// It leaves out the variables of other files, which are assigned through their modules.
inline void translator::write_name_list(std::string_view keyword, symbols variables) {
  for (symbol const id : ir[variables]) {
    if (ir[ir[id].owner].role != role::module || file->declares(id)) put(std::exchange(keyword, ", "), id);
  }
  if (!out.at_line_start()) line();
}

}  // namespace tempest::python
