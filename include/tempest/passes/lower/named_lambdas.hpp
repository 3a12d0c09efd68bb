// Names the lambdas that Python cannot write in place.
//
//     each(items, fn (item) { total += item; });
//  => let callback(item) { total += item; }  each(items, callback);
//
// A lambda stays if it is one expression, is not called on the spot, its context gives its parameters' types, and it
// captures nothing that a loop declares: a named function takes such variables by value, since the turns of a loop
// share them. So one in a loop that uses itself or a later neighbour, which do not exist yet, reaches them through a
// cell.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/references.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/passes/lower/value_first.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Whether all that a lambda's body does is return one expression or make one call.
inline bool is_one_expression(store const& ir, ref body) {
  if (!ir.is<block>(body) || ir[ir.as<block>(body).statements].size() != 1) return false;
  ref const only = ir[ir.as<block>(body).statements].front();
  if (ir.is<return_>(only)) return present(ir.as<return_>(only).value);
  return ir.type_of(only) == type::void_ && !is_store(ir, only) &&
         (detail::is_call(ir, only) || ir.is<operation>(only));
}

/// Every `lambda` but a `local_function`'s returns one expression or makes one call.
struct expression_lambdas : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "named_lambdas");
    walk_program(ir, search::for_kinds<lambda>(), [&](ref parent) {
      if (ir.is<local_function>(parent)) return;
      ir.for_children(parent, [&](ref node) {
        if (ir.is<lambda>(node) && !is_one_expression(ir, ir.as<lambda>(node).body)) report(node, "needs a name");
      });
    });
  }
};

/// Whether it is a list operation whose callback, a `lambda` that stays, can be the body of a comprehension.
inline bool is_comprehension(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  if (id != op::list_map && id != op::list_filter && id != op::list_join) return false;
  ref const callback = ir[operands].back();
  if (!ir.is<lambda>(callback) || !ir.is<block>(ir.as<lambda>(callback).body)) return false;
  auto const statements = ir[ir.as<block>(ir.as<lambda>(callback).body).statements];
  if (statements.size() != 1 || !ir.is<return_>(statements[0]) || ir.has(statements[0], effects::closes)) return false;
  // A join's separator is written before its list.
  return id != op::list_join || ir.effects_of(ir[operands][1]) == effects::none;
}

namespace detail {

class lambda_namer {
 public:
  explicit lambda_namer(factory& make) : make_(make), ir_(make.ir), captures_(make.ir) {}

  ref run(ref body) {
    captures_.analyse(body);
    redirects_ = false;
    return lower(body);
  }

 private:
  /// `is_typed` says whether the place of `node` has a known type.
  ref lower(ref node, bool is_typed = false) {
    if (!redirects_ && !ir_.has(node, effects::closes)) return node;
    if (ir_.is<block>(node)) return lower_block(node);
    if (ir_.is<lambda>(node)) return lower_lambda(node, is_typed);
    ref const inlined = is_comprehension(ir_, node) ? ir_[ir_.as<operation>(node).operands].back() : ref::none;
    bool const types_children = ir_.is<call, call_method, new_, operation, return_, set_field, construct>(node) ||
                                (is_typed && ir_.is<some>(node));
    ref const callee = ir_.is<call_value>(node) ? ir_.as<call_value>(node).callee : ref::none;
    return redirected(map_children(ir_, node, [&](ref child) {
      if (child == callee && ir_.is<lambda>(child)) return give_name(lower_inside(child));
      return child == inlined ? lower_inside(child) : lower(child, types_children);
    }));
  }

  ref lower_inside(ref closure) {
    return map_children(ir_, closure, [&](ref body) { return lower(body); });
  }

  ref lower_lambda(ref node, bool is_typed) {
    ref const lowered = lower_inside(node);
    auto const [parameters, body] = ir_.as<lambda>(lowered);
    auto const captured = captures_.of(node);
    bool const takes_values =
        std::any_of(captured.begin(), captured.end(), [&](symbol id) { return captures_.is_declared_in_loop(id); });
    if ((is_typed || !present(parameters)) && !takes_values && is_one_expression(ir_, body)) return lowered;
    return give_name(lowered);
  }

  ref give_name(ref node) {
    make_.at = ir_.position_of(node);
    symbol const function = make_.fresh("callback", ir_.type_of(node), extra_, role::local_function);
    statements_.push_back(make_(local_function{function, node}, type::void_));
    return make_(function_ref{function}, ir_.type_of(node));
  }

