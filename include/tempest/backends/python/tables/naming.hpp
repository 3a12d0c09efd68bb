// How Python spells names.
#pragma once

#include <tempest/backends/python/package/package_names.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::python {

inline constexpr name_style snake_style{.casing = letter_case::snake, .hidden_prefix = "_"};
inline constexpr name_style type_style{.casing = letter_case::type_name, .hidden_prefix = "_"};

/// The slot behind a field whose setter has a guard. Temper code uses the slot.
inline constexpr derived_name unchecked_storage{.suffix = "_unchecked"};

inline constexpr naming_rules naming{
    .class_ = type_style,
    .interface = type_style,
    .type_parameter = type_style,
    .function = snake_style,
    .variable = snake_style,
    .method = snake_style,
    .property = snake_style,
    .parameter = {letter_case::snake},
    .local = {letter_case::snake},
    .enum_case = {letter_case::upper_snake},
    .receiver = "self",
    .constructor = "__init__",
    .unused_prefix = "_",
    .characters = identifier_characters,
    .keywords = keywords,
    .reserved{
        // What generated modules import or declare for themselves.
        .everywhere = "_ _ABCMeta _Any _Callable _ClassVar _Generator _Generic _IntEnum _Mapping _MappingProxyType "
                      "_MutableSequence _NoReturn _Sequence _TypeAlias _TypeVar _Union _abstractmethod _annotations "
                      "_builtins _cast _connected _console _dataclass _dataclasses _datetime _deque _math _struct "
                      "_temper _testing _typing _unittest",
        .module = "abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile "
                  "complex delattr dict dir divmod enumerate eval exec filter float format frozenset getattr globals "
                  "hasattr hash help hex id input int isinstance issubclass iter len list locals map max memoryview "
                  "min next object oct open ord pow print property range repr reversed round set setattr slice sorted "
                  "staticmethod str sum super tuple type vars zip",
        .local = "abs bool bytearray bytes callable dict float int isinstance len list map max min object ord range "
                 "str tuple type",
        .member = "_abc_impl _init_unchecked as_case bool float int new_unchecked property staticmethod str",
        .error_member = "add_note args with_traceback",
    },
    .trims_leading_underscores = true,
    .locals = local_scoping::function_wide,
    .named_parameters = public_parameters::all,
    .type_parameters_in_module = true,
    .storage = {"_"},
    .companions = {{{.of = {role::field}, .name = unchecked_storage, .only_if = flags::mutable_}}},
    .paths = {.library = import_package, .segment = module_segment},
};

}  // namespace tempest::python
