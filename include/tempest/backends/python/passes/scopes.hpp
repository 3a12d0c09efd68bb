// Lists, at the start of each function, the variables from outside that Python's scopes would get wrong.
//
//     for (let step of steps) { function add() { total += step; calls += 1; } }
//  => for step in steps:
//         def add(*, step=step):
//             global calls
//             nonlocal total
//
// Python takes a variable that a function assigns for that function's own. And the turns of a loop share their
// variables, so a function must copy those that it captures.
#pragma once

#include <utility>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/backends/python/passes/first_statements.hpp>
#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/passes/lower/named_lambdas.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class scope_lister {
 public:
  explicit scope_lister(node_factory& make) : make_(make), ir_(make.ir), captures_(make.ir) {}

  ref rewrite_body(symbol owner, ref body) {
    if (search::for_kinds<local_function>().may_match(ir_, body)) captures_.analyse(body);
    if (ir_[owner].role != role::module) return visit_function(ir_.definition_of(owner).parameters, body, {});
    assigned_.clear();
    return visit(body);
  }

 private:
  static constexpr word top_level = 1;

  ref visit(ref node) {
    if (!ir_.has(node, effects::statement)) return node;
    if (ir_.is<assign>(node)) assigned_.push_back(ir_.as<assign>(node).variable);
    for_bindings(ir_, node, [&](symbol local) { depths_[local] = depth_; });
    if (!ir_.is<local_function>(node)) {
      return map_children_with(ir_, node, effects::statement, [&](ref child) { return visit(child); });
    }
    return map_children(ir_, node, [&](ref closure) {
      auto const [parameters, body] = ir_.as<lambda>(closure);
      return with_field<"body", lambda>(ir_, closure, visit_function(parameters, body, copied_by(closure)));
    });
  }

  std::vector<symbol> copied_by(ref closure) const {
    std::vector<symbol> copied;
    for (symbol const id : captures_.of(closure)) {
      bool const is_of_one_turn = depths_.at(id) == depth_ && captures_.is_declared_in_loop(id);
      if (is_of_one_turn && !captures_.is_assigned(id)) copied.push_back(id);
    }
    return copied;
  }

  ref visit_function(symbols parameters, ref body, std::vector<symbol> const& copied) {
    std::vector<symbol> outer = std::exchange(assigned_, {}), globals, nonlocals;
    ++depth_;
    for (symbol const parameter : ir_[parameters]) depths_[parameter] = depth_;
    body = visit(body);
    listed_.clear();
    for (symbol const variable : assigned_) {
      if (!listed_.insert(variable)) continue;
      if (is_global(variable)) {
        globals.push_back(variable);
      } else if (ir_[variable].role != role::variable && depths_.at(variable) < depth_) {
        nonlocals.push_back(variable);
      }
    }
    --depth_;
    assigned_ = std::move(outer);
    if (copied.empty() && globals.empty() && nonlocals.empty()) return body;
    make_.at = ir_.position_of(body);
    outer_variables const lists{ir_.sequence(copied), ir_.sequence(globals), ir_.sequence(nonlocals)};
    return with_first_statement(make_, body, make_(lists, type::void_));
  }

  /// A private static is a variable of the module, and a public one is an attribute of its class.
  bool is_global(symbol variable) const {
    declaration const& declared = ir_[variable];
    if (declared.role != role::variable) return depths_.at(variable) == top_level;
    return declared.is(flags::private_) || ir_[declared.owner].role == role::module;
  }

  node_factory& make_;
  store& ir_;
  captures captures_;
  word depth_ = top_level;        ///< One more for each function round the walk.
  id_map<symbol, word> depths_;   ///< The same, where each local is declared.
  std::vector<symbol> assigned_;  ///< By the innermost function so far, with repeats.
  id_marks<symbol> listed_;
};

}  // namespace detail

struct scopes : pass {
  static constexpr std::string_view tag = "python_scopes";
  using needs = set<statement_form, expression_lambdas>;
  using adds = set<outer_variables>;

  static void run(lowering<scopes>& make) {
    detail::scope_lister lister(make);
    rewrite_bodies(make.ir, search::for_effects(effects::writes | effects::closes),
                   [&](symbol owner, ref body) { return lister.rewrite_body(owner, body); });
  }
};

}  // namespace tempest::python
