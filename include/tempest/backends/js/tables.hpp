// JavaScript's statements, literals, comments and operations, for the shared writers.
#pragma once

#include <tempest/backends/js/tables/operators.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::js {

inline constexpr syntax language{
    .lines = {.width = 100, .indent = 2, .trailing_commas = true},
    .maps_sources = true,
    .int64_suffix = "n",
    .nan = "`NaN`",
    .infinity = "`Infinity`",
    .brackets_and_within_or = true,
    .has_properties = true,
    .omits_trailing_nulls = true,
    .compounds_any_place = true,
    .increments_anywhere = true,
    .bubble = "throw new `temper`.Bubble()",
    .panic = "throw new `Error`($0)",
    .throw_error = "throw $0",
};

/// The compiler maps TypeScript's output to its own input, so no map of ours would be read.
inline constexpr syntax typed_language = [] {
  syntax changed = language;
  changed.maps_sources = false;
  return changed;
}();

inline constexpr replacement doc_hazards[] = {{"*/", "*\\/"}, {"@", "\\@"}};

inline constexpr comment_style doc_comment_style{"/**", " * ", " */", "/** ", " */", doc_hazards};
/// The text of a doc comment that tags follow.
inline constexpr comment_style doc_lines{.prefix = " * ", .hazards = doc_hazards};

}  // namespace tempest::js
