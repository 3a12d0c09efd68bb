// Prints docs/reference.md, given the path of include/tempest/ir. The facts come from the IR's own descriptions, and
// the sentences from the comments beside them.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <source_location>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/transform.hpp>

#include <tempest/ir/catalogue.hpp>
#include <tempest/ir/reflection.hpp>
#include <tempest/ir/types.hpp>

#include "comments.hpp"

namespace tempest::reference {
namespace {

using comments = std::vector<commented>;

/// In the order of `field_sort`.
constexpr std::string_view sort_names[] = {"node",  "nodes",     "symbol",  "symbols", "string", "type",
                                           "types", "operation", "Boolean", "Int32",   "Int64",  "Float64"};
static_assert(std::size(sort_names) == mp::mp_size<field_types>::value);

/// Those that show in a program's behaviour.
constexpr std::pair<effects, std::string_view> effect_names[] = {
    {effects::reads, "reads"},     {effects::writes, "writes"}, {effects::calls, "calls"},
    {effects::bubbles, "bubbles"}, {effects::panics, "panics"}, {effects::pauses, "pauses"}};

std::string names_of(effects does) {
  auto names = effect_names | ranges::views::filter([does](auto const& row) { return any(does, row.first); }) |
               ranges::views::transform([](auto const& row) { return row.second; });
  return fmt::format("{}", fmt::join(names, ", "));
}

/// Starts a table, below the comment that begins a section of the header.
void print_section(std::string_view comment, std::string_view heads) {
  fmt::print("\n{}\n\n| {} |\n|", comment, heads);
  for (auto columns = std::ranges::count(heads, '|') + 1; columns > 0; --columns) fmt::print("---|");
  fmt::print("\n");
}

void print_types(comments const& written) {
  fmt::print("\n## Types\n");
  print_section("Any of them with `?` also has null. [The IR's page](ir.md#types) has the rules.",
                "Type | Extends | Meaning");
  for (core_type const& row : std::span(core_types).subspan(1)) {
    constexpr std::string_view parameters[] = {"", "<T>", "<T U>"};
    std::string const above = row.supertype == type_kind::none ? "" : fmt::format("`{}`", about(row.supertype).name);
    fmt::print("| `{}{}` | {} | {} |\n", row.name, parameters[row.arity], above, written.at(index_of(row.kind)).doc);
  }
}

/// The compiler's name for this function ends with that of the kind's struct.
template <class Kind>
char const* signature_for() {
  return std::source_location::current().function_name();
}

struct kind_row {
  std::string_view struct_name;
  kind_info const* info;
  std::span<std::string_view const> fields;
};

template <class... Kinds>
std::vector<kind_row> rows_of(set<Kinds...> /*kinds*/) {
  return {{tempest::detail::last_identifier_in(signature_for<Kinds>()), &info_of<Kinds>, field_names<Kinds>}...};
}

void print_kinds(comments const& written) {
  fmt::print("\n## Kinds of node\n");
  std::vector<kind_row> const kinds = rows_of(builtin_kinds{});
  std::size_t printed = 0;
  for (commented const& each : written) {
    auto const kind = std::ranges::find(kinds, each.name, &kind_row::struct_name);
    if (!each.is_struct || kind == kinds.end()) continue;
    if (!each.section.empty()) print_section(each.section, "Tag | Struct | Fields | Meaning");
    std::vector<std::string> fields;
    for (std::string_view const field : kind->fields) {
      fields.push_back(fmt::format("`{}`: {}", field, sort_names[index_of(kind->info->fields[fields.size()])]));
    }
    fmt::print("| `{}` | `{}` | {} | {} |\n", kind->info->tag, each.name, fmt::join(fields, ", "), each.doc);
    ++printed;
  }
  if (printed != kinds.size()) throw std::runtime_error("kinds.hpp does not declare each built-in kind once");
}

void print_operations(comments const& written) {
  fmt::print(
      "\n## Operations\n\n"
      "`T`, `U` and `V` stand for any types, and `!` marks a function that may bubble. Those that\n"
      "[only passes make](passes.md#what-a-pass-leaves) are left out.\n");
  for (op_entry const& entry : std::span(op_catalogue).first(source_op_count)) {
    commented const& each = written.at(index_of(entry.id));
    if (each.name != entry.name) throw std::runtime_error(fmt::format("ops.hpp has no line for `{}`", entry.name));
    if (!each.section.empty()) print_section(each.section, "Operation | Signature | Effects | Notes");
    fmt::print("| `{}` | `{}` | {} | {} |\n", entry.name, entry.signature, names_of(entry.does), each.doc);
  }
}

void print_page(std::string const& folder) {
  fmt::print(
      "# Reference\n\n"
      "The IR's types, kinds of node and operations, as [the text form](text-format.md) writes them. "
      "`tools/reference`\n"
      "makes this page from the headers, so change those, and run `TEMPEST_UPDATE_GOLDENS=1 meson test -C build "
      "docs`.\n");
  print_types(read_comments(folder + "/types.hpp", "enum class type_kind", "};"));
  print_kinds(read_comments(folder + "/kinds.hpp", "// Literals", "using ownership_kinds"));
  print_operations(read_comments(folder + "/ops.hpp", "enum class op ", "};"));
}

}  // namespace
}  // namespace tempest::reference

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::runtime_error("give the path of include/tempest/ir");
    tempest::reference::print_page(arguments[1]);
    return 0;
  } catch (std::exception const& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
  }
}
