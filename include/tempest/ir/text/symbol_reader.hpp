// Reads what names things in the text form: references, types, positions, binders and their options.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/node_types.hpp>
#include <tempest/ir/text/scanner.hpp>
#include <tempest/support/nearest_name.hpp>

namespace tempest::detail::text {

/// A name as written, with its number.
enum class key : word { none };

class symbol_reader {
 public:
  /// Everything that a key can stand for, found with one lookup.
  struct meanings {
    symbol bound = symbol::none;
    type_kind core = type_kind::none;
    word operation = op_count;
    kind_info const* kind = nullptr;
  };

  explicit symbol_reader(scanner& tokens) : in_(tokens), ir_(tokens.ir) {
    for (op_entry const& entry : op_catalogue) (*this)[key_for(entry.name)].operation = index_of(entry.id);
    for (core_type const& entry : core_types) (*this)[key_for(entry.name)].core = entry.kind;
    for (word id = kind_id_count; id-- > 0;) {
      if (kind_info const* const kind = ir_.kind_with_id(id)) (*this)[key_for(kind->tag)].kind = kind;
    }
  }

  std::vector<std::string> files;  ///< That positions refer to.
  symbol module = symbol::none;
  position inherited = position::none;  ///< Of the nearest thing round the cursor that has one written.

  meanings& operator[](key id) { return meanings_[index_of(id)]; }
  std::string_view text_of(key id) const { return keys_[index_of(id)]; }

  key key_for(std::string_view text) {
    word const id = keys_.intern(text);
    if (id >= meanings_.size()) meanings_.resize(std::size_t{id} * 2 + 1);
    return key{id};
  }

  key read_key() { return key_for(in_.name_key()); }

  // Help for a wrong name. Each gives "did you mean ...?", or `otherwise` if nothing is near.

  /// Among the keys for which `is_candidate(key)` holds.
  std::string suggest_key(key wrong, auto const& is_candidate, std::string_view otherwise = {}) {
    nearest_name nearest(text_of(wrong));
    for (word id = 1; id < keys_.size() && in_.faults < max_suggestions; ++id) {
      if (is_candidate(key{id})) nearest.consider(text_of(key{id}));
    }
    return suggest(nearest, otherwise);
  }

  std::string suggest(nearest_name const& nearest, std::string_view otherwise = {}) const {
    if (nearest.found().empty()) return std::string(otherwise);
    return message_text(ir_, "did you mean `{}`?", {nearest.found()});
  }

  // Scopes.

  /// Declares a symbol, which is not yet in scope.
  symbol declare(key called, role kind, position at, symbol owner = symbol::none) {
    symbol const added = ir_.declare({kind, flags::none, in_.name_in(text_of(called)), type::none, owner, at});
    set_key(added, called);
    return added;
  }

  /// Lets references find a declaration that was in the store before the file was read, and all that it owns.
  void adopt(symbol declared) {
    declaration const& known = ir_[declared];
    key const called = key_for(std::string(ir_.name_of(declared)) + (known.role == role::setter ? "=" : ""));
    set_key(declared, called);
    if (known.role == role::constructor) list_constructor(known.owner, declared);
    if (known.role != role::test) list(known.owner, called, declared);
    for (symbol const member : ir_.definition_of(declared).members) adopt(member);
  }

  /// Lets references find a member of `owner`, or a library. False if the key is taken.
  bool list(symbol owner, key called, symbol member) {
    return members_.try_emplace(slot(owner, called), member).second;
  }
  void list_constructor(symbol owner, symbol constructor) { list(owner, constructor_key, constructor); }

  void bind(symbol declared) {
    if (!present(declared)) return;
    key const called = symbol_keys_[index_of(declared)];
    hidden_.push_back({called, std::exchange((*this)[called].bound, declared)});
  }

  void bind(symbols declared) {
    for (symbol const item : ir_[declared]) bind(item);
  }

  std::size_t mark() const { return hidden_.size(); }

  void unbind_to(std::size_t mark) {
    for (; hidden_.size() > mark; hidden_.pop_back()) (*this)[hidden_.back().called].bound = hidden_.back().before;
  }

  // References.

  symbol read_reference() {
    cursor const start = in_.here();
    key const first = read_key();
    symbol const found = read_path(start, first);
    return present(found) ? found : bound_or_fail(start, first);
  }

