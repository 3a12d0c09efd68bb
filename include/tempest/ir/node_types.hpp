// The type that follows from a node's fields. The text form leaves it out, and the builder fills it in.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/signatures.hpp>

namespace tempest {

/// The type of a choice between two branches: Void, that of a statement, if they disagree.
constexpr type join_branches(type first, type second) {
  if (first == second || second == type::never) return first;
  return first == type::never ? second : type::void_;
}

/// What a `for_each` over this type gives each turn, or none.
inline type item_type(store const& ir, type sequence) {
  if (sequence == type::string) return type::int32;
  auto const arguments = ir.types.arguments(sequence);
  return ir.types.kind(sequence) == type_kind::list && !arguments.empty() ? arguments.front() : type::none;
}

/// The function type of something with these parameters.
inline type signature_of(store& ir, symbols parameters, type result, bool bubbles) {
  std::vector<type> taken;
  for (symbol const parameter : ir[parameters]) taken.push_back(ir[parameter].type);
  return ir.types.function(ir.types.sequence(taken), result, bubbles);
}

/// What is left of the function type `callable` after `given` arguments, as functions of one parameter each. None
/// unless a parameter is left.
inline type curried_type(store& ir, type callable, std::size_t given) {
  auto const parameters = ir.types.arguments(callable);
  if (ir.types.kind(callable) != type_kind::function || given >= parameters.size()) return type::none;
  type rest = ir[callable].result;
  for (std::size_t left = parameters.size(); left > given; --left) {
    bool const runs = left == parameters.size();
    rest = ir.types.function(ir.types.sequence({parameters[left - 1]}), rest, runs && ir[callable].bubbles != 0);
  }
  return rest;
}

/// The arguments for `parameters` that let the function type `callable` take `values`, and give `result` if that is
/// known. The first value to settle a parameter decides it; one that nothing settles is none.
inline std::vector<type> infer_arguments(store& ir, type callable, std::span<symbol const> parameters,
                                         std::span<ref const> values, type result = type::none) {
  std::vector<type> found(parameters.size());
  auto const wanted = ir.types.arguments(callable);
  for (std::size_t index = 0; index < std::min(wanted.size(), values.size()); ++index) {
    if (present(values[index])) infer(ir, wanted[index], ir.type_of(values[index]), parameters, found);
  }
  infer(ir, ir[callable].result, result, parameters, found);
  return found;
}

/// The type arguments of `generic` for a call with these values; none unless they settle all.
inline types infer_type_arguments(store& ir, symbol generic, type callable, list values, type result = type::none) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  if (parameters.empty()) return types::none;
  std::vector<type> const found = infer_arguments(ir, callable, parameters, ir[values], result);
  return std::find(found.begin(), found.end(), type::none) == found.end() ? ir.types.sequence(found) : types::none;
}

/// Safe on malformed nodes. It serves one store.
class node_types {
 public:
  explicit node_types(store& ir) : ir_(ir) {}

  op_signatures signatures;

  /// None where the fields leave the type open, as for `null`, `upcast`, `lambda`, `case` and an embedder's kinds.
  type operator()(word kind, node_words const& words) {
    switch (kind) {
      case id_of<boolean_literal>:
      case id_of<is_null>:
      case id_of<is_type>:
      case id_of<and_>:
      case id_of<or_>: return type::boolean;
      case id_of<int32_literal>: return type::int32;
      case id_of<int64_literal>: return type::int64;
      case id_of<float64_literal>: return type::float64;
      case id_of<string_literal>:
      case id_of<concat>: return type::string;
      case id_of<is_as>:
      case id_of<succeeds>: return type::boolean;
      case id_of<evident>: return of(read_as<evident>(words).value);
      case id_of<let>:
      case id_of<assign>:
      case id_of<set_field>:
      case id_of<construct>:
      case id_of<local_function>:
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>:
      case id_of<labelled>:
      case id_of<landing>:
      case id_of<any_pattern>:
      case id_of<bind_pattern>:
      case id_of<record_pattern>:
      case id_of<list_pattern>:
      case id_of<some_pattern>:
      case id_of<either_pattern>:
      case id_of<yield>: return type::void_;
      case id_of<break_>:
      case id_of<continue_>:
      case id_of<goto_>:
      case id_of<return_>:
      case id_of<tail_return>:
      case id_of<bubble>:
      case id_of<panic>:
      case id_of<error>: return type::never;
      case id_of<list_literal>: return list_type(read_as<list_literal>(words).items);
      case id_of<get>: return ir_[read_as<get>(words).variable].type;
      case id_of<move_>: return ir_[read_as<move_>(words).variable].type;
      case id_of<capturing>: return of(read_as<capturing>(words).function);
      case id_of<thread_bound>: return type::void_;
      case id_of<get_field>:
        return member_of(of(read_as<get_field>(words).object), read_as<get_field>(words).field, types::none);
      case id_of<operation>: return operation_type(read_as<operation>(words).id, read_as<operation>(words).operands);
      case id_of<call>:
        return ir_[member_type(ir_, read_as<call>(words).callee, type::none, read_as<call>(words).type_arguments)]
            .result;
      case id_of<call_method>: {
        auto const parts = read_as<call_method>(words);
        return ir_[member_of(of(parts.receiver), parts.member, parts.type_arguments)].result;
      }
      case id_of<call_value>: return ir_[of(read_as<call_value>(words).callee)].result;
      case id_of<new_>: return instance_type(read_as<new_>(words).constructor, read_as<new_>(words).arguments);
      case id_of<function_ref>:
        return member_type(ir_, read_as<function_ref>(words).function, type::none,
                           read_as<function_ref>(words).type_arguments);
      case id_of<some>:
        return present(of(read_as<some>(words).value)) ? ir_.types.nullable(of(read_as<some>(words).value))
                                                       : type::none;
      case id_of<non_null>: return ir_.types.non_null(of(read_as<non_null>(words).value));
      case id_of<coalesce>: {
        auto const parts = read_as<coalesce>(words);
        return of(parts.fallback) == type::never ? ir_.types.non_null(of(parts.value)) : of(parts.fallback);
      }
      case id_of<block>: {
        auto const parts = read_as<block>(words);
        return present(parts.value) ? of(parts.value) : statements_type(parts.statements);
      }
      case id_of<if_>: {
        auto const parts = read_as<if_>(words);
        return !present(parts.otherwise) ? type::void_ : join_branches(of(parts.then), of(parts.otherwise));
      }
      case id_of<switch_>: return switch_type(read_as<switch_>(words).cases, read_as<switch_>(words).otherwise);
      case id_of<match_>: return match_type(read_as<match_>(words).arms);
      case id_of<match_arm>: return of(read_as<match_arm>(words).body);
      case id_of<partial_call>: {
        auto const parts = read_as<partial_call>(words);
        return curried_type(ir_, member_type(ir_, parts.callee, type::none, parts.type_arguments),
                            ir_[parts.arguments].size());
      }
      case id_of<or_else>: return join_branches(of(read_as<or_else>(words).body), of(read_as<or_else>(words).fallback));
      case id_of<finally_>: return of(read_as<finally_>(words).body);
      case id_of<try_>:
        return join_branches(of(read_as<try_>(words).body), of(read_as<try_>(words).handler)) == type::never
                   ? type::never
                   : type::void_;
      case id_of<await>:
        return ir_.types.arguments(of(read_as<await>(words).promise)).empty()
                   ? type::none
                   : ir_.types.argument(of(read_as<await>(words).promise));
      default: return type::none;
    }
  }

