// The unit of the interpreter.
#include <iostream>

#include <tempest/interp/interpreter.hpp>
#include <tempest/passes/optimise/prune.hpp>
#include <tempest/pipeline/pipeline.hpp>

#include "failure.hpp"
#include "http.hpp"
#include "process.hpp"
#include "units.hpp"

namespace tempest::driver {
namespace {

/// The program as it is, unless some library is only for another's tests. That shows only once it is pruned.
store program_to_run(store const& ir) {
  auto const may_have_one = [&](symbol library) {
    auto const has_tests = [&](symbol module) { return has_tests_part(ir, module); };
    return std::ranges::any_of(ir.definition_of(library).members, has_tests) &&
           !imported_libraries(ir, library).product.empty();
  };
  if (std::ranges::none_of(ir.libraries, may_have_one)) return ir;
  store pruned = ir;
  tempest::detail::run_pass<prune>(pruned, {});
  auto const has_one = [&](symbol library) { return !imported_libraries(pruned, library).only_tests.empty(); };
  return std::ranges::any_of(pruned.libraries, has_one) ? pruned : ir;
}

class execution : network_host {
 public:
  execution(store const& ir, interpreter_settings const& settings, bool with_tests)
      : settings_(settings), with_tests_(with_tests), interpreter_(program_to_run(ir), *this, limits()) {}

  std::optional<std::string> load(symbol library) {
    interp::outcome const ended = interpreter_.load(library);
    if (ended.ok()) return std::nullopt;
    if (ended.status == interp::status::exited && !with_tests_)
      throw program_exit(std::get<std::int32_t>(ended.result));
    std::string const place = place_of(ended, symbol::none);
    return message_of(ended) + (place.empty() ? "" : '\n' + place);
  }

  void test(symbol library, std::function<void(test_case const&)> const& report) {
    if (std::optional<std::string> const problem = load(library)) throw failure(*problem);
    for (symbol const test : interpreter_.tests_of(library)) {
      interp::test_result const result = interpreter_.run_test(test);
      test_case outcome{.name = result.name, .result = result.failure ? verdict::failed : verdict::passed};
      if (result.failure) {
        outcome.message = result.ending.ok() ? *result.failure : message_of(result.ending);
        outcome.place = place_of(result.ending, test);
      }
      report(outcome);
    }
  }

 private:
  void log(std::string_view line) override { settings_.print(line_.assign(line) += '\n'); }

  std::vector<std::string> arguments() override { return settings_.arguments; }

  /// Tests have no input.
  std::string read_line() override {
    std::string line;
    if (!with_tests_ && std::getline(std::cin, line) && !std::cin.eof()) line += '\n';
    return line;
  }

  interp::options limits() const {
    interp::options made{.fuel = settings_.fuel, .with_tests = with_tests_};
    if (auto const seconds = settings_.timeout_seconds) {
      made.time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(*seconds));
    }
    made.memory = settings_.memory_mebibytes ? *settings_.memory_mebibytes << 20U : ~std::size_t{0};
    return made;
  }

  std::string message_of(interp::outcome const& ended) const {
    switch (ended.status) {
      case interp::status::out_of_fuel:
        return std::string("ran out of steps (") + (with_tests_ ? "each test" : "a run") + " may take " +
               std::to_string(settings_.fuel.value_or(0)) + ')';
      case interp::status::out_of_time: return timed_out_after(settings_.timeout_seconds.value_or(0));
      case interp::status::out_of_memory: return "ran out of memory (TEMPEST_MEMORY_LIMIT sets the limit, in MiB)";
      default: return ended.message;
    }
  }

  /// The call stack, or else the one place that is known.
  std::string place_of(interp::outcome ended, symbol test) const {
    store const& ir = interpreter_.ir();
    position const at = ended.at == position::none && present(test) ? ir[test].at : ended.at;
    if (ended.stack.empty() && at != position::none) ended.stack = {{present(test) ? "the test" : "the program", at}};
    std::string text = interp::render_stack(ended, ir.sources);
    if (!text.empty()) text.pop_back();
    return text;
  }

  interpreter_settings const& settings_;
  bool with_tests_;
  std::string line_;
  interp::interpreter interpreter_;
};

}  // namespace

std::optional<std::string> interpret(store const& ir, symbol library, interpreter_settings const& settings) {
  return execution(ir, settings, false).load(library);
}

void interpret_tests(store const& ir, symbol library, interpreter_settings const& settings,
                     std::function<void(test_case const&)> const& report) {
  execution(ir, settings, true).test(library, report);
}

}  // namespace tempest::driver
