#include "tool_search.hpp"

#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "failure.hpp"
#include "files.hpp"

namespace tempest::driver {
namespace {

/// Links are kept: rustup, ccache and virtual environments go by the name that they are called by.
std::string absolute(std::string const& path) { return path.starts_with('/') ? path : join(real_path("."), path); }

std::optional<std::string> on_path(std::string const& program) {
  std::string const folders = setting("PATH").value_or("");
  for (std::string_view const folder : split(folders, ':')) {
    std::string const path = join(folder, program);
    if (!folder.empty() && ::access(path.c_str(), X_OK) == 0 && !is_folder(path)) return absolute(path);
  }
  return std::nullopt;
}

std::optional<std::string> newest_match(std::string const& folder, std::string const& pattern) {
  std::string escaped;
  for (char const letter : folder) {
    if (std::strchr("*?[\\", letter) != nullptr) escaped += '\\';
    escaped += letter;
  }
  glob_t found = {};
  std::optional<std::string> newest;
  if (::glob(join(escaped, pattern).c_str(), GLOB_NOSORT, nullptr, &found) == 0) {
    auto const older = [](char const* left, char const* right) { return ::strverscmp(left, right) < 0; };
    newest = *std::max_element(found.gl_pathv, found.gl_pathv + found.gl_pathc, older);
  }
  ::globfree(&found);
  return newest;
}

std::string find_tool(tooling::tool const& tool, std::map<std::string, std::string> const& earlier) {
  if (std::optional<std::string> const named = tool.setting.empty() ? std::nullopt : setting(tool.setting)) {
    if (auto path = named->find('/') == std::string::npos ? on_path(*named) : std::nullopt) return *path;
    if (exists(*named)) return absolute(*named);
    throw failure(tool.setting + " names `" + *named + "`, which was not found");
  }
  for (std::string const& program : tool.programs) {
    if (auto path = on_path(program)) return *path;
  }
  std::string const folder = tool.beside.empty() ? "" : std::string(folder_of(real_path(earlier.at(tool.beside))));
  for (std::string const& pattern : tool.paths) {
    if (auto path = newest_match(folder, pattern)) return *path;
  }
  std::string const name = tool.programs.empty() ? tool.id : tool.programs.front();
  throw failure('`' + name + "` was not found; install " + tool.install +
                (tool.setting.empty() ? "" : ", or set " + tool.setting + " to its path"));
}

}  // namespace

std::map<std::string, std::string> find_tools(std::vector<tooling::tool> const& tools) {
  std::map<std::string, std::string> paths;
  for (tooling::tool const& tool : tools) paths[tool.id] = find_tool(tool, paths);
  return paths;
}

}  // namespace tempest::driver
