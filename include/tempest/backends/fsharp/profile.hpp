// What the F# translator accepts, and how it spells names.
#pragma once

#include <tempest/backends/fsharp/package/paths.hpp>
#include <tempest/passes/standard.hpp>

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
              .member = "Finalize GetHashCode GetType MemberwiseClone"},
    .locals = local_scoping::rebinding,
    .sums_are_classes = true,
    .paths = {.library = dotnet::root_namespace, .segment = module_segment, .is_dotted = true},
};

/// What the standard passes are asked for.
struct with_jumps : with<plain, switch_, case_, for_range, labelled, try_, decidable_tests, identified_functions,
                         connections_resolved, cheap_failures, pruned, captures_in_cells, finite_generics, plain_bounds,
                         statement_form, short_functions, named> {};

struct profile
    : with<without<with_jumps, labelled, break_, continue_, statement_form>, local_function, match_, match_arm,
           any_pattern, bind_pattern, record_pattern, some_pattern, succeeds, expression_lambdas> {
  static constexpr target_rules rules{
      .id = "fsharp",
      // Indentation has meaning, and the printer's is bounded. Each jump may add to it.
      .limits = {.depth = 40, .else_ifs = 200, .items = 500, .exits = 64},
      .host_extensions = ".fs",
      .instances = {.needs_supertype_arguments = true},
      .naming = fsharp::naming,
      .lookalikes = int32_and_indices,
  };
};

}  // namespace tempest::fsharp
