// What every part of the checker can see: the IR, the syntax of the module at hand, and the facts about symbols.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/support/id_tables.hpp>
#include <tempest/support/paged_vector.hpp>
#include <tempest/temper/check/base/parsed_module.hpp>
#include <tempest/temper/check/base/sequence.hpp>
#include <tempest/temper/check/base/symbol_facts.hpp>
#include <tempest/temper/check/base/temporarily.hpp>
#include <tempest/temper/finish/error_erasure.hpp>
#include <tempest/temper/messages.hpp>

namespace tempest::temper::detail {

struct program_tables {
  explicit program_tables(store& ir) : make(ir) {}

  void start_module(parsed_module& source) {
    parsed = &source;
    first_symbol = make.ir.symbol_count();
  }

  factory make;
  paged_vector<symbol_facts> facts;
  parsed_module* parsed = nullptr;  ///< The module at hand.
  word first_symbol = 0;            ///< The module at hand declares the symbols from this one on.
  /// The symbols from the first up to the second are of std's module `errors`, which is added amid another module's.
  std::pair<word, word> supplied_symbols = {};
  error_notes errors;
};

/// Short ways to read the tables. It decides nothing.
class checker_part {
 protected:
  using id = phrase_id;

  explicit checker_part(program_tables& tables) : ir(tables.make.ir), make(tables.make), tables_(tables) {}

  program_tables& all_tables() const { return tables_; }

  // Syntax.

  parsed_module& parsed() const { return *tables_.parsed; }
  syntax_tree& tree() const { return parsed().tree; }
  phrase const& at(id source) const { return tree()[source]; }
  std::span<id const> at(list_id items) const { return tree()[items]; }
  declared const& parts_of(id source) const { return tree().declaration(source); }
  declared const& parts_of(symbol of) const { return parts_of(facts(of).source); }

  std::string source_text(span where) const {
    place const start = ir.sources.locate(where.begin);
    std::string text(start.text.substr(start.offset, where.length));
    std::erase(text, '\r');
    return text;
  }

  // Symbols and names.

  symbol_facts& facts(symbol of) const {
    if (index_of(of) >= tables_.facts.size()) add_facts_up_to(of);
    return tables_.facts[index_of(of)];
  }

  word first_own_symbol() const { return tables_.first_symbol; }
  /// Whether the module at hand declares it.
  bool is_own(symbol one) const {
    auto const [first, end] = tables_.supplied_symbols;
    return index_of(one) >= tables_.first_symbol && (index_of(one) >= end || index_of(one) < first);
  }

  bool names_type(meaning means) const {
    role const kind = ir[means.declared()].role;
    return means.is == sense::core || means.is == sense::applied || is_nominal(kind) || kind == role::type_parameter;
  }

  bool names_function(meaning means) const {
    return ir[means.declared()].role == role::function || ir[means.declared()].role == role::local_function;
  }

  name named(std::string_view text) const { return ir.names.intern(text); }
  static std::uint64_t key_of(auto owner, name text) { return std::uint64_t{index_of(owner)} << 32U | index_of(text); }

  // Types and nodes.

  type_kind kind_of(type of) const { return ir.types.kind(of); }
  /// The type of a bare `null`.
  type null_type() const { return ir.types.nullable(type::never); }
  /// Whether a call of a function of this type may fail. One that throws Never bubbles in the IR, but never does.
  bool may_fail(type function) const { return ir[function].bubbles != 0 && ir[function].thrown != type::never; }
  /// Gives the type, and records that a value has it.
  type noted_function_type(type function) const {
    if (present(ir[function].thrown)) tables_.errors.are_in_code = true;
    return function;
  }
  /// Whether control never passes the node.
  bool ends(ref node) const { return ir.type_of(node) == type::never; }

  // How diagnostics show things.

  std::string shown(name text) const { return ticked(ir[text]); }

  std::string shown(type of) const {
    bool const is_null = ir.types.is_nullable(of) && ir.types.argument(of) == type::never;
    return ticked(is_null ? "null" : type_text(ir, of));
  }

  store& ir;
  factory& make;

 private:
  [[gnu::noinline]] void add_facts_up_to(symbol of) const {
    constexpr word spare = 64;
    while (tables_.facts.size() <= index_of(of) + spare) tables_.facts.push_back({});
  }

  program_tables& tables_;
};

}  // namespace tempest::temper::detail
