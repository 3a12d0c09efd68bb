// Checks a pipeline's contracts at compile time, and runs it.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include <tempest/pipeline/checked.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest {

namespace detail {

template <class Pass, class Members, class Kept = mp::mp_append<typename Pass::needs, typename Pass::keeps>>
using forms_broken_by =
    mp::mp_if<mp::mp_contains<Kept, form>, set<>, mp::mp_set_difference<mp::mp_copy_if<Members, is_form>, Kept>>;

}  // namespace detail

/// The dialect that `Pass` leaves.
template <class Dialect, class Pass>
struct after {
  using members = mp::mp_set_union<mp::mp_set_difference<typename Dialect::members, typename Pass::removes,
                                                         detail::forms_broken_by<Pass, typename Dialect::members>>,
                                   typename Pass::adds>;
};

/// The dialect that `Pipeline` leaves when it runs with the rules of `Profile`.
template <class Profile, class Pipeline, class Input>
struct lowered_for {
  using members = typename Pipeline::template output<Input>::members;
  using history = mp::mp_append<detail::history_of<Input>, typename Pipeline::passes>;
  static constexpr target_rules const& rules = Profile::rules;
};

/// Called after each pass with its tag and the program so far.
using pass_observer = std::function<void(std::string_view, store const&)>;

namespace detail {

template <class Step>
struct step_problems;

template <class Dialect, class Pass>
struct step_problems<after<Dialect, Pass>> {
  using have = typename Dialect::members;
  using type = mp::mp_append<blame<pass_forbids, Pass, mp::mp_set_intersection<typename Pass::forbids, have>>,
                             blame<pass_needs, Pass, mp::mp_set_difference<typename Pass::needs, have>>>;
};

template <class... Steps>
using steps_check = first_of<typename step_problems<Steps>::type...>;

template <class Pass, class... Removed>
void lower_each(lowering<Pass>& make, set<Removed...> /*kinds*/) {
  store& ir = make.ir;
  auto const lower_as = [&]<class Kind>(mp::mp_identity<Kind> /*kind*/, ref& node) {
    if (!ir.is<Kind>(node)) return false;
    make.at = ir.position_of(node);
    node = Pass::lower(ir.as<Kind>(node), node, make);
    return true;
  };
  search const wanted = search::for_kinds<Removed...>();
  rewrite_bodies(ir, wanted, [&](symbol owner, ref body) {
    make.owner = owner;
    return rewrite(ir, body, wanted, [&](ref node) {
      static_cast<void>((lower_as(mp::mp_identity<Removed>{}, node) || ...));
      return node;
    });
  });
}

/// Gives whether it ran. It depends on the pass alone, so all pipelines and dialects share one instantiation.
template <class Pass>
bool run_pass(store& ir, target_rules const& rules) {
  static_assert(!Pass::only_optimises || mp::mp_empty<typename Pass::removes>::value, "a lowering cannot be skipped");
  if (Pass::only_optimises && !ir.optimise) return false;
  if constexpr (requires { Pass::has_work(ir, rules); }) {
    if (!Pass::has_work(ir, rules)) return false;
  }
  lowering<Pass> make(ir, rules);
  if constexpr (requires { Pass::run(make); }) {
    Pass::run(make);
  } else {
    lower_each(make, typename Pass::removes{});
  }
  return true;
}

inline bool report_invalid(store& ir, std::string_view when) {
  ir.problems.error("InvalidPass", {}, "the program is not valid " + std::string(when));
  return false;
}

/// Whether the program is as the pass `tag` claims to leave it; if not, that is reported.
template <class Facts>
bool audit(store& ir, target_rules const& rules, std::string_view tag, kind_mask kinds, Facts facts) {
  if (validate(ir, kinds, program_stage::lowered) && bears_out(ir, rules, facts)) return true;
  return report_invalid(ir, "after the pass `" + std::string(tag) + '`');
}

#ifdef NDEBUG
inline constexpr bool audits_passes = false;
#else
inline constexpr bool audits_passes = true;
#endif

template <class Kind>
using is_extension = mp::mp_bool<(id_of<Kind> >= first_extension_id)>;

/// Whether the pass lowers an embedder's kind that came in with the program. The validator may know nothing of what
/// such a kind takes, so a fault in its use can show only in what the pass makes.
template <class Input, class Pass>
inline constexpr bool lowers_embedders_kind =
    mp::mp_any_of<mp::mp_set_intersection<kinds_in<typename Pass::removes>, typename Input::members>,
                  is_extension>::value;

template <class Input, class Dialect, class Pass>
bool run_step(store& ir, target_rules const& rules, pass_observer const& observe, after<Dialect, Pass> /*step*/) {
  using work = mp::mp_set_intersection<typename Pass::removes, typename Dialect::members>;
  constexpr bool is_idle = Pass::only_removes && mp::mp_empty<work>::value;
  bool has_run = false;
  if constexpr (!is_idle) has_run = run_pass<Pass>(ir, rules);
  if (observe) observe(Pass::tag, ir);
  if (!has_run) return true;
  if constexpr ((audits_passes || lowers_embedders_kind<Input, Pass>) && !is_idle) {
    using members = typename after<Dialect, Pass>::members;
    using at_stake = mp::mp_set_union<mp::mp_copy_if<members, is_form>, facts_in<typename Pass::adds>>;
    return audit(ir, rules, Pass::tag, mask_of(kinds_in<members>{}), at_stake{});
  }
  return true;
}

/// Whether every fact has lasted to the end of a pipeline. It takes that on trust if NDEBUG is defined. Rules that name
/// no target may not be those that the input's facts were made with, so then it verifies only the pipeline's own.
template <class Input, class Output>
bool audit_end([[maybe_unused]] store& ir, [[maybe_unused]] target_rules const& rules) {
  if constexpr (audits_passes) {
    using all = lasting_facts_in<typename Output::members>;
    using own = mp::mp_set_difference<all, typename Input::members>;
    if (ir.libraries.empty()) return true;
    if (rules.id.empty() ? bears_out(ir, rules, own{}) : bears_out(ir, rules, all{})) return true;
    return report_invalid(ir, "at the end of its pipeline: a pass has broken an earlier one's fact");
  }
  return true;
}

}  // namespace detail

