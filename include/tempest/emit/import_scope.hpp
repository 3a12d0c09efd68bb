// What one output file calls the things that it uses from elsewhere, and so what it must import.
//
// A name from outside may be taken in the file. A target with aliases then gets another name, from `alias_of`. A target
// without them learns from `import_plainly` that it must qualify the use. Ask while writing the file's code, and write
// the import lines afterwards, so that none is unused.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/analysis/library_names.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// A module, package or namespace of the platform or the runtime, and the names in it that generated code uses.
struct platform_home {
  std::string_view home;
  std::string_view names;  ///< With blanks between them.
};

/// How much of the program a file has in sight.
enum class extent : std::uint8_t { module, library };

/// One sort of names that are in the way of an import.
struct taken_names {
  role_set roles{};  ///< Of the symbols whose spellings are taken.
  extent within = extent::module;
  /// Adds the names that no symbol has. `root` is the module or the library.
  void (*add_others)(store const& ir, symbol root, std::vector<std::string>& words) = nullptr;
};

struct import_rules {
  naming_rules const* naming = nullptr;
  std::span<platform_home const> platform{};
  /// What stands at the top level: a module's members, type parameters, and the top level's own locals.
  taken_names declared{
      {role::class_, role::interface, role::type_parameter, role::function, role::variable, role::test, role::local}};
  /// What stands anywhere further in, and may hide a name there.
  taken_names inner{{role::type_parameter, role::function, role::variable, role::field, role::constructor, role::method,
                     role::getter, role::setter, role::local_function, role::parameter, role::local, role::label}};
  std::string_view reserved{};      ///< Words that no alias may be, besides the platform's and those of `naming`.
  std::string_view alias_prefix{};  ///< Starts the alias of every declaration, as Python's `_` does.
  std::string_view alias_suffix{};  ///< Is added until an alias is free. If it is empty, aliases are numbered.
};

/// A declaration, or one part of a module, and what the file calls it.
struct imported_symbol {
  symbol id;
  module_part part;
  std::string_view alias;
};

/// A name that the file uses as it is, and where it comes from.
struct imported_name {
  std::string_view home, name;
  bool is_platform;
};

/// For a named program. One scope may serve file after file. The views that it returns last as long as it does.
class import_scope {
 public:
  import_scope(store const& ir, import_rules const& rules) : ir_(ir), rules_(rules) {
    for (platform_home const& row : rules.platform) {
      for_words(row.names, [&](std::string_view text) { platform_[texts_.intern(text)] = &row; });
    }
    naming_rules const& spelling = *rules.naming;
    for (std::string_view const words :
         {rules.reserved, spelling.keywords, spelling.reserved.everywhere, spelling.reserved.module}) {
      for_words(words, [&](std::string_view text) { add_to(reserved_, text); });
    }
  }

  /// Forgets the last file. For a file that belongs to no module, `module` is its library.
  void start_file(symbol module, module_part part = module_part::product) {
    module_ = module;
    part_ = part;
    members_.clear();
    has_unlisted_members_ = false;
    bound_.clear();
    aliases_.reset(0);
    last_numbers_.reset(0);
    declarations_.clear();
    modules_.clear();
    names_.clear();
    host_imports_.clear();
    if (symbol const root = root_of(rules_.declared); root != declared_root_) gather_declared(root);
  }

  symbol module() const { return module_; }
  module_part part() const { return part_; }

  /// Whether this very file declares the function, variable or type.
  bool declares(symbol id) const { return ir_[id].owner == module_ && part_of(ir_, id) == part_; }

  // What is taken.

  bool is_declared(std::string_view text) const { return declared_.contains(texts_.find(text)); }
  bool is_declared_twice(std::string_view text) const { return repeated_.contains(texts_.find(text)); }

  bool is_inner(std::string_view text) {
    // Every symbol's spelling is among the store's names, so other text needs no search of the bodies.
    bool const may_be_anywhere = rules_.inner.add_others != nullptr || present(ir_.names.find(text));
    if (!may_be_anywhere) return false;
    if (symbol const root = root_of(rules_.inner); root != inner_root_) gather_inner(root);
    return inner_.contains(texts_.find(text));
  }

