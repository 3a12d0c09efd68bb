// How C++ spells names, namespaces and paths.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/cpp/passes/module_tags.hpp>
#include <tempest/backends/cpp/tables/macros.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::cpp {

inline constexpr std::string_view keywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int "
    "long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t "
    "while xor xor_eq";

inline std::string namespace_of(store const& ir, symbol library) {
  if (is_std(ir, library)) return "temper_std";
  std::string const name = to_identifier(ir.name_of(library), letter_case::snake);
  bool const is_taken = is_listed(keywords, name) || is_listed(macros_and_runtime_names, name) ||
                        is_listed(global_names, name) || name == "temper_std";
  return is_taken || name.empty() ? name + "_" : name;
}

/// A folder's or a file's name in the letters that `#include` and CMake's targets both take.
inline std::string path_segment(std::string_view text) {
  std::string segment;
  for (char const letter : text) {
    bool const is_plain =
        ascii::is_alphanumeric(letter) || letter == '_' || (!segment.empty() && (letter == '-' || letter == '.'));
    segment += is_plain ? letter : '_';
    if (!is_plain) append_number(segment, static_cast<unsigned char>(letter), 16);
  }
  return segment;
}

inline std::string folder_of(store const& ir, symbol library) { return path_segment(ir.name_of(library)); }

/// Where a module's host files go within its package: nothing, or `a/b/`.
inline std::string host_folder_of(store const& ir, symbol module) {
  std::string path;
  for (std::string_view const segment : path_of(ir, module)) (path += segment) += '/';
  return path;
}

/// A module's header and source within its package, without the extension.
inline std::string stem_of(store const& ir, symbol module) {
  std::string stem = host_folder_of(ir, module);
  if (stem.empty()) return "init";
  stem.pop_back();
  return is_listed("init main test", fold_case(stem)) ? stem + '_' : stem;
}

// The functions that stand for a module, before its tag.
inline constexpr std::string_view init_function = "global_init_", top_level_function = "top_level_",
                                  test_setup_function = "set_up_tests_", test_function = "run_tests_";

inline void module_words(store const& ir, symbol module, std::vector<std::string>& words) {
  std::string const tag = tag_of(ir, module);
  for (std::string_view const start : {init_function, top_level_function, test_setup_function, test_function}) {
    words.push_back(std::string(start) + tag);
  }
}

/// The storage of a variable whose own name is its accessor's.
inline constexpr derived_name value_name{.suffix = "_value"};
/// The parameter that gives a field its value.
inline constexpr derived_name new_value_name{.prefix = "new_"};

/// -Wshadow forbids a local to hide a field or a variable.
inline constexpr naming_rules names{
    .constructor = "make",
    .keywords = keywords,
    .reserved = {.everywhere = macros_and_runtime_names,
                 .module = "old_value self temper_once temper_run",
                 .local = "old_value self",
                 .member = "make old_value self shared_from_this temper_cases temper_equals temper_hash temper_print "
                           "temper_show weak_from_this",
                 .type = "make shared_from_this temper_cases temper_equals temper_hash temper_print temper_show "
                         "weak_from_this",
                 .error_member = "temper_cause temper_copy temper_message temper_original temper_throw what"},
    .trims_leading_underscores = true,
    .never_hidden = {role::variable, role::field},
    .constructors_are_static = true,
    .library_is_one_scope = true,
    .members_avoid_type_name = true,
    .getter = {.prefix = "get_"},
    .setter = {.prefix = "set_"},
    .companions = {{{{role::variable}, value_name}, {{role::field}, new_value_name}}},
    .module_words = module_words,
    .paths = {.library = namespace_of,
              .segment = [](store const& /*ir*/, path_part const& part) { return path_segment(part.text); }},
};

}  // namespace tempest::cpp
