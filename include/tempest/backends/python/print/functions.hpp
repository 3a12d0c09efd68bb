// Python's functions and top levels.
#pragma once

#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::start_body(symbol owner) {
  ref const body = body_ = ir.definition_of(owner).body;
  is_cold_ = !ir[owner].is(trait::has_hot_loops);
  narrowed_names_.clear();
  captures_.analyse(ir.has(body, effects::closes) ? body : ref::none);
}

inline void translator::top_level(symbol module, std::span<ref const> steps) {
  start_body(module);
  frame_ = {.serial = ++frame_count_};
  auto const scope = open_branch();
  sequence(steps);
  rebound_.clear();
}

inline void translator::function(symbol id, bool has_self) {
  definition const& defined = ir.definition_of(id);
  auto const parameters = ir[defined.parameters];
  bool const constructs = ir[id].role == role::constructor;
  std::size_t const hidden = hiding_builtins.size();
  start_body(id);
  replace_lone_parameters(id, ir[id].type);
  signature(ir.spelling(id), has_self || present(defined.receiver), parameters, constructs, {}, ir[ir[id].type].result);
  if (constructs) {
    for (symbol const parameter : parameters) hiding_builtins.push_back(ir.spelling(parameter));
  }
  function_body(id, parameters, defined.body);
  hiding_builtins.resize(hidden);
}

inline void translator::signature(std::string_view name, bool has_self, std::span<symbol const> parameters,
                                  bool takes_keywords, std::span<symbol const> bound_values, type result) {
  file->use("annotations");
  bool is_first = true;
  auto const item = [&](auto const&... parts) {
    if (std::exchange(is_first, false)) {
      put(mark::open, mark::inward);
    } else {
      put(',', mark::gap);
    }
    put(parts...);
  };
  std::size_t required = parameters.size();
  while (required != 0 && ir[parameters[required - 1]].is(flags::optional)) --required;
  put("def ", name, '(');
  if (has_self) item("self");
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    item(parameters[index], ": ", ir[parameters[index]].type, index < required ? "" : " = None");
  }
  if (!parameters.empty() && !takes_keywords) item('/');
  if (!bound_values.empty()) item('*');
  for (symbol const value : bound_values) item(value, ": ", ir[value].type, " = ", value);
  if (!is_first) put(mark::outward_list, mark::close);
  put(") -> ", result, ':');
}

inline void translator::function_body(symbol id, std::span<symbol const> parameters, ref body) {
  bool const repeats = ir[id].role == role::local_function || ir[id].is(trait::hot);
  frame const outer = std::exchange(frame_, {.depth = frame_.depth + 1, .serial = ++frame_count_, .is_hot = repeats});
  std::size_t const bindings = rebound_.size();
  auto const scope = open_branch();
  for (symbol const parameter : parameters) declare(parameter);
  out.open_block();
  write_docstring(out, ir[ir[id].role == role::test ? ir[id].name : ir.definition_of(id).doc]);
  if (present(body)) {
    outer_variables(body);
    auto steps = ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>(&body, 1);
    if (!steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value)) {
      steps = steps.first(steps.size() - 1);
    }
    sequence(steps);
  } else if (ir[id].is(flags::connected)) {
    host_body(id);
  } else if (out.is_block_empty()) {
    line("...");
  }
  close_block();
  for (; rebound_.size() > bindings; rebound_.pop_back()) bound_in_[rebound_.back().first] = rebound_.back().second;
  frame_ = outer;
}

inline void translator::host_body(symbol id) {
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

/// `global` and `nonlocal`, for the variables from outside that a function assigns.
inline void translator::outer_variables(ref body) {
  std::vector<std::string_view> names[2];
  assigned_.clear();
  auto const visit = [&](auto const& again, ref node) -> void {
    if (!ir.has(node, effects::assigns | effects::writes) && !ir.is<coroutine>(node)) return;
    if (!ir.is<assign>(node)) return ir.for_children(node, [&](ref child) { again(again, child); });
    symbol const variable = ir.as<assign>(node).variable;
    if (!assigned_.insert(variable)) return;
    if (ir[variable].role != role::variable) {
      word const home = depths_.at(variable);
      if (home != 0 && home <= frame_.depth) names[home == 1 ? 0 : 1].push_back(ir.spelling(variable));
    } else if (ir[variable].is(flags::private_)) {
      names[0].push_back(file->private_static(variable));
    } else if (file->declares(variable)) {
      names[0].push_back(ir.spelling(variable));
    }
  };
  visit(visit, body);
  for (auto const& group : names) {
    if (group.empty()) continue;
    put(&group == names ? "global " : "nonlocal ");
    for (std::string_view const& name : group) put(&name == group.data() ? "" : ", ", name);
    line();
  }
}

/// The turns of a loop share their variables, so a function takes those that it captures by value.
inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  std::vector<symbol> values;
  for (symbol const captured : captures_.of(node.value)) {
    bool const is_own = depths_.at(captured) == frame_.depth + 1;
    if (is_own && captures_.is_declared_in_loop(captured) && !captures_.is_assigned(captured))
      values.push_back(captured);
  }
  word const spacing = frame_.depth == 0 && frame_.loops == 0 ? 2 : 1;
  out.blank_lines(spacing);
  declare(node.function);
  replace_lone_parameters(node.function, ir.type_of(node.value));
  signature(ir.spelling(node.function), false, ir[parameters], false, values, ir[ir.type_of(node.value)].result);
  function_body(node.function, ir[parameters], body);
  out.blank_lines(spacing);
}

inline void translator::write(coroutine node, ref /*at*/, prec /*needed*/) {
  if (!ir.has(node.body, effects::pauses)) line("yield from ()");
  sequence(ir[ir.as<block>(node.body).statements]);
}

}  // namespace tempest::python
