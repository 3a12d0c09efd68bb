// For `generics`: types without their arguments, and bodies with every change of representation as a `convert`.
#pragma once

#include <array>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/signatures.hpp>
#include <tempest/passes/lower/hoist/handlers.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::native::detail {

using tempest::detail::is_valueless;

/// The IR's maps take only Int32 and String keys, so a boxed key goes by the type String.
inline constexpr type boxed_key = type::string;

class type_eraser {
 public:
  explicit type_eraser(store& ir) : ir_(ir) {}

  /// Of a value. Every function value takes and gives boxes, so that it fits any generic type that it is passed as.
  type operator()(type of) {
    if (is_basic(of)) return of == type::invalid || of == type::never ? type::any : of;
    if (type const known = known_.at(of); present(known)) return known;
    type const found = erase(ir_[of]);
    return known_[of] = found;
  }

  /// Of a declared function or a lambda, whose parameters and result keep what they can of their types.
  type signature(type of) {
    type_shape const& shape = ir_[of];
    std::vector<type> parameters;
    for (type const parameter : ir_[shape.arguments]) parameters.push_back((*this)(parameter));
    type const result = is_valueless(shape.result) ? type::void_ : (*this)(shape.result);
    return ir_.types.function(ir_.types.sequence(parameters), result, shape.bubbles != 0);
  }

  type function_value(std::size_t arity, type result, bool bubbles) {
    return ir_.types.function(boxes(arity), is_valueless(result) ? type::void_ : type::any, bubbles);
  }

 private:
  types boxes(std::size_t count) { return ir_.types.sequence(std::vector<type>(count, type::any)); }

  type erase(type_shape const& shape) {
    auto const arguments = ir_[shape.arguments];
    switch (shape.kind) {
      case type_kind::parameter: return type::any;
      case type_kind::nominal: return ir_.types.nominal(shape.declared);
      case type_kind::nullable: return ir_.types.nullable((*this)(arguments.front()));
      case type_kind::function: return function_value(arguments.size(), shape.result, shape.bubbles != 0);
      case type_kind::array:
      case type_kind::pointer: return ir_.types.intern(shape);
      case type_kind::map:
      case type_kind::mapped:
      case type_kind::map_builder: return ir_.types.core(shape.kind, {boxed_key, type::any});
      default: return ir_.types.core(shape.kind, boxes(arguments.size()));
    }
  }

  store& ir_;
  id_map<type, type> known_;
};

/// The declarations already have their erased types.
class body_eraser {
 public:
  body_eraser(factory& make, type_eraser& erased) : make_(make), ir_(make.ir), erased_(erased) {}

  ref lower_function(symbol owner, ref body) {
    owner_ = owner;
    return lower_body(ir_[owner].role == role::module ? type::void_ : ir_[ir_[owner].type].result, body);
  }

 private:
  /// Only a function with a compile error can fail to give its result.
  ref lower_body(type result, ref body) {
    type const outer = std::exchange(result_, result);
    body = lower(body);
    result_ = outer;
    return result == type::void_ ? body : ending_with(make_, body, make_(panic{}, type::never));
  }

  ref lower_as(ref node, type wanted) { return present(node) ? converted(make_, lower(node), wanted) : node; }
  ref lower_as_written(ref node) { return lower_as(node, erased_(ir_.type_of(node))); }

  list lower_all_as(list items, type wanted) {
    return map_items(ir_, items, [&](ref item) { return lower_as(item, wanted); });
  }

  list lower_arguments(type signature, list items) {
    type const* wanted = ir_.types.arguments(signature).data();
    return map_items(ir_, items, [&](ref item) { return lower_as(item, *wanted++); });
  }

  ref lower_receiver(symbol member, ref object) { return lower_as(object, ir_[ir_[member].owner].type); }

  /// The result has whatever type comes naturally, and the caller converts it.
  ref lower(ref node) {
    position const outer = std::exchange(make_.at, ir_.position_of(node));
    ref const lowered = lower_here(node);
    make_.at = outer;
    return lowered;
  }

