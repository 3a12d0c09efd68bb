#pragma once

#include <temper-core/core.hpp>

namespace tally {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_init();

/**
 * Adds a round's points to a score.
 *
 * A `bonus` counts twice, and the result is at most `limit`.
 */
int32_t score(
  int32_t points,
  const core::NullableParam<int32_t>& bonus = nullptr,
  const core::NullableParam<int32_t>& limit = nullptr);

core::Str title();

/** The first item that passes the test, or `fallback`. */
template <class T>
T firstOr(
  const core::ListView<T>& items,
  const T& fallback,
  const std::function<bool(core::Arg<T>)>& passes);

/** A function that gives a greater number at each call. */
std::function<int32_t()> counter(int32_t step);

/**
 * Fails unless the points divide evenly.
 *
 * @throws core::TemperBubble if it fails
 */
int32_t share(int32_t points, int32_t players);

int32_t shareOrAll(int32_t points, int32_t players);

constexpr int32_t target_value = 21;

/** The score at which a game ends. */
const int32_t& target();

/** How many rounds have been scored. */
int32_t rounds();
extern core::Var<int32_t> rounds_value;

template <class T>
T firstOr(
  const core::ListView<T>& items,
  const T& fallback,
  const std::function<bool(core::Arg<T>)>& passes) {
  global_init_init();
  for (const auto& item : core::each(items)) {
    if (passes(item)) {
      return item;
    }
  }
  return fallback;
}

}  // namespace tally
