// The node kind that Python's own passes leave for its printer.
#pragma once

#include <string_view>

#include <tempest/ir/shapes.hpp>

namespace tempest::python {

/// A read or store of a list's item that names with `:=` what its test of the index would evaluate twice. An Int32
/// among `names` is for the index, and any other is for the list.
struct named_access {
  static constexpr std::string_view tag = "named_access";
  static constexpr word extension = 16;
  static constexpr effects does = effects::reads | effects::writes | effects::panics;
  static constexpr bool binds = true;
  symbols names;
  op id;
  list operands;

  static ref meaning(store& ir, ref node) {
    auto const access = ir.as<named_access>(node);
    return ir.add(operation{access.id, access.operands}, ir.type_of(node), ir.position_of(node));
  }
};

/// Whether it is cheap to evaluate again, and so needs no name: an atom, or a chain of its fields.
inline bool is_repeatable(store const& ir, ref node) {
  while (ir.is<get_field>(node)) node = ir.as<get_field>(node).object;
  return is_simple(ir, node);
}

}  // namespace tempest::python