  /// What `first` and the path after it lead to; none if there is no path.
  symbol read_path(cursor start, key first) {
    symbol found = symbol::none;
    if (in_.take_adjacent("::")) {
      key last = read_key();
      if (in_.take_adjacent("::")) {
        found = member(start, member(start, symbol::none, first), std::exchange(last, read_key()));
      } else {
        found = member(start, ir_[module].owner, first);
      }
      found = member(start, found, last);
    }
    if (!in_.take_adjacent('.')) return found;
    symbol const owner = present(found) ? found : bound_or_fail(start, first);
    return member(start, owner, read_key());
  }

  /// A member by its path, or by its name alone among those of the receiver's type, nearest first.
  symbol read_member(type receiver) {
    cursor const start = in_.here();
    key const called = read_key();
    symbol found = read_path(start, called);
    if (!present(found) && present(ir_[receiver].declared)) found = find(ir_[receiver].declared, called);
    if (present(found)) return found;
    std::vector<type> const lineage = ancestry(ir_, receiver);
    if (found = find_among(lineage, called); present(found)) return found;
    auto const is_member = [&](key other) { return present(find_among(lineage, other)); };
    in_.fail(start, "UndeclaredName", "`{}` has no member `{}`", {receiver, text_of(called)},
             suggest_key(called, is_member, "a setter's name ends in `=`"));
  }

  symbol read_constructor() {
    cursor const start = in_.here();
    symbol const made = read_reference(), constructor = find(made, constructor_key);
    if (!present(constructor)) in_.fail(start, "UndeclaredName", "`{}` has no constructor", {made});
    return constructor;
  }

  position read_position() {
    if (!in_.take('@')) return present(inherited) ? inherited : in_.position_of(in_.here());
    if (in_.take_adjacent('_')) return position::none;
    cursor const start = in_.here();
    auto const file = in_.integer<word>();
    if (file == 0 || file > files.size()) in_.fail(start, "Syntax", "`files` lists no file {}", {std::size_t{file}});
    in_.expect(':');
    auto const line = in_.integer<word>();
    in_.expect(':');
    return ir_.sources.add_place(files[file - 1], line, in_.integer<word>());
  }

  /// Lets what follows inherit `at`, if that is a place in one of `files`. Gives what was inherited until now.
  position pass_down(position at) {
    bool const is_written = present(at) && !in_.is_in_file(at);
    return std::exchange(inherited, is_written ? at : inherited);
  }

  // Types.

  type read_type(word depth = 0) {
    cursor const start = in_.here();
    if (depth >= max_type_depth) in_.fail_nesting(start, max_type_depth);
    if (depth != 0 && is_digit(*start)) return ir_.types.count(in_.integer<word>());
    type const read = *start == '(' ? read_function_type(depth) : read_named_type(start, depth);
    return in_.take_adjacent('?') ? ir_.types.nullable(read) : read;
  }

  /// Those up to `closer`, which is taken.
  types read_types(char closer, word depth = 0) {
    std::size_t const first = types_.size();
    while (!in_.take(closer)) {
      type const item = read_type(depth + 1);
      types_.push_back(item);
    }
    types const all = ir_.types.sequence(std::span(types_).subspan(first));
    types_.resize(first);
    return all;
  }

  // Declarations.

  /// Reads `name` or `(name <type parameters> Type :options)`. The symbol is not yet in scope. `known` is for a symbol
  /// that was declared when something first mentioned it.
  symbol read_binder(role kind, symbol known = symbol::none) {
    position const at = read_position();
    bool const is_long = in_.take('(');
    key const called = read_key();
    symbol const declared = present(known) ? known : declare(called, kind, at);
    ir_[declared].at = at;
    if (!is_long) return declared;
    std::size_t const outside = mark();
    if (kind == role::local_function) read_type_parameters(declared);
    if (kind != role::type_parameter && in_.peek() != ')' && !in_.at_option()) ir_[declared].type = read_type();
    read_options(declared);
    unbind_to(outside);
    in_.expect(')');
    return declared;
  }

  /// The key of the binder at the cursor, which does not move.
  key peek_binder() {
    cursor const start = in_.here();
    read_position();
    in_.take('(');
    key const called = read_key();
    in_.seek(start);
    return called;
  }

