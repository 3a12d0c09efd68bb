// How JavaScript spells names.
//
// No name from the source has a `$`, so the names that are derived from a declaration's have one: `Shape$unit`,
// `set$count`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::js {

/// The host's names that generated code uses. A module may declare one, and then reaches it through `globalThis`.
inline constexpr std::string_view globals =
    "Array BigInt Date Error Generator Infinity IteratorResult "
    "IteratorReturnResult IteratorYieldResult Map Math NaN Number Object "
    "Promise ReadonlyArray ReadonlyMap Reflect Set String Symbol Uint8Array console";

/// Whether JSDoc takes this name for a type of its own, whatever is declared.
constexpr bool is_taken_in_jsdoc(std::string_view name) {
  return name.size() >= 4 && name.size() <= 9 &&
         is_listed("Array Boolean Function Null Number Object Promise String Undefined Void array promise", name);
}

inline constexpr alphabet identifier_characters{.unicode = true};

/// An import of one of these names gives Node's module, whatever is installed.
inline constexpr std::string_view taken_packages =
    "assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain "
    "events fs http http2 https inspector module net node_modules os path perf_hooks process punycode querystring "
    "readline repl stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib";

/// What npm calls the library.
inline std::string package_name(store const& ir, symbol library) {
  bool const is_of_std = is_std(ir, library);
  std::string name(is_of_std ? chosen_std_name(ir, "js") : ir.attribute_of(library, "js.name"));
  if (name.empty() && is_of_std) return "@temperlang/std";
  if (name.empty()) {
    for (char const letter : ir.name_of(library)) {
      name += letter == '-' || (letter == '.' && !name.empty()) ? std::string(1, letter)
              : ascii::is_alphanumeric(letter)                  ? std::string(1, ascii::to_lower(letter))
                                                                : to_identifier({&letter, 1});
    }
  }
  return is_listed(taken_packages, name) ? name + '_' : name;
}

/// What npm calls the runtime.
inline std::string runtime_name(store const& ir) {
  std::string const name(chosen_runtime_name(ir, "js"));
  if (name.empty()) return "@temperlang/core";
  return is_listed(taken_packages, name) ? name + '_' : name;
}

/// The files and folders that a package has besides its modules.
inline constexpr std::string_view taken_paths = "index dist node_modules _bundled _connected _types";

/// The file of a library's root module, without an extension.
inline std::string root_stem(store const& ir, symbol library) {
  std::string const root = to_identifier(ir.name_of(library), letter_case::as_written, identifier_characters);
  return is_listed(taken_paths, fold_case(root)) ? root + '_' : root;
}

inline std::string file_segment(store const& ir, path_part const& part) {
  std::string segment;
  for (std::size_t start = 0; start <= part.text.size();) {
    std::size_t const end = std::min(part.text.find('-', start), part.text.size());
    // The letter in front spares a leading digit its `_`.
    segment += to_identifier('x' + std::string(part.text.substr(start, end - start)), identifier_characters).substr(1);
    segment += end == part.text.size() ? "" : "-";
    start = end + 1;
  }
  auto const is_taken = [&] {
    std::string const folded = fold_case(segment);
    return is_listed(taken_paths, part.parent.empty() ? folded : segment) ||
           (part.parent.empty() && folded == fold_case(root_stem(ir, part.library)));
  };
  while (is_taken()) segment += '_';
  return segment;
}

inline constexpr naming_rules naming{
    .constructor = "constructor",
    .characters = identifier_characters,
    .keywords =
        "await break case catch class const continue debugger default delete do else enum export extends false "
        "finally for function if implements import in instanceof interface let new null package private "
        "protected public return static super switch this throw true try typeof var void while with yield",
    .reserved{
        .module = "_connected arguments eval globalThis temper undefined",
        .local = "_connected arguments eval globalThis temper undefined Array BigInt Date Error Infinity Map Math NaN "
                 "Number Object Promise Reflect Set String console",
        .member = "_tag prototype",
        .type = "any bigint boolean infer keyof never number object readonly string symbol unique unknown",
        .callable = "then",
        .error_member = "name stack",
    },
    .escapes_trailing_underscore = true,
    .locals = local_scoping::nested,
    .paths = {.library = package_name, .segment = file_segment},
};

}  // namespace tempest::js
