// What the derivations share. Each writes its members in Temper, and has them checked like any others.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/member_declarations.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/syntax/literals.hpp>
#include <tempest/temper/syntax/parse.hpp>

namespace tempest::temper::detail {

/// How derived code spells any name.
inline std::string name_source(std::string_view text, char quote = '`') {
  std::string out = quote == '`' ? "nym`" : "\"";
  for (char const byte : text) {
    auto const code = static_cast<unsigned char>(byte);
    if (code >= 0x80 || digit_value(byte) < 36) {
      out += byte;
    } else {
      out.append("\\x").append(1, "0123456789abcdef"[code >> 4U]).append(1, "0123456789abcdef"[code & 15U]);
    }
  }
  return out + quote;
}

struct needs_of_derived_code {
  file_reader& reader_;
  reporter& reporter_;
  subtyping& subtyping_;
  scopes& scopes_;
  member_declarations& member_declarations_;
};

class derived_code : checker_part, needs_of_derived_code {
 public:
  derived_code(program_tables& tables, needs_of_derived_code const& needs)
      : checker_part(tables), needs_of_derived_code(needs) {}

  /// A name for `means` that the user's own names cannot shadow.
  std::string make_hidden_name(meaning means) {
    std::string const text = '#' + std::to_string(hidden_names_++);
    scopes_.bind_in_core(named(text), means);
    return name_source(text);
  }

  /// Parses one class, and places all of it at `where`.
  phrase_id parse_class(std::string const& text, span where) {
    syntax_tree& rows = tree();
    word const first = rows.size();
    id const made = at(reader_.parse({{where.begin, text}, false, {}}, rows))[0];
    for (word index = first; index < rows.size(); ++index) {
      rows[id{index}].where = where;
      if (is_declaration(at(id{index}).kind)) rows.declaration(id{index}).where = where;
    }
    return made;
  }

  void add_members(symbol nominal, std::string const& text, span where) {
    for (id const member : at(at(parts_of(parse_class("class Derived {" + text + '}', where)).value).list(0)))
      member_declarations_.declare_member(nominal, member);
  }

  /// The classes below a sealed interface. Reports each interface on the way that is not sealed.
  std::vector<symbol> require_sealed_classes(symbol sealed, span where) {
    std::vector<symbol> classes;
    std::unordered_set<symbol> seen;
    for (std::vector<symbol> open{sealed}; !open.empty();) {
      symbol const next = open.back();
      open.pop_back();
      if (!seen.insert(next).second) continue;
      if (ir[next].role == role::class_) {
        classes.push_back(next);
      } else if (ir[next].is(flags::sealed)) {
        std::vector<symbol> const& below = subtyping_.subtypes_of(next);
        open.insert(open.end(), below.rbegin(), below.rend());
      } else {
        reporter_.report("BadDecorator", where,
                         formatted("this cannot be derived, because {} is not sealed", shown(ir[next].name)));
      }
    }
    return classes;
  }

 private:
  word hidden_names_ = 0;
};

}  // namespace tempest::temper::detail
