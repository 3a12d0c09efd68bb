// For `naming`: spells what modules and types declare, and type parameters.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include <tempest/ir/symbol_map.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/passes/naming/namesakes.hpp>
#include <tempest/passes/naming/paths.hpp>
#include <tempest/passes/naming/shared_scopes.hpp>
#include <tempest/passes/naming/speller.hpp>
#include <tempest/pipeline/host_calls.hpp>

namespace tempest::detail {

class declaration_namer {
 public:
  declaration_namer(speller& words, path_namer& paths)
      : words_(words), paths_(paths), ir_(words.ir), rules_(words.rules) {}

  /// The libraries that it uses must have been named.
  void name_library(symbol library) {
    library_ = library;
    auto const& modules = ir_.definition_of(library).members;
    longer_names_ = longer_names(ir_, rules_, library);
    for (symbol const module : modules) gather_module(module);
    settle(word_lists::module);
    share_scopes(ir_, library, words_.shared_scopes);
    for (symbol const module : modules) {
      for (symbol const member : ir_.definition_of(module).members) {
        if (longer_names_.contains(member) && present(sum_of(ir_, member))) name_within_sum(member);
        if (is_nominal(ir_[member].role)) gather_type(member);
        if (is_nominal(ir_[member].role) && rules_.outer_words != nullptr) name_outside_type(member);
      }
    }
    settle(word_lists::member);
  }

  /// Adds the spellings to `in_scope`, which has those of the enclosing declarations.
  void name_type_parameters(symbol generic, symbol module, symbol nominal, std::vector<name>& in_scope) {
    symbol const scope = words_.type_scope_of(module);
    for (symbol const parameter : ir_[ir_.definition_of(generic).type_parameters]) {
      auto const is_unseen = [&](name spelling) {
        return std::count(in_scope.begin(), in_scope.end(), spelling) == 0 &&
               !present(words_.holder(nominal, spelling));
      };
      name const stem = words_.stem_of(parameter, true);
      name unshared = name::none;
      word own_number = 0;
      bool const shares = rules_.type_parameters_in_module;
      name& spelling = shares ? shared_parameters_(sharing_key(parameter, scope), index_of(stem)) : unshared;
      if (!present(spelling) || !is_unseen(spelling)) {
        word& number = shares ? numbers_(index_of(scope), index_of(stem)) : own_number;
        spelling = words_.escaped(stem, word_lists::module_and_type);
        while (!is_unseen(spelling) || present(words_.holder(scope, spelling))) spelling = next_numbered(stem, number);
        if (shares) words_.hold(scope, spelling, parameter);
      }
      ir_.respell(parameter, spelling);
      in_scope.push_back(spelling);
    }
  }

 private:
  /// Who gets a spelling that two want: the one whose rank comes first.
  enum class rank : std::uint8_t { inherited, pinned, public_as_written, public_, as_written, source, synthetic };

  static constexpr bool outranks(rank one, rank other) { return one < other; }

  /// Whether other libraries or host code use the names of this rank.
  static constexpr bool is_seen_outside(rank level) { return outranks(level, rank::as_written); }

  /// A declaration, and a scope in which it is seen.
  struct sight {
    symbol id, scope;
    word group = 0;

    bool operator<(sight other) const {
      return std::tie(group, scope, id) < std::tie(other.group, other.scope, other.id);
    }
  };

  /// Declarations that share one spelling: a lone one, or a property's parts and members that override each other.
  struct group {
    std::span<sight const> sights;
    symbol first = symbol::none;
    name stem = name::none, wanted = name::none;
    rank precedence = rank::synthetic;
    symbol rival = symbol::none;  ///< Who has the spelling wanted.
  };

  void gather_module(symbol module) {
    symbol const scope = words_.scope_of(module), type_scope = words_.type_scope_of(module);
    std::vector<std::string> own;
    if (rules_.module_words != nullptr) rules_.module_words(ir_, module, own);
    for_declarations(ir_, module, [&](symbol id) {
      add_free_names(host_pattern(ir_, id, words_.target_id), own);
      if (ir_[id].role == role::class_ && is_written_in_line(ir_, id))
        add_free_names(host_type_name(ir_, id, words_.target_id), own);
    });
    words_.translator_holds_names |= !own.empty();
    for (std::string const& text : own) {
      words_.hold(scope, words_.intern(text), speller::translator);
      words_.hold(type_scope, words_.intern(text), speller::translator);
      if (rules_.types_are_files) words_.hold(type_scope, as_file(text), speller::translator);
    }
    if (rules_.paths.are_beside_types) {
      for (std::string const& segment : paths_.segments_below(module)) {
        words_.hold(type_scope, as_folder(segment), speller::translator);
      }
    }
    for (symbol const member : ir_.definition_of(module).members) {
      sights_.push_back({member, is_nominal(ir_[member].role) ? type_scope : scope});
      if (!ir_[member].is(flags::connected) || is_written_in_line(ir_, member)) continue;
      name const in_host = words_.intern("host/" + host_spelling(ir_, rules_, member));
      if (symbol const rival = words_.holder(scope, in_host); present(rival)) {
        report(severity::error, member, rival, "so host code cannot supply both");
      }
      words_.hold(scope, in_host, member);
    }
  }

