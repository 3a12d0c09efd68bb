// Where the names that generated code mentions come from.
#pragma once

#include <string_view>

#include <tempest/backends/rust/tables/names.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::rust {

/// A path is from the runtime's root, unless it starts with `std`.
inline constexpr platform_home homes[] = {
    {"std::option", "Option"},
    {"std::option::Option", "Some None"},
    {"std::result::Result", "Ok Err"},
    {"std::string", "String"},
    {"std::vec", "Vec"},
    {"std::marker", "Send Sync"},
    {"std::ops", "Fn"},
    {"std::convert", "From Into"},
    {"std::default", "Default"},
    {"std::cmp", "PartialEq"},
    {"std::sync", "Arc"},
    {"std::rc", "Rc"},
    {"std::marker", "PhantomData"},
    {"std", "cell fmt convert mem"},
    {"std::f64", "consts"},
    {"function", "Fn0 Fn1 Fn2 Fn3 Fn4 Fn5 Fn6 Fn7 Fn8"},
    {"",
     "AnyValue AsAny AsyncRunner Atomic BitVector Boolean Cell Console Constant Date DoneResult Error Generator "
     "GeneratorResult Global GlobalScalar Handle Key Link List ListBuilder Listed Map MapBuilder Mapped NoStringIndex "
     "Object Promise PromiseBuilder Queue Result SafeGenerator ScalarCell StringBuilder ToArcString ToList ToListed "
     "Value ValueResult Var float64 function int32 int64 list list_builder net null string string_builder literal "
     "forwards or_break Cursor Forwards Inline InlineLink LocalBitVector LocalCell LocalLink LocalListBuilder "
     "LocalMapBuilder LocalQueue "
     "LocalStringBuilder Machine Steps Table Bytes BytesBuilder LocalBytesBuilder ToBytes bytes bytes_builder process "
     "Causes or_break_with_error To"},
};

/// A local could hide these, so they are never imported.
inline constexpr std::string_view runtime_functions =
    "cast class compare declares from_any implements interface is log narrow run_test run_bubbling_test same "
    "start_async sum unit_case view cause_of set_cause thrown_as error_type enumeration keys "
    "debug hashed ordered upcasts";

/// These need no import, and a type of the same name is never imported.
inline constexpr std::string_view prelude_names =
    "Option Some None Ok Err String Vec Send Sync Fn From Into Default PartialEq";

inline constexpr import_rules importing{
    .naming = &names,
    .platform = homes,
    .declared = {{role::class_, role::interface, role::type_parameter, role::function, role::variable, role::test}},
    .inner = {},
};

}  // namespace tempest::rust
