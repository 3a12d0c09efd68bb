// Small questions and forms that the back ends for scripting languages share.
#pragma once

#include <string_view>

#include <tempest/emit/layout.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::scripted {

/// Whether it is StringIndexOption or one of its two cases.
constexpr bool is_string_index(type_kind kind) {
  return kind == type_kind::string_index || kind == type_kind::no_string_index ||
         kind == type_kind::string_index_option;
}

/// Whether its values are Booleans, numbers or strings.
constexpr bool is_scalar(type of) {
  switch (of) {
    case type::boolean:
    case type::int32:
    case type::int64:
    case type::float64:
    case type::string:
    case type::string_index:
    case type::no_string_index:
    case type::string_index_option: return true;
    default: return is_sized_number(of);
  }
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
