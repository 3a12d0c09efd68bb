// Functions, tests, module variables, and whole modules.
#pragma once

#include <tempest/backends/rust/passes/access.hpp>
#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

inline constexpr std::string_view host_module_file = "_connected.rs";

inline bool has_host_module(store const& ir, symbol module) {
  return std::ranges::any_of(host_files_of(ir, module, ".rs"),
                             [](embedded_file file) { return file.path == host_module_file; });
}

/// Whether it is a `let` of a scalar literal, and so a `const`.
inline bool is_constant_variable(store const& ir, ref step) {
  if (!ir.is<let>(step)) return false;
  auto const [variable, value] = ir.as<let>(step);
  return ir[variable].role == role::variable && !ir[variable].is(flags::mutable_) && is_scalar(ir[variable].type) &&
         is_constant(ir, value);
}

/// Starts an item of a module, or one more that belongs to the same declaration.
inline void translator::begin_item(symbol id) {
  out.blank_lines();
  if (ir[ir[id].owner].role == role::module && scope_->is_in_tests) line("#[cfg(test)]");
}

inline void translator::write_visibility(symbol id) {
  bool const is_hidden_function =
      ir[ir[id].owner].role == role::module && !is_nominal(ir[id].role) && !ir[id].is(flags::exported);
  put(exposed_.has(id) && !is_hidden_function ? "pub " : "pub(crate) ");
}

inline void translator::write_steps(type generator) { fill("impl `Steps`<"), put(ir.types.argument(generator), '>'); }

inline void translator::write_parameter(symbol parameter) {
  if (ir[parameter].is(trait::confined)) {
    locals_[parameter] = {.is_plain = true};
    return put("mut ", parameter, ": "), write_steps(ir[parameter].type);
  }
  type const declared = ir[parameter].type, inner = ir.types.non_null(declared);
  passing const how = passing_of(ir, parameter);
  bool const is_text = declared == type::string && ir[parameter].is(trait::borrowed);
  locals_[parameter] = {is_text ? holding::text : how == passing::borrowed ? holding::reference : holding::place};
  put(how == passing::by_value && is_reassigned(parameter) ? "mut " : "", parameter, ": ");
  if (how == passing::by_value) return put(declared);
  if (how == passing::borrowed) return is_text ? put("&str") : put('&', declared);
  if (inner != declared) fill("`Option`<");
  fill(inner == type::string               ? "impl `ToArcString`"
       : ir[inner].kind == type_kind::list ? "impl `ToList`"
                                           : "impl `ToListed`");
  write_types("<", ir.types.arguments(inner), ">");
  if (inner != declared) put('>');
}

/// Turns each convertible parameter into what the body uses.
inline void translator::write_conversions(symbol function) {
  bool const is_hosts = !present(ir.definition_of(function).body);
  for (symbol const parameter : ir[ir.definition_of(function).parameters]) {
    bool const is_used = is_hosts || !ir[parameter].is(trait::unread) || is_reassigned(parameter);
    if (!is_used && !ir.spelling(parameter).starts_with('_')) line("let _ = ", parameter, ';');
    if (!is_used || passing_of(ir, parameter) != passing::convertible) continue;
    type const inner = ir.types.non_null(ir[parameter].type);
    std::string_view const conversion = locals_[parameter].held == holding::text ? "as_text"
                                        : inner == type::string                  ? "into_arc_string"
                                        : ir[inner].kind == type_kind::list      ? "into_list"
                                                                                 : "into_listed";
    put(is_reassigned(parameter) ? "let mut " : "let ", parameter, " = ", parameter);
    inner == ir[parameter].type ? line('.', conversion, "();") : line(".map(|given| given.", conversion, "());");
  }
}

inline void translator::write_signature(symbol function) {
  definition const& defined = ir.definition_of(function);
  auto const parameters = ir[defined.parameters];
  role const kind = ir[function].role;
  std::size_t const first = kind == role::function || kind == role::constructor ? 0 : 1;
  put("fn ", member_name(function, kind));
  write_generics(function);
  separated("(", parameters.size() + first, ")",
            [&](std::size_t index) { index < first ? put("&self") : write_parameter(parameters[index - first]); });
  write_member_result(function);
}

inline void translator::write_member_result(symbol function) {
  type_shape const& shape = ir[ir[function].type];
  if (ir[function].is(trait::makes_generator)) return put(" -> "), write_steps(shape.result);
  // Clippy takes an `eq` that plainly gives `bool` for a forgotten `PartialEq`, which `write_protocols` adds.
  if (ir.spelling(function) == "eq" && shape.result == type::boolean && shape.bubbles == 0)
    return fill(" -> `Boolean`");
  if (ir[function].role != role::constructor) return write_result(shape.result, shape.bubbles != 0);
  fill(shape.bubbles != 0 ? " -> `Result`<Self>" : " -> Self");
}

inline void translator::write_host_body(symbol function) {
  if (std::string_view const lines = ir.attribute_of(function, "import.rust"); !lines.empty())
    scope_->import_as_written(lines);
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
  function_.gives_steps = declared.is(trait::makes_generator);
  if (present(defined.receiver)) {
    holding const of_method = is_in_trait ? holding::trait_self : holding::reference;
    locals_[defined.receiver] = {.held = is_constructor ? holding::place : of_method, .is_self = !is_constructor};
  }
  begin_item(function);
  write_doc(out, ir[defined.doc]);
  if (!is_in_trait) write_visibility(function);
  write_signature(function);
  if (is_in_trait && !present(defined.body)) return line(';');
  put(" {");
  out.open_block();
  write_conversions(function);
  if (ref const only = present(defined.body) ? sole_expression(defined.body) : ref::none;
      is_read(ir, only) && is_inlined(variable_read_by(ir, only)) &&
      !ir.attribute_of(function, getter_attribute).empty()) {
    line(site_.own_path(ir), "::support::INIT.ensure();");
  }
  present(defined.body) ? function_body(defined.body) : write_host_body(function);
  end_block();
  line();
}

