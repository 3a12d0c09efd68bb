#include "depfile.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/join.hpp>
#include <range/v3/view/transform.hpp>

#include <tempest/support/spelling.hpp>

#include "failure.hpp"
#include "files.hpp"

namespace tempest::driver {
namespace {

std::string escaped(std::string const& path) {
  if (path.find_first_of("\n\r\t\\") != std::string::npos) throw failure("a depfile cannot name `" + path + '`');
  std::string text;
  for (char const letter : path) {
    if (letter == ' ' || letter == '#' || letter == ':') text += '\\';
    if (letter == '$') text += '$';
    text += letter;
  }
  return text;
}

std::string listed(std::vector<std::string> const& paths, std::string_view separator) {
  auto const words = paths | ranges::views::transform(escaped) | ranges::to<std::vector>();
  return words | ranges::views::join(separator) | ranges::to<std::string>();
}

/// Whether Make and Ninja both read the path as `escaped` spells it.
bool has_common_spelling(std::string_view path) {
  return std::ranges::all_of(path, [](char byte) {
    bool const is_beyond_ascii = static_cast<unsigned char>(byte) >= 0x80;
    return is_beyond_ascii || ascii::is_alphanumeric(byte) ||
           std::string_view("/._-+,@ #$").find(byte) != std::string_view::npos;
  });
}

/// Makes a link in `folder` that is named after where it leads, and gives its path.
std::string link_to(std::string const& input, std::string const& folder) {
  std::string const target = input.starts_with('/') ? input : join(real_path("."), input);
  std::string link = join(folder, fingerprint(target));
  make_folders(folder);
  if (::symlink(target.c_str(), link.c_str()) != 0 && errno != EEXIST) fail_to("create", link);
  return link;
}

void remove_links_but(std::set<std::string> const& wanted, std::string const& folder) {
  if (!is_folder(folder)) return;
  for (folder_entry const& entry : list_folder(folder)) {
    std::string const link = join(folder, entry.name);
    if (entry.kind == entry_kind::link && !wanted.contains(link)) ::unlink(link.c_str());
  }
}

}  // namespace

std::string dependency_rule(std::vector<std::string> const& targets, std::vector<std::string> const& inputs) {
  // Without a rule of its own, an input that has been deleted would stop Make.
  std::string const own_rules = inputs.empty() ? "" : listed(inputs, ":\n") + ":\n";
  return listed(targets, " ") + ": " + listed(inputs, " \\\n  ") + '\n' + own_rules;
}

void write_depfile(std::string const& path, std::vector<std::string> const& targets, std::vector<std::string> inputs) {
  std::string const links = join(folder_of(path), '.' + std::string(name_of(path)) + ".links");
  for (std::string& input : inputs) {
    if (!has_common_spelling(input)) input = link_to(input, links);
  }
  remove_links_but({inputs.begin(), inputs.end()}, links);
  std::string const rule = dependency_rule(targets, inputs);
  if (read_file_if_present(path) != rule) write_file(path, rule);
}

}  // namespace tempest::driver
