// Sums and sealed interfaces as the unions of their cases.
#pragma once

#include <vector>

#include <tempest/backends/python/print/statements.hpp>
#include <tempest/backends/python/tables/sealed_types.hpp>

namespace tempest::python {

/// A case's type arguments are those of the whole, or else `Any`.
inline void write_case(translator& to, symbol each, symbol whole) {
  store const& ir = to.ir;
  bool const shares_arguments = is_sum(ir, whole) || passes_on_type_parameters(ir, each, whole);
  std::vector const unknown(ir[ir.definition_of(each).type_parameters].size(), type::invalid);
  to.put(ir.types.nominal(each, shares_arguments ? ir[ir[whole].type].arguments : ir.types.sequence(unknown)));
}

inline void write_cases(translator& to, symbol whole) {
  constexpr std::size_t longest_chain = 48;
  auto const cases = to.classes.cases.of(whole);
  if (cases.size() > longest_chain) {
    to.use("Union");
    return to.separated("[", cases.size(), "]", [&](std::size_t index) { write_case(to, cases[index], whole); });
  }
  to.put(mark::open_chain);
  for (symbol const each : cases) {
    if (each != cases.front()) to.put(mark::gap, "| ");
    write_case(to, each, whole);
  }
  to.put(mark::close);
}

/// It runs, so it comes after the cases.
inline void write_union(translator& to, symbol whole) {
  to.put(whole);
  to.fill(": `TypeAlias` = ");
  write_cases(to, whole);
  to.line();
  to.write_doc(whole);
}

/// For an interface that `is_union`. When the program runs, its name stands for its class.
inline void write_union_for_checkers(translator& to, symbol sealed) {
  to.out.blank_lines(2);
  to.fill("if `typing`.TYPE_CHECKING:");
  to.out.open_block();
  write_union(to, sealed);
  to.out.close_block();
  to.put("else:");
  to.write_one_line_block(sealed, " = ", to.file->base_class(sealed));
}

/// For an interface that `has_as_case`.
inline void write_as_case(translator& to, symbol sealed) {
  to.file->use("annotations");
  to.out.blank_lines();
  to.put("def as_case(self) -> ");
  write_cases(to, sealed);
  to.put(':');
  to.out.open_block();
  write_docstring(to.out, "This object, with a type whose cases a checker can exhaust.");
  to.put("result: ");
  write_cases(to, sealed);
  to.write_line(" = `temper`.opaque(self)");
  to.line("return result");
  to.out.close_block();
}

}  // namespace tempest::python
