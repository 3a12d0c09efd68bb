// Moves literals and code out of a module or type that needs more constants than one class of its target can hold.
//
//     let names = ["a", "b", ...];
//  => let names = [Overflow.constant(0), Overflow.constant(1), ...];
//     class Overflow { static constant(index: Int): String { switch (index) { case 0: return "a"; ... } } }
//
// If that is not enough for a module, the functions that it does not export and the bodies of its large lambdas become
// statics of such classes too. If that is not enough either, it reports an error.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/passes/legalise/constant_pools/tally.hpp>
#include <tempest/passes/legalise/split/frame_classes.hpp>
#include <tempest/passes/lower/cells.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/rewriting/transplant.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class pool_reliever {
 public:
  explicit pool_reliever(pass_context& make)
      : make_(make), ir_(make.ir), limit_(make.rules.limits.constants), tally_(make.ir), classes_(make) {}

  /// `holder` is a module or a type.
  void relieve(symbol holder) {
    if (!is_full(holder)) return;
    for (module_part const part : {module_part::product, module_part::tests}) {
      std::vector<symbol> owners = contents_of(holder);
      std::erase_if(owners, [&](symbol id) { return part_of(ir_, id) != part; });
      home_ = {};
      move_literals(owners);
      if (ir_[holder].role == role::module && is_full(holder)) move_code(holder, owners);
    }
    if (!is_full(holder)) return;
    bool const is_module = ir_[holder].role == role::module;
    auto const& members = ir_.definition_of(holder).members;
    ir_.problems.error("Unsupported", {ir_[is_module && !members.empty() ? members.front() : holder].at},
                       std::string(is_module ? "this module" : "this type") + " declares and uses too much for one `" +
                           std::string(make_.rules.id) + "` class",
                       is_module ? "move some of its declarations to another module" : "divide it");
  }

 private:
  static constexpr std::size_t literals_in_a_table = 500;
  static constexpr std::size_t constants_a_node = 8;  ///< More than any code averages.
  /// In nodes. A smaller lambda needs no more constants than a call of it would.
  static constexpr word large_lambda = 40;

  /// The class that takes what is moved next.
  struct home {
    symbol id = symbol::none;
    word constants = 0;
  };

  /// A function that gives each of its literals, which have one type, for its index.
  struct table {
    symbol function = symbol::none;
    std::vector<ref> literals{};
  };

  /// The declarations whose code goes in the holder's own class.
  std::vector<symbol> contents_of(symbol holder) const {
    std::vector<symbol> found = ir_.definition_of(holder).members;
    std::erase_if(found, [&](symbol id) { return is_nominal(ir_[id].role); });
    if (ir_[holder].role == role::module) found.push_back(holder);
    return found;
  }

  /// Counting nodes is quicker than counting constants, and settles nearly every case.
  bool is_full(symbol holder) {
    std::vector<symbol> const contents = contents_of(holder);
    std::size_t nodes = 0;
    for (symbol const id : contents) {
      nodes += 1 + ir_[ir_.definition_of(id).parameters].size();
      walk(ir_, ir_.definition_of(id).body, search::everything(), [&](ref /*node*/) { ++nodes; });
    }
    return nodes * constants_a_node > limit_ && tally_.count(contents) > limit_;
  }

  /// Makes a function a static of a class that has room for it, in the module of `neighbour`.
  void settle(symbol function, symbol neighbour) {
    word const constants = tally_.count(std::span(&function, 1));
    if (!present(home_.id) || home_.constants + constants > limit_ / 2) {
      home_ = {classes_.declare("Overflow", neighbour, {}).id};
    }
    home_.constants += constants;
    ir_[function].owner = home_.id;
    ir_.definition_of(home_.id).members.push_back(function);
  }

  /// Declares a function with the result of `like`. It has no owner until `settle` gives it one.
  symbol declare_function(std::string_view title, std::span<symbol const> parameters, type_shape const& like) {
    std::vector<type> signature;
    for (symbol const parameter : parameters) signature.push_back(ir_[parameter].type);
    type const whole = ir_.types.function(ir_.types.sequence(signature), like.result, like.bubbles != 0);
    symbol const made = make_.fresh(title, whole, flags::none, role::function);
    ir_.definition_of(made).parameters = ir_.sequence(parameters);
    return made;
  }

  void move_literals(std::span<symbol const> owners) {
    for (symbol const owner : owners) {
      ref const body = ir_.definition_of(owner).body;
      if (present(body)) ir_.definition_of(owner).body = without_literals(body, owner);
    }
    for (auto& [of, unfinished] : tables_) {
      if (!unfinished.literals.empty()) define_table(unfinished, owners.front());
    }
  }

  /// The values of an arm must stay literals.
  ref without_literals(ref node, symbol owner) {
    if (ir_.is<case_>(node)) {
      auto const [values, body] = ir_.as<case_>(node);
      return make_.rebuild(node, case_{values, without_literals(body, owner)});
    }
    if (!is_pooled_literal(ir_, node)) {
      return map_children(ir_, node, [&](ref child) { return without_literals(child, owner); });
    }
    make_.at = ir_.position_of(node);
    type const of = ir_.type_of(node);
    table& open = tables_[of];
    if (open.literals.empty()) {
      symbol const index = make_.fresh("index", type::int32, flags::none, role::parameter);
      open.function = declare_function("constant", std::span(&index, 1), ir_[ir_.types.function(types::none, of)]);
    }
    ref const index = make_.int32(static_cast<std::int32_t>(open.literals.size()));
    ref const fetched = make_(call{open.function, ir_.sequence({index})}, of);
    open.literals.push_back(node);
    if (open.literals.size() == literals_in_a_table) define_table(open, owner);
    return fetched;
  }

  void define_table(table& full, symbol neighbour) {
    auto const giving = [&](ref literal) { return make_.statements({make_.give(literal)}); };
    std::vector<ref> arms;
    for (std::size_t index = 0; index + 1 < full.literals.size(); ++index) {
      list const values = ir_.sequence({make_.int32(static_cast<std::int32_t>(index))});
      arms.push_back(make_(case_{values, giving(full.literals[index])}, type::never));
    }
    ref body = giving(full.literals.back());
    if (!arms.empty()) {
      ref const index = make_.read(ir_[ir_.definition_of(full.function).parameters].front());
      body = make_.statements({make_(switch_{index, ir_.sequence(arms), body}, type::never)});
    }
    ir_.definition_of(full.function).body = body;
    settle(full.function, neighbour);
    full = {};
  }

  void move_code(symbol module, std::span<symbol const> owners) {
    for (symbol const owner : owners) {
      if (present(ir_.definition_of(owner).body) && !present(ir_.definition_of(owner).type_parameters))
        move_lambdas(owner);
      bool const must_stay = ir_[owner].is(flags::exported | flags::keep | flags::connected);
      if (ir_[owner].role == role::function && !must_stay) settle(owner, owner);
    }
    std::erase_if(ir_.definition_of(module).members, [&](symbol id) { return ir_[id].owner != module; });
  }

  /// Moves the bodies of large lambdas into statics, except in the statements of a top level that only tests need.
  void move_lambdas(symbol owner) {
    auto const lower = [&](ref node) {
      bool const is_large = ir_.is<lambda>(node) && count_nodes(ir_, ir_.as<lambda>(node).body) >= large_lambda;
      return is_large ? with_body_moved(node, owner) : node;
    };
    ref const body = map_children(ir_, ir_.definition_of(owner).body, [&](ref step) {
      return part_of(ir_, step) == module_part::tests ? step : rewrite(ir_, step, search::for_kinds<lambda>(), lower);
    });
    ir_.definition_of(owner).body = body;
  }

  /// A lambda that passes what it captures and its own parameters to a new static.
  ref with_body_moved(ref closure, symbol owner) {
    make_.at = ir_.position_of(closure);
    auto const [own, body] = ir_.as<lambda>(closure);
    std::vector<symbol> given = free_locals(ir_, closure), parameters;
    given.insert(given.end(), ir_[own].begin(), ir_[own].end());
    std::vector<ref> arguments;
    for (symbol const local : given) {
      flags const marks = ir_[local].flags & flags::mutable_;
      parameters.push_back(make_.fresh(ir_.name_of(local), ir_[local].type, marks, role::parameter));
      stand_ins_[local] = parameters.back();
      arguments.push_back(make_.read(local));
    }
    type_shape const shape = ir_[ir_.type_of(closure)];
    symbol const function = declare_function("part", parameters, shape);
    ir_.definition_of(function).body = transplant(ir_, body, {}, {}, stand_ins_);
    for (symbol const local : given) stand_ins_[local] = symbol::none;
    settle(function, owner);
    ref const entry = make_(call{function, ir_.sequence(arguments)}, shape.result);
    std::vector<ref> steps{shape.result == type::void_ || shape.result == type::never ? entry : make_.give(entry)};
    if (shape.result == type::never) steps.push_back(make_(panic{}, type::never));
    return make_.rebuild(closure, lambda{own, make_.statements(steps)});
  }

  pass_context& make_;
  store& ir_;
  word limit_;
  constant_tally tally_;
  frame_classes classes_;
  home home_;
  std::map<type, table> tables_;  ///< The one that is being filled, for each type of literal.
  symbol_map<symbol> stand_ins_;
};

}  // namespace detail

struct constant_pools : pass {
  static constexpr std::string_view tag = "constant_pools";
  using needs = set<statement_form, captures_in_cells>;
  using forbids = set<named, local_function, coroutine>;
  using adds = set<switch_, case_>;

  static void run(lowering<constant_pools>& make) {
    if (make.rules.limits.constants == 0) return;
    std::vector<symbol> holders;
    for_declarations(make.ir, [&](symbol id) {
      if (make.ir[id].role == role::module || is_nominal(make.ir[id].role)) holders.push_back(id);
    });
    detail::pool_reliever reliever(make);
    for (symbol const holder : holders) reliever.relieve(holder);
  }
};

}  // namespace tempest
