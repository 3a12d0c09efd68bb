// For passes that change the type parameters of generics throughout a program.
//
// Such a change need not agree with substitution. If `first(): T` becomes `first(): AnyValue`, a caller still wants the
// Int that it had. So each expression keeps the new form of its own type, and is converted wherever it meets a
// declaration that has another.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/analysis/type_arguments.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/member_index.hpp>
#include <tempest/ir/node_types.hpp>
#include <tempest/ir/remaking.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// A pass derives from this, says what changes, and calls `run`. Matches and partial calls must be gone.
class retyping {
 public:
  explicit retyping(pass_context& make) : make_(make), ir_(make.ir), members_(make.ir) {}
  retyping(retyping const&) = delete;
  retyping(retyping&&) = delete;
  retyping& operator=(retyping const&) = delete;
  retyping& operator=(retyping&&) = delete;
  virtual ~retyping() = default;

  void run() {
    word const count = ir_.symbol_count();
    for (word index = 1; index < count; ++index) {
      old_parameters_[symbol{index}] = ir_.definition_of(symbol{index}).type_parameters;
    }
    for (word index = 1; index < count; ++index) redeclare(symbol{index});
    for_declarations(ir_, [&](symbol id) {
      if (is_nominal(ir_[id].role)) match_overrides(id);
    });
    rewrite_bodies(ir_, search::everything(), [&](symbol owner, ref body) {
      owner_ = owner;
      result_ = ir_[ir_[owner].type].result;
      return visit(body);
    });
  }

 protected:
  /// What replaces an old type as a whole, or none. It `is_nested` if it stands within another type.
  virtual type replacement(type old, bool is_nested) = 0;

  /// Adds to `given` the new arguments, if any, that stand for an old one.
  virtual void add_arguments(symbol parameter, type old_argument, std::vector<type>& given) = 0;

  /// `value` as another new form, `to`, of the same old type.
  virtual ref convert(ref value, type to) = 0;

  /// Reports that a member of `nominal` would need two signatures.
  virtual void report_clash(symbol nominal, symbol member) = 0;

  /// The new type of an expression or a variable.
  type new_type(type old) {
    if (is_basic(old)) return old;
    if (!present(new_types_.at(old))) {
      type const whole = replacement(old, false);
      type const made = present(whole) ? whole : with_new_parts(old);
      new_types_[old] = made;
    }
    return new_types_.at(old);
  }

  /// The new form of a type within another.
  type nested_type(type old) {
    type const whole = replacement(old, true);
    return present(whole) ? whole : new_type(old);
  }

  ref fitted(ref value, type to) {
    if (!present(value)) return value;
    type const from = ir_.type_of(value);
    if (from == to || from == type::never || from == type::invalid || to == type::never) return value;
    make_.at = ir_.position_of(value);
    return convert(value, to);
  }

  /// `use(ref read)`, where `read` gives the value as often as it is wanted.
  template <class Use>
  ref with_name(ref value, Use const& use) {
    if (ir_.is<get>(value) && ir_.effects_of(value) == effects::none) return use(value);
    symbol const held = make_.fresh("held", ir_.type_of(value));
    ref const binding = make_.bind(held, value);
    ref const result = use(make_.read(held));
    return make_(block{ir_.sequence({binding}), result}, ir_.type_of(result));
  }

  /// A function of the type `signature`, whose result is `give(std::vector<ref> arguments)`.
  template <class Give>
  ref closure(type signature, Give const& give) {
    std::vector<symbol> parameters;
    std::vector<ref> arguments;
    for (type const taken : ir_.types.arguments(signature)) {
      parameters.push_back(make_.fresh("given", taken, flags::none, role::parameter));
      arguments.push_back(make_.read(parameters.back()));
    }
    ref const result = give(arguments);
    bool const has_value = ir_.type_of(result) != type::void_ && ir_.type_of(result) != type::never;
    ref const body = make_.statements({has_value ? make_.give(result) : result});
    return make_(lambda{ir_.sequence(parameters), body}, signature);
  }

  /// A function of the type `to`, which equals `function`, converts its arguments for that, and converts the result.
  ref adapted(ref function, type to) {
    type const from = ir_.type_of(function);
    return with_name(function, [&](ref callee) {
      ref const wrapper = closure(to, [&](std::vector<ref> const& arguments) {
        list const passed = fit_all(ir_.sequence(arguments), ir_.types.arguments(from));
        return fitted(make_(call_value{callee, passed}, ir_[from].result), ir_[to].result);
      });
      if (!compares_functions_) return wrapper;
      return make_.apply(op::function_alias, {wrapper, make_(upcast{callee}, type::any)}, to);
    });
  }

