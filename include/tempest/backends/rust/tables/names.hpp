// How Rust spells the names of crates, folders and declarations.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::rust {

inline constexpr std::string_view keywords =
    "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl in "
    "let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof unsafe "
    "unsized use virtual where while yield";

/// A raw identifier cannot be one of these.
inline constexpr std::string_view path_keywords = "self Self super crate _";

/// A crate would hide one of these types of the prelude or the runtime, in every crate that depends on it.
inline constexpr std::string_view unqualified_types =
    "AsRef Box Clone Copy Default Drop Eq Fn FnMut FnOnce From Init Into IntoIterator Iterator Option Ord PartialEq "
    "PartialOrd Result Send Sized String Sync ToString Vec";

inline std::string package_name(store const& ir, symbol library) {
  std::string_view const chosen = ir.attribute_of(library, "rust.name");
  std::string text(chosen.empty() ? ir.name_of(library) : chosen), dashed = text;
  std::replace(text.begin(), text.end(), '-', '_');
  std::string const legal = to_identifier(text);
  return legal == text ? dashed : legal;
}

inline std::string crate_name(store const& ir, symbol library) {
  std::string text = package_name(ir, library);
  std::replace(text.begin(), text.end(), '-', '_');
  bool const is_taken = is_listed(keywords, text) || is_listed(path_keywords, text) ||
                        is_listed("std core alloc test proc_macro temper_core support root_module", text) ||
                        is_listed(unqualified_types, text);
  return is_taken ? text + '_' : text;
}

inline std::string folder_name(store const& /*ir*/, path_part const& part) {
  std::string const text = to_identifier(part.text, letter_case::snake);
  bool const is_taken =
      is_listed(path_keywords, text) || is_listed("mod builders _connected", text) ||
      (part.parent.empty() && is_listed("lib main bin support root_module temper_core temper_std", text));
  return is_taken ? text + '_' : text;
}

// The declarations that stand beside a type.
inline constexpr derived_name inner_name{.suffix = "Inner"}, trait_name{.suffix = "Trait"}, enum_name{.suffix = "Enum"};

/// Methods of Rust's and the runtime's traits. A call of a namesake must say which trait it means.
inline constexpr std::string_view trait_methods =
    "eq ne to_string to_owned clone_from clone_into deref fmt concrete identity answer class_id view type_id "
    "error_class cmp partial_cmp lt le gt ge hash as_debug add_to_hash";

inline constexpr naming_rules names{
    .class_ = {letter_case::type_name},
    .interface = {letter_case::type_name},
    .type_parameter = {letter_case::type_name},
    .function = {letter_case::snake},
    .variable = {letter_case::upper_snake},
    .method = {letter_case::snake},
    .property = {letter_case::snake},
    .parameter = {letter_case::snake},
    .local = {letter_case::snake},
    .label = {letter_case::snake},
    .enum_case = {letter_case::type_name},
    .receiver = "this",
    .constructor = "new",
    .unused_prefix = "_",
    .characters = {.unicode = true},
    .keywords = keywords,
    .keyword_prefix = "r#",
    .reserved = {.everywhere = "self Self super crate _ temper_failure",
                 .module = "run_top_level",
                 .member = "clone clone_boxed as_enum into try_into temper_as_any temper_as_object _marker _causes"},
    .locals = local_scoping::rebinding,
    .never_hidden = {role::class_, role::interface, role::variable},
    .named_parameters = public_parameters::constructors,
    .setter = {.prefix = "set_"},
    .companions = {{{{role::class_}, inner_name},
                    {{role::interface}, trait_name},
                    {{role::interface}, enum_name, flags::sealed}}},
    .module_words =
        [](store const& ir, symbol module, std::vector<std::string>& words) {
          if (!present(ir[module].name)) words.emplace_back("init");
        },
    .paths = {.library = crate_name, .segment = folder_name, .are_beside_types = true},
};

}  // namespace tempest::rust
