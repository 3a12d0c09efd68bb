// What to write instead of names, members and supertypes that other languages have, and Temper lacks.
#pragma once

#include <string_view>

#include <tempest/ir/types.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::temper::detail {

struct name_hint {
  std::string_view names;  ///< With blanks between them.
  std::string_view help;
};

inline constexpr name_hint name_hints[] = {
    {"undefined", "write `null`"},
    {"number Number", "the types of numbers are `Int`, `Int64` and `Float64`"},
    {"any unknown object Object", "a value of any type is an `AnyValue`"},
    {"Array ReadonlyArray", "use a `List<T>`, or a `ListBuilder<T>` to change it"},
    {"Record", "use a `Map<K, V>`"},
    {"Set", "write `let { Set } = import(\"tempest/sets\");`"},
    {"Bytes BytesBuilder Uint8Array", "import `Bytes` or `BytesBuilder` from \"tempest/bytes\""},
    {"Math", "numbers have methods, such as `x.sqrt()` and `a.min(b)`"},
    {"JSON", "import `parseJson` from \"std/json\", or mark a class with `@json`"},
    {"RegExp", "write a literal, such as `/a+/`, or import `parseRegex` from \"tempest/regex\""},
    {"atob btoa", "import `toBase64` or `fromBase64` from \"tempest/encodings\""},
    {"Date", "write `let { Date } = import(\"std/temporal\");`"},
    {"parseInt", "call `text.toInt32()`"},
    {"parseFloat", "call `text.toFloat64()`"},
    {"require", "write `let { a, b } = import(\"./folder\");`"},
    {"export", "write `export` before each declaration"},
    {"function", "write `fn (x: Int): Int { ... }`"},
    {"switch", "write `when (x) { 1, 2 -> ...; else -> ...; }`"},
    {"try catch finally", "handle a failure with `do { ... } catch (e) { ... }`, or with `orelse`"},
    {"typeof", "test a type with `x is String`"},
    {"print", "call `console.log(text)`"},
};

/// For a name that is not declared. Empty if there is nothing to say.
inline std::string_view hint_for_name(std::string_view text) {
  for (name_hint const& row : name_hints) {
    if (is_listed(row.names, text)) return row.help;
  }
  return {};
}

struct member_hint {
  type_kind owner;
  std::string_view names;  ///< With blanks between them.
  std::string_view help;
};

inline constexpr member_hint member_hints[] = {
    {type_kind::list, "add addAll set removeLast clear reverse splice push pop shift unshift",
     "a `List` never changes; get a copy that can from `toListBuilder()`"},
    {type_kind::list, "sort", "a `List` never changes; call `sorted`"},
    {type_kind::list_builder, "push append", "call `add`"},
    {type_kind::list_builder, "unshift", "call `add(item, 0)`"},
    {type_kind::list_builder, "pop", "call `removeLast()`"},
    {type_kind::list_builder, "shift", "call `splice(0, 1)`, or use a `Deque`"},
    {type_kind::listed, "size count len", "write `length`"},
    {type_kind::listed, "concat", "call `addAll` on a `ListBuilder`"},
    {type_kind::listed, "equalsBy every findIndex some", "import it from \"tempest/lists\""},
    {type_kind::listed, "contains includes", "import `listContains` from \"tempest/lists\", and call `contains`"},
    {type_kind::listed, "equals", "import `listEquals` from \"tempest/lists\""},
    {type_kind::listed, "indexOf find", "import `findIndex` from \"tempest/lists\""},
    {type_kind::map, "set put remove delete clear", "a `Map` never changes; get a copy that can from `toMapBuilder()`"},
    {type_kind::map_builder, "delete", "call `remove`"},
    {type_kind::map_builder, "put", "call `set`"},
    {type_kind::mapped, "size", "write `length`"},
    {type_kind::mapped, "entries", "call `toList()`"},
    {type_kind::string, "length size",
     "count code points with `s.countBetween(String.begin, s.end)`, or ask `isEmpty`"},
    {type_kind::string, "substring substr", "call `slice`, which takes `StringIndex` values"},
    {type_kind::string, "charAt charCodeAt codePointAt", "write `s[index]`, where `index` is a `StringIndex`"},
    {type_kind::string, "includes", "import `contains` from \"tempest/strings\""},
    {type_kind::string, "contains startsWith endsWith lastIndexOf replaceFirst replaceAll",
     "import it from \"tempest/strings\""},
    {type_kind::string, "trim trimStart trimEnd padStart padEnd repeat", "import it from \"tempest/strings\""},
    {type_kind::string, "replace", "import `replaceFirst` or `replaceAll` from \"tempest/strings\""},
    {type_kind::string, "toLowerCase toUpperCase foldCase equalsIgnoringCase", "import it from \"tempest/casing\""},
    {type_kind::int32, "abs", "import it from \"tempest/integers\""},
    {type_kind::int64, "abs", "import `abs64` from \"tempest/integers\""},
    {type_kind::string, "concat", "join strings as `\"${a}${b}\"`"},
    {type_kind::promise, "then catch", "`await` it within an `async { ... }` block"},
    {type_kind::console, "error warn info debug", "call `log`"},
};

/// For a member that a core type lacks. Empty if there is nothing to say.
inline std::string_view hint_for_member(type_kind owner, std::string_view text) {
  if (!is_core(owner)) return {};
  for (member_hint const& row : member_hints) {
    bool const applies = row.owner == owner || row.owner == about(owner).supertype;
    if (applies && is_listed(row.names, text)) return row.help;
  }
  return {};
}

/// For a type that is extended, and is not one of the program's interfaces.
inline std::string_view hint_for_supertype(type_kind kind) {
  switch (kind) {
    case type_kind::nominal: return "classes are final; move what is shared into an interface, with default methods";
    case type_kind::parameter: return "it is a type parameter; extend an interface, or keep the value in a property";
    case type_kind::nullable: return "remove the `?`";
    case type_kind::function: return "it is a function type; pass a function, or a method such as `object.apply`";
    case type_kind::generator:
    case type_kind::safe_generator:
      return "only the runtime implements it; make one with a block that `extends GeneratorFn` and uses `yield`";
    default: return "only the runtime implements it; keep one in a property, or declare an interface of your own";
  }
}

}  // namespace tempest::temper::detail
