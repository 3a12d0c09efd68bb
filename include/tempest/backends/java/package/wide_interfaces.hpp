// The one file of the runtime that is generated.
#pragma once

#include <string>

#include <tempest/backends/java/tables/functions.hpp>
#include <tempest/support/format.hpp>

namespace tempest::java {

/// The text of `Functions.java`.
inline std::string wide_interfaces() {
  std::string text =
      "package temper.core;\n\n/** The functional interfaces that {@code java.util.function} lacks. */\n"
      "public final class Functions {\n    private Functions() {}\n";
  std::string type_parameters = "T1, T2", parameters = "T1 t1, T2 t2";
  for (word arity = 3; arity <= max_function_arity; ++arity) {
    type_parameters += fmt::format(", T{}", arity);
    parameters += fmt::format(", T{0} t{0}", arity);
    for (bool const gives : {false, true}) {
      functional_interface const& shape = gives ? wide_function : wide_consumer;
      text += fmt::format(
          "\n    @FunctionalInterface\n    public interface {}{}<{}{}> {{\n        {} {}({});\n    }}\n", shape.name,
          arity, type_parameters, gives ? ", R" : "", gives ? "R" : "void", shape.method, parameters);
    }
  }
  return text + "}\n";
}

}  // namespace tempest::java
