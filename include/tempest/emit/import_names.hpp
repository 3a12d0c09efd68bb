// Local names for what a module imports, in targets that import names unqualified.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest {

/// Make one for each output file of a named program. Ask it for names while writing the file's code, then write the
/// imports from `entries`, so that none is unused.
class import_names {
 public:
  struct entry {
    symbol imported;
    std::string alias;
    bool is_renamed;  ///< Whether the alias is not the spelling. A target without aliases then qualifies each use.
  };

  /// Every alias starts with `prefix`, such as Python's `_`.
  import_names(store const& ir, naming_rules const& rules, symbol module, std::string_view prefix = {})
      : ir_(ir), rules_(rules), module_(module), prefix_(prefix) {}

  /// For a function, variable or type of any module. One of this module is spelled as it is, and not listed.
  std::string_view operator()(symbol id) { return ir_[id].owner == module_ ? ir_.spelling(id) : import(id).alias; }

  /// Lists it even if it is of this module, as a file of tests must.
  entry const& import(symbol id) {
    auto const [known, is_new] = by_symbol_.try_emplace(id, entries_.size());
    if (!is_new) return entries_[known->second];
    std::string_view const spelling = ir_.spelling(id);
    std::string alias(spelling);
    if (ir_[id].owner != module_) {
      if (!spelling.starts_with(prefix_)) alias.insert(0, prefix_);
      // `naming` keeps locals from hiding a spelling that their function uses.
      alias = take(alias, alias == spelling && !rules_.never_hidden.has(ir_[id].role));
    }
    return entries_.emplace_back(entry{id, alias, alias != spelling});
  }

  /// A name for something else that the file imports, such as a whole module. Each call gives another.
  std::string claim(std::string_view wanted) { return take(std::string(wanted), false); }

  /// In order of first use.
  std::deque<entry> const& entries() const { return entries_; }

 private:
  void gather_outer() {
    has_outer_ = true;
    std::vector<std::string> words;
    if (rules_.module_words != nullptr) rules_.module_words(ir_, module_, words);
    outer_.insert(words.begin(), words.end());
    for_declarations(ir_, module_, [&](symbol id) {
      for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) outer_.emplace(ir_.spelling(parameter));
      if (ir_[id].owner != module_) return;
      outer_.emplace(ir_.spelling(id));
      detail::for_derived_names(
          ir_, rules_, id, [&](derived_name const& form) { outer_.insert(derived_spelling(ir_, rules_, form, id)); });
    });
    for_bound(module_, [&](symbol id) { outer_.emplace(ir_.spelling(id)); });
  }

  void gather_inner() {
    has_inner_ = true;
    auto const add = [&](symbol id) {
      inner_(index_of(ir_.spelled(id)), 1) = true;
      if (ir_[id].role != role::local_function) return;
      for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters])
        inner_(index_of(ir_.spelled(parameter)), 1) = true;
    };
    for_declarations(ir_, module_, [&](symbol id) {
      if (id == module_) return;
      add(id);
      for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) add(parameter);
      for_bound(id, add);
    });
  }

  template <class Visit>
  void for_bound(symbol owner, Visit&& visit) const {
    walk(ir_, ir_.definition_of(owner).body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
      if (ir_.kind_of(node).binds) for_symbols(ir_, node, visit);
    });
  }

  bool is_free(std::string const& text, bool is_safe_from_locals) {
    if (!has_outer_) gather_outer();
    if (outer_.contains(text)) return false;
    if (is_safe_from_locals) return true;
    name const known = ir_.names.find(text);
    if (!present(known)) return true;  // `naming` has interned every spelling and reserved word.
    if (!has_inner_) gather_inner();
    return !inner_.at(index_of(known), 1) && !is_listed(rules_.keywords, text) &&
           !is_listed(rules_.reserved.everywhere, text) && !is_listed(rules_.reserved.module, text);
  }

  std::string take(std::string const& wanted, bool is_safe_from_locals) {
    std::string text = wanted;
    if (!is_free(text, is_safe_from_locals)) {
      unsigned& number = numbers_.try_emplace(wanted, 1U).first->second;
      do {
        text = numbered(wanted, ++number);
      } while (!is_free(text, false));
    }
    outer_.insert(text);
    return text;
  }

  store const& ir_;
  naming_rules const& rules_;
  symbol module_;
  std::string_view prefix_;
  std::deque<entry> entries_;
  std::unordered_map<symbol, std::size_t> by_symbol_;
  std::unordered_map<std::string, unsigned> numbers_;
  std::unordered_set<std::string> outer_;  ///< What is in scope at the module's top level.
  pair_map<bool> inner_;                   ///< The spellings of members, parameters and locals, each paired with 1.
  bool has_outer_ = false, has_inner_ = false;
};

}  // namespace tempest
