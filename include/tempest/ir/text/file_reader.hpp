// Reads the declarations of a `.tmpl` file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/building/module_order.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/text/node_reader.hpp>

namespace tempest::detail::text {

/// Reads a file in three rounds, so that declarations may refer forward: names, then signatures, then bodies.
class file_reader {
 public:
  file_reader(building::workshop& shop, source_set::added_file file)
      : shop_(shop), ir_(shop.ir), in_(shop.ir, file), names_(in_), nodes_(in_, names_) {}

  /// The modules of std that the file's head asks for.
  std::vector<std::string> read_uses() {
    is_only_listing_uses_ = true;
    try {
      in_.survey();
      read_head();
    } catch (abandoned const&) {
      return {};
    }
    return uses_;
  }

  /// Gives whether the file had no error. It may refer to the libraries that the store has already.
  bool read() {
    for (symbol const library : ir_.libraries) names_.adopt(library);
    if (!read_rounds(symbol::none) || ir_.problems.has_errors()) return false;
    if (nodes_.is_lenient()) building::order_modules(ir_);
    return true;
  }

  /// Adds the file's content to a module. It can refer only to itself.
  bool read_into(symbol module) { return read_rounds(module); }

 private:
  bool read_rounds(symbol module) {
    try {
      in_.survey();
      read_head();
      list_content(module);
    } catch (abandoned const&) {
      return false;
    }
    if (!for_entries(&file_reader::read_heading)) return false;
    for (entry const& item : entries_) add_missing_constructor(item.declared);
    return for_entries(&file_reader::read_body);
  }

  struct entry {
    symbol declared;
    cursor heading;                       ///< After the name; null if nothing is written.
    cursor body = nullptr;                ///< Null if there is none.
    position inherited = position::none;  ///< By its parameters and its body.
  };

  void read_head() {
    if (!in_.take_form("tempest"))
      in_.fail(in_.here(), "Syntax", "a file starts with `(tempest {})`", {std::size_t{text_version}});
    cursor const start = in_.here();
    if (auto const version = in_.integer<word>(); version == 0 || version > text_version) {
      in_.fail(start, "UnknownVersion", "this file is in version {} of the text form, and the newest known is {}",
               {std::size_t{version}, std::size_t{text_version}});
    }
    if (in_.take_word(":lenient")) nodes_.be_lenient(shop_);
    in_.expect(')');
    if (in_.take_form("uses")) {
      while (!in_.take(')')) read_use();
    }
    if (!in_.take_form("files")) return;
    while (!in_.take(')')) names_.files.emplace_back(in_.string());
  }

  void read_use() {
    cursor const start = in_.here();
    std::string_view const path = uses_.emplace_back(in_.string());
    if (!is_only_listing_uses_ && !present(find_std_module(ir_, path)))
      in_.fail(start, "UnknownModule", "there is no module `{}` of std to use", {path});
  }

  // The first round.

  /// `owner` is the module that takes the content, or none.
  void list_content(symbol owner) {
    cursor const start = in_.here();
    names_.read_position();
    bool const has_libraries = in_.peek() == '\0' || in_.take_form("library");
    in_.seek(start);
    if (!has_libraries && !present(owner)) {
      owner = add(start, names_.key_for(default_library), role::library, in_.position_of(start), owner);
      owner = add(start, key::none, role::module, in_.position_of(start), owner);
    }
    if (present(owner)) entries_.push_back({owner, nullptr});
    while (in_.peek() != '\0') list_declaration(owner, 0);
  }

  symbol add(cursor start, key called, role kind, position at, symbol owner) {
    symbol const added = names_.declare(called, kind, at, owner);
    if (kind == role::constructor) names_.list_constructor(owner, added);
    if (kind == role::setter && !names_.text_of(called).ends_with('=')) {
      called = names_.key_for(std::string(names_.text_of(called)) + '=');
    }
    if (kind != role::test && !names_.list(owner, called, added)) {
      in_.fail(start, "Redeclared", "`{}` is already declared here", {names_.text_of(called)},
               "tell equal names apart as `name#2`");
    }
    return added;
  }

