// Damaged programs are refused with a report, or are valid, read back exactly, translate and run. None crashes.
#include <fstream>
#include <sstream>

#include <doctest/doctest.h>
#include <ir/programs.hpp>

#include <tempest/ir/traversal.hpp>
#include <tempest/pipeline/finish.hpp>

#include "survivors.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

std::array<std::string, 2> tours() {
  std::stringstream functional;
  functional << std::ifstream("tests/functional/tour.tmpl").rdbuf();
  return {tour(), functional.str()};
}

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
  auto const originals = tours();
  std::array const all_pieces{pieces_of(originals[0]), pieces_of(originals[1])};
  int accepted = 0, refused = 0;
  for (word seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    dice roll(seed);
    word const which = roll.below(originals.size());
    std::string const& original = originals[which];
    auto const& pieces = all_pieces[which];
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
    if (ir.libraries.empty()) {
      ++refused;
      continue;
    }
    ++accepted;
    check_round_trip(ir);
    check_survivor(ir, seed);
  }
  CHECK(accepted > 20);
  CHECK(refused > 1000);
}

TEST_CASE("damaged stores") {
  std::array const originals{read(tours()[0]), read(tours()[1])};
  int refused = 0;
  for (word seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    store ir = originals[seed / 2 % 2];
    vandal harm(ir, seed);
    if (seed % 2 == 0) {
      harm.damage_node();
    } else {
      harm.damage_declaration();
    }
    bool const valid = is_valid(ir);
    REQUIRE(valid == ir.problems.empty());
    refused += valid ? 0 : 1;
    if (valid && seed % 2 == 0) check_round_trip(ir);
    if (valid) check_survivor(ir, seed / 4);
  }
  CHECK(refused > 600);
}

TEST_CASE("calls at random give a valid program or reports") {
  int refused = 0, accepted = 0;
  for (word seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    dice roll(seed);
    builder make("main");
    std::vector<term> made{1, "s", true, nullptr};
    auto const id = [&] {
      return symbol{make.ir().symbol_count() + 1 - roll.below(std::min<word>(make.ir().symbol_count(), 12))};
    };
    auto const of = [&] { return type{make.ir().types.size() - roll.below(make.ir().types.size() + 1)}; };
    auto const any = [&] {
      return roll.below(5) == 0 ? term(id()) : roll.below(40) == 0 ? term(ref{roll.below(99)}) : roll.pick(made);
    };
    auto const more = [&] {
      declaration_options chosen{static_cast<flags>(1U << roll.below(std::size(flag_names))), roll.below(2) == 0};
      if (roll.below(3) == 0) chosen.type_parameters = {id()};
      if (roll.below(5) == 0) chosen.extends = {of()};
      if (roll.below(5) == 0) chosen.static_of = id();
      return chosen;
    };
    for (word steps = 1 + roll.below(40); steps-- > 0;) {
      switch (roll.below(32)) {
        case 0: make.parameter("p", of()); break;
        case 1: make.local("x", of()); break;
        case 2: make.function("f", {id()}, of(), more()); break;
        case 3: make.class_("C", more()); break;
        case 4: make.interface_("I", more()); break;
        case 5: make.type_parameter("T", more()); break;
        case 6: make.field(id(), "v", of(), more()); break;
        case 7: make.method(id(), "m", {}, of(), more()); break;
        case 8: make.extend(id(), of()); break;
        case 9: make.define(id(), {any(), any()}); break;
        case 10: make.run({any()}); break;
        case 11: make.variable("g", any(), more()); break;
        case 12: make.module(std::to_string(roll.below(3))); break;
        case 13: make.instance(id(), {of()}); break;
        case 14: make.core_type(type_kind{roll.below(45)}, {of()}); break;
        case 15: make.local_function("l", {}, of(), more()); break;
        case 16: made.push_back(make.apply(op{roll.below(op_count + 1)}, {any(), any()}, of())); break;
        case 17: made.push_back(make.call(any(), {any()})); break;
        case 18: made.push_back(make.get(any(), id())); break;
        case 19: made.push_back(make.set(any(), id(), any())); break;
        case 20: made.push_back(make.new_(id(), {any()})); break;
        case 21: made.push_back(make.lambda({}, of(), {any()})); break;
        case 22: made.push_back(make.let(id(), any())); break;
        case 23: made.push_back(make.return_(any())); break;
        case 24: made.push_back(make.select(any(), any(), any())); break;
        case 25: made.push_back(make.for_each(id(), any(), {make.break_(id())}, id())); break;
        case 26: made.push_back(make.cast(any(), of())); break;
        case 27: made.push_back(make.coalesce(any(), make.list({any(), any()}))); break;
        case 28: made.push_back(make.switch_(any(), {{{any()}, {make.yield(any())}}})); break;
        case 29: made.push_back(make.let_function(id(), {make.await(any())})); break;
        case 30: made.push_back(make.construct(id(), {make.coroutine({any()})})); break;
        default: make.test("t", {make.convert(any(), of())});
      }
    }
    store const ir = finish(make).release();
    REQUIRE(ir.libraries.empty() == ir.problems.has_errors());
    if (ir.libraries.empty()) {
      ++refused;
      continue;
    }
    ++accepted;
    check_round_trip(ir);
    check_survivor(ir, seed);
  }
  CHECK(refused > 500);
  CHECK(accepted > 10);
}
