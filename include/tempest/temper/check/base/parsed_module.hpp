// The checker's input.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/temper/check/base/meaning.hpp>
#include <tempest/temper/syntax/tree.hpp>

namespace tempest::temper::detail {

/// A parsed module, whose imports have been checked.
struct parsed_module {
  symbol declared = symbol::none;
  bool is_std = false;
  position start = position::none;  ///< Of its first file.
  syntax_tree tree;
  std::vector<phrase_id> statements, tests;
  std::unordered_map<phrase_id, meaning> imports;  ///< What each import statement names: a space, or `broken`.
  meaning testing, regex, json;                    ///< The std modules that it uses without asking.
  meaning regex_parser;  ///< tempest/regex, if its regex literals can be made from their text.
};

}  // namespace tempest::temper::detail
