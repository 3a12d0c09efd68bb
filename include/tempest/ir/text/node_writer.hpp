// Writes bodies in the text form. Most kinds need no code here: `kind_info` says what they hold.
#pragma once

#include <cmath>
#include <unordered_map>

#include <tempest/ir/node_types.hpp>
#include <tempest/ir/text/symbol_writer.hpp>
#include <tempest/support/float_text.hpp>

namespace tempest::detail::text {

class node_writer {
 public:
  node_writer(store& ir, symbol_writer& names) : ir_(ir), names_(names), out_(names.out), natural_(ir) {}

  /// Writes the body of a declaration on new lines. `result` is none for a module.
  void write_outermost(ref body, type result, word level) {
    if (!landings_.empty()) landings_ = std::unordered_map<name, word>();
    write_body(body, result, level);
  }

 private:
  void write_body(ref body, type result, word level) {
    type const outer = std::exchange(result_, result);
    std::size_t const mark = names_.mark();
    if (is_implied_block(body)) {
      write_statements(ir_.as<block>(body).statements, level);
    } else if (present(body)) {
      names_.new_line(level);
      write(body, level);
    }
    names_.unbind_to(mark);
    result_ = outer;
  }

  bool is_implied_block(ref body) {
    if (names_.positions || !ir_.is<block>(body) || ir_.type_of(body) != natural_(body)) return false;
    auto const [statements, value] = ir_.as<block>(body);
    return present(statements) && !present(value) &&
           (ir_[statements].size() > 1 || !ir_.is<block, coroutine>(ir_[statements].front()));
  }

  void write_statements(list statements, word level) {
    auto const items = ir_[statements];
    for (std::size_t index = 0, bound = 0; index < items.size(); ++index) {
      for (bound = std::max(bound, index); bound < items.size() && ir_.is<local_function>(items[bound]); ++bound) {
        names_.bind(ir_.as<local_function>(items[bound]).function);
      }
      names_.new_line(level);
      write(items[index], level);
    }
  }

  /// `level` is the indentation of the line that the node starts on.
  void write(ref node, word level) {
    names_.place(ir_.position_of(node));
    kind_info const& kind = ir_.kind_of(node);
    node_words const fields = ir_.words_of(node);
    type const own = ir_.type_of(node);
    bool const follows = own == implied_type(kind.id, fields, own);
    if (follows && write_atom(kind, fields)) return;
    out_ += '(';
    names_.plain_name(kind.tag);
    std::size_t const mark = names_.mark();
    if (kind.id == id_of<lambda>) {
      names_.signature(symbols{fields[0]}, own);
      write_body(ref{fields[1]}, ir_[own].result, level + 1);
    } else if (kind.id == id_of<let> || kind.id == id_of<local_function>) {
      write_declaration(symbol{fields[0]}, ref{fields[1]}, level + 1);
    } else {
      type const outer = kind.id == id_of<switch_> ? std::exchange(switch_type_, own) : switch_type_;
      write_fields(kind, fields, level + 1, ir_.height_of(node) > 3 && (own == type::void_ || own == type::never));
      switch_type_ = outer;
    }
    if (!follows) {
      out_ += " : ";
      names_.write(own);
    }
    out_ += ')';
    if (!declares_beyond_itself(kind)) names_.unbind_to(mark);
  }

  type implied_type(word kind, node_words const& fields, type own) {
    if (kind == id_of<lambda>) return own;
    return kind == id_of<coroutine> ? result_ : kind == id_of<case_> ? switch_type_ : natural_(kind, fields);
  }

  bool write_atom(kind_info const& kind, node_words const& fields) {
    if (kind.id > id_of<string_literal> && kind.id != id_of<get>) return false;
    write_plain_field(kind, 0, fields.data());
    return true;
  }

  bool takes_lines(ref child) const { return ir_.has(child, effects::statement | effects::closes); }

  void write_child(ref child, word level, bool is_broken) {
    if (is_broken) {
      names_.new_line(level);
    } else {
      if (ir_.height_of(child) > 1) {
        names_.gap(level);
      } else {
        out_.push_back(' ');
      }
    }
    if (present(child)) {
      write(child, level);
    } else {
      out_.push_back('_');
    }
  }

  void write_declaration(symbol declared, ref value, word level) {
    out_ += ' ';
    role const kind = ir_[declared].role;
    if (kind == role::variable) {
      names_.reference(declared);
    } else {
      if (kind != role::local_function) names_.bind(declared);
      names_.binder(declared, present(value) ? ir_.type_of(value) : type::none,
                    kind == role::local_function ? kind : role::local);
    }
    std::size_t const mark = names_.mark();
    if (present(value)) write_child(value, level, takes_lines(value));
    names_.unbind_to(mark);
  }

