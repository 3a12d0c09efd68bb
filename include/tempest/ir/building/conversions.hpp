// The conversions that the builder adds. A value that none fits stays as it is, for the validator to report.
#pragma once

#include <vector>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/building/workshop.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest::detail::building {

inline bool converts(store& ir, type from, type to);

inline bool adapts(store& ir, type from, type to) {
  if (ir[from].kind != type_kind::function || ir[to].kind != type_kind::function) return false;
  auto const taken = ir.types.arguments(from), given = ir.types.arguments(to);
  if (taken.size() != given.size() || ir[from].bubbles > ir[to].bubbles) return false;
  for (std::size_t index = 0; index < taken.size(); ++index) {
    if (!converts(ir, given[index], taken[index])) return false;
  }
  return ir[to].result == type::void_ || converts(ir, ir[from].result, ir[to].result);
}

inline bool converts(store& ir, type from, type to) {
  if (!present(from) || !present(to)) return false;
  if (ir.types.is_nullable(to) && !ir.types.is_nullable(from)) to = ir.types.argument(to);
  return from == type::never || is_subtype(ir, from, to) || adapts(ir, from, to);
}

/// Whether it is an integer literal that the sized number can hold, or a float literal for a Float32.
inline bool is_literal_of(store const& ir, ref value, number_type const& sized) {
  if (sized.is_float || !ir.is<int32_literal, int64_literal>(value))
    return sized.is_float && ir.is<float64_literal>(value);
  std::int64_t const given =
      ir.is<int32_literal>(value) ? ir.as<int32_literal>(value).value : ir.as<int64_literal>(value).value.get();
  return wrapped_to(sized, given) == given && (sized.is_signed || given >= 0);
}

inline ref convert(workshop& shop, ref value, type wanted);

/// A lambda of the type wanted, which calls the function. That is evaluated once, here.
inline ref adapt(workshop& shop, ref function, type wanted) {
  store& ir = shop.ir;
  type const own = ir.type_of(function);
  symbol const held = shop.temporary("adapted", own);
  std::vector<symbol> parameters;
  std::vector<ref> arguments;
  for (type const given : ir.types.arguments(wanted)) {
    ref const read = shop.make(get{parameters.emplace_back(shop.temporary("value", given, role::parameter))});
    arguments.push_back(convert(shop, read, ir.types.argument(own, count_of(arguments))));
  }
  ref step = shop.make(call_value{shop.make(get{held}), shop.sequence(std::move(arguments))});
  if (ir[wanted].result != type::void_) step = shop.make(return_{convert(shop, step, ir[wanted].result)});
  ref const adapter = shop.make(lambda{ir.sequence(parameters), shop.make(block{shop.sequence({step})})}, wanted);
  return shop.make(block{shop.sequence({shop.make(let{held, function})}), adapter});
}

inline ref convert(workshop& shop, ref value, type wanted) {
  store& ir = shop.ir;
  type const own = ir.type_of(value);
  if (own == wanted || own == type::never || !present(wanted) || shop.known(wanted) == type::invalid) return value;
  if (!present(own) && ir.is<null_literal>(value)) return shop.make(null_literal{}, wanted);
  if (ir.types.is_nullable(wanted) && !ir.types.is_nullable(own)) {
    ref const inner = convert(shop, value, ir.types.argument(wanted));
    return ir.type_of(inner) == ir.types.argument(wanted) ? shop.make(some{inner}) : value;
  }
  if (!present(own)) {
    bool const takes_list = ir[wanted].kind == type_kind::list || ir[wanted].kind == type_kind::listed;
    if (!takes_list || !ir.is<list_literal>(value)) return value;
    return convert(shop, shop.make(ir.as<list_literal>(value), ir.types.core(type_kind::list, ir[wanted].arguments)),
                   wanted);
  }
  if (is_sized_number(wanted) && is_literal_of(ir, value, about_number(wanted))) {
    return shop.make(operation{op::number_convert, shop.sequence({value})}, wanted);
  }
  if (is_subtype(ir, own, wanted)) return shop.make(upcast{value}, wanted);
  return adapts(ir, own, wanted) ? adapt(shop, value, wanted) : value;
}

inline list convert_each(workshop& shop, std::vector<ref> values, std::span<type const> wanted) {
  for (std::size_t index = 0; index < std::min(values.size(), wanted.size()); ++index) {
    values[index] = convert(shop, values[index], wanted[index]);
  }
  return shop.sequence(std::move(values));
}

/// The type of one of the values that the others convert to, made nullable if one may be null. None if none has a type.
inline type common_type(store& ir, std::span<ref const> values) {
  type common = type::none;
  bool has_null = false, has_never = false;
  for (ref const value : values) {
    type const own = ir.types.non_null(ir.type_of(value));
    has_null = has_null || own != ir.type_of(value) || ir.is<null_literal>(value);
    has_never = has_never || own == type::never;
    if (present(own) && own != type::never && (!present(common) || converts(ir, common, own))) common = own;
  }
  if (!present(common)) return has_never && !has_null ? type::never : type::none;
  return has_null ? ir.types.nullable(common) : common;
}

/// A body made of these statements, with what it returns and yields converted. One that pauses is a coroutine.
inline ref function_body(workshop& shop, std::vector<ref> statements, type result) {
  store& ir = shop.ir;
  bool const is_marked = statements.size() == 1 && ir.is<coroutine>(statements.front());
  ref body =
      is_marked ? ir.as<coroutine>(statements.front()).body : shop.make(block{shop.sequence(std::move(statements))});
  bool const pauses = is_marked || ir.has(body, effects::pauses);
  type const item = ir.types.arguments(result).empty() ? type::none : ir.types.argument(result);
  body = shop.rewrite_marked(body, effects::returns | effects::pauses, [&](ref node) {
    if (!ir.is<return_, yield>(node)) return node;
    ref const value = field<"value", return_, yield>(ir, node);
    ref const converted = present(value) ? convert(shop, value, ir.is<yield>(node) ? item : result) : value;
    return converted == value ? node : shop.make(ir.kind_of(node), {index_of(converted)}, type::none);
  });
  return pauses ? shop.make(coroutine{body}, result) : body;
}

/// The body of a test, which passes if it reaches its end.
inline ref test_body(workshop& shop, std::vector<ref> statements) {
  if (can_complete(shop.ir, shop.make(block{shop.sequence(statements)}))) {
    statements.push_back(shop.make(return_{shop.make(null_literal{})}));
  }
  return function_body(shop, std::move(statements), shop.ir.types.nullable(type::string));
}

}  // namespace tempest::detail::building
