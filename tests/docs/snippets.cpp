// The docs' C++ that is not from an example, with what it needs to compile. See tests/project/test_docs.py.
// clang-format off
#include <tempest/backends/lua/backend.hpp>
#include <tempest/backends/python/backend.hpp>
#include <tempest/interp/interpreter.hpp>
#include <tempest/passes/prepare.hpp>
#include <tempest/passes/standard.hpp>
#include <tempest/pipeline/finish.hpp>
#include <tempest/temper/compile.hpp>

std::string temper_page() {
  tempest::temper::source_library library{.root = "hello"};
  library.modules.push_back({.files = {{.path = "hello.temper", .text = R"(console.log("Hello");)"}}});
  auto const program = tempest::temper::compile({library});
  std::string const report = render(program.problems(), program.ir().sources);
  return report;
}

double interpreter_page(tempest::store const& program, tempest::symbol library) {
  namespace interp = tempest::interp;

  interp::recording_host host;
  interp::interpreter machine(program, host, {.fuel = 1'000'000});  // `program` is a `store`.
  interp::outcome ended = machine.load(library);
  if (ended.ok()) ended = machine.call(machine.find_function(library, "area"), {3.0, 4.0});
  double const area = ended.ok() ? std::get<double>(ended.result) : 0.0;
  return area;
}

using namespace tempest;

static_assert(holds<pipeline<errors, coroutines, naming>::check<>>);

symbol builder_page(builder& make, symbol x, symbol y) {
  symbol const hypot = make.host_function("hypot", {x, y}, type::float64,
                                          {{"js", "Math.hypot($0, $1)"}, {"py", "math.hypot($0, $1)", "import math"}});
  return hypot;
}

inline constexpr naming_rules names{
    .function = {.casing = letter_case::snake, .hidden_prefix = "_"},
    .receiver = "self",
    .keywords = "and def from if lambda",
    .reserved = {.module = "len print", .local = "len print"},
    .locals = local_scoping::function_wide,
    .storage = {.prefix = "_"},
};

struct profile : with<without<plain, coalesce>, statement_form, within_limits, named, try_, for_range, unchecked> {
  static constexpr target_rules rules{.id = "mine", .limits = {.locals = 160}};
};

program<profile> passes_page(program<> const& source) {
  auto lowered = pipeline_for<profile>::run_for<profile>(source);
  return lowered;
}

translation own_pipeline_first(program<> const& source) {
  return translate<python::backend>(pipeline<errors, coroutines, naming>::run(source));
}

std::size_t several_targets(builder& make) {
  auto const source = prepare(finish(make));
  translation const for_lua = translate<lua::backend>(source);
  translation const for_python = translate<python::backend>(source);
  return for_lua.files.size() + for_python.files.size();
}
