#include <tempest/emit/class_plan.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// `Owner.member`, or nothing.
std::string path_of_member(store const& ir, symbol member) {
  if (!present(member)) return "";
  return std::string(ir.name_of(ir[member].owner)) + '.' + std::string(ir.name_of(member));
}

std::string names_of_types(store const& ir, std::span<type const> all) {
  std::vector<symbol> declared;
  for (type const each : all) declared.push_back(ir[each].declared);
  return names_of(ir, declared);
}

}  // namespace

TEST_CASE("a plan sorts what a class declares") {
  store const ir = read_valid(R"(
    (class Box
      (field size Int32 :mutable) (function make [] (return)) (field label String)
      (constructor [] (construct 1 "a"))
      (getter area [] -> Int32 (return 1)) (method clear [] (return)) (setter area [(next Int32)] (return)))
    (class Bare (constructor [] (construct))))");
  class_planner planner(ir);
  class_plan const plan = planner.plan_of(find(ir, "Box"));
  CHECK(names_of(ir, plan.members) == "size make label area clear area");
  CHECK(names_of(ir, plan.fields) == "size label");
  CHECK(names_of(ir, plan.statics) == "make");
  CHECK(plan.has_working_constructor);
  CHECK(!planner.plan_of(find(ir, "Bare")).has_working_constructor);
  REQUIRE(plan.slots.size() == 4);
  CHECK(plan.slots[0].setter == find(ir, "size"));
  CHECK(!present(plan.slots[1].setter));
  CHECK(ir[plan.slots[2].setter].role == role::setter);
  CHECK(property_type(ir, plan, plan.slots[2]) == type::int32);
  CHECK(plan.slot_of(find(ir, "clear")).method == find(ir, "clear"));
}

TEST_CASE("a plan says what each member implements, and which defaults are contested") {
  store const ir = read_valid(R"(
    (interface Top (method walk [] (return)) (getter size [] -> Int32))
    (interface Left :extends [Top] (method walk [] (return)) (method swim [] (return)))
    (interface Right (method swim []))
    (class Duck :extends [Top Left Right] (field size Int32) (constructor [] (construct 1))))");
  class_planner planner(ir);
  class_plan const plan = planner.plan_of(find(ir, "Duck"));
  CHECK(names_of_types(ir, plan.bases) == "Left Right");
  CHECK(names_of_types(ir, plan.interfaces) == "Top Left Right");
  member_slot const& size = plan.slot_of(plan.fields.front());
  REQUIRE(size.inherited.size() == 1);
  CHECK(path_of_member(ir, size.inherited.front().member) == "Top.size");
  REQUIRE(plan.defaults.size() == 2);
  CHECK(path_of_member(ir, plan.defaults[0].member) == "Left.walk");
  CHECK(!plan.defaults[0].is_contested);
  CHECK(path_of_member(ir, plan.defaults[1].member) == "Left.swim");
  CHECK(plan.defaults[1].is_contested);
  CHECK(planner.own_plan_of(plan.nominal).slots.size() == 1);
}

TEST_CASE("a plan finds the methods behind the operators and text, own or inherited") {
  store const ir = read_valid(R"(
    (interface Shown (method toString [] -> String (return "a")))
    (class Key :extends [Shown] (constructor [] (construct))
      (method same [(other Key)] -> Boolean :equality (return true))
      (method order [(other Key)] -> Int32 :ordering (return 0)))
    (class Odd (constructor [] (construct)) (method toString [] -> Int32 (return 1))))");
  class_planner planner(ir);
  class_plan const plan = planner.plan_of(find(ir, "Key"));
  CHECK(path_of_member(ir, plan.equality) == "Key.same");
  CHECK(path_of_member(ir, plan.ordering) == "Key.order");
  CHECK(path_of_member(ir, plan.to_string) == "Shown.toString");
  CHECK(!present(planner.plan_of(find(ir, "Odd")).to_string));
}

TEST_CASE("a plan lists the cases of a sum or a sealed interface") {
  store const ir = read_valid(R"(
    (interface Shape :sealed) (interface Open) (interface Round :extends [Shape])
    (class Dot :extends [Open Shape] (constructor [] (construct)))
    (interface Light :sealed :sum) (class On :record :extends [Light]) (class Off :record :extends [Light]))");
  class_planner planner(ir);
  CHECK(names_of(ir, planner.plan_of(find(ir, "Shape")).cases) == "Round Dot");
  CHECK(names_of(ir, planner.plan_of(find(ir, "Light")).cases) == "On Off");
  CHECK(planner.plan_of(find(ir, "Open")).cases.empty());
}

TEST_CASE("the plans of a chain of interfaces grow only with its length") {
  constexpr std::size_t length = 200;
  std::string text = "(interface I0 (method m0 []))";
  for (std::size_t index = 1; index < length; ++index) {
    std::string const number = std::to_string(index);
    text += "(interface I" + number + " :extends [I" + std::to_string(index - 1) + "] (method m" + number + " []))";
  }
  store const ir = read_valid(text + "(interface Last :extends [I199] (method m0 [] (return)))");
  class_planner planner(ir);
  std::size_t listed = 0;
  for_declarations(ir, [&](symbol id) {
    if (!is_nominal(ir[id].role)) return;
    class_plan const plan = planner.plan_of(id);
    listed += plan.slots.size() + plan.interfaces.size() + plan.inherited.size();
  });
  CHECK(listed < 4 * length);
  class_plan const last = planner.plan_of(find(ir, "Last"));
  CHECK(last.is_abridged);
  REQUIRE(last.inherited.size() == 1);
  CHECK(path_of_member(ir, last.inherited.front().member) == "I0.m0");
}
