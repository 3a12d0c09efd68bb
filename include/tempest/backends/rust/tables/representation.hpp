// How Rust holds each type and each declaration.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/analysis/ownership/keepers.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::rust {

/// Whether a `var` of this type is an atomic.
constexpr bool is_scalar(type of) { return of == type::boolean || is_number(of) || of == type::string_index; }

inline bool is_value_record(store const& ir, symbol id) { return is_record(ir, id) && ir[id].is(flags::value); }

inline bool is_copy(store const& ir, type of) {
  switch (ir[of].kind) {
    case type_kind::invalid:
    case type_kind::void_:
    case type_kind::never:
    case type_kind::empty:
    case type_kind::no_string_index:
    case type_kind::string_index_option:
    case type_kind::console:
    case type_kind::date: return true;
    case type_kind::nullable: return is_copy(ir, ir.types.argument(of));
    case type_kind::pair: return is_copy(ir, ir.types.argument(of)) && is_copy(ir, ir.types.argument(of, 1));
    case type_kind::nominal:
      if (!is_value_record(ir, ir[of].declared)) return is_enum(ir, of);
      return std::ranges::all_of(fields_of(ir, ir[of].declared),
                                 [&](symbol field) { return is_copy(ir, ir[field].type); });
    default: return is_scalar(of);
  }
}

inline bool is_interface(store const& ir, type of) {
  return ir[of].kind == type_kind::nominal && ir[ir[of].declared].role == role::interface;
}

/// Whether a cast from this type goes through the runtime's `Object`.
inline bool is_object(store const& ir, type of) {
  return of == type::any || ir[of].kind == type_kind::nominal || ir[of].kind == type_kind::parameter;
}

/// Whether `wanted` stands somewhere in `within`. With `outside_classes`, the arguments of a class or sum do not count.
inline bool occurs_in(store const& ir, type wanted, type within, bool outside_classes = false) {
  type_shape const& shape = ir[within];
  if (within == wanted || shape.is_open == 0) return within == wanted;
  if (outside_classes && (ir[shape.declared].role == role::class_ || is_sum(ir, shape.declared))) return false;
  return occurs_in(ir, wanted, shape.result, outside_classes) ||
         std::ranges::any_of(ir[shape.arguments],
                             [&](type part) { return occurs_in(ir, wanted, part, outside_classes); });
}

/// Whether a value of this type may lead to an object, and so be part of a chain of any length.
inline bool may_hold_objects(store const& ir, type of) {
  type_kind const kind = ir[of].kind;
  bool const holds_code = kind == type_kind::function || kind == type_kind::promise ||
                          kind == type_kind::promise_builder || ir.types.is_generator(of);
  if (is_object(ir, of) || holds_code) return !is_copy(ir, of);
  return std::ranges::any_of(ir.types.arguments(of), [&](type part) { return may_hold_objects(ir, part); });
}

/// Whether a value of this type may have been of another when it was made an AnyValue.
inline bool has_subtypes(store const& ir, type of) {
  auto const is_below = [&](core_type const& row) { return row.supertype == ir[of].kind; };
  return is_interface(ir, of) || ir[of].kind == type_kind::parameter || std::ranges::any_of(core_types, is_below);
}

/// Whether a `downcast` gives a borrow of its operand.
inline bool narrows_in_place(store const& ir, ref node) {
  type const from = ir.type_of(ir.as<downcast>(node).value);
  if (from == type::any) return !has_subtypes(ir, ir.type_of(node));
  return is_object(ir, from) && !is_interface(ir, ir.type_of(node));
}

/// The first statement of a block, or none.
inline ref first_statement_of(store const& ir, ref node) {
  bool const has_first = ir.is<block>(node) && present(ir.as<block>(node).statements);
  return has_first ? ir[ir.as<block>(node).statements].front() : ref::none;
}

/// Whether it is the `let` of a variable that has this trait.
inline bool declares_with(store const& ir, ref statement, trait wanted) {
  return ir.is<let>(statement) && ir[ir.as<let>(statement).variable].is(wanted);
}