  /// A case that has a longer name in its module keeps its own within its sum, unless another case there has that.
  void name_within_sum(symbol id) {
    symbol const sum = sum_of(ir_, id);
    name const own = words_.escaped(words_.stem_of(id, false), word_lists::module);
    symbol const namesake = words_.holder(words_.type_scope_of(ir_[id].owner), own);
    bool const is_siblings = present(namesake) && namesake != speller::translator && sum_of(ir_, namesake) == sum;
    if (is_siblings || present(words_.holder(sum, own))) return;
    words_.hold(sum, own, id);
    ir_.add_attribute(id, case_spelling_key, ir_[own]);
  }

  /// The module's own names are settled, so these yield to them. No local may hide one.
  void name_outside_type(symbol nominal) {
    symbol const scope = words_.scope_of(ir_[nominal].owner);
    for (symbol const member : ir_.definition_of(nominal).members) {
      std::string const source = rules_.outer_words(ir_, member);
      if (source.empty()) continue;
      name const stem = words_.intern(styled(rules_, rules_.function, source, !is_public(ir_, member)));
      name spelling = words_.escaped(stem, word_lists::module);
      for (word number = 0; present(words_.holder(scope, spelling));) spelling = next_numbered(stem, number);
      words_.hold(scope, spelling, speller::translator);
      words_.translator_holds_names = true;
      ir_.add_attribute(member, outer_spelling_key, ir_[spelling]);
    }
  }

  void gather_type(symbol nominal) {
    bool const inherits = present(ir_.definition_of(nominal).supertypes);
    gather_members(nominal, nominal);
    if (!inherits || present(words_.shared_scopes.at(nominal))) return;
    for (type const above : ancestry(ir_, ir_[nominal].type)) {
      if (ir_[above].kind == type_kind::nominal && ir_[above].declared != nominal) {
        gather_members(ir_[above].declared, nominal);
      }
    }
  }

  void gather_members(symbol owner, symbol scope) {
    for (symbol const member : ir_.definition_of(owner).members) {
      role const kind = ir_[member].role;
      if (kind == role::constructor) {
        ir_.respell(member, rules_.constructor.empty() ? ir_.spelled(owner) : words_.intern(rules_.constructor));
      } else if (is_instance_member(kind)) {
        sights_.push_back({member, scope});
        symbol& namesake = namesakes_(index_of(scope), index_of(ir_[member].name) * 2 + (kind == role::method ? 1 : 0));
        if (present(namesake)) {
          unite(namesake, member, scope);
        } else {
          namesake = member;
        }
      } else if (owner == scope) {
        sights_.push_back({member, scope});
      }
    }
  }

  bool is_foreign(symbol id) const { return ir_.enclosing(id, role::library) != library_; }

  symbol leader_of(symbol id) {
    symbol leader = id;
    while (present(leaders_.at(leader))) leader = leaders_.at(leader);
    while (id != leader) id = std::exchange(leaders_[id], leader);
    return leader;
  }

  /// A group's leader is a member of another library if it has one.
  void unite(symbol one, symbol other, symbol scope) {
    one = leader_of(one);
    other = leader_of(other);
    if (one == other) return;
    if (is_foreign(other)) std::swap(one, other);
    if (is_foreign(other) && ir_.spelled(one) != ir_.spelled(other)) {
      ir_.problems.error("NameClash", {ir_[scope].at},
                         quoted(scope) + " inherits " + quoted(one) + " as both `" + std::string(ir_.spelling(one)) +
                             "` and `" + std::string(ir_.spelling(other)) + "`");
    } else {
      leaders_[other] = one;
    }
  }

  bool is_pinned(symbol id) const {
    declaration const& declared = ir_[id];
    if (declared.is(flags::keep) || (declared.role == role::class_ && declared.is(flags::connected))) return true;
    return is_nominal(ir_[declared.owner].role) && !declared.is(flags::private_) && is_pinned(declared.owner);
  }

  rank rank_of(symbol id, bool is_unchanged) const {
    if (is_pinned(id)) return rank::pinned;
    if (is_public(ir_, id)) return is_unchanged ? rank::public_as_written : rank::public_;
    if (ir_[id].is(flags::synthetic | flags::connected) || ir_[id].role == role::test) return rank::synthetic;
    return is_unchanged ? rank::as_written : rank::source;
  }

