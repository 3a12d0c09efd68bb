#include <tokens/init.hpp>

namespace tokens {

std::shared_ptr<Digits> Digits::make(int32_t value) {
  global_init_init();
  return std::make_shared<Digits>(core::Fields(), value);
}

std::shared_ptr<Sign> Sign::make(const core::Str& text) {
  global_init_init();
  return std::make_shared<Sign>(core::Fields(), text);
}

core::Global<std::shared_ptr<Sign>> Sign::plus_value;

const std::shared_ptr<Sign>& Sign::plus() {
  global_init_init();
  return plus_value.get();
}

std::shared_ptr<Sign> Sign::of(bool negative) {
  global_init_init();
  return negative ? Sign::make("-"_s) : Sign::plus_value.get();
}

core::Str spell(const std::shared_ptr<Token>& token) {
  global_init_init();
  if (core::is<std::shared_ptr<Digits>>(token)) {
    return core::to_string(core::view<Digits>(token).value);
  } else if (core::is<std::shared_ptr<Sign>>(token)) {
    return core::view<Sign>(token).text;
  } else {
    core::fail("no case matched"_s);
  }
}

static void top_level_init() {
  Sign::plus_value.set(Sign::make("+"_s));
}

void global_init_init() {
  static core::Once temper_once;
  temper_once.run(top_level_init);
}

}  // namespace tokens

#ifdef TEMPER_TESTS
#include <std/testing.hpp>
#include <temper-core/testing.hpp>

namespace tokens {

static core::NullableParam<core::Str> test_a_full_tray_drops_what_it_is_given() {
  return temper_std::failureOf([](const std::shared_ptr<temper_std::Test>& test) {
    auto tray = Tray<std::shared_ptr<Token>>::make();
    tray->set_limit(1);
    std::shared_ptr<Token> result = Digits::make(4);
    tray->putBoth(result, Sign::of(true));
    const int32_t actual = tray->get_size();
    test->assert_(actual == 1, [=]() -> core::Str {
      return core::concat({"expected tray.size == (", 1, ") not (", actual, ")"});
    });
    core::Str actual2 = tokens::spell(Sign::plus_value.get());
    test->assert_(actual2 == "+"_s, [=]() -> core::Str {
      return core::concat({"expected spell(Sign.plus) == (+) not (", actual2, ")"});
    });
  });
}

static void set_up_tests_init() {
  temper_std::global_init_testing();
}

void run_tests_init(core::TestRun& temper_run) {
  set_up_tests_init();
  temper_run.run("test_a_full_tray_drops_what_it_is_given", test_a_full_tray_drops_what_it_is_given);
}

}  // namespace tokens
#endif
