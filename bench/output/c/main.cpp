// Usage: main generated|hand NAME SIZE ROUNDS
//
// The hand-written side is the C++ in ../cpp.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "../cpp/hand.hpp"

#define WORKLOADS(each)                                                                                         \
  each(dispatch) each(floats) each(generators) each(hashing) each(maps) each(objects) each(parsing) each(regex) \
      each(sorting) each(strings)

#define DECLARE(name) int32_t workloads_##name##_run(int32_t size);
extern "C" {
bool workloads_init();
WORKLOADS(DECLARE)
}

namespace {

struct Workload {
  char const* name;
  int32_t (*generated)(int32_t);
  int32_t (*hand)(int32_t);
};

#define LIST(name) {#name, workloads_##name##_run, hand::name},
constexpr Workload workloads[] = {WORKLOADS(LIST)};

}  // namespace

int main(int count, char** words) {
  if (count != 5 || !workloads_init()) return 2;
  for (Workload const& workload : workloads) {
    if (std::strcmp(workload.name, words[2]) != 0) continue;
    auto* const run = std::strcmp(words[1], "hand") == 0 ? workload.hand : workload.generated;
    for (int round = std::atoi(words[4]); round > 0; --round) std::printf("%d\n", run(std::atoi(words[3])));
    return 0;
  }
  return 2;
}
