// For `constant_pools`: estimates from above how many constants a class file needs for some declarations.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include <tempest/ir/mentions.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::detail {

/// Whether it is a literal that does not fit in an instruction.
inline bool is_pooled_literal(store const& ir, ref node) {
  if (!ir.is<int32_literal>(node)) return ir.is<string_literal, int64_literal, float64_literal>(node);
  using small = std::numeric_limits<std::int16_t>;
  return ir.as<int32_literal>(node).value < small::min() || ir.as<int32_literal>(node).value > small::max();
}

class constant_tally {
 public:
  explicit constant_tally(store const& ir) : ir_(ir) {}

  word count(std::span<symbol const> declarations) {
    total_ = 0;
    names_.clear();
    strings_.clear();
    names_of_members_.clear();
    members_.clear();
    types_.clear();
    numbers_.reset(0);
    for (symbol const id : declarations) {
      add_declaration(id);
      for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) add_declaration(parameter);
      walk(ir_, ir_.definition_of(id).body, search::everything(), [&](ref node) { add_node(node); });
    }
    return total_;
  }

 private:
  static constexpr word for_literal = 2;    ///< A string and its text, or the two halves of a long number.
  static constexpr word for_reference = 2;  ///< To a member, and to its name and type.
  static constexpr word for_type = 3;       ///< A class, its name and a descriptor.
  static constexpr word for_call_site = 3;  ///< One that is linked at run time, with its recipe or handle.

  void add_type(type of) {
    for_new_types(ir_, of, types_, [&](type_shape const& /*shape*/) { total_ += for_type; });
  }

  /// A member's name may be numbered, and so is its own. Those of locals recur.
  void add_declaration(symbol id) {
    add_type(ir_[id].type);
    bool const is_new = present(ir_[id].owner) ? names_of_members_.insert(id) : names_.insert(ir_[id].name);
    if (is_new) ++total_;
  }

  void add_node(ref node) {
    if (ir_.is<string_literal>(node)) {
      if (strings_.insert(ir_.as<string_literal>(node).value)) total_ += for_literal;
    } else if (is_pooled_literal(ir_, node)) {
      add_number(node);
    } else if (ir_.is<lambda>(node)) {
      total_ += for_call_site + for_reference + 1;
    } else if (ir_.is<function_ref>(node)) {
      total_ += for_call_site;
    } else if (ir_.is<concat>(node)) {
      bool has_text = false;
      ir_.for_children(node, [&](ref part) { has_text = has_text || ir_.is<string_literal>(part); });
      if (has_text) total_ += for_call_site;
    }
    auto const add_symbol = [&](symbol id) {
      add_declaration(id);
      if (present(ir_[id].owner) && members_.insert(id)) total_ += for_reference;
    };
    for_mentions(ir_, node, add_symbol, [&](type of) { add_type(of); });
  }

  /// The bits of an Int32, Int64 or Float64 literal.
  wide<std::int64_t> bits_of(ref literal) const {
    if (ir_.is<int32_literal>(literal)) return std::int64_t{ir_.as<int32_literal>(literal).value};
    if (ir_.is<int64_literal>(literal)) return ir_.as<int64_literal>(literal).value;
    return std::bit_cast<std::int64_t>(ir_.as<float64_literal>(literal).value.get());
  }

  /// Zero needs no constant. Equal numbers of one type share theirs.
  void add_number(ref literal) {
    auto const bits = bits_of(literal);
    if (bits.get() == 0) return;
    bool const is_short = ir_.is<int32_literal>(literal);
    auto const sort = static_cast<std::uint8_t>(is_short ? 1 : ir_.is<int64_literal>(literal) ? 2 : 4);
    std::uint8_t& seen = numbers_(bits.low, bits.high);
    if ((seen & sort) == 0) total_ += is_short ? 1 : for_literal;
    seen |= sort;
  }

  store const& ir_;
  word total_ = 0;
  id_marks<name> names_, strings_;
  id_marks<symbol> names_of_members_, members_;
  id_marks<type> types_;
  pair_map<std::uint8_t> numbers_;  ///< By their bits: a flag for each type that has had them.
};

}  // namespace tempest::detail
