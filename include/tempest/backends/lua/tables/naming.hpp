// How Lua spells names.
#pragma once

#include <tempest/backends/lua/package/paths.hpp>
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
    .reserved{.local = "_ _connected _unlisted exports host private self temper "
                       "_ENV _G _VERSION arg assert collectgarbage coroutine debug dofile error getmetatable io ipairs "
                       "load math next os package pairs pcall print rawequal rawget rawset require select setmetatable "
                       "string table tonumber tostring type unpack utf8 xpcall",
              .error_member = "__cause"},
    .never_hidden = {role::class_, role::interface, role::function, role::variable},
    .paths = {.library = folder_of,
              .segment = [](store const& /*ir*/, path_part const& part) { return as_segment(part.text); }},
};

}  // namespace tempest::lua
