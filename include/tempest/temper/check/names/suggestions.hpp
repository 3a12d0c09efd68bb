// Reports names and members that do not exist, and suggests what they might have been.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/support/nearest_name.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/member_access.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/names/hints.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_suggestions {
  frame& frame_;
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  member_table& members_;
  private_members& private_members_;
  scopes& scopes_;
  member_access& access_;
};

class suggestions : checker_part, needs_of_suggestions {
 public:
  suggestions(program_tables& tables, needs_of_suggestions const& needs)
      : checker_part(tables), needs_of_suggestions(needs) {}

  /// "did you mean ...?", with the nearest of the `known` names; empty if none is near.
  std::string suggest_name(name wrong, std::span<name const> known) {
    if (++made_ > max_suggestions) return {};
    nearest_name nearest(ir[wrong]);
    for (name const each : known) {
      if (!ir[each].starts_with('.') && !ir[each].starts_with('#')) nearest.consider(ir[each]);
    }
    return nearest.found().empty() ? std::string() : formatted("did you mean {}?", ticked(nearest.found()));
  }

  /// Help for a member that the type lacks. With `lists_members`, it says what the type has when nothing is near.
  std::string suggest_member(type of, name wrong, bool lists_members = true) {
    if (std::string_view const hint = hint_for_member(kind_of(of), ir[wrong]); !hint.empty()) return std::string(hint);
    if (made_ >= max_suggestions) return {};
    std::vector<name> known = member_names_of(of);
    std::size_t const members = known.size();
    for (auto const& each : scopes_.bindings_since(0)) {
      std::string_view const text = ir[each.text];
      if (text.starts_with('.') && text.find(' ') == std::string_view::npos) known.push_back(named(text.substr(1)));
    }
    std::string help = suggest_name(wrong, known);
    if (!help.empty() || !lists_members) return help;
    constexpr std::size_t most_listed = 12;
    for (std::size_t index = 0; index < std::min(members, most_listed); ++index) {
      help.append(index == 0 ? "it has " : ", ").append(shown(known[index]));
    }
    return members > most_listed ? formatted("{} and {} more", help, members - most_listed) : help;
  }

  void report_undeclared(name text, span where) {
    reporter_.report("UndeclaredName", where, formatted("{} is not declared", shown(text)), help_for_undeclared(text));
  }

  ref fail_undeclared(name text, span where) {
    report_undeclared(text, where);
    return ir.add(error{reporter_.last_message()}, type::never, where.begin);
  }

  ref fail_without_member(type of, name text, span where) {
    if (subtyping_.mentions(of, type::invalid)) return reporter_.fail_quietly();
    if (symbol const hidden = members_.find_separate(of, text);
        present(hidden) && access_.report_if_inaccessible(hidden, where))
      return reporter_.fail_quietly();
    std::string help;
    if (present(members_.find(of, text, true))) {
      help = "it has a setter, but no getter";
    } else if (kind_of(of) == type_kind::nominal && present(members_.find_static(heads_.head_of(of), text))) {
      help = help_for_static(ir[of].declared, text);
    } else if (ir[text] == "forEach" && present(view_as(ir, of, type_kind::listed))) {
      help = "call `toList()` first";
    } else {
      help = suggest_member(of, text);
    }
    return reporter_.fail("UnknownMember", where, formatted("{} has no member {}", shown(of), shown(text)),
                          std::move(help));
  }

 private:
  /// Each suggestion looks at every name in sight, so only the first errors get one.
  static constexpr word max_suggestions = 50;

  std::string help_for_undeclared(name text) {
    if (ir[text] == "Null") return "write `T?` for a type that admits null";
    if (ir[text] == "builtins") return "write `let builtins = import(\"core\");`";
    if (present(frame_.owner) && present(members_.find_static(frame_.owner, text)))
      return help_for_static(frame_.owner, text);
    if (std::string_view const hint = hint_for_name(ir[text]); !hint.empty()) return std::string(hint);
    if (made_ >= max_suggestions) return {};
    std::vector<name> const known = scopes_.names_in_sight();
    std::string const help = present(frame_.self) ? suggest_member(ir[frame_.self].type, text, false) : "";
    return help.empty() ? suggest_name(text, known) : help;
  }

  std::string help_for_static(symbol owner, name text) const {
    return formatted("a static is written {}", ticked(formatted("{}.{}", ir.name_of(owner), ir[text])));
  }

  /// The names of the members that the code at hand may use, each once.
  std::vector<name> member_names_of(type of) {
    std::vector<name> known;
    std::unordered_set<name> seen{named("constructor")};
    auto const add = [&](name text) {
      if (seen.insert(text).second) known.push_back(text);
    };
    for (type const above : subtyping_.lineage_of(of)) {
      symbol const owner = members_.owner_of(above);
      for (symbol const member : ir.definition_of(owner).members) {
        if (!ir[member].is(flags::private_) || owner == frame_.owner) add(private_members_.written_name_of(member));
      }
      for (core_member const& row : core_members) {
        if (row.owner == kind_of(above)) add(named(row.name));
      }
    }
    return known;
  }

  word made_ = 0;
};

}  // namespace tempest::temper::detail
