// How Go spells names, packages and module paths.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::go {

inline constexpr std::string_view keywords =
    "_ break case chan const continue default defer else fallthrough for func go goto if import interface map package "
    "range return select struct switch type var";

/// What Go predeclares and the output uses, the packages that it imports, and the locals that the printer declares.
inline constexpr std::string_view words_in_use =
    "any bool byte comparable error false float32 float64 int int8 int16 int32 int64 len max min new nil panic string "
    "true uint8 uint16 uint32 uint64 init math temper temperweb testing err got ok previous";

/// Starts the path of each module whose config names none.
inline constexpr std::string_view default_domain = "temper.local/";
inline constexpr std::string_view default_runtime_path = "temper.local/temper-core";

/// `mylib` for `my-lib`.
inline std::string package_name(std::string_view source) {
  // Go, the runtime or Windows has a use for these.
  constexpr std::string_view taken = "aux con documentation init internal main nul prn temper testdata vendor";
  std::string text = to_identifier(source, letter_case::snake);
  std::erase(text, '_');
  if (text.empty() || ascii::is_digit(text.front())) text.insert(0, "x");
  bool const is_device = text.size() == 4 && is_listed("com lpt", text.substr(0, 3)) && ascii::is_digit(text.back());
  return is_listed(keywords, text) || is_listed(taken, text) || is_device ? text + '_' : text;
}

/// From version 2 on, it ends in the major version.
inline std::string module_path(store const& ir, symbol library) {
  std::string path(is_std(ir, library) ? chosen_std_name(ir, "go") : ir.attribute_of(library, "go.module"));
  if (path.empty()) {
    std::string const source(ir.name_of(library));
    bool const fits = source.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    std::string const package = package_name(source);
    path = std::string(default_domain) + (fits && !package.ends_with('_') ? source : package);
    bool const is_version = package.starts_with('v') && package.find_first_not_of("0123456789", 1) == std::string::npos;
    if (is_version) path += '_';
  }
  std::string_view const version = metadata_of(ir, library).version_or_default();
  std::string const suffix = "/v" + std::string(version.substr(0, version.find('.')));
  return suffix == "/v0" || suffix == "/v1" || path.ends_with(suffix) ? path : path + suffix;
}

/// Whether it is a method that only a function can stand for: Go's take no type parameters, and an interface with a
/// private one could not be implemented in another package.
inline bool is_only_function(store const& ir, symbol member) {
  return present(ir.definition_of(member).type_parameters) ||
         (ir[ir[member].owner].role == role::interface && ir[member].is(flags::private_));
}

/// Constructors, statics, generic methods and the bodies in interfaces are functions or variables of the package.
inline std::string outer_words(store const& ir, symbol member) {
  role const kind = ir[member].role;
  std::string const owner(ir.spelling(ir[member].owner));
  if (kind == role::constructor) return "new_" + owner;
  std::string words = owner + (kind == role::setter ? "_set_" : "_") + std::string(ir.name_of(member));
  if (!is_instance_member(kind) || is_only_function(ir, member)) return words;
  return ir[ir[member].owner].role == role::interface && !is_abstract(ir, member) ? "default_" + words : "";
}

/// Ends the name of a constructor or a getter that copies no list, for Temper code.
inline constexpr std::string_view unguarded_suffix = "_Unchecked";

inline constexpr name_style by_case{.casing = letter_case::pascal, .hidden_casing = letter_case::camel};
inline constexpr derived_name test_body{.prefix = "run"};

inline constexpr naming_rules names{
    .class_ = by_case,
    .interface = by_case,
    .type_parameter = {letter_case::type_name},
    .function = by_case,
    .variable = by_case,
    .method = by_case,
    .property = by_case,
    .test = {letter_case::pascal, "Test"},
    .keywords = keywords,
    .reserved{.module = words_in_use,
              .local = words_in_use,
              .member = "GoString String TemperIs TemperParts",
              .error_member = "Caused Error Unwrap"},
    .constructors_are_static = true,
    .storage = {.prefix = "_", .casing = letter_case::camel},
    .setter = {.prefix = "Set", .casing = letter_case::capitalised},
    .companions = {{{.of = {role::test}, .name = test_body}}},
    .paths = {.library = module_path,
              .segment = [](store const& /*ir*/, path_part const& part) { return package_name(part.text); }},
    .outer_words = outer_words,
};

}  // namespace tempest::go
