// Python's types, names, type tests and casts.
#pragma once

#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::python {

namespace detail {

struct type_row {
  type_kind kind;
  std::string_view annotation;
  std::string_view tested_as{};  ///< The class of its values, if that is another.
};

inline constexpr type_row type_rows[] = {
    {type_kind::none, "`Any`"},
    {type_kind::invalid, "`Any`", "`object`"},
    {type_kind::void_, "None"},
    {type_kind::never, "`NoReturn`"},
    {type_kind::boolean, "`bool`"},
    {type_kind::int32, "`int`"},
    {type_kind::int64, "`int`"},
    {type_kind::float64, "`float`"},
    {type_kind::string, "`str`"},
    {type_kind::any, "`object`"},
    {type_kind::empty, "`tuple`[()]", "`tuple`"},
    {type_kind::string_index, "`int`"},
    {type_kind::no_string_index, "`int`"},
    {type_kind::string_index_option, "`int`"},
    {type_kind::string_builder, "`list`[`str`]", "`list`"},
    {type_kind::bit_vector, "`temper`.BitVector"},
    {type_kind::console, "`temper`.LoggingConsole"},
    {type_kind::date, "`datetime`.date"},
    {type_kind::http_reply, "`temper`.HttpReply"},
    {type_kind::list, "`Sequence`", "`tuple`"},
    {type_kind::listed, "`Sequence`", "(`tuple`, `list`)"},
    {type_kind::list_builder, "`MutableSequence`", "`list`"},
    {type_kind::map, "`MappingProxyType`"},
    {type_kind::mapped, "`Mapping`"},
    {type_kind::map_builder, "`dict`"},
    {type_kind::pair, "`temper`.Pair"},
    {type_kind::queue, "`deque`"},
    {type_kind::promise, "`temper`.TemperFuture"},
    {type_kind::promise_builder, "`temper`.TemperFuture"},
    {type_kind::generator, "`Generator`"},
    {type_kind::safe_generator, "`Generator`"},
    {type_kind::generator_result, "`temper`.GeneratorResult"},
    {type_kind::value_result, "`temper`.ValueResult"},
    {type_kind::done_result, "`temper`.DoneResult"},
    {type_kind::cell, "`temper`.Cell"},
};

static_assert(scripted::covers_core_types(type_rows));

}  // namespace detail

inline void translator::use(std::string_view name) {
  if (name == "''") return put(quote_, quote_);
  if (file->use(name)) return put('_', name);
  bool const is_hidden = std::ranges::count(hiding_builtins, name) != 0 || file->submodules.contains(name);
  if (is_hidden) fill("`builtins`.");
  put(name);
}

inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::type_parameter) file->note_type_parameter(id);
  if (!present(declared.owner) || declared.role == role::type_parameter) return put(ir.spelling(id));
  if (ir[declared.owner].role == role::module) return file->write(out, id);
  if (declared.role == role::variable && declared.is(flags::private_)) return put(file->private_static(id));
  put(declared.owner, '.', ir.spelling(id));
}

/// Python has one bound, which may mention no type variable. None if it has no bound.
inline type translator::bound_of(symbol parameter) {
  auto const bounds = ir[ir.definition_of(parameter).supertypes];
  if (bounds.empty()) return type::none;
  type_shape bound = ir[bounds.front()];
  if (bound.is_open != 0) {
    bound.arguments = ir.types.sequence(std::vector(ir[bound.arguments].size(), type::invalid));
    if (present(bound.result)) bound.result = type::invalid;
  }
  return ir.types.intern(bound);
}

/// A type variable that a signature does not mention twice relates nothing, and checkers object to it.
inline void translator::replace_lone_parameters(symbol function, type signature) {
  for (symbol const parameter : ir[ir.definition_of(function).type_parameters]) {
    type const variable = ir[parameter].type;
    if (count_mentions(ir, signature, variable) > 1) continue;
    if (count_mentions(ir, signature, variable) == count_mentions(ir, ir[signature].result, variable)) {
      stand_ins_[parameter] = type::invalid;
      continue;
    }
    type const bound = bound_of(parameter);
    auto const inputs = ir.types.arguments(signature);
    if (std::any_of(inputs.begin(), inputs.end(), [&](type each) { return ir.types.non_null(each) == variable; })) {
      stand_ins_[parameter] = present(bound) ? bound : type::any;
    } else if (!present(bound)) {
      stand_ins_[parameter] = type::invalid;
    }
  }
}

inline void translator::type_list(std::span<type const> items) {
  for (type const& item : items) put(&item == items.data() ? "" : ", ", item);
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (shape.kind == type_kind::nullable) return put(inner.front(), " | None");
  if (shape.kind == type_kind::parameter && present(stand_ins_.at(shape.declared))) {
    return write_type(stand_ins_.at(shape.declared));
  }
  if (shape.kind == type_kind::function) {
    fill("`Callable`[[");
    type_list(inner);
    return put("], ", shape.result, ']');
  }
  if (is_core(shape.kind)) {
    fill(detail::type_rows[index_of(shape.kind)].annotation);
  } else {
    ir[shape.declared].is(flags::tuple) ? use("tuple") : put(shape.declared);
  }
  if (inner.empty()) return;
  put('[');
  type_list(inner);
  put(shape.kind == type_kind::generator || shape.kind == type_kind::safe_generator ? ", None, None]" : "]");
}

