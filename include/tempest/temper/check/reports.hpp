// Reports errors once each, and suggests what a misspelt name might have been.
#pragma once

#include <numeric>

#include <tempest/temper/check/checker.hpp>
#include <tempest/temper/check/hints.hpp>

namespace tempest::temper::detail {

inline void checker::report(std::string_view code, span where, std::string message, std::string help) {
  last_message_ = named(message);
  // Annotations and derived code may be resolved more than once.
  if (!reported_.insert(key_of(where.begin, last_message_)).second) return;
  ir.problems.error(code, where, std::move(message), std::move(help));
}

inline ref checker::fail(std::string_view code, span where, std::string message, std::string help) {
  report(code, where, std::move(message), std::move(help));
  return ir.add(error{last_message_}, type::never, where.begin);
}

/// Stands for code whose error has been reported already.
inline ref checker::failed() { return make(error{named("this code has a compile error")}, type::never); }

/// For what Temper 0.6 allowed and published libraries still do.
inline void checker::warn_of_old_form(span where, std::string message, std::string help) {
  if (!module_->is_std) ir.problems.warn("OldForm", where, std::move(message), std::move(help));
}

inline std::string checker::shown(type of) const {
  bool const is_null = ir.types.is_nullable(of) && ir.types.argument(of) == type::never;
  return ticked(is_null ? "null" : type_text(ir, of));
}

inline std::string checker::shown(name text) const { return ticked(ir[text]); }

/// How many insertions, deletions, changes and swaps of neighbours turn one into the other. Case is free.
inline std::size_t edit_distance(std::string_view left, std::string_view right) {
  auto const same = [&](std::size_t row, std::size_t column) { return (left[row] | 0x20) == (right[column] | 0x20); };
  std::vector<std::size_t> older, above(right.size() + 1), current(right.size() + 1);
  std::iota(above.begin(), above.end(), std::size_t{0});
  for (std::size_t row = 0; row < left.size(); ++row) {
    current[0] = row + 1;
    for (std::size_t column = 0; column < right.size(); ++column) {
      std::size_t& best = current[column + 1];
      best = std::min({above[column + 1] + 1, current[column] + 1, above[column] + (same(row, column) ? 0 : 1)});
      if (row > 0 && column > 0 && same(row - 1, column) && same(row, column - 1))
        best = std::min(best, older[column - 1] + 1);
    }
    older = std::exchange(above, current);
  }
  return above.back();
}

/// Each suggestion looks at every name in sight, so only the first errors get one.
inline constexpr word max_suggestions = 50;

inline std::string checker::suggestion(name wrong, std::span<name const> known) {
  std::string_view const text = ir[wrong];
  if (++suggestions_ > max_suggestions || text.size() > 64) return {};
  std::size_t nearest = text.size() / 3 + 1;
  name best = name::none;
  for (name const each : known) {
    std::string_view const other = ir[each];
    if (each == wrong || other.empty() || other[0] == '.' || other[0] == '#') continue;
    if (std::max(other.size(), text.size()) - std::min(other.size(), text.size()) >= nearest) continue;
    if (std::size_t const distance = edit_distance(text, other); distance < nearest) nearest = distance, best = each;
  }
  return present(best) ? "did you mean " + shown(best) + '?' : std::string();
}

/// Those that the current code may use, each once.
inline std::vector<name> checker::member_names(type of) {
  std::vector<name> known;
  std::unordered_set<name> seen{named("constructor")};
  auto const add = [&](name text) {
    if (seen.insert(text).second) known.push_back(text);
  };
  for (type const above : lineage(of)) {
    symbol const owner = owner_symbol(above);
    for (symbol const member : ir.definition_of(owner).members) {
      if (!ir[member].is(flags::private_) || owner == frame_.owner) add(written_name(member));
    }
    for (core_member const& row : core_members) {
      if (row.owner == kind_of(above)) add(named(row.name));
    }
  }
  return known;
}

/// With `lists_members`, it says what the type has when nothing is near.
inline std::string checker::member_suggestion(type of, name wrong, bool lists_members) {
  if (std::string_view const hint = hint_for_member(kind_of(of), ir[wrong]); !hint.empty()) return std::string(hint);
  if (suggestions_ >= max_suggestions) return {};
  std::vector<name> known = member_names(of);
  std::size_t const members = known.size();
  for (auto const& each : bindings_) {
    std::string_view const text = ir[each.text];
    if (text.starts_with('.') && text.find(' ') == std::string_view::npos) known.push_back(named(text.substr(1)));
  }
  std::string help = suggestion(wrong, known);
  if (!help.empty() || !lists_members) return help;
  constexpr std::size_t most_listed = 12;
  for (std::size_t index = 0; index < std::min(members, most_listed); ++index) {
    help += (index == 0 ? "it has " : ", ") + shown(known[index]);
  }
  return members > most_listed ? help + " and " + std::to_string(members - most_listed) + " more" : help;
}

inline ref checker::undeclared(name text, span where) {
  std::string help;
  if (ir[text] == "Null") {
    help = "write `T?` for a type that admits null";
  } else if (ir[text] == "builtins") {
    help = "write `let builtins = import(\"core\");`";
  } else if (present(frame_.owner) && present(static_member(frame_.owner, text))) {
    help = "a static is written " + ticked(std::string(ir.name_of(frame_.owner)) + '.' + std::string(ir[text]));
  } else if (!hint_for_name(ir[text]).empty()) {
    help = hint_for_name(ir[text]);
  } else if (suggestions_ < max_suggestions) {
    std::vector<name> known;
    for (word index = 0; index < ir.names.size(); ++index) {
      name_slot const slot = slots_.at(name{index});
      if (slot.innermost > floor_ || slot.in_module.is != sense::none || slot.in_core.is != sense::none) {
        known.push_back(name{index});
      }
    }
    if (present(frame_.self)) help = member_suggestion(ir[frame_.self].type, text, false);
    if (help.empty()) help = suggestion(text, known);
  }
  return fail("UndeclaredName", where, shown(text) + " is not declared", std::move(help));
}

}  // namespace tempest::temper::detail