  type operator()(ref node) { return (*this)(ir_.kind_id(node), ir_.words_of(node)); }

  /// Fills in the absent type arguments of a call, if its values, or its `result` if that is known, settle them all.
  void add_type_arguments(word kind, node_words& field, type result) {
    if (kind != id_of<call> && kind != id_of<call_method> && kind != id_of<partial_call>) return;
    if (kind == id_of<partial_call>) result = type::none;
    word const first = kind == id_of<call_method> ? 1 : 0;
    symbol const callee{field[first]};
    if (field[first + 2] != 0 || !present(ir_.definition_of(callee).type_parameters)) return;
    field[first + 2] = index_of(infer_type_arguments(ir_, callee, ir_[callee].type, list{field[first + 1]}, result));
  }

  /// The cases, those without a type being given their switch's.
  list typed_cases(list cases, type switch_type) {
    std::vector<ref> typed(ir_[cases].begin(), ir_[cases].end());
    for (ref& item : typed) {
      if (!ir_.is<case_>(item) || present(of(item))) continue;
      item = ir_.add(ir_.as<case_>(item), switch_type, ir_.position_of(item));
    }
    return ir_.sequence(typed);
  }

 private:
  type of(ref node) const { return present(node) ? ir_.type_of(node) : type::none; }

  type member_of(type receiver, symbol member, types type_arguments) {
    return present(receiver) ? member_type(ir_, member, receiver, type_arguments) : type::none;
  }

  type list_type(list items) {
    for (ref const item : ir_[items]) {
      if (of(item) != type::never) return ir_.types.core(type_kind::list, {of(item)});
    }
    return type::none;
  }

  type operation_type(op id, list operands) {
    type const callable = signatures.generic(ir_, id), result = ir_[callable].result;
    if (ir_[result].is_open == 0) return result;
    std::vector<type> const found = infer_arguments(ir_, callable, store::op_parameters, ir_[operands]);
    return is_settled(result, found) ? substitute(ir_, result, store::op_parameters, found) : type::none;
  }

  bool is_settled(type pattern, std::vector<type> const& found) const {
    if (ir_.types.kind(pattern) == type_kind::parameter) {
      return present(found[index_of(ir_[pattern].declared) - index_of(store::op_parameters.front())]);
    }
    auto const parts = ir_.types.arguments(pattern);
    return std::all_of(parts.begin(), parts.end(), [&](type part) { return is_settled(part, found); });
  }

  type instance_type(symbol constructor, list arguments) {
    symbol const owner = ir_[constructor].owner;
    if (!present(ir_.definition_of(owner).type_parameters)) return ir_[owner].type;
    types const found = infer_type_arguments(ir_, owner, ir_[constructor].type, arguments);
    return present(found) ? ir_.types.nominal(owner, found) : type::none;
  }

  type statements_type(list items) const {
    return present(items) && of(ir_[items].back()) == type::never ? type::never : type::void_;
  }

  type match_type(list arms) const {
    type joined = type::never;
    for (ref const item : ir_[arms]) joined = join_branches(joined, of(item));
    return joined;
  }

  type switch_type(list cases, ref otherwise) const {
    if (!present(otherwise)) return type::void_;
    type joined = of(otherwise);
    for (ref const item : ir_[cases]) {
      joined = join_branches(joined, ir_.is<case_>(item) ? of(ir_.as<case_>(item).body) : of(item));
    }
    return joined;
  }

  store& ir_;
};

}  // namespace tempest
