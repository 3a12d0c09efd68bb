// For `naming`: the spellings that a name could have, each worked out once, and which scopes have taken which.
#pragma once

#include <string>

#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::detail {

/// The lists of `reserved_words`, as bits.
enum class word_lists : std::uint8_t {
  none = 0,
  keywords = 1,
  everywhere = 2,
  module = 4,
  local = 8,
  module_and_local = 12,
  parameter = 16,
  member = 32,
  type = 64,
  module_and_type = 68,
  callable = 128,
};

class speller {
 public:
  /// Holds what `naming_rules::module_words` gives, and the names in host calls. No declaration has this id.
  static constexpr symbol translator{~word{0}};

  speller(store& nodes, naming_rules const& target, std::string_view id) : ir(nodes), rules(target), target_id(id) {
    reserve(rules.keywords, word_lists::keywords);
    reserve(rules.reserved.everywhere, word_lists::everywhere);
    reserve(rules.reserved.module, word_lists::module);
    reserve(rules.reserved.local, word_lists::local);
    reserve(rules.reserved.parameter, word_lists::parameter);
    reserve(rules.reserved.member, word_lists::member);
    reserve(rules.reserved.type, word_lists::type);
    reserve(rules.reserved.callable, word_lists::callable);
    reserve(rules.receiver, word_lists::local);
    reserve(rules.receiver, word_lists::parameter);
    reserve(rules.constructor, word_lists::member);
  }

  store& ir;
  naming_rules const& rules;
  std::string_view target_id;
  bool translator_holds_names = false;

  /// The symbol's name in its style, not yet escaped.
  name stem_of(symbol id, bool hidden) { return stem_of(id, style_of(ir, rules, id), hidden); }

  name stem_of(symbol id, name_style const& style, bool hidden) {
    if (ir[id].role == role::test) return intern(styled(rules, style, words_of_title(ir.name_of(id)), false));
    auto const known = std::find(styles_.begin(), styles_.end(), &style);
    auto const which = static_cast<word>(known - styles_.begin());
    if (known == styles_.end()) styles_.push_back(&style);
    name& stem = stems_(which * 2 + (hidden ? 2 : 1), index_of(ir[id].name));
    if (!present(stem)) stem = intern(styled(rules, style, ir.name_of(id), hidden));
    return stem;
  }

  bool is_reserved(name spelling, word_lists where) const {
    word const always = index_of(word_lists::keywords) | index_of(word_lists::everywhere);
    return (lists_.at(spelling) & (always | index_of(where))) != 0;
  }

  bool is_listed_in(name spelling, word_lists list) const { return (lists_.at(spelling) & index_of(list)) != 0; }

  /// `stem`, or its escape if it is reserved.
  name escaped(name stem, word_lists where) {
    if (!is_reserved(stem, where)) return stem;
    word const lists = lists_.at(stem) & (index_of(word_lists::everywhere) | index_of(where));
    if (lists == 0 && !rules.keyword_prefix.empty()) return prefixed(rules.keyword_prefix, stem);
    return underscored(stem, where);
  }

  name underscored(name stem, word_lists where) {
    do {
      stem = intern(std::string(ir[stem]) + '_');
    } while (is_reserved(stem, where));
    return stem;
  }

  name prefixed(std::string_view prefix, name stem) { return intern(std::string(prefix) + std::string(ir[stem])); }

  name with_number(name stem, word number) {
    name& made = numbered_(index_of(stem), number);
    if (!present(made)) made = intern(numbered(ir[stem], number));
    return made;
  }

  name intern(std::string_view text) { return ir.names.intern(text); }

  /// The scope that a module's declarations are in.
  symbol scope_of(symbol module) const { return rules.library_is_one_scope ? ir[module].owner : module; }

  /// The same, unless types have a scope apart, which gets an id that no declaration has.
  symbol type_scope_of(symbol module) const {
    return symbol{index_of(scope_of(module)) | (rules.types_have_own_scope ? word{1} << 31U : 0)};
  }

  /// Who has taken a spelling in the scope of a library, module or type; none if nobody has.
  symbol holder(symbol scope, name spelling) const { return holders_.at(key_of_scope(scope), index_of(spelling)); }
  void hold(symbol scope, name spelling, symbol id) { holders_(key_of_scope(scope), index_of(spelling)) = id; }

  symbol_map<symbol> shared_scopes;  ///< For an interface that has no scope of its own, the type whose it uses.

 private:
  word key_of_scope(symbol scope) const {
    symbol const shared = shared_scopes.at(scope);
    return index_of(present(shared) ? shared : scope);
  }

  void reserve(std::string_view words, word_lists list) {
    for_words(words, [&](std::string_view text) { lists_[intern(text)] |= static_cast<std::uint8_t>(list); });
  }

  id_map<name, std::uint8_t> lists_;
  std::vector<name_style const*> styles_;
  pair_map<name> stems_, numbered_;
  pair_map<symbol> holders_;
};

}  // namespace tempest::detail
