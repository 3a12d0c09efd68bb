#include "depfile.hpp"

#include "failure.hpp"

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

}  // namespace

std::string dependency_rule(std::vector<std::string> const& targets, std::vector<std::string> const& inputs) {
  std::string rule, removable;
  for (std::string const& target : targets) rule.append(rule.empty() ? "" : " ").append(escaped(target));
  rule += ':';
  for (std::string const& input : inputs) {
    rule.append(" \\\n  ").append(escaped(input));
    // Without a rule of its own, an input that has been deleted would stop Make.
    removable.append(escaped(input)).append(":\n");
  }
  return rule + '\n' + removable;
}

}  // namespace tempest::driver