inline void translator::write_test(symbol test) {
  ref const body = ir.definition_of(test).body;
  owner_ = test;
  function_ = {ir[ir[test].type].result, ir[ir[test].type].bubbles != 0};
  out.blank_lines();
  line("#[cfg(test)]");
  put("pub(crate) fn ", ir.spelling(test), "() {");
  out.open_block();
  use(function_.bubbles ? "run_bubbling_test" : "run_test");
  put("(crate::init, || {");
  out.open_block();
  function_body(body);
  end_block();
  line(");");
  end_block();
  line();
}

inline void translator::write_variable(symbol variable) {
  type const held = ir[variable].type;
  owner_ = variable;
  begin_item(variable);
  write_doc(out, ir[ir.definition_of(variable).doc]);
  if (is_inlined(variable)) return line("const ", variable, ": ", held, " = ", inlined_.at(variable), ';');
  std::string_view const storage = !ir[variable].is(flags::mutable_) ? "Constant"
                                   : is_scalar(held)                 ? "GlobalScalar"
                                                                     : "Global";
  put(mark::open, "static ", variable, ": "), use(storage), put('<', held, "> =", mark::gap), use(storage);
  line("::new(&", site_.own_path(ir), "::support::INIT);", mark::close);
}

inline bool translator::has_top_level(symbol module, module_part part) const {
  ref const body = ir.definition_of(module).body;
  return present(body) && std::ranges::any_of(ir[ir.as<block>(body).statements], [&](ref step) {
           bool const is_idle = is_constant_variable(ir, step) || ir.is<thread_bound>(step) ||
                                (ir.is<let>(step) && !present(ir.as<let>(step).value));
           return !is_idle && part_of(ir, step) <= part;
         });
}

inline bool translator::has_public_items(symbol module) const {
  return std::ranges::any_of(ir.definition_of(module).members, [&](symbol id) {
    return part_of(ir, id) == module_part::product &&
           (is_nominal(ir[id].role) ? exposed_.has(id) : ir[id].is(flags::exported));
  });
}

inline void translator::write_top_level(symbol module) {
  scope_->is_in_tests = !has_top_level(module, module_part::product);
  if (scope_->is_in_tests && (site_.is_guest || !has_top_level(module, module_part::tests))) return;
  ref const body = ir.definition_of(module).body;
  owner_ = module;
  function_ = {type::void_, ir.has(body, effects::bubbles)};
  out.blank_lines();
  if (scope_->is_in_tests) line("#[cfg(test)]");
  put("pub(crate) fn run_top_level()");
  write_result(type::void_, function_.bubbles);
  put(" {");
  out.open_block();
  function_body(body);
  end_block();
  line();
}

inline std::string translator::module_text(crate_site site, module_plan const& plan,
                                           std::vector<std::string> const& children) {
  symbol const module = plan.id;
  site_ = site;
  local_types_.clear();
  scope_.emplace(ir, site, module, children);
  if (is_std(ir, site.library) && ir.name_of(module) == "temporal") scope_->re_export("Date");
  if (ref const body = ir.definition_of(module).body; present(body)) {
    ir.for_children(body, [&](ref step) {
      if (is_constant_variable(ir, step)) inlined_[ir.as<let>(step).variable] = ir.as<let>(step).value;
      if (!ir.is<thread_bound>(step)) return;
      for (type const each : ir[ir.as<thread_bound>(step).bound]) local_types_.insert(each);
    });
  }
  std::vector<symbol> built;
  for (module_part const part : {module_part::product, module_part::tests}) {
    if (part == module_part::tests && site.is_guest) break;
    scope_->is_in_tests = part == module_part::tests;
    module_contents const& found = part == module_part::tests ? plan.tests : plan.product;
    for (symbol const variable : found.variables) write_variable(variable);
    for (symbol const nominal : found.types) {
      owner_ = nominal;
      ir[nominal].role == role::class_ ? write_class(nominal) : write_interface(nominal);
      if (part == module_part::product && has_builder(nominal)) built.push_back(nominal);
    }
    for (symbol const function : found.functions) write_function(function);
    if (part == module_part::product) write_top_level(module);
    for (symbol const test : found.tests) write_test(test);
  }
  if (!built.empty()) {
    scope_->is_in_tests = false;
    scope_->is_in_builders = true;
    out.blank_lines();
    line("/// Constructors whose arguments are given by name.");
    put("pub mod builders {");
    out.open_block();
    for (symbol const nominal : built) write_builder(nominal);
    end_block();
  }
  std::string const code = out.take();
  write_doc(out, ir[ir.definition_of(module).doc], "//! ");
  out.blank_lines();
  if (has_host_module(ir, module)) line("mod _connected;");
  if (present(ir[module].name)) {
    for (std::string const& child : children) line("pub mod ", module_identifier(child), ';');
  }
  out.blank_lines();
  out.write_lines(scope_->imports());
  std::string const heading = out.take();
  return heading + (heading.empty() || code.empty() ? "" : "\n") + code;
}

}  // namespace tempest::rust
