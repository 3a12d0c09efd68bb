// The parameters that take whatever host code has at hand, and the entries that take its closures.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/declarations.hpp>

namespace tempest::rust {

/// The type of a parameter that takes all that `accepting_for` allows.
inline void translator::write_accepted(type declared) {
  accepting const what = accepting_for(ir, declared);
  if (what == accepting::exact) return put(declared);
  type const held = ir.types.non_null(declared);
  if (held != declared) fill("`Option`<");
  put("impl ");
  switch (what) {
    case accepting::text: use("ToArcString"); break;
    case accepting::bytes: use("ToBytes"); break;
    case accepting::list:
    case accepting::listed:
      use(what == accepting::list ? "ToList" : "ToListed");
      put('<', ir.types.argument(held), '>');
      break;
    case accepting::collection:
      use("To");
      put('<', held, '>');
      break;
    case accepting::implementer: write_trait(held); break;
    default: write_function_bounds(held); put(" + 'static");
  }
  if (held != declared) put('>');
}

/// Makes a `declared` of the variable `given`, whose type `write_accepted` wrote.
inline void translator::write_converted(type declared, std::string_view given) {
  accepting const what = accepting_for(ir, declared);
  if (what == accepting::exact) return put(given);
  if (what == accepting::implementer) return put(ir[declared].declared, "::new(", given, ')');
  if (what == accepting::closure) {
    use("function");
    return put("::fn", std::to_string(ir.types.arguments(declared).size()), '(', given, ')');
  }
  std::string_view const method = what == accepting::text     ? "into_arc_string"
                                  : what == accepting::bytes  ? "into_shared_bytes"
                                  : what == accepting::list   ? "into_list"
                                  : what == accepting::listed ? "into_listed"
                                                              : "into_temper";
  if (ir.types.is_nullable(declared)) return put(given, ".map(|given| given.", method, "())");
  put(given, '.', method, "()");
}

/// The public form of a function with `closure_entry`, which shares each closure and calls the other form.
inline void translator::write_closure_entry(symbol function) {
  auto const parameters = ir[ir.definition_of(function).parameters];
  auto const generics = ir[ir.definition_of(function).type_parameters];
  begin_item(function);
  write_doc(out, ir, function);
  write_visibility(function);
  write_signature(function, member_name(function, ir[function].role), [&](symbol parameter) {
    put(parameter, ": ");
    write_accepted(ir[parameter].type);
  });
  begin_block();
  if (is_overridable(ir[function].role)) {
    put("self.");
  } else if (ir[ir[function].owner].role != role::module) {
    put("Self::");
  }
  put(shared_name_of(function));
  for (symbol const& each : generics) put(&each == generics.data() ? "::<" : ", ", ir.spelling(each));
  if (!generics.empty()) put('>');
  separated("(", parameters.size(), ")", [&](std::size_t index) {
    type const declared = ir[parameters[index]].type;
    if (accepting_for(ir, declared) != accepting::closure) return put(parameters[index]);
    write_converted(declared, ir.spelling(parameters[index]));
  });
  line();
  end_block_and_line();
}

}  // namespace tempest::rust
