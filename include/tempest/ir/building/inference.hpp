// Makes nodes of operands that may lack their conversions, for the builder and for lenient text.
//
// Each function converts the operands to the types wanted, and works out the node's type. What cannot be made right
// stays as it is, for the validator to report.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <tempest/ir/building/conversions.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest::detail::building {

/// Without `item`, its type is that of its items. An empty one has no type until it is converted.
inline ref make_list(workshop& shop, std::vector<ref> values, type item) {
  if (!present(item)) item = common_type(shop.ir, values);
  for (ref& value : values) value = convert(shop, value, item);
  type const whole = present(item) ? shop.ir.types.core(type_kind::list, {item}) : type::none;
  return shop.make(list_literal{shop.sequence(std::move(values))}, whole);
}

/// A number or a Boolean as its text. Any other value stays as it is.
inline ref text_of(workshop& shop, ref value) {
  auto const apply = [&](op id) { return shop.make(operation{id, shop.sequence({value})}); };
  switch (shop.ir.type_of(value)) {
    case type::boolean: return apply(op::boolean_to_string);
    case type::int32: return apply(op::int32_to_string);
    case type::int64: return apply(op::int64_to_string);
    case type::float64: return apply(op::float64_to_string);
    default: return is_number(shop.ir.type_of(value)) ? apply(op::number_to_string) : value;
  }
}

inline ref make_concat(workshop& shop, std::vector<ref> parts) {
  for (ref& part : parts) part = text_of(shop, part);
  return shop.make(concat{shop.sequence(std::move(parts))});
}

/// It has no type if the operands leave that open and there is no `result`.
inline ref make_operation(workshop& shop, op id, std::vector<ref> operands, type result) {
  store& ir = shop.ir;
  auto const wanted = ir.types.arguments(shop.natural.signatures.applied(ir, id, operands, result));
  auto const written = ir.types.arguments(shop.natural.signatures.generic(ir, id));
  for (word index = 0; index < std::min(operands.size(), wanted.size()); ++index) {
    bool const is_view = ir[written[index]].kind == type_kind::listed || ir[written[index]].kind == type_kind::mapped;
    if (is_view && present(ir.type_of(operands[index]))) continue;
    type const plain = is_view ? ir.types.core(type_kind::list, ir[wanted[index]].arguments) : wanted[index];
    operands[index] = convert(shop, operands[index], plain);
  }
  return shop.make(operation{id, shop.sequence(std::move(operands))}, result);
}

// Calls.

/// The arguments of a call, and the type arguments, which may be none if they follow from the values.
struct call_parts {
  std::vector<ref> values;
  types type_arguments = types::none;
  type result = type::none;  ///< If known, it settles the type arguments that the values leave open.

  /// Adds a null for each optional parameter that has no value.
  void add_omitted_values(workshop& shop, symbol callee) {
    auto const parameters = shop.ir[shop.ir.definition_of(callee).parameters];
    while (values.size() < parameters.size() && shop.ir[parameters[values.size()]].is(flags::optional)) {
      values.push_back(shop.make(null_literal{}));
    }
  }

  /// `generic` has the type parameters: it is the callee, or the class of a constructor.
  void settle_type_arguments(store& ir, symbol generic, symbol callee) {
    if (present(type_arguments) || !present(ir.definition_of(generic).type_parameters)) return;
    type_arguments = infer_type_arguments(ir, generic, ir[callee].type, ir.sequence(values), result);
  }

  list take_values(workshop& shop, type signature) {
    return convert_each(shop, std::move(values), shop.ir.types.arguments(signature));
  }
};

inline ref make_call(workshop& shop, symbol function, call_parts parts) {
  parts.add_omitted_values(shop, function);
  parts.settle_type_arguments(shop.ir, function, function);
  type const signature = member_type(shop.ir, function, type::none, parts.type_arguments);
  return shop.make(call{function, parts.take_values(shop, signature), parts.type_arguments});
}

inline ref make_partial_call(workshop& shop, symbol function, call_parts parts) {
  parts.settle_type_arguments(shop.ir, function, function);
  type const signature = member_type(shop.ir, function, type::none, parts.type_arguments);
  return shop.make(partial_call{function, parts.take_values(shop, signature), parts.type_arguments});
}

