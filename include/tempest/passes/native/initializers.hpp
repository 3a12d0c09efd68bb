// Turns each module's top level into a function that runs once, for targets whose modules do not run by themselves.
//
//     let limit = read();
//  => var started; let limit = zero;
//     let load() { if (started) return; started = true; other.load(); initialize limit = read(); }
//
// Each library also gets `init_name`, which loads all its modules, and `test_init_name`, which then loads what only its
// tests use. Both are in its last module.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/passes/optimise/prune.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

/// A module's body only declares its variables, as zero.
struct explicit_loading : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "initializers");
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role != role::module) return;
      for (ref const step : statements_of(ir, ir.definition_of(id).body)) {
        if (!ir.is<let>(step) || !ir.is<zero>(uncast(ir, ir.as<let>(step).value))) report(step, "runs at a top level");
      }
    });
  }
};

namespace detail {

class loader_maker {
 public:
  explicit loader_maker(factory& make) : make_(make), ir_(make.ir), references_(make.ir) {}

  void lower(symbol library) {
    make_.at = ir_[library].at;
    if (ir_.definition_of(library).members.empty()) ir_.declare({role::module, flags::none, {}, type::none, library});
    std::vector<symbol> const modules = ir_.definition_of(library).members;
    bool const imports_others = std::any_of(modules.begin(), modules.end(), [&](symbol module) {
      auto const& imports = ir_.definition_of(module).imports;
      return std::any_of(imports.begin(), imports.end(), [&](symbol other) { return ir_[other].owner != library; });
    });
    only_tests_ = imports_others ? references_.of_library(library).only_tests : std::vector<symbol>();
    std::vector<ref> product, tests;
    for (symbol const module : modules) {
      symbol const for_tests = lower_module(module);
      add_call(part_of(ir_, module) == module_part::tests ? tests : product, loaders_.at(module));
      add_call(tests, for_tests);
    }
    auto& imports = ir_.definition_of(modules.back()).imports;
    std::erase_if(imports, [&](symbol other) { return ir_[other].owner == library; });
    imports.insert(imports.end(), modules.begin(), modules.end() - 1);
    symbol const init = define(modules.back(), init_name, product, true);
    ir_.definition_of(init).doc = ir_.names.intern(
        "Runs the library's top level, once, after those of its imports. Call it before anything else here.");
    tests.insert(tests.begin(), make_(call{init}, type::void_));
    define(modules.back(), test_init_name, tests, true, flags::test_only);
  }

 private:
  void add_call(std::vector<ref>& steps, symbol function) {
    if (present(function)) steps.push_back(make_(call{function}, type::void_));
  }

  symbol define(symbol module, std::string_view called, std::span<ref const> steps, bool bubbles = false,
                flags extra = flags::none) {
    ref const body = make_.statements(steps);
    symbol const made = declare_callable(make_, role::function, module, called, {}, type::void_,
                                         bubbles || ir_.has(body, effects::bubbles));
    ir_[made].flags = ir_[made].flags | flags::exported | extra;
    ir_.definition_of(made).body = body;
    return made;
  }

  /// Whether the statements of the tests can run in a function of their own.
  bool are_apart(std::span<ref const> top_level) {
    bool found = false;
    product_locals_.clear();
    for (ref const step : top_level) {
      if (part_of(ir_, step) == module_part::product) {
        if (ir_.is<let, local_function>(step)) product_locals_.insert(first_symbol(ir_, step));
        continue;
      }
      walk(ir_, step, search::everything(),
           [&](ref node) { found = found || product_locals_.contains(local_used_by(ir_, node)); });
    }
    return !found;
  }

  /// Gives the function that loads the rest for the module's tests, if there is any.
  symbol lower_module(symbol module) {
    std::vector<ref> product, tests;
    variables_.clear();
    for (symbol const other : ir_.definition_of(module).imports) {
      bool const is_for_tests = part_of(ir_, other) == module_part::tests ||
                                std::count(only_tests_.begin(), only_tests_.end(), ir_[other].owner) != 0;
      add_call(is_for_tests ? tests : product, loaders_.at(other));
    }
    auto const top_level = statements_of(ir_, ir_.definition_of(module).body);
    bool const splits = are_apart(top_level);
    if (!splits) {
      product.insert(product.begin(), tests.begin(), tests.end());
      tests.clear();
    }
    for (ref const step : top_level) {
      add_step(splits && part_of(ir_, step) == module_part::tests ? tests : product, step);
    }
    make_.at = ir_[module].at;
    if (!product.empty()) loaders_[module] = define(module, load_name, run_only_once(module, std::move(product)));
    ir_.definition_of(module).body = make_.statements(variables_);
    return tests.empty() ? symbol::none : define(module, test_load_name, tests, false, flags::test_only);
  }

  void add_step(std::vector<ref>& steps, ref step) {
    if (!ir_.is<let>(step) || ir_[first_symbol(ir_, step)].role != role::variable) return steps.push_back(step);
    auto const [variable, value] = ir_.as<let>(step);
    make_.at = ir_.position_of(step);
    declare_zero(variable);
    if (present(value) && !holds_items(ir_, variable)) steps.push_back(make_(initialize{variable, value}, type::void_));
  }

  void declare_zero(symbol variable) {
    variables_.push_back(make_.bind(variable, zero_for(make_, ir_[variable].type)));
  }

  symbol declare_flag(symbol module, std::string_view called) {
    symbol const made = ir_.declare(
        {role::variable, flags::mutable_ | flags::synthetic, ir_.names.intern(called), type::boolean, module});
    declare_zero(made);
    return made;
  }

  /// A top level that has failed fails again.
  std::vector<ref> run_only_once(symbol module, std::vector<ref> steps) {
    symbol const started = declare_flag(module, "isStarted");
    std::vector<ref> again{make_.give()};
    if (std::any_of(steps.begin(), steps.end(), [&](ref step) { return ir_.has(step, effects::bubbles); })) {
      symbol const loaded = declare_flag(module, "isLoaded");
      again.insert(again.begin(), make_.branch(make_.negate(make_.read(loaded)), make_(bubble{}, type::never)));
      steps.push_back(make_.write(loaded, make_.boolean(true)));
    }
    steps.insert(steps.begin(), {make_.branch(make_.read(started), make_.statements(again)),
                                 make_.write(started, make_.boolean(true))});
    return steps;
  }

  factory& make_;
  store& ir_;
  reference_finder references_;
  std::vector<symbol> only_tests_;  ///< The libraries that only this one's tests use.
  std::vector<ref> variables_;      ///< The new body of the module.
  id_marks<symbol> product_locals_;
  symbol_map<symbol> loaders_;
};

}  // namespace detail

struct initializers : pass {
  static constexpr std::string_view tag = "initializers";
  using needs = set<pruned>;
  using forbids = set<named, statement_form>;
  using removes = set<pruned>;  ///< A loader may have to run what only tests use.
  using adds = set<explicit_loading, initialize, zero>;

  static void run(lowering<initializers>& make) {
    detail::loader_maker maker(make);
    for (symbol const library : make.ir.libraries) maker.lower(library);
  }
};

}  // namespace tempest::native
