// Uses the packages as a C++ programmer would, and prints "ok".
#include <cstdlib>
#include <depot/init.hpp>
#include <hosted/init.hpp>
#include <iostream>
#include <orders/init.hpp>
#include <thread>

namespace {

namespace core = temper::core;

void check(bool holds, char const* what) {
  if (holds) return;
  std::cerr << "failed: " << what << '\n';
  std::exit(1);
}

template <class Action>
bool bubbles(Action const& action) {
  try {
    action();
    return false;
  } catch (core::TemperBubble const&) {
    return true;
  }
}

struct Voucher : public virtual depot::Priced {
  int32_t get_cents() const override { return -30; }
};

void classes_and_interfaces() {
  auto const tea = depot::Item::make(std::string("tea"), 250);
  check(tea->name.str() == "tea" && tea->get_cents() == 250 && tea->get_note() == nullptr, "fields");
  tea->set_note("green");
  check(tea->note.value() == "green" && tea->toString() == "tea at 250", "a setter and a method");
  auto const goods = core::list<std::shared_ptr<depot::Priced>>({tea, std::make_shared<Voucher>()});
  check(goods->back()->label() == "-30 cents", "a default method");
  check(orders::total(goods) == 220 && orders::total(goods, 20) == 200 && orders::total(goods, nullptr) == 220,
        "optional arguments");
  check(orders::toJson(depot::Item::make("thé", 250)) == "{\"thé\":250}", "std");
}

void callbacks_nulls_and_failures() {
  auto const shelf = depot::Shelf::make();
  auto const tea = depot::Item::make("tea", 250);
  shelf->add(tea, 2);
  shelf->add(depot::Item::make("salt", 80));
  auto const dear = shelf->names([](std::shared_ptr<depot::Item> const& item) { return item->cents > 100; });
  check(*dear == std::vector<core::Str>{"tea", "tea"}, "a callback");
  check(shelf->find("rice") == nullptr && orders::pick(shelf, dear)->front() == tea, "nulls and lists");
  check(bubbles([&] { orders::pick(shelf, core::list<core::Str>({"tea", "rice"})); }), "a failure");
  check(depot::stocked() == 3 && orders::stockedSoFar() == 3, "a variable");
}

void promises() {
  auto const kept = depot::Delivery::make(), lost = depot::Delivery::make();
  auto const receipt = orders::receipt(kept), regret = orders::receipt(lost);
  std::thread courier([&] {
    kept->arrive(depot::Item::make("tea", 250));
    lost->cancel();
  });
  check(receipt->get() == "250 cents" && bubbles([&] { regret->get(); }), "promises");
  courier.join();
}

}  // namespace

int main() {
  classes_and_interfaces();
  callbacks_nulls_and_failures();
  promises();
  check(hosted::echo("ab") == "abab" && hosted::echo("ab", 3) == "ababab", "a host function");
  check(hosted::tallyOf(core::list<int32_t>({1, 2})) == 103 && hosted::Tally::make(5)->total() == 5, "a host class");
  std::cout << "ok\n";
}
