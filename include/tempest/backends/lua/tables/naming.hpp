// How Lua spells names.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::lua {

inline constexpr naming_rules naming{
    .method = {.hidden_prefix = "_"},
    .property = {.hidden_prefix = "_"},
    .receiver = "self",
    .unused_prefix = "_",
    .keywords =
        "and break do else elseif end false for function goto if in local nil not or repeat return then true "
        "until while",
    // What generated modules declare for themselves, and the standard globals. A declaration of a module keeps such a
    // name, as the key of a table.
    .reserved{.local = "_ _connected exports host private self temper "
                       "_ENV _G _VERSION arg assert collectgarbage coroutine debug dofile error getmetatable io ipairs "
                       "load math next os package pairs pcall print rawequal rawget rawset require select setmetatable "
                       "string table tonumber tostring type unpack utf8 xpcall"},
    .never_hidden = {role::class_, role::interface, role::function, role::variable},
    .paths = {.library = folder_of,
              .segment = [](store const& /*ir*/, path_part const& part) { return as_segment(part.text); }},
};

/// A static shares its type's table with the runtime's keys. Other members do not, so a method can be called `get`.
inline void escape_statics(store& ir, symbol nominal) {
  auto const& members = ir.definition_of(nominal).members;
  for (symbol const member : members) {
    std::string_view const spelling = ir.spelling(member);
    if (is_instance_member(ir[member].role)) continue;
    if (!spelling.starts_with("__") && !is_listed("constructor get methods new set", spelling)) continue;
    std::string escaped = std::string(spelling) + '_';
    auto const has_it = [&](symbol other) { return ir.spelling(other) == escaped; };
    while (std::any_of(members.begin(), members.end(), has_it)) escaped += '_';
    ir.respell(member, ir.names.intern(escaped));
  }
}

}  // namespace tempest::lua
