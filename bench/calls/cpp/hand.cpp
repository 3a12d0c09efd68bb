#include "hand.hpp"

namespace hand {

int32_t clamp(int32_t value, int32_t low, int32_t high) {
  if (value < low) return low;
  return value > high ? high : value;
}

std::string qualify(std::string const& scope, std::string const& name) {
  return scope.empty() ? name : scope + "." + name;
}

int32_t countAbove(std::vector<int32_t> const& values, int32_t limit) {
  int32_t count = 0;
  for (int32_t const value : values) {
    if (value > limit) ++count;
  }
  return count;
}

}  // namespace hand
