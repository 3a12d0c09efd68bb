// A dialect lists the kinds that a program may contain and the facts that hold for it.
#pragma once

#include <type_traits>

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/bind.hpp>
#include <boost/mp11/set.hpp>

#include <tempest/ir/store.hpp>

namespace tempest {

/// Something that a pass makes true of a whole program, and that later passes keep true. A fact defines
/// `static void verify(store&)`, or `verify(store&, target_rules const&)`, which reports where it does not hold.
/// Debug builds call that after the pass that adds the fact, and at the end of the pipeline.
struct fact {};

/// A fact about the shape of every body, which almost any rewrite could break. It outlasts only the passes that list
/// it in `needs` or `keeps`, and debug builds verify it after each.
struct form : fact {};

/// A fact that a pass has left none of its work undone. Later passes keep what it achieved, but may make code that only
/// looks undone, as when dropping dead code lets a loop be counted. So debug builds verify it after that pass alone.
struct milestone : fact {};

/// What a profile asks `pipeline_for` to run, whatever its kinds and facts: a pass, a `run_before` or a `run_after`.
struct wish {};

template <class Member>
using is_wish = std::is_base_of<wish, Member>;
template <class Member>
using is_form = std::is_base_of<form, Member>;
template <class Member>
using is_milestone = std::is_base_of<milestone, Member>;
template <class Member>
using is_fact = std::is_base_of<fact, Member>;
template <class Members>
using facts_in = mp::mp_copy_if<Members, is_fact>;
template <class Members>
using lasting_facts_in = mp::mp_remove_if<facts_in<Members>, is_milestone>;
template <class Members>
using kinds_in = mp::mp_remove_if<Members, is_fact>;

namespace detail {

template <class Dialect>
using stated_wishes = typename Dialect::wishes;

}  // namespace detail

template <class Dialect>
using wishes_of = mp::mp_eval_or<set<>, detail::stated_wishes, Dialect>;

// Dialects are structs, not aliases, so that the compiler's messages show a name instead of every kind.

/// Adds kinds, facts and wishes.
template <class Dialect, class... Members>
struct with {
  using members = mp::mp_set_union<typename Dialect::members, mp::mp_remove_if<set<Members...>, is_wish>>;
  using wishes = mp::mp_set_union<wishes_of<Dialect>, mp::mp_copy_if<set<Members...>, is_wish>>;
};

template <class Dialect, class... Members>
struct without {
  using members = mp::mp_set_difference<typename Dialect::members, set<Members...>>;
  using wishes = mp::mp_set_difference<wishes_of<Dialect>, set<Members...>>;
};

/// A dialect with `rules` belongs to one target: a profile, or what a pipeline's `run_for` gives.
template <class Dialect>
concept has_target = requires { Dialect::rules.id; };

/// What nearly every target can spell. A profile adds to it.
struct plain {
  using members = plain_kinds;
};

/// What a front end produces.
struct core {
  using members = mp::mp_append<plain_kinds, rich_kinds>;
};

/// What the front end of a functional language produces. Every `pipeline_for` takes it.
struct functional {
  using members = mp::mp_append<plain_kinds, rich_kinds, functional_kinds>;
};

template <class Dialect, class Member>
inline constexpr bool has_member = mp::mp_contains<typename Dialect::members, Member>::value;

// A check evaluates to `ok` or to one of these, which the compiler prints when it is asserted.
struct ok;
template <class Pass, class Member>
struct pass_forbids;
template <class Pass, class Fact>
struct pass_needs;
template <class Pass, class Member>
struct pass_omits;
template <class Visitor, class Kind>
struct no_handler_for;
template <class Dialect, class Kind>
struct does_not_keep;
template <class Dialect, class Fact>
struct requires_fact;
template <class Profile>
struct lacks_the_rules_of;
template <class Profile, class Pass>
struct requires_pass;

template <class Problem>
inline constexpr bool holds = std::is_same_v<Problem, ok>;

namespace detail {

template <template <class, class> class Problem, class Subject, class Culprits>
using blame = mp::mp_product<Problem, set<Subject>, Culprits>;

template <class... Problems>
using first_of = mp::mp_front<mp::mp_append<Problems..., set<ok>>>;

template <class One, class Other>
concept have_one_target = has_target<One> && has_target<Other> && (One::rules.id == Other::rules.id);

template <class From, class To>
using wrong_target = mp::mp_if_c<!has_target<To> || have_one_target<From, To>, set<>, set<lacks_the_rules_of<To>>>;

template <class Dialect>
using stated_history = typename Dialect::history;

/// The passes that `run_for` has run on a program of this dialect.
template <class Dialect>
using history_of = mp::mp_eval_or<set<>, stated_history, Dialect>;

template <class Placement>
using placed_passes = typename Placement::passes;

template <class Wish>
using passes_in = mp::mp_eval_or<set<Wish>, placed_passes, Wish>;

template <class Dialect>
using wished_passes = mp::mp_flatten<mp::mp_transform<passes_in, wishes_of<Dialect>>>;

/// A printer relies on the passes that its profile names, unless they only optimise. A derived pass stands for its
/// base.
template <class From>
struct is_missing_from {
  template <class Pass>
  using has_run =
      mp::mp_any_of_q<mp::mp_append<history_of<From>, wished_passes<From>>, mp::mp_bind_front<std::is_base_of, Pass>>;
  template <class Pass>
  using fn = mp::mp_bool<!Pass::only_optimises && !has_run<Pass>::value>;
};

template <class From, class To>
using missing_passes = mp::mp_if_c<has_target<To>, mp::mp_copy_if_q<wished_passes<To>, is_missing_from<From>>, set<>>;

template <class From, class To, class Have = typename From::members, class Want = typename To::members>
using conversion_check = first_of<blame<does_not_keep, To, kinds_in<mp::mp_set_difference<Have, Want>>>,
                                  blame<requires_fact, To, facts_in<mp::mp_set_difference<Want, Have>>>,
                                  wrong_target<From, To>, blame<requires_pass, To, missing_passes<From, To>>>;

template <class Kind>
using id_constant = mp::mp_size_t<id_of<Kind>>;

template <class Dialect>
inline constexpr bool has_distinct_ids =
    mp::mp_is_set<mp::mp_transform<id_constant, kinds_in<typename Dialect::members>>>::value;

}  // namespace detail

}  // namespace tempest
