// A dialect lists the kinds that a program may contain and the facts that hold for it.
#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/set.hpp>

#include <tempest/ir/store.hpp>

namespace tempest {

/// Something that a pass makes true of a whole program, and that later passes keep true. A fact may define
/// `static void verify(store&)`, which reports where it does not hold; debug builds call that after each pass.
struct fact {};

/// Every symbol has a spelling that is legal in the target and clashes with none in sight.
struct named : fact {};

template <class Member>
using is_fact = std::is_base_of<fact, Member>;
template <class Members>
using facts_in = mp::mp_copy_if<Members, is_fact>;
template <class Members>
using kinds_in = mp::mp_remove_if<Members, is_fact>;

// Dialects are structs, not aliases, so that the compiler's messages show a name instead of every kind.

template <class Dialect, class... Members>
struct with {
  using members = mp::mp_set_push_back<typename Dialect::members, Members...>;
};

template <class Dialect, class... Members>
struct without {
  using members = mp::mp_set_difference<typename Dialect::members, set<Members...>>;
};

/// What every target can spell. A profile adds to it.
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

template <class Problem>
inline constexpr bool holds = std::is_same_v<Problem, ok>;

namespace detail {

template <template <class, class> class Problem, class Subject, class Culprits>
using blame = mp::mp_product<Problem, set<Subject>, Culprits>;

template <class... Problems>
using first_of = mp::mp_front<mp::mp_append<Problems..., set<ok>>>;

template <class From, class To, class Have = typename From::members, class Want = typename To::members>
using conversion_check = first_of<blame<does_not_keep, To, kinds_in<mp::mp_set_difference<Have, Want>>>,
                                  blame<requires_fact, To, facts_in<mp::mp_set_difference<Want, Have>>>>;

template <class Kind>
using id_constant = mp::mp_size_t<id_of<Kind>>;

template <class Dialect>
inline constexpr bool has_distinct_ids =
    mp::mp_is_set<mp::mp_transform<id_constant, kinds_in<typename Dialect::members>>>::value;

}  // namespace detail

}  // namespace tempest
