#include <tally/init.hpp>

namespace tally {

static int32_t twice(int32_t n);

/** Fails unless the points divide evenly. */
static core::NullableParam<int32_t> shareOrNull(int32_t points, int32_t players);

static core::Global<core::List<core::Str>> titles;
static core::Var<core::NullableParam<int32_t>> lastScore;

const int32_t& target() {
  return target_value;
}

core::Var<int32_t> rounds_value;

int32_t rounds() {
  global_init_init();
  return rounds_value.get();
}

int32_t score(
  int32_t points,
  const core::NullableParam<int32_t>& bonus,
  const core::NullableParam<int32_t>& limit) {
  global_init_init();
  const int32_t bonus2 = bonus == nullptr ? 0 : *bonus;
  const int32_t limit2 = limit == nullptr ? target_value : *limit;
  rounds_value.update([&](int32_t old_value) { return core::add(old_value, 1); });
  const int32_t total = core::min(core::add(points, twice(bonus2)), limit2);
  lastScore.set(total);
  return total;
}

int32_t twice(int32_t n) {
  return core::mul(n, 2);
}

core::Str title() {
  global_init_init();
  core::NullableParam<int32_t> lastScore2 = lastScore.get();
  return core::at(
    titles.get(),
    core::min(core::max(lastScore2 == nullptr ? 0 : *lastScore2, 0), 2));
}

std::function<int32_t()> counter(int32_t step) {
  global_init_init();
  auto count = core::cell<int32_t>(0);
  return [=]() -> int32_t {
    count->value = core::add(count->value, step);
    return count->value;
  };
}

int32_t share(int32_t points, int32_t players) {
  global_init_init();
  auto result = shareOrNull(points, players);
  if (result == nullptr) {
    core::bubble();
  } else {
    return *result;
  }
}

core::NullableParam<int32_t> shareOrNull(int32_t points, int32_t players) {
  const auto divides = [&](int32_t divisor) -> bool {
    return divisor > 0 && (divisor != 0 ? points % divisor : 1) == 0;
  };
  if (!divides(players)) {
    return nullptr;
  }
  if (players == 0) {
    return nullptr;
  }
  return core::div(points, players);
}

int32_t shareOrAll(int32_t points, int32_t players) {
  global_init_init();
  auto result = shareOrNull(points, players);
  return result == nullptr ? points : *result;
}

static void top_level_init() {
  rounds_value.set(0);
  titles.set(core::list<core::Str>({"none"_s, "one"_s, "many"_s}));
  lastScore.set(nullptr);
  core::log(core::concat({"playing to ", target_value}));
}

void global_init_init() {
  static core::Once temper_once;
  temper_once.run(top_level_init);
}

}  // namespace tally

#ifdef TEMPER_TESTS
#include <std/testing.hpp>
#include <temper-core/testing.hpp>

namespace tally {

static core::NullableParam<core::Str> test_a_bonus_counts_twice() {
  return temper_std::failureOf([](const std::shared_ptr<temper_std::Test>& test) {
    test->assert_(tally::score(1, 2) == 5, []() -> core::Str {
      return "the bonus was lost"_s;
    });
  });
}

static core::NullableParam<core::Str> test_a_counter_keeps_its_count() {
  return temper_std::failureOf([](const std::shared_ptr<temper_std::Test>& test) {
    std::function<int32_t()> next = counter(shareOrAll(6, 3));
    next();
    const int32_t actual = firstOr<int32_t>(core::list<int32_t>({1, 5}), 0, [](int32_t n) -> bool {
      return n > 4;
    });
    const int32_t expected = core::add(next(), 1);
    test->assert_(actual == expected, [=]() -> core::Str {
      return core::concat({
        "expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (", expected, ") not (", actual,
        ")"});
    });
  });
}

static void set_up_tests_init() {
  temper_std::global_init_testing();
}

void run_tests_init(core::TestRun& temper_run) {
  set_up_tests_init();
  temper_run.run("test_a_bonus_counts_twice", test_a_bonus_counts_twice);
  temper_run.run("test_a_counter_keeps_its_count", test_a_counter_keeps_its_count);
}

}  // namespace tally
#endif
