// The standard passes as data, so that only one unit of these tests compiles them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/pipeline/target.hpp>

namespace tempest::testing {

using verifier = void (*)(store&, target_rules const&);

struct step {
  std::string_view tag;
  bool (*run)(store&, target_rules const&);
  kind_mask removes, adds;
  verifier verify_milestones, verify_forms, verify_other_facts;  ///< Of those that it adds.
  bool keeps_statement_form;
};

/// A pipeline that was planned for a profile.
struct plan {
  std::string_view title;
  std::vector<step> steps;
  target_rules rules;
};

/// Two forms of `custom_hoist` go by the names `hoist_keeping_or_else` and `hoist_without_choices`.
step step_named(std::string_view tag);
std::vector<plan> sample_plans();

/// For a target that keeps matches, and lacks generators and local functions.
plan plan_keeping_matches();

/// Runs passes one by one, and holds each to its own contract and to the facts so far.
class stepper {
 public:
  stepper(store& ir, target_rules const& rules) : ir_(ir), rules_(rules) { allowed_.set(); }

  /// Gives the faults that it finds, rendered.
  std::string take(step const& next);

 private:
  store& ir_;
  target_rules const& rules_;
  kind_mask allowed_;
  std::vector<verifier> forms_, other_facts_;
};

/// What the last library prints on the interpreter, then the first line of what stopped it, or its tests' results.
std::string behaviour_of(store const& ir);

}  // namespace tempest::testing