/// Whether a fallback does nothing, as a statement.
inline bool is_idle(store const& ir, ref node) {
  return is_harmless(ir.effects_of(node)) && ir.height_of(node) <= 1 && !looks_at_error(ir, node);
}

inline bool is_plain_bubble(store const& ir, ref node) { return ir.is<bubble>(node) && !is_throw(ir, node); }

/// The `X` of a function that gives a `Result<T, X>`. None stands for the runtime's `Error`, which is any failure.
inline type error_of(store const& ir, symbol function) {
  type const declared = ir.definition_of(function).throws;
  if (!present(declared) || !ir[function].is(trait::exposed) || ir[ir[function].type].bubbles == 0) return type::none;
  bool const is_below_root = present(error_base_of(ir, ir[declared].declared));
  return is_below_root && ir[declared].is_open == 0 ? declared : type::none;
}

/// The same for the `Result` of a call or an operation.
inline type error_of(store const& ir, ref attempt) {
  if (ir.is<call_method>(attempt)) return error_of(ir, ir.as<call_method>(attempt).member);
  return ir.is<call, new_>(attempt) ? error_of(ir, first_symbol(ir, attempt)) : type::none;
}

/// A thrown value without the upcasts round it, which a conversion between errors does not need.
inline ref unconverted_error(store const& ir, ref error) {
  while (ir.is<upcast>(error) && ir[ir[ir.type_of(ir.as<upcast>(error).value)].declared].is(flags::error)) {
    error = ir.as<upcast>(error).value;
  }
  return error;
}

/// Whether it is a case of a sum whose variant holds nothing.
inline bool is_unit_case(store const& ir, symbol id) { return ir[id].is(without_struct) && present(sum_of(ir, id)); }

enum class passing : std::uint8_t {
  by_value,
  borrowed,     ///< `&T`, `&str` or `&[u8]`.
  convertible,  ///< `impl ToArcString`, `impl ToList<T>` and the like, perhaps in an `Option`.
};

inline passing passing_of(store const& ir, symbol parameter) {
  if (ir[parameter].is(convertible)) return passing::convertible;
  return ir[parameter].is(trait::borrowed) ? passing::borrowed : passing::by_value;
}

/// Type parameters, and what they stand for at one use.
struct bindings {
  std::vector<symbol> parameters;
  std::vector<type> arguments;
};

/// The parameters of the class or interface of `instance`, then those of `member`.
inline bindings bindings_of(store const& ir, type instance, symbol member = symbol::none,
                            types arguments = types::none) {
  bindings found;
  for (auto const& [generic, given] :
       {std::pair(ir[instance].declared, ir[instance].arguments), std::pair(member, arguments)}) {
    auto const parameters = ir[ir.definition_of(generic).type_parameters];
    if (parameters.size() != ir[given].size()) continue;
    found.parameters.insert(found.parameters.end(), parameters.begin(), parameters.end());
    found.arguments.insert(found.arguments.end(), ir[given].begin(), ir[given].end());
  }
  return found;
}

/// Whether `declared` is a `T?` whose `T` is given as nullable: one `Option` outside its declaration, and two within.
inline bool nests_null(store const& ir, type declared, bindings const& given) {
  if (!ir.types.is_nullable(declared)) return false;
  auto const found = std::ranges::find(given.parameters, ir[ir.types.argument(declared)].declared);
  return found != given.parameters.end() &&
         ir.types.is_nullable(given.arguments[static_cast<std::size_t>(found - given.parameters.begin())]);
}

/// Whether code in `library` needs no accessor for the field.
inline bool is_within_reach(store const& ir, symbol field, symbol library) {
  if (is_value_record(ir, ir[field].owner)) return true;
  return ir.enclosing(field, role::library) == library && !ir[ir[field].owner].is(flags::connected);
}

/// Whether code in `library` can refer to the field where it lies.
inline bool is_at_hand(store const& ir, get_field read, symbol library) {
  type const held = ir[read.field].type;
  return is_within_reach(ir, read.field, library) && !ir[read.field].is(flags::mutable_) &&
         (ir[held].is_open == 0 || !nests_null(ir, held, bindings_of(ir, ir.type_of(read.object))));
}

}  // namespace tempest::rust
