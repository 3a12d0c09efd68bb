// Times the headers, in memory: `phases WORK_ROOT TARGET...`. WORK_ROOT holds one library, a folder for each module.
// Each line of output is a phase and its CPU seconds, with a tab between. As in the driver, several targets share
// the work of `prepare`.
#include <algorithm>
#include <ctime>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <tempest/driver.hpp>
#include <tempest/passes/prepare.hpp>
#include <tempest/pipeline/finish.hpp>

#include <driver/files.hpp>
#include <driver/units.hpp>

namespace {

using namespace tempest;

class stopwatch {
 public:
  void lap(std::string_view group, std::string_view phase) {
    fmt::print("{}: {}\t{}\n", group, phase, static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC);
    start_ = std::clock();
  }

 private:
  std::clock_t start_ = std::clock();
};

program<core> sound(store ir) {
  if (ir.problems.has_errors()) throw std::runtime_error(render(ir.problems, ir.sources));
  return program<core>::adopt(std::move(ir));
}

temper::source_library read_library(std::filesystem::path const& root) {
  temper::source_library library{.root = "twin", .config = {}, .modules = {}};
  for (auto const& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().extension() != ".temper") continue;
    temper::source_module& module = library.modules.emplace_back();
    module.path = entry.path().stem();
    temper::source_file& file = module.files.emplace_back();
    file.path = entry.path();
    file.text = driver::read_file(file.path);
  }
  return library;
}

program<core> from_temper(temper::source_library library) {
  driver::compile_request request;
  request.libraries.push_back(std::move(library));
  return sound(driver::compile_temper(std::move(request)));
}

void time_target(driver::target const& target, program<core> const& source) {
  stopwatch watch;
  store lowered = target.lower(source, [&](std::string_view pass, store const&) { watch.lap(target.id, pass); });
  translation const result = target.translate(std::move(lowered), {});
  watch.lap(target.id, "emit");
  if (result.files.empty() || result.problems.has_errors()) throw std::runtime_error("the translation failed");
}

// The builder and the front end, on one program: a chain of functions that each loop, branch and call the one before.

constexpr int chain_length = 10'000;

program<core> build_chain() {
  builder make("chain");
  symbol before = symbol::none;
  for (int number = 0; number < chain_length; ++number) {
    symbol const n = make.parameter("n", type::int32);
    symbol const step = make.function(fmt::format("step{}", number), {n}, type::int32, {.flags = flags::exported});
    symbol const sum = make.local("sum", type::int32, flags::mutable_);
    symbol const i = make.local("i", type::int32);
    auto const grown = make.assign(sum, make.apply(op::int32_add, {sum, make.apply(op::int32_mul, {i, number})}));
    make.define(step,
                {make.let(sum, 0), make.for_range(i, 0, n, {make.if_(make.apply(op::int32_lt, {sum, 1000}), {grown})}),
                 make.return_(present(before) ? make.call(before, {sum}) : sum)});
    before = step;
  }
  return sound(finish(make).release());
}

temper::source_library chain_source() {
  temper::source_library library{.root = "chain", .config = {}, .modules = {}};
  temper::source_file& file = library.modules.emplace_back().files.emplace_back();
  file.path = "chain.temper";
  for (int number = 0; number < chain_length; ++number) {
    file.text += fmt::format(
        "export let step{0}(n: Int): Int {{\n  var sum = 0;\n  for (var i = 0; i < n; ++i) {{\n"
        "    if (sum < 1000) {{ sum = sum + i * {0}; }}\n  }}\n  return {1};\n}}\n",
        number, number == 0 ? "sum" : fmt::format("step{}(sum)", number - 1));
  }
  return library;
}

void time_builder() {
  temper::source_library library = chain_source();
  stopwatch watch;
  program<core> const compiled = from_temper(std::move(library));
  watch.lap("chain", "front end");
  program<core> const built = build_chain();
  watch.lap("chain", "builder");
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 2) throw std::runtime_error("usage: phases WORK_ROOT TARGET...");
  std::vector<std::string_view> const ids(arguments + 2, arguments + count);
  stopwatch watch;
  temper::source_library library = read_library(arguments[1]);
  watch.lap("library", "read files");
  program<core> source = from_temper(std::move(library));
  watch.lap("library", "front end");
  if (ids.size() > 1) {
    source = prepare(std::move(source));
    watch.lap("library", "prepare");
  }
  for (driver::target const& target : driver::stock_targets()) {
    if (std::ranges::find(ids, target.id) != ids.end()) time_target(target, source);
  }
  time_builder();
} catch (std::exception const& problem) {
  fmt::print(stderr, "{}\n", problem.what());
  return 1;
}
