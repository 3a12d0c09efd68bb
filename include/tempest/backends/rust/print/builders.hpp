// The by-name form of a public constructor: `CBuilder { required }.options().optional(value).build()`.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

inline bool translator::has_builder(symbol nominal) const {
  symbol const constructor = own_member(ir, nominal, role::constructor);
  return present(constructor) && is_public(ir, constructor) && ir[ir.definition_of(constructor).parameters].size() >= 2;
}

inline void translator::write_builder(symbol nominal) {
  symbol const constructor = own_member(ir, nominal, role::constructor);
  auto const parameters = ir[ir.definition_of(constructor).parameters];
  std::vector<symbol> required, optional;
  for (symbol const parameter : parameters)
    (ir[parameter].is(flags::optional) ? optional : required).push_back(parameter);
  auto const arguments = ir.types.arguments(ir[nominal].type);
  // A struct literal could not show a type parameter that no required field mentions.
  if (!std::ranges::all_of(arguments, [&](type argument) {
        return std::ranges::any_of(required, [&](symbol field) { return occurs_in(ir, argument, ir[field].type); });
      })) {
    return;
  }
  std::string const builder = derived_spelling(ir, names, {.suffix = "Builder"}, nominal);
  std::string const options = derived_spelling(ir, names, {.suffix = "Options"}, nominal);
  auto const open = [&](auto const&... head) { put(head..., " {"), out.open_block(); };
  auto const close = [&] { end_block(), line(), out.blank_lines(); };
  auto const open_struct = [&](std::string_view name) {
    line("#[derive(Clone)]");
    put("pub struct ", name), write_struct_generics(nominal), open();
  };
  auto const open_impl = [&](std::string_view name) {
    put("impl"), write_generics(nominal), put(' ', name), write_types("<", arguments, ">"), open();
  };
  auto const open_build = [&] {
    put("pub fn build(self)"), write_result(ir[nominal].type, ir[ir[constructor].type].bubbles != 0), open();
  };
  auto const build_from = [&](std::string_view holder) {
    open_build();
    put(nominal, "::new");
    separated("(", parameters.size(), ")", [&](std::size_t index) {
      put(ir[parameters[index]].is(flags::optional) ? "self." : holder, parameters[index]);
    });
    line(), close();
  };

  out.blank_lines();
  open_struct(builder);
  for (symbol const field : required) line("pub ", field, ": ", ir[field].type, ',');
  close();
  open_impl(builder);
  if (optional.empty()) return build_from("self."), close();
  open_build(), line("self.options().build()"), close();
  put("pub fn options(self) -> ", options), write_types("<", arguments, ">"), open();
  open(options);
  if (!required.empty()) line("_required: self,");
  for (symbol const field : optional) line(field, ": None,");
  close(), close(), close();

  open_struct(options);
  if (!required.empty()) put("_required: ", builder), write_types("<", arguments, ">"), line(',');
  for (symbol const field : optional) line(field, ": ", ir[field].type, ',');
  close();
  open_impl(options);
  for (symbol const field : optional) {
    type const held = ir.types.non_null(ir[field].type);
    put("pub fn ", field, ir.spelling(field) == "build" ? "_" : "", "(mut self, value: ");
    held == type::string ? fill("impl `ToArcString`") : put(held);
    open(") -> Self");
    line("self.", field, " = Some(value", held == type::string ? ".into_arc_string());" : ");");
    line("self"), close();
  }
  build_from("self._required."), close();
}

}  // namespace tempest::rust