  group group_of(std::span<sight const> sights) {
    group made{sights, leader_of(sights.front().id)};
    if (is_foreign(made.first)) {
      made.wanted = ir_.spelled(made.first);
      made.precedence = rank::inherited;
      return made;
    }
    bool const hidden = std::all_of(sights.begin(), sights.end(), [&](sight seen) { return is_hidden(ir_, seen.id); });
    auto const longer = longer_names_.find(made.first);
    made.stem = longer == longer_names_.end()
                    ? words_.stem_of(made.first, hidden)
                    : words_.intern(styled(rules_, style_of(ir_, rules_, made.first), longer->second, hidden));
    made.wanted = words_.escaped(made.stem, where_);
    if (is_kept_by_translator(made)) made.wanted = words_.underscored(made.stem, where_);
    for (sight const seen : sights) {
      rank const own = rank_of(seen.id, made.wanted == ir_[seen.id].name);
      if (!outranks(own, made.precedence)) continue;
      made.first = seen.id;
      made.precedence = own;
    }
    return made;
  }

  name as_file(std::string_view spelling) { return words_.intern("file/" + fold_case(spelling)); }
  name as_folder(std::string_view spelling) { return words_.intern("folder/" + std::string(spelling)); }

  /// Fills `claims_` with what a group takes up if it is so spelled.
  void list_claims(group const& named, name spelling) {
    claims_.clear();
    for (sight const seen : named.sights) {
      claims_.emplace_back(seen, spelling);
      for_derived_names(ir_, rules_, seen.id, [&](derived_name const& form) {
        claims_.emplace_back(seen, words_.intern(derive(ir_, rules_, form, seen.id, ir_[spelling])));
      });
      if (rules_.types_are_files && is_nominal(ir_[seen.id].role)) claims_.emplace_back(seen, as_file(ir_[spelling]));
    }
  }

  bool has_foreign_supertype(symbol nominal) {
    if (traced_.insert(nominal)) {
      for (type const above : ir_[ir_.definition_of(nominal).supertypes]) {
        symbol const parent = ir_[above].declared;
        if (is_foreign(parent) || has_foreign_supertype(parent)) below_foreign_.insert(nominal);
      }
    }
    return below_foreign_.contains(nominal);
  }

  /// Whether a type inherits a member so spelled from another library, where it cannot be renamed.
  bool inherits_foreign(symbol nominal, name spelling) {
    if (!has_foreign_supertype(nominal)) return false;
    return std::ranges::any_of(ancestry(ir_, ir_[nominal].type), [&](type above) {
      if (ir_[above].kind != type_kind::nominal || !is_foreign(ir_[above].declared)) return false;
      symbol const member = words_.holder(ir_[above].declared, spelling);
      return present(member) && is_instance_member(ir_[member].role);
    });
  }

  /// Whether reading the member runs code, or may give a function. Host code's own members are not ours to rename.
  bool may_be_called(symbol id) const {
    declaration const& declared = ir_[id];
    if (where_ == word_lists::member && (!is_instance_member(declared.role) || is_pinned(id))) return false;
    if (declared.role != role::field && declared.role != role::variable) return true;
    type const held =
        ir_[declared.type].kind == type_kind::nullable ? ir_[ir_[declared.type].arguments].front() : declared.type;
    return held == type::any || ir_[held].kind == type_kind::function || ir_[held].kind == type_kind::parameter;
  }

  bool is_unfit_for_type(sight seen, name spelling) {
    return words_.is_listed_in(spelling, word_lists::type) ||
           (rules_.paths.are_beside_types && present(words_.holder(seen.scope, as_folder(ir_[spelling])))) ||
           (rules_.members_avoid_type_name && inherits_foreign(seen.id, spelling));
  }

  bool is_kept_by_translator(sight seen, name spelling) {
    if (is_nominal(ir_[seen.id].role) && is_unfit_for_type(seen, spelling)) return true;
    if (words_.is_listed_in(spelling, word_lists::callable) && may_be_called(seen.id)) return true;
    if (where_ == word_lists::member && ir_[seen.scope].is(flags::error) &&
        is_listed(rules_.reserved.error_member, ir_[spelling]))
      return true;
    return words_.is_reserved(spelling, where_) || words_.holder(seen.scope, spelling) == speller::translator ||
           (rules_.members_avoid_type_name && where_ == word_lists::member && spelling == ir_.spelled(seen.scope));
  }

  bool is_kept_by_translator(group const& named) {
    list_claims(named, named.wanted);
    return std::any_of(claims_.begin(), claims_.end(),
                       [&](auto const& claim) { return is_kept_by_translator(claim.first, claim.second); });
  }

