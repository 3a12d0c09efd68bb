// Writes what names things in the text form: references, types, positions, binders and their options.
#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/ir/text/syntax.hpp>

namespace tempest {

struct text_options {
  bool positions = false;  ///< Whether to write the file, line and column of each declaration and node.
};

namespace detail::text {

/// A symbol gets a number, as in `x#2`, if another of its name is in scope or has the same owner.
class symbol_writer {
 public:
  symbol_writer(store const& ir, text_options const& options)
      : positions(options.positions), ir_(ir), in_scope_(ir.names.size()), numbers_(ir.symbol_count()) {
    for (core_type const& row : core_types) core_names_.push_back(ir.names.find(row.name));
    number_members(ir.libraries);
  }

  bool const positions;
  std::string out;
  name_table files;  ///< That the positions so far refer to.
  symbol module = symbol::none;

  // Layout.

  void new_line(word level) {
    out += '\n';
    line_start_ = out.size();
    out.append(std::size_t{2} * std::min(level, max_indent), ' ');
  }

  /// A blank, or a new line if this one is full.
  void gap(word level) {
    out.size() - line_start_ > full_line + std::size_t{2} * std::min(level, max_indent) ? new_line(level)
                                                                                        : out.push_back(' ');
  }

  // Scopes.

  void bind(symbol declared) {
    if (!present(declared)) return;
    numbers_[index_of(declared)] = ++in_scope_[index_of(ir_[declared].name)];
    bound_.push_back(ir_[declared].name);
  }

  void bind(symbols declared) {
    for (symbol const item : ir_[declared]) bind(item);
  }

  void set_number(symbol declared, word number) { numbers_[index_of(declared)] = number; }
  word number_of(symbol declared) const { return numbers_[index_of(declared)]; }
  std::size_t mark() const { return bound_.size(); }

  void unbind_to(std::size_t mark) {
    for (; bound_.size() > mark; bound_.pop_back()) --in_scope_[index_of(bound_.back())];
  }

  // Tokens.

  void number(auto value, int base = 10) {
    std::array<char, 24> digits{};
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr);
  }

  void quoted(std::string_view text, char quote = '"') {
    out += quote;
    for (char const byte : text) {
      if (byte == quote || byte == '\\') {
        (out += '\\') += byte;
      } else if (byte == '\n' || byte == '\r' || byte == '\t') {
        out += byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : "\\t";
      } else if (static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F) {
        out += "\\u{";
        number(int{byte}, 16);
        out += '}';
      } else {
        out += byte;
      }
    }
    out += quote;
  }

  void plain_name(std::string_view text) {
    bool const is_bare = !text.empty() && starts_name(text.front()) && !is_reserved(text) &&
                         std::all_of(text.begin(), text.end(), [](char byte) { return continues_name(byte); });
    if (is_bare) {
      out += text;
    } else {
      quoted(text, '\'');
    }
  }

  void own_name(symbol declared) {
    bool const is_numbered = number_of(declared) > 1;
    bool const is_root = ir_[declared].role == role::module && !present(ir_[declared].name) && !is_numbered;
    if (is_root) {
      out.push_back('_');
    } else {
      plain_name(ir_.name_of(declared));
    }
    if (!is_numbered) return;
    out += '#';
    number(number_of(declared));
  }

  void member_name(symbol member) {
    own_name(member);
    if (ir_[member].role == role::setter) out += '=';
  }

  void reference(symbol used) {
    symbol const owner = ir_[used].role < role::local_function && ir_[used].role != role::type_parameter
                             ? ir_[used].owner
                             : symbol::none;
    if (is_nominal(ir_[owner].role)) {
      reference(owner);
      out += '.';
    } else if (present(owner) && owner != module && owner != ir_[module].owner) {
      reference(owner);
      out += "::";
    }
    member_name(used);
  }

  void place(position at) {
    if (!positions) return;
    tempest::place const found = ir_.sources.locate(at);
    out += '@';
    if (found.line == 0) {
      out += '_';
    } else {
      number(index_of(files.intern(found.path.empty() ? "?" : found.path)));
      out += ':';
      number(found.line);
      out += ':';
      number(found.column);
    }
    out += ' ';
  }

  // Types.

  void write(type of) {
    type_shape const& shape = ir_[of];
    if (shape.kind == type_kind::nullable) {
      write(ir_.types.argument(of));
      out += '?';
    } else if (shape.kind == type_kind::function) {
      out += "(fn ";
      write(shape.arguments, '[', ']');
      result(of);
      out += ')';
    } else if (shape.kind == type_kind::count) {
      number(shape.length);
    } else if (!present(of)) {
      out += '_';
    } else {
      if (is_core(shape.kind)) {
        core_name(shape.kind);
      } else {
        reference(shape.declared);
      }
      if (present(shape.arguments)) write(shape.arguments, '<', '>');
    }
  }