  /// Reads `<T U>` if it is there, and leaves them in scope. Their bounds may mention any of them.
  void read_type_parameters(symbol generic) {
    if (!in_.take('<')) return;
    cursor const start = in_.here();
    std::vector<symbol> parameters;
    while (!in_.take('>')) {
      bind(parameters.emplace_back(declare(peek_binder(), role::type_parameter, position::none, generic)));
      read_position();
      in_.peek() == '(' ? in_.skip_form(in_.here()) : void(read_key());
    }
    ir_.set_type_parameters(generic, parameters);
    in_.seek(start);
    for (symbol const parameter : parameters) read_binder(role::type_parameter, parameter);
    in_.expect('>');
  }

  struct signature {
    symbols parameters;
    type function;
  };

  /// Reads `[parameters] -> Result :bubbles`. The parameters are not yet in scope.
  signature read_signature() {
    in_.expect('[');
    std::vector<symbol> declared;
    while (!in_.take(']')) {
      cursor const start = in_.here();
      if (!present(ir_[declared.emplace_back(read_binder(role::parameter))].type)) {
        in_.fail(start, "Syntax", "the parameter `{}` needs a type", {declared.back()}, "write `(name Type)`");
      }
    }
    symbols const parameters = ir_.sequence(declared);
    type const result = in_.take("->") ? read_type() : type::void_;
    return {parameters, signature_of(ir_, parameters, result, in_.take_word(":bubbles"))};
  }

  /// Gives whether there was a `:receiver`.
  bool read_options(symbol declared) {
    bool has_receiver = false;
    while (in_.at_option()) {
      cursor const start = in_.here();
      in_.take(':');
      std::string_view const option = in_.bare_word();
      has_receiver = has_receiver || option == "receiver";
      if (!read_symbol_option(declared, option) &&
          !(has_definition(ir_[declared].role) && read_definition_option(declared, option))) {
        in_.fail(start, "Syntax", "a {} has no option `:{}` here", {ir_[declared].role, option},
                 suggest_option(option));
      }
    }
    return has_receiver;
  }

 private:
  static constexpr key constructor_key{~word{0}};
  /// Each suggestion looks at every name in the file, so only the first errors get one.
  static constexpr std::size_t max_suggestions = 10;

  struct hidden_binding {
    key called;
    symbol before;
  };

  static std::uint64_t slot(symbol owner, key called) {
    return std::uint64_t{index_of(owner)} << 32U | index_of(called);
  }

  void set_key(symbol declared, key called) {
    if (index_of(declared) >= symbol_keys_.size()) symbol_keys_.resize(std::size_t{index_of(declared)} * 2 + 1);
    symbol_keys_[index_of(declared)] = called;
  }

  symbol find(symbol owner, key called) const {
    auto const found = members_.find(slot(owner, called));
    return found == members_.end() ? symbol::none : found->second;
  }

  /// The member of the first of these types that has one.
  symbol find_among(std::vector<type> const& owners, key called) const {
    for (type const owner : owners) {
      if (ir_[owner].kind != type_kind::nominal) continue;
      if (symbol const found = find(ir_[owner].declared, called); present(found)) return found;
    }
    return symbol::none;
  }

  symbol member(cursor start, symbol owner, key called) {
    symbol const found = find(owner, called);
    if (present(found)) return found;
    std::string const help = suggest_key(called, [&](key other) { return present(find(owner, other)); });
    if (!present(owner)) in_.fail(start, "UndeclaredName", "there is no library `{}`", {text_of(called)}, help);
    in_.fail(start, "UndeclaredName", "the {} `{}` has no member `{}`", {ir_[owner].role, owner, text_of(called)},
             help);
  }

  symbol bound_or_fail(cursor start, key called) {
    auto const is_bound = [this](key other) { return present((*this)[other].bound); };
    if (is_bound(called)) return (*this)[called].bound;
    in_.fail(start, "UndeclaredName", "nothing called `{}` is in scope", {text_of(called)},
             text_of(called) == "null" ? "a null is written `(null : Type?)`" : suggest_key(called, is_bound));
  }

  std::string suggest_type(key wrong) {
    if (text_of(wrong) == "Int") return "did you mean `Int32`?";
    return suggest_key(wrong, [this](key other) {
      role const kind = ir_[(*this)[other].bound].role;
      return (*this)[other].core != type_kind::none || is_nominal(kind) || kind == role::type_parameter;
    });
  }

