// Makes every call, allocation and test of a type a plain call of a function, with scalars and pointers only.
//
//     shape.area()         f(convert(1))                          [a, b]                  x is Circle
//  => Shape.area(shape)    call(f, array(box_int32(1)))           list_of(2, array(a, b)) is(x, descriptor(Circle))
//
// The names are those of backends/c/runtime, less their prefix.
#pragma once

#include <string>
#include <vector>

#include <tempest/passes/native/generics.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::native {

inline ref call_runtime(factory& make, std::string_view function, std::initializer_list<ref> arguments, type result) {
  return make(runtime_call{make.ir.names.intern(function), make.ir.sequence(arguments)}, result);
}

inline ref as_array(factory& make, list items) {
  return present(items) ? make(array{items}, array_type(make.ir)) : make(zero{}, array_type(make.ir));
}

/// A call or an operation, with `out` as one more argument if that is present, as a call that gives `result`.
inline ref as_explicit_call(factory& make, ref node, type result, ref out = ref::none) {
  store& ir = make.ir;
  std::vector<ref> arguments;
  if (ir.is<call_value>(node)) {
    arguments = {ir.as<call_value>(node).callee, as_array(make, ir.as<call_value>(node).arguments)};
  } else {
    ir.for_children(node, [&](ref part) { arguments.push_back(part); });
  }
  if (present(out)) arguments.push_back(out);
  list const all = ir.sequence(arguments);
  if (ir.is<call, new_>(node)) return make(direct_call{first_symbol(ir, node), all}, result);
  if (ir.is<call_method>(node)) return make(direct_call{ir.as<call_method>(node).member, all}, result);
  if (ir.is<operation>(node))
    return make(runtime_call{ir.names.intern(about(ir.as<operation>(node).id).name), all}, result);
  type_shape const& shape = ir[ir.type_of(arguments.front())];
  std::string const function =
      std::string(shape.bubbles != 0 ? "try_call" : "call") + (shape.result == type::void_ ? "_void" : "");
  return make(runtime_call{ir.names.intern(function), all}, result);
}

struct calls : pass {
  static constexpr std::string_view tag = "calls";
  using needs = set<erased>;
  using forbids = set<named, try_, lambda>;
  using removes = set<call, call_method, call_value, new_, list_literal, concat, is_type>;
  using adds = set<direct_call, runtime_call, address, array, descriptor>;
  using keeps = set<form>;

  static void run(lowering<calls>& make) {
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, search::everything(), [&](ref node) { return lower(make, node); });
    });
  }

 private:
  static ref lower(factory& make, ref node) {
    store& ir = make.ir;
    type const own = ir.type_of(node);
    make.at = ir.position_of(node);
    switch (ir.kind_id(node)) {
      case id_of<call>:
      case id_of<call_method>:
      case id_of<call_value>:
      case id_of<new_>: return as_explicit_call(make, node, own);
      case id_of<list_literal>:
      case id_of<concat>: {
        list const items = ir.is<concat>(node) ? ir.as<concat>(node).parts : ir.as<list_literal>(node).items;
        ref const count = make.int32(static_cast<std::int32_t>(ir[items].size()));
        return call_runtime(make, ir.is<concat>(node) ? "concat" : "list_of", {count, as_array(make, items)}, own);
      }
      case id_of<is_type>: {
        auto const [value, target] = ir.as<is_type>(node);
        return call_runtime(make, "is", {value, make(descriptor{target}, type::any)}, own);
      }
      case id_of<convert>: return lower_conversion(make, node);
      case id_of<operation>: return lower_operation(make, node);
      default: return node;
    }
  }

  /// A conversion that is left either does not box, or `is_boxed_by_copy`.
  static ref lower_conversion(factory& make, ref node) {
    store const& ir = make.ir;
    ref const value = ir.as<convert>(node).value;
    type const from = ir.type_of(value), to = ir.type_of(node);
    bool const boxes = is_scalar(ir, from);
    type const scalar = boxes ? from : to;
    if (boxes == is_scalar(ir, to) || is_boxed_by_copy(ir, scalar)) return node;
    type const carrier = is_enum(ir, scalar) ? type::int32 : is_place(ir, scalar) ? type::int64 : scalar;
    auto const cast = [&](ref given, type wanted) { return carrier == scalar ? given : make(convert{given}, wanted); };
    if (boxes) return call_runtime(make, "box_" + runtime_name_of(ir, carrier), {cast(value, carrier)}, to);
    return cast(call_runtime(make, "unbox_" + runtime_name_of(ir, carrier), {value}, carrier), to);
  }

  /// An `array_get` or `array_set` that is left is within bounds.
  static ref lower_operation(factory& make, ref node) {
    store& ir = make.ir;
    auto const [id, operands] = ir.as<operation>(node);
    if (id == op::address_of) return make(address{ir[operands].front()}, ir.type_of(node));
    if (id != op::array_get && id != op::array_set) return node;
    std::vector<ref> checked(ir[operands].begin(), ir[operands].end());
    auto const length = static_cast<std::int32_t>(ir.types.length_of(ir.type_of(checked[0])));
    if (ir.is<int32_literal>(checked[1])) {
      std::int32_t const index = ir.as<int32_literal>(checked[1]).value;
      if (index >= 0 && index < length) return node;
    }
    checked[1] = call_runtime(make, "checked_index", {checked[1], make.int32(length)}, type::int32);
    return make.rebuild(node, operation{id, ir.sequence(checked)});
  }

  static std::string runtime_name_of(store const& ir, type scalar) {
    if (is_index(scalar)) return "index";
    std::string called(about(ir.types.kind(scalar)).name);
    for (char& letter : called) letter = ascii::to_lower(letter);
    return called;
  }
};

}  // namespace tempest::native
