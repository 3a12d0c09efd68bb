// A custom `tempest` with one more back end, `probe`, whose output and commands a test dictates.
//
// A library's package is its `.sh` host files. `cached.sh` builds a cached product, `step.sh` is a step, and `main.sh`
// is the program or the test runner. Each gets the path of the test report, and the product's folder.
// With PROBE_TRACE set to `pure` or `impure`, it is that, and says whenever it translates.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <tempest/driver.hpp>
#include <tempest/emit/package.hpp>

namespace {

using namespace tempest;

std::string_view trace() {
  char const* const value = std::getenv("PROBE_TRACE");
  return value == nullptr ? "" : value;
}

struct probe {
  struct profile {
    using members = core::members;
    static constexpr target_rules rules = {.id = "probe", .host_extensions = ".sh"};
  };
  using passes = pipeline<>;

  static translation translate(program<profile> const& lowered, translate_options const& /*options*/) {
    if (!trace().empty()) std::fputs("translating\n", stderr);
    store const& ir = lowered.ir();
    translation result;
    result.problems = ir.problems;
    for (symbol const library : ir.libraries) {
      std::string const name(ir.name_of(library));
      result.packages.push_back({.name = name, .folder = name});
      for (symbol const module : ir.definition_of(library).members) {
        std::string const path(ir.name_of(module));
        add_files(result, path.empty() ? name : name + '/' + path, host_files_of(ir, module, ".sh"));
        for (symbol const member : ir.definition_of(module).members) {
          std::string const title(ir.name_of(member));
          if (ir[member].role == role::test) result.tests.push_back({name, title, title});
        }
      }
    }
    return result;
  }

  static tooling::plan toolchain(tooling::request const& request) {
    using namespace tooling;
    std::string const folder = request.target().folder + '/';
    auto const has = [&](char const* name) { return std::ranges::binary_search(request.files, folder + name); };
    tooling::plan made;
    made.tools = {{.id = "sh", .setting = "TEMPEST_PROBE_SHELL", .programs = {"sh"}, .install = "a POSIX shell"}};
    made.report = scratch() / "report.xml";
    argument product_folder = "";
    if (has("cached.sh")) {
      made.products = {{"product", {folder + "cached.sh"}, {{.command = {found("sh"), folder + "cached.sh"}}}}};
      product_folder = cached("product");
    }
    if (has("step.sh")) made.steps = {{.command = {found("sh"), folder + "step.sh"}, .label = "stepping"}};
    made.main = {.command = {found("sh"), folder + "main.sh", made.report, product_folder}, .limit_memory = true};
    return made;
  }
};

}  // namespace

int main(int count, char** arguments) {
  std::vector<driver::target> targets = driver::stock_targets();
  targets.push_back(driver::target_of<probe>());
  targets.back().is_pure = trace() != "impure";
  return driver::main(count, arguments, targets);
}