  /// Gives the group the spelling, or says who has it.
  symbol offer(group const& named, name spelling) {
    list_claims(named, spelling);
    for (auto const& [seen, claimed] : claims_) {
      if (symbol const rival = words_.holder(seen.scope, claimed); present(rival)) return rival;
      if (named.precedence != rank::inherited && is_kept_by_translator(seen, claimed)) return speller::translator;
    }
    for (auto const& [seen, claimed] : claims_) {
      if (ir_[seen.id].role == role::field || !present(words_.holder(seen.scope, claimed))) {
        words_.hold(seen.scope, claimed, seen.id);
      }
      ir_.respell(seen.id, spelling);
    }
    return symbol::none;
  }

  name next_numbered(name stem, word& number) {
    number = std::max(number, word{1}) + 1;
    return words_.with_number(stem, number);
  }

  void give_number(group const& named) {
    if (named.precedence == rank::inherited) {
      for (sight const seen : named.sights) ir_.respell(seen.id, named.wanted);
      report(severity::error, named.first, named.rival, "so no type can inherit both", named.sights.front().scope);
      return;
    }
    word& number = numbers_(index_of(named.sights.front().scope), index_of(named.stem));
    for (bool is_taken = true; is_taken;) is_taken = present(offer(named, next_numbered(named.stem, number)));
    if (!is_seen_outside(named.precedence)) return;
    if (named.precedence == rank::pinned) {
      report(severity::error, named.first, named.rival, "but host code needs it under its own name");
    } else {
      report(severity::warning, named.first, named.rival,
             "so it becomes `" + std::string(ir_.spelling(named.first)) + '`');
    }
  }

  /// Names all that was gathered. Public names are settled first, so that nothing else can change them.
  void settle(word_lists where) {
    where_ = where;
    word count = 0;
    for (sight& seen : sights_) {
      word& number = group_numbers_(index_of(library_), index_of(leader_of(seen.id)));
      if (number == 0) number = ++count;
      seen.group = number;
    }
    std::sort(sights_.begin(), sights_.end());
    std::vector<group> groups;
    for (auto begin = sights_.begin(); begin != sights_.end();) {
      auto const end = std::find_if(begin, sights_.end(), [&](sight seen) { return seen.group != begin->group; });
      groups.push_back(group_of({begin, end}));
      begin = end;
    }
    auto const settle_ranks = [&](std::initializer_list<rank> turns) {
      std::vector<group const*> refused;
      for (rank const turn : turns) {
        for (group& named : groups) {
          if (named.precedence != turn) continue;
          named.rival = offer(named, named.wanted);
          if (present(named.rival)) refused.push_back(&named);
        }
      }
      for (group const* const named : refused) give_number(*named);
    };
    settle_ranks({rank::inherited, rank::pinned, rank::public_as_written, rank::public_});
    settle_ranks({rank::as_written, rank::source, rank::synthetic});
    sights_.clear();
  }

  /// Equal for type parameters of one scope that one declaration can serve.
  word sharing_key(symbol parameter, symbol scope) {
    auto const& facts = ir_.definition_of(parameter).attributes;
    bool const is_key = std::any_of(facts.begin(), facts.end(), [&](attribute fact) { return ir_[fact.key] == "key"; });
    word& key =
        sharing_keys_(index_of(scope), index_of(ir_.definition_of(parameter).supertypes) * 2 + (is_key ? 1 : 0));
    if (key == 0) key = index_of(parameter);
    return key;
  }

  std::string quoted(symbol id) const { return '`' + std::string(ir_.name_of(id)) + '`'; }

  void report(severity level, symbol id, symbol rival, std::string const& outcome, symbol place = symbol::none) {
    std::string const other = rival == speller::translator ? "a name of the generated code" : quoted(rival);
    ir_.problems.add({level,
                      "NameClash",
                      {ir_[present(place) ? place : id].at},
                      quoted(id) + " clashes with " + other + " in the target language, " + outcome,
                      "rename one of them"});
  }

  speller& words_;
  path_namer& paths_;
  store& ir_;
  naming_rules const& rules_;
  symbol library_ = symbol::none;
  word_lists where_ = word_lists::module;
  std::unordered_map<symbol, std::string> longer_names_;
  std::vector<sight> sights_;
  std::vector<std::pair<sight, name>> claims_;
  symbol_map<symbol> leaders_;
  id_marks<symbol> traced_, below_foreign_;  ///< The types that `has_foreign_supertype` has seen, and found to.
  pair_map<symbol> namesakes_;
  pair_map<word> numbers_, group_numbers_, sharing_keys_;
  pair_map<name> shared_parameters_;
};

}  // namespace tempest::detail
