// Damaged programs are refused with a report, or are valid and read back exactly. None crashes.
#include <doctest/doctest.h>

#include <tempest/ir/traversal.hpp>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// Words, single marks, and whole forms.
std::vector<std::pair<std::size_t, std::size_t>> pieces_of(std::string const& text) {
  std::vector<std::pair<std::size_t, std::size_t>> pieces;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t const end = std::max(at + 1, std::min(text.size(), text.find_first_of(" \n()[]<>", at)));
    if (text[at] == '(') open.push_back(at);
    if (text[at] == ')') {
      pieces.emplace_back(open.back(), end - open.back());
      open.pop_back();
    }
    if (std::string_view(" \n()").find(text[at]) == std::string_view::npos) pieces.emplace_back(at, end - at);
    at = end;
  }
  return pieces;
}

class vandal {
 public:
  vandal(store& ir, word seed) : ir_(ir), roll_(seed) {
    for_declarations(ir, [&](symbol owner) {
      walk(ir, ir.definition_of(owner).body, search::everything(), [&](ref node) { nodes_.push_back(node); });
    });
  }

  void damage_declaration() {
    symbol const victim = any_symbol();
    bool const is_defined = has_definition(ir_[victim].role);
    switch (roll_.below(is_defined ? 10 : 4)) {
      case 0: ir_[victim].role = static_cast<role>(roll_.below(std::size(role_names))); break;
      case 1: ir_[victim].type = any_type(); break;
      case 2: ir_[victim].owner = any_symbol(); break;
      case 3: ir_[victim].flags = static_cast<flags>(1U << roll_.below(std::size(flag_names))); break;
      case 4: ir_.definition_of(victim).supertypes = ir_.types.sequence({any_type()}); break;
      case 5: ir_.definition_of(victim).members.push_back(any_symbol()); break;
      case 6: ir_.definition_of(victim).type_parameters = ir_.sequence({any_symbol()}); break;
      case 7: ir_.definition_of(victim).parameters = ir_.sequence({any_symbol()}); break;
      case 8: ir_.definition_of(victim).receiver = any_symbol(); break;
      default: ir_.definition_of(victim).body = roll_.pick(nodes_);
    }
  }

  void damage_node() {
    ref const victim = roll_.pick(nodes_);
    kind_info const& kind = ir_.kind_of(roll_.below(4) == 0 ? roll_.pick(nodes_) : victim);
    bool const is_other_kind = kind.id != ir_.kind_id(victim);
    node_words fields = is_other_kind ? node_words{} : ir_.words_of(victim);
    word const chosen = roll_.below(kind.field_count + 1U);
    for (word index = 0; index < kind.field_count; ++index) {
      if (index == chosen || is_other_kind) fields[kind.word_of(index)] = any_field(kind.fields[index]);
    }
    ref const changed =
        ir_.add(kind, fields, chosen == kind.field_count ? any_type() : ir_.type_of(victim), position::none);
    rewrite_bodies(ir_, search::everything(), [&](symbol, ref body) {
      return rewrite(ir_, body, search::everything(), [&](ref node) { return node == victim ? changed : node; });
    });
  }

 private:
  symbol any_symbol() { return symbol{roll_.below(ir_.symbol_count())}; }
  type any_type() { return type{roll_.below(ir_.types.size())}; }

  word any_field(field_sort sort) {
    if (roll_.below(6) == 0) return 0;
    switch (sort) {
      case field_sort::ref: return index_of(roll_.pick(nodes_));
      case field_sort::list: return index_of(ir_.sequence({roll_.pick(nodes_), roll_.pick(nodes_)}));
      case field_sort::symbol: return index_of(any_symbol());
      case field_sort::symbols: return index_of(ir_.sequence({any_symbol()}));
      case field_sort::name: return roll_.below(ir_.names.size());
      case field_sort::type: return index_of(any_type());
      case field_sort::types: return index_of(ir_.types.sequence({any_type()}));
      default: return roll_.below(op_count);
    }
  }

  store& ir_;
  dice roll_;
  std::vector<ref> nodes_;
};

}  // namespace

TEST_CASE("damaged text") {
  std::string const original = tour();
  auto const pieces = pieces_of(original);
  int accepted = 0, refused = 0;
  for (word seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    dice roll(seed);
    std::string text = original;
    auto const [start, length] = roll.pick(pieces);
    auto const [other, other_length] = roll.pick(pieces);
    switch (roll.below(6)) {
      case 0: text.erase(start, length); break;
      case 1: text[start + roll.below(length)] = static_cast<char>(roll.below(130)); break;
      case 2: text.insert(start, original.substr(other, other_length) + ' '); break;
      default: text.replace(start, length, original, other, other_length);
    }
    store const ir = read(text);
    REQUIRE(ir.libraries.empty() == ir.problems.has_errors());
    for (diagnostic const& problem : ir.problems) REQUIRE(present(problem.where.begin));
    ir.libraries.empty() ? ++refused : ++accepted;
    if (!ir.libraries.empty()) check_round_trip(ir);
  }
  CHECK(accepted > 20);
  CHECK(refused > 1000);
}

TEST_CASE("damaged stores") {
  store const original = read(tour());
  int refused = 0;
  for (word seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    store ir = original;
    vandal harm(ir, seed);
    seed % 2 == 0 ? harm.damage_node() : harm.damage_declaration();
    bool const valid = is_valid(ir);
    REQUIRE(valid == ir.problems.empty());
    refused += valid ? 0 : 1;
    if (valid && seed % 2 == 0) check_round_trip(ir);
  }
  CHECK(refused > 1200);
}