  ref lower_here(ref node) {
    type const own = ir_.type_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<null_literal>:
      case id_of<zero>: return make_(zero{}, erased_(own));
      case id_of<get>: return erased_(own) == own ? node : make_.read(first_symbol(ir_, node));
      case id_of<list_literal>: return lower_list(ir_.as<list_literal>(node));
      case id_of<let>: return lower_store<let>(node);
      case id_of<assign>: return lower_store<assign>(node);
      case id_of<initialize>: return lower_store<initialize>(node);
      case id_of<get_field>: {
        auto const [object, field] = ir_.as<get_field>(node);
        return make_(get_field{lower_receiver(field, object), field}, ir_[field].type);
      }
      case id_of<set_field>: {
        auto const [object, field, value] = ir_.as<set_field>(node);
        return make_(set_field{lower_receiver(field, object), field, lower_as(value, ir_[field].type)}, type::void_);
      }
      case id_of<operation>: return lower_operation(ir_.as<operation>(node), own);
      case id_of<call>:
      case id_of<call_method>:
      case id_of<call_value>:
      case id_of<new_>:
      case id_of<construct>: return lower_call(node);
      case id_of<lambda>: {
        auto const [parameters, body] = ir_.as<lambda>(node);
        type const signature = erased_.signature(own);
        return make_(lambda{parameters, lower_body(ir_[signature].result, body)}, signature);
      }
      case id_of<function_ref>: return as_lambda(first_symbol(ir_, node));
      case id_of<upcast>:
      case id_of<downcast>:
      case id_of<some>:
      case id_of<non_null>: return lower_as_written(converted_value(ir_, node));
      case id_of<is_null>: return lower_null_test(lower_as_written(ir_.as<is_null>(node).value));
      case id_of<is_type>: return lower_type_test(ir_.as<is_type>(node));
      case id_of<return_>: {
        ref const value = ir_.as<return_>(node).value;
        return make_.give(present(value) || result_ == type::void_ ? lower_as(value, result_) : make_(zero{}, result_));
      }
      case id_of<block>: return map_children(ir_, node, [&](ref statement) { return lower(statement); });
      case id_of<for_>: {
        auto const [label, start, condition, body, steps] = ir_.as<for_>(node);
        return make_(for_{label, present(start) ? lower(start) : start, lower_as(condition, type::boolean), lower(body),
                          map_items(ir_, steps, [&](ref step) { return lower(step); })},
                     own);
      }
      case id_of<if_>:
        if (!is_valueless(own)) {
          auto const [condition, then, otherwise] = ir_.as<if_>(node);
          type const wanted = erased_(own);
          return make_(if_{lower_as(condition, type::boolean), lower_as(then, wanted), lower_as(otherwise, wanted)},
                       wanted);
        }
        [[fallthrough]];
      default:
        return map_children(ir_, node, [&](ref part) {
          return is_valueless(ir_.type_of(part)) ? lower(part) : lower_as_written(part);
        });
    }
  }

  template <class Kind>
  ref lower_store(ref node) {
    auto const [variable, value] = ir_.as<Kind>(node);
    ref const lowered = lower_as(value, ir_[variable].type);
    return lowered == value ? node : make_(Kind{variable, lowered}, type::void_);
  }

  ref lower_list(list_literal node) {
    return make_(list_literal{lower_all_as(node.items, type::any)}, ir_.types.core(type_kind::list, {type::any}));
  }

  ref lower_call(ref node) {
    if (ir_.is<call_value>(node)) {
      auto const [callee, arguments] = ir_.as<call_value>(node);
      type_shape const& written = ir_[ir_.type_of(callee)];
      type const wanted = erased_.function_value(ir_[arguments].size(), written.result, written.bubbles != 0);
      return make_(call_value{lower_as(callee, wanted), lower_all_as(arguments, type::any)}, ir_[wanted].result);
    }
    if (ir_.is<construct>(node)) {
      std::vector<symbol> const fields = fields_of(ir_, ir_[owner_].owner);
      symbol const* field = fields.data();
      return map_children(ir_, node, [&](ref value) { return lower_as(value, ir_[*field++].type); });
    }
    if (ir_.is<call_method>(node)) {
      call_method const made = ir_.as<call_method>(node);
      return make_(call_method{lower_receiver(made.member, made.receiver), made.member,
                               lower_arguments(ir_[made.member].type, made.arguments)},
                   result_of(ir_, made.member));
    }
    symbol const callee = first_symbol(ir_, node);
    list const arguments = lower_arguments(ir_[callee].type, field<"arguments", call, new_>(ir_, node));
    type const result = result_of(ir_, callee);
    return ir_.is<new_>(node) ? make_(new_{callee, arguments}, result) : make_(call{callee, arguments}, result);
  }

  ref as_lambda(symbol function) {
    std::vector<symbol> const parameters = copies_of(make_, ir_.definition_of(function).parameters);
    std::vector<ref> arguments;
    arguments.reserve(parameters.size());
    for (symbol const parameter : parameters) arguments.push_back(make_.read(parameter));
    type const result = result_of(ir_, function);
    ref const made = make_(call{function, ir_.sequence(arguments)}, result);
    ref const body = make_.statements({result == type::void_ ? made : make_.give(made)});
    return make_(lambda{ir_.sequence(parameters), body}, ir_[function].type);
  }

  ref lower_null_test(ref value) {
    return ir_.is<string_literal>(uncast(ir_, value)) ? make_.boolean(false) : make_(is_null{value}, type::boolean);
  }

  ref lower_type_test(is_type test) {
    bool const asks_for_index = test.target == type::string_index;
    if (is_index(ir_.type_of(test.value)) && (asks_for_index || test.target == type::no_string_index)) {
      ref const none = make_.apply(op::index_none, {}, type::no_string_index);
      return make_.apply(
          asks_for_index ? op::index_ne : op::index_eq,
          {lower_as(test.value, type::string_index_option), converted(make_, none, type::string_index_option)},
          type::boolean);
    }
    // No AnyValue holds one of these, so the value is either of that type or null.
    if (is_sized_number(test.target) || is_enum(ir_, test.target))
      return make_.negate(make_(is_null{lower_as(test.value, type::any)}, type::boolean));
    return make_(is_type{lower_as(test.value, type::any), erased_(test.target)}, type::boolean);
  }

  type signature_of(op id) {
    type& known = op_types_[index_of(id)];
    if (present(known)) return known;
    type const first = is_on_maps(id) ? boxed_key : is_on_indices(id) ? type::string_index_option : type::any;
    std::array const arguments{first, type::any, type::any};
    return known = substitute(ir_, signatures_.generic(ir_, id), store::op_parameters, arguments);
  }

  /// A List stays one, since reading it has no effects.
  ref lower_operation(operation node, type result) {
    if (group_of(node.id) == op_group::enums || group_of(node.id) == op_group::places) {
      list const unboxed = map_items(ir_, node.operands, [&](ref operand) { return lower_as_written(operand); });
      return make_(operation{node.id, unboxed}, result);
    }
    type const signature = signature_of(node.id);
    type const* wanted = ir_.types.arguments(signature).data();
    list const operands = map_items(ir_, node.operands, [&](ref operand) {
      type const view = *wanted++, written = erased_(ir_.type_of(operand));
      bool const is_view = ir_.types.kind(view) == type_kind::listed || ir_.types.kind(view) == type_kind::mapped;
      return lower_as(operand, is_view && is_subtype(ir_, written, view) ? written : view);
    });
    return make_(operation{node.id, operands}, ir_[signature].result);
  }

  factory& make_;
  store& ir_;
  type_eraser& erased_;
  op_signatures signatures_;
  std::array<type, op_count> op_types_{};
  symbol owner_ = symbol::none;
  type result_ = type::void_;
};

}  // namespace tempest::native::detail