  /// `owner_entry` is the index of the owner's entry. Roles bound the recursion: a library, a module, a type.
  void list_declaration(symbol owner, std::size_t owner_entry) {
    position const at = names_.read_position();
    cursor const start = in_.here();
    if (ir_[owner].role == role::module && in_.take_form("body")) {
      if (std::exchange(entries_[owner_entry].body, in_.here()) != nullptr)
        in_.fail(start, "Redeclared", "a module has one `body`");
      position const outer = names_.pass_down(at);
      entries_[owner_entry].inherited = std::exchange(names_.inherited, outer);
      return in_.skip_form(start);
    }
    if (!in_.take('(')) in_.fail_expecting("a declaration");
    in_.peek();
    std::string_view const head = in_.bare_word();
    auto const kind =
        static_cast<role>(std::find(std::begin(role_names), std::end(role_names), head) - std::begin(role_names));
    if (!present(owner) && kind != role::library)
      in_.fail(start, "Syntax", "after one `library`, a file holds only libraries");
    if (present(owner) && !may_own(ir_[owner].role, kind)) {
      in_.fail(start, "WrongOwner", "a {} cannot hold a `{}`", {ir_[owner].role, head},
               suggest_declaration(head, ir_[owner].role));
    }
    cursor const named = in_.here();
    key const called = kind == role::constructor && *named == '[' ? key::none : names_.read_key();
    symbol const declared = add(named, called, kind, at, owner);
    std::size_t const index = entries_.size();
    position const outer = names_.pass_down(at);
    entries_.push_back({declared, in_.here(), nullptr, names_.inherited});
    if (kind > role::interface) {
      in_.skip_form(start);
    } else {
      list_members(declared, index);
    }
    names_.inherited = outer;
  }

  std::string suggest_declaration(std::string_view wrong, role owner) const {
    nearest_name nearest(wrong);
    for (std::string_view const& head : role_names) {
      if (may_own(owner, static_cast<role>(&head - std::begin(role_names)))) nearest.consider(head);
    }
    if (owner == role::module) nearest.consider("body");
    return names_.suggest(nearest, owner == role::module ? "a module's statements go in `(body ...)`" : "");
  }

  void list_members(symbol owner, std::size_t owner_entry) {
    if (in_.take('<')) in_.skip_angles();
    while (in_.peek() != '(' && in_.peek() != '@' && in_.skip_token()) {
    }
    while (!in_.take(')')) list_declaration(owner, owner_entry);
  }

  // The later rounds.

  /// Calls `step` on each entry, with its module's members and its owner's type parameters in scope.
  bool for_entries(void (file_reader::*step)(entry&)) {
    for (entry& item : entries_) {
      if (ir_[item.declared].role == role::module) {
        names_.unbind_to(0);
        names_.module = item.declared;
        for (symbol const member : ir_.definition_of(item.declared).members) {
          if (ir_[member].role != role::test && member >= first_own_) names_.bind(member);
        }
      }
      std::size_t const mark = names_.mark();
      names_.bind(ir_.definition_of(ir_[item.declared].owner).type_parameters);
      names_.inherited = item.inherited;
      try {
        (this->*step)(item);
      } catch (abandoned const&) {
        if (in_.faults >= max_reported_errors) break;
      }
      names_.unbind_to(mark);
    }
    return in_.faults == 0;
  }

  void read_heading(entry& item) {
    if (item.heading == nullptr) return;
    symbol const declared = item.declared;
    role const kind = ir_[declared].role;
    definition& parts = ir_.definition_of(declared);
    in_.seek(item.heading);
    if (is_nominal(kind) || is_callable_member(kind)) names_.read_type_parameters(declared);
    if (kind == role::variable || kind == role::field) ir_[declared].type = names_.read_type();
    if (is_callable_member(kind)) {
      auto const [parameters, function] = names_.read_signature();
      parts.parameters = parameters;
      ir_[declared].type = function;
    }
    bool const has_receiver = names_.read_options(declared);
    if (!is_callable_member(kind)) {
      if (kind > role::interface || (in_.peek() != '(' && in_.peek() != '@')) in_.expect(')');
      return;
    }
    if (is_instance_member(kind) && !has_receiver) {
      parts.receiver = names_.declare(names_.key_for(default_receiver), role::receiver, ir_[declared].at);
    }
    if (present(parts.receiver) && !present(ir_[parts.receiver].type))
      ir_[parts.receiver].type = ir_[ir_[declared].owner].type;
    if (in_.peek() != ')') item.body = in_.here();
  }

  /// A record's constructor may be left out, and in a lenient file any class's.
  void add_missing_constructor(symbol declared) {
    bool const may_lack_one = nodes_.is_lenient() ? ir_[declared].role == role::class_ : is_record(ir_, declared);
    if (!may_lack_one || ir_[declared].is(flags::enum_) || present(own_member(ir_, declared, role::constructor)))
      return;
    names_.list_constructor(declared, add_record_constructor(ir_, declared));
  }

  void read_body(entry& item) {
    if (item.body == nullptr) return;
    definition& parts = ir_.definition_of(item.declared);
    names_.bind(parts.type_parameters);
    names_.bind(parts.receiver);
    names_.bind(parts.parameters);
    in_.seek(item.body);
    parts.body = nodes_.read_outermost(item.declared);
    in_.expect(')');
  }

  building::workshop& shop_;
  store& ir_;
  scanner in_;
  symbol_reader names_;
  node_reader nodes_;
  std::vector<entry> entries_;
  std::vector<std::string> uses_;
  bool is_only_listing_uses_ = false;
  symbol first_own_{ir_.symbol_count()};  ///< The symbols before this were there before the file was read.
};

}  // namespace tempest::detail::text
