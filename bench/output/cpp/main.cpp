// Usage: main generated|hand NAME SIZE ROUNDS
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "hand.hpp"

// Each workload's module exports `run`, and a library has one namespace, so build.py gives each its own library.
namespace workload_dispatch {
int32_t run(int32_t size);
}
namespace workload_floats {
int32_t run(int32_t size);
}
namespace workload_generators {
int32_t run(int32_t size);
}
namespace workload_hashing {
int32_t run(int32_t size);
}
namespace workload_maps {
int32_t run(int32_t size);
}
namespace workload_objects {
int32_t run(int32_t size);
}
namespace workload_parsing {
int32_t run(int32_t size);
}
namespace workload_regex {
int32_t run(int32_t size);
}
namespace workload_sorting {
int32_t run(int32_t size);
}
namespace workload_strings {
int32_t run(int32_t size);
}

namespace {

struct Workload {
  char const* name;
  int32_t (*generated)(int32_t);
  int32_t (*hand)(int32_t);
};

constexpr Workload workloads[] = {
    {"dispatch", workload_dispatch::run, hand::dispatch},
    {"floats", workload_floats::run, hand::floats},
    {"generators", workload_generators::run, hand::generators},
    {"hashing", workload_hashing::run, hand::hashing},
    {"maps", workload_maps::run, hand::maps},
    {"objects", workload_objects::run, hand::objects},
    {"parsing", workload_parsing::run, hand::parsing},
    {"regex", workload_regex::run, hand::regex},
    {"sorting", workload_sorting::run, hand::sorting},
    {"strings", workload_strings::run, hand::strings},
};

}  // namespace

int main(int count, char** words) {
  if (count != 5) return 2;
  for (Workload const& workload : workloads) {
    if (std::strcmp(workload.name, words[2]) != 0) continue;
    auto* const run = std::strcmp(words[1], "hand") == 0 ? workload.hand : workload.generated;
    for (int round = std::atoi(words[4]); round > 0; --round) std::printf("%d\n", run(std::atoi(words[3])));
    return 0;
  }
  return 2;
}