  std::string suggest_option(std::string_view wrong) const {
    nearest_name nearest(wrong);
    for (std::string_view const flag : flag_names) nearest.consider(flag);
    for (char const* const other : {"doc", "attribute", "extends", "imports", "receiver", "bubbles", "throws"}) {
      nearest.consider(other);
    }
    return suggest(nearest);
  }

  type read_function_type(word depth) {
    if (!in_.take_form("fn")) in_.fail_expecting("a type");
    in_.expect('[');
    types const parameters = read_types(']', depth);
    type const result = in_.take("->") ? read_type(depth + 1) : type::void_;
    bool const bubbles = in_.take_word(":bubbles");
    in_.expect(')');
    return ir_.types.function(parameters, result, bubbles);
  }

  type read_named_type(cursor start, word depth) {
    bool const is_core = in_.take('$');
    if (!starts_name(in_.peek()) && in_.peek() != '\'') in_.fail_expecting("a type");
    key const called = read_key();
    symbol declared = is_core ? symbol::none : read_path(start, called);
    type_kind const core = present(declared) ? type_kind::none : (*this)[called].core;
    if (!is_core && !present(declared)) declared = (*this)[called].bound;
    if (ir_[declared].role == role::type_parameter) return ir_[declared].type;
    if (!is_nominal(ir_[declared].role) && core == type_kind::none) {
      in_.fail(start, "UndeclaredName", "no type called `{}` is in scope", {text_of(called)}, suggest_type(called));
    }
    types const arguments = in_.take_adjacent('<') ? read_types('>', depth) : types::none;
    if (is_nominal(ir_[declared].role)) return ir_.types.nominal(declared, arguments);
    return core < type_kind::list && !present(arguments) ? type{index_of(core)} : ir_.types.core(core, arguments);
  }

  bool read_symbol_option(symbol declared, std::string_view option) {
    auto const* const flag = std::find(std::begin(flag_names), std::end(flag_names), option);
    auto const* const decided = std::find(std::begin(trait_names), std::end(trait_names), option);
    if (decided != std::end(trait_names)) {
      ir_[declared].traits.insert(static_cast<trait>(decided - std::begin(trait_names)));
    } else if (flag != std::end(flag_names)) {
      ir_[declared].flags =
          ir_[declared].flags | static_cast<flags>(1U << static_cast<word>(flag - std::begin(flag_names)));
    } else if (option == "spelling") {
      ir_.respell(declared, ir_.names.intern(in_.string()));
    } else if ((option == "label" || option == "parameter") && ir_[declared].role == role::local) {
      ir_[declared].role = option == "label" ? role::label : role::parameter;
    } else {
      return false;
    }
    return true;
  }

  bool read_definition_option(symbol declared, std::string_view option) {
    definition& parts = ir_.definition_of(declared);
    if (option == "doc") {
      parts.doc = ir_.names.intern(in_.string());
    } else if (option == "attribute") {
      name const called = ir_.names.intern(in_.string());
      parts.attributes.push_back({called, ir_.names.intern(in_.string())});
    } else if (option == "extends") {
      in_.expect('[');
      parts.supertypes = read_types(']');
    } else if (option == "throws" && is_callable_member(ir_[declared].role)) {
      parts.throws = read_type();
      ir_[declared].type = ir_.types.function(ir_[ir_[declared].type].arguments, ir_[ir_[declared].type].result, true);
    } else if (option == "imports" && ir_[declared].role == role::module) {
      for (in_.expect('['); !in_.take(']');) parts.imports.push_back(read_module());
    } else if (option == "receiver" && is_instance_member(ir_[declared].role)) {
      parts.receiver = in_.take_word("_") ? symbol::none : read_binder(role::receiver);
    } else {
      return false;
    }
    return true;
  }

  symbol read_module() {
    cursor const start = in_.here();
    key const first = read_key();
    if (!in_.take_adjacent("::")) return member(start, ir_[module].owner, first);
    symbol const library = member(start, symbol::none, first);
    return member(start, library, read_key());
  }

  scanner& in_;
  store& ir_;
  interner keys_;
  std::vector<meanings> meanings_ = std::vector<meanings>(1);
  std::vector<key> symbol_keys_;
  std::vector<hidden_binding> hidden_;
  std::unordered_map<std::uint64_t, symbol> members_;
  std::vector<type> types_;  ///< Those of the sequences being read.
};

}  // namespace tempest::detail::text
