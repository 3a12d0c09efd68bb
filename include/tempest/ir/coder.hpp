// Short ways to write longer code in a pass: operations that work out their own types, and whole functions.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/node_types.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

class coder : public factory {
 public:
  explicit coder(store& nodes) : factory(nodes), natural_(nodes) {}

  using factory::apply;

  /// For an operation whose operands settle its type.
  ref apply(op id, std::initializer_list<ref> operands) {
    operation const node{id, ir.sequence(operands)};
    return (*this)(node, natural_(id_of<operation>, words_in(node)));
  }

  ref select(ref condition, ref then, ref otherwise) {
    return (*this)(if_{condition, then, otherwise}, join_branches(ir.type_of(then), ir.type_of(otherwise)));
  }

  ref both(ref left, ref right) { return (*this)(and_{left, right}, type::boolean); }
  ref join(std::span<ref const> parts) { return (*this)(concat{ir.sequence(parts)}, type::string); }
  ref join(std::initializer_list<ref> parts) { return join(std::span(parts.begin(), parts.size())); }

  /// For a function that is not generic.
  ref call_of(symbol function, std::initializer_list<ref> arguments) {
    return (*this)(call{function, ir.sequence(arguments)}, ir[ir[function].type].result);
  }

  ref field_of(ref object, symbol field) {
    return (*this)(get_field{object, field}, member_type(ir, field, ir.type_of(object)));
  }

  /// The value as a type above or below its own.
  ref as_type(ref value, type wanted) {
    type const own = ir.type_of(value);
    if (own == wanted || own == type::never) return value;
    return is_subtype(ir, own, wanted) ? (*this)(upcast{value}, wanted) : (*this)(downcast{value}, wanted);
  }

  /// A node that gives the value as often as it is wanted. Any `let` that this needs joins `steps`.
  ref held(ref value, std::vector<ref>& steps, std::string_view hint = "value") {
    if (is_atom(ir, value) && ir.effects_of(value) == effects::none) return value;
    symbol const local = fresh(hint, ir.type_of(value));
    steps.push_back(bind(local, value));
    return read(local);
  }

  /// The statements and then `last`, with its type.
  ref after(std::vector<ref> steps, ref last) {
    if (steps.empty()) return last;
    type const result = ir.type_of(last);
    if (result != type::void_ && result != type::never) return (*this)(block{ir.sequence(steps), last}, result);
    steps.push_back(last);
    return statements(steps);
  }

  /// `code` with a statement before it, in the same block if it is one.
  ref starting_with(ref first, ref code) {
    std::vector<ref> steps{first};
    if (!ir.is<block>(code)) return after(steps, code);
    for (ref const step : ir[ir.as<block>(code).statements]) steps.push_back(step);
    return rebuild(code, block{ir.sequence(steps), ir.as<block>(code).value});
  }

  /// `for_range` from 0, round the statements that `body(ref index)` gives.
  template <class Body>
  ref count_to(ref limit, Body const& body) {
    symbol const index = fresh("index", type::int32);
    return (*this)(for_range{symbol::none, index, int32(0), limit, body(read(index))}, type::void_);
  }

  symbol parameter(std::string_view hint, type of) { return fresh(hint, of, flags::none, role::parameter); }

  /// A lambda that gives `result`, or that only runs it if it is Void.
  ref closure(std::initializer_list<symbol> parameters, ref result) {
    symbols const taken = ir.sequence(parameters);
    type const given = ir.type_of(result);
    ref const body = statements({given == type::void_ ? result : give(result)});
    return (*this)(lambda{taken, body}, signature_of(ir, taken, given, false));
  }

  /// A member of a module or a class, which has no body yet.
  symbol declare_member(role kind, symbol owner, std::string_view called, std::initializer_list<symbol> parameters,
                        type result, flags extra = flags::synthetic) {
    symbols const taken = ir.sequence(parameters);
    symbol const added =
        ir.declare({kind, extra, ir.names.intern(called), signature_of(ir, taken, result, false), owner, at});
    ir.definition_of(added).parameters = taken;
    if (is_instance_member(kind)) {
      ir.definition_of(added).receiver =
          ir.declare({role::receiver, flags::none, ir.names.intern("this"), ir[owner].type, symbol::none, at});
    }
    return added;
  }

  /// A read of one of a function's parameters.
  ref argument_of(symbol function, word index) { return read(ir[ir.definition_of(function).parameters][index]); }

 private:
  node_types natural_;
};

/// Makes `module` import `other`, unless it does or is that.
inline void add_import(store& ir, symbol module, symbol other) {
  std::vector<symbol>& imports = ir.definition_of(module).imports;
  if (module != other && std::ranges::count(imports, other) == 0) imports.insert(imports.begin(), other);
}

/// The first operand that does not complete, after those before it; none if each completes. An operation with one never
/// runs, and its types may be unknown.
inline ref up_to_abrupt_operand(node_factory& make, ref node) {
  store const& ir = make.ir;
  auto const operands = ir[ir.as<operation>(node).operands];
  auto const abrupt = std::ranges::find_if(operands, [&](ref each) { return ir.type_of(each) == type::never; });
  if (abrupt == operands.end()) return ref::none;
  ref const steps = make.statements(std::span(operands.begin(), abrupt + 1));
  type const wanted = ir.type_of(node);
  return wanted == type::void_ || wanted == type::never ? steps : make(block{list::none, steps}, wanted);
}

/// Replaces each operation of a group by `change(symbol module, operation, ref node)`, children first.
template <class Change>
void rewrite_operations(node_factory& make, op_group group, Change const& change) {
  store& ir = make.ir;
  search const optional = search::for_optional_operations();
  rewrite_bodies(ir, optional, [&](symbol owner, ref body) {
    return rewrite(ir, body, optional, [&](ref node) {
      if (!ir.is<operation>(node) || group_of(ir.as<operation>(node).id) != group) return node;
      make.at = ir.position_of(node);
      ref const abrupt = up_to_abrupt_operand(make, node);
      return present(abrupt) ? abrupt : change(ir.enclosing(owner, role::module), ir.as<operation>(node), node);
    });
  });
}

}  // namespace tempest
