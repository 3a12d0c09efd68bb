// Enums, records as dataclasses, and sums as unions of those. Tuples are Python's own, and have no declaration.
#pragma once

#include <string>

#include <tempest/backends/python/print/statements.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::python {

/// It runs, so it comes after the cases.
inline void write_union(translator& to, symbol sum) {
  constexpr std::size_t longest_chain = 48;
  store const& ir = to.ir;
  auto const cases = to.classes.cases.of(sum);
  auto const write_case = [&](std::size_t index) {
    to.put(ir.types.nominal(cases[index], ir[ir[sum].type].arguments));
  };
  to.out.blank_lines(2);
  to.put(sum);
  to.fill(": `TypeAlias` = ");
  if (cases.size() > longest_chain) {
    to.use("Union");
    to.separated("[", cases.size(), "]", write_case);
  } else {
    to.put(mark::open_chain);
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (index != 0) to.put(mark::gap, "| ");
      write_case(index);
    }
    to.put(mark::close);
  }
  to.line();
  to.write_doc(sum);
}

/// A frozen dataclass is slower to make, so only one that host code can reach is frozen.
inline void write_record(translator& to, symbol record) {
  store const& ir = to.ir;
  std::vector<symbol> const fields = fields_of(ir, record);
  to.write_line(is_public(ir, record) ? "@`dataclass`(frozen=True, slots=True)" : "@`dataclass`(slots=True)");
  to.put("class ", record);
  auto const parameters = ir[ir.definition_of(record).type_parameters];
  if (!parameters.empty()) {
    to.fill("(`Generic`");
    to.separated("[", parameters.size(), "])", [&](std::size_t index) { to.put(parameters[index]); });
  }
  to.put(':');
  to.out.open_block();
  to.write_doc(record);
  to.out.blank_lines();
  to.hide_builtins(fields);
  for (symbol const field : fields) {
    to.file->use("annotations");
    to.line(ir.spelling(field), ": ", ir[field].type);
    to.write_doc(field);
  }
  to.hiding_builtins.clear();
  to.close_block();
  if (symbol const sum = sum_of(ir, record); present(sum) && to.classes.cases.of(sum).back() == record)
    write_union(to, sum);
}

inline void write_enum(translator& to, symbol enum_class) {
  store const& ir = to.ir;
  to.put("class ", enum_class);
  to.fill("(`IntEnum`):");
  to.out.open_block();
  to.write_doc(enum_class);
  to.out.blank_lines();
  for (symbol const each : ir.definition_of(enum_class).members) {
    to.line(ir.spelling(each), " = ", std::to_string(value_of_case(ir, each)));
    to.write_doc(each);
  }
  to.close_block();
}

}  // namespace tempest::python
