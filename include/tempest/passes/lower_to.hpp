// Takes a program to a profile from wherever it stands, by running what the profile still needs.
#pragma once

#include <utility>

#include <tempest/passes/lower/reopening.hpp>
#include <tempest/passes/to_core.hpp>
#include <tempest/pipeline/pipeline.hpp>

namespace tempest {

namespace detail {

template <class Dialect>
struct without_facts {
  using members = kinds_in<typename Dialect::members>;
};

/// Whether the program has had the first passes of `Pipeline`, with the rules of `Profile`, and no others.
template <class Dialect, class Profile, class Pipeline>
concept is_part_way =
    have_one_target<Dialect, Profile> && mp::mp_starts_with<typename Pipeline::passes, history_of<Dialect>>::value &&
    !mp::mp_empty<history_of<Dialect>>::value;

template <class Dialect, class Profile, class Pipeline>
concept can_finish = holds<typename Pipeline::template check<Dialect>> &&
                     holds<conversion_check<lowered_for<Profile, Pipeline, Dialect>, Profile>>;

template <class Dialect, class Members>
concept has_any_of = !mp::mp_empty<mp::mp_set_intersection<typename Dialect::members, Members>>::value;

}  // namespace detail

/// `Pipeline` leads from the dialect `core` or `functional` to `Profile`. A program that has had some of its passes
/// gets the rest. One that has had other passes keeps what they lowered, and gets them all.
template <class Profile, class Pipeline, class Dialect>
// NOLINTNEXTLINE(performance-unnecessary-value-param): every branch moves it.
program<Profile> lower_to(program<Dialect> source, pass_observer const& observe = {}) {
  using facts = facts_in<typename Dialect::members>;
  if constexpr (holds<detail::conversion_check<Dialect, Profile>>) {
    return program<Profile>(std::move(source));
  } else if constexpr (detail::is_part_way<Dialect, Profile, Pipeline>) {
    using rest = mp::mp_drop<Pipeline, mp::mp_size<detail::history_of<Dialect>>>;
    return rest::template run_for<Profile>(std::move(source), observe);
  } else if constexpr (detail::has_any_of<Dialect, mp::mp_push_back<facts, try_>>) {
    auto plainer = program<detail::without_facts<Dialect>>::adopt(std::move(source).release());
    return lower_to<Profile, Pipeline>(pipeline<reopening>::run(std::move(plainer)), observe);
  } else if constexpr (!detail::can_finish<Dialect, Profile, Pipeline> &&
                       detail::has_any_of<Dialect, functional_kinds>) {
    return lower_to<Profile, Pipeline>(to_core::run(std::move(source)), observe);
  } else {
    return Pipeline::template run_for<Profile>(std::move(source), observe);
  }
}

}  // namespace tempest
