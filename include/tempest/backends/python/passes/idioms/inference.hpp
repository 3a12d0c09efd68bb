// Where mypy and pyright know less of a value's type than the program does.
#pragma once

#include <algorithm>

#include <tempest/ir/data.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest::python::detail {

/// How often a type parameter stands in a type.
inline word count_mentions(store const& ir, type whole, type parameter) {
  if (whole == parameter) return 1;
  if (ir[whole].is_open == 0) return 0;
  word count = count_mentions(ir, ir[whole].result, parameter);
  for (type const part : ir[ir[whole].arguments]) count += count_mentions(ir, part, parameter);
  return count;
}

/// The object of a `get_field`, a `set_field` or a `call_method`.
inline ref receiver_of(store const& ir, ref node) {
  return ir.is<call_method>(node) ? ir.as<call_method>(node).receiver : field<"object", get_field, set_field>(ir, node);
}

/// Whether `held` is a type parameter that is a `wanted` only by a bound after its first.
inline bool is_later_bound(store const& ir, type held, type wanted) {
  type_shape const& shape = ir[ir.types.non_null(held)];
  if (shape.kind != type_kind::parameter) return false;
  auto const bounds = ir[ir.definition_of(shape.declared).supertypes];
  return bounds.size() > 1 && !is_subtype(ir, bounds.front(), ir.types.non_null(wanted));
}

/// Whether it makes an object of a generic class from arguments that leave a type argument unknown.
inline bool is_unsettled_new(store const& ir, ref node) {
  if (!ir.is<new_>(node)) return false;
  new_ const made = ir.as<new_>(node);
  symbol const owner = ir[made.constructor].owner;
  if (is_record(ir, owner) || ir[owner].is(flags::connected | flags::tuple)) return false;
  auto const is_settled = [&](symbol parameter) {
    for (word index = 0; index < ir[made.arguments].size(); ++index) {
      ref const value = unconverted(ir, ir[made.arguments][index]);
      bool const is_empty =
          ir.is<null_literal>(value) || (ir.is<list_literal>(value) && !present(ir.as<list_literal>(value).items));
      type const taken = ir.types.argument(ir[made.constructor].type, index);
      if (!is_empty && count_mentions(ir, taken, ir[parameter].type) != 0) return true;
    }
    return false;
  };
  return !std::ranges::all_of(ir[ir.definition_of(owner).type_parameters], is_settled);
}

/// Whether it is a generic result of a type parameter's bound, which has `Any` for its type arguments.
inline bool is_result_of_bound(store const& ir, ref node) {
  if (!ir.is<call_method>(node)) return false;
  call_method const called = ir.as<call_method>(node);
  return ir[ir.type_of(called.receiver)].kind == type_kind::parameter &&
         ir[ir[ir[called.member].type].result].kind == type_kind::parameter;
}

/// Whether mypy may take a value for `Any`: after `isinstance`, it has lost a generic class's type arguments.
inline bool reads_erased_member(store const& ir, ref node) {
  if (!search::for_kinds<downcast>().may_match(ir, node) || ir.is<concat, new_, lambda>(node)) return false;
  if (ir.is<get_field, call_method>(node)) {
    symbol const member = ir.is<get_field>(node) ? ir.as<get_field>(node).field : ir.as<call_method>(node).member;
    ref tested = receiver_of(ir, node);
    while (ir.is<upcast>(tested)) tested = ir.as<upcast>(tested).value;
    bool const is_erased = ir.is<downcast>(tested) && !present(sum_of(ir, ir[ir.type_of(tested)].declared));
    if (is_erased && ir[ir[member].type].is_open != 0) return true;
  }
  bool found = false;
  ir.for_children(node, [&](ref part) { found = found || reads_erased_member(ir, part); });
  return found;
}

}  // namespace tempest::python::detail
