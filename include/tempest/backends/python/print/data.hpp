// Enums, records as dataclasses, and sums as unions of those. Tuples are Python's own, and have no declaration.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/backends/python/print/unions.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::python {

/// Whether Python can hash every value of the type that host code may give.
inline bool is_hashable(store const& ir, type of) {
  type_shape const& shape = ir[ir.types.non_null(of)];
  if (shape.kind == type_kind::nominal) {
    return std::ranges::all_of(ir[shape.arguments], [&](type each) { return is_hashable(ir, each); });
  }
  bool const is_collection = is_core(shape.kind) && present(shape.arguments);
  return !is_collection && shape.kind != type_kind::string_builder && shape.kind != type_kind::bytes_builder;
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
    to.put(ir.spelling(field), ": ", ir[field].type);
    to.write_line(is_public(ir, record) && !is_hashable(ir, ir[field].type) ? " = `dataclasses`.field(hash=False)"
                                                                            : "");
    to.write_doc(field);
  }
  to.hiding_builtins.clear();
  to.close_block();
  if (symbol const sum = sum_of(ir, record); present(sum) && to.classes.cases.of(sum).back() == record) {
    to.out.blank_lines(2);
    write_union(to, sum);
  }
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
