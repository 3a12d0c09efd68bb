// Reads and replaces a field by its name, in a node that may be of any of several kinds.
//
//     ref const body = field<"body", while_, do_while, for_>(ir, loop);
//     ref const changed = with_field<"body", while_, do_while, for_>(ir, loop, other_body);
//
// It does not compile unless every kind has that field, with one type. For one kind, write `ir.as<while_>(loop).body`.
// A `set` of kinds may stand for its members.
#pragma once

#include <tempest/ir/store.hpp>

namespace tempest {

namespace detail {

template <field_name Name, class Kinds>
struct common_field;

template <field_name Name, class First, class... Others>
struct common_field<Name, set<First, Others...>> {
  using value = field_type<Name, First>;
  static_assert((std::is_same_v<value, field_type<Name, Others>> && ...), "the field's type differs between the kinds");
  static_assert(sizeof(value) == sizeof(word), "read a 64-bit field through `store::as`");

  template <class Kind>
  static constexpr word offset_in = info_of<Kind>.word_of(field_index<Name, Kind>());

  /// Where the field is among the node's words.
  static word offset([[maybe_unused]] store const& ir, [[maybe_unused]] ref node) {
    assert((ir.is<First, Others...>(node)));
    word found = offset_in<First>;
    if constexpr (((offset_in<Others> != offset_in<First>) || ...)) {
      ((found = ir.kind_id(node) == id_of<Others> ? offset_in<Others> : found), ...);
    }
    return found;
  }
};

template <field_name Name, class... Kinds>
using field_among = common_field<Name, mp::mp_flatten<set<Kinds...>>>;

}  // namespace detail

template <field_name Name, class... Kinds>
auto field(store const& ir, ref node) {
  using found = detail::field_among<Name, Kinds...>;
  return static_cast<typename found::value>(ir.word_at(node, found::offset(ir, node)));
}

/// Keeps the node's type and position. Gives the same node if the field has this value already.
template <field_name Name, class... Kinds>
ref with_field(store& ir, ref node, typename detail::field_among<Name, Kinds...>::value value) {
  node_words fields = ir.words_of(node);
  word& slot = fields[detail::field_among<Name, Kinds...>::offset(ir, node)];
  if (slot == static_cast<word>(value)) return node;
  slot = static_cast<word>(value);
  return ir.add(ir.kind_of(node), fields, ir.type_of(node), ir.position_of(node));
}

}  // namespace tempest
