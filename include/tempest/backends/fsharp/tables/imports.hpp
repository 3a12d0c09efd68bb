// The namespaces that F# files open, and the names that they would like for other modules.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/fsharp/package/paths.hpp>
#include <tempest/backends/fsharp/tables/naming.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::fsharp {

/// Every file opens it, last. It has each name in a pattern that no row below lists.
inline constexpr std::string_view runtime_home = "TemperLang.Core";

/// In the order of their `open`s.
inline constexpr platform_home platform[] = {
    {"System", "Action DateTime Func GC HashCode IComparable Int32 Int64 Math String Tuple"},
    {"System.Collections", "BitArray"},
    {"System.Collections.Generic", "IReadOnlyDictionary IReadOnlyList KeyValuePair Queue"},
    {"System.Text", "StringBuilder"},
    {"System.Threading.Tasks", "Task TaskCompletionSource"},
    {runtime_home,
     "Async BubbleException ByteArrays BytesBuilder Core Floats GeneratorResult Generators Http HttpReply "
     "DebugForms ILoggingConsole Ints OwnCopies "
     "Equality ListBuilder Lists MapBuilder Maps Options PanicException Parsing Processes Strings"},
};

/// Types and modules are capitalised, so a local can hide only a conversion, such as `byte`.
inline constexpr import_rules importing{
    .naming = &naming,
    .platform = platform,
    .declared = {{role::class_, role::interface, role::function, role::variable, role::test}},
    .inner = {{role::local_function, role::parameter, role::local}},
    .reserved = "Option System TemperLang Unchecked",
    .alias_suffix = "'",
};

/// The name that suits a module's abbreviation: the last part of its path.
inline std::string module_spelling(store const& ir, symbol module) {
  std::string path = module_name(ir, module);
  if (ir[module].is(is_namespace)) path.resize(path.size() - inner_module.size() - 1);
  return path.substr(path.rfind('.') + 1);
}

/// What the `Connected` module calls a function that host code supplies, even if that is a type's static.
inline std::string connected_spelling(store const& ir, symbol function) {
  return to_case(host_spelling(ir, naming, function), letter_case::camel);
}

}  // namespace tempest::fsharp