inline ref make_method_call(workshop& shop, ref receiver, symbol member, call_parts parts) {
  parts.add_omitted_values(shop, member);
  parts.settle_type_arguments(shop.ir, member, member);
  type const signature = member_type(shop.ir, member, shop.ir.type_of(receiver), parts.type_arguments);
  return shop.make(call_method{receiver, member, parts.take_values(shop, signature), parts.type_arguments},
                   present(signature) ? type::none : type::invalid);
}

inline ref make_value_call(workshop& shop, ref function, call_parts parts) {
  return shop.make(call_value{function, parts.take_values(shop, shop.ir.type_of(function))});
}

inline ref make_new(workshop& shop, symbol constructor, call_parts parts) {
  store& ir = shop.ir;
  symbol const made = ir[constructor].owner;
  parts.add_omitted_values(shop, constructor);
  parts.settle_type_arguments(ir, made, constructor);
  type const of = shop.known(ir.types.nominal(made, parts.type_arguments));
  return shop.make(new_{constructor, parts.take_values(shop, member_type(ir, constructor, of))}, of);
}

inline ref make_construct(workshop& shop, symbol owner, std::vector<ref> values) {
  std::vector<type> wanted;
  for (symbol const part : fields_of(shop.ir, owner)) wanted.push_back(shop.ir[part].type);
  return shop.make(construct{convert_each(shop, std::move(values), wanted)});
}

// Places.

/// A local that was declared without a type takes its value's.
inline ref make_let(workshop& shop, symbol variable, ref value) {
  if (!present(value)) return shop.make(let{variable});
  declaration& declared = shop.ir[variable];
  if (declared.role == role::local && !present(declared.type)) declared.type = shop.ir.type_of(value);
  return shop.make(let{variable, convert(shop, value, declared.type)});
}

inline ref make_assign(workshop& shop, symbol variable, ref value) {
  return shop.make(assign{variable, convert(shop, value, shop.ir[variable].type)});
}

/// Reads a field, or calls a getter.
inline ref make_property_read(workshop& shop, ref object, symbol property) {
  if (shop.ir[property].role != role::field) return make_method_call(shop, object, property, {});
  return shop.make(get_field{object, property});
}

/// Assigns a field, or calls a setter.
inline ref make_property_write(workshop& shop, ref object, symbol property, ref value) {
  if (shop.ir[property].role != role::field) return make_method_call(shop, object, property, {{value}});
  type const wanted = shop.natural(id_of<get_field>, words_in(get_field{object, property}));
  return shop.make(set_field{object, property, convert(shop, value, wanted)});
}

// Choices. Without `result`, the type is that of the branch that the others convert to.

inline ref make_coalesce(workshop& shop, ref value, ref fallback) {
  store const& ir = shop.ir;
  bool const stays_nullable = ir.types.is_nullable(ir.type_of(fallback)) || ir.is<null_literal>(fallback);
  type const wanted = stays_nullable ? ir.type_of(value) : ir.types.non_null(ir.type_of(value));
  return shop.make(coalesce{value, convert(shop, fallback, wanted)});
}

/// Converts each branch, and gives the type of the choice.
inline type unify_branches(workshop& shop, std::span<ref> branches, type result) {
  if (!present(result)) result = common_type(shop.ir, branches);
  for (ref& branch : branches) branch = convert(shop, branch, result);
  return result;
}

inline ref make_select(workshop& shop, ref condition, std::array<ref, 2> branches, type result) {
  result = unify_branches(shop, branches, result);
  return shop.make(if_{condition, branches[0], branches[1]}, result);
}

inline ref make_or_else(workshop& shop, std::array<ref, 2> branches, type result) {
  result = unify_branches(shop, branches, result);
  return shop.make(or_else{branches[0], branches[1]}, result);
}

inline ref make_match(workshop& shop, ref subject, std::vector<match_arm> const& arms, type result) {
  std::vector<ref> bodies, made;
  for (match_arm const& each : arms) bodies.push_back(each.body);
  result = unify_branches(shop, bodies, result);
  for (match_arm const& each : arms)
    made.push_back(shop.make(match_arm{each.pattern, each.guard, bodies[made.size()]}));
  return shop.make(match_{subject, shop.sequence(std::move(made))}, result);
}

}  // namespace tempest::detail::building
