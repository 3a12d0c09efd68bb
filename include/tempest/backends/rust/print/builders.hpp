// The by-name form of a public constructor: `CBuilder { required }.options().optional(value).build()`.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Whether a type that an embedder spells stands in it. The module of builders lacks the imports for that.
inline bool names_host_type(store const& ir, type of) {
  if (!present(of)) return false;
  return is_written_in_line(ir, ir[of].declared) || names_host_type(ir, ir[of].result) ||
         std::ranges::any_of(ir.types.arguments(of), [&](type part) { return names_host_type(ir, part); });
}

inline bool translator::has_builder(symbol nominal) const {
  symbol const constructor = own_member(ir, nominal, role::constructor);
  // A value record's own literal names its fields.
  if (is_value_record(ir, nominal) || names_host_type(ir, ir[constructor].type)) return false;
  return present(constructor) && is_public(ir, constructor) && ir[ir.definition_of(constructor).parameters].size() >= 2;
}

inline void translator::write_builder(symbol nominal) {
  symbol const constructor = own_member(ir, nominal, role::constructor);
  auto const parameters = ir[ir.definition_of(constructor).parameters];
  std::vector<symbol> required, optional;
  for (symbol const parameter : parameters) {
    if (ir[parameter].is(flags::optional)) {
      optional.push_back(parameter);
    } else {
      required.push_back(parameter);
    }
  }
  auto const arguments = ir.types.arguments(ir[nominal].type);
  // A struct literal could not show a type parameter that no required field mentions.
  if (!std::ranges::all_of(arguments, [&](type argument) {
        return std::ranges::any_of(required, [&](symbol field) { return occurs_in(ir, argument, ir[field].type); });
      })) {
    return;
  }
  std::string const builder = derived_spelling(ir, names, {.suffix = "Builder"}, nominal);
  std::string const options = derived_spelling(ir, names, {.suffix = "Options"}, nominal);
  auto const end_item = [&] {
    end_block_and_line();
    out.blank_lines();
  };
  auto const open_struct = [&](std::string_view name) {
    line("#[derive(Clone)]");
    put("pub struct ", name);
    write_struct_generics(nominal);
    begin_block();
  };
  auto const open_impl = [&](std::string_view name) {
    put("impl");
    write_generics(nominal);
    put(' ', name);
    write_types("<", arguments, ">");
    begin_block();
  };
  auto const open_build = [&] {
    put("pub fn build(self)");
    write_result(ir[nominal].type, ir[ir[constructor].type].bubbles != 0, error_of(ir, constructor));
    begin_block();
  };
  auto const build_from = [&](std::string_view holder) {
    open_build();
    put(nominal, "::", shared_name_of(constructor));
    separated("(", parameters.size(), ")", [&](std::size_t index) {
      put(ir[parameters[index]].is(flags::optional) ? "self." : holder, parameters[index]);
    });
    line();
    end_item();
  };

  out.blank_lines();
  open_struct(builder);
  for (symbol const field : required) line("pub ", field, ": ", ir[field].type, ',');
  end_item();
  open_impl(builder);
  if (optional.empty()) {
    build_from("self.");
    return end_item();
  }
  open_build();
  line("self.options().build()");
  end_item();
  put("pub fn options(self) -> ", options);
  write_types("<", arguments, ">");
  begin_block();
  begin_block(options);
  if (!required.empty()) line("_required: self,");
  for (symbol const field : optional) line(field, ": None,");
  end_item();
  end_item();
  end_item();

  open_struct(options);
  if (!required.empty()) {
    put("_required: ", builder);
    write_types("<", arguments, ">");
    line(',');
  }
  for (symbol const field : optional) line(field, ": ", ir[field].type, ',');
  end_item();
  open_impl(options);
  for (symbol const field : optional) {
    type const held = ir.types.non_null(ir[field].type);
    put("pub fn ", field, ir.spelling(field) == "build" ? "_" : "", "(mut self, value: ");
    write_accepted(held);
    begin_block(") -> Self");
    put("self.", field, " = Some(");
    write_converted(held, "value");
    line(");");
    line("self");
    end_item();
  }
  build_from("self._required.");
  end_item();
}

}  // namespace tempest::rust
