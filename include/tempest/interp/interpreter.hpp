// Runs a valid program, at any stage of lowering.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/interp/host.hpp>
#include <tempest/interp/machine.hpp>
#include <tempest/interp/marshal.hpp>
#include <tempest/interp/outcome.hpp>

namespace tempest::interp {

/// One copy of a program's state, for one thread at a time. It stays usable after any failure.
class interpreter {
 public:
  /// `world` must outlive the interpreter, and must not call into it.
  interpreter(store program, host& world, options const& chosen = {})
      : machine_(with_load_order(std::move(program)), world, chosen),
        with_tests_(chosen.with_tests),
        seen_(ir().symbol_count()) {}

  store const& ir() const { return machine_.ir(); }

  /// Runs the libraries that the library imports, the top level of each of its modules, and then the async blocks.
  /// No module runs twice, and once one has failed every load fails.
  outcome load(symbol library) {
    if (!failed_load_.ok()) return failed_load_;
    machine_.refuel();
    for (symbol const module : unloaded_modules(library)) {
      if (!present(ir().definition_of(module).body)) continue;
      failed_load_ = machine_.run(module, {});
      if (!failed_load_.ok()) return failed_load_;
    }
    return machine_.drain();
  }

  /// In source order.
  std::vector<symbol> tests_of(symbol library) const {
    std::vector<symbol> tests;
    for_declarations(ir(), library, [&](symbol member) {
      if (ir()[member].role == role::test) tests.push_back(member);
    });
    return tests;
  }

  /// Runs a test of a library that was loaded `with_tests`.
  test_result run_test(symbol test) {
    test_result result{std::string(ir().name_of(test)), std::nullopt, call(test)};
    if (!result.ending.ok()) result.failure = result.ending.message;
    if (auto const* const text = std::get_if<std::string>(&result.ending.result)) result.failure = *text;
    outcome escaped = machine_.take_escaped();
    if (result.failure && result.ending.ok()) {
      result.ending.stack = std::move(escaped.stack);
      result.ending.depth = escaped.depth;
    }
    return result;
  }

  /// The first exported function of the library with this name, or none.
  symbol find_function(symbol library, std::string_view called) const {
    for (symbol const module : ir().definition_of(library).members) {
      symbol const found = own_member(ir(), module, role::function, ir().names.find(called));
      if (present(found) && ir()[found].is(flags::exported) && ir().name_of(found) == called) return found;
    }
    return symbol::none;
  }

  /// Calls a function of a loaded library, then runs the async blocks. Optional arguments may be left out; a wrong
  /// argument is a panic.
  outcome call(symbol function, std::vector<datum> const& arguments = {}) {
    machine_.refuel();
    std::vector<detail::value> passed;
    outcome ended = machine_.attempt([&] { passed = detail::import_arguments(machine_, function, arguments); });
    if (ended.ok()) ended = machine_.run(function, passed);
    if (!ended.ok()) return ended;
    datum result = detail::export_value(machine_, machine_.result(), ir()[ir()[function].type].result);
    ended = machine_.drain();
    if (ended.ok()) ended.result = std::move(result);
    return ended;
  }

 private:
  store with_load_order(store program) {
    for (symbol const library : program.libraries) {
      library_references imported = imported_libraries(program, library);
      spell_out_load_order(program, library, imported);
      test_libraries_[library] = std::move(imported.only_tests);
    }
    return program;
  }

  /// Whether `imported` must run before `module`. A library that only tests use waits, unless a variable may need it.
  bool must_precede(symbol imported, symbol module) {
    if (!with_tests_ && ir()[imported].is(flags::test_only)) return false;
    if (std::ranges::count(test_libraries_[ir()[module].owner], ir()[imported].owner) == 0) return true;
    return with_tests_ && std::ranges::any_of(ir().definition_of(module).members, [&](symbol member) {
             return ir()[member].role == role::variable && ir()[member].is(flags::test_only);
           });
  }

  /// Appends those of the library's modules that have not run, each after its imports.
  void add_unloaded_modules(std::vector<symbol>& order, symbol library) {
    std::vector<std::pair<symbol, std::size_t>> path{{library, 0}};
    while (true) {
      auto const [owner, next] = path.back();
      ++path.back().second;
      auto const& needed = owner == library ? ir().definition_of(owner).members : ir().definition_of(owner).imports;
      if (next == needed.size()) {
        if (owner == library) return;
        order.push_back(owner);
        path.pop_back();
      } else if (symbol const module = needed[next]; must_precede(module, owner)) {
        if (!seen_[index_of(module)]) path.emplace_back(module, 0);
        seen_[index_of(module)] = true;
      }
    }
  }

  std::vector<symbol> unloaded_modules(symbol library) {
    std::vector<symbol> order;
    add_unloaded_modules(order, library);
    if (!with_tests_) return order;
    for (symbol const other : std::vector(test_libraries_[library])) add_unloaded_modules(order, other);
    return order;
  }

  std::unordered_map<symbol, std::vector<symbol>> test_libraries_;  ///< By library, those that only its tests use.
  detail::machine machine_;
  bool with_tests_;
  std::vector<bool> seen_;
  outcome failed_load_;
};

}  // namespace tempest::interp
