// How C# spells names.
#pragma once

#include <tempest/backends/csharp/package/paths.hpp>
#include <tempest/backends/dotnet/tables/errors.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::csharp {

/// The classes and namespaces that stand beside a module's types.
inline void module_words(store const& ir, symbol module, std::vector<std::string>& words) {
  std::string const stem = stem_of(ir, module);
  words.insert(words.end(), {stem + "Global", stem + "Tests", stem + "Connected"});
  if (!present(ir[module].name)) words.insert(words.end(), {std::string(support_namespace), "Logging"});
  if (stem == support_namespace) words.insert(words.end(), {"Logging", "Program", "TestProgram"});
}

inline constexpr name_style pascal_style{letter_case::pascal};

inline constexpr naming_rules naming{
    .class_ = pascal_style,
    .interface = {letter_case::pascal, "I"},
    .type_parameter = {letter_case::type_name},
    .function = pascal_style,
    .variable = pascal_style,
    .method = pascal_style,
    .property = pascal_style,
    .test = {letter_case::pascal, "Test"},
    .enum_case = pascal_style,
    .error_suffix = "Exception",
    .characters = identifier_characters,
    .keywords =
        "__arglist __makeref __reftype __refvalue abstract as await base bool break byte case catch char checked "
        "class const continue decimal default delegate do double else enum event explicit extern false finally "
        "fixed float for foreach goto if implicit in int interface internal is lock long nameof namespace new "
        "null object operator out override params private protected public readonly ref return sbyte sealed "
        "short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked "
        "unsafe ushort using virtual void volatile while",
    .keyword_prefix = "@",
    .reserved{.everywhere = "_ Finalize",
              .module = "var dynamic record",
              .local = "self var",
              .parameter = "self",
              .error_member = dotnet::exception_members},
    .locals = local_scoping::exclusive,
    .named_parameters = public_parameters::all,
    .types_are_files = true,
    .types_have_own_scope = true,
    .members_avoid_type_name = true,
    .errors_are_classes = true,
    .module_words = module_words,
    .paths = {.library = root_namespace, .segment = namespace_segment, .is_dotted = true, .are_beside_types = true},
};

}  // namespace tempest::csharp