inline void translator::quoted(type of) { put(quote_, of, quote_); }

inline void translator::runtime_class(type of) {
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::function) return fill("`Callable`");
  if (ir[shape.declared].is(flags::tuple)) return use("tuple");
  if (is_sum(ir, shape.declared)) {
    auto const cases = classes.cases.of(shape.declared);
    return separated("(", cases.size(), ")", [&](std::size_t index) { put(cases[index]); });
  }
  if (!is_core(shape.kind)) return put(shape.declared);
  detail::type_row const& row = detail::type_rows[index_of(shape.kind)];
  fill(row.tested_as.empty() ? row.annotation : row.tested_as);
}

inline void translator::type_test(is_type node, bool is_negated, prec needed) {
  type_shape const& target = ir[node.target];
  if (node.target == type::string_index || node.target == type::no_string_index) {
    auto const guard = bracket(prec::comparison, needed);
    return fill((node.target == type::string_index) != is_negated ? "$<0 >= 0" : "$<0 < 0", node.value);
  }
  bool const is_final = target.kind == type_kind::nominal && ir[target.declared].role == role::class_ &&
                        !present(target.arguments) && !ir[target.declared].is(flags::connected);
  if (node.target == type::int32 || node.target == type::int64 ||
      (is_final && classes.has_slow_test(target.declared))) {
    auto const guard = bracket(prec::comparison, needed);
    fill(is_negated ? "`type`($0) is not " : "`type`($0) is ", node.value);
    return runtime_class(node.target);
  }
  auto const guard = bracket(is_negated ? prec::word_not : prec::primary, needed);
  fill(is_negated ? "not `isinstance`($0, " : "`isinstance`($0, ", node.value);
  runtime_class(node.target);
  put(')');
}

inline void translator::note_narrowing(ref condition, bool holds) {
  if (ir.is<is_null, is_type>(condition)) {
    ref const tested = ir.is<is_null>(condition) ? ir.as<is_null>(condition).value : ir.as<is_type>(condition).value;
    if (name const place = place_name(ir, unconverted(ir, tested)); present(place)) narrowed_names_.insert(place);
  }
  if (ir.is<is_null>(condition) && ir.is<get>(ir.as<is_null>(condition).value)) {
    null_tested_.insert(first_symbol(ir, ir.as<is_null>(condition).value));
  }
  if (holds ? ir.is<and_>(condition) : ir.is<or_>(condition)) {
    ir.for_children(condition, [&](ref side) { note_narrowing(side, holds); });
  } else if (ir.is<or_>(condition)) {
    auto const [left, right] = ir.as<or_>(condition);
    if (tests_null_and_type(ir, left, right)) note_narrowing(right, true);
  } else if (is_operation(ir, condition, op::boolean_not)) {
    note_narrowing(ir[ir.as<operation>(condition).operands].front(), !holds);
  } else {
    narrowed_.assume(condition, holds);
  }
}

/// Whether a checker may know that a value of a nullable type is null, or that it is not.
inline bool translator::may_be_narrowed(ref value) const {
  return ir.is<some, null_literal>(value) || narrowed_names_.contains(place_name(ir, unconverted(ir, value)));
}

/// Checkers narrow a place to what was stored in it.
inline void translator::note_store(ref step, ref value) {
  if (present(value) && may_be_narrowed(value)) narrowed_names_.insert(place_name(ir, step));
}

/// Checkers know only the first bound of a type parameter, so a value is cast to any other that is wanted of it.
inline ref translator::as_bound(ref value, type wanted) {
  type_shape const& held = ir[ir.types.non_null(ir.type_of(value))];
  auto const bounds = ir[ir.definition_of(held.declared).supertypes];
  if (held.kind != type_kind::parameter || bounds.size() < 2) return value;
  if (is_subtype(ir, bounds.front(), ir.types.non_null(wanted))) return value;
  return ir.add(downcast{value}, wanted, ir.position_of(value));
}

inline void translator::write(upcast node, ref at, prec needed) {
  expression(as_bound(node.value, ir.type_of(at)), needed);
}

/// A cast is a call, and checkers object to one that they do not need, so none follows a test.
inline void translator::write(downcast node, ref at, prec needed) {
  type const to = ir.type_of(at), from = ir.type_of(node.value);
  bool const loses_arguments = present(ir[to].arguments) && !present(ir[from].arguments);
  bool const is_known = narrowed_.has_type(node.value, to) || narrowed_.is_last_case(node.value, to, classes.cases);
  bool const is_unnamed = present(stand_ins_.at(ir[to].declared));
  if (from == type::string_index_option || is_unnamed || (is_known && !loses_arguments)) {
    return expression(node.value, needed);
  }
  fill("`cast`(");
  quoted(to);
  put(", ", node.value, ')');
}

/// Checkers follow the tests of a variable at least as well as Temper does.
inline void translator::write(non_null node, ref /*at*/, prec needed) {
  bool const is_tested = ir.is<get>(node.value) && null_tested_.contains(first_symbol(ir, node.value));
  if (is_tested || narrowed_.is_not_null(node.value)) return expression(node.value, needed);
  fill("`temper`.non_null($0)", node.value);
}

}  // namespace tempest::python
