// How C# spells names.
#pragma once

#include <tempest/backends/csharp/paths.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::csharp {

/// The classes and namespaces that stand beside a module's types.
inline void module_words(store const& ir, symbol module, std::vector<std::string>& words) {
  std::string const stem = stem_of(ir, module);
  words.insert(words.end(), {stem + "Global", stem + "Tests", stem + "Connected"});
  std::string_view const path = ir.name_of(module);
  if (path.empty()) words.insert(words.end(), {std::string(support_namespace), "Logging"});
  if (stem == support_namespace) words.insert(words.end(), {"Logging", "Program", "TestProgram"});
  for (symbol const other : ir.definition_of(ir[module].owner).members) {
    std::string_view below = ir.name_of(other);
    if (below.size() <= path.size() || !below.starts_with(path)) continue;
    if (!path.empty() && below[path.size()] != '/') continue;
    below.remove_prefix(path.empty() ? 0 : path.size() + 1);
    std::string child = segment_name(below.substr(0, below.find('/')));
    auto const& members = ir.definition_of(module).members;
    auto const clashes = [&](symbol id) {
      return ir[id].role == role::class_ && segment_name(ir.name_of(id)) == child;
    };
    if (std::any_of(members.begin(), members.end(), clashes)) words.push_back(std::move(child));
  }
}

inline constexpr name_style pascal_style{letter_case::pascal};

inline constexpr naming_rules naming{
    .class_ = pascal_style,
    .interface = {letter_case::pascal, "I"},
    .function = pascal_style,
    .variable = pascal_style,
    .method = pascal_style,
    .property = pascal_style,
    .test = {letter_case::pascal, "Test"},
    .characters = identifier_characters,
    .keywords =
        "__arglist __makeref __reftype __refvalue abstract as await base bool break byte case catch char checked "
        "class const continue decimal default delegate do double else enum event explicit extern false finally "
        "fixed float for foreach goto if implicit in int interface internal is lock long nameof namespace new "
        "null object operator out override params private protected public readonly ref return sbyte sealed "
        "short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked "
        "unsafe ushort using virtual void volatile while",
    .keyword_prefix = "@",
    .reserved{.everywhere = "_ Finalize", .module = "var dynamic record", .local = "self var", .parameter = "self"},
    .locals = local_scoping::exclusive,
    .named_parameters = public_parameters::all,
    .types_are_files = true,
    .types_have_own_scope = true,
    .members_avoid_type_name = true,
    .module_words = module_words,
};

}  // namespace tempest::csharp
