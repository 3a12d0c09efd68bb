// Runs a valid program, at any stage of lowering.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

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
      : machine_(std::move(program), world, chosen), with_tests_(chosen.with_tests), seen_(ir().symbol_count()) {}

  store const& ir() const { return machine_.ir(); }

  /// Runs the top level of each of the library's modules, after its imports, then the async blocks. No module runs
  /// twice, and once one has failed every load fails.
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
  /// Each after its imports.
  std::vector<symbol> unloaded_modules(symbol library) {
    std::vector<symbol> order;
    std::vector<std::pair<symbol, std::size_t>> path{{library, 0}};
    while (true) {
      auto const [owner, next] = path.back();
      ++path.back().second;
      auto const& needed = owner == library ? ir().definition_of(owner).members : ir().definition_of(owner).imports;
      if (next == needed.size()) {
        if (owner == library) return order;
        order.push_back(owner);
        path.pop_back();
      } else if (symbol const module = needed[next]; with_tests_ || !ir()[module].is(flags::test_only)) {
        if (!seen_[index_of(module)]) path.emplace_back(module, 0);
        seen_[index_of(module)] = true;
      }
    }
  }

  detail::machine machine_;
  bool with_tests_;
  std::vector<bool> seen_;
  outcome failed_load_;
};

}  // namespace tempest::interp
