// Turns C++ data into the machine's values, and back.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include <tempest/interp/machine.hpp>

namespace tempest::interp::detail {

inline value import_value(machine& runner, datum const& given, type wanted) {
  image& program = runner.program();
  value made = null_value;
  if (auto const* const truth = std::get_if<bool>(&given)) made = of_boolean(*truth);
  if (auto const* const number = std::get_if<std::int32_t>(&given)) made = of_int32(*number);
  if (auto const* const number = std::get_if<std::int64_t>(&given)) made = of_int64(*number);
  if (auto const* const number = std::get_if<double>(&given)) made = of_float64(*number);
  if (auto const* const object = std::get_if<handle>(&given)) made = runner.pinned(*object);
  if (auto const* const bytes = std::get_if<std::string>(&given)) {
    if (program.ir.types.non_null(wanted) != type::bytes && utf8::find_invalid(*bytes) != std::string_view::npos)
      fail("a string argument is not UTF-8");
    made = program.memory.make_string(*bytes);
  }
  auto const* const items = std::get_if<std::vector<datum>>(&given);
  if (items != nullptr) made = program.memory.make_sequence(tag::list);
  program.expect(made, wanted);
  if (items == nullptr) return made;
  auto const arguments = program.ir.types.arguments(program.ir.types.non_null(wanted));
  type const item_type = arguments.empty() ? type::any : arguments.front();
  for (datum const& item : *items) program.memory.append(items_in(made), import_value(runner, item, item_type));
  return made;
}

inline std::vector<value> import_arguments(machine& runner, symbol function, std::vector<datum> const& given) {
  store const& ir = runner.ir();
  if (index_of(function) >= ir.symbol_count() ||
      (ir[function].role != role::function && ir[function].role != role::test)) {
    fail("only a function or a test can be called");
  }
  auto const parameters = ir[ir.definition_of(function).parameters];
  if (given.size() > parameters.size()) fail("too many arguments for `" + runner.program().title_of(function) + '`');
  std::vector<value> passed;
  for (symbol const parameter : parameters) {
    bool const is_given = passed.size() < given.size();
    if (!is_given && !ir[parameter].is(flags::optional)) {
      fail("no argument for `" + std::string(ir.name_of(parameter)) + '`');
    }
    passed.push_back(is_given ? import_value(runner, given[passed.size()], ir[parameter].type) : null_value);
  }
  return passed;
}

/// A list is copied only where the type says that it is one, which bounds the recursion.
inline datum export_value(machine& runner, value held, type declared) {
  type_table const& table = runner.ir().types;
  declared = table.non_null(declared);
  switch (declared == type::void_ ? tag::none : held.kind) {
    case tag::none:
    case tag::nullable: return {};
    case tag::boolean: return held.bits != 0;
    case tag::int32: return held.int32();
    case tag::int64: return held.bits;
    case tag::float64: return held.float64();
    case tag::string: return std::string(text_in(held));
    default: break;
  }
  bool const is_list = table.kind(declared) == tag::list || table.kind(declared) == tag::listed;
  if (!is_list || (held.kind != tag::list && held.kind != tag::list_builder)) return runner.pin(held);
  std::vector<datum> items;
  for (value const& item : items_in(held)) items.push_back(export_value(runner, item, table.argument(declared)));
  return items;
}

}  // namespace tempest::interp::detail
