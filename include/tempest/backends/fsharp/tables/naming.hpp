// How F# spells names.
#pragma once

#include <tempest/backends/dotnet/tables/errors.hpp>
#include <tempest/backends/fsharp/package/paths.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::fsharp {

inline constexpr name_style pascal_style{letter_case::pascal}, camel_style{letter_case::camel};

/// The translator's own names have a prime, which no other name can.
inline constexpr naming_rules naming{
    .class_ = pascal_style,
    .interface = {letter_case::pascal, "I"},
    .function = camel_style,
    .variable = camel_style,
    .method = pascal_style,
    .property = pascal_style,
    .parameter = camel_style,
    .local = camel_style,
    .test = {letter_case::pascal, "test"},
    .enum_case = pascal_style,
    .error_suffix = "Exception",
    .unused_prefix = "_",
    .characters = dotnet::identifier_characters,
    .keywords =
        "abstract and as asr assert base begin break checked class component const constraint continue default "
        "delegate do done downcast downto elif else end exception extern false finally fixed for fun function global "
        "if in include inherit inline interface internal land lazy let lor lsl lsr lxor match member mixin mod module "
        "mutable namespace new null of open or override parallel params private process protected public pure rec "
        "return sig static struct tailcall then to trait true try type upcast use val virtual void when while with "
        "yield",
    .reserved{.everywhere = "_ box defaultArg float fst ignore infinity int int64 isNull nan not raise ref snd uint32 "
                            "uint64 unbox",
              .module = "Connected Logging None Some load obj",
              .member = "Finalize GetHashCode GetType MemberwiseClone",
              .error_member = dotnet::exception_members},
    .locals = local_scoping::rebinding,
    .errors_are_classes = true,
    .sums_are_classes = true,
    .paths = {.library = dotnet::root_namespace, .segment = module_segment, .is_dotted = true},
};

}  // namespace tempest::fsharp
