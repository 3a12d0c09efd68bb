// The imports of one file, written in the order that isort and Ruff expect.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <tempest/backends/python/package/paths.hpp>
#include <tempest/backends/python/tables.hpp>
#include <tempest/support/format.hpp>

namespace tempest::python {

/// Text that sorts as `name` does when its runs of digits count as numbers.
inline std::string natural_key(std::string_view name) {
  std::string key;
  for (auto start = name.begin(); start != name.end();) {
    auto const digits = std::find_if(start, name.end(), ascii::is_digit);
    auto const end = std::find_if_not(digits, name.end(), ascii::is_digit);
    key += std::string_view(start, digits);
    if (digits != end) {
      key += '0';
      key += static_cast<char>(*digits == '0' ? 0 : std::min<std::ptrdiff_t>(end - digits, 127));
      key += std::string_view(digits, end);
    }
    start = end;
  }
  return key;
}

/// Constants sort before classes, and those before the rest.
inline char rank_of(std::string_view name) {
  if (name.size() > 1 && std::any_of(name.begin(), name.end(), ascii::is_upper) &&
      std::none_of(name.begin(), name.end(), ascii::is_lower)) {
    return '0';
  }
  return !name.empty() && ascii::is_upper(name.front()) ? '1' : '2';
}

template <class Key>
std::vector<std::string_view> sorted_by(std::vector<std::string_view> names, Key const& key_of) {
  std::vector<std::pair<std::string, std::string_view>> keyed;
  keyed.reserve(names.size());
  for (std::string_view const name : names) keyed.emplace_back(key_of(name), name);
  std::sort(keyed.begin(), keyed.end());
  std::transform(keyed.begin(), keyed.end(), names.begin(), [](auto const& entry) { return entry.second; });
  return names;
}

/// Writes `variable = [...]` with the names in quotes. A tuple of one gets its comma.
inline void write_names(layout& out, std::string_view start, std::vector<std::string_view> const& names,
                        std::string_view close) {
  out.write(start);
  out.write(mark::open);
  out.write(mark::inward);
  for (std::string_view const& name : names) {
    if (&name != names.data()) {
      out.write(',');
      out.write(mark::gap);
    }
    out.write('"' + std::string(name) + '"');
  }
  bool const is_single = close == ")" && names.size() == 1;
  if (is_single) out.write(',');
  out.write(is_single || names.empty() ? mark::outward : mark::outward_list);
  out.write(mark::close);
  out.write(close);
  out.end_line();
}

inline void write_exports(layout& out, std::vector<std::string_view> const& names) {
  auto const key = [](std::string_view name) {
    return (name.starts_with('_') ? '2' : rank_of(name)) + natural_key(name);
  };
  // An empty list would need an annotation, and a module called `list` would hide the type in that.
  if (names.empty()) return out.write_lines("__all__ = ()");
  write_names(out, "__all__ = [", sorted_by(names, key), "]");
}

class import_list {
 public:
  enum class section : std::uint8_t { future, standard, third_party, first_party, relative };

  /// `package` holds the file, and `project` is the top-level package that it belongs or is a test of.
  import_list(std::string package, std::string project) : package_(std::move(package)), project_(std::move(project)) {}

  /// `from module import member as alias`; without a member, `import module as alias`.
  void add_standard(std::string_view module, std::string_view member, std::string_view alias) {
    add(module == "__future__" ? section::future : section::standard, std::string(module), member, alias);
  }

  void add_member(std::string_view module, std::string_view member, std::string_view alias) {
    std::string name = relative_name(module, package_);
    section const where = name.starts_with('.')                            ? section::relative
                          : module.substr(0, module.find('.')) == project_ ? section::first_party
                                                                           : section::third_party;
    add(where, std::move(name), member, alias);
  }

  void add_module(std::string_view module, std::string_view alias) {
    std::string_view const parent = parent_of(module);
    if (parent.empty()) return add_member(module, {}, alias);
    add_member(parent, module.substr(parent.size() + 1), alias);
  }

  void write(layout& out) {
    std::sort(entries_.begin(), entries_.end(), [](entry const& left, entry const& right) {
      return std::tie(left.where, left.key, left.alias) < std::tie(right.where, right.key, right.alias);
    });
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      entry const& first = entries_[index];
      if (index == 0 || first.where != entries_[index - 1].where) out.blank_lines();
      if (!first.is_written) write_statement(out, index);
    }
  }

 private:
  struct entry {
    section where;
    std::string module, member, alias, key;
    bool is_written = false;
  };

  void add(section where, std::string module, std::string_view member, std::string_view alias) {
    std::size_t const dots = std::min(module.find_first_not_of('.'), module.size());
    std::string key{member.empty() ? '0' : '1', static_cast<char>(127 - std::min<std::size_t>(dots, 126))};
    key += natural_key(fold_case(module));
    key += {' ', rank_of(member)};
    key += natural_key(fold_case(member));
    key += ' ';
    key += member;
    std::string_view const renamed = alias == member ? "" : alias;
    entries_.push_back({where, std::move(module), std::string(member), std::string(renamed), std::move(key)});
  }

  /// One statement takes all the members of a module that keep their names.
  void write_statement(layout& out, std::size_t index) {
    entry const& first = entries_[index];
    std::string const renaming = first.alias.empty() ? "" : " as " + first.alias;
    if (first.member.empty()) return out.write_lines("import " + first.module + renaming);
    std::string const first_member = first.member + renaming;
    std::vector<std::string_view> members{first_member};
    while (first.alias.empty() && ++index < entries_.size() && entries_[index].module == first.module) {
      entries_[index].is_written = entries_[index].alias.empty();
      if (entries_[index].is_written) members.emplace_back(entries_[index].member);
    }
    std::string const start = "from " + first.module + " import ";
    std::string const flat = join_spelled(members, ", ", std::identity());
    bool const fits = start.size() + utf8::count(flat) <= line_length;
    out.write_lines(start + (fits ? flat : "(\n" + format_each("    {},\n", members) + ')'));
  }

  static constexpr std::size_t line_length = language.lines.width;

  std::string package_, project_;
  std::vector<entry> entries_;
};

}  // namespace tempest::python
