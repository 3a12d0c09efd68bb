#include "depfile.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/join.hpp>
#include <range/v3/view/transform.hpp>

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

std::string listed(std::vector<std::string> const& paths, std::string_view separator) {
  auto const words = paths | ranges::views::transform(escaped) | ranges::to<std::vector>();
  return words | ranges::views::join(separator) | ranges::to<std::string>();
}

}  // namespace

std::string dependency_rule(std::vector<std::string> const& targets, std::vector<std::string> const& inputs) {
  // Without a rule of its own, an input that has been deleted would stop Make.
  std::string const own_rules = inputs.empty() ? "" : listed(inputs, ":\n") + ":\n";
  return listed(targets, " ") + ": " + listed(inputs, " \\\n  ") + '\n' + own_rules;
}

}  // namespace tempest::driver
