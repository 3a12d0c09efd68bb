// A `tempest` command whose Python keeps the source's names, has no `yield`, traces calls, and warns of unused
// functions.
#include <set>

#include <tempest/backends/python/backend.hpp>
#include <tempest/driver.hpp>

using namespace tempest;

/// Makes each exported function log its name first.
struct tracing : pass {
  static constexpr std::string_view tag = "tracing";

  static void run(lowering<tracing>& make) {
    store& ir = make.ir;
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) {
      if (ir[owner].role != role::function || !ir[owner].is(flags::exported) || !ir.is<block>(body)) return body;
      make.at = ir[owner].at;
      return make.statements({make.apply(op::log, {make.string(ir.name_of(owner))}, type::void_), body});
    });
  }
};

/// Has the contract of `prune`, and warns of each function that goes.
struct loud_prune : prune {
  static constexpr std::string_view tag = "loud_prune";

  static void run(lowering<loud_prune>& make) {
    store& ir = make.ir;
    std::set<symbol> dropped;
    for_declarations(ir, [&](symbol id) { dropped.insert(id); });
    lowering<prune> stock(ir, make.rules);
    prune::run(stock);
    for_declarations(ir, [&](symbol id) { dropped.erase(id); });
    for (symbol const id : dropped) {
      if (ir[id].role != role::function || is_std(ir, ir.enclosing(id, role::library))) continue;
      ir.problems.warn("Unused", {ir[id].at}, "nothing uses `" + std::string(ir.name_of(id)) + '`');
    }
  }
};

struct traced_python : python::backend {
  struct profile : without<python::profile, coroutine, yield, await> {
    static constexpr target_rules rules = [] {
      target_rules changed = python::profile::rules;
      changed.naming.function.casing = letter_case::as_written;
      return changed;
    }();
  };

  using traced = insert_after<pipeline_for<profile>, errors, tracing>;
  using passes = replace_pass<traced, prune, loud_prune>;
};

int main(int count, char** arguments) {
  std::vector<driver::target> targets = driver::stock_targets();
  targets.push_back(driver::target_of<traced_python>());
  return driver::main(count, arguments, targets);
}
