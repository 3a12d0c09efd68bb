// Lua's functions, lambdas and top levels.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

inline void translator::start_body(symbol owner) {
  ref const body = ir.definition_of(owner).body;
  has_hot_loops_ = ir[owner].is(trait::has_hot_loops);
  closures_.scan(ir, body);
  held_.clear();
  tries_ = 0;
  notes.start(body);
}

inline void translator::top_level(symbol module, std::span<ref const> steps) {
  start_body(module);
  frame_ = {.is_top_level = true};
  sequence(steps);
}

inline void translator::function(symbol id, bool drops_self) {
  definition const& defined = ir.definition_of(id);
  start_body(id);
  parameter_list(ir[defined.parameters], drops_self);
  frame inner{.parameters = ir[defined.parameters],
              .body = defined.body,
              .is_public = is_public(ir, id),
              .is_hot = ir[id].is(trait::hot)};
  if (ir[id].role == role::constructor) inner.constructs = ir[id].owner;
  is_cold_ = ir[id].role == role::test;
  if (present(defined.body)) {
    function_body(inner);
  } else {
    host_body(id);
  }
  is_cold_ = false;
  line();
}

inline void translator::parameter_list(std::span<symbol const> parameters, bool drops_self) {
  std::size_t const first = drops_self ? 1 : 0;
  separated("(", parameters.size() + first, ")", [&](std::size_t index) {
    if (index < first) return put('_');
    put(parameters[index - first]);
  });
}

/// Whether a caller may give `nil` for a parameter that has no default, and the body could hand that on.
inline bool translator::takes_nil(symbol parameter) const {
  declaration const& declared = ir[parameter];
  if (!ir.types.is_nullable(declared.type) || !(declared.is(flags::optional) || frame_.is_public)) return false;
  auto const steps = steps_of(frame_.body);
  auto const is_default = [&](ref step) {
    return ir.is<let>(step) && ir[first_symbol(ir, step)].name == declared.name;
  };
  return std::none_of(steps.begin(), steps.end(), is_default) && mentions(ir, frame_.body, parameter);
}

/// After the parameters, and up to the `end`.
inline void translator::function_body(frame inner) {
  auto const steps = steps_of(inner.body);
  if (steps.empty()) return put(" end");
  frame const outer = std::exchange(frame_, inner);
  out.open_block();
  for (symbol const parameter : inner.parameters) {
    if (takes_nil(parameter)) {
      put(parameter, " = ");
      stored(factory(ir).read(parameter));
      line();
      if (!ir[parameter].is(flags::mutable_)) never_nil_.insert(parameter);
    }
    notes.after_binding(parameter);
  }
  sequence(steps);
  if (present(inner.constructs) && !ir.is<construct>(steps.back()) && can_complete(ir, inner.body)) line("return self");
  out.close_block();
  put("end");
  frame_ = outer;
}

/// Gives one value, however many the host's function does.
inline void translator::host_body(symbol id) {
  bool const gives = ir[ir[id].type].result != type::void_;
  out.open_block();
  put(gives ? "return (" : "");
  if (host_call(id)) {
    file->add_host_import(ir.attribute_of(id, "import.lua"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    file->uses_host = true;
    put("host.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { stored(factory(ir).read(parameters[index])); });
  }
  line(gives ? ")" : "");
  out.close_block();
  put("end");
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  constexpr word tallest_on_one_line = 3;
  auto const guard = bracket(prec::number, needed);
  auto const steps = steps_of(node.body);
  put("function");
  parameter_list(ir[node.parameters], false);
  ref const value = steps.size() == 1 && ir.is<return_>(steps[0]) ? ir.as<return_>(steps[0]).value : ref::none;
  if (!present(value) || ir.height_of(without_wrap(ir, value)) > tallest_on_one_line) {
    return function_body({.parameters = ir[node.parameters], .body = node.body, .is_hot = true});
  }
  frame const outer = std::exchange(frame_, {.is_hot = true});
  put(mark::open, mark::gap, "return ", value, mark::outward_gap, mark::close, "end");
  frame_ = outer;
}

/// Declares each of some neighbouring functions that an earlier one mentions.
inline void translator::declare_ahead(std::span<ref const> functions) {
  std::vector<symbol> mentioned, ahead;
  for (ref const step : functions) {
    auto const [id, value] = ir.as<local_function>(step);
    if (std::find(mentioned.begin(), mentioned.end(), id) != mentioned.end()) ahead.push_back(id);
    std::vector<symbol> const used = free_locals(ir, value);
    mentioned.insert(mentioned.end(), used.begin(), used.end());
  }
  for (symbol const id : ahead) {
    declared_ahead_.insert(id);
    line("local ", id);
  }
}

inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  write_doc(out, ir[ir.definition_of(node.function).doc]);
  put(declared_ahead_.contains(node.function) ? "function " : "local function ", node.function);
  parameter_list(ir[parameters], false);
  function_body({.parameters = ir[parameters], .body = body, .is_hot = true});
  line();
}

}  // namespace tempest::lua