  /// Notes a member of the class that the file holds, which hides its name throughout.
  void add_member(std::string_view text) { add_to(members_, text); }
  /// Notes that the class inherits too many members to list, so that any name may be hidden.
  void add_unlisted_members() { has_unlisted_members_ = true; }
  bool is_member(std::string_view text) const { return members_.contains(texts_.find(text)); }

  /// Whether the name may mean something else within an expression.
  bool is_hidden(std::string_view text) { return has_unlisted_members_ || is_member(text) || is_inner(text); }

  // Names that are used as they are, or else qualified.

  /// The row of the rules that lists the name, or null.
  platform_home const* find_platform(std::string_view text) const { return platform_.at(texts_.find(text)); }

  /// Imports the name if nothing is in its way. Returns false if the use must be qualified.
  bool import_plainly(std::string_view home, std::string_view text) {
    return !is_declared(text) && !is_hidden(text) && import_unless_bound(home, text);
  }

  /// The same, for a name that only another import can be in the way of. The first to ask for a name has it.
  bool import_unless_bound(std::string_view home, std::string_view text) {
    name const id = texts_.intern(text);
    if (bound_.insert(id)) {
      homes_[id] = retain(home);
      platform_home const* const row = platform_.at(id);
      names_.push_back({homes_.at(id), texts_[id], row != nullptr && row->home == home});
    }
    return homes_.at(id) == home;
  }

  /// Whether an import or an alias of this file has the name.
  bool is_bound(std::string_view text) const { return bound_.contains(texts_.find(text)); }

  // Aliases.

  /// Imports a function, variable or type, unless the file declares it, and gives its name here.
  std::string_view alias_of(symbol id) {
    std::string_view const spelling = ir_.spelling(id);
    if (declares(id)) return spelling;
    if (std::string_view const known = find_alias(id); !known.empty()) return known;
    std::string_view const alias = ir_[id].owner == module_ ? spelling : take_alias_for(id);
    declarations_.push_back({id, part_of(ir_, id), alias});
    return aliases_(index_of(id), index_of(module_part::product)) = alias;
  }

  /// Imports a part of a module as a whole. If it is new, `wanted()` gives the name that would suit it best.
  template <class Wanted>
  std::string_view alias_of_module(symbol module, module_part part, Wanted const& wanted) {
    if (std::string_view const known = find_alias(module, part); !known.empty()) return known;
    modules_.push_back({module, part, take(wanted())});
    return aliases_(index_of(module), index_of(part)) = modules_.back().alias;
  }

  /// A name at the top level for something that has none there, such as a type's static. It imports nothing.
  template <class Wanted>
  std::string_view top_level_name_of(symbol id, Wanted const& wanted) {
    if (std::string_view const known = find_alias(id); !known.empty()) return known;
    return aliases_(index_of(id), index_of(module_part::product)) = take(wanted());
  }

  /// What one of the last three has given, or nothing. Only a module has parts.
  std::string_view find_alias(symbol id, module_part part = module_part::product) const {
    return aliases_.at(index_of(id), index_of(part));
  }

  /// A free name for anything else. Each call gives another.
  std::string claim(std::string_view wanted) { return std::string(take(wanted)); }

  /// Adds the lines that an embedder's host function needs.
  void add_host_import(std::string_view lines) {
    if (!lines.empty() && std::ranges::count(host_imports_, lines) == 0) host_imports_.push_back(lines);
  }

  // What the file must import, in order of first use unless it says otherwise.

  std::span<imported_symbol const> imported_declarations() const { return declarations_; }
  std::span<imported_symbol const> imported_modules() const { return modules_; }
  std::span<imported_name const> imported_names() const { return names_; }
  std::span<std::string_view const> host_imports() const { return host_imports_; }

  bool uses_platform(std::string_view home) const {
    return std::ranges::any_of(names_,
                               [&](imported_name const& each) { return each.is_platform && each.home == home; });
  }

  /// The lines that `line_for(imported_name)` gives, but for empty ones.
  template <class Line>
  std::set<std::string> sorted_lines(Line const& line_for) const {
    std::set<std::string> lines;
    for (imported_name const& each : names_) lines.insert(line_for(each));
    lines.erase("");
    return lines;
  }

  /// A copy of the text that lasts as long as the scope.
  std::string_view retain(std::string_view text) { return texts_[texts_.intern(text)]; }

 private:
  symbol root_of(taken_names const& sort) const {
    return sort.within == extent::library ? ir_.enclosing(module_, role::library) : module_;
  }