  pass_context& make_;
  store& ir_;

 private:
  // Types and declarations.

  types new_arguments(symbol generic, types old) {
    auto const parameters = ir_[old_parameters_.at(generic)];
    auto const arguments = ir_[old];
    std::vector<type> given;
    for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
      add_arguments(parameters[index], arguments[index], given);
    }
    return ir_.types.sequence(given);
  }

  type with_new_parts(type old) {
    type_shape shape = ir_[old];
    if (shape.kind == type_kind::nullable) return ir_.types.nullable(new_type(ir_.types.argument(old)));
    if (shape.kind == type_kind::nominal) {
      return ir_.types.nominal(shape.declared, new_arguments(shape.declared, shape.arguments));
    }
    std::vector<type> parts;
    for (type const part : ir_[shape.arguments]) parts.push_back(nested_type(part));
    shape.arguments = ir_.types.sequence(parts);
    shape.result = nested_type(shape.result);
    return ir_.types.intern(shape);
  }

  /// The parameters and result of a declared function are not within a type, as those of a function value are.
  type new_signature(type old) {
    std::vector<type> parameters;
    for (type const taken : ir_.types.arguments(old)) parameters.push_back(new_type(taken));
    return ir_.types.function(ir_.types.sequence(parameters), new_type(ir_[old].result), ir_[old].bubbles != 0);
  }

  void redeclare(symbol id) {
    role const kind = ir_[id].role;
    if (kind != role::type_parameter) {
      ir_[id].type = is_callable_member(kind) ? new_signature(ir_[id].type) : new_type(ir_[id].type);
    }
    if (!has_definition(kind)) return;
    std::vector<type> above;
    for (type const old : ir_[ir_.definition_of(id).supertypes]) {
      above.push_back(ir_[old].kind == type_kind::parameter ? old : new_type(old));
    }
    ir_.definition_of(id).supertypes = ir_.types.sequence(above);
    std::vector<type> own;
    for (symbol const parameter : ir_[old_parameters_.at(id)]) add_arguments(parameter, ir_[parameter].type, own);
    std::vector<symbol> parameters;
    for (type const each : own) parameters.push_back(ir_[each].declared);
    if (parameters.size() == ir_[old_parameters_.at(id)].size()) return;
    ir_.definition_of(id).type_parameters = ir_.sequence(parameters);
    ir_[id].flags = ir_[id].flags - flags::tuple;
  }

  /// Gives each member that overrides another the new signature of that one.
  void match_overrides(symbol nominal) {
    if (!matched_.insert(nominal)) return;
    for (type const above : ir_[ir_.definition_of(nominal).supertypes]) match_overrides(ir_[above].declared);
    for (inherited_member const& entry : chains_.unsettled_members(nominal)) {
      symbol member = members_.find_like(nominal, entry.member);
      if (!present(member)) member = entry.implementation;
      if (!present(member) || member == entry.member || ir_[entry.member].is(flags::private_)) continue;
      type wanted = member_type(ir_, entry.member, entry.interface);
      if (ir_[member].role == role::field) {
        wanted = ir_[entry.member].role == role::getter ? ir_[wanted].result : ir_.types.argument(wanted);
      }
      bool const is_free = ir_[member].owner == nominal && matched_.insert(member);
      if (member_type(ir_, member, ir_[nominal].type) == wanted) continue;
      if (is_free) {
        set_type(member, wanted);
      } else {
        report_clash(nominal, member);
      }
    }
  }

  void set_type(symbol member, type wanted) {
    ir_[member].type = wanted;
    set_parameter_types(ir_.definition_of(member).parameters, wanted);
  }

  void set_parameter_types(symbols parameters, type signature) {
    word index = 0;
    for (symbol const parameter : ir_[parameters]) {
      declaration& declared = ir_[parameter];
      declared.type = ir_.types.argument(signature, index++);
      if (!ir_.types.is_nullable(declared.type)) declared.flags = declared.flags - flags::optional;
    }
  }

  // Code.

  list fit_all(list values, std::span<type const> wanted) {
    std::size_t index = 0;
    return map_items(ir_, values, [&](ref value) { return fitted(value, wanted[index++]); });
  }

  list visit_all(list old) {
    return map_items(ir_, old, [&](ref value) { return visit(value); });
  }

  list visit_arguments(list old, type signature) { return fit_all(visit_all(old), ir_.types.arguments(signature)); }

  /// An object or a collection, as the bound that has the wanted member if its type parameter is gone.
  ref visit_subject(ref old, type_kind kind, symbol declared = symbol::none) {
    ref const value = visit(old);
    type const before = ir_.type_of(old);
    if (ir_[before].kind != type_kind::parameter || ir_.type_of(value) == before) return value;
    return fitted(value, view_as(ir_, before, kind, declared));
  }

  ref visit_receiver(symbol member, ref old) { return visit_subject(old, type_kind::nominal, ir_[member].owner); }

  /// The node that replaces `old`, and that is of the type `given` until it is converted.
  template <node_kind Kind>
  ref replace_node(ref old, Kind node, type given) {
    type const wanted = new_type(ir_.type_of(old));
    return fitted(ir_.add(node, wanted == type::never ? wanted : given, ir_.position_of(old)), wanted);
  }

  ref visit(ref old) {
    if (!present(old)) return old;
    switch (ir_.kind_id(old)) {
      case id_of<get>: return replace_node(old, ir_.as<get>(old), ir_[ir_.as<get>(old).variable].type);
      case id_of<let>: return visit_store(old, ir_.as<let>(old));
      case id_of<assign>: return visit_store(old, ir_.as<assign>(old));
      case id_of<get_field>: return visit(old, ir_.as<get_field>(old));
      case id_of<set_field>: return visit(old, ir_.as<set_field>(old));
      case id_of<list_literal>: return visit(old, ir_.as<list_literal>(old));
      case id_of<operation>: return visit(old, ir_.as<operation>(old));
      case id_of<call>: return visit(old, ir_.as<call>(old));
      case id_of<call_method>: return visit(old, ir_.as<call_method>(old));
      case id_of<call_value>: return visit(old, ir_.as<call_value>(old));
      case id_of<new_>: return visit(old, ir_.as<new_>(old));
      case id_of<construct>: return visit(old, ir_.as<construct>(old));
      case id_of<lambda>: return visit(old, ir_.as<lambda>(old));
      case id_of<function_ref>: return visit(old, ir_.as<function_ref>(old));
      case id_of<upcast>: return visit(old, ir_.as<upcast>(old));
      case id_of<downcast>: return visit(old, ir_.as<downcast>(old));
      case id_of<is_type>: return visit(old, ir_.as<is_type>(old));
      case id_of<for_each>: return visit(old, ir_.as<for_each>(old));
      case id_of<return_>:
        return replace_node(old, return_{fitted(visit(ir_.as<return_>(old).value), result_)}, type::never);
      default: break;
    }
    ref const node = map_children(ir_, old, [&](ref child) { return visit(child); });
    type const wanted = new_type(ir_.type_of(old));
    if (wanted == ir_.type_of(old)) return node;
    return remade_as(ir_, node, wanted);
  }

  template <class Store>
  ref visit_store(ref old, Store node) {
    node.value = fitted(visit(node.value), ir_[node.variable].type);
    return replace_node(old, node, type::void_);
  }

  ref visit(ref old, get_field node) {
    node.object = visit_receiver(node.field, node.object);
    return replace_node(old, node, member_type(ir_, node.field, ir_.type_of(node.object)));
  }

  ref visit(ref old, set_field node) {
    node.object = visit_receiver(node.field, node.object);
    node.value = fitted(visit(node.value), member_type(ir_, node.field, ir_.type_of(node.object)));
    return replace_node(old, node, type::void_);
  }

  ref visit(ref old, list_literal node) {
    type const whole = new_type(ir_.type_of(old));
    node.items = map_items(ir_, node.items, [&](ref item) { return fitted(visit(item), ir_.types.argument(whole)); });
    return replace_node(old, node, whole);
  }

  /// The collections and functions among its operands, and then its result, say what its type parameters now are.
  ref visit(ref old, operation node) {
    type const pattern = operations_.generic(ir_, node.id);
    auto const patterns = ir_.types.arguments(pattern);
    auto const is_item = [&](type part) { return ir_[part].kind == type_kind::parameter; };
    std::array<type, store::op_parameters.size()> arguments{};
    std::vector<ref> operands;
    for (ref const operand : ir_[node.operands]) {
      type const taken = patterns[operands.size()];
      operands.push_back(is_item(taken) ? visit(operand) : visit_subject(operand, ir_[taken].kind));
      if (!is_item(taken)) infer(ir_, taken, ir_.type_of(operands.back()), store::op_parameters, arguments);
    }
    infer(ir_, ir_[pattern].result, nested_type(ir_.type_of(old)), store::op_parameters, arguments);
    for (std::size_t index = 0; index < operands.size(); ++index) {
      if (!is_item(patterns[index])) continue;
      infer(ir_, patterns[index], ir_.type_of(operands[index]), store::op_parameters, arguments);
      operands[index] = fitted(operands[index], substitute(ir_, patterns[index], store::op_parameters, arguments));
    }
    node.operands = ir_.sequence(operands);
    type const result = ir_[pattern].result;
    return replace_node(
        old, node,
        is_item(result) ? substitute(ir_, result, store::op_parameters, arguments) : new_type(ir_.type_of(old)));
  }

  ref visit(ref old, call node) {
    node.type_arguments = new_arguments(node.callee, node.type_arguments);
    type const signature = member_type(ir_, node.callee, type::none, node.type_arguments);
    node.arguments = visit_arguments(node.arguments, signature);
    return replace_node(old, node, ir_[signature].result);
  }

  ref visit(ref old, call_method node) {
    node.receiver = visit_receiver(node.member, node.receiver);
    node.type_arguments = new_arguments(node.member, node.type_arguments);
    type const signature = member_type(ir_, node.member, ir_.type_of(node.receiver), node.type_arguments);
    node.arguments = visit_arguments(node.arguments, signature);
    return replace_node(old, node, ir_[signature].result);
  }

  ref visit(ref old, call_value node) {
    node.callee = visit(node.callee);
    type const signature = ir_.type_of(node.callee);
    node.arguments = visit_arguments(node.arguments, signature);
    return replace_node(old, node, ir_[signature].result);
  }

  ref visit(ref old, new_ node) {
    type const instance = new_type(ir_.type_of(old));
    node.arguments = visit_arguments(node.arguments, member_type(ir_, node.constructor, instance));
    return replace_node(old, node, instance);
  }

  ref visit(ref old, construct node) {
    std::vector<type> held;
    for (symbol const field : fields_of(ir_, ir_[owner_].owner)) held.push_back(ir_[field].type);
    node.values = fit_all(visit_all(node.values), held);
    return replace_node(old, node, type::void_);
  }

  ref visit(ref old, lambda node) {
    type const signature = new_type(ir_.type_of(old));
    set_parameter_types(node.parameters, signature);
    type const outer = std::exchange(result_, ir_[signature].result);
    node.body = visit(node.body);
    result_ = outer;
    return replace_node(old, node, signature);
  }

  ref visit(ref old, function_ref node) {
    node.type_arguments = new_arguments(node.function, node.type_arguments);
    return replace_node(old, node, member_type(ir_, node.function, type::none, node.type_arguments));
  }

  ref visit(ref old, upcast node) {
    type const wanted = new_type(ir_.type_of(old));
    node.value = visit(node.value);
    type const from = ir_.type_of(node.value);
    if (from == wanted || (from != type::never && !is_subtype(ir_, from, wanted))) return fitted(node.value, wanted);
    return replace_node(old, node, wanted);
  }

  ref visit(ref old, downcast node) {
    type const wanted = new_type(ir_.type_of(old));
    node.value = visit(node.value);
    return ir_.type_of(node.value) == wanted ? node.value : replace_node(old, node, wanted);
  }

  ref visit(ref old, is_type node) {
    return replace_node(old, is_type{visit(node.value), new_type(node.target)}, type::boolean);
  }

  ref visit(ref old, for_each node) {
    node.sequence = visit(node.sequence);
    if (type const item = item_type(ir_, ir_.type_of(node.sequence)); present(item)) ir_[node.variable].type = item;
    node.body = visit(node.body);
    return replace_node(old, node, type::void_);
  }

  member_index members_;
  interface_chains chains_{ir_};
  bool compares_functions_ = compared_types(ir_).has_functions();
  op_signatures operations_;
  symbol_map<symbols> old_parameters_;
  id_map<type, type> new_types_;
  id_marks<symbol> matched_;  ///< The types whose overrides are done, and the members whose signatures are settled.
  symbol owner_ = symbol::none;
  type result_ = type::none;  ///< Of the function or lambda being visited.
};

}  // namespace tempest
