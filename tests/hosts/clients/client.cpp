// Uses `flags`, `rollout` and `kinds` by C++'s own habits, and prints "ok".
#include <algorithm>
#include <flags/init.hpp>
#include <iostream>
#include <kinds/init.hpp>
#include <kinds/text/csv.hpp>
#include <map>
#include <rollout/init.hpp>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

#define CHECK(...) check(__VA_ARGS__, __LINE__)

namespace {

namespace core = temper::core;
using namespace flags;

void check(bool holds, int line) {
  if (holds) return;
  std::cerr << "failed on line " << line << '\n';
  std::exit(1);
}

template <class T>
std::string printed(T const& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

template <class List, class = void>
struct CanGrow : std::false_type {};
template <class List>
struct CanGrow<List, decltype(std::declval<List>()->push_back({}))> : std::true_type {};

void sorts_and_hashes() {
  std::vector<std::shared_ptr<Version>> versions{Version::make(2, 0), Version::make(1, 10), Version::make(1, 2)};
  std::sort(versions.begin(), versions.end(), core::Less());
  CHECK(printed(*versions[0]) == "1.2" && printed(*versions[2]) == "2.0");
  auto const beta = Version::make(1, 2, "b");
  CHECK(*beta == *versions[0] && beta != versions[0] && *beta <= *versions[0] && *versions[1] > *beta);
  CHECK(std::hash<Version>()(*beta) == std::hash<Version>()(*versions[0]));
  CHECK(std::set<Version>{*beta, *versions[0], *versions[1]}.size() == 2);

  double const nan = std::numeric_limits<double>::quiet_NaN();
  std::unordered_set<std::shared_ptr<User>, core::Hash, core::Equal> const users{
      User::make("ada", nullptr, nan), User::make("ada", nullptr, -nan), User::make("ada", "red", nan)};
  CHECK(users.size() == 2);
  std::unordered_set<User> const copies{*User::make("bo", "red", 0.5), *User::make("bo", "red", 0.5)};
  CHECK(copies.size() == 1);

  auto const both = [](int32_t share) -> std::shared_ptr<Rule> {
    return Both::make(Everyone::make(), Percent::make(share));
  };
  CHECK(*both(5) == *both(5) && *both(5) != *both(6) && *Everyone::make() != *Percent::make(5));
  CHECK(std::hash<Rule>()(*both(5)) == std::hash<Rule>()(*both(5)));
  CHECK(std::hash<Rule>()(*both(5)) != std::hash<Rule>()(*both(6)));
  CHECK(*launchDay() == *core::Date::make(2024, 2, 29) && *launchDay() < *core::Date::make(2024, 3, 1));
}

void prints() {
  CHECK(printed(*User::make("a\"b", nullptr, 1.0)) == R"(User(name: "a\"b", team: null, score: 1.0, isHigh: true))");
  CHECK(core::debug(Version::make(1, 2)) == R"(Version(major: 1, minor: 2, label: ""))");
  auto const flag = Flag::make("dark", Percent::make(5), {"ui"});
  flag->owners = {{"web", {"ada", "bo"}}};
  flag->replacement = flag;
  CHECK(printed(*flag) == R"(Flag(name: "dark", rule: Percent(share: 5), tags: ["ui"], )"
                          R"(owners: {"web": ["ada", "bo"]}, weight: 1, replacement: Flag(...)))");
  flag->replacement = nullptr;
  auto head = flag;
  for (int count = 0; count < 100000; ++count) {
    auto const next = Flag::make("x", flag->rule);
    next->replacement = std::exchange(head, next);
  }
  CHECK(printed(*head).size() < 5000);
}

std::string describe(std::shared_ptr<Rule> const& rule) {
  return core::visit(
      rule,
#ifndef LEAVE_OUT_A_CASE
      [](Everyone const&) { return std::string("all"); },
#endif
      [](Percent const& percent) { return std::to_string(percent.share) + '%'; },
      [](std::shared_ptr<HasTrait> const& trait) { return trait->key.str(); },
      [](Both const& both) { return describe(both.left) + " and " + describe(both.right); });
}

void passes_collections() {
  std::vector<int32_t> weights{1, 2, 3};
  CHECK(total(weights) == 6 && total({4, 5}) == 9 && total({}) == 0 && total(std::vector<int16_t>{7}) == 7);
  static_assert(!std::is_convertible<std::vector<int64_t>, core::List<int32_t>>::value, "it would lose bits");
  CHECK(keysOf(std::map<std::string, std::string>{{"b", "1"}, {"a", "2"}}) == "a,b");
  CHECK(keysOf(std::unordered_map<std::string, std::string>{{"b", ""}, {"c", ""}, {"a", ""}}) == "a,b,c");
  CHECK(keysOf({{"b", "1"}, {"a", "2"}}) == "b,a" && keysOf({}).empty());

  // A list that is only read is the caller's own vector, so a change in the middle of the call shows.
  CHECK(kinds::lastAfter(weights, [&] { weights.back() = 9; }) == 9);

  std::vector<core::Str> tags{"ui"};
  auto const builder = core::list_builder<core::Str>();
  builder->push_back("ui");
  auto const pointer = std::make_shared<std::vector<core::Str>>(tags);
  auto const rule = Everyone::make();
  auto const kept = {Flag::make("a", rule, tags), Flag::make("b", rule, builder), Flag::make("c", rule, pointer),
                     Flag::make("d", rule, std::vector<std::string>{"ui"})};
  tags.clear();
  builder->clear();
  pointer->clear();
  for (auto const& flag : kept) {
    std::shared_ptr<std::vector<core::Str>> const copy = flag->get_tags();
    copy->clear();
    CHECK(printed(flag->tags) == "[\"ui\"]");
  }
  static_assert(!CanGrow<decltype(Flag::tags)>::value && CanGrow<decltype(builder)>::value, "only a builder changes");
}

struct Journal : public virtual Listener {
  core::Str get_prefix() const override { return "> "; }
  void heard(core::Str const& message) override { lines.push_back(message); }

