// What Python files import, and the names that they would like for it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::python {

/// The names that patterns put in backquotes, and that a file has with `_` before them. A name that is its own home
/// stands for the whole module. Those without a home come from the runtime.
inline constexpr platform_home platform[] = {
    {"", "console temper testing"},
    {"__future__", "annotations"},
    {"abc", "ABCMeta abstractmethod"},
    {"builtins", "builtins"},
    {"collections", "deque"},
    {"collections.abc", "Callable Generator Mapping MutableSequence Sequence"},
    {"dataclasses", "dataclass dataclasses"},
    {"datetime", "datetime"},
    {"enum", "IntEnum"},
    {"math", "math"},
    {"struct", "struct"},
    {"types", "MappingProxyType"},
    {"typing", "Any ClassVar Generic NoReturn TypeAlias TypeVar Union cast typing"},
    {"unittest", "unittest"},
};

inline constexpr import_rules importing{.naming = &naming, .platform = platform, .alias_prefix = "_"};

/// With just one `_` before it, since Python mangles a name that has two.
inline std::string hidden_spelling(std::string_view text) {
  return '_' + std::string(text.substr(std::min(text.find_first_not_of('_'), text.size())));
}

/// `_point_origin` for the private static `_origin` of `Point`.
inline std::string private_static_spelling(store const& ir, symbol variable) {
  return hidden_spelling(to_case(ir.spelling(ir[variable].owner), letter_case::snake).append(ir.spelling(variable)));
}

/// `TestShapes` for the class that holds the tests of the module `shapes`, or of that library's root.
inline std::string test_class_spelling(store const& ir, symbol module) {
  std::string_view const path = ir.name_of(present(ir[module].name) ? module : ir[module].owner);
  return to_identifier("test " + std::string(path), letter_case::pascal, naming.characters);
}

}  // namespace tempest::python
