// Small questions and forms that the back ends for scripting languages share.
#pragma once

#include <string_view>

#include <tempest/emit/layout.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::scripted {

/// Whether its values are Booleans, numbers or strings.
constexpr bool is_scalar(type of) {
  return (of >= type::boolean && of <= type::string) || (of >= type::string_index && of <= type::string_index_option);
}

/// Whether a table has a row for each core type, in the order of their kinds.
template <class Rows>
constexpr bool covers_core_types(Rows const& rows) {
  word expected = 0;
  for (auto const& row : rows) {
    if (index_of(row.kind) != expected++) return false;
  }
  return expected == std::size(core_types);
}

/// Writes a tree of `and_` or of `or_` as one chain, with `side(ref)` for each operand.
template <class Kind, class Side>
void write_junction(store const& ir, layout& out, ref node, std::string_view token, Side const& side) {
  auto const link = [&](auto const& again, ref part) -> void {
    if (!ir.is<Kind>(part)) return side(part);
    again(again, ir.as<Kind>(part).left);
    out.write(mark::gap);
    out.write(token);
    again(again, ir.as<Kind>(part).right);
  };
  out.write(mark::open_chain);
  link(link, node);
  out.write(mark::close);
}

}  // namespace tempest::scripted