  void write(types items, char open, char close) {
    each(ir_[items], open, close, [this](type item) { write(item); });
  }

  template <class Items, class Write>
  void each(Items const& items, char open, char close, Write const& write_item) {
    out += open;
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (index != 0) out += ' ';
      write_item(items[index]);
    }
    out += close;
  }

  // Declarations.

  /// Writes a symbol that is already bound, leaving out its type if that is `implied`.
  void binder(symbol declared, type implied, role assumed) {
    if (!present(declared)) return out.push_back('_');
    place(ir_[declared].at);
    out += '(';
    std::size_t const start = out.size();
    own_name(declared);
    std::size_t const short_form = out.size();
    if (ir_[declared].role == role::local_function) type_parameters(declared);
    if (ir_[declared].type != implied && ir_[declared].role != role::label) {
      out += ' ';
      write(ir_[declared].type);
    }
    if (ir_[declared].role != assumed) (out += " :") += role_names[index_of(ir_[declared].role)];
    options(declared, 0);
    out.size() == short_form ? void(out.erase(start - 1, 1)) : out.push_back(')');
  }

  /// Binds and writes them.
  void type_parameters(symbol generic) {
    symbols const parameters = ir_.definition_of(generic).type_parameters;
    if (!present(parameters)) return;
    bind(parameters);
    out += ' ';
    each(ir_[parameters], '<', '>', [this](symbol item) { binder(item, ir_[item].type, role::type_parameter); });
  }

  /// Binds and writes the parameters, then the result.
  void signature(symbols parameters, type function) {
    bind(parameters);
    out += ' ';
    each(ir_[parameters], '[', ']', [this](symbol item) { binder(item, type::none, role::parameter); });
    result(function);
  }

  /// Texts go on lines of their own at `level`, unless that is 0.
  void options(symbol declared, word level) {
    for (word bit = 0; index_of(ir_[declared].flags) >> bit != 0 && bit < std::size(flag_names); ++bit) {
      if ((index_of(ir_[declared].flags) >> bit & 1U) != 0) (out += " :") += flag_names[bit];
    }
    for (word index = 0; index < std::size(trait_names); ++index) {
      if (ir_[declared].is(static_cast<trait>(index))) (out += " :") += trait_names[index];
    }
    if (ir_.spelled(declared) != ir_[declared].name) {
      out += " :spelling ";
      quoted(ir_.spelling(declared));
    }
    definition const& parts = ir_.definition_of(declared);
    if (present(parts.supertypes)) {
      out += " :extends ";
      write(parts.supertypes, '[', ']');
    }
    if (present(parts.throws)) {
      out += " :throws ";
      write(parts.throws);
    }
    if (!parts.imports.empty()) {
      out += " :imports ";
      each(parts.imports, '[', ']', [this](symbol item) { reference(item); });
    }
    auto const start = [&](std::string_view option, name text) {
      if (level == 0) {
        out.push_back(' ');
      } else {
        new_line(level);
      }
      out += option;
      quoted(ir_[text]);
    };
    if (present(parts.doc)) start(":doc ", parts.doc);
    for (attribute const found : parts.attributes) {
      start(":attribute ", found.key);
      out += ' ';
      quoted(ir_[found.value]);
    }
  }

 private:
  static constexpr word max_indent = 40, full_line = 80;

  /// Setters are counted apart, since their names end in `=`. Nothing refers to a test.
  void number_members(std::vector<symbol> const& members) {
    for (bool const setters : {false, true}) {
      for (symbol const member : members) {
        if (ir_[member].role != role::test && (ir_[member].role == role::setter) == setters) bind(member);
      }
      unbind_to(0);
    }
    for (symbol const member : members) number_members(ir_.definition_of(member).members);
  }

  void core_name(type_kind kind) {
    name const taken = core_names_[index_of(kind)];
    if (present(taken) && in_scope_[index_of(taken)] != 0) out += '$';
    out += about(kind).name;
  }

  void result(type function) {
    if (ir_[function].result != type::void_) {
      out += " -> ";
      write(ir_[function].result);
    }
    if (ir_[function].bubbles != 0) out += " :bubbles";
  }

  store const& ir_;
  std::vector<word> in_scope_;  ///< By name: how many symbols have it.
  std::vector<word> numbers_;   ///< By symbol.
  std::vector<name> bound_, core_names_;
  std::size_t line_start_ = 0;
};

}  // namespace detail::text

}  // namespace tempest
