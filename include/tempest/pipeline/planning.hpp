// Chooses the passes that lead to a profile, and edits pipelines.
#pragma once

#include <tempest/pipeline/running.hpp>

namespace tempest {

namespace detail {

/// Plans backwards from a goal, so that a chosen pass pulls in its own prerequisites. The goal has the kinds that may
/// remain, the facts that must hold, and the passes that must run.
template <class Goal, class... Chosen>
struct plan {
  using type = pipeline<Chosen...>;

  template <class Pass, class Facts = facts_in<typename Pass::adds>>
  using consider =
      mp::mp_if<mp::mp_empty<mp::mp_append<mp::mp_set_difference<typename Pass::removes, Goal>,
                                           mp::mp_set_intersection<mp::mp_push_back<Facts, Pass>, Goal>>>,
                plan,
                plan<mp::mp_set_difference<mp::mp_set_union<Goal, typename Pass::removes, typename Pass::needs>,
                                           typename Pass::forbids, Facts>,
                     Pass, Chosen...>>;
};

template <class Pass, class Plan>
using extend_plan = typename Plan::template consider<Pass>;

/// Puts passes round each that is `Anchor` or derives from it.
template <class Anchor, class Before, class After, bool KeepsAnchor = true>
struct splice {
  template <class Pass>
  using is_anchor = std::is_base_of<Anchor, Pass>;
  template <class Pass>
  using expand =
      mp::mp_if<is_anchor<Pass>, mp::mp_append<Before, mp::mp_if_c<KeepsAnchor, set<Pass>, set<>>, After>, set<Pass>>;

  template <class Passes>
  struct into {
    static_assert(mp::mp_any_of<Passes, is_anchor>::value, "the pipeline does not have that pass");
    using type = mp::mp_flatten<mp::mp_transform<expand, Passes>>;
  };
};

template <class Pipeline, class Splice>
using spliced = mp::mp_rename<typename Splice::template into<typename Pipeline::passes>::type, pipeline>;

/// What a wish does to the candidates. A pass is a wish for itself.
template <class Wish>
struct granted {
  template <class Candidates>
  struct into {
    static_assert(mp::mp_contains<Candidates, Wish>::value, "place this pass with `run_before` or `run_after`");
    using type = Candidates;
  };
};

template <class Anchor, class... Passes>
struct granted<run_before<Anchor, Passes...>> : splice<Anchor, set<Passes...>, set<>> {};

template <class Anchor, class... Passes>
struct granted<run_after<Anchor, Passes...>> : splice<Anchor, set<>, set<Passes...>> {};

template <class Candidates, class Wish>
using add_to_candidates = typename granted<Wish>::template into<Candidates>::type;

template <class Goal, class Wish>
using add_to_goal = mp::mp_set_union<Goal, passes_in<Wish>>;

}  // namespace detail

/// The subsequence of `Candidates` that it takes to reach the dialect `Profile`, with the passes that it wishes for.
template <class Profile, class Candidates>
using select_passes = typename mp::mp_reverse_fold<
    mp::mp_fold<wishes_of<Profile>, Candidates, detail::add_to_candidates>,
    detail::plan<mp::mp_fold<wishes_of<Profile>, typename Profile::members, detail::add_to_goal>>,
    detail::extend_plan>::type;

template <class Pipeline, class Anchor, class... Passes>
using insert_before = detail::spliced<Pipeline, detail::splice<Anchor, set<Passes...>, set<>>>;

template <class Pipeline, class Anchor, class... Passes>
using insert_after = detail::spliced<Pipeline, detail::splice<Anchor, set<>, set<Passes...>>>;

template <class Pipeline, class Anchor, class... Passes>
using replace_pass = detail::spliced<Pipeline, detail::splice<Anchor, set<Passes...>, set<>, false>>;

}  // namespace tempest