  void write_fields(kind_info const& kind, node_words const& fields, word level, bool is_long_statement) {
    word count = kind.field_count;
    for (word end = kind.words; count > 0 && kind.fields[count - 1] < field_sort::op && fields[--end] == 0;) --count;
    bool is_broken = false;  // Once one child has a line of its own, so do the rest.
    for (word index = 0; index < count; ++index) {
      word const at = kind.word_of(index);
      field_sort const sort = kind.fields[index];
      bool const ends_list = index > 0 && kind.fields[index - 1] == field_sort::list && sort != field_sort::types &&
                             sort != field_sort::symbols;
      if (ends_list) {
        if (std::exchange(is_broken, false)) {
          names_.new_line(level);
        } else {
          out_.push_back(' ');
        }
        out_ += "=>";
      }
      if (sort == field_sort::ref) {
        is_broken = is_broken || (takes_lines(ref{fields[at]}) && !(ends_list && kind.id != id_of<case_>));
        write_child(ref{fields[at]}, level, is_broken || (is_long_statement && kind.id == id_of<if_> && index > 0));
      } else if (kind.id == id_of<block>) {
        write_statements(list{fields[at]}, level);
        is_broken = true;
      } else if (sort == field_sort::list) {
        for (ref const item : ir_[list{fields[at]}]) {
          is_broken = is_broken || takes_lines(item) || kind.id == id_of<switch_> || kind.id == id_of<match_>;
          if (is_broken) {
            names_.new_line(level);
          } else {
            names_.gap(level);
          }
          write(item, level);
        }
      } else {
        out_ += ' ';
        write_plain_field(kind, index, &fields[at]);
      }
    }
  }

  void write_plain_field(kind_info const& kind, word index, word const* field) {
    auto const bits = [field] { return std::uint64_t{field[1]} << 32U | field[0]; };
    switch (kind.fields[index]) {
      case field_sort::symbol: return write_symbol(kind, index, field);
      case field_sort::symbols:
        return names_.each(ir_[symbols{*field}], '[', ']', [&](symbol item) {
          word const id = index_of(item);
          write_symbol(kind, 0, &id);
        });
      case field_sort::name: return names_.quoted(ir_[name{*field}]);
      case field_sort::type: return names_.write(type{*field});
      case field_sort::types: return names_.write(types{*field}, '<', '>');
      case field_sort::op: out_ += about(op{*field}).name; return;
      case field_sort::truth: out_ += *field != 0 ? "true" : "false"; return;
      case field_sort::int32: return names_.number(static_cast<std::int32_t>(*field));
      case field_sort::int64: names_.number(static_cast<std::int64_t>(bits())); return out_.push_back('L');
      default:
        out_ += float_text(std::bit_cast<double>(bits()));
        if (!std::isnan(std::bit_cast<double>(bits())) || bits() == quiet_nan) return;
        out_ += '#';
        names_.number(bits(), 16);
    }
  }

  /// `field` points into the node's words.
  void write_symbol(kind_info const& kind, word index, word const* field) {
    symbol const used{*field};
    if (!present(used)) return out_.push_back('_');
    switch (kind.id) {
      case id_of<get_field>:
      case id_of<set_field>:
      case id_of<call_method>: {
        bool const is_own = field[-1] != 0 && ir_[ir_.type_of(ref{field[-1]})].declared == ir_[used].owner;
        return is_own ? names_.member_name(used) : names_.reference(used);
      }
      case id_of<new_>: return names_.reference(ir_[used].owner);
      case id_of<goto_>:
      case id_of<landing>:
        if (names_.number_of(used) == 0) names_.set_number(used, ++landings_[ir_[used].name]);
        return kind.binds ? names_.binder(used, type::none, role::label) : names_.own_name(used);
      default: break;
    }
    if (!kind.binds) return names_.reference(used);
    names_.bind(used);
    if (kind.id >= first_extension_id || kind.id == id_of<bind_pattern>)
      return names_.binder(used, type::none, role::local);
    if (index == 0) return names_.binder(used, type::none, role::label);
    bool const walks = kind.id == id_of<for_each> && field[1] != 0;
    names_.binder(used, walks ? item_type(ir_, ir_.type_of(ref{field[1]})) : type::int32, role::local);
  }

  store& ir_;
  symbol_writer& names_;
  std::string& out_;
  node_types natural_;
  type result_ = type::none, switch_type_ = type::none;
  std::unordered_map<name, word> landings_;  ///< How many in this body have each name.
};

}  // namespace tempest::detail::text
