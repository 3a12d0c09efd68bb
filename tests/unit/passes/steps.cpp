#include "steps.hpp"

#include <stdexcept>

#include <driver/shared_passes.hpp>
#include <driver/units.hpp>
#include <tempest/backends/python/passes/number_model.hpp>
#include <tempest/passes/legalise/deep_generators.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/lower/reopening.hpp>
#include <tempest/passes/optimise/binding_tests.hpp>
#include <tempest/passes/optimise/evident_conversions.hpp>
#include <tempest/passes/optimise/late_wraps.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/passes/optimise/sort_keys.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>

namespace tempest::testing {
namespace {

template <class Facts>
void verify_facts(store& ir, target_rules const& rules) {
  detail::bears_out(ir, rules, Facts{});
}

template <class Pass>
step step_of(std::string_view tag = Pass::tag) {
  using adds = typename Pass::adds;
  return {tag,
          detail::run_pass<Pass>,
          mask_of(kinds_in<typename Pass::removes>{}),
          mask_of(kinds_in<adds>{}),
          verify_facts<mp::mp_copy_if<adds, is_milestone>>,
          verify_facts<mp::mp_copy_if<adds, is_form>>,
          verify_facts<mp::mp_remove_if<lasting_facts_in<adds>, is_form>>,
          has_member<after<with<plain, statement_form>, Pass>, statement_form>};
}

template <class... Passes>
std::vector<step> steps_of(set<Passes...> /*passes*/) {
  return {step_of<Passes>()...};
}

template <class Profile>
plan plan_for(std::string_view title, target_rules const& rules) {
  using passes = pipeline_for<Profile>;
  static_assert(holds<typename passes::template check<functional>>);
  static_assert(holds<detail::conversion_check<typename passes::template output<functional>, Profile>>);
  return {title, steps_of(typename passes::passes{}), rules};
}

struct limited : with<plain, identified_functions, statement_form, within_limits, try_> {};
struct with_flags : with<without<limited, coalesce>, cheap_failures, for_range, local_function, coroutine, yield,
                         drains, uncaptured_defaults> {};
struct bare : with<without<limited, coalesce, continue_>, local_function, no_conditionals> {};
struct with_attempts
    : with<without<limited, continue_>, local_function, lone_attempts, or_else, for_range, do_while, defaults> {};
struct with_gotos : with<limited, cheap_failures, captures_in_cells, for_, do_while, switch_, case_, native_switches,
                         goto_, landing> {};
struct with_labels : with<limited, pruned, named, captures_in_cells, labelled, for_range, switch_, case_, or_else> {};
struct with_claims : with<with_gotos, inlining, scalars, invariants, fill_loops, float_tests, unchecked> {};
struct with_wide_numbers
    : with<with_flags, fill_loops, hot_code, keyed_sort,
           run_before<naming, sort_keys, wide_integers<python::numbers>, late_wraps<late::every_wrap>>> {};
struct with_moves : with<plain, identified_functions, pruned, for_, for_range, labelled, or_else, try_, ownership,
                         move_, capturing, thread_bound> {};

bool is_any_reference(store const& /*ir*/, ref /*reference*/) { return true; }
bool is_any_attempt(store const& /*ir*/, operation /*attempt*/) { return true; }
bool is_any_pattern(store const& /*ir*/, type /*from*/, type /*to*/) { return true; }
constexpr checker_rules thorough_checker{.has_unions = true};
struct with_binding_tests : with<limited, is_as, succeeds, evident, named, exposing, null_twinning, local_uses,
                                 run_before<hoist, eta_expansion<is_any_reference>, narrowing>,
                                 run_before<naming, tested_attempts<is_any_attempt>, binding_tests<is_any_pattern>,
                                            evident_conversions<thorough_checker>>> {};

static_assert(holds<pipeline<errors, coroutines, naming>::check<>>);
static_assert(std::is_same_v<pipeline_for<functional>::passes, mp::mp_push_back<optional_passes, unset_reads>>);
static_assert(!mp::mp_contains<pipeline_for<with_flags>::passes, coroutines>::value);

}  // namespace

step step_named(std::string_view tag) {
  if (tag == "hoist_keeping_or_else") return step_of<hoist_keeping_or_else>(tag);
  if (tag == "hoist_without_choices") return step_of<custom_hoist<false, false, false>>(tag);
  if (tag == reopening::tag) return step_of<reopening>();
  for (step const& each : steps_of(mp::mp_push_back<standard_passes, narrowing, deep_generators>{})) {
    if (each.tag == tag) return each;
  }
  throw std::invalid_argument("there is no pass called " + std::string(tag));
}

std::vector<plan> sample_plans() {
  constexpr size_limits tiny{
      .nodes = 120, .locals = 8, .captures = 3, .loop_depth = 2, .depth = 4, .else_ifs = 3, .items = 4, .exits = 6};
  return {
      plan_for<with_flags>("flags", {.id = "test", .limits = {.loop_depth = 16, .depth = 60}}),
      plan_for<bare>("bare",
                     {.id = "test", .repeats_operands = [](op /*id*/) { return true; }, .max_expression_depth = 3}),
      plan_for<with_moves>("moves",
                           {.id = "test", .ownership = {.confines = {.maps_and_copies = true, .generators = true}}}),
      plan_for<with_attempts>("attempts", {.id = "test"}),
      plan_for<with_gotos>("gotos", {.id = "test", .switches_on_string = false, .unordered_operands = true}),
      plan_for<with_binding_tests>("binding tests", {.id = "test"}),
      plan_for<with_claims>("claims", {.id = "test"}),
      plan_for<with_wide_numbers>("wide numbers", {.id = "test"}),
      plan_for<with_labels>("labels, tiny limits", {.id = "test", .limits = tiny}),
      plan_for<with_flags>("flags, tiny limits", {.id = "test", .limits = tiny}),
  };
}

plan plan_keeping_matches() {
  struct keeping
      : without<with<functional, try_, pruned, captures_in_cells, named>, coroutine, yield, await, local_function> {};
  return plan_for<keeping>("keeping matches", {.id = "test"});
}

std::string stepper::take(step const& next) {
  ir_.problems = {};
  next.run(ir_, rules_);
  allowed_ = (allowed_ & ~next.removes) | next.adds;
  if (!next.keeps_statement_form) forms_.clear();
  forms_.push_back(next.verify_forms);
  other_facts_.push_back(next.verify_other_facts);
  if (validate(ir_, allowed_, program_stage::lowered)) {
    next.verify_milestones(ir_, rules_);
    for (verifier const verify : forms_) verify(ir_, rules_);
    for (verifier const verify : other_facts_) verify(ir_, rules_);
  }
  return ir_.problems.has_errors() ? render(ir_.problems, ir_.sources) : "";
}

std::string behaviour_of(store const& ir) {
  std::string text;
  driver::interpreter_settings const settings{.fuel = 100'000'000,
                                              .print = [&](std::string_view line) { text += line; }};
  if (auto const stop = driver::interpret(ir, ir.libraries.back(), settings)) {
    return text + "stopped: " + stop->substr(0, stop->find('\n'));
  }
  bool has_tests = false;
  for_declarations(ir, ir.libraries.back(),
                   [&](symbol member) { has_tests = has_tests || ir[member].role == role::test; });
  if (!has_tests) return text;
  driver::interpret_tests(ir, ir.libraries.back(), settings, [&](driver::test_case const& test) {
    text += test.name + (test.result == driver::verdict::passed ? " passed\n" : " failed\n");
  });
  return text;
}

}  // namespace tempest::testing