template <class... Passes>
struct pipeline {
  using passes = set<Passes...>;

  static constexpr std::array<std::string_view, sizeof...(Passes)> tags{Passes::tag...};

  template <class Input = core>
  using output = mp::mp_fold<passes, Input, after>;

  /// `ok`, or the first broken contract.
  template <class Input = core>
  using check = mp::mp_apply<detail::steps_check, mp::mp_partial_sum<passes, Input, after>>;

  /// What the passes report is among the result's `problems`. Unless NDEBUG is defined, each pass's output is
  /// validated against the dialect that it claims, as it always is for a pass that lowers an embedder's kind. After a
  /// fault, the result has the reports and no libraries.
  template <class Input>
  static program<output<Input>> run(program<Input> input, target_rules const& rules = {},
                                    pass_observer const& observe = {}) {
    static_assert(holds<check<Input>>, "a pass is missing or out of order");
    store ir = std::move(input).release();
    auto const run_all = [&]<class... Steps>(set<Steps...> /*steps*/) {
      return (detail::run_step<Input>(ir, rules, observe, Steps{}) && ...);
    };
    if (!run_all(mp::mp_partial_sum<passes, Input, after>{}) || !detail::audit_end<Input, output<Input>>(ir, rules)) {
      ir.libraries.clear();
    }
    return program<output<Input>>::adopt(std::move(ir));
  }

  /// The same as `run`, with the profile's rules. Only this gives a program that converts to `program<Profile>`.
  template <has_target Profile, class Input>
  static program<lowered_for<Profile, pipeline, Input>> run_for(program<Input> input,
                                                                pass_observer const& observe = {}) {
    constexpr bool has_facts = !mp::mp_empty<facts_in<typename Input::members>>::value;
    static_assert(!has_facts || holds<detail::first_of<detail::wrong_target<Input, Profile>>>,
                  "the program's facts come from passes that had other rules");
    store lowered = run(std::move(input), Profile::rules, observe).release();
    return program<lowered_for<Profile, pipeline, Input>>::adopt(std::move(lowered));
  }
};

}  // namespace tempest
