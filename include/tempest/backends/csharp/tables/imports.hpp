// The namespaces that C# files use, and the names that are in their way.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/csharp/tables/naming.hpp>
#include <tempest/backends/dotnet/package/runtime.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::csharp {

/// In the order of their `using`s. `Logging` is in each library's own support namespace.
inline constexpr platform_home platform[] = {
    {"System", "Action DateTime Func HashCode IComparable IEquatable Math Tuple"},
    {"System.Collections", "BitArray"},
    {"System.Collections.Generic",
     "Dictionary IDictionary IEnumerable IList IReadOnlyDictionary IReadOnlyList KeyValuePair List Queue"},
    {"System.Text", "StringBuilder"},
    {"System.Threading", "Interlocked Volatile"},
    {"System.Threading.Tasks", "Task TaskCompletionSource"},
    {dotnet::runtime_namespace,
     "Async BubbleException ByteArrays BytesBuilder Cell Core CountedList Floats GeneratorResult Generators Guarded "
     "DebugForms Http HttpReply OwnCopies "
     "Equality ILoggingConsole ILoggingConsoleFactory Ints LibraryLogging ListBuilder Lists MapBuilder Maps "
     "Optional PanicException Parsing Processes Runner Strings WideAction WideFunc"},
    {"", "Logging"},
};

/// The static class that holds a module's functions and variables, or its tests.
inline std::string holder_spelling(store const& ir, symbol module, module_part part) {
  return stem_of(ir, module) + (part == module_part::tests ? "Tests" : "Global");
}

/// The namespaces that a library sees plainly, and the classes that hold its modules.
inline void add_namespaces(store const& ir, symbol library, std::vector<std::string>& words) {
  std::string root = root_namespace(ir, library);
  if (root.starts_with("TemperLang")) words.insert(words.end(), {"Core", "Std"});
  std::ranges::replace(root, '.', ' ');
  for_words(root, [&](std::string_view segment) { words.emplace_back(segment); });
  words.emplace_back(support_namespace);
  for (symbol const module : ir.definition_of(library).members) {
    for (std::string_view const segment : path_of(ir, module)) words.emplace_back(segment);
    words.push_back(holder_spelling(ir, module, module_part::product));
    words.push_back(holder_spelling(ir, module, module_part::tests));
  }
}

inline constexpr import_rules importing{
    .naming = &naming,
    .platform = platform,
    .declared = {{role::class_, role::interface, role::type_parameter}, extent::library, add_namespaces},
    .inner = {{role::local_function, role::parameter, role::local}, extent::library},
};

}  // namespace tempest::csharp