  ref lower_block(ref node) {
    std::vector<ref> outer = std::exchange(statements_, {});
    auto const items = ir_[ir_.as<block>(node).statements];
    for (std::size_t index = 0; index < items.size();) {
      std::size_t end = index;
      while (end < items.size() && ir_.is<local_function>(items[end])) ++end;
      if (end == index) {
        lower_statement(items[index]);
      } else {
        lower_neighbours(items.subspan(index, end - index));
      }
      index = std::max(end, index + 1);
    }
    bool const is_same = std::equal(items.begin(), items.end(), statements_.begin(), statements_.end());
    ref const lowered = is_same ? node : make_.rebuild(node, block{ir_.sequence(statements_)});
    statements_ = std::move(outer);
    return lowered;
  }

  void lower_statement(ref node) {
    auto const [variable, value] = ir_.is<let>(node) ? ir_.as<let>(node) : let{};
    if (ir_.is<lambda>(value) && ir_[variable].role == role::local && !ir_[variable].is(flags::mutable_)) {
      declaration declared = ir_[variable];
      declared.role = role::local_function;
      symbol const function = replacements_[variable] = ir_.declare(declared);
      redirects_ = true;
      ref const closure = lower_inside(value);
      return statements_.push_back(ir_.add(local_function{function, closure}, type::void_, ir_.position_of(node)));
    }
    flags const outer =
        std::exchange(extra_, part_of(ir_, node) == module_part::tests ? flags::test_only : flags::none);
    ref const lowered = lower(node);
    statements_.push_back(lowered);
    extra_ = outer;
  }

  void lower_neighbours(std::span<ref const> functions) {
    std::vector<ref> fills;
    for (ref const item : functions) is_pending_[first_symbol(ir_, item)] = 1;
    for (ref const item : functions) {
      auto const [function, closure] = ir_.as<local_function>(item);
      for (symbol const used : captures_.of(closure)) {
        bool const is_early = is_pending_.at(used) != 0 && !present(replacements_.at(used));
        if (is_early && captures_.is_declared_in_loop(used)) fills.push_back(give_cell(used));
      }
      is_pending_[function] = 0;
    }
    for (ref const item : functions) {
      ref const lowered = map_children(ir_, item, [&](ref closure) { return lower_inside(closure); });
      statements_.push_back(lowered);
      replacements_[first_symbol(ir_, item)] = symbol::none;
    }
    statements_.insert(statements_.end(), fills.begin(), fills.end());
  }

  /// Declares a cell for the function, and returns the statement that fills it. A generic one is held as AnyValue.
  ref give_cell(symbol function) {
    make_.at = ir_[function].at;
    std::vector<type> const erased(ir_[ir_.definition_of(function).type_parameters].size(), type::any);
    types const arguments = ir_.types.sequence(erased);
    ref value = make_(function_ref{function, arguments}, member_type(ir_, function, type::none, arguments));
    if (!erased.empty()) value = make_(upcast{value}, type::any);
    type const cell_type = ir_.types.core(type_kind::cell, {ir_.type_of(value)});
    symbol const cell = replacements_[function] = make_.fresh(std::string(ir_.name_of(function)) + "Cell", cell_type);
    redirects_ = true;
    statements_.push_back(make_.bind(cell, make_.apply(op::cell_empty, {}, cell_type)));
    return make_.apply(op::cell_set, {make_.read(cell), value}, type::void_);
  }

  ref redirected(ref node) {
    symbol const used = local_used_by(ir_, node), other = replacements_.at(used);
    if (!present(other)) return node;
    make_.at = ir_.position_of(node);
    if (ir_.is<get>(node)) return make_(function_ref{other}, ir_.type_of(node));
    ref value = make_.apply(op::cell_get, {make_.read(other)}, ir_.types.argument(ir_[other].type));
    type const wanted =
        ir_.is<call>(node) ? member_type(ir_, used, type::none, ir_.as<call>(node).type_arguments) : ir_.type_of(node);
    if (ir_.type_of(value) != wanted) value = make_(downcast{value}, wanted);
    return ir_.is<call>(node) ? make_(call_value{value, ir_.as<call>(node).arguments}, ir_.type_of(node)) : value;
  }

  factory& make_;
  store& ir_;
  captures captures_;
  std::vector<ref> statements_;      ///< Of the block being lowered, so far.
  symbol_map<symbol> replacements_;  ///< A constant's function, or a function's cell.
  symbol_map<std::uint8_t> is_pending_;
  flags extra_ = flags::none;
  bool redirects_ = false;
};

}  // namespace detail

struct named_lambdas : pass {
  static constexpr std::string_view tag = "named_lambdas";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<local_function, expression_lambdas>;

  static void run(lowering<named_lambdas>& make) {
    detail::lambda_namer namer(make);
    rewrite_bodies(make.ir, search::for_effects(effects::closes),
                   [&](symbol /*owner*/, ref body) { return namer.run(body); });
  }
};

}  // namespace tempest
