// A module's file: its variables, its declarations and its top level.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

inline constexpr std::string_view host_module_file = "_connected.rs";

inline void translator::write_variable(symbol variable) {
  type const held = ir[variable].type;
  owner_ = variable;
  begin_item(variable);
  write_doc(out, ir[ir.definition_of(variable).doc]);
  if (is_inlined(variable)) return line("const ", variable, ": ", held, " = ", literals_.at(variable), ';');
  std::string_view const storage = !ir[variable].is(flags::mutable_) ? "Constant"
                                   : is_scalar(held)                 ? "GlobalScalar"
                                                                     : "Global";
  put(mark::open, "static ", variable, ": ");
  use(storage);
  put('<', held, "> =", mark::gap);
  use(storage);
  line("::new(&", scope_.site.own_path(ir), "::support::INIT);", mark::close);
}

/// Whether a module has a `run_top_level`, in its product or for its tests.
inline bool has_top_level(store const& ir, symbol module, module_part part) {
  ref const body = ir.definition_of(module).body;
  return present(body) && std::ranges::any_of(ir[ir.as<block>(body).statements], [&](ref step) {
           bool const does_nothing = declares_with(ir, step, inlined) || ir.is<thread_bound>(step) ||
                                     (ir.is<let>(step) && !present(ir.as<let>(step).value));
           return !does_nothing && (part == module_part::tests || part_of(ir, step) == part);
         });
}

inline bool has_public_items(store const& ir, symbol module) {
  return std::ranges::any_of(ir.definition_of(module).members, [&](symbol id) {
    return part_of(ir, id) == module_part::product &&
           (is_nominal(ir[id].role) ? ir[id].is(trait::exposed) : ir[id].is(flags::exported));
  });
}

inline void translator::write_top_level(symbol module) {
  scope_.is_in_tests = !has_top_level(ir, module, module_part::product);
  if (scope_.is_in_tests && (scope_.site.is_guest || !has_top_level(ir, module, module_part::tests))) return;
  ref const body = ir.definition_of(module).body;
  owner_ = module;
  function_ = {type::void_, ir.has(body, effects::bubbles)};
  out.blank_lines();
  if (scope_.is_in_tests) line("#[cfg(test)]");
  put("pub(crate) fn run_top_level()");
  write_result(type::void_, function_.bubbles);
  begin_block();
  write_function_body(body);
  end_block_and_line();
}

inline void translator::write_declarations(module_contents const& found) {
  scope_.is_in_tests = found.part == module_part::tests;
  for (symbol const variable : found.variables) write_variable(variable);
  for (symbol const nominal : found.types) {
    owner_ = nominal;
    if (ir[nominal].role == role::class_) {
      write_class(plan_of(nominal));
    } else {
      write_interface(plan_of(nominal));
    }
  }
  for (symbol const function : found.functions) write_function(function);
  for (symbol const test : found.tests) write_test(test);
}

inline void translator::write_builders(module_contents const& product) {
  if (std::ranges::none_of(product.types, [&](symbol nominal) { return has_builder(nominal); })) return;
  scope_.start_builders();
  out.blank_lines();
  line("/// Constructors whose arguments are given by name.");
  begin_block("pub mod builders");
  for (symbol const nominal : product.types) {
    if (has_builder(nominal)) write_builder(nominal);
  }
  end_block();
}

/// It is written last, when the imports are known.
inline void translator::write_heading(module_plan const& plan, std::vector<std::string> const& children) {
  write_doc(out, ir[ir.definition_of(plan.id).doc], "//! ");
  out.blank_lines();
  if (std::ranges::count(plan.host_files, host_module_file, &embedded_file::path) != 0) line("mod _connected;");
  for (std::string const& child : children) line("pub mod ", module_identifier(child), ';');
  out.blank_lines();
  out.write_lines(scope_.spell_imports());
}

inline std::string translator::spell_module(crate_site site, module_plan const& plan,
                                            std::vector<std::string> const& children) {
  scope_.start_module(site, plan.id, children);
  if (is_std(ir, site.library) && ir.name_of(plan.id) == "temporal") scope_.re_export("Date");
  local_types_.clear();
  if (ref const body = ir.definition_of(plan.id).body; present(body)) {
    for (ref const step : ir[ir.as<block>(body).statements]) {
      if (declares_with(ir, step, inlined)) literals_[ir.as<let>(step).variable] = ir.as<let>(step).value;
      if (!ir.is<thread_bound>(step)) continue;
      for (type const each : ir[ir.as<thread_bound>(step).bound]) local_types_.insert(each);
    }
  }
  write_declarations(plan.product);
  write_top_level(plan.id);
  if (!site.is_guest) write_declarations(plan.tests);
  write_builders(plan.product);
  std::string const code = out.take();
  write_heading(plan, children);
  std::string const heading = out.take();
  return heading + (heading.empty() || code.empty() ? "" : "\n") + code;
}

}  // namespace tempest::rust
