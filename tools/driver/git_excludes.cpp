#include "git_excludes.hpp"

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include <tempest/support/spelling.hpp>

#include "files.hpp"

namespace tempest::driver {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Git passes over a file that it may not read.
bool is_readable_file(std::string const& path) { return ::access(path.c_str(), R_OK) == 0 && !is_folder(path); }

/// Empty unless it is a regular file, since a link to `/dev/null` is a common way to have no settings.
std::string text_of(std::string const& path) {
  return is_readable_file(path) && stamp_of(path).size > 0 ? read_file(path) : "";
}

std::string resolved(std::string const& folder, std::string_view path) {
  return path.starts_with('/') ? std::string(path) : join(folder, path);
}

/// In a linked work tree or a submodule, `.git` is a file that names the folder, which may name another in turn.
std::string git_folder_of(std::string const& repository) {
  constexpr std::string_view label = "gitdir:";
  std::string folder = join(repository, ".git");
  if (std::string const link = text_of(folder); link.starts_with(label)) {
    folder = resolved(repository, trimmed(std::string_view(link).substr(label.size())));
  }
  return resolved(folder, trimmed(text_of(join(folder, "commondir"))));
}

/// A value in a config file, without its quotes, escapes and comment.
std::string value_in(std::string_view written) {
  std::string value;
  bool is_quoted = false;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (!is_quoted && (written[at] == '#' || written[at] == ';')) break;
    if (written[at] == '"') {
      is_quoted = !is_quoted;
      continue;
    }
    if (written[at] == '\\' && at + 1 < written.size()) ++at;
    value += written[at];
  }
  return std::string(trimmed(value));
}

/// The last `core.excludesFile` in the text of a config file.
std::optional<std::string> excludes_setting(std::string_view config) {
  std::optional<std::string> found;
  bool is_in_core = false;
  for (std::string_view line : split(config, '\n')) {
    line = trimmed(line);
    if (line.starts_with('[')) {
      is_in_core = fold_case(line).starts_with("[core]");
      line.remove_prefix(line.find(']') + 1);
    }
    std::size_t const equals = line.find('=');
    if (is_in_core && equals != line.npos && fold_case(trimmed(line.substr(0, equals))) == "excludesfile") {
      found = value_in(line.substr(equals + 1));
    }
  }
  return found;
}

}  // namespace

std::vector<std::string> git_exclude_files(std::string const& repository) {
  std::string const git_folder = git_folder_of(repository), home = setting("HOME").value_or("/");
  std::string const settings = join(setting("XDG_CONFIG_HOME").value_or(join(home, ".config")), "git");
  std::string own = join(settings, "ignore");
  for (std::string const& config : {join(settings, "config"), join(home, ".gitconfig"), join(git_folder, "config")}) {
    own = excludes_setting(text_of(config)).value_or(own);
  }
  std::vector<std::string> files{own.starts_with("~/") ? join(home, own.substr(2)) : resolved(repository, own),
                                 join(git_folder, "info/exclude")};
  std::erase_if(files, [](std::string const& path) { return text_of(path).empty(); });
  return files;
}

}  // namespace tempest::driver
