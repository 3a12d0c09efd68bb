// Makes the changes to spellings that `naming_rules` cannot ask for.
//
//     class Cache { static get(); get(); }   test("a title of more than 96 letters ...")
//  => Cache.get_ and Cache.methods.get       test_a_title_of_more_than_0
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

struct adjusted_spellings : pass {
  static constexpr std::string_view tag = "lua_adjusted_spellings";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<adjusted_spellings>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol id) {
      if (is_nominal(ir[id].role) && !ir[id].is(flags::enum_)) escape_statics(ir, id);
      if (ir[id].role == role::module) shorten_test_names(ir, id);
    });
  }

 private:
  /// A static shares its type's table with the runtime's keys. Other members do not, so a method can be called `get`.
  static void escape_statics(store& ir, symbol nominal) {
    auto const& members = ir.definition_of(nominal).members;
    for (symbol const member : members) {
      std::string_view const spelling = ir.spelling(member);
      if (is_instance_member(ir[member].role)) continue;
      if (!spelling.starts_with("__") && !is_listed("constructor get methods new new_unchecked set", spelling)) continue;
      std::string escaped = std::string(spelling) + '_';
      auto const has_it = [&](symbol other) { return ir.spelling(other) == escaped; };
      while (std::ranges::any_of(members, has_it)) escaped += '_';
      ir.respell(member, ir.names.intern(escaped));
    }
  }

  /// A name that is cut short ends in the test's number within its module, to stay apart from the others.
  static void shorten_test_names(store& ir, symbol module) {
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
};

}  // namespace tempest::lua
