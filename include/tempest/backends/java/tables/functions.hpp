// Which functional interface stands for a function type.
//
// A declaration's own function type gets the closest interface, such as `IntPredicate`. One that is a type argument,
// or a part of another function type, gets the general interface of its arity, such as `Function<Integer, Boolean>`,
// so that substitution never changes it. A method reference converts between the two.
#pragma once

#include <string_view>

#include <tempest/backends/java/tables/types.hpp>

namespace tempest::java {

struct functional_interface {
  std::string_view parameters;  ///< Their letters. Those that it lacks are `O`.
  char result;
  std::string_view name, method;

  constexpr bool boxes(std::size_t parameter) const {
    return parameter >= parameters.size() || parameters[parameter] == 'O';
  }
};

inline constexpr functional_interface standard_interfaces[] = {
    {"", 'V', "Runnable", "run"},
    {"", 'O', "Supplier", "get"},
    {"", 'Z', "BooleanSupplier", "getAsBoolean"},
    {"", 'I', "IntSupplier", "getAsInt"},
    {"", 'L', "LongSupplier", "getAsLong"},
    {"", 'D', "DoubleSupplier", "getAsDouble"},
    {"O", 'V', "Consumer", "accept"},
    {"O", 'O', "Function", "apply"},
    {"O", 'Z', "Predicate", "test"},
    {"O", 'I', "ToIntFunction", "applyAsInt"},
    {"O", 'L', "ToLongFunction", "applyAsLong"},
    {"O", 'D', "ToDoubleFunction", "applyAsDouble"},
    {"I", 'V', "IntConsumer", "accept"},
    {"I", 'O', "IntFunction", "apply"},
    {"I", 'Z', "IntPredicate", "test"},
    {"I", 'I', "IntUnaryOperator", "applyAsInt"},
    {"I", 'L', "IntToLongFunction", "applyAsLong"},
    {"I", 'D', "IntToDoubleFunction", "applyAsDouble"},
    {"L", 'V', "LongConsumer", "accept"},
    {"L", 'O', "LongFunction", "apply"},
    {"L", 'Z', "LongPredicate", "test"},
    {"L", 'I', "LongToIntFunction", "applyAsInt"},
    {"L", 'L', "LongUnaryOperator", "applyAsLong"},
    {"L", 'D', "LongToDoubleFunction", "applyAsDouble"},
    {"D", 'V', "DoubleConsumer", "accept"},
    {"D", 'O', "DoubleFunction", "apply"},
    {"D", 'Z', "DoublePredicate", "test"},
    {"D", 'I', "DoubleToIntFunction", "applyAsInt"},
    {"D", 'L', "DoubleToLongFunction", "applyAsLong"},
    {"D", 'D', "DoubleUnaryOperator", "applyAsDouble"},
    {"OO", 'V', "BiConsumer", "accept"},
    {"OO", 'O', "BiFunction", "apply"},
    {"OO", 'Z', "BiPredicate", "test"},
    {"OO", 'I', "ToIntBiFunction", "applyAsInt"},
    {"II", 'I', "IntBinaryOperator", "applyAsInt"},
    {"OI", 'V', "ObjIntConsumer", "accept"},
    {"OO", 'L', "ToLongBiFunction", "applyAsLong"},
    {"LL", 'L', "LongBinaryOperator", "applyAsLong"},
    {"OL", 'V', "ObjLongConsumer", "accept"},
    {"OO", 'D', "ToDoubleBiFunction", "applyAsDouble"},
    {"DD", 'D', "DoubleBinaryOperator", "applyAsDouble"},
    {"OD", 'V', "ObjDoubleConsumer", "accept"},
};

/// The runtime's, for three parameters and more. Their names end in that number.
inline constexpr functional_interface wide_consumer{"", 'V', "Consumer", "accept"},
    wide_function{"", 'O', "Function", "apply"};
inline constexpr word max_function_arity = 32;

/// The last argument of the runtime's `convert`, up to the method's name. The lambda sees no name of the program's.
inline constexpr std::string_view conversion_lambda = "$function -> $function::";

/// For a value of the function type `actual`, held where the type `slot` is declared.
inline functional_interface const& interface_for(store const& ir, type slot, type actual) {
  type_shape const& declared = ir[ir.types.non_null(slot)];
  auto const parameters = ir.types.arguments(actual);
  char const general_result = ir[actual].result == type::void_ ? 'V' : 'O';
  if (parameters.size() > 2) return general_result == 'V' ? wide_consumer : wide_function;
  auto const find = [](std::string_view letters, char result) -> functional_interface const* {
    for (functional_interface const& row : standard_interfaces) {
      if (row.result == result && row.parameters == letters) return &row;
    }
    return nullptr;
  };
  std::string_view const general = std::string_view("OO").substr(0, parameters.size());
  if (declared.kind == type_kind::function) {
    char letters[2] = {};
    for (std::size_t at = 0; at < parameters.size(); ++at) letters[at] = letter_of(ir[declared.arguments][at]);
    if (auto const* exact = find({letters, parameters.size()}, letter_of(declared.result))) return *exact;
    if (auto const* by_result = find(general, letter_of(declared.result))) return *by_result;
  }
  return *find(general, general_result);
}

}  // namespace tempest::java
