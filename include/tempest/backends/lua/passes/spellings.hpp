// Changes to spellings that `naming_rules` cannot ask for.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/lua/tables/naming.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest::lua {

/// A name that is cut short ends in the test's number within its module, to stay apart from the others.
inline void shorten_test_names(store& ir, symbol module) {
  constexpr std::size_t longest = 96;
  word number = 0;
  for (symbol const member : ir.definition_of(module).members) {
    if (ir[member].role != role::test) continue;
    if (std::string_view const spelling = ir.spelling(member); spelling.size() > longest) {
      ir.respell(member, ir.names.intern(std::string(spelling.substr(0, longest)) + '_' + std::to_string(number)));
    }
    ++number;
  }
}

inline void adjust_spellings(store& ir) {
  for_declarations(ir, [&](symbol id) {
    if (is_nominal(ir[id].role)) escape_statics(ir, id);
    if (ir[id].role == role::module) shorten_test_names(ir, id);
  });
}

}  // namespace tempest::lua
