// Takes SIDE NAME SIZE ROUNDS, as ../README.md says.
#include <calls/init.hpp>
#include <cstdio>
#include <cstdlib>

#include "hand.hpp"

namespace {

template <class Call>
void print_rounds(int32_t size, int rounds, Call const& call) {
  for (; rounds > 0; --rounds) {
    int32_t sum = 0;
    for (int32_t i = 0; i < size; ++i) sum = (sum + call(i)) % 1000003;
    std::printf("%d\n", sum);
  }
}

}  // namespace

int main(int count, char** words) {
  if (count != 5) return 2;
  bool const is_hand = std::string(words[1]) == "hand";
  std::string const workload = words[2];
  int32_t const size = std::atoi(words[3]);
  int const rounds = std::atoi(words[4]);
  auto const run = [&](auto const& generated, auto const& by_hand) {
    if (is_hand) return print_rounds(size, rounds, by_hand);
    print_rounds(size, rounds, generated);
  };

  std::vector<std::string> names;
  for (int k = 0; k < 16; ++k) names.push_back("flag" + std::to_string(k));
  std::vector<int32_t> values;
  for (int32_t k = 0; k < 1000; ++k) values.push_back(k * 7 % 1000);

  if (workload == "numbers") {
    run([](int32_t i) { return calls::clamp(i % 1000, 100, 900); },
        [](int32_t i) { return hand::clamp(i % 1000, 100, 900); });
  } else if (workload == "strings") {
    run([&](int32_t i) { return static_cast<int32_t>(calls::qualify("checkout", names[i % 16]).size()); },
        [&](int32_t i) { return static_cast<int32_t>(hand::qualify("checkout", names[i % 16]).size()); });
  } else {
    run([&](int32_t i) { return calls::countAbove(values, i % 1000); },
        [&](int32_t i) { return hand::countAbove(values, i % 1000); });
  }
}
