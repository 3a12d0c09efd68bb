// Passes composed into pipelines that are checked at compile time.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include <tempest/pipeline/checked.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest {

/// The dialect that `Pass` leaves.
template <class Dialect, class Pass>
struct after {
  using members =
      mp::mp_set_union<mp::mp_set_difference<typename Dialect::members, typename Pass::removes>, typename Pass::adds>;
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

/// Depends on the pass alone, so all pipelines and dialects share one instantiation.
template <class Pass>
void run_pass(store& ir, target_rules const& rules) {
  static_assert(!Pass::only_optimises || mp::mp_empty<typename Pass::removes>::value, "a lowering cannot be skipped");
  if (Pass::only_optimises && !ir.optimise) return;
  lowering<Pass> make(ir, rules);
  if constexpr (requires { Pass::run(make); }) {
    Pass::run(make);
  } else {
    lower_each(make, typename Pass::removes{});
  }
}

/// Whether the program is as the pass `tag` claims to leave it; if not, that is reported.
template <class... Facts>
bool audit(store& ir, std::string_view tag, kind_mask kinds, set<Facts...> facts) {
  if (conforms(ir, kinds, facts, program_stage::lowered)) return true;
  ir.problems.error("InvalidPass", {}, "the program is not valid after the pass `" + std::string(tag) + "`");
  return false;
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
  if constexpr (!is_idle) run_pass<Pass>(ir, rules);
  if (observe) observe(Pass::tag, ir);
  if constexpr ((audits_passes || lowers_embedders_kind<Input, Pass>) && !is_idle) {
    using members = typename after<Dialect, Pass>::members;
    return audit(ir, Pass::tag, mask_of(kinds_in<members>{}), facts_in<members>{});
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
    if (!run_all(mp::mp_partial_sum<passes, Input, after>{})) ir.libraries.clear();
    return program<output<Input>>::adopt(std::move(ir));
  }
};

namespace detail {

/// Plans backwards from a goal, so that a chosen pass pulls in its own prerequisites.
template <class Goal, class... Chosen>
struct plan {
  using type = pipeline<Chosen...>;

  template <class Pass, class Facts = facts_in<typename Pass::adds>>
  using consider =
      mp::mp_if<mp::mp_empty<mp::mp_append<mp::mp_set_difference<typename Pass::removes, Goal>,
                                           mp::mp_set_intersection<Facts, Goal>>>,
                plan,
                plan<mp::mp_set_difference<mp::mp_set_union<Goal, typename Pass::removes, typename Pass::needs>,
                                           typename Pass::forbids, Facts>,
                     Pass, Chosen...>>;
};

template <class Pass, class Plan>
using extend_plan = typename Plan::template consider<Pass>;

template <class Pipeline, class Anchor, class... Replacements>
struct splice {
  using passes = typename Pipeline::passes;
  static_assert(mp::mp_contains<passes, Anchor>::value, "the pipeline does not have that pass");
  template <class Pass>
  using expand = mp::mp_if<std::is_same<Pass, Anchor>, set<Replacements...>, set<Pass>>;
  using type = mp::mp_rename<mp::mp_flatten<mp::mp_transform<expand, passes>>, pipeline>;
};

}  // namespace detail

/// The subsequence of `Candidates` that it takes to reach the dialect `Profile`.
template <class Profile, class Candidates>
using select_passes =
    typename mp::mp_reverse_fold<Candidates, detail::plan<typename Profile::members>, detail::extend_plan>::type;

template <class Pipeline, class Anchor, class... Passes>
using insert_before = typename detail::splice<Pipeline, Anchor, Passes..., Anchor>::type;

template <class Pipeline, class Anchor, class... Passes>
using insert_after = typename detail::splice<Pipeline, Anchor, Anchor, Passes...>::type;

template <class Pipeline, class Anchor, class... Passes>
using replace_pass = typename detail::splice<Pipeline, Anchor, Passes...>::type;

}  // namespace tempest
