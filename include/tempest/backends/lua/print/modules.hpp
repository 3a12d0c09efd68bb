// The text of one Lua file: a module, its twin or its tests.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <tempest/backends/lua/print/declarations.hpp>
#include <tempest/backends/lua/print/operations.hpp>
#include <tempest/backends/lua/print/statements.hpp>
#include <tempest/emit/host_code.hpp>

namespace tempest::lua {

/// A module's host file of this name is inlined. Its others are carried along.
inline constexpr std::string_view connected_file = "_connected.lua";

/// Whether it gives a module's variable a constant. Those go first, so that functions need no declaration ahead.
inline bool is_module_constant(store const& ir, ref step) {
  if (!ir.is<let>(step)) return false;
  auto const [variable, value] = ir.as<let>(step);
  return ir[ir[variable].owner].role == role::module && is_constant(ir, unconverted(ir, value));
}

inline written_file translator::write_file(file_plan const& plan) {
  module_contents const& contents = plan.contents;
  file_.start(plan);
  has_operators_ = plan.is_twin;
  notes_.is_silent = plan.is_twin;
  wants_operators_ = false;
  write_contents(contents);
  std::string const body = out.take();

  // Host code may look at its module's name.
  bool const has_twin = wants_operators_ && !plan.is_twin && contents.hosted.empty() && contents.is_product();
  if (contents.is_product()) write_doc(out, ir[ir.definition_of(contents.module).doc]);
  out.blank_lines();
  file_.write_heading(has_twin);
  return {out.take() + '\n' + body, has_twin};
}

inline void translator::write_contents(module_contents const& contents) {
  std::vector<ref> constants, rest;
  for (ref const step : contents.top_level) {
    std::vector<ref>& group = is_module_constant(ir, step) ? constants : rest;
    group.push_back(step);
  }
  write_top_level(contents.module, constants);
  for (symbol const id : contents.types) write_nominal(id);
  for (symbol const id : contents.types) write_cases(id);
  for (symbol const id : contents.functions) write_function(id);
  if (!contents.hosted.empty()) write_host_code(contents);
  out.blank_lines();
  write_top_level(contents.module, rest);
  for (symbol const id : contents.tests) write_test(id);
  out.blank_lines();
  line("return exports");
}

inline void translator::write_top_level(symbol module, std::span<ref const> steps) {
  start_body(module);
  frame_ = {.is_top_level = true};
  write_steps(steps);
}

/// It is not indented, as that would change its long strings.
inline void translator::write_host_code(module_contents const& contents) {
  std::string_view const text = inlined_host_code(ir, problems, contents.module, connected_file);
  for (symbol const id : contents.variables) file_.declare_early(id);
  if (text.find("temper") != std::string_view::npos) file_.uses_runtime = true;
  out.blank_lines();
  line("do -- ", connected_file);
  out.write_lines(text);
  line("host = _connected");
  line("end");
  for (symbol const id : contents.hosted) {
    if (!is_nominal(ir[id].role)) continue;
    put(file_.start_definition(id) ? "local " : "");
    line(id, " = host.", host_spelling(ir, naming, id));
    file_.publish(id);
  }
}

}  // namespace tempest::lua