  std::vector<std::string> lines;
};

void calls_back_and_fails() {
  auto const journal = std::make_shared<Journal>();
  auto const registry = Registry::make({Flag::make("pro", HasTrait::make("plan", "pro"))}, journal);
  auto const ada = User::make("ada", nullptr, 0.0);
  CHECK(registry->isOn("pro", ada, {{"plan", "pro"}}) && journal->lines == std::vector<std::string>{"> pro true"});
  CHECK(registry->names([](auto const& flag) { return flag->weight == 1; })[0] == "pro");
  try {
    registry->isOn("gone", ada, {});
    CHECK(false);
  } catch (UnknownFlag const& error) {
    CHECK(error.flag == "gone");
  }
  CHECK(attempt([] { return parseShare("x")->share; }, 7) == 7);
  try {
    attempt([]() -> int32_t { throw std::out_of_range("mine"); }, 7);
    CHECK(false);
  } catch (std::out_of_range const&) {
  }
}

void crosses_libraries() {
  auto const step = rollout::widen(Flag::make("dark", Everyone::make()), {5, 10}, launchDay());
  CHECK(describe(Both::make(step->flag->rule, Everyone::make())) == "15% and all");
  CHECK(describe(HasTrait::make("plan", "pro")) == "plan");
  CHECK(printed(*step->day) == "2024-02-29" && rollout::compact(settings("[1, 2]")) == "[1,2]");
}

void meets_other_kinds() {
  CHECK(kinds::parse("x") == "root x" && kinds::text::csv::parse("x") == "x," && kinds::text_csv_parse("y") == "y,");
  CHECK(kinds::text::csv::width({1, 2}) == 2 && kinds::text::csv::Cell::make(3)->column == 3);

  std::shared_ptr<kinds::Outcome<core::Str>> const outcome = kinds::Late<core::Str>::make(3);
  CHECK(core::visit(
            outcome, [](kinds::Done<core::Str> const&) { return 0; }, [](kinds::Lost<core::Str> const&) { return 1; },
            [](kinds::Late<core::Str> const& late) { return late.days; }) == 3);
  CHECK(printed(*kinds::Done<core::List<bool>>::make({true})) == "Done(value: [true])");
  CHECK(*kinds::Metres::make(1) < *kinds::Metres::make(2) && kinds::Metres::make(1)->hash() == "mine");

  auto const spy = kinds::Spy::make(1);
  CHECK(*spy == *kinds::Spy::make(1));
  CHECK(spy->last.use_count() == 1 && spy->last->id == 1);
  CHECK(!kinds::isSame(kinds::Spy::make(1), kinds::Spy::make(1)) && kinds::isSame(spy, spy));
  CHECK(kinds::orBuilder({1}, core::list_builder<int32_t>()).size() == 1);
  CHECK(kinds::sizeOfEither(true) == 1 && kinds::sizeOfEither(false) == 3 && kinds::low() == -2147483648LL);
}

}  // namespace

int main() {
  CHECK(Probe::make()->seen == 1);
  sorts_and_hashes();
  prints();
  passes_collections();
  calls_back_and_fails();
  crosses_libraries();
  meets_other_kinds();
  std::cout << "ok\n";
}