  /// Returns false if the set had it already.
  bool add_to(id_marks<name>& set, std::string_view text) { return text.empty() || set.insert(texts_.intern(text)); }

  std::vector<std::string> other_names(taken_names const& sort, symbol root) const {
    std::vector<std::string> words;
    if (sort.add_others != nullptr) sort.add_others(ir_, root, words);
    return words;
  }

  void gather_declared(symbol root) {
    declared_root_ = root;
    declared_.clear();
    repeated_.clear();
    role_set const roles = rules_.declared.roles;
    auto const add = [&](std::string_view text) {
      if (!add_to(declared_, text)) add_to(repeated_, text);
    };
    for (std::string const& text : other_names(rules_.declared, root)) add(text);
    for_declarations(ir_, root, [&](symbol id) {
      if (roles.has(role::type_parameter)) {
        for (symbol const parameter : ir_[ir_.definition_of(id).type_parameters]) add(ir_.spelling(parameter));
      }
      if (ir_[id].role == role::module && roles.has(role::local)) {
        for_bound_symbols(ir_, id, [&](symbol local) { add_to(declared_, ir_.spelling(local)); });
      }
      if (ir_[ir_[id].owner].role != role::module || !roles.has(ir_[id].role)) return;
      add(ir_.spelling(id));
      detail::for_derived_names(ir_, *rules_.naming, id, [&](derived_name const& form) {
        add(derived_spelling(ir_, *rules_.naming, form, id));
      });
    });
  }

  /// It reads every body, so it waits until a name is in doubt.
  void gather_inner(symbol root) {
    inner_root_ = root;
    inner_.clear();
    for (std::string const& text : other_names(rules_.inner, root)) add_to(inner_, text);
    if (rules_.inner.roles.empty()) return;
    for_named_symbols(ir_, root, [&](symbol id) {
      if (rules_.inner.roles.has(ir_[id].role)) add_to(inner_, ir_.spelling(id));
    });
  }

  bool is_free_at_top_level(std::string_view text) const {
    name const id = texts_.find(text);
    return !declared_.contains(id) && !bound_.contains(id) && !reserved_.contains(id) && platform_.at(id) == nullptr;
  }

  std::string_view take_alias_for(symbol id) {
    std::string_view const spelling = ir_.spelling(id);
    if (!spelling.starts_with(rules_.alias_prefix)) return take(std::string(rules_.alias_prefix).append(spelling));
    // `naming` keeps locals from hiding a spelling that their function uses.
    bool const is_safe_from_locals = !rules_.naming->never_hidden.has(ir_[id].role);
    return is_safe_from_locals && is_free_at_top_level(spelling) ? bind_alias(spelling) : take(spelling);
  }

  std::string_view take(std::string_view wanted) {
    std::string text(wanted);
    while (!is_free_at_top_level(text) || is_inner(text)) {
      if (rules_.alias_suffix.empty()) {
        word& tries = last_numbers_(index_of(texts_.intern(wanted)), 1);
        text = numbered(wanted, ++tries + 1);
      } else {
        text += rules_.alias_suffix;
      }
    }
    return bind_alias(text);
  }

  std::string_view bind_alias(std::string_view text) {
    name const id = texts_.intern(text);
    bound_.insert(id);
    homes_[id] = {};
    return texts_[id];
  }

  store const& ir_;
  import_rules rules_;
  name_table texts_;  ///< Every `name` below is of this table, not of the store's.
  id_map<name, platform_home const*> platform_;
  id_marks<name> reserved_;

  // Of a module or a library.
  symbol declared_root_ = symbol::none, inner_root_ = symbol::none;
  id_marks<name> declared_, repeated_, inner_;

  // Of one file.
  symbol module_ = symbol::none;
  module_part part_ = module_part::product;
  id_marks<name> members_, bound_;
  bool has_unlisted_members_ = false;
  id_map<name, std::string_view> homes_;  ///< Of what is bound. An alias has none.
  pair_map<std::string_view> aliases_;    ///< By symbol and part.
  pair_map<word> last_numbers_;           ///< How many numbers each wanted name has tried.
  std::vector<imported_symbol> declarations_, modules_;
  std::vector<imported_name> names_;
  std::vector<std::string_view> host_imports_;
};

}  // namespace tempest
