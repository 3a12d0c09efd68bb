// Makes the changes to spellings that `naming_rules` cannot ask for.
//
//     class Cache { static get(); get(); }   test("a title of more than 96 letters ...")
//  => Cache.get_ and Cache.methods.get       test_a_title_of_more_than_0
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/backends/lua/passes/kinds.hpp>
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
      if (is_nominal(ir[id].role)) spell_storage(ir, id);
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
      if (!spelling.starts_with("__") && !is_listed("constructor get methods new new_unchecked set", spelling))
        continue;
      std::string escaped = std::string(spelling) + '_';
      auto const has_it = [&](symbol other) { return ir.spelling(other) == escaped; };
      while (std::ranges::any_of(members, has_it)) escaped += '_';
      ir.respell(member, ir.names.intern(escaped));
    }
  }

  /// A field behind accessors is named after its getter, which follows it. Members that look like one gain a `_`.
  static void spell_storage(store& ir, symbol nominal) {
    symbol field = symbol::none;
    for (symbol const member : ir.definition_of(nominal).members) {
      if (ir[member].is(behind_accessors)) {
        field = member;
        continue;
      }
      std::string spelling(ir.spelling(member));
      std::size_t const start = spelling.find(storage_prefix);
      if (start != std::string::npos && spelling.find_first_not_of('_') == start + 1) {
        spelling.insert(0, 1, '_');
        ir.respell(member, ir.names.intern(spelling));
      }
      if (!present(field) || ir[member].role != role::getter) continue;
      ir.respell(field, ir.names.intern(std::string(storage_prefix) + spelling));
      field = symbol::none;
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
