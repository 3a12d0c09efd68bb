#include "ignore.hpp"

#include <fnmatch.h>

#include "files.hpp"

namespace tempest::driver {
namespace {

std::string_view without_line_end(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == ' ') continue;
    if (line[at] == '\\') ++at;
    kept = at + 1;
  }
  return line.substr(0, kept);
}

/// On a mismatch only the latest `**` need take one more name, so the time is at most the product of the lengths.
bool matches(std::vector<std::string> const& segments, std::vector<std::string> const& names) {
  std::size_t segment = 0, name = 0, after_stars = 0, taken = 0;
  while (name < names.size()) {
    if (segment < segments.size() && segments[segment] == "**") {
      after_stars = ++segment;
      taken = name;
    } else if (segment < segments.size() && ::fnmatch(segments[segment].c_str(), names[name].c_str(), 0) == 0) {
      ++segment;
      ++name;
    } else if (after_stars != 0) {
      segment = after_stars;
      name = ++taken;
    } else {
      return false;
    }
  }
  return segment == segments.size();
}

}  // namespace

ignore_file::ignore_file(std::string folder, std::string_view text) : prefix_(std::move(folder)) {
  if (!prefix_.ends_with('/')) prefix_ += '/';
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (std::string_view line : split(text, '\n')) {
    line = without_line_end(line);
    if (line.empty() || line.starts_with('#')) continue;
    pattern read;
    read.negated = line.starts_with('!');
    if (read.negated) line.remove_prefix(1);
    read.folders_only = line.ends_with('/');
    if (read.folders_only) line.remove_suffix(1);
    if (line.find('/') == std::string_view::npos) read.segments.emplace_back("**");
    if (line.starts_with('/')) line.remove_prefix(1);
    for (std::string_view const segment : split(line, '/')) {
      bool const is_all_stars = segment.size() > 1 && segment.find_first_not_of('*') == std::string_view::npos;
      read.segments.emplace_back(is_all_stars ? "**" : segment);
    }
    // A final `**` means what is inside a folder, not the folder.
    if (read.segments.back() == "**") read.segments.emplace_back("*");
    patterns_.push_back(std::move(read));
  }
}

std::optional<bool> ignore_file::ignores(std::string_view path, bool is_folder) const {
  if (!path.starts_with(prefix_)) return std::nullopt;
  std::vector<std::string_view> const views = split(path.substr(prefix_.size()), '/');
  std::vector<std::string> const names(views.begin(), views.end());
  for (auto rule = patterns_.rbegin(); rule != patterns_.rend(); ++rule) {
    if ((is_folder || !rule->folders_only) && matches(rule->segments, names)) return !rule->negated;
  }
  return std::nullopt;
}

}  // namespace tempest::driver
