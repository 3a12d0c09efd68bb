// How JavaScript spells names.
//
// No name from the source has a `$`, so the translator marks its own few with one: `Shape$unit`, `set$count`, `$at`.
#pragma once

#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::js {

/// The host's names that generated code uses. A module may declare one, and then reaches it through `globalThis`.
inline constexpr std::string_view globals =
    "Array BigInt Date Error Generator Infinity IteratorResult "
    "IteratorReturnResult IteratorYieldResult Map Math NaN Number Object "
    "Promise ReadonlyMap Reflect String console";

/// Whether JSDoc takes this name for a type of its own, whatever is declared.
constexpr bool is_taken_in_jsdoc(std::string_view name) {
  return name.size() >= 4 && name.size() <= 9 &&
         is_listed("Array Boolean Function Null Number Object Promise String Undefined Void array promise", name);
}

inline constexpr naming_rules naming{
    .constructor = "constructor",
    .characters = {.unicode = true},
    .keywords =
        "await break case catch class const continue debugger default delete do else enum export extends false "
        "finally for function if implements import in instanceof interface let new null package private "
        "protected public return static super switch this throw true try typeof var void while with yield",
    .reserved{

        .module = "_connected arguments eval globalThis temper undefined",
        .local = "_connected arguments eval globalThis temper undefined Array BigInt Date Error Infinity Map Math NaN "
                 "Number Object Promise Reflect String console",
        .member = "_tag prototype",
    },
    .escapes_trailing_underscore = true,
    .locals = local_scoping::nested,
};

}  // namespace tempest::js
